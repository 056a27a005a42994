# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
format: 1
events:
- event: start
  check: c8d988ff4119
  says:
  - Deathwing campaign begins, with seed 20.
  - 'The force is 20 strong. Its squads: A, B, C, D and E.'
  - 'To come: Mission 1, Reconnaissance.'
  version: "0.1.0"
  seed: "20"
  hulk: Cradle of Dust
  solo: false
  campaign:
    id: deathwing
    name: Deathwing campaign
    summary: One Terminator force clears a hulk in five linked scenarios, against 125 blips in all.
    stages:
    - id: reconnaissance
      name: Reconnaissance
      outcomes:
        marines:
          text: The scouts came back with proof of what nests in the hulk.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
        stealers:
          text: The silence of the scouts told the fleet all that it needed to know.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
      scenario: ""
      briefing: ""
      story: The first Terminators went in by teleport, with orders to look and to come home.
      muster: ""
      repeat: 1
      rules:
      - {rule: teleport-in, dies_on: 2}
      - {rule: ruled-out, winner: marines, because: two Marines killed in play is a loss, least_killed: 2, most_killed: 10000, least_survivors: 0, most_survivors: 10000}
      - {rule: ruled-out, winner: marines, because: nobody came back to report, least_killed: 0, most_killed: 10000, least_survivors: 0, most_survivors: 0}
      - rule: ruled-out
        winner: stealers
        because: they must kill two Marines in play, or leave none alive
        least_killed: 0
        most_killed: 1
        least_survivors: 1
        most_survivors: 10000
      sides: []
    - id: establish-perimeter
      name: Establish a Perimeter
      outcomes:
        marines:
          text: Four ways in were sealed, and the Marines had their foothold.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
        stealers:
          text: The boarding party was thrown back before it could seal the breach.
          then: establish-perimeter
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
      scenario: ""
      briefing: ""
      story: Boarding torpedoes bit into the hull. Those inside had to shut every way to the breach.
      muster: ""
      repeat: 1
      rules:
      - {rule: transport, resource: torpedoes, carries: 5}
      - {rule: keep-secured}
      sides: []
    - id: defend-perimeter
      name: Defend the Perimeter
      outcomes:
        marines:
          text: The brood spent itself against the line, and the line held.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
        stealers:
          text: The brood broke through, and fell on the squads behind the line.
          then: ""
          ends: ""
          flags: []
          forfeit: true
          no_survivors: false
      scenario: ""
      briefing: ""
      story: The welds were still warm when the watch was set. Nobody knew if the brood would come.
      muster: ""
      repeat: 1
      rules:
      - {rule: same-board}
      - {rule: secret-orders, solo_attack_on: 4}
      sides: []
    - id: raid
      name: Raid
      outcomes:
        marines:
          text: The Magi died in their tanks without ever waking.
          then: ""
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
        stealers:
          text: The raid came too late. Cold minds now press on every Marine aboard.
          then: ""
          ends: ""
          flags: [magi-awake]
          forfeit: false
          no_survivors: false
      scenario: ""
      briefing: ""
      story: Deep in the hulk the Magi lay frozen, and their tanks had begun to thaw.
      muster: ""
      repeat: 1
      rules:
      - {rule: alarm, title: The Magi stir, when: a Marine first sees the cryogenic tanks, loss: the Magi are already gone}
      - {rule: withdrawal}
      sides: []
    - id: search-and-destroy
      name: Search and Destroy
      outcomes:
        marines: {text: The last deck fell silent. The hulk is cleansed., then: "", ends: marines, flags: [], forfeit: false, no_survivors: false}
        stealers:
          text: The sweep was swallowed whole, and another must follow it.
          then: search-and-destroy
          ends: ""
          flags: []
          forfeit: false
          no_survivors: false
      scenario: ""
      briefing: ""
      story: Nothing remained but to go deck by deck, until one side had nobody left.
      muster: ""
      repeat: 1
      rules:
      - {rule: ruled-out, winner: stealers, because: they must kill every Marine who was sent, least_killed: 0, most_killed: 10000, least_survivors: 1, most_survivors: 10000}
      sides: []
    story: 'A hulk has drifted out of the warp, and it is not empty. One force of Terminators must scout it, win a foothold, hold that foothold, strike at the sleeping Magi and then scour the decks. No relief is coming: whoever falls is gone for good.'
    side: marines
    enemy: stealers
    names: {marines: Marines, stealers: Genestealers}
    force: {id: marines, army: terminators, name: "", points: 100, force: "", only: true, limits: [], favours: [], wargear: [], timer: null, timer_seconds: null, blips: null, leaders: [], rules: []}
    max_bid: 125
    solo: false
    resources: {blips: 125, torpedoes: 4}
    rules:
    - {rule: choose-squads}
    - {rule: rest}
    - {rule: regroup, up_to: 5}
    - {rule: blip-pool, per_turn: 2}
    - {rule: standing-board}
    flags:
    - id: magi-awake
      name: The Magi are awake
      text: The Marines have 3 fewer command points a turn (never under 0), 30 seconds less on the timer (never under 0:30) and half their psi points.
      lasts: campaign
      command: -3
      seconds: -30
      psi_percent: 50
      points: 0
      drop: 0
      letters: 0
      letters_from: []
    grades: []
  force:
    id: marines
    army: terminators
    name: Marines
    army_name: Terminators
    points: 52
    spent: 52
    time: 2
    timer_seconds: 180
    timer: {base: 60}
    command: 0
    squads:
    - id: A
      type: command
      cost: 20
      options: []
      models:
      - id: A1
        name: Hiram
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
        name: Balthus
        rank: librarian
        wargear: [storm-bolter, force-axe]
        profile: librarian
        title: Librarian, level 1
        gear: Storm bolter, force axe
        psi: 10
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        named: true
      - id: A3
        name: Lothar
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        named: true
      - id: A4
        name: Haldor
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        named: true
      - id: A5
        name: Odo
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      name: Hiram
      title: Command squad
      house: false
      named: false
      reserve: false
    - id: B
      type: standard
      cost: 10
      options: []
      models:
      - id: B1
        name: Evander
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        named: true
      - id: B2
        name: Pascal
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        named: true
      - id: B3
        name: Seraph
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      - id: B4
        name: Radulf
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      - id: B5
        name: Joachim
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      name: Evander
      title: Standard squad
      house: true
      named: false
      reserve: false
    - id: C
      type: standard
      cost: 10
      options: []
      models:
      - id: C1
        name: Abdiel
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        named: true
      - id: C2
        name: Thaddeus
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        named: true
      - id: C3
        name: Ardan
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      - id: C4
        name: Urban
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      - id: C5
        name: Achor
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      name: Abdiel
      title: Standard squad
      house: true
      named: false
      reserve: false
    - id: D
      type: scout
      cost: 4
      options: []
      models:
      - id: D1
        name: Emeric
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        named: true
      - id: D2
        name: Drustan
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      - id: D3
        name: Eleazar
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      name: Emeric
      title: Scout squad
      house: false
      named: false
      reserve: false
    - id: E
      type: heavy-weapon
      cost: 6
      options: []
      models:
      - id: E1
        name: Reuben
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        named: true
      - id: E2
        name: Micah
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        named: true
      name: Reuben
      title: Heavy weapon squad
      house: false
      named: false
      reserve: false
  choices:
    collection: |
      sections: {straight-2: 4, straight-3: 6, straight-4: 4, straight-5: 4, corner: 5, tee: 8, cross: 6, room-1: 1, room-2: 3, room-3: 2, room-long: 1}
      doors: 18
      square: 30.0
      miniatures: null
    table: "120x90cm"
    paper: letter
