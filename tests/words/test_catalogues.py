"""Every catalogue is whole, up to date and compiled."""

import gettext
from io import BytesIO

import pytest
from babel.messages import Catalog, Message

from kit.words.messages import forms_of, pieces_of
from tools import catalogues
from tools.catalogues import FOLDER, Key, as_mo, is_translated, key_of, read, slot_fault, translations_of, updated

FILES = sorted(FOLDER.glob("*.po"))
each_catalogue = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def messages_in(file):
    return [message for message in read(file) if message.id]


def test_russian_is_among_them():
    assert "ru" in [file.stem for file in FILES]


@each_catalogue
def test_no_message_is_missing_or_stale(file):
    messages = messages_in(file)
    assert {key_of(message) for message in messages} == set(catalogues.extract()), "Run: python run.py translate"
    assert [message.id for message in messages if not is_translated(message)] == []


@each_catalogue
def test_slots_match_and_ask_only_for_forms_that_exist(file):
    messages = messages_in(file)
    assert list(filter(None, map(slot_fault, messages))) == []
    forms = [forms_of(text) for message in messages for text in translations_of(message) if ":" in text]
    texts = [text for each in forms for text in each.values() if "{" in text]
    asked = {style for text in texts for _, _, style, _ in pieces_of(text) if style and style.isalpha() and style[1:]}
    assert asked <= {name for each in forms for name in each}


@each_catalogue
def test_the_compiled_catalogue_is_the_edited_one(file):
    def entries(data):
        return {key: text for key, text in gettext.GNUTranslations(BytesIO(data))._catalog.items() if key}

    assert entries(file.with_suffix(".mo").read_bytes()) == entries(as_mo(read(file))), "Run: python run.py translate"


@pytest.mark.parametrize(
    "translation", ["{player} zieht.", "{player} zieht {card}.", "{player zieht {n:.1f}.", "{player} {n}"]
)
def test_a_translation_with_other_slots_is_reported_and_not_used(translation):
    catalogue = Catalog("de")
    catalogue.add("{player} draws {n:.1f}.", translation)
    assert slot_fault(Message("{player} draws {n:.1f}.", translation))
    assert gettext.GNUTranslations(BytesIO(as_mo(catalogue))).gettext("{player} draws {n:.1f}.") != translation


def test_a_reworded_message_keeps_its_translation_for_the_translator_to_check():
    old = Catalog("de")
    old.add("There is no gap on the way.", "Auf dem Weg liegt kein Wasser.")
    (message,) = [each for each in updated("de", old, {Key("", "There is no gap on this way."): ["a.py"]}) if each.id]
    assert (message.string, is_translated(message)) == ("Auf dem Weg liegt kein Wasser.", False)
