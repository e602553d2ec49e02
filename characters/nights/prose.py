"""A story's Markdown as HTML: no raw HTML, no images, and known names as links."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from campaign.core.selectors import Known, places
from campaign.core.viewer import Viewer, per_viewer
from characters.selectors import party

TOP_HEADING = 3  # a story stands under the page's own headings

_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("strikethrough")


def as_html(viewer: Viewer, text: str) -> SafeString:
    tokens = _markdown.parse(text)
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    for token in tokens:
        if token.tag in levels:
            token.tag = f"h{min(6, TOP_HEADING + levels.index(token.tag))}"
        elif token.children:
            token.children = list(_inline(viewer, token.children))
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))


def _inline(viewer: Viewer, tokens: list[Token]) -> Iterator[Token]:
    in_link = False
    for token in tokens:
        if token.type == "image":  # loading it would tell its host who reads the story, and when
            source = str(token.attrs["src"])
            words = token.content or source
            yield from [_text(words)] if in_link else _link(words, source, rel="noreferrer")
        elif token.type == "text" and not in_link:
            yield from _with_links(token.content, *_linked_names(viewer))
        else:
            if token.type == "link_open":
                token.attrs["rel"] = "noreferrer"
            in_link = token.type == "link_open" or (in_link and token.type != "link_close")
            yield token


@per_viewer
def _linked_names(viewer: Viewer) -> tuple[re.Pattern[str], dict[str, Known]]:
    """A name that two share could mean either, so it links to neither."""
    everyone = party.profiles(viewer).values()
    named: list[tuple[str, Known]] = [(each.given_name, each) for each in everyone]
    named += [(each.name, each) for each in everyone if each.name != each.given_name]
    named += [(each.name, each) for each in places.communities(viewer).values()]
    times = Counter(name for name, _ in named)
    known = {name: each for name, each in named if times[name] == 1}
    any_name = "|".join(map(re.escape, sorted(known, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)({any_name})(?!\w)"), known


def _with_links(text: str, names: re.Pattern[str], known: Mapping[str, Known]) -> Iterator[Token]:
    for place, part in enumerate(names.split(text)):
        yield from _link(part, known[part].get_absolute_url()) if place % 2 else [_text(part)]


def _link(words: str, href: str, **attrs: str) -> list[Token]:
    opening = Token("link_open", "a", 1, attrs={"href": href, **attrs})
    return [opening, _text(words), Token("link_close", "a", -1)]


def _text(words: str) -> Token:
    return Token("text", "", 0, content=words)
