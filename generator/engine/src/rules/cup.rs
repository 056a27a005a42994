//! Each side's cup of blips, and what each blip in play hides.

use crate::board::Squares;
use crate::dice::Dice;
use crate::mission::{AMBUSHER, Blips, BroodId, FALSE_ALARM, Setup, SideId};
use crate::table::{PieceId, Table};

const USUAL_ONE_REAL_IN: usize = 3;

#[derive(Clone, Copy)]
struct Hidden {
    blip: PieceId,
    /// An ambush blip is not from the cup.
    counter: Option<usize>,
    brood: BroodId,
}

/// How many of each counter are in a cup, and how many have been used and wait to go back.
#[derive(Clone)]
struct Cup {
    counters: Vec<u16>,
    used: Vec<u16>,
}

#[derive(Clone)]
pub(super) struct Cups {
    dice: Dice,
    cups: Vec<Cup>,
    hidden: Vec<Hidden>,
    one_real_in: usize,
}

fn full(blips: &Blips) -> Vec<u16> {
    blips.counters.iter().map(|counter| counter.count).collect()
}

impl Cups {
    pub fn new(setup: &Setup, dice: Dice) -> Self {
        let cup = |side: &crate::mission::Side| {
            let counters = side.blips.as_ref().map(full).unwrap_or_default();
            Cup { used: vec![0; counters.len()], counters }
        };
        let rule = setup.rules.solo_ambush.as_ref().or(setup.rules.ambush_blips.as_ref());
        let one_real_in = rule.map_or(USUAL_ONE_REAL_IN, |rule| rule.one_in);
        Cups { dice, cups: setup.sides.iter().map(cup).collect(), hidden: Vec::new(), one_real_in }
    }

    /// Give a blip a counter. Used ones go back when the cup is empty.
    pub fn draw(&mut self, blip: PieceId, side: SideId, blips: &Blips) {
        let left = |cup: &Cup| cup.counters.iter().map(|&count| usize::from(count)).sum::<usize>();
        if left(&self.cups[side]) == 0 {
            self.put_back(side);
        }
        let cup = &mut self.cups[side];
        if left(cup) == 0 {
            cup.counters = full(blips);
        }
        let (mut counter, mut drawn) = (0, self.dice.below(left(cup)));
        while drawn >= cup.counters[counter].into() {
            drawn -= usize::from(cup.counters[counter]);
            counter += 1;
        }
        cup.counters[counter] -= 1;
        let broods = &blips.counters[counter].broods;
        let brood = broods[self.dice.below(broods.len())];
        self.hidden.push(Hidden { blip, counter: Some(counter), brood });
    }

    /// The kinds of counter that a blip could be: its own, and those left in the cup.
    pub fn counters_for(&self, blip: PieceId, side: SideId) -> Squares {
        let own = self.hidden.iter().find(|hidden| hidden.blip == blip).and_then(|it| it.counter);
        let counters = &self.cups[side].counters;
        (0..counters.len()).filter(|&it| counters[it] > 0 || own == Some(it)).collect()
    }

    /// Give a blip another counter, and put its own back.
    pub fn swap(&mut self, blip: PieceId, side: SideId, counter: usize, blips: &Blips) {
        let Some(hidden) = self.hidden.iter_mut().find(|hidden| hidden.blip == blip) else {
            return;
        };
        let (counters, broods) = (&mut self.cups[side].counters, &blips.counters[counter].broods);
        hidden.counter.replace(counter).into_iter().for_each(|own| counters[own] += 1);
        counters[counter] -= 1;
        hidden.brood = broods[self.dice.below(broods.len())];
    }

    pub fn is_a_real_ambush(&mut self) -> bool {
        self.dice.below(self.one_real_in) == 0
    }

    pub fn draw_ambush(&mut self, blip: PieceId) {
        let brood = if self.is_a_real_ambush() { AMBUSHER } else { FALSE_ALARM };
        self.hide(blip, brood);
    }

    /// Put a brood behind a blip that has no counter.
    pub fn hide(&mut self, blip: PieceId, brood: BroodId) {
        self.hidden.push(Hidden { blip, counter: None, brood });
    }

    pub fn is_false_alarm(&self, blip: PieceId) -> bool {
        self.hidden.iter().any(|hidden| hidden.blip == blip && hidden.brood == FALSE_ALARM)
    }

    /// What a blip hides, whether or not it is from the cup.
    pub fn behind(&self, blip: PieceId) -> Option<BroodId> {
        self.hidden.iter().find(|hidden| hidden.blip == blip).map(|hidden| hidden.brood)
    }

    /// The counter of a blip from the cup, and what it hides.
    pub fn counter_of(&self, blip: PieceId) -> Option<(usize, BroodId)> {
        let hidden = self.hidden.iter().find(|hidden| hidden.blip == blip)?;
        hidden.counter.map(|counter| (counter, hidden.brood))
    }

    /// What a blip hides. Its counter is now used.
    pub fn turn_over(&mut self, blip: PieceId, side: SideId) -> BroodId {
        let place = self.hidden.iter().position(|hidden| hidden.blip == blip);
        let hidden = self.hidden.remove(place.expect("every blip hides something"));
        if let Some(counter) = hidden.counter {
            let used = &mut self.cups[side].used[counter];
            *used = used.saturating_add(1);
        }
        hidden.brood
    }

    /// A number that changes whenever a counter is drawn or turned over.
    pub fn luck(&self) -> usize {
        let mut dice = self.dice;
        dice.below(u32::MAX as usize) ^ self.hidden.len()
    }

    /// Return the used counters.
    pub fn put_back(&mut self, side: SideId) {
        let cup = &mut self.cups[side];
        for (count, used) in cup.counters.iter_mut().zip(&mut cup.used) {
            *count = count.saturating_add(std::mem::take(used));
        }
    }

    /// Draw again, with other dice, what every blip in play hides.
    pub fn shuffle(&mut self, table: &Table, dice: Dice) {
        self.dice = dice;
        let side_of = |hidden: &Hidden| table.pieces[hidden.blip].side;
        let unknown = std::mem::take(&mut self.hidden);
        for hidden in &unknown {
            if let Some(counter) = hidden.counter {
                let count = &mut self.cups[side_of(hidden)].counters[counter];
                *count = count.saturating_add(1);
            }
        }
        for hidden in &unknown {
            match (hidden.counter, &table.setup.sides[side_of(hidden)].blips) {
                (Some(_), Some(blips)) => self.draw(hidden.blip, side_of(hidden), blips),
                _ => self.draw_ambush(hidden.blip),
            }
        }
    }
}
