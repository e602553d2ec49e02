from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe


@require_safe
def pulse(request: HttpRequest, key: str, version: int) -> HttpResponse:
    """Every live page asks this every few seconds, so it reads one number and no session."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT version FROM campaign_seat WHERE pulse = %s", [key])
        news = cursor.fetchone() != (version,)
    headers = {"Cache-Control": "no-store"} | ({"HX-Trigger": "news"} if news else {})
    return HttpResponse(status=204, headers=headers)
