//! Shots at one target, overwatch, jams and ammunition.

use serde_json::json;

use super::action::require;
use super::hits::Volley;
use super::{Cost, Game, Illegal};
use crate::board::{Square, Squares};
use crate::mission::{Gun, Marker, SideId, Special};
use crate::table::{Aim, Piece, PieceId, Table};

const CLEARING_AP: i32 = 1;
const GRENADE_DROPS_ON: i32 = 2;

pub(super) fn shot_cost(table: &Table, firer: &Piece, gun: usize, at: Square) -> Cost {
    let gun = table.kind(firer).guns.get(gun).ok_or(Illegal::NotEquipped)?;
    require(firer.has_rounds(gun), Illegal::NoRounds)?;
    require(!(firer.jammed && gun.mode.jams), Illegal::Jammed)?;
    require((table.covers(firer) & table.in_reach(firer.square, gun)).has(at), Illegal::NoShot)?;
    if !table.setup.is_plain {
        table.may_fire(firer, gun)?;
        let round = gun.mode.has(Special::Shokk).then(|| table.shokk_round(firer)).flatten();
        require(round.is_none_or(|it| table.pieces[it].square != at), Illegal::NoRounds)?;
        let is_a_guard = || table.setup.carry_of(firer.side).is_none();
        require(!(table.kindles(firer, gun, at) && is_a_guard()), Illegal::Refuses)?;
    }
    let needs_a_target = !gun.mode.is_blast() && !gun.mode.has(Special::Shatters);
    match gun.mode.leaves {
        Some(Marker::Melt) => require(!table.pitfalls.has(at), Illegal::Pitfall),
        Some(_) => require(!table.shut.has(at), Illegal::ShutDoor),
        None => require(!needs_a_target || table.target_at(at).is_some(), Illegal::NoTarget),
    }?;
    Ok(firer.cost_of_a_shot(gun))
}

pub(super) fn overwatch_cost(table: &Table, piece: &Piece) -> Cost {
    require(!piece.jammed, Illegal::Jammed)?;
    require(!table.sides[piece.side].sway.cannot_watch, Illegal::CannotWatch)?;
    require(table.kind(piece).watch_gun().is_some() && !piece.overwatch, Illegal::NoOverwatch)?;
    Ok(table.kind(piece).overwatch)
}

pub(super) fn clearing_cost(piece: &Piece) -> Cost {
    require(piece.jammed, Illegal::NotJammed).map(|()| CLEARING_AP)
}

pub(super) fn reload_cost(table: &Table, piece: &Piece, supply: usize) -> Cost {
    require(piece.reloads.get(supply).is_some_and(|&spare| spare > 0), Illegal::NoReload)?;
    Ok(table.kind(piece).reload)
}

impl Game {
    /// `firer` is as he was before he paid, since paying ends his aim.
    pub(super) fn shoot(&mut self, firer: &Piece, gun: usize, at: Square, ap: i32) {
        let setup = self.setup();
        let gun = &setup.kinds[firer.kind].guns[gun];
        let aim = self.table.at(at).map_or(Aim::Square(at), |piece| Aim::Piece(piece.id));
        let (mode, misses) = (&gun.mode, firer.misses_at(aim));
        let is_halted = !(firer.has_stepped && mode.on_the_move);
        let (kindles, was_empty) =
            (self.table.kindles(firer, gun, at), self.table.at(at).is_none());
        let gretchin = mode.has(Special::Shokk).then(|| self.table.shokk_round(firer)).flatten();
        if !setup.is_plain {
            self.account_for(firer, gun, ap);
            self.open_for_a_shot(firer, at);
            gretchin.into_iter().for_each(|it| self.lose(it));
        }
        let mut volley = self.open_fire(firer.id, gun, at, ap, false);
        if mode.sweeps_arc {
            self.sweep_arc(&mut volley);
        } else {
            let at = self.after_any_drop(gun, at);
            let squares =
                if mode.fills_section { setup.ground.section[at] } else { Squares::of(at) };
            if mode.fills_section {
                self.burst_over(&mut volley, squares);
                if !setup.is_plain {
                    self.after_a_blast(firer, gun, squares);
                }
            } else {
                let hit = self.strike(&mut volley, at, misses.min(mode.sustained));
                if !hit && is_halted {
                    let firer = &mut self.table.pieces[firer.id];
                    (firer.aim, firer.misses) = (aim, misses + 1);
                }
                self.follow_up(&volley, gun, at, was_empty, hit);
                if let Some(gretchin) = gretchin.filter(|_| !hit) {
                    self.scatter(&mut volley, gretchin, at);
                }
            }
            if kindles {
                self.set_ablaze();
            }
            if mode.burns() {
                self.table.sides[firer.side].scorcher = gun.scorches.then_some((firer.id, gun.id));
            }
            if let Some(marker) = mode.leaves {
                self.mark(firer.side, marker, squares);
            }
            if mode.burns() {
                self.table.burned |= squares;
                self.must_judge = true;
            }
        }
        self.cool_or_explode(gun, &volley);
    }

