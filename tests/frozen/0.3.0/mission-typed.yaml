format: 1
version: "0.3.0"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen}
options: {force: force.yaml, enemy: hybrids, board: board.yaml}
scenario: raid
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Raid
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. The tanks were set to open when a living world came near, and Carrow Prime is near enough. Every minute that the Marines spend in the forward cable tiers is a minute of thaw. A seating plan has been turned over and used to plan a defence.
rules:
- name: force
  params: {side: marines, points: 30, spent: 30, models: 15, squads: [A, B, C, D], timer_seconds: 180, timer: leaders, reserves: []}
  topic: forces
  text: "15 models in squads Xanthus, Ignatius, Florian and Kenan, bought for 30 points. Their turn lasts 3:00."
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
    - {id: "1", end: G, squads: [A, C], squares: 9, overflow: 0}
    - {id: "2", end: H, squads: [B, D], squares: 9, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squads Xanthus and Florian in corridor 1, squads Ignatius and Kenan in corridor 2. The corridors lie at ends G and H. You may move them to any other letters, and an end left free becomes an entry.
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
  tiles: []
  sections:
  - {id: 1, kind: room-3, squares: [[11, 0, 0], [12, 0, 0], [13, 0, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [13, 1, 0], [14, 1, 0], [11, 2, 0], [12, 2, 0], [13, 2, 0], [12, 3, 0]]}
  - {id: 2, kind: cross, squares: [[19, 0, 0], [18, 1, 0], [19, 1, 0], [20, 1, 0], [19, 2, 0]]}
  - {id: 3, kind: tee, squares: [[22, 0, 0], [21, 1, 0], [22, 1, 0], [23, 1, 0]]}
  - {id: 4, kind: straight-5, squares: [[0, 1, 0], [1, 1, 0], [2, 1, 0], [3, 1, 0], [4, 1, 0]]}
  - {id: 5, kind: tee, squares: [[5, 1, 0], [6, 1, 0], [7, 1, 0], [6, 2, 0]]}
  - {id: 6, kind: straight-2, squares: [[8, 1, 0], [9, 1, 0]]}
  - {id: 7, kind: straight-3, squares: [[15, 1, 0], [16, 1, 0], [17, 1, 0]]}
  - {id: 8, kind: straight-2, squares: [[24, 1, 0], [25, 1, 0]]}
  - {id: 9, kind: straight-3, squares: [[6, 3, 0], [6, 4, 0], [6, 5, 0]]}
  - {id: 10, kind: straight-3, squares: [[19, 3, 0], [19, 4, 0], [19, 5, 0]]}
  - {id: 11, kind: straight-2, squares: [[12, 4, 0], [12, 5, 0]]}
  - {id: 12, kind: tee, squares: [[6, 6, 0], [5, 7, 0], [6, 7, 0], [7, 7, 0]]}
  - {id: 13, kind: cross, squares: [[12, 6, 0], [11, 7, 0], [12, 7, 0], [13, 7, 0], [12, 8, 0]]}
  - {id: 14, kind: cross, squares: [[19, 6, 0], [18, 7, 0], [19, 7, 0], [20, 7, 0], [19, 8, 0]]}
  - {id: 15, kind: room-1, squares: [[25, 6, 0], [26, 6, 0], [27, 6, 0], [24, 7, 0], [25, 7, 0], [26, 7, 0], [27, 7, 0], [25, 8, 0], [26, 8, 0], [27, 8, 0]]}
  - {id: 16, kind: straight-5, squares: [[0, 7, 0], [1, 7, 0], [2, 7, 0], [3, 7, 0], [4, 7, 0]]}
  - {id: 17, kind: straight-3, squares: [[8, 7, 0], [9, 7, 0], [10, 7, 0]]}
  - {id: 18, kind: straight-4, squares: [[14, 7, 0], [15, 7, 0], [16, 7, 0], [17, 7, 0]]}
  - {id: 19, kind: straight-3, squares: [[21, 7, 0], [22, 7, 0], [23, 7, 0]]}
  - {id: 20, kind: straight-4, squares: [[12, 9, 0], [12, 10, 0], [12, 11, 0], [12, 12, 0]]}
  - {id: 21, kind: straight-5, squares: [[19, 9, 0], [19, 10, 0], [19, 11, 0], [19, 12, 0], [19, 13, 0]]}
  - {id: 22, kind: room-2, squares: [[12, 13, 0], [11, 14, 0], [12, 14, 0], [13, 14, 0], [11, 15, 0], [12, 15, 0], [13, 15, 0], [14, 15, 0], [11, 16, 0], [12, 16, 0], [13, 16, 0]]}
  - {id: 23, kind: cross, squares: [[19, 14, 0], [18, 15, 0], [19, 15, 0], [20, 15, 0], [19, 16, 0]]}
  - {id: 24, kind: tee, squares: [[22, 14, 0], [21, 15, 0], [22, 15, 0], [23, 15, 0]]}
  - {id: 25, kind: straight-3, squares: [[15, 15, 0], [16, 15, 0], [17, 15, 0]]}
  - {id: 26, kind: straight-2, squares: [[24, 15, 0], [25, 15, 0]]}
  - {id: 27, kind: straight-4, squares: [[-4, 1, 0], [-3, 1, 0], [-2, 1, 0], [-1, 1, 0]]}
  - {id: 28, kind: straight-4, squares: [[-4, 7, 0], [-3, 7, 0], [-2, 7, 0], [-1, 7, 0]]}
  doors:
  - {kind: door, square: [10, 1, 0]}
  - {kind: door, square: [14, 1, 0]}
  - {kind: door, square: [12, 3, 0]}
  - {kind: door, square: [19, 4, 0]}
  - {kind: door, square: [9, 7, 0]}
  - {kind: door, square: [24, 7, 0]}
  - {kind: door, square: [19, 11, 0]}
  - {kind: door, square: [12, 13, 0]}
  - {kind: door, square: [14, 15, 0]}
  entries:
  - {id: A, side: stealers, square: [19, 0, 0], facing: north, secured: false}
  - {id: B, side: stealers, square: [22, 0, 0], facing: north, secured: false}
  - {id: C, side: stealers, square: [25, 1, 0], facing: east, secured: false}
  - {id: D, side: stealers, square: [19, 16, 0], facing: south, secured: false}
  - {id: E, side: stealers, square: [22, 14, 0], facing: north, secured: false}
  - {id: F, side: stealers, square: [25, 15, 0], facing: east, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[-4, 1, 0], [-3, 1, 0], [-2, 1, 0], [-1, 1, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [3, 1, 0], [4, 1, 0]], end: G, facing: west, squads: [A, C], lengthened: 4}
  - {id: "2", kind: deployment, side: marines, squares: [[-4, 7, 0], [-3, 7, 0], [-2, 7, 0], [-1, 7, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0], [3, 7, 0], [4, 7, 0]], end: H, facing: west, squads: [B, D], lengthened: 4}
  - {id: "3", kind: objective, side: null, squares: [[25, 6, 0], [26, 6, 0], [27, 6, 0], [25, 7, 0], [26, 7, 0], [27, 7, 0], [25, 8, 0], [26, 8, 0], [27, 8, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [27, 6, 0]}
  - {kind: cryo-tank, square: [27, 8, 0]}
  name: The long way round
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 30
  spent: 30
  time: 3
  timer_seconds: 180
  timer: {rule: leaders, base: 90}
  command: 0
  squads:
  - id: A
    type: close-assault
    cost: 7
    options: []
    models:
    - id: A1
      name: Xanthus
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      named: true
      miniature: sergeant
    - id: A2
      name: Cadmus
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      named: true
      miniature: lightning-claws
    - id: A3
      name: Torvald
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      named: true
      miniature: thunder-hammer
    - id: A4
      name: Jovian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    - id: A5
      name: Ulric
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    name: Xanthus
    title: Close assault squad
    house: false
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
      name: Ignatius
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      named: true
      miniature: sergeant
    - id: B2
      name: Barnabas
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      named: true
      miniature: lightning-claws
    - id: B3
      name: Eadric
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
      named: true
      miniature: thunder-hammer
    - id: B4
      name: Matthias
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    - id: B5
      name: Priscus
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    name: Ignatius
    title: Close assault squad
    house: false
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: C
    type: scout
    cost: 5
    options: [power-sword, lightning-claws]
    models:
    - id: C1
      name: Florian
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      named: true
      miniature: sergeant
    - id: C2
      name: Decimus
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
      named: true
      miniature: lightning-claws
    - id: C3
      name: Ivo
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    name: Florian
    title: Scout squad
    house: false
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: D
    type: heavy-weapon
    cost: 8
    options: [flamer-reload]
    models:
    - id: D1
      name: Kenan
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      named: true
      miniature: flamer
    - id: D2
      name: Thaddeus
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      named: true
      miniature: storm-bolter
    name: Kenan
    title: Heavy weapon squad
    house: false
    named: false
    reserve: false
    chapter: ""
    colours: []
- id: stealers
  army: hybrids
  name: Genestealers
  army_name: Genestealer Hybrids
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 0
    per_turn: 2
    total: 20
    ambush: 4
    cup: {"1": 8, "2": 4, "3": 9, "4": 3, "5": 2, "6": 1, A: 1, B: 1, C: 1, D: 1, E: 1, F: 1, G: 1, H: 1, I: 1, J: 1}
    letters: {A: "2 × Hybrid (lasgun)", B: Hybrid (bolter), C: 'Hybrid (bolt pistol, chain sword)', D: 'Hybrid (bolt pistol, chain sword)', E: Hybrid (plasma gun), F: Hybrid (hybrid autocannon), G: 'Hybrid (heavy bolter, hellfire shell)', H: Hybrid (missile launcher), I: Hybrid (las-cannon), J: Hybrid (conversion beamer)}
    house_cup: true
    contents:
      "1":
      - {genestealer: 1}
      "2":
      - {genestealer: 2}
      "3":
      - {genestealer: 3}
      "4":
      - {genestealer: 4}
      "5":
      - {genestealer: 5}
      "6":
      - {genestealer: 6}
      A:
      - {hybrid-lasgun: 2}
      B:
      - {hybrid-bolter: 1}
      C:
      - {hybrid-bolt-pistol: 1}
      D:
      - {hybrid-bolt-pistol: 1}
      E:
      - {hybrid-plasma-gun: 1}
      F:
      - {hybrid-autocannon: 1}
      G:
      - {hybrid-heavy-bolter: 1}
      H:
      - {hybrid-missile-launcher: 1}
      I:
      - {hybrid-las-cannon: 1}
      J:
      - {hybrid-conversion-beamer: 1}
  profiles: [genestealer, hybrid-lasgun, hybrid-bolter, hybrid-bolt-pistol, hybrid-plasma-gun, hybrid-autocannon, hybrid-heavy-bolter, hybrid-missile-launcher, hybrid-las-cannon, hybrid-conversion-beamer]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer], [Hybrid, "4†", "1D6−2†", "1D6−2†", Light], ['Hybrid, chain sword', "4†", "1D6−1†", "1D6−2†", Light], ['Hybrid, missile launcher', "4†", "1D6−3†", "1D6−3†", Light]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealer Hybrids, "1", "2", "0", "1", "1", "1", "2†"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Light, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "5+†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", "2+†", no†, "6", section], [Bolter, "1", any, "1", "6", "6†", "5+†", "no", "", 'move, overwatch, sustained +2'], ['Missile launcher: crack', "2", any, "1", "2+", "2+†", "1+†", auto, "", ""], ['Missile launcher: plasma', "2", any, "1", "4+", "6", "4+†", "5+", "", section], [Bolt pistol, "1†", "12†", "1†", "6†", "6†", "5+†", no†, "", 'move, overwatch, sustained +2†'], [Lasgun, "1†", any†, "1†", "6†", no†, "5+†", no†, "", 'move, overwatch, sustained +2†'], [Plasma gun, "1†", "12†", "2†", "4+†", "4+†", "3+†", "5+†", "", ""], [Heavy bolter, "1†", any†, "2†", "5+†", "5+†", "4+†", "5+†", "", 'overwatch, jams, sustained +3†'], [Hellfire shell, "2", any†, "1†", "2+†", "2+†", "1+†", "5+†", "1", ""], [Hybrid autocannon, "2†", any†, "2†", "5+†", "5+†", "4+†", "5+†", "", sustained +3†], [Las-cannon, "2†", any†, "1†", "2+†", "2+†", "1+†", auto†, "", ""], [Conversion beamer, "4†", any†, "1†", "2+†", "3+†", "1+†", "3+†", "", section]]}
  notes:
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still. Section: roll for everything in it, blips too.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc. It lasts until he acts, jams or is assaulted. A weapon that jams does so on a double, and costs 1 AP to clear.
  - id: hits-on-one
    title: Needing a 1
    text: When a shot needs only a 1, even through sustained fire, add one die. It misses only if every die shows 1.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: parry
    title: Parry
    text: Facing the foe, once both have rolled, he may make it roll one die again. The new roll stands, even if it is higher.
  - id: command-points
    title: Command points
    text: Draw 1–6 in secret each turn. Each is an extra AP for any model, or buys an action in reply to one that the model sees in the enemy's turn.
  - id: hybrid-turn
    title: Hybrid turn
    text: Command points; new blips; Psychic Attack Cards, if any; actions; vortices drift, section effects strike again, psychic effects fade; lift the next player's overwatch and section markers.
  - id: hybrid-brood
    title: Hybrids
    text: Numbered blips are Genestealers, and each letter comes once†. While a Hybrid is on the board the side has D6† command points, for Hybrids alone. Hybrids pay AP as Genestealers do†, and 2 for overwatch.
  - id: flanked
    title: Flanking a Genestealer
    text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
  - id: surrounded
    title: Surrounded
    text: An attacker gains +1 for each friend that has already attacked the same model and still stands beside it.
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
  - id: missile-launcher
    title: Missile launcher
    text: Fire while halted, choosing the missile each time; there is no end to them and they leave no marker. Its bearer pays 1 AP to turn 90° and 2 AP to turn about.
  - id: plasma-gun
    title: Plasma gun
    text: After a shot it recharges through the whole of its next turn†.
  - id: hellfire-shell
    title: Hellfire shell
    text: Fired from a heavy bolter or a shotgun, while halted and never on overwatch.
