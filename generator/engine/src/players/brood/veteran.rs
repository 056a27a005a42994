//! Genestealers who wait out of sight, gather, and strike where the fire is thinnest.

use std::rc::Rc;

use super::attack::{Attack, Mood};
use super::leanings::Leanings;
use super::routes::{Routes, STEP};
use super::{LARGEST_BLIP, Lessons, Wayfinder, answer, nearest_last, reinforce, wants_a_blip};
use crate::board::{Square, Squares};
use crate::mission::{Form, SideId};
use crate::players::squad::models_behind;
use crate::players::weights::Cunning;
use crate::players::{Level, Lore, Player, Seat, Whims, skirmish};
use crate::rules::{Action, Ask, Deed};
use crate::table::{Piece, PieceId};

/// Foes who keep to the same ground for so many turns have dug in.
const DUG_IN_AFTER: i32 = 3;
/// With so many to each foe it has no need to wait.
const OVERWHELMING: usize = 8;
/// In a siege it gathers so many models for a wave, and gathers again when so few are left.
const A_WAVE: f32 = 30.0;
const A_SPENT_WAVE: f32 = 20.0;
/// With so few turns left, all go in.
const LAST_TURNS: i32 = 3;
/// No patience lasts longer, or a siege would never end.
const MOST_PATIENCE: f32 = 12.0;

#[derive(Clone)]
pub struct Veteran {
    level: Level,
    /// The usual one, and that for foes who creep, who are met like those who sweep the board.
    cunnings: [Cunning; 2],
    faces_creepers: bool,
    wayfinder: Wayfinder,
    all_in_until: i32,
    /// In a siege, whether enough have gathered for a wave that is not yet spent.
    is_surging: bool,
    leanings: Leanings,
    /// Where its pieces stood as its last phase began, and the turn of that phase.
    stands: (Vec<Square>, i32),
    /// The ground that its foes have kept to, and since which turn.
    their_ground: (Squares, i32),
    /// The blips that have still to be thought about before anybody moves.
    closing_ranks: Option<Vec<PieceId>>,
    attack: Option<Attack>,
}

fn routes(
    wayfinder: &Wayfinder,
    cunning: &Cunning,
    leanings: &Leanings,
    seat: &Seat,
) -> Rc<Routes> {
    wayfinder
        .routes(seat, || Lessons::of(seat.lore, seat.side).find_routes(seat, cunning, leanings))
}

impl Veteran {
    pub fn new(lore: &Lore, side: SideId, level: Level) -> Self {
        Veteran {
            level,
            cunnings: [Lessons::of(lore, side).cunning, lore.weights.brood["sweep"]],
            faces_creepers: false,
            wayfinder: Wayfinder::default(),
            all_in_until: 0,
            is_surging: false,
            leanings: Leanings::default(),
            stands: Default::default(),
            their_ground: Default::default(),
            closing_ranks: None,
            attack: None,
        }
    }

    fn cunning(&self) -> &Cunning {
        &self.cunnings[usize::from(self.faces_creepers)]
    }

    fn routes(&self, seat: &Seat) -> Rc<Routes> {
        routes(&self.wayfinder, self.cunning(), &self.leanings, seat)
    }

    fn act(&mut self, seat: &Seat) -> Option<Action> {
        if seat.force().roster.is_empty() {
            return None;
        }
        if self.attack.is_none() {
            self.take_note(seat);
            if let Some(action) = self.close_ranks(seat) {
                return Some(action);
            }
            let (mood, wariness) = (self.mood(seat), self.wariness(seat));
            let orders = self.leanings.orders(seat);
            self.attack = Some(Attack::new(seat, self.routes(seat), mood, wariness, orders));
        }
        let cunning = &self.cunnings[usize::from(self.faces_creepers)];
        let routes = || routes(&self.wayfinder, cunning, &self.leanings, seat);
        self.attack.as_mut()?.next(seat, cunning, routes)
    }

    /// When waiting brings no more to the front, or has gone on too long, all go in.
    fn take_note(&mut self, seat: &Seat) {
        if self.stands.1 == seat.turn {
            return;
        }
        let stands: Vec<_> = seat.ours().map(|piece| piece.square).collect();
        let is_waiting = seat.more_to_come(seat.side) && wants_a_blip(seat);
        let patience =
            self.cunning().patience.min(MOST_PATIENCE) / if is_waiting { 1.0 } else { 2.0 };
        let is_stuck = stands == self.stands.0;
        if is_stuck || seat.quiet_turns() as f32 > patience {
            self.all_in_until = seat.turn + 1;
        }
        self.stands = (stands, seat.turn);
        let foes = seat.force().foe_models;
        if self.faces_creepers != Lessons::of(seat.lore, seat.side).they_creep(seat) {
            (self.faces_creepers, self.wayfinder) = (!self.faces_creepers, Wayfinder::default());
        }
        let needed = if self.is_surging { A_SPENT_WAVE } else { A_WAVE };
        self.is_surging = is_stuck || seat.ours().map(models_behind).sum::<f32>() >= needed;
        if (foes - self.their_ground.0).any() {
            self.their_ground =
                (foes.iter().map(|it| seat.ground.within(it, 2)).collect(), seat.turn);
        }
    }

