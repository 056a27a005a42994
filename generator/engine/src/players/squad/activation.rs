//! One veteran Marine's actions: he thinks, moves, attacks, and ends on overwatch or guard.

use super::blasts::{Blast, choose_blast};
use super::lookout::{Lookout, Role};
use super::packs::Pack;
use super::peeking::peek;
use super::shots::{breaking, readying};
use super::walking::Walk;
use super::walks::{LONGEST, Stance, stance_of};
use super::weighing::{Means, Scales};
use super::{Squad, can_watch, news};
use crate::board::{Square, opposite, quarters};
use crate::players::{DOOM, Seat};
use crate::rules::{Action, Deed};
use crate::table::Piece;

const MOST_DECISIONS: u32 = 10;

#[derive(Clone)]
pub struct Activation {
    /// His place among the lookout's roles.
    role: usize,
    /// The command points that must be kept, and the price of each that he spends.
    floor: i32,
    price: f32,
    decisions: u32,
    /// As he last thought: his stance, what he had to spend, and the news.
    before: (Stance, i32, (i32, i32)),
    doing: Doing,
}

#[derive(Clone)]
enum Doing {
    Thinking {
        may_blast: bool,
    },
    /// A blast or nothing.
    Aiming,
    Blasting {
        walk: Walk,
        blast: Blast,
        unspent: i32,
    },
    Moving {
        walk: Walk,
        ending: Option<Deed>,
    },
    /// `kept` AP are for overwatch, or for guard.
    Attacking {
        kept: i32,
        guards: bool,
        kills: i32,
    },
    Watching {
        kept: i32,
        guards: bool,
    },
    /// He thinks again if there is news and he has AP left.
    Finished,
    Done,
}

const THINKING: Doing = Doing::Thinking { may_blast: true };

impl Activation {
    pub fn new(role: usize, floor: i32, price: f32) -> Self {
        Activation { role, floor, price, decisions: 0, before: Default::default(), doing: THINKING }
    }

    pub fn for_a_blast(role: usize, command: i32) -> Self {
        Activation {
            decisions: MOST_DECISIONS,
            doing: Doing::Aiming,
            ..Self::new(role, command, 0.0)
        }
    }

    /// His own AP, and the command points above those that must be kept.
    fn budget(&self, seat: &Seat, marine: &Piece) -> i32 {
        marine.ap + (seat.command - self.floor).max(0)
    }

    pub fn next(&mut self, seat: &Seat, squad: &Squad, lookout: &mut Lookout) -> Option<Action> {
        let marine = Some(&seat.pieces[lookout.roles[self.role].id]).filter(|it| it.in_play)?;
        let free_shot = || {
            let shot = squad.shot(seat, marine, 0).map(|shot| shot.action);
            shot.or_else(|| shot_at_a_door(seat, squad, marine, 0))
        };
        loop {
            let action = match &mut self.doing {
                Doing::Done => return None,
                &mut Doing::Thinking { may_blast } => {
                    self.think(seat, squad, lookout, marine, may_blast)
                }
                Doing::Aiming => {
                    lookout.look(seat);
                    self.doing = self.blast(seat, squad, lookout, 0).unwrap_or(Doing::Done);
                    None
                }
                Doing::Blasting { walk, blast, unspent } => {
                    if let Some(action) = walk.next(seat, squad, marine, free_shot) {
                        return Some(action);
                    }
                    let is_there = stance_of(marine) == walk.planned.end();
                    let shot =
                        seat.offer(marine, Deed::Shoot(blast.gun, blast.at)).filter(|_| is_there);
                    let may_blast = shot.is_some() || marine.ap + seat.command != *unspent;
                    self.doing = Doing::Thinking { may_blast };
                    shot
                }
                Doing::Moving { walk, ending } => {
                    if let Some(action) = walk.next(seat, squad, marine, free_shot) {
                        return Some(action);
                    }
                    let (planned, ending) = (walk.planned, *ending);
                    let thinks = !planned.stances.is_empty()
                        && self.must_think_again(seat, squad, marine, planned.end(), planned.ap);
                    self.doing = if thinks { THINKING } else { finish(seat, marine, ending) };
                    None
                }
                &mut Doing::Attacking { kept, guards, kills } => {
                    let has_killed = seat.force().kills != kills && marine.ap > 0;
                    if has_killed || marine.prone {
                        self.doing = Doing::Finished;
                        continue;
                    }
                    let attack = attack(seat, squad, marine, self.budget(seat, marine) - kept)
                        .or_else(|| sure_shot(seat, squad, lookout, marine, kept));
                    if attack.is_none() {
                        self.doing = Doing::Watching { kept, guards };
                    }
                    attack
                }
                &mut Doing::Watching { kept, guards } => {
                    self.doing = Doing::Finished;
                    let kind = seat.kind(marine);
                    let (deed, ap) = match guards || !can_watch(seat, marine) {
                        true => (Deed::Guard, kind.guard),
                        false => (Deed::Overwatch, kind.overwatch),
                    };
                    let has_planned = kept > 0 && guards == (deed == Deed::Guard);
                    (seat.offer(marine, deed).filter(|_| has_planned || marine.ap >= ap))
                        .or_else(|| shut_a_door(seat, squad, lookout, marine))
                }
                Doing::Finished => {
                    let goes_on = marine.ap > 0 && news(seat) != self.before.2;
                    self.doing = if goes_on { THINKING } else { Doing::Done };
                    None
                }
            };
            if action.is_some() {
                return action;
            }
        }
    }

