//! Proximity grenades and power field generators.

use serde_json::json;

use crate::board::{OFF, Square, Squares};
use crate::mission::Special;
use crate::rules::action::require;
use crate::rules::hits::Volley;
use crate::rules::{Cost, Game, Harm, Illegal};
use crate::table::{Field, Piece, PieceId, Table};

const MINE_AP: i32 = 1;
const THROWING_AP: i32 = 2;
const THROWING_RANGE: i32 = 6;
const QUICK_BREAKING_AP: i32 = 4;
const SLOW_BREAKING_AP: i32 = 18;

fn mine_near(table: &Table, piece: &Piece) -> Option<usize> {
    table.traces.mines.iter().position(|mine| table.at_hand(piece).has(mine.0))
}

pub(super) fn mine_cost(table: &Table, piece: &Piece) -> Cost {
    let is_bare = table.traces.mines.iter().all(|mine| mine.0 != piece.square);
    require(piece.marks.mines > 0 && is_bare, Illegal::NotEquipped).map(|()| MINE_AP)
}

pub(super) fn defusing_cost(table: &Table, piece: &Piece) -> Cost {
    let may = table.kind(piece).is_heavy && mine_near(table, piece).is_some();
    require(may, Illegal::NoTarget).map(|()| MINE_AP)
}

fn is_between_walls(table: &Table, square: Square) -> bool {
    let is_wall = |facing: usize| table.ground().ahead(square, facing) == OFF;
    (is_wall(0) && is_wall(2)) || (is_wall(1) && is_wall(3))
}

/// The squares at which a model could throw a generator.
pub fn throws_a_field(table: &Table, piece: &Piece) -> Squares {
    if piece.marks.generators == 0 {
        return Squares::NONE;
    }
    let near = table.covers(piece) & table.ground().within(piece.square, THROWING_RANGE);
    (near - table.barriers).iter().filter(|&square| is_between_walls(table, square)).collect()
}

pub(super) fn field_cost(table: &Table, piece: &Piece, at: Square) -> Cost {
    require(piece.marks.generators > 0, Illegal::NotEquipped)?;
    require(throws_a_field(table, piece).has(at), Illegal::NoShot).map(|()| THROWING_AP)
}

/// A blade or a monster breaks it at once. Anybody else wears it down, 1 AP at a time.
pub(super) fn batter_cost(table: &Table, piece: &Piece, at: Square) -> Cost {
    require(table.fields.has(at), Illegal::NoTarget)?;
    require(table.straight_ahead(piece).has(at), Illegal::NotAhead)?;
    Ok(if table.kind(piece).named_by.has(Special::PowerField) { QUICK_BREAKING_AP } else { 1 })
}

impl Game {
    pub(super) fn lay_mine(&mut self, who: PieceId) {
        let piece = &mut self.table.pieces[who];
        piece.marks.mines -= 1;
        self.table.traces.mines.push((piece.square, who, false));
    }

    pub(super) fn defuse(&mut self, who: PieceId) {
        if let Some(place) = mine_near(&self.table, &self.table.pieces[who]) {
            self.table.traces.mines.remove(place);
        }
    }

    /// One arms once nobody is next to it, and goes off when anybody but a Wraith comes there.
    pub(in crate::rules) fn trip_mines(&mut self, mover: PieceId) {
        let setup = self.setup();
        for (square, layer, is_armed) in self.table.traces.mines.clone() {
            let (table, near) = (&self.table, setup.ground.around[square].with(square));
            let piece = &table.pieces[mover];
            let trips = table.body(piece).meets(near) && !table.kind(piece).has(Special::Ghostly);
            let is_clear = !near.meets(table.models | table.blips);
            let Some(place) = table.traces.mines.iter().position(|it| it.0 == square) else {
                continue;
            };
            if let Some(blast) = setup.mine.as_ref().filter(|_| is_armed && trips) {
                let layer = self.table.pieces[layer];
                self.table.traces.mines.remove(place);
                let event = self.log(|table| {
                    let (who, at) = (table.name(layer.id), table.place_of(square));
                    json!({"do": "burst", "who": who, "weapon": "proximity-grenades", "at": at, "dice": []})
                });
                self.burst_over(
                    &mut Volley::new(blast, &layer, event),
                    near | setup.ground.section[square],
                );
            } else {
                self.table.traces.mines[place].2 |= is_clear;
            }
        }
    }

    /// On a 1 it falls a square short, and on a 6 a square long. Away from two walls it burns out.
    pub(super) fn throw_field(&mut self, who: PieceId, at: Square) {
        let (setup, die) = (self.setup(), self.roll_for("field"));
        let piece = &mut self.table.pieces[who];
        (piece.marks.generators, piece.was_busy) = (piece.marks.generators - 1, true);
        let facing = piece.facing;
        let strayed = match die {
            1 => setup.ground.ahead(at, (facing + 2) % 4),
            6 => setup.ground.ahead(at, facing),
            _ => at,
        };
        let square = if strayed == OFF || self.table.barriers.has(strayed) { at } else { strayed };
        if !is_between_walls(&self.table, square) {
            return;
        }
        if let Some(caught) = self.table.at(square) {
            self.fell(caught.id, Some(who), Harm::Utter);
        }
        self.table.traces.fields.push(Field { square, battered: 0, turn: 0 });
        self.table.refresh();
        self.log(|table| json!({"do": "shield", "at": table.place_of(square), "on": true}));
    }

    pub(super) fn batter(&mut self, at: Square, ap: i32) {
        let (turn, fields) = (self.table.turn, &mut self.table.traces.fields);
        let Some(field) = fields.iter_mut().find(|field| field.square == at) else { return };
        field.battered = if field.turn + 1 < turn { ap } else { field.battered + ap };
        field.turn = turn;
        if ap == QUICK_BREAKING_AP || field.battered >= SLOW_BREAKING_AP {
            fields.retain(|field| field.square != at);
            self.table.refresh();
            self.log(|table| json!({"do": "shield", "at": table.place_of(at), "on": false}));
        }
    }
}
