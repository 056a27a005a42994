"""A mission as the files that a player gets: a PDF or a page, and the mission file beside it."""

import re
from pathlib import Path

from hulkgen.advice import advice
from hulkgen.errors import Refusal, quoted
from hulkgen.files.dumping import to_yaml
from hulkgen.files.saving import file_name_part, seed_in_name
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.options import Printing

ENDINGS = (".pdf", ".html")

_OURS = re.compile(rb"^\W{0,3}seeds:|\"seeds\": ?\{", re.MULTILINE)
_PRECIOUS = re.compile(rb"^events:", re.MULTILINE)


def default_name(mission: Mission) -> str:
    return f"{file_name_part(mission.scenario)}-{seed_in_name(mission.seed)}.pdf"


def check_ending(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        cause = f"a mission cannot be written with the ending {quoted(path.suffix)}"
        way_out = "End the name in .pdf or .html; its .mission.yaml is saved beside it."
        raise Refusal(cause, way_out, file=path)


def mission_files(
    mission: Mission, path: Path, printing: Printing, library: Library
) -> dict[Path, bytes]:
    check_ending(path)
    beside = path.with_suffix(".mission.yaml")
    _spare_typed_file(beside)
    content = mission_as(mission, path.suffix.lower(), printing, library)
    return {path: content, beside: to_yaml(mission).encode()}


def mission_as(mission: Mission, ending: str, printing: Printing, library: Library) -> bytes:
    """The mission in the format of one of `ENDINGS`."""
    if ending == ".pdf":
        from hulkgen.render.pages.mission import mission_pdf

        return mission_pdf(mission, printing, library)
    from hulkgen.render.companion import companion_html

    return companion_html(mission, library).encode()


def load_pdf_tools() -> None:
    """The pages and the fonts, which are otherwise loaded for the first PDF."""
    import hulkgen.render.pages.mission  # noqa: F401
    from hulkgen.render.canvas import FONT_FILES, font

    for weight in FONT_FILES:
        font(weight)


def _spare_typed_file(path: Path) -> None:
    """An older mission file is replaced. Anything else of that name is the player's."""
    try:
        text = path.read_bytes().replace(b"\0", b"") if path.is_file() else b""
    except OSError:
        return  # Saving will say why.
    if text.strip() and (_PRECIOUS.search(text) or not _OURS.search(text)):
        cause = "this is not a mission file, so it is not replaced by one"
        way_out = advice("Choose another name with {output}, or move the file away.")
        raise Refusal(cause, way_out, file=path)
