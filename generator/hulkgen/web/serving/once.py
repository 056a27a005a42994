"""A form that is sent twice is acted on once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from threading import Lock

from flask import redirect, request
from werkzeug.wrappers import Response

from hulkgen.web import notices
from hulkgen.web.site import site

REMEMBERED = 256


@dataclass
class _Sending:
    lock: Lock = field(default_factory=Lock)
    led_to: str = ""
    said: list[notices.Notice] = field(default_factory=list)


def only_once(answer: Callable[[], Response]) -> Response:
    """The answer to a request. The same form again is sent where the first one led.

    A form has taken effect when it redirects. One that was refused may be sent again.
    """
    if request.method != "POST" or "once" not in request.form:
        return answer()
    files = [file.filename for file in request.files.values()]
    sent = repr((request.full_path, list(request.form.lists()), files))
    sending = site().recent("forms", REMEMBERED).keep(sha256(sent.encode()).digest(), _Sending)
    with sending.lock:
        if sending.led_to:
            notices.raised().extend(sending.said)
            if sending.said:
                notices.tell("The form was sent twice, and acted on once.")
            return redirect(sending.led_to, 303)
        response = answer()
        sending.led_to, sending.said = response.location or "", list(notices.raised())
        return response
