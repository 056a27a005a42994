//! The house rules by which a model with a gun acts in solo play: charge, shoot, take cover, or advance.

use super::routes::Routes;
use crate::board::OFF;
use crate::mission::{Gun, Roll};
use crate::players::Seat;
use crate::players::chances::hit_chance;
use crate::rules::{Action, Deed};
use crate::table::Piece;

pub enum Order {
    Do(Action),
    Advance,
    Stop,
}

fn strength(roll: Roll) -> i32 {
    i32::from(roll.dice) + i32::from(roll.bonus)
}

fn can_harm(seat: &Seat, piece: &Piece, gun: &Gun, foe: &Piece) -> bool {
    piece.has_rounds(gun) && hit_chance(&gun.mode, seat.kind(foe).target, 0) > 0.0
}

/// The first of the rules that applies.
pub fn order(seat: &Seat, piece: &Piece, routes: &Routes) -> Order {
    let (kind, route) = (seat.kind(piece), &routes[piece.square]);
    if let Some(action) = readying(seat, piece) {
        return Order::Do(action);
    }
    let prey = seat.at(route.prey).filter(|_| seat.force().foe_models.has(route.prey));
    let has_a_gun = |foe: &Piece| kind.guns.iter().any(|gun| can_harm(seat, piece, gun, foe));
    let charges = |foe: &Piece| {
        strength(kind.rolls[0]) > strength(seat.kind(foe).rolls[0]) || !has_a_gun(foe)
    };
    if prey.is_some_and(charges) && super::solo::can_attack(seat, piece, routes) {
        return Order::Advance;
    }
    if let Some(action) = shot(seat, piece) {
        return Order::Do(action);
    }
    let mut watchers = seat.pieces_on(seat.force().foe_models).filter(|foe| foe.overwatch);
    let is_watched = route.next != OFF && watchers.any(|foe| seat.watches(foe).has(route.next));
    let to_fire =
        kind.guns.iter().map(|gun| if gun.mode.on_the_move { 0 } else { gun.mode.ap }).min();
    let has_no_shot = to_fire.is_some_and(|ap| piece.ap < kind.gait.forward + ap.max(1));
    match prey.filter(|foe| has_a_gun(foe)) {
        Some(_) if is_watched && has_no_shot => {
            own_ap(seat, piece, Deed::Overwatch).map_or(Order::Stop, Order::Do)
        }
        // It does not strike a blow that it would rather not.
        Some(foe) if route.next == foe.square && !charges(foe) => Order::Stop,
        _ => Order::Advance,
    }
}

fn readying(seat: &Seat, piece: &Piece) -> Option<Action> {
    let is_empty = |&it: &usize| piece.loaded[it] == 0 && piece.reloads[it] > 0;
    let reloads = (0..seat.kind(piece).supplies.len()).filter(is_empty).map(Deed::Reload);
    let others =
        [Deed::Stand(piece.facing), Deed::ClearJam, Deed::Use(crate::rules::Knack::Unstick, OFF)];
    others.into_iter().chain(reloads).find_map(|deed| own_ap(seat, piece, deed))
}

/// It spends no command points.
fn own_ap(seat: &Seat, piece: &Piece, deed: Deed) -> Option<Action> {
    let action = Action::Do(piece.id, deed);
    seat.view.check(action).is_ok_and(|ap| ap <= piece.ap).then_some(action)
}

/// At the nearest foe that it can harm, after a turn on the spot if need be.
pub fn shot(seat: &Seat, piece: &Piece) -> Option<Action> {
    let (kind, foes) = (seat.kind(piece), seat.force().foe_models);
    let friends = (seat.models | seat.blips) - foes;
    let in_sight = seat.ground.sight[piece.square].all & foes;
    let mut nearest: Vec<_> = if piece.is_odd { foes } else { in_sight }.iter().collect();
    nearest.sort_by_key(|&at| seat.ground.range(piece.square, at));
    nearest.into_iter().find_map(|at| {
        let foe = seat.at(at)?;
        let is_safe = |gun: &&Gun| match gun.mode.sweeps_arc {
            true => !seat.arc(piece).meets(friends),
            false => {
                !gun.mode.fills_section
                    || gun.mode.spares_friends
                    || !seat.ground.section[at].meets(friends)
            }
        };
        let mut guns: Vec<_> = kind
            .guns
            .iter()
            .filter(|gun| can_harm(seat, piece, gun, foe))
            .filter(is_safe)
            .collect();
        let rate = |gun: &Gun| {
            hit_chance(&gun.mode, seat.kind(foe).target, 0)
                / (piece.cost_of_a_shot(gun) as f32 + 0.1)
        };
        guns.sort_by(|one, other| rate(other).total_cmp(&rate(one)));
        let direct = guns.iter().find_map(|gun| own_ap(seat, piece, Deed::Shoot(gun.id, at)));
        direct.or_else(|| {
            let turned = (0..4)
                .filter(|&it| it != piece.facing && !seat.covers(piece).has(at))
                .find(|&facing| {
                    let (there, left) = (
                        Piece { facing, ..*piece },
                        piece.ap - kind.gait.to_turn(piece.facing, facing, piece.turned_free),
                    );
                    let fires = |gun: &&Gun| {
                        gun.mode.ap <= left && seat.in_reach(piece.square, gun).has(at)
                    };
                    seat.covers(&there).has(at) && guns.iter().any(fires)
                });
            own_ap(seat, piece, Deed::Turn(turned?))
        })
    })
}
