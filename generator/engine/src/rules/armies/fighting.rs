//! What special rules add to a close assault.

use serde_json::json;

use super::has;
use crate::board::{Facing, Square, opposite};
use crate::mission::{Form, Shape, Special};
use crate::rules::action::require;
use crate::rules::hits::Volley;
use crate::rules::{Cost, Game, Illegal, Task};
use crate::table::{Piece, PieceId, Table, Vow};

pub const STANCE_AP: i32 = 2;
pub const DEATHDANCE_AP: i32 = 3;
const KISS_BONUS: i32 = 2;
/// The face of the die for combat drugs.
const FURY: u8 = 3;

pub(super) fn stance_cost(table: &Table, piece: &Piece) -> Cost {
    let may = table.kind(piece).has_a_stance() && !piece.marks.in_stance;
    require(may, Illegal::NoKnack).map(|()| STANCE_AP)
}

fn toward(table: &Table, piece: &Piece, at: Square) -> Option<Facing> {
    let foes = table.sides[piece.side].foe_models;
    table.ground().sides_of(piece.square).find(|side| side.1 == at && foes.has(at)).map(|it| it.0)
}

pub(super) fn deathdance_cost(table: &Table, piece: &Piece, at: Square) -> Cost {
    has(table, piece, Special::Deathdance)?;
    toward(table, piece, at).map(|_| DEATHDANCE_AP).ok_or(Illegal::NotAFoe)
}

/// What is added to a model's roll against a foe, besides its own bonus.
pub fn assault_bonus(table: &Table, piece: &Piece, foe: &Piece, attacks: bool) -> i32 {
    let swayed = table.sides[piece.side].sway.assault;
    if table.setup.is_plain {
        return swayed;
    }
    let (marks, ours, theirs) = (&piece.marks, table.kind(piece), table.kind(foe));
    let mut bonus = swayed + 2 * i32::from(marks.has_drug(FURY)) + i32::from(marks.in_stance);
    bonus -= if marks.is_stuck { KISS_BONUS } else { 0 };
    bonus -= i32::from(theirs.has(Special::Gruesome) && !ours.is_fearless());
    bonus -= i32::from(attacks && theirs.has(Special::DominoField));
    if attacks && table.setup.specials.has(Special::Surrounded) {
        let beside = table.ground().around_all(table.body(foe));
        let has_attacked = |it: &&Piece| it.marks.attacked == Some(foe.id) && it.id != piece.id;
        let friends = table.roster(piece.side).filter(has_attacked);
        bonus += friends.filter(|it| table.body(it).meets(beside)).count() as i32;
    }
    bonus
}

impl Game {
    /// Some turn to face an attacker before the dice are rolled.
    pub(in crate::rules) fn meet(&mut self, who: PieceId, facing: Facing) {
        let piece = &self.table.pieces[who];
        let kind = self.table.kind(piece);
        let turns = [Special::Gladiator, Special::Lictor, Special::Squigs].map(|it| kind.has(it));
        if turns.contains(&true) && !piece.prone && piece.facing != facing {
            self.table.pieces[who].facing = facing;
            self.log_move(who, 0, Some("face"));
        }
    }

    pub(super) fn dance(&mut self, who: PieceId, at: Square) {
        let Some(facing) = toward(&self.table, &self.table.pieces[who], at) else { return };
        if self.table.pieces[who].facing != facing {
            self.table.pieces[who].facing = facing;
            self.log_move(who, 0, Some("face"));
        }
        self.assault_with(who, at, 1, true);
    }

    /// After a win he steps into the square, and attacks the foe that is most nearly ahead.
    pub(in crate::rules) fn dance_on(&mut self, who: PieceId, at: Square) {
        let (table, piece) = (&self.table, &self.table.pieces[who]);
        if !piece.in_play || piece.marks.is_stuck || (table.filled() | table.flames).has(at) {
            return;
        }
        let facings = [0, 1, 3, 2].map(|quarters| (piece.facing + quarters) % 4);
        let mut sides = facings.into_iter().map(|facing| table.ground().ahead(at, facing));
        let next = sides.find(|&square| table.sides[piece.side].foe_models.has(square));
        self.shift(who, at, 0, Some("dance"));
        if let Some(next) = next.filter(|_| !self.is_decided()) {
            self.dance(who, next);
        }
    }