- event: mission
  check: "367a96fca886"
  says:
  - 'Mission 1, Reconnaissance: sent A and C (10 strong).'
  - 'Killed teleporting in: Lothar (A3) and Thaddeus (C2). That does not count toward this scenario.'
  changes:
    dead: {A3: teleport, C2: teleport}
  orders: {squads: [A, C]}
  squads: [A, C]
  models: [A1, A2, A4, A5, C1, C3, C4, C5]
  rolls: {A1: [5, 2], A2: [1, 3], A3: [1, 1], A4: [1, 5], A5: [1, 3], C1: [5, 5], C2: [1, 1], C3: [4, 4], C4: [1, 2], C5: [1, 5]}
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-reconnaissance-1"
    seeds: {scenario: "20-reconnaissance-1", board: "20-reconnaissance-1", stealers: "20-reconnaissance-1", marines: "20-reconnaissance-1", names: "20-reconnaissance-1"}
    options: {table: "120x90cm"}
    scenario: reconnaissance
    story:
      title: What the Scanner Missed
      hulk: Cradle of Dust
      scenario: Reconnaissance
      text: For nine hundred years the Cradle of Dust was a name in a list of losses. Last night it answered a hail. No fleet will be risked on a rumour. A handful of Marines must see the enemy for themselves and bring the news home. The scanner shows one contact, then none, then too many to count.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 8, squads: [A, C], timer_seconds: 120}
      topic: forces
      text: "8 models in squads A and C. Their turn lasts 2:00."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 2, total: 125, schedule: [], rolled_each_turn: false}
      topic: forces
      text: No blips at the start, then up to 2 a turn, 125 in all.
      title: Genestealers
    - name: sight-and-leave
      params: {}
      topic: objective
      text: The Marines must lay eyes on the Genestealers, and then teleport away.
    - name: deploy-corridors
      params:
        side: marines
        zones:
        - {id: "1", end: J, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: K, squads: [C], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad A in corridor 1, squad C in corridor 2. The corridors lie at ends J and K. Their player may move them to any other letters, and an end left free becomes an entry.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I], blips: true}
      topic: deployment
      text: Blips arrive at entries A to I.
      title: Genestealers
    - name: teleport-out
      params: {after_models: 5, from: anywhere}
      topic: special
      text: The Marines can teleport out, for 4 AP each, from any square, but not until the Genestealers have placed 5 models on the board.
      title: Teleporting
    - name: no-securing
      params: {}
      topic: special
      text: No entry can be secured.
      title: Securing
    - name: ambush
      params: {counted: false, side: stealers, most: 4}
      topic: special
      text: The Genestealers may use up to 4 ambush blips, on top of their total.
      title: Ambushes
    - name: lose-few
      params: {most_dead: 1}
      topic: victory
      text: The Marines win if they have seen an enemy model and all their survivors teleport out, with no more than 1 dead. The Genestealers win as soon as they have killed 2.
    - name: teleport-in
      params: {dead: [A3, C2]}
      topic: forces
      text: 'Killed teleporting in: Lothar (A3) and Thaddeus (C2). That does not count toward this scenario.'
      title: Teleporting in
    - name: blip-pool
      params: {left: 125}
      topic: special
      text: The 125 blips must last the rest of the campaign, so count those used. Ambush blips are not counted.
      title: Campaign blips
    - name: teleporting
      params: {}
      topic: reference
      text: It costs 4 AP, and can be done only in the model's own turn. The model is safe and cannot come back. A leader who leaves is lost to the timer, and a Captain takes his command points with him.
      title: Teleporting
    - name: ambush-blips
      params: {one_in: 3}
      topic: reference
      text: One a turn may be taken in place of a reinforcement, with two in play at most. At the end of the turn, put it on an empty square out of sight and 6 or more squares from every enemy. It moves as a blip, may walk into sight, and is turned over only when seen or next to an enemy. A real one (1 in 3†) becomes a Genestealer with the AP it has left. A false alarm is removed, but overwatch still fires at it and can jam.
      title: Ambush blips
    board:
      tiles:
      - {id: "8", x: 32, y: 6, deck: 0, width: 6, height: 3, turns: 0, name: Spinal corridor}
      - {id: "2", x: 35, y: 9, deck: 0, width: 5, height: 6, turns: 0, name: Pump ring}
      - {id: "5", x: 21, y: 9, deck: 0, width: 14, height: 6, turns: 0, name: Muster room}
      - {id: "6", x: 12, y: 9, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
      - {id: "7", x: 12, y: 6, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "10", x: 21, y: 15, deck: 0, width: 8, height: 7, turns: 2, name: Control room}
      - {id: "4", x: 0, y: 9, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
      - {id: "3", x: 3, y: 0, deck: 0, width: 15, height: 6, turns: 0, name: Barracks}
      sections:
      - {id: 1, kind: room-2, squares: [[3, 0, 0], [4, 0, 0], [5, 0, 0], [3, 1, 0], [4, 1, 0], [5, 1, 0], [6, 1, 0], [3, 2, 0], [4, 2, 0], [5, 2, 0], [4, 3, 0]]}
      - {id: 2, kind: room-3, squares: [[12, 0, 0], [13, 0, 0], [14, 0, 0], [11, 1, 0], [12, 1, 0], [13, 1, 0], [14, 1, 0], [15, 1, 0], [12, 2, 0], [13, 2, 0], [14, 2, 0], [13, 3, 0]]}
      - {id: 3, kind: straight-4, squares: [[7, 1, 0], [8, 1, 0], [9, 1, 0], [10, 1, 0]]}
      - {id: 4, kind: straight-2, squares: [[16, 1, 0], [17, 1, 0]]}
      - {id: 5, kind: straight-5, squares: [[18, 1, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0], [22, 1, 0]]}
      - {id: 6, kind: straight-2, squares: [[4, 4, 0], [4, 5, 0]]}
      - {id: 7, kind: straight-2, squares: [[13, 4, 0], [13, 5, 0]]}
      - {id: 8, kind: cross, squares: [[13, 6, 0], [12, 7, 0], [13, 7, 0], [14, 7, 0], [13, 8, 0]]}
      - {id: 9, kind: cross, squares: [[36, 6, 0], [35, 7, 0], [36, 7, 0], [37, 7, 0], [36, 8, 0]]}
      - {id: 10, kind: straight-3, squares: [[15, 7, 0], [16, 7, 0], [17, 7, 0]]}
      - {id: 11, kind: corner, squares: [[18, 7, 0], [19, 7, 0], [19, 8, 0]]}
      - {id: 12, kind: straight-3, squares: [[32, 7, 0], [33, 7, 0], [34, 7, 0]]}
      - {id: 13, kind: room-2, squares: [[0, 9, 0], [1, 9, 0], [2, 9, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0], [1, 12, 0]]}
      - {id: 14, kind: cross, squares: [[13, 9, 0], [12, 10, 0], [13, 10, 0], [14, 10, 0], [13, 11, 0]]}
      - {id: 15, kind: cross, squares: [[19, 9, 0], [18, 10, 0], [19, 10, 0], [20, 10, 0], [19, 11, 0]]}
      - {id: 16, kind: room-3, squares: [[26, 9, 0], [27, 9, 0], [28, 9, 0], [25, 10, 0], [26, 10, 0], [27, 10, 0], [28, 10, 0], [29, 10, 0], [26, 11, 0], [27, 11, 0], [28, 11, 0], [27, 12, 0]]}
      - {id: 17, kind: cross, squares: [[36, 9, 0], [35, 10, 0], [36, 10, 0], [37, 10, 0], [36, 11, 0]]}
      - {id: 18, kind: straight-4, squares: [[4, 10, 0], [5, 10, 0], [6, 10, 0], [7, 10, 0]]}
      - {id: 19, kind: straight-4, squares: [[8, 10, 0], [9, 10, 0], [10, 10, 0], [11, 10, 0]]}
      - {id: 20, kind: straight-3, squares: [[15, 10, 0], [16, 10, 0], [17, 10, 0]]}
      - {id: 21, kind: straight-4, squares: [[21, 10, 0], [22, 10, 0], [23, 10, 0], [24, 10, 0]]}
      - {id: 22, kind: straight-3, squares: [[30, 10, 0], [31, 10, 0], [32, 10, 0]]}
      - {id: 23, kind: straight-2, squares: [[33, 10, 0], [34, 10, 0]]}
      - {id: 24, kind: corner, squares: [[38, 10, 0], [39, 10, 0], [39, 11, 0]]}
      - {id: 25, kind: corner, squares: [[36, 12, 0], [36, 13, 0], [37, 13, 0]]}
      - {id: 26, kind: tee, squares: [[39, 12, 0], [38, 13, 0], [39, 13, 0], [39, 14, 0]]}
      - {id: 27, kind: straight-5, squares: [[1, 13, 0], [1, 14, 0], [1, 15, 0], [1, 16, 0], [1, 17, 0]]}
      - {id: 28, kind: straight-5, squares: [[27, 13, 0], [27, 14, 0], [27, 15, 0], [27, 16, 0], [27, 17, 0]]}
      - {id: 29, kind: straight-5, squares: [[39, 15, 0], [39, 16, 0], [39, 17, 0], [39, 18, 0], [39, 19, 0]]}
      - {id: 30, kind: tee, squares: [[1, 18, 0], [0, 19, 0], [1, 19, 0], [1, 20, 0]]}
      - {id: 31, kind: room-2, squares: [[27, 18, 0], [26, 19, 0], [27, 19, 0], [28, 19, 0], [25, 20, 0], [26, 20, 0], [27, 20, 0], [28, 20, 0], [26, 21, 0], [27, 21, 0], [28, 21, 0]]}
      - {id: 32, kind: room-1, squares: [[21, 19, 0], [22, 19, 0], [23, 19, 0], [21, 20, 0], [22, 20, 0], [23, 20, 0], [24, 20, 0], [21, 21, 0], [22, 21, 0], [23, 21, 0]]}
      doors:
      - {kind: door, square: [1, 12, 0]}
      - {kind: door, square: [3, 10, 0]}
      - {kind: door, square: [4, 3, 0]}
      - {kind: door, square: [6, 1, 0]}
      - {kind: door, square: [11, 1, 0]}
      - {kind: door, square: [13, 3, 0]}
      - {kind: door, square: [14, 10, 0]}
      - {kind: door, square: [15, 1, 0]}
      - {kind: door, square: [25, 10, 0]}
      - {kind: door, square: [25, 20, 0]}
      - {kind: door, square: [27, 12, 0]}
      - {kind: door, square: [27, 18, 0]}
      - {kind: door, square: [29, 10, 0]}
      entries:
      - {id: A, side: stealers, square: [36, 6, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [12, 7, 0], facing: west, secured: false}
      - {id: C, side: stealers, square: [37, 7, 0], facing: east, secured: false}
      - {id: D, side: stealers, square: [32, 7, 0], facing: west, secured: false}
      - {id: E, side: stealers, square: [13, 11, 0], facing: south, secured: false}
      - {id: F, side: stealers, square: [4, 5, 0], facing: south, secured: false}
      - {id: G, side: stealers, square: [19, 11, 0], facing: south, secured: false}
      - {id: H, side: stealers, square: [0, 19, 0], facing: west, secured: false}
      - {id: I, side: stealers, square: [1, 20, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[22, 1, 0], [21, 1, 0], [20, 1, 0], [19, 1, 0], [18, 1, 0]], end: J, facing: east, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[39, 19, 0], [39, 18, 0], [39, 17, 0], [39, 16, 0], [39, 15, 0]], end: K, facing: south, squads: [C]}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 2
      timer_seconds: 120
      timer: {base: 60}
      command: 0
      squads:
      - id: A
        type: command
        cost: 20
        options: []
        models:
        - id: A1
          name: Hiram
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
          name: Balthus
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 10
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        - id: A4
          name: Haldor
          rank: marine
          wargear: [assault-cannon, power-glove]
          profile: assault-cannon
          title: Terminator
          gear: Assault cannon, power glove
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
          named: true
        - id: A5
          name: Odo
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        name: Hiram
        title: Command squad
        house: false
        named: false
        reserve: false
      - id: C
        type: standard
        cost: 10
        options: []
        models:
        - id: C1
          name: Abdiel
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        - id: C3
          name: Ardan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: C4
          name: Urban
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: C5
          name: Achor
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        name: Abdiel
        title: Standard squad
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
        start: 0
        per_turn: 2
        total: 125
        ambush: 4
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+", "3+†", "3+", "10", all in arc], [Grenade launcher, "1", "8", "1", "4+", "6", "5+", "10", section]]}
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
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
      - id: grenade-launcher
        title: Grenade launcher
        text: Its plasma grenades burst in an instant and leave no marker. It cannot be reloaded.
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    debrief: {ledger: "", heading: 'Deathwing campaign, mission 1', winners: [marines, stealers], asks: [dead, blips, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "147331d2874f"
  says:
  - 'Mission 1, Reconnaissance: the Marines won. The scouts came back with proof of what nests in the hulk.'
  - 'Killed: Odo (A5).'
  - 'Blips: 12 used, 113 left.'
  - 'Kills: 9, making 9 in all.'
  - 'Resting for the next mission: A and C.'
  - 'To come: Mission 2, Establish a Perimeter.'
  winner: marines
  blips: 12
  note: Жуков & <Boss>
  changes:
    dead: {A5: battle}
    resources: {blips: -12}
    kills: 9
    fought: [A1, A2, A4, A5, C1, C3, C4, C5, A3, C2]
    stage: establish-perimeter
- event: mission
  check: "950c2b945119"
  says:
  - 'Mission 2, Establish a Perimeter: sent B and D (8 strong).'
  - 'Torpedoes: 2 used, 2 left.'
  changes:
    resources: {torpedoes: -2}
  orders: {squads: [B, D]}
  squads: [B, D]
  models: [B1, B2, B3, B4, B5, D1, D2, D3]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-establish-perimeter-1"
    seeds: {scenario: "20-establish-perimeter-1", board: "20-establish-perimeter-1", stealers: "20-establish-perimeter-1", marines: "20-establish-perimeter-1", names: "20-establish-perimeter-1"}
    options: {table: "120x90cm"}
    scenario: establish-perimeter
    story:
      title: The Kessandra Harvest
      hulk: Cradle of Dust
      scenario: Establish a Perimeter
      text: The warp has given back the Cradle of Dust after nine hundred years, and will take it again in nine hours. The boarding torpedoes have bitten deep. Before anyone else can follow, the Marines must shut every way that leads to the breach. Every corner must be paid for.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 8, squads: [B, D], timer_seconds: 120}
      topic: forces
      text: "8 models in squads B and D. Their turn lasts 2:00."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 2, total: 113, schedule: [], rolled_each_turn: false}
      topic: forces
      text: No blips at the start, then up to 2 a turn, 113 in all.
      title: Genestealers
    - name: secure-nearest
      params: {count: 4, entries: [A, B, C], tied: [D, E], choose: 1}
      topic: objective
      text: 'The Marines must secure the 4 entries nearest their corridors: A, B, C and either D or E. Those tie for distance, so their player names his choice before play. If the corridors are moved, count the steps again.'
    - name: deploy-corridors
      params:
        side: marines
        zones:
        - {id: "1", end: G, squads: [B], squares: 5, overflow: 0}
        - {id: "2", end: H, squads: [D], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad B in corridor 1, squad D in corridor 2. The corridors lie at ends G and H. Their player may move them to any other letters, and an end left free becomes an entry.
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
    - name: goal-or-loss
      params: {goal: the last of those entries is secured}
      topic: victory
      text: The Marines win as soon as the last of those entries is secured. The Genestealers win if they prevent it.
    - name: transport
      params: {resource: torpedoes, used: 2}
      topic: forces
      text: 'Torpedoes: 2 used, 2 left.'
      title: Boarding
    - name: blip-pool
      params: {left: 113}
      topic: special
      text: The 113 blips must last the rest of the campaign, so count those used. Ambush blips are not counted.
      title: Campaign blips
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
      - {id: "3", x: 3, y: 9, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
      - {id: "1", x: 0, y: 1, deck: 0, width: 6, height: 8, turns: 1, name: Coolant loop}
      - {id: "7", x: 9, y: 16, deck: 0, width: 3, height: 8, turns: 3, name: Cable gallery}
      - {id: "9", x: 12, y: 15, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
      - {id: "8", x: 9, y: 12, deck: 0, width: 6, height: 3, turns: 0, name: Spinal corridor}
      - {id: "6", x: 15, y: 12, deck: 0, width: 3, height: 9, turns: 3, name: Great crossing}
      - {id: "10", x: 6, y: 0, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
      - {id: "2", x: 18, y: 16, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
      sections:
      - {id: 1, kind: room-2, squares: [[10, 0, 0], [11, 0, 0], [12, 0, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [10, 2, 0], [11, 2, 0], [12, 2, 0], [11, 3, 0]]}
      - {id: 2, kind: corner, squares: [[1, 1, 0], [2, 1, 0], [1, 2, 0]]}
      - {id: 3, kind: tee, squares: [[3, 1, 0], [4, 1, 0], [5, 1, 0], [4, 2, 0]]}
      - {id: 4, kind: straight-3, squares: [[6, 1, 0], [7, 1, 0], [8, 1, 0]]}
      - {id: 5, kind: straight-3, squares: [[1, 3, 0], [1, 4, 0], [1, 5, 0]]}
      - {id: 6, kind: straight-3, squares: [[4, 3, 0], [4, 4, 0], [4, 5, 0]]}
      - {id: 7, kind: room-1, squares: [[11, 4, 0], [10, 5, 0], [11, 5, 0], [12, 5, 0], [10, 6, 0], [11, 6, 0], [12, 6, 0], [10, 7, 0], [11, 7, 0], [12, 7, 0]]}
      - {id: 8, kind: tee, squares: [[1, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0]]}
      - {id: 9, kind: tee, squares: [[4, 6, 0], [3, 7, 0], [4, 7, 0], [4, 8, 0]]}
      - {id: 10, kind: straight-5, squares: [[-5, 7, 0], [-4, 7, 0], [-3, 7, 0], [-2, 7, 0], [-1, 7, 0]]}
      - {id: 11, kind: straight-2, squares: [[4, 9, 0], [4, 10, 0]]}
      - {id: 12, kind: room-3, squares: [[4, 11, 0], [3, 12, 0], [4, 12, 0], [5, 12, 0], [3, 13, 0], [4, 13, 0], [5, 13, 0], [6, 13, 0], [3, 14, 0], [4, 14, 0], [5, 14, 0], [4, 15, 0]]}
      - {id: 13, kind: cross, squares: [[13, 12, 0], [12, 13, 0], [13, 13, 0], [14, 13, 0], [13, 14, 0]]}
      - {id: 14, kind: cross, squares: [[16, 12, 0], [15, 13, 0], [16, 13, 0], [17, 13, 0], [16, 14, 0]]}
      - {id: 15, kind: straight-5, squares: [[7, 13, 0], [8, 13, 0], [9, 13, 0], [10, 13, 0], [11, 13, 0]]}
      - {id: 16, kind: tee, squares: [[13, 15, 0], [12, 16, 0], [13, 16, 0], [13, 17, 0]]}
      - {id: 17, kind: straight-3, squares: [[16, 15, 0], [16, 16, 0], [16, 17, 0]]}
      - {id: 18, kind: straight-4, squares: [[4, 16, 0], [4, 17, 0], [4, 18, 0], [4, 19, 0]]}
      - {id: 19, kind: corner, squares: [[10, 16, 0], [11, 16, 0], [10, 17, 0]]}
      - {id: 20, kind: corner, squares: [[19, 16, 0], [20, 16, 0], [19, 17, 0]]}
      - {id: 21, kind: tee, squares: [[21, 16, 0], [22, 16, 0], [23, 16, 0], [22, 17, 0]]}
      - {id: 22, kind: straight-3, squares: [[10, 18, 0], [10, 19, 0], [10, 20, 0]]}
      - {id: 23, kind: tee, squares: [[13, 18, 0], [13, 19, 0], [14, 19, 0], [13, 20, 0]]}
      - {id: 24, kind: cross, squares: [[16, 18, 0], [15, 19, 0], [16, 19, 0], [17, 19, 0], [16, 20, 0]]}
      - {id: 25, kind: cross, squares: [[19, 18, 0], [18, 19, 0], [19, 19, 0], [20, 19, 0], [19, 20, 0]]}
      - {id: 26, kind: corner, squares: [[22, 18, 0], [21, 19, 0], [22, 19, 0]]}
      - {id: 27, kind: room-2, squares: [[4, 20, 0], [3, 21, 0], [4, 21, 0], [5, 21, 0], [3, 22, 0], [4, 22, 0], [5, 22, 0], [6, 22, 0], [3, 23, 0], [4, 23, 0], [5, 23, 0]]}
      - {id: 28, kind: cross, squares: [[10, 21, 0], [9, 22, 0], [10, 22, 0], [11, 22, 0], [10, 23, 0]]}
      - {id: 29, kind: corner, squares: [[13, 21, 0], [12, 22, 0], [13, 22, 0]]}
      - {id: 30, kind: straight-2, squares: [[7, 22, 0], [8, 22, 0]]}
      - {id: 31, kind: straight-5, squares: [[10, 24, 0], [10, 25, 0], [10, 26, 0], [10, 27, 0], [10, 28, 0]]}
      doors:
      - {kind: door, square: [4, 11, 0]}
      - {kind: door, square: [4, 15, 0]}
      - {kind: door, square: [4, 20, 0]}
      - {kind: door, square: [6, 13, 0]}
      - {kind: door, square: [6, 22, 0]}
      - {kind: door, square: [9, 1, 0]}
      - {kind: door, square: [11, 3, 0]}
      - {kind: door, square: [12, 22, 0]}
      entries:
      - {id: A, side: stealers, square: [16, 20, 0], facing: south, secured: false}
      - {id: B, side: stealers, square: [13, 12, 0], facing: north, secured: false}
      - {id: C, side: stealers, square: [19, 20, 0], facing: south, secured: false}
      - {id: D, side: stealers, square: [16, 12, 0], facing: north, secured: false}
      - {id: E, side: stealers, square: [17, 13, 0], facing: east, secured: false}
      - {id: F, side: stealers, square: [23, 16, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[-5, 7, 0], [-4, 7, 0], [-3, 7, 0], [-2, 7, 0], [-1, 7, 0]], end: G, facing: west, squads: [B]}
      - {id: "2", kind: deployment, side: marines, squares: [[10, 28, 0], [10, 27, 0], [10, 26, 0], [10, 25, 0], [10, 24, 0]], end: H, facing: south, squads: [D]}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 2
      timer_seconds: 120
      timer: {base: 60}
      command: 0
      squads:
      - id: B
        type: standard
        cost: 10
        options: []
        models:
        - id: B1
          name: Evander
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        - id: B2
          name: Pascal
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          named: true
        - id: B3
          name: Seraph
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: B4
          name: Radulf
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: B5
          name: Joachim
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        name: Evander
        title: Standard squad
        house: true
        named: false
        reserve: false
      - id: D
        type: scout
        cost: 4
        options: []
        models:
        - id: D1
          name: Emeric
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        - id: D2
          name: Drustan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: D3
          name: Eleazar
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        name: Emeric
        title: Scout squad
        house: false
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
        start: 0
        per_turn: 2
        total: 113
        ambush: 4
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section]]}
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
    debrief: {ledger: "", heading: 'Deathwing campaign, mission 2', winners: [marines, stealers], asks: [dead, blips, kills, secured, note]}
    command: hulkgen campaign next
- event: result
  check: b7eab748e6f8
  says:
  - 'Mission 2, Establish a Perimeter: the Marines won. Four ways in were sealed, and the Marines had their foothold.'
  - 'Killed: Drustan (D2) and Eleazar (D3).'
  - 'Blips: 20 used, 93 left.'
  - 'Entries that stay secured: A, B, C and D.'
  - 'Resting for the next mission: B and D.'
  - 'To come: Mission 3, Defend the Perimeter.'
  winner: marines
  blips: 20
  changes:
    dead: {D2: battle, D3: battle}
    resources: {blips: -20}
    secured: [A, B, C, D]
    fought: [B1, B2, B3, B4, B5, D1, D2, D3]
    stage: defend-perimeter
- event: regroup
  check: b02ff0fa0625
  says:
  - 'Disbanded: D.'
  - 'Joining squad A: Emeric (D1).'
  - 'Now resting too, because a new member has just fought: A.'
  changes:
    moves: {D1: A}
- event: sealed
  check: d115e80b86f5
  says:
  - 'Mission 3, Defend the Perimeter: the squads are chosen, and stay secret until the attack or its refusal.'
  squads: [E]
- event: no-attack
  check: "8bc5ab0ae55f"
  says: ['Mission 3, Defend the Perimeter: no attack came.', 'Garrisoning the perimeter for good: E.', 'To come: Mission 4, Raid.']
  squads: [E]
  changes: {garrison: [E], fought: [], stage: raid}
- event: adjust
  check: "79f79c70bfdc"
  says: [A correction., 'Alive after all: Odo (A5), in squad A.', 'Blips: +2, which leaves 95.']
  note: Only stunned
  changes:
    revived: [A5]
    resources: {blips: 2}
- event: mission
  check: "9ac5069ded0d"
  says: ['Mission 4, Raid: sent B (5 strong).']
  changes: {}
  orders: {squads: [B], board: same}
  squads: [B]
  models: [B1, B2, B3, B4, B5]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-raid-1"
    seeds: {scenario: "20-raid-1", board: "20-raid-1", stealers: "20-raid-1", marines: "20-raid-1", names: "20-raid-1"}
    options: {table: "120x90cm"}
    scenario: raid
    story:
      title: Let Them Not Wake
      hulk: Cradle of Dust
      scenario: Raid
      text: A salvage crew from Tantalon cut into the Cradle of Dust. Their tug came home with nobody aboard. A waking cycle has started in the cryogenic tanks, and it cannot be stopped from outside. The Marines will stop it by hand. Seals are checked and oaths are sworn. There is nothing more to say.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 5, squads: [B], timer_seconds: 90}
      topic: forces
      text: "5 models in squad B. Their turn lasts 1:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 2, total: 95, schedule: [], rolled_each_turn: false}
      topic: forces
      text: No blips at the start, then up to 2 a turn, 95 in all.
      title: Genestealers
    - name: destroy-tanks
      params: {}
      topic: objective
      text: The Marines must reach the control room and destroy the cryogenic tanks in it.
    - name: deploy-corridors
      params:
        side: marines
        zones:
        - {id: "1", end: G, squads: [B], squares: 5, overflow: 0}
        - {id: "2", end: H, squads: [], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad B in corridor 1. The corridors lie at ends G and H. Their player may move them to any other letters, and an end left free becomes an entry.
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
    - name: goal-or-loss
      params: {goal: the tanks are destroyed}
      topic: victory
      text: The Marines win as soon as the tanks are destroyed. The Genestealers win if they prevent it.
    - name: blip-pool
      params: {left: 95}
      topic: special
      text: The 95 blips must last the rest of the campaign, so count those used. Ambush blips are not counted.
      title: Campaign blips
    - name: alarm
      params: {squads: 1}
      topic: victory
      text: When a Marine first sees the cryogenic tanks, a D6 under the number of squads sent would mean that the Magi are already gone. With one squad, that cannot happen.
      title: The Magi stir
    - name: teleport-out
      params: {after_models: 0, from: deployment}
      topic: special
      text: Won or lost, play goes on until every Marine is dead or has teleported out, which costs 4 AP and can be done only from a deployment area.
      title: Getting out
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
    - name: teleporting
      params: {}
      topic: reference
      text: It costs 4 AP, and can be done only in the model's own turn. The model is safe and cannot come back. A leader who leaves is lost to the timer, and a Captain takes his command points with him.
      title: Teleporting
    - name: cryo-tank
      params: {}
      topic: reference
      text: Attack them as you would a door, and turn the counter over when they are destroyed. Whole or wrecked, they block movement and sight.
      title: Cryogenic tanks
    board:
      tiles:
      - {id: "3", x: 3, y: 9, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
      - {id: "1", x: 0, y: 1, deck: 0, width: 6, height: 8, turns: 1, name: Coolant loop}
      - {id: "7", x: 9, y: 16, deck: 0, width: 3, height: 8, turns: 3, name: Cable gallery}
      - {id: "9", x: 12, y: 15, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
      - {id: "8", x: 9, y: 12, deck: 0, width: 6, height: 3, turns: 0, name: Spinal corridor}
      - {id: "6", x: 15, y: 12, deck: 0, width: 3, height: 9, turns: 3, name: Great crossing}
      - {id: "10", x: 6, y: 0, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
      - {id: "2", x: 18, y: 16, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
      sections:
      - {id: 1, kind: room-2, squares: [[10, 0, 0], [11, 0, 0], [12, 0, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [10, 2, 0], [11, 2, 0], [12, 2, 0], [11, 3, 0]]}
      - {id: 2, kind: corner, squares: [[1, 1, 0], [2, 1, 0], [1, 2, 0]]}
      - {id: 3, kind: tee, squares: [[3, 1, 0], [4, 1, 0], [5, 1, 0], [4, 2, 0]]}
      - {id: 4, kind: straight-3, squares: [[6, 1, 0], [7, 1, 0], [8, 1, 0]]}
      - {id: 5, kind: straight-3, squares: [[1, 3, 0], [1, 4, 0], [1, 5, 0]]}
      - {id: 6, kind: straight-3, squares: [[4, 3, 0], [4, 4, 0], [4, 5, 0]]}
      - {id: 7, kind: room-1, squares: [[11, 4, 0], [10, 5, 0], [11, 5, 0], [12, 5, 0], [10, 6, 0], [11, 6, 0], [12, 6, 0], [10, 7, 0], [11, 7, 0], [12, 7, 0]]}
      - {id: 8, kind: tee, squares: [[1, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0]]}
      - {id: 9, kind: tee, squares: [[4, 6, 0], [3, 7, 0], [4, 7, 0], [4, 8, 0]]}
      - {id: 10, kind: straight-5, squares: [[-5, 7, 0], [-4, 7, 0], [-3, 7, 0], [-2, 7, 0], [-1, 7, 0]]}
      - {id: 11, kind: straight-2, squares: [[4, 9, 0], [4, 10, 0]]}
      - {id: 12, kind: room-3, squares: [[4, 11, 0], [3, 12, 0], [4, 12, 0], [5, 12, 0], [3, 13, 0], [4, 13, 0], [5, 13, 0], [6, 13, 0], [3, 14, 0], [4, 14, 0], [5, 14, 0], [4, 15, 0]]}
      - {id: 13, kind: cross, squares: [[13, 12, 0], [12, 13, 0], [13, 13, 0], [14, 13, 0], [13, 14, 0]]}
      - {id: 14, kind: cross, squares: [[16, 12, 0], [15, 13, 0], [16, 13, 0], [17, 13, 0], [16, 14, 0]]}
      - {id: 15, kind: straight-5, squares: [[7, 13, 0], [8, 13, 0], [9, 13, 0], [10, 13, 0], [11, 13, 0]]}
      - {id: 16, kind: tee, squares: [[13, 15, 0], [12, 16, 0], [13, 16, 0], [13, 17, 0]]}
      - {id: 17, kind: straight-3, squares: [[16, 15, 0], [16, 16, 0], [16, 17, 0]]}
      - {id: 18, kind: straight-4, squares: [[4, 16, 0], [4, 17, 0], [4, 18, 0], [4, 19, 0]]}
      - {id: 19, kind: corner, squares: [[10, 16, 0], [11, 16, 0], [10, 17, 0]]}
      - {id: 20, kind: corner, squares: [[19, 16, 0], [20, 16, 0], [19, 17, 0]]}
      - {id: 21, kind: tee, squares: [[21, 16, 0], [22, 16, 0], [23, 16, 0], [22, 17, 0]]}
      - {id: 22, kind: straight-3, squares: [[10, 18, 0], [10, 19, 0], [10, 20, 0]]}
      - {id: 23, kind: tee, squares: [[13, 18, 0], [13, 19, 0], [14, 19, 0], [13, 20, 0]]}
      - {id: 24, kind: cross, squares: [[16, 18, 0], [15, 19, 0], [16, 19, 0], [17, 19, 0], [16, 20, 0]]}
      - {id: 25, kind: cross, squares: [[19, 18, 0], [18, 19, 0], [19, 19, 0], [20, 19, 0], [19, 20, 0]]}
      - {id: 26, kind: corner, squares: [[22, 18, 0], [21, 19, 0], [22, 19, 0]]}
      - {id: 27, kind: room-2, squares: [[4, 20, 0], [3, 21, 0], [4, 21, 0], [5, 21, 0], [3, 22, 0], [4, 22, 0], [5, 22, 0], [6, 22, 0], [3, 23, 0], [4, 23, 0], [5, 23, 0]]}
      - {id: 28, kind: cross, squares: [[10, 21, 0], [9, 22, 0], [10, 22, 0], [11, 22, 0], [10, 23, 0]]}
      - {id: 29, kind: corner, squares: [[13, 21, 0], [12, 22, 0], [13, 22, 0]]}
      - {id: 30, kind: straight-2, squares: [[7, 22, 0], [8, 22, 0]]}
      - {id: 31, kind: straight-5, squares: [[10, 24, 0], [10, 25, 0], [10, 26, 0], [10, 27, 0], [10, 28, 0]]}
      doors:
      - {kind: door, square: [4, 11, 0]}
      - {kind: door, square: [4, 15, 0]}
      - {kind: door, square: [4, 20, 0]}
      - {kind: door, square: [6, 13, 0]}
      - {kind: door, square: [6, 22, 0]}
      - {kind: door, square: [9, 1, 0]}
      - {kind: door, square: [11, 3, 0]}
      - {kind: door, square: [12, 22, 0]}
      entries:
      - {id: A, side: stealers, square: [16, 20, 0], facing: south, secured: false}
      - {id: B, side: stealers, square: [13, 12, 0], facing: north, secured: false}
      - {id: C, side: stealers, square: [19, 20, 0], facing: south, secured: false}
      - {id: D, side: stealers, square: [16, 12, 0], facing: north, secured: false}
      - {id: E, side: stealers, square: [17, 13, 0], facing: east, secured: false}
      - {id: F, side: stealers, square: [23, 16, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[-5, 7, 0], [-4, 7, 0], [-3, 7, 0], [-2, 7, 0], [-1, 7, 0]], end: G, facing: west, squads: [B]}
      - {id: "2", kind: deployment, side: marines, squares: [[10, 28, 0], [10, 27, 0], [10, 26, 0], [10, 25, 0], [10, 24, 0]], end: H, facing: south}
      - {id: "3", kind: objective, side: null, squares: [[10, 5, 0], [10, 6, 0], [10, 7, 0], [11, 5, 0], [11, 6, 0], [11, 7, 0], [12, 5, 0], [12, 6, 0], [12, 7, 0]], label: Control room}
      features:
      - {kind: cryo-tank, square: [10, 7, 0]}
      - {kind: cryo-tank, square: [12, 7, 0]}
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 2
      timer_seconds: 90
      timer: {base: 60}
      command: 0
      squads:
      - id: B
        type: standard
        cost: 10
        options: []
        models:
        - id: B1
          name: Evander
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        - id: B2
          name: Pascal
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          named: true
        - id: B3
          name: Seraph
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: B4
          name: Radulf
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: B5
          name: Joachim
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        name: Evander
        title: Standard squad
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
        start: 0
        per_turn: 2
        total: 95
        ambush: 4
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section]]}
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
    debrief: {ledger: "", heading: 'Deathwing campaign, mission 4', winners: [marines, stealers], asks: [dead, blips, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "17b0be566cca"
  says:
  - 'Mission 4, Raid: the Genestealers won. The raid came too late. Cold minds now press on every Marine aboard.'
  - 'Killed: Pascal (B2).'
  - 'Blips: 25 used, 70 left.'
  - The Magi are awake. The Marines have 3 fewer command points a turn (never under 0), 30 seconds less on the timer (never under 0:30) and half their psi points.
  - 'Resting for the next mission: B.'
  - 'To come: Mission 5, Search and Destroy.'
  winner: stealers
  blips: 25
  changes:
    dead: {B2: battle}
    resources: {blips: -25}
    flags: [magi-awake]
    fought: [B1, B2, B3, B4, B5]
    stage: search-and-destroy
- event: mission
  check: "57ff65313120"
  says:
  - 'Mission 5, Search and Destroy: sent A (5 strong).'
  changes: {}
  orders: {squads: [A]}
  squads: [A]
  models: [A1, A2, A4, A5, D1]
  mission: |
    format: 1
    version: "0.1.0"
    seed: "20-search-and-destroy-1"
    seeds: {scenario: "20-search-and-destroy-1", board: "20-search-and-destroy-1", stealers: "20-search-and-destroy-1", marines: "20-search-and-destroy-1", names: "20-search-and-destroy-1"}
    options: {table: "120x90cm"}
    scenario: search-and-destroy
    story:
      title: Room by Room
      hulk: Cradle of Dust
      scenario: Search and Destroy
      text: The astropaths of Hesper Gate have not slept since the Cradle of Dust came into range. The salvage crews will not come aboard while one enemy lives. The Marines have been told to take as long as it takes. No second wave is coming.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 5, squads: [A], timer_seconds: 90}
      topic: forces
      text: "5 models in squad A. Their turn lasts 1:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 2, total: 70, schedule: [], rolled_each_turn: false}
      topic: forces
      text: No blips at the start, then up to 2 a turn, 70 in all.
      title: Genestealers
    - name: secure-all
      params: {entries: [A, B, C, D, E, F]}
      topic: objective
      text: The Marines must secure every entry (A to F), or kill all the Genestealers.
    - name: deploy-corridors
      params:
        side: marines
        zones:
        - {id: "1", end: G, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: H, squads: [], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad A in corridor 1. The corridors lie at ends G and H. Their player may move them to any other letters, and an end left free becomes an entry.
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
    - name: blip-pool
      params: {left: 70}
      topic: special
      text: The 70 blips must last the rest of the campaign, so count those used. Ambush blips are not counted.
      title: Campaign blips
    - name: magi-awake
      params: {letters: [], command: -3, seconds: -30, points: 0}
      topic: special
      text: The Marines have 3 fewer command points a turn (never under 0), 30 seconds less on the timer (never under 0:30) and half their psi points.
      title: The Magi are awake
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
      doors:
      - {kind: door, square: [1, 18, 0]}
      - {kind: door, square: [3, 16, 0]}
      - {kind: door, square: [8, 16, 0]}
      - {kind: door, square: [10, 5, 0]}
      - {kind: door, square: [10, 18, 0]}
      - {kind: door, square: [12, 3, 0]}
      - {kind: door, square: [12, 16, 0]}
      - {kind: door, square: [18, 19, 0]}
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
      - {id: "1", kind: deployment, side: marines, squares: [[1, 25, 0], [1, 24, 0], [1, 23, 0], [1, 22, 0], [1, 21, 0]], end: G, facing: south, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[4, 13, 0], [5, 13, 0], [6, 13, 0], [7, 13, 0], [8, 13, 0]], end: H, facing: west}
      features: []
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 2
      timer_seconds: 90
      timer: {base: 30}
      command: -3
      squads:
      - id: A
        type: command
        cost: 20
        options: []
        models:
        - id: A1
          name: Hiram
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
          name: Balthus
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 5
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        - id: A4
          name: Haldor
          rank: marine
          wargear: [assault-cannon, power-glove]
          profile: assault-cannon
          title: Terminator
          gear: Assault cannon, power glove
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
          named: true
        - id: A5
          name: Odo
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          named: true
        - id: D1
          name: Emeric
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
        name: Hiram
        title: Command squad
        house: false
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
        start: 0
        per_turn: 2
        total: 70
        ambush: 4
        cup: {"1": 8, "2": 4, "3": 9}
        house_cup: true
      profiles: [genestealer]
    reference:
      tables:
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+", "3+†", "3+", "10", all in arc], [Grenade launcher, "1", "8", "1", "4+", "6", "5+", "10", section]]}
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
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
      - id: grenade-launcher
        title: Grenade launcher
        text: Its plasma grenades burst in an instant and leave no marker. It cannot be reloaded.
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    debrief: {ledger: "", heading: 'Deathwing campaign, mission 5', winners: [marines, stealers], asks: [dead, blips, kills, note]}
    command: hulkgen campaign next
undone:
- event: result
  check: "303c7072a733"
  says:
  - 'Mission 5, Search and Destroy: the Marines won. The last deck fell silent. The hulk is cleansed.'
  - Nobody was killed in play.
  - 'Blips: 9 used, 61 left.'
  - The Marines have won the campaign.
  winner: marines
  blips: 9
  changes:
    resources: {blips: -9}
    fought: [A1, A2, A4, A5, D1]
    ending: {winner: marines, text: The last deck fell silent. The hulk is cleansed.}
end: a820d2d192ad
