//! The special rules of the armies beyond Terminators and Genestealers.

mod devices;
mod fighting;
mod firing;
mod hive;
mod large;
mod leaping;
mod necrons;
mod orks;
mod terror;
mod turns;

use serde::Serialize;
use serde_json::json;

pub use devices::throws_a_field;
pub(super) use fighting::facing_against;
pub use fighting::{DEATHDANCE_AP, STANCE_AP, assault_bonus};
pub use firing::shooting_bonus;
pub use large::turn_of_a_large;
pub use leaping::leaps;
pub use turns::ap_under;

use super::action::require;
use super::{Cost, Game, Illegal, missions};
use crate::board::{OFF, Square};
use crate::mission::Special;
use crate::table::{Piece, PieceId, Table, Vow};

/// A deed that only some special rule allows. Those in `AIMED` take a square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Knack {
    /// Fleet of Foot, or a Suicidal Run.
    Run,
    Solo,
    RapidFire,
    Drug,
    Stance,
    Shroud,
    /// Pull a Harlequin's Kiss free.
    Unstick,
    Loot,
    Mine,
    Defuse,
    Unplug,
    Plug,
    /// Search one of the stores, and take what was found.
    Rummage,
    Collect,
    /// Any move but a step.
    Leap,
    Cheer,
    Deathdance,
    /// Throw a power field generator, and attack one.
    Field,
    Batter,
    /// An acid blob moves onto a model.
    Engulf,
}

impl Knack {
    pub const PLAIN: [Knack; 14] = {
        use Knack::*;
        [
            Run, Solo, RapidFire, Drug, Stance, Shroud, Unstick, Loot, Mine, Defuse, Unplug, Plug,
            Rummage, Collect,
        ]
    };
    pub const AIMED: [Knack; 6] = {
        use Knack::*;
        [Leap, Cheer, Deathdance, Field, Batter, Engulf]
    };

    /// It is declared, and is no action: nobody answers it, and it ends nobody's move.
    pub fn is_declared(self) -> bool {
        matches!(self, Knack::Run | Knack::Solo | Knack::Drug | Knack::Cheer)
    }
}

pub(super) fn knack_cost(table: &Table, piece: &Piece, knack: Knack, at: Square) -> Cost {
    require((at != OFF) == Knack::AIMED.contains(&knack), Illegal::Unknown)?;
    let may_reply = matches!(knack, Knack::Leap | Knack::Field | Knack::Mine | Knack::Batter);
    require(may_reply || table.phase == piece.side, Illegal::NotNow)?;
    match knack {
        Knack::Run | Knack::Solo | Knack::RapidFire => turns::vow_cost(table, piece, knack),
        Knack::Drug => turns::drug_cost(table, piece),
        Knack::Stance => fighting::stance_cost(table, piece),
        Knack::Shroud => terror::shroud_cost(table, piece),
        Knack::Unstick => require(piece.marks.is_stuck, Illegal::NoKnack).map(|()| 1),
        Knack::Loot => orks::loot_cost(table, piece),
        Knack::Mine => devices::mine_cost(table, piece),
        Knack::Defuse => devices::defusing_cost(table, piece),
        Knack::Unplug => large::unplugging_cost(piece),
        Knack::Plug => large::plugging_cost(table, piece),
        Knack::Rummage => missions::rummage_cost(table, piece),
        Knack::Collect => missions::collect_cost(table, piece),
        Knack::Leap => leaping::leap_to(table, piece, at).map(|leap| leap.ap),
        Knack::Cheer => orks::cheer_cost(table, piece, at),
        Knack::Deathdance => fighting::deathdance_cost(table, piece, at),
        Knack::Field => devices::field_cost(table, piece, at),
        Knack::Batter => devices::batter_cost(table, piece, at),
        Knack::Engulf => hive::engulf_cost(table, piece, at),
    }
}

/// Whether what has befallen a model, or what he has vowed, leaves him a deed.
pub(super) fn allows(piece: &Piece, deed: super::Deed) -> Result<(), Illegal> {
    use super::Deed::{
        Climb, Door, Guard, Jump, Leave, Overload, Overwatch, Shoot, Stand, Step, Turn, Use,
    };
    let marks = &piece.marks;
    require(!marks.is_frozen, Illegal::Frozen)?;
    require(!marks.is_stuck || matches!(deed, Use(Knack::Unstick, _) | Stand(_)), Illegal::Stuck)?;
    let moves = matches!(deed, Step(_) | Turn(_) | Door(_) | Climb(_) | Jump(_) | Stand(_) | Leave);
    let keeps_vow = match marks.vow {
        Vow::None => true,
        Vow::Run => moves,
        Vow::Suicide => moves || deed == Overload,
        Vow::Solo | Vow::SoloFought => !matches!(deed, Overwatch | Guard | Use(Knack::Stance, _)),
        Vow::RapidFire => matches!(deed, Shoot(..)),
    };
    require(keeps_vow, Illegal::Vowed)
}

fn has(table: &Table, piece: &Piece, special: Special) -> Result<(), Illegal> {
    require(table.kind(piece).has(special), Illegal::NoKnack)
}

impl Game {
    /// `before` is the piece as it was before it paid.
    pub(super) fn use_knack(&mut self, before: &Piece, knack: Knack, at: Square, ap: i32) {
        let who = before.id;
        if !matches!(knack, Knack::Leap | Knack::Drug | Knack::Loot | Knack::Rummage) {
            self.log_knack(who, knack, at, ap);
        }
        match knack {
            Knack::Run | Knack::Solo | Knack::RapidFire => self.vow(who, knack),
            Knack::Drug => self.take_drugs(who),
            Knack::Stance => self.table.pieces[who].marks.in_stance = true,
            Knack::Shroud => self.table.pieces[who].marks.is_shrouded = true,
            Knack::Unstick => self.table.pieces[who].marks.is_stuck = false,
            Knack::Loot => self.loot(who, ap),
            Knack::Mine => self.lay_mine(who),
            Knack::Defuse => self.defuse(who),
            Knack::Unplug => self.unplug(who),
            Knack::Plug => self.plug_in(who),
            Knack::Rummage => self.rummage(who, ap),
            Knack::Collect => self.collect(who),
            Knack::Leap => self.leap(before, at, ap),
            Knack::Cheer => self.cheer(who, at),
            Knack::Deathdance => self.dance(who, at),
            Knack::Field => self.throw_field(who, at),
            Knack::Batter => self.batter(at, ap),
            Knack::Engulf => self.engulf(who, at),
        }
    }

    pub(super) fn log_knack(
        &mut self,
        who: PieceId,
        knack: Knack,
        at: Square,
        ap: i32,
    ) -> super::record::Logged {
        self.log(|table| {
            let mut event = json!({"do": knack, "who": table.name(who), "ap": ap});
            if at != OFF {
                event["at"] = table.place_of(at);
            }
            event
        })
    }

    /// A special rule has come into effect for a model, with no action of his.
    pub(super) fn log_special(&mut self, rule: &str, who: PieceId) {
        self.log(|table| json!({"do": "special", "rule": rule, "who": table.name(who)}));
    }
}
