format: 1
version: "0.1.0"
seed: "23"
seeds: {scenario: "23", board: "23", stealers: "23", marines: "23", names: "23"}
options: {}
scenario: raid
story:
  title: Pilgrim at Orlo Secundus
  hulk: Orphan of Thorns
  scenario: Raid
  text: The warp has given back the Orphan of Thorns after three thousand years, and will take it again in a week. A waking cycle has started in the cryogenic tanks, and it cannot be stopped from outside. The Marines will stop it by hand. Behind the Marines, the airlock grinds shut.
rules:
- name: force
  params: {side: marines, points: 22, spent: 22, models: 7, squads: [A, B], timer_seconds: 120, timer: leaders, reserves: []}
  topic: forces
  text: "7 models in squads A and B, bought for 22 points. Their turn lasts 2:00."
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
    - {id: "1", end: G, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: H, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad A in corridor 1, squad B in corridor 2. The corridors lie at ends G and H. Their player may move them to any other letters, and an end left free becomes an entry.
  title: Marines
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to F.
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
  text: The Marines win as soon as the tanks are destroyed. The Genestealers win if they prevent it.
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
board:
  tiles:
  - {id: "2", x: 6, y: 18, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
  - {id: "8", x: 12, y: 14, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
  - {id: "9", x: 6, y: 11, deck: 0, width: 8, height: 3, turns: 2, name: Switch house}
  - {id: "3", x: 0, y: 8, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
  - {id: "10", x: 9, y: 4, deck: 0, width: 8, height: 7, turns: 0, name: Control room}
  - {id: "1", x: 6, y: 23, deck: 0, width: 8, height: 6, turns: 2, name: Coolant loop}
  - {id: "5", x: 15, y: 12, deck: 0, width: 6, height: 14, turns: 1, name: Muster room}
  - {id: "4", x: 18, y: 0, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
  sections:
  - {id: 1, kind: room-2, squares: [[18, 0, 0], [19, 0, 0], [20, 0, 0], [18, 1, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0], [18, 2, 0], [19, 2, 0], [20, 2, 0], [19, 3, 0]]}
  - {id: 2, kind: straight-4, squares: [[22, 1, 0], [23, 1, 0], [24, 1, 0], [25, 1, 0]]}
  - {id: 3, kind: straight-4, squares: [[26, 1, 0], [27, 1, 0], [28, 1, 0], [29, 1, 0]]}
  - {id: 4, kind: straight-5, squares: [[1, 3, 0], [1, 4, 0], [1, 5, 0], [1, 6, 0], [1, 7, 0]]}
  - {id: 5, kind: room-2, squares: [[9, 4, 0], [10, 4, 0], [11, 4, 0], [9, 5, 0], [10, 5, 0], [11, 5, 0], [12, 5, 0], [9, 6, 0], [10, 6, 0], [11, 6, 0], [10, 7, 0]]}
  - {id: 6, kind: room-1, squares: [[14, 4, 0], [15, 4, 0], [16, 4, 0], [13, 5, 0], [14, 5, 0], [15, 5, 0], [16, 5, 0], [14, 6, 0], [15, 6, 0], [16, 6, 0]]}
  - {id: 7, kind: straight-5, squares: [[19, 4, 0], [19, 5, 0], [19, 6, 0], [19, 7, 0], [19, 8, 0]]}
  - {id: 8, kind: straight-2, squares: [[1, 8, 0], [1, 9, 0]]}
  - {id: 9, kind: straight-3, squares: [[10, 8, 0], [10, 9, 0], [10, 10, 0]]}
  - {id: 10, kind: tee, squares: [[19, 9, 0], [18, 10, 0], [19, 10, 0], [19, 11, 0]]}
  - {id: 11, kind: room-3, squares: [[1, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0], [0, 12, 0], [1, 12, 0], [2, 12, 0], [3, 12, 0], [0, 13, 0], [1, 13, 0], [2, 13, 0], [1, 14, 0]]}
  - {id: 12, kind: tee, squares: [[10, 11, 0], [9, 12, 0], [10, 12, 0], [11, 12, 0]]}
  - {id: 13, kind: straight-2, squares: [[4, 12, 0], [5, 12, 0]]}
  - {id: 14, kind: tee, squares: [[6, 12, 0], [7, 12, 0], [8, 12, 0], [7, 13, 0]]}
  - {id: 15, kind: corner, squares: [[12, 12, 0], [13, 12, 0], [13, 13, 0]]}
  - {id: 16, kind: straight-4, squares: [[19, 12, 0], [19, 13, 0], [19, 14, 0], [19, 15, 0]]}
  - {id: 17, kind: straight-3, squares: [[13, 14, 0], [13, 15, 0], [13, 16, 0]]}
  - {id: 18, kind: straight-4, squares: [[1, 15, 0], [1, 16, 0], [1, 17, 0], [1, 18, 0]]}
  - {id: 19, kind: room-3, squares: [[19, 16, 0], [18, 17, 0], [19, 17, 0], [20, 17, 0], [17, 18, 0], [18, 18, 0], [19, 18, 0], [20, 18, 0], [18, 19, 0], [19, 19, 0], [20, 19, 0], [19, 20, 0]]}
  - {id: 20, kind: cross, squares: [[13, 17, 0], [12, 18, 0], [13, 18, 0], [14, 18, 0], [13, 19, 0]]}
  - {id: 21, kind: corner, squares: [[7, 18, 0], [8, 18, 0], [7, 19, 0]]}
  - {id: 22, kind: tee, squares: [[9, 18, 0], [10, 18, 0], [11, 18, 0], [10, 19, 0]]}
  - {id: 23, kind: straight-2, squares: [[15, 18, 0], [16, 18, 0]]}
  - {id: 24, kind: room-2, squares: [[1, 19, 0], [0, 20, 0], [1, 20, 0], [2, 20, 0], [0, 21, 0], [1, 21, 0], [2, 21, 0], [3, 21, 0], [0, 22, 0], [1, 22, 0], [2, 22, 0]]}
  - {id: 25, kind: cross, squares: [[7, 20, 0], [6, 21, 0], [7, 21, 0], [8, 21, 0], [7, 22, 0]]}
  - {id: 26, kind: corner, squares: [[10, 20, 0], [9, 21, 0], [10, 21, 0]]}
  - {id: 27, kind: straight-2, squares: [[4, 21, 0], [5, 21, 0]]}
  - {id: 28, kind: straight-5, squares: [[19, 21, 0], [19, 22, 0], [19, 23, 0], [19, 24, 0], [19, 25, 0]]}
  - {id: 29, kind: tee, squares: [[7, 23, 0], [7, 24, 0], [8, 24, 0], [7, 25, 0]]}
  - {id: 30, kind: straight-3, squares: [[9, 24, 0], [10, 24, 0], [11, 24, 0]]}
  - {id: 31, kind: corner, squares: [[12, 24, 0], [13, 24, 0], [13, 25, 0]]}
  - {id: 32, kind: tee, squares: [[7, 26, 0], [6, 27, 0], [7, 27, 0], [8, 27, 0]]}
  - {id: 33, kind: tee, squares: [[13, 26, 0], [12, 27, 0], [13, 27, 0], [13, 28, 0]]}
  - {id: 34, kind: straight-5, squares: [[19, 26, 0], [19, 27, 0], [19, 28, 0], [19, 29, 0], [19, 30, 0]]}
  - {id: 35, kind: straight-3, squares: [[9, 27, 0], [10, 27, 0], [11, 27, 0]]}
  doors:
  - {kind: door, square: [1, 10, 0]}
  - {kind: door, square: [1, 14, 0]}
  - {kind: door, square: [1, 19, 0]}
  - {kind: door, square: [3, 12, 0]}
  - {kind: door, square: [3, 21, 0]}
  - {kind: door, square: [10, 7, 0]}
  - {kind: door, square: [12, 5, 0]}
  - {kind: door, square: [12, 24, 0]}
  - {kind: door, square: [13, 13, 0]}
  - {kind: door, square: [17, 18, 0]}
  - {kind: door, square: [19, 3, 0]}
  - {kind: door, square: [19, 16, 0]}
  - {kind: door, square: [19, 20, 0]}
  - {kind: door, square: [21, 1, 0]}
  entries:
  - {id: A, side: stealers, square: [7, 13, 0], facing: south, secured: false}
  - {id: B, side: stealers, square: [13, 19, 0], facing: south, secured: false}
  - {id: C, side: stealers, square: [18, 10, 0], facing: west, secured: false}
  - {id: D, side: stealers, square: [6, 27, 0], facing: west, secured: false}
  - {id: E, side: stealers, square: [13, 28, 0], facing: south, secured: false}
  - {id: F, side: stealers, square: [29, 1, 0], facing: east, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[19, 30, 0], [19, 29, 0], [19, 28, 0], [19, 27, 0], [19, 26, 0]], end: G, facing: south, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[1, 3, 0], [1, 4, 0], [1, 5, 0], [1, 6, 0], [1, 7, 0]], end: H, facing: north, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[14, 4, 0], [14, 5, 0], [14, 6, 0], [15, 4, 0], [15, 5, 0], [15, 6, 0], [16, 4, 0], [16, 5, 0], [16, 6, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [16, 4, 0]}
  - {kind: cryo-tank, square: [16, 6, 0]}
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 22
  spent: 22
  time: 3
  timer_seconds: 120
  timer: {base: 90}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 12
    options: [power-sword, chain-fist, lightning-claws]
    models:
    - id: A1
      name: Aurel
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: A2
      name: Wulfram
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      miniature: flamer
    - id: A3
      name: Florian
      rank: marine
      wargear: [storm-bolter, chain-fist]
      profile: chain-fist
      title: Terminator
      gear: Storm bolter, chain fist
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: chain-fist
    - id: A4
      name: Tobias
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      miniature: lightning-claws
    - id: A5
      name: Leofric
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Aurel
    title: Standard squad
    house: true
    named: false
    reserve: false
  - id: B
    type: heavy-weapon
    cost: 7
    options: [assault-cannon, cannon-reload]
    models:
    - id: B1
      name: Ephraim
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 2}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
      miniature: assault-cannon
    - id: B2
      name: Marcian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Ephraim
    title: Heavy weapon squad
    house: false
    named: false
    reserve: false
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
  profiles: [genestealer]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+", "3+†", "3+", "10", all in arc]]}
  notes:
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still. Section: roll for everything in it, blips too.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc. A weapon that jams does so on a double, and costs 1 AP to clear. Moving, turning or being assaulted ends overwatch.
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
  - id: fire
    title: Flames
    text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
  - id: assault-cannon
    title: Assault cannon
    text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
  - id: chain-fist
    title: Chain fist
    text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
command: hulkgen mission raid --seed 23
