//! What a veteran reads from the mission, and how he prices each square and each foe.

use super::leanings::Leanings;
use super::routes::{Routes, STEP};
use super::{goal, watchers};
use crate::board::{OFF, Square, Squares};
use crate::mission::{EntryId, Goal, SideId, ZoneKind};
use crate::players::chances::hit_chance;
use crate::players::squad::plan_for;
use crate::players::weights::{Cunning, Tactics, footing};
use crate::players::{Lore, Seat, must_close};
use crate::rules::HOLDS_BACK_WITHIN;
use crate::table::{OVERWATCH_RANGE, Piece};

/// No Marine counts as trailing the foremost by more steps than this.
const FARTHEST_BEHIND: i32 = 12;
const FAR_TO_GO: f32 = 24.0;
const STEPS_A_TURN: i32 = 3;
const ARRIVED: i32 = 4;
const NEARLY_ALL: f32 = 0.7;
/// Against foes who withdraw, the steps added to an entry for each piece that has the same prey.
const ANOTHER_FRONT: f32 = 8.0;

pub struct Lessons {
    pub cunning: Cunning,
    pub tactics: Tactics,
    /// The ways to the place that the foes must get to, if there is one.
    destination: Option<Routes>,
    goal: Squares,
    must_burn: bool,
    they_withdraw: bool,
    /// Whether the foes can win only by going somewhere.
    pub must_advance: bool,
    /// Whether they hold their ground, and time wins them nothing.
    pub is_a_siege: bool,
    /// Whether it has to close with foes who may come round a corner.
    pub takes_cover: bool,
}

impl Lessons {
    pub fn of(lore: &Lore, side: SideId) -> &Self {
        lore.broods[side].get_or_init(|| Lessons::new(lore, side))
    }

    fn new(lore: &Lore, side: SideId) -> Self {
        let setup = &lore.setup;
        let exit = Some(setup.zones_of(ZoneKind::Exit)).filter(Squares::any);
        let squares = |goal: &Goal| match goal {
            Goal::Destroy { squares, .. } => setup.ground.around_all(*squares),
            Goal::Burn(zones) => zones.iter().copied().collect(),
            Goal::Reach(zone) | Goal::Gather(zone) => *zone,
            Goal::Leave(_) | Goal::LeaveByEach(..) => exit.unwrap_or(setup.pads()),
            Goal::Work(work) => work.squares,
            Goal::Carry(carry) => exit.unwrap_or(carry.places),
            Goal::Secure { .. } => setup.entry_squares(
                setup.nearest.as_ref().map_or(Squares::NONE, |it| it.sure | it.tied),
            ),
            _ => Squares::NONE,
        };
        let mut squares: Squares = setup.goals_against(side).map(squares).collect();
        if setup.rules.jettison.is_some() {
            squares |= setup.zones_of(ZoneKind::Objective);
        }
        let their_plan = plan_for(setup, setup.foes_of(side).next().unwrap_or(side));
        let has_a_clock = setup.clock_against(side).is_some();
        let is_a_siege = footing(their_plan.temper()) == "defend" && !has_a_clock;
        Lessons {
            cunning: lore.weights.brood[their_plan.temper()],
            tactics: lore.weights.gunners[footing(their_plan.temper())],
            destination: squares.any().then(|| Routes::to(&lore.opening, squares)),
            goal: squares,
            must_burn: setup.goals_against(side).any(|goal| matches!(goal, Goal::Burn(_))),
            they_withdraw: setup.goals_against(side).any(|goal| matches!(goal, Goal::Withdraw)),
            must_advance: !their_plan.waits() && !has_a_clock,
            is_a_siege,
            takes_cover: must_close(setup, side) && !is_a_siege,
        }
    }

    /// Whether the foes gain nothing by staying where they are.
    pub fn can_wait(&self, seat: &Seat) -> bool {
        let is_there = |square| self.destination.is_some() && self.to_go(square) <= ARRIVED;
        self.must_advance
            && seat.turns_left().is_none()
            && !seat.force().foe_models.iter().any(is_there)
    }

    /// Whether foes who must advance have spent their AP on overwatch instead.
    pub fn they_creep(&self, seat: &Seat) -> bool {
        let foes = || seat.pieces_on(seat.force().foe_models);
        let able = foes().filter(|foe| seat.kind(foe).watch_gun().is_some()).count();
        let watching = foes().filter(|foe| foe.overwatch).count();
        watching as f32 > NEARLY_ALL * able as f32 && self.can_wait(seat)
    }

    /// The turns in which it can still win, if a clock runs or the foes are teleporting out.
    pub fn turns_left(&self, seat: &Seat) -> Option<i32> {
        let rule = seat.setup.rules.teleport_out.as_ref();
        let rule = rule.filter(|_| self.they_withdraw && !seat.is_too_soon_to_teleport());
        let leaving = rule.map(|rule| seat.force().foe_models.len() as i32 / rule.a_turn.max(1));
        leaving.into_iter().chain(seat.turns_left()).min()
    }

