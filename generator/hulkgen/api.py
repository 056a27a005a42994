"""The main jobs, from Python. Results are the plain data that `--json` prints."""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import msgspec

from hulkgen.app.boards import exporting
from hulkgen.app.campaigns import advance, recording, starting
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.campaigns.printing import Output
from hulkgen.app.home.settings import Settings
from hulkgen.app.missions import delivery, shortlist
from hulkgen.app.missions.orders import Order, Workshop, checked_options, one_of
from hulkgen.campaign.events import Orders
from hulkgen.campaign.expedition.founding import Wishes
from hulkgen.campaign.rules.results import Report
from hulkgen.campaign.setup import Setup
from hulkgen.dice import new_seed
from hulkgen.files.dumping import to_json
from hulkgen.files.saving import save_outputs
from hulkgen.missions.model import Mission
from hulkgen.play import game
from hulkgen.render.options import Ink, Paper

File = str | PathLike[str]
Data = dict[str, Any]


def make_mission(
    scenario: str | None = None,
    *,
    seed: str | int | None = None,
    output: File | None = None,
    **options: Any,
) -> Data:
    """Roll a mission. With `output` (.pdf, .html or a folder), write that and its mission file too.

    `options` are the flags of `hulkgen mission` that shape a mission, such as `points=30`,
    `difficulty="even"`, `best_of=6`, `tile_set="hive"`, `packs=["mine"]` or `paper="letter"`.
    """
    workshop = Workshop(Order(scenario, _seed(seed), asked=options))
    if output is not None:
        delivery.check_output(output)
    mission = workshop.mission().heeded()
    if output is not None:
        printing = Settings().printing(mission.options.paper, mission.options.ink)
        path = delivery.destination(output, mission)
        delivery.deliver(mission, path, printing, workshop.library).heeded()
    return _data(mission)


def make_shortlist(
    output: File,
    scenario: str | None = None,
    *,
    count: int = 12,
    seed: str | int | None = None,
    **options: Any,
) -> list[Data]:
    """Write a contact sheet of `count` missions as a .pdf, and give them. See `make_mission`."""
    order = Order(scenario, _seed(seed), asked=options)
    path, workshop = shortlist.shortlist_file(output, order.seed, count), Workshop(order)
    missions = [workshop.mission(index).heeded() for index in range(count)]
    printing = Settings().printing(missions[0].options.paper, missions[0].options.ink)
    command = shortlist.shortlist_command(order, missions, printing)
    sheet = shortlist.shortlist_pdf(missions, printing, workshop.library, command).heeded()
    save_outputs({path: sheet})
    return [_data(mission) for mission in missions]


def export_board(
    file: File,
    output: File,
    *,
    layout: str = "poster",
    square: str | None = None,
    paper: str | None = None,
    ink: str | None = None,
) -> None:
    """Write the board of a mission file, typed board or ledger as .pdf, .svg, .png or .dd2vtt."""
    how = exporting.Exporting(
        layout=one_of(layout, exporting.Layout, "layout"),
        square=square,
        paper=one_of(paper, Paper, "paper"),
        ink=one_of(ink, Ink, "ink"),
    )
    exporting.export_board(Path(file), Path(output), how).heeded()


def simulate(
    mission: File | Mapping[str, Any],
    *,
    games: int = 400,
    seed: str | int | None = None,
    marines: str | None = None,
    stealers: str | None = None,
    fair_bid: bool = False,
    log: File | None = None,
    output: File | None = None,
) -> Data:
    """Play a mission many times: a mission file, a ledger, or what `make_mission` gave.

    `log` takes the record of each game, and `output` a report (.pdf) or a replay (.html).
    """
    from hulkgen.app.simulating import files, series

    played = _mission_to_play(mission)
    done = files.simulate_to_files(
        played,
        series.Series(_seed(seed), games, marines, stealers, fair_bid),
        Settings().printing(played.options.paper, played.options.ink),
        log=None if log is None else Path(log),
        output=None if output is None else Path(output),
    )
    return done.heeded().as_data()


class Game(game.Game):
    """One game, step by step: of a mission file, a ledger, or what `make_mission` gave."""

    def __init__(self, mission: File | Mapping[str, Any], seed: str | int | None = None) -> None:
        super().__init__(_mission_to_play(mission), _seed(seed))


def _mission_to_play(mission: File | Mapping[str, Any]) -> Mission:
    from hulkgen.app.simulating import files

    if isinstance(mission, Mapping):
        return files.mission_from_data(mission)
    return files.mission_in(Path(mission)).heeded()


def new_campaign(
    ledger: File,
    rules: str = "deathwing",
    *,
    points: int | None = None,
    force: File | None = None,
    army: str | None = None,
    enemy: str | None = None,
    length: int | None = None,
    edition: str | None = None,
    seed: str | int | None = None,
    solo: bool = False,
    collection: File | Sequence[File] | None = None,
    table: str | None = None,
    packs: Sequence[File] = (),
) -> Data:
    """Start a campaign in a new ledger, and give its status."""
    owned = checked_options({"collection": collection})["collection"]
    started = starting.new_campaign(
        Path(ledger),
        rules,
        points=points,
        force=None if force is None else Path(force),
        seed=_seed(seed),
        solo=solo,
        edition=edition,
        wishes=Wishes(army, enemy, length),
        setup=Setup(collection=owned, table=table, packs=[fspath(pack) for pack in packs]),
    )
    return _data(started.heeded().status)


def campaign_status(ledger: File) -> Data:
    """Where a campaign stands. `next` is the command to run next."""
    return _data(open_campaign(Path(ledger)).status)


def next_mission(
    ledger: File,
    *,
    choose: str | None = None,
    squads: Sequence[str] = (),
    attack: bool = False,
    force: File | None = None,
    drop: Sequence[str] = (),
    output: File | None = None,
    paper: str | None = None,
    ink: str | None = None,
) -> Data | None:
    """Start a campaign's next mission, or give the one in play again.

    The result is None when a solo campaign's die has called an attack off.
    """
    wanted = None
    if output is not None:
        wanted = Output(Path(output), one_of(paper, Paper, "paper"), one_of(ink, Ink, "ink"))
    typed = None if force is None else fspath(force)
    orders = Orders(
        squads=tuple(squads), attack=attack, force=typed, drop=tuple(drop), choose=choose
    )
    mission = advance.next_mission(Path(ledger), orders, output=wanted).heeded().mission
    return _data(mission) if mission else None


def record_result(
    ledger: File,
    winner: str | None,
    *,
    dead: Sequence[str] = (),
    blips: int | None = None,
    kills: int | Mapping[str, int] = 0,
    leader: str = "",
    secured: Sequence[str] = (),
    forfeit: str | None = None,
    ammo: Mapping[str, int] | None = None,
    psi: Mapping[str, int] | None = None,
    note: str = "",
    mission: int | None = None,
) -> Data:
    """Record the mission in play, and give the new status. No `winner` means no attack came.

    `kills` is a total, or each Marine's by his id. With `mission`, any other number is refused.
    """
    total, kills_by = (0, kills) if isinstance(kills, Mapping) else (kills, {})
    report = Report(
        winner or "",
        dead,
        blips,
        total,
        secured,
        forfeit,
        ammo or {},
        psi or {},
        note,
        kills_by,
        leader,
    )
    record = recording.record_no_attack if winner is None else recording.record
    return _data(record(Path(ledger), report, mission=mission).heeded().status)


def _seed(seed: str | int | None) -> str:
    return new_seed() if seed is None else str(seed)


def _data(value: object) -> Data:
    return msgspec.json.decode(to_json(value), type=Data)
