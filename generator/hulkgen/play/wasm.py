"""Calls into the engine, which is a WebAssembly module built from `generator/engine/`."""

import atexit
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Raw, Struct, json

from hulkgen.errors import Refusal
from hulkgen.play.reasons import flawed, illegal

if TYPE_CHECKING:
    import wasmtime

USUAL, LARGE = "engine.wasm", "engine-large.wasm"
"""The same source, built for boards of up to 256 squares and of up to 2,048."""
MOST_BYTES = 512 * 2**20
SPARE_BYTES = 32 * 2**20

_compiling = threading.Lock()


class NoEngine(Refusal):
    """This machine cannot run the engine."""


class Fault(Exception):
    """The engine has broken down, which is never the player's doing."""


class _Answer(Struct):
    ok: Raw = Raw(b"null")
    illegal: str = ""
    flaw: str = ""
    of: str = ""


def module_path(name: str) -> Path:
    return Path(__file__).with_name(name)


def _addresses_are_limited() -> bool:
    """Whether the process's address space is limited, as it is under `ulimit -v`."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@cache
def _compiler() -> "wasmtime.Engine":
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError):
        cause = "no games can be played here: wasmtime does not run on this computer"
        raise NoEngine(cause) from None
    config = wasmtime.Config()
    with suppress(wasmtime.WasmtimeError):  # With nowhere to keep it, each run compiles the module.
        config.cache = True
    if _addresses_are_limited():
        # Unless told, an instance reserves over 4 GB of addresses, which spares it bounds checks.
        config.memory_reservation = config.memory_reservation_for_growth = SPARE_BYTES
    return wasmtime.Engine(config)


@cache
def _compiled(name: str) -> "wasmtime.Module":
    compiler = _compiler()
    import wasmtime

    module = wasmtime.Module(compiler, module_path(name).read_bytes())
    # Later than that, wasmtime can no longer close them quietly. Sooner, it may still be compiling.
    atexit.register(compiler.close)
    atexit.register(module.close)
    return module


def load_ahead() -> None:
    """Have a thread load the usual module while the caller goes on."""

    def load() -> None:
        with suppress(Exception), _compiling:  # The first game meets any fault again, and tells it.
            _compiled(USUAL)

    threading.Thread(target=load, daemon=True).start()


class Engine:
    """One instance of a module, for one thread at a time. After a `Fault` it is of no more use."""

    def __init__(self, name: str) -> None:
        with _compiling:
            module = _compiled(name)
        import wasmtime

        self._trap = wasmtime.Trap
        self._store = wasmtime.Store(_compiler())
        self._store.set_limits(memory_size=MOST_BYTES)
        try:
            instance = wasmtime.Instance(self._store, module, [])
        except wasmtime.WasmtimeError:  # It imports nothing, so only memory can be lacking.
            raise NoEngine("no games can be played here: there is too little memory") from None
        self._exports: Any = instance.exports(self._store)
        self._memory: Any = self._exports["memory"]

    def ask(self, request: object) -> Raw:
        """The answer to a request, as JSON."""
        sent, store = json.encode(request), self._store
        try:
            self._memory.write(store, sent, self._exports["reserve"](store, len(sent)))
            answer = json.decode(self._read(self._exports["call"](store)), type=_Answer)
        except self._trap as trap:
            raise Fault(self._last_words() or trap.message) from None
        if answer.illegal:
            raise illegal(answer.illegal)
        if answer.flaw:
            raise flawed(answer.flaw, answer.of)
        return answer.ok

    def _read(self, buffer: int) -> bytes:
        start, length = divmod(buffer, 2**32)
        return bytes(self._memory.read(self._store, start, start + length))

    def _last_words(self) -> str:
        return self._read(self._exports["buffer"](self._store)).decode(errors="replace")
