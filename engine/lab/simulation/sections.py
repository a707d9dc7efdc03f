"""Puts findings into words and tables, once, for both the terminal and the page."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from .choices import ChoiceRow
from .comparison import Change
from .report import Report, Results, Standing
from .run import SIDES, Findings
from .statistics import Bar, Interval


@dataclass(frozen=True)
class Row:
    """`plot` is what a chart draws for the row."""

    cells: tuple[str, ...]
    plot: Interval | None = None
    stands_out: bool = False


@dataclass(frozen=True)
class Section:
    """A `long` table is shortened in the terminal. `mark` is where a chart draws its line of reference."""

    title: str
    notes: list[str] = field(default_factory=list)
    columns: tuple[str, ...] = ()
    rows: list[Row] = field(default_factory=list)
    mark: float = 0
    histograms: dict[str, list[Bar]] = field(default_factory=dict)
    long: bool = False
    excerpt: str = ""


def overview(findings: Findings) -> list[Section]:
    """A single report in full, or what differs between two."""
    if len(findings.reports) == 1:
        return list(describe(findings.reports[0]))
    baseline, variant = findings.reports
    notes = [
        f"{side.capitalize()}: {_setting(report, other)}. {_count(report)}"
        for side, report, other in zip(SIDES, findings.reports, (variant, baseline), strict=True)
    ]
    return [
        Section(f"{baseline.game}: a comparison", notes),
        _changes(findings.changes),
        *(
            section
            for side, report in zip(SIDES, findings.reports, strict=True)
            for section in _troubles(report, f" of the {side}")
        ),
    ]


def describe(report: Report) -> Iterator[Section]:
    yield Section(report.game, [f"{_setting(report)}.", _count(report)])
    if results := report.results:
        fair_share = 1 / len(report.players)
        yield _standings("Wins by bot", "Bot", results.bots, fair_share)
        yield _standings("Wins by seat", "Seat", results.seats, fair_share)
        yield _spreads(results)
        yield _points(results)
        yield _choices(results.choices)
    yield from _troubles(report)


def _setting(report: Report, other: Report | None = None) -> str:
    """Beside another report, only the options that differ are named."""
    options = [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in report.options.items()
        if other is None or other.options.get(name) != value
    ]
    packs = [f"with {', '.join(report.expansions)}"] if report.expansions else []
    return "; ".join(
        [
            " v ".join(report.players),
            *packs,
            *([", ".join(options)] if options else []),
            f"seed {report.seed}",
        ]
    )


def _count(report: Report) -> str:
    games = "1 game" if report.games == 1 else f"{report.games} games"
    return f"{games}: {report.finished} finished, {report.capped} hit the move cap, {report.faulted} faulted."


def _range(interval: Interval, write: Callable[[float], str]) -> str:
    return f"{write(interval.low)} to {write(interval.high)}"


def _give_or_take(interval: Interval | None, form: str) -> str:
    return f"{interval.value:+{form}} ±{interval.high - interval.value:{form}}" if interval else ""


def _standings(title: str, column: str, standings: list[Standing], fair_share: float) -> Section:
    rows = [
        Row(
            (
                it.name,
                f"{it.win_rate.value:.1%}",
                _range(it.win_rate, "{:.1%}".format),
                f"{it.mean_score:.1f}",
            ),
            it.win_rate,
        )
        for it in standings
    ]
    return Section(title, [], (column, "Win rate", "95% interval", "Mean score"), rows, mark=fair_share)


def _spreads(results: Results) -> Section:
    spreads = {
        "Score": results.scores,
        "Winning margin": results.margins,
        "Turns": results.turns,
        "Moves": results.moves,
    }
    rows = [
        Row(
            (
                name,
                f"{it.mean:.1f}",
                f"{it.deviation:.1f}",
                str(it.lowest),
                f"{it.lower_quartile} to {it.upper_quartile}",
                str(it.median),
                str(it.highest),
            )
        )
        for name, it in spreads.items()
    ]
    return Section(
        "Scores and length",
        [f"{results.above_zero:.1%} of players scored above zero."],
        ("", "Mean", "Deviation", "Lowest", "Middle half", "Median", "Highest"),
        rows,
        histograms={name: it.histogram for name, it in spreads.items()},
    )


def _points(results: Results) -> Section:
    rows = [
        Row(
            (it.rule, f"{it.per_player:.1f}", f"{it.per_winner:.1f}", f"{it.scorers:.0%}"),
            Interval(*[it.per_player] * 3),
        )
        for it in results.points
    ]
    notes = [] if rows else ["Nobody scored."]
    return Section(
        "Points by rule", notes, ("Rule", "Per player", "Per winner", "Players who score it"), rows, long=True
    )


def _choices(choices: list[ChoiceRow]) -> Section:
    rows = [
        Row(
            (
                f"{it.action} {it.piece or ''}".rstrip(),
                f"{it.per_game:.2f}",
                f"{it.takers:.0%}",
                f"{it.win_rate.value:.0%}",
                _give_or_take(it.edge_in_wins, ".0%"),
                _give_or_take(it.edge_in_points, ".1f"),
            ),
            it.edge_in_points,
            it.stands_out,
        )
        for it in choices
    ]
    flagged = any(row.stands_out for row in rows)
    notes = [
        "Wins and Points: what a player gains for each extra time that they make the choice.",
        "* stands out beyond noise. It may cause wins, or only come with them."
        if flagged
        else "No choice stands out beyond noise.",
    ]
    return Section(
        "Choices", notes, ("Choice", "Per game", "Takers", "They win", "Wins", "Points"), rows, long=True
    )


def _changes(changes: list[Change]) -> Section:
    rows = []
    for change in sorted(changes, key=lambda change: not change.beyond_noise):
        plain, signed = (
            ("{:.1%}".format, "{:+.1%}".format) if change.share else ("{:.2f}".format, "{:+.2f}".format)
        )
        cells = (
            change.measure,
            plain(change.baseline),
            plain(change.variant),
            signed(change.difference.value),
            _range(change.difference, signed),
        )
        rows.append(Row(cells, stands_out=change.beyond_noise))
    found = sum(row.stands_out for row in rows)
    verdict = (
        f"{found} of {len(rows)} measures changed beyond noise, and are marked *."
        if found
        else f"No difference beyond noise, in {len(rows)} measures. A small one may take more games to show."
    )
    return Section(
        "What changed",
        [verdict],
        ("Measure", "Baseline", "Variant", "Change", "95% interval"),
        rows,
        long=True,
    )


def _troubles(report: Report, whose: str = "") -> Iterator[Section]:
    if report.capped:
        numbers = ", ".join(map(str, report.capped_games)) + (
            " and more" if report.capped > len(report.capped_games) else ""
        )
        yield Section(
            f"Unfinished games{whose}",
            [f"Stopped after {report.move_cap} moves, and left out of the figures: game {numbers}."],
        )
    for fault in report.faults:
        saved = [f"Saved in {fault.record}"] if fault.record else []
        yield Section(f"A fault in game {fault.game}{whose}", saved, excerpt=fault.message)
