# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
format: 1
events:
- event: start
  check: "65d589f493e2"
  says:
  - Deathwing campaign begins, with seed 4.
  - 'The force is 20 strong. Its squads: A, B, C, D and E.'
  - 'To come: Mission 1, Reconnaissance.'
  version: "0.3.0"
  seed: "4"
  hulk: Well of Desolation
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
      - {rule: standing-board, published_for_replay: true}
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
      - {rule: secret-orders, solo_attack_on: 4, call_off: true}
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
      rules: []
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
    - {rule: standing-board, published_for_replay: false}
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
    points: 60
    spent: 60
    time: 4
    timer_seconds: 240
    timer: {rule: leaders, base: 120}
    command: 0
    squads:
    - id: A
      type: command
      cost: 22
      options: [cannon-reload, cannon-reload]
      models:
      - id: A1
        name: Matthias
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
        name: Barnabas
        rank: librarian
        wargear: [storm-bolter, force-axe]
        profile: librarian
        title: Librarian, level 1
        gear: Storm bolter, force axe
        psi: 10
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: librarian
      - id: A3
        name: Priscus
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
        name: Justus
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 3}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: A5
        name: Ulric
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Matthias
      title: Command squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: B
      type: standard
      cost: 14
      options: [second-flamer, lightning-claws]
      models:
      - id: B1
        name: Florian
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: B2
        name: Sabinus
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        miniature: flamer
      - id: B3
        name: Radulf
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        miniature: flamer
      - id: B4
        name: Wulfram
        rank: marine
        wargear: [lightning-claws]
        profile: lightning-claws
        title: Terminator
        gear: Lightning claws
        odds: {win: "5604/7776", lose: "1100/7776"}
        miniature: lightning-claws
      - id: B5
        name: Bastian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Florian
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: C
      type: standard
      cost: 10
      options: [assault-cannon]
      models:
      - id: C1
        name: Dacian
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: C2
        name: Zadok
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: C3
        name: Hadrian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C4
        name: Fabian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C5
        name: Severin
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Dacian
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: D
      type: scout
      cost: 4
      options: []
      models:
      - id: D1
        name: Laban
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: D2
        name: Eleazar
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: D3
        name: Nahum
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Laban
      title: Scout squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: E
      type: heavy-weapon
      cost: 6
      options: []
      models:
      - id: E1
        name: Malachi
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        miniature: flamer
      - id: E2
        name: Gallus
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Malachi
      title: Heavy weapon squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
  choices: {}
