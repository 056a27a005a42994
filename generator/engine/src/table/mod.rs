//! Everything that lies open on the table. Players read it, and only the rules change it.

mod looking;
mod piece;
mod shapes;
mod sway;
mod traces;

use std::rc::Rc;

pub use looking::OVERWATCH_RANGE;
pub use piece::{Aim, Piece, PieceId};
pub use sway::{Errands, Happened, Sway};
pub use traces::{Blaze, Body, Fate, Field, Find, MOST_WEAPONS, Marks, Traces, Vow};

use crate::board::{Ground, OFF, Square, Squares, Terrain};
use crate::mission::{
    DOOR, Entries, EntryId, FIRST, Form, Kind, KindId, Marker, Setup, SideId, Special, Target,
};

/// What one side has on the table, and what it has done.
#[derive(Clone, Default)]
pub struct Force {
    /// Its models and blips in play, with those that wait at an entry.
    pub roster: Vec<PieceId>,
    /// Its bought models that have still to come on, and how many have in this turn.
    pub reserve: Vec<PieceId>,
    pub entered: i32,
    pub models: Squares,
    pub blips: Squares,
    pub foe_models: Squares,
    pub entries: Entries,
    /// Where it has laid each kind of marker.
    pub markers: [Squares; 3],
    /// The model and the gun whose flames strike again at each step, if its last were such.
    pub scorcher: Option<(PieceId, usize)>,
    pub blips_left: Option<i32>,
    pub blips_drawn: i32,
    pub ambushes_drawn: i32,
    /// How many of its models have come onto the board.
    pub models_placed: i32,
    pub kills: i32,
    /// How many have left by an exit or by teleport.
    pub out: i32,
    pub has_sighted: bool,
    pub has_lost_leader: bool,
    pub has_had_lord: bool,
    /// The squares from which its models have left the board alive.
    pub departures: Vec<Square>,
    pub sway: Sway,
    /// What twists add to its next reinforcements.
    pub extra_blips: i32,
    /// Whether any of its pieces has acted in its phase, and whether it has drawn command points.
    pub has_acted: bool,
    pub has_drawn: bool,
    /// Who took the last Solo, and in which turn.
    pub solo: Option<(PieceId, i32)>,
    pub solo_was_fought: bool,
}

impl Force {
    /// How many it has in play or in reserve.
    pub fn remaining(&self) -> usize {
        self.roster.len() + self.reserve.len()
    }

    pub fn left_by(&self, exit: Squares) -> i32 {
        self.departures.iter().filter(|&&square| exit.has(square)).count() as i32
    }
}

#[derive(Clone)]
pub struct Table {
    pub setup: Rc<Setup>,
    pub turn: i32,
    /// The side whose phase it is.
    pub phase: SideId,
    /// Goes up whenever a piece goes, or a door, feature, marker or entry changes.
    pub changes: u32,
    /// Every piece that the game has had, by its id.
    pub pieces: Vec<Piece>,
    at: Vec<PieceId>,
    pub sides: Vec<Force>,
    pub models: Squares,
    pub blips: Squares,
    /// The models and blips that block sight.
    tall: Squares,

    pub doors: Squares,
    pub shut: Squares,
    /// The feature on each square, by its place in the ground's terrain.
    pub features: Vec<Option<u8>>,
    /// The squares whose first feature has been destroyed.
    pub wrecked: Squares,
    pub solid: Squares,
    pub opaque: Squares,
    pub rubble: Squares,
    pub pitfalls: Squares,
    pub flames: Squares,
    /// Those flames that strike whoever steps into them.
    pub scorching: Squares,
    pub smoke: Squares,
    pub melt: Squares,
    pub fields: Squares,
    /// What blocks sight, besides models.
    pub screens: Squares,
    /// What blocks a step, besides pieces and flames.
    pub barriers: Squares,

    pub secured: Entries,
    /// The nearest entries, as far as the first side has settled any tie.
    pub declared: Entries,
    pub burned: Squares,
    pub teleported_this_turn: i32,
    pub jettisoned: bool,
    /// Whether the game is decided, and the first side has only to get home.
    pub is_withdrawing: bool,
    /// Whether the side whose phase it is will place an ambush blip at its end.
    pub ambush_is_due: bool,
    /// The last turn in which anybody died.
    pub last_loss: i32,

