"""Refusals and cautions in the app's words: a field's label in place of a flag."""

import re
from pathlib import Path

from hulkgen.advice import Choice, Job, Term, worded
from hulkgen.app.home.names import title_of
from hulkgen.errors import Refusal, place
from hulkgen.library import is_built_in

CHOICES = {
    "allow_missing": "“Sections to print”",
    "best_of": "“Best of”",
    "blips": "the count of blips",
    "board": "the drawn board",
    "cards": "geotiles",
    "collection": "your collection",
    "dead": "the dead",
    "decks": "decks",
    "deploy": "the choice of corridors",
    "drop": "“Who stays behind”",
    "edition": "edition",
    "enemy": "enemy",
    "enemy_force": "“Enemy's force”",
    "enemy_points": "the enemy's points",
    "extended": "“Extended lists”",
    "force": "the saved force",
    "forfeit": "“The squad lost behind the line”",
    "kill": "“Dead after all”",
    "new_board": "“A new board”",
    "note": "note",
    "pack": "a pack in the folder's packs/",
    "paper": "paper",
    "points": "points",
    "psykers": "“Card psykers”",
    "revive": "“Alive after all”",
    "same_board": "“The last board”",
    "secured": "the secured entries",
    "solo": "“Solo”",
    "square": "square",
    "table": "table",
    "tile_set": "geotile set",
    "twist": "“Chosen twist”",
    "winner": "the winner",
}
"""A choice that is not listed is called by its own name, as a label in quotes."""

WITH_A_VALUE = {
    "allow_missing": "printing {} sections",
    "cards": "{} geotiles",
    "decks": "{} decks",
    "edition": "the {} edition",
    "enemy": "{} as the enemy",
    "paper": "{} paper",
    "points": "{} points",
    "secured": "{}",
    "square": "a square of {}",
}
WITH_ONE = {
    "allow_missing": "printing 1 section",
    "cards": "1 geotile",
    "decks": "1 deck",
    "points": "1 point",
}

JOBS = {
    "board check": "the board's page in Your table",
    "board export": "Printing",
    "campaign log": "the campaign's story",
    "campaign new": "New campaign",
    "campaign next": "the campaign's next mission",
    "campaign print": "the campaign's Print",
    "campaign record": "the debrief",
    "campaign redo": "Redo on the campaign's page",
    "campaign rescue": "open it in Campaigns.",
    "campaign status": "the campaign's page",
    "campaign undo": "Undo on the campaign's page",
    "force check": "the force's page in Forces",
    "force roll": "Roll, in Forces",
    "init force": "Build, in Forces,",
    "list sections": "Your table",
    "render": "Printing",
}


_TYPED = re.compile("`([^`]+)`")
_KIND = re.compile(r"\.(mission|force|board|collection)$")


def in_words(text: str) -> str:
    """A message as a sentence for a page."""
    plain = _plain(text)
    return plain[:1].upper() + plain[1:]


def refusal_in_words(refusal: Refusal) -> str:
    where = _where(refusal)
    cause = _plain(refusal.cause) if where else in_words(refusal.cause)
    if not cause.endswith((".", "?", ":")):
        cause += "."
    return f"{where}{cause} {in_words(refusal.way_out)}".rstrip()


def _plain(text: str) -> str:
    return _TYPED.sub(r"“\1”", worded(text, _named)).strip()


def _where(refusal: Refusal) -> str:
    """A file is called what the app's lists call it, unless there is a line in it to mend."""
    if not refusal.file:
        return place(None, refusal.line)
    if is_built_in(refusal.file):
        return ""
    file = Path(refusal.file)
    if file.is_relative_to(Path.cwd()):
        file = file.relative_to(Path.cwd())
    if refusal.line or file.suffix != ".yaml":
        return place(file.as_posix(), refusal.line)
    return place(_KIND.sub("", title_of(file)), None)


def _named(part: Choice | Job | Term) -> str:
    if isinstance(part, Term):
        return part.name
    if isinstance(part, Job):
        return JOBS.get(part.name, f"“{part.name.rpartition(' ')[2].capitalize()}”")
    name = CHOICES.get(part.name, f"“{part.name.replace('_', ' ').capitalize()}”")
    if not part.value:
        return name
    if part.name in WITH_ONE and part.value == "1":
        return WITH_ONE[part.name]
    if part.name in WITH_A_VALUE:
        return WITH_A_VALUE[part.name].format(part.value)
    return f"{name} ({part.value})"
