//! How far a model is from a mark, from each square and facing.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::walks::{Move, Stance, Walks, stance};
use crate::board::{Ground, OFF, Square, Squares};
use crate::players::least;
use crate::players::lore::unknown;

const FAR: i32 = 500;
/// The AP of a turn's march, with one door.
pub const A_TURN: f32 = 4.5;
const LONGEST_RETREAT: i32 = 2;
const SQUARES_OF_A_ROUTE: usize = 9;

/// The AP that a move gains, and its place among those from its stance.
type Ranked = (f32, u16);

/// The way on from one stance.
pub struct March {
    /// The next few squares.
    pub route: Squares,
    /// The stance that a turn's march leads to, and the squares that it needs.
    pub end: Stance,
    pub squares: Squares,
    /// The AP lost if somebody stands on each of those.
    pub delays: Vec<(Square, f32)>,
}

/// The AP from each stance to a mark, with every door open and nobody in the way.
pub struct Bearings {
    ground: Rc<Ground>,
    pub ap: Vec<f32>,
    pub next: Vec<Stance>,
    marches: Vec<OnceCell<Box<March>>>,
    ranked: Vec<OnceCell<Box<[Ranked]>>>,
}

impl Bearings {
    pub fn new(walks: &Walks, goals: Vec<(Stance, f32)>) -> Self {
        let count = walks.into.len();
        let (mut tenths, mut next) = (vec![10 * FAR; count], vec![OFF; count]);
        let key = |tenths: i32, stance: Stance| Reverse((tenths as u32) << 16 | stance as u32);
        let mut heap = BinaryHeap::new();
        for (goal, handicap) in goals {
            tenths[goal] = ((10.0 * handicap).round() as i32).min(10 * FAR);
            heap.push(key(tenths[goal], goal));
        }
        while let Some(Reverse(nearest)) = heap.pop() {
            let (reached, here) = ((nearest >> 16) as i32, (nearest & 0xffff) as Stance);
            if reached > tenths[here] {
                continue;
            }
            for &(before, cost) in &walks.into[here] {
                if reached + cost < tenths[before] {
                    (tenths[before], next[before]) = (reached + cost, here);
                    heap.push(key(reached + cost, before));
                }
            }
        }
        let ap = tenths.into_iter().map(|tenths| tenths as f32 / 10.0).collect();
        let ground = Rc::clone(&walks.ground);
        Bearings { ground, ap, next, marches: unknown(count), ranked: unknown(count) }
    }

    /// The stance on some squares that is nearest to the mark.
    pub fn best_among(&self, squares: impl IntoIterator<Item = Square>) -> Stance {
        let stances = squares.into_iter().flat_map(|square| (0..4).map(move |f| stance(square, f)));
        least(stances, |&it| self.ap[it]).unwrap_or_default()
    }

    /// Each stance from one to the mark.
    fn way_from(&self, start: Stance) -> impl Iterator<Item = Stance> {
        std::iter::successors(Some(start), |&it| Some(self.next[it]).filter(|&to| to != OFF))
    }

    pub fn whole_route(&self, start: Stance) -> Squares {
        self.way_from(start).map(|stance| stance / 4).collect()
    }

    pub fn march(&self, start: Stance) -> &March {
        self.marches[start].get_or_init(|| Box::new(self.find_march(start)))
    }

    fn find_march(&self, start: Stance) -> March {
        let mut route = Squares::NONE;
        for here in self.way_from(start).skip(1) {
            if route.len() == SQUARES_OF_A_ROUTE {
                break;
            }
            route.insert(here / 4);
        }
        let a_turn: Vec<_> = self
            .way_from(start)
            .take_while(|&it| self.ap[start] - self.ap[it] <= A_TURN + 0.01)
            .collect();
        let end = a_turn.last().copied().unwrap_or(start);
        let mut march =
            March { route: route.without(start / 4), end, squares: Squares::NONE, delays: vec![] };
        for pair in a_turn.windows(2) {
            // A model in the corner bars a diagonal step round it.
            let corner = self.ground.way(pair[0] / 4, pair[1] / 4).map_or(OFF, |way| way.corner());
            let stepped_on = if pair[1] / 4 == start / 4 { OFF } else { pair[1] / 4 };
            for square in [stepped_on, corner] {
                if square != OFF && !march.squares.has(square) {
                    march.squares.insert(square);
                    march.delays.push((square, self.ap[pair[0]] - self.ap[end]));
                }
            }
        }
        march
    }

    /// Each move worth a thought, with the AP that it gains on the mark, the best first.
    pub fn moves<'a>(
        &'a self,
        walks: &'a Walks,
        start: Stance,
    ) -> impl Iterator<Item = (f32, &'a Move)> {
        let moves = walks.moves_from(start);
        let ranked = self.ranked[start].get_or_init(|| {
            let gain = |it: &Move| ((self.ap[start] - self.ap[it.end()]) * 10.0).round() / 10.0;
            let most = moves.iter().map(gain).fold(0.0, f32::max);
            let all = moves.iter().zip(0..).filter(|(it, _)| !self.is_idle(it, gain(it), most));
            let mut ranked: Box<[_]> = all.map(|(it, place)| (gain(it), place)).collect();
            ranked.sort_by_key(|&(gain, _)| (-10.0 * gain).round() as i32);
            ranked
        });
        ranked.iter().map(|&(gain, place)| (gain, &moves[usize::from(place)]))
    }

    /// A long retreat, or a needless turn to the wall.
    fn is_idle(&self, it: &Move, gain: f32, most: f32) -> bool {
        let has_turned = !it.stances.is_empty() && it.last_steps == 0;
        let faces_a_wall = self.ground.ahead(it.square, it.facing) == OFF;
        (gain < 0.0 && it.ap > LONGEST_RETREAT) || (has_turned && faces_a_wall && gain < most)
    }
}
