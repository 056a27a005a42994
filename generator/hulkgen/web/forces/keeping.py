"""Saving a force or a table of blips, and going on to the mission that it was made for."""

from typing import Any

from flask.typing import ResponseReturnValue

from hulkgen.app.home.folder import stamp_of
from hulkgen.app.home.names import title_of
from hulkgen.errors import Refusal
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import Shown
from hulkgen.web.notices import tell
from hulkgen.web.responses import go_to
from hulkgen.web.site import site


def carried(form: Form) -> dict[str, Any]:
    """What each page passes on: the mission, and the file as it stood when it was opened."""
    file = form.file("file", "force")
    stamp = stamp_of(file) if file and "stamp" not in form.values else form.stamp()
    return {
        "mission": form.text("mission") or None,
        "file": file.as_posix() if file else None,
        "stamp": f"{stamp[0]}-{stamp[1]}" if file else None,
    }


def save(
    form: Form, text: str, usual_title: str, shown: Shown | None, option: str
) -> ResponseReturnValue:
    """`option` is the mission's option that takes the file: `force` or `enemy_force`."""
    folder = site().folder
    if (path := form.file("file", "force")) and not form.text("title"):
        try:
            folder.rewrite(path, text, form.stamp())
        except Refusal as refusal:
            way_out = "Give your version a name, to save it as another force."
            raise Refusal(refusal.cause, way_out, file=path, about="title") from None
    else:
        path = folder.add_once(form.text("title") or usual_title, "force", text)
    tell(f"The force is saved as {title_of(path, 'force')}.")
    if shown:
        return go_to("missions.change", mission=shown.id, **{option: path.as_posix()})
    return go_to("forces.home")
