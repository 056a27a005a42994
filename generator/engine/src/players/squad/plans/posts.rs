//! Where to stand, and which entries to shut, to keep the enemy out of some squares.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::board::{Square, Squares};
use crate::mission::Entries;
use crate::players::brood::routes::{FAR, Routes, STEP};
use crate::players::squad::packs::models_behind;
use crate::players::squad::walks::{Stance, stance};
use crate::players::weights::Judgement;
use crate::players::{Seat, most};
use crate::table::OVERWATCH_RANGE;

const MOST_REMEMBERED: usize = 200;
const PROBES: usize = 4;
/// What a probe takes it to cost the enemy to cross a covered square, and to kill a Marine.
const FIRE: i32 = 3 * STEP;
const FIGHT: i32 = 5 * STEP;
const FARTHEST_POST: i32 = 24;
/// The power by which a short lane is worth less than a long one.
const STEEPNESS: i32 = 5;
/// What an endless lane is worth to one whom the enemy runs into, and who so stops firing sooner.
const IN_THE_WAY: f64 = 0.66;
/// No one post takes away all of a way's appeal.
const LEAST_LEFT: f64 = 0.02;
/// The power of its appeal by which a way counts, so that the easiest is mended first.
const URGENCY: i32 = 7;

/// The models that must gather on a way in before the reserve is sent there.
const A_GATHERING: f32 = 3.0;

pub struct Defence {
    pub secured: Entries,
    /// The squares of each way in, the posts that could guard them, and how many are to be manned.
    ways: Vec<Squares>,
    posts: IndexMap<Stance, Post>,
    marines: usize,
    shifting: f64,
    /// By the ways on which the enemy has gathered, the posts to man. The most needed is first.
    manned: RefCell<FxHashMap<u64, Rc<[Stance]>>>,
}

#[derive(Default)]
struct Post {
    /// The squares of the enemy's ways that it covers.
    lane: Squares,
    /// The AP from it to what is guarded.
    depth: i32,
    /// The ways that it guards, and how much of each one's appeal it takes away.
    shares: Vec<(usize, f64)>,
}

/// The enemy's ways in that have been found so far, and what each post would do to them.
struct Survey<'a> {
    seat: &'a Seat<'a>,
    judgement: &'a Judgement,
    keep: Squares,
    to_keep: &'a Routes,
    allowed: Squares,
    defence: Defence,
}

impl Defence {
    /// The nearest entries, and posts among the `allowed` squares that cover the ways to `keep`.
    pub fn new(
        seat: &Seat,
        judgement: &Judgement,
        keep: Squares,
        allowed: Squares,
        marines: usize,
    ) -> Self {
        let (to_keep, open) = (&Routes::to(seat, keep), seat.open_entries_against(seat.side));
        let mut entries: Vec<_> = open.iter().collect();
        entries.sort_by_key(|&entry| to_keep[seat.setup.entries[entry].square].ap);
        let secured: Entries = entries.into_iter().take(seat.setup.picks_to_secure()).collect();
        let allowed =
            allowed.iter().filter(|&square| to_keep[square].ap <= FARTHEST_POST).collect();
        let (ways, posts, manned) = Default::default();
        let defence =
            Defence { secured, ways, posts, marines, shifting: judgement.shifting.into(), manned };
        let mut survey = Survey { seat, judgement, keep, to_keep, allowed, defence };
        let mut posts = Vec::new();
        for _ in 0..PROBES {
            survey.probe(&posts, open - secured);
            posts = survey.defence.man(0);
        }
        survey.defence
    }

    /// The posts before any enemy has come. The most needed is first, but last of all are those
    /// that he can reach only past another.
    pub fn front_line_first(&self) -> Vec<Stance> {
        let manned = self.man(0);
        let is_screened = |post: &Stance| {
            let depth = self.posts[post].depth;
            let ahead = manned.iter().filter(|&other| self.posts[other].depth > depth);
            let ahead: Squares = ahead.map(|other| other / 4).collect();
            self.posts[post].shares.iter().all(|&(way, _)| self.ways[way].meets(ahead))
        };
        let mut posts = manned.clone();
        posts.sort_by_key(is_screened);
        posts
    }

    /// The posts for the enemy as he now stands.
    pub fn posts(&self, seat: &Seat) -> Rc<[Stance]> {
        let is_gathered = |way: &Squares| {
            let on_it = seat.foes(seat.side).filter(|piece| way.has(seat.square_of(piece)));
            on_it.map(models_behind).sum::<f32>() >= A_GATHERING
        };
        let ways = self.ways.iter().zip(0..u64::BITS);
        let gathered = ways.map(|(way, place)| u64::from(is_gathered(way)) << place).sum();
        let mut manned = self.manned.borrow_mut();
        if manned.len() == MOST_REMEMBERED {
            manned.clear();
        }
        Rc::clone(manned.entry(gathered).or_insert_with(|| self.man(gathered).into()))
    }

