"""The box that a campaign's players fill in at the table, and the command that records it."""

from msgspec.structs import replace

from hulkgen.campaign.commands import record_command
from hulkgen.campaign.expedition.parts import HURT, UNHURT
from hulkgen.missions.model import Debrief, Mission
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    CAPTION,
    LABEL,
    SMALL,
    Banner,
    Block,
    Lines,
    Panel,
    Row,
    Stack,
    Text,
    Ticks,
    Tiles,
)

BLANK = "_" * 6
BOX = 16
ONLY_IN_A_FIGHT = ("dead", "blips", "kills")


def debrief_box(mission: Mission, job: Job, unopposed: bool = False) -> list[Block]:
    debrief, words = mission.debrief, job.words
    if debrief is None:
        return []
    strap, note = "debrief-strap", "debrief-note"
    if unopposed:
        debrief = replace(debrief, asks=tuple(a for a in debrief.asks if a not in ONLY_IN_A_FIGHT))
        strap, note = "debrief-strap-unopposed", "debrief-note-unopposed"
    names = {side.id: side.label for side in mission.sides}
    winners = [
        _choice(words("winner-draw") if winner == "draw" else names.get(winner, winner), winner)
        for winner in debrief.winners
    ]
    rows = [_question("winner", Tiles(winners, 3), job)]
    rows += [_question(ask, _answer(ask, mission, debrief), job) for ask in debrief.asks]
    rows += [
        Text(words("debrief-command"), style=LABEL, gap=9),
        Text(_blank_command(debrief), style=BODY.bold, gap=2),
        Text(words(note), style=CAPTION, gap=2),
    ]
    banner = Banner(words("debrief"), debrief.heading, words(strap))
    return [Stack([banner, Panel(rows, gap=4, padding=8)], together=True)]


def _blank_command(debrief: Debrief) -> str:
    """The record command, with each blank kept on its flag's line."""
    blanks = dict.fromkeys(("winner", *debrief.asks), BLANK)
    command = record_command(debrief.ledger, debrief.mission, blanks)
    return command.replace(f" {BLANK}", f"\N{NO-BREAK SPACE}{BLANK}")


def _question(flag: str, answer: Block, job: Job) -> Block:
    key = f"ask-{flag}"
    label = [
        Text(job.words(key) if key in job.words else flag, style=SMALL.bold),
        Text(f"--{flag}", style=CAPTION, gap=0),
    ]
    return Row([Stack(label), answer], [1, 4], gap=4, gutter=8, middle=True)


def _choice(name: str, typed: str) -> Block:
    label = Text((name, SMALL.bold), (f"  {typed}", CAPTION), style=SMALL)
    return Row([Ticks(1, 12), label], [1, 9], gutter=4, middle=True)


def _answer(ask: str, mission: Mission, debrief: Debrief) -> Block:
    squads = next((side.squads for side in mission.sides if side.squads), ())
    models = [model for squad in squads for model in squad.models]
    boxes = {
        "secured": [entry.id for entry in mission.board.entries],
        "forfeit": list(debrief.forfeits),
        "leader": [HURT, UNHURT],
    }
    blanks = {
        "ammo": [model.id for model in models if model.supplies],
        "psi": [model.id for model in models if model.psi],
    }
    if ask == "dead" and squads:
        ticks = [Ticks([model.id for model in squad.models], BOX) for squad in squads]
        return Tiles(ticks, 2 if max(len(squad.models) for squad in squads) > 5 else 3, gap=3)
    if ask == "kills" and models:
        tallies = [Text(f"{model.id}=___", style=SMALL) for model in models]
        return Tiles(tallies, 10, gap=7, gutter=2)
    if boxes.get(ask):
        return Ticks(boxes[ask], BOX)
    if blanks.get(ask):
        return Tiles([Text(f"{model}={BLANK}") for model in blanks[ask]], 5)
    return Lines()
