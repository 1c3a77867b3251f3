"""How the board winds, and that nothing on it covers a number."""

import re
from xml.etree import ElementTree

import pytest

import kit
from kit.telling.badges import Area
from kit.telling.board import board_svg
from kit.telling.layout import STEP, Room, layout_for
from kit.telling.overlay import GapNote, Overlay, Tag
from kit.telling.routes import plan_overlay
from kit.views.rooms import read_rooms
from kit.words.languages import languages, speaking
from tests.pages import act


def badges(position, overlay=None, room=None):
    """The groups of the last layer: a badge for each gap, and then the tags."""
    return list(ElementTree.fromstring(board_svg(position, overlay, room=room))[-1])


def area_of(group):
    across, down = map(float, re.findall(r"[\d.]+", group.get("transform", "0 0")))
    if (rect := group.find("{*}rect")) is None:
        return Area(across, down, 28, 28)
    x, y, width, height = (float(rect.get(name)) for name in ("x", "y", "width", "height"))
    return Area(across + x + width / 2, down + y + height / 2, width, height)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("width", [344, 374, 414, 752])
def test_on_a_page_that_scrolls_a_space_suits_a_finger(width, players):
    assert 46 <= STEP * width / layout_for(53, players, Room(width)).width <= 70


@pytest.mark.parametrize("room", [Room(624, 440), Room(976, 490), Room(1300, 300), Room(500, 800)])
def test_the_published_path_fills_its_room(room):
    layout = layout_for(53, 3, room)
    scale = min(room.width / layout.width, room.height / layout.height)
    assert scale**2 * layout.width * layout.height > 0.8 * room.width * room.height


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("room", [None, Room(344), Room(976, 490)])
def test_no_badge_tag_or_route_covers_a_number(room, language):
    game = kit.example("game")
    for turn in (12, 20, 28):
        game.go_to(turn)
        position = game.position
        with speaking(languages()[language]):
            route = plan_overlay(kit.cheapest_crossing(position, "C", spend="all"))
            tags = [Tag(space, "pay 12") for space in position.path.land[::2]]
            overlay = Overlay(trails=route.trails, notes=route.notes, tags=tags)
            drawn = ElementTree.fromstring(board_svg(position, overlay, room=room))
        layout = layout_for(len(position.path), len(position.seats), room)
        numbers = [Area(x, y + 40.5, 18, 12) for x, y in map(layout.centre, range(1, len(position.path) + 1))]
        track = drawn.find("*/*[@data-route]/{*}path").get("d")
        lanes = {float(y) for y in re.findall(r"([\d.]+)H", track)}
        covers = [*map(area_of, drawn[-1]), *(Area(layout.width / 2, y, layout.width, 9) for y in lanes)]
        assert len(drawn[-1]) == len(position.path.gaps) + len(tags) and lanes
        assert not [(cover, number) for cover in covers for number in numbers if cover.overlap(number)]


@pytest.mark.parametrize(
    ("note", "show_tolls", "shown"),
    [("ride White 2", True, ["ride", "White 2"]), ("widened", True, ["4", "widened"]), ("fly", False, ["fly"])],
)
def test_a_gap_has_one_badge_and_a_note_with_no_price_keeps_the_toll(note, show_tolls, shown):
    position = kit.parse("players: blue, red\npath: flag4 ~ ring5").position
    (badge,) = badges(position, Overlay(notes=[GapNote(position.path.gaps[0], note)], show_tolls=show_tolls))
    assert list(badge.itertext()) == shown


def test_a_page_winds_its_board_for_the_room_that_the_browser_measured():
    screen = kit.explore(kit.example("game")).screen

    def width():
        return int(re.search(r'width="(\d+)"[^>]*aria-label="The board"', screen.html)[1])

    usual = width()
    screen.act("rooms", "explorer=374x0")
    act(screen, "next_turn")
    assert width() == layout_for(53, 3, Room(374)).width < usual
    assert board_svg(kit.example("game").position).count(f'width="{usual}"'), "A still picture keeps its usual shape."


@pytest.mark.parametrize("text", ["", "explorer=0x0", "explorer=-3x4", "explorer=NaNx4", "explorer"])
def test_a_measure_that_makes_no_sense_is_ignored(text):
    assert read_rooms(text) == {}


@pytest.mark.parametrize("words", ["плата 2", "плата 12", "too dear"])
def test_the_prices_of_neighbouring_spaces_stand_side_by_side(words):
    position = kit.parse("players: blue, white\npath: flag1 ring2 olive3").position
    one, other = map(area_of, badges(position, Overlay(tags=[Tag(2, words), Tag(3, words)])))
    assert one.y == other.y and not one.overlap(other)