    pub errands: Errands,
    pub traces: Traces,
    /// For each of the mission's twists.
    pub twists: Vec<Happened>,
    /// How far anybody can see, where a twist limits it.
    pub sight: Option<i32>,
    /// What twists add to the cost of opening or shutting a door.
    pub door_ap: i32,
    /// The squares that a twist will purge as the next turn begins.
    pub doomed: Squares,
    /// The turn at whose start a twist ends the game, and the side that then wins.
    pub deadline: Option<(i32, SideId)>,
}

impl Table {
    pub fn new(setup: Rc<Setup>) -> Self {
        let ground = &setup.ground;
        let force = |(id, side): (SideId, &crate::mission::Side)| Force {
            entries: setup.entries_of(id),
            blips_left: side.blips.as_ref().and_then(|blips| blips.total),
            ..Default::default()
        };
        let models = setup.models.iter().enumerate();
        let carries = (0..setup.sides.len()).filter_map(|side| setup.carry_of(side));
        let mut table = Table {
            turn: 0,
            phase: 0,
            changes: 0,
            pieces: models.map(|(id, model)| Piece::new(id, model.kind, &setup)).collect(),
            at: vec![0; ground.places.len()],
            sides: setup.sides.iter().enumerate().map(force).collect(),
            models: Squares::NONE,
            blips: Squares::NONE,
            tall: Squares::NONE,
            doors: ground.doors,
            shut: ground.doors,
            features: ground.features.clone(),
            wrecked: Squares::NONE,
            solid: ground.squares_where(|terrain| terrain.blocks_step),
            opaque: ground.squares_where(|terrain| terrain.blocks_sight),
            rubble: ground.squares_where(|terrain| terrain.extra_ap > 0 || terrain.cover > 0),
            pitfalls: ground.squares_where(|terrain| terrain.marines_fall > 0),
            flames: Squares::NONE,
            scorching: Squares::NONE,
            smoke: Squares::NONE,
            melt: Squares::NONE,
            fields: Squares::NONE,
            screens: Squares::NONE,
            barriers: Squares::NONE,
            secured: setup.secured_at_the_start,
            declared: Squares::NONE,
            burned: Squares::NONE,
            teleported_this_turn: 0,
            jettisoned: false,
            is_withdrawing: false,
            ambush_is_due: false,
            last_loss: 0,
            errands: Errands {
                prize: carries.map(|carry| carry.places).collect(),
                ..Default::default()
            },
            traces: Traces::default(),
            twists: vec![Happened::default(); setup.twists.len()],
            sight: None,
            door_ap: 0,
            doomed: Squares::NONE,
            deadline: None,
            setup,
        };
        table.refresh();
        table
    }

    /// To be called when a door, a feature or a marker has changed.
    pub fn refresh(&mut self) {
        let laid = |marker: usize| self.sides.iter().map(|side| side.markers[marker]).collect();
        [self.flames, self.smoke, self.melt] = [0, 1, 2].map(laid);
        let scorchers = self.sides.iter().filter(|side| side.scorcher.is_some());
        self.scorching = scorchers.map(|side| side.markers[Marker::Flames as usize]).collect();
        self.screens = self.shut | self.opaque | self.flames | self.smoke | self.melt;
        self.fields = self.traces.fields.iter().map(|field| field.square).collect();
        self.barriers = self.shut | self.solid | self.melt | self.fields;
        self.changes += 1;
    }

