//! Close assault, against models, doors and features.

use serde_json::json;

use super::action::require;
use super::hits::Volley;
use super::{Ask, Clash, Cost, Game, Harm, Illegal, Task, Throw, armies, best};
use crate::board::{Square, quarters};
use crate::mission::{Form, Roll, Special};
use crate::table::{Aim, Piece, PieceId, Table};

const BREAKS_ON: i32 = 6;
const PRONE_PENALTY: i32 = 1;
/// More than a die can show.
const HELPLESS: u8 = 7;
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
    /// The die that a defender on guard has given up.
    rolled_again: Option<u8>,
    through_hole: bool,
    /// Whether the defender faces his attacker, and so can kill him.
    faces: bool,
    /// What the defender adds for being prone.
    penalty: i32,
    /// What the attack cost, and whether it is a blow of a Deathdance.
    ap: i32,
    dances: bool,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Overload,
    Psi(usize),
    Roll,
    Parry(usize),
    /// Only the defender can be on guard, since to attack is to give it up.
    Guard,
    LatePsi(usize),
    Settle,
}

impl Fight {
    /// The attacker's bonuses, less the defender's.
    fn lead(&self) -> i32 {
        let [attack, defence] = [0, 1].map(|n| i32::from(self.rolls[n].bonus) + self.psi[n]);
        attack - defence + self.penalty
    }

