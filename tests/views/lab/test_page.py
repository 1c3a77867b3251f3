"""The rule lab, without a browser."""

import html
import json
import pickle
import re
from pathlib import Path

import pytest

import kit
from kit.notation.shown import shown_words
from kit.storage.stores import MemoryStore
from kit.studies.rule_changes import Change, Evenness, Findings, Worth
from kit.studies.seat_gaps import SeatGap
from kit.views.app import App
from kit.views.lab.experiment import Experiment
from kit.views.lab.pictures import changed_edges
from kit.views.lab.with_explorer import RuleLab
from kit.views.links import notation_in, read_fragment
from kit.views.sharing import link
from kit.words.languages import languages, speaking
from tests.pages import act, hosted, offered, words
from tests.pieces import CAUSEWAY, FERRY, RAFT
from tests.words.pseudo import PSEUDO, escaped_words

OWN_WINGS = "flag+ring olive+crown helmet+statue flag+amphora olive+ring helmet+crown amphora+statue"
FOUND = Findings(
    [Change("turns", 0, 50, 52, 1), Change("spread", 0, 12, 11.9, 0.4), Change("tolls", 0, 20, 17, 0.5)],
    Evenness(SeatGap(0.02, 0, 0.06), SeatGap(0.15, 0.11, 0.19), 1),
    [Worth("raft", 4.1, 0.5, 0.93), Worth("bridge", 4.5, 0.5, 0.9), Worth("ship", 7.6, 0.5, 1)],
)


def lab(*actions, table=None):
    screen = hosted(lambda host: RuleLab(host, table))
    act(screen, *actions)
    return screen


def changed(screen):
    return screen.page.lab.experiment.changed


def rules_shown(screen):
    names = {"kit": kit}
    exec(html.unescape(re.search(r"<code[^>]*>(.*?)</code>", screen.html)[1]), names)
    return names["rules"]


class SlowJob:
    def __init__(self, work):
        self.work, self.progress = pickle.loads(pickle.dumps(work)), 0.25
        self.result, self.error, self.done, self.is_cancelled = None, "", False, False

    def poll(self):
        return self.done

    def cancel(self):
        self.is_cancelled = True


@pytest.fixture
def jobs(monkeypatch):
    started = []
    monkeypatch.setattr("kit.hosts.local.LocalHost.start", lambda _, work: started.append(SlowJob(work)) or started[-1])
    return started


def test_the_line_of_python_gives_the_rules_chosen():
    options = {"tolls": "sum", "width_toll": 2, "bridges_each": 0, "ships_each": 2, "wing_points": 3}
    screen = lab(*((f"option {name}", str(value)) for name, value in options.items()), "switch no-final-flights")
    act(screen, ("option fares", "half-up 2"), ("option wing_pairs", OWN_WINGS))
    more = {"expansions": "both", "house_rules": "no-final-flights", "fares": "half-up", "wing_pairs": OWN_WINGS}
    assert rules_shown(screen) == changed(screen).rules == kit.Rules(**options, **more)
    act(screen, "switch ships", "switch icarus")
    assert rules_shown(screen) == kit.Rules(tolls="sum", width_toll=2, bridges_each=0)


def test_a_table_with_variants_stands_beside_its_published_self():
    rules = kit.Rules(expansions="ships", ships_each=2, tolls=lambda near, far: near, fares=lambda toll: toll)
    table = kit.example("ships").position.with_rules(rules).with_piece("white", "ship", [4, 9])
    widget = kit.what_if(table)
    published = widget.page.lab.experiment.published
    assert (widget.position, widget.rules, rules_shown(widget.screen)) == (table, rules, rules)
    assert published.rules == kit.Rules(expansions="ships") and published.player("white").ships == (4,)
    assert "your own" in words(widget)
    with pytest.raises(TypeError, match="game or a position"):
        kit.what_if("ships")


def test_pieces_are_put_in_moved_and_removed():
    screen = lab(("table", "tolls"), "space 9", "piece blue ship")
    assert changed(screen).rules.ships and changed(screen).player("blue").ships == (9,)
    act(screen, "space 13", "piece blue ship", "piece black bridge")
    assert changed(screen).player("blue").ships == changed(screen).player("black").bridges == (13,)
    act(screen, ("option ships_each", "2"), "space 4", "piece blue ship", "space 12", "piece blue ship")
    assert changed(screen).player("blue").ships == (4, "in hand")


