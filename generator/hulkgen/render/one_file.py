"""A page's body, data, styles and script, joined into one file that asks for nothing else."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from string import Template

from msgspec import json

from hulkgen.library import data_folder


def one_file(
    *,
    title: str,
    language: str,
    body: str,
    style: str,
    script: str,
    data: object,
    calls_its_server: bool = False,
    runs_the_engine: bool = False,
) -> str:
    """The page. Its script finds `data` in the element `game`."""
    script = f'"use strict";\n{script}'
    return Template(built_in("companion/shell.html")).substitute(
        language=escape(language),
        title=escape(title),
        connect="'self'" if calls_its_server else "'none'",
        engine=" 'wasm-unsafe-eval'; worker-src blob:" if runs_the_engine else "",
        style=style,
        style_hash=_hash(style),
        body=body,
        # With no `<` in it, no text can end the element that holds the data.
        game=json.encode(data).decode().replace("<", "\\u003c"),
        script=script,
        script_hash=_hash(script),
    )


def built_in(name: str) -> str:
    """One of the product's own templates, never a pack's.

    A pack cannot run code, so it has no say in a script or in the policy that admits it.
    """
    return (data_folder("templates") / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
