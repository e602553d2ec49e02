import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from campaign.webhooks.rules.discord import discord_message
from campaign.webhooks.rules.news import News


def message(headline="The Lost Road is over", **sections):
    return json.loads(discord_message(News("adventure.closed", headline, sections)))


def test_a_recap_is_a_headline_and_an_embed_for_each_section_that_has_lines():
    sent = message(Deeds=["An ambush", "A rescue"], Ranks=[])
    assert sent["content"] == "The Lost Road is over"
    assert [(e["title"], e["description"]) for e in sent["embeds"]] == [
        ("Deeds", "An ambush\nA rescue")
    ]


def test_a_name_pings_nobody_and_formats_nothing():
    sent = message("# @everyone\n**[Pike](x)** <@1>")
    assert sent["allowed_mentions"] == {"parse": []}
    assert sent["content"] == r"\# \@everyone \*\*\[Pike\](x)\*\* \<\@1\>"


def test_a_long_section_counts_what_it_leaves_out_and_spares_a_short_one():
    deeds, ranks = message(Deeds=["x" * 99] * 1_000, Ranks=["Inés is Rank 2"])["embeds"]
    assert deeds["description"].splitlines() == ["x" * 99] * 40 + ["… and 960 more"]
    assert ranks["description"] == "Inés is Rank 2"


words = st.builds(str.__mul__, st.text("a*😀", min_size=1, max_size=3), st.integers(1, 2_500))
lines = st.builds(lambda line, times: [line] * times, words, st.integers(0, 40))


@settings(max_examples=15)
@given(words, st.dictionaries(words, lines, max_size=12))
@example("😀" * 2_000, {f"{n}" * 300: ["😀" * 5_000] * 9 for n in range(12)})
def test_no_news_is_too_long_for_discord(headline, sections):
    def size(text):
        return len(text.encode("utf-16-le")) // 2

    sent = json.loads(discord_message(News("adventure.closed", headline, sections)))
    assert 0 < size(sent["content"]) <= 2_000
    assert len(sent["embeds"]) <= 10
    assert all(size(e["title"]) <= 256 and size(e["description"]) <= 4_096 for e in sent["embeds"])
    assert sum(size(e["title"] + e["description"]) for e in sent["embeds"]) <= 6_000
