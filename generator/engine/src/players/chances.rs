//! The odds that a player carries in his head.

use crate::mission::{Mode, Roll, Target};
use crate::rules::Clash;

/// Each further parry is six times the work, and changes the odds little.
const MOST_PARRIES: u8 = 2;

/// That so many dice reach the score. Needing 1, roll one more die, and only 1s miss.
fn kill_chance(dice: usize, score: i32, needed: usize) -> f32 {
    let (dice, score) = if score <= 1 { (dice + 1, 2) } else { (dice, score.min(7)) };
    let mut exactly = (0..dice).fold(1.0, |misses, _| misses * (score - 1) as f32 / 6.0);
    let mut too_few = exactly;
    for hits in 1..needed.min(dice + 1) {
        exactly *=
            ((dice + 1 - hits) as i32 * (7 - score)) as f32 / (hits as i32 * (score - 1)) as f32;
        too_few += exactly;
    }
    if needed > dice { 0.0 } else { 1.0 - too_few }
}

/// The chance that one shot kills, after some misses in a row.
pub fn hit_chance(mode: &Mode, target: Target, misses: i32) -> f32 {
    hit_chance_at(mode, target, misses.min(mode.sustained))
}

/// The same, with something added to the dice.
pub fn hit_chance_at(mode: &Mode, target: Target, bonus: i32) -> f32 {
    match mode.score(target) {
        None => 0.0,
        Some(0) => 1.0,
        Some(score) => kill_chance(mode.dice, score - bonus, mode.hits_needed(target)),
    }
}

/// The chance that one shot on overwatch jams, which any double does.
pub fn jam_chance(mode: &Mode) -> f32 {
    let all_differ: f32 = (0..mode.dice).map(|rolled| 1.0 - rolled as f32 / 6.0).product();
    if mode.jams { 1.0 - all_differ } else { 0.0 }
}

/// The chance that one close assault breaks a door.
pub fn break_chance(roll: Roll, psi: i32) -> f32 {
    let bonus = i32::from(roll.bonus) + psi;
    if bonus < 5 { kill_chance(roll.dice.into(), 6 - bonus, 1) } else { 1.0 }
}

/// A chance for each AP spent on it. One that is free is worth ten times as much.
pub fn per_ap(chance: f32, ap: i32) -> f32 {
    chance / (ap as f32 + 0.1)
}

/// The chances of one close assault.
#[derive(Clone, Copy, Default)]
pub struct Duel {
    pub wins: f32,
    pub losses: f32,
}

/// All that matters of a throw.
#[derive(Clone, Copy, PartialEq)]
struct Best {
    /// Highest first. No parry reaches the others.
    highest: [u8; MOST_PARRIES as usize + 1],
    /// 0 unless it is added.
    lowest: u8,
    is_one_die: bool,
    guards: bool,
}

impl Best {
    /// Before any die is rolled.
    fn of(roll: Roll) -> Self {
        let lowest = if roll.adds_lowest && roll.dice > 1 { 6 } else { 0 };
        Best {
            highest: Default::default(),
            lowest,
            is_one_die: roll.dice == 1,
            guards: roll.guards,
        }
    }

    fn with_die(mut self, mut die: u8) -> Self {
        self.lowest = self.lowest.min(die);
        for kept in &mut self.highest {
            if die > *kept {
                std::mem::swap(kept, &mut die);
            }
        }
        self
    }

    fn without_highest(self) -> Self {
        let [_, second, third] = self.highest;
        Best { highest: [second, third, 0], ..self }
    }

    /// What is left for one on guard to add a new die to.
    fn without_lowest(self) -> Self {
        Best { guards: false, ..if self.is_one_die { self.without_highest() } else { self } }
    }

    fn score(self) -> i32 {
        (self.highest[0] + self.lowest).into()
    }
}

impl Duel {
    pub fn new(ours: Roll, theirs: Roll) -> Self {
        let lead = i32::from(ours.bonus) - i32::from(theirs.bonus);
        let parries = [ours.parries, theirs.parries].map(|parries| parries.min(MOST_PARRIES));
        let mut duel = Duel::default();
        let their_throws = throws(theirs, parries[0]);
        for (our_dice, ours) in throws(ours, parries[1]) {
            for &(their_dice, theirs) in &their_throws {
                duel.add(after_parries(our_dice, their_dice, lead, parries), ours * theirs);
            }
        }
        duel
    }

    fn add(&mut self, other: Duel, chance: f32) {
        self.wins += chance * other.wins;
        self.losses += chance * other.losses;
    }

    fn gain(self) -> f32 {
        self.wins - self.losses
    }

    /// The chance to be the one who dies, when two fight face to face until one does.
    pub fn dies_in_the_end(self) -> f32 {
        if self.losses > 0.0 { self.losses / (self.wins + self.losses) } else { 0.0 }
    }
}

