//! Reinforcements and ambushes by the solo rules, which count in straight steps from the nearest foe.

use serde_json::json;

use super::{Ask, Game, Task};
use crate::board::{OFF, Squares};
use crate::mission::{Blips, SideId};
use crate::table::{PieceId, Table};

const AMBUSH_STEPS: u16 = 6;

/// The steps to each square, through doors, bulkheads and holes, and round what is solid.
pub fn walk_from_foes(table: &Table, side: SideId) -> Vec<u16> {
    let ground = table.ground();
    let mut steps = vec![u16::MAX; ground.places.len()];
    let is_door = |&square: &usize| ground.terrain_at(square).is_some_and(|it| it.is_door);
    let mut done: Squares = table.solid.iter().filter(|square| !is_door(square)).collect();
    let (mut edge, mut taken) = (table.sides[side].foe_models, 0);
    while edge.any() {
        done |= edge;
        let mut reached = Squares::NONE;
        for square in edge {
            steps[square] = taken;
            (0..4).for_each(|facing| reached.insert(ground.ahead(square, facing)));
            reached.insert(ground.holes[square].map_or(OFF, |hole| hole.to));
        }
        (edge, taken) = (reached - done, taken + 1);
    }
    steps
}

impl Game {
    pub(super) fn begin_solo(&mut self, side: SideId, blips: &Blips, lair: Vec<PieceId>) {
        if blips.ambushes != Some(0) && blips.die.is_empty() {
            self.next_ambush = self.roll_for("ambush");
        }
        self.agenda.push(Task::BringOn { side, wanted: blips.start });
        self.convert(side, lair);
    }

    pub(super) fn reinforce_solo(&mut self, side: SideId, blips: &Blips) {
        let (most, mut ambushes) = self.allowance(side, blips);
        if self.next_ambush > 0 && self.table.turn >= self.next_ambush && most > 0 {
            ambushes = self.may_ambush(side, blips);
            self.next_ambush = if ambushes { self.table.turn + self.roll_for("ambush") } else { 0 };
        }
        self.agenda.push(Task::BringOn { side, wanted: most - i32::from(ambushes) });
        if ambushes && self.may_ambush(side, blips) {
            self.spring_ambush(side);
        }
    }

    /// One to an entry, nearest first. Those beyond the number of entries are lost.
    pub(super) fn bring_on(&mut self, side: SideId, wanted: i32) {
        let (setup, count) = (self.setup(), self.affordable(side, wanted));
        let Some(blips) = setup.sides[side].blips.as_ref().filter(|_| count > 0) else { return };
        self.charge(side, count);
        let steps = walk_from_foes(&self.table, side);
        let mut entries: Vec<_> = self.table.open_entries(side).iter().collect();
        entries.sort_by_key(|&entry| steps[setup.entries[entry].square]);
        let nearest = entries.into_iter().take(count as usize);
        let drawn = nearest.map(|entry| self.new_blip(blips, Some(entry), OFF)).collect();
        self.convert(side, drawn);
    }

    fn convert(&mut self, side: SideId, blips: Vec<PieceId>) {
        self.agenda.push(Task::PutBackCounters(side));
        self.next(blips.into_iter().map(|blip| Task::Reveal { blip, placer: side }));
    }

    /// A real one appears on a free square just six steps from the nearest foe, and out of sight.
    fn spring_ambush(&mut self, side: SideId) {
        self.table.sides[side].ambushes_drawn += 1;
        let is_real = self.cups.is_a_real_ambush();
        self.log(|_| json!({"do": "ambush", "real": is_real}));
        if !is_real {
            self.false_alarms += 1;
            return;
        }
        self.charge_for_ambush(side);
        let (table, steps) = (&self.table, walk_from_foes(&self.table, side));
        let ring: Squares =
            table.ground().all.iter().filter(|&n| steps[n] == AMBUSH_STEPS).collect();
        let allowed = ring - table.filled() - table.flames - table.seen_by_foes(side);
        if allowed.any() && table.spare_miniatures(side) > 0 {
            self.ask(side, Ask::Ambush(allowed));
        }
    }
}