    /// Whether a model who has lost an assault must lose it again to die.
    pub(in crate::rules) fn shifts_phase(&self, loser: PieceId, winner: PieceId, psi: i32) -> bool {
        let kind = |who: PieceId| self.table.kind(&self.table.pieces[who]);
        kind(loser).has(Special::PhaseShift)
            && psi == 0
            && !kind(winner).named_by.has(Special::PhaseShift)
    }

    /// All that follows a kill in close assault, for the winner.
    pub(in crate::rules) fn after_a_win(&mut self, who: PieceId, at: Square, dances: bool) {
        let (setup, piece) = (self.setup(), self.table.pieces[who]);
        let kind = &setup.kinds[piece.kind];
        if !piece.in_play {
            return;
        }
        if kind.has(Special::HarlequinsKiss) && !piece.marks.is_stuck && self.roll_for("kiss") == 1
        {
            let marks = &mut self.table.pieces[who].marks;
            (marks.is_stuck, marks.in_stance) = (true, false);
            self.log_special("harlequins-kiss", who);
        }
        let winner = &mut self.table.pieces[who];
        if kind.has(Special::Squigs) {
            winner.ap = 0;
        }
        if kind.has(Special::DeathStep) && piece.side == self.table.phase {
            winner.marks.free_step = Some(at);
        }
        if dances {
            self.agenda.push(Task::Dance(who, at));
        }
    }

    /// All that follows a tie, for one of the two.
    pub(in crate::rules) fn after_a_tie(&mut self, who: PieceId, foe: PieceId, attacked: bool) {
        let (setup, piece, other) = (self.setup(), self.table.pieces[who], self.table.pieces[foe]);
        let kind = &setup.kinds[piece.kind];
        if !piece.in_play || !other.in_play {
            return;
        }
        if kind.has(Special::LashWhip) {
            self.knock_down(foe);
        }
        let can_fire = kind.has(Special::Nemesis) && !attacked && !piece.prone;
        if let Some(gun) = kind.watch_gun().filter(|_| can_fire) {
            let mut volley = self.open_fire(who, gun, other.square, 0, false);
            self.strike(&mut volley, other.square, 0);
        }
        if self.cyclone_explodes(&piece) {
            for caught in [who, foe]
                .into_iter()
                .filter(|&it| self.table.pieces[it].in_play)
                .collect::<Vec<_>>()
            {
                self.kill(caught, None);
            }
        }
    }

    /// While it holds a missile, on a 1.
    pub(in crate::rules) fn cyclone_explodes(&mut self, bearer: &Piece) -> bool {
        let setup = self.setup();
        let kind = &setup.kinds[bearer.kind];
        let is_loaded =
            |gun: &&crate::mission::Gun| gun.mode.has(Special::Salvo) && bearer.has_rounds(gun);
        let missiles = kind.guns.iter().find(is_loaded).filter(|_| kind.has(Special::Cyclone));
        let Some(blast) = missiles.and_then(|gun| gun.explosion.as_ref()) else { return false };
        if self.roll_for("cyclone") > 1 {
            return false;
        }
        self.table.pieces[bearer.id].loaded = Default::default();
        let event =
            self.log(|table| json!({"do": "explode", "who": table.name(bearer.id), "dice": []}));
        self.burst_over(
            &mut Volley::new(blast, bearer, event),
            setup.ground.section[bearer.square],
        );
        true
    }

    /// Note that a model has attacked, for Surrounded and for the Solo.
    pub(in crate::rules) fn note_attack(&mut self, who: PieceId, foe: Option<PieceId>) {
        let piece = &mut self.table.pieces[who];
        piece.marks.attacked = foe;
        if piece.marks.vow == Vow::Solo && foe.is_some() {
            piece.marks.vow = Vow::SoloFought;
            self.table.sides[piece.side].solo_was_fought = true;
        }
    }

    /// Whether a defender who lives then turns to his attacker.
    pub(in crate::rules) fn turns_after(&self, who: PieceId) -> bool {
        let piece = &self.table.pieces[who];
        piece.form != Form::Gun && self.table.kind(piece).shape != Shape::Gunner
    }
}

/// The facing that meets an attacker who strikes a square.
pub(in crate::rules) fn facing_against(table: &Table, attacker: &Piece, at: Square) -> Facing {
    let straight = table.ground().sides_of(attacker.square).find(|side| side.1 == at);
    opposite(straight.map_or(attacker.facing, |side| side.0))
}
