//! Where to stand, and which entries to shut, to keep the enemy out of some squares.

use std::cell::RefCell;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::garrison::{Garrison, Manning};
use super::siege::{Way, covered};
use crate::board::{Square, Squares};
use crate::mission::Entries;
use crate::players::brood::routes::{FAR, Routes, STEP};
use crate::players::squad::walks::{Stance, stance};
use crate::players::weights::Judgement;
use crate::players::{Seat, most};
use crate::table::PieceId;

const MOST_REMEMBERED: usize = 200;
const PROBES: usize = 4;
/// A veteran's, after he has improved on the posts.
const FURTHER_PROBES: usize = 2;
/// More guards than these stand so deep that nothing is gained by closing a gap.
const A_THIN_LINE: usize = 12;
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

pub struct Defence {
    pub secured: Entries,
    /// A Marine has no post if there are too few.
    pub at_the_start: Manning,
    marines: Vec<PieceId>,
    ways: Vec<Way>,
    /// By the Marines who are left.
    after_losses: RefCell<FxHashMap<Vec<PieceId>, Manning>>,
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
    entries: Entries,
    ways: Vec<Way>,
    posts: IndexMap<Stance, Post>,
}

impl Defence {
    /// The nearest entries, and posts among the `allowed` squares that cover the ways to `keep`.
    ///
    /// A novice gives the first of the `marines` the most needed post. A veteran improves on that.
    pub fn new(
        seat: &Seat,
        judgement: &Judgement,
        keep: Squares,
        allowed: Squares,
        marines: Vec<PieceId>,
    ) -> Self {
        let (to_keep, open) = (&Routes::to(seat, keep), seat.open_entries_against(seat.side));
        let mut entries: Vec<_> = open.iter().collect();
        entries.sort_by_key(|&entry| to_keep[seat.setup.entries[entry].square].ap);
        let secured: Entries = entries.into_iter().take(seat.setup.picks_to_secure()).collect();
        let allowed =
            allowed.iter().filter(|&square| to_keep[square].ap <= FARTHEST_POST).collect();
        let (entries, (ways, posts)) = (open - secured, Default::default());
        let mut survey = Survey { seat, judgement, keep, to_keep, allowed, entries, ways, posts };
        let mut posts = Vec::new();
        for _ in 0..PROBES {
            survey.probe(&posts);
            posts = survey.most_needed(marines.len());
        }
        let mut manning = marines.iter().copied().zip(survey.front_line_first(posts)).collect();
        for _ in 0..if seat.is_novice { 0 } else { FURTHER_PROBES } {
            let known = survey.ways.len();
            manning = Garrison::new(seat, &survey.ways, &manning).deployed();
            survey.probe(&manning.iter().map(|held| held.1).collect::<Vec<_>>());
            if survey.ways.len() == known {
                break;
            }
        }
        let (ways, after_losses) = (survey.ways, Default::default());
        Defence { secured, at_the_start: manning, marines, ways, after_losses }
    }

    /// The posts of those who are left. Any who had none take those of the dead.
    pub fn manning(&self, seat: &Seat) -> Manning {
        let lives = |id: &PieceId| seat.pieces[*id].in_play;
        if seat.is_novice || self.at_the_start.iter().all(|(id, _)| lives(id)) {
            return self.at_the_start.clone();
        }
        let mut spare = self.marines[self.at_the_start.len()..].iter().copied().filter(lives);
        let held = self.at_the_start.iter().filter_map(|&(id, post)| {
            Some((Some(id).filter(lives).or_else(|| spare.next())?, post))
        });
        if self.marines.len() > A_THIN_LINE {
            return held.collect();
        }
        let mended = || Garrison::new(&seat.at_the_opening(), &self.ways, &held.collect()).mended();
        let mut known = self.after_losses.borrow_mut();
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        let left = self.marines.iter().copied().filter(lives).collect();
        known.entry(left).or_insert_with(mended).clone()
    }
}

impl Survey<'_> {
    /// Each post in turn is the one that mends most, and is in no earlier one's lane.
    fn most_needed(&self, marines: usize) -> Vec<Stance> {
        let mut appeal = vec![1.0; self.ways.len()];
        let (mut manned, mut taken) = (Vec::new(), Squares::NONE);
        while manned.len() < marines {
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

    /// Last of all come the posts that the enemy can reach only past another.
    fn front_line_first(&self, manned: Vec<Stance>) -> Vec<Stance> {
        let is_screened = |post: &Stance| {
            let depth = self.posts[post].depth;
            let ahead = manned.iter().filter(|&other| self.posts[other].depth > depth);
            let ahead: Squares = ahead.map(|other| other / 4).collect();
            self.posts[post].shares.iter().all(|&(way, _)| self.ways[way].squares.meets(ahead))
        };
        let mut posts = manned.clone();
        posts.sort_by_key(is_screened);
        posts
    }

    /// Add the easiest way past some posts, from each entry to each part of the keep.
    fn probe(&mut self, posts: &[Stance]) {
        let (seat, mut dangers) = (self.seat, Routes::new(self.seat));
        posts
            .iter()
            .flat_map(|&post| covered(seat, post, Squares::NONE))
            .for_each(|it| dangers.add_fire(it, FIRE));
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
            for entry in self.entries {
                let path: Vec<_> = routes.path(seat.setup.entries[entry].square).collect();
                let squares: Squares = path.iter().copied().collect();
                if path.last().is_some_and(|&end| part.has(end))
                    && self.ways.iter().all(|way| way.squares != squares)
                {
                    self.add(path);
                }
            }
        }
    }

    fn add(&mut self, path: Vec<Square>) {
        let (ground, mut trodden, mut met) = (self.seat.ground, Squares::NONE, Squares::NONE);
        let mut posts = Vec::new();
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
                    let lane = covered(self.seat, post, Squares::NONE) & trodden;
                    if lane.any() {
                        let share = most
                            / (1.0
                                + (f64::from(self.judgement.lane) / lane.len() as f64)
                                    .powi(STEEPNESS));
                        posts.push(post);
                        let post = self.posts.entry(post).or_default();
                        (post.lane, post.depth) = (post.lane | lane, self.to_keep[square].ap);
                        post.shares.push((self.ways.len(), share));
                    }
                }
            }
        }
        self.ways.push(Way::new(self.seat, &path, posts));
    }
}