def test_tiles_and_wings_are_put_in_moved_and_removed():
    screen = lab("space 12", ("palette", "ring"), "lay ring7")
    assert changed(screen).player("red").ships == (13,)
    act(screen, "lay ring+crown", "lift", "space 4", "space 6", "sink", ("wings_held", "2"))
    table = changed(screen)
    assert [str(table.path.top(space)) for space in (4, 6, 12)] == ["ring+crown", "None", "None"]
    assert len(table.player("blue").wings) == 2 and "spending 2 wings" in words(screen)


def test_a_rule_switched_off_and_on_brings_back_what_it_took():
    screen = lab(("table", "icarus"), "switch icarus")
    assert str(changed(screen).path.top(17)) == "ring4" and "stands as a 4" in words(screen)
    act(screen, "switch icarus", ("table", "ships"), "switch ships")
    assert "rises from 4 to 8 because of playing without Ships (+4)" in words(screen)
    act(screen, "switch ships")
    assert changed(screen) == kit.example("ships").position


@pytest.mark.parametrize(
    ("off", "on"),
    [
        (["switch ships"], ["switch ships"]),
        (["switch icarus"], ["switch icarus"]),
        (["switch ships", "switch icarus"], [("option ships_each", "2"), "switch wing-gaps-cost"]),
        ([("option ships_each", "1"), ("option ships_each", "0")], [("option ships_each", "2")]),
        ([("option bridges_each", "0")], [("option bridges_each", "1")]),
    ],
)
def test_it_does_so_after_an_edit_and_a_reload_too(off, on):
    first = [("table", "both"), ("option ships_each", "2"), ("option fares", "half-up 2"), "switch wing-gaps-cost"]
    first += ["space 6", "sink", "piece blue ship", "piece red ship", ("wings_held", "2"), "space 7"]
    first += [("palette", "ring"), "lay ring+crown"]
    edits, store = ["space 7", "lift", "space 8", "space 3", ("palette", "flag"), "lay flag7"], MemoryStore()
    app(store, "view lab", *first, *off, *edits)
    app(store, *on)
    assert kept(store)[-1].changed == changed(lab(*first, *edits))


def test_a_piece_whose_gap_was_filled_meanwhile_comes_back_to_the_hand():
    screen = lab("switch ships", "space 9", "lay flag7", "space 12", "lay flag6", "switch ships")
    assert [changed(screen).player(colour).ships for colour in ("white", "red")] == [("in hand",), (13,)]


def test_another_table_keeps_the_rules_that_were_changed():
    screen = lab(("option tolls", "sum"), ("option fares", "half-up 2"), "switch icarus", "add_piece", "use_draft")
    rules = changed(screen).rules
    act(screen, ("table", "tolls"))
    assert changed(screen) == kit.example("tolls").position.with_rules(rules)
    act(screen, "switch ships", ("table", "icarus"), "switch ships")
    assert changed(screen).rules == rules
    act(screen, "reset", ("table", "paste"), ("pasted", "players: blue, red\npath: flag3 ~ olive4"), "use_pasted")
    assert changed(screen).rules == kit.Rules()


def test_a_crossing_whose_end_sinks_goes_on_to_the_next_place():
    screen = lab(("crosser", "blue A"), ("to", "6"), "space 6", "sink")
    assert [plan.to for plan in screen.page.lab.experiment.plans] == [7, 7]


def test_every_step_can_be_undone():
    screen, seen = lab(), []
    for action in (("option tolls", "sum"), "piece red bridge", "spend ship", "reset", ("table", "game")):
        seen.append(screen.page.lab.experiment)
        act(screen, action)
    for experiment in reversed(seen):
        act(screen, "undo")
        assert screen.page.lab.experiment == experiment
    assert "undo" not in offered(screen)


