"""A force as the file that a player would have typed."""

from hulkgen.files.dumping import to_yaml
from hulkgen.forces.blips import Groups, Reveals
from hulkgen.forces.model import Side
from hulkgen.values import FIRST_EDITION
from hulkgen.version import FORMAT

HEADING = "# A force. Edit it freely: `hulkgen force check` says whether it is still legal.\n"


def force_file(side: Side, extended: bool, edition: str) -> str:
    squads = [
        {"type": squad.type, "options": squad.options, "names": [m.name for m in squad.models]}
        for squad in side.squads
    ]
    keys = {
        "edition": None if edition == FIRST_EDITION else edition,
        "points": side.points,
        "time": side.time,
        "extended": extended,
        "squads": squads,
    }
    return _start(side.army) + to_yaml({key: value for key, value in keys.items() if value})


def blips_file(army: str, reveals: Reveals) -> str:
    """What blips turn into, as a file with one row a line, so that it is easy to edit."""
    text = _start(army)
    if reveals.letters:
        text += "letters:\n"
    text += "".join(f"  {letter}: {_row(groups)}" for letter, groups in reveals.letters.items())
    if reveals.dice:
        text += "dice:\n"
    for kind, faces in reveals.dice.items():
        text += f"  {kind}:\n" + "".join(f"    - {_row(face)}" for face in faces)
    return text


def _row(groups: Groups) -> str:
    return to_yaml([f"{g.number} {g.model}" if g.number > 1 else g.model for g in groups])


def _start(army: str) -> str:
    return HEADING + to_yaml({"format": FORMAT, "army": army})
