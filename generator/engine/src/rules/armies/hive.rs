//! A hive ship's sphincters and acid blobs.

use serde_json::json;

use crate::board::{Square, Squares};
use crate::mission::{FALSE_ALARM, Form, Marker, SideId};
use crate::rules::action::require;
use crate::rules::hits::Volley;
use crate::rules::{Arrivals, Cost, Game, Harm, Illegal};
use crate::table::{Piece, PieceId, Table};

const MOST_BLOBS: usize = 3;
const BLOBS_START_BEYOND: i32 = 6;

pub(super) fn engulf_cost(table: &Table, piece: &Piece, at: Square) -> Cost {
    require(piece.form == Form::Blob, Illegal::NoKnack)?;
    let way = table.ground().way(piece.square, at).filter(|way| !way.is_barred(&table.filled()));
    require(way.is_some() && table.models.has(at), Illegal::NoTarget).map(|()| 1)
}

impl Game {
    /// Open those with anybody in or next to them, and shut the rest.
    #[inline]
    pub(in crate::rules) fn work_sphincters(&mut self, lets_go: bool) {
        let sphincters = self.table.ground().sphincters & self.table.doors;
        if sphincters.any() {
            self.work_these(sphincters, lets_go);
        }
    }

    #[cold]
    fn work_these(&mut self, sphincters: Squares, lets_go: bool) {
        let table = &mut self.table;
        if lets_go {
            table.traces.held_open = Squares::NONE;
        }
        let waiting = table.pieces.iter().filter(|it| it.in_play && !it.is_on_board());
        let pieces = table.models | table.blips | waiting.map(|it| table.square_of(it)).collect();
        let is_open = |&door: &Square| table.ground().around[door].with(door).meets(pieces);
        let open = sphincters.iter().filter(is_open).collect::<Squares>() | table.traces.held_open;
        let (shut, opened) = ((table.shut | sphincters) - open, table.shut & open);
        if shut != table.shut {
            self.set_doors(shut);
            opened.iter().for_each(|door| self.spread_flames(door));
        }
    }

    fn spread_flames(&mut self, door: Square) {
        let setup = self.setup();
        let around = setup.ground.around[door].with(door);
        let blazes = &self.table.traces.blazes;
        let Some(place) =
            blazes.iter().position(|it| (it.squares & self.table.flames).meets(around))
        else {
            return;
        };
        let (blaze, caught) = (blazes[place], around - self.table.flames);
        let (gun, firer) =
            (&setup.kinds[blaze.gun.0].guns[blaze.gun.1], self.table.pieces[blaze.firer]);
        self.table.traces.blazes[place].squares |= caught;
        let event = self.log(|table| {
            let (who, at) = (table.name(firer.id), table.place_of(door));
            json!({"do": "burst", "who": who, "weapon": gun.weapon, "at": at, "dice": []})
        });
        self.burst_over(&mut Volley::new(&gun.mode, &firer, event), caught);
        self.mark(blaze.side, Marker::Flames, caught);
    }

    /// The ship opens those in the way of a shot of its own creatures.
    pub(in crate::rules) fn open_for_a_shot(&mut self, firer: &Piece, at: Square) {
        let table = &mut self.table;
        if table.kind(firer).sees_through_sphincters {
            let shut = table.shut & table.ground().sphincters;
            table.traces.held_open |= table.ground().sight[firer.square].filled_gaps(at, shut);
            self.work_sphincters(false);
        }
    }

    /// The acid cells on which a side could start a blob now.
    pub(in crate::rules) fn cells_for(&self, side: SideId) -> Squares {
        let (table, ground) = (&self.table, self.table.ground());
        let has_blobs = table.setup.sides[side].blips.as_ref().is_some_and(|it| it.blob.is_some());
        let blobs = || table.roster(side).filter(|it| it.form == Form::Blob).count();
        if !has_blobs || table.turn == 0 || blobs() >= MOST_BLOBS {
            return Squares::NONE;
        }
        let foes = table.sides[side].foe_models.iter();
        let near: Squares = foes.map(|foe| ground.within(foe, BLOBS_START_BEYOND)).collect();
        ground.squares_of("acid-cell") - near - table.filled() - table.flames
    }

    pub(in crate::rules) fn start_blob(&mut self, side: SideId, arrivals: Arrivals, at: Square) {
        let setup = self.setup();
        let Some(kind) = setup.sides[side].blips.as_ref().and_then(|it| it.blob) else { return };
        self.charge(side, 1);
        let blob = self.new_piece(kind, None);
        self.cups.hide(blob, FALSE_ALARM);
        self.place(blob, at, 0);
        self.work_sphincters(false);
        self.offer(side, Arrivals { left: arrivals.left - 1, ..arrivals });
    }

    pub(super) fn engulf(&mut self, who: PieceId, at: Square) {
        if let Some(prey) = self.table.at(at) {
            self.fell(prey.id, Some(who), Harm::Utter);
        }
        if self.table.pieces[who].in_play {
            self.lose(who);
        }
    }
}