/// Each throw of some dice, as far as a foe's parries can tell them apart, and its chance.
fn throws(roll: Roll, parries: u8) -> Vec<(Best, f32)> {
    let mut found = vec![(Best::of(roll), 1.0)];
    for _ in 0..roll.dice {
        let mut longer: Vec<(Best, f32)> = Vec::new();
        for (&(best, chance), die) in found.iter().flat_map(|it| (1..=6).map(move |die| (it, die)))
        {
            let mut best = best.with_die(die);
            best.highest[usize::from(parries) + 1..].fill(0);
            match longer.iter_mut().find(|known| known.0 == best) {
                Some(known) => known.1 += chance / 6.0,
                None => longer.push((best, chance / 6.0)),
            }
        }
        found = longer;
    }
    found
}

/// The mean of what follows from each face of one more die.
fn again(rest: Best, after: &dyn Fn(Best) -> Duel) -> Duel {
    let mut mean = Duel::default();
    (1..=6).for_each(|die| mean.add(after(rest.with_die(die)), 1.0 / 6.0));
    mean
}

/// One on guard rolls again when it pays.
fn after_guard(ours: Best, theirs: Best, lead: i32) -> Duel {
    let margin = ours.score() + lead - theirs.score();
    let settled = Duel { wins: f32::from(margin > 0), losses: f32::from(margin < 0) };
    if ours.guards && margin <= 0 {
        let second = again(ours.without_lowest(), &|ours| after_guard(ours, theirs, lead));
        return if second.gain() > settled.gain() + 1e-5 { second } else { settled };
    }
    if theirs.guards && margin >= 0 {
        let second = again(theirs.without_lowest(), &|theirs| after_guard(ours, theirs, lead));
        return if second.gain() < settled.gain() - 1e-5 { second } else { settled };
    }
    settled
}

/// Each parries when it pays, and we go first.
fn after_parries(ours: Best, theirs: Best, lead: i32, [our_left, their_left]: [u8; 2]) -> Duel {
    let margin = ours.score() + lead - theirs.score();
    let mut best = after_guard(ours, theirs, lead);
    if their_left > 0 && margin >= 0 {
        let parried = again(ours.without_highest(), &|ours| {
            after_parries(ours, theirs, lead, [our_left, their_left - 1])
        });
        best = if parried.gain() < best.gain() - 1e-5 { parried } else { best };
    }
    if our_left > 0 && margin <= 0 {
        let parried = again(theirs.without_highest(), &|theirs| {
            after_parries(ours, theirs, lead, [our_left - 1, their_left])
        });
        best = if parried.gain() > best.gain() + 1e-5 { parried } else { best };
    }
    best
}

fn as_they_lie(clash: &Clash) -> [Best; 2] {
    [0, 1].map(|n| clash.dice[n].iter().copied().fold(Best::of(clash.rolls[n]), Best::with_die))
}

/// Whether one on guard gains by rolling again.
pub fn should_roll_again(clash: &Clash) -> bool {
    let [ours, theirs] = as_they_lie(clash);
    let gain = |guards| after_guard(Best { guards, ..ours }, theirs, clash.lead).gain();
    gain(true) > gain(false)
}

/// Whether a parry gains more than it risks.
pub fn should_parry(clash: &Clash) -> bool {
    let ([ours, theirs], lead, left) = (as_they_lie(clash), clash.lead, clash.rolls[0].parries);
    let gain = |left: u8| after_parries(ours, theirs, lead, [left.min(MOST_PARRIES), 0]).gain();
    gain(left) > gain(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminator_face_to_face_loses_855_and_wins_225_in_1296() {
        let roll = |dice| Roll { dice, ..Roll::default() };
        let duel = Duel::new(roll(1), roll(3));
        assert_eq!(
            [duel.losses, duel.wins].map(|chance| (1296.0 * chance).round()),
            [855.0, 225.0]
        );
    }

    #[test]
    fn a_tie_is_parried_only_if_the_new_die_is_likelier_to_win_than_to_lose() {
        let roll = |dice, parries| Roll { dice, parries, ..Roll::default() };
        let tied_on = |die: u8| Clash {
            dice: [[die].into_iter().collect(), [die, 1, 1].into_iter().collect()],
            rolls: [roll(1, 1), roll(3, 0)],
            lead: 0,
        };
        assert!(should_parry(&tied_on(5)));
        assert!(!should_parry(&tied_on(2)));
    }

    #[test]
    fn two_hits_in_one_roll_of_two_dice_come_once_in_36_or_on_fives_once_in_9() {
        let in_36 = |dice, score| (36.0 * kill_chance(dice, score, 2)).round();
        assert_eq!([in_36(2, 6), in_36(2, 5), in_36(1, 2)], [1.0, 4.0, 0.0]);
    }

    #[test]
    fn one_die_beats_the_highest_and_lowest_of_two_in_20_of_216() {
        let lord = Roll { dice: 2, adds_lowest: true, ..Roll::default() };
        let duel = Duel::new(Roll { dice: 1, ..Roll::default() }, lord);
        assert_eq!((216.0 * duel.wins).round(), 20.0);
    }
}
