//! A veteran for a side of squads whose foes have guns, or whose own army has its own ways.

use super::walks::{stance, stance_of};
use super::{Squad, plan_for, reserves};
use crate::board::Squares;
use crate::mission::{Setup, SideId};
use crate::players::brood::Lessons;
use crate::players::skirmish::{self, Fighter, Orders, Outlook};
use crate::players::weights::{Tactics, footing};
use crate::players::{Lore, Player, Seat, Whim, Whims, must_close};
use crate::rules::{Action, Ask};
use crate::table::{Piece, PieceId};

/// After so many turns without a kill, his own dead no longer make him careful. Else he would go on
/// sending in one model at a time.
const ONE_SIDED: i32 = 8;
/// A mob needs longer than Marines do.
const A_LONG_GAME: i32 = 38;
const AN_URGE: f32 = 4.0;
/// In models.
const A_MOB: usize = 16;

#[derive(Clone)]
pub struct Skirmisher {
    squad: Squad,
    tactics: Tactics,
    outlook: Outlook,
    /// A turn, and how much bolder he is in it.
    urge: (i32, i32),
    /// His side's kills, and the turn by which it had them.
    last_kill: (i32, i32),
    phase: Option<Phase>,
}

#[derive(Clone)]
struct Phase {
    /// Those who have still to move, the next last, each with how many must fall before he is needed.
    waiting: Vec<(PieceId, i32)>,
    moving: Option<(Fighter, i32)>,
    pace: f32,
}

impl Skirmisher {
    pub fn new(lore: &Lore, side: SideId) -> Self {
        let squad = Squad::new(lore, side);
        let (setup, weights) = (&lore.setup, &lore.weights);
        let theirs = plan_for(setup, setup.foes_of(side).next().unwrap_or(side));
        let tactics = match setup.foes_of(side).any(|foe| must_close(setup, foe)) {
            true if is_fleet(setup, side) => weights.fleet[footing(squad.plan.temper())],
            true => weights.against_claws[footing(squad.plan.temper())],
            _ if squad.plan.only_stops() || theirs.waits() => {
                weights.rival[footing(theirs.temper())]
            }
            _ if setup.foes_of(side).all(|foe| setup.sides[foe].blips.is_some()) => {
                weights.against_mobs[footing(squad.plan.temper())]
            }
            _ => weights.against_guns[squad.plan.footing()],
        };
        let (outlook, urge, last_kill) = Default::default();
        Skirmisher { squad, tactics, outlook, urge, last_kill, phase: None }
    }

    fn begin_phase(&mut self, seat: &Seat) -> Phase {
        let order = self.squad.begin_turn(seat);
        let models: Vec<_> = order.iter().map(|&id| &seat.pieces[id]).collect();
        let places = self.squad.plan.understudies(seat, &models);
        if self.last_kill.0 != seat.force().kills {
            self.last_kill = (seat.force().kills, seat.turn);
        }
        let since = seat.last_loss.min(self.last_kill.1 + ONE_SIDED);
        // A later side has waited for part of a turn more, or the first would always lose patience first.
        let waited = (seat.turn - since) as f32 + seat.side as f32 / seat.sides.len() as f32;
        let urge = if self.urge.0 == seat.turn { AN_URGE.powi(self.urge.1) } else { 1.0 };
        let haste = self.squad.plan.haste(seat)
            * urge
            * seat.urgency()
            * self.squad.weariness(seat, A_LONG_GAME);
        let pace = skirmish::pace_after(&self.tactics, waited) * haste;
        Phase { waiting: order.into_iter().zip(places).rev().collect(), moving: None, pace }
    }

