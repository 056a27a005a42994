//! The blips that start in play, and those that each turn brings.

use super::{Arrivals, Ask, Game, Task};
use crate::board::{OFF, Square, Squares};
use crate::mission::{Blips, Entries, EntryId, SideId, Special};
use crate::table::PieceId;

const MOST_WAITING: usize = 3;
pub const HOLDS_BACK_WITHIN: i32 = 6;
const MOST_AMBUSHES_IN_PLAY: usize = 2;
const AMBUSH_RANGE: i32 = 6;

impl Game {
    /// A blip from the cup, at an entry or on a square. It is not charged to the total.
    pub(super) fn new_blip(
        &mut self,
        blips: &Blips,
        entry: Option<EntryId>,
        at: Square,
    ) -> PieceId {
        let blip = self.new_piece(blips.blip, entry);
        self.cups.draw(blip, self.table.pieces[blip].side, blips);
        self.place(blip, at, 0);
        blip
    }

    pub(super) fn charge(&mut self, side: SideId, blips: i32) {
        let force = &mut self.table.sides[side];
        force.blips_drawn += blips;
        if let Some(left) = &mut force.blips_left {
            *left -= blips;
            self.must_judge = true;
        }
    }

    /// How many of some blips the total, the entries and the mission still allow.
    pub(super) fn affordable(&self, side: SideId, blips: i32) -> i32 {
        if self.table.jettisoned || self.table.open_entries(side).is_empty() {
            return 0;
        }
        self.table.sides[side].blips_left.map_or(blips, |left| left.min(blips))
    }

    /// This turn's reinforcements, and whether the die makes one of them an ambush blip.
    pub(super) fn allowance(&mut self, side: SideId, blips: &Blips) -> (i32, bool) {
        let (usual, is_an_ambush) = self.usual_allowance(blips);
        let force = &mut self.table.sides[side];
        let swayed = (usual + force.sway.blips).max(i32::from(is_an_ambush));
        (swayed + std::mem::take(&mut force.extra_blips), is_an_ambush)
    }

    fn usual_allowance(&mut self, blips: &Blips) -> (i32, bool) {
        if blips.die.is_empty() {
            return (blips.in_turn(self.table.turn), false);
        }
        let draw = &blips.die[(self.roll_for("reinforcements") as usize - 1) % blips.die.len()];
        (i32::from(draw.blips) + i32::from(draw.ambush > 0), draw.ambush > 0)
    }

    pub(super) fn may_ambush(&self, side: SideId, blips: &Blips) -> bool {
        let (table, force) = (&self.table, &self.table.sides[side]);
        let is_counted = table.setup.rules.ambush.as_ref().is_some_and(|rule| rule.counted);
        !(table.jettisoned || (is_counted && force.blips_left == Some(0)))
            && blips.ambushes.is_none_or(|most| force.ambushes_drawn < most)
            && table.ambushes_in_play(side) < MOST_AMBUSHES_IN_PLAY
    }

    pub(super) fn start_blips(&mut self, side: SideId) {
        let setup = self.setup();
        let Some(blips) = &setup.sides[side].blips else { return };
        let lair = self.fill_lair(blips);
        if self.is_solo {
            return self.begin_solo(side, blips, lair);
        }
        let (left, entries) = (blips.start, Entries::NONE);
        self.offer(
            side,
            Arrivals {
                left,
                entries,
                may_ambush: false,
                ambush_was_rolled: false,
                cells: Squares::NONE,
            },
        );
    }

    /// Place the pieces that start on marked squares, and give the blips among them.
    fn fill_lair(&mut self, blips: &Blips) -> Vec<PieceId> {
        let setup = self.setup();
        let marked = |game: &Game, kind| setup.ground.squares_of(kind) - game.table.filled();
        if let Some(kind) = blips.leader {
            for square in marked(self, "leader") {
                let leader = self.new_piece(kind, None);
                self.place(leader, square, 0);
            }
        }
        let lair = if setup.rules.lair.is_some() { marked(self, "blip") } else { Squares::NONE };
        lair.iter().map(|square| self.new_blip(blips, None, square)).collect()
    }

