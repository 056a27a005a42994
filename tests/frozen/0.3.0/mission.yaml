format: 1
version: "0.3.0"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen}
options: {terrain: true, decks: 2, table: "150x120cm", paper: letter}
scenario: escape
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Escape
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. What the Marines have learned here must reach Carrow Prime, and it cannot be sent by signal. The Marines can be lifted from the control room, if they can get through the forward cable tiers to stand in it. A seating plan has been turned over and used to plan a defence.
rules:
- name: force
  params: {side: marines, points: 14, spent: 14, models: 5, squads: [A], timer_seconds: 120, timer: leaders, reserves: []}
  topic: forces
  text: "5 models in squad Octavian, bought for 14 points. Their turn lasts 2:00."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 1, total: 20, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then 1 a turn, 20 in all.
  title: Genestealers
- name: save-half
  params: {models: 5, needed: 3}
  topic: objective
  text: The Marines must reach the control room, and teleport at least 3 of their 5 out.
- name: deploy-corridors
  params:
    side: marines
    zones:
    - {id: "1", end: J, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: K, squads: [], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Octavian in corridor 1. The corridors lie at ends J and K. You may move them to any other letters, and an end left free becomes an entry.
  title: Marines
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to I.
  title: Genestealers
- name: teleport-out
  params: {after_models: 0, from: objective, a_turn: 1}
  topic: special
  text: The Marines can teleport out, for 4 AP each, only from a square of the control room. Only one† can go in a turn.
  title: Teleporting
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
- name: half-saved
  params: {models: 5, needed: 3}
  topic: victory
  text: The Marines win as soon as 3 of them have teleported out. The Genestealers win as soon as they have killed 3.
- name: teleporting
  params: {}
  topic: reference
  text: It costs 4 AP, and can be done only in the model's own turn. The model is safe and cannot come back. A leader who leaves is lost to the timer, and a Captain takes his command points with him.
  title: Teleporting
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
- name: ladder
  params: {}
  topic: reference
  text: Any model or blip climbs up or down for 2 AP, and then faces as it likes. A ladder blocks neither movement nor sight, and nobody slips on it, but a model may jump down as if it were a pitfall. It can be attacked like a door, though storm bolters and cannons cannot harm it.
  title: Ladders
- name: pitfall
  params: {}
  topic: reference
  text: A Marine who steps on one falls on a 1, and can never climb one. Genestealers and blips never slip, and climb up for 3 AP. Jumping down is free if declared on stepping in, and otherwise costs 1 AP. A model that lands on another pitfall falls again.
  title: Pitfalls
- name: decks
  params: {}
  topic: reference
  text: 'A model on a hole sees, and can shoot at, the square at its other end. One beside it also sees the next square straight beyond, unless a model stands in the hole. Overwatch works through it. Flames stay on the deck they hit, and a grenade aimed at a hole drops through on 1-2. Only Genestealers can attack up or down in close assault: a Marine cannot hurt one, but if he lives he may step one square forward or back for free. A blip at a hole may put its models on the other deck. A prone Marine sees nothing, fights at −1 without harming his attacker, and stands up for 2 AP or by winning.'
  title: Between decks
  table:
    title: A Marine falls or jumps
    columns: [Onto, D6, Result]
    rows:
    - - An empty square
      - "1-4"
      - He is prone. On 5-6 he stays upright, facing any way.
    - - A Genestealer
      - "1-2"
      - It is crushed. On 3-6 it steps aside, or dies if it cannot.
    - - A Marine
      - "1-3"
      - The one below dies. On 4-6 he is knocked prone into a free square beside, or dies if there is none.
board:
  tiles:
  - {id: "10", x: 0, y: 1, deck: 0, width: 7, height: 8, turns: 3, name: Control room}
  - {id: "9", x: 7, y: 6, deck: 0, width: 8, height: 3, turns: 2, name: Switch house}
  - {id: "7", x: 8, y: 9, deck: 0, width: 8, height: 3, turns: 2, name: Cable gallery}
  - {id: "2", x: 8, y: 0, deck: 0, width: 5, height: 6, turns: 2, name: Pump ring}
  - {id: "3", x: 1, y: 5, deck: 1, width: 6, height: 15, turns: 3, name: Barracks}
  - {id: "8", x: 7, y: 5, deck: 1, width: 3, height: 6, turns: 1, name: Spinal corridor}
  - {id: "5", x: 10, y: 3, deck: 1, width: 6, height: 14, turns: 1, name: Muster room}
  - {id: "4", x: 4, y: -9, deck: 1, width: 12, height: 12, turns: 3, name: Chart room}
  sections:
  - {id: 1, kind: tee, squares: [[8, 0, 0], [8, 1, 0], [9, 1, 0], [8, 2, 0]]}
  - {id: 2, kind: room-1, squares: [[0, 1, 0], [1, 1, 0], [2, 1, 0], [0, 2, 0], [1, 2, 0], [2, 2, 0], [0, 3, 0], [1, 3, 0], [2, 3, 0], [1, 4, 0]]}
  - {id: 3, kind: corner, squares: [[10, 1, 0], [11, 1, 0], [11, 2, 0]]}
  - {id: 4, kind: corner, squares: [[8, 3, 0], [8, 4, 0], [9, 4, 0]]}
  - {id: 5, kind: cross, squares: [[11, 3, 0], [10, 4, 0], [11, 4, 0], [12, 4, 0], [11, 5, 0]]}
  - {id: 6, kind: room-2, squares: [[1, 5, 0], [0, 6, 0], [1, 6, 0], [2, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0], [3, 7, 0], [0, 8, 0], [1, 8, 0], [2, 8, 0]]}
  - {id: 7, kind: tee, squares: [[11, 6, 0], [10, 7, 0], [11, 7, 0], [12, 7, 0]]}
  - {id: 8, kind: straight-3, squares: [[4, 7, 0], [5, 7, 0], [6, 7, 0]]}
  - {id: 9, kind: tee, squares: [[7, 7, 0], [8, 7, 0], [9, 7, 0], [8, 8, 0]]}
  - {id: 10, kind: corner, squares: [[13, 7, 0], [14, 7, 0], [14, 8, 0]]}
  - {id: 11, kind: corner, squares: [[8, 9, 0], [8, 10, 0], [9, 10, 0]]}
  - {id: 12, kind: cross, squares: [[14, 9, 0], [13, 10, 0], [14, 10, 0], [15, 10, 0], [14, 11, 0]]}
  - {id: 13, kind: straight-3, squares: [[10, 10, 0], [11, 10, 0], [12, 10, 0]]}
  - {id: 14, kind: straight-4, squares: [[5, -9, 1], [5, -8, 1], [5, -7, 1], [5, -6, 1]]}
  - {id: 15, kind: straight-4, squares: [[5, -5, 1], [5, -4, 1], [5, -3, 1], [5, -2, 1]]}
  - {id: 16, kind: room-2, squares: [[5, -1, 1], [4, 0, 1], [5, 0, 1], [6, 0, 1], [4, 1, 1], [5, 1, 1], [6, 1, 1], [7, 1, 1], [4, 2, 1], [5, 2, 1], [6, 2, 1]]}
  - {id: 17, kind: straight-5, squares: [[8, 1, 1], [9, 1, 1], [10, 1, 1], [11, 1, 1], [12, 1, 1]]}
  - {id: 18, kind: tee, squares: [[13, 1, 1], [14, 1, 1], [15, 1, 1], [14, 2, 1]]}
  - {id: 19, kind: straight-5, squares: [[16, 1, 1], [17, 1, 1], [18, 1, 1], [19, 1, 1], [20, 1, 1]]}
  - {id: 20, kind: straight-4, squares: [[14, 3, 1], [14, 4, 1], [14, 5, 1], [14, 6, 1]]}
  - {id: 21, kind: straight-2, squares: [[2, 5, 1], [2, 6, 1]]}
  - {id: 22, kind: straight-3, squares: [[8, 5, 1], [8, 6, 1], [8, 7, 1]]}
  - {id: 23, kind: room-3, squares: [[2, 7, 1], [1, 8, 1], [2, 8, 1], [3, 8, 1], [1, 9, 1], [2, 9, 1], [3, 9, 1], [4, 9, 1], [1, 10, 1], [2, 10, 1], [3, 10, 1], [2, 11, 1]]}
  - {id: 24, kind: room-3, squares: [[14, 7, 1], [13, 8, 1], [14, 8, 1], [15, 8, 1], [12, 9, 1], [13, 9, 1], [14, 9, 1], [15, 9, 1], [13, 10, 1], [14, 10, 1], [15, 10, 1], [14, 11, 1]]}
  - {id: 25, kind: cross, squares: [[8, 8, 1], [7, 9, 1], [8, 9, 1], [9, 9, 1], [8, 10, 1]]}
  - {id: 26, kind: straight-2, squares: [[5, 9, 1], [6, 9, 1]]}
  - {id: 27, kind: straight-2, squares: [[10, 9, 1], [11, 9, 1]]}
  - {id: 28, kind: straight-4, squares: [[2, 12, 1], [2, 13, 1], [2, 14, 1], [2, 15, 1]]}
  - {id: 29, kind: straight-5, squares: [[14, 12, 1], [14, 13, 1], [14, 14, 1], [14, 15, 1], [14, 16, 1]]}
  - {id: 30, kind: room-2, squares: [[2, 16, 1], [1, 17, 1], [2, 17, 1], [3, 17, 1], [1, 18, 1], [2, 18, 1], [3, 18, 1], [4, 18, 1], [1, 19, 1], [2, 19, 1], [3, 19, 1]]}
  - {id: 31, kind: straight-5, squares: [[14, 17, 1], [14, 18, 1], [14, 19, 1], [14, 20, 1], [14, 21, 1]]}
  - {id: 32, kind: straight-2, squares: [[5, 18, 1], [6, 18, 1]]}
  doors:
  - {kind: door, square: [1, 5, 0]}
  - {kind: door, square: [2, 7, 1]}
  - {kind: door, square: [2, 11, 1]}
  - {kind: door, square: [2, 16, 1]}
  - {kind: door, square: [3, 7, 0]}
  - {kind: door, square: [4, 9, 1]}
  - {kind: door, square: [4, 18, 1]}
  - {kind: door, square: [5, -1, 1]}
  - {kind: door, square: [7, 1, 1]}
  - {kind: door, square: [10, 1, 0]}
  - {kind: door, square: [12, 9, 1]}
  - {kind: door, square: [14, 7, 1]}
  - {kind: door, square: [14, 11, 1]}
  entries:
  - {id: A, side: stealers, square: [15, 10, 0], facing: east, secured: false}
  - {id: B, side: stealers, square: [14, 11, 0], facing: south, secured: false}
  - {id: C, side: stealers, square: [8, 10, 1], facing: south, secured: false}
  - {id: D, side: stealers, square: [8, 5, 1], facing: north, secured: false}
  - {id: E, side: stealers, square: [12, 4, 0], facing: east, secured: false}
  - {id: F, side: stealers, square: [5, -9, 1], facing: north, secured: false}
  - {id: G, side: stealers, square: [2, 5, 1], facing: north, secured: false}
  - {id: H, side: stealers, square: [8, 0, 0], facing: north, secured: false}
  - {id: I, side: stealers, square: [6, 18, 1], facing: east, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[20, 1, 1], [19, 1, 1], [18, 1, 1], [17, 1, 1], [16, 1, 1]], end: J, facing: east, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[14, 21, 1], [14, 20, 1], [14, 19, 1], [14, 18, 1], [14, 17, 1]], end: K, facing: south}
  - {id: "3", kind: objective, side: null, squares: [[0, 1, 0], [0, 2, 0], [0, 3, 0], [1, 1, 0], [1, 2, 0], [1, 3, 0], [2, 1, 0], [2, 2, 0], [2, 3, 0]], label: Control room}
  features:
  - {kind: ladder, square: [8, 7, 0], label: a, to: [8, 7, 1]}
  - {kind: ladder, square: [8, 7, 1], label: a, to: [8, 7, 0]}
  - {kind: ladder, square: [13, 10, 0], label: b, to: [13, 10, 1]}
  - {kind: ladder, square: [13, 10, 1], label: b, to: [13, 10, 0]}
  - {kind: pitfall, square: [1, 8, 0], label: c, to: [1, 8, 1]}
  - {kind: pitfall, square: [11, 1, 0], label: d, to: [11, 1, 1]}
  - {kind: chute, square: [3, 19, 1]}
  - {kind: bulkhead, square: [12, 7, 0]}
  - {kind: bulkhead, square: [9, 9, 1]}
  - {kind: cryo-tank, square: [2, 6, 0]}
  - {kind: crate, square: [1, 17, 1]}
  - {kind: crate, square: [4, 2, 1]}
  - {kind: crate, square: [1, 19, 1]}
  - {kind: crate, square: [3, 10, 1]}
  - {kind: rubble, square: [14, 1, 1]}
  - {kind: rubble, square: [14, 8, 0]}
  - {kind: rubble, square: [6, 7, 0]}
  - {kind: rubble, square: [6, 9, 1]}
  - {kind: rubble, square: [14, 5, 1]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 14
  spent: 14
  time: 3
  timer_seconds: 120
  timer: {rule: leaders, base: 90}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 11
    options: [assault-cannon, power-sword, lightning-claws]
    models:
    - id: A1
      name: Octavian
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: A2
      name: Rufus
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
      miniature: assault-cannon
    - id: A3
      name: Garrick
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      miniature: lightning-claws
    - id: A4
      name: Bastian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: A5
      name: Micah
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Octavian
    title: Standard squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
- id: stealers
  army: genestealers
  name: Genestealers
  army_name: Genestealers
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 0
    per_turn: 1
    total: 20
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Crate, Bulkhead, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "6", "no", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "5+", "6", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "3+†", "no", "10", all in arc]]}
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
  - id: parry
    title: Parry
    text: Facing the foe, once both have rolled, he may make it roll one die again. The new roll stands, even if it is higher.
  - id: command-points
    title: Command points
    text: Draw 1–6 in secret each turn. Each is an extra AP for any model, or buys an action in reply to one that the model sees in the enemy's turn.
  - id: flanked
    title: Flanking a Genestealer
    text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
  - id: blips
    title: Blips
    text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
  - id: assault-cannon
    title: Assault cannon
    text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
