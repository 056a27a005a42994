"""Making one mission or many, on every core, and telling the player what was made."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import click
from msgspec import Struct

from hulkgen.app.missions import Order, Workshop
from hulkgen.app.settings import Settings
from hulkgen.cli.cores import alongside, cores
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.errors import heeding, warn
from hulkgen.files.dumping import to_json
from hulkgen.files.saving import save_outputs
from hulkgen.missions.model import Mission
from hulkgen.render.options import Page
from hulkgen.render.outputs import check_ending, default_name, load_pdf_tools, mission_files

# With fewer missions than this, starting more processes costs more than it saves.
WORTH_SHARING = {"files": 3, "json": 20}
AHEAD = 4

T = TypeVar("T")


class Batch(Struct, frozen=True):
    order: Order
    count: int
    output: str | None
    as_json: bool
    settings: Settings
    pages: tuple[Page, ...]

    @property
    def to_folder(self) -> bool:
        output = self.output or ""
        return output.endswith(("/", os.sep)) or not Path(output).suffix or Path(output).is_dir()

    @property
    def writes_pdf(self) -> bool:
        return self.output is not None and (self.to_folder or self.output.lower().endswith(".pdf"))

    def path(self, mission: Mission, index: int) -> Path:
        path = Path(self.output or "")
        if self.to_folder:
            return path / default_name(mission)
        return path.with_stem(f"{path.stem}-{index + 1}") if self.count > 1 else path


class Made(Struct, frozen=True):
    headline: str
    json: str
    files: dict[Path, bytes]
    cautions: list[str]


class Maker:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.workshop = Workshop(batch.order)

    def __call__(self, index: int) -> Made:
        batch = self.batch
        files: dict[Path, bytes] = {}

        def roll() -> tuple[Mission, list[str]]:
            return _heeding(lambda: self.workshop.mission(index))

        # Loading reportlab and the fonts takes about as long as rolling the first mission.
        is_cold = batch.writes_pdf and "reportlab" not in sys.modules
        mission, cautions = alongside(roll, load_pdf_tools) if is_cold else roll()
        if batch.output is not None:
            printing = batch.settings.printing(
                mission.options.paper, mission.options.ink, batch.pages
            )
            path, library = batch.path(mission, index), self.workshop.library
            files, more = _heeding(lambda: mission_files(mission, path, printing, library))
            cautions += more
        story = mission.story
        kind = f" ({story.scenario})" * (story.scenario != story.title)
        return Made(
            headline=f"{story.title}{kind}, seed {mission.seed}",
            json=to_json(mission) if batch.as_json else "",
            files=files,
            cautions=cautions,
        )


def _heeding(work: Callable[[], T]) -> tuple[T, list[str]]:
    """A result with its warnings, which another process could not show in order."""
    cautions: list[str] = []
    with heeding(cautions.append):
        return work(), cautions


def run_batch(batch: Batch) -> None:
    if batch.count > 1:
        gc.enable()
    if batch.output is not None and not batch.to_folder:
        check_ending(Path(batch.output))
    for made in _with_progress(_make_all(batch), batch):
        save_outputs(made.files)
        for caution in made.cautions:
            warn(caution)
        if batch.as_json:
            click.echo(made.json.encode())
        if made.files and batch.count == 1:
            say(made.headline)
            say_wrote(*made.files)
    if batch.count > 1 and made.files:
        say(f"Wrote {batch.count} missions; the last is {next(iter(made.files))}")


def _make_all(batch: Batch) -> Iterator[Made]:
    make = Maker(batch)
    # The first is made here, so that a refusal comes at once and the others start warm.
    yield make(0)
    rest = range(1, batch.count)
    workers = min(cores(), len(rest))
    if workers < 2 or batch.count < WORTH_SHARING["json" if batch.output is None else "files"]:
        yield from map(make, rest)
        return
    from collections import deque
    from concurrent.futures import ProcessPoolExecutor

    with ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(batch,)) as pool:
        # Only a few are asked for ahead, so that memory does not grow with the batch.
        waiting = deque(pool.submit(_work, index) for index in rest[: workers * AHEAD])
        for index in rest[workers * AHEAD :]:
            waiting.append(pool.submit(_work, index))
            yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


_worker: list[Maker] = []


def _start_worker(batch: Batch) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    _worker.append(Maker(batch))


def _work(index: int) -> Made:
    return _worker[0](index)


def _with_progress(missions: Iterator[Made], batch: Batch) -> Iterator[Made]:
    lines_on_screen = batch.as_json and sys.stdout.isatty()
    hidden = batch.count == 1 or lines_on_screen or not sys.stderr.isatty()
    with click.progressbar(
        missions, batch.count, "Missions", hidden=hidden, show_pos=True, file=sys.stderr
    ) as bar:
        yield from bar
