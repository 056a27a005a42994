//! Turning blips over.

use super::action::require;
use super::{Ask, Cost, Game, Illegal, Placing, Task};
use crate::board::{Facing, OFF, Square, Squares, opposite};
use crate::mission::{BroodId, Form, KindId, SideId};
use crate::table::{Piece, PieceId, Table};

pub(super) fn reveal_cost(piece: &Piece) -> Cost {
    require(piece.form == Form::Blip, Illegal::NotABlip)?;
    require(!piece.has_acted, Illegal::HasActed).map(|()| 0)
}

fn brood(table: &Table, side: SideId, brood: BroodId) -> &[KindId] {
    table.setup.sides[side].blips.as_ref().map_or(&[], |blips| &blips.broods[brood])
}

/// A blip that must be turned over, and the side that stands its models up.
fn first_exposed(table: &Table) -> Option<(PieceId, SideId)> {
    let blockers = table.blockers();
    for (side, force) in table.sides.iter().enumerate().filter(|(_, force)| force.blips.any()) {
        let mut seen = table.seen_from(force.foe_models, blockers, force.blips);
        if seen.len() > 1 {
            // The foremost go first, since their models may hide those behind.
            let foremost = table.seen_from(force.foe_models, blockers | table.blips, seen);
            seen = if foremost.any() { foremost } else { seen };
        }
        let is_near = |blip: &Piece| {
            blip.form == Form::Ambush && table.ground().around[blip.square].meets(force.foe_models)
        };
        let suspects = if force.ambushes_drawn > 0 { force.blips } else { seen };
        let is_exposed =
            |it: &&Piece| (seen.has(it.square) && it.form != Form::Blob) || is_near(it);
        if let Some(blip) = table.pieces_on(suspects).find(is_exposed) {
            let sees = |&foe: &SideId| {
                table.seen_from(table.sides[foe].models, blockers, Squares::of(blip.square)).any()
            };
            return Some((blip.id, table.setup.foes_of(side).find(sees).unwrap_or(side)));
        }
    }
    None
}

impl Game {
    /// Turn over a blip that is seen, or an ambush blip that is next to a foe, if there is one.
    pub(super) fn reveal_one_exposed(&mut self, mover: Option<PieceId>) -> bool {
        let Some((blip, placer)) = first_exposed(&self.table) else { return false };
        self.agenda.push(Task::LookRound { mover });
        if mover == Some(blip) {
            if self.cups.is_false_alarm(blip) {
                for foe in self.setup().foes_of(self.table.pieces[blip].side) {
                    self.fire_overwatch(foe, blip);
                }
            }
            self.seen_acting = Some((blip, blip));
        }
        if self.table.pieces[blip].in_play {
            self.reveal(blip, placer);
        }
        true
    }

    /// What a blip hides, and how many models that is.
    pub(super) fn turn_counter_over(&mut self, blip: PieceId) -> (BroodId, usize) {
        let side = self.table.pieces[blip].side;
        let hidden = self.cups.turn_over(blip, side);
        (hidden, brood(&self.table, side, hidden).len())
    }

    /// Turn a blip over. Its side is first asked, if its lord could take the blip's place.
    pub(super) fn reveal(&mut self, who: PieceId, placer: SideId) {
        let side = self.table.pieces[who].side;
        if self.lord_for(who).is_some() {
            self.ask(side, Ask::Lord { blip: who, placer });
        } else {
            self.swap_blip(who, placer, false);
        }
    }

    fn lord_for(&self, blip: PieceId) -> Option<BroodId> {
        let (table, side) = (&self.table, self.table.pieces[blip].side);
        let lord = table.setup.sides[side].blips.as_ref()?.lord?;
        let (hidden, usual) =
            (brood(table, side, self.cups.behind(blip)?), table.setup.sides[side].usual);
        let fits = hidden.len() == lord.in_place_of && hidden.iter().all(|&kind| kind == usual);
        let fits = fits && table.pieces[blip].form == Form::Blip;
        (fits && !table.sides[side].has_had_lord).then_some(lord.brood)
    }

