format: 1
version: "0.7.0"
edition: first
seed: "1"
seeds: {scenario: "1", board: "1", stealers: "1", marines: "1", names: "1", twists: "1"}
chosen: {board: "1.b3", marines: "1.f6"}
options: {twists: 1, tile_set: wide}
scenario: two-roads
story:
  title: Pincer
  hulk: Anvil of Spite
  scenario: Two Roads
  text: Silent for four hundred years after a thousand years of hymns, the Anvil of Spite has reached Threnos in the one month when the fleet is away. Two outposts have lost their link, and the same warning must reach each. Godric must decide in the forward magazines who goes which way. A pulse rolls through the Anvil of Spite at steady intervals, and blanks every targeter and vox that it meets.
rules:
- name: force
  params: {side: marines, points: 25, spent: 25, models: 8, squads: [A, B], timer_seconds: 90, timer: leaders, reserves: []}
  topic: forces
  text: "8 models in squads Godric and Tancred, bought for 25 points. Their turn lasts 1:30."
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
    - {id: "2", end: I, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: 'Set up first and move first. Fill each corridor from its far end: squad Godric in corridor 1, squad Tancred in corridor 2.'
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
  text: The Marines win as soon as 2 of them have left by each exit. The Genestealers win as soon as 5 of the Marines are dead.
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
  - {id: "12", x: 9, y: 18, deck: 0, width: 5, height: 8, turns: 1, name: Heat exchanger}
  - {id: "18", x: 11, y: 6, deck: 0, width: 3, height: 12, turns: 1, name: Keel walk}
  - {id: "14", x: 8, y: 0, deck: 0, width: 6, height: 6, turns: 3, name: Bilge crossing}
  - {id: "6", x: 14, y: 0, deck: 0, width: 3, height: 9, turns: 3, name: Great crossing}
  - {id: "1", x: 14, y: 13, deck: 0, width: 6, height: 8, turns: 1, name: Coolant loop}
  - {id: "33", x: 6, y: 9, deck: 0, width: 5, height: 9, turns: 3, name: Officers' suite}
  - {id: "36", x: 0, y: 10, deck: 0, width: 6, height: 8, turns: 3, name: Navigator's sanctum}
  sections:
  - {id: 1, kind: tee, squares: [[9, 0, 0], [9, 1, 0], [10, 1, 0], [9, 2, 0]]}
  - {id: 2, kind: cross, squares: [[12, 0, 0], [11, 1, 0], [12, 1, 0], [13, 1, 0], [12, 2, 0]]}
  - {id: 3, kind: cross, squares: [[15, 0, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0], [15, 2, 0]]}
  - {id: 4, kind: cross, squares: [[9, 3, 0], [8, 4, 0], [9, 4, 0], [10, 4, 0], [9, 5, 0]]}
  - {id: 5, kind: tee, squares: [[12, 3, 0], [11, 4, 0], [12, 4, 0], [12, 5, 0]]}
  - {id: 6, kind: straight-3, squares: [[15, 3, 0], [15, 4, 0], [15, 5, 0]]}
  - {id: 7, kind: cross, squares: [[12, 6, 0], [11, 7, 0], [12, 7, 0], [13, 7, 0], [12, 8, 0]]}
  - {id: 8, kind: cross, squares: [[15, 6, 0], [14, 7, 0], [15, 7, 0], [16, 7, 0], [15, 8, 0]]}
  - {id: 9, kind: room-3, squares: [[8, 9, 0], [7, 10, 0], [8, 10, 0], [9, 10, 0], [6, 11, 0], [7, 11, 0], [8, 11, 0], [9, 11, 0], [7, 12, 0], [8, 12, 0], [9, 12, 0], [8, 13, 0]]}
  - {id: 10, kind: straight-3, squares: [[12, 9, 0], [12, 10, 0], [12, 11, 0]]}
  - {id: 11, kind: room-2, squares: [[0, 10, 0], [1, 10, 0], [2, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0], [3, 11, 0], [0, 12, 0], [1, 12, 0], [2, 12, 0], [1, 13, 0]]}
  - {id: 12, kind: straight-2, squares: [[4, 11, 0], [5, 11, 0]]}
  - {id: 13, kind: straight-3, squares: [[12, 12, 0], [12, 13, 0], [12, 14, 0]]}
  - {id: 14, kind: corner, squares: [[15, 13, 0], [16, 13, 0], [15, 14, 0]]}
  - {id: 15, kind: tee, squares: [[17, 13, 0], [18, 13, 0], [19, 13, 0], [18, 14, 0]]}
  - {id: 16, kind: room-1, squares: [[1, 14, 0], [0, 15, 0], [1, 15, 0], [2, 15, 0], [0, 16, 0], [1, 16, 0], [2, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0]]}
  - {id: 17, kind: room-2, squares: [[8, 14, 0], [7, 15, 0], [8, 15, 0], [9, 15, 0], [7, 16, 0], [8, 16, 0], [9, 16, 0], [10, 16, 0], [7, 17, 0], [8, 17, 0], [9, 17, 0]]}
  - {id: 18, kind: tee, squares: [[12, 15, 0], [11, 16, 0], [12, 16, 0], [12, 17, 0]]}
  - {id: 19, kind: straight-3, squares: [[15, 15, 0], [15, 16, 0], [15, 17, 0]]}
  - {id: 20, kind: straight-3, squares: [[18, 15, 0], [18, 16, 0], [18, 17, 0]]}
  - {id: 21, kind: cross, squares: [[12, 18, 0], [11, 19, 0], [12, 19, 0], [13, 19, 0], [12, 20, 0]]}
  - {id: 22, kind: tee, squares: [[15, 18, 0], [14, 19, 0], [15, 19, 0], [16, 19, 0]]}
  - {id: 23, kind: tee, squares: [[18, 18, 0], [17, 19, 0], [18, 19, 0], [18, 20, 0]]}
  - {id: 24, kind: corner, squares: [[9, 19, 0], [10, 19, 0], [9, 20, 0]]}
  - {id: 25, kind: straight-2, squares: [[9, 21, 0], [9, 22, 0]]}
  - {id: 26, kind: straight-2, squares: [[12, 21, 0], [12, 22, 0]]}
  - {id: 27, kind: straight-5, squares: [[18, 21, 0], [18, 22, 0], [18, 23, 0], [18, 24, 0], [18, 25, 0]]}
  - {id: 28, kind: tee, squares: [[9, 23, 0], [9, 24, 0], [10, 24, 0], [9, 25, 0]]}
  - {id: 29, kind: corner, squares: [[12, 23, 0], [11, 24, 0], [12, 24, 0]]}
  - {id: 30, kind: straight-5, squares: [[9, 26, 0], [9, 27, 0], [9, 28, 0], [9, 29, 0], [9, 30, 0]]}
  doors:
  - {kind: door, square: [1, 14, 0]}
  - {kind: door, square: [3, 11, 0]}
  - {kind: door, square: [6, 11, 0]}
  - {kind: door, square: [8, 13, 0]}
  - {kind: door, square: [10, 16, 0]}
  - {kind: door, square: [12, 8, 0]}
  entries:
  - {id: A, side: stealers, square: [19, 13, 0], facing: east, secured: false}
  - {id: B, side: stealers, square: [12, 0, 0], facing: north, secured: false}
  - {id: C, side: stealers, square: [8, 4, 0], facing: west, secured: false}
  - {id: D, side: stealers, square: [9, 5, 0], facing: south, secured: false}
  - {id: E, side: stealers, square: [9, 0, 0], facing: north, secured: false}
  - {id: F, side: stealers, square: [15, 0, 0], facing: north, secured: false}
  - {id: G, side: stealers, square: [16, 1, 0], facing: east, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[9, 30, 0], [9, 29, 0], [9, 28, 0], [9, 27, 0], [9, 26, 0]], end: H, facing: south, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[18, 25, 0], [18, 24, 0], [18, 23, 0], [18, 22, 0], [18, 21, 0]], end: I, facing: south, squads: [B]}
  - {id: "3", kind: exit, side: marines, squares: [[8, 9, 0]], label: Exit, end: J, facing: north}
  - {id: "4", kind: exit, side: marines, squares: [[16, 7, 0]], label: Exit, end: K, facing: east}
  features: []
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 25
  spent: 25
  time: 1
  timer_seconds: 90
  timer: {rule: leaders, base: 30}
  command: 0
  squads:
  - id: A
    type: command
    cost: 20
    options: []
    models:
    - id: A1
      name: Godric
      rank: captain
      wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
      profile: captain
      title: Captain
      gear: Storm bolter, power sword, power glove, grenade launcher
      leader: true
      command: 2
      supplies:
      - {wargear: grenade-launcher, label: Grenade launcher, load: 10}
      odds: {win: "5010/7776", lose: "1692/7776", shot: "11/36"}
      miniature: captain
    - id: A2
      name: Ephraim
      rank: librarian
      wargear: [storm-bolter, force-axe]
      profile: librarian
      title: Librarian, level 1
      gear: Storm bolter, force axe
      psi: 10
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      miniature: librarian
    - id: A3
      name: Reuben
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      miniature: flamer
    - id: A4
      name: Eleazar
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
      miniature: assault-cannon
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
    title: Command squad
    house: false
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: scout
    cost: 4
    options: [thunder-hammer]
    models:
    - id: B1
      name: Tancred
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      miniature: sergeant
    - id: B2
      name: Kenan
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "10", all in arc], [Grenade launcher, "1", "8", "1", "4+", "6", "5+", "10", section]]}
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
  - id: assault-cannon
    title: Assault cannon
    text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
  - id: grenade-launcher
    title: Grenade launcher
    text: Its plasma grenades burst in an instant and leave no marker. It cannot be reloaded.
  - id: thunder-hammer
    title: Thunder hammer
    text: For 1 AP he can overload it, removing every model, blip and door in his section, himself included; bulkheads go on 5+. Against an attacker that he can see, he may do so for free before the dice are rolled.
  - {id: storm-shield, title: Storm shield, text: It parries to the left as well as to the front.}
  - id: force-axe
    title: Force axe
    text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
victory:
- {when: leave, count: 2, each: true, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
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
    - kind: captain
      title: Captain
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 2, parries: 1}
      side: {dice: 1, bonus: 2}
      rear: {dice: 1, bonus: 2}
      wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
    - kind: librarian
      title: Librarian
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, force-axe]
    - kind: flamer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [flamer, power-glove]
    - kind: assault-cannon
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [assault-cannon, power-glove]
    - kind: storm-bolter
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, power-glove]
    - kind: sergeant
      title: Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, power-glove]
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
      power-sword: {name: Power sword}
      power-glove: {name: Power glove}
      grenade-launcher:
        name: Grenade launcher
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {genestealer: 4, terminator: 6, door: 5}
            range: 8
            traits: [section]
        load: 10
      force-axe: {name: Force axe, channels_psi: true}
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
outlook: {chance: 0.51, turns: 9, fair_bid: 30, games: 400}
outlook_of: "2b7aad1d223b747c"
command: hulkgen mission two-roads --seed 1 --twists 1 --tile-set wide --no-settings
