format: 1
version: "0.3.0"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen}
options: {}
scenario: contract-revoked
story:
  title: Contract Revoked
  hulk: ""
  scenario: Contract Revoked
  text: Brother Jacques was a scribe here until he sold his soul, and he hid the contract in one of the Inquisition's own books. His daemon now offers to let him off, if he can fetch it, burn the rest and get out alive. Jacques expects a few old copyists. Nobody has told him about the Honour Guard.
rules:
- name: force
  params: {side: marines, points: null, spent: null, models: 20, squads: [A, B, C, D], timer_seconds: 120, timer: marine-against-marine, reserves: [B, C, D]}
  topic: forces
  text: "20 models in squads Amael, Benedict, Hezekiah and Dante. Their turn goes by how many are on the board: 2:00 at the start."
  title: Imperials
- name: force
  params: {side: traitors, points: null, spent: null, models: 15, squads: [A, B, C], timer_seconds: 270, timer: marine-against-marine, reserves: []}
  topic: forces
  text: "15 models in squads Pestilato, Bubonicus and Brother Jacques. Their turn goes by how many are on the board: 4:30 with all of them."
  title: Traitors
- name: recover-burn-escape
  params: {}
  topic: objective
  text: Jacques must find the book in the Librarium. Then the Traitors must set the room alight, and Jacques must escape. The Imperials must stop any one of the three.
- name: deploy-split
  params: {side: traitors}
  topic: deployment
  text: Set up first, in corridors 1, 2, 3 and 4, in any order. Squads may be split.
  title: Traitors
- name: deploy-guard
  params: {side: marines, squad: A}
  topic: deployment
  text: Squad Amael then sets up anywhere in the concourse, facing any way, and may begin on overwatch for free. Toss a coin for the first turn.
  title: Imperials
- name: arrival-turns
  params: {side: marines, turns_by_d6: [5, 5, 6, 6, 7, 7]}
  topic: deployment
  text: 'Before play the Imperial player gives each of his other three squads one pair of entries: A and B; C and D; E and F. The Traitor player rolls a D6 for each squad''s arrival.'
  title: Relief squads
  table: {title: Arrival, columns: [D6, "1-2", "3-4", "5-6"], rows: [[Imperial turn, "5", "6", "7"]]}
  track: {label: Turn, boxes: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]}
- name: locked-doors
  params: {opened_by: marines}
  topic: special
  text: Only Imperials can open or shut a door, for the usual 1 AP. Traitors must destroy it.
  title: Locked doors
- name: search-track
  params: {ap: 4, scores: [6, 5, 4, 3, 1]}
  topic: special
  text: Jacques can search from any square of the Librarium that is beside a wall, for 4 AP a try, as often as he can pay. Each try needs the next score on the track. Once he has the book it is no burden, and cannot be dropped, harmed or taken.
  title: The book
  track: {label: Score to find it, boxes: ["6", "5+", "4+", "3+", Found]}
- name: fire
  params: {}
  topic: special
  text: A flamer shot into, out of or through the Librarium sets it alight, and so does a plasma grenade fired into it. It burns for the rest of the game and blocks sight, but hurts nobody and bars no way once the weapon's own effect has passed. An Imperial refuses such a shot, and loses the AP.
  title: Fire
- name: all-three-or-loss
  params: {}
  topic: victory
  text: 'The Traitors win when Jacques, with the book found and the Librarium burning, leaves by one of their four corridors. Anything else is an Imperial win: at once, if the fire starts before the book is found or the Traitors have nothing left to light it with.'
- name: entry-points
  params: {}
  topic: reference
  text: Models line up outside an entry in the order they will come on, and may wait there as long as the mission allows. Stepping on costs 1 AP, and can be a move and fire. No enemy may stand next to the entry.
  title: Coming onto the board
