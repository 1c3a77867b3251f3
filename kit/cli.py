"""The `atlantis` command."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import kit
from kit.games.named import named_game
from kit.hosts import servers
from kit.rules.position import position_of
from kit.words.arguments import unknown_word
from kit.words.languages import ENGLISH, VARIABLE, languages, speaking, spoken
from kit.words.messages import say
from kit.words.typed import english_word

_COMMANDS = ("lab", "app", "show", "route", "simulate", "site")


def _with_language(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("--language", metavar="CODE", help=f"{', '.join(languages())} (default: {VARIABLE}, or en)")
    return parser


def _parser() -> argparse.ArgumentParser:
    from kit.hosts.site import command as site
    from kit.studies import command as simulate

    parser = argparse.ArgumentParser(
        prog="atlantis", description="Learn, teach and analyse Atlantis. With no command, it opens JupyterLab."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("lab", help="copy the notebooks here and open them; other options go to JupyterLab")
    app = commands.add_parser(
        "app",
        help="open the board, the lessons and the page for disputes, with no code",
        description="Open the board, the lessons and the page for disputes in your browser, with no code in sight. "
        "The link that it prints holds a token, without which nobody gets in. Games are saved in the current folder.",
        epilog="Other options, such as --theme=dark, go to Voila, which serves the page.",
        allow_abbrev=False,
    )
    app.add_argument("--port", type=int, metavar="N", help="default: 8866. If it is taken, another is used")
    app.add_argument("--ip", metavar="ADDRESS", help="where to listen (default: 127.0.0.1, this machine only)")
    app.add_argument("--no-browser", action="store_true", help="only print the link")

    show = commands.add_parser("show", help="print a position, or export it")
    route = commands.add_parser("route", help="print a figure's cheapest crossing")
    for each in (show, route):
        each.add_argument("file", help="an .atlantis file, an example's name, or - for standard input")
        each.add_argument("--turn", type=int, help="look at the position after this many turns")
        each.add_argument("--json", action="store_true", help="print JSON")
        each.add_argument("--show-hands", action="store_true", help="also use the hands that the game hides")
    show.add_argument("-o", "--output", type=Path, help="write the board as .svg or .png, or the game as .html")
    show.add_argument("--force", action="store_true", help="overwrite the output file if it exists")
    show.set_defaults(run=_show)
    route.add_argument("figure", help="A, B or C; or all, to take all three to the mainland")
    route.add_argument("--to", default="mainland", help="a space number (default: the mainland)")
    route.add_argument("--player", help="default: the player to move")
    route.add_argument("--spend", nargs="+", default=[], metavar="PIECE", help="a piece's name, wings or all")
    route.set_defaults(run=_route)

    simulating = commands.add_parser("simulate", help="have bots play many games, and write CSV")
    simulate.add_arguments(simulating)
    simulating.set_defaults(run=simulate.run)
    building = commands.add_parser("site", help="build the app as static files, for any web host and any phone")
    site.add_arguments(building)
    building.set_defaults(run=site.run)
    for each in commands.choices.values():
        _with_language(each)
    return _with_language(parser)


def _game(arguments: argparse.Namespace) -> kit.Game:
    game = named_game(arguments.file)
    if arguments.turn is not None:
        game.go_to(arguments.turn)
    return game


def _position(game: kit.Game, arguments: argparse.Namespace) -> kit.Position:
    return game.position if arguments.show_hands else position_of(game)


def _print_json(data: Callable[[], object]) -> None:
    """Programs read it, so it is in English whatever the language."""
    with speaking(languages()[ENGLISH]):
        print(json.dumps(data(), indent=2))


def _show(arguments: argparse.Namespace) -> None:
    from kit.exports.reports import position_data, position_report

    game = _game(arguments)
    position, hide_hands = _position(game, arguments), False if arguments.show_hands else None
    if arguments.output:
        try:
            kit.export(game, arguments.output, hide_hands=hide_hands, overwrite=arguments.force)
        except FileExistsError:
            raise FileExistsError(
                say("{name} already exists. Choose another name, or add --force.", name=arguments.output)
            ) from None
    elif arguments.force:
        raise ValueError(say("--force lets --output replace a file. Add --output, or leave it out."))
    if arguments.json:
        _print_json(lambda: position_data(position))
    else:
        print(say("Wrote {name}.", name=arguments.output) if arguments.output else position_report(position))


def _route(arguments: argparse.Namespace) -> None:
    from kit.exports.reports import plan_data

    position, player, spend = _position(_game(arguments), arguments), arguments.player, " ".join(arguments.spend)
    if "all" not in (arguments.figure.lower(), english_word(arguments.figure)):
        plan = kit.cheapest_crossing(position, arguments.figure, to=arguments.to, player=player, spend=spend)
    elif "mainland" in (arguments.to.lower(), english_word(arguments.to)):
        plan = kit.cheapest_evacuation(position, player=player, spend=spend)
    else:
        raise ValueError(say("All three figures can only go to the mainland. Leave out --to, or name one figure."))
    if arguments.json:
        _print_json(lambda: plan_data(plan))
    else:
        print(plan)


def _app(arguments: argparse.Namespace, others: list[str]) -> int:
    given = {"--port": arguments.port, "--Voila.ip": arguments.ip}
    options = [f"{name}={value}" for name, value in given.items() if value is not None]
    return servers.app([*options, *["--no-browser"] * arguments.no_browser, *others])


def _take_language(words: list[str]) -> list[str]:
    """Gives the other words. The choice goes into the environment, so that kernels and workers follow it."""
    parser = _with_language(argparse.ArgumentParser(prog="atlantis", add_help=False))
    given, others = parser.parse_known_args(words)
    if given.language is not None:
        kit.set_language(given.language)
        os.environ[VARIABLE] = spoken().code
    spoken()  # An unknown language in the environment is refused before anything is done.
    return others


def _run(words: list[str]) -> int:
    words = _take_language(words)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["lab", *words]
    command = words[0].lower()
    if command == "lab":
        return servers.lab(words[1:])
    if command == "app":
        return _app(*_parser().parse_known_args([command, *words[1:]]))
    if command not in (*_COMMANDS, "-h", "--help"):
        raise ValueError(unknown_word(words[0], "a command", _COMMANDS))
    arguments = _parser().parse_args([command, *words[1:]])
    return arguments.run(arguments) or 0


def main(words: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "reconfigure"):
            # A pipe or a file gets UTF-8, which the kit reads. A terminal that lacks a letter still shows the rest.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        return _run(list(sys.argv[1:] if words is None else words))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0
    except (ValueError, OSError) as error:
        named = isinstance(error, OSError) and error.filename
        reason = f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and named else error
        print(f"atlantis: {reason}", file=sys.stderr)
        return 2
