format: 1
version: "0.1.0"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen}
options: {enemy: tyranids, solo: true, tile_set: hive}
scenario: escape
story:
  title: Sepulchre at Ultima Vell
  hulk: Cold Epitaph
  scenario: Escape
  text: A salvage crew from Ultima Vell cut into the Cold Epitaph. Their tug came home with nobody aboard. The recall has sounded, but a mile of metal is drowning the homing beacons. The Marines must reach thinner hull, or stay for ever. Behind the Marines, the airlock grinds shut.
rules:
- name: force
  params: {side: marines, points: 22, spent: 22, models: 10, squads: [A, B], timer_seconds: null}
  topic: forces
  text: "10 models in squads A and B, bought for 22 points."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 1, total: 20, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then 1 a turn, 20 in all.
  title: Tyranids
- name: save-half
  params: {models: 10, needed: 5}
  topic: objective
  text: The Marines must reach the control room, and teleport at least 5 of their 10 out.
- name: deploy-corridors
  params:
    side: marines
    zones:
    - {id: "1", end: L, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: M, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad A in corridor 1, squad B in corridor 2. The corridors lie at ends L and M. Their player may move them to any other letters, and an end left free becomes an entry.
  title: Marines
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I, J, K], blips: true}
  topic: deployment
  text: Blips arrive at entries A to K.
  title: Tyranids
- name: teleport-out
  params: {after_models: 0, from: objective}
  topic: special
  text: The Marines can teleport out, for 4 AP each, only from a square of the control room.
  title: Teleporting
- name: secure-entries
  params: {}
  topic: special
  text: The Marines can secure an entry by walking up to it. Nothing more comes through.
  title: Securing
- name: ambush
  params: {counted: false, side: stealers, most: 4}
  topic: special
  text: The Tyranids may use up to 4 ambush blips, on top of their total.
  title: Ambushes
- name: half-saved
  params: {models: 10, needed: 5}
  topic: victory
  text: The Marines win as soon as 5 of them have teleported out. The Tyranids win as soon as they have killed 6.
- name: teleporting
  params: {}
  topic: reference
  text: It costs 4 AP, and can be done only in the model's own turn. The model is safe and cannot come back. A leader who leaves is lost to the timer, and a Captain takes his command points with him.
  title: Teleporting
- name: securing-entries
  params: {}
  topic: reference
  text: 'An entry is secured, at no AP cost, when one of the Marines steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
  title: Securing entries
- name: hive
  params: {}
  topic: reference
  text: 'There are no sections: whatever would fill one covers the target square and the 8 around it, a 3×3 area. Grenades of that kind are thrown 3 to 8 squares. A Carnifex takes up only one square here.'
  title: Hive ship
- name: sphincter
  params: {}
  topic: reference
  text: 'One is open while any model stands in it or next to it, and shut otherwise. When shut it blocks the boarders'' sight, but not that of Tyranids and Genestealers: it opens for their shot, which overwatch or command points may answer, and shuts again. Flames spread through one that opens.'
  title: Sphincter doors
- name: acid-cell
  params: {}
  topic: reference
  text: A blob can be taken in place of a blip, with three in play at most. It starts on an acid cell more than 6 squares from every enemy, and moves as a blip with 6 AP. For 1 AP it moves onto any model, friend or foe, and both are removed. Any area effect kills a blob outright, and nothing else can.
  title: Acid blobs
- name: solo
  params: {}
  topic: solo
  text: 'You lead the Marines, with no timer, and win or lose as the briefing says. In each enemy turn work down this sheet: ambush, reinforce, then move. Count all distances in squares walked. Where two choices tie, you pick.'
  title: Playing alone
- name: solo-ambush-timing
  params: {most: 4, rolled_each_turn: false}
  topic: solo
  text: 'Before your first turn, roll a D6: the first ambush blip comes on that turn. After each one, roll again for the turns until the next, up to 4 in the game. It takes the place of one of that turn''s reinforcements.'
  title: When an ambush comes
- name: solo-ambush
  params: {one_in: 3, most: 4, rolled_each_turn: false}
  topic: solo
  text: Draw an ambush blip and look at it; 1 in 3† is real. If it is, put one rank-and-file model† exactly 6 squares from the nearest of the Marines, where none of them can see it. With no such square free, it is lost. A false alarm costs you 1 command point next turn, though never below 0. Put the blip back.
  title: Ambush