board:
  tiles:
  - {id: concourse, x: 14, y: 14, deck: 0, width: 11, height: 5, turns: 0, name: Concourse}
  - {id: "1", x: 6, y: 15, deck: 0, width: 8, height: 6, turns: 0, name: Coolant loop}
  - {id: "8", x: 11, y: 21, deck: 0, width: 6, height: 3, turns: 2, name: Spinal corridor}
  - {id: librarium, x: 0, y: 12, deck: 0, width: 7, height: 3, turns: 0, name: Librarium}
  - {id: dock, x: 25, y: 15, deck: 0, width: 3, height: 3, turns: 0, name: Dock}
  - {id: "6", x: 28, y: 15, deck: 0, width: 3, height: 9, turns: 3, name: Great crossing}
  - {id: "2", x: 31, y: 19, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
  - {id: "7", x: 28, y: 12, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
  - {id: "4", x: 19, y: 0, deck: 0, width: 12, height: 12, turns: 1, name: Chart room}
  sections:
  - {id: 1, kind: tee, squares: [[20, 0, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0]]}
  - {id: 2, kind: room-2, squares: [[28, 0, 0], [29, 0, 0], [30, 0, 0], [27, 1, 0], [28, 1, 0], [29, 1, 0], [30, 1, 0], [28, 2, 0], [29, 2, 0], [30, 2, 0], [29, 3, 0]]}
  - {id: 3, kind: straight-5, squares: [[22, 1, 0], [23, 1, 0], [24, 1, 0], [25, 1, 0], [26, 1, 0]]}
  - {id: 4, kind: straight-5, squares: [[29, 4, 0], [29, 5, 0], [29, 6, 0], [29, 7, 0], [29, 8, 0]]}
  - {id: 5, kind: straight-3, squares: [[29, 9, 0], [29, 10, 0], [29, 11, 0]]}
  - {id: 6, kind: room-long, squares: [[0, 12, 0], [1, 12, 0], [2, 12, 0], [3, 12, 0], [0, 13, 0], [1, 13, 0], [2, 13, 0], [3, 13, 0], [4, 13, 0], [0, 14, 0], [1, 14, 0], [2, 14, 0], [3, 14, 0]]}
  - {id: 7, kind: cross, squares: [[29, 12, 0], [28, 13, 0], [29, 13, 0], [30, 13, 0], [29, 14, 0]]}
  - {id: 8, kind: corner, squares: [[5, 13, 0], [6, 13, 0], [6, 14, 0]]}
  - {id: 9, kind: straight-3, squares: [[31, 13, 0], [32, 13, 0], [33, 13, 0]]}
  - {id: 10, kind: corner, squares: [[34, 13, 0], [35, 13, 0], [35, 14, 0]]}
  - {id: 11, kind: hall-2, squares: [[17, 14, 0], [18, 14, 0], [19, 14, 0], [20, 14, 0], [21, 14, 0], [17, 15, 0], [18, 15, 0], [19, 15, 0], [20, 15, 0], [21, 15, 0], [16, 16, 0], [17, 16, 0], [18, 16, 0], [19, 16, 0], [20, 16, 0], [21, 16, 0], [22, 16, 0], [17, 17, 0], [18, 17, 0], [19, 17, 0], [20, 17, 0], [21, 17, 0], [17, 18, 0], [18, 18, 0], [19, 18, 0], [20, 18, 0], [21, 18, 0]]}
  - {id: 12, kind: tee, squares: [[6, 15, 0], [6, 16, 0], [7, 16, 0], [6, 17, 0]]}
  - {id: 13, kind: cross, squares: [[26, 15, 0], [25, 16, 0], [26, 16, 0], [27, 16, 0], [26, 17, 0]]}
  - {id: 14, kind: cross, squares: [[29, 15, 0], [28, 16, 0], [29, 16, 0], [30, 16, 0], [29, 17, 0]]}
  - {id: 15, kind: straight-3, squares: [[8, 16, 0], [9, 16, 0], [10, 16, 0]]}
  - {id: 16, kind: tee, squares: [[11, 16, 0], [12, 16, 0], [13, 16, 0], [12, 17, 0]]}
  - {id: 17, kind: straight-2, squares: [[14, 16, 0], [15, 16, 0]]}
  - {id: 18, kind: straight-2, squares: [[23, 16, 0], [24, 16, 0]]}
  - {id: 19, kind: straight-4, squares: [[31, 16, 0], [32, 16, 0], [33, 16, 0], [34, 16, 0]]}
  - {id: 20, kind: corner, squares: [[6, 18, 0], [6, 19, 0], [7, 19, 0]]}
  - {id: 21, kind: tee, squares: [[12, 18, 0], [11, 19, 0], [12, 19, 0], [12, 20, 0]]}
  - {id: 22, kind: straight-3, squares: [[29, 18, 0], [29, 19, 0], [29, 20, 0]]}
  - {id: 23, kind: straight-3, squares: [[8, 19, 0], [9, 19, 0], [10, 19, 0]]}
  - {id: 24, kind: corner, squares: [[32, 19, 0], [33, 19, 0], [32, 20, 0]]}
  - {id: 25, kind: tee, squares: [[34, 19, 0], [35, 19, 0], [36, 19, 0], [35, 20, 0]]}
  - {id: 26, kind: cross, squares: [[12, 21, 0], [11, 22, 0], [12, 22, 0], [13, 22, 0], [12, 23, 0]]}
  - {id: 27, kind: cross, squares: [[29, 21, 0], [28, 22, 0], [29, 22, 0], [30, 22, 0], [29, 23, 0]]}
  - {id: 28, kind: cross, squares: [[32, 21, 0], [31, 22, 0], [32, 22, 0], [33, 22, 0], [32, 23, 0]]}
  - {id: 29, kind: corner, squares: [[35, 21, 0], [34, 22, 0], [35, 22, 0]]}
  - {id: 30, kind: straight-3, squares: [[14, 22, 0], [15, 22, 0], [16, 22, 0]]}
  - {id: 31, kind: straight-4, squares: [[24, 22, 0], [25, 22, 0], [26, 22, 0], [27, 22, 0]]}
  - {id: 32, kind: straight-4, squares: [[29, 24, 0], [29, 25, 0], [29, 26, 0], [29, 27, 0]]}
  - {id: 33, kind: straight-4, squares: [[32, 24, 0], [32, 25, 0], [32, 26, 0], [32, 27, 0]]}
  doors:
  - {kind: locked, square: [4, 13, 0]}
  - {kind: locked, square: [15, 22, 0]}
  - {kind: locked, square: [16, 16, 0]}
  - {kind: locked, square: [22, 16, 0]}
  - {kind: locked, square: [27, 1, 0]}
  - {kind: locked, square: [29, 3, 0]}
  - {kind: locked, square: [29, 12, 0]}
  entries:
  - {id: A, side: marines, square: [28, 13, 0], facing: west, secured: false, group: east}
  - {id: B, side: marines, square: [36, 19, 0], facing: east, secured: false, group: east}
  - {id: C, side: marines, square: [11, 22, 0], facing: west, secured: false, group: south}
  - {id: D, side: marines, square: [12, 23, 0], facing: south, secured: false, group: south}
  - {id: E, side: marines, square: [20, 0, 0], facing: north, secured: false, group: north}
  - {id: F, side: marines, square: [19, 1, 0], facing: west, secured: false, group: north}
  zones:
  - {id: "1", kind: deployment, side: traitors, squares: [[24, 22, 0], [25, 22, 0], [26, 22, 0], [27, 22, 0]], end: G, facing: west}
  - {id: "2", kind: deployment, side: traitors, squares: [[34, 16, 0], [33, 16, 0], [32, 16, 0], [31, 16, 0]], end: H, facing: east}
  - {id: "3", kind: deployment, side: traitors, squares: [[29, 27, 0], [29, 26, 0], [29, 25, 0], [29, 24, 0]], end: I, facing: south}
  - {id: "4", kind: deployment, side: traitors, squares: [[32, 27, 0], [32, 26, 0], [32, 25, 0], [32, 24, 0]], end: J, facing: south}
  - {id: "5", kind: deployment, side: marines, squares: [[17, 14, 0], [17, 15, 0], [17, 16, 0], [17, 17, 0], [17, 18, 0], [18, 14, 0], [18, 15, 0], [18, 16, 0], [18, 17, 0], [18, 18, 0], [19, 14, 0], [19, 15, 0], [19, 16, 0], [19, 17, 0], [19, 18, 0], [20, 14, 0], [20, 15, 0], [20, 16, 0], [20, 17, 0], [20, 18, 0], [21, 14, 0], [21, 15, 0], [21, 16, 0], [21, 17, 0], [21, 18, 0]], label: Concourse, squads: [A]}
  - {id: "6", kind: objective, side: null, squares: [[0, 12, 0], [0, 13, 0], [0, 14, 0], [1, 12, 0], [1, 13, 0], [1, 14, 0], [2, 12, 0], [2, 13, 0], [2, 14, 0], [3, 12, 0], [3, 13, 0], [3, 14, 0]], label: Librarium}
  features: []
  style: hulk
  square_mm: 30.0
  missing: {hall-2: 1}
sides:
- id: marines
  army: terminators
  name: Imperials
  army_name: Terminators
  points: null
  spent: null
  timer_seconds: 120
  timer: {rule: marine-against-marine, minimum: 90}
  command: 0
  squads:
  - id: A
    type: published
    cost: 0
    options: []
    models:
    - id: A1
      name: Amael
      rank: sergeant
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove, blind grenades
      leader: true
      odds: {win: "21/36", lose: "10/36", shot: "11/36", house_shot: true}
      named: true
      miniature: sergeant
    - id: A2
      name: Octavian
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: A3
      name: Rufus
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: A4
      name: Garrick
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: A5
      name: Bastian
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    name: Amael
    title: ""
    house: false
    named: true
    reserve: false
    chapter: Blood Angels
    colours: ["#a8201a", "#d9b24c"]
  - id: B
    type: published
    cost: 0
    options: []
    models:
    - id: B1
      name: Benedict
      rank: sergeant
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove, blind grenades
      leader: true
      odds: {win: "21/36", lose: "10/36", shot: "11/36", house_shot: true}
      named: true
      miniature: sergeant
    - id: B2
      name: Micah
      rank: marine
      wargear: [assault-cannon, power-glove, blind-grenades]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove, blind grenades
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "15/36", lose: "15/36", shot: "19/27", house_shot: true}
      miniature: assault-cannon
    - id: B3
      name: Caleb
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: B4
      name: Leander
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: B5
      name: Eadric
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    name: Benedict
    title: ""
    house: false
    named: true
    reserve: true
    chapter: Ultramarines
    colours: ["#1d4f9c", "#d9b24c"]
  - id: C
    type: published
    cost: 0
    options: []
    models:
    - id: C1
      name: Hezekiah
      rank: sergeant
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: sergeant
      title: Sergeant
      gear: Storm bolter, power glove, blind grenades
      leader: true
      odds: {win: "21/36", lose: "10/36", shot: "11/36", house_shot: true}
      named: true
      miniature: sergeant
    - id: C2
      name: Valerian
      rank: marine
      wargear: [lightning-claws, blind-grenades]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws, blind grenades
      odds: {win: "186/216", lose: "14/216"}
      miniature: lightning-claws
    - id: C3
      name: Obed
      rank: marine
      wargear: [thunder-hammer, storm-shield, blind-grenades]
      profile: thunder-hammer
      title: Terminator
      gear: Thunder hammer, storm shield, blind grenades
      odds: {win: "184/216", lose: "17/216"}
      miniature: thunder-hammer
    - id: C4
      name: Fabian
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: C5
      name: Marcian
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    name: Hezekiah
    title: ""
    house: false
    named: true
    reserve: true
    chapter: Dark Angels (Deathwing)
    colours: ["#eadfc0", "#17452a"]
  - id: D
    type: published
    cost: 0
    options: []
    models:
    - id: D1
      name: Dante
      rank: captain
      wargear: [storm-bolter, power-sword, power-glove, grenade-launcher, blind-grenades]
      profile: captain
      title: Captain
      gear: Storm bolter, power sword, power glove, grenade launcher, blind grenades
      leader: true
      command: 2
      supplies:
      - {wargear: grenade-launcher, label: Grenade launcher, load: 10}
      odds: {win: "184/216", lose: "17/216", shot: "11/36", house_shot: true}
      named: true
      miniature: captain
    - id: D2
      name: Cassian
      rank: marine
      wargear: [assault-cannon, power-glove, blind-grenades]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove, blind grenades
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "15/36", lose: "15/36", shot: "19/27", house_shot: true}
      miniature: assault-cannon
    - id: D3
      name: Zadok
      rank: marine
      wargear: [flamer, power-glove, blind-grenades]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove, blind grenades
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "15/36", lose: "15/36", shot: "2/3"}
      miniature: flamer
    - id: D4
      name: Tancred
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: D5
      name: Quintus
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    name: Dante
    title: ""
    house: false
    named: true
    reserve: true
    chapter: Salamanders
    colours: ["#27803a", "#1c1c20"]
  foe: Traitor
