"""The page on which a club night's games and standings are written down."""

from collections.abc import Sequence

from hulkgen.missions.model import Mission
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    CAPTION,
    LABEL,
    SMALL,
    Banner,
    Block,
    Grid,
    Heading,
    Lines,
    Row,
    Stack,
    Text,
    Ticks,
    Tiles,
)
from hulkgen.words import Words

GAMES = 12
"""The games that there is room for, shared among the missions. Each has one at least."""
FEWEST_PLAYERS, MOST_PLAYERS = 6, 24
STANDINGS = ("player", "played", "won", "drawn", "lost", "place")
STANDINGS_SHARES = (6, 1, 1, 1, 1, 1)


def results_sheet(missions: Sequence[Mission], job: Job, words: Words) -> list[Block]:
    """A line for each game, and as many lines of standings as fill the last page."""
    each = max(GAMES // len(missions), 1)
    rows = [
        (
            Text(words("bookmark", number=number, title=mission.story.title), style=SMALL.bold),
            Stack([_game(mission, words)] * each),
        )
        for number, mission in enumerate(missions, 1)
    ]
    head: list[Block] = [
        Banner(words("results"), job.kicker, words("results-strap")),
        Row([_blank(words("club")), _blank(words("date"))], [2, 1]),
        Heading(words("games"), words("games-note")),
        Grid(["", ""], rows, [1, 4.4], aligns=["left", "left"], padding=4),
    ]
    columns = Row([Text(words(key), style=LABEL) for key in STANDINGS], STANDINGS_SHARES, 6, 10)

    def sheet(players: int) -> list[Block]:
        lines = [Row([Lines(spacing=21)] * len(STANDINGS), STANDINGS_SHARES, 0, 10)] * players
        return [*head, Stack([Heading(words("standings")), columns, *lines], together=True)]

    pages = len(job.frame.pages(sheet(FEWEST_PLAYERS)))
    counts = range(MOST_PLAYERS, FEWEST_PLAYERS - 1, -1)
    return next(s for s in map(sheet, counts) if len(job.frame.pages(s)) == pages)


def _blank(label: str) -> Block:
    return Stack([Lines(), Text(label, style=LABEL, gap=1)])


def _game(mission: Mission, words: Words) -> Block:
    """For each side, a box to tick if it won and a line for its player."""
    seats = [
        Row([Ticks(1, 11), _line(side.label)], [1, 11], 0, 3, middle=True) for side in mission.sides
    ]
    return Row([Tiles(seats, len(seats), 0, 10), _line(words("turns"))], [9, 1], 2, 10)


def _line(caption: str) -> Block:
    return Stack([Lines(spacing=17), Text(caption, style=CAPTION, gap=0)])
