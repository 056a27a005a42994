//! Working a feature, and finding and carrying a prize.

use serde_json::json;

use super::action::require;
use super::{Cost, Game, Illegal};
use crate::board::{Square, Squares};
use crate::mission::{Carry, SideId, Work};
use crate::table::{Piece, PieceId, Table};

impl Work {
    /// The features that have been worked enough.
    pub fn finished(&self, table: &Table) -> Squares {
        let errands = &table.errands;
        if !self.together {
            return self
                .squares
                .iter()
                .filter(|&it| errands.times_worked(it) >= self.times)
                .collect();
        }
        let at_once = errands.worked.iter().map(|it| errands.worked_in(it.1));
        at_once.into_iter().find(|squares| squares.len() >= self.count).unwrap_or_default()
    }

    pub fn is_done(&self, table: &Table) -> bool {
        self.finished(table).len() >= self.count
    }
}

impl Carry {
    pub fn is_home(&self, table: &Table, side: SideId) -> bool {
        let is_ours = |&who: &PieceId| !table.setup.are_foes(side, table.pieces[who].side);
        let bearer = table.errands.bearer.filter(|_| !self.burning || table.traces.is_ablaze);
        bearer.filter(is_ours).is_some_and(|who| match self.to {
            Some(zone) => zone.has(table.pieces[who].square),
            None => !table.pieces[who].in_play,
        })
    }
}

/// Each feature can be worked once in a turn.
fn work_at_hand(table: &Table, piece: &Piece) -> Option<(Square, i32)> {
    let work = table.setup.work_of(piece.side).filter(|work| !work.is_done(table))?;
    let open = work.squares - work.finished(table) - table.errands.worked_in(table.turn);
    Some(((open & table.at_hand(piece)).first()?, work.ap))
}

pub(super) fn work_cost(table: &Table, piece: &Piece) -> Cost {
    require(table.phase == piece.side, Illegal::NotNow)?;
    work_at_hand(table, piece).map(|it| it.1).ok_or(Illegal::NoWork)
}

/// He takes it from the floor, or from a friend beside him.
pub(super) fn grab_cost(table: &Table, piece: &Piece) -> Cost {
    let carry = table.setup.carry_of(piece.side).ok_or(Illegal::NoPrize)?;
    require(table.phase == piece.side, Illegal::NotNow)?;
    if let Some(cost) = super::missions::book_cost(table, piece) {
        return cost;
    }
    let is_there = match table.errands.bearer.map(|who| &table.pieces[who]) {
        Some(bearer) => {
            !table.setup.are_foes(piece.side, bearer.side)
                && table.ground().around[piece.square].has(bearer.square)
        }
        None if table.setup.rules.run_the_gauntlet.is_some() => {
            table.errands.prize.has(piece.square)
        }
        None => table.at_hand(piece).meets(table.errands.prize),
    };
    require(is_there, Illegal::NoPrize).map(|()| carry.ap)
}

impl Game {
    pub(super) fn work(&mut self, who: PieceId, ap: i32) {
        let table = &mut self.table;
        let Some((at, _)) = work_at_hand(table, &table.pieces[who]) else { return };
        table.errands.worked.push((at, table.turn));
        table.changes += 1;
        self.must_judge = true;
        self.log(|it| json!({"do": "work", "who": it.name(who), "at": it.place_of(at), "ap": ap}));
    }

    /// With several places left to search, each is as likely to hold it as a D6 can make it.
    pub(super) fn grab(&mut self, who: PieceId, ap: i32) {
        let places = self.table.errands.prize;
        let at = (places & self.table.at_hand(&self.table.pieces[who])).first();
        self.table.changes += 1;
        self.must_judge = true;
        if self.table.setup.rules.search_track.is_some() {
            return self.search_the_shelves(who, ap);
        }
        if let Some(at) = at.filter(|_| places.len() > 1) {
            let (die, needs) = (self.d6(), 7 - (6 / places.len() as i32).max(1));
            self.log(|table| {
                let (who, at, found) = (table.name(who), table.place_of(at), die >= needs);
                json!({"do": "search", "who": who, "at": at, "dice": [die], "found": found, "ap": ap})
            });
            if die < needs {
                return self.table.errands.prize.remove(at);
            }
        } else {
            self.log_deed("grab", who, ap);
        }
        (self.table.errands.prize, self.table.errands.bearer) = (Squares::NONE, Some(who));
    }

    /// The prize stays where its bearer fell.
    pub(super) fn drop_prize(&mut self, who: PieceId) {
        if self.table.errands.bearer.take_if(|bearer| *bearer == who).is_some() {
            let at = self.table.pieces[who].square;
            self.table.errands.prize = Squares::of(at);
            self.log(|it| json!({"do": "drop", "who": it.name(who), "at": it.place_of(at)}));
        }
    }
}