def test_a_refusal_changes_nothing_and_keeps_what_was_typed():
    screen = lab("space 1", "sink")
    assert "cannot stand on space 1" in words(screen)
    act(screen, ("option wing_pairs", "flag+ring"))
    assert "takes 7 pairs" in words(screen) and 'value="flag+ring"' in screen.html
    act(screen, ("table", "paste"), ("pasted", "players: blue, red\npath: flag3 ~ <b>"), "use_pasted")
    assert "Line 2" in words(screen) and "~ &lt;b&gt;</textarea>" in screen.html
    assert changed(screen) == kit.example("ships").position and "undo" not in offered(screen)
    act(screen, ("pasted", "players: blue, red\npath: flag3 ~ olive4"), "use_pasted")
    assert "The price is 3 on both" in words(screen)


def test_only_the_edges_that_changed_are_picked_out():
    screen = lab(("option fares", "half-up 2"))
    published, after = screen.page.lab.experiment.plans
    assert changed_edges(after, published) == {(11, 14, "ride:red")}
    assert re.findall(r"ride \w+ \d [▲▼≠]\d?", words(screen)) == ["ride Red 1 ≠", "ride Red 2 ▲1"]
    act(screen, "picture graph")
    assert screen.html.count('fill="#ffd83d"') == 2


def test_a_game_that_is_over_can_be_opened():
    game = kit.example("end")
    game.go_to(1)
    assert game.position.is_over and "play_on" not in offered(lab("picture graph", table=game.position))


def test_a_game_starts_in_the_notebook_and_the_lab_waits():
    widget = kit.what_if()
    act(widget, ("option ships_each", "2"), "deal")
    assert widget.game.position.rules == widget.rules and len(widget.game.position.path) == 53
    assert "Blue to play" in words(widget)
    act(widget, "show lab", "piece blue ship", "play_on")
    assert widget.game.position == widget.position and len(widget.page.explorer.session.earlier) == 1


def test_the_games_belong_to_their_rules_and_never_hold_up_a_click(jobs):
    screen = lab()
    assert "play_both" not in offered(screen)
    act(screen, ("option tolls", "sum"), "play_both", "poll_games", "piece red bridge")
    assert jobs[0].work.args[:3] == (kit.Rules(expansions="ships"), changed(screen).rules, 4)
    assert 'value="0.25"' in screen.html and not jobs[0].is_cancelled
    jobs[0].result = Findings([Change("tolls", 0, 10, 12.5, 0.5), Change("win", 2, 0.25, 0.24, 0.02)])
    jobs[0].done = True
    act(screen, "poll_games", "figures")
    figures = "Tolls a player 10.0 → 12.5 ▲ +2.5 (+2.0 to +3.0) Seat 2 wins 25.0% → 24.0% −1.0 (−3.0 to +1.0)"
    assert figures in words(screen) and f"The {jobs[0].work.args[3]} bot" in words(screen)
    act(screen, ("option tolls", "higher"), "play_both")
    assert figures not in words(screen)
    act(screen, "undo", "figures")
    assert figures in words(screen) and jobs[1].is_cancelled


@pytest.mark.parametrize(
    ("raft", "says"),
    [
        (
            FOUND.worths[0],
            "93% of their games. It is worth 4.1 points: not clearly different from a bridge",
        ),
        (Worth("raft", 9, 0.5, 1), "more than a bridge (4.5) and more than a ship (7.6)."),
        (Worth("raft", -0.2, 0.5, 0.1), "Its worth is too small to tell: less than a bridge"),
        (Worth("raft", 0.1, 0.5, 0), "Players never place the raft. A game"),
    ],
)
def test_the_games_end_in_a_verdict(raft, says, jobs):
    screen = lab(("table", "tolls"), "add_piece", "use_draft", "play_both")
    rules = changed(screen).rules
    assert jobs[0].work.args[-1] == {"raft": rules, "bridge": rules, "ship": rules.replace(expansions="ships")}
    jobs[0].result, jobs[0].done = FOUND._replace(worths=[raft, *FOUND.worths[1:]]), True
    act(screen, "poll_games")
    assert says in words(screen) and "Edits to this board play no part." in words(screen)
    assert (
        "A game is longer: 52.0 turns in place of 50.0. A player owes less in tolls: 17.0 points in place of 20.0. "
        "It is less fair: of 100 games the best seat wins 15 more than the worst, in place of 2. "
        "Too small to tell: any change in how close the scores are."
    ) in words(screen)


