//! What special rules add to a shot.

use serde_json::json;

use crate::board::{Square, Squares};
use crate::mission::{Form, Gun, Marker, Mode, Special};
use crate::rules::action::require;
use crate::rules::hits::Volley;
use crate::rules::{Game, Harm, Illegal};
use crate::table::{Blaze, Piece, PieceId, Table, Vow};

/// The faces of the die for combat drugs.
const AIM: u8 = 4;
const DODGE: u8 = 5;

/// What is added to each die, besides sustained fire.
#[inline]
pub fn shooting_bonus(table: &Table, firer: &Piece, mode: &Mode, target: Option<&Piece>) -> i32 {
    let swayed = if mode.bullets { table.sides[firer.side].sway.aim } else { 0 };
    if table.setup.is_plain {
        return swayed;
    }
    let hidden = target.map_or(0, |it| {
        2 * i32::from(it.marks.has_drug(DODGE))
            + i32::from(table.kind(it).has(Special::DominoField))
    });
    swayed + 2 * i32::from(firer.marks.has_drug(AIM)) - hidden
}

impl Table {
    /// Whether a way to fire can harm a piece at all, whatever its score.
    pub fn can_harm(&self, firer: &Piece, mode: &Mode, from: Square, piece: &Piece) -> bool {
        let shields = |gun: PieceId| {
            let gun = &self.pieces[gun];
            !mode.fills_section && self.ground().sight[gun.square].fire_arc[gun.facing].has(from)
        };
        !((mode.spares_friends && !self.setup.are_foes(firer.side, piece.side))
            || (piece.form == Form::Blob && !mode.fills_section)
            || piece.marks.mount.is_some_and(|(gun, _)| shields(gun)))
    }

    /// What special rules ask of a shot that is made as an action.
    pub fn may_fire(&self, firer: &Piece, gun: &Gun) -> Result<(), Illegal> {
        let (kind, mode) = (self.kind(firer), &gun.mode);
        require(!mode.has(Special::WatchOnly), Illegal::NoShot)?;
        require(!(firer.jammed && kind.has(Special::Dreadnought)), Illegal::Jammed)?;
        require(!mode.has(Special::Shokk) || self.shokk_round(firer).is_some(), Illegal::NoRounds)?;
        let is_paid = firer.marks.credit[gun.slot] > 0;
        require(firer.marks.vow != Vow::RapidFire || is_paid, Illegal::Vowed)?;
        require(firer.marks.salvo == 0 || mode.has(Special::Salvo), Illegal::Vowed)
    }
}

impl Game {
    /// Note what a shot has used up, and what it has paid for. `before` had not yet paid.
    pub(in crate::rules) fn account_for(&mut self, before: &Piece, gun: &Gun, ap: i32) {
        let (setup, mode) = (self.setup(), &gun.mode);
        let (kind, marks) = (&setup.kinds[before.kind], &mut self.table.pieces[before.id].marks);
        let of_the_weapon = kind.guns.iter().filter(|it| it.slot == gun.slot);
        if mode.has(Special::Recharges) {
            marks.recharging |= of_the_weapon.map(Gun::bit).sum::<u32>();
            marks.resting |= marks.recharging;
        }
        marks.resting |= if mode.has(Special::Once) { gun.bit() } else { 0 };
        marks.misses_a_turn |= mode.has(Special::Spends);
        marks.salvo = if mode.has(Special::Salvo) { before.marks.salvo + 1 } else { 0 };
        marks.credit = before.marks.credit;
        let is_halted = !(before.has_stepped && mode.on_the_move);
        for (slot, credit) in marks.credit.iter_mut().enumerate() {
            *credit = match slot == gun.slot {
                true => credit.saturating_sub(mode.ap.min(255) as u8),
                false if kind.has(Special::Volley) && is_halted => credit.saturating_add(ap as u8),
                false => *credit,
            };
        }
    }

