"""The mission in play, as the players get it: with all that its debrief must know."""

from functools import lru_cache
from hashlib import sha256
from itertools import takewhile

from msgspec import json
from msgspec.structs import replace

from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.campaigns.opening import Opened, Overtaken
from hulkgen.campaign.commands import command_for
from hulkgen.campaign.events import Launch, Renaming, Result
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.names import renamed
from hulkgen.campaign.rules.possible import impossible_results
from hulkgen.missions.making.command import as_argument
from hulkgen.missions.model import Mission


def game_of(launch: Launch) -> str:
    """A name for one sending of one mission. Other squads or another board give another."""
    said = " ".join(launch.mission.split())
    return sha256(said.encode()).hexdigest()[:16]


def addressed(opened: Opened, mission: Mission) -> Mission:
    """The mission in play, naming its ledger, its number, its outlook and what it refuses.

    None of these is stored: the ledger may move, and it applies today's checks to an old mission.
    """
    if not mission.debrief:
        return mission
    state = opened.state
    debrief = replace(
        mission.debrief,
        ledger=as_argument(opened.path),
        mission=state.number,
        boards=len(state.start.boards),
        kills=state.kills,
        impossible=impossible_results(state, mission, opened.words),
        no_survivors=tuple(side for side, end in state.stage.outcomes.items() if end.no_survivors),
    )
    mission = renamed(mission, state.squads)
    command = command_for("next", opened.path)
    return _with_outlook(json.encode(replace(mission, command=command, debrief=debrief)))


@lru_cache(maxsize=8)
def _with_outlook(mission: bytes) -> Mission:
    """The app asks for the same mission on every page, and its games need be played only once."""
    return with_outlook(json.decode(mission, type=Mission))


def game_in_play(opened: Opened) -> Mission | None:
    launch = opened.state.in_play
    return game_in(opened, game_of(launch)) if launch else None


def game_in(opened: Opened, game: str) -> Mission:
    """The mission of one game, as it was while that game was in play."""
    events = opened.ledger.events
    for place, event in reversed(list(enumerate(events, 1))):
        if isinstance(event, Launch) and game_of(event) == game:
            during = takewhile(lambda later: not isinstance(later, Result), events[place:])
            renamings = (later for later in during if isinstance(later, Renaming))
            ledger = Ledger((*events[:place], *renamings))
            return addressed(Opened(opened.path, ledger), mission_of(event))
    way_out = "Open the mission that is in play now."
    raise Overtaken("this mission has been taken back in the ledger", way_out)
