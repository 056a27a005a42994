"""The special rules of the armies of Space Hulk Extended, as their sheets word them."""

from .acting import act, commanders
from .geometry import COMPASS, around, is_within
from .table import require, square_of

FLEET_AP, SUICIDAL_AP, SOLO_AP, CHEER_AP = 8, 10, 9, 2
DRUGS = {1: "nothing", 2: "ap", 3: "assault", 4: "aim", 5: "dodge", 6: "command"}
KISS_BONUS = 2


def draw(table, event):
    side = event["side"]
    require(side == table.side and commanders(table, side), "nobody on the board gives points")
    require(not table.this_turn["drawn"], "command points are drawn once in a turn")
    bonus = max(piece.profile["side_command"] for piece in commanders(table, side))
    bonus += table.sway("command", "points", side)
    require(max(bonus + 1, 0) <= event["command"] <= bonus + 6, "no die gives so many points")
    table.this_turn["drawn"] = 1
    table.command[side] = event["command"]


def _declared(table, event, rule):
    """A model that has not yet acted says how it will spend its turn."""
    piece = table.piece(event)
    require(table.plays_by(piece, rule), "it has no such rule")
    require(piece.side == table.side and event["ap"] == 0, "it is declared in its own turn")
    require(not piece.acted and not piece.is_blip, "it is declared before the model acts")
    require(not piece.frozen, "it can only defend itself")
    return piece


def run(table, event):
    is_suicidal = table.plays_by(table.piece(event), "gretchin-bomb")
    piece = _declared(table, event, "gretchin-bomb" if is_suicidal else "fleet-of-foot")
    require("running" not in piece.this_turn, "it is running already")
    piece.this_turn |= {"running", "suicide"} if is_suicidal else {"running"}
    piece.ap += (SUICIDAL_AP if is_suicidal else FLEET_AP) - piece.profile["ap"]


def solo(table, event):
    piece = _declared(table, event, "solo-action")
    require(not piece.has_rule("soulless"), "a Solitaire takes no Solo")
    require(not table.this_turn["actions"], "the Solo is declared as the turn starts")
    last, turn = table.solos.get(piece.side, (None, -1))
    require(turn < table.turn, "there is one Solo in a turn")
    is_barred = last is piece or table.count["unfought solo", piece.side]
    require(turn < table.turn - 1 or not is_barred, "last turn's Solo forbids this one")
    table.solos[piece.side] = piece, table.turn
    table.count["unfought solo", piece.side] = 1
    piece.this_turn.add("solo")
    piece.misses_a_turn = True  # Until he makes an assault.
    piece.ap += SOLO_AP - piece.profile["ap"]


def cheer(table, event):
    piece, friend = _declared(table, event, "cheering-on"), table.piece_at(square_of(event["at"]))
    require(friend and friend.side == piece.side and friend is not piece, "it cheers a friend")
    require(table.sees(piece, friend.square), "it must see the friend that it cheers")
    require("running" not in friend.this_turn, "a Suicidal Run cannot be cheered")
    piece.ap, piece.acted = 0, True
    friend.ap += CHEER_AP
    table.cheers.append((piece, friend))


def cheers_lost(table, piece, to):
    """The AP that he gives back by moving out of the sight of those who cheer him."""
    here, piece.square = piece.square, to
    lost = [
        (cheerer, friend)
        for cheerer, friend in table.cheers
        if friend is piece and not (cheerer.id in table.pieces and table.sees(cheerer, to))
    ]
    piece.square, table.cheers = here, [each for each in table.cheers if each not in lost]
    return CHEER_AP * len(lost)


def drug(table, event):
    piece = table.piece(event)
    require(table.plays_by(piece, "combat-drugs"), "it has no drugs")
    is_early = piece.side == table.side and not table.this_turn["actions"]
    require(is_early, "drugs are taken as the turn starts")
    require(len(piece.drugs) < 2, "a squad rolls twice at most")
    gain, squad = DRUGS[event["dice"][0]], table.squad_of(piece)
    is_an_overdose = gain in piece.drugs
    for mate in (each for each in table.own(piece.side) if each.model in squad["models"]):
        if is_an_overdose:
            table.kill(mate)
        mate.drugs.add(gain)
        mate.ap += 2 * (gain == "ap" and mate.ap > 0)
    table.command[piece.side] += gain == "command"


def stance(table, event):
    piece = act(table, event, 2)
    is_trained = piece.has_rule("gladiator") or piece.is_named_by("defensive-stance")
    require(is_trained, "it has no rule for a stance")
    piece.stance = True


def rapid_fire(table, event):
    piece = act(table, event, 4)
    require(table.plays_by(piece, "rapid-fire") and "bolter" in piece.gear, "he has no Rapid Fire")
    require(piece.side == table.side, "Rapid Fire is for his own turn")
    piece.this_turn.add("rapid")
    piece.credit["bolter"] = 6


def is_too_quick(piece):
    """Of the six shots of Rapid Fire, only the first four draw overwatch."""
    return "rapid" in piece.this_turn and piece.credit["bolter"] not in range(2, 6)