    /// Do what needs no weighing, or choose a blast or a move.
    fn think(
        &mut self,
        seat: &Seat,
        squad: &Squad,
        lookout: &mut Lookout,
        marine: &Piece,
        may_blast: bool,
    ) -> Option<Action> {
        self.decisions += 1;
        self.doing = Doing::Done;
        if self.decisions > MOST_DECISIONS {
            return None;
        }
        let ap = self.budget(seat, marine);
        let pressing = match marine.prone {
            true => seat.offer(marine, Deed::Stand(marine.facing)),
            false => (squad.duty(seat, marine))
                .or_else(|| readying(seat, marine, ap))
                .or_else(|| squad.clear_the_way(seat, marine, ap)),
        };
        if pressing.is_some() {
            self.doing = THINKING;
            return pressing;
        }
        if let Some(way) = peek(seat, squad, marine) {
            self.before = (stance_of(marine), ap, news(seat));
            self.doing = Doing::Moving { walk: Walk::new(seat, way), ending: None };
            return None;
        }
        lookout.look(seat);
        if let Some(action) = prime(seat, lookout, marine).filter(|_| ap >= seat.kind(marine).prime)
        {
            self.doing = THINKING;
            return Some(action);
        }
        let role = &lookout.roles[self.role];
        if marine.prone || (self.price == 0.0 && can_stay(seat, squad, lookout, role)) {
            return None;
        }
        let threats = lookout.threats(seat, Some(marine));
        if may_blast
            && !threats.is_empty()
            && let Some(blasting) = self.blast(seat, squad, lookout, ap)
        {
            self.doing = blasting;
            return None;
        }
        let (barred, delays) =
            (squad.barred_to(seat, marine), delays(seat, squad, lookout, marine));
        let flamer = flamer_behind(seat, squad, lookout, marine);
        let means = Means { ap, price: self.price, barred, delays, flamer };
        let mut scales = Scales::new(seat, lookout, role, &threats, &means);
        let (best, ending) = scales.best_move(&squad.bearings(seat, marine));
        self.before = (stance_of(marine), ap, news(seat));
        self.doing = Doing::Moving { walk: Walk::new(seat, best), ending };
        None
    }

    fn blast(&self, seat: &Seat, squad: &Squad, lookout: &Lookout, ap: i32) -> Option<Doing> {
        let role = &lookout.roles[self.role];
        let (best, blast) = choose_blast(seat, squad, lookout, role, ap)?;
        let unspent = seat.pieces[role.id].ap + seat.command;
        Some(Doing::Blasting { walk: Walk::new(seat, best), blast, unspent })
    }

