import json
import re
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread

import kit
from kit.exports import offline_page
from kit.exports.games import export_bytes
from kit.telling.board import board_svg

NASTY = "</script><b>Ёж & $title"


def record(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.decode())[1])


def test_each_ending_gives_its_kind_of_file(tmp_path):
    game = kit.parse(str(kit.example("ships")).replace("The Ships example", NASTY))
    for name in ("a.svg", "a.PNG", "a.html"):
        kit.export(game, tmp_path / name)
    drawing = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert NASTY in drawing.itertext()
    pixels = imread(tmp_path / "a.PNG", format="png")
    assert pixels.shape[:2] == (2 * int(drawing.get("height")), 2 * int(drawing.get("width")))
    assert pixels[16:70, :, :3].min() < 0.3, "the title is drawn"
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert NASTY not in page and not re.search(r"(src|href)=|url\(|@import", page)


def test_the_png_has_its_numbers_on_a_machine_with_no_fonts(monkeypatch):
    import resvg_py

    draw = resvg_py.svg_to_bytes
    monkeypatch.setattr(resvg_py, "svg_to_bytes", lambda **options: draw(**options, skip_system_fonts=True))
    two, three = (export_bytes(kit.parse(f"players: blue, red\npath: flag{value}"), "png") for value in (2, 3))
    assert not np.array_equal(imread(BytesIO(two)), imread(BytesIO(three)))


def test_the_page_holds_every_turn_variation_and_note():
    game = kit.example("ships")
    game.play("B olive")
    game.note = NASTY
    data = record(export_bytes(game, "html"))
    start, main, variation = data["turns"]
    assert start["children"] == [1, 2] and variation["note"] == NASTY
    assert main["label"].startswith("1. Blue: A ring") and variation["label"].startswith("1. Blue: B olive")
    assert any("rides White's ship" in frame["sentence"] for frame in main["frames"])
    assert "".join(data["pieces"][n] for n in start["frames"][0]["picture"]).startswith(board_svg(game.start))


def test_a_whole_game_is_small_enough_to_send():
    assert len(export_bytes(kit.example("game"), "html")) < 1_500_000


@pytest.mark.parametrize("kind", ["svg", "html"])
def test_hidden_cards_leave_no_trace(kind, tmp_path):
    def exported(card, **options):
        text = f"players: blue, red\npath: flag3 ring2\nblue cards: ring {card}\nturns:\nA ring, draw {card}"
        kit.export(kit.parse(text), tmp_path / f"game.{kind}", **options)
        return (tmp_path / f"game.{kind}").read_bytes()

    assert exported("olive", hide_hands=True) == exported("crown", hide_hands=True)
    assert exported("olive") != exported("crown")


def ended(hand):
    """Red passes with this hand, and hands it over in the settlement."""
    return kit.parse(
        f"players: red, blue\npath: flag7 ~ ring7 ~ olive7\nred figures: 1 mainland mainland\nred cards: {hand}\n"
        "blue figures: 5 mainland mainland\nblue cards: ring\nturns:\npass\nA ring"
    )


@pytest.mark.parametrize("kind", ["svg", "png", "html"])
def test_a_finished_game_keeps_its_hidden_hands(kind):
    one, other = (ended(hand) for hand in ("crown crown", "statue helmet"))
    assert one.position.is_over
    assert export_bytes(one, kind, hidden=["red"]) == export_bytes(other, kind, hidden=["red"])
    assert export_bytes(one, "html", hidden=["blue"]) != export_bytes(other, "html", hidden=["blue"])


RESULTS = {
    "plan": (lambda game: kit.cheapest_crossing(game, "A", to=17), "ride White 2"),
    "drawing": (lambda game: kit.draw(game, marks={5: NASTY[:20]}), NASTY[:20]),
    "placements": (kit.placements, "ship +"),
    "alternatives": (lambda game: kit.alternatives(game, "A"), "place bridge"),
    "moves": (kit.move_table, "legal moves"),
    "reach": (lambda game: kit.reach(game, "A"), "can get as far as"),
    "comparison": (kit.compare_expansions, "Icarus: as things stand"),
    "hint": (lambda game: kit.hint(game, effort=0.01), "move "),
}


@pytest.mark.parametrize("name", RESULTS)
def test_an_export_keeps_what_a_result_shows(name, tmp_path):
    make, words = RESULTS[name]
    result = make(kit.example("ships"))
    for kind in ("svg", "html"):
        kit.export(result, tmp_path / f"result.{kind}")
    assert words in " ".join(ElementTree.parse(tmp_path / "result.svg").getroot().itertext())
    assert result._repr_html_() in (tmp_path / "result.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", list(RESULTS)[:4])
@pytest.mark.parametrize("kind", ["svg", "html"])
def test_a_result_with_hands_hidden_holds_none(name, kind):
    position = kit.example("ships").position
    one, other = (
        RESULTS[name][0](position.with_player(position.player().replace(cards=(card,) * 5, tiles=())))
        for card in ("ring", "crown")
    )
    assert export_bytes(one, kind, hidden=["blue"]) == export_bytes(other, kind, hidden=["blue"])
    assert export_bytes(one, "svg") != export_bytes(other, "svg")


def test_charts_are_exported_as_charts():
    game = kit.example("ships")
    assert b"Who paid whom" in export_bytes(kit.cost_history(game), "svg")
    assert export_bytes(kit.draw_graph(game), "png").startswith(b"\x89PNG")
    assert b"<img" in export_bytes(kit.draw_graph(game), "html")


def test_what_cannot_be_kept_is_refused(tmp_path):
    game = kit.example("ships")
    with pytest.raises(ValueError, match="would give it away"):
        kit.export(kit.move_table(game), tmp_path / "a.svg", hide_hands=True)
    with pytest.raises(TypeError, match="sorted or sliced"):
        kit.export(kit.placements(game).head(2), tmp_path / "a.svg")
    assert not list(tmp_path.iterdir())


def test_the_page_counts_turns_as_players_do():
    game = kit.example("tolls")
    game.play("bridge 9")
    game.play("A ring")
    labels = [turn["label"] for turn in record(export_bytes(game, "html"))["turns"]]
    assert [label[:2] for label in labels[-2:]] == ["1.", "1."]


def test_a_refused_export_writes_nothing(tmp_path, monkeypatch):
    game = kit.example("moving")
    with pytest.raises(ValueError, match=r"must end in \.svg, \.png or \.html"):
        kit.export(game, tmp_path / "board.jpg")
    monkeypatch.setattr(offline_page, "LARGEST_GAME", 30)
    with pytest.raises(ValueError, match="at most 2 turns, and this game has 3"):
        kit.export(game, tmp_path / "game.html")
    assert not list(tmp_path.iterdir())
    (tmp_path / "mine.svg").write_text("mine")
    with pytest.raises(FileExistsError):
        kit.export(game, tmp_path / "mine.svg", overwrite=False)
    assert (tmp_path / "mine.svg").read_text() == "mine"
