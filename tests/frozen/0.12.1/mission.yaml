format: 1
version: "0.12.1"
edition: first
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen, twists: frozen}
chosen: {marines: frozen.f6}
options: {}
scenario: raid
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Raid
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. The enemy's cold tanks were set to open when a living world came near, and Carrow Prime is near enough. The Marines have the forward cable tiers to get through, and then some glass to break. A seating plan has been turned over and used to plan a defence.
rules:
- name: force
  params: {side: marines, points: 19, spent: 19, models: 10, squads: [A, B], timer_seconds: 120, timer: leaders, reserves: []}
  topic: forces
  text: "10 models in squads Octavian and Caleb, bought for 19 points. Their turn lasts 2:00."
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
    - {id: "1", end: J, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: K, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Octavian in corridor 1, squad Caleb in corridor 2. The corridors lie at ends J and K. You may move them to any other letters, and an end left free becomes an entry.
  title: Marines
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to I.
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
  - {id: "10", x: 18, y: 6, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
  - {id: "1", x: 10, y: 6, deck: 0, width: 8, height: 6, turns: 0, name: Coolant loop}
  - {id: "8", x: 15, y: 12, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
  - {id: "6", x: 3, y: 3, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
  - {id: "7", x: 3, y: 0, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
  - {id: "2", x: 12, y: 0, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
  - {id: "3", x: 12, y: 18, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
  - {id: "4", x: 0, y: 12, deck: 0, width: 12, height: 12, turns: 3, name: Chart room}
  sections:
  - {id: 1, kind: straight-5, squares: [[16, -5, 0], [16, -4, 0], [16, -3, 0], [16, -2, 0], [16, -1, 0]]}
  - {id: 2, kind: cross, squares: [[4, 0, 0], [3, 1, 0], [4, 1, 0], [5, 1, 0], [4, 2, 0]]}
  - {id: 3, kind: cross, squares: [[16, 0, 0], [15, 1, 0], [16, 1, 0], [17, 1, 0], [16, 2, 0]]}
  - {id: 4, kind: straight-3, squares: [[6, 1, 0], [7, 1, 0], [8, 1, 0]]}
  - {id: 5, kind: corner, squares: [[9, 1, 0], [10, 1, 0], [10, 2, 0]]}
  - {id: 6, kind: corner, squares: [[13, 1, 0], [14, 1, 0], [13, 2, 0]]}
  - {id: 7, kind: straight-5, squares: [[18, 1, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0], [22, 1, 0]]}
  - {id: 8, kind: cross, squares: [[4, 3, 0], [3, 4, 0], [4, 4, 0], [5, 4, 0], [4, 5, 0]]}
  - {id: 9, kind: cross, squares: [[10, 3, 0], [9, 4, 0], [10, 4, 0], [11, 4, 0], [10, 5, 0]]}
  - {id: 10, kind: tee, squares: [[13, 3, 0], [12, 4, 0], [13, 4, 0], [14, 4, 0]]}
  - {id: 11, kind: corner, squares: [[16, 3, 0], [15, 4, 0], [16, 4, 0]]}
  - {id: 12, kind: straight-3, squares: [[6, 4, 0], [7, 4, 0], [8, 4, 0]]}
  - {id: 13, kind: tee, squares: [[10, 6, 0], [10, 7, 0], [11, 7, 0], [10, 8, 0]]}
  - {id: 14, kind: room-2, squares: [[22, 6, 0], [23, 6, 0], [24, 6, 0], [21, 7, 0], [22, 7, 0], [23, 7, 0], [24, 7, 0], [22, 8, 0], [23, 8, 0], [24, 8, 0], [23, 9, 0]]}
  - {id: 15, kind: straight-3, squares: [[12, 7, 0], [13, 7, 0], [14, 7, 0]]}
  - {id: 16, kind: tee, squares: [[15, 7, 0], [16, 7, 0], [17, 7, 0], [16, 8, 0]]}
  - {id: 17, kind: straight-3, squares: [[18, 7, 0], [19, 7, 0], [20, 7, 0]]}
  - {id: 18, kind: corner, squares: [[10, 9, 0], [10, 10, 0], [11, 10, 0]]}
  - {id: 19, kind: tee, squares: [[16, 9, 0], [15, 10, 0], [16, 10, 0], [16, 11, 0]]}
  - {id: 20, kind: straight-3, squares: [[12, 10, 0], [13, 10, 0], [14, 10, 0]]}
  - {id: 21, kind: room-1, squares: [[23, 10, 0], [22, 11, 0], [23, 11, 0], [24, 11, 0], [22, 12, 0], [23, 12, 0], [24, 12, 0], [22, 13, 0], [23, 13, 0], [24, 13, 0]]}
  - {id: 22, kind: straight-4, squares: [[1, 12, 0], [1, 13, 0], [1, 14, 0], [1, 15, 0]]}
  - {id: 23, kind: straight-3, squares: [[16, 12, 0], [16, 13, 0], [16, 14, 0]]}
  - {id: 24, kind: cross, squares: [[16, 15, 0], [15, 16, 0], [16, 16, 0], [17, 16, 0], [16, 17, 0]]}
  - {id: 25, kind: straight-4, squares: [[1, 16, 0], [1, 17, 0], [1, 18, 0], [1, 19, 0]]}
  - {id: 26, kind: straight-2, squares: [[16, 18, 0], [16, 19, 0]]}
  - {id: 27, kind: straight-2, squares: [[25, 18, 0], [25, 19, 0]]}
  - {id: 28, kind: room-2, squares: [[1, 20, 0], [0, 21, 0], [1, 21, 0], [2, 21, 0], [0, 22, 0], [1, 22, 0], [2, 22, 0], [3, 22, 0], [0, 23, 0], [1, 23, 0], [2, 23, 0]]}
  - {id: 29, kind: room-3, squares: [[16, 20, 0], [15, 21, 0], [16, 21, 0], [17, 21, 0], [14, 22, 0], [15, 22, 0], [16, 22, 0], [17, 22, 0], [18, 22, 0], [15, 23, 0], [16, 23, 0], [17, 23, 0]]}
  - {id: 30, kind: room-2, squares: [[25, 20, 0], [24, 21, 0], [25, 21, 0], [26, 21, 0], [23, 22, 0], [24, 22, 0], [25, 22, 0], [26, 22, 0], [24, 23, 0], [25, 23, 0], [26, 23, 0]]}
  - {id: 31, kind: straight-5, squares: [[4, 22, 0], [5, 22, 0], [6, 22, 0], [7, 22, 0], [8, 22, 0]]}
  - {id: 32, kind: tee, squares: [[9, 22, 0], [10, 22, 0], [11, 22, 0], [10, 23, 0]]}
  - {id: 33, kind: straight-2, squares: [[12, 22, 0], [13, 22, 0]]}
  - {id: 34, kind: straight-4, squares: [[19, 22, 0], [20, 22, 0], [21, 22, 0], [22, 22, 0]]}
  doors:
  - {kind: door, square: [1, 20, 0]}
  - {kind: door, square: [3, 22, 0]}
  - {kind: door, square: [5, 4, 0]}
  - {kind: door, square: [14, 1, 0]}
  - {kind: door, square: [14, 22, 0]}
  - {kind: door, square: [16, 20, 0]}
  - {kind: door, square: [18, 22, 0]}
  - {kind: door, square: [21, 7, 0]}
  - {kind: door, square: [23, 9, 0]}
  - {kind: door, square: [23, 22, 0]}
  - {kind: door, square: [25, 20, 0]}
  entries:
  - {id: A, side: stealers, square: [3, 4, 0], facing: west, secured: false}
  - {id: B, side: stealers, square: [4, 5, 0], facing: south, secured: false}
  - {id: C, side: stealers, square: [4, 0, 0], facing: north, secured: false}
  - {id: D, side: stealers, square: [3, 1, 0], facing: west, secured: false}
  - {id: E, side: stealers, square: [15, 16, 0], facing: west, secured: false}
  - {id: F, side: stealers, square: [17, 16, 0], facing: east, secured: false}
  - {id: G, side: stealers, square: [10, 23, 0], facing: south, secured: false}
  - {id: H, side: stealers, square: [25, 18, 0], facing: north, secured: false}
  - {id: I, side: stealers, square: [1, 12, 0], facing: north, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[22, 1, 0], [21, 1, 0], [20, 1, 0], [19, 1, 0], [18, 1, 0]], end: J, facing: east, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[16, -5, 0], [16, -4, 0], [16, -3, 0], [16, -2, 0], [16, -1, 0]], end: K, facing: north, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[22, 11, 0], [22, 12, 0], [22, 13, 0], [23, 11, 0], [23, 12, 0], [23, 13, 0], [24, 11, 0], [24, 12, 0], [24, 13, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [22, 13, 0]}
  - {kind: cryo-tank, square: [24, 13, 0]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 19
  spent: 19
  time: 2
  timer_seconds: 120
  timer: {rule: leaders, base: 60}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 10
    options: [thunder-hammer]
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
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      miniature: flamer
    - id: A3
      name: Garrick
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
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
    type: close-assault
    cost: 7
    options: []
    models:
    - id: B1
      name: Caleb
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: B2
      name: Leander
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      miniature: lightning-claws
    - id: B3
      name: Eadric
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], ['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section]]}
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
  - {id: section, title: Section, text: 'Roll for everything in it, blips too.'}
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc, even an assault on a friend. It lasts until he acts or is assaulted. A weapon that jams does so on a double, which ends it too. Clearing costs 1 AP.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: parry
    title: Parry
    text: Facing the foe, once both have rolled, he may make it roll one die again. The new roll stands, even if it is higher.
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
  - id: fire
    title: Flames
    text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
  - id: thunder-hammer
    title: Thunder hammer
    text: For 1 AP he can overload it, removing every model, blip and door in his section, himself included; bulkheads go on 5+. Against an attacker that he can see, he may do so for free before the dice are rolled.
  - {id: storm-shield, title: Storm shield, text: It parries to the left as well as to the front.}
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
    - kind: flamer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [flamer, power-glove]
    - kind: thunder-hammer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 2, parries: 1}
      side: {dice: 1}
      rear: {dice: 1}
      left: {dice: 1, parries: 1}
      wargear: [thunder-hammer, storm-shield]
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
            effects: [wrecks]
            leaves: flames
        rules: [fire, reloading]
        load: 6
      thunder-hammer:
        name: Thunder hammer
        overload:
          ap: 1
          dice: 1
          scores: {genestealer: 0, terminator: 0, door: 0}
      storm-shield: {name: Storm shield}
      power-sword: {name: Power sword}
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
outlook: {chance: 0.58, turns: 9, fair_bid: 21, games: 400}
outlook_of: "7e5f0e9c5edbdf95"
command: hulkgen mission raid --seed frozen --no-settings
