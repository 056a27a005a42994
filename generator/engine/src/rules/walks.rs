//! Everywhere that a piece can walk in this phase, priced by the rules that will judge each step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::{Deed, Game};
use crate::board::{Facing, Square, Squares};
use crate::mission::Shape;
use crate::table::{Piece, PieceId};

/// Some steps and turns, with the doors that are opened on the way.
#[derive(Clone)]
pub struct Walk {
    pub deeds: Vec<Deed>,
    pub ap: i32,
    pub square: Square,
    pub facing: Facing,
    /// How many of its deeds are done under a foe's overwatch, or end on a pitfall or in flames.
    pub perils: usize,
    turned_free: bool,
    opened: Squares,
}

impl Game {
    /// The cheapest walk to each square and facing, cheapest first. Of equals it is the safest.
    /// `visit` is shown each, with the game as it would then stand if nothing interfered.
    pub fn walks(&self, who: PieceId, mut visit: impl FnMut(&Walk, &Game)) {
        let start = self.table.pieces[who];
        let mut game = self.unrecorded();
        let mut found = vec![Walk {
            deeds: Vec::new(),
            ap: 0,
            square: start.square,
            facing: start.facing,
            perils: 0,
            turned_free: start.turned_free,
            opened: Squares::NONE,
        }];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0, 0))]);
        let (mut settled, mut visited) = (FxHashSet::default(), FxHashSet::default());
        while let Some(Reverse((.., place))) = queue.pop() {
            let walk = found[place].clone();
            if !settled.insert((walk.square, walk.facing, walk.turned_free)) {
                continue;
            }
            game.suppose(&start, &walk, self.table.shut);
            if visited.insert((walk.square, walk.facing)) {
                visit(&walk, &game);
            }
            for next in game.longer_walks(&start, &walk, self.table.shut) {
                queue.push(Reverse((next.ap, next.perils, next.deeds.len(), found.len())));
                found.push(next);
            }
        }
    }

    /// Stand a piece at the end of a walk. AP below none stand for the command points spent.
    fn suppose(&mut self, start: &Piece, walk: &Walk, shut: Squares) {
        self.table.put(start.id, walk.square);
        let piece = &mut self.table.pieces[start.id];
        (piece.facing, piece.turned_free) = (walk.facing, walk.turned_free);
        piece.ap = start.ap - walk.ap;
        self.table.shut = shut - walk.opened;
        self.table.refresh();
    }

    fn longer_walks(&mut self, start: &Piece, walk: &Walk, shut: Squares) -> Vec<Walk> {
        let piece = self.table.pieces[start.id];
        let near = match piece.is_on_board() {
            true => self.table.ground().around[piece.square],
            false => Squares::of(self.table.square_of(&piece)),
        };
        // A Tarantula's turn moves its gunner, so it is an action by itself.
        let turns = if self.table.kind(&piece).shape == Shape::Gunner { 0 } else { 4 };
        let deeds = (0..turns).map(Deed::Turn).chain(near.iter().map(Deed::Step));
        let mut longer: Vec<_> = deeds.filter_map(|deed| self.then(start, walk, deed)).collect();
        for door in near & self.table.shut {
            let Some(opened) = self.then(start, walk, Deed::Door(door)) else { continue };
            self.suppose(start, &opened, shut);
            longer.extend(self.then(start, &opened, Deed::Step(door)));
            self.suppose(start, walk, shut);
        }
        longer
    }

    /// The walk with one more deed, if the rules allow it.
    fn then(&self, piece: &Piece, walk: &Walk, deed: Deed) -> Option<Walk> {
        let ap = self.check_deed(piece.side, piece.id, deed).ok()?;
        let mut next = Walk { ap: walk.ap + ap, turned_free: false, ..walk.clone() };
        next.deeds.push(deed);
        match deed {
            Deed::Step(to) => next.square = to,
            Deed::Turn(facing) => (next.facing, next.turned_free) = (facing, ap == 0),
            Deed::Door(at) => next.opened.insert(at),
            _ => {}
        }
        let table = &self.table;
        let mut foes = table.pieces_on(table.sides[piece.side].foe_models);
        let is_watched = foes.any(|foe| foe.overwatch && table.watches(foe).has(next.square));
        let is_a_hazard = (table.pitfalls | table.scorching).has(next.square);
        let may_fall = next.square != walk.square && is_a_hazard;
        next.perils += usize::from((is_watched && !next.turned_free) || may_fall);
        Some(next)
    }
}
