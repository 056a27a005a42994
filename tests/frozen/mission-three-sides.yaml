format: 1
version: "0.1.0"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen}
options: {}
scenario: show-no-mercy
story:
  title: Show No Mercy
  hulk: Cold Epitaph
  scenario: Show No Mercy
  text: The Cold Epitaph is broadcasting one ancient recording, over and over, louder than the two suns it circles. The powers of Chaos have wanted the original for forty thousand years, and have sent Terminators to fetch it. A passing Dark Eldar raider has heard it too. The Genestealers have no ear for music.
rules:
- name: force
  params: {side: traitors, points: 40, spent: 40, models: 18, squads: [A, B, C, D], timer_seconds: 240}
  topic: forces
  text: "18 models in squads A, B, C and D, bought for 40 points. Their turn lasts 4:00."
  title: Traitors
- name: force
  params: {side: dark-eldar, points: 20, spent: 19, models: 10, squads: [A, B], timer_seconds: null}
  topic: forces
  text: "10 models in squads A and B, bought for 19 of 20 points."
  title: Dark Eldar
- name: reinforcements
  params: {side: stealers, start: 2, per_turn: 2, total: null, schedule: [[13, 1]], rolled_each_turn: false}
  topic: forces
  text: "2 blips at the start, then up to 2 a turn. From turn 13 they get 1 a turn."
  title: Genestealers
- name: take-the-relic
  params: {}
  topic: objective
  text: The Traitors and the Dark Eldar each want to carry the relic off the board. The Genestealers want them all dead, and ignore the relic.
- name: deploy-seventeen
  params: {side: traitors, squares: 17, lost_after_turn: 6}
  topic: deployment
  text: Set up on the 17 marked squares of areas 1 and 2. Only when those are full may the rest wait off the board. Any still waiting after their turn 6 are lost.
  title: Traitors
- name: arrive-late
  params: {side: dark-eldar, first_turn: 7}
  topic: deployment
  text: They arrive behind the Traitors when the Genestealers' turn 6 ends, and are lined up outside entries G and H. They may wait there as long as they like.
  title: Dark Eldar
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F], blips: true}
  topic: deployment
  text: Blips arrive at entries A to F.
  title: Genestealers
- name: turn-order
  params: {first_turn: 7}
  topic: special
  text: 'Traitors, then Genestealers. From turn 7: Traitors, Dark Eldar, Genestealers.'
  title: Order of play
  track: {label: Turn, boxes: ["1", "2", "3", "4", "5", "6", "7 Eldar", "8", "9", "10", "11", "12", "13 one blip"]}
- name: carry-relic
  params: {ap: 1}
  topic: special
  text: A Traitor or Dark Eldar on its square picks it up for 1 AP. Putting it down, or handing it to a model next to the bearer, costs the same. Only a vortex can destroy it.
  title: The relic
- name: run-the-gauntlet
  params: {}
  topic: special
  text: Only the bearer may leave, by entry G or H. If Dark Eldar are waiting there, a Traitor may move and fire at one as he goes, and then one of them may shoot or assault him. If he dies, the relic drops on the last square of the board.
  title: Getting away
- name: relic-escapes
  params: {}
  topic: victory
  text: The side whose model gets away with the relic wins. The Genestealers win if it stays aboard. If a vortex swallows it, the game is drawn.
