format: 1
version: "0.7.0"
edition: first
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen, twists: frozen}
chosen: {board: frozen.b2, marines: frozen.f2}
options: {}
scenario: search-and-destroy
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Search and Destroy
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. The quarantine of Carrow Prime will be lifted when somebody can swear that nothing here is alive. It will be settled in the forward cable tiers, at a range of about three paces. A seating plan has been turned over and used to plan a defence.
rules:
- name: force
  params: {side: marines, points: 21, spent: 21, models: 7, squads: [A, B], timer_seconds: 90, timer: leaders, reserves: []}
  topic: forces
  text: "7 models in squads Octavian and Caleb, bought for 21 points. Their turn lasts 1:30."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 2, total: 20, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then up to 2 a turn, 20 in all.
  title: Genestealers
- name: secure-all
  params: {entries: [A, B, C, D, E, F]}
  topic: objective
  text: The Marines must secure every entry (A to F), or kill all the Genestealers.
- name: deploy-corridors
  params:
    side: marines
    zones:
    - {id: "1", end: G, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: H, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Octavian in corridor 1, squad Caleb in corridor 2. The corridors lie at ends G and H. You may move them to any other letters, and an end left free becomes an entry.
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
  text: The Genestealers may use up to 4 ambush blips, not counted in their total.
  title: Ambushes
- name: cleared-or-dead
  params: {}
  topic: victory
  text: The Marines win as soon as every entry is secured, or the Genestealers have nothing left on the board or still to come. The Genestealers win as soon as all the Marines are dead.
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
  - {id: "3", x: 18, y: 6, deck: 0, width: 6, height: 15, turns: 1, name: Barracks}
  - {id: "8", x: 18, y: 21, deck: 0, width: 6, height: 3, turns: 0, name: Spinal corridor}
  - {id: "6", x: 15, y: 15, deck: 0, width: 3, height: 9, turns: 1, name: Great crossing}
  - {id: "7", x: 12, y: 16, deck: 0, width: 3, height: 8, turns: 3, name: Cable gallery}
  - {id: "9", x: 16, y: 24, deck: 0, width: 8, height: 3, turns: 0, name: Switch house}
  - {id: "5", x: 12, y: 0, deck: 0, width: 6, height: 14, turns: 3, name: Muster room}
  - {id: "10", x: 24, y: 24, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
  - {id: "4", x: 0, y: 21, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
  sections:
  - {id: 1, kind: straight-3, squares: [[13, 0, 0], [13, 1, 0], [13, 2, 0]]}
  - {id: 2, kind: straight-2, squares: [[13, 3, 0], [13, 4, 0]]}
  - {id: 3, kind: room-3, squares: [[13, 5, 0], [12, 6, 0], [13, 6, 0], [14, 6, 0], [12, 7, 0], [13, 7, 0], [14, 7, 0], [15, 7, 0], [12, 8, 0], [13, 8, 0], [14, 8, 0], [13, 9, 0]]}
  - {id: 4, kind: room-2, squares: [[21, 6, 0], [22, 6, 0], [23, 6, 0], [20, 7, 0], [21, 7, 0], [22, 7, 0], [23, 7, 0], [21, 8, 0], [22, 8, 0], [23, 8, 0], [22, 9, 0]]}
  - {id: 5, kind: straight-4, squares: [[16, 7, 0], [17, 7, 0], [18, 7, 0], [19, 7, 0]]}
  - {id: 6, kind: straight-4, squares: [[13, 10, 0], [13, 11, 0], [13, 12, 0], [13, 13, 0]]}
  - {id: 7, kind: straight-4, squares: [[22, 10, 0], [22, 11, 0], [22, 12, 0], [22, 13, 0]]}
  - {id: 8, kind: room-3, squares: [[22, 14, 0], [21, 15, 0], [22, 15, 0], [23, 15, 0], [20, 16, 0], [21, 16, 0], [22, 16, 0], [23, 16, 0], [21, 17, 0], [22, 17, 0], [23, 17, 0], [22, 18, 0]]}
  - {id: 9, kind: cross, squares: [[16, 15, 0], [15, 16, 0], [16, 16, 0], [17, 16, 0], [16, 17, 0]]}
  - {id: 10, kind: corner, squares: [[13, 16, 0], [14, 16, 0], [13, 17, 0]]}
  - {id: 11, kind: straight-2, squares: [[18, 16, 0], [19, 16, 0]]}
  - {id: 12, kind: straight-3, squares: [[13, 18, 0], [13, 19, 0], [13, 20, 0]]}
  - {id: 13, kind: straight-3, squares: [[16, 18, 0], [16, 19, 0], [16, 20, 0]]}
  - {id: 14, kind: straight-2, squares: [[22, 19, 0], [22, 20, 0]]}
  - {id: 15, kind: room-2, squares: [[0, 21, 0], [1, 21, 0], [2, 21, 0], [0, 22, 0], [1, 22, 0], [2, 22, 0], [3, 22, 0], [0, 23, 0], [1, 23, 0], [2, 23, 0], [1, 24, 0]]}
  - {id: 16, kind: cross, squares: [[13, 21, 0], [12, 22, 0], [13, 22, 0], [14, 22, 0], [13, 23, 0]]}
  - {id: 17, kind: cross, squares: [[16, 21, 0], [15, 22, 0], [16, 22, 0], [17, 22, 0], [16, 23, 0]]}
  - {id: 18, kind: cross, squares: [[22, 21, 0], [21, 22, 0], [22, 22, 0], [23, 22, 0], [22, 23, 0]]}
  - {id: 19, kind: straight-5, squares: [[4, 22, 0], [5, 22, 0], [6, 22, 0], [7, 22, 0], [8, 22, 0]]}
  - {id: 20, kind: straight-3, squares: [[9, 22, 0], [10, 22, 0], [11, 22, 0]]}
  - {id: 21, kind: straight-3, squares: [[18, 22, 0], [19, 22, 0], [20, 22, 0]]}
  - {id: 22, kind: straight-5, squares: [[24, 22, 0], [25, 22, 0], [26, 22, 0], [27, 22, 0], [28, 22, 0]]}
  - {id: 23, kind: corner, squares: [[16, 24, 0], [16, 25, 0], [17, 25, 0]]}
  - {id: 24, kind: tee, squares: [[22, 24, 0], [21, 25, 0], [22, 25, 0], [23, 25, 0]]}
  - {id: 25, kind: room-2, squares: [[28, 24, 0], [29, 24, 0], [30, 24, 0], [27, 25, 0], [28, 25, 0], [29, 25, 0], [30, 25, 0], [28, 26, 0], [29, 26, 0], [30, 26, 0], [29, 27, 0]]}
  - {id: 26, kind: straight-5, squares: [[1, 25, 0], [1, 26, 0], [1, 27, 0], [1, 28, 0], [1, 29, 0]]}
  - {id: 27, kind: tee, squares: [[18, 25, 0], [19, 25, 0], [20, 25, 0], [19, 26, 0]]}
  - {id: 28, kind: straight-3, squares: [[24, 25, 0], [25, 25, 0], [26, 25, 0]]}
  - {id: 29, kind: straight-5, squares: [[19, 27, 0], [19, 28, 0], [19, 29, 0], [19, 30, 0], [19, 31, 0]]}
  - {id: 30, kind: room-1, squares: [[29, 28, 0], [28, 29, 0], [29, 29, 0], [30, 29, 0], [28, 30, 0], [29, 30, 0], [30, 30, 0], [28, 31, 0], [29, 31, 0], [30, 31, 0]]}
  - {id: 31, kind: tee, squares: [[1, 30, 0], [0, 31, 0], [1, 31, 0], [1, 32, 0]]}
  doors:
  - {kind: door, square: [1, 24, 0]}
  - {kind: door, square: [3, 22, 0]}
  - {kind: door, square: [13, 1, 0]}
  - {kind: door, square: [13, 5, 0]}
  - {kind: door, square: [13, 9, 0]}
  - {kind: door, square: [15, 7, 0]}
  - {kind: door, square: [15, 22, 0]}
  - {kind: door, square: [20, 7, 0]}
  - {kind: door, square: [20, 16, 0]}
  - {kind: door, square: [22, 9, 0]}
  - {kind: door, square: [22, 14, 0]}
  - {kind: door, square: [22, 18, 0]}
  - {kind: door, square: [27, 25, 0]}
  - {kind: door, square: [29, 27, 0]}
  entries:
  - {id: A, side: stealers, square: [13, 23, 0], facing: south, secured: false}
  - {id: B, side: stealers, square: [16, 15, 0], facing: north, secured: false}
  - {id: C, side: stealers, square: [13, 13, 0], facing: south, secured: false}
  - {id: D, side: stealers, square: [13, 0, 0], facing: north, secured: false}
  - {id: E, side: stealers, square: [0, 31, 0], facing: west, secured: false}
  - {id: F, side: stealers, square: [1, 32, 0], facing: south, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[28, 22, 0], [27, 22, 0], [26, 22, 0], [25, 22, 0], [24, 22, 0]], end: G, facing: east, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[19, 31, 0], [19, 30, 0], [19, 29, 0], [19, 28, 0], [19, 27, 0]], end: H, facing: south, squads: [B]}
  features: []
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 21
  spent: 21
  time: 2
  timer_seconds: 90
  timer: {rule: leaders, base: 60}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 13
    options: [power-sword, flamer-reload]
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
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      miniature: flamer
    - id: A3
      name: Garrick
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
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
    type: heavy-weapon
    cost: 6
    options: []
    models:
    - id: B1
      name: Caleb
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      miniature: flamer
    - id: B2
      name: Leander
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Caleb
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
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
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
victory:
- {when: secure, side: marines}
- {when: wipe-out, side: marines}
- {when: wipe-out, side: stealers}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries}
twists: []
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
            scores: {genestealer: 6, terminator: 6, door: 6}
            sustained: 3
            traits: [move, overwatch, jams]
            bullets: true
      power-sword: {name: Power sword}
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
      power-glove: {name: Power glove}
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
outlook: {chance: 0.45, turns: 22, fair_bid: 21, games: 400}
outlook_of: aef80a523f7da2ff
command: hulkgen mission search-and-destroy --seed frozen --no-settings
