format: 1
version: "0.6.0"
edition: first
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen, twists: frozen}
chosen: {marines: frozen.f1}
options: {army: harlequins, enemy: necrons, solo: true}
scenario: raid
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Raid
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. Necrons are rebuilding it from the middle outward, in a metal that heals. The Shadowseer has learned what is kept in the cryogenic tanks, and has not shared it. Between the Harlequins and the tanks lie the warren above the great hold and every guard that can be roused.
rules:
- name: force
  params: {side: marines, points: 16, spent: 16, models: 4, squads: [A, B], timer_seconds: null, timer: null, reserves: []}
  topic: forces
  text: "4 models in squads Riddlesong and Starfall, bought for 16 points."
  title: Harlequins
- name: force
  params: {side: stealers, points: 50, spent: 50, models: 24, squads: [A, B, C, D, E, F], timer_seconds: null, timer: null, reserves: []}
  topic: forces
  text: "24 models in 6 squads, bought for 50 points."
  title: Necrons
- name: destroy-tanks
  params: {}
  topic: objective
  text: The Harlequins must reach the control room and destroy the cryogenic tanks in it.
- name: deploy-corridors
  params:
    side: marines
    zones:
    - {id: "1", end: J, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: K, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Riddlesong in corridor 1, squad Starfall in corridor 2. The corridors lie at ends J and K. You may move them to any other letters, and an end left free becomes an entry.
  title: Harlequins
- name: enter
  params:
    side: stealers
    entries: [A, B, C, D, E, F, G, H, I]
    blips: false
    instead: A bought force replaces the 20 blips that the scenario would bring. At most 4† of its models come on each turn, by entries that are not secured. It has no ambushes.
  topic: deployment
  text: Start off the board, and step on for 1 AP at any of the entries A to I. A bought force replaces the 20 blips that the scenario would bring. At most 4† of its models come on each turn, by entries that are not secured. It has no ambushes.
  title: Necrons
- name: secure-entries
  params: {}
  topic: special
  text: The Harlequins can secure an entry by walking up to it. Nothing more comes through.
  title: Securing
- name: goal-or-loss
  params: {goal: the tanks are destroyed}
  topic: victory
  text: The Harlequins win as soon as every cryogenic tank is destroyed. The Necrons win if they prevent it.
- name: entry-points
  params: {}
  topic: reference
  text: Models wait off the board, squads mixed as their player likes, and each picks an open entry as it comes on†. Nothing ever forces them to wait. Stepping on costs 1 AP, and can be a move and fire.
  title: Coming onto the board
- name: securing-entries
  params: {}
  topic: reference
  text: 'An entry is secured, at no AP cost, when one of the Harlequins steps next to its last square and can see that square. Mark it: it stays secured for the whole game. It works on the Necrons as on blips†, but those still outside are lost only with their last entry, and do not count as kills.'
  title: Securing entries
- name: cryo-tank
  params: {}
  topic: reference
  text: Attack them as you would a door, and turn the counter over when they are destroyed. Whole or wrecked, they block movement and sight.
  title: Cryogenic tanks
- name: solo
  params: {}
  topic: solo
  text: 'You lead the Harlequins, with no timer. These rules override the two-player ones. In each enemy turn work down this sheet: reinforce, then move. Count all distances in squares walked. Where two choices tie, you pick.'
  title: Playing alone
- name: solo-reinforce
  params: {}
  topic: solo
  text: Take the next 4 of the Necrons who are still off the board, in the order of their sheet. Put one outside their open entry that is nearest to any of the Harlequins, the next outside the second nearest, and so on, going round again if there are more. They step on after those on the board have acted†.
  title: Reinforce
- name: solo-move
  params: {}
  topic: solo
  text: Take the Necrons one at a time, the one nearest to any of the Harlequins first. Each does the first thing in the table that applies, again and again until its AP are spent. It takes any shot that comes free with a step, clears a jam or reloads when it must, and spends no command points.
  title: Move and fight
  table:
    title: What each one does†
    columns: [If, Then]
    rows:
    - - It can reach and attack a foe this turn, and it has no gun that can harm him, or more assault dice plus bonus than he has
      - 'Charge: it takes the shortest way, and attacks.'
    - - It has a shot that can harm a foe, or can get one by turning on the spot
      - 'Shoot: it fires at the nearest, but never with a blast that could harm a friend.'
    - - It has a gun that can harm a foe, but its next step would enter an overwatch arc with no AP left to shoot
      - 'Take cover: it stops, and goes on overwatch if it can.'
    - [None of these, 'Advance: it steps toward the nearest foe.']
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
  army: harlequins
  name: Harlequins
  army_name: Harlequins
  points: 16
  spent: 16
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
      odds: {win: "1224/1296", lose: "37/1296", shot: "5/9", house_shot: true, house_assault: true}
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
      odds: {win: "186/216", lose: "14/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: troupe-leader
    - id: B2
      name: Halfmoon
      rank: trouper
      wargear: [shuriken-pistol, harlequins-kiss]
      profile: kiss-trouper
      title: Trouper
      gear: Shuriken pistol, Harlequin's Kiss
      odds: {win: "186/216", lose: "14/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: trouper
    - id: B3
      name: Caelorin
      rank: trouper
      wargear: [shuriken-pistol, trouper-blade]
      profile: trouper
      title: Trouper
      gear: Shuriken pistol, chain sword
      odds: {win: "125/216", lose: "55/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: trouper
    name: Starfall
    title: Troupe
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  foe: Necron Warrior
- id: stealers
  army: necrons
  name: Necrons
  army_name: Necrons
  points: 50
  spent: 50
  timer_seconds: null
  squads:
  - id: A
    type: warriors
    cost: 7
    options: [disruption-fields]
    models:
    - id: A1
      name: Senekh
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: A2
      name: Horakh
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: A3
      name: Imsetek
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: A4
      name: Zoserek
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    name: Senekh
    title: Warrior squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: warriors
    cost: 9
    options: [extra-warriors]
    models:
    - id: B1
      name: Oshmet
      rank: necron
      wargear: [gauss-flayer]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer
      odds: {win: "5/216", lose: "202/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: B2
      name: Userek
      rank: necron
      wargear: [gauss-flayer]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer
      odds: {win: "5/216", lose: "202/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: B3
      name: Takhelot
      rank: necron
      wargear: [gauss-flayer]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer
      odds: {win: "5/216", lose: "202/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: B4
      name: Khepar
      rank: necron
      wargear: [gauss-flayer]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer
      odds: {win: "5/216", lose: "202/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: B5
      name: Sahtek
      rank: necron
      wargear: [gauss-flayer]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer
      odds: {win: "5/216", lose: "202/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: B6
      name: Ramekh
      rank: necron
      wargear: [gauss-flayer]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer
      odds: {win: "5/216", lose: "202/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    name: Oshmet
    title: Warrior squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: C
    type: warriors
    cost: 10
    options: [extra-warriors, disruption-fields]
    models:
    - id: C1
      name: Tefnak
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: C2
      name: Itharak
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: C3
      name: Sekhmar
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: C4
      name: Setekh
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: C5
      name: Khafrekh
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    - id: C6
      name: Nebukh
      rank: necron
      wargear: [gauss-flayer, disruption-field]
      profile: necron-warrior
      title: Necron Warrior
      gear: Gauss flayer, disruption field
      odds: {win: "14/216", lose: "186/216", shot: "11/36", house_shot: true, house_assault: true}
      miniature: necron-warrior
    name: Tefnak
    title: Warrior squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: D
    type: immortals
    cost: 9
    options: [extra-immortal]
    models:
    - id: D1
      name: Hekhmet
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    - id: D2
      name: Hapukh
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    - id: D3
      name: Ahmek
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    name: Hekhmet
    title: Immortal squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: E
    type: immortals
    cost: 9
    options: [extra-immortal]
    models:
    - id: E1
      name: Khonsek
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    - id: E2
      name: Amunek
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    - id: E3
      name: Yakhmet
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    name: Khonsek
    title: Immortal squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: F
    type: immortals
    cost: 6
    options: []
    models:
    - id: F1
      name: Nakhtet
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    - id: F2
      name: Pakhet
      rank: necron
      wargear: [gauss-blaster]
      profile: immortal
      title: Immortal
      gear: Gauss blaster
      odds: {win: "14/216", lose: "186/216", shot: "5/9", house_shot: true, house_assault: true}
      miniature: immortal
    name: Nakhtet
    title: Immortal squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  notes:
  - id: equivalent
    title: In place of blips
    text: A bought force replaces the 20 blips that the scenario would bring. At most 4† of its models come on each turn, by entries that are not secured. It has no ambushes.
  - id: phase-out
    title: Phase Out
    text: Of the 24 models that can repair themselves, if 6 or fewer are standing as the Necron turn begins, the whole force vanishes. Test before any repairs.
  foe: Troupe Leader
  models_a_turn: 4
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Great Harlequin, power sword', "6", "2D6+2, parry†", "2D6+2†", Nimble, ""], ['Troupe Leader, Harlequin''s Kiss', "6", "2D6+2†", "2D6†", Nimble, ""], [Trouper, "6", "2D6†", "2D6†", Nimble, ""], ['Trouper, Harlequin''s Kiss', "6", "2D6+2†", "2D6†", Nimble, ""], ['Necron Warrior, disruption field', "4", "1D6†", "1D6−1†", Light, Self Repair 4+], [Necron Warrior, "4", "1D6−1†", "1D6−1†", Light, Self Repair 4+], [Immortal, "4", "1D6†", "1D6†", Armoured, Self Repair 3+]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Harlequins, "1†", "2†", "0†", "1†", "1†", "1†", "2†"], [Necrons, "1†", "2†", "1†", "2†", "1†", "1†", "2†"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Light, Armoured, Nimble, Door, Use], rows: [[Shuriken pistol, "1†", "12†", "2†", "5+†", "6†", "6†", "6†", 'move, overwatch, sustained +2†'], [Gauss flayer, "1†", any†, "2†", "5+†", "6†", "6†", "6†", 'move, overwatch, jams, sustained +3†'], [Gauss blaster, "1†", any†, "2†", "4+†", "5+†", "5+†", "5+†", 'move, overwatch, sustained +3†']]}
  notes:
  - id: turn
    title: A turn
    text: Each side in order takes any new blips, and acts. Finish with one piece before starting the next.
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
  - id: harlequin-turn
    title: Harlequin turn
    text: 'No command points. In order: declare the Solo; actions; lift the next player''s overwatch and section markers.'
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
  - id: necron-turn
    title: Necron turn
    text: 'No command points. In order: test for Phase Out; repaired models return; roll Self Repair; actions; lift the next player''s overwatch and section markers.'
  - id: self-repair
    title: Self Repair
    text: Lay a fallen Necron face down by its square. Next Necron turn, if one of its kind stands within 6 squares (the Lord needs none), roll its score to turn it face up; a turn later it returns prone, there or alongside. A section hit destroys it face down, and undoes the repair face up. Nothing repairs after an automatic kill, nor† after a heavy flamer, full auto, a crack, lance or las-cannon shot, a hammer, a chain fist, a force weapon or a monster.
  - id: prone
    title: Prone
    text: A prone model sees nothing, and can only stand up, for 2 AP. It defends as against a flank attack, at −1, and stands for free if it wins.
  - id: harlequins-kiss
    title: Harlequin's Kiss
    text: After a kill roll a D6. On a 1 it sticks, ending any stance, until he spends 1 AP in his own turn.
  - id: domino-field
    title: Domino Field
    text: Shots at the wearer need 1† more. A model that attacks him takes −1 on each die.
victory:
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries, squads: [A, B, C, D, E, F], models_a_turn: 4}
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
      named_by: [defensive-stance]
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
    weapons:
      shuriken-pistol:
        name: Shuriken pistol
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {light: 5, armoured: 6, nimble: 6, door: 6}
            range: 12
            sustained: 2
            traits: [move, overwatch]
      harlequin-sword: {name: Power sword, named_by: [defensive-stance]}
      domino-field: {name: Domino Field, rules: [domino-field]}
      harlequins-kiss: {name: Harlequin's Kiss, rules: [harlequins-kiss], named_by: [defensive-stance]}
      trouper-blade: {name: Chain sword}
    rules: [harlequin-turn, solo-action, deathdance, flip-belts, defensive-stance, surrounded]
  stealers:
    actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2}
    profiles:
    - kind: necron-warrior
      title: Necron Warrior
      ap: 4
      target: light
      front: {dice: 1}
      side: {dice: 1, bonus: -1}
      rear: {dice: 1, bonus: -1}
      wargear: [gauss-flayer, disruption-field]
      repair: 4
    - kind: necron-warrior
      title: Necron Warrior
      ap: 4
      target: light
      front: {dice: 1, bonus: -1}
      side: {dice: 1, bonus: -1}
      rear: {dice: 1, bonus: -1}
      wargear: [gauss-flayer]
      repair: 4
    - kind: immortal
      title: Immortal
      ap: 4
      target: armoured
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [gauss-blaster]
      repair: 3
    weapons:
      gauss-flayer:
        name: Gauss flayer
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {light: 5, armoured: 6, nimble: 6, door: 6}
            sustained: 3
            traits: [move, overwatch, jams]
      disruption-field: {name: Disruption field}
      gauss-blaster:
        name: Gauss blaster
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {light: 4, armoured: 5, nimble: 5, door: 5}
            sustained: 3
            traits: [move, overwatch]
    rules: [necron-turn, self-repair, surrounded]
    phase_out: 6
outlook: {chance: 0.55, turns: 7, fair_bid: 14, games: 400}
outlook_of: "1130e6729be93082"
command: hulkgen mission raid --seed frozen --army harlequins --enemy necrons --solo --no-settings
