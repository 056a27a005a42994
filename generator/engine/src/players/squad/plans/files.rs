//! Marines who stand in file where they landed: who is fit to be in front, and who leaves next.

use super::Mark;
use super::refuges::entries;
use crate::mission::Start;
use crate::players::squad::walks::stance_of;
use crate::players::squad::{aim, dies_in_a_fight, models_behind};
use crate::players::{Seat, least, most};
use crate::table::{Piece, PieceId};

/// Beside a shot's chance to kill: what flames count for, and the chance to win a fight.
const FLAMES: f32 = 0.65;
const A_FIGHT: f32 = 0.5;
/// The front Marine makes way for the second, if that one is the better guard by so much.
const OUTDONE: f32 = 0.25;
/// The models to fear where none is yet near.
const UNSEEN: f32 = 0.05;

/// The foremost is first.
pub type File<'a> = Vec<&'a Piece>;

/// Those who landed together and are still on the board.
pub fn files<'a>(seat: &'a Seat) -> Vec<File<'a>> {
    let file = |start: &Start| {
        let mut file: File =
            start.models.iter().map(|&id| &seat.pieces[id]).filter(|it| it.in_play).collect();
        file.sort_by(|one, other| depth(seat, one).total_cmp(&depth(seat, other)));
        file
    };
    seat.setup.sides[seat.side].starts.iter().map(file).filter(|it| !it.is_empty()).collect()
}

/// His walk to the nearest entry.
pub fn depth(seat: &Seat, marine: &Piece) -> f32 {
    seat.lore.walks(marine.kind).to(Mark::AnyOf(entries(seat))).ap[stance_of(marine)]
}

fn fight(seat: &Seat, marine: &Piece) -> f32 {
    A_FIGHT * (1.0 - dies_in_a_fight(seat, marine))
}

/// The same as `aim`, with the rounds that he has left. A flamer cannot burn his own section.
fn firepower(seat: &Seat, marine: &Piece) -> f32 {
    let (kind, section) = (seat.kind(marine), seat.ground.section[marine.square]);
    match kind.watch_gun() {
        Some(gun) if marine.has_ammunition(gun) => aim(seat, marine),
        _ if marine.can_burn(kind) && !section.meets(seat.force().foe_models) => FLAMES,
        _ => 0.0,
    }
}

/// A scout fights alone, and flames would kill the blips unseen.
pub fn as_a_scout(seat: &Seat, marine: &Piece) -> f32 {
    aim(seat, marine) + fight(seat, marine)
}

/// The enemies near him who are likely to live through his fire.
fn peril(seat: &Seat, guard: &Piece) -> f32 {
    let (ways, friends) =
        (seat.lore.atlas.approaches.to(guard.square), seat.force().models.without(guard.square));
    let lane = seat.ground.sight[guard.square].visible(seat.screens) & seat.arc(guard);
    let misses = 1.0 - firepower(seat, guard);
    let arriving = |foe: &Piece| {
        let way = ways.get(seat.square_of(foe)).filter(|way| !way.narrows.meets(friends))?;
        Some(models_behind(foe) * misses.powi((way.path & lane).len() as i32))
    };
    UNSEEN * misses + seat.foes(seat.side).filter_map(arriving).sum::<f32>()
}

/// One who stands in front of a better guard. Failing that, the file in most peril is emptied,
/// from the back.
pub fn next_to_leave(seat: &Seat, files: &[File]) -> Option<PieceId> {
    let as_a_guard = |marine: &Piece| firepower(seat, marine) + fight(seat, marine);
    let gain = |file: &&File| as_a_guard(file[1]) - as_a_guard(file[0]);
    match most(files.iter().filter(|file| file.len() > 1), gain) {
        Some(file) if gain(&file) > OUTDONE => Some(file[0].id),
        _ => most(files, |file| peril(seat, file[0]))?.last().map(|marine| marine.id),
    }
}

/// A novice empties the smallest file first, whatever is coming.
pub fn last_of_the_weakest(seat: &Seat, files: &[File]) -> Option<PieceId> {
    let strength =
        |file: &&File| file.len() as f32 + file.iter().map(|it| aim(seat, it)).fold(0.0, f32::max);
    most(least(files, strength)?, |marine| depth(seat, marine)).map(|marine| marine.id)
}
