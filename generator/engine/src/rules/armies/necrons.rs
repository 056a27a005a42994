//! The fallen who rise again: Self Repair, Phase Out, and Squigs that regrow.

use serde_json::json;

use crate::board::{Square, Squares};
use crate::mission::{FIRST, Form, SideId, Special};
use crate::rules::hits::Volley;
use crate::rules::{Game, Harm};
use crate::table::{Body, Fate, Piece, Table};

const REPAIRS_WITHIN: i32 = 6;

fn is_near(table: &Table, square: Square, side: SideId, holds: impl Fn(&Piece) -> bool) -> bool {
    let near = table.ground().within(square, REPAIRS_WITHIN) & table.sides[side].models;
    table.pieces_on(near).any(holds)
}

/// What a working generator near a square adds to the roll, if there is one.
fn generator_bonus(table: &Table, square: Square) -> Option<i32> {
    let rule = table.setup.rules.generators.as_ref()?;
    let working = table.ground().squares_of("generator") - table.wrecked;
    working.meets(table.ground().within(square, rule.squares)).then_some(rule.bonus)
}

/// His own square if it is free, or else one alongside.
fn room_for(table: &Table, piece: &Piece, square: Square) -> Option<Square> {
    let around = table.ground().ways[square].iter().map(|way| way.to);
    let is_free = |&it: &Square| !table.flames.has(it) && table.fits(piece, it, piece.facing);
    std::iter::once(square).chain(around).find(is_free)
}

impl Game {
    /// What is left of a model who is about to be removed as killed, if anything is.
    pub(in crate::rules) fn fate_of(&self, piece: &Piece, harm: Harm) -> Option<Fate> {
        let (table, kind) = (&self.table, self.table.kind(piece));
        if table.setup.is_plain
            || harm == Harm::Vortex
            || piece.is_blip()
            || piece.form == Form::Gun
            || !piece.is_on_board()
        {
            return None;
        }
        let has_the_orb = |it: &Piece| table.kind(it).has(Special::ResurrectionOrb);
        let can_rise = || !harm.wrecks() || is_near(table, piece.square, piece.side, has_the_orb);
        if kind.repair.is_some() && can_rise() {
            Some(Fate::FaceDown)
        } else if kind.has(Special::Squigs) && !harm.is_section() {
            Some(Fate::Regrows(table.turn + 1 + i32::from(table.phase > piece.side)))
        } else {
            table.setup.specials.has(Special::Looting).then_some(Fate::Dead)
        }
    }

    /// A section hit destroys one who lies face down, and undoes the repair of one face up.
    pub(in crate::rules) fn strike_the_fallen(&mut self, volley: &mut Volley, squares: Squares) {
        for place in (0..self.table.traces.bodies.len()).rev() {
            let Some(&Body { piece, square, fate, .. }) = self.table.traces.bodies.get(place)
            else {
                continue;
            };
            let target = self.table.kind(&self.table.pieces[piece]).target;
            if fate == Fate::Dead || !squares.has(square) || !self.rolls_a_hit(volley, target, 0) {
                continue;
            }
            if fate == Fate::FaceUp && !volley.mode.has(Special::Vortex) {
                self.table.traces.bodies[place].fate = Fate::FaceDown;
                self.log_special("face-down", piece);
            } else {
                self.table.traces.bodies.remove(place);
                self.log_special("destroyed", piece);
            }
        }
    }

    pub(super) fn raise_the_fallen(&mut self, side: SideId) {
        if self.phases_out(side) {
            return;
        }
        let bodies = std::mem::take(&mut self.table.traces.bodies);
        let (ours, others): (Vec<_>, Vec<_>) =
            bodies.into_iter().partition(|body| self.table.pieces[body.piece].side == side);
        self.table.traces.bodies = others;
        let is_due = |body: &Body| match body.fate {
            Fate::Regrows(turn) => turn <= self.table.turn,
            fate => fate == Fate::FaceUp,
        };
        let (rising, lying): (Vec<_>, Vec<_>) = ours.into_iter().partition(is_due);
        for body in rising {
            if !self.rise(body) {
                self.table.traces.bodies.push(body);
            }
        }
        for body in lying {
            if body.fate != Fate::FaceDown {
                self.table.traces.bodies.push(body);
            } else if self.repairs(body) {
                self.table.traces.bodies.push(Body { fate: Fate::FaceUp, ..body });
            } else {
                self.log_special("destroyed", body.piece);
            }
        }
    }

