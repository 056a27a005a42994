"""Where a campaign stands, as the data that `campaign status --json` prints."""

from pathlib import Path

from msgspec import Struct

from hulkgen.campaign.state import SquadState, State
from hulkgen.campaign.views.honours import honours_of
from hulkgen.campaign.views.steps import next_steps
from hulkgen.forces.model import Model, Squad
from hulkgen.library import Library


class ModelStatus(Struct, frozen=True):
    id: str
    alive: bool
    name: str
    ammo: dict[str, int]
    psi: int
    missions: int
    kills: int
    honours: tuple[str, ...]


class SquadStatus(Struct, frozen=True):
    id: str
    state: SquadState
    models: tuple[ModelStatus, ...]
    name: str
    disbanded: bool


class VeteranStatus(Struct, frozen=True):
    mission: int
    id: str
    name: str
    kills: int
    honours: tuple[str, ...]


class Status(Struct, frozen=True):
    """`campaign status --json`."""

    campaign: str
    stage: str | None
    mission: int | None
    """The number of the mission now in hand."""
    winner: str | None
    grade: str | None
    resources: dict[str, int]
    flags: tuple[str, ...]
    kills: int
    squads: tuple[SquadStatus, ...]
    veterans: tuple[VeteranStatus, ...]
    """Where each force is fresh: the survivors of earlier missions."""
    next: str
    """The command to run next."""


def status_of(state: State, path: Path, library: Library) -> Status:
    def model_status(model: Model) -> ModelStatus:
        ammo = {supply.wargear: state.shots(model, supply) for supply in model.supplies}
        psi = state.psi.get(model.id, model.psi)
        career = state.career(model.id)
        deeds = career.missions, career.kills, tuple(honours_of(library, career))
        return ModelStatus(model.id, model.id not in state.dead, model.name, ammo, psi, *deeds)

    def squad_status(squad: Squad) -> SquadStatus:
        models = (model_status(m) for m in squad.models if m.id not in state.dropped)
        return SquadStatus(
            squad.id, state.state_of(squad), tuple(models), squad.name, squad.id in state.disbanded
        )

    def veteran_status(mission: int, model: Model) -> VeteranStatus:
        career = state.career(model.id, mission)
        honours = tuple(honours_of(library, career))
        return VeteranStatus(mission, model.id, model.name, career.kills, honours)

    end = state.ending
    return Status(
        campaign=state.campaign.id,
        stage=None if end else state.stage.scenario_id,
        mission=None if end else state.number,
        winner=end.winner if end else None,
        grade=(end.grade or None) if end else None,
        resources=state.resources,
        flags=state.flags,
        kills=state.kills,
        squads=tuple(map(squad_status, state.squads)),
        veterans=tuple(veteran_status(*each) for each in state.veterans()),
        next=next_steps(state)[-1].command(path),
    )
