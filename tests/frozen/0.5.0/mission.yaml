format: 1
version: "0.5.0"
edition: first
seed: "6"
seeds: {scenario: "6", board: "6", stealers: "6", marines: "6", names: "6", twists: "6"}
chosen: {board: "6.b5", marines: "6.f1"}
options: {twists: 2}
scenario: defend-perimeter
story:
  title: Thus Far
  hulk: Hungry Wake
  scenario: Defend the Perimeter
  text: 'The Hungry Wake, lost seven hundred years ago on its way to Terra with a tithe of witches, is being watched from Jorrow by people who have already packed. The scanners show the far decks emptying, tier by tier, all in this direction. The Marines have paced out every line of fire in Sector Twelve, and must now choose. Marcian has been promised relief, and the whole Hungry Wake seems to have felt it coming. Marcian has been warned that the lighting is on its last fuse: soon the Marines will shoot at what they can nearly touch.'
rules:
- name: force
  params: {side: marines, points: 20, spent: 20, models: 8, squads: [A, B], timer_seconds: 120, timer: leaders, reserves: []}
  topic: forces
  text: "8 models in squads Marcian and Nestor, bought for 20 points. Their turn lasts 2:00."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 2, total: 35, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then up to 2 a turn, 35 in all. Relief Column changes the rate.
  title: Genestealers
- name: hold-corridors
  params: {}
  topic: objective
  text: The Marines must keep the Genestealers out of both deployment corridors, which the map marks as goals.
- name: deploy-anywhere
  params:
    side: marines
    zones:
    - {id: "1", end: M, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: N, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first, on any squares of the board, and move first. The corridors lie at ends M and N. You may move them to any other letters, and an end left free becomes an entry.
  title: Marines
- name: start-secured
  params: {count: 4, entries: []}
  topic: deployment
  text: Before play, the Marines choose 4 entries to begin secured. Nothing comes through those. No other entry can be secured.
  title: Secured entries
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I, J, K, L], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to L.
  title: Genestealers
- name: no-ambush
  params: {side: stealers}
  topic: special
  text: The Genestealers have no ambush blips.
  title: Ambushes
- name: corridors-held
  params: {}
  topic: victory
  text: The Marines win as soon as the Genestealers have nothing left on the board or still to come. The Genestealers win as soon as one of their models stands in any deployment corridor. If nobody has won by the end of turn 10, the Marines win.
- name: twist
  params: {id: relief-column}
  topic: twist
  text: Throughout the game, the Genestealers get 1 more blip a turn. At the start of turn 11, the game ends, and the Marines win.
  title: Relief Column
  track: {label: Turns, boxes: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]}
- name: twist
  params: {id: failing-lights}
  topic: twist
  text: From turn 2 on, nobody can see or shoot further than 3 squares and the Genestealers fight at +1 in close assault (not against doors).
  title: Failing Lights