    /// Move a piece to a square, or with `OFF` lift it from the board.
    pub fn put(&mut self, id: PieceId, square: Square) {
        let piece = &mut self.pieces[id];
        let (was, side) = (std::mem::replace(&mut piece.square, square), piece.side);
        let (piece, customs) = (&self.pieces[id], self.setup.sides[side].customs);
        let (is_blip, form) = (piece.is_blip(), piece.form);
        let (mut old, mut new) = (Squares::of(was), Squares::of(square));
        let mut is_tall = !is_blip || customs.blips_block_sight;
        if piece.is_odd {
            old = (self.models | self.blips).iter().filter(|&it| self.at[it] == id).collect();
            new = self.body(piece);
            is_tall &= form != Form::Gun && !self.kind(piece).has(Special::Squigs);
            new.iter().for_each(|square| self.at[square] = id);
        } else if square != OFF {
            self.at[square] = id;
        }
        let shift = |squares: &mut Squares| *squares = (*squares - old) | new;
        self.tall = (self.tall - old) | if is_tall { new } else { Squares::NONE };
        if is_blip {
            shift(&mut self.blips);
            shift(&mut self.sides[side].blips);
        } else {
            self.sides[side].models_placed +=
                i32::from(was == OFF && square != OFF && form != Form::Gun);
            shift(&mut self.models);
            shift(&mut self.sides[side].models);
            self.setup.foes_of(side).for_each(|foe| shift(&mut self.sides[foe].foe_models));
        }
    }

    /// A model takes up other wargear.
    pub fn refit(&mut self, id: PieceId, kind: KindId) {
        let piece = &mut self.pieces[id];
        (piece.kind, piece.is_odd, piece.overwatch) =
            (kind, self.setup.kinds[kind].is_odd(), false);
    }

    #[inline]
    pub fn ground(&self) -> &Ground {
        &self.setup.ground
    }

    #[inline]
    pub fn kind(&self, piece: &Piece) -> &Kind {
        &self.setup.kinds[piece.kind]
    }

    #[inline]
    pub fn at(&self, square: Square) -> Option<&Piece> {
        (self.models.has(square) || self.blips.has(square)).then(|| &self.pieces[self.at[square]])
    }

    /// The pieces on some squares, each of which must hold one.
    #[inline]
    pub fn pieces_on(&self, squares: Squares) -> impl Iterator<Item = &Piece> {
        squares.iter().map(|square| &self.pieces[self.at[square]])
    }

    #[inline]
    pub fn roster(&self, side: SideId) -> impl Iterator<Item = &Piece> + Clone {
        self.sides[side].roster.iter().map(|&id| &self.pieces[id])
    }

    /// The models and blips of a side's foes, with those that wait at an entry.
    #[inline]
    pub fn foes(&self, side: SideId) -> impl Iterator<Item = &Piece> + Clone {
        self.setup.foes_of(side).flat_map(|foe| self.roster(foe))
    }

    /// The squares that hold a piece, a shut door or a solid feature.
    #[inline]
    pub fn filled(&self) -> Squares {
        self.models | self.blips | self.barriers
    }

    /// Where a piece stands, or the square that it will come on by.
    #[inline]
    pub fn square_of(&self, piece: &Piece) -> Square {
        match piece.entry {
            Some(entry) if !piece.is_on_board() => self.setup.entries[entry].square,
            _ => piece.square,
        }
    }

    /// A model's own square, and those next to it.
    pub fn at_hand(&self, piece: &Piece) -> Squares {
        self.ground().around[piece.square].with(piece.square)
    }

    /// The AP with which a piece begins its phase.
    pub fn full_ap(&self, piece: &Piece) -> i32 {
        let mut ap = self.kind(piece).ap + self.sides[piece.side].sway.ap;
        if self.errands.bearer == Some(piece.id) {
            ap -= self.setup.carry_of(piece.side).map_or(0, |carry| carry.slows);
        }
        ap.max(0)
    }

    pub fn feature(&self, square: Square) -> Option<&Terrain> {
        let kind = self.features.get(square).copied().flatten();
        kind.map(|kind| &self.ground().terrain[usize::from(kind)])
    }

    pub fn has_feature(&self, square: Square, kind: &str) -> bool {
        self.feature(square).is_some_and(|terrain| terrain.kind == kind)
    }

    /// What a weapon would strike on a square.
    pub fn target_at(&self, square: Square) -> Option<Target> {
        match self.at(square) {
            Some(piece) => Some(self.kind(piece).target),
            None if self.shut.has(square) => Some(DOOR),
            None => self.setup.attacked_as(self.features.get(square).copied().flatten()?),
        }
    }

