//! The plans for working features, for carrying a prize, and for leaving by every exit.

use super::leaving::{GetOut, leave, way_out};
use super::{Mark, Plan, Runners, after_the_first, hunt, out_of_the_way};
use crate::board::Squares;
use crate::mission::{Carry, Work};
use crate::players::squad::walks::stance_of;
use crate::players::{Seat, least};
use crate::rules::{Action, Deed};
use crate::table::{Piece, PieceId};

/// How much further he will walk to join a team that has one man less.
const CROWDING_AP: f32 = 4.0;

fn beside(seat: &Seat, squares: Squares) -> Mark {
    Mark::AnyOf((seat.ground.around_all(squares) | squares) - seat.solid)
}

fn to_go(seat: &Seat, marine: &Piece, mark: &Mark) -> f32 {
    seat.lore.walks(marine.kind).to(mark.clone()).ap[stance_of(marine)]
}

/// A force that is shared among several marks.
#[derive(Clone, Default)]
struct Teams(Vec<(PieceId, usize)>);

impl Teams {
    /// Each mark first gets the men that it needs, and the rest go where they are near.
    fn new(seat: &Seat, marks: &[(Mark, i32)]) -> Self {
        let ap_of = |it| marks.iter().map(|mark| to_go(seat, it, &mark.0)).collect::<Vec<_>>();
        let marines = seat.ours().filter(|marine| marine.is_on_board());
        let mut left: Vec<_> = marines.map(|marine| (marine.id, ap_of(marine))).collect();
        let (mut sizes, mut sent) = (vec![0; marks.len()], Vec::new());
        loop {
            let is_short = |mark: usize| sizes[mark] < marks[mark].1;
            let any_is_short = (0..marks.len()).any(is_short);
            let open = (0..marks.len()).filter(|&it| marks[it].1 > 0);
            let open = open.filter(|&it| is_short(it) || !any_is_short);
            let pairs = open.flat_map(|mark| (0..left.len()).map(move |marine| (marine, mark)));
            let cost = |&(marine, mark): &(usize, usize)| {
                let ap = &left[marine].1;
                let nearest = ap.iter().copied().fold(f32::MAX, f32::min);
                ap[mark] - 0.9 * nearest + CROWDING_AP * sizes[mark] as f32
            };
            let Some((marine, mark)) = least(pairs, cost) else { return Teams(sent) };
            sent.push((left.remove(marine).0, mark));
            sizes[mark] += 1;
        }
    }

    fn of(&self, marine: &Piece) -> Option<usize> {
        self.0.iter().find(|sent| sent.0 == marine.id).map(|sent| sent.1)
    }

    /// For each model, how many of his team are ahead of him.
    fn places(&self, in_order: &[&Piece]) -> Vec<i32> {
        let teams: Vec<_> = in_order.iter().map(|marine| self.of(marine)).collect();
        let ahead = |place: usize| teams[..place].iter().filter(|&&it| it == teams[place]).count();
        (0..teams.len()).map(|place| ahead(place) as i32).collect()
    }
}

/// They go from one feature to the next, or split if all must be worked at once. Then they leave.
#[derive(Clone)]
pub struct DoTheWork {
    work: Work,
    teams: Teams,
}

impl DoTheWork {
    pub fn new(work: Work) -> Self {
        DoTheWork { work, teams: Teams::default() }
    }
}

impl Plan for DoTheWork {
    fn temper(&self) -> &'static str {
        "work"
    }

    fn waits(&self) -> bool {
        self.work.times > 1
    }

    fn begin_turn(&mut self, seat: &Seat) {
        if self.work.together {
            let marks = self.work.squares.iter().map(|it| (beside(seat, Squares::of(it)), 1));
            self.teams = Teams::new(seat, &marks.collect::<Vec<_>>());
        }
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        if self.work.is_done(seat) {
            return way_out(seat);
        }
        // Too few to man them all would wait at one for ever, so they go down fighting.
        if self.work.together && seat.force().remaining() < self.work.count {
            return hunt(seat, marine);
        }
        let own = self.teams.of(marine).and_then(|team| self.work.squares.iter().nth(team));
        beside(seat, own.map_or(self.work.squares - self.work.finished(seat), Squares::of))
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        if self.work.is_done(seat) {
            return leave(seat, marine);
        }
        let manned = seat.ground.around_all(seat.force().models) | seat.force().models;
        let ready = self.work.squares & (manned | seat.errands.worked_in(seat.turn));
        let is_worth_it = !self.work.together || ready.len() >= self.work.count;
        seat.offer(marine, Deed::Work).filter(|_| is_worth_it)
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        match self.work.together {
            true => self.teams.places(in_order),
            false => GetOut { needed: self.work.leave.max(2), by_an_exit: false }
                .understudies(seat, in_order),
        }
    }
}

