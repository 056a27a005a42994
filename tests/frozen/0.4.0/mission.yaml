format: 1
version: "0.4.0"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen, twists: frozen}
chosen: {board: frozen.b2, marines: frozen.f3}
options: {twists: 2, tile_set: wide}
scenario: the-hunt
story:
  title: Sepulchre at Carrow Prime
  hulk: Crooked Epitaph
  scenario: The Hunt
  text: 'Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. The dreams that trouble Carrow Prime all come from one mind, and it is on this deck. The Marines must corner it in the lower ballast holds, while its children come to die for it. Octavian will want a rearguard: something is gnawing its way toward the ground behind them. The glow-globes of this deck are going out one by one, and the dark drinks a suit lamp within four or five paces.'
rules:
- name: force
  params: {side: marines, points: 19, spent: 19, models: 8, squads: [A, B], timer_seconds: 150, timer: leaders, reserves: []}
  topic: forces
  text: "8 models in squads Octavian and Caleb, bought for 19 points. Their turn lasts 2:30."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 1, per_turn: 1, total: null, schedule: [[7, 2]], rolled_each_turn: false}
  topic: forces
  text: "1 blip at the start, then 1 a turn. From turn 7 they get 2 a turn."
  title: Genestealers
- name: orders
  params: {}
  topic: objective
  text: The Marines must kill the leader, which starts in the lair and has every reason to keep away.
