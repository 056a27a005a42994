//! Steps, turns and doors.

use serde_json::json;

use super::action::require;
use super::{Cost, Game, Illegal};
use crate::board::{Facing, Square, Squares, is_back, is_forward, quarters};
use crate::mission::{Form, Shape, Special};
use crate::table::{Piece, PieceId, Table};

pub(super) const ENTERING_AP: i32 = 1;
const BLIP_STEP_AP: i32 = 1;
pub const STANDING_AP: i32 = 2;
const CUTTING_FREE_AP: i32 = 4;

pub(super) fn step_cost(table: &Table, piece: &Piece, to: Square) -> Cost {
    require(!table.barred_to(piece.side).has(to), Illegal::Barred)?;
    if piece.is_odd && table.kind(piece).is_large() && piece.is_on_board() {
        return table.step_of_a_large(piece, to);
    }
    require(!table.filled().has(to), Illegal::Filled)?;
    let cost = match piece.is_on_board() {
        true => stepping(table, piece, to)?,
        false => entering(table, piece, to)?,
    };
    require(!table.flames.has(to) || !table.flames_beyond(piece.square).has(to), Illegal::Flames)?;
    require(piece.form != Form::Blip || !table.is_exposed(piece.side, to), Illegal::Exposed)?;
    if table.setup.is_plain {
        return Ok(cost + table.extra_ap(to));
    }
    let glides =
        [Special::Skimmer, Special::Ghostly, Special::Squigs].map(|it| table.kind(piece).has(it));
    let rubble = if glides.contains(&true) { 0 } else { table.extra_ap(to) };
    Ok(if piece.marks.free_step == Some(to) {
        0
    } else {
        cost + rubble + table.cheers_lost(piece, to)
    })
}

/// One who is caught in a web is helpless until his own turn.
pub(super) fn standing_cost(table: &Table, piece: &Piece) -> Cost {
    require(piece.prone, Illegal::NotProne)?;
    require(!piece.marks.is_webbed || table.phase == piece.side, Illegal::Frozen)?;
    Ok(if piece.marks.is_webbed { CUTTING_FREE_AP } else { STANDING_AP })
}

fn entering(table: &Table, piece: &Piece, to: Square) -> Cost {
    require(piece.entry.is_some() && to == table.square_of(piece), Illegal::NoWay)?;
    require(table.turn >= piece.can_enter_on, Illegal::MustWait)?;
    require(
        !piece.is_odd || table.fits(piece, to, piece.facing) || table.shut.has(to),
        Illegal::Filled,
    )?;
    Ok(ENTERING_AP)
}

fn stepping(table: &Table, piece: &Piece, to: Square) -> Cost {
    let way = table.ground().way(piece.square, to).filter(|way| !way.is_barred(&table.filled()));
    let (direction, gait) = (way.ok_or(Illegal::NoWay)?.direction, table.kind(piece).gait);
    if piece.is_blip() || (piece.is_odd && table.kind(piece).has(Special::Squigs)) {
        Ok(BLIP_STEP_AP)
    } else if is_forward(direction, piece.facing) {
        Ok(gait.forward)
    } else {
        require(is_back(direction, piece.facing), Illegal::Sideways).map(|()| gait.back)
    }
}

pub(super) fn turn_cost(table: &Table, piece: &Piece, facing: Facing) -> Cost {
    require(facing != piece.facing, Illegal::SameFacing)?;
    if table.kind(piece).shape == Shape::Gunner {
        return super::turn_of_a_large(table, piece, facing).map(|turned| turned.1);
    }
    let gait = table.kind(piece).gait;
    // No turn is free in the enemy's turn.
    Ok(match quarters(piece.facing, facing) {
        _ if piece.side == table.phase => gait.to_turn(piece.facing, facing, piece.turned_free),
        2 => gait.about.max(2),
        _ => gait.turn.max(1),
    })
}

pub(super) fn door_cost(table: &Table, piece: &Piece, at: Square) -> Cost {
    require(table.doors.has(at) && !table.ground().sphincters.has(at), Illegal::NoDoor)?;
    require(!table.setup.sides[piece.side].locked.has(at), Illegal::Locked)?;
    if piece.is_on_board() {
        let is_ahead = |from: Square| {
            let way = table.ground().way(from, at);
            way.is_some_and(|way| piece.is_blip() || is_forward(way.direction, piece.facing))
        };
        let hands = if piece.is_odd { table.eyes(piece) } else { Squares::of(piece.square) };
        require(hands.iter().any(is_ahead), Illegal::NoDoor)?;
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
        self.land(who);
    }

    /// All that awaits a piece on the square that it has moved to.
    pub(super) fn land(&mut self, who: PieceId) {
        let to = self.table.pieces[who].square;
        if !self.table.setup.is_plain {
            self.drop_cheers(who);
            self.eat_rubble(who);
            self.trip_mines(who);
        }
        if self.table.scorching.has(to) && self.table.pieces[who].in_play {
            self.scorch(who);
        }
        if self.table.pitfalls.has(to) && self.table.pieces[who].in_play {
            self.may_slip(who);
        }
    }

    pub(super) fn turn(&mut self, who: PieceId, facing: Facing, ap: i32) {
        let before = self.table.pieces[who];
        let (kind, piece) = (&self.table.setup.kinds[before.kind], &mut self.table.pieces[who]);
        (piece.facing, piece.turned_free) = (facing, ap == 0);
        // A Dreadnought's bolters fire with a turn too.
        piece.has_stepped = kind.has(Special::Dreadnought) && before.side == self.table.phase;
        match kind.shape {
            Shape::Gunner => {
                let turned = super::turn_of_a_large(&self.table, &before, facing);
                self.shift(who, turned.map_or(before.square, |it| it.0), ap, None);
            }
            _ => self.log_move(who, ap, None),
        }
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
        (piece.prone, piece.marks.is_webbed, piece.facing) = (false, false, facing);
        self.log(|table| {
            json!({"do": "stand", "who": table.name(who), "facing": table.facing_of(who), "ap": ap})
        });
    }
}