    /// After a move: he has more to spend than it took, or there is news, or he has a duty.
    fn must_think_again(
        &self,
        seat: &Seat,
        squad: &Squad,
        marine: &Piece,
        end: Stance,
        cost: i32,
    ) -> bool {
        let ((from, ap, heard), left, now) =
            (self.before, self.budget(seat, marine), stance_of(marine));
        let went_as_planned = now == end && ap - left == cost;
        let has_more = ap > LONGEST || (left > 0 && !went_as_planned);
        (has_more && now != from)
            || (left > 0 && heard != news(seat))
            || (!marine.prone && squad.duty(seat, marine).is_some())
    }
}

/// Whether he is on overwatch at his post, with nothing to shoot and little to fear.
fn can_stay(seat: &Seat, squad: &Squad, lookout: &Lookout, role: &Role) -> bool {
    let (marine, targets) = (&seat.pieces[role.id], seat.force().foe_models | seat.shut);
    squad.plan.waits()
        && marine.overwatch
        && !seat.doomed.has(marine.square)
        && squad.to_go(seat, marine) == 0.0
        && !(seat.arc(marine).meets(targets) && seat.covers(marine).meets(targets))
        && lookout.danger_to(seat, role) <= lookout.judgement.in_danger
}

/// What it would cost, on each square, to stand in the way of those close behind him.
fn delays(seat: &Seat, squad: &Squad, lookout: &Lookout, marine: &Piece) -> Vec<(Square, f32)> {
    let (near, mut delays) =
        (seat.ground.within(marine.square, LONGEST), Vec::<(Square, f32)>::new());
    for role in lookout.roles.iter().filter(|role| role.bound_for.is_some()) {
        let other = &seat.pieces[role.id];
        if !near.has(other.square) {
            continue;
        }
        for &(square, ap) in &squad.bearings(seat, other).march(stance_of(other)).delays {
            let cost = role.pace * lookout.judgement.blocking * ap;
            match delays.iter_mut().find(|known| known.0 == square) {
                Some(known) => known.1 += cost,
                None => delays.push((square, cost)),
            }
        }
    }
    delays.extend(seat.doomed.iter().map(|square| (square, DOOM)));
    delays
}

/// The square of one close by who has still to move, and has flames to spare.
fn flamer_behind(seat: &Seat, squad: &Squad, lookout: &Lookout, marine: &Piece) -> Option<Square> {
    let near = seat.ground.within(marine.square, LONGEST);
    let unmoved = lookout.roles.iter().filter(|role| role.bound_for.is_some());
    let mut others = unmoved.map(|role| &seat.pieces[role.id]).filter(|it| near.has(it.square));
    let has_flames = |other: &&Piece| {
        let mut guns = seat.kind(other).blast_guns();
        guns.any(|gun| gun.mode.burns() && squad.has_a_round_to_spare(seat, other, gun))
    };
    others.find(has_flames).map(|flamer| flamer.square)
}

/// He attacks with the AP that he has left, until something dies.
fn finish(seat: &Seat, marine: &Piece, ending: Option<Deed>) -> Doing {
    let (kind, guards) = (seat.kind(marine), ending == Some(Deed::Guard));
    let (kept, is_on_it) = match ending {
        Some(Deed::Guard) => (kind.guard, marine.guard),
        Some(_) if can_watch(seat, marine) => (kind.overwatch, marine.overwatch),
        _ => (0, false),
    };
    match kept > 0 && is_on_it && marine.ap <= kept {
        true => Doing::Finished,
        false => Doing::Attacking { kept, guards, kills: seat.force().kills },
    }
}

