//! Steps, turns and doors.

use serde_json::json;

use super::action::require;
use super::{Cost, Game, Illegal};
use crate::board::{Facing, Square, is_back, is_forward, quarters};
use crate::mission::{Form, Gait};
use crate::table::{Piece, PieceId, Table};

const ENTERING_AP: i32 = 1;
const BLIP_STEP_AP: i32 = 1;
pub const STANDING_AP: i32 = 2;

pub(super) fn step_cost(table: &Table, piece: &Piece, to: Square) -> Cost {
    require(!table.filled().has(to), Illegal::Filled)?;
    let cost = match piece.is_on_board() {
        true => stepping(table, piece, to)?,
        false => entering(table, piece, to)?,
    };
    if table.flames.has(to) {
        require(table.ground().section[to].has(piece.square), Illegal::Flames)?;
    }
    require(piece.form != Form::Blip || !table.is_exposed(piece.side, to), Illegal::Exposed)?;
    Ok(cost + table.extra_ap(to))
}

fn entering(table: &Table, piece: &Piece, to: Square) -> Cost {
    require(piece.entry.is_some() && to == table.square_of(piece), Illegal::NoWay)?;
    require(table.turn >= piece.can_enter_on, Illegal::MustWait)?;
    Ok(ENTERING_AP)
}

fn stepping(table: &Table, piece: &Piece, to: Square) -> Cost {
    let way = table.ground().way(piece.square, to).filter(|way| !way.is_barred(&table.filled()));
    let (direction, gait) = (way.ok_or(Illegal::NoWay)?.direction, table.kind(piece).gait);
    if piece.is_blip() {
        Ok(BLIP_STEP_AP)
    } else if is_forward(direction, piece.facing) {
        Ok(gait.forward)
    } else {
        require(is_back(direction, piece.facing), Illegal::Sideways).map(|()| gait.back)
    }
}

pub(super) fn turn_cost(table: &Table, piece: &Piece, facing: Facing) -> Cost {
    require(facing != piece.facing, Illegal::SameFacing)?;
    Ok(turning_cost(table.kind(piece).gait, piece, facing, piece.side == table.phase))
}

/// A free quarter turn never comes twice running, or in the enemy's turn.
pub fn turning_cost(gait: Gait, piece: &Piece, facing: Facing, is_own_turn: bool) -> i32 {
    match (is_own_turn, quarters(piece.facing, facing) == 2) {
        (false, true) => gait.about.max(2),
        (false, false) => gait.turn.max(1),
        (true, true) => gait.about,
        (true, false) if piece.turned_free && gait.turn == 0 => gait.about,
        (true, false) => gait.turn,
    }
}

pub(super) fn door_cost(table: &Table, piece: &Piece, at: Square) -> Cost {
    require(table.doors.has(at), Illegal::NoDoor)?;
    if piece.is_on_board() {
        let way = table.ground().way(piece.square, at);
        let is_ahead =
            way.is_some_and(|way| piece.is_blip() || is_forward(way.direction, piece.facing));
        require(is_ahead, Illegal::NoDoor)?;
    } else {
        entering(table, piece, at)?;
    }
    require(table.at(at).is_none(), Illegal::DoorOccupied)?;
    Ok(table.kind(piece).door + table.door_ap)
}

impl Game {
    pub(super) fn step(&mut self, who: PieceId, to: Square, ap: i32) {
        self.shift(who, to, ap, None);
        let piece = &mut self.table.pieces[who];
        piece.has_stepped = piece.side == self.table.phase;
        if self.table.scorching.has(to) {
            self.scorch(who);
        }
        if self.table.pitfalls.has(to) && self.table.pieces[who].in_play {
            self.may_slip(who);
        }
    }

    pub(super) fn turn(&mut self, who: PieceId, facing: Facing, ap: i32) {
        let piece = &mut self.table.pieces[who];
        (piece.facing, piece.turned_free) = (facing, ap == 0);
        self.log_move(who, ap, None);
    }

    pub(super) fn work_door(&mut self, who: PieceId, at: Square, ap: i32) {
        let (shut, opens) = (self.table.shut, self.table.shut.has(at));
        self.table.shut = if opens { shut.without(at) } else { shut.with(at) };
        self.table.refresh();
        self.log(|table| {
            let (who, at) = (table.name(who), table.place_of(at));
            json!({"do": "door", "who": who, "at": at, "open": opens, "ap": ap})
        });
    }

    pub(super) fn stand(&mut self, who: PieceId, facing: Facing, ap: i32) {
        let piece = &mut self.table.pieces[who];
        (piece.prone, piece.facing) = (false, facing);
        self.log(|table| {
            json!({"do": "stand", "who": table.name(who), "facing": table.facing_of(who), "ap": ap})
        });
    }
}