    pub(super) fn reinforce(&mut self, side: SideId) {
        let setup = self.setup();
        let Some(blips) = &setup.sides[side].blips else { return };
        if self.is_solo {
            return self.reinforce_solo(side, blips);
        }
        let (most, ambush_was_rolled) = self.allowance(side, blips);
        let may_ambush =
            self.may_ambush(side, blips) && (ambush_was_rolled || blips.die.is_empty());
        let left = most - i32::from(ambush_was_rolled);
        self.offer(
            side,
            Arrivals {
                left,
                entries: Entries::NONE,
                may_ambush,
                ambush_was_rolled,
                cells: Squares::NONE,
            },
        );
    }

    /// Ask for the next blip, if there is any to be had.
    pub(super) fn offer(&mut self, side: SideId, mut arrivals: Arrivals) {
        let table = &self.table;
        let with_fewer_than = |most: usize| -> Entries {
            let waiting = |entry| table.waiting_at(entry).filter(|piece| piece.is_blip()).count();
            table.open_entries(side).iter().filter(|&entry| waiting(entry) < most).collect()
        };
        let must_part = table.turn == 0 && table.setup.rules.start_apart.is_some();
        let has_more = self.affordable(side, arrivals.left) > 0;
        arrivals.cells = if has_more { self.cells_for(side) } else { Squares::NONE };
        arrivals.entries = match has_more {
            false => Entries::NONE,
            _ if table.setup.rules.no_waiting.is_some() => with_fewer_than(1),
            _ if must_part && with_fewer_than(1).any() => with_fewer_than(1),
            _ => with_fewer_than(MOST_WAITING),
        };
        arrivals.may_ambush &= arrivals.ambush_was_rolled || arrivals.left > 0;
        if (arrivals.entries | arrivals.cells).any() || arrivals.may_ambush {
            self.ask(side, Ask::Reinforce(arrivals));
        }
    }

    pub(super) fn arrive(&mut self, arrivals: Arrivals, entry: EntryId) {
        let setup = self.setup();
        let (side, square) = (setup.entries[entry].side, setup.entries[entry].square);
        let Some(blips) = &setup.sides[side].blips else { return };
        self.charge(side, 1);
        let blip = self.new_blip(blips, Some(entry), OFF);
        let is_near =
            setup.ground.within(square, HOLDS_BACK_WITHIN).meets(self.table.sides[side].foe_models);
        if is_near && setup.rules.no_waiting.is_none() {
            self.table.pieces[blip].can_enter_on = self.table.turn + 1;
        }
        let rest = Arrivals { left: arrivals.left - 1, ..arrivals };
        if setup.sides[side].specials.has(Special::OrkBlips)
            && let among = self.cups.counters_for(blip, side)
            && among.len() > 1
        {
            self.agenda.push(Task::Offer(side, rest));
            return self.ask(side, Ask::Pick { blip, among });
        }
        self.offer(side, rest);
    }

    pub(super) fn pick_counter(&mut self, blip: PieceId, counter: usize) {
        let (setup, side) = (self.setup(), self.table.pieces[blip].side);
        if let Some(blips) = &setup.sides[side].blips {
            self.cups.swap(blip, side, counter, blips);
        }
    }

    pub(super) fn take_ambush(&mut self, side: SideId, arrivals: Arrivals) {
        self.table.ambush_is_due = true;
        let left = arrivals.left - i32::from(!arrivals.ambush_was_rolled);
        self.offer(side, Arrivals { left, may_ambush: false, ..arrivals });
    }

    /// On an empty square, out of sight and far from every foe. With none, it is lost.
    pub(super) fn ask_for_ambush(&mut self) {
        let side = self.table.phase;
        self.table.sides[side].ambushes_drawn += 1;
        let (table, ground) = (&self.table, self.table.ground());
        let foes = table.sides[side].foe_models.iter();
        let near: Squares = foes.map(|foe| ground.within(foe, AMBUSH_RANGE - 1)).collect();
        let allowed = ground.all - table.filled() - table.flames - table.seen_by_foes(side) - near;
        if allowed.any() {
            self.ask(side, Ask::Ambush(allowed));
        }
    }

    /// In solo play it is already known to be real.
    pub(super) fn place_ambush(&mut self, side: SideId, square: Square) {
        let setup = self.setup();
        let blips = setup.sides[side].blips.as_ref().filter(|_| !self.is_solo);
        let piece = self.new_piece(blips.map_or(setup.sides[side].usual, |it| it.ambush), None);
        if !self.is_solo {
            self.cups.draw_ambush(piece);
        }
        self.place(piece, square, 0);
    }
}
