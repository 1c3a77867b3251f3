"""The errors for a turn that the rules forbid, and for a position that cannot be or cannot be read."""

from kit.rules.citations import Rule
from kit.words.messages import say


class IllegalMove(ValueError):
    """A turn that the rules forbid. The game is left as it was.

    Attributes
    ----------
    reason : str
        What is wrong, as a sentence for the player.
    rule : str
        The published rule or the ruling behind it.
    space : int or None
        The space that the refusal is about, if there is one. For a gap, one of its water spaces.
    line : int or None
        The line of the text that holds the turn, if it was read from one.

    Examples
    --------
    >>> import kit
    >>> try:
    ...     kit.example("ships").play("bridge 10")
    ... except kit.IllegalMove as refusal:
    ...     refusal.reason, refusal.space
    ('Space 10 is no gap: it holds a tile.', 10)
    """

    def __init__(self, reason: str, rule: Rule, *, space: int | None = None, line: int | None = None) -> None:
        # Pickle calls the class with these two, and then restores the attributes.
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule
        self.space = space
        self.line = line

    def __str__(self) -> str:
        cited = f"{self.reason} ({self.rule.shown if isinstance(self.rule, Rule) else self.rule})"
        return say("Line {line}: {reason}", line=self.line, reason=cited) if self.line else cited


class NotationError(ValueError):
    """Text that cannot be read, or a position that cannot be.

    Attributes
    ----------
    reason : str
        What is wrong and how to put it right, as a sentence.
    line : int or None
        The line of the text, counted from 1, if the fault lies on one.
    space : int or None
        The space of the path, if the fault lies at one.

    Examples
    --------
    >>> import kit
    >>> try:
    ...     kit.parse("players: blue, red\\npath: flag3 ~ olive4\\nred bridge: 3")
    ... except kit.NotationError as error:
    ...     error.line, error.space, error.reason
    (3, 3, 'A bridge lies on water, but space 3 holds olive4.')
    """

    def __init__(self, reason: str, line: int | None = None, *, space: int | None = None) -> None:
        super().__init__(reason, line)
        self.reason = reason
        self.line = line
        self.space = space

    def __str__(self) -> str:
        return say("Line {line}: {reason}", line=self.line, reason=self.reason) if self.line else self.reason
