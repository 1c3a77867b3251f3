"""The engine as WebAssembly: the same games as the native one, and all that the site does with it."""

import inspect
from random import Random

import pytest

from tests.bots.test_engines_agree import RULES
from tests.browser import engine_games
from tests.random_play import random_rules
from tools.site_python import site_python

pytestmark = pytest.mark.browser

BOTS = ["expert", "greedy", "random", "greedy(pace=1, from_turn=9)", "expert(buying=False)"]


def test_native_and_webassembly_give_the_same_games(chromium, site):
    variants = [*RULES, *(random_rules(Random(seed)) for seed in range(13))]
    questions = [
        f"whole_games({rules!r}, {(BOTS * 2)[(n + players) % len(BOTS) :][:players]})"
        for n, rules in enumerate(variants)
        for players in (2, 3, 4)
    ]
    questions += ["turns_from_views(['search(playouts=100)', 'expert', 'greedy', 'random'])", "hint()", "lab_figures()"]
    with site_python(chromium, site.link, inspect.getsource(engine_games)) as in_browser:
        for question in questions:
            assert in_browser.evaluate(question) == eval(question, vars(engine_games)), question
