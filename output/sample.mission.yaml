format: 1
version: "0.1.0"
seed: "8"
seeds: {scenario: "8", board: "8", stealers: "8", marines: "8", names: "8"}
options: {}
scenario: raid
story:
  title: The Cold Room
  hulk: Well of Desolation
  scenario: Raid
  text: An embassy ship that carried a peace nobody received, the Well of Desolation can now be seen by daylight from Nadir Station. Somebody has been tending the cold tanks all these years, and an hour ago turned the dial the other way. The Marines have the air works to get through, and then some glass to break. For the second time in as many minutes, warm air breathes out of a vent.
rules:
- name: force
  params: {side: marines, points: 22, spent: 22, models: 10, squads: [A, B], timer_seconds: 150, timer: leaders, reserves: []}
  topic: forces
  text: "10 models in squads A and B, bought for 22 points. Their turn lasts 2:30."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 2, total: 25, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then up to 2 a turn, 25 in all.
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
board:
  tiles:
  - {id: "4", x: 13, y: 0, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
  - {id: "8", x: 10, y: 9, deck: 0, width: 3, height: 6, turns: 3, name: Spinal corridor}
  - {id: "7", x: 10, y: 15, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
  - {id: "6", x: 10, y: 18, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
  - {id: "9", x: 7, y: 10, deck: 0, width: 3, height: 8, turns: 1, name: Switch house}
  - {id: "2", x: 4, y: 18, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
  - {id: "5", x: 19, y: 13, deck: 0, width: 6, height: 14, turns: 1, name: Muster room}
  - {id: "10", x: 0, y: 7, deck: 0, width: 7, height: 8, turns: 3, name: Control room}
  sections:
  - {id: 1, kind: room-2, squares: [[13, 0, 0], [14, 0, 0], [15, 0, 0], [13, 1, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0], [13, 2, 0], [14, 2, 0], [15, 2, 0], [14, 3, 0]]}
  - {id: 2, kind: straight-4, squares: [[17, 1, 0], [18, 1, 0], [19, 1, 0], [20, 1, 0]]}
  - {id: 3, kind: straight-4, squares: [[21, 1, 0], [22, 1, 0], [23, 1, 0], [24, 1, 0]]}
  - {id: 4, kind: straight-5, squares: [[14, 4, 0], [14, 5, 0], [14, 6, 0], [14, 7, 0], [14, 8, 0]]}
  - {id: 5, kind: room-1, squares: [[0, 7, 0], [1, 7, 0], [2, 7, 0], [0, 8, 0], [1, 8, 0], [2, 8, 0], [0, 9, 0], [1, 9, 0], [2, 9, 0], [1, 10, 0]]}
  - {id: 6, kind: cross, squares: [[11, 9, 0], [10, 10, 0], [11, 10, 0], [12, 10, 0], [11, 11, 0]]}
  - {id: 7, kind: tee, squares: [[14, 9, 0], [13, 10, 0], [14, 10, 0], [14, 11, 0]]}
  - {id: 8, kind: corner, squares: [[8, 10, 0], [9, 10, 0], [8, 11, 0]]}
  - {id: 9, kind: room-2, squares: [[1, 11, 0], [0, 12, 0], [1, 12, 0], [2, 12, 0], [0, 13, 0], [1, 13, 0], [2, 13, 0], [3, 13, 0], [0, 14, 0], [1, 14, 0], [2, 14, 0]]}
  - {id: 10, kind: tee, squares: [[8, 12, 0], [7, 13, 0], [8, 13, 0], [8, 14, 0]]}
  - {id: 11, kind: straight-3, squares: [[11, 12, 0], [11, 13, 0], [11, 14, 0]]}
  - {id: 12, kind: straight-3, squares: [[4, 13, 0], [5, 13, 0], [6, 13, 0]]}
  - {id: 13, kind: straight-4, squares: [[23, 13, 0], [23, 14, 0], [23, 15, 0], [23, 16, 0]]}
  - {id: 14, kind: tee, squares: [[8, 15, 0], [8, 16, 0], [9, 16, 0], [8, 17, 0]]}
  - {id: 15, kind: cross, squares: [[11, 15, 0], [10, 16, 0], [11, 16, 0], [12, 16, 0], [11, 17, 0]]}
  - {id: 16, kind: straight-3, squares: [[13, 16, 0], [14, 16, 0], [15, 16, 0]]}
  - {id: 17, kind: corner, squares: [[16, 16, 0], [17, 16, 0], [17, 17, 0]]}
  - {id: 18, kind: room-3, squares: [[23, 17, 0], [22, 18, 0], [23, 18, 0], [24, 18, 0], [21, 19, 0], [22, 19, 0], [23, 19, 0], [24, 19, 0], [22, 20, 0], [23, 20, 0], [24, 20, 0], [23, 21, 0]]}
  - {id: 19, kind: cross, squares: [[8, 18, 0], [7, 19, 0], [8, 19, 0], [9, 19, 0], [8, 20, 0]]}
  - {id: 20, kind: cross, squares: [[11, 18, 0], [10, 19, 0], [11, 19, 0], [12, 19, 0], [11, 20, 0]]}
  - {id: 21, kind: cross, squares: [[17, 18, 0], [16, 19, 0], [17, 19, 0], [18, 19, 0], [17, 20, 0]]}
  - {id: 22, kind: corner, squares: [[5, 19, 0], [6, 19, 0], [5, 20, 0]]}
  - {id: 23, kind: straight-3, squares: [[13, 19, 0], [14, 19, 0], [15, 19, 0]]}
  - {id: 24, kind: straight-2, squares: [[19, 19, 0], [20, 19, 0]]}
  - {id: 25, kind: tee, squares: [[5, 21, 0], [4, 22, 0], [5, 22, 0], [6, 22, 0]]}
  - {id: 26, kind: corner, squares: [[8, 21, 0], [7, 22, 0], [8, 22, 0]]}
  - {id: 27, kind: straight-5, squares: [[11, 21, 0], [11, 22, 0], [11, 23, 0], [11, 24, 0], [11, 25, 0]]}
  - {id: 28, kind: straight-5, squares: [[17, 21, 0], [17, 22, 0], [17, 23, 0], [17, 24, 0], [17, 25, 0]]}
  - {id: 29, kind: straight-5, squares: [[23, 22, 0], [23, 23, 0], [23, 24, 0], [23, 25, 0], [23, 26, 0]]}
  doors:
  - {kind: door, square: [1, 11, 0]}
  - {kind: door, square: [3, 13, 0]}
  - {kind: door, square: [14, 3, 0]}
  - {kind: door, square: [16, 1, 0]}
  - {kind: door, square: [16, 19, 0]}
  - {kind: door, square: [21, 19, 0]}
  - {kind: door, square: [23, 17, 0]}
  - {kind: door, square: [23, 21, 0]}
  entries:
  - {id: A, side: stealers, square: [11, 9, 0], facing: north, secured: false}
  - {id: B, side: stealers, square: [4, 22, 0], facing: west, secured: false}
  - {id: C, side: stealers, square: [23, 13, 0], facing: north, secured: false}
  - {id: D, side: stealers, square: [14, 11, 0], facing: south, secured: false}
  - {id: E, side: stealers, square: [23, 26, 0], facing: south, secured: false}
  - {id: F, side: stealers, square: [24, 1, 0], facing: east, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[11, 25, 0], [11, 24, 0], [11, 23, 0], [11, 22, 0], [11, 21, 0]], end: G, facing: south, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[17, 25, 0], [17, 24, 0], [17, 23, 0], [17, 22, 0], [17, 21, 0]], end: H, facing: south, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[0, 7, 0], [0, 8, 0], [0, 9, 0], [1, 7, 0], [1, 8, 0], [1, 9, 0], [2, 7, 0], [2, 8, 0], [2, 9, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [0, 7, 0]}
  - {kind: cryo-tank, square: [2, 7, 0]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 22
  spent: 22
  time: 3
  timer_seconds: 150
  timer: {rule: leaders, base: 90}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 12
    options: [flamer-reload]
    models:
    - id: A1
      name: Jovian
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      miniature: sergeant
    - id: A2
      name: Dacian
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      miniature: flamer
    - id: A3
      name: Joachim
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: A4
      name: Quintus
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: A5
      name: Bastian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Jovian
    title: Standard squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: close-assault
    cost: 7
    options: []
    models:
    - id: B1
      name: Arvid
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: B2
      name: Lothar
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      miniature: lightning-claws
    - id: B3
      name: Theron
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
    - id: B4
      name: Lucan
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: B5
      name: Odo
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Arvid
    title: Close assault squad
    house: false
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
    per_turn: 2
    total: 25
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], ['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section]]}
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
  - id: fire
    title: Flames
    text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
  - id: thunder-hammer
    title: Thunder hammer
    text: For 1 AP he can overload it, removing every model, blip and door in his section, himself included; bulkheads go on 5+. Against an attacker that he can see, he may do so for free before the dice are rolled.
  - {id: storm-shield, title: Storm shield, text: It parries to the left as well as to the front.}
victory:
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries}
terrain:
  cryo-tank: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true}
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
    - kind: sword-sergeant
      title: Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1, parries: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, power-sword]
    - kind: lightning-claws
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 2, bonus: 2}
      side: {dice: 1, bonus: 2}
      rear: {dice: 1, bonus: 2}
      wargear: [lightning-claws]
    - kind: thunder-hammer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 2, parries: 1}
      side: {dice: 1}
      rear: {dice: 1}
      left: {dice: 1, parries: 1}
      wargear: [thunder-hammer, storm-shield]
    weapons:
      storm-bolter:
        name: Storm bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {genestealer: 6, terminator: 6, door: 6}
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
            scores: {genestealer: 2, terminator: 3}
            range: 12
            traits: [section]
            leaves: flames
        rules: [fire, reloading]
      power-sword: {name: Power sword}
      lightning-claws: {name: Lightning claws}
      thunder-hammer:
        name: Thunder hammer
        overload:
          ap: 1
          dice: 1
          scores: {genestealer: 0, terminator: 0, door: 0}
      storm-shield: {name: Storm shield}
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
command: hulkgen mission raid --seed 8 --no-settings
