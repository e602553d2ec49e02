"""How stacks, purses and loans read in the preview of a void or an amendment."""

from artifacts.events.loans import LOAN
from artifacts.events.purses import PURSE
from artifacts.lots import STACK
from artifacts.rules.purses import PARTY
from artifacts.selectors import holdings, loans, purses
from campaign.core.journal.undoing import InWords, reads
from campaign.core.viewer import Viewer
from campaign.rules.phrases import Phrase
from campaign.rules.points import pretty
from characters.selectors import party

OVERDRAWN = Phrase(
    "purse_overdrawn", "{purse} is left at {domars:points} Ð: they have spent those domars since."
)


@reads(STACK)
def _stack(viewer: Viewer, key: str) -> InWords | None:
    if (stack := holdings.holdings(viewer).get(key)) is None:
        return None
    holder = stack.holder_name if stack.holder else "the party"
    marks = [] if stack.identified else ["unidentified"]
    marks += [mark.words for mark in stack.marks]
    held = ", ".join([f"{stack.quantity:,} with {holder}", *dict.fromkeys(marks)])
    return InWords(stack.name, held if stack.quantity else "none")


@reads(PURSE)
def _purse(viewer: Viewer, key: str) -> InWords | None:
    domars = purses.purse(viewer, None if key == PARTY else key)
    if domars is None:
        return None
    name = f"{'The party' if key == PARTY else party.name_of(viewer, key)}'s purse"
    warning = OVERDRAWN(purse=name, domars=domars) if domars < 0 else None
    return InWords(name, f"{pretty(domars)} Ð", warning)


@reads(LOAN)
def _loan(viewer: Viewer, key: str) -> InWords | None:
    if (loan := loans.loan(viewer, key)) is None:
        return None
    owed = f", with {pretty(loan.debt)} Ð owed" if loan.debt else ""
    name = f"The loan of {loan.name} to {party.name_of(viewer, loan.character)}"
    return InWords(name, ("out" if loan.out else loan.outcome or "never made") + owed)