    pub(super) fn open_fire<'a>(
        &mut self,
        who: PieceId,
        gun: &'a Gun,
        at: Square,
        ap: i32,
        is_overwatch: bool,
    ) -> Volley<'a> {
        let firer = &mut self.table.pieces[who];
        firer.was_busy = true;
        if let Some(supply) = gun.supply {
            firer.loaded[supply] -= gun.mode.rounds;
        }
        let event = self.log(|table| {
            let mut event = json!({
                "do": "shoot",
                "who": table.name(who),
                "weapon": gun.weapon,
                "at": table.place_of(at),
                "dice": [],
                "ap": ap,
                "overwatch": is_overwatch,
            });
            if let Some(name) = &gun.mode_name {
                event["mode"] = name.as_str().into();
            }
            event
        });
        Volley::new(&gun.mode, &self.table.pieces[who], event)
    }

    /// Where a shot lands. A grenade that is aimed at a hole can drop through it.
    fn after_any_drop(&mut self, gun: &Gun, at: Square) -> Square {
        match self.table.ground().holes[at].filter(|hole| hole.leads_down && gun.drops) {
            Some(hole) if self.roll_for("grenade") <= GRENADE_DROPS_ON => hole.to,
            _ => at,
        }
    }

    fn cool_or_explode(&mut self, gun: &Gun, volley: &Volley) {
        let starts_hot = self.table.setup.rules.hot_cannons.is_some();
        let firer = &mut self.table.pieces[volley.firer];
        let is_hot =
            gun.overheats.is_some_and(|safe_rounds| starts_hot || firer.fired >= safe_rounds)
                || (gun.hot_reload && firer.has_reloaded);
        let explodes = is_hot && volley.has_matched && firer.in_play;
        firer.fired += gun.overheats.map_or(0, |_| gun.mode.rounds);
        if explodes {
            self.explode(volley.firer, gun.explosion.as_ref());
        }
    }

    /// Each of a side on overwatch who covers a piece that has just acted fires, until it dies.
    pub(super) fn fire_overwatch(&mut self, side: SideId, enemy: PieceId) {
        let (setup, body) = (self.setup(), self.table.body(&self.table.pieces[enemy]));
        let is_facing = |model: &&Piece| model.overwatch && self.table.arc(model).meets(body);
        let facing_it: Vec<_> = self.table.roster(side).filter(is_facing).map(|m| m.id).collect();
        for who in facing_it {
            let (table, firer) = (&self.table, &self.table.pieces[who]);
            let mut guns = setup.kinds[firer.kind].guns.iter();
            if let Some(gun) = guns.find(|gun| gun.mode.watches && firer.has_rounds(gun))
                && table.pieces[enemy].in_play
                && firer.in_play
                && self.answerer != Some(who)
                && let Some(square) =
                    (table.watches(firer) & table.in_reach(firer.square, gun) & body).first()
            {
                self.fire_at(who, gun, enemy, square);
            }
        }
    }

    fn fire_at(&mut self, who: PieceId, gun: &Gun, enemy: PieceId, square: Square) {
        let mut volley = self.open_fire(who, gun, square, 0, true);
        let (firer, aim) = (&mut self.table.pieces[who], Aim::Piece(enemy));
        let misses = if gun.sustains_overwatch { firer.misses_at(aim) } else { 0 };
        firer.aim = if gun.sustains_overwatch { aim } else { Aim::Nothing };
        firer.misses = misses + 1;
        if self.table.pieces[enemy].is_blip() {
            // A false alarm cannot be killed, but can jam a gun.
            self.throw(&mut volley, gun.mode.dice);
        } else {
            self.strike(&mut volley, square, misses.min(gun.mode.sustained));
        }
        if volley.has_a_double && gun.mode.jams {
            let firer = &mut self.table.pieces[who];
            (firer.jammed, firer.overwatch) = (true, false);
            self.log(|table| json!({"do": "jam", "who": table.name(who)}));
        }
        self.cool_or_explode(gun, &volley);
    }

    pub(super) fn set_overwatch(&mut self, who: PieceId, ap: i32) {
        self.table.pieces[who].overwatch = true;
        self.log_deed("overwatch", who, ap);
    }

    /// A rule ends it, through no act of his.
    pub(super) fn end_overwatch(&mut self, who: PieceId) {
        let piece = &mut self.table.pieces[who];
        if std::mem::take(&mut piece.overwatch) && piece.in_play {
            self.log(|table| json!({"do": "stand-down", "who": table.name(who)}));
        }
    }

    pub(super) fn clear_jam(&mut self, who: PieceId, ap: i32) {
        let side = self.table.pieces[who].side;
        let watches = self.table.setup.sides[side].customs.brief_overwatch
            && !self.table.sides[side].sway.cannot_watch;
        let piece = &mut self.table.pieces[who];
        (piece.jammed, piece.overwatch) = (false, watches);
        self.log_deed("clear", who, ap);
    }

    /// What was left of the old load is lost.
    pub(super) fn reload(&mut self, who: PieceId, supply: usize, ap: i32) {
        let piece = &mut self.table.pieces[who];
        piece.reloads[supply] -= 1;
        piece.has_reloaded = true;
        piece.loaded[supply] = self.table.setup.kinds[piece.kind].supplies[supply].load;
        self.log_deed("reload", who, ap);
    }
}
