"""The miniatures and blips to find before the game."""

from collections import Counter

from hulkgen.forces.model import Side
from hulkgen.missions.model import Mission
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import LABEL, SMALL, Block, Columns, Heading, Row, Stack, Style, Text
from hulkgen.render.pages.measures import in_words
from hulkgen.render.pages.sides import side_name
from hulkgen.render.pages.squads import gear_of


def miniatures(mission: Mission, job: Job) -> list[Block]:
    lines: list[Block] = []
    several = sum(bool(side.squads) for side in mission.sides) > 1
    for side in mission.sides:
        if several and side.squads:
            lines.append(
                Stack([Text(side_name(side), style=LABEL.toned(job.tone(side)))], lead=True)
            )
        lines += _lines(side, job)
    return [Heading(job.words("miniatures")), Columns(lines, gap=5)] if lines else []


def _lines(side: Side, job: Job) -> list[Block]:
    style = SMALL.sized(8.5)

    def line(count: str, name: str, detail: str) -> Block:
        amount = Text(count, style=Style(8.5, "Black", job.tone(side), 1.24), align="right")
        text = Text((f"{name}  ", style.bold), detail, style=style)
        return Stack([Row([amount, text], [1, 11], gap=2.5, gutter=4)], together=True)

    kinds = Counter((m.title or in_words(m.rank), gear_of(m)) for m in side.models)
    lines = [line(f"{count}×", *kind) for kind, count in kinds.items()]
    if side.blips:
        lines.append(line("+", side_name(side), job.words("blip-miniatures")))
    return lines
