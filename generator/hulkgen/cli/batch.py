"""Making one mission or many, on every core, and telling the player what was made."""

import gc
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click
from msgspec import Struct

from hulkgen.app.delivery import check_output, destination, is_folder, packed, save_mission_files
from hulkgen.app.done import Done, job
from hulkgen.app.missions import Order, Workshop
from hulkgen.app.settings import Settings
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.files.dumping import to_json
from hulkgen.missions.model import Mission
from hulkgen.render.options import Page

# With fewer missions than this, starting more processes costs more than it saves.
WORTH_SHARING = {"files": 3, "json": 20}


class Batch(Struct, frozen=True):
    order: Order
    count: int
    output: str | None
    as_json: bool
    settings: Settings
    pages: tuple[Page, ...]

    def path(self, output: str, mission: Mission, index: int) -> Path:
        path = destination(output, mission)
        if self.count == 1 or is_folder(output):
            return path
        return path.with_stem(f"{path.stem}-{index + 1}")


class Made(Struct, frozen=True):
    headline: str
    json: str
    files: dict[Path, bytes]


class Maker:
    """Makes a mission's files but leaves the saving to the parent, so that they come in order."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.workshop = Workshop(batch.order)

    @job
    def make(self, index: int) -> Made:
        batch, files = self.batch, {}
        mission = self.workshop.mission(index).heeded()
        if batch.output is not None:
            options, path = mission.options, batch.path(batch.output, mission, index)
            printing = batch.settings.printing(options.paper, options.ink, batch.pages)
            files = packed(mission, path, printing, self.workshop.library).heeded()
        story = mission.story
        kind = "" if story.scenario == story.title else f" ({story.scenario})"
        json = to_json(mission) if batch.as_json else ""
        return Made(f"{story.title}{kind}, seed {mission.seed}", json, files)


def run_batch(batch: Batch) -> None:
    if batch.count > 1:
        gc.enable()
    if batch.output is not None:
        check_output(batch.output)
    for done in _with_progress(_make_all(batch), batch):
        made = done.heeded()
        save_mission_files(made.files)
        if batch.as_json:
            click.echo(made.json.encode())
        if made.files and batch.count == 1:
            say(made.headline)
            say_wrote(*made.files)
    if batch.count > 1 and made.files:
        say(f"Wrote {batch.count} missions; the last is {next(iter(made.files))}")


def _make_all(batch: Batch) -> Iterator[Done[Made]]:
    make = Maker(batch).make
    # The first is made here, so that a refusal comes at once and the others start warm.
    yield make(0)
    rest = range(1, batch.count)
    if batch.count < WORTH_SHARING["json" if batch.output is None else "files"]:
        yield from map(make, rest)
        return
    from hulkgen.app.pool import Pool

    with Pool(_maker, batch, most_workers=len(rest)) as pool:
        yield from pool.map(rest)


def _maker(batch: Batch) -> Callable[[int], Done[Made]]:
    return Maker(batch).make


def _with_progress(missions: Iterator[Done[Made]], batch: Batch) -> Iterator[Done[Made]]:
    lines_on_screen = batch.as_json and sys.stdout.isatty()
    hidden = batch.count == 1 or lines_on_screen or not sys.stderr.isatty()
    with click.progressbar(
        missions, batch.count, "Missions", hidden=hidden, show_pos=True, file=sys.stderr
    ) as bar:
        yield from bar
