//! What a side of squads is trying to do, as its victory list calls for.

mod attacking;
mod book;
mod errands;
mod files;
mod garrison;
mod holding;
mod idols;
mod leaving;
mod posts;
mod refuges;
mod securing;
mod siege;
mod simple;
mod stopping;
mod withdrawing;

use dyn_clone::DynClone;

pub use posts::Defence;
pub use simple::StayPut;

use super::bearings::A_TURN;
use super::marks::Mark;
use super::walks::stance_of;
use crate::board::{Square, Squares};
use crate::mission::{Entries, FIRST, Form, Goal, Setup, SideId};
use crate::players::Whims;
use crate::players::weights::footing;
use crate::players::{Lore, Seat};
use crate::rules::Action;
use crate::table::{Piece, PieceId};

pub const NEVER_NEEDED: i32 = 100;
const QUIET_BEFORE_A_HUNT: i32 = 6;
const CLOSE_PREY: i32 = 5;
const CLOSE_BEHIND: i32 = 7;

pub trait Plan: DynClone {
    /// Which judgement suits it.
    fn temper(&self) -> &'static str;

    /// Which tactics suit it against guns.
    fn footing(&self) -> &'static str {
        footing(self.temper())
    }

    /// Whether it has no aim but to stop the foes.
    fn only_stops(&self) -> bool {
        false
    }

    /// What its pace is multiplied by, in a game of guns.
    fn haste(&self, _seat: &Seat) -> f32 {
        1.0
    }

    /// How many lives a model's own is worth, if victory needs him and no other.
    fn lives(&self, _seat: &Seat, _marine: &Piece) -> f32 {
        1.0
    }

    /// Where a model is wanted.
    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark;

    /// The mark by which he chooses where to deploy.
    fn mark_at_the_start(&self, seat: &Seat, marine: &Piece) -> Mark {
        self.mark_for(seat, marine)
    }

    /// Whether standing still is part of it.
    fn waits(&self) -> bool {
        false
    }

    /// Go about it otherwise, as a master bids.
    fn reconsider(&mut self, _seat: &Seat, _whims: Whims) {}

    /// A veteran decides before the game whether to hurry.
    fn choose_a_pace(&mut self, _lore: &Lore, _side: SideId) {}

    /// Share out the work anew.
    fn begin_turn(&mut self, _seat: &Seat) {}

    /// What he can do for victory from where he stands.
    fn duty(&self, _seat: &Seat, _marine: &Piece) -> Option<Action> {
        None
    }

    /// For each model, how many must fall before victory needs him. 0: it does now.
    fn understudies(&self, _seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        vec![0; in_order.len()]
    }

    /// The model who deploys in front, whatever the usual order.
    fn point_man(&self, _seat: &Seat) -> Option<PieceId> {
        None
    }

    /// The model who has gone to make blips show themselves. He moves before the others.
    fn scout(&self) -> Option<PieceId> {
        None
    }

    /// Those who should have any spare command points.
    fn runners(&self) -> Runners {
        Runners::Needed
    }

    /// Doors off their route that are in the way all the same.
    fn doors_to_break(&self, _seat: &Seat) -> Squares {
        Squares::NONE
    }

    /// The flames that victory still needs.
    fn rounds_to_keep(&self, _seat: &Seat) -> i32 {
        0
    }

    /// Where the side picks some that begin secured.
    fn entries_to_secure(&self, _seat: &Seat) -> Entries {
        Entries::NONE
    }
}

dyn_clone::clone_trait_object!(Plan);

/// The plan for the first victory condition that a side can work toward.
pub fn plan_for(setup: &Setup, side: SideId) -> Box<dyn Plan> {
    if side == FIRST && setup.rules.jettison.is_some() {
        return Box::new(leaving::TakeTheBridge);
    }
    let plan_to = |goal: &Goal| -> Option<Box<dyn Plan>> {
        Some(match *goal {
            Goal::Destroy { squares, target: Some(target), .. } if squares.any() => {
                Box::new(attacking::Destroy { squares, target })
            }
            Goal::Destroy { squares, target: None, .. } if squares.any() => {
                Box::new(idols::Unmake(squares))
            }
            Goal::Carry(carry) if carry.burning => Box::new(book::Book),
            Goal::Burn(ref zones) => Box::new(attacking::Burn::new(setup, zones)),
            Goal::Secure { count, .. } if setup.can_secure() => {
                Box::new(securing::Secure::new(count))
            }
            Goal::Leave(needed) => Box::new(leaving::GetOut {
                needed,
                by_an_exit: !setup.sides[side].exits.is_empty(),
            }),
            Goal::LeaveByEach(ref exits, count) => Box::new(errands::PartWays::new(exits, count)),
            Goal::Work(work) => Box::new(errands::DoTheWork::new(work)),
            Goal::Carry(carry) => Box::new(errands::Fetch(carry)),
            Goal::Withdraw => Box::new(withdrawing::Withdraw::default()),
            Goal::Reach(zone) => Box::new(leaving::Enter { zone, everyone: false }),
            Goal::Gather(zone) => Box::new(leaving::Enter { zone, everyone: true }),
            Goal::Slay => Box::new(Hunt),
            _ => return None,
        })
    };
    let outlasts = setup.turns_to_last(side).is_some();
    let guards = setup.goals_against(side).any(|goal| matches!(goal, Goal::Reach(_)));
    let faces_blips = setup.foes_of(side).any(|foe| setup.sides[foe].blips.is_some());
    let has_posts = (outlasts || guards || faces_blips) && !setup.sides[side].starts.is_empty();
    setup.goals_of(side).find_map(plan_to).unwrap_or_else(|| match has_posts {
        true => Box::new(holding::Hold::new(setup, side)),
        false => Box::new(stopping::Stop),
    })
}

