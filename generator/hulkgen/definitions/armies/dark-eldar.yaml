# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
name: Dark Eldar
side: Dark Eldar
summary: Fast, lightly armoured raiders with splinter weapons, Wyches and combat drugs.
wargear: [extended]
rules: [dark-eldar-turn, fleet-of-foot, surrounded]
names: dark-eldar
points: 20 house
max_bid: 50 house

usual: {rank: warrior, ap: 5, target: light, front: 1d-2 house}
actions: {forward: 1 house, back: 2 house, turn: 0 house, about: 1 house, door: 1 house, assault: 1 house, overwatch: 2 house}

models:
  sybarite:
    {title: Sybarite, rank: sybarite, leader: true, front: 1d-1 house, wargear: [splinter-rifle]}
  duellist:
    title: Sybarite
    rank: sybarite
    leader: true
    front: 1d-1 house
    wargear: [splinter-pistol]
    miniature: sybarite
  splinter-rifle: {title: Warrior, wargear: [splinter-rifle]}
  splinter-cannon: {title: Warrior, wargear: [splinter-cannon]}
  dark-lance: {title: Warrior, wargear: [dark-lance]}
  blaster: {title: Warrior, wargear: [blaster]}
  shredder: {title: Warrior, wargear: [shredder]}
  succubus:
    title: Succubus
    rank: succubus
    leader: true
    target: unarmoured
    front: 1d+1 house
    wargear: [splinter-pistol, wych-blades]
    rules: [gladiator]
  wych:
    title: Wych
    rank: wych
    target: unarmoured
    front: 1d house
    wargear: [splinter-pistol, wych-blades]
    rules: [gladiator]

squads:
  warriors:
    title: Warrior squad
    cost: 6 house
    models: [sybarite, 4 splinter-rifle]
    options:
      [extra-warrior, splinter-pistol, splinter-cannon, dark-lance, blaster, shredder, combat-drugs]
    weight: 20
    suits: [firepower, numbers]
  raiders:
    title: Raiding party
    cost: 4 house
    models: [sybarite, 2 splinter-rifle]
    options: [splinter-pistol, blaster, shredder, combat-drugs]
    weight: 6
    suits: [speed]
  wyches:
    title: Wych squad
    cost: 7 house
    models: [succubus, 3 wych]
    options: [extra-wyches, combat-drugs]
    suits: [assault, speed]

options:
  extra-warrior:
    {title: Another Warrior, cost: 1 house, adds: [splinter-rifle], most: 5 house, weight: 4}
  extra-wyches: {title: Two more Wyches, cost: 3 house, adds: [2 wych], most: 2 house}
  splinter-pistol:
    title: A bladed splinter pistol for the Sybarite
    cost: 0 house
    model: [sybarite]
    becomes: duellist
  splinter-cannon:
    title: A splinter cannon for one Warrior
    cost: 1 house
    model: [splinter-rifle]
    becomes: splinter-cannon
    choice: heavy-weapon
    weight: 25
  dark-lance:
    title: A dark lance for one Warrior
    cost: 1 house
    model: [splinter-rifle]
    becomes: dark-lance
    choice: heavy-weapon
    weight: 25
  blaster:
    title: A blaster for one Warrior
    cost: 1 house
    model: [splinter-rifle]
    becomes: blaster
    choice: special-weapon
  shredder:
    title: A shredder for one Warrior
    cost: 1 house
    model: [splinter-rifle]
    becomes: shredder
    choice: special-weapon
  combat-drugs:
    title: Combat drugs for the whole squad
    cost: 1 house
    gives: [combat-drugs]
    everyone: true

armoury:
  items:
    splinter-rifle:
      name: Splinter rifle
      rules: [splinter-jams]
      shots:
        shot:
          ap: 1 house
          range: 12 house
          dice: 2 house
          score: 6 house
          sustained: 2 house
          traits: [move, overwatch, jams]
    splinter-pistol:
      name: Splinter pistol
      front: +1 house
      shots:
        shot:
          ap: 1 house
          range: 6 house
          dice: 1 house
          score: 6 house
          sustained: 2 house
          traits: [move]
    splinter-cannon:
      name: Splinter cannon
      rules: [splinter-jams]
      shots:
        shot:
          ap: 1 house
          range: 12 house
          dice: 3 house
          score: 5 house
          against: {door: 6 house}
          sustained: 3 house
          traits: [move, overwatch, jams]
    dark-lance:
      name: Dark lance
      front: -1 house
      flank: -1 house
      shots:
        shot:
          ap: 2 house
          dice: 1 house
          score: 2 house
          against: {door: auto house}
          traits: [move]
          effects: [wrecks]
    blaster:
      name: Blaster
      shots:
        shot:
          ap: 2 house
          range: 12 house
          dice: 1 house
          score: 3 house
          against: {door: 3 house}
          traits: [move]
    shredder:
      name: Shredder
      shots:
        shot:
          ap: 2 house
          range: 8 house
          dice: 1 house
          score: 4 house
          against: {terminator: 3 house}
          traits: [move]
    wych-blades: {name: Wych blades, front: 1d house}
    combat-drugs:
      name: Combat drugs
      text: >-
        As the turn starts a squad may roll a secret D6, good until its next turn. 1: nothing.
        2: +2 AP. 3: +2 in assault. 4: +2 to shoot. 5: −2 to shots at it. 6: +1 command point. It
        may add a second roll, but the same number twice kills the whole squad.
  rules:
    dark-eldar-turn:
      title: Dark Eldar turn
      text: "No command points. In order:"
      clauses: [drugs, actions, vortices, flames, powers, markers]
    fleet-of-foot:
      title: Fleet of Foot
      text: >-
        A model may take 8 AP in place of 5, for moving and doors alone. It cannot shoot, attack,
        or end on overwatch or in a stance.
    gladiator:
      title: Gladiator
      text: >-
        She turns for free to face any attacker before the dice are rolled. A Defensive Stance (2†
        AP) gives her +1 in assault through the enemy's turn.
    splinter-jams:
      title: Splinter jams
      text: >-
        A jam ends overwatch, but needs no clearing before the next turn.