board:
  tiles:
  - {id: "4", x: 0, y: 16, deck: 0, width: 12, height: 12, turns: 2, name: Chart room}
  - {id: "2", x: 12, y: 16, deck: 0, width: 5, height: 6, turns: 0, name: Pump ring}
  - {id: "6", x: 12, y: 13, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
  - {id: "7", x: 4, y: 13, deck: 0, width: 8, height: 3, turns: 2, name: Cable gallery}
  - {id: "9", x: 12, y: 10, deck: 0, width: 8, height: 3, turns: 2, name: Switch house}
  - {id: "8", x: 9, y: 7, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
  - {id: "1", x: 0, y: 5, deck: 0, width: 6, height: 8, turns: 1, name: Coolant loop}
  - {id: "10", x: 9, y: 0, deck: 0, width: 8, height: 7, turns: 0, name: Control room}
  sections:
  - {id: 1, kind: room-2, squares: [[9, 0, 0], [10, 0, 0], [11, 0, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [9, 2, 0], [10, 2, 0], [11, 2, 0], [10, 3, 0]]}
  - {id: 2, kind: room-1, squares: [[14, 0, 0], [15, 0, 0], [16, 0, 0], [13, 1, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0], [14, 2, 0], [15, 2, 0], [16, 2, 0]]}
  - {id: 3, kind: straight-4, squares: [[10, 4, 0], [10, 5, 0], [10, 6, 0], [10, 7, 0]]}
  - {id: 4, kind: corner, squares: [[1, 5, 0], [2, 5, 0], [1, 6, 0]]}
  - {id: 5, kind: tee, squares: [[3, 5, 0], [4, 5, 0], [5, 5, 0], [4, 6, 0]]}
  - {id: 6, kind: straight-3, squares: [[1, 7, 0], [1, 8, 0], [1, 9, 0]]}
  - {id: 7, kind: straight-3, squares: [[4, 7, 0], [4, 8, 0], [4, 9, 0]]}
  - {id: 8, kind: straight-2, squares: [[10, 8, 0], [10, 9, 0]]}
  - {id: 9, kind: tee, squares: [[1, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0]]}
  - {id: 10, kind: tee, squares: [[4, 10, 0], [3, 11, 0], [4, 11, 0], [4, 12, 0]]}
  - {id: 11, kind: cross, squares: [[10, 10, 0], [9, 11, 0], [10, 11, 0], [11, 11, 0], [10, 12, 0]]}
  - {id: 12, kind: tee, squares: [[16, 10, 0], [15, 11, 0], [16, 11, 0], [17, 11, 0]]}
  - {id: 13, kind: straight-4, squares: [[-9, 11, 0], [-8, 11, 0], [-7, 11, 0], [-6, 11, 0]]}
  - {id: 14, kind: straight-5, squares: [[-5, 11, 0], [-4, 11, 0], [-3, 11, 0], [-2, 11, 0], [-1, 11, 0]]}
  - {id: 15, kind: tee, squares: [[12, 11, 0], [13, 11, 0], [14, 11, 0], [13, 12, 0]]}
  - {id: 16, kind: corner, squares: [[18, 11, 0], [19, 11, 0], [19, 12, 0]]}
  - {id: 17, kind: corner, squares: [[4, 13, 0], [4, 14, 0], [5, 14, 0]]}
  - {id: 18, kind: cross, squares: [[10, 13, 0], [9, 14, 0], [10, 14, 0], [11, 14, 0], [10, 15, 0]]}
  - {id: 19, kind: cross, squares: [[13, 13, 0], [12, 14, 0], [13, 14, 0], [14, 14, 0], [13, 15, 0]]}
  - {id: 20, kind: cross, squares: [[19, 13, 0], [18, 14, 0], [19, 14, 0], [20, 14, 0], [19, 15, 0]]}
  - {id: 21, kind: straight-3, squares: [[6, 14, 0], [7, 14, 0], [8, 14, 0]]}
  - {id: 22, kind: straight-3, squares: [[15, 14, 0], [16, 14, 0], [17, 14, 0]]}
  - {id: 23, kind: tee, squares: [[10, 16, 0], [10, 17, 0], [11, 17, 0], [10, 18, 0]]}
  - {id: 24, kind: cross, squares: [[13, 16, 0], [12, 17, 0], [13, 17, 0], [14, 17, 0], [13, 18, 0]]}
  - {id: 25, kind: corner, squares: [[15, 17, 0], [16, 17, 0], [16, 18, 0]]}
  - {id: 26, kind: straight-5, squares: [[10, 19, 0], [10, 20, 0], [10, 21, 0], [10, 22, 0], [10, 23, 0]]}
  - {id: 27, kind: corner, squares: [[13, 19, 0], [13, 20, 0], [14, 20, 0]]}
  - {id: 28, kind: tee, squares: [[16, 19, 0], [15, 20, 0], [16, 20, 0], [16, 21, 0]]}
  - {id: 29, kind: straight-4, squares: [[16, 22, 0], [16, 23, 0], [16, 24, 0], [16, 25, 0]]}
  - {id: 30, kind: room-2, squares: [[10, 24, 0], [9, 25, 0], [10, 25, 0], [11, 25, 0], [8, 26, 0], [9, 26, 0], [10, 26, 0], [11, 26, 0], [9, 27, 0], [10, 27, 0], [11, 27, 0]]}
  - {id: 31, kind: straight-5, squares: [[0, 26, 0], [1, 26, 0], [2, 26, 0], [3, 26, 0], [4, 26, 0]]}
  - {id: 32, kind: straight-3, squares: [[5, 26, 0], [6, 26, 0], [7, 26, 0]]}
  - {id: 33, kind: straight-4, squares: [[16, 26, 0], [16, 27, 0], [16, 28, 0], [16, 29, 0]]}
  doors:
  - {kind: door, square: [4, 13, 0]}
  - {kind: door, square: [8, 26, 0]}
  - {kind: door, square: [10, 3, 0]}
  - {kind: door, square: [10, 18, 0]}
  - {kind: door, square: [10, 24, 0]}
  - {kind: door, square: [12, 1, 0]}
  - {kind: door, square: [12, 14, 0]}
  entries:
  - {id: A, side: stealers, square: [5, 5, 0], facing: east, secured: false}
  - {id: B, side: stealers, square: [16, 10, 0], facing: north, secured: false}
  - {id: C, side: stealers, square: [9, 11, 0], facing: west, secured: false}
  - {id: D, side: stealers, square: [20, 14, 0], facing: east, secured: false}
  - {id: E, side: stealers, square: [19, 15, 0], facing: south, secured: false}
  - {id: F, side: stealers, square: [0, 26, 0], facing: west, secured: false}
  - {id: G, side: dark-eldar, square: [-9, 11, 0], facing: west, secured: false}
  - {id: H, side: dark-eldar, square: [16, 29, 0], facing: south, secured: false}
  zones:
  - {id: "1", kind: deployment, side: traitors, squares: [[-9, 11, 0], [-8, 11, 0], [-7, 11, 0], [-6, 11, 0], [-5, 11, 0], [-4, 11, 0], [-3, 11, 0], [-2, 11, 0], [-1, 11, 0]], end: G, facing: west}
  - {id: "2", kind: deployment, side: traitors, squares: [[16, 29, 0], [16, 28, 0], [16, 27, 0], [16, 26, 0], [16, 25, 0], [16, 24, 0], [16, 23, 0], [16, 22, 0]], end: H, facing: south}
  - {id: "3", kind: objective, side: null, squares: [[14, 0, 0], [14, 1, 0], [14, 2, 0], [15, 0, 0], [15, 1, 0], [15, 2, 0], [16, 0, 0], [16, 1, 0], [16, 2, 0]], label: Relic room}
  features:
  - {kind: relic, square: [15, 1, 0]}
  square_mm: 30.0
sides:
- id: traitors
  army: traitors
  name: Traitors
  army_name: Traitor Terminators
  points: 40
  spent: 40
  time: 4
  timer_seconds: 240
  timer: {base: 120}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 11
    options: [reaper, combi-flamer]
    models:
    - id: A1
      name: Baalgar
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Traitor Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
    - id: A2
      name: Maledon
      rank: marine
      wargear: [reaper-autocannon, power-glove]
      profile: reaper
      title: Traitor
      gear: Reaper autocannon, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "26/27", house_shot: true}
    - id: A3
      name: Abraxis
      rank: marine
      wargear: [combi-bolter, combi-flamer, power-glove]
      profile: combi-flamer
      title: Traitor
      gear: Combi-bolter, combi-flamer, power glove
      supplies:
      - {wargear: combi-flamer, label: Combi-flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "1/6"}
    - id: A4
      name: Blightus
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    - id: A5
      name: Crucor
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    name: Baalgar
    title: Traitor squad
    house: true
    named: false
    reserve: false
  - id: B
    type: standard
    cost: 10
    options: [assault-cannon, lightning-claws]
    models:
    - id: B1
      name: Obliquor
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Traitor Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
    - id: B2
      name: Dolor
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Traitor
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
    - id: B3
      name: Grimvald
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Traitor
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
    - id: B4
      name: Quell
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    - id: B5
      name: Sarkon
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    name: Obliquor
    title: Traitor squad
    house: true
    named: false
    reserve: false
  - id: C
    type: standard
    cost: 11
    options: [reaper, chain-fist, lightning-claws]
    models:
    - id: C1
      name: Charnak
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Traitor Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
    - id: C2
      name: Ravik
      rank: marine
      wargear: [reaper-autocannon, power-glove]
      profile: reaper
      title: Traitor
      gear: Reaper autocannon, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "26/27", house_shot: true}
    - id: C3
      name: Wrack
      rank: marine
      wargear: [storm-bolter, chain-fist]
      profile: chain-fist
      title: Traitor
      gear: Storm bolter, chain fist
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    - id: C4
      name: Zagrath
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Traitor
      gear: Lightning claws
      odds: {win: "5604/7776", lose: "1100/7776"}
    - id: C5
      name: Corvax
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    name: Charnak
    title: Traitor squad
    house: true
    named: false
    reserve: false
  - id: D
    type: retinue
    cost: 4
    options: []
    models:
    - id: D1
      name: Thrax
      rank: sergeant
      wargear: [storm-bolter, power-glove]
      profile: sergeant
      title: Traitor Sergeant
      gear: Storm bolter, power glove
      leader: true
      odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
    - id: D2
      name: Vexil
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    - id: D3
      name: Malgrath
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Traitor
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
    name: Thrax
    title: Retinue
    house: true
    named: false
    reserve: false
- id: dark-eldar
  army: dark-eldar
  name: Dark Eldar
  army_name: Dark Eldar
  points: 20
  spent: 19
  timer_seconds: null
  squads:
  - id: A
    type: wyches
    cost: 11
    options: [extra-wyches, combat-drugs]
    models:
    - id: A1
      name: Xhyra
      rank: succubus
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: succubus
      title: Succubus
      gear: Splinter pistol, wych blades, combat drugs
      leader: true
      odds: {win: "5604/7776", lose: "1100/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: A2
      name: Qyrrith
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: A3
      name: Ghaleth
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: A4
      name: Evraine
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: A5
      name: Malyth
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: A6
      name: Xaerith
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    name: Xhyra
    title: Wych squad
    house: true
    named: false
    reserve: false
  - id: B
    type: wyches
    cost: 8
    options: [combat-drugs]
    models:
    - id: B1
      name: Dyrith
      rank: succubus
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: succubus
      title: Succubus
      gear: Splinter pistol, wych blades, combat drugs
      leader: true
      odds: {win: "5604/7776", lose: "1100/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: B2
      name: Ithrax
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: B3
      name: Zyveth
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    - id: B4
      name: Syrrin
      rank: wych
      wargear: [splinter-pistol, wych-blades, combat-drugs]
      profile: wych
      title: Wych
      gear: Splinter pistol, wych blades, combat drugs
      odds: {win: "4109/7776", lose: "2172/7776", shot: "1/6", house_shot: true, house_assault: true}
    name: Dyrith
    title: Wych squad
    house: true
    named: false
    reserve: false
- id: stealers
  army: genestealers
  name: Genestealers
  army_name: Genestealers
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 2
    per_turn: 2
    total: null
    ambush: 0
    schedule:
    - {from_turn: 13, per_turn: 1}
    cup: {"1": 8, "2": 4, "3": 9, "4": 3, "5": 2, "6": 1}
    house_cup: true
  profiles: [genestealer]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [[Traitor Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Traitor, "4", "1D6", "1D6", Terminator, ""], ['Traitor, lightning claws', "4", "2D6+2", "1D6+2", Terminator, ""], ['Succubus, splinter pistol, wych blades', "5", "2D6+2†", "1D6+1†", Frail, Gladiator], ['Wych, splinter pistol, wych blades', "5", "2D6+1†", "1D6†", Frail, Gladiator], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Traitor Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Dark Eldar, "1†", "2†", "0†", "1†", "1†", "1†", "2†"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Frail, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "3+†", "6", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "2+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+", "3+†", "1+†", "3+", "10", all in arc], [Combi-bolter, "1", any, "1", "6", "6†", "3+†", "no", "", 'move, overwatch, sustained +2'], [Combi-flamer, "2", "12", "1", "4+", "5+†", "1+†", "no", "6", section], [Reaper autocannon, "2†", any†, "3†", "3+†", "3+†", "1+†", "3+†", "", move], [Splinter pistol, "1†", "6†", "1†", "6†", "6†", "3+†", no†, "", 'move, sustained +2†']]}
  notes:
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still. Section: roll for everything in it.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc. A weapon that jams does so on a double, and costs 1 AP to clear.
  - id: hits-on-one
    title: Needing a 1
    text: When a shot needs only a 1, even through sustained fire, add one die. It misses only if every die shows 1.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: command-points
    title: Command points
    text: Draw 1–6 in secret each turn. Each is an extra AP for any model, or buys an action in reply to one that the model sees in the enemy's turn.
  - id: dark-eldar-turn
    title: Dark Eldar turn
    text: No command points. Declare drugs; actions; vortices drift, section effects strike again, psychic effects fade; lift the next player's overwatch and section markers.
  - id: fleet-of-foot
    title: Fleet of Foot
    text: A model may take 8 AP in place of 5, for moving and doors alone. It cannot shoot, attack, or end on overwatch or in a stance.
  - id: surrounded
    title: Surrounded
    text: An attacker gains +1 for each friend that has already attacked the same model and still stands beside it.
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
  - id: gladiator
    title: Gladiator
    text: She turns for free to face any attacker before the dice are rolled. A Defensive Stance (2† AP) gives her +1 in assault through the enemy's turn.
  - id: assault-cannon
    title: Assault cannon
    text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
  - id: chain-fist
    title: Chain fist
    text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
  - id: combi-flamer
    title: Combi-flamer
    text: Say which barrel fires. The flamer cannot be reloaded.
  - id: combat-drugs
    title: Combat drugs
    text: 'As the turn starts a squad may roll a secret D6, good until its next turn: 1 nothing; 2 +2 AP; 3 +2 in assault; 4 +2 to shoot; 5 shots at it −2; 6 +1 command point. It may add a second roll, but the same number twice kills the whole squad.'
command: hulkgen mission show-no-mercy --seed frozen
