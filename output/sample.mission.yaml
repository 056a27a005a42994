format: 1
version: "0.4.0"
seed: "1"
seeds: {scenario: "1", board: "1", stealers: "1", marines: "1", names: "1", twists: "1"}
chosen: {marines: "1.f6"}
options: {}
scenario: raid
story:
  title: Let Them Not Wake
  hulk: Anvil of Spite
  scenario: Raid
  text: Silent for four hundred years after a thousand years of hymns, the Anvil of Spite has reached Threnos in the one month when the fleet is away. Someone in the cryogenic tanks has started to count, very faintly. The way lies through the aft magazines, and the Marines cannot stop to clear it. The dust lifts from the deck and hangs there, and one of the Marines raises a hand.
rules:
- name: force
  params: {side: marines, points: 22, spent: 22, models: 5, squads: [A], timer_seconds: 90, timer: leaders, reserves: []}
  topic: forces
  text: "5 models in squad Godric, bought for 22 points. Their turn lasts 1:30."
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
    - {id: "1", end: J, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: K, squads: [], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Godric in corridor 1. The corridors lie at ends J and K. You may move them to any other letters, and an end left free becomes an entry.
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
  - {id: "3", x: 0, y: 0, deck: 0, width: 6, height: 15, turns: 1, name: Barracks}
  - {id: "1", x: 3, y: 15, deck: 0, width: 6, height: 8, turns: 3, name: Coolant loop}
  - {id: "6", x: 9, y: 9, deck: 0, width: 3, height: 9, turns: 3, name: Great crossing}
  - {id: "8", x: 0, y: 18, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
  - {id: "9", x: 12, y: 9, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
  - {id: "5", x: 9, y: 18, deck: 0, width: 6, height: 14, turns: 3, name: Muster room}
  - {id: "10", x: 12, y: 2, deck: 0, width: 8, height: 7, turns: 0, name: Control room}
  - {id: "4", x: 15, y: 15, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
  sections:
  - {id: 1, kind: room-2, squares: [[3, 0, 0], [4, 0, 0], [5, 0, 0], [2, 1, 0], [3, 1, 0], [4, 1, 0], [5, 1, 0], [3, 2, 0], [4, 2, 0], [5, 2, 0], [4, 3, 0]]}
  - {id: 2, kind: straight-2, squares: [[0, 1, 0], [1, 1, 0]]}
  - {id: 3, kind: room-2, squares: [[12, 2, 0], [13, 2, 0], [14, 2, 0], [12, 3, 0], [13, 3, 0], [14, 3, 0], [15, 3, 0], [12, 4, 0], [13, 4, 0], [14, 4, 0], [13, 5, 0]]}
  - {id: 4, kind: room-1, squares: [[17, 2, 0], [18, 2, 0], [19, 2, 0], [16, 3, 0], [17, 3, 0], [18, 3, 0], [19, 3, 0], [17, 4, 0], [18, 4, 0], [19, 4, 0]]}
  - {id: 5, kind: straight-4, squares: [[4, 4, 0], [4, 5, 0], [4, 6, 0], [4, 7, 0]]}
  - {id: 6, kind: straight-3, squares: [[13, 6, 0], [13, 7, 0], [13, 8, 0]]}
  - {id: 7, kind: room-3, squares: [[4, 8, 0], [3, 9, 0], [4, 9, 0], [5, 9, 0], [2, 10, 0], [3, 10, 0], [4, 10, 0], [5, 10, 0], [3, 11, 0], [4, 11, 0], [5, 11, 0], [4, 12, 0]]}
  - {id: 8, kind: cross, squares: [[10, 9, 0], [9, 10, 0], [10, 10, 0], [11, 10, 0], [10, 11, 0]]}
  - {id: 9, kind: tee, squares: [[13, 9, 0], [12, 10, 0], [13, 10, 0], [13, 11, 0]]}
  - {id: 10, kind: straight-5, squares: [[-5, 10, 0], [-4, 10, 0], [-3, 10, 0], [-2, 10, 0], [-1, 10, 0]]}
  - {id: 11, kind: straight-2, squares: [[0, 10, 0], [1, 10, 0]]}
  - {id: 12, kind: straight-3, squares: [[10, 12, 0], [10, 13, 0], [10, 14, 0]]}
  - {id: 13, kind: tee, squares: [[13, 12, 0], [13, 13, 0], [14, 13, 0], [13, 14, 0]]}
  - {id: 14, kind: straight-2, squares: [[4, 13, 0], [4, 14, 0]]}
  - {id: 15, kind: tee, squares: [[4, 15, 0], [4, 16, 0], [5, 16, 0], [4, 17, 0]]}
  - {id: 16, kind: cross, squares: [[10, 15, 0], [9, 16, 0], [10, 16, 0], [11, 16, 0], [10, 17, 0]]}
  - {id: 17, kind: corner, squares: [[13, 15, 0], [12, 16, 0], [13, 16, 0]]}
  - {id: 18, kind: room-2, squares: [[15, 15, 0], [16, 15, 0], [17, 15, 0], [15, 16, 0], [16, 16, 0], [17, 16, 0], [18, 16, 0], [15, 17, 0], [16, 17, 0], [17, 17, 0], [16, 18, 0]]}
  - {id: 19, kind: tee, squares: [[6, 16, 0], [7, 16, 0], [8, 16, 0], [7, 17, 0]]}
  - {id: 20, kind: straight-4, squares: [[19, 16, 0], [20, 16, 0], [21, 16, 0], [22, 16, 0]]}
  - {id: 21, kind: straight-4, squares: [[23, 16, 0], [24, 16, 0], [25, 16, 0], [26, 16, 0]]}
  - {id: 22, kind: straight-3, squares: [[1, 18, 0], [1, 19, 0], [1, 20, 0]]}
  - {id: 23, kind: straight-3, squares: [[4, 18, 0], [4, 19, 0], [4, 20, 0]]}
  - {id: 24, kind: straight-3, squares: [[7, 18, 0], [7, 19, 0], [7, 20, 0]]}
  - {id: 25, kind: straight-5, squares: [[10, 18, 0], [10, 19, 0], [10, 20, 0], [10, 21, 0], [10, 22, 0]]}
  - {id: 26, kind: straight-5, squares: [[16, 19, 0], [16, 20, 0], [16, 21, 0], [16, 22, 0], [16, 23, 0]]}
  - {id: 27, kind: cross, squares: [[1, 21, 0], [0, 22, 0], [1, 22, 0], [2, 22, 0], [1, 23, 0]]}
  - {id: 28, kind: tee, squares: [[4, 21, 0], [3, 22, 0], [4, 22, 0], [5, 22, 0]]}
  - {id: 29, kind: corner, squares: [[7, 21, 0], [6, 22, 0], [7, 22, 0]]}
  - {id: 30, kind: room-3, squares: [[10, 23, 0], [9, 24, 0], [10, 24, 0], [11, 24, 0], [9, 25, 0], [10, 25, 0], [11, 25, 0], [12, 25, 0], [9, 26, 0], [10, 26, 0], [11, 26, 0], [10, 27, 0]]}
  - {id: 31, kind: tee, squares: [[16, 24, 0], [15, 25, 0], [16, 25, 0], [16, 26, 0]]}
  - {id: 32, kind: straight-2, squares: [[13, 25, 0], [14, 25, 0]]}
  - {id: 33, kind: straight-5, squares: [[16, 27, 0], [16, 28, 0], [16, 29, 0], [16, 30, 0], [16, 31, 0]]}
  - {id: 34, kind: straight-4, squares: [[10, 28, 0], [10, 29, 0], [10, 30, 0], [10, 31, 0]]}
  doors:
  - {kind: door, square: [1, 19, 0]}
  - {kind: door, square: [2, 1, 0]}
  - {kind: door, square: [2, 10, 0]}
  - {kind: door, square: [4, 3, 0]}
  - {kind: door, square: [4, 8, 0]}
  - {kind: door, square: [4, 12, 0]}
  - {kind: door, square: [6, 22, 0]}
  - {kind: door, square: [10, 23, 0]}
  - {kind: door, square: [10, 27, 0]}
  - {kind: door, square: [12, 25, 0]}
  - {kind: door, square: [13, 5, 0]}
  - {kind: door, square: [15, 3, 0]}
  - {kind: door, square: [16, 18, 0]}
  - {kind: door, square: [18, 16, 0]}
  entries:
  - {id: A, side: stealers, square: [10, 31, 0], facing: south, secured: false}
  - {id: B, side: stealers, square: [0, 1, 0], facing: west, secured: false}
  - {id: C, side: stealers, square: [26, 16, 0], facing: east, secured: false}
  - {id: D, side: stealers, square: [0, 22, 0], facing: west, secured: false}
  - {id: E, side: stealers, square: [1, 23, 0], facing: south, secured: false}
  - {id: F, side: stealers, square: [10, 9, 0], facing: north, secured: false}
  - {id: G, side: stealers, square: [9, 10, 0], facing: west, secured: false}
  - {id: H, side: stealers, square: [14, 13, 0], facing: east, secured: false}
  - {id: I, side: stealers, square: [1, 18, 0], facing: north, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[-5, 10, 0], [-4, 10, 0], [-3, 10, 0], [-2, 10, 0], [-1, 10, 0]], end: J, facing: west, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[16, 31, 0], [16, 30, 0], [16, 29, 0], [16, 28, 0], [16, 27, 0]], end: K, facing: south}
  - {id: "3", kind: objective, side: null, squares: [[17, 2, 0], [17, 3, 0], [17, 4, 0], [18, 2, 0], [18, 3, 0], [18, 4, 0], [19, 2, 0], [19, 3, 0], [19, 4, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [19, 2, 0]}
  - {kind: cryo-tank, square: [19, 4, 0]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 22
  spent: 22
  time: 2
  timer_seconds: 90
  timer: {rule: leaders, base: 60}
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
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "10", all in arc], [Grenade launcher, "1", "8", "1", "4+", "6", "5+", "10", section]]}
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
  - id: assault-cannon
    title: Assault cannon
    text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
  - id: grenade-launcher
    title: Grenade launcher
    text: Its plasma grenades burst in an instant and leave no marker. It cannot be reloaded.
  - id: force-axe
    title: Force axe
    text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
victory:
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A]}
- {side: stealers, at: entries}
twists: []
terrain:
  cryo-tank: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true}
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
            leaves: flames
        rules: [fire, reloading]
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
outlook: {chance: 0.5, turns: 6, fair_bid: 22, games: 400}
outlook_of: adec362360bd611f
command: hulkgen mission raid --seed 1 --no-settings
