"""An adventure's recap, for paper and as Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

_PAGE_LINES = 32
_LINE_WIDTH = 85

# Emphasis, links, HTML and mentions anywhere; a heading or a list only at the start.
_MARKUP = re.compile(r"[\\*_~`|\[\]<>@&]|^[#+-]|(?:(?<=^\d)|(?<=^\d\d))[.)]")
_NOT_IN_A_STORY = re.compile(r"[<@]|!(?=\[)")  # HTML, mentions and images


@dataclass(frozen=True)
class WrittenRecap:
    title: str
    subtitle: str
    sections: dict[str, list[str]]
    stories: Sequence[tuple[str, str]] = ()  # each night's date, and its Markdown

    def on_one_page(self) -> list[tuple[str, list[str], int]]:
        """Each heading, the items that fit, and how many do not. The longest sections give way."""
        kept = {
            heading: [
                shorten(item, 2 * _LINE_WIDTH, placeholder="…") for item in items[:_PAGE_LINES]
            ]
            for heading, items in self.sections.items()
        }
        while sum(map(_height, kept.values())) > _PAGE_LINES:
            max(kept.values(), key=_height).pop()
        return [(h, items, len(self.sections[h]) - len(items)) for h, items in kept.items()]

    @property
    def markdown(self) -> str:
        """Lists and no tables, which Discord does not draw."""
        blocks = [f"# {_plain(self.title)}", _plain(self.subtitle)]
        for date, story in self.stories:
            blocks += [f"## {date}", _NOT_IN_A_STORY.sub(r"\\\g<0>", story)]
        for heading, lines in self.sections.items():
            blocks += [f"## {heading}", "\n".join(f"- {_plain(line)}" for line in lines)]
        return "\n\n".join(blocks) + "\n"


def _height(items: list[str]) -> int:
    return sum(1 + (len(item) > _LINE_WIDTH) for item in items)


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
