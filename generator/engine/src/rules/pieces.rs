//! Pieces come and go, and doors and features break.

use serde_json::json;

use super::Game;
use super::record::Logged;
use crate::board::{Facing, OFF, Square, Squares};
use crate::mission::{Entries, EntryId, FIRST, Form, KindId, MOST_SIDES};
use crate::table::{Body, Fate, Piece, PieceId};

/// How a model was killed, which matters to those who can rise again.
#[derive(Clone, Copy, PartialEq)]
pub enum Harm {
    Plain,
    /// It allows no repair.
    Wrecking,
    Section,
    /// Both of those.
    Utter,
    /// It leaves no body either.
    Vortex,
}

impl Harm {
    pub fn wrecks(self) -> bool {
        !matches!(self, Harm::Plain | Harm::Section)
    }

    pub fn is_section(self) -> bool {
        !matches!(self, Harm::Plain | Harm::Wrecking)
    }
}

/// One of the first side who was killed.
#[derive(Clone, Copy)]
pub struct Death {
    pub model: PieceId,
    pub square: Square,
    pub turn: i32,
    /// The entry by which his killer came.
    pub entry: Option<EntryId>,
}

/// What a game has cost the first side, and how lively it has been.
#[derive(Clone, Default)]
pub struct Toll {
    pub deaths: Vec<Death>,
    /// The turns that its models have spent on the board, and those in which they were idle.
    pub model_turns: u32,
    pub idle_turns: u32,
    /// Where any model or blip has stood.
    pub trodden: Squares,
    /// The entries that it picked to begin secured.
    pub picked: Entries,
}

impl Toll {
    pub(super) fn count_turn(&mut self, piece: &Piece) {
        if piece.side == FIRST && piece.is_on_board() && piece.form == Form::Model {
            self.model_turns += 1;
            self.idle_turns += u32::from(!piece.was_busy);
        }
    }
}

impl Game {
    /// A piece that is not yet in play.
    pub(super) fn new_piece(&mut self, kind: KindId, entry: Option<EntryId>) -> PieceId {
        let id = self.table.pieces.len();
        self.table.pieces.push(Piece { entry, ..Piece::new(id, kind, &self.table.setup) });
        id
    }

    /// Bring a piece into the game, on a square or waiting at its entry.
    pub(super) fn place(&mut self, who: PieceId, square: Square, facing: Facing) -> Logged {
        let piece = &mut self.table.pieces[who];
        (piece.in_play, piece.facing) = (true, facing);
        let side = piece.side;
        if piece.form != Form::Gun {
            self.table.sides[side].roster.push(who);
        }
        self.table.put(who, square);
        self.toll.trodden.insert(square);
        let event = self.log(|table| {
            let piece = &table.pieces[who];
            let mut event = json!({
                "do": "place",
                "who": table.name(who),
                "side": table.setup.sides[piece.side].id,
                "kind": table.kind(piece).name,
                "at": table.place_of(square),
                "facing": table.facing_of(who),
            });
            if let Some(entry) = piece.entry.filter(|_| square == OFF) {
                event["entry"] = table.setup.entries[entry].id.as_str().into();
            }
            if table.kind(piece).is_large() {
                event["covers"] = table.places_of(table.body(piece));
            }
            event
        });
        if !self.table.setup.is_plain {
            self.bring_gun(who);
            self.lend_command(side);
        }
        event
    }

    pub(super) fn shift(&mut self, who: PieceId, to: Square, ap: i32, how: Option<&str>) {
        self.table.put(who, to);
        self.table.pieces[who].was_busy = true;
        self.toll.trodden.insert(to);
        self.log_move(who, ap, how);
        if !self.table.setup.is_plain {
            self.bring_gun(who);
            self.lend_command(self.table.pieces[who].side);
        }
    }

    /// A piece leaves the game, and is nobody's kill.
    pub(super) fn lose(&mut self, who: PieceId) {
        if self.table.pieces[who].is_blip() {
            self.turn_counter_over(who);
        }
        self.drop_prize(who);
        self.remove(who, "lost");
    }

