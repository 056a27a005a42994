//! Marines who weigh pace against danger at every move.

use super::activation::Activation;
use super::bearings::A_TURN;
use super::lookout::{Lookout, Role};
use super::losses::Losses;
use super::packs::models_behind;
use super::plans::{NEVER_NEEDED, StayPut};
use super::walks::stance_of;
use super::{Squad, replies};
use crate::board::Squares;
use crate::mission::SideId;
use crate::players::weights::Judgement;
use crate::players::{DOOM, Level, Lore, Player, Seat, Whim, Whims};
use crate::rules::{Action, Ask};
use crate::table::{Piece, PieceId};

const PLENTY_OF_PSI: i32 = 15;
/// The AP by which a Marine trails or leads the rest are counted in gaps, up to a limit.
const A_GAP: f32 = 8.0;
const WIDEST_GAP: f32 = 1.5;
/// Each turn in which nothing is gained multiplies the pace, so that no stand-off lasts.
const IMPATIENCE: f32 = 1.3;
const A_LONG_GAME: i32 = 28;
const WORST_ODDS: f32 = 5.0;
const WORST_ONSLAUGHT: f32 = 3.0;
/// The steps at which a pack is counted as close, and the count at which the pace is left alone.
const CLOSE_BY: usize = 3;
const USUAL_SIXES: f32 = 0.7;
const USUAL_COMMAND: f32 = 3.5;
const USUAL_QUIET: f32 = 1.5;
const A_FEW: usize = 2;
const MID_GAME: f32 = 8.0;
const AN_URGE: f32 = 4.0;
/// Each turn without a death beyond a lull's multiplies the pace, up to a limit.
const RESTLESSNESS: f32 = 3.0;
const A_LULL: i32 = 4;
const LONGEST_LULL: i32 = 8;
const SECOND_THOUGHTS: usize = 2;

#[derive(Clone)]
pub struct Veteran {
    squad: Squad,
    lookout: Lookout,
    /// The least that the force has had to go, the turns since, and the last turn that was counted.
    progress: (f32, i32, i32),
    /// A turn, and how much bolder he is in it.
    urge: (i32, i32),
    /// His side's kills when he last acted.
    kills: i32,
    /// How many enemies have lately died in each of their own phases, which is how hard they press.
    onslaught: f32,
    phase: Option<Phase>,
}

#[derive(Clone)]
struct Phase {
    round: Round,
    /// Those who have still to be thought about in this round, by their roles. The next is last.
    waiting: Vec<usize>,
    /// Those who are to share the `spare` command points.
    runners: Vec<PieceId>,
    spare: i32,
    /// Whether the plan has no use for any that are left at the end.
    keeps_points: bool,
    /// With the command points that the side had as it began.
    activation: Option<(Activation, i32)>,
}

/// Once all have moved, command points go on flames, on those in most danger, and on the march.
#[derive(Clone, Copy)]
enum Round {
    Moves,
    Flames,
    Dangers,
    Spare,
}

impl Veteran {
    pub fn new(lore: &Lore, side: SideId, level: Level) -> Self {
        let mut squad = Squad::new(lore, side);
        squad.plan.choose_a_pace(lore, side);
        if matches!(level, Level::SitStill | Level::DeadEnd | Level::Flame) {
            squad.plan = Box::new(StayPut::new(squad.plan, level == Level::DeadEnd));
        }
        let own = lore.judgement(side, squad.plan.temper());
        let judgement = match level {
            Level::Run => Judgement { pace: 100.0, spare_pace: 1.0, reserve: 0.0, ..own },
            Level::Creep => lore.judgement(side, "sweep"),
            Level::Flame => {
                Judgement { ammunition: 0.0, worth_a_blast: 0.0, later: 1.0, pursuit: 1.0, ..own }
            }
            _ => own,
        };
        let lookout = Lookout::new(judgement);
        Veteran {
            squad,
            lookout,
            progress: (f32::MAX, 0, 0),
            urge: (0, 0),
            kills: 0,
            onslaught: 0.0,
            phase: None,
        }
    }