    /// What rubble adds to the cost of a step onto a square.
    #[inline]
    pub fn extra_ap(&self, square: Square) -> i32 {
        match self.rubble.has(square) {
            true => self.feature(square).map_or(0, |terrain| terrain.extra_ap.into()),
            false => 0,
        }
    }

    /// The flames that a piece on a square may not enter, or would be a fool to.
    pub fn flames_in_the_way(&self, square: Square) -> Squares {
        self.flames_beyond(square) | self.scorching
    }

    /// One who is in flames may move within them, but not into another section that burns.
    #[inline]
    pub fn flames_beyond(&self, square: Square) -> Squares {
        match self.ground().section.get(square) {
            Some(section) if self.flames.has(square) => self.flames - *section,
            _ => self.flames,
        }
    }

    pub fn open_entries(&self, side: SideId) -> Entries {
        self.sides[side].entries - self.secured
    }

    pub fn open_entries_against(&self, side: SideId) -> Entries {
        self.setup.foes_of(side).map(|foe| self.open_entries(foe)).collect()
    }

    pub fn waiting_at(&self, entry: EntryId) -> impl Iterator<Item = &Piece> {
        let roster = self.roster(self.setup.entries[entry].side);
        roster.filter(move |piece| !piece.is_on_board() && piece.entry == Some(entry))
    }

    pub fn spare_miniatures(&self, side: SideId) -> usize {
        let miniatures = self.setup.sides[side].customs.miniatures;
        miniatures.saturating_sub(self.roster(side).filter(|piece| !piece.is_blip()).count())
    }

    pub fn ambushes_in_play(&self, side: SideId) -> usize {
        self.roster(side).filter(|piece| piece.form == Form::Ambush).count()
    }

    /// Whether some of a side's reserves could come on in its next phase.
    pub fn reserves_are_due(&self, side: SideId) -> bool {
        let turn = self.turn + i32::from(side < self.phase);
        self.sides[side].reserve.iter().any(|&who| self.pieces[who].can_enter_on <= turn)
    }

    /// The squares on which a side may not stand, since its foes come on there.
    #[inline]
    pub fn barred_to(&self, side: SideId) -> Squares {
        let barred = self.setup.sides[side].barred;
        if barred.any() { barred - self.setup.entry_squares(self.secured) } else { barred }
    }

    /// Whether any blip or reserve can still arrive. Ambushes alone keep no side in the game.
    pub fn more_to_come(&self, side: SideId) -> bool {
        if !self.sides[side].reserve.is_empty() {
            return self.open_entries(side).any();
        }
        self.setup.sides[side].blips.as_ref().is_some_and(|blips| {
            !self.jettisoned
                && self.sides[side].blips_left != Some(0)
                && self.open_entries(side).any()
                && blips.come_from(self.turn)
        })
    }

    pub fn more_foes_to_come(&self, side: SideId) -> bool {
        self.setup.foes_of(side).any(|foe| self.more_to_come(foe))
    }

    /// Whether the first side may teleport out only when more of its foes have shown themselves.
    pub fn is_too_soon_to_teleport(&self) -> bool {
        let rule = self.setup.rules.teleport_out.as_ref();
        rule.is_some_and(|rule| self.foes_placed(FIRST) < rule.after_models)
    }

    /// How many models the foes of a side have brought onto the board.
    pub fn foes_placed(&self, side: SideId) -> i32 {
        self.setup.foes_of(side).map(|foe| self.sides[foe].models_placed).sum()
    }

    /// Squigs need not be killed.
    pub fn is_gone(&self, side: SideId) -> bool {
        self.roster(side).all(|it| self.kind(it).has(Special::Squigs)) && !self.more_to_come(side)
    }

    /// What a piece is called in a record. No name is used twice.
    pub fn name(&self, id: PieceId) -> String {
        let letter = if self.pieces[id].is_blip() { 'b' } else { 'g' };
        match self.setup.models.get(id) {
            Some(model) => model.id.clone(),
            None => format!("{letter}{}", id + 1 - self.setup.models.len()),
        }
    }
}
