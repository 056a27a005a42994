//! Rooms that can each be searched once, for wargear.

use serde_json::json;

use crate::board::{OFF, Squares};
use crate::mission::ZoneKind;
use crate::rules::action::require;
use crate::rules::{Cost, Game, Illegal, Knack};
use crate::table::{Find, Piece, PieceId, Table};

const MINES_IN_A_FIND: u8 = 5;

fn store_of(table: &Table, piece: &Piece) -> Option<Squares> {
    let rooms = table.setup.zones.iter().filter(|zone| zone.kind == ZoneKind::Objective);
    rooms
        .map(|zone| zone.squares)
        .find(|it| it.has(piece.square) && !it.meets(table.traces.searched))
}

pub(in crate::rules) fn rummage_cost(table: &Table, piece: &Piece) -> Cost {
    let rule = table.setup.rules.search_rooms.as_ref().ok_or(Illegal::NoKnack)?;
    let room = store_of(table, piece).ok_or(Illegal::NoTarget)?;
    let foes = table.sides[piece.side].foe_models;
    let is_quiet = !(room | table.sees(piece)).meets(foes)
        && !room.meets(table.flames | table.smoke)
        && !table.seen_by_foes(piece.side).has(piece.square);
    require(is_quiet, Illegal::Exposed).map(|()| rule.ap)
}

/// The supply that a reload is for, if he has the weapon and room to carry it.
fn supply_for(table: &Table, piece: &Piece, place: usize) -> Option<usize> {
    let (weapon, most) = table.setup.rules.search_rooms.as_ref()?.spare_loads.get_index(place)?;
    let supply = table.kind(piece).supplies.iter().position(|it| it.weapon == *weapon)?;
    (piece.reloads[supply] < *most).then_some(supply)
}

fn find_ahead(table: &Table, piece: &Piece) -> Option<usize> {
    let ahead = table.ground().ahead(piece.square, piece.facing);
    table.traces.finds.iter().position(|&(square, find)| {
        square == ahead
            && !matches!(find, Find::Reload(it) if supply_for(table, piece, it).is_none())
    })
}

pub(in crate::rules) fn collect_cost(table: &Table, piece: &Piece) -> Cost {
    find_ahead(table, piece).map(|_| 1).ok_or(Illegal::NoTarget)
}

impl Game {
    /// His opponent puts the find as far from him as he can.
    pub(in crate::rules) fn rummage(&mut self, who: PieceId, ap: i32) {
        let piece = self.table.pieces[who];
        let Some(room) = store_of(&self.table, &piece) else { return };
        let (die, event) = (self.d6(), self.log_knack(who, Knack::Rummage, OFF, ap));
        let finds = [Find::Mines, Find::Generator, Find::Reload(1), Find::Reload(0)];
        let far = room.iter().max_by_key(|&it| self.table.ground().range(it, piece.square));
        let found = far.zip(usize::try_from(die - 3).ok().map(|place| finds[place]));
        self.table.traces.searched |= room;
        self.table.traces.finds.extend(found);
        self.amend(event, |event, table| {
            event["dice"] = json!([die]);
            event["at"] = table.place_of(found.map_or(OFF, |it| it.0));
        });
    }

    pub(in crate::rules) fn collect(&mut self, who: PieceId) {
        let before = self.table.pieces[who];
        let Some(place) = find_ahead(&self.table, &before) else { return };
        let (_, find) = self.table.traces.finds.remove(place);
        let supply =
            if let Find::Reload(it) = find { supply_for(&self.table, &before, it) } else { None };
        let piece = &mut self.table.pieces[who];
        match find {
            Find::Mines => piece.marks.mines += MINES_IN_A_FIND,
            Find::Generator => piece.marks.generators += 1,
            Find::Reload(_) => supply.into_iter().for_each(|supply| piece.reloads[supply] += 1),
        }
    }
}
