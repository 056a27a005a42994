//! A model or a blip. All of this can be seen across the table.

use super::Marks;
use crate::board::{Facing, OFF, Square};
use crate::mission::{
    EntryId, Form, Gun, Kind, KindId, MOST_SUPPLIES, Setup, SideId, Special, Target,
};

pub type PieceId = usize;

/// What a model's last shots have missed.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Nothing,
    Piece(PieceId),
    Square(Square),
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub id: PieceId,
    pub side: SideId,
    pub kind: KindId,
    pub form: Form,
    pub in_play: bool,
    pub square: Square,
    pub facing: Facing,
    /// The entry at which it waits, or by which it came.
    pub entry: Option<EntryId>,
    /// The first turn in which it can step onto the board.
    pub can_enter_on: i32,
    pub ap: i32,
    pub has_acted: bool,
    pub turned_free: bool,
    /// Whether its last action was a step, with which some guns fire for nothing.
    pub has_stepped: bool,
    /// Whether it has changed square, shot or fought in this turn.
    pub was_busy: bool,
    pub overwatch: bool,
    pub guard: bool,
    pub jammed: bool,
    pub prone: bool,
    pub primed: bool,
    pub aim: Aim,
    /// The shots in a row that have missed `aim`.
    pub misses: i32,
    pub psi: i32,
    /// For each supply of its kind, the rounds in the weapon and the loads that are spare.
    pub loaded: [i32; MOST_SUPPLIES],
    pub reloads: [i32; MOST_SUPPLIES],
    /// Rounds from a weapon that overheats.
    pub fired: i32,
    pub has_reloaded: bool,
    /// As its kind is.
    pub is_odd: bool,
    pub marks: Marks,
}

impl Piece {
    pub fn new(id: PieceId, kind: KindId, setup: &Setup) -> Self {
        let mut piece = Piece {
            id,
            side: setup.kinds[kind].side,
            kind,
            form: setup.kinds[kind].form,
            in_play: false,
            square: OFF,
            facing: 0,
            entry: None,
            can_enter_on: 0,
            ap: 0,
            has_acted: false,
            turned_free: false,
            has_stepped: false,
            was_busy: false,
            overwatch: false,
            guard: false,
            jammed: false,
            prone: false,
            primed: false,
            aim: Aim::Nothing,
            misses: 0,
            psi: 0,
            loaded: [0; MOST_SUPPLIES],
            reloads: [0; MOST_SUPPLIES],
            fired: 0,
            has_reloaded: false,
            is_odd: setup.kinds[kind].is_odd(),
            marks: Marks::default(),
        };
        [piece.marks.mines, piece.marks.generators] = setup.kinds[kind].devices;
        for (loaded, supply) in piece.loaded.iter_mut().zip(&setup.kinds[kind].supplies) {
            *loaded = supply.load;
        }
        if let Some(model) = setup.models.get(id) {
            piece.psi = model.psi;
            for (n, supply) in setup.kinds[kind].supplies.iter().enumerate() {
                piece.reloads[n] = (model.rounds[n] - 1).max(0) / supply.load.max(1);
                piece.loaded[n] = model.rounds[n] - piece.reloads[n] * supply.load;
            }
        }
        piece
    }

    #[inline]
    pub fn is_blip(&self) -> bool {
        matches!(self.form, Form::Blip | Form::Ambush | Form::Blob)
    }

    #[inline]
    pub fn is_on_board(&self) -> bool {
        self.square != OFF
    }

    /// Whether a gun is loaded with enough for one shot, and need not rest.
    #[inline]
    pub fn has_rounds(&self, gun: &Gun) -> bool {
        gun.supply.is_none_or(|supply| self.loaded[supply] >= gun.mode.rounds)
            && self.marks.resting & gun.bit() == 0
    }

    /// Whether he can ever fire a gun again.
    pub fn has_ammunition(&self, gun: &Gun) -> bool {
        gun.supply.is_none_or(|it| self.loaded[it] >= gun.mode.rounds || self.reloads[it] > 0)
    }

    /// Whether he can still set a section on fire.
    pub fn can_burn(&self, kind: &Kind) -> bool {
        kind.guns.iter().any(|gun| gun.mode.burns() && self.has_ammunition(gun))
    }

    /// Whether he has any means left to destroy a door or a feature.
    pub fn can_break(&self, kind: &Kind, target: Target) -> bool {
        let harms = |gun: &Gun| gun.mode.score(target).is_some() && self.has_ammunition(gun);
        i32::from(kind.rolls[0].bonus) + self.psi >= 0
            || kind.cuts(target).is_some()
            || kind.guns.iter().any(harms)
            || kind.overload.as_ref().is_some_and(|blast| blast.score(target).is_some())
    }

    /// Some guns fire for nothing straight after a step, and some shots are already paid for.
    pub fn cost_of_a_shot(&self, gun: &Gun) -> i32 {
        let is_free = (self.has_stepped && gun.mode.on_the_move)
            || (self.marks.salvo > 0 && gun.mode.has(Special::Salvo));
        if is_free { 0 } else { (gun.mode.ap - i32::from(self.marks.credit[gun.slot])).max(0) }
    }

    pub fn misses_at(&self, aim: Aim) -> i32 {
        if self.aim == aim { self.misses } else { 0 }
    }
}