    fn act(&mut self, seat: &Seat) -> Option<Action> {
        if let Some(action) = skirmish::opening(seat) {
            return Some(action);
        }
        if self.phase.is_none() {
            self.phase = Some(self.begin_phase(seat));
        }
        let (squad, tactics, phase) = (&self.squad, &self.tactics, self.phase.as_mut()?);
        loop {
            if let Some((fighter, place)) = &mut phase.moving
                && let piece = &seat.pieces[fighter.piece]
                && piece.is_on_board()
            {
                if let Some(action) = squad.duty(seat, piece) {
                    return Some(action);
                }
                let bearings = squad.bearings(seat, piece);
                let is_needed = *place == 0;
                let expects_attack = !self.outlook.menaces.is_empty();
                let leads_the_way = !is_needed && phase.waiting.iter().any(|it| it.1 == 0);
                let reserve = if expects_attack { tactics.reserve } else { 0.0 }
                    + if leads_the_way { tactics.escort } else { 0.0 };
                let orders = Orders {
                    tactics,
                    to_go: &|square, facing| bearings.ap[stance(square, facing)],
                    route: bearings.march(stance_of(piece)).route,
                    lanes: lanes(seat, squad, piece, &phase.waiting),
                    barred: squad.gates,
                    pace: phase.pace * if is_needed { 1.0 } else { tactics.spare_pace },
                    life: if is_needed {
                        squad.plan.lives(seat, piece)
                    } else {
                        tactics.spare_life
                    },
                    reserve: reserve.round() as i32,
                    kept: squad.plan.rounds_to_keep(seat),
                };
                if let Some(action) = fighter.next(seat, &mut self.outlook, &orders) {
                    return Some(action);
                }
            }
            if let Some((who, place)) = phase.waiting.pop() {
                phase.moving = Some((Fighter::new(who), place));
                continue;
            }
            self.outlook.look(seat, tactics.entry);
            let danger = |square| {
                let lanes = self
                    .outlook
                    .menaces
                    .iter()
                    .filter(|it| it.lanes[1].has(square) || it.watched.has(square));
                let behind = Lessons::of(seat.lore, seat.side).to_go(square).min(100) as f32;
                tactics.exposed_entry * lanes.count().min(2) as f32 + tactics.ahead * behind
            };
            let (who, action) = reserves::next(seat, squad, danger)?;
            phase.moving = Some((Fighter::new(who), 0));
            return Some(action);
        }
    }
}

/// Whether it can nearly keep up with the enemy, and is too few to jam a corridor.
fn is_fleet(setup: &Setup, side: SideId) -> bool {
    let models = setup.models.iter().filter(|model| setup.kinds[model.kind].side == side);
    setup.kinds[setup.sides[side].usual].ap + 1 >= setup.kinds[setup.usual_foe(side)].ap
        && models.count() < A_MOB
}

/// The squares over which those close behind him would march.
fn lanes(seat: &Seat, squad: &Squad, piece: &Piece, waiting: &[(PieceId, i32)]) -> Squares {
    let near = seat.ground.within(piece.square, 3);
    let behind = waiting.iter().map(|it| &seat.pieces[it.0]).filter(|it| near.has(it.square));
    let gates = if seat.force().reserve.is_empty() {
        Squares::NONE
    } else {
        seat.setup.entry_squares(seat.force().entries)
    };
    behind.map(|it| squad.bearings(seat, it).march(stance_of(it)).squares).collect::<Squares>()
        | gates
}

impl Player for Skirmisher {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        match *ask {
            Ask::Act => self.act(seat).unwrap_or_else(|| self.end_phase()),
            Ask::Reply { enemy, watchers } => skirmish::reply(seat, enemy, watchers),
            Ask::Psi { model, enemy, rolled: None } => Action::Psi(super::veteran::psi_to_spend(
                seat,
                &seat.pieces[model],
                enemy.is_none(),
            )),
            _ => self.squad.answer(seat, ask),
        }
    }

    fn forget(&mut self) {
        self.phase = None;
    }

    fn reconsider(&mut self, seat: &Seat, whims: Whims) {
        self.tactics.stray(whims);
        self.urge = (seat.turn, whims(Whim::Urge));
    }
}
