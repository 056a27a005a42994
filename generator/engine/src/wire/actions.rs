//! Actions as plain data, in the words of the game record.

use serde_json::{Value, json};

use crate::board::{FACINGS, Facing, OFF, Square};
use crate::mission::EntryId;
use crate::rules::{Action, Deed, Knack};
use crate::table::{Piece, Table};

/// The most kinds of counter from which a player can pick one.
const MOST_PICKS: usize = 16;

pub fn write(table: &Table, action: Action) -> Value {
    let entry = |verb, entry: EntryId| json!({"do": verb, "entry": table.setup.entries[entry].id});
    let stance = |verb, at, facing: Facing| json!({"do": verb, "at": table.place_of(at), "facing": FACINGS[facing]});
    match action {
        Action::Do(who, deed) => write_deed(table, &table.pieces[who], deed),
        Action::Deploy(at, facing) => stance("deploy", at, facing),
        Action::Place(at, facing) => stance("place", at, facing),
        Action::Secure(id) => entry("secure", id),
        Action::Declare(id) => entry("declare", id),
        Action::Reinforce(id) => entry("reinforce", id),
        Action::Ambush(at) => json!({"do": "ambush", "at": table.place_of(at)}),
        Action::Blob(at) => json!({"do": "blob", "at": table.place_of(at)}),
        Action::Pick(counter) => {
            let blips = table.setup.sides.iter().filter_map(|side| side.blips.as_ref());
            let face =
                blips.filter_map(|it| it.counters.get(counter)).find(|it| it.broods.len() > 1);
            json!({"do": "pick", "counter": face.map(|it| &it.face)})
        }
        Action::Psi(points) => json!({"do": "psi", "points": points}),
        Action::EndPhase => json!({"do": "end"}),
        Action::Pass => json!({"do": "pass"}),
        Action::TakeAmbush => json!({"do": "take-ambush"}),
        Action::SetOff => json!({"do": "set-off"}),
        Action::Parry => json!({"do": "parry"}),
        Action::Again => json!({"do": "again"}),
        Action::Lord => json!({"do": "lord"}),
        Action::CallOff => json!({"do": "call-off"}),
    }
}

fn write_deed(table: &Table, piece: &Piece, deed: Deed) -> Value {
    let kind = table.kind(piece);
    let square = |key, square: Square| vec![(key, table.place_of(square))];
    let facing = |facing: Facing| vec![("facing", FACINGS[facing].into())];
    let weapon = |supply: usize| vec![("weapon", kind.supplies[supply].weapon.as_str().into())];
    let (verb, keys) = match deed {
        Deed::Step(to) => ("move", square("to", to)),
        Deed::Turn(to) => ("turn", facing(to)),
        Deed::Climb(to) => ("climb", facing(to)),
        Deed::Jump(to) => ("jump", facing(to)),
        Deed::Stand(to) => ("stand", facing(to)),
        Deed::Door(at) => ("door", square("at", at)),
        Deed::Assault(at) => ("assault", square("at", at)),
        Deed::Shoot(gun, at) => {
            let gun = &kind.guns[gun];
            let mut keys = vec![("weapon", gun.weapon.as_str().into())];
            keys.extend(gun.mode_name.as_deref().map(|name| ("mode", name.into())));
            ("shoot", [keys, square("at", at)].concat())
        }
        Deed::Reload(supply) => ("reload", weapon(supply)),
        Deed::Take(supply) => ("take", weapon(supply)),
        Deed::Cut => ("cut", vec![]),
        Deed::Overwatch => ("overwatch", vec![]),
        Deed::Guard => ("guard", vec![]),
        Deed::ClearJam => ("clear", vec![]),
        Deed::Prime => ("prime", vec![]),
        Deed::Overload => ("overload", vec![]),
        Deed::Teleport => ("teleport", vec![]),
        Deed::Leave => ("leave", vec![]),
        Deed::Jettison => ("jettison", vec![]),
        Deed::Switch => ("switch", vec![]),
        Deed::Work => ("work", vec![]),
        Deed::Grab => ("grab", vec![]),
        Deed::Reveal => ("reveal", vec![]),
        Deed::Enter(entry) => {
            ("enter", vec![("entry", table.setup.entries[entry].id.as_str().into())])
        }
        Deed::Use(_, OFF) => ("", vec![]),
        Deed::Use(_, at) => ("", square("at", at)),
    };
    let verb = if let Deed::Use(knack, _) = deed { json!(knack) } else { verb.into() };
    let head = [("do", verb), ("who", table.name(piece.id).into())];
    head.into_iter().chain(keys).collect()
}

/// The action that is written just so. Whether it is legal is for the rules to say.
pub fn read(table: &Table, written: &Value) -> Option<Action> {
    let place = serde_json::from_value(written.get("at").or(written.get("to")).cloned().into());
    let square = place.ok().and_then(|place| table.ground().square(place).ok());
    let facing = FACINGS.iter().position(|&name| written["facing"] == name);
    let mut likely = vec![Action::EndPhase, Action::Pass, Action::TakeAmbush];
    likely.extend([Action::SetOff, Action::Parry, Action::Again, Action::Lord, Action::CallOff]);
    if let Some(who) = written["who"].as_str() {
        let piece = table.pieces.iter().find(|piece| table.name(piece.id) == who)?;
        let entry = written["entry"].as_str().and_then(|id| table.setup.entry_named(id));
        let deeds = deeds(table, piece, square, facing).chain(entry.map(Deed::Enter));
        likely = deeds.map(|deed| Action::Do(piece.id, deed)).collect();
    } else if written["counter"].is_string() {
        likely = (0..MOST_PICKS).map(Action::Pick).collect();
    } else if let (Some(square), Some(facing)) = (square, facing) {
        likely = vec![Action::Deploy(square, facing), Action::Place(square, facing)];
    } else if let Some(entry) = written["entry"].as_str().and_then(|id| table.setup.entry_named(id))
    {
        likely = vec![Action::Secure(entry), Action::Declare(entry), Action::Reinforce(entry)];
    } else if let Some(points) = written["points"].as_i64() {
        likely = vec![Action::Psi(points as i32)];
    }
    likely
        .into_iter()
        .chain(square.map(Action::Ambush))
        .chain(square.map(Action::Blob))
        .find(|&it| write(table, it) == *written)
}

fn deeds(
    table: &Table,
    piece: &Piece,
    square: Option<Square>,
    facing: Option<Facing>,
) -> impl Iterator<Item = Deed> {
    let kind = table.kind(piece);
    let deeds: Vec<_> = match (square, facing) {
        (Some(at), _) => {
            let shots = kind.guns.iter().map(|gun| Deed::Shoot(gun.id, at));
            [Deed::Step(at), Deed::Door(at), Deed::Assault(at)]
                .into_iter()
                .chain(shots)
                .chain(Knack::AIMED.map(|it| Deed::Use(it, at)))
                .collect()
        }
        (_, Some(facing)) => Deed::FACING.map(|deed| deed(facing)).into(),
        _ => Deed::plain(kind).collect(),
    };
    deeds.into_iter()
}
