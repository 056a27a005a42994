//! How a veteran spends command points in the enemy's turn.

use super::Squad;
use super::approaches::FAR_OFF;
use crate::board::{OFF, Square, Squares, quarters};
use crate::players::weights::Judgement;
use crate::players::{Seat, most};
use crate::rules::{Action, Deed};
use crate::table::{Piece, PieceId};

/// How urgent each reply is. Clearing and flaming lose a tenth for each step to the enemy.
const GIVING_GROUND: f32 = 6.0;
const CLEARING: f32 = 5.0;
const TURNING: f32 = 4.0;
const FLAMING: f32 = 3.0;
const SHOOTING: f32 = 2.5;
const WATCHING: f32 = 2.0;
const GUARDING: f32 = 1.5;

/// The most urgent of the things that those who saw the enemy act could do.
pub fn best_reply(
    seat: &Seat,
    squad: &Squad,
    judgement: &Judgement,
    enemy: PieceId,
    watchers: Squares,
) -> Action {
    let reply = |marine| reply_of(seat, squad, judgement, marine, &seat.pieces[enemy]);
    most(seat.pieces_on(watchers).filter_map(reply), |reply| reply.0)
        .map_or(Action::Pass, |it| it.1)
}

fn reply_of(
    seat: &Seat,
    squad: &Squad,
    judgement: &Judgement,
    marine: &Piece,
    enemy: &Piece,
) -> Option<(f32, Action)> {
    let ways = seat.lore.atlas.approaches.to(marine.square);
    let way = ways.get(enemy.square).unwrap_or(&FAR_OFF);
    let (is_upon_him, distance) = (enemy.ap > 0 && way.steps == 0, way.steps as f32 / 10.0);
    let is_concerned = || {
        way.steps <= seat.kind(enemy).ap
            || (enemy.in_play && seat.sees_square(marine, enemy.square))
    };
    let answers_first = seat.setup.sides[seat.side].customs.answers_first;
    if ((marine.overwatch || marine.guard) && !is_upon_him) || (answers_first && !is_concerned()) {
        return None;
    }
    if is_upon_him && let Some(step) = give_ground(seat, squad, judgement, marine, enemy) {
        return Some((GIVING_GROUND, step));
    }
    if marine.jammed {
        return Some((CLEARING - distance, seat.offer(marine, Deed::ClearJam)?));
    }
    if let Some(side) = way.side.filter(|&side| is_upon_him && side != marine.facing) {
        let is_beside = quarters(marine.facing, side) != 2;
        return Some((TURNING, seat.offer(marine, Deed::Turn(side)).filter(|_| is_beside)?));
    }
    // Any action would cost him his guard, or the free shot that he is about to have.
    if marine.guard || (marine.overwatch && answers_first) {
        return None;
    }
    if enemy.ap > 0
        && let Some(flame) = squad.flame(seat, marine, Squares::of(enemy.square) - seat.flames)
    {
        return Some((FLAMING - distance, flame));
    }
    let near = (seat.force().foe_models | seat.blips) & ways.from;
    let following =
        seat.pieces_on(near.without(enemy.square)).filter(|it| it.ap > 0).count() as i32;
    // Overwatch needs room to fire, at that enemy or the next.
    if (way.steps.min(enemy.ap) + 2 * following) as f32 >= judgement.shots_for_overwatch
        && (!enemy.in_play || (way.steps > 0 && seat.covers(marine).has(enemy.square)))
        && let Some(overwatch) = seat.offer(marine, Deed::Overwatch)
    {
        return Some((WATCHING, overwatch));
    }
    // He fires once there are no more chances left than he has points for.
    let is_time = (way.steps as f32) < (seat.command.max(2) - 2) as f32 + judgement.early_fire
        || enemy.ap == 0;
    let is_needed = way.steps < enemy.ap || following == 0 || seat.command > 3;
    let shot =
        (is_time && is_needed && enemy.in_play).then(|| squad.shot(seat, marine, seat.command));
    match shot.flatten() {
        Some(shot) => Some((SHOOTING + shot.chance, shot.action)),
        None => Some((GUARDING, seat.offer(marine, Deed::Guard).filter(|_| is_upon_him)?)),
    }
}

/// The first step of a straight retreat that leaves an enemy beside him no AP to strike.
fn give_ground(
    seat: &Seat,
    squad: &Squad,
    judgement: &Judgement,
    marine: &Piece,
    enemy: &Piece,
) -> Option<Action> {
    let dies = || seat.lore.duel((marine.kind, 0), (enemy.kind, 0)).dies_in_the_end();
    if !enemy.in_play || enemy.ap > seat.command || dies() < judgement.giving_ground {
        return None;
    }
    let taken = squad.barred_to(seat, marine) | seat.barriers | seat.pitfalls | seat.doomed;
    let is_out_of_reach = |square| {
        let ways = seat.lore.atlas.approaches.to(square);
        ways.get(enemy.square).is_none_or(|way| way.steps >= enemy.ap)
    };
    let retreats = seat.ground.ways[marine.square].iter().filter_map(|way| {
        let onward = |&it: &Square| Some(seat.ground.beside[it][way.direction]);
        let line = std::iter::successors(Some(way.to), |it| onward(it).filter(|&it| it != OFF));
        let steps = line.take_while(|&it| !taken.has(it)).position(is_out_of_reach)? as i32 + 1;
        let step = Action::Do(marine.id, Deed::Step(way.to));
        Some((steps * seat.view.check(step).ok()?, step))
    });
    retreats.filter(|it| it.0 <= seat.command).min_by_key(|it| it.0).map(|it| it.1)
}
