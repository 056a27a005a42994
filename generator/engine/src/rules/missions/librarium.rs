//! A book that one model must find, in a room that must then be set alight.

use serde_json::json;

use crate::board::{Square, Squares};
use crate::mission::{Gun, ZoneKind};
use crate::rules::action::require;
use crate::rules::{Cost, Game, Illegal};
use crate::table::{Piece, PieceId, Table};

impl Table {
    /// The squares of the room that are beside a wall.
    pub fn shelves(&self) -> Squares {
        let room = self.setup.zones_of(ZoneKind::Objective).iter();
        room.filter(|&square| self.ground().sides_of(square).count() < 4).collect()
    }

    /// Whether a shot would set the room alight: flames into, out of or through it, or plasma into it.
    pub fn kindles(&self, firer: &Piece, gun: &Gun, at: Square) -> bool {
        if self.setup.rules.search_track.is_none() || self.traces.is_ablaze || !gun.can_kindle() {
            return false;
        }
        let (ground, room) = (self.ground(), self.setup.zones_of(ZoneKind::Objective));
        let crosses =
            || room.has(firer.square) || ground.sight[firer.square].filled_gaps(at, room).any();
        ground.section[at].meets(room) || (gun.mode.burns() && crosses())
    }
}

pub(in crate::rules) fn book_cost(table: &Table, piece: &Piece) -> Option<Cost> {
    let rule = table.setup.rules.search_track.as_ref()?;
    let is_his = table.setup.models.get(piece.id).is_some_and(|model| model.id == rule.model);
    let may = is_his && table.errands.bearer.is_none() && table.shelves().has(piece.square);
    Some(require(may, Illegal::NoPrize).map(|()| rule.ap))
}

impl Game {
    /// Each try needs the next score on the track.
    pub(in crate::rules) fn search_the_shelves(&mut self, who: PieceId, ap: i32) {
        let setup = self.setup();
        let Some(rule) = &setup.rules.search_track else { return };
        let (die, tries) = (self.d6(), self.table.traces.tries);
        let found = rule.scores.get(tries).is_none_or(|&score| die >= score);
        self.table.traces.tries += 1;
        self.table.errands.bearer = found.then_some(who);
        self.log(|table| {
            let (name, at) = (table.name(who), table.place_of(table.pieces[who].square));
            json!({"do": "search", "who": name, "at": at, "dice": [die], "found": found, "ap": ap})
        });
    }

    /// It blocks sight for the rest of the game.
    pub(in crate::rules) fn set_ablaze(&mut self) {
        let room = self.table.setup.zones_of(ZoneKind::Objective);
        (self.table.traces.is_ablaze, self.must_judge) = (true, true);
        self.table.opaque |= room;
        self.table.refresh();
        self.log(|table| json!({"do": "ablaze", "squares": table.places_of(room)}));
    }
}