def salvo_roll(table, die):
    piece = next((each for each in table.pieces.values() if each.salvo > 1), None)
    require(piece, "nobody has fired a salvo")
    if die < piece.salvo:
        table.knock_down(piece)
        piece.frozen = True
    piece.salvo = 0


def cyclone_is_shaken(table, piece):
    has_a_missile = any(piece.loaded.get(supply) for supply in ("cyclone", ("cyclone", "second")))
    if has_a_missile:
        table.due["cyclone roll",] += 1
        table.shaken.append(piece)


def cyclone_roll(table, die):
    table.settle("cyclone roll")
    piece = table.shaken.pop(0)
    if die == 1:
        piece.loaded = dict.fromkeys(piece.loaded, 0)
        table.due["explode", piece.id] += 1


def deathdance(table, event):
    piece = act(table, event, 3)
    require(table.plays_by(piece, "deathdance") and piece.side == table.side, "it cannot dance")
    piece.dancing = True
    next_blow(table, piece)


def next_blow(table, piece):
    table.due["free", piece.id] += 1
    table.allowed |= {("face", piece.id, way) for way in COMPASS}
    piece.blow = 1


def kiss_roll(table, die):
    owed = next((due for due in +table.due if due[0] == "kiss roll"), None)
    require(owed, "no Harlequin's Kiss has killed")
    table.settle(*owed)
    table.due["harlequins-kiss", owed[1]] += die == 1


def unstick(table, event):
    piece = act(table, event, 1)
    require(piece.stuck and piece.side == table.side, "he frees a stuck Kiss in his own turn")
    piece.stuck = False


def assault_bonus(table, piece, foe, attacks):
    """What a model adds to its roll, besides the bonus of its profile."""
    bonus = 2 * ("assault" in piece.drugs) + piece.stance - KISS_BONUS * piece.stuck
    bonus -= foe.has_rule("gruesome") and not _is_fearless(piece)
    bonus -= attacks and table.plays_by(foe, "domino-field")
    if attacks and any("surrounded" in table.rules_of(side) for side in table.sides):
        beside = {square for own in foe.body for square in around(own)}
        friends = (each for each in table.own(piece.side) if each.attacked is foe)
        bonus += sum(each is not piece and bool(beside & {*each.body}) for each in friends)
    return bonus + table.sway("assault", "bonus", piece.side)


def turns_to_face(piece):
    return not piece.prone and any(map(piece.has_rule, ("gladiator", "lictor", "squigs")))


def loot(table, event):
    piece = act(table, event, 2)
    require(piece.has_rule("looting"), "it has no rule for looting")
    weapon = event.get("weapon")
    bodies = [each for each in table.fell_this_turn if each.square == piece.square]
    bodies = [each for each in bodies if weapon is None or weapon in each.gear]
    require(bodies, "no such model fell here in this turn")
    table.fell_this_turn.remove(body := bodies[0])
    is_alone = not any(is_within(1, f.square, piece.square) for f in table.facing(piece.side))
    require(is_alone, "it cannot loot with a foe next to it")
    require(not weapon or event["dice"] == [6], "it takes a 6 to find anything")
    if weapon:
        piece.profile = piece.profile | {"wargear": [weapon, *piece.profile["wargear"]]}
        piece.loaded |= {name: left for name, left in body.loaded.items() if name == weapon}
    elif event["dice"] == [6]:
        piece.loaded |= {name: left for name, left in body.loaded.items() if name not in piece.gear}


def shroud(table, event):
    piece = act(table, event, 1)
    require(table.plays_by(piece, "nightmare-shroud"), "it has no Nightmare Shroud")
    piece.this_turn.add("shrouded")


def _is_fearless(piece):
    return piece.kind == "leader" or piece.is_named_by("terror") or piece.is_named_by("gruesome")


def _strikes_terror(table, piece):
    if table.plays_by(piece, "nightmare-shroud"):
        return "shrouded" in piece.this_turn and piece.side == table.side
    return table.plays_by(piece, "terror")


def dreads(table, piece):
    """The rules by which a model is frozen by something that he now sees for the first time."""
    found = set()
    for foe in table.facing(piece.side):
        is_psyker = foe.has_rule("pariah") and any(
            w.get("channels_psi") for w in piece.gear.values()
        )
        rules = {"terror"} if not _is_fearless(piece) and _strikes_terror(table, foe) else set()
        rules = (rules | ({"pariah"} if is_psyker else set())) - piece.has_known
        if rules and any(table.sees(piece, square) for square in foe.body):
            found |= rules
    return found


def freeze(table, piece, rule):
    require(rule in dreads(table, piece), "he sees nothing that he has still to fear")
    piece.has_known |= dreads(table, piece)
    piece.frozen, piece.overwatch, piece.ap = True, False, 0


def check_terror_has_struck(table):
    if table.has_dread:
        for piece in table.pieces.values():
            is_seer = piece.square and not piece.is_blip and piece.kind != "gun"
            require(not (is_seer and dreads(table, piece)), f"{piece.id} must be frozen")