    /// It does not spend its models on the guns of foes who must come to it in the end.
    fn mood(&self, seat: &Seat) -> Mood {
        let more_to_come = seat.more_to_come(seat.side) && wants_a_blip(seat);
        let are_dug_in = seat.turn - self.their_ground.1 >= DUG_IN_AFTER;
        let lessons = Lessons::of(seat.lore, seat.side);
        let (can_wait, turns_left) = (lessons.can_wait(seat), lessons.turns_left(seat));
        let (force, foes) = (seat.force(), seat.force().foe_models.len());
        let is_overwhelming = force.roster.len() + force.blips.len() >= OVERWHELMING * foes;
        match (self.level, self.leanings.orders(seat).urge) {
            (Level::Wait, _)
                if more_to_come && seat.force().blips_left.is_some() && seat.turn < 30 =>
            {
                Mood::Waiting
            }
            (Level::Wait | Level::Rush, _) | (_, 1) => Mood::AllIn,
            (_, -1) => Mood::Waiting,
            _ if turns_left.is_some_and(|left| left <= LAST_TURNS) => Mood::AllIn,
            _ if lessons.is_a_siege && more_to_come && !self.is_surging => Mood::Waiting,
            _ if lessons.is_a_siege => Mood::AllIn,
            _ if are_dug_in && is_overwhelming => Mood::AllIn,
            _ if can_wait && are_dug_in => Mood::Waiting,
            _ if !can_wait && seat.turn <= self.all_in_until => Mood::AllIn,
            _ => Mood::Usual,
        }
    }

    fn wariness(&self, seat: &Seat) -> f32 {
        let nearness = Lessons::of(seat.lore, seat.side).nearness(seat);
        let all_here = if seat.more_to_come(seat.side) { 1.0 } else { self.cunning().all_here };
        all_here * self.cunning().last_chance.powf(nearness)
    }

    /// Models can stand closer than blips, so those that face heavy fire turn over early.
    fn close_ranks(&mut self, seat: &Seat) -> Option<Action> {
        let (routes, heavy) =
            (self.routes(seat), STEP as f32 * self.cunning().fire * self.cunning().heavy_fire);
        let blips = self.closing_ranks.get_or_insert_with(|| {
            let is_under_fire = |blip: &&Piece| routes[seat.square_of(blip)].fire as f32 >= heavy;
            let blips = seat
                .ours()
                .filter(|piece| piece.form == Form::Blip && !seat.is_too_soon_to_teleport());
            nearest_last(seat, blips.filter(is_under_fire).map(|blip| blip.id), &routes)
        });
        let barred = seat.filled() | seat.flames;
        let room = |blip: &Piece| {
            seat.ground.ways[blip.square].iter().filter(|way| !barred.has(way.to)).count()
        };
        std::iter::from_fn(|| blips.pop())
            .map(|id| &seat.pieces[id])
            .filter(|_| seat.spare_miniatures(seat.side) >= LARGEST_BLIP)
            .filter(|blip| !blip.is_on_board() || room(blip) >= LARGEST_BLIP - 1)
            .find_map(|blip| seat.offer(blip, Deed::Reveal))
    }
}

impl Player for Veteran {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        match ask {
            &Ask::Reply { enemy, watchers } => skirmish::reply(seat, enemy, watchers),
            // A blob is sure of its kill, so it is worth more than a blip.
            Ask::Reinforce(arrivals) if arrivals.cells.any() && wants_a_blip(seat) => {
                let routes = self.routes(seat);
                let cell = arrivals.cells.iter().min_by_key(|&cell| routes[cell].ap);
                Action::Blob(cell.unwrap_or_default())
            }
            Ask::Act => (self.attack.is_none().then(|| super::quarry::flight(seat)).flatten())
                .or_else(|| skirmish::opening(seat))
                .or_else(|| self.act(seat))
                .unwrap_or_else(|| self.end_phase()),
            Ask::Reinforce(arrivals) => {
                let (lessons, routes, cunning) =
                    (Lessons::of(seat.lore, seat.side), self.routes(seat), self.cunning());
                let dice = seat.dice();
                let cost = |entry| {
                    let caprice = cunning.caprice * dice.stirred(entry).normal();
                    lessons.entry_cost(seat, cunning, entry, &routes)
                        + STEP as f32 * (self.leanings.against_entry(seat, entry) + caprice)
                };
                let is_far = |entry: usize| {
                    routes[seat.setup.entries[entry].square].ap as f32 > cunning.ambush
                };
                match reinforce(seat, arrivals, cunning.crowding, cost) {
                    // An ambush blip is worth a sixth of a real one, so it must be free, or far nearer.
                    Action::Pass if arrivals.may_ambush => Action::TakeAmbush,
                    Action::Reinforce(entry) if arrivals.may_ambush && is_far(entry) => {
                        Action::TakeAmbush
                    }
                    action => action,
                }
            }
            _ => answer(seat, ask, || self.routes(seat)),
        }
    }

    fn forget(&mut self) {
        (self.closing_ranks, self.attack) = (None, None);
    }

    fn reconsider(&mut self, seat: &Seat, whims: Whims) {
        self.cunnings[usize::from(self.faces_creepers)].stray(whims);
        self.leanings.reconsider(seat, whims);
        self.wayfinder = Wayfinder::default();
    }
}
