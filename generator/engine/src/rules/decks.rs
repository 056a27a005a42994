//! Ladders, pitfalls and falls.

use serde_json::json;

use super::action::require;
use super::{Cost, Game, Illegal};
use crate::board::{Facing, OFF};
use crate::mission::{Form, Special};
use crate::table::{Piece, PieceId, Table};

const JUMPING_AP: i32 = 1;
const MELTED_FLOOR_GIVES_ON: u8 = 1;
const STAYS_UPRIGHT_ON: i32 = 5;
const DODGES_ON: i32 = 3;
const SURVIVES_ON: i32 = 4;

pub(super) fn climb_cost(table: &Table, piece: &Piece, facing: Facing, jumps: bool) -> Cost {
    let hole = table.ground().holes[piece.square].ok_or(Illegal::NoHole)?;
    let is_heavy = table.kind(piece).is_heavy;
    require(
        !table.kind(piece).is_large() && !table.kind(piece).has(Special::Carnifex),
        Illegal::TooHeavy,
    )?;
    require(!piece.is_blip() || facing == piece.facing, Illegal::IsBlip)?;
    if jumps {
        require(hole.leads_down, Illegal::NoHole)?;
    } else {
        require(table.features[hole.top].is_some(), Illegal::NothingToClimb)?;
        require(!(is_heavy && hole.is_pitfall), Illegal::TooHeavy)?;
    }
    // One who falls lands on whoever is there.
    let barred = if is_heavy && jumps { table.barriers } else { table.filled() };
    require(!barred.has(hole.to), Illegal::Filled)?;
    require(!table.flames.has(hole.to), Illegal::Flames)?;
    require(piece.form != Form::Blip || !table.is_exposed(piece.side, hole.to), Illegal::Exposed)?;
    Ok(if jumps { JUMPING_AP } else { hole.climb_ap })
}

impl Game {
    pub(super) fn climb(&mut self, who: PieceId, facing: Facing, jumps: bool, ap: i32) {
        self.table.pieces[who].facing = facing;
        let piece = &self.table.pieces[who];
        if jumps && self.table.kind(piece).is_heavy {
            self.fall(who, "jump", ap);
        } else if let Some(hole) = self.table.ground().holes[piece.square] {
            self.shift(who, hole.to, ap, Some(if jumps { "jump" } else { "climb" }));
        }
    }

    /// A model has stepped on a pitfall.
    pub(super) fn may_slip(&mut self, who: PieceId) {
        let piece = &self.table.pieces[who];
        let falls_on = self.table.feature(piece.square).map_or(0, |terrain| terrain.marines_fall);
        if self.table.kind(piece).is_heavy
            && !self.table.kind(piece).is_large()
            && self.roll_for("pitfall") <= falls_on.max(MELTED_FLOOR_GIVES_ON).into()
        {
            self.fall(who, "fall", 0);
        }
    }

    /// With no floor to land on he is lost, and counts as dead.
    fn fall(&mut self, who: PieceId, how: &str, ap: i32) {
        self.table.pieces[who].has_stepped = false;
        let below = self.table.ground().below(self.table.pieces[who].square);
        if below == OFF || self.table.barriers.has(below) {
            return self.kill(who, None);
        }
        if let Some(under) = self.table.at(below) {
            self.land_on(under.id);
        }
        self.shift(who, below, ap, Some(how));
        if self.table.pitfalls.has(below) {
            self.fall(who, "fall", 0);
        } else if self.roll_for("landing") < STAYS_UPRIGHT_ON {
            self.knock_down(who);
        }
    }

    fn land_on(&mut self, under: PieceId) {
        let (table, piece) = (&self.table, &self.table.pieces[under]);
        let (barred, is_heavy) = (table.filled() | table.flames, table.kind(piece).is_heavy);
        let is_large = table.kind(piece).is_large();
        let free =
            table.ground().ways[piece.square].iter().map(|way| way.to).find(|&to| !barred.has(to));
        let escapes = self.roll_for("crush") >= if is_heavy { SURVIVES_ON } else { DODGES_ON };
        let Some(free) = free.filter(|_| escapes && !is_large) else {
            return self.kill(under, None);
        };
        self.shift(under, free, 0, Some("pushed"));
        if is_heavy {
            self.knock_down(under);
        }
    }

    /// Gives whether he has fallen. The largest never do.
    pub(super) fn knock_down(&mut self, who: PieceId) -> bool {
        let kind = self.table.kind(&self.table.pieces[who]);
        if kind.is_large() || kind.has(Special::Carnifex) {
            return false;
        }
        let piece = &mut self.table.pieces[who];
        piece.marks.in_stance = false;
        (piece.prone, piece.overwatch, piece.guard) = (true, false, false);
        self.log(|table| json!({"do": "prone", "who": table.name(who)}));
        true
    }
}
