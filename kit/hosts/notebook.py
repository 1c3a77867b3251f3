"""The explorer, the rule lab and the dispute page, as widgets for a notebook."""

from collections.abc import Callable, Mapping
from typing import Any

from kit.games.game import Game, new_game
from kit.hosts.explorer import ExplorerWidget
from kit.hosts.traits import PageTrait
from kit.hosts.widget import PageWidget, WidgetLayout
from kit.rules.position import Position, position_of
from kit.rules.settings import Rules
from kit.views.dispute import Dispute
from kit.views.explorer.shell import Explorer
from kit.views.lab.with_explorer import RuleLab


def explore(
    game: Game | Position | None = None,
    *,
    hide_hands: bool | None = None,
    bots: Mapping[str, str | Callable[..., Any]] | None = None,
    layout: WidgetLayout = None,
) -> ExplorerWidget:
    """The board to play on and step through.

    Parameters
    ----------
    game : Game or Position, optional
        By default, a new deal for two.
    hide_hands : bool, optional
        For people who share a screen: a hand shows only once its owner says that they are looking. The choice stays
        with the game, and its files, links and exports follow it. By default, the game is left as it is.
    bots : dict, optional
        Seats for the kit to play, as in ``{"white": "medium"}``: each "easy", "medium", "hard" or a function
        ``bot(view, rng)``. The levels stay with the game, and are saved with it; "person" takes one away.
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        It shows as the last line of a cell. Its `.game` is the game that you passed. Its traits are `turn_number`,
        `figure` and `destination`, and `position` and `plan` to read.

    Raises
    ------
    ValueError
        If `bots` names a colour that is not playing, or an unknown level.
    TypeError
        If `game` is no game or position, or `bots` no dict.

    Examples
    --------
    >>> import kit
    >>> explorer = kit.explore(kit.example("tolls"), bots={"red": "easy"})
    >>> explorer.figure, explorer.destination = "A", 17
    >>> explorer.plan.cost
    8
    """
    if not isinstance(bots, Mapping | None):
        raise TypeError('bots names a level for each seat that the kit plays, as in bots={"white": "medium"}.')
    shown = new_game() if game is None else game if isinstance(game, Game) else Game(game)
    return ExplorerWidget(lambda host: Explorer(host, shown, hide_hands, bots or {}), layout=layout)


def _set_rules(page: RuleLab, rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError('rules takes a kit.Rules, as in lab.rules = lab.rules.replace(tolls="higher").')
    page.lab.set_rules(rules)


class LabWidget(PageWidget[RuleLab]):
    """The rule lab, as `kit.what_if` returns it. A bad value for a trait raises ValueError and changes nothing.

    Attributes
    ----------
    rules : Rules
        The rules chosen. It is a trait, and the lab's Undo takes an assignment back.
    position : Position
        The changed table, under those rules. It is a read-only trait.
    game : Game or None
        The game last started from the lab.
    """

    rules: PageTrait[Rules] = PageTrait(lambda page: page.lab.experiment.rules, _set_rules)
    position: PageTrait[Position] = PageTrait(lambda page: page.lab.experiment.changed)

    @property
    def game(self) -> Game | None:
        """The game last started from the lab, if any."""
        return self.page.explorer.game if self.page.explorer else None


def what_if(position: Position | Game | None = None, *, layout: WidgetLayout = None) -> LabWidget:
    """The rule lab: change a rule or the board by clicking, and see a crossing under both, side by side.

    Parameters
    ----------
    position : Position or Game, optional
        By default, the lab's first example. It is never changed. If it has variants, they are the lab's first changes.
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        It shows as the last line of a cell. Its traits are `rules`, and the changed `position` to read. `.game` is
        the game last started from it, or None.

    Raises
    ------
    TypeError
        If `position` is no position or game.

    Examples
    --------
    >>> import kit
    >>> table = kit.example("tolls").position
    >>> kit.what_if(table.with_rules(table.rules.replace(tolls=max))).rules
    Rules(tolls='higher')
    """
    table = None if position is None else position_of(position)
    return LabWidget(lambda host: RuleLab(host, table), layout=layout)


class DisputeWidget(PageWidget[Dispute]):
    """The page that settles one crossing, as `kit.settle_crossing` returns it."""


def settle_crossing(*, layout: WidgetLayout = None) -> DisputeWidget:
    """A page for a dispute at a real table: give each gap's shores and pieces, and see who pays whom, and why.

    Parameters
    ----------
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        It shows as the last line of a cell, and needs no figures or hands.

    Raises
    ------
    TypeError
        If `layout` is no Layout or dict.

    Examples
    --------
    >>> import kit
    >>> kit.settle_crossing()
    <Dispute: run this cell to use it>
    """
    return DisputeWidget(Dispute, layout=layout)