victory:
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B, C, D]}
- {side: stealers, at: entries}
terrain:
  cryo-tank: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true}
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
    - kind: flamer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [flamer, power-glove]
    weapons:
      storm-bolter:
        name: Storm bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {genestealer: 6, terminator: 6, light: 5, door: 6}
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
          scores: {genestealer: 0, terminator: 0, light: 0, door: 0}
      storm-shield: {name: Storm shield}
      power-glove: {name: Power glove}
      flamer:
        name: Heavy flamer
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {genestealer: 2, terminator: 3, light: 2}
            range: 12
            traits: [section]
            leaves: flames
        rules: [fire, reloading]
    rules: [command-points]
  stealers:
    actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1, overwatch: 2, blips: 6}
    profiles:
    - kind: genestealer
      title: Genestealer
      ap: 6
      target: genestealer
      front: {dice: 3}
      side: {dice: 2}
      rear: {dice: 2}
    - kind: hybrid-lasgun
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [lasgun]
      side_command: 0
    - kind: hybrid-bolter
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [bolter]
      side_command: 0
    - kind: hybrid-bolt-pistol
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -1}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [bolt-pistol, chain-sword]
      side_command: 0
    - kind: hybrid-plasma-gun
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [plasma-gun]
      side_command: 0
    - kind: hybrid-autocannon
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [hybrid-autocannon]
      side_command: 0
    - kind: hybrid-heavy-bolter
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [heavy-bolter, hellfire-shell]
      side_command: 0
    - kind: hybrid-missile-launcher
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -3}
      side: {dice: 1, bonus: -3}
      rear: {dice: 1, bonus: -3}
      wargear: [missile-launcher]
      actions: {turn: 1, about: 2}
      side_command: 0
    - kind: hybrid-las-cannon
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [las-cannon]
      side_command: 0
    - kind: hybrid-conversion-beamer
      title: Hybrid
      ap: 4
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [conversion-beamer]
      side_command: 0
    weapons:
      lasgun:
        name: Lasgun
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {genestealer: 6, light: 5}
            sustained: 2
            traits: [move, overwatch]
      bolter:
        name: Bolter
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {genestealer: 6, terminator: 6, light: 5}
            sustained: 2
            traits: [move, overwatch]
            bullets: true
      bolt-pistol:
        name: Bolt pistol
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {genestealer: 6, terminator: 6, light: 5}
            range: 12
            sustained: 2
            traits: [move, overwatch]
      chain-sword: {name: Chain sword}
      plasma-gun:
        name: Plasma gun
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {genestealer: 4, terminator: 4, light: 3, door: 5}
            range: 12
        rules: [plasma-gun]
      hybrid-autocannon:
        name: Hybrid autocannon
        modes:
          shot:
            ap: 2
            dice: 2
            scores: {genestealer: 5, terminator: 5, light: 4, door: 5}
            sustained: 3
      heavy-bolter:
        name: Heavy bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {genestealer: 5, terminator: 5, light: 4, door: 5}
            sustained: 3
            traits: [overwatch, jams]
      hellfire-shell:
        name: Hellfire shell
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {genestealer: 2, terminator: 2, light: 1, door: 5}
        rules: [hellfire-shell]
      missile-launcher:
        name: Missile launcher
        modes:
          crack:
            ap: 2
            dice: 1
            scores: {genestealer: 2, terminator: 2, light: 1, door: 0}
          plasma:
            ap: 2
            dice: 1
            scores: {genestealer: 4, terminator: 6, light: 4, door: 5}
            traits: [section]
      las-cannon:
        name: Las-cannon
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {genestealer: 2, terminator: 2, light: 1, door: 0}
      conversion-beamer:
        name: Conversion beamer
        modes:
          shot:
            ap: 4
            dice: 1
            scores: {genestealer: 2, terminator: 3, light: 1, door: 3}
            traits: [section]
    rules: [hybrid-turn, hybrid-brood, flanked, surrounded, blips]
command: hulkgen mission raid --seed frozen --force force.yaml --enemy hybrids --board board.yaml --no-settings