victory:
- {when: leave, count: 3, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A]}
- {side: stealers, at: entries}
terrain:
  bulkhead: {blocks_step: true, blocks_sight: true, is_door: true, destructible: true, attacked_as: bulkhead}
  chute: {destructible: true, attacked_as: door, keep_clear: true, is_goal: true}
  crate: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: crate, leaves: rubble}
  cryo-tank: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true}
  ladder: {destructible: true, attacked_as: door, bulletproof: true, climb_ap: 2}
  pitfall: {climb_ap: 3, marines_fall: 1, keep_clear: true}
  rubble: {extra_ap: 1, cover: 5}
troops:
  marines:
    actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2, reloading: 4}
    profiles:
    - kind: sword-sergeant
      title: Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1, parries: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, power-sword]
    - kind: assault-cannon
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [assault-cannon, power-glove]
    - kind: lightning-claws
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 2, bonus: 2}
      side: {dice: 1, bonus: 2}
      rear: {dice: 1, bonus: 2}
      wargear: [lightning-claws]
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
      power-sword: {name: Power sword}
      assault-cannon:
        name: Assault cannon
        modes:
          burst:
            ap: 1
            dice: 3
            scores: {genestealer: 5, terminator: 5, door: 5, crate: 5, bulkhead: 6}
            sustained: 3
            traits: [move, overwatch]
            bullets: true
          full-auto:
            ap: 2
            dice: 3
            scores: {genestealer: 3, terminator: 3, door: 3, crate: 3}
            rounds: 5
            traits: [arc]
            bullets: true
        overheats: 10
        explosion:
          ap: 0
          dice: 1
          scores: {genestealer: 4, terminator: 5, door: 4, crate: 4, bulkhead: 5}
        rules: [reloading]
      power-glove: {name: Power glove}
      lightning-claws: {name: Lightning claws}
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
outlook: {chance: 0.48, turns: 8, fair_bid: 14, games: 0}
command: hulkgen mission escape --seed frozen --terrain --decks 2 --table 150x120cm --no-settings