- name: deploy-fixed
  params:
    side: marines
    zones:
    - {id: "1", end: H, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: I, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Octavian in corridor 1, squad Caleb in corridor 2.'
  title: Marines
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to G.
  title: Genestealers
- name: leader
  params: {ap: 3, dice: 5}
  topic: special
  text: It starts on its mark, has only 3 AP, and rolls 5 dice in close assault.
  title: The leader
- name: secure-entries
  params: {}
  topic: special
  text: The Marines can secure an entry by walking up to it. Nothing more comes through.
  title: Securing
- name: ambush
  params: {counted: false, side: stealers, most: 2}
  topic: special
  text: The Genestealers may use up to 2 ambush blips, on top of their total.
  title: Ambushes
- name: victory
  params: {}
  topic: victory
  text: The Marines win as soon as the leader is dead. The Genestealers win if they prevent it.
- name: twist
  params: {id: from-behind}
  topic: twist
  text: At the start of turn 4, 3 extra blips appear on or next to the Hatch.
  title: From Behind
- name: twist
  params: {id: failing-lights}
  topic: twist
  text: From turn 2 on, nobody can see or shoot further than 4 squares.
  title: Failing Lights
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
board:
  tiles:
  - {id: "18", x: 8, y: 4, deck: 0, width: 12, height: 3, turns: 0, name: Keel walk}
  - {id: "3", x: 5, y: 7, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
  - {id: "33", x: 20, y: 4, deck: 0, width: 5, height: 9, turns: 1, name: Officers' suite}
  - {id: "1", x: 25, y: 6, deck: 0, width: 8, height: 6, turns: 2, name: Coolant loop}
  - {id: "2", x: 0, y: 7, deck: 0, width: 5, height: 6, turns: 2, name: Pump ring}
  - {id: "34", x: 25, y: 0, deck: 0, width: 10, height: 6, turns: 2, name: Stowage}
  - {id: "4", x: 2, y: 13, deck: 0, width: 12, height: 12, turns: 1, name: Chart room}
  sections:
  - {id: 1, kind: cross, squares: [[26, 0, 0], [25, 1, 0], [26, 1, 0], [27, 1, 0], [26, 2, 0]]}
  - {id: 2, kind: corner, squares: [[28, 1, 0], [29, 1, 0], [29, 2, 0]]}
  - {id: 3, kind: straight-5, squares: [[0, 2, 0], [0, 3, 0], [0, 4, 0], [0, 5, 0], [0, 6, 0]]}
  - {id: 4, kind: straight-3, squares: [[26, 3, 0], [26, 4, 0], [26, 5, 0]]}
  - {id: 5, kind: corner, squares: [[29, 3, 0], [29, 4, 0], [30, 4, 0]]}
  - {id: 6, kind: room-1, squares: [[32, 3, 0], [33, 3, 0], [34, 3, 0], [31, 4, 0], [32, 4, 0], [33, 4, 0], [34, 4, 0], [32, 5, 0], [33, 5, 0], [34, 5, 0]]}
  - {id: 7, kind: cross, squares: [[9, 4, 0], [8, 5, 0], [9, 5, 0], [10, 5, 0], [9, 6, 0]]}
  - {id: 8, kind: room-2, squares: [[21, 4, 0], [22, 4, 0], [23, 4, 0], [20, 5, 0], [21, 5, 0], [22, 5, 0], [23, 5, 0], [21, 6, 0], [22, 6, 0], [23, 6, 0], [22, 7, 0]]}
  - {id: 9, kind: straight-3, squares: [[11, 5, 0], [12, 5, 0], [13, 5, 0]]}
  - {id: 10, kind: straight-3, squares: [[14, 5, 0], [15, 5, 0], [16, 5, 0]]}
  - {id: 11, kind: tee, squares: [[17, 5, 0], [18, 5, 0], [19, 5, 0], [18, 6, 0]]}
  - {id: 12, kind: tee, squares: [[26, 6, 0], [26, 7, 0], [27, 7, 0], [26, 8, 0]]}
  - {id: 13, kind: tee, squares: [[0, 7, 0], [0, 8, 0], [1, 8, 0], [0, 9, 0]]}
  - {id: 14, kind: straight-2, squares: [[9, 7, 0], [9, 8, 0]]}
  - {id: 15, kind: straight-2, squares: [[18, 7, 0], [18, 8, 0]]}
  - {id: 16, kind: straight-3, squares: [[28, 7, 0], [29, 7, 0], [30, 7, 0]]}
  - {id: 17, kind: corner, squares: [[31, 7, 0], [32, 7, 0], [32, 8, 0]]}
  - {id: 18, kind: corner, squares: [[2, 8, 0], [3, 8, 0], [3, 9, 0]]}
  - {id: 19, kind: room-3, squares: [[22, 8, 0], [21, 9, 0], [22, 9, 0], [23, 9, 0], [21, 10, 0], [22, 10, 0], [23, 10, 0], [24, 10, 0], [21, 11, 0], [22, 11, 0], [23, 11, 0], [22, 12, 0]]}
  - {id: 20, kind: room-3, squares: [[9, 9, 0], [8, 10, 0], [9, 10, 0], [10, 10, 0], [7, 11, 0], [8, 11, 0], [9, 11, 0], [10, 11, 0], [11, 11, 0], [8, 12, 0], [9, 12, 0], [10, 12, 0]]}
  - {id: 21, kind: room-2, squares: [[18, 9, 0], [17, 10, 0], [18, 10, 0], [19, 10, 0], [16, 11, 0], [17, 11, 0], [18, 11, 0], [19, 11, 0], [17, 12, 0], [18, 12, 0], [19, 12, 0]]}
  - {id: 22, kind: tee, squares: [[26, 9, 0], [25, 10, 0], [26, 10, 0], [27, 10, 0]]}
  - {id: 23, kind: tee, squares: [[32, 9, 0], [31, 10, 0], [32, 10, 0], [32, 11, 0]]}
  - {id: 24, kind: corner, squares: [[0, 10, 0], [0, 11, 0], [1, 11, 0]]}
  - {id: 25, kind: cross, squares: [[3, 10, 0], [2, 11, 0], [3, 11, 0], [4, 11, 0], [3, 12, 0]]}
  - {id: 26, kind: straight-3, squares: [[28, 10, 0], [29, 10, 0], [30, 10, 0]]}
  - {id: 27, kind: straight-2, squares: [[5, 11, 0], [6, 11, 0]]}
  - {id: 28, kind: straight-4, squares: [[12, 11, 0], [13, 11, 0], [14, 11, 0], [15, 11, 0]]}
  - {id: 29, kind: tee, squares: [[3, 13, 0], [2, 14, 0], [3, 14, 0], [4, 14, 0]]}
  - {id: 30, kind: room-2, squares: [[11, 13, 0], [12, 13, 0], [13, 13, 0], [10, 14, 0], [11, 14, 0], [12, 14, 0], [13, 14, 0], [11, 15, 0], [12, 15, 0], [13, 15, 0], [12, 16, 0]]}
  - {id: 31, kind: straight-5, squares: [[-3, 14, 0], [-2, 14, 0], [-1, 14, 0], [0, 14, 0], [1, 14, 0]]}
  - {id: 32, kind: straight-5, squares: [[5, 14, 0], [6, 14, 0], [7, 14, 0], [8, 14, 0], [9, 14, 0]]}
  - {id: 33, kind: straight-4, squares: [[12, 17, 0], [12, 18, 0], [12, 19, 0], [12, 20, 0]]}
  - {id: 34, kind: straight-4, squares: [[12, 21, 0], [12, 22, 0], [12, 23, 0], [12, 24, 0]]}
  doors:
  - {kind: door, square: [7, 11, 0]}
  - {kind: door, square: [9, 9, 0]}
  - {kind: door, square: [10, 14, 0]}
  - {kind: door, square: [11, 11, 0]}
  - {kind: door, square: [12, 16, 0]}
  - {kind: door, square: [16, 11, 0]}
  - {kind: door, square: [18, 9, 0]}
  - {kind: door, square: [20, 5, 0]}
  - {kind: door, square: [22, 8, 0]}
  - {kind: door, square: [24, 10, 0]}
  - {kind: door, square: [31, 4, 0]}
  - {kind: door, square: [32, 8, 0]}
  entries:
  - {id: A, side: stealers, square: [9, 4, 0], facing: north, secured: false}
  - {id: B, side: stealers, square: [8, 5, 0], facing: west, secured: false}
  - {id: C, side: stealers, square: [12, 24, 0], facing: south, secured: false}
  - {id: D, side: stealers, square: [22, 12, 0], facing: south, secured: false}
  - {id: E, side: stealers, square: [32, 11, 0], facing: south, secured: false}
  - {id: F, side: stealers, square: [26, 0, 0], facing: north, secured: false}
  - {id: G, side: stealers, square: [25, 1, 0], facing: west, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[-3, 14, 0], [-2, 14, 0], [-1, 14, 0], [0, 14, 0], [1, 14, 0]], end: H, facing: west, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[0, 2, 0], [0, 3, 0], [0, 4, 0], [0, 5, 0], [0, 6, 0]], end: I, facing: north, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[17, 10, 0], [17, 11, 0], [17, 12, 0], [18, 10, 0], [18, 11, 0], [18, 12, 0], [19, 10, 0], [19, 11, 0], [19, 12, 0]], label: Lair}
  features:
  - {kind: leader, square: [18, 11, 0]}
  - {kind: twist-vent, square: [4, 11, 0], label: Hatch}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 19
  spent: 19
  time: 3
  timer_seconds: 150
  timer: {rule: leaders, base: 90}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 12
    options: [assault-cannon, chain-fist, cannon-reload]
    models:
    - id: A1
      name: Octavian
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      miniature: sergeant
    - id: A2
      name: Rufus
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 2}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
      miniature: assault-cannon
    - id: A3
      name: Garrick
      rank: marine
      wargear: [storm-bolter, chain-fist]
      profile: chain-fist
      title: Terminator
      gear: Storm bolter, chain fist
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: chain-fist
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
  - id: B
    type: scout
    cost: 4
    options: []
    models:
    - id: B1
      name: Caleb
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      miniature: sergeant
    - id: B2
      name: Leander
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: B3
      name: Eadric
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Caleb
    title: Scout squad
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
    start: 1
    per_turn: 1
    total: null
    ambush: 2
    schedule:
    - {from_turn: 7, per_turn: 2}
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
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "10", all in arc]]}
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
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
  - id: assault-cannon
    title: Assault cannon
    text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
  - id: chain-fist
    title: Chain fist
    text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
