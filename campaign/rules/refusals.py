"""The two ways in which a request is turned down. Neither stores anything."""


class Refusal(Exception):
    """The rules say no. The detail names the rule, and what would lift it.

    Words that rest on a secret go into `gm_detail`, and only those who see secrets are told them.
    """

    def __init__(self, code: str, detail: str, *, gm_detail: str = "") -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.gm_detail = gm_detail

    def told(self, *, secrets: bool) -> str:
        return (secrets and self.gm_detail) or self.detail

    def reasons(self) -> list["Refusal"]:
        return [self]


class Refusals(Refusal):
    """Several refusals at once, so that all of them can be mended in one go."""

    def __init__(self, refusals: list[Refusal]) -> None:
        super().__init__(
            refusals[0].code,
            " ".join(refusal.detail for refusal in refusals),
            gm_detail=" ".join(refusal.told(secrets=True) for refusal in refusals),
        )
        self.refusals = refusals

    def reasons(self) -> list[Refusal]:
        return self.refusals


class Invalid(Exception):
    """A field makes no sense. `attr` is its dotted path, such as `foes.0.count`."""

    def __init__(self, attr: str, detail: str) -> None:
        super().__init__(detail)
        self.attr = attr
        self.detail = detail
