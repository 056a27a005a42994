//! The places that a model can make for.

use super::walks::{Stance, Walks, stance};
use crate::board::{Ground, Square, Squares, opposite};
use crate::mission::Exit;

const DEPTH_AP: f32 = 0.8;

#[derive(Clone, Hash, PartialEq, Eq)]
pub enum Mark {
    /// Any of some squares, facing any way.
    AnyOf(Squares),
    Post(Stance),
    /// Into a zone, the first comers going furthest so as to leave room.
    DeepInto(Squares),
    /// The same, facing the way to some entries.
    BackedInto {
        zone: Squares,
        entries: Squares,
    },
    /// Where one of some squares is in the fire arc, with `doors` shut.
    ShotAt {
        targets: Squares,
        reach: i32,
        doors: Squares,
    },
    /// Where a grenade can be thrown into the section of one of some squares.
    ThrowAt(Squares),
    /// Next to one of some squares, and facing it.
    Facing(Squares),
    /// On an entry's square, or beside it and seeing it.
    Securing(Square),
    Exits(Vec<Exit>),
}

fn every_facing(squares: Squares) -> impl Iterator<Item = Stance> {
    squares.iter().flat_map(|square| (0..4).map(move |facing| stance(square, facing)))
}

impl Mark {
    /// Each stance that will do, with a handicap in AP that is 0 for the best.
    pub(super) fn stances(&self, walks: &Walks) -> Vec<(Stance, f32)> {
        let ground = &walks.ground;
        let alike =
            |stances: &mut dyn Iterator<Item = Stance>| stances.map(|it| (it, 0.0)).collect();
        match *self {
            Mark::AnyOf(squares) => alike(&mut every_facing(squares)),
            Mark::Post(post) => vec![(post, 0.0)],
            Mark::DeepInto(zone) => by_depth(ground, zone),
            Mark::BackedInto { zone, entries } => {
                let (deep, out) = (walks.to(Mark::DeepInto(zone)), walks.to(Mark::AnyOf(entries)));
                let facing_out = zone.iter().map(|square| out.best_among(Squares::of(square)));
                facing_out.map(|it| (it, deep.ap[it])).collect()
            }
            Mark::ShotAt { targets, reach, doors } => {
                let screens = doors | ground.squares_where(|terrain| terrain.blocks_sight);
                let has_a_shot = |&it: &Stance| {
                    let vantage = &ground.sight[it / 4];
                    let aimed = vantage.fire_arc[it % 4] & targets & ground.within(it / 4, reach);
                    aimed.any() && vantage.visible(screens).meets(aimed)
                };
                alike(&mut every_facing(ground.all - targets).filter(has_a_shot))
            }
            Mark::ThrowAt(targets) => {
                let sections: Squares = targets.iter().map(|it| ground.section[it]).collect();
                let screens = ground.doors | ground.squares_where(|terrain| terrain.blocks_sight);
                let can_throw = |&it: &Stance| {
                    let vantage = &ground.sight[it / 4];
                    let aimed = vantage.fire_arc[it % 4] & sections;
                    aimed.any()
                        && (vantage.visible(screens) & aimed).meets(ground.adjoining(it / 4))
                };
                alike(&mut every_facing(ground.all - targets).filter(can_throw))
            }
            Mark::Facing(targets) => {
                let sides = targets.iter().flat_map(|target| ground.sides_of(target));
                alike(&mut sides.map(|(facing, beside)| stance(beside, opposite(facing))))
            }
            Mark::Securing(entry) => {
                let sees =
                    |&it: &Stance| it / 4 == entry || ground.sight[it / 4].view[it % 4].has(entry);
                alike(&mut every_facing(ground.around[entry].with(entry)).filter(sees))
            }
            Mark::Exits(ref exits) => alike(&mut exits.iter().flat_map(|exit| {
                every_facing(Squares::of(exit.square)).filter(|it| exit.is_faced_by(it % 4))
            })),
        }
    }
}

fn by_depth(ground: &Ground, zone: Squares) -> Vec<(Stance, f32)> {
    let solid = ground.squares_where(|terrain| terrain.blocks_step);
    let (mut layers, mut done) = (Vec::new(), ground.all - zone);
    loop {
        let is_next = |&square: &Square| ground.around[square].meets(done - solid);
        let edge: Squares = (zone - done).iter().filter(is_next).collect();
        if edge.is_empty() {
            break;
        }
        layers.push(edge);
        done |= edge;
    }
    let handicap = |it: Stance| {
        let depth = layers.iter().position(|layer| layer.has(it / 4)).unwrap_or(0);
        DEPTH_AP * (layers.len().max(1) - 1 - depth) as f32
    };
    every_facing(zone - solid).map(|it| (it, handicap(it))).collect()
}
