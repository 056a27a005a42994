"""Refusals and cautions in the app's words: a field's label in place of a flag."""

from hulkgen.advice import Choice, Job, worded
from hulkgen.errors import Refusal, place

CHOICES = {
    "allow_missing": "“Sections to print”",
    "best_of": "“Best of”",
    "board": "the drawn board",
    "cards": "geotiles",
    "collection": "your collection",
    "decks": "decks",
    "deploy": "the choice of corridors",
    "enemy": "enemy",
    "enemy_force": "“Enemy's force”",
    "enemy_points": "the enemy's points",
    "extended": "“Extended lists”",
    "force": "the saved force",
    "pack": "a pack in the folder's packs/",
    "paper": "paper",
    "points": "points",
    "solo": "“Solo”",
    "square": "square",
    "table": "table",
    "tile_set": "geotile set",
}
"""A choice that is not listed is called by its own name, as a label in quotes."""

WITH_A_VALUE = {
    "cards": "{} geotiles",
    "decks": "{} decks",
    "enemy": "{} as the enemy",
    "paper": "{} paper",
    "points": "{} points",
    "secured": "{}",
    "square": "a square of {}",
}

JOBS = {
    "board check": "the board's page in Your table",
    "campaign log": "the campaign's story",
    "campaign new": "New campaign",
    "campaign next": "the campaign's next mission",
    "campaign print": "the campaign's Print",
    "campaign record": "the debrief",
    "campaign status": "the campaign's page",
    "campaign undo": "Undo",
    "force check": "the force's page in Forces",
    "force roll": "Roll, in Forces",
    "init force": "Build, in Forces,",
    "list sections": "Your table",
    "render": "Printing",
}


def in_words(text: str) -> str:
    """A message as a sentence for a page."""
    plain = worded(text, _named).strip()
    return plain[:1].upper() + plain[1:]


def refusal_in_words(refusal: Refusal) -> str:
    cause = worded(refusal.cause, _named) if refusal.file else in_words(refusal.cause)
    if not cause.endswith((".", "?", ":")):
        cause += "."
    return f"{place(refusal.file, refusal.line)}{cause} {in_words(refusal.way_out)}".rstrip()


def _named(part: Choice | Job) -> str:
    if isinstance(part, Job):
        return JOBS.get(part.name, f"“{part.name.rpartition(' ')[2].capitalize()}”")
    name = CHOICES.get(part.name, f"“{part.name.replace('_', ' ').capitalize()}”")
    if not part.value:
        return name
    if part.name in WITH_A_VALUE:
        return WITH_A_VALUE[part.name].format(part.value)
    return f"{name} ({part.value})"