    /// Swap a blip for its models. Those with no room or no miniature are lost.
    pub(super) fn swap_blip(&mut self, who: PieceId, placer: SideId, for_the_lord: bool) {
        let lord = for_the_lord.then(|| self.lord_for(who)).flatten();
        let (blip, (hidden, value)) = (self.table.pieces[who], self.turn_counter_over(who));
        // The lord has a miniature of its own.
        let (brood, count) = match lord {
            Some(lord) => (lord, 1),
            None => (hidden, value.min(self.table.spare_miniatures(blip.side))),
        };
        self.table.sides[blip.side].has_had_lord |= lord.is_some();
        let event = self.remove(who, "revealed");
        self.amend(event, |event, _| {
            event["value"] = value.into();
            if lord.is_some() {
                event["lord"] = true.into();
            }
        });
        if blip.form == Form::Ambush && value > 0 {
            self.charge_for_ambush(blip.side);
        }
        let none = Squares::NONE;
        let mut placing = Placing {
            blip: who,
            origin: blip.square,
            free: none,
            stood: none,
            count,
            brood,
            ap: blip.ap,
        };
        if let Some(entry) = blip.entry.filter(|_| !blip.is_on_board()) {
            let inward = opposite(self.table.setup.entries[entry].outward);
            return (0..count).for_each(|place| self.raise(&placing, place, OFF, inward));
        }
        let (table, ground) = (&self.table, self.table.ground());
        let near = ground.ways[blip.square].iter().map(|way| way.to).collect::<Squares>();
        let near = near.with(ground.holes[blip.square].map_or(OFF, |hole| hole.to));
        placing.free = near - table.filled() - table.flames;
        placing.count = count.min(1 + placing.free.len());
        if placing.count > 0 {
            self.ask(placer, Ask::Place(placing));
        }
    }

    pub(super) fn stand_model(
        &mut self,
        placer: SideId,
        placing: Placing,
        at: Square,
        facing: Facing,
    ) {
        self.raise(&placing, placing.stood.len(), at, facing);
        let stood = placing.stood.with(at);
        let free = placing.free - (self.table.filled() - stood);
        if stood.len() < placing.count && (free - stood).any() {
            self.ask(placer, Ask::Place(Placing { stood, free, ..placing }));
        }
    }

    /// One model of a brood. Only an ambusher goes on after its blip has acted.
    fn raise(&mut self, placing: &Placing, place: usize, square: Square, facing: Facing) {
        let blip = self.table.pieces[placing.blip];
        let kind = brood(&self.table, blip.side, placing.brood)[place];
        let who = self.new_piece(kind, blip.entry);
        let model = &self.table.pieces[who];
        let mut square = square;
        if square != OFF && self.table.kind(model).is_large() {
            // It covers the square that it was given, or is lost for want of room.
            let corners = [0, 6, 7].map(|way| self.table.ground().beside[square][way]);
            let mut corners = std::iter::once(square).chain(corners).filter(|&it| it != OFF);
            let Some(corner) = corners.find(|&it| self.table.fits(model, it, facing)) else {
                return;
            };
            square = corner;
        }
        let full_ap = self.table.full_ap(&self.table.pieces[who]);
        let model = &mut self.table.pieces[who];
        model.can_enter_on = blip.can_enter_on;
        model.ap = match blip.form {
            Form::Ambush => placing.ap,
            _ if blip.has_acted || blip.side != self.table.phase => 0,
            _ => full_ap,
        };
        let event = self.place(who, square, facing);
        self.amend(event, |event, table| event["from"] = table.name(blip.id).into());
        if self.acting == Some(blip.id) {
            self.acting = Some(who);
        }
        if self.seen_acting == Some((blip.id, blip.id)) {
            self.seen_acting = Some((blip.id, who));
        }
    }

    /// In some missions a real ambush comes out of the total of blips.
    pub(super) fn charge_for_ambush(&mut self, side: SideId) {
        if self.table.setup.rules.ambush.as_ref().is_some_and(|rule| rule.counted)
            && let Some(left) = &mut self.table.sides[side].blips_left
        {
            *left = (*left - 1).max(0);
        }
    }
}
