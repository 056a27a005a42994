//! What a side is asked, what it can do, and why it may not.

use serde::Serialize;

use crate::board::{Facing, OFF, Square, Squares};
use crate::mission::{BroodId, Entries, EntryId, Kind, Roll, SideId};
use crate::table::PieceId;

use super::{Knack, Throw};

/// The game has stopped, and this side is to act.
#[derive(Clone, Copy)]
pub struct Choice {
    pub side: SideId,
    pub ask: Ask,
}

#[derive(Clone, Copy)]
pub enum Ask {
    Deploy {
        model: PieceId,
        free: Squares,
    },
    /// An entry that begins secured.
    Secure(Entries),
    /// One of the entries that tie for nearest.
    Declare(Entries),
    Reinforce(Arrivals),
    /// Its own phase.
    Act,
    /// One action, paid for in command points, by one of those who may answer `enemy`.
    Reply {
        enemy: PieceId,
        watchers: Squares,
    },
    /// A shot that costs nothing, before anybody answers: with a step, or in a salvo.
    Shot {
        model: PieceId,
    },
    /// Which kind of counter a new blip is, by their places in its side's cup.
    Pick {
        blip: PieceId,
        among: Squares,
    },
    Place(Placing),
    /// A square for an ambush.
    Ambush(Squares),
    /// Whether to draw command points a second time, in place of this die.
    Redraw {
        die: i32,
    },
    /// Whether a blip that is being turned over becomes its side's lord.
    Lord {
        blip: PieceId,
        placer: SideId,
    },
    /// In a close assault. No `enemy` means a door or a feature.
    Psi {
        model: PieceId,
        enemy: Option<PieceId>,
        /// Once the dice are rolled: how they lie, and the points that would win.
        rolled: Option<(Clash, i32)>,
    },
    /// Whether he sets off his hammer rather than fight.
    Overload {
        model: PieceId,
    },
    /// Whether the foe must roll his best die again.
    Parry {
        model: PieceId,
        clash: Clash,
    },
    /// Whether one on guard rolls his lowest die again.
    Guard {
        model: PieceId,
        clash: Clash,
    },
    CallOff,
}

/// The dice of a close assault as one of its fighters sees them, with his own first.
#[derive(Clone, Copy)]
pub struct Clash {
    pub dice: [Throw; 2],
    /// With the parries and the guard that each has still to use.
    pub rolls: [Roll; 2],
    /// His bonuses, less his foe's.
    pub lead: i32,
}

impl Clash {
    /// What he wins by, as the dice lie.
    pub fn margin(&self) -> i32 {
        let [ours, theirs] = [0, 1].map(|n| {
            let (dice, adds) = (self.dice[n], self.rolls[n].adds_lowest);
            let lowest = dice.iter().min().filter(|_| adds && dice.len() > 1);
            super::best(&dice) + lowest.map_or(0, |&die| die.into())
        });
        ours + self.lead - theirs
    }
}

/// The blips that are still to be placed, one at a time.
#[derive(Clone, Copy)]
pub struct Arrivals {
    /// An ambush blip counts as one of these, unless a die gave it.
    pub left: i32,
    /// Where the next can go.
    pub entries: Entries,
    pub may_ambush: bool,
    pub ambush_was_rolled: bool,
    /// Where an acid blob can start, in place of the next.
    pub cells: Squares,
}

/// The models of a blip that has been turned over, which are stood up one at a time.
#[derive(Clone, Copy)]
pub struct Placing {
    pub blip: PieceId,
    pub origin: Square,
    /// Where those after the first may stand.
    pub free: Squares,
    /// Where some already do.
    pub stood: Squares,
    pub count: usize,
    pub brood: BroodId,
    pub(super) ap: i32,
}

