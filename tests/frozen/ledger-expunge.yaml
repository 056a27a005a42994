# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
format: 1
events:
- event: start
  check: "7d377ca4a376"
  says:
  - Expunge campaign begins, with seed 20.
  - 'To come: Mission 1, Rapid Penetration, for 12 points of power armour with one Sergeant.'
  version: "0.1.0"
  seed: "20"
  hulk: Cradle of Dust
  solo: false
  campaign:
    id: expunge
    name: Expunge campaign
    summary: Four power armour missions, each with a fresh force, and then the Terminators go in.
    stages:
    - id: rapid-penetration
      name: Rapid Penetration
      outcomes:
        marines:
          text: Lenja's squad cut its way through to the next sector.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
        draw:
          text: Too few of Lenja's squad got through to be of much help to Julinon.
          then: ""
          ends: ""
          flags: [one-marine-short]
          forfeit: false
          no_survivors: false
        stealers:
          text: Lenja never arrived, and Julinon was overrun. The outpost is left to the bombers.
          then: ""
          ends: stealers
          flags: []
          forfeit: false
          no_survivors: false
      scenario: ""
      briefing: ""
      story: ""
      muster: "12 points of power armour with one Sergeant"
      repeat: 1
      rules:
      - {rule: ruled-out, winner: marines, because: four Marines must get out, least_killed: 0, most_killed: 10000, least_survivors: 0, most_survivors: 3}
      - {rule: ruled-out, winner: draw, because: two Marines must get out, least_killed: 0, most_killed: 10000, least_survivors: 0, most_survivors: 1}
      sides: []
    - id: perimeter-closure
      name: Perimeter Closure
      outcomes:
        marines: {text: Julinon sealed the ground floor behind him., then: "", ends: "", flags: [], forfeit: false, no_survivors: false}
        draw:
          text: One way in stayed open, and somebody had to stay and watch it.
          then: ""
          ends: ""
          flags: [one-marine-short]
          forfeit: false
          no_survivors: false
        stealers:
          text: The ground floor could not be closed, and the Captain called his squads back.
          then: ""
          ends: stealers
          flags: []
          forfeit: false
          no_survivors: false
      scenario: ""
      briefing: ""
      story: ""
      muster: "13 points of power armour with one Sergeant"
      repeat: 1
      rules: []
      sides: []
    - id: prolonged-stalking
      name: Prolonged Stalking
      outcomes:
        marines:
          text: When the lower level fell quiet, it was a Marine who still stood.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
        stealers:
          text: Nobody came back up from the lower level, and the outpost was given up.
          then: ""
          ends: stealers
          flags: []
          forfeit: false
          no_survivors: true
      scenario: ""
      briefing: ""
      story: ""
      muster: "24 points of power armour with two Sergeants"
      repeat: 1
      rules:
      - {rule: ruled-out, winner: marines, because: a Marine must be left alive, least_killed: 0, most_killed: 10000, least_survivors: 0, most_survivors: 0}
      sides: []
    - id: hold-tight
      name: Hold Tight
      outcomes:
        marines:
          text: Forst was still firing when the Terminators reached him.
          then: ""
          ends: ""
          flags: [hybrids-mauled]
          forfeit: false
          no_survivors: false
        draw: {text: Forst's squad fell with help almost in sight., then: "", ends: "", flags: [costly-stand], forfeit: false, no_survivors: true}
        stealers:
          text: Forst's squad was swept away, and the Hybrids had time to lay their trap.
          then: ""
          ends: ""
          flags: [terminators-ambushed]
          forfeit: false
          no_survivors: true
      scenario: ""
      briefing: ""
      story: ""
      muster: "15 points of power armour with one Sergeant"
      repeat: 1
      rules:
      - {rule: ruled-out, winner: marines, because: a Marine must be left alive, least_killed: 0, most_killed: 10000, least_survivors: 0, most_survivors: 0}
      sides: []
    - id: search-and-destroy
      name: Search and Destroy
      outcomes:
        marines: {text: The Terminators finished what the squads began., then: "", ends: marines, flags: [], forfeit: false, no_survivors: false}
        stealers:
          text: Even the Terminators were not enough. The outpost is lost.
          then: ""
          ends: stealers
          flags: []
          forfeit: false
          no_survivors: true
      scenario: ""
      briefing: Squad after squad has paid for this ground, and the Terminators have come to collect. What is left of the brood is armed, cornered and waiting on the lowest level. Captain Nashemrarod wants the outpost back whole, with nothing alive in it.
      story: The Terminators went down to the lowest level, to end it.
      muster: "30 points of Terminators (a house rule), less any penalty"
      repeat: 1
      rules:
      - rule: remark
        title: The fifth mission†
        text: The rulebook sets this mission's penalties but leaves it out, so the rest of it is ours.
      sides:
      - {id: marines, army: terminators, name: "", points: 30, force: "", only: true, limits: [], favours: [], wargear: [], timer: null, timer_seconds: null, blips: null, leaders: [], rules: []}
      - id: stealers
        army: hybrids
        name: ""
        points: null
        force: ""
        only: false
        limits: []
        favours: []
        wargear: []
        timer: null
        timer_seconds: null
        blips: {start: 0, per_turn: null, total: null, rolled: true, extra: 0, ambush: 4, schedule: [], die: [], cup: expanded, letters: hold-tight}
        leaders: []
        rules: []
    story: Something has emptied an outpost, and a passing detachment in power armour is sent to learn what. Squad after squad must buy ground for the next, until the Terminators can be brought to bear.
    side: marines
    enemy: stealers
    names: {marines: Marines, stealers: Genestealers}
    force: null
    max_bid: null
    solo: false
    resources: {}
    rules: []
    flags:
    - id: one-marine-short
      name: One Marine short
      text: The Marines buy their force as usual, then remove one Marine of their choice.
      lasts: mission
      command: 0
      seconds: 0
      psi_percent: 100
      points: 0
      drop: 1
      letters: 0
      letters_from: []
    - id: hybrids-mauled
      name: The Hybrids are mauled
      text: The Genestealers lose two lettered blips, drawn at random from A to I.
      lasts: mission
      command: 0
      seconds: 0
      psi_percent: 100
      points: 0
      drop: 0
      letters: 2
      letters_from: [A, B, C, D, E, F, G, H, I]
    - id: costly-stand
      name: A costly stand
      text: The Genestealers lose one lettered blip, drawn at random from A to I, and the Marines have 3 points less to spend.
      lasts: mission
      command: 0
      seconds: 0
      psi_percent: 100
      points: -3
      drop: 0
      letters: 1
      letters_from: [A, B, C, D, E, F, G, H, I]
    - {id: terminators-ambushed, name: The Terminators are ambushed, text: The Marines have 5 points less to spend., lasts: mission, command: 0, seconds: 0, psi_percent: 100, points: -5, drop: 0, letters: 0, letters_from: []}
    grades: []
  choices: {}
- event: mission
  check: "8f7d7e2c4aa7"
  says:
  - 'Mission 1, Rapid Penetration: sent A (10 strong).'
  changes: {}
  orders: {}
  squads: [A]
  models: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10]
  force:
    id: marines
    army: power-armour
    name: Marines
    army_name: Power armour
    points: 12
    spent: 10
    timer_seconds: 150
    timer: {base: 120}
    command: 0
    squads:
    - id: A
      type: tactical
      cost: 10
      options: [grenades, melta-bombs]
      models:
      - id: A1
        name: Lenja
        rank: sergeant
        wargear: [bolter, crack-grenades, frag-grenades, melta-bombs]
        profile: sergeant
        title: Sergeant
        gear: Bolter, crack grenades, frag grenades, melta-bombs
        leader: true
        supplies:
        - {wargear: melta-bombs, label: Melta-bombs, load: 8}
        odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
        named: true
      - id: A2
        name: Odo
        rank: marine
        wargear: [flamer, crack-grenades, frag-grenades]
        profile: flamer
        title: Marine
        gear: Flamer, crack grenades, frag grenades
        supplies:
        - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
        odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
      - id: A3
        name: Isidor
        rank: marine
        wargear: [missile-launcher, crack-grenades, frag-grenades]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher, crack grenades, frag grenades
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: A4
        name: Varro
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A5
        name: Ephraim
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A6
        name: Konrad
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A7
        name: Linus
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A8
        name: Garrick
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A9
        name: Laban
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A10
        name: Jericho
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      name: Lenja
      title: Tactical squad
      house: false
      named: false
      reserve: false
    rules: [crack-terminus]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-rapid-penetration-1"
    seeds: {scenario: "20-rapid-penetration-1", board: "20-rapid-penetration-1", stealers: "20-rapid-penetration-1", marines: "20-rapid-penetration-1", names: "20-rapid-penetration-1"}
    options: {}
    scenario: rapid-penetration
    story:
      title: Rapid Penetration
      hulk: ""
      scenario: Rapid Penetration
      text: Sergeant Lenja was sent to look over a deserted outpost after the locals complained of nightmares. The nightmares are now between his squad and the door it came in by. Other Marines have broken into the next sector, and the only way to live is to reach them.
    rules:
    - name: force
      params: {side: marines, points: 12, spent: 10, models: 10, squads: [A], timer_seconds: 150}
      topic: forces
      text: "10 models in squad A, bought for 10 of 12 points. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 2, per_turn: 1, total: null, schedule: [], rolled_each_turn: false}
      topic: forces
      text: "2 blips at the start, then 1 a turn, without end."
      title: Genestealers
    - name: reach-exit
      params: {needed: 4}
      topic: objective
      text: The Marines must get 4 of their number off the board by the exit.
    - name: deploy-marked
      params:
        first: true
        side: marines
        zones:
        - {id: "1", end: G, squads: [A], squares: 10, overflow: 0}
        - {id: "2", end: H, squads: [], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up by squads in areas 1 and 2, and move first. We suggest squad A in area 1.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F], blips: true}
      topic: deployment
      text: Blips arrive at entries A to F.
      title: Genestealers
    - name: start-apart
      params: {}
      topic: deployment
      text: The two starting blips go to different entries.
    - name: no-securing
      params: {}
      topic: special
      text: No entry can be secured.
      title: Securing
    - name: no-ambush
      params: {side: stealers}
      topic: special
      text: The Genestealers have no ambush blips.
      title: Ambushes
    - name: exits-made
      params: {win: 4, draw: 2}
      topic: victory
      text: The Marines win if 4 leave by the exit. With 2 or 3 it is a draw. With fewer, the Genestealers win.
      track: {label: Marines out, boxes: ["1", "2 draw", "3 draw", "4 win"]}
    board:
      tiles:
      - {id: "5", x: 9, y: 0, deck: 0, width: 6, height: 14, turns: 3, name: Muster room}
      - {id: "6", x: 9, y: 14, deck: 0, width: 3, height: 9, turns: 3, name: Great crossing}
      - {id: "7", x: 6, y: 15, deck: 0, width: 3, height: 8, turns: 3, name: Cable gallery}
      - {id: "9", x: 12, y: 14, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
      - {id: "8", x: 6, y: 23, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
      - {id: "2", x: 9, y: 24, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
      - {id: "3", x: 0, y: 8, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
      sections:
      - {id: 1, kind: straight-5, squares: [[10, 0, 0], [10, 1, 0], [10, 2, 0], [10, 3, 0], [10, 4, 0]]}
      - {id: 2, kind: room-3, squares: [[10, 5, 0], [9, 6, 0], [10, 6, 0], [11, 6, 0], [9, 7, 0], [10, 7, 0], [11, 7, 0], [12, 7, 0], [9, 8, 0], [10, 8, 0], [11, 8, 0], [10, 9, 0]]}
      - {id: 3, kind: straight-2, squares: [[13, 7, 0], [14, 7, 0]]}
      - {id: 4, kind: straight-5, squares: [[15, 7, 0], [16, 7, 0], [17, 7, 0], [18, 7, 0], [19, 7, 0]]}
      - {id: 5, kind: straight-2, squares: [[1, 8, 0], [1, 9, 0]]}
      - {id: 6, kind: room-3, squares: [[1, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0], [0, 12, 0], [1, 12, 0], [2, 12, 0], [3, 12, 0], [0, 13, 0], [1, 13, 0], [2, 13, 0], [1, 14, 0]]}
      - {id: 7, kind: straight-4, squares: [[10, 10, 0], [10, 11, 0], [10, 12, 0], [10, 13, 0]]}
      - {id: 8, kind: straight-2, squares: [[4, 12, 0], [5, 12, 0]]}
      - {id: 9, kind: cross, squares: [[10, 14, 0], [9, 15, 0], [10, 15, 0], [11, 15, 0], [10, 16, 0]]}
      - {id: 10, kind: tee, squares: [[13, 14, 0], [12, 15, 0], [13, 15, 0], [13, 16, 0]]}
      - {id: 11, kind: straight-4, squares: [[1, 15, 0], [1, 16, 0], [1, 17, 0], [1, 18, 0]]}
      - {id: 12, kind: corner, squares: [[7, 15, 0], [8, 15, 0], [7, 16, 0]]}
      - {id: 13, kind: straight-3, squares: [[7, 17, 0], [7, 18, 0], [7, 19, 0]]}
      - {id: 14, kind: straight-3, squares: [[10, 17, 0], [10, 18, 0], [10, 19, 0]]}
      - {id: 15, kind: tee, squares: [[13, 17, 0], [13, 18, 0], [14, 18, 0], [13, 19, 0]]}
      - {id: 16, kind: straight-5, squares: [[15, 18, 0], [16, 18, 0], [17, 18, 0], [18, 18, 0], [19, 18, 0]]}
      - {id: 17, kind: room-2, squares: [[1, 19, 0], [0, 20, 0], [1, 20, 0], [2, 20, 0], [0, 21, 0], [1, 21, 0], [2, 21, 0], [3, 21, 0], [0, 22, 0], [1, 22, 0], [2, 22, 0]]}
      - {id: 18, kind: cross, squares: [[7, 20, 0], [6, 21, 0], [7, 21, 0], [8, 21, 0], [7, 22, 0]]}
      - {id: 19, kind: cross, squares: [[10, 20, 0], [9, 21, 0], [10, 21, 0], [11, 21, 0], [10, 22, 0]]}
      - {id: 20, kind: corner, squares: [[13, 20, 0], [12, 21, 0], [13, 21, 0]]}
      - {id: 21, kind: straight-2, squares: [[4, 21, 0], [5, 21, 0]]}
      - {id: 22, kind: straight-3, squares: [[7, 23, 0], [7, 24, 0], [7, 25, 0]]}
      - {id: 23, kind: corner, squares: [[10, 24, 0], [11, 24, 0], [10, 25, 0]]}
      - {id: 24, kind: tee, squares: [[12, 24, 0], [13, 24, 0], [14, 24, 0], [13, 25, 0]]}
      - {id: 25, kind: cross, squares: [[7, 26, 0], [6, 27, 0], [7, 27, 0], [8, 27, 0], [7, 28, 0]]}
      - {id: 26, kind: cross, squares: [[10, 26, 0], [9, 27, 0], [10, 27, 0], [11, 27, 0], [10, 28, 0]]}
      - {id: 27, kind: corner, squares: [[13, 26, 0], [12, 27, 0], [13, 27, 0]]}
      - {id: 28, kind: straight-5, squares: [[20, 18, 0], [21, 18, 0], [22, 18, 0], [23, 18, 0], [24, 18, 0]]}
      doors:
      - {kind: door, square: [1, 10, 0]}
      - {kind: door, square: [1, 14, 0]}
      - {kind: door, square: [1, 19, 0]}
      - {kind: door, square: [3, 12, 0]}
      - {kind: door, square: [3, 21, 0]}
      - {kind: door, square: [10, 5, 0]}
      - {kind: door, square: [10, 9, 0]}
      - {kind: door, square: [10, 26, 0]}
      - {kind: door, square: [12, 7, 0]}
      - {kind: door, square: [13, 19, 0]}
      entries:
      - {id: A, side: stealers, square: [10, 0, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [6, 27, 0], facing: west, secured: false}
      - {id: C, side: stealers, square: [7, 28, 0], facing: south, secured: false}
      - {id: D, side: stealers, square: [10, 28, 0], facing: south, secured: false}
      - {id: E, side: stealers, square: [14, 24, 0], facing: east, secured: false}
      - {id: F, side: stealers, square: [1, 8, 0], facing: north, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[24, 18, 0], [23, 18, 0], [22, 18, 0], [21, 18, 0], [20, 18, 0], [19, 18, 0], [18, 18, 0], [17, 18, 0], [16, 18, 0], [15, 18, 0]], end: G, facing: east, squads: [A], lengthened: 5}
      - {id: "2", kind: deployment, side: marines, squares: [[19, 7, 0], [18, 7, 0], [17, 7, 0], [16, 7, 0], [15, 7, 0]], end: H, facing: east}
      - {id: "3", kind: exit, side: marines, squares: [[5, 12, 0]], label: Exit, end: I, facing: east}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: power-armour
      name: Marines
      army_name: Power armour
      points: 12
      spent: 10
      timer_seconds: 150
      timer: {base: 120}
      command: 0
      squads:
      - id: A
        type: tactical
        cost: 10
        options: [grenades, melta-bombs]
        models:
        - id: A1
          name: Lenja
          rank: sergeant
          wargear: [bolter, crack-grenades, frag-grenades, melta-bombs]
          profile: sergeant
          title: Sergeant
          gear: Bolter, crack grenades, frag grenades, melta-bombs
          leader: true
          supplies:
          - {wargear: melta-bombs, label: Melta-bombs, load: 8}
          odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
          named: true
        - id: A2
          name: Odo
          rank: marine
          wargear: [flamer, crack-grenades, frag-grenades]
          profile: flamer
          title: Marine
          gear: Flamer, crack grenades, frag grenades
          supplies:
          - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
          odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
        - id: A3
          name: Isidor
          rank: marine
          wargear: [missile-launcher, crack-grenades, frag-grenades]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher, crack grenades, frag grenades
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: A4
          name: Varro
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A5
          name: Ephraim
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A6
          name: Konrad
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A7
          name: Linus
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A8
          name: Garrick
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A9
          name: Laban
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A10
          name: Jericho
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        name: Lenja
        title: Tactical squad
        house: false
        named: false
        reserve: false
      rules: [crack-terminus]
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 2
        per_turn: 1
        total: null
        ambush: 0
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6−1", "1D6−1", Power armour], [Marine, "4", "1D6−2", "1D6−2", Power armour], ['Marine, flamer', "4", "1D6−3", "1D6−3", Power armour], ['Marine, missile launcher', "4", "1D6−3", "1D6−3", Power armour], [Genestealer, "6", "3D6", "2D6", Stealer]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Power armour, "1", "2", "0", "1", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Power armour, Door, Shots, Use], rows: [[Bolter, "1", any, "1", "6", "5+†", "no", "", 'move, overwatch, sustained +2'], [Flamer, "2", "12", "1", "4+", "2+", "no", "6", section], ['Missile launcher: crack', "2", any, "1", "2+", "1+†", auto, "", ""], ['Missile launcher: plasma', "2", any, "1", "4+", "4+", "5+", "", section], [Crack grenades, "2", "2–3", "1", "3+", "2+†", auto, "", ""], [Frag grenades, "2", next, "1", "6", "4+", "no", "", section], [Melta-bombs, "2", "2–3", "1", auto, auto, auto, "8", ""]]}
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
      - id: light-footed
        title: Turning in power armour
        text: A 90° turn is free only in the Marines' own turn, and never twice running. At other times it costs 1 AP, and turning about costs 2.
      - id: terminus
        title: Terminus
        text: For 2 AP a Marine primes a crack grenade, and fights on as usual. If he dies in close assault his killer takes a crack grenade hit. If he is shot, it harms nobody else.
      - id: flanked
        title: Flanking a Genestealer
        text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
      - id: blips
        title: Blips
        text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
      - id: grenades
        title: Grenades
        text: Throw while halted, at something in sight and in the fire arc. "Next" means a section that adjoins the thrower's. The supply is endless unless the table counts it, and only frag and melta leave a marker.
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: missile-launcher
        title: Missile launcher
        text: Fire while halted, choosing the missile each time; there is no end to them and they leave no marker. Its bearer pays 1 AP to turn 90° and 2 AP to turn about.
      - id: frag-grenades
        title: Frag grenades
        text: Their marker blocks sight, but not movement, until the end of the enemy's turn.
      - id: melta-bombs
        title: Melta-bombs
        text: 'The square blocks sight and movement until the end of the enemy''s turn, and is then a pitfall: a Marine who enters falls on a 1, and Genestealers are safe. No second bomb can go there.'
    debrief: {ledger: "", heading: 'Expunge campaign, mission 1', winners: [marines, draw, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
- event: result
  check: c4259bbc3305
  says:
  - 'Mission 1, Rapid Penetration: a draw. Too few of Lenja''s squad got through to be of much help to Julinon.'
  - 'Killed: Odo (A2).'
  - One Marine short. The Marines buy their force as usual, then remove one Marine of their choice.
  - 'To come: Mission 2, Perimeter Closure, for 13 points of power armour with one Sergeant.'
  winner: draw
  changes:
    dead: {A2: battle}
    flags: [one-marine-short]
    fought: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10]
    stage: perimeter-closure
- event: mission
  check: "86a16404ac59"
  says:
  - 'Mission 2, Perimeter Closure: sent A and B (13 strong).'
  - 'Removed from the force: Justus (A3).'
  changes: {dropped: [A3]}
  orders: {drop: [A3]}
  squads: [A, B]
  models: [A1, A2, A4, A5, A6, A7, A8, A9, A10, B1, B2, B3, B4]
  force:
    id: marines
    army: power-armour
    name: Marines
    army_name: Power armour
    points: 13
    spent: 13
    timer_seconds: 150
    timer: {base: 120}
    command: 0
    squads:
    - id: A
      type: tactical
      cost: 9
      options: [grenades]
      models:
      - id: A1
        name: Julinon
        rank: sergeant
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: sergeant
        title: Sergeant
        gear: Bolter, crack grenades, frag grenades
        leader: true
        odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
        named: true
      - id: A2
        name: Roderic
        rank: marine
        wargear: [flamer, crack-grenades, frag-grenades]
        profile: flamer
        title: Marine
        gear: Flamer, crack grenades, frag grenades
        supplies:
        - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
        odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
      - id: A3
        name: Justus
        rank: marine
        wargear: [missile-launcher, crack-grenades, frag-grenades]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher, crack grenades, frag grenades
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: A4
        name: Wulfram
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A5
        name: Matthias
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A6
        name: Godric
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A7
        name: Leander
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A8
        name: Cyprian
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A9
        name: Vitus
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A10
        name: Joachim
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      name: Julinon
      title: Tactical squad
      house: false
      named: false
      reserve: false
    - id: B
      type: heavy-weapons
      cost: 4
      options: []
      models:
      - id: B1
        name: Brannoc
        rank: marine
        wargear: [missile-launcher]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: B2
        name: Achor
        rank: marine
        wargear: [missile-launcher]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: B3
        name: Tobias
        rank: marine
        wargear: [bolter]
        profile: bolter
        title: Marine
        gear: Bolter
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: B4
        name: Ulric
        rank: marine
        wargear: [bolter]
        profile: bolter
        title: Marine
        gear: Bolter
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      name: Brannoc
      title: Heavy weapons squad
      house: false
      named: false
      reserve: false
    rules: [crack-terminus]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-perimeter-closure-1"
    seeds: {scenario: "20-perimeter-closure-1", board: "20-perimeter-closure-1", stealers: "20-perimeter-closure-1", marines: "20-perimeter-closure-1", names: "20-perimeter-closure-1"}
    options: {}
    scenario: perimeter-closure
    story:
      title: Perimeter Closure
      hulk: ""
      scenario: Perimeter Closure
      text: Lenja's fight has drawn the brood away, and Sergeant Julinon has blasted in behind it. Four ways lead up from the levels below. No more Marines can land until he has shut them, and the Genestealers have begun to turn round.
    rules:
    - name: force
      params: {side: marines, points: 13, spent: 13, models: 13, squads: [A, B], timer_seconds: 150}
      topic: forces
      text: "13 models in squads A and B, bought for 13 points. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 2, per_turn: 1, total: null, schedule: [], rolled_each_turn: false}
      topic: forces
      text: "2 blips at the start, then 1 a turn, without end."
      title: Genestealers
    - name: secure-all
      params: {entries: [A, B, C, D]}
      topic: objective
      text: The Marines must secure all 4 entries, A, B, C and D.
    - name: deploy-marked
      params:
        first: true
        side: marines
        zones:
        - {id: "1", end: E, squads: [A], squares: 9, overflow: 0}
        - {id: "2", end: F, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up by squads in areas 1 and 2, and move first. We suggest squad A in area 1, squad B in area 2.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D], blips: true}
      topic: deployment
      text: Blips arrive at entries A, B, C and D.
      title: Genestealers
    - name: secure-entries
      params: {}
      topic: special
      text: The Marines can secure an entry by walking up to it. Nothing more comes through.
      title: Securing
    - name: no-ambush
      params: {side: stealers}
      topic: special
      text: The Genestealers have no ambush blips.
      title: Ambushes
    - name: entries-sealed
      params: {win: 4, draw: 3}
      topic: victory
      text: The Marines win by securing all 4 entries. With 3 it is a draw. With fewer, the Genestealers win.
    - name: dropped
      params: {models: [A3]}
      topic: forces
      text: 'Removed from the force: Justus (A3).'
      title: Left behind
    - name: one-marine-short
      params: {letters: [], command: 0, seconds: 0, points: 0}
      topic: special
      text: The Marines buy their force as usual, then remove one Marine of their choice.
      title: One Marine short
    - name: securing-entries
      params: {}
      topic: reference
      text: 'An entry is secured, at no AP cost, when one of the Marines steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
      title: Securing entries
    board:
      tiles:
      - {id: "6", x: 8, y: 12, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
      - {id: "9", x: 9, y: 15, deck: 0, width: 8, height: 3, turns: 0, name: Switch house}
      - {id: "1", x: 0, y: 12, deck: 0, width: 8, height: 6, turns: 0, name: Coolant loop}
      - {id: "8", x: 5, y: 9, deck: 0, width: 6, height: 3, turns: 0, name: Spinal corridor}
      - {id: "10", x: 17, y: 15, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
      - {id: "5", x: 5, y: 18, deck: 0, width: 6, height: 14, turns: 3, name: Muster room}
      - {id: "4", x: 14, y: 0, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
      sections:
      - {id: 1, kind: room-2, squares: [[14, 0, 0], [15, 0, 0], [16, 0, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0], [17, 1, 0], [14, 2, 0], [15, 2, 0], [16, 2, 0], [15, 3, 0]]}
      - {id: 2, kind: straight-4, squares: [[18, 1, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0]]}
      - {id: 3, kind: straight-4, squares: [[22, 1, 0], [23, 1, 0], [24, 1, 0], [25, 1, 0]]}
      - {id: 4, kind: straight-5, squares: [[9, 4, 0], [9, 5, 0], [9, 6, 0], [9, 7, 0], [9, 8, 0]]}
      - {id: 5, kind: straight-5, squares: [[15, 4, 0], [15, 5, 0], [15, 6, 0], [15, 7, 0], [15, 8, 0]]}
      - {id: 6, kind: cross, squares: [[9, 9, 0], [8, 10, 0], [9, 10, 0], [10, 10, 0], [9, 11, 0]]}
      - {id: 7, kind: tee, squares: [[15, 9, 0], [14, 10, 0], [15, 10, 0], [15, 11, 0]]}
      - {id: 8, kind: straight-5, squares: [[0, 10, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0], [4, 10, 0]]}
      - {id: 9, kind: straight-3, squares: [[5, 10, 0], [6, 10, 0], [7, 10, 0]]}
      - {id: 10, kind: tee, squares: [[0, 12, 0], [0, 13, 0], [1, 13, 0], [0, 14, 0]]}
      - {id: 11, kind: cross, squares: [[9, 12, 0], [8, 13, 0], [9, 13, 0], [10, 13, 0], [9, 14, 0]]}
      - {id: 12, kind: cross, squares: [[15, 12, 0], [14, 13, 0], [15, 13, 0], [16, 13, 0], [15, 14, 0]]}
      - {id: 13, kind: straight-3, squares: [[2, 13, 0], [3, 13, 0], [4, 13, 0]]}
      - {id: 14, kind: tee, squares: [[5, 13, 0], [6, 13, 0], [7, 13, 0], [6, 14, 0]]}
      - {id: 15, kind: straight-3, squares: [[11, 13, 0], [12, 13, 0], [13, 13, 0]]}
      - {id: 16, kind: corner, squares: [[0, 15, 0], [0, 16, 0], [1, 16, 0]]}
      - {id: 17, kind: tee, squares: [[6, 15, 0], [5, 16, 0], [6, 16, 0], [6, 17, 0]]}
      - {id: 18, kind: corner, squares: [[9, 15, 0], [9, 16, 0], [10, 16, 0]]}
      - {id: 19, kind: tee, squares: [[15, 15, 0], [14, 16, 0], [15, 16, 0], [16, 16, 0]]}
      - {id: 20, kind: room-2, squares: [[21, 15, 0], [22, 15, 0], [23, 15, 0], [20, 16, 0], [21, 16, 0], [22, 16, 0], [23, 16, 0], [21, 17, 0], [22, 17, 0], [23, 17, 0], [22, 18, 0]]}
      - {id: 21, kind: straight-3, squares: [[2, 16, 0], [3, 16, 0], [4, 16, 0]]}
      - {id: 22, kind: tee, squares: [[11, 16, 0], [12, 16, 0], [13, 16, 0], [12, 17, 0]]}
      - {id: 23, kind: straight-3, squares: [[17, 16, 0], [18, 16, 0], [19, 16, 0]]}
      - {id: 24, kind: straight-5, squares: [[6, 18, 0], [6, 19, 0], [6, 20, 0], [6, 21, 0], [6, 22, 0]]}
      - {id: 25, kind: room-1, squares: [[22, 19, 0], [21, 20, 0], [22, 20, 0], [23, 20, 0], [21, 21, 0], [22, 21, 0], [23, 21, 0], [21, 22, 0], [22, 22, 0], [23, 22, 0]]}
      - {id: 26, kind: room-3, squares: [[6, 23, 0], [5, 24, 0], [6, 24, 0], [7, 24, 0], [5, 25, 0], [6, 25, 0], [7, 25, 0], [8, 25, 0], [5, 26, 0], [6, 26, 0], [7, 26, 0], [6, 27, 0]]}
      - {id: 27, kind: straight-2, squares: [[9, 25, 0], [10, 25, 0]]}
      - {id: 28, kind: straight-4, squares: [[6, 28, 0], [6, 29, 0], [6, 30, 0], [6, 31, 0]]}
      - {id: 29, kind: straight-4, squares: [[-4, 10, 0], [-3, 10, 0], [-2, 10, 0], [-1, 10, 0]]}
      doors:
      - {kind: door, square: [6, 15, 0]}
      - {kind: door, square: [6, 23, 0]}
      - {kind: door, square: [6, 27, 0]}
      - {kind: door, square: [8, 25, 0]}
      - {kind: door, square: [15, 3, 0]}
      - {kind: door, square: [17, 1, 0]}
      - {kind: door, square: [20, 16, 0]}
      - {kind: door, square: [22, 18, 0]}
      entries:
      - {id: A, side: stealers, square: [16, 13, 0], facing: east, secured: false}
      - {id: B, side: stealers, square: [12, 17, 0], facing: south, secured: false}
      - {id: C, side: stealers, square: [10, 25, 0], facing: east, secured: false}
      - {id: D, side: stealers, square: [6, 31, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[-4, 10, 0], [-3, 10, 0], [-2, 10, 0], [-1, 10, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0], [4, 10, 0]], end: E, facing: west, squads: [A], lengthened: 4}
      - {id: "2", kind: deployment, side: marines, squares: [[9, 4, 0], [9, 5, 0], [9, 6, 0], [9, 7, 0], [9, 8, 0]], end: F, facing: north, squads: [B]}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: power-armour
      name: Marines
      army_name: Power armour
      points: 13
      spent: 13
      timer_seconds: 150
      timer: {base: 120}
      command: 0
      squads:
      - id: A
        type: tactical
        cost: 9
        options: [grenades]
        models:
        - id: A1
          name: Julinon
          rank: sergeant
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: sergeant
          title: Sergeant
          gear: Bolter, crack grenades, frag grenades
          leader: true
          odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
          named: true
        - id: A2
          name: Roderic
          rank: marine
          wargear: [flamer, crack-grenades, frag-grenades]
          profile: flamer
          title: Marine
          gear: Flamer, crack grenades, frag grenades
          supplies:
          - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
          odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
        - id: A4
          name: Wulfram
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A5
          name: Matthias
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A6
          name: Godric
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A7
          name: Leander
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A8
          name: Cyprian
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A9
          name: Vitus
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A10
          name: Joachim
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        name: Julinon
        title: Tactical squad
        house: false
        named: false
        reserve: false
      - id: B
        type: heavy-weapons
        cost: 4
        options: []
        models:
        - id: B1
          name: Brannoc
          rank: marine
          wargear: [missile-launcher]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: B2
          name: Achor
          rank: marine
          wargear: [missile-launcher]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: B3
          name: Tobias
          rank: marine
          wargear: [bolter]
          profile: bolter
          title: Marine
          gear: Bolter
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: B4
          name: Ulric
          rank: marine
          wargear: [bolter]
          profile: bolter
          title: Marine
          gear: Bolter
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        name: Brannoc
        title: Heavy weapons squad
        house: false
        named: false
        reserve: false
      rules: [crack-terminus]
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 2
        per_turn: 1
        total: null
        ambush: 0
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6−1", "1D6−1", Power armour], [Marine, "4", "1D6−2", "1D6−2", Power armour], ['Marine, flamer', "4", "1D6−3", "1D6−3", Power armour], ['Marine, missile launcher', "4", "1D6−3", "1D6−3", Power armour], [Genestealer, "6", "3D6", "2D6", Stealer]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Power armour, "1", "2", "0", "1", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Power armour, Door, Shots, Use], rows: [[Bolter, "1", any, "1", "6", "5+†", "no", "", 'move, overwatch, sustained +2'], [Flamer, "2", "12", "1", "4+", "2+", "no", "6", section], ['Missile launcher: crack', "2", any, "1", "2+", "1+†", auto, "", ""], ['Missile launcher: plasma', "2", any, "1", "4+", "4+", "5+", "", section], [Crack grenades, "2", "2–3", "1", "3+", "2+†", auto, "", ""], [Frag grenades, "2", next, "1", "6", "4+", "no", "", section]]}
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
      - id: light-footed
        title: Turning in power armour
        text: A 90° turn is free only in the Marines' own turn, and never twice running. At other times it costs 1 AP, and turning about costs 2.
      - id: terminus
        title: Terminus
        text: For 2 AP a Marine primes a crack grenade, and fights on as usual. If he dies in close assault his killer takes a crack grenade hit. If he is shot, it harms nobody else.
      - id: flanked
        title: Flanking a Genestealer
        text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
      - id: blips
        title: Blips
        text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
      - id: grenades
        title: Grenades
        text: Throw while halted, at something in sight and in the fire arc. "Next" means a section that adjoins the thrower's. The supply is endless unless the table counts it, and only frag and melta leave a marker.
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: missile-launcher
        title: Missile launcher
        text: Fire while halted, choosing the missile each time; there is no end to them and they leave no marker. Its bearer pays 1 AP to turn 90° and 2 AP to turn about.
      - id: frag-grenades
        title: Frag grenades
        text: Their marker blocks sight, but not movement, until the end of the enemy's turn.
    debrief: {ledger: "", heading: 'Expunge campaign, mission 2', winners: [marines, draw, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "2ed0b2fdcdeb"
  says:
  - 'Mission 2, Perimeter Closure: the Marines won. Julinon sealed the ground floor behind him.'
  - Nobody was killed in play.
  - 'To come: Mission 3, Prolonged Stalking, for 24 points of power armour with two Sergeants.'
  winner: marines
  changes: {lapsed: [one-marine-short], fought: [A1, A2, A4, A5, A6, A7, A8, A9, A10, B1, B2, B3, B4], stage: prolonged-stalking}
- event: mission
  check: "091cf3d4d51c"
  says:
  - 'Mission 3, Prolonged Stalking: sent A and B (20 strong).'
  changes: {}
  orders: {}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10]
  force:
    id: marines
    army: power-armour
    name: Marines
    army_name: Power armour
    points: 24
    spent: 24
    timer_seconds: 180
    timer: {base: 120}
    command: 0
    squads:
    - id: A
      type: tactical
      cost: 9
      options: [grenades]
      models:
      - id: A1
        name: Brayden
        rank: sergeant
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: sergeant
        title: Sergeant
        gear: Bolter, crack grenades, frag grenades
        leader: true
        odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
        named: true
      - id: A2
        name: Drustan
        rank: marine
        wargear: [flamer, crack-grenades, frag-grenades]
        profile: flamer
        title: Marine
        gear: Flamer, crack grenades, frag grenades
        supplies:
        - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
        odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
      - id: A3
        name: Marcian
        rank: marine
        wargear: [missile-launcher, crack-grenades, frag-grenades]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher, crack grenades, frag grenades
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: A4
        name: Ephraim
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A5
        name: Silas
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A6
        name: Phineas
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A7
        name: Varro
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A8
        name: Priscus
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A9
        name: Damaris
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A10
        name: Godric
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      name: Brayden
      title: Tactical squad
      house: false
      named: false
      reserve: false
    - id: B
      type: devastator
      cost: 15
      options: [melta-bombs]
      models:
      - id: B1
        name: Tuscarny
        rank: sergeant
        wargear: [bolter, crack-grenades, frag-grenades, melta-bombs]
        profile: grenadier-sergeant
        title: Sergeant
        gear: Bolter, crack grenades, frag grenades, melta-bombs
        leader: true
        supplies:
        - {wargear: melta-bombs, label: Melta-bombs, load: 8}
        odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
        named: true
      - id: B2
        name: Torvald
        rank: marine
        wargear: [flamer, crack-grenades, frag-grenades]
        profile: grenadier-flamer
        title: Marine
        gear: Flamer, crack grenades, frag grenades
        supplies:
        - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
        odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
      - id: B3
        name: Cassian
        rank: marine
        wargear: [flamer, crack-grenades, frag-grenades]
        profile: grenadier-flamer
        title: Marine
        gear: Flamer, crack grenades, frag grenades
        supplies:
        - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
        odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
      - id: B4
        name: Ivo
        rank: marine
        wargear: [missile-launcher]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: B5
        name: Cadmus
        rank: marine
        wargear: [missile-launcher]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: B6
        name: Berengar
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: grenadier
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: B7
        name: Linus
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: grenadier
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: B8
        name: Vitus
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: grenadier
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: B9
        name: Jareth
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: grenadier
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: B10
        name: Ulric
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: grenadier
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      name: Tuscarny
      title: Devastator squad
      house: false
      named: false
      reserve: false
    rules: [crack-terminus]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-prolonged-stalking-1"
    seeds: {scenario: "20-prolonged-stalking-1", board: "20-prolonged-stalking-1", stealers: "20-prolonged-stalking-1", marines: "20-prolonged-stalking-1", names: "20-prolonged-stalking-1"}
    options: {}
    scenario: prolonged-stalking
    story:
      title: Prolonged Stalking
      hulk: ""
      scenario: Prolonged Stalking
      text: The ground floor is held, and Sergeants Brayden and Tuscarny have dropped into the dark below it to learn how much of the brood is left. There is not much. What there is has had a long time to choose its hiding places, and is in no hurry.
    rules:
    - name: force
      params: {side: marines, points: 24, spent: 24, models: 20, squads: [A, B], timer_seconds: 180}
      topic: forces
      text: "20 models in squads A and B, bought for 24 points. Their turn lasts 3:00."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 2, per_turn: 2, total: 30, schedule: [], rolled_each_turn: false}
      topic: forces
      text: "2 blips at the start, then up to 2 a turn, 30 in all."
      title: Genestealers
    - name: kill-them-all
      params: {}
      topic: objective
      text: Each side must wipe out the other.
    - name: deploy-brayden
      params: {}
      topic: deployment
      text: Set up by squads in rooms 1 and 2, and move first. The first Sergeant, Brayden, and his squad take room 1, which has four ways out.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H], blips: true}
      topic: deployment
      text: Blips arrive at entries A to H.
      title: Genestealers
    - name: secure-entries
      params: {}
      topic: special
      text: The Marines can secure entries. Blips lost behind one still count toward the total. Ambushes go on even when every entry is shut.
      title: Securing
    - name: ambush
      params: {counted: true, side: stealers, most: null}
      topic: special
      text: The Genestealers may use ambush blips, one a turn. One counts toward their total only if it turns out to be real.
      title: Ambushes
    - name: last-alive
      params: {}
      topic: victory
      text: The side with the last living model wins. If nobody is left at all, the Genestealers win.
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
      - {id: "7", x: 6, y: 12, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "9", x: 7, y: 15, deck: 0, width: 8, height: 3, turns: 0, name: Switch house}
      - {id: "2", x: 15, y: 12, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
      - {id: "8", x: 0, y: 12, deck: 0, width: 6, height: 3, turns: 0, name: Spinal corridor}
      - {id: "6", x: 3, y: 18, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
      - {id: four-way-room, x: 21, y: 11, deck: 0, width: 5, height: 5, turns: 3, name: Four-way room}
      - {id: "10", x: 26, y: 12, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
      - {id: "4", x: 9, y: 0, deck: 0, width: 12, height: 12, turns: 1, name: Chart room}
      sections:
      - {id: 1, kind: tee, squares: [[10, 0, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0]]}
      - {id: 2, kind: room-2, squares: [[18, 0, 0], [19, 0, 0], [20, 0, 0], [17, 1, 0], [18, 1, 0], [19, 1, 0], [20, 1, 0], [18, 2, 0], [19, 2, 0], [20, 2, 0], [19, 3, 0]]}
      - {id: 3, kind: straight-5, squares: [[12, 1, 0], [13, 1, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0]]}
      - {id: 4, kind: straight-4, squares: [[19, 4, 0], [19, 5, 0], [19, 6, 0], [19, 7, 0]]}
      - {id: 5, kind: straight-4, squares: [[19, 8, 0], [19, 9, 0], [19, 10, 0], [19, 11, 0]]}
      - {id: 6, kind: room-4, squares: [[23, 11, 0], [22, 12, 0], [23, 12, 0], [24, 12, 0], [21, 13, 0], [22, 13, 0], [23, 13, 0], [24, 13, 0], [25, 13, 0], [22, 14, 0], [23, 14, 0], [24, 14, 0], [23, 15, 0]]}
      - {id: 7, kind: cross, squares: [[4, 12, 0], [3, 13, 0], [4, 13, 0], [5, 13, 0], [4, 14, 0]]}
      - {id: 8, kind: cross, squares: [[7, 12, 0], [6, 13, 0], [7, 13, 0], [8, 13, 0], [7, 14, 0]]}
      - {id: 9, kind: cross, squares: [[19, 12, 0], [18, 13, 0], [19, 13, 0], [20, 13, 0], [19, 14, 0]]}
      - {id: 10, kind: room-2, squares: [[30, 12, 0], [31, 12, 0], [32, 12, 0], [29, 13, 0], [30, 13, 0], [31, 13, 0], [32, 13, 0], [30, 14, 0], [31, 14, 0], [32, 14, 0], [31, 15, 0]]}
      - {id: 11, kind: straight-3, squares: [[0, 13, 0], [1, 13, 0], [2, 13, 0]]}
      - {id: 12, kind: straight-3, squares: [[9, 13, 0], [10, 13, 0], [11, 13, 0]]}
      - {id: 13, kind: corner, squares: [[12, 13, 0], [13, 13, 0], [13, 14, 0]]}
      - {id: 14, kind: corner, squares: [[16, 13, 0], [17, 13, 0], [16, 14, 0]]}
      - {id: 15, kind: straight-3, squares: [[26, 13, 0], [27, 13, 0], [28, 13, 0]]}
      - {id: 16, kind: corner, squares: [[7, 15, 0], [7, 16, 0], [8, 16, 0]]}
      - {id: 17, kind: tee, squares: [[13, 15, 0], [12, 16, 0], [13, 16, 0], [14, 16, 0]]}
      - {id: 18, kind: tee, squares: [[16, 15, 0], [15, 16, 0], [16, 16, 0], [17, 16, 0]]}
      - {id: 19, kind: corner, squares: [[19, 15, 0], [18, 16, 0], [19, 16, 0]]}
      - {id: 20, kind: tee, squares: [[9, 16, 0], [10, 16, 0], [11, 16, 0], [10, 17, 0]]}
      - {id: 21, kind: room-1, squares: [[31, 16, 0], [30, 17, 0], [31, 17, 0], [32, 17, 0], [30, 18, 0], [31, 18, 0], [32, 18, 0], [30, 19, 0], [31, 19, 0], [32, 19, 0]]}
      - {id: 22, kind: cross, squares: [[4, 18, 0], [3, 19, 0], [4, 19, 0], [5, 19, 0], [4, 20, 0]]}
      - {id: 23, kind: cross, squares: [[10, 18, 0], [9, 19, 0], [10, 19, 0], [11, 19, 0], [10, 20, 0]]}
      - {id: 24, kind: straight-3, squares: [[6, 19, 0], [7, 19, 0], [8, 19, 0]]}
      doors:
      - {kind: door, square: [16, 15, 0]}
      - {kind: door, square: [17, 1, 0]}
      - {kind: door, square: [19, 3, 0]}
      - {kind: door, square: [21, 13, 0]}
      - {kind: door, square: [25, 13, 0]}
      - {kind: door, square: [28, 13, 0]}
      - {kind: door, square: [31, 15, 0]}
      entries:
      - {id: A, side: stealers, square: [11, 19, 0], facing: east, secured: false}
      - {id: B, side: stealers, square: [10, 20, 0], facing: south, secured: false}
      - {id: C, side: stealers, square: [7, 12, 0], facing: north, secured: false}
      - {id: D, side: stealers, square: [10, 0, 0], facing: north, secured: false}
      - {id: E, side: stealers, square: [9, 1, 0], facing: west, secured: false}
      - {id: F, side: stealers, square: [4, 12, 0], facing: north, secured: false}
      - {id: G, side: stealers, square: [3, 19, 0], facing: west, secured: false}
      - {id: H, side: stealers, square: [4, 20, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[22, 12, 0], [22, 13, 0], [22, 14, 0], [23, 12, 0], [23, 13, 0], [23, 14, 0], [24, 12, 0], [24, 13, 0], [24, 14, 0], [23, 11, 0]], label: Four-way room, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[30, 12, 0], [30, 13, 0], [30, 14, 0], [31, 12, 0], [31, 13, 0], [31, 14, 0], [32, 12, 0], [32, 13, 0], [32, 14, 0], [29, 13, 0]], label: Second room, squads: [B]}
      features: []
      square_mm: 30.0
      missing: {room-4: 1}
    sides:
    - id: marines
      army: power-armour
      name: Marines
      army_name: Power armour
      points: 24
      spent: 24
      timer_seconds: 180
      timer: {base: 120}
      command: 0
      squads:
      - id: A
        type: tactical
        cost: 9
        options: [grenades]
        models:
        - id: A1
          name: Brayden
          rank: sergeant
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: sergeant
          title: Sergeant
          gear: Bolter, crack grenades, frag grenades
          leader: true
          odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
          named: true
        - id: A2
          name: Drustan
          rank: marine
          wargear: [flamer, crack-grenades, frag-grenades]
          profile: flamer
          title: Marine
          gear: Flamer, crack grenades, frag grenades
          supplies:
          - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
          odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
        - id: A3
          name: Marcian
          rank: marine
          wargear: [missile-launcher, crack-grenades, frag-grenades]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher, crack grenades, frag grenades
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: A4
          name: Ephraim
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A5
          name: Silas
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A6
          name: Phineas
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A7
          name: Varro
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A8
          name: Priscus
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A9
          name: Damaris
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A10
          name: Godric
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        name: Brayden
        title: Tactical squad
        house: false
        named: false
        reserve: false
      - id: B
        type: devastator
        cost: 15
        options: [melta-bombs]
        models:
        - id: B1
          name: Tuscarny
          rank: sergeant
          wargear: [bolter, crack-grenades, frag-grenades, melta-bombs]
          profile: grenadier-sergeant
          title: Sergeant
          gear: Bolter, crack grenades, frag grenades, melta-bombs
          leader: true
          supplies:
          - {wargear: melta-bombs, label: Melta-bombs, load: 8}
          odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
          named: true
        - id: B2
          name: Torvald
          rank: marine
          wargear: [flamer, crack-grenades, frag-grenades]
          profile: grenadier-flamer
          title: Marine
          gear: Flamer, crack grenades, frag grenades
          supplies:
          - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
          odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
        - id: B3
          name: Cassian
          rank: marine
          wargear: [flamer, crack-grenades, frag-grenades]
          profile: grenadier-flamer
          title: Marine
          gear: Flamer, crack grenades, frag grenades
          supplies:
          - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
          odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
        - id: B4
          name: Ivo
          rank: marine
          wargear: [missile-launcher]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: B5
          name: Cadmus
          rank: marine
          wargear: [missile-launcher]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: B6
          name: Berengar
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: grenadier
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: B7
          name: Linus
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: grenadier
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: B8
          name: Vitus
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: grenadier
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: B9
          name: Jareth
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: grenadier
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: B10
          name: Ulric
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: grenadier
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        name: Tuscarny
        title: Devastator squad
        house: false
        named: false
        reserve: false
      rules: [crack-terminus]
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
        total: 30
        ambush: null
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6−1", "1D6−1", Power armour], [Marine, "4", "1D6−2", "1D6−2", Power armour], ['Marine, flamer', "4", "1D6−3", "1D6−3", Power armour], ['Marine, missile launcher', "4", "1D6−3", "1D6−3", Power armour], [Genestealer, "6", "3D6", "2D6", Stealer]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Power armour, "1", "2", "0", "1", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Power armour, Door, Shots, Use], rows: [[Bolter, "1", any, "1", "6", "5+†", "no", "", 'move, overwatch, sustained +2'], [Flamer, "2", "12", "1", "4+", "2+", "no", "6", section], ['Missile launcher: crack', "2", any, "1", "2+", "1+†", auto, "", ""], ['Missile launcher: plasma', "2", any, "1", "4+", "4+", "5+", "", section], [Crack grenades, "2", "2–3", "1", "3+", "2+†", auto, "", ""], [Frag grenades, "2", next, "1", "6", "4+", "no", "", section], [Melta-bombs, "2", "2–3", "1", auto, auto, auto, "8", ""]]}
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
      - id: light-footed
        title: Turning in power armour
        text: A 90° turn is free only in the Marines' own turn, and never twice running. At other times it costs 1 AP, and turning about costs 2.
      - id: terminus
        title: Terminus
        text: For 2 AP a Marine primes a crack grenade, and fights on as usual. If he dies in close assault his killer takes a crack grenade hit. If he is shot, it harms nobody else.
      - id: flanked
        title: Flanking a Genestealer
        text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
      - id: blips
        title: Blips
        text: "6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares."
      - id: grenades
        title: Grenades
        text: Throw while halted, at something in sight and in the fire arc. "Next" means a section that adjoins the thrower's. The supply is endless unless the table counts it, and only frag and melta leave a marker.
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: missile-launcher
        title: Missile launcher
        text: Fire while halted, choosing the missile each time; there is no end to them and they leave no marker. Its bearer pays 1 AP to turn 90° and 2 AP to turn about.
      - id: frag-grenades
        title: Frag grenades
        text: Their marker blocks sight, but not movement, until the end of the enemy's turn.
      - id: melta-bombs
        title: Melta-bombs
        text: 'The square blocks sight and movement until the end of the enemy''s turn, and is then a pitfall: a Marine who enters falls on a 1, and Genestealers are safe. No second bomb can go there.'
    debrief: {ledger: "", heading: 'Expunge campaign, mission 3', winners: [marines, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "2aafeb581fab"
  says:
  - 'Mission 3, Prolonged Stalking: the Marines won. When the lower level fell quiet, it was a Marine who still stood.'
  - Nobody was killed in play.
  - 'Kills: 30, making 30 in all.'
  - 'To come: Mission 4, Hold Tight, for 15 points of power armour with one Sergeant.'
  winner: marines
  changes: {kills: 30, fought: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10], stage: hold-tight}
- event: mission
  check: "253b2210e896"
  says: ['Mission 4, Hold Tight: sent A and B (14 strong).']
  changes: {}
  orders: {}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, B1, B2, B3, B4]
  force:
    id: marines
    army: power-armour
    name: Marines
    army_name: Power armour
    points: 15
    spent: 14
    timer_seconds: 150
    timer: {base: 120}
    command: 0
    squads:
    - id: A
      type: tactical
      cost: 10
      options: [grenades, plasma-grenades]
      models:
      - id: A1
        name: Forst
        rank: sergeant
        wargear: [bolter, crack-grenades, frag-grenades, plasma-grenades]
        profile: sergeant
        title: Sergeant
        gear: Bolter, crack grenades, frag grenades, plasma grenades
        leader: true
        odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
        named: true
      - id: A2
        name: Gallus
        rank: marine
        wargear: [flamer, crack-grenades, frag-grenades]
        profile: flamer
        title: Marine
        gear: Flamer, crack grenades, frag grenades
        supplies:
        - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
        odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
      - id: A3
        name: Adriel
        rank: marine
        wargear: [missile-launcher, crack-grenades, frag-grenades]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher, crack grenades, frag grenades
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: A4
        name: Ivo
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A5
        name: Jovian
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A6
        name: Cassian
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A7
        name: Radulf
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A8
        name: Barnabas
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A9
        name: Stellan
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: A10
        name: Tancred
        rank: marine
        wargear: [bolter, crack-grenades, frag-grenades]
        profile: bolter
        title: Marine
        gear: Bolter, crack grenades, frag grenades
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      name: Forst
      title: Tactical squad
      house: false
      named: false
      reserve: false
    - id: B
      type: heavy-weapons
      cost: 4
      options: []
      models:
      - id: B1
        name: Brannoc
        rank: marine
        wargear: [missile-launcher]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: B2
        name: Micah
        rank: marine
        wargear: [missile-launcher]
        profile: missile-launcher
        title: Marine
        gear: Missile launcher
        odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
      - id: B3
        name: Caleb
        rank: marine
        wargear: [bolter]
        profile: bolter
        title: Marine
        gear: Bolter
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      - id: B4
        name: Nestor
        rank: marine
        wargear: [bolter]
        profile: bolter
        title: Marine
        gear: Bolter
        odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
      name: Brannoc
      title: Heavy weapons squad
      house: false
      named: false
      reserve: false
    rules: [crack-terminus]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-hold-tight-1"
    seeds: {scenario: "20-hold-tight-1", board: "20-hold-tight-1", stealers: "20-hold-tight-1", marines: "20-hold-tight-1", names: "20-hold-tight-1"}
    options: {}
    scenario: hold-tight
    story:
      title: Hold Tight
      hulk: ""
      scenario: Hold Tight
      text: Brayden's last report was that the enemy had started shooting back. Hybrids are making for the surface by passages that are on no plan, and Sergeant Forst's men, scattered on a routine search, are in their way. The Terminators are coming. His only order is to be there when they do.
    rules:
    - name: force
      params: {side: marines, points: 15, spent: 14, models: 14, squads: [A, B], timer_seconds: 150}
      topic: forces
      text: "14 models in squads A and B, bought for 14 of 15 points. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 3, per_turn: 3, total: 33, schedule: [[11, 0]], rolled_each_turn: false}
      topic: forces
      text: "3 blips at the start, then up to 3 a turn, 33 in all. From turn 11 they get no more."
      title: Genestealers
    - name: survive
      params: {}
      topic: objective
      text: At least one Marine must stay alive until the Terminators arrive.
    - name: deploy-scattered
      params: {models: 3}
      topic: deployment
      text: The Marine player puts any 3 Marines in one of rooms 1, 2 or 3. His opponent does the same with 3 more, in an empty one. The Marine player puts the rest in the last, and moves first.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H], blips: true}
      topic: deployment
      text: Blips arrive at entries A to H.
      title: Genestealers
    - name: no-ambush
      params: {side: stealers}
      topic: special
      text: The Genestealers have no ambush blips.
      title: Ambushes
    - name: turn-limit
      params: {turns: 15, draw_after: 12}
      topic: victory
      text: The Marines win if any of them is alive when turn 15 has ended. It is a draw if the last of them sees out turn 12. If none does, the Genestealers win.
      track: {label: Turns completed, boxes: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12 draw", "13", "14", "15 win"]}
    board:
      tiles:
      - {id: "6", x: 9, y: 20, deck: 0, width: 3, height: 9, turns: 1, name: Great crossing}
      - {id: "2", x: 12, y: 26, deck: 0, width: 5, height: 6, turns: 0, name: Pump ring}
      - {id: "8", x: 12, y: 20, deck: 0, width: 3, height: 6, turns: 3, name: Spinal corridor}
      - {id: "7", x: 6, y: 21, deck: 0, width: 3, height: 8, turns: 3, name: Cable gallery}
      - {id: "5", x: 6, y: 6, deck: 0, width: 6, height: 14, turns: 1, name: Muster room}
      - {id: "1", x: 0, y: 11, deck: 0, width: 6, height: 8, turns: 3, name: Coolant loop}
      - {id: "3", x: 0, y: 0, deck: 0, width: 15, height: 6, turns: 0, name: Barracks}
      sections:
      - {id: 1, kind: room-2, squares: [[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [3, 1, 0], [0, 2, 0], [1, 2, 0], [2, 2, 0], [1, 3, 0]]}
      - {id: 2, kind: room-3, squares: [[9, 0, 0], [10, 0, 0], [11, 0, 0], [8, 1, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [9, 2, 0], [10, 2, 0], [11, 2, 0], [10, 3, 0]]}
      - {id: 3, kind: straight-4, squares: [[4, 1, 0], [5, 1, 0], [6, 1, 0], [7, 1, 0]]}
      - {id: 4, kind: straight-2, squares: [[13, 1, 0], [14, 1, 0]]}
      - {id: 5, kind: straight-2, squares: [[1, 4, 0], [1, 5, 0]]}
      - {id: 6, kind: straight-4, squares: [[10, 4, 0], [10, 5, 0], [10, 6, 0], [10, 7, 0]]}
      - {id: 7, kind: straight-2, squares: [[10, 8, 0], [10, 9, 0]]}
      - {id: 8, kind: room-3, squares: [[10, 10, 0], [9, 11, 0], [10, 11, 0], [11, 11, 0], [8, 12, 0], [9, 12, 0], [10, 12, 0], [11, 12, 0], [9, 13, 0], [10, 13, 0], [11, 13, 0], [10, 14, 0]]}
      - {id: 9, kind: tee, squares: [[1, 11, 0], [1, 12, 0], [2, 12, 0], [1, 13, 0]]}
      - {id: 10, kind: tee, squares: [[3, 12, 0], [4, 12, 0], [5, 12, 0], [4, 13, 0]]}
      - {id: 11, kind: straight-2, squares: [[6, 12, 0], [7, 12, 0]]}
      - {id: 12, kind: straight-3, squares: [[1, 14, 0], [1, 15, 0], [1, 16, 0]]}
      - {id: 13, kind: straight-3, squares: [[4, 14, 0], [4, 15, 0], [4, 16, 0]]}
      - {id: 14, kind: straight-5, squares: [[10, 15, 0], [10, 16, 0], [10, 17, 0], [10, 18, 0], [10, 19, 0]]}
      - {id: 15, kind: tee, squares: [[1, 17, 0], [0, 18, 0], [1, 18, 0], [2, 18, 0]]}
      - {id: 16, kind: corner, squares: [[4, 17, 0], [3, 18, 0], [4, 18, 0]]}
      - {id: 17, kind: cross, squares: [[10, 20, 0], [9, 21, 0], [10, 21, 0], [11, 21, 0], [10, 22, 0]]}
      - {id: 18, kind: cross, squares: [[13, 20, 0], [12, 21, 0], [13, 21, 0], [14, 21, 0], [13, 22, 0]]}
      - {id: 19, kind: corner, squares: [[7, 21, 0], [8, 21, 0], [7, 22, 0]]}
      - {id: 20, kind: straight-3, squares: [[7, 23, 0], [7, 24, 0], [7, 25, 0]]}
      - {id: 21, kind: straight-3, squares: [[10, 23, 0], [10, 24, 0], [10, 25, 0]]}
      - {id: 22, kind: straight-3, squares: [[13, 23, 0], [13, 24, 0], [13, 25, 0]]}
      - {id: 23, kind: cross, squares: [[7, 26, 0], [6, 27, 0], [7, 27, 0], [8, 27, 0], [7, 28, 0]]}
      - {id: 24, kind: cross, squares: [[10, 26, 0], [9, 27, 0], [10, 27, 0], [11, 27, 0], [10, 28, 0]]}
      - {id: 25, kind: cross, squares: [[13, 26, 0], [12, 27, 0], [13, 27, 0], [14, 27, 0], [13, 28, 0]]}
      - {id: 26, kind: corner, squares: [[15, 27, 0], [16, 27, 0], [16, 28, 0]]}
      - {id: 27, kind: corner, squares: [[13, 29, 0], [13, 30, 0], [14, 30, 0]]}
      - {id: 28, kind: tee, squares: [[16, 29, 0], [15, 30, 0], [16, 30, 0], [16, 31, 0]]}
      doors:
      - {kind: door, square: [1, 3, 0]}
      - {kind: door, square: [3, 1, 0]}
      - {kind: door, square: [8, 1, 0]}
      - {kind: door, square: [8, 12, 0]}
      - {kind: door, square: [9, 21, 0]}
      - {kind: door, square: [10, 3, 0]}
      - {kind: door, square: [10, 10, 0]}
      - {kind: door, square: [10, 14, 0]}
      - {kind: door, square: [12, 1, 0]}
      entries:
      - {id: A, side: stealers, square: [1, 11, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [13, 20, 0], facing: north, secured: false}
      - {id: C, side: stealers, square: [14, 21, 0], facing: east, secured: false}
      - {id: D, side: stealers, square: [0, 18, 0], facing: west, secured: false}
      - {id: E, side: stealers, square: [10, 28, 0], facing: south, secured: false}
      - {id: F, side: stealers, square: [6, 27, 0], facing: west, secured: false}
      - {id: G, side: stealers, square: [7, 28, 0], facing: south, secured: false}
      - {id: H, side: stealers, square: [16, 31, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[0, 0, 0], [0, 1, 0], [0, 2, 0], [1, 0, 0], [1, 1, 0], [1, 2, 0], [2, 0, 0], [2, 1, 0], [2, 2, 0]], label: Room}
      - {id: "2", kind: deployment, side: marines, squares: [[9, 0, 0], [9, 1, 0], [9, 2, 0], [10, 0, 0], [10, 1, 0], [10, 2, 0], [11, 0, 0], [11, 1, 0], [11, 2, 0]], label: Room}
      - {id: "3", kind: deployment, side: marines, squares: [[9, 11, 0], [9, 12, 0], [9, 13, 0], [10, 11, 0], [10, 12, 0], [10, 13, 0], [11, 11, 0], [11, 12, 0], [11, 13, 0]], label: Room}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: power-armour
      name: Marines
      army_name: Power armour
      points: 15
      spent: 14
      timer_seconds: 150
      timer: {base: 120}
      command: 0
      squads:
      - id: A
        type: tactical
        cost: 10
        options: [grenades, plasma-grenades]
        models:
        - id: A1
          name: Forst
          rank: sergeant
          wargear: [bolter, crack-grenades, frag-grenades, plasma-grenades]
          profile: sergeant
          title: Sergeant
          gear: Bolter, crack grenades, frag grenades, plasma grenades
          leader: true
          odds: {win: "100/1296", lose: "1071/1296", shot: "1/6"}
          named: true
        - id: A2
          name: Gallus
          rank: marine
          wargear: [flamer, crack-grenades, frag-grenades]
          profile: flamer
          title: Marine
          gear: Flamer, crack grenades, frag grenades
          supplies:
          - {wargear: flamer, label: Flamer, load: 6, reloads: 1}
          odds: {win: "9/1296", lose: "1260/1296", shot: "1/2"}
        - id: A3
          name: Adriel
          rank: marine
          wargear: [missile-launcher, crack-grenades, frag-grenades]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher, crack grenades, frag grenades
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: A4
          name: Ivo
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A5
          name: Jovian
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A6
          name: Cassian
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A7
          name: Radulf
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A8
          name: Barnabas
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A9
          name: Stellan
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: A10
          name: Tancred
          rank: marine
          wargear: [bolter, crack-grenades, frag-grenades]
          profile: bolter
          title: Marine
          gear: Bolter, crack grenades, frag grenades
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        name: Forst
        title: Tactical squad
        house: false
        named: false
        reserve: false
      - id: B
        type: heavy-weapons
        cost: 4
        options: []
        models:
        - id: B1
          name: Brannoc
          rank: marine
          wargear: [missile-launcher]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: B2
          name: Micah
          rank: marine
          wargear: [missile-launcher]
          profile: missile-launcher
          title: Marine
          gear: Missile launcher
          odds: {win: "9/1296", lose: "1260/1296", shot: "5/6"}
        - id: B3
          name: Caleb
          rank: marine
          wargear: [bolter]
          profile: bolter
          title: Marine
          gear: Bolter
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        - id: B4
          name: Nestor
          rank: marine
          wargear: [bolter]
          profile: bolter
          title: Marine
          gear: Bolter
          odds: {win: "36/1296", lose: "1196/1296", shot: "1/6"}
        name: Brannoc
        title: Heavy weapons squad
        house: false
        named: false
        reserve: false
      rules: [crack-terminus]
    - id: stealers
      army: hybrids
      name: Genestealers
      army_name: Genestealer Hybrids
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 3
        per_turn: 3
        total: 33
        ambush: 0
        schedule:
        - {from_turn: 11, per_turn: 0}
        cup: {"1": 8, "2": 4, "3": 9, "4": 3, "5": 2, "6": 1, A: 1, B: 1, C: 1, D: 1, E: 1, F: 1, G: 1, H: 1, I: 1, J: 1}
        letters: {A: Hybrid (hybrid autocannon), B: Hybrid (conversion beamer), C: Hybrid (missile launcher), D: Hybrid (bolter), E: Hybrid (lasgun), F: Hybrid (plasma gun), G: 'Hybrid (heavy bolter, hellfire shell)', H: Hybrid (las-cannon), I: 'Hybrid (bolt pistol, chain sword)', J: Hybrid (heavy plasma gun)}
        house_cup: true
      profiles: [genestealer, hybrid-lasgun, hybrid-bolter, hybrid-bolt-pistol, hybrid-plasma-gun, hybrid-autocannon, hybrid-heavy-bolter, hybrid-missile-launcher, hybrid-las-cannon, hybrid-heavy-plasma-gun, hybrid-conversion-beamer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6−1", "1D6−1", Power armour], [Marine, "4", "1D6−2", "1D6−2", Power armour], ['Marine, flamer', "4", "1D6−3", "1D6−3", Power armour], ['Marine, missile launcher', "4", "1D6−3", "1D6−3", Power armour], [Genestealer, "6", "3D6", "2D6", Stealer], [Hybrid, "4†", "1D6−2†", "1D6−2†", Light], ['Hybrid, chain sword', "4†", "1D6−1†", "1D6−2†", Light], ['Hybrid, missile launcher', "4†", "1D6−3†", "1D6−3†", Light]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Power armour, "1", "2", "0", "1", "1", "1", "2"], [Genestealer Hybrids, "1", "2", "0", "1", "1", "1", "2†"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Power armour, Light, Door, Shots, Use], rows: [[Bolter, "1", any, "1", "6", "5+†", "5+†", "no", "", 'move, overwatch, sustained +2'], [Flamer, "2", "12", "1", "4+", "2+", "2+†", "no", "6", section], ['Missile launcher: crack', "2", any, "1", "2+", "1+†", "1+†", auto, "", ""], ['Missile launcher: plasma', "2", any, "1", "4+", "4+", "4+†", "5+", "", section], [Crack grenades, "2", "2–3", "1", "3+", "2+†", "2+†", auto, "", ""], [Frag grenades, "2", next, "1", "6", "4+", "4+†", "no", "", section], [Plasma grenades, "2", next, "1", "4+", "4+", "4+†", "5+", "", section], [Bolt pistol, "1†", "12†", "1†", "6†", "5+†", "5+†", no†, "", 'move, overwatch, sustained +2†'], [Lasgun, "1†", any†, "1†", "6†", "5+†", "5+†", no†, "", 'move, overwatch, sustained +2†'], [Plasma gun, "1†", "12†", "2†", "4+†", "3+†", "3+†", "5+†", "", ""], [Heavy bolter, "1†", any†, "2†", "5+†", "4+†", "4+†", "5+†", "", 'overwatch, jams, sustained +3†'], [Hellfire shell, "2", any†, "1†", "2+†", "1+†", "1+†", "5+†", "1", ""], [Hybrid autocannon, "2†", any†, "2†", "5+†", "4+†", "4+†", "5+†", "", sustained +3†], [Las-cannon, "2†", any†, "1†", "2+†", "1+†", "1+†", auto†, "", ""], [Conversion beamer, "4†", any†, "1†", "2+†", "1+†", "1+†", "3+†", "", section], ['Heavy plasma gun: low power', "2†", any†, "2†", "4+†", "3+†", "3+†", "5+†", "", ""], ['Heavy plasma gun: maximal', "3", any†, "1†", "2+†", "1+†", "1+†", "3+†", "", section]]}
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
      - id: light-footed
        title: Turning in power armour
        text: A 90° turn is free only in the Marines' own turn, and never twice running. At other times it costs 1 AP, and turning about costs 2.
      - id: terminus
        title: Terminus
        text: For 2 AP a Marine primes a crack grenade, and fights on as usual. If he dies in close assault his killer takes a crack grenade hit. If he is shot, it harms nobody else.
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
      - id: grenades
        title: Grenades
        text: Throw while halted, at something in sight and in the fire arc. "Next" means a section that adjoins the thrower's. The supply is endless unless the table counts it, and only frag and melta leave a marker.
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: missile-launcher
        title: Missile launcher
        text: Fire while halted, choosing the missile each time; there is no end to them and they leave no marker. Its bearer pays 1 AP to turn 90° and 2 AP to turn about.
      - id: frag-grenades
        title: Frag grenades
        text: Their marker blocks sight, but not movement, until the end of the enemy's turn.
      - id: plasma-gun
        title: Plasma gun
        text: After a shot it recharges through the whole of its next turn†.
      - id: hellfire-shell
        title: Hellfire shell
        text: Fired from a heavy bolter or a shotgun, while halted and never on overwatch.
      - id: heavy-plasma-gun
        title: Heavy plasma gun
        text: After a maximal shot it recharges through the whole of its next turn†.
    debrief: {ledger: "", heading: 'Expunge campaign, mission 4', winners: [marines, draw, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "2aa7815c7795"
  says:
  - 'Mission 4, Hold Tight: a draw. Forst''s squad fell with help almost in sight.'
  - 'Killed: Forst (A1), Gallus (A2), Adriel (A3), Ivo (A4), Jovian (A5), Cassian (A6), Radulf (A7), Barnabas (A8), Stellan (A9), Tancred (A10), Brannoc (B1), Micah (B2), Caleb (B3) and Nestor (B4).'
  - A costly stand. The Genestealers lose one lettered blip, drawn at random from A to I, and the Marines have 3 points less to spend.
  - 'Lettered blips taken out of the cup: B.'
  - 'To come: Mission 5, Search and Destroy, for 30 points of Terminators (a house rule), less any penalty.'
  winner: draw
  changes:
    dead: {A1: battle, A2: battle, A3: battle, A4: battle, A5: battle, A6: battle, A7: battle, A8: battle, A9: battle, A10: battle, B1: battle, B2: battle, B3: battle, B4: battle}
    flags: [costly-stand]
    letters: [B]
    fought: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, B1, B2, B3, B4]
    stage: search-and-destroy
- event: mission
  check: "87c6e1c106c1"
  says:
  - 'Mission 5, Search and Destroy: sent A, B and C (12 strong).'
  changes: {}
  orders: {}
  squads: [A, B, C]
  models: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5, C1, C2]
  force:
    id: marines
    army: terminators
    name: Marines
    army_name: Terminators
    points: 27
    spent: 27
    time: 3
    timer_seconds: 150
    timer: {base: 90}
    command: 0
    squads:
    - id: A
      type: standard
      cost: 11
      options: [chain-fist]
      models:
      - id: A1
        name: Ardan
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
      - id: A2
        name: Faustus
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      - id: A3
        name: Phineas
        rank: marine
        wargear: [storm-bolter, chain-fist]
        profile: chain-fist
        title: Terminator
        gear: Storm bolter, chain fist
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      - id: A4
        name: Falco
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      - id: A5
        name: Gallus
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      name: Ardan
      title: Standard squad
      house: true
      named: false
      reserve: false
    - id: B
      type: close-assault
      cost: 7
      options: []
      models:
      - id: B1
        name: Haldor
        rank: sergeant
        wargear: [storm-bolter, power-sword]
        profile: sword-sergeant
        title: Sergeant
        gear: Storm bolter, power sword
        leader: true
        odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
      - id: B2
        name: Godric
        rank: marine
        wargear: [lightning-claws]
        profile: lightning-claws
        title: Terminator
        gear: Lightning claws
        odds: {win: "5604/7776", lose: "1100/7776"}
      - id: B3
        name: Lucan
        rank: marine
        wargear: [thunder-hammer, storm-shield]
        profile: thunder-hammer
        title: Terminator
        gear: Thunder hammer, storm shield
        odds: {win: "5010/7776", lose: "1692/7776"}
      - id: B4
        name: Emeric
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      - id: B5
        name: Yorath
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      name: Haldor
      title: Close assault squad
      house: false
      named: false
      reserve: false
    - id: C
      type: heavy-weapon
      cost: 6
      options: []
      models:
      - id: C1
        name: Seraph
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
      - id: C2
        name: Nahum
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
      name: Seraph
      title: Heavy weapon squad
      house: false
      named: false
      reserve: false
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-search-and-destroy-1"
    seeds: {scenario: "20-search-and-destroy-1", board: "20-search-and-destroy-1", stealers: "20-search-and-destroy-1", marines: "20-search-and-destroy-1", names: "20-search-and-destroy-1"}
    options: {}
    scenario: search-and-destroy
    story:
      title: Room by Room
      hulk: Cradle of Dust
      scenario: Search and Destroy
      text: Squad after squad has paid for this ground, and the Terminators have come to collect. What is left of the brood is armed, cornered and waiting on the lowest level. Captain Nashemrarod wants the outpost back whole, with nothing alive in it.
    rules:
    - name: force
      params: {side: marines, points: 27, spent: 27, models: 12, squads: [A, B, C], timer_seconds: 150}
      topic: forces
      text: "12 models in squads A, B and C, bought for 27 points. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 2, total: 25, schedule: [], rolled_each_turn: false}
      topic: forces
      text: No blips at the start, then up to 2 a turn, 25 in all.
      title: Genestealers
    - name: secure-all
      params: {entries: [A, B, C, D, E, F]}
      topic: objective
      text: The Marines must secure every entry (A to F), or kill all the Genestealers.
    - name: deploy-corridors
      params:
        side: marines
        zones:
        - {id: "1", end: G, squads: [A, C], squares: 7, overflow: 0}
        - {id: "2", end: H, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squads A and C in corridor 1, squad B in corridor 2. The corridors lie at ends G and H. Their player may move them to any other letters, and an end left free becomes an entry.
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
      params: {counted: false, side: stealers, most: 4}
      topic: special
      text: The Genestealers may use up to 4 ambush blips, on top of their total.
      title: Ambushes
    - name: cleared-or-dead
      params: {}
      topic: victory
      text: The Marines win when every entry is secured, or when the Genestealers have nothing left on the board or still to come. The Genestealers win by killing all the Marines.
    - name: remark
      params: {}
      topic: special
      text: The rulebook sets this mission's penalties but leaves it out, so the rest of it is ours.
      title: The fifth mission†
    - name: costly-stand
      params: {letters: [B], command: 0, seconds: 0, points: -3}
      topic: special
      text: 'The Genestealers lose one lettered blip, drawn at random from A to I, and the Marines have 3 points less to spend. Lettered blips taken out of the cup: B.'
      title: A costly stand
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
      - {id: "9", x: 15, y: 15, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
      - {id: "8", x: 9, y: 21, deck: 0, width: 6, height: 3, turns: 2, name: Spinal corridor}
      - {id: "3", x: 0, y: 15, deck: 0, width: 15, height: 6, turns: 0, name: Barracks}
      - {id: "2", x: 18, y: 15, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
      - {id: "1", x: 9, y: 9, deck: 0, width: 8, height: 6, turns: 2, name: Coolant loop}
      - {id: "5", x: 24, y: 12, deck: 0, width: 14, height: 6, turns: 2, name: Muster room}
      - {id: "10", x: 9, y: 2, deck: 0, width: 8, height: 7, turns: 0, name: Control room}
      - {id: "4", x: 21, y: 0, deck: 0, width: 12, height: 12, turns: 1, name: Chart room}
      sections:
      - {id: 1, kind: tee, squares: [[22, 0, 0], [21, 1, 0], [22, 1, 0], [23, 1, 0]]}
      - {id: 2, kind: room-2, squares: [[30, 0, 0], [31, 0, 0], [32, 0, 0], [29, 1, 0], [30, 1, 0], [31, 1, 0], [32, 1, 0], [30, 2, 0], [31, 2, 0], [32, 2, 0], [31, 3, 0]]}
      - {id: 3, kind: straight-5, squares: [[24, 1, 0], [25, 1, 0], [26, 1, 0], [27, 1, 0], [28, 1, 0]]}
      - {id: 4, kind: room-2, squares: [[9, 2, 0], [10, 2, 0], [11, 2, 0], [9, 3, 0], [10, 3, 0], [11, 3, 0], [12, 3, 0], [9, 4, 0], [10, 4, 0], [11, 4, 0], [10, 5, 0]]}
      - {id: 5, kind: room-1, squares: [[14, 2, 0], [15, 2, 0], [16, 2, 0], [13, 3, 0], [14, 3, 0], [15, 3, 0], [16, 3, 0], [14, 4, 0], [15, 4, 0], [16, 4, 0]]}
      - {id: 6, kind: straight-4, squares: [[31, 4, 0], [31, 5, 0], [31, 6, 0], [31, 7, 0]]}
      - {id: 7, kind: straight-3, squares: [[10, 6, 0], [10, 7, 0], [10, 8, 0]]}
      - {id: 8, kind: straight-3, squares: [[31, 8, 0], [31, 9, 0], [31, 10, 0]]}
      - {id: 9, kind: tee, squares: [[10, 9, 0], [10, 10, 0], [11, 10, 0], [10, 11, 0]]}
      - {id: 10, kind: straight-3, squares: [[12, 10, 0], [13, 10, 0], [14, 10, 0]]}
      - {id: 11, kind: corner, squares: [[15, 10, 0], [16, 10, 0], [16, 11, 0]]}
      - {id: 12, kind: straight-3, squares: [[31, 11, 0], [31, 12, 0], [31, 13, 0]]}
      - {id: 13, kind: tee, squares: [[10, 12, 0], [9, 13, 0], [10, 13, 0], [11, 13, 0]]}
      - {id: 14, kind: tee, squares: [[16, 12, 0], [15, 13, 0], [16, 13, 0], [16, 14, 0]]}
      - {id: 15, kind: straight-5, squares: [[4, 13, 0], [5, 13, 0], [6, 13, 0], [7, 13, 0], [8, 13, 0]]}
      - {id: 16, kind: straight-3, squares: [[12, 13, 0], [13, 13, 0], [14, 13, 0]]}
      - {id: 17, kind: room-3, squares: [[31, 14, 0], [30, 15, 0], [31, 15, 0], [32, 15, 0], [29, 16, 0], [30, 16, 0], [31, 16, 0], [32, 16, 0], [33, 16, 0], [30, 17, 0], [31, 17, 0], [32, 17, 0]]}
      - {id: 18, kind: room-2, squares: [[0, 15, 0], [1, 15, 0], [2, 15, 0], [0, 16, 0], [1, 16, 0], [2, 16, 0], [3, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0], [1, 18, 0]]}
      - {id: 19, kind: room-3, squares: [[9, 15, 0], [10, 15, 0], [11, 15, 0], [8, 16, 0], [9, 16, 0], [10, 16, 0], [11, 16, 0], [12, 16, 0], [9, 17, 0], [10, 17, 0], [11, 17, 0], [10, 18, 0]]}
      - {id: 20, kind: tee, squares: [[16, 15, 0], [15, 16, 0], [16, 16, 0], [16, 17, 0]]}
      - {id: 21, kind: cross, squares: [[22, 15, 0], [21, 16, 0], [22, 16, 0], [23, 16, 0], [22, 17, 0]]}
      - {id: 22, kind: straight-4, squares: [[4, 16, 0], [5, 16, 0], [6, 16, 0], [7, 16, 0]]}
      - {id: 23, kind: straight-2, squares: [[13, 16, 0], [14, 16, 0]]}
      - {id: 24, kind: corner, squares: [[19, 16, 0], [20, 16, 0], [19, 17, 0]]}
      - {id: 25, kind: straight-5, squares: [[24, 16, 0], [25, 16, 0], [26, 16, 0], [27, 16, 0], [28, 16, 0]]}
      - {id: 26, kind: straight-4, squares: [[34, 16, 0], [35, 16, 0], [36, 16, 0], [37, 16, 0]]}
      - {id: 27, kind: tee, squares: [[16, 18, 0], [16, 19, 0], [17, 19, 0], [16, 20, 0]]}
      - {id: 28, kind: tee, squares: [[19, 18, 0], [18, 19, 0], [19, 19, 0], [20, 19, 0]]}
      - {id: 29, kind: corner, squares: [[22, 18, 0], [21, 19, 0], [22, 19, 0]]}
      - {id: 30, kind: straight-2, squares: [[1, 19, 0], [1, 20, 0]]}
      - {id: 31, kind: straight-2, squares: [[10, 19, 0], [10, 20, 0]]}
      - {id: 32, kind: straight-5, squares: [[1, 21, 0], [1, 22, 0], [1, 23, 0], [1, 24, 0], [1, 25, 0]]}
      - {id: 33, kind: cross, squares: [[10, 21, 0], [9, 22, 0], [10, 22, 0], [11, 22, 0], [10, 23, 0]]}
      - {id: 34, kind: corner, squares: [[16, 21, 0], [15, 22, 0], [16, 22, 0]]}
      - {id: 35, kind: straight-3, squares: [[12, 22, 0], [13, 22, 0], [14, 22, 0]]}
      - {id: 36, kind: straight-2, squares: [[1, 26, 0], [1, 27, 0]]}
      doors:
      - {kind: door, square: [1, 18, 0]}
      - {kind: door, square: [3, 16, 0]}
      - {kind: door, square: [8, 16, 0]}
      - {kind: door, square: [10, 5, 0]}
      - {kind: door, square: [10, 18, 0]}
      - {kind: door, square: [12, 3, 0]}
      - {kind: door, square: [12, 16, 0]}
      - {kind: door, square: [21, 16, 0]}
      - {kind: door, square: [29, 1, 0]}
      - {kind: door, square: [29, 16, 0]}
      - {kind: door, square: [31, 3, 0]}
      - {kind: door, square: [31, 14, 0]}
      - {kind: door, square: [33, 16, 0]}
      entries:
      - {id: A, side: stealers, square: [9, 22, 0], facing: west, secured: false}
      - {id: B, side: stealers, square: [10, 23, 0], facing: south, secured: false}
      - {id: C, side: stealers, square: [22, 15, 0], facing: north, secured: false}
      - {id: D, side: stealers, square: [37, 16, 0], facing: east, secured: false}
      - {id: E, side: stealers, square: [22, 0, 0], facing: north, secured: false}
      - {id: F, side: stealers, square: [21, 1, 0], facing: west, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[1, 27, 0], [1, 26, 0], [1, 25, 0], [1, 24, 0], [1, 23, 0], [1, 22, 0], [1, 21, 0]], end: G, facing: south, squads: [A, C], lengthened: 2}
      - {id: "2", kind: deployment, side: marines, squares: [[4, 13, 0], [5, 13, 0], [6, 13, 0], [7, 13, 0], [8, 13, 0]], end: H, facing: west, squads: [B]}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: 27
      spent: 27
      time: 3
      timer_seconds: 150
      timer: {base: 90}
      command: 0
      squads:
      - id: A
        type: standard
        cost: 11
        options: [chain-fist]
        models:
        - id: A1
          name: Ardan
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        - id: A2
          name: Faustus
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        - id: A3
          name: Phineas
          rank: marine
          wargear: [storm-bolter, chain-fist]
          profile: chain-fist
          title: Terminator
          gear: Storm bolter, chain fist
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        - id: A4
          name: Falco
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        - id: A5
          name: Gallus
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        name: Ardan
        title: Standard squad
        house: true
        named: false
        reserve: false
      - id: B
        type: close-assault
        cost: 7
        options: []
        models:
        - id: B1
          name: Haldor
          rank: sergeant
          wargear: [storm-bolter, power-sword]
          profile: sword-sergeant
          title: Sergeant
          gear: Storm bolter, power sword
          leader: true
          odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
        - id: B2
          name: Godric
          rank: marine
          wargear: [lightning-claws]
          profile: lightning-claws
          title: Terminator
          gear: Lightning claws
          odds: {win: "5604/7776", lose: "1100/7776"}
        - id: B3
          name: Lucan
          rank: marine
          wargear: [thunder-hammer, storm-shield]
          profile: thunder-hammer
          title: Terminator
          gear: Thunder hammer, storm shield
          odds: {win: "5010/7776", lose: "1692/7776"}
        - id: B4
          name: Emeric
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        - id: B5
          name: Yorath
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        name: Haldor
        title: Close assault squad
        house: false
        named: false
        reserve: false
      - id: C
        type: heavy-weapon
        cost: 6
        options: []
        models:
        - id: C1
          name: Seraph
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        - id: C2
          name: Nahum
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        name: Seraph
        title: Heavy weapon squad
        house: false
        named: false
        reserve: false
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
        total: 25
        ambush: 4
        cup: {"1": 8, "2": 4, "3": 9, "4": 3, "5": 2, "6": 1, A: 1, C: 1, D: 1, E: 1, F: 1, G: 1, H: 1, I: 1, J: 1}
        letters: {A: Hybrid (hybrid autocannon), C: Hybrid (missile launcher), D: Hybrid (bolter), E: Hybrid (lasgun), F: Hybrid (plasma gun), G: 'Hybrid (heavy bolter, hellfire shell)', H: Hybrid (las-cannon), I: 'Hybrid (bolt pistol, chain sword)', J: Hybrid (heavy plasma gun)}
        house_cup: true
      profiles: [genestealer, hybrid-lasgun, hybrid-bolter, hybrid-bolt-pistol, hybrid-plasma-gun, hybrid-autocannon, hybrid-heavy-bolter, hybrid-missile-launcher, hybrid-las-cannon, hybrid-heavy-plasma-gun, hybrid-conversion-beamer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], ['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer], [Hybrid, "4†", "1D6−2†", "1D6−2†", Light], ['Hybrid, chain sword', "4†", "1D6−1†", "1D6−2†", Light], ['Hybrid, missile launcher', "4†", "1D6−3†", "1D6−3†", Light]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealer Hybrids, "1", "2", "0", "1", "1", "1", "2†"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Light, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "5+†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", "2+†", no†, "6", section], [Bolter, "1", any, "1", "6", "6†", "5+†", "no", "", 'move, overwatch, sustained +2'], ['Missile launcher: crack', "2", any, "1", "2+", "2+†", "1+†", auto, "", ""], ['Missile launcher: plasma', "2", any, "1", "4+", "6", "4+†", "5+", "", section], [Bolt pistol, "1†", "12†", "1†", "6†", "6†", "5+†", no†, "", 'move, overwatch, sustained +2†'], [Lasgun, "1†", any†, "1†", "6†", no†, "5+†", no†, "", 'move, overwatch, sustained +2†'], [Plasma gun, "1†", "12†", "2†", "4+†", "4+†", "3+†", "5+†", "", ""], [Heavy bolter, "1†", any†, "2†", "5+†", "5+†", "4+†", "5+†", "", 'overwatch, jams, sustained +3†'], [Hellfire shell, "2", any†, "1†", "2+†", "2+†", "1+†", "5+†", "1", ""], [Hybrid autocannon, "2†", any†, "2†", "5+†", "5+†", "4+†", "5+†", "", sustained +3†], [Las-cannon, "2†", any†, "1†", "2+†", "2+†", "1+†", auto†, "", ""], [Conversion beamer, "4†", any†, "1†", "2+†", "3+†", "1+†", "3+†", "", section], ['Heavy plasma gun: low power', "2†", any†, "2†", "4+†", "4+†", "3+†", "5+†", "", ""], ['Heavy plasma gun: maximal', "3", any†, "1†", "2+†", "3+†", "1+†", "3+†", "", section]]}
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
      - id: chain-fist
        title: Chain fist
        text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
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
      - id: heavy-plasma-gun
        title: Heavy plasma gun
        text: After a maximal shot it recharges through the whole of its next turn†.
    debrief: {ledger: "", heading: 'Expunge campaign, mission 5', winners: [marines, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
undone: []
end: "923d488dde1d"
