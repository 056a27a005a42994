format: 1
version: "0.4.0"
edition: first
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen, twists: frozen}
options: {army: harlequins, enemy: orks, games: 0}
scenario: raid
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Raid
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. An Ork Kaptin has promised his mobs Carrow Prime, and the Gretchin have been promised the front rank. Meltwater has reached the outer corridors, from tanks that lie a long way further in. Between the Harlequins and the tanks lie the warren above the bridge and every guard that can be roused.
rules:
- name: force
  params: {side: marines, points: 30, spent: 30, models: 7, squads: [A, B, C, D], timer_seconds: null, timer: null, reserves: []}
  topic: forces
  text: "7 models in squads Riddlesong, Starfall, Oriel and Duskveil, bought for 30 points."
  title: Harlequins
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 2, total: 20, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then up to 2 a turn, 20 in all.
  title: Orks
- name: destroy-tanks
  params: {}
  topic: objective
  text: The Harlequins must reach the control room and destroy the cryogenic tanks in it.
- name: deploy-corridors
  params:
    side: marines
    zones:
    - {id: "1", end: J, squads: [A, D], squares: 5, overflow: 0}
    - {id: "2", end: K, squads: [B, C], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squads Riddlesong and Duskveil in corridor 1, squads Starfall and Oriel in corridor 2. The corridors lie at ends J and K. You may move them to any other letters, and an end left free becomes an entry.
  title: Harlequins
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to I.
  title: Orks
- name: secure-entries
  params: {}
  topic: special
  text: The Harlequins can secure an entry by walking up to it. Nothing more comes through.
  title: Securing
- name: ambush
  params: {counted: false, side: stealers, most: 4}
  topic: special
  text: The Orks may use up to 4 ambush blips, on top of their total.
  title: Ambushes
- name: goal-or-loss
  params: {goal: the tanks are destroyed}
  topic: victory
  text: The Harlequins win as soon as every cryogenic tank is destroyed. The Orks win if they prevent it.
- name: securing-entries
  params: {}
  topic: reference
  text: 'An entry is secured, at no AP cost, when one of the Harlequins steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
  title: Securing entries
- name: ambush-blips
  params: {one_in: 3}
  topic: reference
  text: One a turn may be taken in place of a reinforcement, with two in play at most. At the end of the turn, put it on an empty square out of sight and 6 or more squares from every enemy. It moves as a blip, may walk into sight, and is turned over only when seen or next to an enemy. A real one (1 in 3†) becomes one rank-and-file model† with the AP it has left. A false alarm is removed, but overwatch still fires at it and can jam.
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
  - {id: "1", kind: deployment, side: marines, squares: [[22, 1, 0], [21, 1, 0], [20, 1, 0], [19, 1, 0], [18, 1, 0]], end: J, facing: east, squads: [A, D]}
  - {id: "2", kind: deployment, side: marines, squares: [[16, -5, 0], [16, -4, 0], [16, -3, 0], [16, -2, 0], [16, -1, 0]], end: K, facing: north, squads: [B, C]}
  - {id: "3", kind: objective, side: null, squares: [[22, 11, 0], [22, 12, 0], [22, 13, 0], [23, 11, 0], [23, 12, 0], [23, 13, 0], [24, 11, 0], [24, 12, 0], [24, 13, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [22, 13, 0]}
  - {kind: cryo-tank, square: [24, 13, 0]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: harlequins
  name: Harlequins
  army_name: Harlequins
  points: 30
  spent: 30
  timer_seconds: null
  squads:
  - id: A
    type: great-harlequin
    cost: 7
    options: []
    models:
    - id: A1
      name: Riddlesong
      rank: great-harlequin
      wargear: [shuriken-pistol, harlequin-sword, domino-field]
      profile: great-harlequin
      title: Great Harlequin
      gear: Shuriken pistol, power sword, Domino Field
      leader: true
      odds: {win: "1296/1296", lose: "0/1296", shot: "8/9", house_shot: true, house_assault: true}
      miniature: great-harlequin
    name: Riddlesong
    title: Great Harlequin
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: troupe
    cost: 9
    options: [harlequins-kiss]
    models:
    - id: B1
      name: Starfall
      rank: troupe-leader
      wargear: [shuriken-pistol, harlequins-kiss]
      profile: troupe-leader
      title: Troupe Leader
      gear: Shuriken pistol, Harlequin's Kiss
      leader: true
      odds: {win: "216/216", lose: "0/216", shot: "8/9", house_shot: true, house_assault: true}
      miniature: troupe-leader
    - id: B2
      name: Halfmoon
      rank: trouper
      wargear: [shuriken-pistol, harlequins-kiss]
      profile: kiss-trouper
      title: Trouper
      gear: Shuriken pistol, Harlequin's Kiss
      odds: {win: "216/216", lose: "0/216", shot: "8/9", house_shot: true, house_assault: true}
      miniature: trouper
    - id: B3
      name: Caelorin
      rank: trouper
      wargear: [shuriken-pistol, trouper-blade]
      profile: trouper
      title: Trouper
      gear: Shuriken pistol, chain sword
      odds: {win: "211/216", lose: "1/216", shot: "8/9", house_shot: true, house_assault: true}
      miniature: trouper
    name: Starfall
    title: Troupe
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: C
    type: solitaire
    cost: 8
    options: [dread-mask, phase-field]
    models:
    - id: C1
      name: Oriel
      rank: solitaire
      wargear: [shuriken-pistol, harlequin-sword, dread-mask, phase-field]
      profile: solitaire
      title: Solitaire
      gear: Shuriken pistol, power sword, Dread Mask, Phase Field
      odds: {win: "7776/7776", lose: "0/7776", shot: "8/9", house_shot: true, house_assault: true}
      miniature: solitaire
    name: Oriel
    title: Solitaire
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: D
    type: troupers
    cost: 6
    options: [power-sword, plasma-pistol]
    models:
    - id: D1
      name: Duskveil
      rank: trouper
      wargear: [shuriken-pistol, harlequin-sword]
      profile: sword-trouper
      title: Trouper
      gear: Shuriken pistol, power sword
      odds: {win: "1289/1296", lose: "2/1296", shot: "8/9", house_shot: true, house_assault: true}
      miniature: trouper
    - id: D2
      name: Moonjape
      rank: trouper
      wargear: [harlequin-plasma-pistol, trouper-blade]
      profile: plasma-trouper
      title: Trouper
      gear: Harlequin plasma pistol, chain sword
      odds: {win: "211/216", lose: "1/216", shot: "35/36", house_shot: true, house_assault: true}
      miniature: trouper
    name: Duskveil
    title: Pair of Troupers
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  foe: Gretchin
- id: stealers
  army: orks
  name: Orks
  army_name: Orks
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 0
    per_turn: 2
    total: 20
    ambush: 4
    cup: {Ork: 8, Gretchin: 14}
    tables:
    - title: Ork blips
      columns: [D6, Models]
      rows:
      - ["1", "2 × Boy (bolt pistol, blade)"]
      - ["2", "2 × Boy (bolter)"]
      - ["3", "3 × Boy (bolt pistol, blade)"]
      - ["4", Boy (heavy bolter)]
      - ["5", 'Boy (Shokk Attack Gun), 2 × Gretchin (shotgun)']
      - - "6"
        - Nob (bolter, kombi grenade launcher, blade), Boy (bolt pistol, blade)
    - title: Gretchin blips
      columns: [D6, Models]
      rows:
      - ["1", Gretchin (shotgun)]
      - ["2", "2 × Gretchin (shotgun)"]
      - ["3", "3 × Gretchin (shotgun)"]
      - ["4", "4 × Gretchin (shotgun)"]
      - ["5", 'Gretchin Bomber (shotgun, Gretchin Bomb)']
      - - "6"
        - Gretchin Bomber (shotgun, Gretchin Bomb), 2 × Gretchin (shotgun)
    contents:
      Ork:
      - {boy: 2}
      - {bolter-boy: 2}
      - {boy: 3}
      - {heavy-boy: 1}
      - {shokk-boy: 1, gretchin: 2}
      - {nob: 1, boy: 1}
      Gretchin:
      - {gretchin: 1}
      - {gretchin: 2}
      - {gretchin: 3}
      - {gretchin: 4}
      - {bomber: 1}
      - {bomber: 1, gretchin: 2}
  profiles: [nob, boy, bolter-boy, heavy-boy, shokk-boy, gretchin, bomber]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Great Harlequin, power sword', "6", "2D6+2, parry†", "2D6+2†", Nimble, ""], ['Solitaire, power sword', "6", "3D6+2, parry†", "3D6+2†", Nimble, 'Blistering Speed, Death Step, Soulless'], ['Troupe Leader, Harlequin''s Kiss', "6", "2D6+2†", "2D6†", Nimble, ""], [Trouper, "6", "2D6†", "2D6†", Nimble, ""], ['Trouper, power sword', "6", "2D6, parry†", "2D6†", Nimble, ""], ['Trouper, Harlequin''s Kiss', "6", "2D6+2†", "2D6†", Nimble, ""], ['Nob, blade', "5", "1D6†", "1D6−1†", Light, ""], ['Boy, blade', "5", "1D6−1†", "1D6−2", Light, ""], [Boy, "5", "1D6−2", "1D6−2", Light, ""], [Gretchin, "5", "1D6−4", "1D6−4", Frail, Looting], [Gretchin Bomber, "5", "1D6−4", "1D6−4", Frail, Looting]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Harlequins, "1†", "2†", "0†", "1†", "1†", "1†", "2†"], [Orks, "1†", "2†", "0†", "1†", "1†", "1†", "2†"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Light, Frail, Nimble, Door, Shots, Use], rows: [[Shuriken pistol, "1†", "12†", "2†", "5+†", "3+†", "6†", "6†", "", 'move, overwatch, sustained +2†'], [Harlequin plasma pistol, "1†", "12†", "1†", "3+†", "1+†", "4+†", "5+†", "", move], [Bolter, "1", any, "1", "5+†", "3+†", "6†", "no", "", 'move, overwatch, sustained +2'], [Bolt pistol, "1†", "12†", "1†", "5+†", "3+†", "6†", no†, "", 'move, overwatch, sustained +2†'], [Heavy bolter, "1†", any†, "2†", "5+†", "3+†", "6†", "6†", "", 'overwatch, jams, sustained +3†'], [Kombi grenade launcher, "1", "8", "1", "4+†", "2+†", "4+†", "5+", "10", section], [Shotgun, "1†", "8†", "1†", "5+†", "3+†", "6†", no†, "", move], [Gretchin Bomb, "1", own, "1†", "1+†", "1+†", "1+†", "3+†", "", section], [Shokk Attack Gun, "2†", any†, "1†", "4+†", "2+†", "4+†", no†, "", ""]]}
  notes:
  - id: turn
    title: A turn
    text: Each side in order draws any command points, takes any new blips, and acts. Finish with one piece before starting the next.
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
  - id: harlequin-turn
    title: Harlequin turn
    text: No command points. Declare the Solo; actions; vortices drift, section effects strike again, psychic effects fade; lift the next player's overwatch and section markers.
  - id: solo-action
    title: Solo
    text: One Harlequin, not last turn's, has 9 AP. He must spend at least 1 on an assault, and cannot end on overwatch or in a stance. If he makes no assault, next turn he has no AP and there is no Solo.
  - id: deathdance
    title: Deathdance
    text: "3 AP. At +1, attack a neighbour for free; after each win step into its square and attack again, until a tie, his death or no foe is in reach."
  - id: flip-belts
    title: Leap
    text: For 2† AP, jump one square of obstacle or friend in any direction, to an empty square, keeping his facing. Overwatch still fires.
  - id: defensive-stance
    title: Defensive Stance
    text: With a power sword, Kiss or force claw, 2† AP give +1 in assault through the enemy's turn.
  - id: surrounded
    title: Surrounded
    text: An attacker gains +1 for each friend that has already attacked the same model and still stands beside it.
  - id: ork-turn
    title: Ork turn
    text: No command points. New blips, if any; actions; section effects strike again; lift the next player's overwatch and section markers.
  - id: cheering-on
    title: Cheering On
    text: A model that spends no AP and keeps a friend in sight throughout gives him +2 AP. Several can cheer the same one.
  - id: ork-blips
    title: Ork blips
    text: "5 AP, at 1 a square, and all are hit as Orks. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares. The player picks Ork or Gretchin, and rolls on that table only when the blip is seen. Roll again if the miniatures run short."
  - id: turning-blips
    title: Turning a blip over
    text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
  - id: blistering-speed
    title: Blistering Speed
    text: Two squares in any direction for 1 AP, with no shot. Overwatch cannot fire at him in the first.
  - id: death-step
    title: Death Step
    text: On winning an assault in his own turn he may step into the loser's square for free. It draws overwatch.
  - id: soulless
    title: Soulless
    text: He takes no Solo, and ignores Terror, Smite, Control and Brain Bursta.
  - id: terror
    title: Terror
    text: 'An enemy who first sees it loses his AP and overwatch, and can only defend himself until his next turn; after that he never suffers Terror again. Killing it with the step-and-shot that reveals it avoids this. Immune: Sergeants, Captains, Librarians, Grey Knights, Nobz, Sybarites, Succubi, Harlequins other than Troupers and their Leaders, Dreadnoughts, Necrons and the brood.'
  - id: looting
    title: Looting
    text: For 2 AP, standing where a model fell this turn and with no foe adjacent, roll a 6 to take one of its small arms, grenades or devices. One try a body. Tyranids and Necrons have nothing to take.
  - {id: harlequin-plasma-pistol, title: Harlequin plasma pistol, text: Once a turn.}
  - id: harlequins-kiss
    title: Harlequin's Kiss
    text: After a kill roll a D6. On a 1 it sticks, ending any stance, until he spends 1 AP in his own turn.
  - id: domino-field
    title: Domino Field
    text: Shots at the wearer need 1† more. A model that attacks him takes −1 on each die.
  - {id: dread-mask, title: Dread Mask, text: Its wearer strikes Terror.}
  - id: phase-field
    title: Phase Field
    text: Once a turn, teleport one square for each AP spent (at least 2), through anything, to an empty square.
  - id: kombi-launcher
    title: Kombi grenade launcher
    text: It shares a stock with the bolter; say which fires. Its plasma grenades leave no marker.
  - id: gretchin-bomb
    title: Gretchin Bomb
    text: It strikes his own section, kills him, and blocks sight until the next Ork turn. It is free against an attacker that he can see. On a Suicidal Run he has 10 AP for moving and doors alone, cannot be cheered, and must end by exploding.
  - id: shokk-attack-gun
    title: Shokk Attack Gun
    text: 'Each shot uses up an adjacent Gretchin. After a miss roll a D6: 1–2 he is lost; 3 he lands in front of the target, 4 left, 5 right, 6 behind. A wall kills him; a model there takes the shot; in an empty square he attacks the target at once, at +6.'
victory:
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B, C, D]}
- {side: stealers, at: entries}
twists: []
terrain:
  cryo-tank: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true}
troops:
  marines:
    actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1, overwatch: 2}
    profiles:
    - kind: great-harlequin
      title: Great Harlequin
      ap: 6
      target: nimble
      front: {dice: 2, bonus: 2, parries: 1}
      side: {dice: 2, bonus: 2}
      rear: {dice: 2, bonus: 2}
      wargear: [shuriken-pistol, harlequin-sword, domino-field]
      named_by: [terror, defensive-stance]
    - kind: troupe-leader
      title: Troupe Leader
      ap: 6
      target: nimble
      front: {dice: 2, bonus: 2}
      side: {dice: 2}
      rear: {dice: 2}
      wargear: [shuriken-pistol, harlequins-kiss]
      named_by: [defensive-stance]
    - kind: kiss-trouper
      title: Trouper
      ap: 6
      target: nimble
      front: {dice: 2, bonus: 2}
      side: {dice: 2}
      rear: {dice: 2}
      wargear: [shuriken-pistol, harlequins-kiss]
      named_by: [defensive-stance]
    - kind: trouper
      title: Trouper
      ap: 6
      target: nimble
      front: {dice: 2}
      side: {dice: 2}
      rear: {dice: 2}
      wargear: [shuriken-pistol, trouper-blade]
    - kind: solitaire
      title: Solitaire
      ap: 6
      target: nimble
      front: {dice: 3, bonus: 2, parries: 1}
      side: {dice: 3, bonus: 2}
      rear: {dice: 3, bonus: 2}
      wargear: [shuriken-pistol, harlequin-sword, dread-mask, phase-field]
      rules: [blistering-speed, death-step, soulless]
      named_by: [terror, defensive-stance]
    - kind: sword-trouper
      title: Trouper
      ap: 6
      target: nimble
      front: {dice: 2, parries: 1}
      side: {dice: 2}
      rear: {dice: 2}
      wargear: [shuriken-pistol, harlequin-sword]
      named_by: [defensive-stance]
    - kind: plasma-trouper
      title: Trouper
      ap: 6
      target: nimble
      front: {dice: 2}
      side: {dice: 2}
      rear: {dice: 2}
      wargear: [harlequin-plasma-pistol, trouper-blade]
    weapons:
      shuriken-pistol:
        name: Shuriken pistol
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {light: 5, unarmoured: 3, nimble: 6, door: 6}
            range: 12
            sustained: 2
            traits: [move, overwatch]
      harlequin-sword: {name: Power sword, named_by: [defensive-stance]}
      domino-field: {name: Domino Field, rules: [domino-field]}
      harlequins-kiss: {name: Harlequin's Kiss, rules: [harlequins-kiss], named_by: [defensive-stance]}
      trouper-blade: {name: Chain sword}
      dread-mask: {name: Dread Mask, rules: [terror]}
      phase-field: {name: Phase Field, rules: [phase-field]}
      harlequin-plasma-pistol:
        name: Harlequin plasma pistol
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 3, unarmoured: 1, nimble: 4, door: 5}
            range: 12
            traits: [move]
            effects: [once]
    rules: [harlequin-turn, solo-action, deathdance, flip-belts, defensive-stance, surrounded]
  stealers:
    actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1, overwatch: 2}
    profiles:
    - kind: nob
      title: Nob
      ap: 5
      target: light
      front: {dice: 1}
      side: {dice: 1, bonus: -1}
      rear: {dice: 1, bonus: -1}
      wargear: [bolter, kombi-launcher, ork-blade]
      named_by: [terror, looting]
    - kind: boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -1}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [bolt-pistol, ork-blade]
      named_by: [looting]
    - kind: bolter-boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [bolter]
      named_by: [looting]
    - kind: heavy-boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [heavy-bolter]
    - kind: shokk-boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [shokk-attack-gun]
    - kind: gretchin
      title: Gretchin
      ap: 5
      target: unarmoured
      front: {dice: 1, bonus: -4}
      side: {dice: 1, bonus: -4}
      rear: {dice: 1, bonus: -4}
      wargear: [shotgun]
      rules: [looting]
    - kind: bomber
      title: Gretchin Bomber
      ap: 5
      target: unarmoured
      front: {dice: 1, bonus: -4}
      side: {dice: 1, bonus: -4}
      rear: {dice: 1, bonus: -4}
      wargear: [shotgun, gretchin-bomb]
      rules: [looting]
      named_by: [looting]
    weapons:
      bolter:
        name: Bolter
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 5, unarmoured: 3, nimble: 6}
            sustained: 2
            traits: [move, overwatch]
            bullets: true
        named_by: [looting]
      kombi-launcher:
        name: Kombi grenade launcher
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 4, unarmoured: 2, nimble: 4, door: 5}
            range: 8
            traits: [section]
        named_by: [looting]
        load: 10
      ork-blade: {name: Blade}
      bolt-pistol:
        name: Bolt pistol
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 5, unarmoured: 3, nimble: 6}
            range: 12
            sustained: 2
            traits: [move, overwatch]
        named_by: [looting]
      heavy-bolter:
        name: Heavy bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {light: 5, unarmoured: 3, nimble: 6, door: 6}
            sustained: 3
            traits: [overwatch, jams]
      shokk-attack-gun:
        name: Shokk Attack Gun
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {light: 4, unarmoured: 2, nimble: 4}
            effects: [shokk]
      shotgun:
        name: Shotgun
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 5, unarmoured: 3, nimble: 6}
            range: 8
            traits: [move]
      gretchin-bomb:
        name: Gretchin Bomb
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 1, unarmoured: 1, nimble: 1, door: 3}
            range: 0
            traits: [section]
            leaves: smoke
        rules: [gretchin-bomb]
        named_by: [looting]
    rules: [ork-turn, cheering-on, surrounded, ork-blips]
command: hulkgen mission raid --seed frozen --army harlequins --enemy orks --games 0 --no-settings