- event: mission
  check: d8bbf89f1b7f
  says:
  - 'Mission 1, Reconnaissance: sent A and B (10 strong).'
  - Each Marine rolled 2D6 to teleport in, and all arrived safely.
  changes: {}
  orders: {squads: [A, B]}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
  rolls: {A1: [2, 6], A2: [6, 2], A3: [3, 2], A4: [5, 3], A5: [6, 2], B1: [1, 2], B2: [2, 2], B3: [2, 5], B4: [5, 6], B5: [1, 6]}
  mission: |
    format: 1
    version: "0.3.0"
    seed: "4-reconnaissance-1"
    seeds: {scenario: "4-reconnaissance-1", board: "4-reconnaissance-1", stealers: "4-reconnaissance-1", marines: "4-reconnaissance-1", names: "4-reconnaissance-1"}
    options: {}
    scenario: reconnaissance
    story:
      title: What the Scanner Missed
      hulk: Well of Desolation
      scenario: Reconnaissance
      text: Sent to treat with a people who turned out not to exist, the Well of Desolation has opened its hangar doors toward Nadir Station. Every estimate of the enemy has been double the one before, and the Chapter is tired of estimates. The Marines will wait in the port cable tiers until they have been found, and then leave. The temperature climbs by three degrees, and the vox clicks once from each man in turn.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [A, B], timer_seconds: 180, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Matthias and Florian. Their turn lasts 3:00."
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
        - {id: "1", end: G, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: H, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Matthias in corridor 1, squad Florian in corridor 2. The corridors lie at ends G and H. You may move them to any other letters, and an end left free becomes an entry.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to F.
      title: Genestealers
    - name: teleport-out
      params: {after_models: 5, from: anywhere, a_turn: 1}
      topic: special
      text: The Marines can teleport out, for 4 AP each, from any square, but not until the Genestealers have placed 5 models on the board. Only one† can go in a turn.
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
      text: The Marines win as soon as they have seen an enemy model and all their survivors have teleported out. The Genestealers win as soon as they have killed 2.
    - name: teleport-in
      params: {dead: []}
      topic: forces
      text: Each Marine rolled 2D6 to teleport in, and all arrived safely.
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
      - {id: "3", x: 23, y: 0, deck: 0, width: 6, height: 15, turns: 1, name: Barracks}
      - {id: "1", x: 17, y: 1, deck: 0, width: 6, height: 8, turns: 1, name: Coolant loop}
      - {id: "6", x: 14, y: 9, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
      - {id: "8", x: 14, y: 3, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
      - {id: "9", x: 15, y: 12, deck: 0, width: 8, height: 3, turns: 0, name: Switch house}
      - {id: "2", x: 23, y: 15, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
      - {id: "4", x: 11, y: 18, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
      - {id: "5", x: 0, y: 3, deck: 0, width: 14, height: 6, turns: 2, name: Muster room}
      sections:
      - {id: 1, kind: straight-5, squares: [[7, -2, 0], [7, -1, 0], [7, 0, 0], [7, 1, 0], [7, 2, 0]]}
      - {id: 2, kind: room-2, squares: [[26, 0, 0], [27, 0, 0], [28, 0, 0], [25, 1, 0], [26, 1, 0], [27, 1, 0], [28, 1, 0], [26, 2, 0], [27, 2, 0], [28, 2, 0], [27, 3, 0]]}
      - {id: 3, kind: corner, squares: [[18, 1, 0], [19, 1, 0], [18, 2, 0]]}
      - {id: 4, kind: tee, squares: [[20, 1, 0], [21, 1, 0], [22, 1, 0], [21, 2, 0]]}
      - {id: 5, kind: straight-2, squares: [[23, 1, 0], [24, 1, 0]]}
      - {id: 6, kind: straight-2, squares: [[7, 3, 0], [7, 4, 0]]}
      - {id: 7, kind: straight-3, squares: [[15, 3, 0], [15, 4, 0], [15, 5, 0]]}
      - {id: 8, kind: straight-3, squares: [[18, 3, 0], [18, 4, 0], [18, 5, 0]]}
      - {id: 9, kind: straight-3, squares: [[21, 3, 0], [21, 4, 0], [21, 5, 0]]}
      - {id: 10, kind: straight-4, squares: [[27, 4, 0], [27, 5, 0], [27, 6, 0], [27, 7, 0]]}
      - {id: 11, kind: room-3, squares: [[7, 5, 0], [6, 6, 0], [7, 6, 0], [8, 6, 0], [5, 7, 0], [6, 7, 0], [7, 7, 0], [8, 7, 0], [9, 7, 0], [6, 8, 0], [7, 8, 0], [8, 8, 0]]}
      - {id: 12, kind: cross, squares: [[15, 6, 0], [14, 7, 0], [15, 7, 0], [16, 7, 0], [15, 8, 0]]}
      - {id: 13, kind: tee, squares: [[18, 6, 0], [17, 7, 0], [18, 7, 0], [19, 7, 0]]}
      - {id: 14, kind: tee, squares: [[21, 6, 0], [20, 7, 0], [21, 7, 0], [21, 8, 0]]}
      - {id: 15, kind: straight-5, squares: [[0, 7, 0], [1, 7, 0], [2, 7, 0], [3, 7, 0], [4, 7, 0]]}
      - {id: 16, kind: straight-4, squares: [[10, 7, 0], [11, 7, 0], [12, 7, 0], [13, 7, 0]]}
      - {id: 17, kind: room-3, squares: [[27, 8, 0], [26, 9, 0], [27, 9, 0], [28, 9, 0], [25, 10, 0], [26, 10, 0], [27, 10, 0], [28, 10, 0], [26, 11, 0], [27, 11, 0], [28, 11, 0], [27, 12, 0]]}
      - {id: 18, kind: cross, squares: [[15, 9, 0], [14, 10, 0], [15, 10, 0], [16, 10, 0], [15, 11, 0]]}
      - {id: 19, kind: cross, squares: [[21, 9, 0], [20, 10, 0], [21, 10, 0], [22, 10, 0], [21, 11, 0]]}
      - {id: 20, kind: straight-3, squares: [[17, 10, 0], [18, 10, 0], [19, 10, 0]]}
      - {id: 21, kind: straight-2, squares: [[23, 10, 0], [24, 10, 0]]}
      - {id: 22, kind: corner, squares: [[15, 12, 0], [15, 13, 0], [16, 13, 0]]}
      - {id: 23, kind: tee, squares: [[21, 12, 0], [20, 13, 0], [21, 13, 0], [22, 13, 0]]}
      - {id: 24, kind: tee, squares: [[17, 13, 0], [18, 13, 0], [19, 13, 0], [18, 14, 0]]}
      - {id: 25, kind: straight-2, squares: [[27, 13, 0], [27, 14, 0]]}
      - {id: 26, kind: cross, squares: [[27, 15, 0], [26, 16, 0], [27, 16, 0], [28, 16, 0], [27, 17, 0]]}
      - {id: 27, kind: corner, squares: [[24, 16, 0], [25, 16, 0], [24, 17, 0]]}
      - {id: 28, kind: straight-5, squares: [[29, 16, 0], [30, 16, 0], [31, 16, 0], [32, 16, 0], [33, 16, 0]]}
      - {id: 29, kind: room-2, squares: [[11, 18, 0], [12, 18, 0], [13, 18, 0], [11, 19, 0], [12, 19, 0], [13, 19, 0], [14, 19, 0], [11, 20, 0], [12, 20, 0], [13, 20, 0], [12, 21, 0]]}
      - {id: 30, kind: tee, squares: [[24, 18, 0], [23, 19, 0], [24, 19, 0], [25, 19, 0]]}
      - {id: 31, kind: corner, squares: [[27, 18, 0], [26, 19, 0], [27, 19, 0]]}
      - {id: 32, kind: straight-4, squares: [[15, 19, 0], [16, 19, 0], [17, 19, 0], [18, 19, 0]]}
      - {id: 33, kind: straight-4, squares: [[19, 19, 0], [20, 19, 0], [21, 19, 0], [22, 19, 0]]}
      - {id: 34, kind: straight-5, squares: [[12, 22, 0], [12, 23, 0], [12, 24, 0], [12, 25, 0], [12, 26, 0]]}
      - {id: 35, kind: tee, squares: [[12, 27, 0], [11, 28, 0], [12, 28, 0], [12, 29, 0]]}
      doors:
      - {kind: door, square: [5, 7, 0]}
      - {kind: door, square: [7, 5, 0]}
      - {kind: door, square: [9, 7, 0]}
      - {kind: door, square: [12, 21, 0]}
      - {kind: door, square: [14, 19, 0]}
      - {kind: door, square: [19, 7, 0]}
      - {kind: door, square: [21, 9, 0]}
      - {kind: door, square: [25, 1, 0]}
      - {kind: door, square: [25, 10, 0]}
      - {kind: door, square: [27, 3, 0]}
      - {kind: door, square: [27, 8, 0]}
      - {kind: door, square: [27, 12, 0]}
      entries:
      - {id: A, side: stealers, square: [0, 7, 0], facing: west, secured: false}
      - {id: B, side: stealers, square: [15, 3, 0], facing: north, secured: false}
      - {id: C, side: stealers, square: [14, 10, 0], facing: west, secured: false}
      - {id: D, side: stealers, square: [18, 14, 0], facing: south, secured: false}
      - {id: E, side: stealers, square: [11, 28, 0], facing: west, secured: false}
      - {id: F, side: stealers, square: [12, 29, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[33, 16, 0], [32, 16, 0], [31, 16, 0], [30, 16, 0], [29, 16, 0]], end: G, facing: east, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[7, -2, 0], [7, -1, 0], [7, 0, 0], [7, 1, 0], [7, 2, 0]], end: H, facing: north, squads: [B]}
      features: []
      style: hulk
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 4
      timer_seconds: 180
      timer: {rule: leaders, base: 120}
      command: 0
      squads:
      - id: A
        type: command
        cost: 22
        options: [cannon-reload, cannon-reload]
        models:
        - id: A1
          name: Matthias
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
          name: Barnabas
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 10
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: librarian
        - id: A3
          name: Priscus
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
          name: Justus
          rank: marine
          wargear: [assault-cannon, power-glove]
          profile: assault-cannon
          title: Terminator
          gear: Assault cannon, power glove
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 3}
          odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
          miniature: assault-cannon
        - id: A5
          name: Ulric
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Matthias
        title: Command squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: B
        type: standard
        cost: 14
        options: [second-flamer, lightning-claws]
        models:
        - id: B1
          name: Florian
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Sabinus
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: B3
          name: Radulf
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: B4
          name: Wulfram
          rank: marine
          wargear: [lightning-claws]
          profile: lightning-claws
          title: Terminator
          gear: Lightning claws
          odds: {win: "5604/7776", lose: "1100/7776"}
          miniature: lightning-claws
        - id: B5
          name: Bastian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Florian
        title: Standard squad
        house: true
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
        total: 125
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
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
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
    - {when: withdraw, side: marines}
    - {when: kill, count: 2, side: stealers}
    arrivals:
    - {side: marines, at: deployment, squads: [A, B]}
    - {side: stealers, at: entries}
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
        - kind: sergeant
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [storm-bolter, power-glove]
        - kind: lightning-claws
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 2}
          side: {dice: 1, bonus: 2}
          rear: {dice: 1, bonus: 2}
          wargear: [lightning-claws]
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
          lightning-claws: {name: Lightning claws}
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
    debrief: {ledger: "", heading: 'Deathwing campaign, mission 1', winners: [marines, stealers], asks: [dead, blips, kills, note]}
    command: hulkgen campaign next
- event: result
  check: e64862d27e55
  says:
  - 'Mission 1, Reconnaissance: the Genestealers won. The silence of the scouts told the fleet all that it needed to know.'
  - 'Killed: Matthias (A1), Barnabas (A2), Priscus (A3), Sabinus (B2) and Radulf (B3).'
  - 'Blips: 12 used, 113 left.'
  - 'Kills: 5, making 5 in all.'
  - 'By Marine: 3 to Justus (A4) and 2 to Florian (B1).'
  - 'Blooded, for three kills: Justus (A4).'
  - 'Squads resting for the next mission: A and B.'
  - 'To come: Mission 2, Establish a Perimeter.'
  winner: stealers
  blips: 12
  changes:
    dead: {A1: battle, A2: battle, A3: battle, B2: battle, B3: battle}
    resources: {blips: -12}
    kills: 5
    kills_by: {A4: 3, B1: 2}
    fought: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
    stage: establish-perimeter
- event: regroup
  check: e431ba6153ae
  says: ['Disbanded: A.', 'Joining squad B: Justus (A4) and Ulric (A5).']
  changes:
    moves: {A4: B, A5: B}
- event: rename
  check: "99ca5f5984e4"
  says: [Dacian (C1) is now called Jörg; the “Bold”., Squad C is now called Jörg; the “Bold”.]
  changes:
    names: {C1: Jörg; the “Bold”, C: Jörg; the “Bold”}
- event: mission
  check: f883135692c9
  says:
  - 'Mission 2, Establish a Perimeter: sent C (5 strong).'
  - 'Torpedoes: 1 used, 3 left.'
  changes:
    resources: {torpedoes: -1}
  orders: {squads: [C]}
  squads: [C]
  models: [C1, C2, C3, C4, C5]
  mission: |
    format: 1
    version: "0.3.0"
    seed: "4-establish-perimeter-1"
    seeds: {scenario: "4-establish-perimeter-1", board: "4-establish-perimeter-1", stealers: "4-establish-perimeter-1", marines: "4-establish-perimeter-1", names: "4-establish-perimeter-1"}
    options: {}
    scenario: establish-perimeter
    story:
      title: First Ground
      hulk: Well of Desolation
      scenario: Establish a Perimeter
      text: All that the scouting of the Well of Desolation has proved is that the Genestealers were ready. Five candles have been lit, the tallest for Matthias. Justus accounted for three, and says that it was the corridor that did it. The breach was meant to open on a sealed hold, and it has opened on a warren. Until four entries in the lower ballast holds are sealed, the Marines are only visiting. An honour guard lies in two straight lines.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 5, squads: [C], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "5 models in squad Jörg; the “Bold”. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 2, total: 113, schedule: [], rolled_each_turn: false}
      topic: forces
      text: No blips at the start, then up to 2 a turn, 113 in all.
      title: Genestealers
    - name: secure-nearest
      params: {count: 4, entries: [A, B], tied: [C, D, E], choose: 2}
      topic: objective
      text: 'The Marines must secure the 4 entries nearest their corridors: A, B and any 2 of C, D and E. Those tie for distance, so their player names his choice before play. If the corridors are moved, count the steps again.'
    - name: deploy-corridors
      params:
        side: marines
        zones:
        - {id: "1", end: I, squads: [C], squares: 5, overflow: 0}
        - {id: "2", end: J, squads: [], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Jörg; the “Bold” in corridor 1. The corridors lie at ends I and J. You may move them to any other letters, and an end left free becomes an entry.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to H.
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
      text: The Marines win as soon as the 4 nearest entries are secured. The Genestealers win if they prevent it.
    - name: transport
      params: {resource: torpedoes, used: 1}
      topic: forces
      text: 'Torpedoes: 1 used, 3 left.'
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
      - {id: "9", x: 4, y: 20, deck: 0, width: 8, height: 3, turns: 0, name: Switch house}
      - {id: "6", x: 3, y: 17, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
      - {id: "8", x: 3, y: 23, deck: 0, width: 6, height: 3, turns: 0, name: Spinal corridor}
      - {id: "7", x: 3, y: 14, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "1", x: 12, y: 12, deck: 0, width: 6, height: 8, turns: 1, name: Coolant loop}
      - {id: "10", x: 9, y: 23, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
      - {id: "5", x: 0, y: 0, deck: 0, width: 6, height: 14, turns: 1, name: Muster room}
      - {id: "4", x: 18, y: 2, deck: 0, width: 12, height: 12, turns: 2, name: Chart room}
      sections:
      - {id: 1, kind: straight-4, squares: [[4, 0, 0], [4, 1, 0], [4, 2, 0], [4, 3, 0]]}
      - {id: 2, kind: tee, squares: [[28, 2, 0], [28, 3, 0], [29, 3, 0], [28, 4, 0]]}
      - {id: 3, kind: room-3, squares: [[4, 4, 0], [3, 5, 0], [4, 5, 0], [5, 5, 0], [2, 6, 0], [3, 6, 0], [4, 6, 0], [5, 6, 0], [3, 7, 0], [4, 7, 0], [5, 7, 0], [4, 8, 0]]}
      - {id: 4, kind: straight-5, squares: [[28, 5, 0], [28, 6, 0], [28, 7, 0], [28, 8, 0], [28, 9, 0]]}
      - {id: 5, kind: straight-2, squares: [[0, 6, 0], [1, 6, 0]]}
      - {id: 6, kind: straight-5, squares: [[4, 9, 0], [4, 10, 0], [4, 11, 0], [4, 12, 0], [4, 13, 0]]}
      - {id: 7, kind: room-2, squares: [[28, 10, 0], [27, 11, 0], [28, 11, 0], [29, 11, 0], [26, 12, 0], [27, 12, 0], [28, 12, 0], [29, 12, 0], [27, 13, 0], [28, 13, 0], [29, 13, 0]]}
      - {id: 8, kind: corner, squares: [[13, 12, 0], [14, 12, 0], [13, 13, 0]]}
      - {id: 9, kind: tee, squares: [[15, 12, 0], [16, 12, 0], [17, 12, 0], [16, 13, 0]]}
      - {id: 10, kind: straight-4, squares: [[18, 12, 0], [19, 12, 0], [20, 12, 0], [21, 12, 0]]}
      - {id: 11, kind: straight-4, squares: [[22, 12, 0], [23, 12, 0], [24, 12, 0], [25, 12, 0]]}
      - {id: 12, kind: cross, squares: [[4, 14, 0], [3, 15, 0], [4, 15, 0], [5, 15, 0], [4, 16, 0]]}
      - {id: 13, kind: straight-3, squares: [[13, 14, 0], [13, 15, 0], [13, 16, 0]]}
      - {id: 14, kind: straight-3, squares: [[16, 14, 0], [16, 15, 0], [16, 16, 0]]}
      - {id: 15, kind: straight-5, squares: [[-2, 15, 0], [-1, 15, 0], [0, 15, 0], [1, 15, 0], [2, 15, 0]]}
      - {id: 16, kind: straight-3, squares: [[6, 15, 0], [7, 15, 0], [8, 15, 0]]}
      - {id: 17, kind: corner, squares: [[9, 15, 0], [10, 15, 0], [10, 16, 0]]}
      - {id: 18, kind: cross, squares: [[4, 17, 0], [3, 18, 0], [4, 18, 0], [5, 18, 0], [4, 19, 0]]}
      - {id: 19, kind: cross, squares: [[10, 17, 0], [9, 18, 0], [10, 18, 0], [11, 18, 0], [10, 19, 0]]}
      - {id: 20, kind: tee, squares: [[13, 17, 0], [12, 18, 0], [13, 18, 0], [14, 18, 0]]}
      - {id: 21, kind: tee, squares: [[16, 17, 0], [15, 18, 0], [16, 18, 0], [16, 19, 0]]}
      - {id: 22, kind: straight-5, squares: [[-2, 18, 0], [-1, 18, 0], [0, 18, 0], [1, 18, 0], [2, 18, 0]]}
      - {id: 23, kind: straight-3, squares: [[6, 18, 0], [7, 18, 0], [8, 18, 0]]}
      - {id: 24, kind: corner, squares: [[4, 20, 0], [4, 21, 0], [5, 21, 0]]}
      - {id: 25, kind: tee, squares: [[10, 20, 0], [9, 21, 0], [10, 21, 0], [11, 21, 0]]}
      - {id: 26, kind: tee, squares: [[6, 21, 0], [7, 21, 0], [8, 21, 0], [7, 22, 0]]}
      - {id: 27, kind: cross, squares: [[7, 23, 0], [6, 24, 0], [7, 24, 0], [8, 24, 0], [7, 25, 0]]}
      - {id: 28, kind: room-2, squares: [[13, 23, 0], [14, 23, 0], [15, 23, 0], [12, 24, 0], [13, 24, 0], [14, 24, 0], [15, 24, 0], [13, 25, 0], [14, 25, 0], [15, 25, 0], [14, 26, 0]]}
      - {id: 29, kind: straight-3, squares: [[3, 24, 0], [4, 24, 0], [5, 24, 0]]}
      - {id: 30, kind: straight-3, squares: [[9, 24, 0], [10, 24, 0], [11, 24, 0]]}
      - {id: 31, kind: room-1, squares: [[14, 27, 0], [13, 28, 0], [14, 28, 0], [15, 28, 0], [13, 29, 0], [14, 29, 0], [15, 29, 0], [13, 30, 0], [14, 30, 0], [15, 30, 0]]}
      doors:
      - {kind: door, square: [2, 6, 0]}
      - {kind: door, square: [4, 4, 0]}
      - {kind: door, square: [4, 8, 0]}
      - {kind: door, square: [4, 20, 0]}
      - {kind: door, square: [12, 24, 0]}
      - {kind: door, square: [14, 26, 0]}
      - {kind: door, square: [26, 12, 0]}
      - {kind: door, square: [28, 10, 0]}
      entries:
      - {id: A, side: stealers, square: [11, 21, 0], facing: east, secured: false}
      - {id: B, side: stealers, square: [7, 25, 0], facing: south, secured: false}
      - {id: C, side: stealers, square: [0, 6, 0], facing: west, secured: false}
      - {id: D, side: stealers, square: [16, 19, 0], facing: south, secured: false}
      - {id: E, side: stealers, square: [3, 24, 0], facing: west, secured: false}
      - {id: F, side: stealers, square: [4, 0, 0], facing: north, secured: false}
      - {id: G, side: stealers, square: [28, 2, 0], facing: north, secured: false}
      - {id: H, side: stealers, square: [29, 3, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[-2, 18, 0], [-1, 18, 0], [0, 18, 0], [1, 18, 0], [2, 18, 0]], end: I, facing: west, squads: [C]}
      - {id: "2", kind: deployment, side: marines, squares: [[-2, 15, 0], [-1, 15, 0], [0, 15, 0], [1, 15, 0], [2, 15, 0]], end: J, facing: west}
      features: []
      style: hulk
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 4
      timer_seconds: 150
      timer: {rule: leaders, base: 120}
      command: 0
      squads:
      - id: C
        type: standard
        cost: 10
        options: [assault-cannon]
        models:
        - id: C1
          name: Jörg; the “Bold”
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          named: true
          miniature: sergeant
        - id: C2
          name: Zadok
          rank: marine
          wargear: [assault-cannon, power-glove]
          profile: assault-cannon
          title: Terminator
          gear: Assault cannon, power glove
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
          miniature: assault-cannon
        - id: C3
          name: Hadrian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C4
          name: Fabian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C5
          name: Severin
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Jörg; the “Bold”
        title: Standard squad
        house: true
        named: true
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
        total: 113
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
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "10", all in arc]]}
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
    victory:
    - {when: secure, count: 4, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [C]}
    - {side: stealers, at: entries}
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
          wargear: [storm-bolter, power-glove]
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
          power-glove: {name: Power glove}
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
    debrief: {ledger: "", heading: 'Deathwing campaign, mission 2', winners: [marines, stealers], asks: [dead, blips, kills, secured, note]}
    command: hulkgen campaign next
undone:
- event: adjust
  check: "832231d8d1a5"
  says: [A correction., 'Blips: +2, which leaves 115.', The mission in play stays as it was printed.]
  note: miscounted
  changes:
    resources: {blips: 2}
end: b7aeb4eabfbd
