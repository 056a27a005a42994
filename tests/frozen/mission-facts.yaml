format: 1
version: "0.2.0"
seed: "2"
seeds: {scenario: "2", board: "2", stealers: "2", marines: "2", names: "2"}
options: {force: wardens.yaml, terrain: true}
scenario: raid
story:
  title: Smother the Cradle
  hulk: Monument of Wrath
  scenario: Raid
  text: Overdue by four hundred years with a year's harvest, the Monument of Wrath has settled into orbit over Mordaunt without being asked. The cryogenic tanks have six green lamps apiece, and they are turning red at the rate of one a minute. The Marines have the cold stores to get through, and then some glass to break. As the suit lamps come on, the scanner shows a single echo and then far too many.
rules:
- name: force
  params: {side: marines, points: 20, spent: 20, models: 10, squads: [A, B], timer_seconds: 60, timer: leaders, reserves: []}
  topic: forces
  text: "10 models in squads A and B, bought for 20 points. Their turn lasts 1:00."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 3, total: 30, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then up to 3 a turn, 30 in all.
  title: Genestealers
- name: destroy-tanks
  params: {}
  topic: objective
  text: The Marines must reach the control room and destroy the cryogenic tanks in it.
- name: deploy-corridors
  params:
    side: marines
    zones:
    - {id: "1", end: H, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: I, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad A in corridor 1, squad B in corridor 2. The corridors lie at ends H and I. You may move them to any other letters, and an end left free becomes an entry.
  title: Marines
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to G.
  title: Genestealers
- name: secure-entries
  params: {}
  topic: special
  text: The Marines can secure an entry by walking up to it. Nothing more comes through.
  title: Securing
- name: ambush
  params: {counted: false, side: stealers, most: 4}
  topic: special
  text: The Genestealers may use up to 4 ambush blips, on top of their total.
  title: Ambushes
- name: goal-or-loss
  params: {goal: the tanks are destroyed}
  topic: victory
  text: The Marines win as soon as every cryogenic tank is destroyed. The Genestealers win if they prevent it.
- name: securing-entries
  params: {}
  topic: reference
  text: 'An entry is secured, at no AP cost, when one of the Marines steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
  title: Securing entries
- name: ambush-blips
  params: {one_in: 3}
  topic: reference
  text: One a turn may be taken in place of a reinforcement, with two in play at most. At the end of the turn, put it on an empty square out of sight and 6 or more squares from every enemy. It moves as a blip, may walk into sight, and is turned over only when seen or next to an enemy. A real one (1 in 3†) becomes a Genestealer with the AP it has left. A false alarm is removed, but overwatch still fires at it and can jam.
  title: Ambush blips
- name: cryo-tank
  params: {}
  topic: reference
  text: Attack them as you would a door, and turn the counter over when they are destroyed. Whole or wrecked, they block movement and sight.
  title: Cryogenic tanks
- name: crate
  params: {}
  topic: reference
  text: They block movement and sight, and cannot be shifted. Attack one as you would a door; a flamer also wrecks each crate in its section on a 6. A wrecked crate becomes rubble.
  title: Crates
- name: rubble
  params: {}
  topic: reference
  text: 'Entering it costs 1 more AP. It does not block sight, and cannot be cleared. When a storm bolter or cannon hits a target in or behind rubble, roll a D6 for each such square: a 5 or 6 stops the shot. Rubble passed on a diagonal counts only if the other side is blocked too.'
  title: Rubble
- name: bulkhead
  params: {}
  topic: reference
  text: A shut door that never opens. A chain fist cuts through for 2 AP, and a close assault breaks it on 6 or more, with bonuses. So does a 6 from a single cannon burst, or 5+ from a hammer, flamer or cannon that explodes. Full auto, flames and grenades do nothing.
  title: Bulkheads
- name: chute
  params: {}
  topic: reference
  text: Its hatch cannot be opened, only destroyed like a door. Until then, one enemy at a time may follow a model in and attack it. Once the hatch is gone, a model that jumps is safe and leaves the game for good. A Genestealer that goes down is dead, and counts as a kill.
  title: Disposal chute
board:
  tiles:
  - {id: "4", x: 0, y: 11, deck: 0, width: 12, height: 12, turns: 2, name: Chart room}
  - {id: "8", x: 9, y: 5, deck: 0, width: 3, height: 6, turns: 3, name: Spinal corridor}
  - {id: "6", x: 12, y: 5, deck: 0, width: 3, height: 9, turns: 3, name: Great crossing}
  - {id: "9", x: 15, y: 5, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
  - {id: "2", x: 13, y: 14, deck: 0, width: 5, height: 6, turns: 2, name: Pump ring}
  - {id: "5", x: 18, y: 3, deck: 0, width: 6, height: 14, turns: 1, name: Muster room}
  - {id: "10", x: 2, y: 0, deck: 0, width: 7, height: 8, turns: 3, name: Control room}
  - {id: "3", x: 12, y: 20, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
  sections:
  - {id: 1, kind: straight-5, squares: [[22, -2, 0], [22, -1, 0], [22, 0, 0], [22, 1, 0], [22, 2, 0]]}
  - {id: 2, kind: room-1, squares: [[2, 0, 0], [3, 0, 0], [4, 0, 0], [2, 1, 0], [3, 1, 0], [4, 1, 0], [2, 2, 0], [3, 2, 0], [4, 2, 0], [3, 3, 0]]}
  - {id: 3, kind: straight-4, squares: [[22, 3, 0], [22, 4, 0], [22, 5, 0], [22, 6, 0]]}
  - {id: 4, kind: room-2, squares: [[3, 4, 0], [2, 5, 0], [3, 5, 0], [4, 5, 0], [2, 6, 0], [3, 6, 0], [4, 6, 0], [5, 6, 0], [2, 7, 0], [3, 7, 0], [4, 7, 0]]}
  - {id: 5, kind: cross, squares: [[10, 5, 0], [9, 6, 0], [10, 6, 0], [11, 6, 0], [10, 7, 0]]}
  - {id: 6, kind: cross, squares: [[13, 5, 0], [12, 6, 0], [13, 6, 0], [14, 6, 0], [13, 7, 0]]}
  - {id: 7, kind: tee, squares: [[16, 5, 0], [15, 6, 0], [16, 6, 0], [16, 7, 0]]}
  - {id: 8, kind: straight-3, squares: [[6, 6, 0], [7, 6, 0], [8, 6, 0]]}
  - {id: 9, kind: room-3, squares: [[22, 7, 0], [21, 8, 0], [22, 8, 0], [23, 8, 0], [20, 9, 0], [21, 9, 0], [22, 9, 0], [23, 9, 0], [21, 10, 0], [22, 10, 0], [23, 10, 0], [22, 11, 0]]}
  - {id: 10, kind: straight-3, squares: [[10, 8, 0], [10, 9, 0], [10, 10, 0]]}
  - {id: 11, kind: straight-3, squares: [[13, 8, 0], [13, 9, 0], [13, 10, 0]]}
  - {id: 12, kind: tee, squares: [[16, 8, 0], [16, 9, 0], [17, 9, 0], [16, 10, 0]]}
  - {id: 13, kind: straight-2, squares: [[18, 9, 0], [19, 9, 0]]}
  - {id: 14, kind: tee, squares: [[10, 11, 0], [10, 12, 0], [11, 12, 0], [10, 13, 0]]}
  - {id: 15, kind: cross, squares: [[13, 11, 0], [12, 12, 0], [13, 12, 0], [14, 12, 0], [13, 13, 0]]}
  - {id: 16, kind: corner, squares: [[16, 11, 0], [15, 12, 0], [16, 12, 0]]}
  - {id: 17, kind: straight-5, squares: [[22, 12, 0], [22, 13, 0], [22, 14, 0], [22, 15, 0], [22, 16, 0]]}
  - {id: 18, kind: straight-5, squares: [[10, 14, 0], [10, 15, 0], [10, 16, 0], [10, 17, 0], [10, 18, 0]]}
  - {id: 19, kind: tee, squares: [[13, 14, 0], [13, 15, 0], [14, 15, 0], [13, 16, 0]]}
  - {id: 20, kind: corner, squares: [[15, 15, 0], [16, 15, 0], [16, 16, 0]]}
  - {id: 21, kind: corner, squares: [[13, 17, 0], [13, 18, 0], [14, 18, 0]]}
  - {id: 22, kind: cross, squares: [[16, 17, 0], [15, 18, 0], [16, 18, 0], [17, 18, 0], [16, 19, 0]]}
  - {id: 23, kind: room-2, squares: [[10, 19, 0], [9, 20, 0], [10, 20, 0], [11, 20, 0], [8, 21, 0], [9, 21, 0], [10, 21, 0], [11, 21, 0], [9, 22, 0], [10, 22, 0], [11, 22, 0]]}
  - {id: 24, kind: straight-2, squares: [[16, 20, 0], [16, 21, 0]]}
  - {id: 25, kind: straight-2, squares: [[25, 20, 0], [25, 21, 0]]}
  - {id: 26, kind: straight-5, squares: [[-5, 21, 0], [-4, 21, 0], [-3, 21, 0], [-2, 21, 0], [-1, 21, 0]]}
  - {id: 27, kind: straight-4, squares: [[0, 21, 0], [1, 21, 0], [2, 21, 0], [3, 21, 0]]}
  - {id: 28, kind: straight-4, squares: [[4, 21, 0], [5, 21, 0], [6, 21, 0], [7, 21, 0]]}
  - {id: 29, kind: room-3, squares: [[16, 22, 0], [15, 23, 0], [16, 23, 0], [17, 23, 0], [14, 24, 0], [15, 24, 0], [16, 24, 0], [17, 24, 0], [18, 24, 0], [15, 25, 0], [16, 25, 0], [17, 25, 0]]}
  - {id: 30, kind: room-2, squares: [[25, 22, 0], [24, 23, 0], [25, 23, 0], [26, 23, 0], [23, 24, 0], [24, 24, 0], [25, 24, 0], [26, 24, 0], [24, 25, 0], [25, 25, 0], [26, 25, 0]]}
  - {id: 31, kind: straight-2, squares: [[12, 24, 0], [13, 24, 0]]}
  - {id: 32, kind: straight-4, squares: [[19, 24, 0], [20, 24, 0], [21, 24, 0], [22, 24, 0]]}
  doors:
  - {kind: door, square: [3, 4, 0]}
  - {kind: door, square: [5, 6, 0]}
  - {kind: door, square: [8, 21, 0]}
  - {kind: door, square: [10, 19, 0]}
  - {kind: door, square: [14, 24, 0]}
  - {kind: door, square: [16, 22, 0]}
  - {kind: door, square: [18, 24, 0]}
  - {kind: door, square: [20, 9, 0]}
  - {kind: door, square: [22, 7, 0]}
  - {kind: door, square: [22, 11, 0]}
  - {kind: door, square: [23, 24, 0]}
  - {kind: door, square: [25, 22, 0]}
  entries:
  - {id: A, side: stealers, square: [22, 16, 0], facing: south, secured: false}
  - {id: B, side: stealers, square: [16, 5, 0], facing: north, secured: false}
  - {id: C, side: stealers, square: [13, 5, 0], facing: north, secured: false}
  - {id: D, side: stealers, square: [10, 5, 0], facing: north, secured: false}
  - {id: E, side: stealers, square: [17, 18, 0], facing: east, secured: false}
  - {id: F, side: stealers, square: [12, 24, 0], facing: west, secured: false}
  - {id: G, side: stealers, square: [25, 20, 0], facing: north, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[-5, 21, 0], [-4, 21, 0], [-3, 21, 0], [-2, 21, 0], [-1, 21, 0]], end: H, facing: west, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[22, -2, 0], [22, -1, 0], [22, 0, 0], [22, 1, 0], [22, 2, 0]], end: I, facing: north, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[2, 0, 0], [2, 1, 0], [2, 2, 0], [3, 0, 0], [3, 1, 0], [3, 2, 0], [4, 0, 0], [4, 1, 0], [4, 2, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [2, 0, 0]}
  - {kind: cryo-tank, square: [4, 0, 0]}
  - {kind: chute, square: [23, 8, 0]}
  - {kind: bulkhead, square: [13, 17, 0]}
  - {kind: bulkhead, square: [14, 12, 0]}
  - {kind: crate, square: [4, 7, 0]}
  - {kind: crate, square: [2, 7, 0]}
  - {kind: crate, square: [15, 23, 0]}
  - {kind: rubble, square: [20, 24, 0]}
  - {kind: rubble, square: [11, 6, 0]}
  - {kind: rubble, square: [9, 22, 0]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  chapter: Ashen Wardens
  colours: ["#17452a", "#eadfc0"]
  points: 20
  spent: 20
  timer_seconds: 60
  timer: {rule: leaders}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 10
    options: []
    models:
    - id: A1
      name: Ignatius
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      named: true
      miniature: sergeant
    - id: A2
      name: Lucan
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      named: true
      miniature: flamer
    - id: A3
      name: Yorath
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    - id: A4
      name: Kenan
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    - id: A5
      name: Pascal
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    name: Amael
    title: Standard squad
    house: true
    named: true
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: standard
    cost: 10
    options: []
    models:
    - id: B1
      name: Ephraim
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      named: true
      miniature: sergeant
    - id: B2
      name: Horatio
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      named: true
      miniature: flamer
    - id: B3
      name: Arvid
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    - id: B4
      name: Cassian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    - id: B5
      name: Quintus
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    name: Ephraim
    title: Standard squad
    house: true
    named: false
    reserve: false
    chapter: Red Lanterns
    colours: ["#7d1226", "#d9b24c"]
- id: stealers
  army: genestealers
  name: Genestealers
  army_name: Genestealers
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 0
    per_turn: 3
    total: 30
    ambush: 4
    cup: {"1": 8, "2": 4, "3": 9}
    house_cup: true
    contents:
      "1":
      - {genestealer: 1}
      "2":
      - {genestealer: 2}
      "3":
      - {genestealer: 3}
  profiles: [genestealer]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Crate, Bulkhead, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "6", "no", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", "no", "6", section]]}
  notes:
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still. Section: roll for everything in it, blips too.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc. It lasts until he acts, jams or is assaulted. A weapon that jams does so on a double, and costs 1 AP to clear.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: command-points
    title: Command points
    text: Draw 1–6 in secret each turn. Each is an extra AP for any model, or buys an action in reply to one that the model sees in the enemy's turn.
  - id: flanked
    title: Flanking a Genestealer
    text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
  - id: blips
    title: Blips
    text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
  - id: fire
    title: Flames
    text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
victory:
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries}
terrain:
  bulkhead: {blocks_step: true, blocks_sight: true, is_door: true, destructible: true, attacked_as: bulkhead}
  chute: {destructible: true, attacked_as: door, keep_clear: true, is_goal: true}
  crate: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: crate, leaves: rubble}
  cryo-tank: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true}
  rubble: {extra_ap: 1, cover: 5}
troops:
  marines:
    actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2, reloading: 4}
    profiles:
    - kind: sergeant
      title: Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, power-glove]
    - kind: flamer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [flamer, power-glove]
    - kind: storm-bolter
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, power-glove]
    weapons:
      storm-bolter:
        name: Storm bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {genestealer: 6, terminator: 6, door: 6, crate: 6}
            sustained: 3
            traits: [move, overwatch, jams]
            bullets: true
      power-glove: {name: Power glove}
      flamer:
        name: Heavy flamer
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {genestealer: 2, terminator: 3, crate: 6}
            range: 12
            traits: [section]
            leaves: flames
        rules: [fire, reloading]
    rules: [command-points]
  stealers:
    actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1, blips: 6}
    profiles:
    - kind: genestealer
      title: Genestealer
      ap: 6
      target: genestealer
      front: {dice: 3}
      side: {dice: 2}
      rear: {dice: 2}
    rules: [flanked, blips]
outlook: {chance: 0.41, turns: 8, fair_bid: 22, games: 0}
command: hulkgen mission raid --seed 2 --force wardens.yaml --terrain --no-settings
