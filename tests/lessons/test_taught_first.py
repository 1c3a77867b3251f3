"""No answer is marked by a rule that the learner has not been told.

`test_misapplied.py` shows which rule each exercise turns on. Here each of those rules has the words that teach it.
"""

import re

import pytest

from kit.lessons.courses import LESSONS, load_lesson
from kit.rules.pieces import ITEMS
from tests.lessons.misreadings import MISREADINGS
from tests.lessons.test_misapplied import answer_changes

# The words that teach a rule, and the misreadings that they rule out.
TEACHES = {
    "one card more than the last": "equal-hands",
    "turns to water when its last tile goes": "no-stacks",
    "the next tile that shows the same item": "any-tile-of-the-item",
    "A covered tile plays no part": "covered-tile-counts",
    "If any figure stands on the tile": "rivals-share-a-tile",
    "ends on the first free tile": "goes-on-from-a-free-tile",
    "goes all the way to the mainland": "stops-on-the-last-tile",
    "the nearest tile behind your figure that has no figure on it": "takes-under-a-figure",
    "Look back only once your figure has moved": "skips-the-space-left",
    "reaches the mainland takes a tile too": "no-tile-from-the-mainland",
    "then nothing is taken": "takes-a-tile-ahead",
    "figures that is now on the mainland": "arrival-not-counted",
    "the discards are shuffled into a new deck": "no-reshuffle",
    "the lower of those two": "higher-shore",
    "however wide": "toll-by-width",
    "tolls change as tiles are taken": "tolls-never-change",
    "either end of the path is no gap": "end-water-is-a-gap",
    "put your bridge in any gap|Each makes one gap free": "bridge-not-in-any-gap",
    "free for every player, even after it grows|every figure of every player": "bridge-for-its-owner bridge-too-short",
    "stays there for good": "bridge-moves",
    "before your move or after taking its tile": "no-placing-after",
    "a bridge on water that stops being a gap is out of the game": "lost-bridge-returns",
    "handing over as few points as you can": "largest-tiles-pay",
    "cannot pay for is illegal": "pays-on-credit",
    "nor the tile about to be taken can pay|with tiles that you hold": "taken-tile-pays",
    "paid to the bank leave the game": "paid-cards-discarded",
    "half its value in cards, rounded down": "purchase-rounds-up",
    "one purchase a turn": "buys-twice",
    "bought cards count as held from the start": "bought-cards-cannot-pay",
    "wherever their figures are": "pass-draws-as-a-move",
    "pass only if you have no legal move": "passes-at-will",
    "still takes its tile and draws its cards": "finisher-draws-nothing",
    "1 for each card in your hand": "cards-score-nothing",
    "Each of their figures goes home without cards, and pays": "one-figure-settles",
    "as one sum, with no change": "change-is-given",
    "ended the game nobody may build": "builds-after-the-end",
    "a debt that comes off their score": "debt-forgiven",
    "ties are shared": "tie-broken",
    "It stays there to the end": "ship-moves",
    "put your ship in any gap": "ship-not-in-any-gap",
    "own ship is free": "own-ship-costs",
    "half (the toll|instead), rounded down": "every-ship-is-free no-riding fare-rounds-up",
    "at least 1": "no-minimum-fare",
    "Ride any one of them": "every-owner-is-paid",
    "With a bridge in it": "ship-beats-bridge",
    "serves its whole gap": "ship-too-short",
    "Fares are paid with tiles and cards": "cards-pay-no-fare",
    "are paid separately": "one-sum-for-all",
    "you choose: the toll to the bank, or a fare|you may pay half instead": "must-ride",
    "hand its owner the fare|hand White half": "fare-goes-to-the-bank",
    "keeps all that is handed over": "owner-gives-change",
    "may be placed in one turn": "one-piece-a-turn",
    "a ship on water that stops being a gap is out of the game": "lost-ship-returns",
    "placed ships still work in the settlement, but none may be placed": "no-rides-at-the-end ship-placed-at-the-end",
    "Otherwise you owe the toll": "rides-on-credit",
    "1, 1, 2 or 3 cards after a move": "first-home-adds-a-card base-game-draws",
    "one of each item": "no-tile-replaced",
    "a card of either one stops on it": "first-item-only",
    "it is always drawn": "no-extra-card",
    "End your move on a wing": "card-for-collecting",
    "a wing counts as 0": "wing-gaps-cost",
    "flies you over one gap|A wing also frees one gap": "one-wing-for-every-gap",
    "each used one leaves the game": "wing-is-kept",
    "cannot be handed over in payment": "wing-pays",
    "would bring no card": "wing-buys",
    "score nothing": "wing-scores",
    "flown in the settlement, each by one figure": "no-final-flights one-wing-for-all-figures",
    "a flight pays nobody": "flight-pays-the-fare",
    "Riding another player's ship costs half the toll": "no-ships-with-icarus",
}
WORDS = {name: words for words, names in TEACHES.items() for name in names.split()}

# The graph lesson is for a class that has never played, so it must tell each rule itself.
IN_THE_GRAPH_LESSON = {
    "question": "higher-shore no-riding",
    "edges": "no-riding must-ride",
    "dearest-first": "bridge-not-in-any-gap no-riding",
    "predict": "one-wing-for-every-gap",
    "three-figures": "bridge-too-short",
    "no-change": "largest-tiles-pay taken-tile-pays",
    "shortest-is-not-cheapest": "one-sum-for-all fare-goes-to-the-bank",
}


def shown(step):
    """What is read before answering. `why` does not count, as a learner who skips never sees it."""
    return " ".join([step.text, *getattr(step, "points", ()), getattr(step, "ask", "")])


@pytest.fixture(scope="module")
def told():
    """By "lesson/key", all that has been read by then. Each expansion follows the base lesson, but not the other."""
    texts, base = {}, ""
    for name in LESSONS:
        so_far = "" if name == "graph" else base
        for step in load_lesson(name).steps:
            texts[f"{name}/{step.key}"] = so_far = f"{so_far} {shown(step)}"
        base = base or so_far
    return texts


@pytest.mark.parametrize("name", MISREADINGS)
def test_the_rule_that_a_step_turns_on_has_been_told(name, told):
    assert re.search(WORDS[name], told[MISREADINGS[name].step])


@pytest.mark.parametrize("key", IN_THE_GRAPH_LESSON)
def test_the_graph_lesson_tells_the_rules_that_it_needs(key, told):
    for name in IN_THE_GRAPH_LESSON[key].split():
        assert answer_changes(MISREADINGS[name]._replace(step=f"graph/{key}")), name
        assert re.search(WORDS[name], told[f"graph/{key}"]), name


@pytest.mark.parametrize(
    ("word", "definition"),
    [
        ("item", "one of seven items"),
        ("deck", "face down as the deck"),
        ("discard", "Cards that you play go to the discard pile"),
        ("gap", "Water with a tile on both sides is a gap"),
        ("shore", "those tiles are its shores"),
        ("toll", "costs a toll"),
        ("free tile", "no figure on it is free"),
        ("settle", "so the others settle"),
        ("debt", "the rest is a debt"),
    ],
)
def test_a_word_is_explained_where_the_base_lesson_first_uses_it(word, definition):
    assert definition in next(text for text in map(shown, load_lesson("base").steps) if word in text)


def test_the_items_are_pictured_by_name_before_any_question():
    steps = load_lesson("base").steps
    assert [step.key for step in steps[:2]] == ["race", "items"]
    assert all(f">{item}<" in steps[1].frames[0].panels[0].svg for item in ITEMS)
