//! The moves that are not steps: leaps, dashes, phasing and passing through.

use crate::board::{OFF, Square, Squares};
use crate::mission::{Shape, Special};
use crate::rules::{Game, Illegal};
use crate::table::{Piece, Table};

const LEAP_AP: i32 = 2;
const LEAST_PHASING_AP: i32 = 2;
const VEIL_RANGE: i32 = 12;

#[derive(Clone, Copy)]
pub struct Leap {
    pub to: Square,
    pub ap: i32,
    how: &'static str,
}

/// Each square that a model could reach so, by each rule that he has. He may lack the AP.
pub fn leaps(table: &Table, piece: &Piece) -> Vec<Leap> {
    let (ground, kind, mut found) = (table.ground(), table.kind(piece), Vec::new());
    if !piece.is_on_board() || kind.shape != Shape::One || piece.is_blip() {
        return found;
    }
    let (force, filled) = (&table.sides[piece.side], table.filled());
    let free = ground.all - filled - table.flames - table.barred_to(piece.side);
    let mut add = |to: Square, ap: i32, how| {
        if free.has(to) {
            found.push(Leap { to, ap: ap + table.cheers_lost(piece, to), how });
        }
    };
    let unjumpable = force.foe_models | table.flames | table.shut | table.fields;
    let bulkheads: Squares = table
        .solid
        .iter()
        .filter(|&it| ground.terrain_at(it).is_some_and(|it| it.is_door))
        .collect();
    for (facing, over) in ground.sides_of(piece.square) {
        let beyond = ground.ahead(over, facing);
        let is_ahead = facing == piece.facing;
        let is_an_obstacle = (filled | table.rubble | table.pitfalls).has(over);
        let jumps = (kind.has(Special::GauntLeap) && is_ahead)
            || (kind.has(Special::FlipBelts) && is_an_obstacle);
        if jumps && !(unjumpable | bulkheads).has(over) {
            add(beyond, LEAP_AP, "leap");
        }
        let is_a_squig = |it: &Piece| it.side == piece.side && table.kind(it).has(Special::Squigs);
        if is_ahead && table.at(over).is_some_and(is_a_squig) {
            add(beyond, 2 * kind.gait.forward, "through");
        }
        if is_ahead && kind.has(Special::Ghostly) {
            let (mut square, mut steps) = (over, 1);
            while (table.barriers - table.flames - table.melt).has(square) {
                (square, steps) = (ground.ahead(square, facing), steps + 1);
            }
            if steps > 1 {
                add(square, steps * kind.gait.forward, "through");
            }
        }
    }
    if kind.has(Special::BlisteringSpeed) {
        let steps = |from: Square| {
            let ways = ground.ways[from].iter().filter(|way| !way.is_barred(&filled));
            ways.map(|way| way.to).collect::<Squares>() & free
        };
        let reached: Squares = steps(piece.square).iter().map(steps).collect();
        (reached - ground.around[piece.square]).iter().for_each(|to| add(to, 1, "dash"));
    }
    let on_this_deck = |&to: &Square| ground.places[to][2] == ground.places[piece.square][2];
    if kind.has(Special::PhaseField) && !piece.marks.has_phased {
        for to in ground.within(piece.square, piece.ap).iter().filter(on_this_deck) {
            add(to, ground.range(piece.square, to).max(LEAST_PHASING_AP), "phase");
        }
    }
    if kind.has(Special::VeilOfDarkness) && !piece.has_acted && piece.ap > 0 {
        ground.within(piece.square, VEIL_RANGE).iter().for_each(|to| add(to, piece.ap, "veil"));
    }
    found
}

/// The cheapest way to a square.
pub(super) fn leap_to(table: &Table, piece: &Piece, to: Square) -> Result<Leap, Illegal> {
    let there = leaps(table, piece).into_iter().filter(|leap| leap.to == to && to != OFF);
    there.min_by_key(|leap| leap.ap).ok_or(Illegal::NoWay)
}

impl Game {
    pub(super) fn leap(&mut self, before: &Piece, to: Square, ap: i32) {
        let Ok(Leap { how, .. }) = leap_to(&self.table, before, to) else { return };
        let marks = &mut self.table.pieces[before.id].marks;
        marks.has_phased |= how == "phase";
        self.shift(before.id, to, ap, Some(how));
        self.land(before.id);
    }
}
