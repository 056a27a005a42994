"""Making one mission or many, on every core, and telling the player what was made."""

import gc
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

import click
from msgspec import Struct

from hulkgen.app.done import Done, job
from hulkgen.app.home.settings import Settings
from hulkgen.app.missions.delivery import (
    check_output,
    destination,
    get_ready,
    is_folder,
    packed,
    save_mission_files,
)
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.cli.progress import games_bar
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.files.dumping import to_json
from hulkgen.missions.model import Mission
from hulkgen.render.options import Page
from hulkgen.render.outlook import outlook_line

T = TypeVar("T")

# With fewer missions than this, starting more processes costs more than it saves.
WORTH_SHARING = {"files": 3, "json": 20}


class Batch(Struct, frozen=True):
    order: Order
    count: int
    output: str | None
    as_json: bool
    settings: Settings
    pages: tuple[Page, ...]
    """There are none in a shortlist."""

    def path(self, output: str, mission: Mission, index: int) -> Path:
        path = destination(output, mission)
        if self.count == 1 or is_folder(output):
            return path
        return path.with_stem(f"{path.stem}-{index + 1}")


class Made(Struct, frozen=True):
    headline: str
    outlook: str
    json: str
    files: dict[Path, bytes]


class Maker:
    """Makes a mission's files but leaves the saving to the parent, so that they come in order."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.workshop = Workshop(batch.order)
        if batch.output is not None:
            self.workshop.meanwhile = partial(get_ready, batch.output)

    def mission(self, index: int) -> Done[Mission]:
        if self.batch.count > 1:
            return self.workshop.mission(index)
        with games_bar() as self.workshop.progress:
            return self.workshop.mission(index)

    @job
    def make(self, index: int) -> Made:
        batch, files = self.batch, {}
        mission = self.mission(index).heeded()
        if batch.output is not None:
            options, path = mission.options, batch.path(batch.output, mission, index)
            printing = batch.settings.printing(options.paper, options.ink, batch.pages)
            files = packed(mission, path, printing, self.workshop.library).heeded()
        story = mission.story
        kind = "" if story.scenario == story.title else f" ({story.scenario})"
        json = to_json(mission) if batch.as_json else ""
        outlook = outlook_line(mission, self.workshop.library)
        return Made(f"{story.title}{kind}, seed {mission.seed}", outlook, json, files)


def run_batch(batch: Batch) -> None:
    if batch.count > 1:
        gc.enable()
    if batch.output is not None:
        check_output(batch.output)
    for done in _with_progress(_make_all(Maker(batch), _files_of), batch):
        made = done.heeded()
        save_mission_files(made.files)
        if batch.as_json:
            click.echo(made.json.encode())
        if made.files and batch.count == 1:
            say(made.headline)
            if made.outlook:
                say(made.outlook)
            say_wrote(*made.files)
    if batch.count > 1 and made.files:
        say(f"Wrote {batch.count} missions; the last is {next(iter(made.files))}")


def run_shortlist(batch: Batch) -> None:
    from hulkgen.app.missions.shortlist import shortlist_command, shortlist_file, shortlist_pdf
    from hulkgen.files.saving import save_outputs

    gc.enable()
    path = shortlist_file(batch.output or "", batch.order.seed, batch.count)
    maker = Maker(batch)
    missions = [done.heeded() for done in _with_progress(_make_all(maker, _mission_of), batch)]
    printing = batch.settings.printing(missions[0].options.paper, missions[0].options.ink)
    command = shortlist_command(batch.order, missions, printing)
    save_outputs(
        {path: shortlist_pdf(missions, printing, maker.workshop.library, command).heeded()}
    )
    if batch.as_json:
        for mission in missions:
            click.echo(to_json(mission).encode())
    say_wrote(path)


def _files_of(maker: Maker) -> Callable[[int], Done[Made]]:
    return maker.make


def _mission_of(maker: Maker) -> Callable[[int], Done[Mission]]:
    return maker.mission


def _make_all(maker: Maker, work: Callable[[Maker], Callable[[int], T]]) -> Iterator[T]:
    batch, make = maker.batch, work(maker)
    # The first is made here, so that a refusal comes at once and the others start warm.
    yield make(0)
    rest = range(1, batch.count)
    makes = "files" if batch.output is not None and batch.pages else "json"
    # Games are shared among the cores already.
    if batch.count < WORTH_SHARING[makes] or maker.workshop.plays_games:
        yield from map(make, rest)
        return
    from hulkgen.app.pool import Pool

    with Pool(_worker, batch, work, most_workers=len(rest)) as pool:
        yield from pool.map(rest)


def _worker(batch: Batch, work: Callable[[Maker], Callable[[int], T]]) -> Callable[[int], T]:
    return work(Maker(batch))


def _with_progress(missions: Iterator[T], batch: Batch) -> Iterator[T]:
    lines_on_screen = batch.as_json and sys.stdout.isatty()
    if batch.count == 1 or lines_on_screen or not sys.stderr.isatty():
        yield from missions
        return
    with click.progressbar(
        missions, batch.count, "Missions", show_pos=True, file=sys.stderr
    ) as bar:
        yield from bar