board:
  tiles:
  - {id: "9", x: 18, y: 6, deck: 0, width: 8, height: 3, turns: 2, name: Switch house}
  - {id: "7", x: 19, y: 9, deck: 0, width: 8, height: 3, turns: 2, name: Cable gallery}
  - {id: "2", x: 19, y: 0, deck: 0, width: 5, height: 6, turns: 2, name: Pump ring}
  - {id: "8", x: 15, y: 3, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
  - {id: "6", x: 12, y: 6, deck: 0, width: 3, height: 9, turns: 1, name: Great crossing}
  - {id: "1", x: 6, y: 0, deck: 0, width: 8, height: 6, turns: 2, name: Coolant loop}
  - {id: "3", x: 0, y: 0, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
  - {id: "4", x: 3, y: 15, deck: 0, width: 12, height: 12, turns: 2, name: Chart room}
  sections:
  - {id: 1, kind: straight-5, squares: [[1, -5, 0], [1, -4, 0], [1, -3, 0], [1, -2, 0], [1, -1, 0]]}
  - {id: 2, kind: straight-2, squares: [[1, 0, 0], [1, 1, 0]]}
  - {id: 3, kind: tee, squares: [[7, 0, 0], [7, 1, 0], [8, 1, 0], [7, 2, 0]]}
  - {id: 4, kind: tee, squares: [[19, 0, 0], [19, 1, 0], [20, 1, 0], [19, 2, 0]]}
  - {id: 5, kind: straight-3, squares: [[9, 1, 0], [10, 1, 0], [11, 1, 0]]}
  - {id: 6, kind: corner, squares: [[12, 1, 0], [13, 1, 0], [13, 2, 0]]}
  - {id: 7, kind: corner, squares: [[21, 1, 0], [22, 1, 0], [22, 2, 0]]}
  - {id: 8, kind: room-3, squares: [[1, 2, 0], [0, 3, 0], [1, 3, 0], [2, 3, 0], [0, 4, 0], [1, 4, 0], [2, 4, 0], [3, 4, 0], [0, 5, 0], [1, 5, 0], [2, 5, 0], [1, 6, 0]]}
  - {id: 9, kind: tee, squares: [[7, 3, 0], [6, 4, 0], [7, 4, 0], [8, 4, 0]]}
  - {id: 10, kind: tee, squares: [[13, 3, 0], [12, 4, 0], [13, 4, 0], [13, 5, 0]]}
  - {id: 11, kind: straight-3, squares: [[16, 3, 0], [16, 4, 0], [16, 5, 0]]}
  - {id: 12, kind: corner, squares: [[19, 3, 0], [19, 4, 0], [20, 4, 0]]}
  - {id: 13, kind: cross, squares: [[22, 3, 0], [21, 4, 0], [22, 4, 0], [23, 4, 0], [22, 5, 0]]}
  - {id: 14, kind: straight-2, squares: [[4, 4, 0], [5, 4, 0]]}
  - {id: 15, kind: straight-3, squares: [[9, 4, 0], [10, 4, 0], [11, 4, 0]]}
  - {id: 16, kind: cross, squares: [[13, 6, 0], [12, 7, 0], [13, 7, 0], [14, 7, 0], [13, 8, 0]]}
  - {id: 17, kind: cross, squares: [[16, 6, 0], [15, 7, 0], [16, 7, 0], [17, 7, 0], [16, 8, 0]]}
  - {id: 18, kind: tee, squares: [[22, 6, 0], [21, 7, 0], [22, 7, 0], [23, 7, 0]]}
  - {id: 19, kind: straight-4, squares: [[1, 7, 0], [1, 8, 0], [1, 9, 0], [1, 10, 0]]}
  - {id: 20, kind: tee, squares: [[18, 7, 0], [19, 7, 0], [20, 7, 0], [19, 8, 0]]}
  - {id: 21, kind: corner, squares: [[24, 7, 0], [25, 7, 0], [25, 8, 0]]}
  - {id: 22, kind: straight-3, squares: [[13, 9, 0], [13, 10, 0], [13, 11, 0]]}
  - {id: 23, kind: corner, squares: [[19, 9, 0], [19, 10, 0], [20, 10, 0]]}
  - {id: 24, kind: cross, squares: [[25, 9, 0], [24, 10, 0], [25, 10, 0], [26, 10, 0], [25, 11, 0]]}
  - {id: 25, kind: straight-3, squares: [[21, 10, 0], [22, 10, 0], [23, 10, 0]]}
  - {id: 26, kind: room-2, squares: [[1, 11, 0], [0, 12, 0], [1, 12, 0], [2, 12, 0], [0, 13, 0], [1, 13, 0], [2, 13, 0], [3, 13, 0], [0, 14, 0], [1, 14, 0], [2, 14, 0]]}
  - {id: 27, kind: cross, squares: [[13, 12, 0], [12, 13, 0], [13, 13, 0], [14, 13, 0], [13, 14, 0]]}
  - {id: 28, kind: straight-2, squares: [[4, 13, 0], [5, 13, 0]]}
  - {id: 29, kind: tee, squares: [[13, 15, 0], [13, 16, 0], [14, 16, 0], [13, 17, 0]]}
  - {id: 30, kind: straight-5, squares: [[13, 18, 0], [13, 19, 0], [13, 20, 0], [13, 21, 0], [13, 22, 0]]}
  - {id: 31, kind: room-2, squares: [[13, 23, 0], [12, 24, 0], [13, 24, 0], [14, 24, 0], [11, 25, 0], [12, 25, 0], [13, 25, 0], [14, 25, 0], [12, 26, 0], [13, 26, 0], [14, 26, 0]]}
  - {id: 32, kind: straight-5, squares: [[-2, 25, 0], [-1, 25, 0], [0, 25, 0], [1, 25, 0], [2, 25, 0]]}
  - {id: 33, kind: straight-4, squares: [[3, 25, 0], [4, 25, 0], [5, 25, 0], [6, 25, 0]]}
  - {id: 34, kind: straight-4, squares: [[7, 25, 0], [8, 25, 0], [9, 25, 0], [10, 25, 0]]}
  doors:
  - {kind: door, square: [1, 2, 0]}
  - {kind: door, square: [1, 6, 0]}
  - {kind: door, square: [1, 11, 0]}
  - {kind: door, square: [3, 4, 0]}
  - {kind: door, square: [3, 13, 0]}
  - {kind: door, square: [11, 25, 0]}
  - {kind: door, square: [13, 14, 0]}
  - {kind: door, square: [13, 23, 0]}
  - {kind: door, square: [22, 5, 0]}
  entries:
  - {id: A, side: stealers, square: [7, 0, 0], facing: north, secured: false}
  - {id: B, side: stealers, square: [5, 13, 0], facing: east, secured: false}
  - {id: C, side: stealers, square: [12, 7, 0], facing: west, secured: false}
  - {id: D, side: stealers, square: [14, 16, 0], facing: east, secured: false}
  - {id: E, side: stealers, square: [16, 8, 0], facing: south, secured: false}
  - {id: F, side: stealers, square: [12, 13, 0], facing: west, secured: false}
  - {id: G, side: stealers, square: [14, 13, 0], facing: east, secured: false}
  - {id: H, side: stealers, square: [16, 3, 0], facing: north, secured: false}
  - {id: I, side: stealers, square: [23, 4, 0], facing: east, secured: false}
  - {id: J, side: stealers, square: [26, 10, 0], facing: east, secured: false}
  - {id: K, side: stealers, square: [25, 11, 0], facing: south, secured: false}
  - {id: L, side: stealers, square: [19, 0, 0], facing: north, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[1, -5, 0], [1, -4, 0], [1, -3, 0], [1, -2, 0], [1, -1, 0]], end: M, facing: north, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[-2, 25, 0], [-1, 25, 0], [0, 25, 0], [1, 25, 0], [2, 25, 0]], end: N, facing: west, squads: [B]}
  features: []
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 20
  spent: 20
  time: 2
  timer_seconds: 120
  timer: {rule: leaders, base: 60}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 13
    options: [assault-cannon, power-sword, thunder-hammer, cannon-reload, cannon-reload]
    models:
    - id: A1
      name: Marcian
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: A2
      name: Anselm
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 3}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
      miniature: assault-cannon
    - id: A3
      name: Justus
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
    - id: A4
      name: Urban
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    - id: A5
      name: Horatio
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Marcian
    title: Standard squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: scout
    cost: 5
    options: [power-sword, thunder-hammer]
    models:
    - id: B1
      name: Nestor
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      miniature: sergeant
    - id: B2
      name: Hadrian
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
    - id: B3
      name: Micah
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Nestor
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
    start: 0
    per_turn: 2
    total: 35
    ambush: 0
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "10", all in arc]]}
  notes:
  - id: turn
    title: A turn
    text: Each side in order takes any new blips, and acts. Finish with one piece before starting the next.
  - id: timer
    title: Out of time
    text: Finish the action in hand†. All other AP are lost, but command points can still be spent in the enemy's turn.
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc, even an assault on a friend. It lasts until he acts, jams or is assaulted. A weapon that jams does so on a double, and costs 1 AP to clear.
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
- {when: reach, zones: deployment, side: stealers}
- {when: wipe-out, side: marines}
arrivals:
- {side: marines, at: anywhere, squads: [A, B]}
- {side: stealers, at: entries}
twists:
- id: relief-column
  name: Relief Column
  when: {turn: 1}
  do:
  - flow: {blips: 1}
  - win: {side: us, after: 10}
- id: failing-lights
  name: Failing Lights
  when: {turn: 2}
  do:
  - sight: {squares: 3}
  - assault: {side: them, bonus: 1}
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
      power-glove: {name: Power glove}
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
outlook: {chance: 0.54, turns: 10, fair_bid: 20, games: 400}
outlook_of: "9a42b92548a6b3c7"
command: hulkgen mission defend-perimeter --seed 6 --twists 2 --no-settings