/// A rival is coming for the prize, and the brood never ends.
const HASTE_IN_A_RACE: f32 = 5.0;

/// All make for the prize, and then see its bearer home.
#[derive(Clone)]
pub struct Fetch(pub Carry);

impl Fetch {
    fn home(&self, seat: &Seat) -> Mark {
        self.0.to.map_or_else(|| way_out(seat), Mark::DeepInto)
    }
}

impl Plan for Fetch {
    fn temper(&self) -> &'static str {
        "fetch"
    }

    fn haste(&self, seat: &Seat) -> f32 {
        if seat.setup.rules.run_the_gauntlet.is_some() { HASTE_IN_A_RACE } else { 1.0 }
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        // Where only the bearer may leave, the others fight for him.
        let is_a_race = seat.setup.rules.run_the_gauntlet.is_some();
        match (seat.errands.bearer, self.0.to) {
            (None, _) if is_a_race => Mark::AnyOf(seat.errands.prize),
            (Some(bearer), _) if is_a_race && bearer != marine.id => {
                let bearer = Some(&seat.pieces[bearer]).filter(|it| it.side == seat.side);
                let aside = bearer.and_then(|it| out_of_the_way(seat, marine, it, self.home(seat)));
                aside.unwrap_or_else(|| hunt(seat, marine))
            }
            (None, _) => beside(seat, seat.errands.prize),
            (Some(bearer), Some(zone)) if bearer == marine.id => Mark::AnyOf(zone),
            _ => self.home(seat),
        }
    }

    /// Where his guards have filled the way home, the prize is handed up the line.
    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let Some(bearer) = seat.errands.bearer else { return seat.offer(marine, Deed::Grab) };
        if seat.setup.rules.run_the_gauntlet.is_some() {
            return leave(seat, marine);
        }
        let Some(zone) = self.0.to else {
            let is_in_the_way = !seat.setup.sides[seat.side].exits.is_empty();
            let stays = bearer != marine.id && !is_in_the_way;
            let takes_it = bearer != marine.id && leave(seat, marine).is_some();
            let grab = seat.offer(marine, Deed::Grab).filter(|_| takes_it && is_in_the_way);
            return grab.or_else(|| leave(seat, marine).filter(|_| !stays));
        };
        let grab = seat.offer(marine, Deed::Grab).filter(|_| zone.meets(seat.force().models))?;
        let home = seat.lore.walks(marine.kind).to(Mark::AnyOf(zone));
        let ap = |it: &Piece| home.ap[home.best_among([it.square])];
        (ap(marine) < ap(&seat.pieces[bearer])).then_some(grab)
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        match seat.errands.bearer {
            Some(bearer) => in_order.iter().map(|it| i32::from(it.id != bearer)).collect(),
            None => after_the_first(in_order.len(), 2, 0.0),
        }
    }

    fn runners(&self) -> Runners {
        Runners::UpToTheNeeded
    }
}

/// A team makes for each exit that has not yet had its number.
#[derive(Clone)]
pub struct PartWays {
    exits: Vec<Squares>,
    count: i32,
    teams: Teams,
}

impl PartWays {
    pub fn new(exits: &[Squares], count: i32) -> Self {
        PartWays { exits: exits.to_vec(), count, teams: Teams::default() }
    }

    fn lacks(&self, seat: &Seat, exit: usize) -> i32 {
        self.count - seat.force().left_by(self.exits[exit])
    }

    fn mark(&self, seat: &Seat, exit: usize) -> Mark {
        let ends = seat.setup.sides[seat.side].exits.iter();
        Mark::Exits(ends.filter(|end| self.exits[exit].has(end.square)).copied().collect())
    }
}

impl Plan for PartWays {
    fn temper(&self) -> &'static str {
        "breakout"
    }

    fn begin_turn(&mut self, seat: &Seat) {
        let marks = (0..self.exits.len()).map(|it| (self.mark(seat, it), self.lacks(seat, it)));
        self.teams = Teams::new(seat, &marks.collect::<Vec<_>>());
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        self.teams.of(marine).map_or_else(|| way_out(seat), |exit| self.mark(seat, exit))
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let exit = self.exits.iter().position(|exit| exit.has(marine.square))?;
        leave(seat, marine).filter(|_| self.lacks(seat, exit) > 0)
    }

    fn understudies(&self, _: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        self.teams.places(in_order).iter().map(|ahead| (ahead + 1 - self.count).max(0)).collect()
    }
}
