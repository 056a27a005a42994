//! Close assault, against models, doors and features.

use serde_json::json;

use super::action::require;
use super::hits::Volley;
use super::{Ask, Cost, Game, Illegal, Task, Throw, best};
use crate::board::{Square, opposite, quarters};
use crate::mission::Roll;
use crate::table::{Aim, Piece, PieceId, Table};

const BREAKS_ON: i32 = 6;
const PRONE_PENALTY: i32 = 1;
const FRONT: usize = 0;
const SIDE: usize = 1;
const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

/// A close assault, which stops for each choice in it.
#[derive(Clone, Copy)]
pub(super) struct Fight {
    at: Square,
    /// A door or a feature has no defender.
    fighters: [Option<PieceId>; 2],
    rolls: [Roll; 2],
    psi: [i32; 2],
    dice: [Throw; 2],
    through_hole: bool,
    /// Whether the defender faces his attacker, and so can kill him.
    faces: bool,
    /// What the defender adds for being prone.
    penalty: i32,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Overload,
    Psi(usize),
    Roll,
    Parry(usize),
    Settle,
}

impl Fight {
    /// The attacker's bonuses, less the defender's.
    fn lead(&self) -> i32 {
        let [attack, defence] = [0, 1].map(|n| i32::from(self.rolls[n].bonus) + self.psi[n]);
        attack - defence + self.penalty
    }

    /// The rolls with all that is added to them, and whether the attacker can be killed.
    pub(super) fn foreseen(&self) -> ([Roll; 2], bool) {
        let [ours, theirs] = self.rolls;
        ([ours, Roll { bonus: theirs.bonus - self.penalty as i8, ..theirs }], self.faces)
    }
}

fn is_through_hole(table: &Table, attacker: &Piece, at: Square) -> bool {
    let hole = table.ground().holes[attacker.square];
    !table.kind(attacker).is_heavy && hole.is_some_and(|hole| hole.to == at)
}

pub(super) fn assault_cost(table: &Table, attacker: &Piece, at: Square) -> Cost {
    let is_ahead = table.ground().ahead(attacker.square, attacker.facing) == at;
    if let Some(defender) = table.at(at).filter(|defender| defender.id != attacker.id) {
        require(is_ahead || is_through_hole(table, attacker, at), Illegal::NotAhead)?;
        let is_foe = table.setup.are_foes(attacker.side, defender.side) && !defender.is_blip();
        require(is_foe, Illegal::NotAFoe)?;
    } else if table.has_feature(at, "controls") {
        // Controls are on a wall, so they can be attacked from their own square too.
        let must_wait = table.setup.rules.wreck_controls.is_some() && !table.jettisoned;
        require(!must_wait, Illegal::BeforeJettison)?;
        require(is_ahead || at == attacker.square, Illegal::NotAhead)?;
    } else {
        require(is_ahead, Illegal::NotAhead)?;
        require(table.target_at(at).is_some(), Illegal::NoTarget)?;
    }
    Ok(table.kind(attacker).assault)
}

pub(super) fn cut_cost(table: &Table, piece: &Piece) -> Cost {
    let at = table.ground().ahead(piece.square, piece.facing);
    let target = table.target_at(at).filter(|_| table.barriers.has(at)).ok_or(Illegal::NoTarget)?;
    table.kind(piece).cuts(target).ok_or(Illegal::NotEquipped)
}

pub(super) fn prime_cost(table: &Table, piece: &Piece) -> Cost {
    require(table.kind(piece).grenade().is_some() && !piece.primed, Illegal::NotEquipped)?;
    Ok(table.kind(piece).prime)
}