def app(store, *actions):
    screen = hosted(App, store, "tab", resumes=True)
    act(screen, *actions)
    return screen


def kept(store):
    marks = json.loads(store.read(store.entries("bookmarks/lab")[0].name))
    return list(map(Experiment.from_marks, marks["experiments"]))


def test_a_reload_of_the_app_loses_nothing(jobs):
    store = MemoryStore()
    clicks = ("table", "both"), "space 6", "sink", "switch ships", ("to", "11"), "spend wings", "picture graph"
    before = app(store, "view lab", *clicks, "play_both")
    after = app(store)
    assert after.html == before.html and len(jobs) == 2
    jobs[1].result, jobs[1].done = FOUND, True
    act(after, "poll_games", ("table", "paste"), ("pasted", "players: bl"))
    again = app(store)
    assert again.html == after.html and "less fair" in words(again)
    act(again, "shut_pasted", *["undo"] * 5)
    assert "The price is 4 on both" in words(again)
    store.write(store.entries("bookmarks/lab")[0].name, b'{"version": 1, "experiments": [3]}')
    assert "The price is 4 on both" in words(app(store))


def test_the_app_starts_a_game_in_its_explorer():
    screen = app(MemoryStore(), "view lab", ("option tolls", "higher"), "deal")
    assert "Blue to play" in words(screen) and "Not the published rules: the toll is the higher shore" in words(screen)
    act(screen, "tab start")
    assert "earlier 0" in offered(screen)


def test_a_link_carries_both_sides_and_the_crossing():
    widget = kit.what_if()
    act(widget, "space 6", "sink", ("option tolls", "sum"), ("to", "17"))
    screen = app(MemoryStore(), ("visit", link(widget, site="https://example.org/")))
    assert re.search(r"The price rises.*?\.", words(widget))[0] in words(screen)
    for part in ("position", "watched"):
        act(screen, "share", f"share_part {part}")
        address = html.unescape(re.search(r'data-copy="([^"]*)"', screen.html)[1])
        assert re.search(r"The price rises.*?\.", words(widget))[0] in words(app(MemoryStore(), ("visit", address)))
        act(screen, "share")
    sent = json.loads(notation_in(read_fragment(address.partition("#")[2])).partition("# The rule lab: ")[2])
    assert {card for text in sent["tables"] for seat in kit.parse(text).position.seats for card in seat.cards} == {"?"}


def test_a_friends_link_is_a_visit():
    friend, store = kit.what_if(), MemoryStore()
    act(friend, ("option tolls", "sum"))
    mine = app(store, "view lab", ("option tolls", "higher"), ("table", "paste"), ("pasted", "players: bl"))
    own, before = kept(store), mine.html.partition("ak-lab-why")[2]
    act(mine, ("visit", link(friend, site="https://example.org/")), "space 6", "sink")
    assert "came in a link" in words(mine) and kept(store) == own
    assert app(store).html.partition("ak-lab-why")[2] == before
    # A reload comes back to the address that the page gave the browser.
    reloaded = app(store, ("visit", "https://example.org/#from=link&page=lab"))
    assert "came in a link" in words(reloaded) and "then water on space 6" in words(reloaded)
    act(reloaded, "leave_visit")
    assert reloaded.html.partition("ak-lab-why")[2] == before
    act(reloaded, ("table", "The experiment from a link"), "keep_visit")
    assert kept(store)[:-1] == own and kept(store)[-1].rules.tolls == "sum"


def test_a_lab_kept_by_version_0_2_opens():
    store = MemoryStore()
    store.write("bookmarks/lab/old.json", (Path(__file__).parents[2] / "formats" / "lab-1.json").read_bytes())
    screen = app(store, "view lab")
    assert "because of playing without Ships (+4), then the rule “the toll is the higher shore”" in words(screen)
    assert "50.0" in words(screen) and "undo" in offered(screen)
    act(screen, "switch ships")
    assert kept(store)[-1].changed.player("red").ships == (12,)