    /// How near the foremost foe is to where he must get: from 0, far off, to 1.
    pub fn nearness(&self, seat: &Seat) -> f32 {
        let to_go = match self.destination {
            Some(_) => seat.force().foe_models.iter().map(|square| self.to_go(square)).min(),
            None => self.turns_left(seat).map(|turns| turns * STEPS_A_TURN),
        };
        to_go.map_or(0.0, |steps| (1.0 - steps as f32 / FAR_TO_GO).max(0.0))
    }

    /// The foes whom it is better to stand in front of than to attack: the fight is the same
    /// whoever begins it, and this way it costs them their AP.
    pub fn to_stall(&self, seat: &Seat, cunning: &Cunning) -> Squares {
        let usual = seat.setup.sides[seat.side].usual;
        let is_worth_it = |foe: &&Piece| {
            let ahead = seat.ground.ahead(foe.square, foe.facing);
            seat.kind(foe).guns.is_empty()
                && ahead != OFF
                && self.to_go(ahead) < self.to_go(foe.square)
                && 1.0 - seat.lore.duel((foe.kind, 0), (usual, 0)).dies_in_the_end()
                    > cunning.stalling
        };
        seat.pieces_on(seat.force().foe_models).filter(is_worth_it).map(|foe| foe.square).collect()
    }

    /// What is left of the place that the foes must get to.
    pub fn destination(&self, seat: &Seat) -> Option<Squares> {
        Some(self.goal - seat.solid - seat.setup.entry_squares(seat.secured)).filter(Squares::any)
    }

    pub fn to_go(&self, square: Square) -> i32 {
        self.destination.as_ref().map_or(0, |routes| routes[square].ap)
    }

    /// Routes that weigh each square's fire, and each foe as a prize and a danger.
    pub fn find_routes(&self, seat: &Seat, cunning: &Cunning, leanings: &Leanings) -> Routes {
        let (foes, usual) = (seat.force().foe_models, seat.setup.sides[seat.side].usual);
        let (ours, mut routes) = (&seat.setup.kinds[usual], Routes::new(seat));
        let cost = |steps: f32| (STEP as f32 * steps).clamp(0.0, 1e4) as i32;
        for (foe, gun, lane) in watchers(seat) {
            let share = if gun.supply.is_some() { cunning.counted } else { 1.0 };
            let toll = share * cunning.fire * -(1.01 - hit_chance(&gun.mode, ours.target, 0)).ln();
            let near = seat.ground.within(foe.square, ours.ap - 1);
            let lane = seat.lit(foe.square, lane);
            for square in lane & seat.ground.within(foe.square, OVERWATCH_RANGE) {
                routes.add_fire(
                    square,
                    cost(if near.has(square) { toll } else { toll * cunning.long_lane }),
                );
            }
        }
        let foremost = foes.iter().map(|square| self.to_go(square)).min().unwrap_or(0);
        for foe in seat.pieces_on(foes) {
            let wins = 1.0 - seat.lore.duel((foe.kind, 0), (usual, 0)).dies_in_the_end();
            let behind = (self.to_go(foe.square) - foremost).min(FARTHEST_BEHIND) as f32;
            let is_no_prize = self.must_burn && !foe.can_burn(seat.kind(foe));
            let worthless = if is_no_prize { cunning.prize } else { cunning.straggler * behind };
            let fight = cunning.hard_fight * wins + worthless + leanings.against_prey(foe.id);
            routes.set_fight(foe.square, cost(fight));
            routes.set_front(
                foe.square,
                seat.ground.ahead(foe.square, foe.facing),
                cost(cunning.front * wins),
            );
        }
        routes.found(seat, foes, goal(seat, seat.side), cost(cunning.detour))
    }

    pub fn entry_cost(
        &self,
        seat: &Seat,
        cunning: &Cunning,
        entry: EntryId,
        routes: &Routes,
    ) -> f32 {
        let square = seat.setup.entries[entry].square;
        let mut steps = cunning.ahead * self.to_go(square) as f32;
        if seat.ground.within(square, HOLDS_BACK_WITHIN).meets(seat.force().foe_models) {
            steps += cunning.held_back;
            if seat.setup.can_secure() && routes[square].ap <= HOLDS_BACK_WITHIN + 1 {
                steps += cunning.may_be_secured;
            }
        }
        // They empty one corridor first, so it needs enough at each.
        if self.they_withdraw {
            let ours = seat.ours().map(|piece| seat.square_of(piece)).filter(|&it| it != OFF);
            let rivals = ours.filter(|&it| routes[it].prey == routes[square].prey);
            steps += ANOTHER_FRONT * rivals.count() as f32;
        }
        routes[square].cost as f32 + STEP as f32 * steps
    }
}