    /// After two guided missiles or more, he must roll their number or fall.
    pub(in crate::rules) fn end_salvo(&mut self, who: PieceId) {
        let fired = std::mem::take(&mut self.table.pieces[who].marks.salvo);
        if fired > 1 && self.table.pieces[who].in_play && self.roll_for("salvo") < fired.into() {
            self.knock_down(who);
            let piece = &mut self.table.pieces[who];
            (piece.ap, piece.marks.is_frozen) = (0, true);
        }
    }

    /// All that follows a shot at one square. `hit` is whether what stood there is gone.
    pub(in crate::rules) fn follow_up(
        &mut self,
        volley: &Volley,
        gun: &Gun,
        at: Square,
        was_empty: bool,
        hit: bool,
    ) {
        let Some(then) = &gun.then else { return };
        let ground = &self.table.setup.ground;
        let squares = match gun.mode.has(Special::Shatters) {
            true if hit || was_empty => ground.section[at],
            false if hit && gun.mode.has(Special::Bursts) => {
                ground.around[at] & (self.table.models | self.table.blips)
            }
            _ => return,
        };
        let firer = self.table.pieces[volley.firer];
        let event = self.log(|table| {
            let (who, at) = (table.name(firer.id), table.place_of(at));
            json!({"do": "burst", "who": who, "weapon": gun.weapon, "at": at, "dice": []})
        });
        self.burst_over(&mut Volley::new(then, &firer, event), squares);
    }

    /// All that a blast does to a section, besides its hits and its marker.
    pub(in crate::rules) fn after_a_blast(&mut self, firer: &Piece, gun: &Gun, squares: Squares) {
        if gun.mode.burns() {
            let blazes = &mut self.table.traces.blazes;
            blazes.iter_mut().for_each(|blaze| blaze.squares -= squares);
            blazes.push(Blaze {
                side: firer.side,
                firer: firer.id,
                gun: (firer.kind, gun.id),
                squares,
            });
        }
        if gun.mode.has(Special::Vortex) {
            self.swallow(firer, squares);
        }
    }

    /// A vortex sweeps every marker away, and destroys an idol.
    fn swallow(&mut self, firer: &Piece, squares: Squares) {
        let table = &mut self.table;
        if squares.meets(table.flames | table.smoke) {
            for force in &mut table.sides {
                force.markers[Marker::Flames as usize] -= squares;
                force.markers[Marker::Smoke as usize] -= squares;
            }
            table.refresh();
            self.log(|table| json!({"do": "sweep", "squares": table.places_of(squares)}));
        }
        for idol in (self.table.ground().squares_of("idol") & squares) - self.table.wrecked {
            self.destroy(idol);
            self.pay_the_price(firer.side, idol);
        }
    }

    /// A hit has gone home on a piece. Gives whether it is gone.
    pub(in crate::rules) fn wound(
        &mut self,
        volley: &mut Volley,
        who: PieceId,
        bonus: i32,
    ) -> bool {
        let (mode, piece) = (volley.mode, self.table.pieces[who]);
        let setup = self.setup();
        let kind = &setup.kinds[piece.kind];
        if mode.has(Special::Trips) || mode.has(Special::Webs) {
            if !piece.is_blip() && self.knock_down(who) {
                self.table.pieces[who].marks.is_webbed |= mode.has(Special::Webs);
            }
            return false;
        }
        let is_automatic = mode.score(kind.target) == Some(0);
        if kind.has(Special::PhaseShift)
            && !is_automatic
            && !self.rolls_a_hit(volley, kind.target, bonus)
        {
            self.log_special("phase-shift", who);
            return false;
        }
        let wrecks = is_automatic || mode.has(Special::Wrecks);
        let harm = match (mode.fills_section, wrecks) {
            _ if mode.has(Special::Vortex) => Harm::Vortex,
            (true, true) => Harm::Utter,
            (true, false) => Harm::Section,
            (false, true) => Harm::Wrecking,
            (false, false) => Harm::Plain,
        };
        self.fell(who, Some(volley.firer), harm);
        true
    }
}
