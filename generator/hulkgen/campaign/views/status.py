"""Where a campaign stands, as the data that `campaign status --json` prints."""

from pathlib import Path

from msgspec import Struct

from hulkgen.campaign.expedition import route
from hulkgen.campaign.expedition.parts import Danger, Sector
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
    advances: tuple[str, ...]
    relics: tuple[str, ...]
    wound: str | None
    """The last three are an expedition's, by name."""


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


class ChoiceStatus(Struct, frozen=True):
    """A sector that an expedition can enter next."""

    id: str
    name: str
    scenario: str
    twist: str | None
    prize: str | None
    price: str | None
    danger: Danger
    leader: bool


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
    choices: tuple[ChoiceStatus, ...]
    route: tuple[str, ...]
    """The stages or sectors that have been played."""
    fortunes: tuple[str, ...]
    next: str
    """The command to run next."""


def status_of(state: State, path: Path, library: Library) -> Status:
    def model_status(model: Model) -> ModelStatus:
        ammo = {supply.wargear: state.shots(model, supply) for supply in model.supplies}
        psi = state.psi.get(model.id, model.psi)
        career = state.career(model.id)
        deeds = career.missions, career.kills, tuple(honours_of(library, career))
        marks, alive = state.marks_of(model.id), model.id not in state.dead
        advances, relics = (tuple(t.name for t in each) for each in (marks.advances, marks.relics))
        wound = marks.wound.name if marks.wound and alive else None
        return ModelStatus(model.id, alive, model.name, ammo, psi, *deeds, advances, relics, wound)

    def squad_status(squad: Squad) -> SquadStatus:
        models = (model_status(m) for m in squad.models if m.id not in state.dropped)
        return SquadStatus(
            squad.id, state.state_of(squad), tuple(models), squad.name, squad.id in state.disbanded
        )

    def veteran_status(mission: int, model: Model) -> VeteranStatus:
        career = state.career(model.id, mission)
        honours = tuple(honours_of(library, career))
        return VeteranStatus(mission, model.id, model.name, career.kills, honours)

    def choice_status(sector: Sector) -> ChoiceStatus:
        prize = route.expedition_of(state).prize_of(sector)
        stakes = sector.twist or None, sector.prize or None, prize.price.name if prize else None
        return ChoiceStatus(
            sector.id, sector.name, sector.scenario, *stakes, sector.danger, sector.leader
        )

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
        choices=tuple(map(choice_status, route.choices(state))),
        route=state.played,
        fortunes=tuple(fortune.name for fortune in state.fortunes),
        next=next_steps(state)[-1].command(path),
    )
