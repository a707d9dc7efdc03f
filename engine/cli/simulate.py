"""`boxtop simulate`: a playtest of many games among bots."""

from __future__ import annotations

import contextlib
import secrets
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, TextIO

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..bots import bot
from ..lab.simulation.page import page
from ..lab.simulation.plan import MOVE_CAP, Plan
from ..lab.simulation.run import simulate
from ..lab.simulation.spreadsheet import Spreadsheet
from ..lab.simulation.terminal import show
from ..lab.simulation.workers import Round
from ..play.game import Game
from ..problems import BoxtopError, UsageError
from .arguments import Seed, Set, With, load_game, write_file

INTERRUPTED = 130
STANDARD_OUTPUT = Path("-")
COMPARING, OUTPUT, WORKERS = "Comparing", "Output", "Workers"


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A bundled game, a folder or a YAML file.")],
    with_packs: With = None,
    settings: Set = None,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="BOTS",
            help="A bot for each seat, such as greedy,random. By default, as few greedy bots as can play.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 100,
    seed: Seed = None,
    max_moves: Annotated[
        int, typer.Option(metavar="N", min=1, help="Give a game up after this many moves.")
    ] = MOVE_CAP,
    compare_with: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PACK", help="Play each game again with this pack added.", rich_help_panel=COMPARING
        ),
    ] = None,
    compare_set: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION=VALUE", help="Play each game again with this setting.", rich_help_panel=COMPARING
        ),
    ] = None,
    compare_seed: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Play the second set of games from another seed.", rich_help_panel=COMPARING
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the report as JSON.", rich_help_panel=OUTPUT)
    ] = False,
    csv: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Write a row for each game; - is standard output.", rich_help_panel=OUTPUT
        ),
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the report as a page with charts.", rich_help_panel=OUTPUT),
    ] = None,
    faults: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Where games that fault are saved.", rich_help_panel=OUTPUT)
    ] = Path("boxtop-faults"),
    jobs: Annotated[
        int,
        typer.Option(metavar="N", min=1, help="How many processes play at once.", rich_help_panel=WORKERS),
    ] = 1,
    cluster: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Play on the workers of this Dask scheduler.", rich_help_panel=WORKERS
        ),
    ] = None,
) -> None:
    """Play many games among bots, and report who wins and why."""
    if as_json and csv == STANDARD_OUTPUT:
        raise UsageError("--json and --csv - both want standard output. Give --csv a file's name.")
    if cluster is not None and jobs > 1:
        raise UsageError("Use --jobs or --cluster, not both: a cluster's size is set by its workers.")
    for path in (csv, html):
        _check_destination(path)

    seed = secrets.randbelow(10**9) if seed is None else seed
    baseline = load_game(game, with_packs, settings)
    bots = _bots(players, baseline)
    versions = [_version(baseline, bots, seed, max_moves)]
    if compare_with or compare_set or compare_seed is not None:
        variant = load_game(
            game, [*(with_packs or []), *(compare_with or [])], [*(settings or []), *(compare_set or [])]
        )
        versions.append(_version(variant, bots, seed if compare_seed is None else compare_seed, max_moves))

    with (
        _rows(csv, len(bots), comparing=len(versions) > 1) as write_row,
        _progress_bar(games, csv) as advance,
    ):

        def on_round(outcomes: Round) -> None:
            write_row(outcomes)
            advance()

        findings = simulate(versions, games, faults, jobs, cluster, on_round)

    played = findings.reports[0].games
    if isinstance(findings.stopped, BoxtopError) and not played:
        raise findings.stopped
    if as_json:
        sys.stdout.write(findings.as_json())
    elif csv != STANDARD_OUTPUT:
        show(findings, Console())
    if html:
        write_file(html, page(findings))

    if findings.stopped:
        typer.echo(f"Stopped after {played} of {games} games.", err=True)
        raise findings.stopped if isinstance(findings.stopped, BoxtopError) else typer.Exit(INTERRUPTED)
    if faulted := sum(report.faulted for report in findings.reports):
        raise BoxtopError(f"A rule failed in {faulted} of the games.")


def _bots(players: str | None, game: Game) -> tuple[str, ...]:
    if players is None:
        return ("greedy",) * min(game.players)
    names = tuple(name.strip() for name in players.split(","))
    for name in names:
        bot(name)
    return names


def _version(game: Game, bots: tuple[str, ...], seed: int, move_cap: int) -> tuple[Game, Plan]:
    if len(bots) not in game.players:
        raise UsageError(
            f"{game.id} is for {min(game.players)} to {max(game.players)} players, and --players names {len(bots)}."
        )
    return game, Plan.of(game, bots, seed, move_cap)


def _check_destination(path: Path | None) -> None:
    """Find out before the games are played, not after."""
    if path is None or path == STANDARD_OUTPUT:
        return
    if path.is_dir():
        raise UsageError(f"Can't write {path}: it is a folder.")
    if not path.parent.is_dir():
        raise UsageError(f"Can't write {path}: there is no folder {path.parent}.")


@contextlib.contextmanager
def _rows(path: Path | None, players: int, comparing: bool) -> Iterator[Callable[[Round], None]]:
    """The file is opened for the first game, so that a run that can't start leaves an older file alone."""
    with contextlib.ExitStack() as stack:
        sheet: Spreadsheet | None = None

        def write(outcomes: Round) -> None:
            nonlocal sheet
            if path is None:
                return
            try:
                if sheet is None:
                    file: TextIO = (
                        sys.stdout
                        if path == STANDARD_OUTPUT
                        else stack.enter_context(path.open("w", encoding="utf-8", newline=""))
                    )
                    sheet = Spreadsheet(file, players, comparing)
                sheet.add(outcomes)
            except OSError as error:
                raise BoxtopError(f"Can't write {path}: {error.strerror}.") from None

        yield write


@contextlib.contextmanager
def _progress_bar(games: int, csv: Path | None) -> Iterator[Callable[[], None]]:
    console = Console(stderr=True)
    hidden = not console.is_terminal or (csv == STANDARD_OUTPUT and sys.stdout.isatty())
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=hidden
    ) as progress:
        task = progress.add_task("Playing", total=games)
        yield lambda: progress.advance(task)
