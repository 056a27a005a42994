//! What one side may know, as plain data. `docs/formats.md` explains each key.

use serde_json::{Map, Value, json};

use crate::board::{Square, Squares};
use crate::mission::{Entries, FIRST};
use crate::rules::{Ask, Clash, View};
use crate::table::{Body, Fate, Force, Piece, Vow};

pub fn write(view: View) -> Value {
    let (setup, force) = (&view.setup, &view.sides[view.side]);
    let entries =
        |set: Entries| set.iter().map(|it| setup.entries[it].id.as_str()).collect::<Value>();
    let door = |at| json!({"at": view.place_of(at), "open": !view.shut.has(at)});
    let feature =
        |at: Square| Some(json!({"at": view.place_of(at), "kind": view.feature(at)?.kind}));
    let body = |it: &Body| json!({"id": view.name(it.piece), "at": view.place_of(it.square), "face_up": it.fate != Fate::FaceDown});
    let watchers = view.pieces_on(force.models | force.foe_models).filter(|model| model.overwatch);
    let twists = setup.twists.iter().zip(&view.twists).filter(|(_, it)| it.times > 0);
    let sides = setup.sides.iter().zip(&view.sides);
    json!({
        "side": setup.sides[view.side].id,
        "turn": view.turn,
        "phase": (view.turn > 0).then(|| &setup.sides[view.phase].id),
        "choice": view.ask().map(|ask| choice(view, ask)),
        "command": view.command,
        "pieces": view.pieces.iter().filter(|it| it.in_play).map(|it| piece(view, it)).collect::<Value>(),
        "reserves": view.sides.iter().flat_map(|it| &it.reserve).map(|&it| piece(view, &view.pieces[it])).collect::<Value>(),
        "fallen": view.traces.bodies.iter().filter(|it| it.fate != Fate::Dead).map(body).collect::<Value>(),
        "mines": view.places_of(view.traces.mines.iter().map(|it| it.0).collect()),
        "fields": view.places_of(view.fields),
        "finds": view.places_of(view.traces.finds.iter().map(|it| it.0).collect()),
        "doors": view.doors.iter().map(door).collect::<Value>(),
        "features": view.ground().all.iter().filter_map(feature).collect::<Value>(),
        "pitfalls": view.places_of(view.pitfalls),
        "flames": view.places_of(view.flames),
        "smoke": view.places_of(view.smoke),
        "melt": view.places_of(view.melt),
        "seen": view.places_of(view.seen_from(force.models, view.blockers(), view.ground().all)),
        "watched": view.places_of(watchers.map(|model| view.watches(model)).collect::<Squares>()),
        "secured": entries(view.secured),
        "declared": entries(view.declared),
        "placed": view.foes_placed(FIRST),
        "prize": view.places_of(view.errands.prize),
        "bearer": view.errands.bearer.map(|who| view.name(who)),
        "worked": view.errands.worked.iter().map(|it| view.place_of(it.0)).collect::<Value>(),
        "twists": twists.map(|(twist, it)| (twist.id.clone(), it.turn.into())).collect::<Map<_, _>>(),
        "sides": sides.map(|(side, force)| (side.id.clone(), tally(force))).collect::<Map<_, _>>(),
    })
}

fn tally(force: &Force) -> Value {
    json!({"kills": force.kills, "out": force.out, "blips_left": force.blips_left})
}

fn piece(view: View, piece: &Piece) -> Value {
    let kind = view.kind(piece);
    let supply = |(place, supply): (usize, &crate::mission::Supply)| {
        (
            supply.weapon.clone(),
            json!({"loaded": piece.loaded[place], "reloads": piece.reloads[place]}),
        )
    };
    let mut found = json!({
        "id": view.name(piece.id),
        "side": view.setup.sides[piece.side].id,
        "kind": kind.name,
        "at": view.place_of(piece.square),
        "entry": piece.entry.filter(|_| !piece.is_on_board()).map(|it| &view.setup.entries[it].id),
        "facing": view.facing_of(piece.id),
        "ap": piece.ap,
        "overwatch": piece.overwatch,
        "guard": piece.guard,
        "jammed": piece.jammed,
        "prone": piece.prone,
        "primed": piece.primed,
        "psi": piece.psi,
        "ammunition": kind.supplies.iter().enumerate().map(supply).collect::<Map<_, _>>(),
    });
    if kind.is_large() {
        found["covers"] = view.places_of(view.body(piece));
    }
    if !view.setup.is_plain {
        found["states"] = states(view, piece).into();
    }
    if let Some(face) = view.counter_of(piece) {
        found["counter"] = face.into();
    }
    if let Some(models) = view.behind(piece) {
        found["hides"] = models.iter().map(|&kind| view.setup.kinds[kind].name.as_str()).collect();
    }
    found
}

/// What special rules have done to a model. Only its own side knows its drugs.
fn states(view: View, piece: &Piece) -> Vec<String> {
    let marks = &piece.marks;
    let states = [
        ("frozen", marks.is_frozen),
        ("stance", marks.in_stance),
        ("stuck", marks.is_stuck),
        ("webbed", marks.is_webbed),
        ("shrouded", marks.is_shrouded),
        ("recharging", marks.resting != 0),
        ("running", matches!(marks.vow, Vow::Run | Vow::Suicide)),
        ("solo", matches!(marks.vow, Vow::Solo | Vow::SoloFought)),
        ("mines", marks.mines > 0),
        ("generator", marks.generators > 0),
    ];
    let drugs = (1..=6).filter(|&face| piece.side == view.side && marks.has_drug(face));
    let named = states.into_iter().filter(|it| it.1).map(|it| it.0.to_owned());
    named.chain(drugs.map(|face| format!("drug-{face}"))).collect()
}

fn choice(view: View, ask: &Ask) -> Value {
    let about = |ask, who| json!({"ask": ask, "who": view.name(who)});
    let with_dice = |ask, who, clash: Clash| {
        let [dice, against] = clash.dice.each_ref().map(|dice| dice.as_slice());
        json!({"ask": ask, "who": view.name(who), "dice": dice, "against": against, "lead": clash.lead})
    };
    match *ask {
        Ask::Act => json!({"ask": "act"}),
        Ask::Deploy { model, .. } => about("deploy", model),
        Ask::Secure(_) => json!({"ask": "secure"}),
        Ask::Declare(_) => json!({"ask": "declare"}),
        Ask::Reinforce(arrivals) => json!({"ask": "reinforce", "left": arrivals.left}),
        Ask::Reply { enemy, .. } => about("reply", enemy),
        Ask::Place(placing) => {
            json!({"ask": "place", "who": view.name(placing.blip), "left": placing.count - placing.stood.len()})
        }
        Ask::Shot { model } => about("shot", model),
        Ask::Pick { blip, .. } => about("pick", blip),
        Ask::Ambush(_) => json!({"ask": "ambush"}),
        Ask::Redraw { die } => json!({"ask": "redraw", "dice": [die]}),
        Ask::Lord { blip, .. } => about("lord", blip),
        Ask::Psi { model, rolled: None, .. } => about("psi", model),
        Ask::Psi { model, rolled: Some((clash, short)), .. } => {
            let mut choice = with_dice("psi", model, clash);
            choice["short"] = short.into();
            choice
        }
        Ask::Overload { model } => about("overload", model),
        Ask::Parry { model, clash } => with_dice("parry", model, clash),
        Ask::Guard { model, clash } => with_dice("guard", model, clash),
        Ask::CallOff => json!({"ask": "call-off"}),
    }
}