impl Game {
    pub(super) fn assault(&mut self, who: PieceId, at: Square) {
        self.table.pieces[who].was_busy = true;
        let (table, attacker) = (&self.table, &self.table.pieces[who]);
        let mut fight = Fight {
            at,
            fighters: [Some(who), None],
            rolls: [table.kind(attacker).rolls[FRONT], Roll::default()],
            psi: [0, 0],
            dice: Default::default(),
            through_hole: is_through_hole(table, attacker, at),
            faces: false,
            penalty: 0,
            stage: Stage::Overload,
        };
        if let Some(&defender) = table.at(at).filter(|defender| defender.id != who) {
            let side = match fight.through_hole || defender.prone {
                true => SIDE,
                false => quarters(defender.facing, opposite(attacker.facing)),
            };
            fight.fighters[DEFENDER] = Some(defender.id);
            fight.rolls[DEFENDER] = table.kind(&defender).rolls[side];
            fight.faces = side == FRONT;
            fight.penalty = if defender.prone { PRONE_PENALTY } else { 0 };
            let defender = &mut self.table.pieces[defender.id];
            (defender.overwatch, defender.aim, defender.was_busy) = (false, Aim::Nothing, true);
        }
        if fight.fighters[DEFENDER].is_some() {
            for (roll, who) in fight.rolls.iter_mut().zip(fight.fighters.into_iter().flatten()) {
                let sway = self.table.sides[self.table.pieces[who].side].sway;
                roll.bonus = roll.bonus.saturating_add(sway.assault as i8);
            }
        }
        self.fight = Some(fight);
        self.agenda.push(Task::Fight);
    }

    pub(super) fn go_on_fighting(&mut self) {
        let Some(mut fight) = self.fight else { return };
        while self.choice.is_none() {
            fight.stage = match fight.stage {
                Stage::Overload => {
                    self.offer_overload(&fight);
                    Stage::Psi(ATTACKER)
                }
                Stage::Psi(role) => {
                    self.offer_psi(&fight, role);
                    if role == ATTACKER { Stage::Psi(DEFENDER) } else { Stage::Roll }
                }
                Stage::Roll => {
                    fight.dice = fight.rolls.map(|roll| self.roll(roll.dice.into()));
                    Stage::Parry(ATTACKER)
                }
                Stage::Parry(role) if self.offer_parry(&fight, role) => Stage::Parry(role),
                Stage::Parry(ATTACKER) => Stage::Parry(DEFENDER),
                Stage::Parry(_) => Stage::Settle,
                Stage::Settle => {
                    self.fight = None;
                    return self.settle_fight(&fight);
                }
            };
        }
        self.fight = Some(fight);
        self.agenda.push(Task::Fight);
    }

    /// Against an attacker that he can see, a model may set off his hammer before the dice.
    fn offer_overload(&mut self, fight: &Fight) {
        let [Some(attacker), Some(model)] = fight.fighters else { return };
        let (table, defender) = (&self.table, &self.table.pieces[model]);
        if table.kind(defender).overload.is_some()
            && table.sees_square(defender, table.pieces[attacker].square)
        {
            self.ask(defender.side, Ask::Overload { model });
        }
    }

    pub(super) fn set_off_in_a_fight(&mut self) {
        let Some(fight) = self.fight.take() else { return };
        self.log_fight(&fight);
        if let Some(defender) = fight.fighters[DEFENDER] {
            self.set_off(defender, 0);
        }
    }

    fn offer_psi(&mut self, fight: &Fight, role: usize) {
        let Some(model) = fight.fighters[role] else { return };
        let piece = &self.table.pieces[model];
        if piece.psi > 0 && self.table.kind(piece).channels_psi && (role == ATTACKER || fight.faces)
        {
            self.ask(piece.side, Ask::Psi { model, enemy: fight.fighters[1 - role] });
        }
    }

    pub(super) fn spend_psi(&mut self, model: PieceId, points: i32) {
        self.table.pieces[model].psi -= points;
        if let Some(fight) = &mut self.fight {
            fight.psi[usize::from(fight.fighters[DEFENDER] == Some(model))] = points;
        }
    }

    /// One who is already winning has nothing to parry.
    fn offer_parry(&mut self, fight: &Fight, role: usize) -> bool {
        let (ours, theirs, left) =
            (fight.dice[role], fight.dice[1 - role], fight.rolls[role].parries);
        let lead = if role == ATTACKER { fight.lead() } else { -fight.lead() };
        let may = left > 0 && !ours.is_empty() && !theirs.is_empty();
        let model = fight.fighters[role].filter(|_| may && best(&ours) + lead <= best(&theirs));
        if let Some(model) = model {
            self.ask(self.table.pieces[model].side, Ask::Parry { model, ours, theirs, lead, left });
        }
        model.is_some()
    }

