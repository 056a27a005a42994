//! Weapons that strike many squares at once.

use serde_json::json;

use super::hits::Volley;
use super::{Cost, Game, Illegal};
use crate::board::Squares;
use crate::mission::{DOOR, Marker, Mode, SideId};
use crate::table::{Piece, PieceId, Table};

pub(super) fn overload_cost(table: &Table, piece: &Piece) -> Cost {
    table.kind(piece).overload.as_ref().map(|blast| blast.ap).ok_or(Illegal::NotEquipped)
}

impl Game {
    /// Roll for every piece, shut door and feature on some squares.
    pub(super) fn burst_over(&mut self, volley: &mut Volley, squares: Squares) {
        if !self.table.traces.bodies.is_empty() && volley.mode.fills_section {
            self.strike_the_fallen(volley, squares);
        }
        let mut left = squares;
        for square in squares {
            if left.has(square) {
                // A large model is rolled for once.
                left -= self.table.at(square).map_or(Squares::NONE, |it| self.table.body(it));
                self.strike(volley, square, 0);
            }
        }
    }

    /// Roll for everything in the fire arc, nearest first, and for whatever each kill uncovers.
    pub(super) fn sweep_arc(&mut self, volley: &mut Volley) {
        let (setup, firer) = (self.setup(), self.table.pieces[volley.firer]);
        let (arc, own) = (self.table.arc(&firer), self.table.footprint(&firer));
        let eyes = self.table.eyes(&firer);
        let from = eyes.first().unwrap_or(volley.from);
        let (ground, mut left) = (&setup.ground, self.table.lit(from, arc));
        if let Some(range) = volley.mode.range {
            left &= ground.within(from, range);
        }
        loop {
            let table = &self.table;
            let blockers = (table.blockers() | table.blips | table.fields) - own;
            let seen: Squares =
                eyes.iter().map(|eye| ground.sight[eye].visible(blockers)).collect();
            let targets = ((seen & left) - own).iter().filter(|&it| table.target_at(it).is_some());
            let nearest = targets.min_by_key(|&square| ground.range(from, square));
            let Some(nearest) = nearest else { return };
            left -= table.at(nearest).map_or(Squares::of(nearest), |it| table.body(it));
            self.strike(volley, nearest, 0);
        }
    }

    /// A gun blows up. Its bearer dies, and the squares around him are struck.
    pub(super) fn explode(&mut self, who: PieceId, blast: Option<&Mode>) {
        let bearer = self.table.pieces[who];
        let event = self.log(|table| json!({"do": "explode", "who": table.name(who), "dice": []}));
        self.kill(who, None);
        if let Some(blast) = blast {
            let around = self.table.ground().around[bearer.square];
            self.burst_over(&mut Volley::new(blast, &bearer, event), around);
        }
    }

    /// A hammer or a bomb takes its bearer's section with it. What cannot fail takes open doors too.
    pub(super) fn set_off(&mut self, who: PieceId, ap: i32) {
        self.table.pieces[who].was_busy = true;
        let (setup, bearer) = (self.setup(), self.table.pieces[who]);
        let Some(blast) = &setup.kinds[bearer.kind].overload else { return };
        let gun = bearer.marks.mount.map(|mount| mount.0);
        let section: Squares =
            self.table.footprint(&bearer).iter().map(|it| setup.ground.section[it]).collect();
        let event = self
            .log(|table| json!({"do": "overload", "who": table.name(who), "dice": [], "ap": ap}));
        self.burst_over(&mut Volley::new(blast, &bearer, event), section);
        [Some(who), gun].into_iter().flatten().for_each(|it| self.kill(it, None));
        let doors = (section & self.table.doors) - self.table.shut;
        for door in doors.iter().filter(|_| blast.score(DOOR) == Some(0)) {
            self.destroy(door);
        }
        if let Some(marker) = blast.leaves {
            self.mark(bearer.side, marker, section);
        }
    }

    /// A piece has stepped on to a square whose flames strike again.
    pub(super) fn scorch(&mut self, who: PieceId) {
        let (setup, square) = (self.setup(), self.table.pieces[who].square);
        let burning =
            self.table.sides.iter().filter(|it| it.markers[Marker::Flames as usize].has(square));
        let Some((firer, gun)) = burning.filter_map(|side| side.scorcher).next() else { return };
        let firer = self.table.pieces[firer];
        let gun = &setup.kinds[firer.kind].guns[gun];
        let event = self.log(|table| {
            json!({"do": "burn", "who": table.name(who), "by": table.name(firer.id), "weapon": gun.weapon, "dice": []})
        });
        self.strike(&mut Volley::new(&gun.mode, &firer, event), square, 0);
    }

    /// Lay flames, smoke or molten floor.
    pub(super) fn mark(&mut self, side: SideId, marker: Marker, squares: Squares) {
        self.table.sides[side].markers[marker as usize] |= squares;
        self.table.refresh();
        self.log(|table| {
            let (side, squares) = (&table.setup.sides[side].id, table.places_of(squares));
            json!({"do": "mark", "kind": marker, "squares": squares, "side": side})
        });
    }
}
