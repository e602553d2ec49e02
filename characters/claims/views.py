"""The forms that claim and propose a character, and the buttons that answer."""

from campaign.core.inputs.shapes import Nothing
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.requests.inputs import Declining
from characters.claims import selectors, services
from characters.claims.inputs import Claiming, Proposal


class AskingPage(FormPage):
    submit = "Ask the GM"
    intro = "Nothing happens until the GM approves. Only you and the GM see that you asked."
    section = "home"

    def sent(self, name: str) -> str:
        self.say(f"You have asked to play {name}.")
        return self.url("home")


class ClaimPage(AskingPage):
    shape = Claiming
    title = "Claim a character"

    def save(self, typed: Claiming) -> str:
        return self.sent(services.claim(self.viewer, typed).name)


class ProposePage(AskingPage):
    shape = Proposal
    title = "Propose a character"

    def save(self, typed: Proposal) -> str:
        return self.sent(services.propose(self.viewer, typed).name)


class AnswerPage(FormPage):
    section = "home"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.claim = one(selectors.claims(self.viewer), self.kwargs["id"])
        self.title = self.title.format(who=self.claim.asked_by, name=self.claim.name)


class ApprovePage(AnswerPage):
    gm_only = True
    shape = Nothing
    title = "Let {who} play {name}"
    intro = "They will see all that is private to the character."
    submit = "Approve"

    def save(self, typed: Nothing) -> str:
        services.approve(self.viewer, self.claim.id)
        self.say(f"{self.claim.asked_by} now plays {self.claim.name}.")
        return self.url("home")


class DeclinePage(AnswerPage):
    gm_only = True
    shape = Declining
    title = "Decline the claim of {who} to {name}"
    submit = "Decline"

    def save(self, typed: Declining) -> str:
        services.decline(self.viewer, self.claim.id, reason=typed.reason)
        self.say("Declined.")
        return self.url("home")


class WithdrawPage(AnswerPage):
    shape = Nothing
    title = "Withdraw your claim to {name}"
    submit = "Withdraw"

    def save(self, typed: Nothing) -> str:
        services.withdraw(self.viewer, self.claim.id)
        self.say("Withdrawn.")
        return self.url("home")