    fn begin_phase(&mut self, seat: &Seat) -> Phase {
        let slain = (seat.force().kills - self.kills) as f32;
        self.onslaught += (slain - self.onslaught) / (1.0 + self.lookout.judgement.memory);
        let order = self.squad.begin_turn(seat);
        let order: Vec<_> = order.iter().map(|&id| &seat.pieces[id]).collect();
        let places = self.squad.plan.understudies(seat, &order);
        self.lookout.look(seat);
        self.give_roles(seat, &order, &places);
        let to_go = |marine: &Piece| self.squad.to_go(seat, marine);
        let mut needed = order.iter().zip(&places).filter(|it| *it.1 == 0).map(|it| *it.0);
        let could_arrive = |it: &Piece| (1.0..(it.ap + seat.command) as f32).contains(&to_go(it));
        let Judgement { reserve, last_reserve, .. } = self.lookout.judgement;
        let reserve = match self.lookout.expects_attack(seat) {
            true if needed.any(could_arrive) => reserve * last_reserve,
            true => reserve,
            false => 0.0,
        };
        Phase {
            round: Round::Moves,
            waiting: (0..order.len()).rev().collect(),
            runners: self.squad.plan.runners().among(&order, &places, to_go),
            spare: (seat.command - reserve.round() as i32).max(0),
            keeps_points: self.squad.plan.waits(),
            activation: None,
        }
    }

    /// Those whom victory needs hurry and take care. The others are there to guard them.
    fn give_roles(&mut self, seat: &Seat, order: &[&Piece], places: &[i32]) {
        let judgement = self.lookout.judgement;
        let to_go: Vec<_> = order.iter().map(|it| self.squad.to_go(seat, it)).collect();
        let usual = to_go.iter().sum::<f32>() / order.len() as f32;
        let (pace, lead) = (self.pace(seat, usual), to_go.into_iter().fold(f32::MAX, f32::min));
        let understudies = places.iter().filter(|place| (1..NEVER_NEEDED).contains(place)).count();
        let is_a_battle = seat.force().foe_models.len() > A_FEW;
        let following = judgement.following * if is_a_battle { judgement.in_battle } else { 1.0 };
        self.lookout.roles.clear();
        for (marine, &place) in order.iter().zip(places) {
            let (bearings, stance) = (self.squad.bearings(seat, marine), stance_of(marine));
            let need = judgement.seconds.min(1.0).powi(place);
            let gaps = ((bearings.ap[stance] - usual) / A_GAP).clamp(-WIDEST_GAP, WIDEST_GAP);
            let share = judgement.spare_pace + (1.0 - judgement.spare_pace) * need;
            let mut worth = judgement.spare_life + (1.0 - judgement.spare_life) * need;
            if place == 0 {
                worth += judgement.last_chance * 0.5f32.powi(understudies as i32);
            }
            let is_nearly_there = bearings.ap[stance] <= 2.0 * A_TURN;
            let stretch = if is_nearly_there { judgement.home_stretch } else { 1.0 };
            let pace = pace * share * stretch * judgement.closing_up.powf(gaps);
            let behind = ((bearings.ap[stance] - lead) / A_GAP).min(1.0);
            let pace = if place > 0 { pace.max(following * behind) } else { pace };
            // Those ahead make way for one who must get out of a section.
            let flight = if seat.doomed.has(marine.square) { DOOM / A_TURN } else { 0.0 };
            let stays = marine.overwatch && place > 1;
            self.lookout.roles.push(Role {
                id: marine.id,
                pace: pace.max(flight),
                losses: Losses::of_a(seat, marine.kind, worth, &judgement),
                bound_for: Some(if stays { stance } else { bearings.march(stance).end }),
            });
        }
    }

