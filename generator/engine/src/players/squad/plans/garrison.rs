//! Who stands at which post, so that the cheapest way in costs the enemy most.

use super::siege::{Guard, Way, covered};
use crate::board::Squares;
use crate::players::Seat;
use crate::players::squad::walks::Stance;
use crate::players::weights::Reckoning;
use crate::table::PieceId;

/// A change must leave less than this share of the weakness.
const WORTH_A_CHANGE: f32 = 0.98;
/// The power by which a cheap way counts for more than a dear one.
const URGENCY: i32 = 4;
/// New posts are looked for only on ways with this share of the weakest one's weakness.
const WORTH_A_LOOK: f32 = 0.05;
const MOST_ROUNDS: usize = 2;
/// Once the fight has begun, one who left his post for longer would be caught on the way.
const FARTHEST_SHIFT: i32 = 6;

pub type Manning = Vec<(PieceId, Stance)>;

pub struct Garrison<'a> {
    seat: &'a Seat<'a>,
    reckoning: &'a Reckoning,
    ways: &'a [Way],
    guards: Vec<Guard>,
}

impl<'a> Garrison<'a> {
    pub fn new(seat: &'a Seat, ways: &'a [Way], manning: &Manning) -> Self {
        let reckoning = &seat.lore.weights.garrison["defend"];
        let guard = |&(id, post): &(_, _)| Guard::new(seat, id, post, reckoning);
        let mut guards: Vec<_> = manning.iter().map(guard).collect();
        look(seat, &mut guards, seat.ground.all);
        Garrison { seat, reckoning, ways, guards }
    }

    /// Before the game, each in turn goes to a better post, or changes places with another.
    pub fn deployed(mut self) -> Manning {
        for _ in 0..MOST_ROUNDS {
            let before = self.manning();
            for one in 0..self.guards.len() {
                let mut posts = self.free_posts(one);
                posts.extend(self.guards.iter().map(|guard| guard.post));
                self.send_to_the_best(one, posts);
            }
            if self.manning() == before {
                break;
            }
        }
        self.manning()
    }

    /// After a loss, those who are near close the gap.
    pub fn mended(mut self) -> Manning {
        for one in 0..self.guards.len() {
            let (mut posts, from) = (self.free_posts(one), self.guards[one].square());
            posts.retain(|post| self.seat.ground.range(from, post / 4) <= FARTHEST_SHIFT);
            self.send_to_the_best(one, posts);
        }
        self.manning()
    }

    fn manning(&self) -> Manning {
        self.guards.iter().map(|guard| (guard.id, guard.post)).collect()
    }

    fn weakness(&self, way: &Way, guards: &[Guard]) -> f32 {
        way.price(guards, self.reckoning).powi(-URGENCY)
    }

    fn weaknesses(&self, guards: &[Guard]) -> Vec<f32> {
        self.ways.iter().map(|way| self.weakness(way, guards)).collect()
    }

    /// The posts on the weakest ways at which nobody else stands.
    fn free_posts(&self, one: usize) -> Vec<Stance> {
        let weaknesses = self.weaknesses(&self.guards);
        let least = WORTH_A_LOOK * weaknesses.iter().copied().fold(0.0, f32::max);
        let weakest = self.ways.iter().zip(weaknesses).filter(|(_, weakness)| *weakness >= least);
        let taken = squares_of(&self.guards).without(self.guards[one].square());
        let posts = weakest.flat_map(|(way, _)| way.posts.iter().copied());
        let mut posts: Vec<_> = posts.filter(|post| !taken.has(post / 4)).collect();
        posts.sort_unstable();
        posts.dedup();
        posts
    }

    fn send_to_the_best(&mut self, one: usize, posts: Vec<Stance>) {
        // The ways that need him most come first, since they soonest rule a post out.
        let without = self.weaknesses(&[&self.guards[..one], &self.guards[one + 1..]].concat());
        let mut ways: Vec<_> = self.ways.iter().zip(without).collect();
        ways.sort_by(|way, other| other.1.total_cmp(&way.1));
        let mut least = WORTH_A_CHANGE * self.weaknesses(&self.guards).iter().sum::<f32>();
        let mut best = self.guards.clone();
        for post in posts {
            let (guards, mut sum) = (self.with_one_at(one, post), 0.0);
            let is_better = ways.iter().all(|(way, _)| {
                sum += self.weakness(way, &guards);
                sum < least
            });
            if is_better {
                (least, best) = (sum, guards);
            }
        }
        self.guards = best;
    }

    /// Whoever holds that post takes his old one.
    fn with_one_at(&self, one: usize, post: Stance) -> Vec<Guard> {
        let (old, mut guards) = (self.guards[one].post, self.guards.clone());
        let other = guards.iter().position(|guard| guard.post == post);
        for (who, post) in other.map(|other| (other, old)).into_iter().chain([(one, post)]) {
            guards[who].post = post;
            guards[who].whole_lane = covered(self.seat, post, Squares::NONE);
        }
        look(self.seat, &mut guards, Squares::of(old / 4).with(post / 4));
        guards
    }
}

fn squares_of(guards: &[Guard]) -> Squares {
    guards.iter().map(Guard::square).collect()
}

/// Work out again the lanes that pass some squares.
fn look(seat: &Seat, guards: &mut [Guard], changed: Squares) {
    let all = squares_of(guards);
    for guard in guards.iter_mut().filter(|it| it.whole_lane.with(it.square()).meets(changed)) {
        guard.lane = match guard.whole_lane.meets(all) {
            true => covered(seat, guard.post, all.without(guard.square())),
            false => guard.whole_lane,
        };
    }
}