    /// The dice as one of the fighters sees them.
    fn clash(&self, role: usize) -> Clash {
        let (order, lead) =
            ([role, 1 - role], if role == ATTACKER { self.lead() } else { -self.lead() });
        Clash { dice: order.map(|n| self.dice[n]), rolls: order.map(|n| self.rolls[n]), lead }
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
    let is_ahead = table.straight_ahead(attacker).has(at);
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

pub(super) fn guard_cost(table: &Table, piece: &Piece) -> Cost {
    require(table.kind(piece).can_guard() && !piece.guard, Illegal::NoGuard)?;
    Ok(table.kind(piece).guard)
}

pub(super) fn prime_cost(table: &Table, piece: &Piece) -> Cost {
    require(table.kind(piece).grenade().is_some() && !piece.primed, Illegal::NotEquipped)?;
    Ok(table.kind(piece).prime)
}

impl Game {
    pub(super) fn assault(&mut self, who: PieceId, at: Square) {
        self.assault_with(who, at, 0, false);
    }

    /// One that a special rule adds a `bonus` to costs nothing of its own.
    pub(super) fn assault_with(&mut self, who: PieceId, at: Square, bonus: i8, dances: bool) {
        self.table.pieces[who].was_busy = true;
        let meets = armies::facing_against(&self.table, &self.table.pieces[who], at);
        let foe =
            self.table.at(at).filter(|it| it.id != who && it.form != Form::Gun).map(|it| it.id);
        if let Some(foe) = foe.filter(|_| !self.table.setup.is_plain) {
            self.meet(foe, meets);
        }
        let (table, attacker) = (&self.table, &self.table.pieces[who]);
        let mut fight = Fight {
            at,
            fighters: [Some(who), None],
            rolls: [table.kind(attacker).rolls[FRONT], Roll::default()],
            psi: [0, 0],
            dice: Default::default(),
            rolled_again: None,
            through_hole: is_through_hole(table, attacker, at),
            faces: false,
            penalty: 0,
            ap: if bonus == 0 { table.kind(attacker).assault } else { 0 },
            dances,
            stage: Stage::Overload,
        };
        if let Some(defender) = foe.map(|foe| table.pieces[foe]) {
            let side = match fight.through_hole || defender.prone {
                true => SIDE,
                false => quarters(defender.facing, meets),
            };
            fight.fighters[DEFENDER] = Some(defender.id);
            fight.rolls[DEFENDER] =
                Roll { guards: defender.guard, ..table.kind(&defender).rolls[side] };
            let kind = table.kind(&defender);
            let sweeps = kind.has(Special::SweepingBlows)
                && side % 2 == 1
                && !fight.through_hole
                && !defender.prone;
            fight.faces = side == FRONT || sweeps;
            let [ours, theirs] = &mut fight.rolls;
            ours.bonus = ours.bonus.saturating_add(
                bonus + armies::assault_bonus(table, attacker, &defender, true) as i8,
            );
            theirs.bonus = theirs
                .bonus
                .saturating_add(armies::assault_bonus(table, &defender, attacker, false) as i8);
            if let Some(score) = kind.fends.or(defender.marks.is_webbed.then_some(HELPLESS)) {
                // He rolls one die against that score, and cannot hit back.
                fight.rolls = [
                    Roll { bonus: score as i8, ..Roll::default() },
                    Roll { dice: 1, ..Roll::default() },
                ];
                fight.faces = false;
            }
            fight.penalty = if defender.prone { PRONE_PENALTY } else { 0 };
            let defender = &mut self.table.pieces[defender.id];
            (defender.overwatch, defender.aim, defender.was_busy) = (false, Aim::Nothing, true);
        }
        self.note_attack(who, foe);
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
                    self.offer_psi(&fight, role, false);
                    if role == ATTACKER { Stage::Psi(DEFENDER) } else { Stage::Roll }
                }
                Stage::Roll => {
                    fight.dice = fight.rolls.map(|roll| self.roll(roll.dice.into()));
                    Stage::Parry(ATTACKER)
                }
                Stage::Parry(role) if self.offer_parry(&fight, role) => Stage::Parry(role),
                Stage::Parry(ATTACKER) => Stage::Parry(DEFENDER),
                Stage::Parry(_) => Stage::Guard,
                Stage::Guard => {
                    self.offer_guard(&fight);
                    Stage::LatePsi(ATTACKER)
                }
                Stage::LatePsi(role) => {
                    self.offer_psi(&fight, role, true);
                    if role == ATTACKER { Stage::LatePsi(DEFENDER) } else { Stage::Settle }
                }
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
            && !defender.marks.is_frozen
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

    fn offer_psi(&mut self, fight: &Fight, role: usize, is_rolled: bool) {
        let Some(model) = fight.fighters[role] else { return };
        let piece = &self.table.pieces[model];
        let kind = self.table.kind(piece);
        let is_a_pariah =
            |&foe: &PieceId| self.table.kind(&self.table.pieces[foe]).has(Special::Pariah);
        let is_time = kind.channels_psi
            && kind.psi_after_dice == is_rolled
            && !fight.fighters[1 - role].iter().any(is_a_pariah);
        if is_time && piece.psi > 0 && (role == ATTACKER || fight.faces) {
            let clash = fight.clash(role);
            let rolled = is_rolled.then(|| (clash, self.margin_needed(fight) - clash.margin()));
            if rolled.is_none_or(|(_, short)| short > 0) {
                self.ask(piece.side, Ask::Psi { model, enemy: fight.fighters[1 - role], rolled });
            }
        }
    }

    /// To kill a foe, or to break a door or a feature.
    fn margin_needed(&self, fight: &Fight) -> i32 {
        let rule = self.table.setup.rules.wreck_controls.as_ref();
        let rule = rule.filter(|_| self.table.has_feature(fight.at, "controls"));
        if fight.fighters[DEFENDER].is_some() {
            1
        } else {
            rule.map_or(BREAKS_ON, |rule| rule.score)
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
        let may = fight.rolls[role].parries > 0 && fight.dice.iter().all(|dice| !dice.is_empty());
        let model = fight.fighters[role].filter(|_| may && fight.clash(role).margin() <= 0);
        if let Some(model) = model {
            self.ask(self.table.pieces[model].side, Ask::Parry { model, clash: fight.clash(role) });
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

    fn offer_guard(&mut self, fight: &Fight) {
        let may = fight.rolls[DEFENDER].guards && !fight.dice[DEFENDER].is_empty();
        if let Some(model) = fight.fighters[DEFENDER].filter(|_| may)
            && let clash = fight.clash(DEFENDER)
            && clash.margin() <= 0
        {
            self.ask(self.table.pieces[model].side, Ask::Guard { model, clash });
        }
    }

    pub(super) fn roll_again(&mut self) {
        let Some(mut fight) = self.fight else { return };
        if let Some(lowest) = fight.dice[DEFENDER].iter_mut().min() {
            fight.rolled_again = Some(*lowest);
            *lowest = self.d6() as u8;
        }
        self.fight = Some(fight);
    }

    pub(super) fn set_guard(&mut self, who: PieceId, ap: i32) {
        self.table.pieces[who].guard = true;
        self.log_deed("guard", who, ap);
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
                "ap": fight.ap,
            });
            if fight.lead() != 0 {
                event["lead"] = fight.lead().into();
            }
            if let Some(die) = fight.rolled_again {
                event["guard"] = die.into();
            }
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
        let margin = fight.clash(ATTACKER).margin();
        let [Some(attacker), Some(defender)] = fight.fighters else {
            if margin >= self.margin_needed(fight) {
                self.destroy(fight.at);
            }
            return;
        };
        if margin > 0 {
            self.win(fight, ATTACKER, attacker, defender);
        } else if margin < 0 && fight.faces {
            self.win(fight, DEFENDER, defender, attacker);
        } else if !fight.through_hole && self.turns_after(defender) {
            self.face_attacker(defender, attacker, fight.at, margin < 0);
        }
        if margin == 0 && !self.table.setup.is_plain {
            self.after_a_tie(attacker, defender, true);
            self.after_a_tie(defender, attacker, false);
        }
    }

    /// One who shifts phase must be beaten a second time, at no risk to the winner.
    fn win(&mut self, fight: &Fight, role: usize, winner: PieceId, loser: PieceId) {
        if self.shifts_phase(loser, winner, fight.psi[role]) {
            let again =
                Fight { dice: fight.rolls.map(|roll| self.roll(roll.dice.into())), ..*fight };
            let [dice, against] = again.dice;
            let dies = again.clash(role).margin() > 0;
            self.log(|table| {
                let (dice, against) = (dice.as_slice(), against.as_slice());
                json!({"do": "rematch", "who": table.name(loser), "dice": dice, "against": against, "lead": fight.lead(), "dies": dies})
            });
            if !dies {
                return;
            }
        }
        let at = self.table.pieces[loser].square;
        self.defeat(loser, winner);
        if !self.table.setup.is_plain {
            self.after_a_win(winner, at, fight.dances && role == ATTACKER);
        }
    }

    fn face_attacker(&mut self, who: PieceId, attacker: PieceId, at: Square, has_won: bool) {
        let facing = armies::facing_against(&self.table, &self.table.pieces[attacker], at);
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
        let wrecks = self.table.kind(&self.table.pieces[winner]).named_by.has(Special::SelfRepair);
        self.fell(who, Some(winner), if wrecks { Harm::Wrecking } else { Harm::Plain });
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
