//! The players of a side that is bought as squads, and what they all do alike.

mod activation;
mod approaches;
mod bearings;
mod blasts;
mod caches;
mod deploying;
mod lookout;
mod losses;
mod marks;
mod novice;
mod packs;
mod peeking;
mod plans;
mod replies;
mod reserves;
mod shots;
mod skirmisher;
mod veteran;
mod walking;
mod walks;
mod weighing;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use approaches::{Approach, Approaches};
pub use novice::Novice;
pub use packs::models_behind;
pub use plans::{Plan, plan_for};
pub use skirmisher::Skirmisher;
pub use veteran::Veteran;
pub use walks::Walks;

use super::chances::hit_chance;
use super::lore::unknown;
use super::{Lore, Seat};
use crate::board::Squares;
use crate::mission::{FIRST, SideId};
use crate::rules::{Action, Ask, Deed, Placing};
use crate::table::{Piece, PieceId};
use bearings::Bearings;
use losses::{Losses, LossesKey, MOST_ATTACKS};
use walks::{Move, Stance, stance_of};

const A_LATE_TURN: f32 = 1.3;

/// What a side's players keep from game to game.
pub struct Lessons {
    /// Whether a veteran who must secure entries does it slowly.
    creeps: OnceCell<bool>,
    /// These two are for a veteran and for a novice. A deployment is by model.
    deployments: [OnceCell<Vec<Stance>>; 2],
    defences: [OnceCell<plans::Defence>; 2],
    /// By kind.
    kills: Vec<OnceCell<[f32; MOST_ATTACKS + 1]>>,
    losses: RefCell<FxHashMap<LossesKey, Rc<Losses>>>,
}

impl Lessons {
    pub fn new(kinds: usize) -> Self {
        let (creeps, deployments, defences, losses) = Default::default();
        Lessons { creeps, deployments, defences, kills: unknown(kinds), losses }
    }
}

/// It changes when an enemy dies or shows itself, which is cause to think again.
fn news(seat: &Seat) -> (i32, i32) {
    (seat.force().kills, seat.foes_placed(seat.side))
}

fn can_watch(seat: &Seat, marine: &Piece) -> bool {
    !marine.jammed
        && !seat.force().sway.cannot_watch
        && seat.kind(marine).watch_gun().is_some_and(|gun| marine.has_rounds(gun))
}

/// The chance that one of his shots on overwatch kills one of the enemy's rank and file.
fn aim(seat: &Seat, marine: &Piece) -> f32 {
    let gun = seat.kind(marine).watch_gun();
    gun.map_or(0.0, |gun| hit_chance(&gun.mode, seat.enemy().target, 0))
}

fn dies_in_a_fight(seat: &Seat, marine: &Piece) -> f32 {
    seat.lore.duel((marine.kind, 0), (seat.setup.usual_foe(seat.side), 0)).dies_in_the_end()
}

/// A way, after the table's count of changes when it was found.
type KnownWay = (u32, Rc<Bearings>);

/// A side's plan, and the way by which each of its models follows it.
#[derive(Clone)]
pub struct Squad {
    plan: Box<dyn Plan>,
    /// To stand on an entry that he cannot secure would only stop the game.
    gates: Squares,
    /// By model.
    known: RefCell<Vec<Option<KnownWay>>>,
}

impl Squad {
    fn new(lore: &Lore, side: SideId) -> Self {
        let setup = &lore.setup;
        // On some drawn boards an entry is a square of a through corridor.
        let is_an_end =
            |&gate: &usize| !setup.can_secure() && setup.ground.sides_of(gate).count() < 2;
        let entries = setup.entry_squares(setup.entries_against(side));
        let exits: Squares = setup.sides[side].exits.iter().map(|exit| exit.square).collect();
        let gates = (entries - exits).iter().filter(is_an_end).collect();
        Squad { plan: plans::plan_for(setup, side), gates, known: RefCell::default() }
    }

    /// The way to where a model is wanted.
    fn bearings(&self, seat: &Seat, marine: &Piece) -> Rc<Bearings> {
        let mut known = self.known.borrow_mut();
        if known.len() <= marine.id {
            known.resize(marine.id + 1, None);
        }
        let known = &mut known[marine.id];
        known.take_if(|(changes, _)| *changes != seat.changes);
        let mark =
            || caches::mark(seat, marine).unwrap_or_else(|| self.plan.mark_for(seat, marine));
        let find = || seat.lore.walks(marine.kind).to(mark());
        Rc::clone(&known.get_or_insert_with(|| (seat.changes, find())).1)
    }

