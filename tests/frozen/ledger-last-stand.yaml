# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
format: 1
events:
- event: start
  check: "2094c870dcbc"
  says: ['Cloud Runner''s Last Stand begins, with seed 20.', 'The force is 5 strong. Its squads: A.', 'To come: Mission 1, The Way In (1 of 9).']
  version: "0.1.0"
  seed: "20"
  hulk: Cradle of Dust
  solo: true
  campaign:
    id: last-stand
    name: Cloud Runner's Last Stand
    summary: Solo. One squad fights across ten boards to kill the brood's new leader.
    stages:
    - id: passage
      name: The Way In
      outcomes:
        marines:
          text: The survivors reached the far corridor and pressed on.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
        stealers: {text: The squad went no further., then: "", ends: stealers, flags: [], forfeit: false, no_survivors: true}
      scenario: last-stand-passage
      briefing: ""
      story: ""
      muster: ""
      repeat: 9
      rules:
      - {rule: ruled-out, winner: marines, because: nobody reached the way out, least_killed: 0, most_killed: 10000, least_survivors: 0, most_survivors: 0}
      sides: []
    - id: lair
      name: The Leader's Lair
      outcomes:
        marines:
          text: The leader is dead, and the brood's will has died with it. The plains are free.
          then: ""
          ends: marines
          flags: []
          forfeit: false
          no_survivors: false
        stealers: {text: The squad fell within reach of its prey., then: "", ends: stealers, flags: [], forfeit: false, no_survivors: true}
      scenario: last-stand-leader
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    story: The Patriarch is dead, but a new leader holds the brood together. Cloud Runner and the best of his warriors go in after it, through nine sectors of the wreck to its lair in the tenth. They have only what they can carry, and they do not expect to come back.
    side: marines
    enemy: stealers
    names: {marines: Marines, stealers: Genestealers}
    force: {id: marines, army: terminators, name: "", points: null, force: cloud-runner, only: true, limits: [], favours: [], wargear: [], timer: null, timer_seconds: null, blips: null, leaders: [], rules: []}
    max_bid: 20
    solo: true
    resources: {}
    rules:
    - {rule: boards-in-advance}
    - rule: carry-supplies
      spare_loads: {flamer: 1, assault-cannon: 3}
    flags: []
    grades:
    - {kills: 0, name: Disgrace, text: The Chapter will not speak of this squad again.}
    - kills: 21
      name: A poor showing
      text: The tale will be told, but only as a warning to the young.
    - kills: 51
      name: Duty done
      text: They fought as well as was asked of them, and no better.
    - kills: 76
      name: An honourable death
      text: They failed, but the brood will be long in making good its losses.
    - kills: 100
      name: Legend
      text: Their names will be sung at every fire on the plains.
  force:
    id: marines
    army: terminators
    name: Marines
    army_name: Terminators
    points: null
    spent: null
    timer_seconds: 120
    timer: {}
    command: 0
    squads:
    - id: A
      type: published
      cost: 0
      options: []
      models:
      - id: A1
        name: Cloud Runner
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
        named: true
      - id: A2
        name: Weasel Fierce
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        named: true
      - id: A3
        name: Lame Bear
        rank: sergeant
        wargear: [assault-cannon, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Assault cannon, power glove
        leader: true
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 3}
        odds: {win: "441/1296", lose: "640/1296", shot: "19/27"}
        named: true
      - id: A4
        name: Bloody Moon
        rank: sergeant
        wargear: [flamer, chain-fist]
        profile: sergeant
        title: Sergeant
        gear: Heavy flamer, chain fist
        leader: true
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6, reloads: 1}
        odds: {win: "441/1296", lose: "640/1296", shot: "5/6"}
        named: true
      - id: A5
        name: Wisdom Keeper
        rank: librarian
        wargear: [storm-bolter, force-axe]
        profile: librarian
        title: Librarian, level 1
        gear: Storm bolter, force axe
        psi: 10
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        named: true
      name: Cloud Runner
      title: ""
      house: false
      named: true
      reserve: false
  boards:
    passage-1: |
      tiles:
      - {id: "2", x: 0, y: 13, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
      - {id: "1", x: 6, y: 7, deck: 0, width: 6, height: 8, turns: 3, name: Coolant loop}
      - {id: "10", x: 6, y: 0, deck: 0, width: 8, height: 7, turns: 0, name: Control room}
      sections:
      - {id: 1, kind: room-2, squares: [[6, 0, 0], [7, 0, 0], [8, 0, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [9, 1, 0], [6, 2, 0], [7, 2, 0], [8, 2, 0], [7, 3, 0]]}
      - {id: 2, kind: room-1, squares: [[11, 0, 0], [12, 0, 0], [13, 0, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [13, 1, 0], [11, 2, 0], [12, 2, 0], [13, 2, 0]]}
      - {id: 3, kind: straight-3, squares: [[7, 4, 0], [7, 5, 0], [7, 6, 0]]}
      - {id: 4, kind: tee, squares: [[7, 7, 0], [7, 8, 0], [8, 8, 0], [7, 9, 0]]}
      - {id: 5, kind: straight-5, squares: [[4, 8, 0], [4, 9, 0], [4, 10, 0], [4, 11, 0], [4, 12, 0]]}
      - {id: 6, kind: tee, squares: [[9, 8, 0], [10, 8, 0], [11, 8, 0], [10, 9, 0]]}
      - {id: 7, kind: straight-5, squares: [[12, 8, 0], [13, 8, 0], [14, 8, 0], [15, 8, 0], [16, 8, 0]]}
      - {id: 8, kind: straight-3, squares: [[7, 10, 0], [7, 11, 0], [7, 12, 0]]}
      - {id: 9, kind: straight-3, squares: [[10, 10, 0], [10, 11, 0], [10, 12, 0]]}
      - {id: 10, kind: cross, squares: [[4, 13, 0], [3, 14, 0], [4, 14, 0], [5, 14, 0], [4, 15, 0]]}
      - {id: 11, kind: tee, squares: [[7, 13, 0], [6, 14, 0], [7, 14, 0], [8, 14, 0]]}
      - {id: 12, kind: corner, squares: [[10, 13, 0], [9, 14, 0], [10, 14, 0]]}
      - {id: 13, kind: corner, squares: [[1, 14, 0], [2, 14, 0], [1, 15, 0]]}
      - {id: 14, kind: tee, squares: [[1, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0]]}
      - {id: 15, kind: corner, squares: [[4, 16, 0], [3, 17, 0], [4, 17, 0]]}
      doors:
      - {kind: door, square: [7, 3, 0]}
      - {kind: door, square: [7, 13, 0]}
      - {kind: door, square: [9, 1, 0]}
      entries:
      - {id: A, side: stealers, square: [0, 17, 0], facing: west, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[4, 8, 0], [4, 9, 0], [4, 10, 0], [4, 11, 0], [4, 12, 0]], end: B, facing: north, squads: [A]}
      - {id: "2", kind: objective, side: null, squares: [[11, 0, 0], [11, 1, 0], [11, 2, 0], [12, 0, 0], [12, 1, 0], [12, 2, 0], [13, 0, 0], [13, 1, 0], [13, 2, 0]], label: Cache room}
      - {id: "3", kind: exit, side: marines, squares: [[16, 8, 0], [15, 8, 0], [14, 8, 0], [13, 8, 0], [12, 8, 0]], label: Exit, end: C, facing: east}
      features:
      - {kind: cache, square: [13, 1, 0]}
      square_mm: 30.0
    passage-2: |
      tiles:
      - {id: "7", x: 9, y: 0, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "6", x: 0, y: 0, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
      sections:
      - {id: 1, kind: cross, squares: [[1, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [1, 2, 0]]}
      - {id: 2, kind: cross, squares: [[7, 0, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [7, 2, 0]]}
      - {id: 3, kind: cross, squares: [[10, 0, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0], [10, 2, 0]]}
      - {id: 4, kind: straight-5, squares: [[-5, 1, 0], [-4, 1, 0], [-3, 1, 0], [-2, 1, 0], [-1, 1, 0]]}
      - {id: 5, kind: straight-3, squares: [[3, 1, 0], [4, 1, 0], [5, 1, 0]]}
      - {id: 6, kind: straight-3, squares: [[12, 1, 0], [13, 1, 0], [14, 1, 0]]}
      - {id: 7, kind: corner, squares: [[15, 1, 0], [16, 1, 0], [16, 2, 0]]}
      - {id: 8, kind: straight-5, squares: [[16, 3, 0], [16, 4, 0], [16, 5, 0], [16, 6, 0], [16, 7, 0]]}
      doors:
      - {kind: door, square: [6, 1, 0]}
      entries:
      - {id: A, side: stealers, square: [10, 0, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [10, 2, 0], facing: south, secured: false}
      - {id: C, side: stealers, square: [7, 0, 0], facing: north, secured: false}
      - {id: D, side: stealers, square: [7, 2, 0], facing: south, secured: false}
      - {id: E, side: stealers, square: [1, 0, 0], facing: north, secured: false}
      - {id: F, side: stealers, square: [1, 2, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[16, 7, 0], [16, 6, 0], [16, 5, 0], [16, 4, 0], [16, 3, 0]], end: G, facing: south, squads: [A]}
      - {id: "2", kind: exit, side: marines, squares: [[-5, 1, 0], [-4, 1, 0], [-3, 1, 0], [-2, 1, 0], [-1, 1, 0]], label: Exit, end: H, facing: west}
      features: []
      square_mm: 30.0
    passage-3: |
      tiles:
      - {id: "7", x: 0, y: 9, deck: 0, width: 3, height: 8, turns: 1, name: Cable gallery}
      - {id: "6", x: 0, y: 0, deck: 0, width: 3, height: 9, turns: 1, name: Great crossing}
      sections:
      - {id: 1, kind: straight-5, squares: [[1, -5, 0], [1, -4, 0], [1, -3, 0], [1, -2, 0], [1, -1, 0]]}
      - {id: 2, kind: cross, squares: [[1, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [1, 2, 0]]}
      - {id: 3, kind: straight-3, squares: [[1, 3, 0], [1, 4, 0], [1, 5, 0]]}
      - {id: 4, kind: cross, squares: [[1, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0], [1, 8, 0]]}
      - {id: 5, kind: cross, squares: [[1, 9, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0], [1, 11, 0]]}
      - {id: 6, kind: straight-3, squares: [[1, 12, 0], [1, 13, 0], [1, 14, 0]]}
      - {id: 7, kind: corner, squares: [[1, 15, 0], [0, 16, 0], [1, 16, 0]]}
      - {id: 8, kind: straight-5, squares: [[-5, 16, 0], [-4, 16, 0], [-3, 16, 0], [-2, 16, 0], [-1, 16, 0]]}
      doors:
      - {kind: door, square: [1, 2, 0]}
      entries:
      - {id: A, side: stealers, square: [0, 10, 0], facing: west, secured: false}
      - {id: B, side: stealers, square: [2, 10, 0], facing: east, secured: false}
      - {id: C, side: stealers, square: [0, 7, 0], facing: west, secured: false}
      - {id: D, side: stealers, square: [2, 7, 0], facing: east, secured: false}
      - {id: E, side: stealers, square: [0, 1, 0], facing: west, secured: false}
      - {id: F, side: stealers, square: [2, 1, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[-5, 16, 0], [-4, 16, 0], [-3, 16, 0], [-2, 16, 0], [-1, 16, 0]], end: G, facing: west, squads: [A]}
      - {id: "2", kind: exit, side: marines, squares: [[1, -5, 0], [1, -4, 0], [1, -3, 0], [1, -2, 0], [1, -1, 0]], label: Exit, end: H, facing: north}
      features: []
      square_mm: 30.0
    passage-4: |
      tiles:
      - {id: "5", x: 0, y: 3, deck: 0, width: 6, height: 14, turns: 3, name: Muster room}
      - {id: "4", x: 6, y: 0, deck: 0, width: 12, height: 12, turns: 2, name: Chart room}
      sections:
      - {id: 1, kind: tee, squares: [[16, 0, 0], [16, 1, 0], [17, 1, 0], [16, 2, 0]]}
      - {id: 2, kind: straight-5, squares: [[18, 1, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0], [22, 1, 0]]}
      - {id: 3, kind: straight-5, squares: [[1, 3, 0], [1, 4, 0], [1, 5, 0], [1, 6, 0], [1, 7, 0]]}
      - {id: 4, kind: straight-5, squares: [[16, 3, 0], [16, 4, 0], [16, 5, 0], [16, 6, 0], [16, 7, 0]]}
      - {id: 5, kind: room-3, squares: [[1, 8, 0], [0, 9, 0], [1, 9, 0], [2, 9, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0], [1, 12, 0]]}
      - {id: 6, kind: room-2, squares: [[16, 8, 0], [15, 9, 0], [16, 9, 0], [17, 9, 0], [14, 10, 0], [15, 10, 0], [16, 10, 0], [17, 10, 0], [15, 11, 0], [16, 11, 0], [17, 11, 0]]}
      - {id: 7, kind: straight-4, squares: [[4, 10, 0], [5, 10, 0], [6, 10, 0], [7, 10, 0]]}
      - {id: 8, kind: straight-3, squares: [[8, 10, 0], [9, 10, 0], [10, 10, 0]]}
      - {id: 9, kind: straight-3, squares: [[11, 10, 0], [12, 10, 0], [13, 10, 0]]}
      - {id: 10, kind: straight-4, squares: [[1, 13, 0], [1, 14, 0], [1, 15, 0], [1, 16, 0]]}
      - {id: 11, kind: straight-5, squares: [[1, 17, 0], [1, 18, 0], [1, 19, 0], [1, 20, 0], [1, 21, 0]]}
      doors:
      - {kind: door, square: [1, 8, 0]}
      - {kind: door, square: [1, 12, 0]}
      - {kind: door, square: [3, 10, 0]}
      - {kind: door, square: [14, 10, 0]}
      - {kind: door, square: [16, 8, 0]}
      entries:
      - {id: A, side: stealers, square: [1, 3, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [16, 0, 0], facing: north, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[1, 21, 0], [1, 20, 0], [1, 19, 0], [1, 18, 0], [1, 17, 0]], end: C, facing: south, squads: [A]}
      - {id: "2", kind: exit, side: marines, squares: [[22, 1, 0], [21, 1, 0], [20, 1, 0], [19, 1, 0], [18, 1, 0]], label: Exit, end: D, facing: east}
      features: []
      square_mm: 30.0
    passage-5: |
      tiles:
      - {id: "7", x: 0, y: 0, deck: 0, width: 8, height: 3, turns: 2, name: Cable gallery}
      - {id: "2", x: 2, y: 3, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
      sections:
      - {id: 1, kind: straight-5, squares: [[0, -5, 0], [0, -4, 0], [0, -3, 0], [0, -2, 0], [0, -1, 0]]}
      - {id: 2, kind: corner, squares: [[0, 0, 0], [0, 1, 0], [1, 1, 0]]}
      - {id: 3, kind: cross, squares: [[6, 0, 0], [5, 1, 0], [6, 1, 0], [7, 1, 0], [6, 2, 0]]}
      - {id: 4, kind: straight-3, squares: [[2, 1, 0], [3, 1, 0], [4, 1, 0]]}
      - {id: 5, kind: cross, squares: [[6, 3, 0], [5, 4, 0], [6, 4, 0], [7, 4, 0], [6, 5, 0]]}
      - {id: 6, kind: corner, squares: [[3, 4, 0], [4, 4, 0], [3, 5, 0]]}
      - {id: 7, kind: tee, squares: [[3, 6, 0], [2, 7, 0], [3, 7, 0], [4, 7, 0]]}
      - {id: 8, kind: corner, squares: [[6, 6, 0], [5, 7, 0], [6, 7, 0]]}
      - {id: 9, kind: straight-5, squares: [[-3, 7, 0], [-2, 7, 0], [-1, 7, 0], [0, 7, 0], [1, 7, 0]]}
      doors:
      - {kind: door, square: [5, 4, 0]}
      entries:
      - {id: A, side: stealers, square: [6, 0, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [7, 1, 0], facing: east, secured: false}
      - {id: C, side: stealers, square: [7, 4, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[0, -5, 0], [0, -4, 0], [0, -3, 0], [0, -2, 0], [0, -1, 0]], end: D, facing: north, squads: [A]}
      - {id: "2", kind: exit, side: marines, squares: [[-3, 7, 0], [-2, 7, 0], [-1, 7, 0], [0, 7, 0], [1, 7, 0]], label: Exit, end: E, facing: west}
      features: []
      square_mm: 30.0
    passage-6: |
      tiles:
      - {id: "4", x: 5, y: 3, deck: 0, width: 12, height: 12, turns: 1, name: Chart room}
      - {id: "2", x: 0, y: 0, deck: 0, width: 5, height: 6, turns: 2, name: Pump ring}
      sections:
      - {id: 1, kind: straight-5, squares: [[0, -5, 0], [0, -4, 0], [0, -3, 0], [0, -2, 0], [0, -1, 0]]}
      - {id: 2, kind: tee, squares: [[0, 0, 0], [0, 1, 0], [1, 1, 0], [0, 2, 0]]}
      - {id: 3, kind: corner, squares: [[2, 1, 0], [3, 1, 0], [3, 2, 0]]}
      - {id: 4, kind: corner, squares: [[0, 3, 0], [0, 4, 0], [1, 4, 0]]}
      - {id: 5, kind: cross, squares: [[3, 3, 0], [2, 4, 0], [3, 4, 0], [4, 4, 0], [3, 5, 0]]}
      - {id: 6, kind: tee, squares: [[6, 3, 0], [5, 4, 0], [6, 4, 0], [7, 4, 0]]}
      - {id: 7, kind: room-2, squares: [[14, 3, 0], [15, 3, 0], [16, 3, 0], [13, 4, 0], [14, 4, 0], [15, 4, 0], [16, 4, 0], [14, 5, 0], [15, 5, 0], [16, 5, 0], [15, 6, 0]]}
      - {id: 8, kind: straight-5, squares: [[8, 4, 0], [9, 4, 0], [10, 4, 0], [11, 4, 0], [12, 4, 0]]}
      - {id: 9, kind: straight-4, squares: [[15, 7, 0], [15, 8, 0], [15, 9, 0], [15, 10, 0]]}
      - {id: 10, kind: straight-4, squares: [[15, 11, 0], [15, 12, 0], [15, 13, 0], [15, 14, 0]]}
      - {id: 11, kind: straight-5, squares: [[15, 15, 0], [15, 16, 0], [15, 17, 0], [15, 18, 0], [15, 19, 0]]}
      doors:
      - {kind: door, square: [0, 3, 0]}
      - {kind: door, square: [13, 4, 0]}
      - {kind: door, square: [15, 6, 0]}
      entries:
      - {id: A, side: stealers, square: [6, 3, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [3, 5, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[15, 19, 0], [15, 18, 0], [15, 17, 0], [15, 16, 0], [15, 15, 0]], end: C, facing: south, squads: [A]}
      - {id: "2", kind: exit, side: marines, squares: [[0, -5, 0], [0, -4, 0], [0, -3, 0], [0, -2, 0], [0, -1, 0]], label: Exit, end: D, facing: north}
      features: []
      square_mm: 30.0
    passage-7: |
      tiles:
      - {id: "4", x: 6, y: 0, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
      - {id: "3", x: 0, y: 6, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
      sections:
      - {id: 1, kind: room-2, squares: [[6, 0, 0], [7, 0, 0], [8, 0, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [9, 1, 0], [6, 2, 0], [7, 2, 0], [8, 2, 0], [7, 3, 0]]}
      - {id: 2, kind: straight-4, squares: [[10, 1, 0], [11, 1, 0], [12, 1, 0], [13, 1, 0]]}
      - {id: 3, kind: straight-4, squares: [[14, 1, 0], [15, 1, 0], [16, 1, 0], [17, 1, 0]]}
      - {id: 4, kind: straight-5, squares: [[18, 1, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0], [22, 1, 0]]}
      - {id: 5, kind: straight-5, squares: [[7, 4, 0], [7, 5, 0], [7, 6, 0], [7, 7, 0], [7, 8, 0]]}
      - {id: 6, kind: straight-2, squares: [[1, 6, 0], [1, 7, 0]]}
      - {id: 7, kind: room-3, squares: [[1, 8, 0], [0, 9, 0], [1, 9, 0], [2, 9, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0], [1, 12, 0]]}
      - {id: 8, kind: tee, squares: [[7, 9, 0], [6, 10, 0], [7, 10, 0], [7, 11, 0]]}
      - {id: 9, kind: straight-2, squares: [[4, 10, 0], [5, 10, 0]]}
      - {id: 10, kind: straight-4, squares: [[1, 13, 0], [1, 14, 0], [1, 15, 0], [1, 16, 0]]}
      - {id: 11, kind: room-2, squares: [[1, 17, 0], [0, 18, 0], [1, 18, 0], [2, 18, 0], [0, 19, 0], [1, 19, 0], [2, 19, 0], [3, 19, 0], [0, 20, 0], [1, 20, 0], [2, 20, 0]]}
      - {id: 12, kind: straight-2, squares: [[4, 19, 0], [5, 19, 0]]}
      - {id: 13, kind: straight-5, squares: [[6, 19, 0], [7, 19, 0], [8, 19, 0], [9, 19, 0], [10, 19, 0]]}
      doors:
      - {kind: door, square: [1, 8, 0]}
      - {kind: door, square: [1, 12, 0]}
      - {kind: door, square: [1, 17, 0]}
      - {kind: door, square: [3, 10, 0]}
      - {kind: door, square: [3, 19, 0]}
      - {kind: door, square: [7, 3, 0]}
      - {kind: door, square: [9, 1, 0]}
      entries:
      - {id: A, side: stealers, square: [7, 11, 0], facing: south, secured: false}
      - {id: B, side: stealers, square: [1, 6, 0], facing: north, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[22, 1, 0], [21, 1, 0], [20, 1, 0], [19, 1, 0], [18, 1, 0]], end: C, facing: east, squads: [A]}
      - {id: "2", kind: exit, side: marines, squares: [[10, 19, 0], [9, 19, 0], [8, 19, 0], [7, 19, 0], [6, 19, 0]], label: Exit, end: D, facing: east}
      features: []
      square_mm: 30.0
    passage-8: |
      tiles:
      - {id: "9", x: 5, y: 0, deck: 0, width: 3, height: 8, turns: 1, name: Switch house}
      - {id: "2", x: 8, y: 3, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
      - {id: "10", x: 0, y: 8, deck: 0, width: 8, height: 7, turns: 2, name: Control room}
      sections:
      - {id: 1, kind: corner, squares: [[6, 0, 0], [7, 0, 0], [6, 1, 0]]}
      - {id: 2, kind: straight-5, squares: [[8, 0, 0], [9, 0, 0], [10, 0, 0], [11, 0, 0], [12, 0, 0]]}
      - {id: 3, kind: tee, squares: [[6, 2, 0], [5, 3, 0], [6, 3, 0], [6, 4, 0]]}
      - {id: 4, kind: corner, squares: [[9, 3, 0], [10, 3, 0], [9, 4, 0]]}
      - {id: 5, kind: tee, squares: [[11, 3, 0], [12, 3, 0], [13, 3, 0], [12, 4, 0]]}
      - {id: 6, kind: straight-5, squares: [[14, 3, 0], [15, 3, 0], [16, 3, 0], [17, 3, 0], [18, 3, 0]]}
      - {id: 7, kind: tee, squares: [[6, 5, 0], [6, 6, 0], [7, 6, 0], [6, 7, 0]]}
      - {id: 8, kind: cross, squares: [[9, 5, 0], [8, 6, 0], [9, 6, 0], [10, 6, 0], [9, 7, 0]]}
      - {id: 9, kind: corner, squares: [[12, 5, 0], [11, 6, 0], [12, 6, 0]]}
      - {id: 10, kind: straight-3, squares: [[6, 8, 0], [6, 9, 0], [6, 10, 0]]}
      - {id: 11, kind: room-2, squares: [[6, 11, 0], [5, 12, 0], [6, 12, 0], [7, 12, 0], [4, 13, 0], [5, 13, 0], [6, 13, 0], [7, 13, 0], [5, 14, 0], [6, 14, 0], [7, 14, 0]]}
      - {id: 12, kind: room-1, squares: [[0, 12, 0], [1, 12, 0], [2, 12, 0], [0, 13, 0], [1, 13, 0], [2, 13, 0], [3, 13, 0], [0, 14, 0], [1, 14, 0], [2, 14, 0]]}
      doors:
      - {kind: door, square: [4, 13, 0]}
      - {kind: door, square: [6, 11, 0]}
      entries:
      - {id: A, side: stealers, square: [5, 3, 0], facing: west, secured: false}
      - {id: B, side: stealers, square: [9, 7, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[12, 0, 0], [11, 0, 0], [10, 0, 0], [9, 0, 0], [8, 0, 0]], end: C, facing: east, squads: [A]}
      - {id: "2", kind: objective, side: null, squares: [[0, 12, 0], [0, 13, 0], [0, 14, 0], [1, 12, 0], [1, 13, 0], [1, 14, 0], [2, 12, 0], [2, 13, 0], [2, 14, 0]], label: Cache room}
      - {id: "3", kind: exit, side: marines, squares: [[18, 3, 0], [17, 3, 0], [16, 3, 0], [15, 3, 0], [14, 3, 0]], label: Exit, end: D, facing: east}
      features:
      - {kind: cache, square: [0, 13, 0]}
      square_mm: 30.0
    passage-9: |
      tiles:
      - {id: "9", x: 0, y: 7, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
      - {id: "3", x: 3, y: 7, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
      - {id: "10", x: 6, y: 0, deck: 0, width: 8, height: 7, turns: 0, name: Control room}
      sections:
      - {id: 1, kind: room-2, squares: [[6, 0, 0], [7, 0, 0], [8, 0, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [9, 1, 0], [6, 2, 0], [7, 2, 0], [8, 2, 0], [7, 3, 0]]}
      - {id: 2, kind: room-1, squares: [[11, 0, 0], [12, 0, 0], [13, 0, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [13, 1, 0], [11, 2, 0], [12, 2, 0], [13, 2, 0]]}
      - {id: 3, kind: straight-5, squares: [[16, 2, 0], [16, 3, 0], [16, 4, 0], [16, 5, 0], [16, 6, 0]]}
      - {id: 4, kind: straight-5, squares: [[7, 4, 0], [7, 5, 0], [7, 6, 0], [7, 7, 0], [7, 8, 0]]}
      - {id: 5, kind: tee, squares: [[1, 7, 0], [0, 8, 0], [1, 8, 0], [1, 9, 0]]}
      - {id: 6, kind: straight-2, squares: [[16, 7, 0], [16, 8, 0]]}
      - {id: 7, kind: room-3, squares: [[7, 9, 0], [6, 10, 0], [7, 10, 0], [8, 10, 0], [5, 11, 0], [6, 11, 0], [7, 11, 0], [8, 11, 0], [9, 11, 0], [6, 12, 0], [7, 12, 0], [8, 12, 0]]}
      - {id: 8, kind: room-2, squares: [[16, 9, 0], [15, 10, 0], [16, 10, 0], [17, 10, 0], [14, 11, 0], [15, 11, 0], [16, 11, 0], [17, 11, 0], [15, 12, 0], [16, 12, 0], [17, 12, 0]]}
      - {id: 9, kind: tee, squares: [[1, 10, 0], [1, 11, 0], [2, 11, 0], [1, 12, 0]]}
      - {id: 10, kind: straight-2, squares: [[3, 11, 0], [4, 11, 0]]}
      - {id: 11, kind: straight-4, squares: [[10, 11, 0], [11, 11, 0], [12, 11, 0], [13, 11, 0]]}
      - {id: 12, kind: corner, squares: [[1, 13, 0], [0, 14, 0], [1, 14, 0]]}
      - {id: 13, kind: straight-5, squares: [[-5, 14, 0], [-4, 14, 0], [-3, 14, 0], [-2, 14, 0], [-1, 14, 0]]}
      doors:
      - {kind: door, square: [1, 12, 0]}
      - {kind: door, square: [5, 11, 0]}
      - {kind: door, square: [7, 3, 0]}
      - {kind: door, square: [7, 9, 0]}
      - {kind: door, square: [9, 1, 0]}
      - {kind: door, square: [9, 11, 0]}
      - {kind: door, square: [14, 11, 0]}
      - {kind: door, square: [16, 9, 0]}
      entries:
      - {id: A, side: stealers, square: [1, 7, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [0, 8, 0], facing: west, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[-5, 14, 0], [-4, 14, 0], [-3, 14, 0], [-2, 14, 0], [-1, 14, 0]], end: C, facing: west, squads: [A]}
      - {id: "2", kind: objective, side: null, squares: [[11, 0, 0], [11, 1, 0], [11, 2, 0], [12, 0, 0], [12, 1, 0], [12, 2, 0], [13, 0, 0], [13, 1, 0], [13, 2, 0]], label: Cache room}
      - {id: "3", kind: exit, side: marines, squares: [[16, 2, 0], [16, 3, 0], [16, 4, 0], [16, 5, 0], [16, 6, 0]], label: Exit, end: D, facing: north}
      features:
      - {kind: cache, square: [13, 1, 0]}
      square_mm: 30.0
    lair-1: |
      tiles:
      - {id: "3", x: 12, y: 6, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
      - {id: "4", x: 0, y: 0, deck: 0, width: 12, height: 12, turns: 3, name: Chart room}
      - {id: "10", x: 4, y: 12, deck: 0, width: 8, height: 7, turns: 2, name: Control room}
      sections:
      - {id: 1, kind: straight-4, squares: [[1, 0, 0], [1, 1, 0], [1, 2, 0], [1, 3, 0]]}
      - {id: 2, kind: straight-5, squares: [[16, 1, 0], [16, 2, 0], [16, 3, 0], [16, 4, 0], [16, 5, 0]]}
      - {id: 3, kind: straight-4, squares: [[1, 4, 0], [1, 5, 0], [1, 6, 0], [1, 7, 0]]}
      - {id: 4, kind: straight-2, squares: [[16, 6, 0], [16, 7, 0]]}
      - {id: 5, kind: straight-2, squares: [[25, 6, 0], [25, 7, 0]]}
      - {id: 6, kind: room-2, squares: [[1, 8, 0], [0, 9, 0], [1, 9, 0], [2, 9, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0]]}
      - {id: 7, kind: room-3, squares: [[16, 8, 0], [15, 9, 0], [16, 9, 0], [17, 9, 0], [14, 10, 0], [15, 10, 0], [16, 10, 0], [17, 10, 0], [18, 10, 0], [15, 11, 0], [16, 11, 0], [17, 11, 0]]}
      - {id: 8, kind: room-2, squares: [[25, 8, 0], [24, 9, 0], [25, 9, 0], [26, 9, 0], [23, 10, 0], [24, 10, 0], [25, 10, 0], [26, 10, 0], [24, 11, 0], [25, 11, 0], [26, 11, 0]]}
      - {id: 9, kind: straight-5, squares: [[4, 10, 0], [5, 10, 0], [6, 10, 0], [7, 10, 0], [8, 10, 0]]}
      - {id: 10, kind: tee, squares: [[9, 10, 0], [10, 10, 0], [11, 10, 0], [10, 11, 0]]}
      - {id: 11, kind: straight-2, squares: [[12, 10, 0], [13, 10, 0]]}
      - {id: 12, kind: straight-4, squares: [[19, 10, 0], [20, 10, 0], [21, 10, 0], [22, 10, 0]]}
      - {id: 13, kind: straight-3, squares: [[10, 12, 0], [10, 13, 0], [10, 14, 0]]}
      - {id: 14, kind: room-2, squares: [[10, 15, 0], [9, 16, 0], [10, 16, 0], [11, 16, 0], [8, 17, 0], [9, 17, 0], [10, 17, 0], [11, 17, 0], [9, 18, 0], [10, 18, 0], [11, 18, 0]]}
      - {id: 15, kind: room-1, squares: [[4, 16, 0], [5, 16, 0], [6, 16, 0], [4, 17, 0], [5, 17, 0], [6, 17, 0], [7, 17, 0], [4, 18, 0], [5, 18, 0], [6, 18, 0]]}
      doors:
      - {kind: door, square: [1, 8, 0]}
      - {kind: door, square: [3, 10, 0]}
      - {kind: door, square: [8, 17, 0]}
      - {kind: door, square: [9, 10, 0]}
      - {kind: door, square: [10, 15, 0]}
      - {kind: door, square: [14, 10, 0]}
      - {kind: door, square: [16, 8, 0]}
      - {kind: door, square: [18, 10, 0]}
      - {kind: door, square: [23, 10, 0]}
      - {kind: door, square: [25, 8, 0]}
      entries:
      - {id: A, side: stealers, square: [25, 6, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [1, 0, 0], facing: north, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[16, 1, 0], [16, 2, 0], [16, 3, 0], [16, 4, 0], [16, 5, 0]], end: C, facing: north, squads: [A]}
      - {id: "2", kind: objective, side: null, squares: [[4, 16, 0], [4, 17, 0], [4, 18, 0], [5, 16, 0], [5, 17, 0], [5, 18, 0], [6, 16, 0], [6, 17, 0], [6, 18, 0]], label: Leader's room}
      features:
      - {kind: leader, square: [4, 16, 0]}
      - {kind: blip, square: [4, 18, 0]}
      - {kind: blip, square: [6, 16, 0]}
      - {kind: blip, square: [6, 18, 0]}
      square_mm: 30.0
  choices: {}
- event: mission
  check: c873db43ac42
  says:
  - 'Mission 1, The Way In (1 of 9): sent A (5 strong).'
  changes: {}
  orders: {}
  squads: [A]
  models: [A1, A2, A3, A4, A5]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-passage-1"
    seeds: {scenario: "20-passage-1", board: "20-passage-1", stealers: "20-passage-1", marines: "20-passage-1", names: "20-passage-1"}
    options: {solo: true}
    scenario: last-stand-passage
    story:
      title: A Brother's Beacon
      hulk: Cradle of Dust
      scenario: Cloud Runner's Last Stand
      text: The Genestealers took his people, and he cannot undo that. He can walk to the heart of the Cradle of Dust and kill the thing that leads them, and he has started walking.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 5, squads: [A], timer_seconds: null}
      topic: forces
      text: "5 models in squad A."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 3, total: null, schedule: [], rolled_each_turn: true}
      topic: forces
      text: A D6 decides each turn's reinforcements, without end.
      title: Genestealers
    - name: reach-exit-corridor
      params: {}
      topic: objective
      text: Bring every surviving Marine across the board and into the exit corridor.
    - name: deploy-marked
      params:
        first: true
        side: marines
        zones:
        - {id: "1", end: B, squads: [A], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up by squads in area 1, and move first.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A], blips: true}
      topic: deployment
      text: Blips arrive at entry A.
      title: Genestealers
    - name: secure-entries
      params: {}
      topic: special
      text: The Marines can secure an entry by walking up to it. Nothing more comes through.
      title: Securing
    - name: ambush
      params: {counted: false, side: stealers, most: null}
      topic: special
      text: An ambush blip comes only when the reinforcement die says so.
      title: Ambushes
    - name: cache
      params: {ap: 4, flamer_reloads: 1, cannon_reloads: 3}
      topic: special
      text: A Marine who faces it can take a reload for his own weapon, for 4 AP each. He can load it at once, or carry up to 1 for a flamer or 3 for a cannon.
      title: Ammunition cache
    - name: all-in-exit
      params: {}
      topic: victory
      text: The board is won as soon as all the survivors stand in the exit corridor. If the last Marine dies, the run is over. Keep count of your kills.
    - name: carry-supplies
      params: {kills: 0}
      topic: special
      text: Survivors, ammunition and psi points go on to the next board as they are.
      title: What carries on
    - name: securing-entries
      params: {}
      topic: reference
      text: 'An entry is secured, at no AP cost, when one of the Marines steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
      title: Securing entries
    - name: solo
      params: {}
      topic: solo
      text: 'You lead the Marines, with no timer, and win or lose as the briefing says. In each enemy turn work down this sheet: ambush, reinforce, then move. Count all distances in squares walked. Where two choices tie, you pick.'
      title: Playing alone
    - name: solo-ambush
      params: {one_in: 3, most: null, rolled_each_turn: true}
      topic: solo
      text: Draw an ambush blip and look at it; 1 in 3† is real. If it is, put a Genestealer exactly 6 squares from the nearest of the Marines, where none of them can see it. With no such square free, it is lost. A false alarm costs you 1 command point next turn, though never below 0. Put the blip back.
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
      text: Move the Genestealers one at a time, the one nearest to any of the Marines first. Each takes the shortest way to the nearest of them, stops beside him, and attacks.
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
      - {id: "2", x: 0, y: 13, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
      - {id: "1", x: 6, y: 7, deck: 0, width: 6, height: 8, turns: 3, name: Coolant loop}
      - {id: "10", x: 6, y: 0, deck: 0, width: 8, height: 7, turns: 0, name: Control room}
      sections:
      - {id: 1, kind: room-2, squares: [[6, 0, 0], [7, 0, 0], [8, 0, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [9, 1, 0], [6, 2, 0], [7, 2, 0], [8, 2, 0], [7, 3, 0]]}
      - {id: 2, kind: room-1, squares: [[11, 0, 0], [12, 0, 0], [13, 0, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [13, 1, 0], [11, 2, 0], [12, 2, 0], [13, 2, 0]]}
      - {id: 3, kind: straight-3, squares: [[7, 4, 0], [7, 5, 0], [7, 6, 0]]}
      - {id: 4, kind: tee, squares: [[7, 7, 0], [7, 8, 0], [8, 8, 0], [7, 9, 0]]}
      - {id: 5, kind: straight-5, squares: [[4, 8, 0], [4, 9, 0], [4, 10, 0], [4, 11, 0], [4, 12, 0]]}
      - {id: 6, kind: tee, squares: [[9, 8, 0], [10, 8, 0], [11, 8, 0], [10, 9, 0]]}
      - {id: 7, kind: straight-5, squares: [[12, 8, 0], [13, 8, 0], [14, 8, 0], [15, 8, 0], [16, 8, 0]]}
      - {id: 8, kind: straight-3, squares: [[7, 10, 0], [7, 11, 0], [7, 12, 0]]}
      - {id: 9, kind: straight-3, squares: [[10, 10, 0], [10, 11, 0], [10, 12, 0]]}
      - {id: 10, kind: cross, squares: [[4, 13, 0], [3, 14, 0], [4, 14, 0], [5, 14, 0], [4, 15, 0]]}
      - {id: 11, kind: tee, squares: [[7, 13, 0], [6, 14, 0], [7, 14, 0], [8, 14, 0]]}
      - {id: 12, kind: corner, squares: [[10, 13, 0], [9, 14, 0], [10, 14, 0]]}
      - {id: 13, kind: corner, squares: [[1, 14, 0], [2, 14, 0], [1, 15, 0]]}
      - {id: 14, kind: tee, squares: [[1, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0]]}
      - {id: 15, kind: corner, squares: [[4, 16, 0], [3, 17, 0], [4, 17, 0]]}
      doors:
      - {kind: door, square: [7, 3, 0]}
      - {kind: door, square: [7, 13, 0]}
      - {kind: door, square: [9, 1, 0]}
      entries:
      - {id: A, side: stealers, square: [0, 17, 0], facing: west, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[4, 8, 0], [4, 9, 0], [4, 10, 0], [4, 11, 0], [4, 12, 0]], end: B, facing: north, squads: [A]}
      - {id: "2", kind: objective, side: null, squares: [[11, 0, 0], [11, 1, 0], [11, 2, 0], [12, 0, 0], [12, 1, 0], [12, 2, 0], [13, 0, 0], [13, 1, 0], [13, 2, 0]], label: Cache room}
      - {id: "3", kind: exit, side: marines, squares: [[16, 8, 0], [15, 8, 0], [14, 8, 0], [13, 8, 0], [12, 8, 0]], label: Exit, end: C, facing: east}
      features:
      - {kind: cache, square: [13, 1, 0]}
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      timer_seconds: null
      command: 0
      squads:
      - id: A
        type: published
        cost: 0
        options: []
        models:
        - id: A1
          name: Cloud Runner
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
          named: true
        - id: A2
          name: Weasel Fierce
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        - id: A3
          name: Lame Bear
          rank: sergeant
          wargear: [assault-cannon, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Assault cannon, power glove
          leader: true
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 3}
          odds: {win: "441/1296", lose: "640/1296", shot: "19/27"}
          named: true
        - id: A4
          name: Bloody Moon
          rank: sergeant
          wargear: [flamer, chain-fist]
          profile: sergeant
          title: Sergeant
          gear: Heavy flamer, chain fist
          leader: true
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6, reloads: 1}
          odds: {win: "441/1296", lose: "640/1296", shot: "5/6"}
          named: true
        - id: A5
          name: Wisdom Keeper
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 10
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        name: Cloud Runner
        title: ""
        house: false
        named: true
        reserve: false
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 0
        per_turn: 3
        total: null
        ambush: null
        die:
        - {blips: 0, ambush: 0}
        - {blips: 0, ambush: 1}
        - {blips: 1, ambush: 0}
        - {blips: 1, ambush: 0}
        - {blips: 2, ambush: 0}
        - {blips: 3, ambush: 0}
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+", "3+†", "3+", "10", all in arc], [Grenade launcher, "1", "8", "1", "4+", "6", "5+", "10", section]]}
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
      - id: flanked
        title: Flanking a Genestealer
        text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
      - id: blips
        title: Blips
        text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
      - id: grenade-launcher
        title: Grenade launcher
        text: Its plasma grenades burst in an instant and leave no marker. It cannot be reloaded.
      - id: chain-fist
        title: Chain fist
        text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    debrief: {ledger: "", heading: Mission 1, winners: [marines, stealers], asks: [dead, kills, ammo, psi, note]}
    command: hulkgen campaign next
- event: result
  check: "665aac99525b"
  says:
  - 'Mission 1, The Way In (1 of 9): the Marines won. The survivors reached the far corridor and pressed on.'
  - 'Killed: Weasel Fierce (A2).'
  - 'Kills: 11, making 11 in all.'
  - 'Lame Bear (A3), Assault cannon: 14 left.'
  - 'Wisdom Keeper (A5), psi points: 6 left.'
  - 'To come: Mission 2, The Way In (2 of 9).'
  winner: marines
  changes:
    dead: {A2: battle}
    kills: 11
    fought: [A1, A2, A3, A4, A5]
    ammo:
      A3: {assault-cannon: 14}
    psi: {A5: 6}
    stage: passage
- event: mission
  check: c60eb63b2dde
  says:
  - 'Mission 2, The Way In (2 of 9): sent A (4 strong).'
  changes: {}
  orders: {}
  squads: [A]
  models: [A1, A3, A4, A5]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-passage-2"
    seeds: {scenario: "20-passage-2", board: "20-passage-2", stealers: "20-passage-2", marines: "20-passage-2", names: "20-passage-2"}
    options: {solo: true}
    scenario: last-stand-passage
    story:
      title: The Ashen Passage
      hulk: Cradle of Dust
      scenario: Cloud Runner's Last Stand
      text: The signal is a little stronger now. Cloud Runner counts his brothers, counts his shells, and opens the next door. Nobody has spoken about the way back.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 4, squads: [A], timer_seconds: null}
      topic: forces
      text: "4 models in squad A."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 3, total: null, schedule: [], rolled_each_turn: true}
      topic: forces
      text: A D6 decides each turn's reinforcements, without end.
      title: Genestealers
    - name: reach-exit-corridor
      params: {}
      topic: objective
      text: Bring every surviving Marine across the board and into the exit corridor.
    - name: deploy-marked
      params:
        first: true
        side: marines
        zones:
        - {id: "1", end: G, squads: [A], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up by squads in area 1, and move first.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F], blips: true}
      topic: deployment
      text: Blips arrive at entries A to F.
      title: Genestealers
    - name: secure-entries
      params: {}
      topic: special
      text: The Marines can secure an entry by walking up to it. Nothing more comes through.
      title: Securing
    - name: ambush
      params: {counted: false, side: stealers, most: null}
      topic: special
      text: An ambush blip comes only when the reinforcement die says so.
      title: Ambushes
    - name: all-in-exit
      params: {}
      topic: victory
      text: The board is won as soon as all the survivors stand in the exit corridor. If the last Marine dies, the run is over. Keep count of your kills.
    - name: carry-supplies
      params: {kills: 11}
      topic: special
      text: Survivors, ammunition and psi points go on to the next board as they are.
      title: What carries on
    - name: securing-entries
      params: {}
      topic: reference
      text: 'An entry is secured, at no AP cost, when one of the Marines steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
      title: Securing entries
    - name: solo
      params: {}
      topic: solo
      text: 'You lead the Marines, with no timer, and win or lose as the briefing says. In each enemy turn work down this sheet: ambush, reinforce, then move. Count all distances in squares walked. Where two choices tie, you pick.'
      title: Playing alone
    - name: solo-ambush
      params: {one_in: 3, most: null, rolled_each_turn: true}
      topic: solo
      text: Draw an ambush blip and look at it; 1 in 3† is real. If it is, put a Genestealer exactly 6 squares from the nearest of the Marines, where none of them can see it. With no such square free, it is lost. A false alarm costs you 1 command point next turn, though never below 0. Put the blip back.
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
      text: Move the Genestealers one at a time, the one nearest to any of the Marines first. Each takes the shortest way to the nearest of them, stops beside him, and attacks.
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
      - {id: "7", x: 9, y: 0, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "6", x: 0, y: 0, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
      sections:
      - {id: 1, kind: cross, squares: [[1, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [1, 2, 0]]}
      - {id: 2, kind: cross, squares: [[7, 0, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [7, 2, 0]]}
      - {id: 3, kind: cross, squares: [[10, 0, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0], [10, 2, 0]]}
      - {id: 4, kind: straight-5, squares: [[-5, 1, 0], [-4, 1, 0], [-3, 1, 0], [-2, 1, 0], [-1, 1, 0]]}
      - {id: 5, kind: straight-3, squares: [[3, 1, 0], [4, 1, 0], [5, 1, 0]]}
      - {id: 6, kind: straight-3, squares: [[12, 1, 0], [13, 1, 0], [14, 1, 0]]}
      - {id: 7, kind: corner, squares: [[15, 1, 0], [16, 1, 0], [16, 2, 0]]}
      - {id: 8, kind: straight-5, squares: [[16, 3, 0], [16, 4, 0], [16, 5, 0], [16, 6, 0], [16, 7, 0]]}
      doors:
      - {kind: door, square: [6, 1, 0]}
      entries:
      - {id: A, side: stealers, square: [10, 0, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [10, 2, 0], facing: south, secured: false}
      - {id: C, side: stealers, square: [7, 0, 0], facing: north, secured: false}
      - {id: D, side: stealers, square: [7, 2, 0], facing: south, secured: false}
      - {id: E, side: stealers, square: [1, 0, 0], facing: north, secured: false}
      - {id: F, side: stealers, square: [1, 2, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[16, 7, 0], [16, 6, 0], [16, 5, 0], [16, 4, 0], [16, 3, 0]], end: G, facing: south, squads: [A]}
      - {id: "2", kind: exit, side: marines, squares: [[-5, 1, 0], [-4, 1, 0], [-3, 1, 0], [-2, 1, 0], [-1, 1, 0]], label: Exit, end: H, facing: west}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      timer_seconds: null
      command: 0
      squads:
      - id: A
        type: published
        cost: 0
        options: []
        models:
        - id: A1
          name: Cloud Runner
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
          named: true
        - id: A3
          name: Lame Bear
          rank: sergeant
          wargear: [assault-cannon, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Assault cannon, power glove
          leader: true
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 3, spent: 26}
          odds: {win: "441/1296", lose: "640/1296", shot: "19/27"}
          named: true
        - id: A4
          name: Bloody Moon
          rank: sergeant
          wargear: [flamer, chain-fist]
          profile: sergeant
          title: Sergeant
          gear: Heavy flamer, chain fist
          leader: true
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6, reloads: 1}
          odds: {win: "441/1296", lose: "640/1296", shot: "5/6"}
          named: true
        - id: A5
          name: Wisdom Keeper
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 6
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        name: Cloud Runner
        title: ""
        house: false
        named: true
        reserve: false
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 0
        per_turn: 3
        total: null
        ambush: null
        die:
        - {blips: 0, ambush: 0}
        - {blips: 0, ambush: 1}
        - {blips: 1, ambush: 0}
        - {blips: 1, ambush: 0}
        - {blips: 2, ambush: 0}
        - {blips: 3, ambush: 0}
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+", "3+†", "3+", "10", all in arc], [Grenade launcher, "1", "8", "1", "4+", "6", "5+", "10", section]]}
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
      - id: flanked
        title: Flanking a Genestealer
        text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
      - id: blips
        title: Blips
        text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
      - id: grenade-launcher
        title: Grenade launcher
        text: Its plasma grenades burst in an instant and leave no marker. It cannot be reloaded.
      - id: chain-fist
        title: Chain fist
        text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    debrief: {ledger: "", heading: Mission 2, winners: [marines, stealers], asks: [dead, kills, ammo, psi, note]}
    command: hulkgen campaign next
undone: []
end: "822367a0a889"
