"""The error for a turn that the rules forbid."""

from kit.rules.citations import Rule


class IllegalMove(ValueError):
    """A turn that the rules forbid. `.reason` is the sentence, `.rule` the rule or ruling behind it."""

    def __init__(self, reason: str, rule: Rule) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"
