"""The words for the engine's refusals, of which it knows only the names."""

from hulkgen.errors import Refusal

ILLEGAL = {
    "unknown": "there is no such action",
    "over": "the game is over",
    "not-now": "that cannot be done at this point of the turn",
    "not-offered": "that is not among the choices on offer",
    "not-ours": "the side to act has no such piece in play",
    "saw-nothing": "only a model who saw the action can answer it",
    "phase-too-long": "this phase has had all the actions that it may",
    "prone": "he is prone, and must first stand up",
    "not-prone": "he is not prone",
    "not-on-board": "it must first step onto the board",
    "is-blip": "a blip cannot do that",
    "cannot-pay": "it cannot pay the AP",
    "filled": "that square is filled",
    "no-way": "there is no way to that square",
    "sideways": "nobody steps sideways",
    "flames": "nobody goes into flames",
    "exposed": "a blip cannot go into sight or next to a foe",
    "must-wait": "it must wait a turn at its entry",
    "same-facing": "it already faces that way",
    "no-door": "it cannot reach a door there",
    "door-occupied": "an occupied door cannot be shut",
    "no-hole": "no ladder or pitfall leads that way from here",
    "nothing-to-climb": "there is nothing left to climb",
    "too-heavy": "he is too heavy to climb a pitfall",
    "no-rounds": "that weapon has too few rounds to fire",
    "jammed": "his gun is jammed",
    "not-jammed": "his gun is not jammed",
    "no-shot": "he has no shot at that square",
    "no-target": "there is nothing to attack there",
    "shut-door": "that weapon cannot be aimed at a shut door",
    "pitfall": "a pitfall cannot be melted",
    "no-overwatch": "he is on overwatch already, or has no gun for it",
    "no-guard": "he is on guard already, or these rules have no guard",
    "no-reload": "there is no reload for that weapon",
    "not-ahead": "an attack is against the square straight ahead",
    "not-a-foe": "only a foe's model can be attacked",
    "not-equipped": "he has no wargear for that",
    "before-jettison": "the controls cannot be attacked before the jettison",
    "not-a-blip": "only a blip from the cup is turned over by choice",
    "has-acted": "a blip that has already acted cannot be turned over",
    "no-teleport": "he cannot teleport from here",
    "teleport-too-soon": "nobody can teleport yet",
    "teleport-busy": "he must wait for another turn to teleport",
    "no-exit": "it is not at an exit",
    "hatch": "the chute's hatch must first be destroyed",
    "no-jettison": "the jettison is done once, and from the bridge",
    "no-cache": "he faces no cache",
    "cannot-watch": "a twist forbids overwatch in this turn",
    "no-switch": "he has no switch at hand that can still be thrown",
    "no-work": "he has nothing at hand that can be worked now",
    "no-prize": "he has no prize at hand to search for or take",
    "no-knack": "no rule of his allows that now",
    "frozen": "he can only defend himself until his next turn",
    "stuck": "his Kiss is stuck, and he must first pull it free",
    "vowed": "what he has begun in this turn does not allow that",
    "too-late": "that is declared as the turn begins, and not by the same one two turns running",
    "refuses": "he refuses a shot that would set the room alight",
    "locked": "his side cannot open or shut that door",
    "barred": "nobody stands on a foe's entry",
    "not-the-bearer": "only the one who has the prize can leave",
}

_MEND = "Mend the mission file, or make the mission again."
_SMALLER = "Make the board smaller."
FLAWS = {
    "board-size": ("the simulator cannot play on a board of {} squares", _SMALLER),
    "board-width": ("the simulator cannot play on a board over {} squares across", _SMALLER),
    "too-open": (
        "the simulator cannot play on a board with over {} lines of sight",
        "Break its largest halls up with walls.",
    ),
    "entries": ("the simulator cannot play with more than {} entries", _SMALLER),
    "sides": ("a game has from two to {} sides", _MEND),
    "supplies": ("a model cannot have counted ammunition for more than {} weapons", _MEND),
    "figure": ("a figure is beyond what the simulator plays: {}", _MEND),
    "off-the-floor": ("the square {} is not on the board", _MEND),
    "same-entry": ("two entries have the letter '{}'", _MEND),
    "kept-name": ("a model has the id '{}', which a game keeps for a blip or its brood", _MEND),
    "no-terrain": ("the mission does not say what the feature '{}' does", _MEND),
    "no-weapon": ("the mission has no figures for the wargear '{}'", _MEND),
    "no-profile": ("the mission has no figures for '{}'", _MEND),
    "no-room": (
        "the model '{}' covers several squares, and has no room where it starts",
        "Play it on a board where its side deploys in rooms.",
    ),
    "no-models": ("the side '{}' has neither models nor blips", _MEND),
    "no-brood": ("the mission does not say what the blip '{}' turns into", _MEND),
    "empty-cup": ("there are no blips in the cup", _MEND),
    "no-side": ("the mission has no side '{}'", "Name one of its `sides`."),
    "no-condition": ("the simulator does not have the victory condition '{}'", _MEND),
    "level": ("the solo rules play only an enemy of the first side", "Choose another level."),
    "request": ("the engine cannot read that: {}", ""),
}


def illegal(name: str) -> Refusal:
    return Refusal(ILLEGAL[name], "Choose one of the game's actions().")


def flawed(name: str, of: str) -> Refusal:
    cause, way_out = FLAWS[name]
    return Refusal(cause.format(of), way_out)