- name: solo-reinforce
  params: {}
  topic: solo
  text: Draw this turn's blips unseen. Put one at the entry nearest to any of the Marines, the next at the second nearest, and so on, passing over secured entries. Blips beyond the number of entries are lost. They never wait outside, however close you are.
  title: Reinforce
- name: solo-convert
  params: {}
  topic: solo
  text: Turn the blips over at once, in the order they were placed, swap them for models and put them back in the cup. If the models run out, the rest are lost and do not count as kills.
  title: Convert
- name: solo-move
  params: {}
  topic: solo
  text: Move the Tyranids one at a time, the one nearest to any of the Marines first. Each takes the shortest way to the nearest of them, stops beside him, and attacks.
  title: Move and attack
  table:
    title: What each one does
    columns: [If, Then]
    rows:
    - [It can reach its prey and attack this turn, 'It charges, through overwatch if it must.']
    - - It starts in sight or comes on at an entry that is in sight
      - It advances as far as it can, even with no attack.
    - - Neither
      - It gets as close as it can without being seen, and stops.
board:
  tiles:
  - {id: h5, x: 10, y: 10, deck: 0, width: 7, height: 10, turns: 1, name: Valve}
  - {id: h11, x: 7, y: 2, deck: 0, width: 9, height: 8, turns: 1, name: Spore bladder}
  - {id: h14, x: 1, y: 10, deck: 0, width: 9, height: 7, turns: 3, name: Synapse node}
  - {id: h13, x: 9, y: 20, deck: 0, width: 9, height: 8, turns: 0, name: Gland}
  - {id: h12, x: 0, y: 19, deck: 0, width: 9, height: 8, turns: 0, name: Bile duct}
  - {id: h4, x: 16, y: 0, deck: 0, width: 9, height: 9, turns: 3, name: Digestion sac}
  - {id: h9, x: 18, y: 9, deck: 0, width: 7, height: 11, turns: 1, name: Twin lungs}
  - {id: h6, x: 18, y: 21, deck: 0, width: 10, height: 8, turns: 0, name: Brood chamber}
  sections:
  - {id: 1, kind: hive-chamber, squares: [[19, 0, 0], [18, 1, 0], [19, 1, 0], [20, 1, 0], [17, 2, 0], [18, 2, 0], [19, 2, 0], [20, 2, 0], [21, 2, 0], [17, 3, 0], [18, 3, 0], [19, 3, 0], [20, 3, 0], [21, 3, 0], [22, 3, 0], [17, 4, 0], [18, 4, 0], [19, 4, 0], [20, 4, 0], [21, 4, 0], [18, 5, 0], [19, 5, 0], [20, 5, 0], [19, 6, 0]]}
  - {id: 2, kind: hive-artery, squares: [[23, 0, 0], [23, 1, 0]]}
  - {id: 3, kind: hive-artery, squares: [[8, 2, 0]]}
  - {id: 4, kind: hive-chamber, squares: [[11, 2, 0], [12, 2, 0], [13, 2, 0], [10, 3, 0], [11, 3, 0], [12, 3, 0], [13, 3, 0], [14, 3, 0], [10, 4, 0], [11, 4, 0], [12, 4, 0], [13, 4, 0], [14, 4, 0], [11, 5, 0], [12, 5, 0], [13, 5, 0], [12, 6, 0]]}
  - {id: 5, kind: hive-fork, squares: [[23, 2, 0], [23, 3, 0], [23, 4, 0], [24, 4, 0], [23, 5, 0]]}
  - {id: 6, kind: hive-fork, squares: [[8, 3, 0], [7, 4, 0], [8, 4, 0], [8, 5, 0]]}
  - {id: 7, kind: hive-fork, squares: [[8, 6, 0], [9, 6, 0], [9, 7, 0], [10, 7, 0]]}
  - {id: 8, kind: hive-fork, squares: [[22, 6, 0], [23, 6, 0], [21, 7, 0], [22, 7, 0]]}
  - {id: 9, kind: hive-fork, squares: [[11, 7, 0], [12, 7, 0], [13, 7, 0], [14, 7, 0], [12, 8, 0], [13, 8, 0], [13, 9, 0]]}
  - {id: 10, kind: hive-artery, squares: [[15, 7, 0], [16, 7, 0], [17, 7, 0]]}
  - {id: 11, kind: hive-fork, squares: [[18, 7, 0], [19, 7, 0], [20, 7, 0], [19, 8, 0]]}
  - {id: 12, kind: hive-fork, squares: [[19, 9, 0], [18, 10, 0], [19, 10, 0], [19, 11, 0]]}
  - {id: 13, kind: hive-chamber, squares: [[3, 10, 0], [2, 11, 0], [3, 11, 0], [4, 11, 0], [1, 12, 0], [2, 12, 0], [3, 12, 0], [4, 12, 0], [5, 12, 0], [1, 13, 0], [2, 13, 0], [3, 13, 0], [4, 13, 0], [5, 13, 0], [6, 13, 0], [1, 14, 0], [2, 14, 0], [3, 14, 0], [4, 14, 0], [5, 14, 0], [2, 15, 0], [3, 15, 0], [4, 15, 0], [3, 16, 0]]}
  - {id: 14, kind: hive-artery, squares: [[13, 10, 0], [13, 11, 0], [13, 12, 0]]}
  - {id: 15, kind: hive-chamber, squares: [[22, 10, 0], [23, 10, 0], [21, 11, 0], [22, 11, 0], [23, 11, 0], [24, 11, 0], [20, 12, 0], [21, 12, 0], [22, 12, 0], [23, 12, 0], [24, 12, 0], [21, 13, 0], [22, 13, 0], [23, 13, 0], [22, 14, 0]]}
  - {id: 16, kind: hive-fork, squares: [[11, 11, 0], [12, 11, 0], [10, 12, 0], [11, 12, 0]]}
  - {id: 17, kind: hive-fork, squares: [[7, 12, 0], [8, 12, 0], [7, 13, 0]]}
  - {id: 18, kind: hive-artery, squares: [[9, 12, 0]]}
  - {id: 19, kind: hive-fork, squares: [[19, 12, 0], [18, 13, 0], [19, 13, 0], [18, 14, 0]]}
  - {id: 20, kind: hive-fork, squares: [[13, 13, 0], [14, 13, 0], [13, 14, 0]]}
  - {id: 21, kind: hive-fork, squares: [[15, 13, 0], [15, 14, 0], [16, 14, 0]]}
  - {id: 22, kind: hive-fork, squares: [[13, 15, 0], [12, 16, 0], [13, 16, 0], [14, 16, 0], [11, 17, 0], [12, 17, 0], [13, 17, 0], [14, 17, 0], [13, 18, 0]]}
  - {id: 23, kind: hive-fork, squares: [[18, 15, 0], [19, 15, 0], [19, 16, 0], [20, 16, 0], [19, 17, 0]]}
  - {id: 24, kind: hive-chamber, squares: [[21, 15, 0], [22, 15, 0], [23, 15, 0], [21, 16, 0], [22, 16, 0], [23, 16, 0], [24, 16, 0], [21, 17, 0], [22, 17, 0], [23, 17, 0], [24, 17, 0], [22, 18, 0], [23, 18, 0], [22, 19, 0]]}
  - {id: 25, kind: hive-artery, squares: [[10, 17, 0]]}
  - {id: 26, kind: hive-fork, squares: [[18, 18, 0], [19, 18, 0], [19, 19, 0]]}
  - {id: 27, kind: hive-artery, squares: [[2, 19, 0]]}
  - {id: 28, kind: hive-artery, squares: [[13, 19, 0]]}
  - {id: 29, kind: hive-fork, squares: [[2, 20, 0], [2, 21, 0], [3, 21, 0], [3, 22, 0], [4, 22, 0], [4, 23, 0], [5, 23, 0], [4, 24, 0]]}
  - {id: 30, kind: hive-fork, squares: [[13, 20, 0], [13, 21, 0], [14, 21, 0], [13, 22, 0]]}
  - {id: 31, kind: hive-fork, squares: [[11, 21, 0], [12, 21, 0], [10, 22, 0], [11, 22, 0], [9, 23, 0], [10, 23, 0]]}
  - {id: 32, kind: hive-fork, squares: [[15, 21, 0], [15, 22, 0], [16, 22, 0], [16, 23, 0], [17, 23, 0]]}
  - {id: 33, kind: hive-chamber, squares: [[21, 21, 0], [22, 21, 0], [20, 22, 0], [21, 22, 0], [22, 22, 0], [23, 22, 0], [19, 23, 0], [20, 23, 0], [21, 23, 0], [22, 23, 0], [23, 23, 0], [24, 23, 0], [20, 24, 0], [21, 24, 0], [22, 24, 0], [23, 24, 0], [20, 25, 0], [21, 25, 0], [22, 25, 0], [21, 26, 0]]}
  - {id: 34, kind: hive-artery, squares: [[26, 21, 0]]}
  - {id: 35, kind: hive-fork, squares: [[7, 22, 0], [6, 23, 0], [7, 23, 0], [8, 23, 0], [7, 24, 0]]}
  - {id: 36, kind: hive-fork, squares: [[26, 22, 0], [25, 23, 0], [26, 23, 0], [26, 24, 0]]}
  - {id: 37, kind: hive-chamber, squares: [[12, 23, 0], [13, 23, 0], [14, 23, 0], [12, 24, 0], [13, 24, 0], [14, 24, 0], [12, 25, 0], [13, 25, 0], [14, 25, 0], [13, 26, 0]]}
  - {id: 38, kind: hive-artery, squares: [[18, 23, 0]]}
  - {id: 39, kind: hive-fork, squares: [[3, 25, 0], [4, 25, 0], [3, 26, 0]]}
  - {id: 40, kind: hive-artery, squares: [[7, 25, 0], [7, 26, 0]]}
  - {id: 41, kind: hive-artery, squares: [[26, 25, 0], [27, 25, 0]]}
  - {id: 42, kind: hive-artery, squares: [[7, 27, 0], [7, 28, 0], [7, 29, 0], [7, 30, 0], [7, 31, 0]]}
  - {id: 43, kind: hive-artery, squares: [[13, 27, 0]]}
  - {id: 44, kind: hive-fork, squares: [[20, 27, 0], [21, 27, 0], [21, 28, 0]]}
  - {id: 45, kind: hive-artery, squares: [[13, 28, 0], [13, 29, 0], [13, 30, 0], [13, 31, 0], [13, 32, 0]]}
  doors:
  - {kind: sphincter, square: [6, 13, 0]}
  - {kind: sphincter, square: [10, 12, 0]}
  - {kind: sphincter, square: [12, 6, 0]}
  - {kind: sphincter, square: [13, 10, 0]}
  - {kind: sphincter, square: [13, 14, 0]}
  - {kind: sphincter, square: [13, 22, 0]}
  - {kind: sphincter, square: [13, 26, 0]}
  - {kind: sphincter, square: [19, 6, 0]}
  - {kind: sphincter, square: [19, 23, 0]}
  - {kind: sphincter, square: [20, 12, 0]}
  - {kind: sphincter, square: [20, 16, 0]}
  - {kind: sphincter, square: [21, 26, 0]}
  - {kind: sphincter, square: [22, 3, 0]}
  - {kind: sphincter, square: [22, 14, 0]}
  - {kind: sphincter, square: [24, 23, 0]}
  entries:
  - {id: A, side: stealers, square: [3, 26, 0], facing: south, secured: false}
  - {id: B, side: stealers, square: [2, 19, 0], facing: north, secured: false}
  - {id: C, side: stealers, square: [10, 17, 0], facing: west, secured: false}
  - {id: D, side: stealers, square: [21, 28, 0], facing: south, secured: false}
  - {id: E, side: stealers, square: [26, 21, 0], facing: north, secured: false}
  - {id: F, side: stealers, square: [27, 25, 0], facing: east, secured: false}
  - {id: G, side: stealers, square: [8, 2, 0], facing: north, secured: false}
  - {id: H, side: stealers, square: [18, 10, 0], facing: west, secured: false}
  - {id: I, side: stealers, square: [23, 0, 0], facing: north, secured: false}
  - {id: J, side: stealers, square: [18, 18, 0], facing: west, secured: false}
  - {id: K, side: stealers, square: [19, 19, 0], facing: south, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[7, 31, 0], [7, 30, 0], [7, 29, 0], [7, 28, 0], [7, 27, 0]], end: L, facing: south, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[13, 32, 0], [13, 31, 0], [13, 30, 0], [13, 29, 0], [13, 28, 0]], end: M, facing: south, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[1, 12, 0], [1, 13, 0], [1, 14, 0], [2, 11, 0], [2, 12, 0], [2, 13, 0], [2, 14, 0], [2, 15, 0], [3, 11, 0], [3, 12, 0], [3, 13, 0], [3, 14, 0], [3, 15, 0], [4, 11, 0], [4, 12, 0], [4, 13, 0], [4, 14, 0], [4, 15, 0], [5, 12, 0], [5, 13, 0], [5, 14, 0]], label: Control room}
  features:
  - {kind: acid-cell, square: [16, 14, 0]}
  - {kind: acid-cell, square: [7, 4, 0]}
  - {kind: acid-cell, square: [3, 16, 0]}
  - {kind: acid-cell, square: [3, 10, 0]}
  - {kind: acid-cell, square: [13, 25, 0]}
  - {kind: acid-cell, square: [7, 22, 0]}
  - {kind: acid-cell, square: [24, 4, 0]}
  - {kind: acid-cell, square: [22, 19, 0]}
  - {kind: acid-cell, square: [20, 25, 0]}
  style: hive
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 22
  spent: 22
  timer_seconds: null
  command: 0
  squads:
  - id: A
    type: standard
    cost: 14
    options: [power-sword, chain-fist, flamer-reload]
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
    - id: A3
      name: Garrick
      rank: marine
      wargear: [storm-bolter, chain-fist]
      profile: chain-fist
      title: Terminator
      gear: Storm bolter, chain fist
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    - id: A4
      name: Bastian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    - id: A5
      name: Micah
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    name: Octavian
    title: Standard squad
    house: true
    named: false
    reserve: false
  - id: B
    type: close-assault
    cost: 8
    options: [chain-fist]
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
    - id: B2
      name: Leander
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
    - id: B3
      name: Eadric
      rank: marine
      wargear: [thunder-hammer, storm-shield]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield
      odds: {win: "5010/7776", lose: "1692/7776"}
    - id: B4
      name: Valerian
      rank: marine
      wargear: [storm-bolter, chain-fist]
      profile: chain-fist
      title: Terminator
      gear: Storm bolter, chain fist
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    - id: B5
      name: Obed
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    name: Caleb
    title: Close assault squad
    house: false
    named: false
    reserve: false
