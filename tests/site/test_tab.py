"""The host that runs in a browser, with this test in place of its scripts."""

import html
import io
import json
import re
import zipfile
from functools import partial

import pytest

import kit
from kit.hosts.site.browser import backup, jobs
from kit.hosts.site.browser.tab import Tab
from kit.hosts.site.first_page import first_page
from kit.storage.progress import SHOWN, UNAIDED, Progress, Record
from kit.views.links import CUT_OFF
from kit.words.languages import languages
from kit.words.messages import say
from tests.pages import offered, words
from tests.random_play import random_game
from tests.words.pseudo import PSEUDO, escaped_words


class Visit:
    """A tab of the browser whose database is `rows`."""

    def __init__(self, rows, place="tab", has_engine=True):
        self.rows, self.posted = rows, []
        self.tab = Tab(lambda *message: self.posted.append(message), place, has_engine)
        self.act("visit", "https://example.org/")

    def act(self, action, value=None, *buffers):
        self.tab.kept.load(row for row in self.rows.values() if row[1] is not None)
        assert self.tab.open().offers(action), action
        self.tab.receive({"action": action} | ({} if value is None else {"value": value}), buffers)
        self.rows |= {row[0]: row for row in self.tab.kept.changes()}
        self.tab.kept.written()
        assert not self.sent("fault")
        return words(self.tab.open())

    def sent(self, kind):
        return [details for sent, *details in self.posted if sent == kind]

    def save(self, example):
        self.act("visit", kit.link(kit.example(example), site="example.org"))
        self.act("tab file")
        self.act("save")

    def read_step(self, number):
        self.act("visit", "https://example.org/#page=base")
        self.act([action for action in offered(self.tab.open()) if action.startswith("go ")][number])

    def go_home(self):
        self.act("visit", "https://example.org/#page=start")

    def backup(self):
        self.go_home()
        self.act("back_up")
        return self.sent("download")[-1][1]


def saved(rows):
    return {name: str(kit.parse(row[1].decode())) for name, row in rows.items() if name.startswith("files/")}


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_a_backup_adds_to_another_browser_and_replaces_no_game():
    phone, tablet = Visit({}), Visit({})
    phone.save("ships")
    phone.read_step(3)
    tablet.save("icarus")
    tablet.go_home()
    for _ in range(2):
        assert "Added to what was here" in tablet.act("take_back_up", "mine.zip", phone.backup())
    assert saved(tablet.rows) == {
        "files/game.atlantis": str(kit.example("icarus")),
        "files/game (2).atlantis": str(kit.example("ships")),
    }
    assert tablet.rows["progress/base.json"][1] == phone.rows["progress/base.json"][1]


def test_a_backup_carries_courses_and_adds_a_teachers_hand_ins_to_those_there():
    def marks(*names):
        return json.dumps({"version": 1, "hand-ins": [[f"{name}.txt", name] for name in names]}).encode()

    phone, tablet = Visit({}), Visit({})
    for name, data in ("courses/c-1.json", b"{}"), ("hand-ins/c-1.json", b"[]"), ("marks/c-1.json", marks("a", "b")):
        phone.tab.store.write(name, data)
    tablet.tab.store.write("marks/c-1.json", marks("b", "c"))
    tablet.act("take_back_up", "mine.zip", phone.backup())
    kept = [tablet.rows[f"{folder}/c-1.json"][1] for folder in ("courses", "hand-ins", "marks")]
    assert kept == [b"{}", b"[]", marks("b", "c", "a")]


@pytest.mark.parametrize(
    "name", ["my copy/files/game.atlantis", "files\\game.atlantis", "Files/game.ATLANTIS", "./files/game.atlantis"]
)
def test_a_backup_may_have_been_unpacked_and_zipped_again(name):
    visit, text = Visit({}), str(kit.example("ships"))
    visit.act("take_back_up", "mine.zip", zipped({name: text, "__MACOSX/my copy/files/._game.atlantis": b"\0\5"}))
    assert saved(visit.rows) == {"files/game.atlantis": text}


def test_a_russian_name_survives_being_zipped_on_a_mac():
    visit, unmarked = Visit({}), "мои\N{COMBINING BREVE}".encode()
    stand_in, text = "x" * len(unmarked), str(kit.example("ships"))
    data = zipped({f"files/{stand_in}.atlantis": text}).replace(stand_in.encode(), unmarked)
    visit.act("take_back_up", "mine.zip", data)
    assert saved(visit.rows) == {"files/мой.atlantis": text}


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"players: blue, red", "not a file of games and progress"),
        (zipped({"../game.atlantis": "", "settings/site": ""}), "not a file of games and progress"),
        (zipped({"files/a.atlantis": "", "progress/base.json": "{"}), "progress/base.json is damaged"),
        (zipped({"files/a.atlantis": b" " * (backup.LARGEST + 1)}), "32 MB"),
    ],
    ids=["no zip", "other files", "damaged", "too large"],
)
def test_a_bad_backup_adds_nothing(data, reason):
    visit = Visit({})
    before = dict(visit.rows)
    assert reason in visit.act("take_back_up", "mine.zip", data)
    assert visit.rows == before