    pub(super) fn parry(&mut self, does: bool) {
        let Some(mut fight) = self.fight else { return };
        let Stage::Parry(role) = fight.stage else { return };
        fight.rolls[role].parries = if does { fight.rolls[role].parries - 1 } else { 0 };
        let highest = best(&fight.dice[1 - role]) as u8;
        if let Some(die) = fight.dice[1 - role].iter_mut().find(|die| does && **die == highest) {
            *die = self.d6() as u8;
        }
        self.fight = Some(fight);
    }

    fn log_fight(&mut self, fight: &Fight) {
        let Some(who) = fight.fighters[ATTACKER] else { return };
        self.log(|table| {
            let mut event = json!({
                "do": "assault",
                "who": table.name(who),
                "at": table.place_of(fight.at),
                "dice": fight.dice[ATTACKER].as_slice(),
                "against": fight.dice[DEFENDER].as_slice(),
                "ap": table.kind(&table.pieces[who]).assault,
            });
            match fight.psi {
                [0, 0] => {}
                [psi, 0] | [0, psi] => event["psi"] = psi.into(),
                [ours, theirs] => {
                    (event["psi"], event["psi_against"]) = (ours.into(), theirs.into())
                }
            }
            event
        });
    }

    fn settle_fight(&mut self, fight: &Fight) {
        self.log_fight(fight);
        let margin = best(&fight.dice[ATTACKER]) + fight.lead() - best(&fight.dice[DEFENDER]);
        let [Some(attacker), Some(defender)] = fight.fighters else {
            let rule = self.table.setup.rules.wreck_controls.as_ref();
            let rule = rule.filter(|_| self.table.has_feature(fight.at, "controls"));
            if margin >= rule.map_or(BREAKS_ON, |rule| rule.score) {
                self.destroy(fight.at);
            }
            return;
        };
        if margin > 0 {
            self.defeat(defender, attacker);
        } else if margin < 0 && fight.faces {
            self.defeat(attacker, defender);
        } else if !fight.through_hole {
            self.face_attacker(defender, attacker, margin < 0);
        }
    }

    fn face_attacker(&mut self, who: PieceId, attacker: PieceId, has_won: bool) {
        let facing = opposite(self.table.pieces[attacker].facing);
        let defender = &mut self.table.pieces[who];
        if defender.prone && has_won {
            self.stand(who, facing, 0);
        } else if !defender.prone && defender.facing != facing {
            defender.facing = facing;
            self.log_move(who, 0, Some("face"));
        }
    }

    /// A model who has primed a grenade takes his killer with him.
    fn defeat(&mut self, who: PieceId, winner: PieceId) {
        let (setup, loser) = (self.setup(), self.table.pieces[who]);
        self.kill(who, Some(winner));
        let Some(grenade) = setup.kinds[loser.kind].grenade().filter(|_| loser.primed) else {
            return;
        };
        let event = self.log(|table| json!({"do": "explode", "who": table.name(who), "dice": []}));
        let mut volley = Volley::new(&grenade.mode, &loser, event);
        if !grenade.mode.fills_section {
            self.strike(&mut volley, self.table.pieces[winner].square, 0);
            return;
        }
        let section = setup.ground.section[loser.square];
        self.kill(winner, Some(who));
        self.burst_over(&mut volley, section);
        if let Some(marker) = grenade.mode.leaves {
            self.mark(loser.side, marker, section);
        }
    }

    pub(super) fn cut(&mut self, who: PieceId, ap: i32) {
        let piece = &mut self.table.pieces[who];
        piece.was_busy = true;
        let at = self.table.setup.ground.ahead(piece.square, piece.facing);
        self.log(|t| json!({"do": "cut", "who": t.name(who), "at": t.place_of(at), "ap": ap}));
        self.destroy(at);
    }

    pub(super) fn prime(&mut self, who: PieceId, ap: i32) {
        self.table.pieces[who].primed = true;
        self.log_deed("prime", who, ap);
    }
}
