from typing import Any

from django.db.models import QuerySet

from campaign.core.inputs import Nested, ask, dump
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.earlier_rules import HOUSE_RULES
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer
from campaign.models import Link
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid
from campaign.table.inputs.house_rules import ChosenRules

CHANGED = Phrase("house_rules.changed", "The house rules changed")
RULE = Phrase("house_rules.rule", "{rule}: was {before}; now {after}")


def _set_rules(viewer: Viewer, _key: str, history: QuerySet[Link]) -> None:
    campaign = viewer.campaign
    ladder = campaign.house_rules.rank_costs
    campaign.chosen_rules = last_state(history, campaign.first_rules)
    campaign.save(update_fields=["chosen_rules"])
    if campaign.house_rules.rank_costs != ladder:
        ledgers().replay_all(viewer)


THE_RULES = Subject(HOUSE_RULES, _set_rules, order=("number",), sets_rules=True)


@register
class HouseRuleChange(Command):
    """Change some house rules. A new ladder replays every ledger; the rest apply from now on."""

    kind = "house_rules"
    label = "Change the house rules"
    path = "house-rule-changes"
    rehearsed = True
    sets_rules = True
    previews_in_public = True

    house_rules: ChosenRules = ask(Nested, of=ChosenRules)

    def differences(self, viewer: Viewer) -> dict[str, tuple[Any, Any]]:
        now = dump(ChosenRules.of(viewer.campaign.house_rules))
        chosen = self.house_rules.chosen().items()
        return {name: (now[name], value) for name, value in chosen if value != now[name]}

    def plan(self, scene: Scene) -> Outcome:
        differences = self.differences(scene.viewer)
        if not differences:
            raise Invalid("house_rules", "These are the rules that the campaign already plays by.")
        after = {name: value for name, (_, value) in differences.items()}
        return Outcome(
            summary=CHANGED(),
            details=[
                RULE(rule=_label(name), before=_words(before), after=_words(value))
                for name, (before, value) in differences.items()
            ],
            states=[THE_RULES.becomes("", scene.viewer.campaign.chosen_rules | after)],
            audience=Audience.EVERYONE,
        )


def _label(name: str) -> str:
    return str(ChosenRules.__dataclass_fields__[name].metadata["options"]["label"])


def _words(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list):
        return " / ".join(f"{cost:,}" for cost in value)
    return str(value).replace("_", " ")
