# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.

items:
  bolter:
    name: Bolter
    shots:
      shot:
        ap: 1
        dice: 1
        score: 6
        against: {hybrid: 4 inferred, terminator: 6 inferred, door: none}
        sustained: 2
        traits: [move, overwatch]
        bullets: true
  flamer:
    name: Flamer
    load: 6
    reloads: 1
    front: -1
    flank: -1
    rules: [fire, reloading]
    shots:
      shot:
        ap: 2
        range: 12
        dice: 1
        score: 4
        against: {terminator: 5 house, power-armour: 2, door: none}
        traits: [section]
        leaves: flames
  missile-launcher:
    name: Missile launcher
    front: -1
    flank: -1
    text: >-
      Fire while halted, choosing the missile each time; there is no end to them and they leave no
      marker. Its bearer pays 1 AP to turn 90° and 2 AP to turn about.
    text_is_data: true
    actions: {turn: 1, about: 2}
    shots:
      crack: {name: crack, ap: 2, dice: 1, score: 2, against: {door: auto}, effects: [wrecks]}
      plasma:
        name: plasma
        ap: 2
        dice: 1
        score: 4
        against: {terminator: 6, power-armour: 4, door: 5}
        traits: [section]
  crack-grenades:
    name: Crack grenades
    rules: [grenades]
    shots:
      shot: {ap: 2, nearest: 2, range: 3, dice: 1, score: 3, against: {door: auto}, effects: [wrecks]}
  frag-grenades:
    name: Frag grenades
    text: Their marker blocks sight, but not movement, until the end of the enemy's turn.
    text_is_data: true
    rules: [grenades]
    shots:
      shot:
        ap: 2
        dice: 1
        score: 6
        against: {terminator: none, power-armour: 4, door: none}
        traits: [thrown]
        leaves: smoke
  plasma-grenades:
    name: Plasma grenades
    rules: [grenades]
    shots:
      shot:
        ap: 2
        dice: 1
        score: 4
        against: {terminator: 6, power-armour: 4, door: 5}
        traits: [thrown]
  melta-bombs:
    name: Melta-bombs
    load: 8
    rules: [grenades]
    text: >-
      The square blocks sight and movement until the end of the enemy's turn, and is then a pitfall:
      a Marine who enters falls on a 1, and Genestealers are safe. No second bomb can go there.
    text_is_data: true
    shots:
      shot: {ap: 2, nearest: 2, range: 3, dice: 1, score: auto, against: {door: auto}, leaves: melt}

rules:
  grenades:
    title: Grenades
    text: >-
      Throw while halted, at something in sight and in the fire arc. "Next" means a section that
      adjoins the thrower's. The supply is endless unless the table counts it, and only frag and
      melta leave a marker.
