# Terminator wargear. A figure is published unless `inferred` or `house` follows it.

items:
  storm-bolter:
    name: Storm bolter
    shots:
      shot:
        ap: 1
        dice: 2
        score: 6
        against: {hybrid: 4 inferred, terminator: 6 inferred, door: 6}
        sustained: 3
        traits: [move, overwatch, jams]
        bullets: true
  flamer:
    name: Heavy flamer
    load: 6
    rules: [fire, reloading]
    shots:
      shot:
        ap: 2
        range: 12
        dice: 1
        score: 2
        against:
          {terminator: 3, power-armour: 2 inferred, hybrid: auto inferred, unarmoured: 1,
           door: none inferred, crate: 6}
        traits: [section]
        leaves: flames
        effects: [wrecks]
  assault-cannon:
    name: Assault cannon
    load: 10
    reloads: 1
    rules: [reloading]
    text: >-
      Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and
      against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple
      blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine
      or bulkhead on 5+.
    text_is_data: true
    overheats: 10
    explosion: {ap: 0, dice: 1, score: 4, against: {terminator: 5, power-armour: 5, door: 4, bulkhead: 5}}
    shots:
      burst:
        name: burst
        ap: 1
        dice: 3
        score: 5
        against:
          {hybrid: 3 inferred, terminator: 5 inferred, unarmoured: 2 inferred, door: 5, bulkhead: 6}
        sustained: 3
        traits: [move, overwatch]
        bullets: true
      full-auto:
        name: full auto
        ap: 2
        dice: 3
        score: 3 inferred
        against: {hybrid: auto inferred, terminator: 3 inferred, door: 3 inferred, bulkhead: none}
        traits: [arc]
        rounds: 5
        bullets: true
        effects: [wrecks]
  grenade-launcher:
    name: Grenade launcher
    load: 10
    text: Its plasma grenades burst in an instant and leave no marker. It cannot be reloaded.
    text_is_data: true
    shots:
      shot:
        ap: 1
        range: 8
        dice: 1
        score: 4
        against: {terminator: 6, power-armour: 4, door: 5}
        traits: [section]
  power-glove: {name: Power glove}
  power-sword: {name: Power sword, front: 1 parry}
  chain-fist:
    name: Chain fist
    text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
    text_is_data: true
    cuts: {door: 1, bulkhead: 2}
  lightning-claws: {name: Lightning claws, front: 1d+2, flank: +2}
  thunder-hammer:
    name: Thunder hammer
    front: +2
    text: >-
      For 1 AP he can overload it, removing every model, blip and door in his section, himself
      included; bulkheads go on 5+. Against an attacker that he can see, he may do so for free before
      the dice are rolled.
    text_is_data: true
    overload: {ap: 1, dice: 1, score: auto, against: {door: auto, bulkhead: 5}}
  storm-shield:
    name: Storm shield
    front: 1 parry
    text: It parries to the left as well as to the front.
    text_is_data: true
    left: 1 parry
  force-axe:
    name: Force axe
    text: >-
      When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do
      not come back during the mission.
    text_is_data: true
    channels_psi: true
  cyclone:
    name: Cyclone
    loads: {Crack missiles: 6, Plasma missiles: 6}
    front: -2
    flank: -2
    text: >-
      No reloads. A salvo (2† AP) fires two or more guided missiles, picking targets as he goes; then
      roll at least their number on a D6, or he falls prone and is done until next turn. Overwatch is
      for the Cyclone or the bolter, not both. While it holds a missile, roll a D6 if he dies or ties
      an assault: on a 1 it explodes over the section as plasma†, and both who tied die.
    shots:
      guided: {name: guided crack, ap: 2 house, dice: 1 house, score: 2 house, against: {door: auto house},
         effects: [salvo, wrecks]}
      quick:
        name: quick crack
        ap: 1 house
        dice: 1 house
        score: 4 house
        against: {door: 4 house}
        traits: [move, overwatch]
        effects: [wrecks]
      plasma:
        name: guided plasma
        ap: 2 house
        dice: 1 house
        score: 4 house
        against: {terminator: 6 house, power-armour: 4 house, door: 5 house}
        traits: [section]
        effects: [salvo]
    explosion:
      {ap: 0, dice: 1, score: 4, against: {terminator: 6, power-armour: 4, door: 5}, traits: [section]}
  nemesis-halberd: {name: Nemesis halberd, front: +1 house, rules: [nemesis]}
  nemesis-sword: {name: Nemesis sword, front: 1 parry, rules: [nemesis]}

rules:
  nemesis:
    title: Nemesis weapons
    text: >-
      They channel Psychic Attack Cards as any force weapon does. After a tied assault, fire one free
      shot at the attacker, as a storm bolter†.
  psychic-blast:
    title: Psychic Blast
    text: >-
      1 AP and one or more cards, at a model in the fire arc within 12 squares. Fight it as if face to
      face, adding the cards' bonuses; only the target can die. The Knight then does nothing but
      defend himself until his next turn.
