"""From a mission file or a ledger to a log, a report or a replay."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.app.balancing.games import Progress
from hulkgen.app.done import job
from hulkgen.app.missions.delivery import library_for
from hulkgen.app.simulating.series import Series, simulate
from hulkgen.errors import Refusal, quoted, warn
from hulkgen.files.dumping import to_json
from hulkgen.files.loader import open_document, parse_document
from hulkgen.files.saving import check_writable, real_path, save_output, streamed
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import check_mission
from hulkgen.play.findings import Findings
from hulkgen.play.games import Players, play_game
from hulkgen.play.series import Result, record_of
from hulkgen.play.setup import prepare
from hulkgen.render.options import Printing

ENDINGS = (".pdf", ".html")

_START_OF_A_LOG = b'{"seed":'


@job
def mission_in(file: Path) -> Mission:
    """The mission of a mission file, or a ledger's current one. Neither holds sealed orders."""
    document = open_document(file)
    if document.has("events"):
        from hulkgen.campaign.ledger.read import current_mission, read_ledger

        mission = current_mission(file)
        if not read_ledger(file).state.in_play:
            warn("no mission is in play, so this is the last one that was played.")
        return mission
    if not document.has("board") or not document.has("scenario"):
        way_out = "Name the .mission.yaml that was saved beside a mission's PDF, or a ledger."
        raise Refusal("there is no mission in this file", way_out, file=file)
    return check_mission(document.root)


def mission_from_data(data: Mapping[str, Any]) -> Mission:
    """The mission that was given out as plain data, checked as its file would be."""
    return check_mission(parse_document(to_json(dict(data)), "the mission").root)


@job
def simulate_to_files(
    mission: Mission,
    series: Series,
    printing: Printing,
    *,
    log: Path | None = None,
    output: Path | None = None,
    progress: Progress | None = None,
) -> Findings:
    """The findings, once any log, report or replay is written. A failure leaves no file."""
    if output is not None:
        _check_output(output, log)
        if output.suffix.lower() == ".pdf":  # A report plots the chance against the bid.
            series = structs.replace(series, fair_bid=True)
    with _log_writer(log) as write:
        findings = simulate(mission, series, log=write, progress=progress).heeded()
        if output is not None:
            save_output(output, _shown(findings, output.suffix.lower(), printing))
    return findings


@job
def report(findings: Findings, printing: Printing, library: Library) -> bytes:
    """The one-page PDF."""
    from hulkgen.render.simulation.report import report_pdf

    return report_pdf(findings, printing, library)


@job
def replay(
    mission: Mission, seed: str, players: Players, library: Library, back: str = "", again: str = ""
) -> str:
    """The page that shows one game. `Tally.typical_seed` is a good one to show."""
    from hulkgen.render.simulation.replay import Ways, replay_html
    from hulkgen.render.simulation.summary import ending_in_words

    outcome = play_game(prepare(mission), seed, players, record=True)
    result = Result(outcome.winner, outcome.ending, outcome.condition)
    ending = ending_in_words(mission, result, library)
    return replay_html(mission, record_of(outcome), players, library, ending, Ways(back, again))


def _shown(findings: Findings, ending: str, printing: Printing) -> bytes:
    library = library_for(findings.mission)
    if ending == ".pdf":
        return report(findings, printing, library).heeded()
    seed = findings.tally.typical_seed
    return replay(findings.mission, seed, findings.players, library).heeded().encode()


def _check_output(output: Path, log: Path | None) -> None:
    """Refuse now, and not after the games have been played."""
    if output.suffix.lower() not in ENDINGS:
        cause = f"a simulation cannot be written with the ending {quoted(output.suffix)}"
        way_out = "End the name in .pdf for a report, or in .html for a replay."
        raise Refusal(cause, way_out, file=output, about="output")
    if log is not None and real_path(log) == real_path(output):
        raise Refusal(
            advice("{log} and {output} name the same file"), "Choose another.", file=output
        )
    check_writable(output)


@contextmanager
def _log_writer(log: Path | None) -> Iterator[Callable[[bytes], object] | None]:
    if log is None:
        yield None
        return
    if _holds_something_else(log):
        cause = "this is not a log of games, so it is not replaced by one"
        raise Refusal(cause, "Choose another name, such as games.jsonl.", file=log, about="log")
    with streamed(log) as write:
        yield write


def _holds_something_else(log: Path) -> bool:
    try:
        if not log.is_file():
            return False
        with log.open("rb") as file:
            return file.read(len(_START_OF_A_LOG)) not in (b"", _START_OF_A_LOG)
    except OSError:
        return False  # Saving will say why.
