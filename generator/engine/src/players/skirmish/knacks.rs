//! The special rules that a veteran uses by habit, with no weighing.

use super::{funds, is_a_gunner};
use crate::board::{OFF, Squares};
use crate::mission::Special;
use crate::players::Seat;
use crate::rules::{Action, Deed, Knack};
use crate::table::Piece;

/// A squad takes its drugs once a foe is so near.
const CONTACT: i32 = 10;
const MOST_CHEERS: usize = 2;

fn plain(seat: &Seat, piece: &Piece, knack: Knack) -> Option<Action> {
    seat.offer(piece, Deed::Use(knack, OFF))
}

fn foes_within(seat: &Seat, piece: &Piece, reach: i32) -> bool {
    let foes = seat.force().foe_models | (seat.blips - seat.force().blips);
    seat.ground.within(piece.square, reach).meets(foes)
}

/// What is declared before anybody moves: drugs, and cheers for those who have a shot.
pub fn opening(seat: &Seat) -> Option<Action> {
    let specials = seat.setup.specials;
    if seat.force().has_acted
        || !(specials.has(Special::CombatDrugs) || specials.has(Special::CheeringOn))
    {
        return None;
    }
    let ours = || seat.ours().filter(|it| it.is_on_board() && !it.is_blip() && it.ap > 0);
    let mut sober = ours().filter(|it| it.marks.drugs == 0 && foes_within(seat, it, CONTACT));
    sober.find_map(|it| plain(seat, it, Knack::Drug)).or_else(|| {
        let foes = seat.force().foe_models;
        let has_a_shot = |it: &&Piece| is_a_gunner(seat, it.kind) && seat.covers(it).meets(foes);
        let cheers =
            |it: &&Piece| seat.traces.cheers.iter().filter(|cheer| cheer.1 == it.id).count();
        let heroes = ours().filter(has_a_shot).filter(|it| cheers(it) < MOST_CHEERS);
        heroes.into_iter().find_map(|hero| {
            // One right behind him, who could do nothing but wait.
            let near = seat.ground.within(hero.square, 3) & seat.force().models;
            let mut idle = seat.pieces_on(near).filter(|it| !seat.sees(it).meets(foes));
            idle.find_map(|it| seat.offer(it, Deed::Use(Knack::Cheer, hero.square)))
        })
    })
}

/// What needs doing before he can fight.
pub fn pressing(seat: &Seat, piece: &Piece, reserve: i32) -> Option<Action> {
    let (kind, ap) = (seat.kind(piece), piece.ap.max(funds(seat, piece) - reserve));
    if piece.prone {
        return seat.offer(piece, Deed::Stand(piece.facing));
    }
    if piece.marks.is_stuck {
        return plain(seat, piece, Knack::Unstick);
    }
    if piece.jammed && ap > 0 {
        return seat.offer(piece, Deed::ClearJam);
    }
    let is_empty =
        |&it: &usize| piece.loaded[it] == 0 && piece.reloads[it] > 0 && ap >= kind.reload;
    if let Some(supply) = (0..kind.supplies.len()).find(is_empty) {
        return seat.offer(piece, Deed::Reload(supply));
    }
    let can_be_terrified = |foe: &Piece| {
        !seat.kind(foe).is_fearless()
            && !foe.marks.has_known_terror
            && seat.sees_square(foe, piece.square)
    };
    let mut foes = seat.pieces_on(seat.force().foe_models);
    if kind.has(Special::NightmareShroud) && foes.any(can_be_terrified) {
        return plain(seat, piece, Knack::Shroud);
    }
    None
}

/// What he does with AP that he has no other use for.
pub fn parting(seat: &Seat, piece: &Piece) -> Option<Action> {
    if piece.ap == 0
        || piece.overwatch
        || piece.guard
        || piece.marks.in_stance
        || seat.setup.is_plain
    {
        return None;
    }
    let others = seat.force().models.without(piece.square);
    let is_alone = !(seat.ground.within(piece.square, 2) & others).any()
        && !seat.at_hand(piece).meets(mines(seat));
    let lays = is_alone && foes_within(seat, piece, CONTACT) && !seat.covers(piece).meets(others);
    let loot = plain(seat, piece, Knack::Loot).or_else(|| plain(seat, piece, Knack::Collect));
    loot.or_else(|| plain(seat, piece, Knack::Rummage))
        .or_else(|| plain(seat, piece, Knack::Mine).filter(|_| lays))
}

fn mines(seat: &Seat) -> Squares {
    seat.traces.mines.iter().map(|mine| mine.0).collect()
}

/// Six shots for the price of four, if he is going to stand and fire with all his AP.
pub fn rapid_fire(seat: &Seat, piece: &Piece, deed: Deed, stands: bool) -> Deed {
    let is_his_bolter =
        matches!(deed, Deed::Shoot(gun, _) if seat.kind(piece).guns[gun].fires_rapidly);
    let pays =
        is_his_bolter && stands && piece.ap >= 4 && plain(seat, piece, Knack::RapidFire).is_some();
    if pays { Deed::Use(Knack::RapidFire, OFF) } else { deed }
}