    fn to_go(&self, seat: &Seat, marine: &Piece) -> f32 {
        self.bearings(seat, marine).ap[stance_of(marine)]
    }

    /// What the turns after some turn multiply the pace by, for a side that must advance.
    fn weariness(&self, seat: &Seat, after: i32) -> f32 {
        if self.plan.waits() { 1.0 } else { A_LATE_TURN.powi((seat.turn - after).max(0)) }
    }

    /// What he can do for victory from where he stands, with every command point.
    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let switch = || (!seat.twists.is_empty()).then(|| seat.offer(marine, Deed::Switch))?;
        self.plan.duty(seat, marine).or_else(switch).or_else(|| caches::take(seat, marine))
    }

    /// Share out the work, and give the order of moving: the nearest to his mark first, but each
    /// after those who stand in his way.
    fn begin_turn(&mut self, seat: &Seat) -> Vec<PieceId> {
        if seat.is_withdrawing && seat.side == FIRST {
            self.plan = plans::withdrawal();
        }
        self.plan.begin_turn(seat);
        self.known.get_mut().clear();
        let mut waiting: Vec<_> = (seat.ours().filter(|marine| marine.is_on_board()))
            .map(|marine| {
                let (bearings, stance) = (self.bearings(seat, marine), stance_of(marine));
                (bearings.ap[stance], marine, bearings.march(stance).squares)
            })
            .collect();
        waiting.sort_by(|one, other| one.0.total_cmp(&other.0));
        if let Some(scout) = self.plan.scout() {
            waiting.sort_by_key(|it| it.1.id != scout);
        }
        let (mut order, mut standing) = (Vec::with_capacity(waiting.len()), seat.force().models);
        while !waiting.is_empty() {
            let mut place = 0;
            for _ in 0..waiting.len() {
                let in_the_way = waiting[place].2 & standing;
                let Some(ahead) = waiting.iter().position(|it| in_the_way.has(it.1.square)) else {
                    break;
                };
                place = ahead;
            }
            let marine = waiting.remove(place).1;
            order.push(marine.id);
            standing.remove(marine.square);
        }
        order
    }

    fn barred_to(&self, seat: &Seat, marine: &Piece) -> Squares {
        let flames = seat.flames_in_the_way(marine.square);
        let locked = seat.shut & (seat.setup.sides[seat.side].locked - seat.ground.sphincters);
        let walls = seat.solid | seat.melt | seat.fields | locked | seat.barred_to(seat.side);
        (seat.models | seat.blips | self.gates | walls | flames).without(marine.square)
    }

    /// The answer to a choice that is not a deed.
    fn answer(&self, seat: &Seat, ask: &Ask) -> Action {
        match *ask {
            Ask::Deploy { model, free } => self.deploy(seat, model, free),
            Ask::Secure(among) => match (self.plan.entries_to_secure(seat) & among).first() {
                Some(entry) => Action::Secure(entry),
                None => seat.plain_answer(ask),
            },
            Ask::Declare(among) => deploying::declare(seat, among),
            Ask::Place(placing) => stand_model(seat, &placing),
            _ => seat.plain_answer(ask),
        }
    }
}

/// The AP of a move as things stand, or None if it is barred.
fn cost_of(seat: &Seat, it: &Move, barred: Squares) -> Option<i32> {
    let is_open = !it.path.meets(barred) && !it.clear.meets(barred | seat.shut);
    is_open.then(|| it.ap + ((it.path & seat.shut).len() + (it.path & seat.rubble).len()) as i32)
}

/// An enemy's model goes as far back as it can, and then in the line of fire, with its back turned.
fn stand_model(seat: &Seat, placing: &Placing) -> Action {
    let (ground, ours) = (seat.ground, seat.ours().filter(|marine| marine.is_on_board()));
    let Some(nearest) = ours.min_by_key(|marine| ground.range(marine.square, placing.origin))
    else {
        return seat.plain_answer(&Ask::Place(*placing));
    };
    let covered =
        ground.sight[nearest.square].visible(seat.blockers() - placing.stood) & seat.arc(nearest);
    let is_straight =
        |square| ground.way(placing.origin, square).is_some_and(|way| way.is_straight());
    let safety = |&it: &usize| (ground.range(it, nearest.square), covered.has(it), is_straight(it));
    Action::Place(
        placing.allowed().iter().max_by_key(safety).unwrap_or(placing.origin),
        nearest.facing,
    )
}
