"""The figures that a mission holds as data, beside its words."""

from msgspec import structs

from hulkgen.board.terrain import terrain_of, terrain_on
from hulkgen.forces.troops import troops_of
from hulkgen.library import Library
from hulkgen.missions.making.arrivals import arrivals_of
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import SearchRooms

STORE_FINDS = ("proximity-grenades", "power-field-generator")


def with_facts(library: Library, mission: Mission) -> Mission:
    """The mission with the terrain, troops and arrivals that its parts imply under an edition."""
    terrain = terrain_on(mission.board)
    targets = {kind.attacked_as for kind in terrain.values() if kind.attacked_as}
    finds = STORE_FINDS if mission.named(SearchRooms) else ()
    troops = troops_of(library, mission.sides, targets, finds)
    wrecks = (profile.large for each in troops.values() for profile in each.profiles)
    if any(wrecks) or any("rubble" in twist.effects for twist in mission.twists):
        terrain["rubble"] = terrain_of("rubble")
    return structs.replace(
        mission,
        edition=library.edition.id,
        terrain=terrain,
        troops=troops,
        arrivals=arrivals_of(mission),
    )
