"""What the campaign pages share: their ledger, and asking before it is changed."""

from collections.abc import Callable, Sequence
from pathlib import Path

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from hulkgen.app.campaigns.opening import Opened, check_unchanged, open_campaign
from hulkgen.app.done import Done
from hulkgen.app.home.folder import Entry
from hulkgen.errors import Refusal
from hulkgen.web import notices
from hulkgen.web.forms import Form, Page
from hulkgen.web.responses import go_to
from hulkgen.web.site import site
from hulkgen.web.wording import refusal_in_words

NOT_ANSWERS = ("once", "step")
FORMS_KEPT = 32

area = Blueprint("campaigns", __name__, url_prefix="/campaigns")


def ledger_file() -> Path:
    return site().folder.file(request.args.get("file", ""), "ledger")


def campaign() -> Opened:
    """The campaign that the address names. One that cannot be read leads to its rescue."""
    path = ledger_file()
    try:
        return open_campaign(path)
    except Refusal:
        abort(go_to("campaigns.damaged", file=path.as_posix()))


def back_to(opened: Opened, page: str = "standing") -> Response:
    return go_to(f"campaigns.{page}", file=opened.path.as_posix())


def turned_back(opened: Opened, refusal: Refusal, page: str = "standing") -> Response:
    """For a form that no longer applies: the campaign as it is now, and why."""
    notices.caution(refusal_in_words(refusal))
    return back_to(opened, page)


class LedgerForm(Form):
    """A form that changes a ledger in two steps: its consequences are shown, and then confirmed.

    One that was made for another state of the ledger is refused from the start. Its answers are
    remembered until the ledger changes, so that Back and a reload show them again.
    """

    def __init__(self, opened: Opened, is_secret: bool = False) -> None:
        super().__init__()
        self.opened = opened
        self.step = self.values.get("step", "review") if self.sent else ""
        self.has_answers = self.sent
        if self.sent:
            with self.refusals():
                check_unchanged(opened, self.seen)
        if not is_secret and not self.refusal:
            self._remember_or_recall()

    def _remember_or_recall(self) -> None:
        key = request.full_path, self.opened.revision
        earlier = site().recent("campaign-answers", FORMS_KEPT).keep(key, list)
        if self.sent:
            earlier[:] = self.values.items(multi=True)
        elif earlier:
            self.values, self.has_answers = MultiDict(earlier), True

    @property
    def seen(self) -> str:
        return self.values.get("seen", "")

    @property
    def is_answered(self) -> bool:
        return self.sent and self.step != "edit" and not self.refusal

    @property
    def is_confirmed(self) -> bool:
        return self.step == "confirm"

    def too_late(self, cause: str) -> Response:
        """The campaign's page, saying what has changed, or else why this form does not apply."""
        return turned_back(self.opened, self.refusal or Refusal(cause))

    def page(self, template: str, /, **values: object) -> Page:
        return super().page(f"campaigns/{template}", opened=self.opened, **values)

    def confirmation(self, template: str = "confirm.html", /, **values: object) -> Page:
        """The page that asks whether to go on, with every answer carried in it."""
        answers = {name: given for name, given in self.values.lists() if name not in NOT_ANSWERS}
        return self.page(template, answers=answers, **values)

    def in_two_steps(
        self, change: Callable[[bool], Done[Opened]], title: str, then: str = "standing"
    ) -> ResponseReturnValue:
        """What `change` would do when told to rehearse or, once confirmed, the page after it."""
        after = change(not self.is_confirmed).heeded()
        if not self.is_confirmed:
            return self.confirmation(title=title, lines=after.latest)
        notices.tell(after.latest[0])
        return back_to(after, then)

    def shown(self, name: str, usual: object = "") -> str:
        if self.has_answers and name in self.values:
            return self.values[name]
        return super().shown(name, usual)

    def is_ticked(self, name: str, value: object, usual: bool) -> bool:
        return str(value) in self.values.getlist(name) if self.has_answers else usual


def files_to_choose(first: str, entries: Sequence[Entry]) -> list[tuple[str, str]]:
    """The options of a list of the folder's files, after the one that chooses none."""
    return [("", first), *((entry.name, entry.title) for entry in entries)]
