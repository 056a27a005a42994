//! What missions add: securing, leaving, the alarm, the jettison and the cache.

use serde_json::json;

use super::action::require;
use super::{Cost, Ending, Game, Illegal, Winner};
use crate::board::opposite;
use crate::mission::{EntryId, FIRST, Goal, ZoneKind};
use crate::table::{Piece, PieceId, Table};

const CHUTE_AP: i32 = 1;

pub(super) fn teleport_cost(table: &Table, piece: &Piece) -> Cost {
    let rule = table.setup.rules.teleport_out.as_ref().filter(|_| piece.side == FIRST);
    let rule = rule.filter(|_| table.setup.pads().has(piece.square)).ok_or(Illegal::NoTeleport)?;
    require(table.phase == piece.side, Illegal::NotNow)?;
    require(!table.is_too_soon_to_teleport(), Illegal::TeleportTooSoon)?;
    require(table.teleported_this_turn < rule.a_turn, Illegal::TeleportBusy)?;
    Ok(rule.ap)
}

fn is_on_a_chute(table: &Table, piece: &Piece) -> bool {
    let terrain = table.ground().terrain_at(piece.square);
    table.kind(piece).is_heavy && terrain.is_some_and(|terrain| terrain.kind == "chute")
}

/// The last few of a side that draws by getting away.
fn may_retreat(table: &Table, piece: &Piece) -> bool {
    let (setup, force) = (&table.setup, &table.sides[piece.side]);
    let draws =
        setup.victory.iter().any(|it| it.side == piece.side && matches!(it.goal, Goal::Leave(_)));
    setup.rules.retreat.as_ref().is_some_and(|it| draws && force.remaining() <= it.survivors)
}

pub(super) fn leave_cost(table: &Table, piece: &Piece) -> Cost {
    let rules = &table.setup.rules;
    if is_on_a_chute(table, piece) {
        // Nobody follows one who retreats, so he need not destroy the hatch.
        return match &rules.retreat {
            Some(rule) => require(may_retreat(table, piece), Illegal::NoExit).map(|()| rule.ap),
            None => require(table.wrecked.has(piece.square), Illegal::Hatch).map(|()| CHUTE_AP),
        };
    }
    let is_the_bearers = rules.run_the_gauntlet.is_some() || rules.search_track.is_some();
    require(!is_the_bearers || table.errands.bearer == Some(piece.id), Illegal::NotTheBearer)?;
    let exit = table.setup.sides[piece.side].exits.iter().find(|exit| exit.square == piece.square);
    let (exit, gait) = (exit.ok_or(Illegal::NoExit)?, table.kind(piece).gait);
    if exit.is_faced_by(piece.facing) {
        return Ok(gait.forward);
    }
    require(exit.is_faced_by(opposite(piece.facing)), Illegal::Sideways).map(|()| gait.back)
}

pub(super) fn jettison_cost(table: &Table, piece: &Piece) -> Cost {
    let may = piece.side == FIRST
        && !table.jettisoned
        && table.setup.zones_of(ZoneKind::Objective).has(piece.square);
    let rule = table.setup.rules.jettison.as_ref().filter(|_| may);
    rule.map(|rule| rule.ap).ok_or(Illegal::NoJettison)
}

/// The most reloads of a supply that he can carry away from the cache, if it has any.
fn spare_loads(table: &Table, piece: &Piece, supply: usize) -> Option<i32> {
    let weapon = &table.kind(piece).supplies.get(supply)?.weapon;
    table.setup.rules.cache.as_ref()?.spare_loads.get(weapon).copied()
}

pub(super) fn take_cost(table: &Table, piece: &Piece, supply: usize) -> Cost {
    let faces_it = table.has_feature(table.ground().ahead(piece.square, piece.facing), "cache");
    let rule = table.setup.rules.cache.as_ref().filter(|_| faces_it).ok_or(Illegal::NoCache)?;
    spare_loads(table, piece, supply).map(|_| rule.ap).ok_or(Illegal::NoReload)
}

