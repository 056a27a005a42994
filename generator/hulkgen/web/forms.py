"""Reading a form, and showing it again with what was typed when it is refused."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import render_template, request
from werkzeug.datastructures import MultiDict

from hulkgen.app.home.adding import Sound, checked
from hulkgen.app.home.folder import Kind, Stamp
from hulkgen.errors import Refusal, concerning, quoted
from hulkgen.web.remedies import Remedy, remedies
from hulkgen.web.site import site
from hulkgen.web.wording import refusal_in_words

LONGEST_TEXT = 200
REFUSED = 422

Page = tuple[str, int]


class Form:
    """The fields of a POST or, for a GET, of the address. Name each for the choice that it sets."""

    def __init__(self, values: MultiDict[str, str] | None = None) -> None:
        self.sent = request.method == "POST"
        self.values = (request.form if self.sent else request.args) if values is None else values
        self.refusal: Refusal | None = None
        self._fields: set[str] = set()
        """Those that the page has drawn."""

    def text(self, name: str, longest: int = LONGEST_TEXT) -> str:
        typed = self.values.get(name, "").replace("\r\n", "\n").strip()
        if len(typed) > longest:
            raise Refusal(f"this is over the limit of {longest} letters", "Shorten it.", about=name)
        return typed

    def number(self, name: str, least: int = 0, most: int = 10_000) -> int | None:
        """A field as a whole number, or None if it is left empty."""
        if not (typed := self.text(name)):
            return None
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed) or not least <= int(typed) <= most:
            cause = f"{quoted(typed)} is not a whole number from {least} to {most:,}"
            raise Refusal(cause, about=name)
        return int(typed)

    def flag(self, name: str) -> bool:
        return any(self.values.getlist(name))

    def many(self, name: str) -> tuple[str, ...]:
        """The value of each ticked box of that name."""
        return tuple(value for value in self.values.getlist(name) if value)

    def one_of(self, name: str, choices: Collection[str]) -> str | None:
        typed = self.text(name)
        if typed and typed not in choices:
            raise Refusal(f"{quoted(typed)} is not one of the choices", about=name)
        return typed or None

    def file(self, name: str, *kinds: Kind) -> Path | None:
        """The file in the folder that a field names."""
        with concerning(name):
            return site().folder.file(self.values[name], *kinds) if self.values.get(name) else None

    def uploads(self, name: str) -> list[Sound]:
        """The files that were sent in a field. If one cannot be opened, all are refused."""
        sent = [(file.filename, file) for file in request.files.getlist(name) if file.filename]
        if not sent:
            raise Refusal("no file was chosen", "Choose one first.", about=name)
        with concerning(name):
            return [checked(site().library(), title, file.read()) for title, file in sent]

    def stamp(self, name: str = "stamp") -> Stamp:
        """How a file stood when the form was shown, from a field filled by the `stamp` filter."""
        found = re.fullmatch(r"([0-9]{1,30})-([0-9]{1,30})", self.text(name))
        return (int(found[1]), int(found[2])) if found else (-1, -1)

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """A refusal inside ends the block, and is shown by the next `page`."""
        try:
            yield
        except Refusal as refusal:
            self.refusal = refusal
            if refusal.file and not refusal.about:
                # A fault in a file belongs beside the field in which that file was chosen.
                file = Path(refusal.file).as_posix()
                refusal.about = next(
                    (n for n, chosen in self.values.items() if chosen == file), None
                )

    def page(self, template: str, /, **values: object) -> Page:
        return render_template(template, form=self, **values), REFUSED if self.refusal else 200

    # What the macros of fields.html ask.

    @property
    def message(self) -> str:
        return refusal_in_words(self.refusal) if self.refusal else ""

    @property
    def at_fault(self) -> str | None:
        """The first of the form's fields that the refusal concerns."""
        choices = self.refusal.choices if self.refusal else []
        return next((name for name in choices if name in self.values), next(iter(choices), None))

    def message_for(self, name: str) -> str:
        self._fields.add(name)
        return self.message if self.at_fault == name else ""

    @property
    def is_beside_its_field(self) -> bool:
        """Whether the page, once drawn, has had a place for the refusal."""
        return self.is_about_what_was_sent and self.at_fault in self._fields

    @property
    def is_about_what_was_sent(self) -> bool:
        """A link's refusal may concern a field that is far from where the player is looking."""
        return self.sent or self.at_fault in self.values

    @property
    def remedies(self) -> list[Remedy]:
        # A form that was sent has named all its fields, including those not drawn yet.
        fields = self.values if self.sent or self.is_beside_its_field else self._fields
        return remedies(self.refusal, fields) if self.refusal else []

    def shown(self, name: str, usual: object = "") -> str:
        """What a field holds: what was typed in a refused form, or else its usual value."""
        if self.refusal and name in self.values:
            return self.values[name]
        return "" if usual is None else str(usual)

    def is_ticked(self, name: str, value: object, usual: bool) -> bool:
        if self.refusal and (self.sent or name in self.values):
            return str(value) in self.values.getlist(name)
        return usual
