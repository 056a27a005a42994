//! The rules that only one named mission has.

mod librarium;
mod stores;

pub(super) use librarium::book_cost;
pub(super) use stores::{collect_cost, rummage_cost};

use serde_json::json;

use super::hits::Volley;
use super::{Game, Harm};
use crate::board::Square;
use crate::mission::{Gun, SideId};
use crate::table::{Piece, PieceId};

impl Game {
    /// As an idol falls, so does the nearest of its guards.
    pub(super) fn pay_the_price(&mut self, side: SideId, idol: Square) {
        let table = &self.table;
        let guards = table.pieces_on(table.sides[side].foe_models);
        let nearest = guards.min_by_key(|it| table.ground().range(idol, it.square)).map(|it| it.id);
        if let Some(guard) = nearest.filter(|_| table.setup.rules.soul_price.is_some()) {
            self.log_special("soul-price", guard);
            self.fell(guard, None, Harm::Vortex);
        }
    }

    /// One who leaves past waiting foes fires at the first, and the next fires at him.
    pub(super) fn run_the_gauntlet(&mut self, who: PieceId) {
        let (setup, runner) = (self.setup(), self.table.pieces[who]);
        let waiting = |game: &Game| {
            let table = &game.table;
            let mut reserves = setup.foes_of(runner.side).flat_map(|it| &table.sides[it].reserve);
            reserves.find(|&&it| table.pieces[it].can_enter_on <= table.turn).copied()
        };
        if setup.rules.run_the_gauntlet.is_none() {
            return;
        }
        if let Some(foe) = waiting(self) {
            self.fire_off_the_board(&runner, foe, |gun| gun.mode.on_the_move);
        }
        if let Some(foe) = waiting(self).map(|it| self.table.pieces[it]) {
            self.fire_off_the_board(&foe, who, |_| true);
        }
    }

    fn fire_off_the_board(&mut self, firer: &Piece, at: PieceId, may: impl Fn(&Gun) -> bool) {
        let setup = self.setup();
        let target = setup.kinds[self.table.pieces[at].kind].target;
        let guns =
            setup.kinds[firer.kind].aimed_guns().filter(|it| may(it) && firer.has_rounds(it));
        let scored = guns.filter_map(|gun| Some((gun.mode.score(target)?, gun)));
        let Some((_, gun)) = scored.min_by_key(|it| it.0) else { return };
        let event = self.log(|table| {
            let (who, foe) = (table.name(firer.id), table.name(at));
            json!({"do": "gauntlet", "who": who, "foe": foe, "weapon": gun.weapon, "dice": []})
        });
        if self.rolls_a_hit(&mut Volley::new(&gun.mode, firer, event), target, 0) {
            self.fell(at, Some(firer.id), Harm::Utter);
        }
    }
}