    /// What an AP gained is worth this turn, to one whom victory needs.
    fn pace(&mut self, seat: &Seat, to_go: f32) -> f32 {
        let (judgement, stalled) = (self.lookout.judgement, self.turns_stalled(seat, to_go));
        let impatience = IMPATIENCE.powi(stalled) * self.squad.weariness(seat, A_LONG_GAME);
        let impatience = impatience * self.restlessness(seat);
        let pace = judgement.pace * (1.0 + judgement.daring * stalled as f32) * impatience;
        let pace = if self.urge.0 == seat.turn { pace * AN_URGE.powi(self.urge.1) } else { pace };
        let wariness = judgement.under_attack.powf(self.onslaught.min(WORST_ONSLAUGHT));
        let lateness = judgement.later_on.powf((seat.turn as f32 / MID_GAME).min(2.0) - 1.0);
        let lead = judgement.well_led.powf((seat.command as f32 - USUAL_COMMAND) / 2.0);
        let quiet =
            judgement.lull.powf((seat.quiet_turns().min(A_LULL) as f32 - USUAL_QUIET) / 2.0);
        pace * pressure(seat, &self.lookout) * seat.urgency() * wariness * lateness * lead * quiet
    }

    /// Once no more are to come, neither side gains by a lull, and it is he who must end it.
    fn restlessness(&self, seat: &Seat) -> f32 {
        let may_wait = self.squad.plan.waits() || seat.more_foes_to_come(seat.side);
        let lull = if may_wait { 0 } else { seat.quiet_turns() - A_LULL };
        RESTLESSNESS.powi(lull.clamp(0, LONGEST_LULL))
    }

    /// The turns since any ground was gained. The more they are, the more he will risk.
    fn turns_stalled(&mut self, seat: &Seat, to_go: f32) -> i32 {
        if to_go < 1.0 && self.squad.plan.waits() {
            return 0;
        }
        let (least, stalled, counted) = self.progress;
        let left = seat.open_entries_against(seat.side).len() + seat.force().roster.len();
        let to_go = to_go + 100.0 * left as f32;
        let stalled =
            if to_go < least - 1.0 { 0 } else { stalled + i32::from(counted != seat.turn) };
        self.progress = (least.min(to_go), stalled, seat.turn);
        stalled
    }

    fn act(&mut self, seat: &Seat) -> Option<Action> {
        if self.phase.is_none() {
            self.phase = Some(self.begin_phase(seat));
        }
        let (squad, lookout, phase) = (&self.squad, &mut self.lookout, self.phase.as_mut()?);
        loop {
            if let Some((activation, before)) = &mut phase.activation {
                if let Some(action) = activation.next(seat, squad, lookout) {
                    return Some(action);
                }
                phase.spare = (phase.spare - (*before - seat.command)).max(0);
            }
            phase.activation = Some((phase.next_activation(seat, lookout)?, seat.command));
        }
    }

    /// When it takes several enemies with him and no friend, and he is not the last.
    fn overloads(seat: &Seat, marine: &Piece) -> bool {
        let (section, foes) = (seat.ground.section[marine.square], seat.force().foe_models);
        let is_alone = section & (seat.models - foes) == Squares::of(marine.square);
        is_alone && (section & (foes | seat.blips)).len() >= 4 && seat.force().roster.len() > 2
    }
}

/// What the enemy's numbers multiply the pace by.
fn pressure(seat: &Seat, lookout: &Lookout) -> f32 {
    let judgement = &lookout.judgement;
    let enemies: f32 = seat.foes(seat.side).map(models_behind).sum();
    let odds = (enemies / seat.force().roster.len() as f32).min(WORST_ODDS);
    let all_here = if seat.more_foes_to_come(seat.side) { 1.0 } else { judgement.all_here };
    let halves_near = lookout.packs.iter().map(|pack| usize::from(pack.halves[CLOSE_BY])).sum();
    let sixes = |count: usize| (count as f32 / 6.0).min(2.0) - USUAL_SIXES;
    judgement.hard_pressed.powf(odds / 2.0)
        * judgement.beset.powf(sixes(halves_near))
        * judgement.swarmed.powf(sixes(seat.force().foe_models.len()))
        * all_here
}

