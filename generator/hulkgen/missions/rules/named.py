"""The named rules that code acts on, each with the types of its parameters."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from hulkgen.values import Count

Face = Annotated[int, Meta(ge=1, le=6)]
OneIn = Annotated[int, Meta(ge=1, le=1000)]


class Named(Struct, frozen=True, tag_field="rule"):
    """The parameters of one rule. Its tag is the rule's name."""

    @classmethod
    def name(cls) -> str:
        return str(cls.__struct_config__.tag)


class DeployAnywhere(Named, frozen=True, tag="deploy-anywhere"):
    """The side sets up on any squares."""

    side: str = ""


class DeployBrayden(Named, frozen=True, tag="deploy-brayden"):
    """The first squad with a leader takes the first deployment zone."""


class DeployOneSquadEach(Named, frozen=True, tag="deploy-one-squad-each"):
    """Each deployment zone takes one whole squad."""


class StartApart(Named, frozen=True, tag="start-apart"):
    """The starting blips go to different entries."""


class StartSecured(Named, frozen=True, tag="start-secured"):
    """Some entries begin secured. With no `entries`, the first side picks `count` of them."""

    count: Count = 4
    entries: tuple[str, ...] = ()


class DeployScattered(Named, frozen=True, tag="deploy-scattered"):
    """The first side has so many models in each of its rooms, and the rest in the last."""

    models: Count = 3


class DeployGuard(Named, frozen=True, tag="deploy-guard"):
    """A side begins on overwatch, and a coin decides who moves first."""

    side: str = ""


class DeploySeventeen(Named, frozen=True, tag="deploy-seventeen"):
    """Those who have no room in a side's corridors wait outside them, until a turn."""

    side: str = ""
    lost_after_turn: Count = 6


class EnterSixATurn(Named, frozen=True, tag="enter-six-a-turn"):
    """If fewer than `least` come on in a turn, all who are still outside are lost."""

    side: str = ""
    least: Count = 6


class NoWaiting(Named, frozen=True, tag="no-waiting"):
    """Each blip of a turn has its own entry, and is lost unless it comes on at once."""


class LockedDoors(Named, frozen=True, tag="locked-doors"):
    opened_by: str = ""


class SearchTrack(Named, frozen=True, tag="search-track"):
    """The first model of a squad, or of the last, searches the objective for the prize."""

    ap: Count = 4
    scores: tuple[Face, ...] = ()
    squad: str = ""


class HotCannons(Named, frozen=True, tag="hot-cannons"):
    """A weapon that overheats can explode from its first shot."""


class Retreat(Named, frozen=True, tag="retreat"):
    """Once so few are left of a side that draws by leaving, they can take the chute."""

    survivors: Count = 3
    ap: Count = 1


class SoulPrice(Named, frozen=True, tag="soul-price"):
    """As an idol falls, so does the nearest of its guards."""


class RunTheGauntlet(Named, frozen=True, tag="run-the-gauntlet"):
    """Only the prize's bearer can leave, and he trades shots with any foes who wait outside."""


class Generators(Named, frozen=True, tag="generators"):
    """A working generator adds to the Self Repair of those who fall near it."""

    squares: Count = 6
    bonus: Count = 1


class ArriveLate(Named, frozen=True, tag="arrive-late"):
    """A side takes no part before its first turn."""

    side: str = ""
    first_turn: Count = 1


class ArrivalTurns(Named, frozen=True, tag="arrival-turns"):
    """A D6 gives the turn in which each reserve squad comes on."""

    side: str = ""
    turns_by_d6: tuple[Count, ...] = ()


class SecureEntries(Named, frozen=True, tag="secure-entries"):
    """The first side can secure entries."""


class SecureAll(Named, frozen=True, tag="secure-all"):
    """The first side must secure these entries, which are all of them."""

    entries: tuple[str, ...] = ()


class SecureNearest(Named, frozen=True, tag="secure-nearest"):
    """The first side must secure `entries`, and `choose` of those that are `tied`."""

    count: Count = 0
    entries: tuple[str, ...] = ()
    tied: tuple[str, ...] = ()
    choose: Count = 0


class Ambush(Named, frozen=True, tag="ambush"):
    counted: bool = False
    """Whether a real one counts toward the total of blips."""


class AmbushBlips(Named, frozen=True, tag="ambush-blips"):
    one_in: OneIn = 3


class SoloAmbush(Named, frozen=True, tag="solo-ambush"):
    one_in: OneIn = 3


class Solo(Named, frozen=True, tag="solo"):
    """The solo procedure runs the enemy."""


class TeleportOut(Named, frozen=True, tag="teleport-out"):
    """The first side's models can leave, once the enemy has placed `after_models`."""

    after_models: Count = 0
    where: Literal["anywhere", "objective", "deployment"] = field(default="anywhere", name="from")
    ap: Count = 4
    a_turn: Count = 1


class TurnLimit(Named, frozen=True, tag="turn-limit"):
    turns: Count = 0
    draw_after: Count = 0


class TurnOrder(Named, frozen=True, tag="turn-order"):
    """The sides move in the order in which they are listed. Its track counts the turns."""


class KillCount(Named, frozen=True, tag="kill-count"):
    """The first side wins by its kills, which its track counts."""


class ExitsMade(Named, frozen=True, tag="exits-made"):
    """The first side wins by the models that leave, which its track counts."""


class Jettison(Named, frozen=True, tag="jettison"):
    """A model in the objective can end the enemy's reinforcements."""

    ap: Count = 4


class WreckControls(Named, frozen=True, tag="wreck-controls"):
    """After the jettison, the enemy can attack the controls."""

    score: Face = 6


class Reloads(Named, frozen=True):
    """What the rules that let a model pick up reloads have in common."""

    ap: Count = 4
    flamer_reloads: Count = 0
    cannon_reloads: Count = 0

    @property
    def spare_loads(self) -> dict[str, int]:
        """Weapon -> the most reloads that a model can carry away."""
        return {"flamer": self.flamer_reloads, "assault-cannon": self.cannon_reloads}


class Cache(Reloads, frozen=True, tag="cache"):
    """A model that faces the cache can take reloads."""


class SearchRooms(Reloads, frozen=True, tag="search-rooms"):
    """A model of any side can search a room, and may find a reload."""

    flamer_reloads: Count = 1
    cannon_reloads: Count = 2


class Lair(Named, frozen=True, tag="lair"):
    """Blips start on the squares that are marked for them."""

    blips: Count = 0


class Leader(Named, frozen=True, tag="leader"):
    """A stronger Genestealer starts on its marked square, and moves after the others."""

    ap: Count = 9
    dice: Annotated[int, Meta(ge=1, le=20)] = 4


class Alarm(Named, frozen=True, tag="alarm"):
    """On first sight of its goal, the first side loses on a D6 under the squads sent."""

    squads: Count = 0


class CallOff(Named, frozen=True, tag="call-off"):
    """The attacker may give up at the end of any turn."""


class Learner(Named, frozen=True, tag="learner"):
    """The first side is a beginner's, so a novice plays it for the odds."""


class Preview(Named, frozen=True, tag="preview"):
    """The mission shows the ground ahead, and is not one to play."""


class CampaignFlag(Named, frozen=True, tag="flag"):
    """What an earlier result left behind. It goes by its own name, and is already in the sides."""

    command: int
    seconds: int
    points: int
    letters: tuple[str, ...]