- id: traitors
  army: traitors
  name: Traitors
  army_name: Traitor Terminators
  chapter: Death Guard
  colours: ["#5a6130", "#eadfc0"]
  points: null
  spent: null
  timer_seconds: 270
  timer: {rule: marine-against-marine, minimum: 90}
  command: 0
  squads:
  - id: A
    type: published
    cost: 0
    options: []
    models:
    - id: A1
      name: Pestilato
      rank: captain
      wargear: [storm-bolter, power-sword, power-glove, grenade-launcher, blind-grenades]
      profile: captain
      title: Traitor Captain
      gear: Storm bolter, power sword, power glove, grenade launcher, blind grenades
      leader: true
      command: 2
      supplies:
      - {wargear: grenade-launcher, label: Grenade launcher, load: 10}
      odds: {win: "184/216", lose: "17/216", shot: "11/36", house_shot: true}
      named: true
      miniature: captain
    - id: A2
      name: Baalgar
      rank: marine
      wargear: [assault-cannon, power-glove, blind-grenades]
      profile: assault-cannon
      title: Traitor
      gear: Assault cannon, power glove, blind grenades
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "15/36", lose: "15/36", shot: "19/27", house_shot: true}
      miniature: assault-cannon
    - id: A3
      name: Maledon
      rank: marine
      wargear: [assault-cannon, power-glove, blind-grenades]
      profile: assault-cannon
      title: Traitor
      gear: Assault cannon, power glove, blind grenades
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "15/36", lose: "15/36", shot: "19/27", house_shot: true}
      miniature: assault-cannon
    - id: A4
      name: Abraxis
      rank: marine
      wargear: [flamer, power-glove, blind-grenades]
      profile: flamer
      title: Traitor
      gear: Heavy flamer, power glove, blind grenades
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "15/36", lose: "15/36", shot: "2/3"}
      miniature: flamer
    - id: A5
      name: Blightus
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: A6
      name: Crucor
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: A7
      name: Obliquor
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    name: Pestilato
    title: ""
    house: false
    named: true
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: published
    cost: 0
    options: []
    models:
    - id: B1
      name: Bubonicus
      rank: sergeant
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: sergeant
      title: Traitor Sergeant
      gear: Storm bolter, power glove, blind grenades
      leader: true
      odds: {win: "21/36", lose: "10/36", shot: "11/36", house_shot: true}
      named: true
      miniature: sergeant
    - id: B2
      name: Dolor
      rank: marine
      wargear: [assault-cannon, power-glove, blind-grenades]
      profile: assault-cannon
      title: Traitor
      gear: Assault cannon, power glove, blind grenades
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "15/36", lose: "15/36", shot: "19/27", house_shot: true}
      miniature: assault-cannon
    - id: B3
      name: Grimvald
      rank: marine
      wargear: [flamer, power-glove, blind-grenades]
      profile: flamer
      title: Traitor
      gear: Heavy flamer, power glove, blind grenades
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "15/36", lose: "15/36", shot: "2/3"}
      miniature: flamer
    - id: B4
      name: Quell
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: B5
      name: Sarkon
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: B6
      name: Charnak
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    - id: B7
      name: Ravik
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      miniature: storm-bolter
    name: Bubonicus
    title: ""
    house: false
    named: true
    reserve: false
    chapter: ""
    colours: []
  - id: C
    type: published
    cost: 0
    options: []
    models:
    - id: C1
      name: Jacques
      rank: marine
      wargear: [storm-bolter, power-glove, blind-grenades]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove, blind grenades
      odds: {win: "15/36", lose: "15/36", shot: "11/36", house_shot: true}
      named: true
      miniature: storm-bolter
    name: Brother Jacques
    title: ""
    house: false
    named: true
    reserve: false
    chapter: ""
    colours: []
  foe: Terminator
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator, ""], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator, ""], ['Traitor Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Traitor Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Traitor, "4", "1D6", "1D6", Terminator, ""]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Traitor Terminators, "1", "2", "1", "2†", "1", "1", "2"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "3+", no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "10", all in arc], [Grenade launcher, "1", "8", "1", "6", "5+", "10", section]]}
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
  - id: duel-timer
    title: Timer, Marine against Marine
    text: 'Count models on the board as your turn starts: up to 5, 2:00; up to 10, 3:00; up to 15, 4:00; more, 5:00. Add 0:30 for each Captain, and take 0:30 for each squad with no leader. Never under 1:30.'
  - id: duel-interrupts
    title: Interrupting
    text: Both sides have command points and overwatch. Stop the clock while you interrupt. Overwatch begins only with the enemy's turn, and is lost by firing with command points. A step and shot is resolved before the overwatch that answers it.
  - id: duel-sections
    title: Fire and smoke
    text: 'Markers last to the end of the enemy''s next turn, so one side lays its own face down. They block sight, but the section''s edge can be seen and hit again, and neighbours inside can still shoot and fight. Each turn: command points, actions, lift enemy markers, set the enemy''s clock.'
  - id: fire
    title: Flames
    text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
  - id: blind-grenades
    title: Blind grenades
    text: "1 AP, halted, unlimited. They fill a section next to the firer's, never his own, and block sight for as long as flames would. They harm nobody."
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
victory:
- {when: carry, prize: book, burning: objective, side: traitors}
arrivals:
- {side: marines, at: deployment, squads: [A]}
- {side: marines, at: entries, squads: [B, C, D], turn: 5, turns_by_d6: [5, 5, 6, 6, 7, 7]}
- {side: traitors, at: deployment, squads: [A, B, C]}
troops:
  marines:
    actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2, reloading: 4}
    profiles:
    - kind: sergeant
      title: Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, power-glove, blind-grenades]
    - kind: storm-bolter
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, power-glove, blind-grenades]
    - kind: assault-cannon
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [assault-cannon, power-glove, blind-grenades]
    - kind: lightning-claws
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 2, bonus: 2}
      side: {dice: 1, bonus: 2}
      rear: {dice: 1, bonus: 2}
      wargear: [lightning-claws, blind-grenades]
    - kind: thunder-hammer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 2, parries: 1}
      side: {dice: 1}
      rear: {dice: 1}
      left: {dice: 1, parries: 1}
      wargear: [thunder-hammer, storm-shield, blind-grenades]
    - kind: captain
      title: Captain
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 2, parries: 1}
      side: {dice: 1, bonus: 2}
      rear: {dice: 1, bonus: 2}
      wargear: [storm-bolter, power-sword, power-glove, grenade-launcher, blind-grenades]
    - kind: flamer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [flamer, power-glove, blind-grenades]
    weapons:
      storm-bolter:
        name: Storm bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {terminator: 6, door: 6}
            sustained: 3
            traits: [move, overwatch, jams]
            bullets: true
      power-glove: {name: Power glove}
      blind-grenades: {name: Blind grenades, rules: [blind-grenades]}
      assault-cannon:
        name: Assault cannon
        modes:
          burst:
            ap: 1
            dice: 3
            scores: {terminator: 5, door: 5}
            sustained: 3
            traits: [move, overwatch]
            bullets: true
          full-auto:
            ap: 2
            dice: 3
            scores: {terminator: 3, door: 3}
            rounds: 5
            traits: [arc]
            bullets: true
        overheats: 10
        explosion:
          ap: 0
          dice: 1
          scores: {terminator: 5, door: 4}
        rules: [reloading]
      lightning-claws: {name: Lightning claws}
      thunder-hammer:
        name: Thunder hammer
        overload:
          ap: 1
          dice: 1
          scores: {terminator: 0, door: 0}
      storm-shield: {name: Storm shield}
      power-sword: {name: Power sword}
      grenade-launcher:
        name: Grenade launcher
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {terminator: 6, door: 5}
            range: 8
            traits: [section]
      flamer:
        name: Heavy flamer
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {terminator: 3}
            range: 12
            traits: [section]
            leaves: flames
        rules: [fire, reloading]
    rules: [command-points]
  traitors:
    actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2, reloading: 4}
    profiles:
    - kind: captain
      title: Traitor Captain
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 2, parries: 1}
      side: {dice: 1, bonus: 2}
      rear: {dice: 1, bonus: 2}
      wargear: [storm-bolter, power-sword, power-glove, grenade-launcher, blind-grenades]
    - kind: assault-cannon
      title: Traitor
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [assault-cannon, power-glove, blind-grenades]
    - kind: flamer
      title: Traitor
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [flamer, power-glove, blind-grenades]
    - kind: storm-bolter
      title: Traitor
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, power-glove, blind-grenades]
    - kind: sergeant
      title: Traitor Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, power-glove, blind-grenades]
    weapons:
      storm-bolter:
        name: Storm bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {terminator: 6, door: 6}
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
            scores: {terminator: 6, door: 5}
            range: 8
            traits: [section]
      blind-grenades: {name: Blind grenades, rules: [blind-grenades]}
      assault-cannon:
        name: Assault cannon
        modes:
          burst:
            ap: 1
            dice: 3
            scores: {terminator: 5, door: 5}
            sustained: 3
            traits: [move, overwatch]
            bullets: true
          full-auto:
            ap: 2
            dice: 3
            scores: {terminator: 3, door: 3}
            rounds: 5
            traits: [arc]
            bullets: true
        overheats: 10
        explosion:
          ap: 0
          dice: 1
          scores: {terminator: 5, door: 4}
        rules: [reloading]
      flamer:
        name: Heavy flamer
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {terminator: 3}
            range: 12
            traits: [section]
            leaves: flames
        rules: [fire, reloading]
    rules: [command-points]
command: hulkgen mission contract-revoked --seed frozen --no-settings