impl Placing {
    pub fn allowed(&self) -> Squares {
        if self.stood.is_empty() { Squares::of(self.origin) } else { self.free - self.stood }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Do(PieceId, Deed),
    EndPhase,
    /// Decline whatever is offered.
    Pass,
    Deploy(Square, Facing),
    Secure(EntryId),
    Declare(EntryId),
    Reinforce(EntryId),
    TakeAmbush,
    Blob(Square),
    Pick(usize),
    Ambush(Square),
    Place(Square, Facing),
    Psi(i32),
    SetOff,
    Parry,
    /// Take the second draw, or the second roll of one on guard.
    Again,
    Lord,
    CallOff,
}

/// What one piece can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// To a neighbouring square, or onto the board from an entry.
    Step(Square),
    Turn(Facing),
    /// Through the hole that it stands on or under.
    Climb(Facing),
    Jump(Facing),
    Stand(Facing),
    /// Open a shut door, or shut an open one.
    Door(Square),
    /// A gun, by its id, and its target.
    Shoot(usize, Square),
    /// Attack the model, door or feature straight ahead. A Genestealer can attack through a hole.
    Assault(Square),
    /// Cut away the door or bulkhead straight ahead.
    Cut,
    Overwatch,
    Guard,
    ClearJam,
    /// One of his supplies.
    Reload(usize),
    /// A reload from the cache straight ahead.
    Take(usize),
    /// Prime a grenade for Terminus.
    Prime,
    Overload,
    Teleport,
    /// Step off the board at an exit, or jump down an open chute.
    Leave,
    Jettison,
    /// Throw the switch of a twist.
    Switch,
    /// Work a feature that victory needs.
    Work,
    /// Search for the prize, pick it up, or take it from a friend.
    Grab,
    /// Swap a blip that has not acted for its models.
    Reveal,
    /// A model in reserve steps onto the board.
    Enter(EntryId),
    /// With `OFF` if it takes no square.
    Use(Knack, Square),
}

impl Deed {
    /// Those that take a facing.
    pub const FACING: [fn(Facing) -> Deed; 4] = [Deed::Turn, Deed::Climb, Deed::Jump, Deed::Stand];

    /// Those that take neither a facing nor a square.
    pub fn plain(kind: &Kind) -> impl Iterator<Item = Deed> {
        use Deed::{ClearJam, Cut, Jettison, Leave, Overload, Overwatch, Prime, Reveal, Teleport};
        let supplies = (0..kind.supplies.len()).flat_map(|it| [Deed::Reload(it), Deed::Take(it)]);
        supplies
            .chain([Cut, Overwatch, ClearJam, Prime, Overload, Teleport, Leave, Jettison, Reveal])
            .chain([Deed::Switch, Deed::Work, Deed::Grab, Deed::Guard])
            .chain(Knack::PLAIN.map(|knack| Deed::Use(knack, OFF)))
    }
}

/// Why an action is refused. `play/reasons.py` has the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Illegal {
    Unknown,
    Over,
    NotNow,
    NotOffered,
    NotOurs,
    SawNothing,
    PhaseTooLong,
    Prone,
    NotProne,
    NotOnBoard,
    IsBlip,
    CannotPay,
    Filled,
    NoWay,
    Sideways,
    Flames,
    Exposed,
    MustWait,
    SameFacing,
    NoDoor,
    DoorOccupied,
    NoHole,
    NothingToClimb,
    TooHeavy,
    NoRounds,
    Jammed,
    NotJammed,
    NoShot,
    NoTarget,
    ShutDoor,
    Pitfall,
    NoOverwatch,
    CannotWatch,
    NoGuard,
    NoReload,
    NotAhead,
    NotAFoe,
    NotEquipped,
    BeforeJettison,
    NotABlip,
    HasActed,
    NoTeleport,
    TeleportTooSoon,
    TeleportBusy,
    NoExit,
    Hatch,
    NoJettison,
    NoCache,
    NoSwitch,
    NoWork,
    NoPrize,
    NoKnack,
    Frozen,
    Stuck,
    Vowed,
    TooLate,
    Refuses,
    Locked,
    Barred,
    NotTheBearer,
}

/// The AP of a deed, if it is allowed.
pub type Cost = Result<i32, Illegal>;

pub(super) fn require(allowed: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}
