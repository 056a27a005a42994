//! The missions that were opened lately, so that their tables are not worked out again.

use std::rc::Rc;

use serde::Deserialize;

use crate::Flaw;
use crate::board::{Floor, Ground, MOST_SQUARES};
use crate::mission::{Setup, file};
use crate::players::{Atlas, Lore, Weights};

/// The tables of a large board take many megabytes.
const MOST_BOARDS: usize = if MOST_SQUARES > 256 { 2 } else { 12 };
const MOST_MISSIONS: usize = 4 * MOST_BOARDS;

/// What `play/setup.py` sends.
#[derive(Deserialize)]
struct Sent {
    floor: Floor,
    mission: file::Mission,
    /// In place of the tuned ones, for the script that tunes them.
    weights: Option<Weights>,
}

pub struct Missions {
    tuned: Rc<Weights>,
    /// The one that was used last is last.
    boards: Vec<(Floor, Rc<Atlas>)>,
    missions: Vec<(String, Rc<Lore>)>,
}

impl Default for Missions {
    fn default() -> Self {
        Missions { tuned: Rc::new(Weights::tuned()), boards: Vec::new(), missions: Vec::new() }
    }
}

/// What a shelf has under a key, which then counts as used last.
fn recall<K: PartialEq<Q>, Q: ?Sized, V>(shelf: &mut [(K, Rc<V>)], key: &Q) -> Option<Rc<V>> {
    let place = shelf.iter().position(|(known, _)| known == key)?;
    shelf[place..].rotate_left(1);
    shelf.last().map(|(_, value)| Rc::clone(value))
}

/// Without its line and column, which are not those of any file that a player has.
fn cause_of(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

impl Missions {
    pub fn open(&mut self, text: &str) -> Result<Rc<Lore>, Flaw> {
        if let Some(lore) = recall(&mut self.missions, text) {
            return Ok(lore);
        }
        let Sent { floor, mission, weights } =
            serde_json::from_str(text).map_err(|error| Flaw::new("figure", cause_of(&error)))?;
        let atlas = self.atlas(floor)?;
        let weights = weights.map_or_else(|| Rc::clone(&self.tuned), Rc::new);
        let setup = Setup::new(mission, Rc::clone(&atlas.ground))?;
        let lore = Rc::new(Lore::new(Rc::new(setup), atlas, weights));
        if self.missions.len() == MOST_MISSIONS {
            self.missions.remove(0);
        }
        self.missions.push((text.to_owned(), Rc::clone(&lore)));
        Ok(lore)
    }

    fn atlas(&mut self, floor: Floor) -> Result<Rc<Atlas>, Flaw> {
        if let Some(atlas) = recall(&mut self.boards, &floor) {
            return Ok(atlas);
        }
        if self.boards.len() == MOST_BOARDS {
            let (_, oldest) = self.boards.remove(0);
            self.missions.retain(|(_, lore)| !Rc::ptr_eq(&lore.setup.ground, &oldest.ground));
        }
        let atlas = Rc::new(Atlas::new(Rc::new(Ground::new(&floor)?)));
        self.boards.push((floor, Rc::clone(&atlas)));
        Ok(atlas)
    }
}