    pub(super) fn remove(&mut self, who: PieceId, why: &str) -> Logged {
        self.toll.count_turn(&self.table.pieces[who]);
        let gun = self.table.pieces[who].marks.mount.filter(|_| why != "killed");
        self.part_from_gun(who);
        if let Some((gun, _)) = gun {
            self.remove(gun, "lost");
        }
        self.table.put(who, OFF);
        let piece = &mut self.table.pieces[who];
        (piece.in_play, piece.ap) = (false, 0);
        self.table.sides[piece.side].roster.retain(|&other| other != who);
        self.table.sides[piece.side].reserve.retain(|&other| other != who);
        self.table.changes += 1;
        self.must_judge = true;
        self.log(|table| json!({"do": "remove", "who": table.name(who), "why": why}))
    }

    pub(super) fn kill(&mut self, who: PieceId, killer: Option<PieceId>) {
        self.fell(who, killer, Harm::Utter);
    }

    /// A blip that is killed counts for the models behind it. An accident counts for every foe.
    pub(super) fn fell(&mut self, who: PieceId, killer: Option<PieceId>, harm: Harm) {
        let (setup, piece) = (self.setup(), self.table.pieces[who]);
        if !piece.in_play && !self.table.sides[piece.side].reserve.contains(&who) {
            return;
        }
        let (fate, body) = (self.fate_of(&piece, harm), self.table.body(&piece));
        let counts = piece.form != Form::Gun && !matches!(fate, Some(Fate::Regrows(_)));
        let killer = killer.map(|killer| self.table.pieces[killer]);
        let by_foe = killer.map(|killer| killer.side).filter(|&by| setup.are_foes(by, piece.side));
        let value =
            if piece.is_blip() { self.turn_counter_over(who).1 as i32 } else { counts.into() };
        let mut counted_by = [false; MOST_SIDES];
        for foe in setup.foes_of(piece.side) {
            if by_foe.is_none_or(|by| !setup.are_foes(by, foe)) {
                self.table.sides[foe].kills += value;
                counted_by[foe] = counts;
            }
        }
        self.table.last_loss = self.table.turn;
        self.table.sides[piece.side].has_lost_leader |= piece.form == Form::Leader;
        if piece.side == FIRST && piece.form == Form::Model && piece.is_on_board() {
            let (square, entry) = (piece.square, killer.and_then(|killer| killer.entry));
            self.toll.deaths.push(Death { model: who, square, turn: self.table.turn, entry });
        }
        self.drop_prize(who);
        let event = self.remove(who, "killed");
        if piece.is_blip() {
            self.amend(event, |event, _| event["value"] = value.into());
        }
        if let Some(fate) = fate {
            self.table.traces.bodies.push(Body {
                piece: who,
                square: piece.square,
                fate,
                counted_by,
            });
            self.amend(event, |event, _| event["may_rise"] = (fate != Fate::Dead).into());
        }
        if !setup.is_plain && piece.is_on_board() {
            self.leave_wreck(&piece, body);
            self.cyclone_explodes(&piece);
        }
    }

    /// Break the door or the feature on a square.
    pub(super) fn destroy(&mut self, square: Square) {
        if let Some(gun) = self.table.at(square).filter(|it| it.form == Form::Gun) {
            return self.kill(gun.id, None);
        }
        let (setup, table) = (self.setup(), &mut self.table);
        let ground = &setup.ground;
        match table.features[square].filter(|_| !table.shut.has(square)) {
            None => {
                table.doors.remove(square);
                table.shut.remove(square);
            }
            Some(kind) => {
                let terrain = &ground.terrain[usize::from(kind)];
                table.wrecked.insert(square);
                if !terrain.wreck_blocks {
                    table.solid.remove(square);
                    table.opaque.remove(square);
                }
                table.features[square] = ground.terrain_named(&terrain.leaves);
                if table.features[square].is_some() {
                    table.rubble.insert(square);
                }
                // A ladder with no foot cannot be climbed.
                if let Some(hole) = ground.holes[square]
                    && hole.top != square
                    && table.features[hole.top] == Some(kind)
                {
                    table.features[hole.top] = None;
                    table.wrecked.insert(hole.top);
                }
            }
        }
        table.refresh();
        self.must_judge = true;
        self.log(|table| json!({"do": "destroy", "at": table.place_of(square)}));
    }
}
