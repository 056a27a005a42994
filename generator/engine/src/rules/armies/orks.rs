//! Cheering On, looting, and the Shokk Attack Gun.

use serde_json::json;

use super::{Knack, has};
use crate::board::{OFF, Square, Squares, opposite};
use crate::mission::Special;
use crate::rules::action::require;
use crate::rules::hits::Volley;
use crate::rules::{Cost, Game, Illegal};
use crate::table::{Fate, Piece, PieceId, Table, Vow};

const CHEER_AP: i32 = 2;
const LOOTING_AP: i32 = 2;
const LOOTS_ON: i32 = 6;
const SHOKK_BONUS: i8 = 6;

pub(super) fn cheer_cost(table: &Table, piece: &Piece, at: Square) -> Cost {
    has(table, piece, Special::CheeringOn)?;
    let is_cheered = table.traces.cheers.iter().any(|cheer| cheer.1 == piece.id);
    require(!piece.has_acted && piece.ap > 0 && !is_cheered, Illegal::HasActed)?;
    let friend =
        table.at(at).filter(|it| it.side == piece.side && it.id != piece.id && !it.is_blip());
    let can_use_it = |it: &&Piece| !it.has_acted && it.ap > 0 && it.marks.vow == Vow::None;
    friend.filter(can_use_it).ok_or(Illegal::NoTarget)?;
    require(table.sees_square(piece, at), Illegal::NoShot).map(|()| 0)
}

impl Table {
    /// What it adds to a move, to leave the sight of those who cheer him on.
    pub fn cheers_lost(&self, piece: &Piece, to: Square) -> i32 {
        let blockers = self.blockers().without(self.pieces[piece.id].square);
        let loses = |(cheerer, who): &&(PieceId, PieceId)| {
            let from = self.body(&self.pieces[*cheerer]);
            *who == piece.id && self.seen_from(from, blockers, Squares::of(to)).is_empty()
        };
        CHEER_AP * self.traces.cheers.iter().filter(loses).count() as i32
    }

    /// A Gretchin next to a Shokk Attack Gun.
    pub fn shokk_round(&self, firer: &Piece) -> Option<PieceId> {
        let near = self.ground().around[firer.square] & self.sides[firer.side].models;
        self.pieces_on(near).find(|it| self.kind(it).has(Special::Looting)).map(|it| it.id)
    }
}

fn body_under(table: &Table, piece: &Piece) -> Option<usize> {
    let has_loot = |who: PieceId| {
        let dead = &table.pieces[who];
        table.kind(dead).has_loot || dead.marks.mines > 0 || dead.marks.generators > 0
    };
    let mut bodies = table.traces.bodies.iter();
    bodies.position(|it| it.square == piece.square && it.fate == Fate::Dead && has_loot(it.piece))
}

pub(super) fn loot_cost(table: &Table, piece: &Piece) -> Cost {
    has(table, piece, Special::Looting)?;
    let is_safe = !table.ground().around[piece.square].meets(table.sides[piece.side].foe_models);
    require(is_safe && body_under(table, piece).is_some(), Illegal::NoTarget).map(|()| LOOTING_AP)
}

impl Game {
    pub(super) fn cheer(&mut self, who: PieceId, at: Square) {
        let Some(friend) = self.table.at(at).map(|it| it.id) else { return };
        let cheerer = &mut self.table.pieces[who];
        (cheerer.ap, cheerer.has_acted) = (0, true);
        self.table.pieces[friend].ap += CHEER_AP;
        self.table.traces.cheers.push((who, friend));
    }

    /// Those whose sight he has left have been paid for, and cheer no more.
    pub(in crate::rules) fn drop_cheers(&mut self, who: PieceId) {
        let (table, square) = (&self.table, self.table.pieces[who].square);
        let holds = |&&(cheerer, friend): &&(PieceId, PieceId)| {
            let cheerer = &table.pieces[cheerer];
            friend != who || (cheerer.is_on_board() && table.sees_square(cheerer, square))
        };
        self.table.traces.cheers = table.traces.cheers.iter().filter(holds).copied().collect();
    }

    /// He takes the first weapon that is new to him, or else a device.
    pub(super) fn loot(&mut self, who: PieceId, ap: i32) {
        let (setup, looter) = (self.setup(), self.table.pieces[who]);
        let Some(place) = body_under(&self.table, &looter) else { return };
        let dead = self.table.pieces[self.table.traces.bodies.remove(place).piece];
        let (die, event) = (self.d6(), self.log_knack(who, Knack::Loot, OFF, ap));
        self.amend(event, |event, _| event["dice"] = json!([die]));
        if die < LOOTS_ON {
            return;
        }
        let (his, theirs) = (&setup.kinds[looter.kind], &setup.kinds[dead.kind]);
        let is_new =
            |it: &&(String, usize)| theirs.wargear.contains(&it.0) && !his.wargear.contains(&it.0);
        let piece = &mut self.table.pieces[who];
        let Some((weapon, kind)) = his.refits.iter().find(is_new) else {
            piece.marks.mines += dead.marks.mines;
            piece.marks.generators += if dead.marks.mines == 0 { dead.marks.generators } else { 0 };
            return;
        };
        (piece.kind, piece.marks.resting, piece.marks.recharging) = (*kind, 0, 0);
        for (loaded, supply) in piece.loaded.iter_mut().zip(&setup.kinds[*kind].supplies) {
            let place = theirs.supplies.iter().position(|it| it.weapon == supply.weapon);
            *loaded = place.map_or(supply.load, |place| dead.loaded[place]);
        }
        self.amend(event, |event, _| event["weapon"] = weapon.as_str().into());
    }

    /// The Gretchin has missed. A die says where he lands, as the target faces.
    pub(in crate::rules) fn scatter(&mut self, volley: &mut Volley, gretchin: PieceId, at: Square) {
        let facing = self.table.at(at).filter(|it| !it.is_blip()).map(|it| it.facing);
        let facing = facing.unwrap_or(opposite(self.table.pieces[volley.firer].facing));
        let die = self.roll_for("shokk");
        let Some(quarters) = [None, None, Some(0), Some(3), Some(1), Some(2)][die as usize - 1]
        else {
            return;
        };
        let side = (facing + quarters) % 4;
        let square = self.table.ground().ahead(at, side);
        if square == OFF || self.table.barriers.has(square) {
            return;
        }
        if self.table.at(square).is_some() {
            self.strike(volley, square, 0);
            return;
        }
        let side_id = self.table.pieces[gretchin].side;
        self.table.sides[side_id].models_placed -= 1;
        self.place(gretchin, square, opposite(side));
        if self.table.sides[side_id].foe_models.has(at) {
            self.assault_with(gretchin, at, SHOKK_BONUS, false);
        }
    }
}
