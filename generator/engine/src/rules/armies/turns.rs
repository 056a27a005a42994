//! What other armies declare as a turn begins, and what ends with it.

use serde_json::json;

use super::{Knack, has};
use crate::board::OFF;
use crate::mission::{Form, Kind, SideId, Special};
use crate::rules::action::require;
use crate::rules::hits::Volley;
use crate::rules::{Cost, Game, Illegal};
use crate::table::{Marks, Piece, PieceId, Table, Vow};

const FLEET_AP: i32 = 3;
const SOLO_AP: i32 = 3;
const SUICIDAL_AP: i32 = 5;
const RAPID_FIRE_AP: i32 = 4;
const RAPID_SHOTS: u8 = 6;
/// The faces of the die for combat drugs.
const SPEED: u8 = 2;
const COMMAND: u8 = 6;

/// The AP of a model who has made a vow, from those that he had.
pub fn ap_under(kind: &Kind, knack: Knack, ap: i32) -> i32 {
    ap + match knack {
        Knack::Run if kind.has(Special::GretchinBomb) => SUICIDAL_AP,
        Knack::Run => FLEET_AP,
        Knack::Solo => SOLO_AP,
        _ => 0,
    }
}

fn bolter(kind: &Kind) -> Option<usize> {
    kind.guns.iter().find(|gun| gun.fires_rapidly).map(|gun| gun.slot)
}

pub(super) fn vow_cost(table: &Table, piece: &Piece, knack: Knack) -> Cost {
    let (kind, force) = (table.kind(piece), &table.sides[piece.side]);
    require(piece.marks.vow == Vow::None, Illegal::Vowed)?;
    if knack == Knack::RapidFire {
        require(bolter(kind).is_some(), Illegal::NoKnack)?;
        return Ok(RAPID_FIRE_AP);
    }
    let may = match knack {
        Knack::Run if kind.has(Special::GretchinBomb) => {
            table.traces.cheers.iter().all(|cheer| cheer.1 != piece.id)
        }
        Knack::Run => kind.has(Special::FleetOfFoot),
        _ => kind.has(Special::SoloAction) && !kind.has(Special::Soulless),
    };
    require(may, Illegal::NoKnack)?;
    require(!piece.has_acted && piece.ap > 0, Illegal::HasActed)?;
    let is_free = force.solo.is_none_or(|(last, turn)| {
        turn + 1 < table.turn || (turn < table.turn && last != piece.id && force.solo_was_fought)
    });
    require(knack != Knack::Solo || (is_free && !force.has_acted), Illegal::TooLate).map(|()| 0)
}

pub(super) fn drug_cost(table: &Table, piece: &Piece) -> Cost {
    has(table, piece, Special::CombatDrugs)?;
    let is_early = !table.sides[piece.side].has_acted && piece.marks.drugs.count_ones() < 2;
    require(is_early, Illegal::TooLate).map(|()| 0)
}

impl Game {
    pub(super) fn vow(&mut self, who: PieceId, knack: Knack) {
        let (setup, table) = (self.setup(), &mut self.table);
        let piece = &mut table.pieces[who];
        let kind = &setup.kinds[piece.kind];
        piece.ap = ap_under(kind, knack, piece.ap);
        piece.marks.vow = match knack {
            Knack::Run if kind.has(Special::GretchinBomb) => Vow::Suicide,
            Knack::Run => Vow::Run,
            Knack::Solo => Vow::Solo,
            _ => Vow::RapidFire,
        };
        if let Some(slot) = bolter(kind).filter(|_| knack == Knack::RapidFire) {
            piece.marks.credit[slot] = RAPID_SHOTS;
        }
        if knack == Knack::Solo {
            let force = &mut table.sides[piece.side];
            (force.solo, force.solo_was_fought) = (Some((who, table.turn)), false);
        }
    }

    /// One die for his whole squad. The same number twice kills them all.
    pub(super) fn take_drugs(&mut self, who: PieceId) {
        let (setup, taker, face) = (self.setup(), self.table.pieces[who], self.d6() as u8);
        let event = self.log_knack(who, Knack::Drug, OFF, 0);
        self.amend(event, |event, _| {
            (event["side"], event["dice"]) = (json!(setup.sides[taker.side].id), json!([face]));
        });
        let squad = |id: PieceId| setup.models.get(id).map(|model| model.squad);
        let mates = self.table.roster(taker.side).filter(|it| squad(it.id) == squad(who));
        for mate in mates.map(|it| it.id).collect::<Vec<_>>() {
            if taker.marks.has_drug(face) {
                self.kill(mate, None);
                continue;
            }
            let mate = &mut self.table.pieces[mate];
            mate.marks.drugs |= 1 << face;
            mate.ap += if face == SPEED && mate.ap > 0 { 2 } else { 0 };
        }
        self.command[taker.side] += i32::from(face == COMMAND);
    }

