format: 1
version: "0.12.1"
edition: first
seed: "1"
seeds: {scenario: "1", board: "1", stealers: "1", marines: "1", names: "1", twists: "1"}
chosen: {board: "1.b9", marines: "1.f30"}
options: {twists: 1, tile_set: wide}
scenario: two-roads
story:
  title: Pincer
  hulk: Anvil of Spite
  scenario: Two Roads
  text: Silent for four hundred years after a thousand years of hymns, the Anvil of Spite has reached Threnos in the one month when the fleet is away. Two outposts have lost their link, and the same warning must reach each. Godric must decide in the forward magazines who goes which way. A pulse rolls through the Anvil of Spite at steady intervals, and blanks every targeter and vox that it meets.
rules:
- name: force
  params: {side: marines, points: 34, spent: 34, models: 10, squads: [A, B], timer_seconds: 150, timer: leaders, reserves: []}
  topic: forces
  text: "10 models in squads Godric and Tancred, bought for 34 points. Their turn lasts 2:30."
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
    - {id: "1", end: G, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: H, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: 'Set up first and move first. Fill each corridor from its far end: squad Godric in corridor 1, squad Tancred in corridor 2.'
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
  - {id: "22", x: 0, y: 11, deck: 0, width: 10, height: 5, turns: 0, name: Gun deck}
  - {id: "28", x: 10, y: 11, deck: 0, width: 8, height: 4, turns: 0, name: Sick bay}
  - {id: "17", x: 18, y: 11, deck: 0, width: 9, height: 6, turns: 2, name: Figure of eight}
  - {id: "19", x: 18, y: 8, deck: 0, width: 9, height: 3, turns: 0, name: Rib gallery}
  - {id: "23", x: 22, y: 0, deck: 0, width: 5, height: 8, turns: 3, name: Switchback}
  - {id: "35", x: 1, y: 6, deck: 0, width: 6, height: 5, turns: 1, name: Reactor control}
  - {id: "33", x: 2, y: 16, deck: 0, width: 9, height: 5, turns: 0, name: Officers' suite}
  sections:
  - {id: 1, kind: tee, squares: [[22, 0, 0], [22, 1, 0], [23, 1, 0], [22, 2, 0]]}
  - {id: 2, kind: corner, squares: [[24, 1, 0], [25, 1, 0], [25, 2, 0]]}
  - {id: 3, kind: straight-5, squares: [[22, 3, 0], [22, 4, 0], [22, 5, 0], [22, 6, 0], [22, 7, 0]]}
  - {id: 4, kind: straight-2, squares: [[25, 3, 0], [25, 4, 0]]}
  - {id: 5, kind: tee, squares: [[25, 5, 0], [25, 6, 0], [26, 6, 0], [25, 7, 0]]}
  - {id: 6, kind: room-1, squares: [[4, 6, 0], [5, 6, 0], [6, 6, 0], [3, 7, 0], [4, 7, 0], [5, 7, 0], [6, 7, 0], [4, 8, 0], [5, 8, 0], [6, 8, 0]]}
  - {id: 7, kind: straight-5, squares: [[16, 6, 0], [16, 7, 0], [16, 8, 0], [16, 9, 0], [16, 10, 0]]}
  - {id: 8, kind: corner, squares: [[1, 7, 0], [2, 7, 0], [1, 8, 0]]}
  - {id: 9, kind: tee, squares: [[22, 8, 0], [21, 9, 0], [22, 9, 0], [23, 9, 0]]}
  - {id: 10, kind: cross, squares: [[25, 8, 0], [24, 9, 0], [25, 9, 0], [26, 9, 0], [25, 10, 0]]}
  - {id: 11, kind: straight-2, squares: [[1, 9, 0], [1, 10, 0]]}
  - {id: 12, kind: tee, squares: [[18, 9, 0], [19, 9, 0], [20, 9, 0], [19, 10, 0]]}
  - {id: 13, kind: cross, squares: [[1, 11, 0], [0, 12, 0], [1, 12, 0], [2, 12, 0], [1, 13, 0]]}
  - {id: 14, kind: cross, squares: [[8, 11, 0], [7, 12, 0], [8, 12, 0], [9, 12, 0], [8, 13, 0]]}
  - {id: 15, kind: room-3, squares: [[11, 11, 0], [12, 11, 0], [13, 11, 0], [10, 12, 0], [11, 12, 0], [12, 12, 0], [13, 12, 0], [14, 12, 0], [11, 13, 0], [12, 13, 0], [13, 13, 0], [12, 14, 0]]}
  - {id: 16, kind: tee, squares: [[16, 11, 0], [15, 12, 0], [16, 12, 0], [17, 12, 0]]}
  - {id: 17, kind: cross, squares: [[19, 11, 0], [18, 12, 0], [19, 12, 0], [20, 12, 0], [19, 13, 0]]}
  - {id: 18, kind: tee, squares: [[25, 11, 0], [24, 12, 0], [25, 12, 0], [25, 13, 0]]}
  - {id: 19, kind: straight-4, squares: [[3, 12, 0], [4, 12, 0], [5, 12, 0], [6, 12, 0]]}
  - {id: 20, kind: tee, squares: [[21, 12, 0], [22, 12, 0], [23, 12, 0], [22, 13, 0]]}
  - {id: 21, kind: straight-2, squares: [[1, 14, 0], [1, 15, 0]]}
  - {id: 22, kind: straight-2, squares: [[8, 14, 0], [8, 15, 0]]}
  - {id: 23, kind: corner, squares: [[19, 14, 0], [19, 15, 0], [20, 15, 0]]}
  - {id: 24, kind: cross, squares: [[22, 14, 0], [21, 15, 0], [22, 15, 0], [23, 15, 0], [22, 16, 0]]}
  - {id: 25, kind: tee, squares: [[25, 14, 0], [24, 15, 0], [25, 15, 0], [26, 15, 0]]}
  - {id: 26, kind: straight-5, squares: [[12, 15, 0], [12, 16, 0], [12, 17, 0], [12, 18, 0], [12, 19, 0]]}
  - {id: 27, kind: room-3, squares: [[8, 16, 0], [7, 17, 0], [8, 17, 0], [9, 17, 0], [6, 18, 0], [7, 18, 0], [8, 18, 0], [9, 18, 0], [10, 18, 0], [7, 19, 0], [8, 19, 0], [9, 19, 0]]}
  - {id: 28, kind: room-2, squares: [[2, 17, 0], [3, 17, 0], [4, 17, 0], [2, 18, 0], [3, 18, 0], [4, 18, 0], [5, 18, 0], [2, 19, 0], [3, 19, 0], [4, 19, 0], [3, 20, 0]]}
  doors:
  - {kind: door, square: [3, 7, 0]}
  - {kind: door, square: [6, 18, 0]}
  - {kind: door, square: [8, 16, 0]}
  - {kind: door, square: [10, 12, 0]}
  - {kind: door, square: [12, 14, 0]}
  - {kind: door, square: [14, 12, 0]}
  - {kind: door, square: [19, 11, 0]}
  - {kind: door, square: [21, 9, 0]}
  - {kind: door, square: [25, 7, 0]}
  entries:
  - {id: A, side: stealers, square: [22, 16, 0], facing: south, secured: false}
  - {id: B, side: stealers, square: [26, 9, 0], facing: east, secured: false}
  - {id: C, side: stealers, square: [0, 12, 0], facing: west, secured: false}
  - {id: D, side: stealers, square: [26, 15, 0], facing: east, secured: false}
  - {id: E, side: stealers, square: [22, 0, 0], facing: north, secured: false}
  - {id: F, side: stealers, square: [3, 20, 0], facing: south, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[12, 19, 0], [12, 18, 0], [12, 17, 0], [12, 16, 0], [12, 15, 0]], end: G, facing: south, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[16, 6, 0], [16, 7, 0], [16, 8, 0], [16, 9, 0], [16, 10, 0]], end: H, facing: north, squads: [B]}
  - {id: "3", kind: exit, side: marines, squares: [[1, 15, 0]], label: Exit, end: I, facing: south}
  - {id: "4", kind: exit, side: marines, squares: [[26, 6, 0]], label: Exit, end: J, facing: east}
  features: []
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 34
  spent: 34
  time: 3
  timer_seconds: 150
  timer: {rule: leaders, base: 90}
  command: 0
  squads:
  - id: A
    type: command
    cost: 23
    options: [flamer-reload, cannon-reload]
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
      - {wargear: flamer, label: Heavy flamer, load: 6, reloads: 1}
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
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 2}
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
    type: close-assault
    cost: 8
    options: [chain-fist]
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
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      miniature: lightning-claws
    - id: B3
      name: Justus
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      miniature: thunder-hammer
    - id: B4
      name: Garrick
      rank: marine
      wargear: [storm-bolter, chain-fist]
      profile: chain-fist
      title: Terminator
      gear: Storm bolter, chain fist
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: chain-fist
    - id: B5
      name: Matthias
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      miniature: storm-bolter
    name: Tancred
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], ['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator, ""], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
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
  - id: chain-fist
    title: Chain fist
    text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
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
    - kind: chain-fist
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, chain-fist]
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
      lightning-claws: {name: Lightning claws}
      thunder-hammer:
        name: Thunder hammer
        overload:
          ap: 1
          dice: 1
          scores: {genestealer: 0, terminator: 0, door: 0}
      storm-shield: {name: Storm shield}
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
outlook: {chance: 0.58, turns: 8, fair_bid: 28, games: 400}
outlook_of: "4c4e0bf9e10fc3fa"
command: hulkgen mission two-roads --seed 1 --twists 1 --tile-set wide --no-settings
