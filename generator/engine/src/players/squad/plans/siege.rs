//! What it would cost besiegers to force one way in.

use tinyvec::ArrayVec;

use crate::board::{Square, Squares};
use crate::mission::Gun;
use crate::players::Seat;
use crate::players::chances::hit_chance;
use crate::players::squad::walks::Stance;
use crate::players::weights::Reckoning;
use crate::table::{OVERWATCH_RANGE, PieceId};

/// No more guards than these are counted on one way.
const MOST_GUARDS: usize = 12;
/// No way counts as dearer than this.
const MOST_MODELS: f32 = 1e6;

/// The squares into which one would fire past some others, with every door down.
pub fn covered(seat: &Seat, post: Stance, others: Squares) -> Squares {
    let vantage = &seat.ground.sight[post / 4];
    vantage.visible(seat.opaque | others)
        & vantage.fire_arc[post % 4]
        & seat.ground.within(post / 4, OVERWATCH_RANGE)
}

#[derive(Clone, Copy)]
pub struct Guard {
    pub id: PieceId,
    pub post: Stance,
    /// The power of e by which each of his shots multiplies the models that must be spent.
    might: f32,
    /// What he covers past the other guards, and what he would cover without them.
    pub lane: Squares,
    pub whole_lane: Squares,
}

impl Guard {
    pub fn new(seat: &Seat, id: PieceId, post: Stance, reckoning: &Reckoning) -> Self {
        let (kind, target) = (seat.kind(&seat.pieces[id]), seat.enemy().target);
        let share = |gun: &Gun| if gun.supply.is_some() { reckoning.counted } else { 1.0 };
        let toll = |gun: &Gun| -(1.0 - hit_chance(&gun.mode, target, 0).min(0.99)).ln();
        let fire = kind.watch_gun().map_or(0.0, |gun| share(gun) * toll(gun));
        let blast = kind.blast_guns().map(share).fold(0.0, f32::max);
        let (might, lane) =
            (reckoning.fire * fire + reckoning.blast * blast, covered(seat, post, Squares::NONE));
        Guard { id, post, might, lane, whole_lane: lane }
    }

    pub fn square(&self) -> Square {
        self.post / 4
    }
}

/// The squares from an entry to what is guarded.
pub struct Way {
    pub squares: Squares,
    /// The posts from which it can be guarded.
    pub posts: Vec<Stance>,
    /// For each step, the squares up to it.
    trodden: Vec<Squares>,
    /// By square, the first step from which one who stood there could be attacked.
    met_at: Vec<Option<u16>>,
}

impl Way {
    pub fn new(seat: &Seat, steps: &[Square], posts: Vec<Stance>) -> Self {
        let met_at = vec![None; seat.ground.places.len()];
        let mut way = Way { squares: Squares::NONE, posts, trodden: Vec::new(), met_at };
        for (&square, step) in steps.iter().zip(0..) {
            way.squares.insert(square);
            way.trodden.push(way.squares);
            for beside in seat.ground.around[square] {
                way.met_at[beside].get_or_insert(step);
            }
        }
        way
    }

    /// The models that it takes to get one to its end, in a measure of its own.
    ///
    /// They kill the guards as they meet them, until it is cheaper to run past the rest.
    pub fn price(&self, guards: &[Guard], reckoning: &Reckoning) -> f32 {
        let met_at = |guard: &Guard| self.met_at[guard.square()];
        let matters =
            |&it: &usize| met_at(&guards[it]).is_some() || guards[it].lane.meets(self.squares);
        let mut order: ArrayVec<[usize; MOST_GUARDS]> =
            (0..guards.len()).filter(matters).take(MOST_GUARDS).collect();
        order.sort_unstable_by_key(|&it| (met_at(&guards[it]).unwrap_or(u16::MAX), it));
        let (mut spent, mut least) = (0.0, MOST_MODELS);
        for dead in 0..=order.len() {
            let living = || order[dead..].iter().map(|&it| &guards[it]);
            let to_cross = |squares: Squares| {
                let fire = living().enumerate().map(|(place, guard)| {
                    let is_next = place == 0 && dead > 0;
                    let hidden =
                        if is_next { guard.whole_lane - guard.lane } else { Squares::NONE };
                    let shots = (guard.lane & squares).len() as f32
                        + reckoning.unmasked * (hidden & squares).len() as f32;
                    guard.might * shots / (1.0 + shots / reckoning.jams)
                });
                fire.sum::<f32>().exp()
            };
            if !living().any(|guard| self.squares.has(guard.square())) {
                least = least.min(spent + reckoning.running * to_cross(self.squares));
            }
            let Some(step) = living().next().and_then(met_at) else { break };
            spent += to_cross(self.trodden[usize::from(step)]);
            if spent >= least {
                break;
            }
        }
        least
    }
}