- id: stealers
  army: tyranids
  name: Tyranids
  army_name: Tyranids
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 0
    per_turn: 1
    total: 20
    ambush: 4
    cup: {"1": 8, "2": 4, "3": 9, "4": 3, "5": 2, "6": 1, A: 1, B: 1, C: 1, D: 1, E: 1, F: 1, G: 1, H: 1, I: 1, J: 1}
    letters: {A: "3 × Termagant (fleshborer)", B: 'Termagant (spike rifle), Termagant (fleshborer)', C: 'Termagant (strangleweb), Termagant (fleshborer)', D: "3 × Hormagaunt (small scything talons)", E: "5 × Hormagaunt (small scything talons)", F: Bonesword Warrior (boneswords), G: 'Tyranid Warrior (scything talons, lash whip)', H: Tyranid Warrior (devourer), I: Lictor, J: 'Hive Tyrant (venom cannon, bonesword, lash whip)'}
    house_cup: true
  profiles: [genestealer, termagant, termagant-spike-rifle, termagant-strangleweb, hormagaunt, warrior-boneswords, warrior-talons, warrior-devourer, lictor, hive-tyrant]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator, ""], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""], [Termagant, "6", "1D6−1†", "1D6−1†", Gaunt, ""], ['Hormagaunt, small scything talons', "6", "2D6†", "1D6−1†", Gaunt, Leap], [Bonesword Warrior, "6", "3D6+3, 2 parries†", "2D6+2, parry†", Tough, Hive Mind], ['Tyranid Warrior, scything talons', "6", "3D6+2†", "2D6†", Tough, Hive Mind], [Tyranid Warrior, "6", "2D6+1†", "2D6†", Tough, Hive Mind], [Lictor, "6", "4D6+1†", "4D6+1†", Tough, 'Lictor, Hive Mind'], [Hive Tyrant, "9", "4D6+2, parry†", "3D6+1† / 2D6†", Tough, 'Hive Tyrant, Terror, Sweeping blows']]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Tyranids, "1†", "2†", "0†", "1†", "1†", "1†", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Gaunt, Tough, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", "2+†", "3+†", no†, "6", section], [Fleshborer, "1†", "12†", "1†", "–", "6†", "–", "–", no†, "", 'move, sustained +2†'], [Devourer, "1†", "12†", "2†", "–", "6†", "–", "–", no†, "", 'move, sustained +3†'], [Spike rifle, "2†", any†, "1†", "3+†", "3+†", "3+†", "4+†", "5+†", "", ""], [Strangleweb, "2†", "8†", "1†", "–", "3+†", "–", "–", no†, "", ""], ['Venom cannon: hit', "2†", any†, "1†", "3+†", "3+†", "3+†", "4+†", "3+†", "", ""], ['Venom cannon: shatter', "0", any†, "1†", "6†", no†, "4+†", "6†", no†, "", section]]}
  notes:
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still. Section: roll for everything in it.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc. A weapon that jams does so on a double, and costs 1 AP to clear.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: parry
    title: Parry
    text: Facing the foe, once both have rolled, he may make it roll one die again. The new roll stands, even if it is higher.
  - id: command-points
    title: Command points
    text: Draw 1–6 in secret each turn. Each is an extra AP for any model, or buys an action in reply to one that the model sees in the enemy's turn.
  - id: tyranid-turn
    title: Tyranid turn
    text: Command points; new blips; regrown Squigs return; discard, then draw, Psychic Attack Cards; actions; vortices drift, section effects strike again, psychic effects fade; lift the next player's overwatch and section markers.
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
  - id: gaunt-leap
    title: Leap
    text: For 2 AP it jumps the square ahead, over friends, crates or rubble but not foes or flames, to an empty square. Overwatch fires only as it lands.
  - id: hive-mind
    title: Hive Mind
    text: It can spend command points, but only once a Hive Tyrant, a Patriarch or a Hybrid is on the board to provide them.
  - id: lictor
    title: Lictor
    text: It turns to face any attacker before the dice are rolled. If both players agree, a revealed ambush blip is a Lictor on a D6 roll of 1.
  - id: hive-tyrant
    title: Hive Tyrant
    text: While it is on the board its side has D6+2 command points. If there is already a hand of Psychic Attack Cards it adds two, and may play one a turn at level 4.
  - id: terror
    title: Terror
    text: 'An enemy who first sees it loses his AP and overwatch, and can only defend himself until his next turn; after that he never suffers Terror again. Killing it with the step-and-shot that reveals it avoids this. Immune: Sergeants, Captains, Librarians, Grey Knights, Nobz, Sybarites, Succubi, Harlequins other than Troupers and their Leaders, Dreadnoughts, Necrons and the brood.'
  - id: sweeping-blows
    title: Sweeping blows
    text: It kills a beaten attacker at either side, but does not then turn.
  - id: chain-fist
    title: Chain fist
    text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
  - id: thunder-hammer
    title: Thunder hammer
    text: For 1 AP he can overload it, removing every model, blip and door in his section, himself included; bulkheads go on 5+. Against an attacker that he can see, he may do so for free before the dice are rolled.
  - {id: storm-shield, title: Storm shield, text: It parries to the left as well as to the front.}
  - id: spike-rifle
    title: Spike rifle
    text: After a shot it regrows through the whole of its next turn.
  - id: strangleweb
    title: Strangleweb
    text: A hit does not kill. The victim falls prone and is helpless until his next turn, when 4 AP cut him free. Once a turn†.
  - id: venom-cannon
    title: Venom cannon
    text: A hit, or a shot at an empty square, shatters over the section. It can kill the firer's own kind.
  - id: lash-whip
    title: Lash whip
    text: A tied assault, whoever began it, leaves the foe prone.
command: hulkgen mission escape --seed frozen --enemy tyranids --solo --tile-set hive
