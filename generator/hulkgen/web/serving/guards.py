"""Who may come in. Anyone else gets the same bare 403, whatever he asked for."""

from hmac import compare_digest
from urllib.parse import urlencode, urlsplit

from flask import Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from hulkgen.web.serving.listening import as_host
from hulkgen.web.site import site

SAFE_METHODS = ("GET", "HEAD")
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def forbidden() -> Response:
    return Response("Forbidden\n", 403, mimetype="text/plain")


def cookie_name() -> str:
    # Cookies ignore ports, and two folders may be open at once.
    return f"hulkgen-{site().listeners.port}"


def admit() -> AnyResponse | None:
    """The answer that turns a request away, or None if it may go on to its page."""
    listeners = site().listeners
    host = _host()
    if host not in listeners.own_hosts + listeners.shared or _is_from_elsewhere(host):
        return forbidden()
    if request.method in SAFE_METHODS and _is_the_key(request.args.get("key")):
        return _with_cookie()
    return None if _is_the_key(request.cookies.get(cookie_name())) else forbidden()


def is_at_the_computer() -> bool:
    """Whether the request comes from the computer that runs the app, and not from a phone."""
    return _host() in site().listeners.own_hosts


def require_the_computer() -> None:
    if not is_at_the_computer():
        abort(forbidden())


def protect(response: AnyResponse) -> AnyResponse:
    response.headers.setdefault("Content-Security-Policy", POLICY)
    # With nothing stored, Back asks again, and so never shows a stale form or a secret.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


def _host() -> str:
    return as_host(request.headers.get("Host", ""))


def _is_the_key(offered: str | None) -> bool:
    return offered is not None and compare_digest(offered.encode(), site().key.encode())


def _is_from_elsewhere(host: str) -> bool:
    """Another site may link to a page, but may not send it a form or fetch it."""
    headers, own = request.headers, f"http://{host}"
    if headers.get("Origin", own) != own:
        return True
    is_foreign = headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if request.method in SAFE_METHODS:
        return is_foreign and headers.get("Sec-Fetch-Dest") != "document"
    return is_foreign or not f"{headers.get('Referer', own)}/".startswith(f"{own}/")


def _with_cookie() -> AnyResponse:
    """The same page without the key, which would otherwise stay in the address bar."""
    rest = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "key"])
    path = "/" + urlsplit(request.base_url).path.lstrip("/")
    response = redirect(f"{path}?{rest}" if rest else path, 303)
    response.set_cookie(cookie_name(), site().key, httponly=True, samesite="Lax")
    return response