impl Game {
    /// Secure each entry that he stands on, or is next to and sees with no foe on it.
    pub(super) fn secure_entries(&mut self, who: PieceId) {
        let piece = &self.table.pieces[who];
        if !self.table.setup.near_entries.has(piece.square)
            || self.table.setup.are_foes(FIRST, piece.side)
            || piece.is_blip()
        {
            return;
        }
        for entry in self.table.open_entries_against(FIRST) {
            let (table, piece) = (&self.table, &self.table.pieces[who]);
            let square = table.setup.entries[entry].square;
            let is_held = table.at(square).is_some_and(|it| table.setup.are_foes(FIRST, it.side));
            let is_near = table.ground().around[piece.square].has(square);
            if square == piece.square || (is_near && !is_held && table.sees_square(piece, square)) {
                self.secure(entry);
            }
        }
    }

    pub(super) fn secure(&mut self, entry: EntryId) {
        self.table.secured.insert(entry);
        self.table.changes += 1;
        self.must_judge = true;
        self.log(|table| json!({"do": "secure", "entry": table.setup.entries[entry].id}));
        for piece in self.table.waiting_at(entry).copied().collect::<Vec<_>>() {
            if piece.is_blip() {
                self.turn_counter_over(piece.id);
            }
            self.remove(piece.id, "secured");
        }
    }

    /// At the first sight of what they came to destroy, the first side may find that it is late.
    pub(super) fn sound_alarm(&mut self) {
        let (table, setup) = (&self.table, &self.table.setup);
        let Some(alarm) = setup.rules.alarm.as_ref().filter(|_| !self.alarm_rolled) else { return };
        let is_seen = |goal: &Goal| match goal {
            Goal::Destroy { squares, .. } => {
                table.seen_from(table.sides[FIRST].models, table.blockers(), *squares).any()
            }
            _ => false,
        };
        if setup.goals_of(FIRST).any(is_seen) {
            let (squads, enemy) = (alarm.squads, setup.foes_of(FIRST).next().unwrap_or(FIRST));
            self.alarm_rolled = true;
            if self.roll_for("alarm") < squads {
                self.finish(Winner::Side(enemy), Ending::Alarm, None);
            }
        }
    }

    pub(super) fn teleport(&mut self, who: PieceId, ap: i32) {
        self.table.teleported_this_turn += 1;
        self.table.sides[FIRST].out += 1;
        self.go(who, ap);
    }

    /// One who takes a chute is safe, but has used no exit unless the mission lets him retreat so.
    pub(super) fn leave(&mut self, who: PieceId, ap: i32) {
        self.run_the_gauntlet(who);
        let Some(piece) = Some(&self.table.pieces[who]).filter(|it| it.in_play) else { return };
        let (side, counts) =
            (piece.side, !is_on_a_chute(&self.table, piece) || may_retreat(&self.table, piece));
        self.table.sides[side].out += i32::from(counts);
        if !counts {
            self.drop_prize(who);
        }
        self.go(who, ap);
    }

    fn go(&mut self, who: PieceId, ap: i32) {
        self.table.pieces[who].was_busy = true;
        let piece = &self.table.pieces[who];
        self.table.sides[piece.side].departures.push(piece.square);
        let event = self.remove(who, "left");
        self.amend(event, |event, _| event["ap"] = ap.into());
    }

    pub(super) fn jettison(&mut self, who: PieceId, ap: i32) {
        (self.table.jettisoned, self.must_judge) = (true, true);
        self.log_deed("jettison", who, ap);
    }

    /// He carries it if he has room, and otherwise loads it.
    pub(super) fn take_reload(&mut self, who: PieceId, supply: usize, ap: i32) {
        let room = spare_loads(&self.table, &self.table.pieces[who], supply).unwrap_or(0);
        let piece = &mut self.table.pieces[who];
        if piece.reloads[supply] < room {
            piece.reloads[supply] += 1;
        } else {
            piece.loaded[supply] = self.table.setup.kinds[piece.kind].supplies[supply].load;
        }
        self.log_deed("take", who, ap);
    }
}
