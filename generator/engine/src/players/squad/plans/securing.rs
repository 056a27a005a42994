//! The plan for securing entries.

use super::{Mark, Plan, hunt};
use crate::mission::{Entries, EntryId, SideId, ZoneKind};
use crate::players::brood::routes::Routes;
use crate::players::squad::walks::stance_of;
use crate::players::weights::Judgement;
use crate::players::{Lore, Seat, least};
use crate::table::{Piece, PieceId};

/// The steps to all the entries that are worth a dash, and how many a gun or a blip counts for.
const A_DASH: i32 = 58;
const A_GUN: i32 = 5;
const A_BLIP: i32 = 2;

/// The force splits into teams, and each makes for one entry.
#[derive(Clone)]
pub struct Secure {
    needs_all: bool,
    creeps: bool,
    sent_to: Vec<(PieceId, EntryId)>,
}

impl Secure {
    pub fn new(count: Option<usize>) -> Self {
        Secure { needs_all: count.is_none(), creeps: count.is_none(), sent_to: Vec::new() }
    }

    fn entry_of(&self, marine: &Piece) -> Option<EntryId> {
        self.sent_to.iter().find(|sent| sent.0 == marine.id).map(|sent| sent.1)
    }
}

/// Until a tie is settled, any of the entries in it may be wanted.
fn wanted(seat: &Seat) -> Entries {
    let open = seat.open_entries_against(seat.side);
    match &seat.setup.nearest {
        Some(_) if seat.declared.any() => open & seat.declared,
        Some(nearest) => open & (nearest.sure | nearest.tied),
        None => open,
    }
}

fn mark(seat: &Seat, entry: EntryId) -> Mark {
    Mark::Securing(seat.setup.entries[entry].square)
}

fn to_go(seat: &Seat, marine: &Piece, entry: EntryId) -> f32 {
    seat.lore.walks(marine.kind).to(mark(seat, entry)).ap[stance_of(marine)]
}

/// It is, if the entries are far, the guns many and the blips few.
fn is_safer_to_creep(lore: &Lore, side: SideId, needs_all: bool) -> bool {
    let setup = &lore.setup;
    let home = Routes::to(&lore.opening, setup.zones_of(ZoneKind::Deployment));
    let steps_to = |entry: EntryId| home[setup.entries[entry].square].ap;
    if needs_all {
        return setup.entries_against(side).iter().map(steps_to).sum::<i32>() > A_DASH;
    }
    let supply = |foe: SideId| setup.sides[foe].blips.as_ref()?.total;
    let blips: Option<i32> = setup.foes_of(side).map(supply).sum();
    let (Some(nearest), Some(blips)) = (&setup.nearest, blips) else { return false };
    // Against bigger beasts a creep can stall for good.
    if setup.clock_against(side).is_some() || !setup.twists.is_empty() || !setup.is_plain {
        return false;
    }
    let entries = nearest.sure.iter().chain(nearest.tied.iter().take(nearest.choose));
    let steps: i32 = entries.map(steps_to).sum();
    let kinds = setup.models.iter().map(|model| &setup.kinds[model.kind]);
    let guns = kinds.filter(|kind| kind.side == side && kind.watch_gun().is_some()).count();
    steps + A_GUN * guns as i32 > A_DASH + A_BLIP * blips
}

impl Plan for Secure {
    fn temper(&self) -> &'static str {
        if self.creeps { "sweep" } else { "secure" }
    }

    fn choose_a_pace(&mut self, lore: &Lore, side: SideId) {
        let decide = || is_safer_to_creep(lore, side, self.needs_all);
        self.creeps = *lore.squads[side].creeps.get_or_init(decide);
    }

    /// The nearest Marine to each entry leads a team, for as many teams as the force can man.
    fn begin_turn(&mut self, seat: &Seat) {
        let wanted: Vec<_> = wanted(seat).iter().collect();
        let ap_of =
            |marine| wanted.iter().map(|&entry| to_go(seat, marine, entry)).collect::<Vec<_>>();
        let mut marines: Vec<_> = seat.ours().map(|marine| (marine.id, ap_of(marine))).collect();
        let Judgement { team, crowding, .. } = seat.judgement(self.temper());
        let teams = ((marines.len() as f32 / team).round_ties_even() as usize).max(1);
        let mut sizes = vec![0; wanted.len()];
        self.sent_to.clear();
        for _ in 0..teams.min(wanted.len()) {
            let pairs =
                (0..marines.len()).flat_map(|m| (0..wanted.len()).map(move |entry| (m, entry)));
            let unmanned = pairs.filter(|pair| sizes[pair.1] == 0);
            let Some((leader, entry)) = least(unmanned, |&(m, entry)| marines[m].1[entry]) else {
                break;
            };
            self.sent_to.push((marines.remove(leader).0, wanted[entry]));
            sizes[entry] = 1;
        }
        let manned: Vec<_> = (0..wanted.len()).filter(|&entry| sizes[entry] > 0).collect();
        let nearest = |ap: &[f32]| manned.iter().map(|&entry| ap[entry]).fold(f32::MAX, f32::min);
        marines.sort_by(|one, other| nearest(&one.1).total_cmp(&nearest(&other.1)));
        for (id, ap) in marines {
            if let Some(&entry) =
                least(&manned, |&&entry| ap[entry] + crowding * sizes[entry] as f32)
            {
                self.sent_to.push((id, wanted[entry]));
                sizes[entry] += 1;
            }
        }
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        // Once the last have come, it is quicker to kill them than to visit every entry.
        if self.needs_all && !seat.is_novice && !seat.more_foes_to_come(seat.side) {
            return hunt(seat, marine);
        }
        let sent = self.entry_of(marine).filter(|&entry| !seat.secured.has(entry));
        let entry = sent.or_else(|| least(wanted(seat), |&entry| to_go(seat, marine, entry)));
        entry.map_or_else(|| hunt(seat, marine), |entry| mark(seat, entry))
    }

    fn understudies(&self, _: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        let teams: Vec<_> = in_order.iter().map(|marine| self.entry_of(marine)).collect();
        let ahead =
            |place: usize| teams[..place].iter().filter(|&&team| team == teams[place]).count();
        (0..teams.len()).map(|place| ahead(place) as i32).collect()
    }
}
