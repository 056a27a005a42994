//! What the page of `hulkgen play` asks, besides the steps that Python takes too.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{offers, view};
use crate::Flaw;
use crate::mission::{Model, SideId};
use crate::players::Level;
use crate::rules::{Action, Ask, Deed, Game};
use crate::sitting::Sitting;
use crate::table::{Piece, Table};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// How the game stands for a side, with the events after the first so many.
    /// On a `shared` screen the events keep that side's secrets too.
    Look { side: String, since: usize, shared: bool },
    /// What a piece can do or, with none, its side.
    Offers(Option<String>),
    /// Whether the reply that is asked for is worth stopping the game for.
    Matters,
}

pub fn answer(sitting: &mut Sitting, question: Question) -> Result<Value, Flaw> {
    let (game, table) = (&sitting.game, sitting.game.table());
    Ok(match question {
        Question::Look { side, since, shared } => {
            look(game, table.setup.side_named(&side)?, since, shared)
        }
        Question::Offers(None) => offers::of_the_side(game),
        Question::Offers(Some(who)) => {
            let piece = table.pieces.iter().find(|it| table.name(it.id) == who);
            piece.map_or(json!([]), |piece| offers::of_a_piece(game, piece))
        }
        Question::Matters => matters(sitting).into(),
    })
}

fn look(game: &Game, side: SideId, since: usize, shared: bool) -> Value {
    let (table, setup) = (game.table(), &game.table().setup);
    let knower = (!shared).then_some(setup.sides[side].id.as_str());
    let told = |event: &Value| match game.outcome() {
        Some(_) => event.clone(),
        None => without_secrets(event, knower),
    };
    let mut able: Vec<_> = (game.view(side).ask().map(|_| game.actions()).into_iter().flatten())
        .filter_map(|action| if let Action::Do(who, _) = action { Some(who) } else { None })
        .collect();
    able.dedup();
    let drawn = setup.sides.iter().zip(&table.sides);
    let drawn = drawn.map(|(side, force)| (side.id.clone(), force.blips_drawn.into()));
    let force = &table.sides[side];
    let watchers = table.pieces_on(force.foe_models).filter(|model| model.overwatch);
    json!({
        "view": view::write(game.view(side)),
        "events": game.events().iter().skip(since).map(told).collect::<Value>(),
        "to_act": game.choice().map(|choice| &setup.sides[choice.side].id),
        "able": able.into_iter().map(|who| table.name(who)).collect::<Value>(),
        "under_fire": table.places_of(watchers.map(|model| table.watches(model)).collect()),
        "blips_drawn": drawn.collect::<Map<_, _>>(),
        "left_with": game.outcome().map(|_| left_with(table)),
        "luck": game.luck(),
        "outcome": game.outcome().map(|outcome| json!({
            "winner": outcome.winner.name(setup),
            "ending": outcome.ending,
            "condition": outcome.condition,
        })),
    })
}

/// The shots and psi points of each named model, even one who has left the board.
fn left_with(table: &Table) -> Map<String, Value> {
    let of = |(model, piece): (&Model, &Piece)| {
        let supplies = table.kind(piece).supplies.iter().enumerate();
        let shots = supplies.map(|(n, supply)| {
            (supply.weapon.clone(), json!(piece.loaded[n] + piece.reloads[n] * supply.load))
        });
        let psi = (model.psi > 0).then_some(piece.psi);
        (model.id.clone(), json!({"shots": shots.collect::<Map<_, _>>(), "psi": psi}))
    };
    table.setup.models.iter().zip(&table.pieces).map(of).collect()
}

/// Only a side itself knows the command points that it drew, and the drugs that it rolled.
fn without_secrets(event: &Value, knower: Option<&str>) -> Value {
    let mut event = event.clone();
    if event["side"].as_str() != knower {
        match event["do"].as_str() {
            Some("phase" | "redraw" | "draw") => event["command"] = Value::Null,
            Some("drug") => event["dice"] = json!([]),
            _ => {}
        }
    }
    event
}

/// A reply matters if a veteran would make one, or if it is the last chance to hit the enemy.
fn matters(sitting: &mut Sitting) -> bool {
    let game = &sitting.game;
    let Some(Ask::Reply { enemy, .. }) = game.choice().map(|choice| choice.ask) else {
        return true;
    };
    let (table, enemy) = (game.table(), &game.table().pieces[enemy]);
    let is_upon_us = enemy.is_on_board()
        && enemy.ap > 0
        && table.ground().around[enemy.square].meets(table.sides[enemy.side].foe_models);
    let hits_it = |action: &Action| matches!(action, Action::Do(_, Deed::Shoot(_, at)) if *at == enemy.square);
    (is_upon_us && game.actions().iter().any(hits_it))
        || sitting.suggest(Level::Veteran) != Some(Action::Pass)
}