    /// Each post in turn is the one that mends most, and is in no earlier one's lane.
    fn man(&self, gathered: u64) -> Vec<Stance> {
        let is_gathered = |way: usize| way < 64 && gathered >> way & 1 == 1;
        let appeal = |way| if is_gathered(way) { 1.0 + self.shifting } else { 1.0 };
        let mut appeal: Vec<f64> = (0..self.ways.len()).map(appeal).collect();
        let (mut manned, mut taken) = (Vec::new(), Squares::NONE);
        while manned.len() < self.marines {
            let worst = appeal.iter().copied().fold(0.0, f64::max);
            let urgency: Vec<_> = appeal.iter().map(|left| (left / worst).powi(URGENCY)).collect();
            let mends = |post: &Post| {
                post.shares.iter().map(|&(way, share)| urgency[way] * share).sum::<f64>()
            };
            let free = self.posts.iter().filter(|(stance, _)| !taken.has(*stance / 4));
            let Some((&best, post)) = most(free, |(_, post)| mends(post) as f32) else { break };
            post.shares
                .iter()
                .for_each(|&(way, share)| appeal[way] *= (1.0 - share).max(LEAST_LEFT));
            manned.push(best);
            taken |= post.lane.with(best / 4);
        }
        manned
    }
}

impl Survey<'_> {
    /// Add the easiest way past some posts, from each entry to each part of the keep.
    fn probe(&mut self, posts: &[Stance], entries: Entries) {
        let (seat, mut dangers) = (self.seat, Routes::new(self.seat));
        posts.iter().flat_map(|&post| self.covered(post)).for_each(|it| dangers.add_fire(it, FIRE));
        posts.iter().for_each(|post| dangers.set_fight(post / 4, FIGHT));
        let mut left = self.keep;
        while let Some(first) = left.first() {
            let (mut part, mut grown) = (Squares::NONE, Squares::of(first));
            while grown != part {
                (part, grown) = (grown, grown | (seat.ground.around_all(grown) & left));
            }
            left -= part;
            let routes =
                dangers.clone().found(seat, posts.iter().map(|post| post / 4).collect(), part, FAR);
            for entry in entries {
                let path: Vec<_> = routes.path(seat.setup.entries[entry].square).collect();
                if path.last().is_some_and(|&end| part.has(end))
                    && !self.defence.ways.contains(&path.iter().copied().collect())
                {
                    self.add(path);
                }
            }
        }
    }

    fn covered(&self, post: Stance) -> Squares {
        let (ground, vantage) = (self.seat.ground, &self.seat.ground.sight[post / 4]);
        vantage.visible(self.seat.opaque)
            & vantage.fire_arc[post % 4]
            & ground.within(post / 4, OVERWATCH_RANGE)
    }

    fn add(&mut self, path: Vec<Square>) {
        let (ground, mut trodden, mut met) = (self.seat.ground, Squares::NONE, Squares::NONE);
        for (place, pair) in path.windows(2).enumerate() {
            trodden.insert(pair[0]);
            for (_, square) in ground.sides_of(pair[0]) {
                if !(self.allowed - trodden - met).has(square) {
                    continue;
                }
                met.insert(square);
                let is_in_the_way = path[place..].iter().take(3).any(|&step| step == square)
                    || ground.way(pair[0], pair[1]).is_some_and(|way| way.corner() == square);
                // Close to the keep there are fewest fronts, and they support each other.
                let most = if is_in_the_way { IN_THE_WAY } else { self.judgement.aside.into() }
                    * (f64::from(-self.to_keep[square].ap) * f64::from(self.judgement.closeness))
                        .exp();
                for post in (0..4).map(|facing| stance(square, facing)) {
                    let lane = self.covered(post) & trodden;
                    if lane.any() {
                        let share = most
                            / (1.0
                                + (f64::from(self.judgement.lane) / lane.len() as f64)
                                    .powi(STEEPNESS));
                        let post = self.defence.posts.entry(post).or_default();
                        (post.lane, post.depth) = (post.lane | lane, self.to_keep[square].ap);
                        post.shares.push((self.defence.ways.len(), share));
                    }
                }
            }
        }
        self.defence.ways.push(path.into_iter().collect());
    }
}
