format: 1
version: "0.11.0"
edition: first
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen, twists: frozen}
chosen: {board: frozen.b1, marines: frozen.f1}
options: {}
scenario: raid
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Raid
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. The enemy's cold tanks were set to open when a living world came near, and Carrow Prime is near enough. The Marines have the forward cable tiers to get through, and then some glass to break. A seating plan has been turned over and used to plan a defence.
rules:
- name: force
  params: {side: marines, points: 22, spent: 22, models: 10, squads: [A, B], timer_seconds: 90, timer: leaders, reserves: []}
  topic: forces
  text: "10 models in squads Octavian and Caleb, bought for 22 points. Their turn lasts 1:30."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 2, total: 20, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then up to 2 a turn, 20 in all.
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
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Octavian in corridor 1, squad Caleb in corridor 2. The corridors lie at ends H and I. You may move them to any other letters, and an end left free becomes an entry.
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
  text: The Genestealers may use up to 4 ambush blips, not counted in their total.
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
  - {id: "6", x: 12, y: 2, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
  - {id: "2", x: 21, y: 0, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
  - {id: "7", x: 13, y: 5, deck: 0, width: 8, height: 3, turns: 2, name: Cable gallery}
  - {id: "10", x: 13, y: 8, deck: 0, width: 8, height: 7, turns: 2, name: Control room}
  - {id: "8", x: 21, y: 5, deck: 0, width: 3, height: 6, turns: 3, name: Spinal corridor}
  - {id: "1", x: 6, y: 3, deck: 0, width: 6, height: 8, turns: 1, name: Coolant loop}
  - {id: "5", x: 21, y: 11, deck: 0, width: 6, height: 14, turns: 3, name: Muster room}
  - {id: "3", x: 0, y: 5, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
  sections:
  - {id: 1, kind: corner, squares: [[22, 0, 0], [23, 0, 0], [22, 1, 0]]}
  - {id: 2, kind: tee, squares: [[24, 0, 0], [25, 0, 0], [26, 0, 0], [25, 1, 0]]}
  - {id: 3, kind: cross, squares: [[13, 2, 0], [12, 3, 0], [13, 3, 0], [14, 3, 0], [13, 4, 0]]}
  - {id: 4, kind: cross, squares: [[19, 2, 0], [18, 3, 0], [19, 3, 0], [20, 3, 0], [19, 4, 0]]}
  - {id: 5, kind: cross, squares: [[22, 2, 0], [21, 3, 0], [22, 3, 0], [23, 3, 0], [22, 4, 0]]}
  - {id: 6, kind: corner, squares: [[25, 2, 0], [24, 3, 0], [25, 3, 0]]}
  - {id: 7, kind: corner, squares: [[7, 3, 0], [8, 3, 0], [7, 4, 0]]}
  - {id: 8, kind: tee, squares: [[9, 3, 0], [10, 3, 0], [11, 3, 0], [10, 4, 0]]}
  - {id: 9, kind: straight-3, squares: [[15, 3, 0], [16, 3, 0], [17, 3, 0]]}
  - {id: 10, kind: straight-2, squares: [[1, 5, 0], [1, 6, 0]]}
  - {id: 11, kind: straight-3, squares: [[7, 5, 0], [7, 6, 0], [7, 7, 0]]}
  - {id: 12, kind: straight-3, squares: [[10, 5, 0], [10, 6, 0], [10, 7, 0]]}
  - {id: 13, kind: corner, squares: [[13, 5, 0], [13, 6, 0], [14, 6, 0]]}
  - {id: 14, kind: cross, squares: [[19, 5, 0], [18, 6, 0], [19, 6, 0], [20, 6, 0], [19, 7, 0]]}
  - {id: 15, kind: cross, squares: [[22, 5, 0], [21, 6, 0], [22, 6, 0], [23, 6, 0], [22, 7, 0]]}
  - {id: 16, kind: straight-3, squares: [[15, 6, 0], [16, 6, 0], [17, 6, 0]]}
  - {id: 17, kind: room-3, squares: [[1, 7, 0], [0, 8, 0], [1, 8, 0], [2, 8, 0], [0, 9, 0], [1, 9, 0], [2, 9, 0], [3, 9, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0], [1, 11, 0]]}
  - {id: 18, kind: tee, squares: [[7, 8, 0], [6, 9, 0], [7, 9, 0], [8, 9, 0]]}
  - {id: 19, kind: tee, squares: [[10, 8, 0], [9, 9, 0], [10, 9, 0], [10, 10, 0]]}
  - {id: 20, kind: straight-3, squares: [[19, 8, 0], [19, 9, 0], [19, 10, 0]]}
  - {id: 21, kind: straight-4, squares: [[22, 8, 0], [22, 9, 0], [22, 10, 0], [22, 11, 0]]}
  - {id: 22, kind: straight-2, squares: [[4, 9, 0], [5, 9, 0]]}
  - {id: 23, kind: room-2, squares: [[19, 11, 0], [18, 12, 0], [19, 12, 0], [20, 12, 0], [17, 13, 0], [18, 13, 0], [19, 13, 0], [20, 13, 0], [18, 14, 0], [19, 14, 0], [20, 14, 0]]}
  - {id: 24, kind: straight-4, squares: [[1, 12, 0], [1, 13, 0], [1, 14, 0], [1, 15, 0]]}
  - {id: 25, kind: room-1, squares: [[13, 12, 0], [14, 12, 0], [15, 12, 0], [13, 13, 0], [14, 13, 0], [15, 13, 0], [16, 13, 0], [13, 14, 0], [14, 14, 0], [15, 14, 0]]}
  - {id: 26, kind: straight-4, squares: [[22, 12, 0], [22, 13, 0], [22, 14, 0], [22, 15, 0]]}
  - {id: 27, kind: room-2, squares: [[1, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0], [0, 18, 0], [1, 18, 0], [2, 18, 0], [3, 18, 0], [0, 19, 0], [1, 19, 0], [2, 19, 0]]}
  - {id: 28, kind: room-3, squares: [[22, 16, 0], [21, 17, 0], [22, 17, 0], [23, 17, 0], [21, 18, 0], [22, 18, 0], [23, 18, 0], [24, 18, 0], [21, 19, 0], [22, 19, 0], [23, 19, 0], [22, 20, 0]]}
  - {id: 29, kind: straight-2, squares: [[4, 18, 0], [5, 18, 0]]}
  - {id: 30, kind: straight-2, squares: [[25, 18, 0], [26, 18, 0]]}
  - {id: 31, kind: straight-5, squares: [[27, 18, 0], [28, 18, 0], [29, 18, 0], [30, 18, 0], [31, 18, 0]]}
  - {id: 32, kind: straight-4, squares: [[22, 21, 0], [22, 22, 0], [22, 23, 0], [22, 24, 0]]}
  - {id: 33, kind: straight-5, squares: [[22, 25, 0], [22, 26, 0], [22, 27, 0], [22, 28, 0], [22, 29, 0]]}
  doors:
  - {kind: door, square: [1, 7, 0]}
  - {kind: door, square: [1, 11, 0]}
  - {kind: door, square: [1, 16, 0]}
  - {kind: door, square: [3, 9, 0]}
  - {kind: door, square: [3, 18, 0]}
  - {kind: door, square: [17, 13, 0]}
  - {kind: door, square: [19, 4, 0]}
  - {kind: door, square: [19, 11, 0]}
  - {kind: door, square: [22, 16, 0]}
  - {kind: door, square: [22, 20, 0]}
  - {kind: door, square: [24, 18, 0]}
  entries:
  - {id: A, side: stealers, square: [23, 6, 0], facing: east, secured: false}
  - {id: B, side: stealers, square: [19, 2, 0], facing: north, secured: false}
  - {id: C, side: stealers, square: [26, 0, 0], facing: east, secured: false}
  - {id: D, side: stealers, square: [13, 2, 0], facing: north, secured: false}
  - {id: E, side: stealers, square: [10, 10, 0], facing: south, secured: false}
  - {id: F, side: stealers, square: [1, 5, 0], facing: north, secured: false}
  - {id: G, side: stealers, square: [5, 18, 0], facing: east, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[31, 18, 0], [30, 18, 0], [29, 18, 0], [28, 18, 0], [27, 18, 0]], end: H, facing: east, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[22, 29, 0], [22, 28, 0], [22, 27, 0], [22, 26, 0], [22, 25, 0]], end: I, facing: south, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[13, 12, 0], [13, 13, 0], [13, 14, 0], [14, 12, 0], [14, 13, 0], [14, 14, 0], [15, 12, 0], [15, 13, 0], [15, 14, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [13, 12, 0]}
  - {kind: cryo-tank, square: [13, 14, 0]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 22
  spent: 22
  time: 1
  timer_seconds: 90
  timer: {rule: leaders, base: 30}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 11
    options: [assault-cannon, chain-fist]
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
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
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
    type: standard
    cost: 10
    options: [assault-cannon, lightning-claws]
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
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
      miniature: assault-cannon
    - id: B3
      name: Eadric
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      miniature: lightning-claws
    - id: B4
      name: Valerian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: B5
      name: Obed
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Caleb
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
    per_turn: 2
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "10", all in arc]]}
  notes:
  - id: turn
    title: A turn
    text: Sides act in order. Finish with one piece before starting the next. New blips come first.
  - id: timer
    title: Out of time
    text: Finish the action in hand†. All other AP are lost, but command points can still be spent in the enemy's turn.
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc, even an assault on a friend. It lasts until he acts or is assaulted. A weapon that jams does so on a double, which ends it too. Clearing costs 1 AP.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: command-points
    title: Command points
    text: Draw 1–6 in secret to start a turn. Each is an extra AP for any model, or buys an action in reply to one that the model sees in the enemy's turn.
  - id: flanked
    title: Flanking a Genestealer
    text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free.
  - id: blips
    title: Blips
    text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
  - id: turning-blips
    title: Turning a blip over
    text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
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
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries}
twists: []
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
    - kind: lightning-claws
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 2, bonus: 2}
      side: {dice: 1, bonus: 2}
      rear: {dice: 1, bonus: 2}
      wargear: [lightning-claws]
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
            effects: [wrecks]
            bullets: true
        overheats: 10
        explosion:
          ap: 0
          dice: 1
          scores: {genestealer: 4, terminator: 5, door: 4}
        rules: [reloading]
        load: 10
      chain-fist:
        name: Chain fist
        cuts: {door: 1, bulkhead: 2}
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
outlook: {chance: 0.51, turns: 9, fair_bid: 22, games: 400}
outlook_of: "51961a3df643bb1d"
command: hulkgen mission raid --seed frozen --no-settings
