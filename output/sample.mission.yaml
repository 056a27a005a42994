format: 1
version: "0.12.0"
edition: first
seed: "1"
seeds: {scenario: "1", board: "1", stealers: "1", marines: "1", names: "1", twists: "1"}
chosen: {board: "1.b6", marines: "1.f2"}
options: {twists: 1, tile_set: wide}
scenario: two-roads
story:
  title: Pincer
  hulk: Anvil of Spite
  scenario: Two Roads
  text: Silent for four hundred years after a thousand years of hymns, the Anvil of Spite has reached Threnos in the one month when the fleet is away. Two outposts have lost their link, and the same warning must reach each. Godric must decide in the forward magazines who goes which way. A pulse rolls through the Anvil of Spite at steady intervals, and blanks every targeter and vox that it meets.
rules:
- name: force
  params: {side: marines, points: 22, spent: 22, models: 10, squads: [A, B, C], timer_seconds: 150, timer: leaders, reserves: []}
  topic: forces
  text: "10 models in squads Godric, Tancred and Garrick, bought for 22 points. Their turn lasts 2:30."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 1, per_turn: 1, total: null, schedule: [], rolled_each_turn: false}
  topic: forces
  text: "1 blip at the start, then 1 a turn, without end."
  title: Genestealers
- name: orders
  params: {}
  topic: objective
  text: The Marines must split up, and get two of their number out by each exit.