    fn phases_out(&mut self, side: SideId) -> bool {
        let (table, force) = (&self.table, &self.table.sides[side]);
        let Some(least) = table.setup.sides[side].phase_out else { return false };
        let all: Vec<_> = force.roster.iter().chain(&force.reserve).copied().collect();
        let standing = all.iter().filter(|&&who| table.kind(&table.pieces[who]).repair.is_some());
        if standing.count() > least || all.is_empty() {
            return false;
        }
        self.log_special("phase-out", all[0]);
        all.into_iter().for_each(|who| self.lose(who));
        let pieces = &self.table.pieces;
        self.table.traces.bodies.retain(|body| pieces[body.piece].side != side);
        true
    }

    /// One of a kind, such as the Lord, needs no other near him.
    fn repairs(&mut self, body: Body) -> bool {
        let (table, piece) = (&self.table, &self.table.pieces[body.piece]);
        let (kind, bonus) = (table.kind(piece), generator_bonus(table, body.square));
        let has_kin =
            is_near(table, body.square, piece.side, |it| table.kind(it).name == kind.name);
        let may = has_kin || bonus.is_some() || kind.repairs_alone;
        let Some(score) = kind.repair.filter(|_| may) else { return false };
        let die = self.d6();
        let repaired = die + bonus.unwrap_or(0) >= score;
        self.log(|table| {
            json!({"do": "repair", "who": table.name(body.piece), "dice": [die], "repaired": repaired})
        });
        repaired
    }

    /// Squigs knock whoever stands on them into a free square, or eat him.
    fn rise(&mut self, Body { piece: who, square, fate, counted_by }: Body) -> bool {
        let regrows = fate != Fate::FaceUp;
        if let Some(&above) = self.table.at(square).filter(|_| regrows) {
            if above.is_blip() || self.table.kind(&above).is_large() {
                return false;
            }
            if !self.push_aside(above.id) {
                self.kill(above.id, Some(who));
            }
        }
        let old = self.table.pieces[who];
        let Some(square) = room_for(&self.table, &old, square) else { return false };
        let piece = &mut self.table.pieces[who];
        (piece.overwatch, piece.jammed, piece.marks) = (false, false, Default::default());
        piece.prone = false;
        self.table.sides[old.side].models_placed -= 1;
        let event = self.place(who, square, old.facing);
        self.amend(event, |event, _| {
            event["how"] = if regrows { "regrown" } else { "repaired" }.into()
        });
        if !regrows {
            self.knock_down(who);
        }
        for (force, has_counted) in self.table.sides.iter_mut().zip(counted_by) {
            force.kills -= i32::from(has_counted);
        }
        if old.side == FIRST {
            self.toll.deaths.retain(|death| death.model != who);
        }
        self.table.changes += 1;
        true
    }

    pub(in crate::rules) fn eat_rubble(&mut self, who: usize) {
        let (table, piece) = (&self.table, &self.table.pieces[who]);
        let square = piece.square;
        if table.kind(piece).has(Special::Squigs) && table.rubble.has(square) {
            self.table.rubble.remove(square);
            self.table.features[square] = None;
            self.table.refresh();
            self.log(|table| json!({"do": "destroy", "at": table.place_of(square)}));
        }
    }

    fn push_aside(&mut self, who: usize) -> bool {
        let (table, piece) = (&self.table, &self.table.pieces[who]);
        let barred = table.filled() | table.flames;
        let mut ways = table.ground().ways[piece.square].iter();
        let Some(free) = ways.find(|way| !barred.has(way.to)).map(|way| way.to) else {
            return false;
        };
        self.shift(who, free, 0, Some("pushed"));
        self.knock_down(who);
        true
    }
}