/// A shot or a blow, whichever is the better.
fn attack(seat: &Seat, squad: &Squad, marine: &Piece, ap: i32) -> Option<Action> {
    let (kind, shot) = (seat.kind(marine), squad.shot(seat, marine, ap.max(0)));
    let ahead = seat.ground.ahead(marine.square, marine.facing);
    if let Some(foe) =
        seat.at(ahead).filter(|_| seat.force().foe_models.has(ahead) && ap >= kind.assault)
    {
        let side = quarters(foe.facing, opposite(marine.facing));
        let duel = seat.lore.duel((marine.kind, 0), (foe.kind, side));
        let losses = if side == 0 { duel.losses } else { 0.0 };
        let has_psi = marine.psi > 0 && kind.channels_psi;
        let gain = if has_psi { duel.wins.max(0.7) - losses / 4.0 } else { duel.wins - losses };
        if shot.is_none_or(|shot| gain > shot.chance) {
            return seat.offer(marine, Deed::Assault(ahead));
        }
    }
    let spare = ap.min(marine.ap - kind.overwatch);
    shot.map(|shot| shot.action)
        .or_else(|| (ap > 0).then(|| shot_at_a_door(seat, squad, marine, spare))?)
}

/// Sustained fire makes a command point worth more now than in the enemy's turn.
fn sure_shot(
    seat: &Seat,
    squad: &Squad,
    lookout: &Lookout,
    marine: &Piece,
    kept: i32,
) -> Option<Action> {
    let (judgement, ap) = (&lookout.judgement, marine.ap + seat.command - kept);
    let shot = squad.shot(seat, marine, ap).filter(|shot| shot.chance >= judgement.sure_shot)?;
    let last = if lookout.expects_attack(seat) { judgement.last_points } else { 0.0 };
    (ap as f32 >= last + 0.5 && !marine.overwatch && !marine.guard).then_some(shot.action)
}

/// At one that is on his way or shortens his field of fire, if it costs no rounds.
fn shot_at_a_door(seat: &Seat, squad: &Squad, marine: &Piece, ap: i32) -> Option<Action> {
    let doors = seat.shut & seat.arc(marine);
    let gun = seat.kind(marine).watch_gun().filter(|gun| doors.any() && gun.supply.is_none())?;
    let route = squad.bearings(seat, marine).march(stance_of(marine)).route;
    let attack = breaking(seat, marine, doors & (route | squad.plan.doors_to_break(seat)), ap)?;
    matches!(attack, Action::Do(_, Deed::Shoot(id, _)) if id == gun.id).then_some(attack)
}

/// With AP to spare, he shuts a door by which the enemy would come, if no friend has a use for it.
fn shut_a_door(seat: &Seat, squad: &Squad, lookout: &Lookout, marine: &Piece) -> Option<Action> {
    let open = (seat.doors - seat.shut) & seat.ground.around[marine.square];
    let door = open.first().filter(|_| marine.ap > 0 && !marine.overwatch && !marine.guard)?;
    let ways = seat.lore.atlas.approaches.to(marine.square);
    let mut coming = lookout.packs.iter().filter_map(|pack| ways.get(pack.square));
    let has_a_use = |friend: &Piece| {
        (friend.overwatch && seat.covers(friend).has(door))
            || squad.bearings(seat, friend).march(stance_of(friend)).route.has(door)
    };
    let is_wise =
        coming.any(|way| way.path.has(door)) && !seat.pieces_on(seat.force().models).any(has_a_use);
    seat.offer(marine, Deed::Door(door)).filter(|_| is_wise)
}

/// One who is the first in a pack's way primes a grenade, unless it would catch his friends.
fn prime(seat: &Seat, lookout: &Lookout, marine: &Piece) -> Option<Action> {
    seat.kind(marine).grenade().filter(|grenade| !marine.primed && !grenade.mode.fills_section)?;
    let (ways, friends) = (seat.lore.atlas.approaches.to(marine.square), seat.force().models);
    let is_first = |pack: &Pack| {
        ways.get(pack.square).is_some_and(|way| {
            !way.narrows.meets(friends)
                && ((way.steps + pack.lag) as f32) < lookout.judgement.priming
        })
    };
    lookout.packs.iter().any(is_first).then(|| seat.offer(marine, Deed::Prime))?
}