- name: deploy-fixed
  params:
    side: marines
    zones:
    - {id: "1", end: H, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: I, squads: [B, C], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: 'Set up first and move first. Fill each corridor from its far end: squad Godric in corridor 1, squads Tancred and Garrick in corridor 2.'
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
  params: {counted: false, side: stealers, most: 2}
  topic: special
  text: The Genestealers may use up to 2 ambush blips.
  title: Ambushes
- name: victory
  params: {}
  topic: victory
  text: The Marines win as soon as 2 of them have left by each exit. The Genestealers win as soon as 7 of the Marines are dead.
- name: twist
  params: {id: power-surge}
  topic: twist
  text: In turns 3, 5, 7 and so on, the Marines cannot use overwatch and have 3 fewer command points.
  title: Power Surge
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
  - {id: "22", x: 14, y: 10, deck: 0, width: 5, height: 10, turns: 3, name: Gun deck}
  - {id: "11", x: 19, y: 14, deck: 0, width: 6, height: 6, turns: 0, name: Turbine ring}
  - {id: "6", x: 14, y: 7, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
  - {id: "9", x: 14, y: 4, deck: 0, width: 8, height: 3, turns: 2, name: Switch house}
  - {id: "2", x: 19, y: 20, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
  - {id: "34", x: 23, y: 0, deck: 0, width: 6, height: 10, turns: 1, name: Stowage}
  - {id: "5", x: 0, y: 1, deck: 0, width: 14, height: 6, turns: 2, name: Muster room}
  sections:
  - {id: 1, kind: room-1, squares: [[26, 0, 0], [27, 0, 0], [28, 0, 0], [26, 1, 0], [27, 1, 0], [28, 1, 0], [26, 2, 0], [27, 2, 0], [28, 2, 0], [27, 3, 0]]}
  - {id: 2, kind: straight-2, squares: [[7, 1, 0], [7, 2, 0]]}
  - {id: 3, kind: room-3, squares: [[7, 3, 0], [6, 4, 0], [7, 4, 0], [8, 4, 0], [5, 5, 0], [6, 5, 0], [7, 5, 0], [8, 5, 0], [9, 5, 0], [6, 6, 0], [7, 6, 0], [8, 6, 0]]}
  - {id: 4, kind: tee, squares: [[18, 4, 0], [17, 5, 0], [18, 5, 0], [19, 5, 0]]}
  - {id: 5, kind: corner, squares: [[27, 4, 0], [26, 5, 0], [27, 5, 0]]}
  - {id: 6, kind: straight-5, squares: [[0, 5, 0], [1, 5, 0], [2, 5, 0], [3, 5, 0], [4, 5, 0]]}
  - {id: 7, kind: straight-4, squares: [[10, 5, 0], [11, 5, 0], [12, 5, 0], [13, 5, 0]]}
  - {id: 8, kind: tee, squares: [[14, 5, 0], [15, 5, 0], [16, 5, 0], [15, 6, 0]]}
  - {id: 9, kind: corner, squares: [[20, 5, 0], [21, 5, 0], [21, 6, 0]]}
  - {id: 10, kind: corner, squares: [[24, 5, 0], [25, 5, 0], [24, 6, 0]]}
  - {id: 11, kind: cross, squares: [[15, 7, 0], [14, 8, 0], [15, 8, 0], [16, 8, 0], [15, 9, 0]]}
  - {id: 12, kind: cross, squares: [[21, 7, 0], [20, 8, 0], [21, 8, 0], [22, 8, 0], [21, 9, 0]]}
  - {id: 13, kind: cross, squares: [[24, 7, 0], [23, 8, 0], [24, 8, 0], [25, 8, 0], [24, 9, 0]]}
  - {id: 14, kind: straight-3, squares: [[17, 8, 0], [18, 8, 0], [19, 8, 0]]}
  - {id: 15, kind: straight-3, squares: [[26, 8, 0], [27, 8, 0], [28, 8, 0]]}
  - {id: 16, kind: cross, squares: [[15, 10, 0], [14, 11, 0], [15, 11, 0], [16, 11, 0], [15, 12, 0]]}
  - {id: 17, kind: straight-5, squares: [[9, 11, 0], [10, 11, 0], [11, 11, 0], [12, 11, 0], [13, 11, 0]]}
  - {id: 18, kind: straight-2, squares: [[17, 11, 0], [18, 11, 0]]}
  - {id: 19, kind: straight-5, squares: [[19, 11, 0], [20, 11, 0], [21, 11, 0], [22, 11, 0], [23, 11, 0]]}
  - {id: 20, kind: straight-4, squares: [[15, 13, 0], [15, 14, 0], [15, 15, 0], [15, 16, 0]]}
  - {id: 21, kind: tee, squares: [[20, 14, 0], [20, 15, 0], [21, 15, 0], [20, 16, 0]]}
  - {id: 22, kind: tee, squares: [[22, 15, 0], [23, 15, 0], [24, 15, 0], [23, 16, 0]]}
  - {id: 23, kind: cross, squares: [[15, 17, 0], [14, 18, 0], [15, 18, 0], [16, 18, 0], [15, 19, 0]]}
  - {id: 24, kind: tee, squares: [[20, 17, 0], [19, 18, 0], [20, 18, 0], [21, 18, 0]]}
  - {id: 25, kind: tee, squares: [[23, 17, 0], [22, 18, 0], [23, 18, 0], [23, 19, 0]]}
  - {id: 26, kind: straight-2, squares: [[17, 18, 0], [18, 18, 0]]}
  - {id: 27, kind: cross, squares: [[23, 20, 0], [22, 21, 0], [23, 21, 0], [24, 21, 0], [23, 22, 0]]}
  - {id: 28, kind: corner, squares: [[20, 21, 0], [21, 21, 0], [20, 22, 0]]}
  - {id: 29, kind: tee, squares: [[20, 23, 0], [19, 24, 0], [20, 24, 0], [21, 24, 0]]}
  - {id: 30, kind: corner, squares: [[23, 23, 0], [22, 24, 0], [23, 24, 0]]}
  doors:
  - {kind: door, square: [5, 5, 0]}
  - {kind: door, square: [7, 3, 0]}
  - {kind: door, square: [9, 5, 0]}
  - {kind: door, square: [19, 5, 0]}
  - {kind: door, square: [20, 22, 0]}
  - {kind: door, square: [27, 3, 0]}
  entries:
  - {id: A, side: stealers, square: [14, 18, 0], facing: west, secured: false}
  - {id: B, side: stealers, square: [15, 19, 0], facing: south, secured: false}
  - {id: C, side: stealers, square: [18, 4, 0], facing: north, secured: false}
  - {id: D, side: stealers, square: [28, 8, 0], facing: east, secured: false}
  - {id: E, side: stealers, square: [24, 21, 0], facing: east, secured: false}
  - {id: F, side: stealers, square: [0, 5, 0], facing: west, secured: false}
  - {id: G, side: stealers, square: [19, 24, 0], facing: west, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[23, 11, 0], [22, 11, 0], [21, 11, 0], [20, 11, 0], [19, 11, 0]], end: H, facing: east, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[9, 11, 0], [10, 11, 0], [11, 11, 0], [12, 11, 0], [13, 11, 0]], end: I, facing: west, squads: [B, C]}
  - {id: "3", kind: exit, side: marines, squares: [[7, 1, 0]], label: Exit, end: J, facing: north}
  - {id: "4", kind: exit, side: marines, squares: [[24, 15, 0]], label: Exit, end: K, facing: east}
  features: []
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
    type: close-assault
    cost: 7
    options: []
    models:
    - id: A1
      name: Godric
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: A2
      name: Ephraim
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      miniature: lightning-claws
    - id: A3
      name: Reuben
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
    - id: A4
      name: Eleazar
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: A5
      name: Priscus
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Godric
    title: Close assault squad
    house: false
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: scout
    cost: 5
    options: [power-sword]
    models:
    - id: B1
      name: Tancred
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: B2
      name: Kenan
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: B3
      name: Justus
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Tancred
    title: Scout squad
    house: false
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: C
    type: heavy-weapon
    cost: 7
    options: [assault-cannon, cannon-reload]
    models:
    - id: C1
      name: Garrick
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 2}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
      miniature: assault-cannon
    - id: C2
      name: Matthias
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Garrick
    title: Heavy weapon squad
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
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
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
  - id: assault-cannon
    title: Assault cannon
    text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
  - id: thunder-hammer
    title: Thunder hammer
    text: For 1 AP he can overload it, removing every model, blip and door in his section, himself included; bulkheads go on 5+. Against an attacker that he can see, he may do so for free before the dice are rolled.
  - {id: storm-shield, title: Storm shield, text: It parries to the left as well as to the front.}
victory:
- {when: leave, count: 2, each: true, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B, C]}
- {side: stealers, at: entries}
twists:
- id: power-surge
  name: Power Surge
  when: {turn: 3, every: 2}
  do:
  - no-overwatch: {side: us, turns: 1}
  - command: {side: us, points: -3, turns: 1}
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
    - kind: storm-bolter
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, power-glove]
    - kind: assault-cannon
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [assault-cannon, power-glove]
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
      power-sword: {name: Power sword}
      lightning-claws: {name: Lightning claws}
      thunder-hammer:
        name: Thunder hammer
        overload:
          ap: 1
          dice: 1
          scores: {genestealer: 0, terminator: 0, door: 0}
      storm-shield: {name: Storm shield}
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
outlook: {chance: 0.56, turns: 8, fair_bid: 21, games: 400}
outlook_of: dd6dfcf7fb882c47
command: hulkgen mission two-roads --seed 1 --twists 1 --tile-set wide --no-settings
