//! Models of four squares, and the Tarantula.

use serde_json::json;

use crate::board::{Facing, OFF, Square, Squares, bearing, opposite, quarters};
use crate::mission::{Form, Shape, SideId, Special};
use crate::rules::action::require;
use crate::rules::hits::Volley;
use crate::rules::{Cost, Game, Illegal};
use crate::table::{Piece, PieceId, Table};

const SIDEWAYS_AP: i32 = 3;
const UNPLUGGING_AP: i32 = 2;
const PLUGGING_AP: i32 = 1;
/// A Tarantula's turn in a clear 3 by 3, at a crossing, at a tee and at a corner.
const TURNING_AP: [i32; 4] = [1, 2, 4, 5];

impl Table {
    /// The AP for a large piece to move by one square.
    pub fn step_of_a_large(&self, piece: &Piece, to: Square) -> Cost {
        let way = self.ground().way(piece.square, to).ok_or(Illegal::NoWay)?;
        require(self.fits(piece, to, piece.facing), Illegal::Filled)?;
        let kind = self.kind(piece);
        let room = kind.shape.at(self.ground(), to, piece.facing).unwrap_or_default();
        require(!room.meets(self.flames_beyond(piece.square)), Illegal::Flames)?;
        let cost = match bearing(way.direction, piece.facing) {
            7 | 0 | 1 => Ok(kind.gait.forward),
            3..=5 => Ok(kind.gait.back),
            _ => require(kind.shape == Shape::Gunner, Illegal::Sideways).map(|()| SIDEWAYS_AP),
        }?;
        let entered =
            room - kind.shape.at(self.ground(), piece.square, piece.facing).unwrap_or(room);
        let rubble = (entered & self.rubble).iter().map(|it| self.extra_ap(it)).max();
        Ok(cost + rubble.filter(|_| !kind.has(Special::Skimmer)).unwrap_or(0))
    }
}

/// Where a Tarantula's gunner stands after a quarter turn, and its AP.
pub fn turn_of_a_large(
    table: &Table,
    piece: &Piece,
    facing: Facing,
) -> Result<(Square, i32), Illegal> {
    let ground = table.ground();
    require(quarters(piece.facing, facing) % 2 == 1, Illegal::NoWay)?;
    let middle = ground.ahead(piece.square, piece.facing);
    let muzzle = if middle == OFF { OFF } else { ground.ahead(middle, piece.facing) };
    require(muzzle != OFF, Illegal::NoWay)?;
    let free = ground.all - (table.filled() - table.footprint(&table.pieces[piece.id]));
    let is_in_the_clear = (ground.around[middle] & free).len() == 8;
    let behind = |pivot: Square| ground.ahead(pivot, opposite(facing));
    let ways = [
        (behind(middle), TURNING_AP[usize::from(!is_in_the_clear)]),
        (behind(muzzle), TURNING_AP[2]),
        (middle, TURNING_AP[2]),
        (muzzle, TURNING_AP[3]),
    ];
    ways.into_iter()
        .find(|way| way.0 != OFF && table.fits(piece, way.0, facing))
        .ok_or(Illegal::Filled)
}

pub(super) fn unplugging_cost(piece: &Piece) -> Cost {
    require(piece.marks.mount.is_some(), Illegal::NoKnack).map(|()| UNPLUGGING_AP)
}

/// The place among the fuses of the gun that he stands behind.
fn gun_ahead(table: &Table, piece: &Piece) -> Option<usize> {
    let ahead = table.at(table.ground().ahead(piece.square, piece.facing))?;
    let is_his = ahead.side == piece.side && ahead.facing == piece.facing;
    table.traces.fuses.iter().position(|fuse| fuse.0 == ahead.id && is_his)
}

pub(super) fn plugging_cost(table: &Table, piece: &Piece) -> Cost {
    gun_ahead(table, piece).map(|_| PLUGGING_AP).ok_or(Illegal::NoTarget)
}

impl Game {
    /// Set down a gunner's gun, or bring it after him.
    pub(in crate::rules) fn bring_gun(&mut self, who: PieceId) {
        let (setup, gunner) = (self.setup(), self.table.pieces[who]);
        let Some((on_foot, kind)) =
            setup.kinds[gunner.kind].tarantula.filter(|_| gunner.is_on_board())
        else {
            return;
        };
        let muzzle = self.table.eyes(&gunner).first().unwrap_or(OFF);
        if let Some((gun, _)) = gunner.marks.mount {
            self.table.pieces[gun].facing = gunner.facing;
            self.table.put(gun, muzzle);
            return self.log_move(gun, 0, Some("carried"));
        }
        let gun = self.new_piece(kind, None);
        self.table.pieces[who].marks.mount = Some((gun, on_foot));
        self.place(gun, muzzle, gunner.facing);
    }

    pub(super) fn unplug(&mut self, who: PieceId) {
        let piece = &mut self.table.pieces[who];
        let Some((gun, on_foot)) = piece.marks.mount.take() else { return };
        let next_turn = self.table.turn + i32::from(self.table.phase >= piece.side);
        self.table.traces.fuses.push((gun, piece.kind, next_turn));
        self.table.refit(who, on_foot);
    }

    pub(super) fn plug_in(&mut self, who: PieceId) {
        let Some(place) = gun_ahead(&self.table, &self.table.pieces[who]) else { return };
        let (gun, kind, _) = self.table.traces.fuses.remove(place);
        let piece = &mut self.table.pieces[who];
        piece.marks.mount = Some((gun, piece.kind));
        self.table.refit(who, kind);
    }

    /// What a piece that is about to be removed leaves undone.
    pub(in crate::rules) fn part_from_gun(&mut self, who: PieceId) {
        if self.table.pieces[who].form != Form::Gun {
            return self.unplug(who);
        }
        let is_his = |it: &&Piece| it.marks.mount.is_some_and(|mount| mount.0 == who);
        if let Some(gunner) = self.table.pieces.iter().find(is_his) {
            self.unplug(gunner.id);
        }
        self.table.traces.fuses.retain(|fuse| fuse.0 != who);
    }

    pub(super) fn burn_fuses(&mut self, side: SideId) {
        let setup = self.setup();
        for (gun, kind, turn) in self.table.traces.fuses.clone() {
            let gun = self.table.pieces[gun];
            let is_due = gun.side == side && turn <= self.table.turn && gun.in_play;
            let Some(blast) = setup.kinds[kind].overload.as_ref().filter(|_| is_due) else {
                continue;
            };
            let sections: Squares =
                self.table.body(&gun).iter().map(|it| setup.ground.section[it]).collect();
            let event =
                self.log(|table| json!({"do": "explode", "who": table.name(gun.id), "dice": []}));
            self.kill(gun.id, None);
            self.burst_over(&mut Volley::new(blast, &gun, event), sections);
        }
    }

    /// A Dreadnought leaves rubble where it stood.
    pub(in crate::rules) fn leave_wreck(&mut self, piece: &Piece, body: Squares) {
        if self.table.kind(piece).has(Special::Dreadnought) {
            self.heap_rubble(body);
        }
    }
}
