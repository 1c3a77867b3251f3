"""Games and waiting, for the coach's tests."""

from random import Random

import kit
from kit.rules.path import Path
from tests.pages import act, offered

QUICK = {"effort": 0.1}

# Blue's ring card takes the 7; the flag card takes nothing and leaves the 7 to White.
CHOICE = """
    players: blue, white
    path: flag1 statue7 ring2 olive1 crown1 helmet1
    blue figures: atlantis, mainland, mainland
    blue cards: ring flag amphora
    white figures: atlantis, mainland, mainland
    white cards: ring amphora
    blue bridge: gone
    white bridge: gone
"""

# Blue's amphora card wins by a point at once. The olive card takes a 7 first, which loses if Red can take the other.
GAMBLE = """
    players: blue, red
    path: flag1 crown7 olive1 ring1 statue7 helmet1
    blue figures: mainland, mainland, 1
    blue cards: olive amphora
    red figures: mainland, mainland, 4
    red cards: amphora
    red tiles: flag4
    blue bridge: gone
    red bridge: gone
"""


def with_other_secrets(position, knower, seed=0):
    """The same position to `knower`: only the other hands, the deck and the covered tiles are shuffled."""
    rng = Random(seed)
    cards = [*position.deck, *(card for seat in position.seats if seat.colour != knower for card in seat.cards)]
    covered = [tile for stack in position.path.stacks for tile in stack[1:]]
    rng.shuffle(cards)
    rng.shuffle(covered)
    seats = tuple(
        seat if seat.colour == knower else seat.replace(cards=tuple(sorted(cards.pop() for _ in seat.cards)))
        for seat in position.seats
    )
    stacks = tuple((*stack[:1], *(covered.pop() for _ in stack[1:])) for stack in position.path.stacks)
    other = position.replace(seats=seats, deck=tuple(sorted(cards)), path=Path(stacks))
    assert other.seats != position.seats
    return other


def blundered_game():
    game = kit.parse(CHOICE)
    for turn in ("A flag", "A ring", "A amphora"):
        game.play(turn)
    return game


def finish_jobs(page):
    coach = page.page.tabs["coach"]
    for job in filter(None, (page.page.opponents._job, *coach.jobs())):
        job._thread.join()


def let_time_pass(page, most=500):
    """Fire the page's timers, as a browser would, until it sets no more."""
    for _ in range(most):
        timers = [action for action in offered(page) if action.split()[0] in ("tick", "bot_tick", "coach_poll")]
        if not timers:
            return
        finish_jobs(page)
        act(page, timers[0])
    raise AssertionError("The page never comes to rest.")