@pytest.mark.parametrize("piece", [RAFT, FERRY, CAUSEWAY], ids=lambda piece: piece.name)
def test_a_piece_is_added_placed_sent_and_played_with(piece):
    widget = kit.what_if(kit.example("tolls").position)
    act(widget, "add_piece", f"draft_from {piece.name}", "use_draft")
    assert widget.rules == rules_shown(widget.screen) == kit.Rules(pieces=[piece])
    assert f"because of playing with the {piece.name} (−" in words(widget)
    act(widget, "space 9", f"piece blue {piece.name}", f"spend {piece.name}", "picture graph")
    assert widget.position.player("blue").berths(piece.name) == (9,)
    assert any(piece.name in label for label in re.findall(r"<text[^>]*>([^<]*)", widget.screen.html))
    sent = app(MemoryStore(), ("visit", link(widget, site="https://example.org/")))
    assert f"putting Blue's {piece.name} at 9" in words(sent) and rules_shown(sent) == widget.rules
    act(widget, "deal")
    assert piece.name in widget.game.position.player().pieces_in_hand


def test_a_piece_is_changed_refused_and_removed():
    odd = kit.Piece("плот", owner_pays=lambda toll: toll // 3)
    screen = lab(table=kit.example("tolls").position.with_rules(kit.Rules(pieces=[odd])).with_piece("red", "плот", 9))
    act(screen, "edit_piece плот", ("draft others_pay", "half-up"), ("draft paid_to", "owner"), ("draft each", "2"))
    assert "its owner crosses for 0 0 1 1 1 2 2 the others cross for 1 1 2 2 3 3 4" in words(screen)
    act(screen, "use_draft", "add_piece", ("draft name", "Ring"), "use_draft")
    assert "already uses the word 'ring'" in words(screen) and 'value="Ring"' in screen.html
    assert rules_shown(screen) == changed(screen).rules and changed(screen).rules.pieces[0].owner_pays == odd.owner_pays
    assert changed(screen).player("red").berths("плот") == (9, "in hand")
    act(screen, "edit_piece плот", "remove_piece")
    assert changed(screen) == kit.example("tolls").position


def test_a_hidden_hand_stays_hidden():
    store = MemoryStore()
    screen = app(store, "view explorer", "tab start", "deal hidden", "hand_over blue", "view lab")
    act(screen, ("table", "The game in the explorer"), "space 1")
    assert "uncover" not in offered(screen)
    kept = json.loads(store.read(store.entries("bookmarks/lab")[0].name))["experiments"][-1]["tables"]
    assert {card for text in kept for seat in kit.parse(text).position.seats for card in seat.cards} == {"?"}
    act(screen, "play_on")
    assert "hidden card" in screen.html and not re.search(
        r"(flag|olive|helmet|amphora|ring|crown|statue) card", screen.html
    )
    game = kit.new_game(seed=1)
    kit.explore(game, bots={"white": "easy"})
    pasted = lab(("table", "paste"), ("pasted", str(game)), "use_pasted")
    assert kit.what_if(game).position == changed(pasted) == game.position.view("blue").position


def test_no_text_escapes_translation():
    with speaking(PSEUDO):
        screen = lab(table=kit.example("both").position)
        found = escaped_words(screen.html) | escaped_words(screen.page.still())
        for action in [
            *(("option tolls", "sum"), "switch wing-gaps-cost", "spend bridge", "piece red bridge", "piece white ship"),
            *("space 1", "lift", "space 2", "sink", ("wings_held", "3"), "switch icarus", "picture graph"),
            *(("table", "game"), ("table", "paste"), "add_piece", "draft_from ferry"),
        ]:
            act(screen, action)
            found |= escaped_words(screen.html)
    assert not found


def test_the_lab_reads_and_speaks_russian():
    with speaking(languages()["ru"]):
        screen = lab(("option tolls", "higher"), "space 6", "sink", ("option wing_pairs", shown_words(OWN_WINGS)))
        assert "правило «плата — по большему берегу» (+3), затем вода на клетке 6 (+7)" in words(screen)
    assert changed(screen).rules.wing_pairs == kit.Rules(wing_pairs=OWN_WINGS).wing_pairs
