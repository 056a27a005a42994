//! The enemy as a Marine sees him: packs that can come at a square.

use super::approaches::FARTHEST;
use crate::board::{Square, Squares};
use crate::mission::Form;
use crate::players::Seat;
use crate::players::weights::Judgement;
use crate::table::Piece;

/// Attackers are counted in halves, up to this many.
pub const MOST_HALVES: usize = 16;
const PACK_SPREAD: i32 = 4;
const MOST_STEPS: usize = 2 * FARTHEST as usize + 1;

/// The models that a piece is likely to stand for.
pub fn models_behind(piece: &Piece) -> f32 {
    match piece.form {
        Form::Blip => 2.0,
        Form::Ambush => 0.35,
        _ => 1.0,
    }
}

/// Enemies who stand close together, counted from the foremost.
#[derive(Clone, Default)]
pub struct Pack {
    pub square: Square,
    /// The AP by which the foremost is behind that square.
    pub lag: i32,
    pub size: f32,
    /// How many are models on the board, which can be shot.
    pub models: i32,
    pub sections: Squares,
    /// By the steps to a Marine, the attackers that he should fear now, in halves.
    pub halves: [u8; MOST_STEPS],
    /// The same for a guard, who must also stop those that need longer.
    pub in_time: [u8; MOST_STEPS],
    /// By the steps to a Marine, the models that would have just one AP left for him.
    last_to_arrive: [f32; MOST_STEPS],
}

impl Pack {
    fn count_attackers(&mut self, ap: i32, judgement: &Judgement) {
        let mut now = 0.0;
        for steps in (0..MOST_STEPS.min(3 * ap as usize)).rev() {
            now += self.last_to_arrive[steps];
            let fading = ((3 * ap - steps as i32) as f32 / (2 * ap) as f32).min(1.0);
            let halves = |later: f32| {
                ((2.0 * (now + later * fading * (self.size - now)) + 0.7) as u8)
                    .min(MOST_HALVES as u8)
            };
            (self.halves[steps], self.in_time[steps]) =
                (halves(judgement.later), halves(judgement.pursuit));
        }
    }
}

/// One piece, or the blips that an entry may bring.
struct Enemy {
    square: Square,
    lag: i32,
    models: f32,
    can_be_shot: bool,
}

fn enemies<'a>(seat: &'a Seat, judgement: &'a Judgement) -> impl Iterator<Item = Enemy> {
    let pieces = seat.foes(seat.side).map(|piece| {
        let (lag, models) = match piece.form {
            _ if !piece.is_on_board() => (1, models_behind(piece)),
            Form::Blip => (-1, judgement.blip),
            _ => (0, models_behind(piece)),
        };
        let can_be_shot = piece.is_on_board() && !piece.is_blip();
        Enemy { square: seat.square_of(piece), lag, models, can_be_shot }
    });
    let lag = if seat.view.is_solo() { 1 } else { seat.enemy_ap() };
    let coming = seat.setup.foes_of(seat.side).filter(|&foe| seat.more_to_come(foe));
    pieces.chain(coming.flat_map(|foe| seat.open_entries(foe)).map(move |entry| {
        let square = seat.setup.entries[entry].square;
        Enemy { square, lag, models: judgement.entry, can_be_shot: false }
    }))
}

/// The packs within two turns of any of the side's models.
pub fn find_packs(seat: &Seat, judgement: &Judgement, packs: &mut Vec<Pack>) {
    let (approaches, ours, ap) =
        (&seat.lore.atlas.approaches, seat.force().models, seat.enemy_ap());
    let ways_in: Vec<_> = ours.iter().map(|square| approaches.to(square)).collect();
    let in_reach: Squares = ways_in.iter().map(|ways| ways.from).collect();
    let steps = |square| ways_in.iter().filter_map(|it| it.get(square)).map(|way| way.steps).min();
    let near = enemies(seat, judgement).filter(|enemy| in_reach.has(enemy.square));
    let mut near: Vec<_> = near.map(|it| (steps(it.square).unwrap_or(0) + it.lag, it)).collect();
    near.sort_by_key(|(ap, enemy)| (*ap, enemy.square));
    packs.clear();
    for (_, enemy) in near {
        let behind = |pack: &Pack| match approaches.to(pack.square).get(enemy.square) {
            _ if pack.square == enemy.square => Some(0),
            Some(way) if way.steps < PACK_SPREAD && !way.narrows.meets(ours) => Some(way.steps + 1),
            _ => None,
        };
        let joins = packs.iter().enumerate().find_map(|(place, pack)| Some((place, behind(pack)?)));
        let (place, behind) = joins.unwrap_or((packs.len(), 0));
        if joins.is_none() {
            packs.push(Pack { square: enemy.square, lag: enemy.lag, ..Pack::default() });
        }
        let pack = &mut packs[place];
        if let Ok(steps) = usize::try_from(ap - 1 - enemy.lag - behind) {
            pack.last_to_arrive[steps.min(MOST_STEPS - 1)] += enemy.models;
        }
        pack.size += enemy.models;
        pack.models += i32::from(enemy.can_be_shot);
        pack.sections |= seat.ground.section[enemy.square];
    }
    packs.iter_mut().for_each(|pack| pack.count_attackers(ap, judgement));
    packs.retain(|pack| pack.models > 0 || pack.halves[0] > 0 || pack.in_time[0] > 0);
}
