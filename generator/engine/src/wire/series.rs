//! Many whole games of one mission.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::missions::Missions;
use crate::Flaw;
use crate::board::Place;
use crate::mission::FIRST;
use crate::players::{Level, new_player};
use crate::rules::{Ending, Game};
use crate::sitting::play_out;

#[derive(Deserialize)]
pub struct Series<'a> {
    #[serde(borrow)]
    mission: &'a RawValue,
    /// One for each game.
    seeds: Vec<String>,
    /// One for each side.
    levels: Vec<Level>,
    records: bool,
}

/// `play/outcome.py` explains each key.
#[derive(Serialize)]
struct Outcome<'a> {
    seed: &'a str,
    winner: Option<&'a str>,
    ending: Option<Ending>,
    condition: Option<usize>,
    turns: i32,
    deaths: Vec<Death<'a>>,
    kills: i32,
    model_turns: u32,
    idle_turns: u32,
    used: f32,
    effort: usize,
    events: &'a [Value],
    picked: Vec<&'a str>,
    shut_out: bool,
}

#[derive(Serialize)]
struct Death<'a> {
    model: String,
    square: Place,
    turn: i32,
    entry: &'a str,
}

impl Series<'_> {
    /// The outcomes, as a list in JSON.
    pub fn play(&self, missions: &mut Missions) -> Result<String, Flaw> {
        let lore = missions.open(self.mission.get())?;
        let player = |side: usize| new_player(*self.levels.get(side)?, &lore, side);
        let players: Option<Vec<_>> = (0..lore.setup.sides.len()).map(player).collect();
        let players = players.ok_or_else(|| Flaw::new("level", ""))?;
        let is_solo = self.levels.contains(&Level::Solo);
        let play = |seed: &String| {
            let mut game = Game::new(Rc::clone(&lore.setup), seed, is_solo, self.records);
            let effort = play_out(&mut game, &lore, &mut players.clone());
            serde_json::to_string(&outcome(seed, &game, effort)).expect("an outcome is plain data")
        };
        Ok(format!("[{}]", self.seeds.iter().map(play).collect::<Vec<_>>().join(",")))
    }
}

fn outcome<'a>(seed: &'a str, game: &'a Game, effort: usize) -> Outcome<'a> {
    let (table, toll, outcome) = (game.table(), game.toll(), game.outcome());
    let death = |death: &crate::rules::Death| Death {
        model: table.name(death.model),
        square: table.ground().places[death.square],
        turn: death.turn,
        entry: death.entry.map_or("", |entry| &table.setup.entries[entry].id),
    };
    Outcome {
        seed,
        winner: outcome.and_then(|it| it.winner.name(&table.setup)),
        ending: outcome.map(|it| it.ending),
        condition: outcome.and_then(|it| it.condition),
        turns: table.turn,
        deaths: toll.deaths.iter().map(death).collect(),
        kills: table.sides[FIRST].kills,
        model_turns: toll.model_turns,
        idle_turns: toll.idle_turns,
        used: toll.trodden.len() as f32 / table.ground().places.len() as f32,
        effort,
        events: game.events(),
        picked: toll.picked.iter().map(|entry| &*table.setup.entries[entry].id).collect(),
        shut_out: table.secured.any() && table.open_entries_against(FIRST).is_empty(),
    }
}
