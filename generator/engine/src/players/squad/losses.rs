//! What an attack on one Marine costs his side, and what his own fire costs the enemy.

use std::rc::Rc;

use super::packs::MOST_HALVES;
use crate::mission::{Kind, KindId, Roll};
use crate::players::chances::{Duel, hit_chance, jam_chance};
use crate::players::weights::Judgement;
use crate::players::{Seat, most};

/// Further shots count for nothing.
const MOST_SHOTS: usize = 9;
pub const MOST_ATTACKS: usize = 16;

/// What some attackers cost the side, less what the enemy loses by it.
#[derive(Clone, Copy, Default)]
pub struct Attack {
    pub loss: f32,
    /// Without what they go on to do once he is dead.
    pub own_loss: f32,
    /// Of the attackers, those who get past him.
    pub share_past: f32,
}

type Wave = [Attack; MOST_HALVES + 1];

/// Attacks on his flank and on his front, by the shots that each attacker draws.
type Waves = [[Wave; MOST_SHOTS + 1]; 2];

pub struct Losses {
    usual: Waves,
    on_guard: Option<Box<Waves>>,
}

/// A kind, the worth of his life in tenths, and the weights that his losses follow from.
pub type LossesKey = (KindId, i32, [u32; 5]);
const MOST_REMEMBERED: usize = 500;

impl Losses {
    pub fn of_a(seat: &Seat, kind: KindId, worth: f32, judgement: &Judgement) -> Rc<Self> {
        let Judgement { kill, spill, onward, jams, flank, .. } = *judgement;
        let tenths = (10.0 * worth).round();
        let key = (kind, tenths as i32, [kill, spill, onward, jams, flank].map(f32::to_bits));
        let mut known = seat.lore.squads[seat.side].losses.borrow_mut();
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        let new = || Rc::new(Losses::new(seat, kind, tenths / 10.0, judgement));
        Rc::clone(known.entry(key).or_insert_with(new))
    }

    fn new(seat: &Seat, kind: KindId, worth: f32, judgement: &Judgement) -> Self {
        let (ours, enemy) = (&seat.setup.kinds[kind], (seat.setup.usual_foe(seat.side), 0));
        let deaths = |[front, side]: [Duel; 2]| {
            // Psi points that are spent once the dice are seen are never wasted.
            let spared = if ours.psi_after_dice { 8.0 } else { 2.0 };
            let in_front = front.dies_in_the_end() / if ours.channels_psi { spared } else { 1.0 };
            let flanked = judgement.flank * (side.losses + (1.0 - side.losses) * in_front);
            [flanked.min(1.0), in_front]
        };
        let (hit, jam) = ours.watch_gun().map_or((0.0, 0.0), |gun| {
            (
                hit_chance(&gun.mode, seat.enemy().target, 0),
                jam_chance(&gun.mode) * judgement.jams.min(2.0),
            )
        });
        let sustains = ours.watch_gun().filter(|gun| gun.sustains_overwatch);
        let hits = [hit, sustains.map_or(hit, |gun| hit_chance(&gun.mode, seat.enemy().target, 1))];
        let waves =
            |dies| std::array::from_fn(|shots| wave(dies, hits, jam, shots, worth, judgement));
        let guarding = |side: usize| {
            Duel::new(Roll { guards: true, ..ours.rolls[side] }, seat.enemy().rolls[0])
        };
        Losses {
            usual: deaths([0, 1].map(|side| seat.lore.duel((kind, side), enemy))).map(waves),
            on_guard: ours.can_guard().then(|| Box::new(deaths([0, 1].map(guarding)).map(waves))),
        }
    }

    #[inline]
    pub fn of(&self, is_in_front: bool, shots: usize, halves: u8) -> &Attack {
        &self.usual[usize::from(is_in_front)][shots.min(MOST_SHOTS)][usize::from(halves)]
    }

    pub fn on_guard(&self, is_in_front: bool, shots: usize, halves: u8) -> &Attack {
        let waves = self.on_guard.as_deref().unwrap_or(&self.usual);
        &waves[usize::from(is_in_front)][shots.min(MOST_SHOTS)][usize::from(halves)]
    }
}

/// The cost of each number of attackers, in halves, who come one after another.
/// `hits` are the chances of the first shot at each, and of those that follow.
fn wave(
    dies: f32,
    hits: [f32; 2],
    jam: f32,
    shots: usize,
    worth: f32,
    judgement: &Judgement,
) -> Wave {
    let (mut firing, mut stopped) = (1.0, 0.0);
    for shot in 0..shots {
        let hit = hits[shot.min(1)];
        stopped += firing * hit;
        firing *= (1.0 - hit) * (1.0 - jam);
    }
    let (mut watching, mut silent, mut own, mut spilt, mut past) = (1.0, 0.0, 0.0, 0.0, 0.0);
    let mut attacks = Wave::default();
    for number in 1..=MOST_HALVES / 2 {
        let (fights, dead) = (silent + watching * (1.0 - stopped), 1.0 - watching - silent);
        let kills = watching * stopped + fights * (1.0 - dies);
        let (added, spills) =
            (worth * fights * dies - judgement.kill * kills, judgement.spill * dead);
        // One that has killed him goes on with the AP that it has left.
        past += dead + fights * dies * judgement.onward;
        for (halves, part) in [(2 * number - 1, 0.5), (2 * number, 1.0)] {
            let to_him: f32 = own + part * added;
            let in_all: f32 = to_him + spilt + part * spills;
            let share_past = past / number as f32;
            attacks[halves] =
                Attack { loss: in_all.max(0.0), own_loss: to_him.max(0.0), share_past };
        }
        (own, spilt) = (own + added, spilt + spills);
        silent = watching * stopped * jam + fights * (1.0 - dies);
        watching *= stopped * (1.0 - jam);
    }
    attacks
}

/// By the AP that he spends on his best gun, against a file of enemies.
pub fn expected_kills(kind: &Kind, enemy: &Kind) -> [f32; MOST_ATTACKS + 1] {
    let modes = kind.aimed_guns().map(|gun| &gun.mode).filter(|mode| mode.nearest == 0);
    let Some(mode) = most(modes, |mode| hit_chance(mode, enemy.target, 0) / mode.ap.max(1) as f32)
    else {
        return Default::default();
    };
    let (mut by_misses, mut kills) = (vec![1.0], vec![0.0]);
    for shot in 0..MOST_ATTACKS {
        let mut hits = 0.0;
        for (chance, misses) in by_misses.iter_mut().zip(0..) {
            let hit = *chance * hit_chance(mode, enemy.target, misses);
            (hits, *chance) = (hits + hit, *chance - hit);
        }
        by_misses.insert(0, hits);
        kills.push(kills[shot] + hits);
    }
    std::array::from_fn(|ap| kills[ap / mode.ap.max(1) as usize])
}
