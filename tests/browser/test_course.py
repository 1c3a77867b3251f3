"""A course's whole way on the site: written, sent by a link, answered by three learners on phones, and marked."""

import csv

import pytest
from playwright.sync_api import expect

import kit
from tests.lessons.test_course_file import KEYS, SAMPLE
from tools.browser import click, settle
from tools.site import go_to, open_tab, started, visitor

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
FARE, WHO = KEYS[1:3]


def do(app, *actions):
    for action in actions:
        click(app, action)


def download(app, action, folder):
    with app.page.expect_download() as sent:
        click(app, action)
    sent.value.save_as(file := folder / sent.value.suggested_filename)
    return file


def sign(app, name):
    click(app, "hand_in")
    app.get_by_label("Your name").fill(name)
    expect(app.get_by_role("button", name="Copy the code")).to_be_in_viewport(timeout=60_000)


def test_from_writing_to_marks_with_three_learners(chromium, site, tmp_path):
    (folder := tmp_path / "hand-ins").mkdir()
    (first := tmp_path / "friday.md").write_text(SAMPLE.read_text("utf-8").replace("Who gets", "Who gest"), "utf-8")
    with visitor(chromium) as laptop:
        teacher = open_tab(laptop, f"{site.link}#page=course")
        teacher.get_by_label("Open a course's file").set_input_files(first)
        expect(teacher.locator(".ak-prose strong").first).to_have_text("Ships", timeout=60_000)
        click(teacher, "share")
        link = teacher.get_by_label("The link", exact=True).input_value()
        expect(teacher.locator(".ak-qr")).to_be_visible()
        click(teacher, "share_close")

        with visitor(chromium, **PHONE) as phone:
            ann = open_tab(phone, link)
            do(ann, f"next {FARE}", "number 3", "hint")
            ann.page.locator("body.is-offline-ready").wait_for()
            phone.set_offline(True)
            ann.page.reload()
            do(started(ann.page), "number 2", f"next {WHO}")
            go_to(ann, kit.link(kit.course(SAMPLE), site=site.link))
            expect(ann).to_contain_text("Who gets the fare?")
            click(ann, "choice 2")
            sign(ann, "Ann")
            download(ann, "download_hand_in", folder)

        with visitor(chromium, **PHONE, permissions=["clipboard-read"]) as phone:
            bob = open_tab(phone, link)
            do(bob, f"next {FARE}", "number 3", "solution", f"next {WHO}", "choice 1")
            sign(bob, "=Bob")
            bob.get_by_role("button", name="Copy the code").tap()
            message = f"Here is mine: {bob.page.evaluate('navigator.clipboard.readText()')} See you!"

            # The third learner borrows this phone.
            do(bob, "close_hand_in", f"go {KEYS[-1]}", "next end", "restart", "forget_progress")
            do(bob, f"next {FARE}", "number 2")
            sign(bob, "Вера")
            expect(bob.get_by_label("Your name")).to_have_value("Вера")
            settle(bob)
            download(bob, "download_hand_in", folder)

        (folder / "photo.jpg").write_bytes(b"\xff\xd8\xff")
        teacher.get_by_role("button", name="For the teacher").click()
        teacher.get_by_label("Add files").set_input_files(list(folder.iterdir()))
        expect(teacher).to_contain_text("photo.jpg was left out", timeout=60_000)
        teacher.locator("textarea").fill(message)
        click(teacher, "mark_codes")
        expect(teacher).to_contain_text("3 learners")
        expect(teacher).to_contain_text("3 (2 learners)You rounded up")
        table = download(teacher, "download marks", tmp_path).read_text("utf-8-sig")

    assert [row[:7] for row in csv.reader(table.splitlines())][1:] == [
        ["'=Bob", "0", "0", "2", "0", "shown", "unsolved"],
        ["Ann", "2", "1", "3", "1", "solved", "unaided"],
        ["Вера", "1", "1", "1", "0", "unaided", "blank"],
    ]
    (folder / "chat.txt").write_text(message, "utf-8")
    assert kit.gradebook(SAMPLE, folder).to_csv().splitlines() == table.splitlines()
