//! Requests and their answers, as JSON. An answer has `ok`, or else `flaw` or `illegal`.

mod actions;
#[cfg(target_arch = "wasm32")]
mod exports;
mod missions;
mod offers;
mod screen;
mod series;
mod view;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::Flaw;
use crate::players::Level;
use crate::rules::rig::Rig;
use crate::rules::{Game, Illegal};
use crate::sitting::Sitting;
use missions::Missions;
use series::Series;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request<'a> {
    #[serde(borrow)]
    Series(Series<'a>),
    Start {
        mission: &'a RawValue,
        seed: String,
        solo: bool,
    },
    /// One thing about a game that has been started, which is known by its number.
    Game(u32, Step),
    Forget(Vec<u32>),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Step {
    Actions,
    Play(Value),
    Suggest(Level),
    View(String),
    Copy,
    Rig(Rig),
    Screen(screen::Question),
}

enum Refusal {
    Flaw(Flaw),
    Illegal(Illegal),
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        Refusal::Flaw(flaw)
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Refusal::Illegal(illegal)
    }
}

/// All that is kept between requests.
#[derive(Default)]
pub struct Desk {
    missions: Missions,
    games: FxHashMap<u32, Sitting>,
    started: u32,
}

impl Desk {
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let request = serde_json::from_slice(request).map_err(|error| Flaw::new("request", error));
        let answer = match request.map_err(Refusal::Flaw).and_then(|request| self.serve(request)) {
            Ok(answer) => return [br#"{"ok":"#, answer.as_bytes(), b"}"].concat(),
            Err(Refusal::Flaw(flaw)) => json!(flaw),
            Err(Refusal::Illegal(illegal)) => json!({"illegal": illegal}),
        };
        answer.to_string().into_bytes()
    }

    fn serve(&mut self, request: Request) -> Result<String, Refusal> {
        let answer = match request {
            Request::Series(series) => return Ok(series.play(&mut self.missions)?),
            Request::Start { mission, seed, solo } => {
                let lore = self.missions.open(mission.get())?;
                let game = Game::new(Rc::clone(&lore.setup), &seed, solo, true).with_withdrawal();
                let mut answer = progress(&game, 0);
                answer["game"] = self.keep(Sitting::new(game, lore));
                answer
            }
            Request::Game(number, step) => self.step(number, step)?,
            Request::Forget(numbers) => {
                self.games.retain(|number, _| !numbers.contains(number));
                Value::Null
            }
        };
        Ok(answer.to_string())
    }

    fn keep(&mut self, sitting: Sitting) -> Value {
        self.started += 1;
        self.games.insert(self.started, sitting);
        self.started.into()
    }

    fn step(&mut self, number: u32, step: Step) -> Result<Value, Refusal> {
        let sitting = self.games.get_mut(&number).ok_or_else(|| Flaw::new("request", number))?;
        let (game, logged) = (&sitting.game, sitting.game.events().len());
        Ok(match step {
            Step::Actions => {
                game.actions().into_iter().map(|it| actions::write(game.table(), it)).collect()
            }
            Step::Play(action) => {
                game.choice().ok_or(Illegal::Over)?;
                sitting.play(actions::read(game.table(), &action).ok_or(Illegal::Unknown)?)?;
                progress(&sitting.game, logged)
            }
            Step::Suggest(level) => {
                game.choice().ok_or(Illegal::Over)?;
                let action = sitting.suggest(level).ok_or_else(|| Flaw::new("level", ""))?;
                actions::write(sitting.game.table(), action)
            }
            Step::View(side) => view::write(game.view(game.table().setup.side_named(&side)?)),
            Step::Screen(question) => screen::answer(sitting, question)?,
            Step::Copy => {
                let copy = sitting.clone();
                self.keep(copy)
            }
            Step::Rig(rig) => {
                let (left, lacked) = sitting.game.rig(rig)?;
                json!({"left": left, "lacked": lacked, "events": sitting.game.events()[logged..]})
            }
        })
    }
}

/// How a game stands, with the events that came after the first so many.
fn progress(game: &Game, logged: usize) -> Value {
    let setup = &game.table().setup;
    json!({
        "events": game.events()[logged..],
        "to_act": game.choice().map(|choice| &setup.sides[choice.side].id),
        "winner": game.outcome().and_then(|outcome| outcome.winner.name(setup)),
        "turn": game.table().turn,
    })
}