/// Everybody makes for where he can teleport out.
pub fn withdrawal() -> Box<dyn Plan> {
    Box::new(leaving::GetOut { needed: NEVER_NEEDED, by_an_exit: false })
}

#[derive(Clone)]
struct Hunt;

impl Plan for Hunt {
    fn temper(&self) -> &'static str {
        "hunt"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let leader = seat.foes(seat.side).find(|it| it.form == Form::Leader && it.is_on_board());
        match leader {
            Some(leader) if seat.ground.range(leader.square, marine.square) < CLOSE_PREY => {
                Mark::Facing(Squares::of(leader.square))
            }
            Some(leader) => Mark::AnyOf(seat.ground.section[leader.square] - seat.solid),
            None => hunt(seat, marine),
        }
    }
}

/// Toward the foe who has the prize, or else the nearest, or else the nearest open entry.
fn hunt(seat: &Seat, marine: &Piece) -> Mark {
    let range = |&square: &usize| seat.ground.range(square, marine.square);
    let entries = || seat.setup.entry_squares(seat.open_entries_against(seat.side));
    let enemy = seat.foes(seat.side).map(|piece| seat.square_of(piece)).min_by_key(range);
    let bearer = seat.errands.bearer.map(|who| &seat.pieces[who]);
    let bearer = bearer.filter(|it| it.is_on_board() && seat.setup.are_foes(seat.side, it.side));
    let prey = bearer
        .map(|it| it.square)
        .or(enemy)
        .or_else(|| entries().iter().min_by_key(range))
        .unwrap_or(marine.square);
    toward(seat, marine, prey)
}

/// Any square of its section will do from afar, and saves working out another way.
fn toward(seat: &Seat, marine: &Piece, prey: Square) -> Mark {
    let is_far = |square| seat.ground.range(prey, square) >= CLOSE_PREY;
    let first = (seat.ground.section[prey] - seat.solid).first();
    // A drawn board may have a section so long that he could stand at its other end for good.
    let roughly = first.filter(|&first| is_far(marine.square) && !is_far(first));
    Mark::AnyOf(Squares::of(roughly.unwrap_or(prey)))
}

/// For one who stands in the way of the model whom victory needs: the nearest place that is not.
fn out_of_the_way(seat: &Seat, marine: &Piece, key: &Piece, mark: Mark) -> Option<Mark> {
    let is_near = key.is_on_board() && seat.ground.range(key.square, marine.square) <= CLOSE_BEHIND;
    let route = is_near.then(|| seat.lore.walks(key.kind).to(mark).whole_route(stance_of(key)))?;
    let corners = seat
        .ground
        .around_all(route)
        .iter()
        .filter(|&it| seat.ground.sides_of(it).filter(|side| route.has(side.1)).count() > 1);
    let route = route | corners.collect();
    route.has(marine.square).then(|| {
        Mark::AnyOf(
            seat.ground.all - route - seat.force().models.without(marine.square) - seat.solid,
        )
    })
}

/// Each of some models' place in the queue for a place among those who are needed, whose own is 0.
///
/// A share of the spare ones, the `vanguard`, is ahead of those. They come last in the queue.
fn after_the_first(models: usize, needed: i32, vanguard: f32) -> Vec<i32> {
    let models = models as i32;
    let ahead =
        (vanguard.min(1.0) * (models - needed).clamp(0, models) as f32).round_ties_even() as i32;
    (0..models).map(|place| ((place + models - ahead) % models + 1 - needed).max(0)).collect()
}

/// The same, where only some are able to do what victory needs.
fn one_of_the_able(
    in_order: &[&Piece],
    vanguard: f32,
    is_able: impl Fn(&Piece) -> bool,
) -> Vec<i32> {
    let able = in_order.iter().filter(|marine| is_able(marine)).count();
    let mut places = after_the_first(able, 1, vanguard).into_iter();
    let place = |marine: &&Piece| if is_able(marine) { places.next() } else { None };
    in_order.iter().map(place).map(|place| place.unwrap_or(NEVER_NEEDED)).collect()
}

pub enum Runners {
    Nobody,
    /// Those whom victory needs.
    Needed,
    /// Those whom victory needs, and those who are ahead of them.
    UpToTheNeeded,
    /// Those who have more than a turn to go.
    Far,
}

impl Runners {
    pub fn among(
        self,
        in_order: &[&Piece],
        places: &[i32],
        to_go: impl Fn(&Piece) -> f32,
    ) -> Vec<PieceId> {
        let runs = |rank: usize| match self {
            Self::Nobody => false,
            Self::Needed => places[rank] == 0,
            Self::UpToTheNeeded => places[rank..].contains(&0),
            Self::Far => to_go(in_order[rank]) > A_TURN,
        };
        (0..in_order.len()).filter(|&rank| runs(rank)).map(|rank| in_order[rank].id).collect()
    }
}

fn vanguard(seat: &Seat, plan: &dyn Plan) -> f32 {
    seat.judgement(plan.temper()).vanguard
}
