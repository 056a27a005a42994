"""One game, step by step."""

import threading
import weakref
from typing import Any, Self

from msgspec import DecodeError, json

from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.missions.model import Mission
from hulkgen.play.outcome import Event
from hulkgen.play.reasons import illegal
from hulkgen.play.setup import prepare
from hulkgen.play.wasm import Engine, Fault

LEVELS = ("novice", "veteran", "master", "solo")

Action = dict[str, Any]


class _Desk:
    """An instance of the engine, which a game shares with its copies."""

    def __init__(self, module: str, seed: str) -> None:
        self._engine, self._seed, self._lock = Engine(module), seed, threading.Lock()
        self.forgotten: list[int] = []

    def ask(self, request: object) -> Any:
        with self._lock:
            try:
                if numbers := [self.forgotten.pop() for _ in range(len(self.forgotten))]:
                    self._engine.ask({"forget": numbers})
                return json.decode(self._engine.ask(request))
            except Fault as fault:
                raise Fault(f"in the game with the seed '{self._seed}': {fault}") from None


class Game:
    def __init__(self, mission: Mission, seed: str) -> None:
        setup = prepare(mission)
        self._desk, self._seed = _Desk(setup.module, seed), seed
        self._events: list[bytes] = []
        start = self._desk.ask({"start": {"mission": setup.sent, "seed": seed, "solo": False}})
        self._own(start["game"])
        self._note(start)

    @property
    def to_act(self) -> str | None:
        """The id of the side that must choose, or None once the game is over."""
        return self._to_act

    @property
    def winner(self) -> str | None:
        """A side's id or `draw`. None until the game ends, and if it ends unfinished."""
        return self._winner

    def actions(self) -> list[Action]:
        """Every legal action. It is never empty before the end."""
        actions: list[Action] = self._ask("actions")
        return actions

    def play(self, action: Action) -> list[Event]:
        """Carry out an action, and give the events that follow. An illegal one changes nothing."""
        try:
            sent = json.decode(json.encode(action), type=dict[str, str | int | list[int]])
        except (TypeError, ValueError, OverflowError, RecursionError, DecodeError):
            raise illegal("unknown") from None
        return self._note(self._ask({"play": sent}))

    def suggest(self, level: str = "veteran") -> Action:
        """What the computer would do, seeing only what the side to act may know."""
        if level not in LEVELS:
            raise Refusal(f"there is no level {quoted(str(level))}", suggest(str(level), LEVELS))
        action: Action = self._ask({"suggest": level})
        return action

    def view(self, side: str) -> dict[str, Any]:
        """What a side may know."""
        view: dict[str, Any] = self._ask({"view": str(side)})
        return view

    def copy(self) -> Self:
        """An independent game, with the same dice to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _events=list(self._events))
        twin._own(self._ask("copy"))
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def record(self) -> dict[str, Any]:
        """The game so far, as a line of `simulate --log`."""
        events = [event for some in self._events for event in json.decode(some)]
        return {"seed": self._seed, "winner": self._winner, "turns": self._turn, "events": events}

    def _ask(self, step: object) -> Any:
        return self._desk.ask({"game": [self._number, step]})

    def _own(self, number: int) -> None:
        self._number = number
        weakref.finalize(self, self._desk.forgotten.append, number)

    def _note(self, progress: dict[str, Any]) -> list[Event]:
        """The events are kept as text, so that a caller who changes his changes no record."""
        self._to_act: str | None = progress["to_act"]
        self._winner: str | None = progress["winner"]
        self._turn: int = progress["turn"]
        events: list[Event] = progress["events"]
        self._events.append(json.encode(events))
        return events
