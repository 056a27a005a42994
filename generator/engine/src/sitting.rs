//! Games with players at them: a whole one at once, or one that goes step by step.

use std::rc::Rc;

use crate::mission::SideId;
use crate::players::{Level, Lore, Player, Seat, new_player};
use crate::rules::{Action, Game, Illegal};

/// Play a game to its end, with a player for each side, and give the effort that it took.
pub fn play_out(game: &mut Game, lore: &Lore, players: &mut [Box<dyn Player>]) -> usize {
    let mut effort = 0;
    while let Some(choice) = game.choice() {
        let action =
            players[choice.side].choose(&Seat::new(game.view(choice.side), lore), &choice.ask);
        effort += lore.efforts[choice.side];
        if let Err(why) = game.play(action) {
            panic!("a player chose {action:?}: {why:?}");
        }
    }
    effort
}

#[derive(Clone)]
struct Adviser {
    side: SideId,
    level: Level,
    player: Box<dyn Player>,
    /// What he would do now, and how he would be once it was done.
    advice: Option<(Action, Box<dyn Player>)>,
}

/// A game in which anybody may act, and any player may be asked what he would do.
#[derive(Clone)]
pub struct Sitting {
    pub game: Game,
    lore: Rc<Lore>,
    advisers: Vec<Adviser>,
}

impl Sitting {
    pub fn new(game: Game, lore: Rc<Lore>) -> Self {
        Sitting { game, lore, advisers: Vec::new() }
    }

    /// Asking changes nothing. None if the game is over, or that level cannot play the side to act.
    pub fn suggest(&mut self, level: Level) -> Option<Action> {
        let choice = self.game.choice()?;
        let known = self.advisers.iter().position(|it| (it.side, it.level) == (choice.side, level));
        if known.is_none() {
            let player = new_player(level, &self.lore, choice.side)?;
            self.advisers.push(Adviser { side: choice.side, level, player, advice: None });
        }
        let place = known.unwrap_or(self.advisers.len() - 1);
        let Adviser { player, advice, .. } = &mut self.advisers[place];
        let seat = Seat::new(self.game.view(choice.side), &self.lore);
        let advise = || {
            let mut player = player.clone();
            (player.choose(&seat, &choice.ask), player)
        };
        Some(advice.get_or_insert_with(advise).0)
    }

    /// A player whose advice is taken goes on with his plan. The side's others must think anew.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let side = self.game.choice().map(|choice| choice.side);
        self.game.play(action)?;
        for adviser in self.advisers.iter_mut().filter(|adviser| Some(adviser.side) == side) {
            match adviser.advice.take() {
                Some((advised, after)) if advised == action => adviser.player = after,
                _ => adviser.player.forget(),
            }
        }
        Ok(())
    }
}