/// Enough to be sure against a door. Against a model, enough to be nearly so.
pub(super) fn psi_to_spend(seat: &Seat, marine: &Piece, is_a_door: bool) -> i32 {
    let wanted = if is_a_door || marine.psi >= PLENTY_OF_PSI { 5 } else { 4 };
    (wanted - i32::from(seat.kind(marine).rolls[0].bonus)).clamp(0, marine.psi)
}

impl Phase {
    fn next_activation(&mut self, seat: &Seat, lookout: &mut Lookout) -> Option<Activation> {
        loop {
            let Some(role) = self.waiting.pop() else {
                self.begin_next_round(seat, lookout)?;
                continue;
            };
            let marine = &seat.pieces[lookout.roles[role].id];
            match self.round {
                Round::Moves => {
                    lookout.roles[role].bound_for = None;
                    let runners = self.runners.len() as i32;
                    let runs = self.runners.contains(&marine.id);
                    let extra = if runs { (self.spare + runners - 1) / runners } else { 0 };
                    self.runners.retain(|&id| id != marine.id);
                    return Some(Activation::new(role, (seat.command - extra).max(0), 0.0));
                }
                Round::Flames if seat.command > 1 && marine.can_burn(seat.kind(marine)) => {
                    return Some(Activation::for_a_blast(role, seat.command));
                }
                Round::Dangers if seat.command > 0 => {
                    return Some(Activation::new(role, 0, lookout.judgement.command));
                }
                Round::Spare if seat.command > 0 && !marine.overwatch && !marine.guard => {
                    return Some(Activation::new(role, 0, 0.0));
                }
                _ => {}
            }
        }
    }

    fn begin_next_round(&mut self, seat: &Seat, lookout: &mut Lookout) -> Option<()> {
        let roles = (0..lookout.roles.len()).rev();
        match self.round {
            Round::Moves if seat.command > 0 => {
                (self.round, self.waiting) = (Round::Flames, roles.collect())
            }
            Round::Flames if seat.command > 0 => {
                lookout.look(seat);
                let living = roles.filter(|&role| seat.pieces[lookout.roles[role].id].in_play);
                let dangers =
                    living.map(|role| (lookout.danger_to(seat, &lookout.roles[role]), role));
                let mut dangers: Vec<_> =
                    dangers.filter(|it| it.0 > lookout.judgement.in_danger).collect();
                dangers.sort_by(|one, other| one.0.total_cmp(&other.0));
                let worst = &dangers[dangers.len().saturating_sub(SECOND_THOUGHTS)..];
                (self.round, self.waiting) =
                    (Round::Dangers, worst.iter().map(|it| it.1).collect());
            }
            Round::Dangers
                if seat.command > 0 && !self.keeps_points && !lookout.expects_attack(seat) =>
            {
                (self.round, self.waiting) = (Round::Spare, roles.collect());
            }
            _ => return None,
        }
        Some(())
    }
}

impl Player for Veteran {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        match *ask {
            Ask::Act => {
                let action = self.act(seat);
                self.kills = seat.force().kills;
                action.unwrap_or_else(|| self.end_phase())
            }
            Ask::Reply { enemy, watchers } => {
                replies::best_reply(seat, &self.squad, &self.lookout.judgement, enemy, watchers)
            }
            Ask::Psi { model, enemy, rolled: None } => {
                Action::Psi(psi_to_spend(seat, &seat.pieces[model], enemy.is_none()))
            }
            Ask::Overload { model } if Self::overloads(seat, &seat.pieces[model]) => Action::SetOff,
            _ => self.squad.answer(seat, ask),
        }
    }

    fn forget(&mut self) {
        self.phase = None;
    }

    fn reconsider(&mut self, seat: &Seat, whims: Whims) {
        self.lookout.judgement.stray(whims);
        self.squad.plan.reconsider(seat, whims);
        self.urge = (seat.turn, whims(Whim::Urge));
    }
}
