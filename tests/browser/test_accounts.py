from playwright.sync_api import expect


def test_the_api_browser_works_under_the_content_security_policy(visit):
    page = visit(None)
    page.goto("/api/docs/")
    page.get_by_text("/api/v1/me/").click()
    expect(page.get_by_text("The user for whom this token acts.")).to_be_visible()
