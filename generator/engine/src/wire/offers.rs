//! All that a side can do now, as the screen offers it: whole walks, with their costs and chances.

use serde_json::{Value, json};

use super::actions;
use crate::board::{FACINGS, Square, Squares};
use crate::mission::Shape;
use crate::players::chances::{Duel, break_chance, hit_chance_at};
use crate::rules::{Action, Ask, Deed, Game, Walk, shooting_bonus};
use crate::table::{Aim, Piece};

/// The actions that no one piece takes, such as deploying and passing.
pub fn of_the_side(game: &Game) -> Value {
    let actions = game.actions().into_iter().filter(|action| !matches!(action, Action::Do(..)));
    actions.map(|action| json!({"steps": [actions::write(game.table(), action)]})).collect()
}

pub fn of_a_piece(game: &Game, piece: &Piece) -> Value {
    let is_walking = piece.in_play
        && game.choice().is_some_and(|it| it.side == piece.side && matches!(it.ask, Ask::Act));
    let is_a_gunner = game.table().kind(piece).shape == Shape::Gunner;
    let is_part_of_a_walk =
        |deed| matches!(deed, Deed::Step(_)) || (matches!(deed, Deed::Turn(_)) && !is_a_gunner);
    let mut offers = Vec::new();
    let mut reached = Squares::NONE;
    for action in game.actions() {
        let Action::Do(who, deed) = action else { continue };
        if who != piece.id || (is_walking && is_part_of_a_walk(deed)) {
            continue;
        }
        if let Deed::Door(at) | Deed::Assault(at) = deed {
            reached.insert(at);
        }
        offers.push(ending_in(game, piece, None, deed));
    }
    if is_walking {
        game.walks(piece.id, |walk, then| {
            if walk.deeds.is_empty() {
                return;
            }
            let mut offer = along(then, piece, &walk.deeds, walk.ap, walk.perils);
            offer["to"] = then.table().place_of(walk.square);
            offer["facing"] = then.table().facing_of(piece.id);
            offers.push(offer);
            for (at, deed) in errands(then, &then.table().pieces[piece.id]) {
                if !reached.has(at) && then.check(Action::Do(piece.id, deed)).is_ok() {
                    reached.insert(at);
                    offers.push(ending_in(then, &then.table().pieces[piece.id], Some(walk), deed));
                }
            }
        });
    }
    offers.into()
}

/// What is worth a walk: to open a door, or to attack a foe.
fn errands(game: &Game, piece: &Piece) -> Vec<(Square, Deed)> {
    let table = game.table();
    let near = table.ground().around[piece.square];
    let doors = (near & table.shut).iter().map(|at| (at, Deed::Door(at)));
    let foes = (near & table.sides[piece.side].foe_models).iter();
    doors.chain(foes.map(|at| (at, Deed::Assault(at)))).collect()
}

fn along(game: &Game, piece: &Piece, deeds: &[Deed], ap: i32, perils: usize) -> Value {
    let steps = deeds.iter().map(|&deed| actions::write(game.table(), Action::Do(piece.id, deed)));
    json!({"steps": steps.collect::<Value>(), "ap": ap, "perils": perils})
}

/// One deed, after any walk that has brought the game to where it stands.
fn ending_in(game: &Game, piece: &Piece, walk: Option<&Walk>, deed: Deed) -> Value {
    let (table, ap) = (game.table(), game.check(Action::Do(piece.id, deed)).unwrap_or(0));
    let mut offer = match walk {
        Some(walk) => {
            along(game, piece, &[&walk.deeds[..], &[deed]].concat(), walk.ap + ap, walk.perils)
        }
        None => along(game, piece, &[deed], ap, 0),
    };
    match deed {
        Deed::Step(to) => {
            (offer["to"], offer["facing"]) = (table.place_of(to), table.facing_of(piece.id));
        }
        Deed::Turn(facing) => {
            (offer["to"], offer["facing"]) = (table.place_of(piece.square), FACINGS[facing].into());
        }
        Deed::Shoot(gun, at) => foresee_shot(game, piece, gun, at, &mut offer),
        Deed::Assault(at) => foresee_assault(game, piece, at, &mut offer),
        _ => {}
    }
    offer
}

fn foresee_shot(game: &Game, piece: &Piece, gun: usize, at: Square, offer: &mut Value) {
    let table = game.table();
    let mode = &table.kind(piece).guns[gun].mode;
    if mode.sweeps_arc {
        offer["area"] = table.places_of(table.covers(piece));
    } else if mode.fills_section {
        offer["area"] = table.places_of(table.ground().section[at]);
    } else if mode.leaves.is_some() {
        offer["area"] = table.places_of(Squares::of(at));
    }
    if let Some(target) = table.target_at(at) {
        let aim = table.at(at).map_or(Aim::Square(at), |foe| Aim::Piece(foe.id));
        let swayed = shooting_bonus(table, piece, mode, table.at(at));
        let hits = hit_chance_at(mode, target, piece.misses_at(aim).min(mode.sustained) + swayed);
        offer["chance"] = (hits * game.chance_to_get_through(mode, piece.square, at)).into();
    }
}

/// Before any psi points are spent.
fn foresee_assault(game: &Game, piece: &Piece, at: Square, offer: &mut Value) {
    let Some(([ours, theirs], can_die)) = game.foresee_assault(piece.id, at) else {
        return;
    };
    if theirs.dice > 0 {
        let duel = Duel::new(ours, theirs);
        offer["chance"] = duel.wins.into();
        offer["risk"] = if can_die { duel.losses } else { 0.0 }.into();
    } else if !game.table().has_feature(at, "controls") {
        offer["chance"] = break_chance(ours, 0).into();
    }
}