def test_a_browser_with_nothing_in_it_sends_no_backup():
    visit = Visit({})
    assert "no games or progress in this browser yet" in visit.act("back_up")
    assert not visit.sent("download")
    assert "no games or progress" not in visit.act("language", "ru")


def test_a_save_in_another_tab_is_not_replaced_unasked():
    rows = {}
    first, second = Visit(rows, "first"), Visit(rows, "second")
    first.save("ships")
    second.save("icarus")
    assert saved(rows) == {"files/game.atlantis": str(kit.example("ships"))}
    second.act("overwrite")
    assert saved(rows) == {"files/game.atlantis": str(kit.example("icarus"))}


def test_work_done_while_the_database_would_not_open_is_added_to_what_it_holds():
    earlier, blind = Visit({}), Visit({})
    earlier.save("ships")
    earlier.act("language", "ru")
    Progress(earlier.tab.store, "base").finish("tolls", UNAIDED)
    earlier.tab.store.write(recovery := "recovery/a-b.atlantis", b"a game")
    earlier.rows |= {row[0]: row for row in earlier.tab.kept.changes()}
    earlier.go_home()
    store = blind.tab.kept
    Progress(store, "base").finish("path", SHOWN)
    store.write("files/game.atlantis", str(kit.example("icarus")).encode())
    store.write("language", b"en")
    store.delete(recovery)

    store.load(row for row in earlier.rows.values() if row[1] is not None)
    rows = earlier.rows | {row[0]: row for row in store.changes()}
    assert Record.read("", rows["progress/base.json"][1]).done == {"tolls": UNAIDED, "path": SHOWN}
    assert saved(rows) == {
        "files/game.atlantis": str(kit.example("ships")),
        "files/game (2).atlantis": str(kit.example("icarus")),
    }
    assert (rows["language"][1], rows[recovery]) == (b"ru", earlier.rows[recovery])


def test_the_page_says_when_the_site_has_no_engine():
    assert "built without the engine" in words(Visit({}, has_engine=False).tab.open())
    assert "built without the engine" not in words(Visit({}).tab.open())


def last_of(turns, report):
    report(0.5)
    return turns[-1]


def run_job(work, goes_on=lambda share: True):
    visit = Visit({})
    job = visit.tab.start(work)
    [(number, parcel)] = visit.sent("job")
    assert not job.poll()
    visit.tab.job_ended(number, jobs.run(parcel, goes_on), "")
    assert job.poll()
    return job


def test_a_job_takes_a_whole_game_and_answers_with_the_pages_own_turns():
    game = random_game(1)
    assert run_job(partial(last_of, game.history)).result is game.history[-1]


def test_a_job_that_is_no_longer_wanted_stops_in_silence():
    job = run_job(partial(last_of, [1]), goes_on=lambda share: False)
    assert (job.result, job.error) == (None, "")


def refusal(report):
    raise ValueError(say(CUT_OFF))


def test_a_job_speaks_the_language_of_its_page():
    posted = []
    job = Tab(lambda *message: posted.append(message), "tab", True, ["xx", "ru-RU"]).start(refusal)
    kit.set_language("en")  # The worker is another Python.
    job.end(jobs.run(posted[0][2], lambda share: True))
    assert job.error.startswith("Ссылка обрезана")


def test_the_first_page_is_ready_in_every_language_with_no_word_left_out(monkeypatch):
    known = {**languages(), PSEUDO.code: PSEUDO}
    for module in "kit.words.languages", "kit.hosts.site.first_page":
        monkeypatch.setattr(f"{module}.languages", lambda: known)
    page = first_page({}, {"main.js": "", "icon-180.png": ""}).decode()
    ready = re.findall('(?s)<template lang="([^"]*)" data-words="([^"]*)">(.*?)</template>', page)
    assert [code for code, _, _ in ready] == list(known)
    _, messages, drawing = ready[-1]
    said = "".join(f"<p>{message}</p>" for message in json.loads(html.unescape(messages)).values())
    assert "ak-start" in drawing
    assert not escaped_words(drawing + said)


@pytest.mark.parametrize("is_wanted", [True, False])
def test_a_job_that_reports_nothing_still_ends_the_getting_ready_and_can_be_cancelled(is_wanted):
    visit = Visit({})
    job = visit.tab.start(callable)
    ((number, parcel),) = visit.sent("job")
    assert not visit.tab.is_warm
    answer = jobs.run(parcel, lambda share: visit.tab.job_went_on(number, share) or is_wanted)
    visit.tab.job_ended(number, answer, "")
    assert (visit.tab.is_warm, job.result, job.error) == (True, is_wanted or None, "")