victory:
- {when: slay, features: leader, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries}
twists:
- id: from-behind
  name: From Behind
  when: {turn: 4}
  do:
  - spawn: {blips: 3}
  mark: {kind: vent, label: Hatch, place: route, along: 25}
- id: failing-lights
  name: Failing Lights
  when: {turn: 2}
  do:
  - sight: {squares: 4}
terrain:
  leader: {is_model: true, is_goal: true}
  twist-vent: {}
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
    - kind: assault-cannon
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [assault-cannon, power-glove]
    - kind: chain-fist
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, chain-fist]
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
            scores: {genestealer: 6, terminator: 6, door: 6}
            sustained: 3
            traits: [move, overwatch, jams]
            bullets: true
      power-glove: {name: Power glove}
      assault-cannon:
        name: Assault cannon
        modes:
          burst:
            ap: 1
            dice: 3
            scores: {genestealer: 5, terminator: 5, door: 5}
            sustained: 3
            traits: [move, overwatch]
            bullets: true
          full-auto:
            ap: 2
            dice: 3
            scores: {genestealer: 3, terminator: 3, door: 3}
            rounds: 5
            traits: [arc]
            bullets: true
        overheats: 10
        explosion:
          ap: 0
          dice: 1
          scores: {genestealer: 4, terminator: 5, door: 4}
        rules: [reloading]
      chain-fist:
        name: Chain fist
        cuts: {door: 1, bulkhead: 2}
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
outlook: {chance: 0.52, turns: 13, fair_bid: 19, games: 400}
outlook_of: "2264215aca1405d9"
command: hulkgen mission the-hunt --seed frozen --twists 2 --tile-set wide --no-settings
