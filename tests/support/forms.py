"""A page's form as a browser would send it, for the tests that fill in every form."""

from html.parser import HTMLParser

from django.conf import settings
from django.db import transaction
from django.urls import reverse

from tests.support.walking import Visitor, addresses

OF_AN_EVENT = ("void", "amend", "draft", "discard")  # twins differ in their events
UNSENT = ("csrfmiddlewaretoken", "action")


class PageForm(HTMLParser):
    """The form with the id `form`: what it starts with, and what each of its choices offers."""

    def __init__(self, html):
        super().__init__()
        self.start, self.choices, self.boxes = {}, {}, {}
        self.inside, self.name, self.typing = False, None, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        value = given.get("value") or ""
        if tag == "form":
            self.inside = given.get("id") == "form"
        elif self.inside and tag == "option" and self.name:
            self.choices[self.name] += [value] if value else []
            if "selected" in given or not self.start[self.name]:
                self.start[self.name] = [value]
        elif self.inside and tag in ("input", "select", "textarea") and given.get("name"):
            self.field(tag, given["name"], value, given)

    def field(self, tag, name, value, given):
        if name in UNSENT:
            return
        sent = self.start.setdefault(name, [])
        if tag == "select":
            self.name, self.choices[name] = name, []
        elif given.get("type") in ("checkbox", "radio"):
            if value:
                self.choices.setdefault(name, []).append(value)
            sent += [value or "on"] if "checked" in given else []
        else:
            sent.append(value)
            self.name, self.typing = name, tag == "textarea"
            if given.get("type") != "hidden":
                self.boxes[name] = "short" in given.get("class", "")

    def handle_data(self, data):
        if self.typing:
            self.start[self.name] = [data]

    def handle_endtag(self, tag):
        self.inside &= tag != "form"
        if tag in ("select", "textarea"):
            self.name, self.typing = None, False

    def answers(self, needed, turn):
        """For the fields that are `needed`: a word, a number, or the choice whose turn it is."""
        return {
            **{
                name: ["1" if short else "x"]
                for name, short in self.boxes.items()
                if name in needed
            },
            **{
                name: [offered[turn % len(offered)]]
                for name, offered in self.choices.items()
                if name in needed and offered
            },
        }


def needed(form):
    """The names of a form's required fields, with those of the first row of each list of rows."""
    names = set()
    for field in form.leaves():
        if field.widget == "rows":
            names |= needed(field.rows[0]) if field.required else set()
        elif field.required and field.widget != "hidden":
            names.add(field.name)
    return names


def form_pages(visitor, campaign, *, gm):
    """The name, URL and answer of each page, or main tab, that shows this visitor a form."""
    urls = list(addresses(campaign, gm=gm, most=100))
    for name, url in urls:
        if name in OF_AN_EVENT or not url.startswith("/c/"):
            continue
        answer = visitor.send("GET", url)
        if answer.status_code == 200 and 'id="form"' in answer.text:
            yield name, url, answer
            if name == "adventure":
                tabs = [f"{url}?tab={slug}" for slug, tab in answer.context["tabs"] if tab.order]
                yield from ((name, tab, visitor.send("GET", tab)) for tab in tabs[1:])


def submit(visitor, url, data, then=lambda answer: answer):
    """Send a form. `then` may look at what it stored, before that is rolled back."""
    visitor.client.cookies.clear()
    visitor.client.cookies[settings.SESSION_COOKIE_NAME] = visitor.session
    with transaction.atomic():
        result = then(visitor.client.post(url, data))
        transaction.set_rollback(True)
    return result


def gm_hiding_secrets(campaign):
    gm = Visitor("gm")
    gm.client.post(reverse("lens", args=[campaign.id]), {"lens": "hiding"})
    gm.session = gm.client.cookies[settings.SESSION_COOKIE_NAME].value
    return gm