    /// As a side's own phase begins, before it is given its AP.
    pub(in crate::rules) fn recover(&mut self, side: SideId) {
        let table = &mut self.table;
        for &who in &table.sides[side].roster {
            let piece = &mut table.pieces[who];
            let Marks { has_known_terror, has_seen_a_pariah, misses_a_turn, .. } = piece.marks;
            let Marks { is_stuck, is_webbed, recharging, mount, mines, generators, .. } =
                piece.marks;
            piece.marks = Marks {
                is_frozen: misses_a_turn,
                resting: recharging,
                has_known_terror,
                has_seen_a_pariah,
                is_stuck,
                is_webbed,
                mount,
                mines,
                generators,
                ..Marks::default()
            };
            piece.jammed &= !table.setup.kinds[piece.kind].has(Special::SplinterJams);
        }
        self.raise_the_fallen(side);
    }

    /// As a side's own phase ends.
    pub(in crate::rules) fn wind_down(&mut self, side: SideId, next: SideId) {
        for who in self.table.sides[side].roster.clone() {
            let piece = &mut self.table.pieces[who];
            let marks = &mut piece.marks;
            marks.misses_a_turn |= marks.vow == Vow::Solo;
            (marks.is_shrouded, marks.attacked, marks.free_step) = (false, None, None);
            marks.credit = Default::default();
            if marks.vow == Vow::Suicide && piece.is_on_board() {
                self.set_off(who, 0);
            }
        }
        let table = &mut self.table;
        table.traces.cheers.clear();
        table.traces.bodies.retain(|body| body.fate != crate::table::Fate::Dead);
        self.burn_fuses(side);
        self.work_sphincters(true);
        let is_extended = self.table.setup.sides[side].specials.has(Special::ExtendedTurn);
        if is_extended && !self.table.is_absent(side) {
            self.strike_again();
            self.table.sides[next]
                .roster
                .clone()
                .into_iter()
                .for_each(|who| self.end_overwatch(who));
        }
        self.table.traces.blazes.retain(|blaze| blaze.side != next);
    }

    fn strike_again(&mut self) {
        let setup = self.setup();
        for blaze in self.table.traces.blazes.clone() {
            let (gun, firer) =
                (&setup.kinds[blaze.gun.0].guns[blaze.gun.1], self.table.pieces[blaze.firer]);
            for square in blaze.squares & self.table.flames {
                let Some(&caught) = self.table.at(square) else { continue };
                if caught.form != Form::Gun && self.table.body(&caught).first() != Some(square) {
                    continue;
                }
                let event = self.log(|table| {
                    let (who, by) = (table.name(caught.id), table.name(firer.id));
                    json!({"do": "burn", "who": who, "by": by, "weapon": gun.weapon, "dice": []})
                });
                self.strike(&mut Volley::new(&gun.mode, &firer, event), square, 0);
            }
        }
    }

    /// What the best of a side's models on the board adds to a D6, if any gives it command points.
    pub(in crate::rules) fn lent_command(&self, side: SideId) -> Option<i32> {
        let models = self.table.roster(side).filter(|piece| piece.is_on_board());
        models.filter_map(|piece| self.table.kind(piece).side_command).max()
    }

    /// The first such model to come on in a turn brings its points with it.
    pub(in crate::rules) fn lend_command(&mut self, side: SideId) {
        let force = &self.table.sides[side];
        if force.has_drawn || side != self.table.phase || self.lent_command(side).is_none() {
            return;
        }
        self.draw_command(side);
        let command = self.command[side];
        self.log(
            |table| json!({"do": "draw", "side": table.setup.sides[side].id, "command": command}),
        );
    }

    /// The command points that a piece may spend.
    #[inline]
    pub(in crate::rules) fn command_of(&self, piece: &Piece) -> i32 {
        let (table, points) = (&self.table, self.command[piece.side]);
        if table.setup.is_plain || points == 0 {
            return points;
        }
        let is_patriarch = |it: &Piece| it.is_on_board() && table.kind(it).has(Special::Patriarch);
        let kind = table.kind(piece);
        let may_borrow = || match self.lent_command(piece.side) {
            None => piece.marks.has_drug(COMMAND),
            Some(_) if kind.side_command.is_some() || kind.has(Special::HiveMind) => true,
            Some(_) => !piece.is_blip() && table.roster(piece.side).any(is_patriarch),
        };
        let may = piece.marks.vow != Vow::RapidFire
            && (table.setup.sides[piece.side].command.is_some() || may_borrow());
        if may { points } else { 0 }
    }
}
