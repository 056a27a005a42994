"""Forms that save only what was altered, so that a stale tab undoes nobody's change."""

from collections.abc import Mapping

from werkzeug.datastructures import MultiDict

from hulkgen.errors import Refusal, quoted
from hulkgen.web.forms import Form
from hulkgen.web.notices import caution


def altered(form: Form, now: Mapping[str, str], labels: Mapping[str, str]) -> list[str]:
    """The fields that the player has changed. Each comes with `was-NAME`, as it was shown.

    One that was also changed elsewhere is refused once, and can then be sent again.
    """
    was = {name: form.text(f"was-{name}") for name in now if name in form.values}
    ours = [name for name in was if form.text(name) not in (was[name], now[name])]
    theirs = [name for name in was if was[name] != now[name]]
    news = {name: f"{labels[name]} is now {quoted(now[name] or 'empty')}" for name in theirs}
    if clashes := [name for name in ours if name in theirs]:
        form.values = MultiDict(form.values)
        for name in clashes:
            form.values[f"was-{name}"] = now[name]
        cause = f"this was changed elsewhere: {'; '.join(news[name] for name in clashes)}"
        raise Refusal(cause, "Nothing was saved. Save again to replace it.", about=clashes[0])
    if kept := [news[name] for name in theirs if form.text(name) != now[name]]:
        caution(f"A change made elsewhere was kept: {'; '.join(kept)}.")
    return ours
