# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
format: 1
events:
- event: start
  check: c6cd13b7a6d0
  says:
  - Deathwing campaign begins, with seed frozen.
  - 'The force is 42 strong. Its squads: A, B, C, D, E, F, G, H and I.'
  - 'To come: Mission 1, Reconnaissance.'
  version: "0.4.0"
  seed: frozen
  hulk: Gate of Wrath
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
    points: 100
    spent: 100
    time: 4
    timer_seconds: 360
    timer: {rule: leaders, base: 120}
    command: 0
    squads:
    - id: A
      type: command
      cost: 23
      options: [librarian-level]
      models:
      - id: A1
        name: Falco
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
        name: Ulric
        rank: librarian
        wargear: [storm-bolter, force-axe]
        profile: librarian
        title: Librarian, level 2
        gear: Storm bolter, force axe
        psi: 20
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: librarian
      - id: A3
        name: Quintus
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
        name: Gratian
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: A5
        name: Joachim
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Falco
      title: Command squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: B
      type: standard
      cost: 10
      options: []
      models:
      - id: B1
        name: Phineas
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: B2
        name: Damaris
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
        name: Berengar
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: B4
        name: Cyprian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: B5
        name: Castor
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Phineas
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
        name: Decimus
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
        name: Achor
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C4
        name: Lucan
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C5
        name: Theron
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
      type: standard
      cost: 10
      options: []
      models:
      - id: D1
        name: Xanthus
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: D2
        name: Silas
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        miniature: flamer
      - id: D3
        name: Nestor
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: D4
        name: Osric
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: D5
        name: Roderic
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Xanthus
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: E
      type: standard
      cost: 10
      options: [assault-cannon]
      models:
      - id: E1
        name: Remus
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: E2
        name: Garrick
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: E3
        name: Tobias
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: E4
        name: Lothar
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: E5
        name: Anselm
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Remus
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: F
      type: standard
      cost: 10
      options: []
      models:
      - id: F1
        name: Jericho
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: F2
        name: Odo
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        miniature: flamer
      - id: F3
        name: Justus
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: F4
        name: Enoch
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: F5
        name: Ignatius
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Jericho
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: G
      type: standard
      cost: 10
      options: [assault-cannon, lightning-claws]
      models:
      - id: G1
        name: Isidor
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: G2
        name: Obed
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: G3
        name: Gervase
        rank: marine
        wargear: [lightning-claws]
        profile: lightning-claws
        title: Terminator
        gear: Lightning claws
        odds: {win: "5604/7776", lose: "1100/7776"}
        miniature: lightning-claws
      - id: G4
        name: Jovian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: G5
        name: Kaspar
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Isidor
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: H
      type: close-assault
      cost: 7
      options: []
      models:
      - id: H1
        name: Ivo
        rank: sergeant
        wargear: [storm-bolter, power-sword]
        profile: sword-sergeant
        title: Sergeant
        gear: Storm bolter, power sword
        leader: true
        odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
        miniature: sergeant
      - id: H2
        name: Brannoc
        rank: marine
        wargear: [lightning-claws]
        profile: lightning-claws
        title: Terminator
        gear: Lightning claws
        odds: {win: "5604/7776", lose: "1100/7776"}
        miniature: lightning-claws
      - id: H3
        name: Barnabas
        rank: marine
        wargear: [thunder-hammer, storm-shield]
        profile: thunder-hammer
        title: Terminator
        gear: Thunder hammer, storm shield
        odds: {win: "5010/7776", lose: "1692/7776"}
        miniature: thunder-hammer
      - id: H4
        name: Seraph
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: H5
        name: Radulf
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Ivo
      title: Close assault squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: I
      type: heavy-weapon
      cost: 6
      options: [assault-cannon]
      models:
      - id: I1
        name: Bastian
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: I2
        name: Boaz
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Bastian
      title: Heavy weapon squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
  choices: {}
- event: mission
  check: b8dfbbb28a98
  says:
  - 'Mission 1, Reconnaissance: sent A and B (10 strong).'
  - Each Marine rolled 2D6 to teleport in, and all arrived safely.
  changes: {}
  orders: {squads: [A, B]}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
  rolls: {A1: [2, 1], A2: [4, 5], A3: [5, 5], A4: [3, 4], A5: [2, 2], B1: [4, 1], B2: [3, 3], B3: [2, 5], B4: [1, 5], B5: [3, 3]}
  mission: |
    format: 1
    version: "0.4.0"
    seed: frozen-reconnaissance-1
    seeds: {scenario: frozen-reconnaissance-1, board: frozen-reconnaissance-1, stealers: frozen-reconnaissance-1, marines: frozen-reconnaissance-1, names: frozen-reconnaissance-1, twists: frozen-reconnaissance-1}
    options: {}
    scenario: reconnaissance
    story:
      title: What the Scanner Missed
      hulk: Gate of Wrath
      scenario: Reconnaissance
      text: The Gate of Wrath, last heard ninety years ago playing dance music, has come round to Belisar again, as the old almanacs said it would. A dog was sent in on a line, and two hundred yards of line have come back. The Marines are to look into the spine galleries, and come back able to tell of it. While the weapons are being blessed, the range on the scanner drops from seventy metres to forty.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [A, B], timer_seconds: 180, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Falco and Phineas. Their turn lasts 3:00."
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
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Falco in corridor 1, squad Phineas in corridor 2. The corridors lie at ends G and H. You may move them to any other letters, and an end left free becomes an entry.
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
      - {id: "8", x: 16, y: 12, deck: 0, width: 6, height: 3, turns: 2, name: Spinal corridor}
      - {id: "6", x: 7, y: 12, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
      - {id: "7", x: 7, y: 9, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "9", x: 8, y: 15, deck: 0, width: 8, height: 3, turns: 0, name: Switch house}
      - {id: "4", x: 16, y: 15, deck: 0, width: 12, height: 12, turns: 1, name: Chart room}
      - {id: "2", x: 7, y: 4, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
      - {id: "3", x: 13, y: 0, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
      - {id: "10", x: 0, y: 1, deck: 0, width: 7, height: 8, turns: 3, name: Control room}
      sections:
      - {id: 1, kind: straight-5, squares: [[17, -5, 0], [17, -4, 0], [17, -3, 0], [17, -2, 0], [17, -1, 0]]}
      - {id: 2, kind: straight-5, squares: [[26, -5, 0], [26, -4, 0], [26, -3, 0], [26, -2, 0], [26, -1, 0]]}
      - {id: 3, kind: straight-2, squares: [[17, 0, 0], [17, 1, 0]]}
      - {id: 4, kind: straight-2, squares: [[26, 0, 0], [26, 1, 0]]}
      - {id: 5, kind: room-1, squares: [[0, 1, 0], [1, 1, 0], [2, 1, 0], [0, 2, 0], [1, 2, 0], [2, 2, 0], [0, 3, 0], [1, 3, 0], [2, 3, 0], [1, 4, 0]]}
      - {id: 6, kind: room-3, squares: [[17, 2, 0], [16, 3, 0], [17, 3, 0], [18, 3, 0], [15, 4, 0], [16, 4, 0], [17, 4, 0], [18, 4, 0], [19, 4, 0], [16, 5, 0], [17, 5, 0], [18, 5, 0]]}
      - {id: 7, kind: room-2, squares: [[26, 2, 0], [25, 3, 0], [26, 3, 0], [27, 3, 0], [24, 4, 0], [25, 4, 0], [26, 4, 0], [27, 4, 0], [25, 5, 0], [26, 5, 0], [27, 5, 0]]}
      - {id: 8, kind: corner, squares: [[8, 4, 0], [9, 4, 0], [8, 5, 0]]}
      - {id: 9, kind: tee, squares: [[10, 4, 0], [11, 4, 0], [12, 4, 0], [11, 5, 0]]}
      - {id: 10, kind: straight-2, squares: [[13, 4, 0], [14, 4, 0]]}
      - {id: 11, kind: straight-4, squares: [[20, 4, 0], [21, 4, 0], [22, 4, 0], [23, 4, 0]]}
      - {id: 12, kind: room-2, squares: [[1, 5, 0], [0, 6, 0], [1, 6, 0], [2, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0], [3, 7, 0], [0, 8, 0], [1, 8, 0], [2, 8, 0]]}
      - {id: 13, kind: cross, squares: [[8, 6, 0], [7, 7, 0], [8, 7, 0], [9, 7, 0], [8, 8, 0]]}
      - {id: 14, kind: corner, squares: [[11, 6, 0], [10, 7, 0], [11, 7, 0]]}
      - {id: 15, kind: straight-3, squares: [[4, 7, 0], [5, 7, 0], [6, 7, 0]]}
      - {id: 16, kind: cross, squares: [[8, 9, 0], [7, 10, 0], [8, 10, 0], [9, 10, 0], [8, 11, 0]]}
      - {id: 17, kind: straight-3, squares: [[10, 10, 0], [11, 10, 0], [12, 10, 0]]}
      - {id: 18, kind: corner, squares: [[13, 10, 0], [14, 10, 0], [14, 11, 0]]}
      - {id: 19, kind: cross, squares: [[8, 12, 0], [7, 13, 0], [8, 13, 0], [9, 13, 0], [8, 14, 0]]}
      - {id: 20, kind: cross, squares: [[14, 12, 0], [13, 13, 0], [14, 13, 0], [15, 13, 0], [14, 14, 0]]}
      - {id: 21, kind: cross, squares: [[17, 12, 0], [16, 13, 0], [17, 13, 0], [18, 13, 0], [17, 14, 0]]}
      - {id: 22, kind: straight-3, squares: [[10, 13, 0], [11, 13, 0], [12, 13, 0]]}
      - {id: 23, kind: straight-3, squares: [[19, 13, 0], [20, 13, 0], [21, 13, 0]]}
      - {id: 24, kind: corner, squares: [[8, 15, 0], [8, 16, 0], [9, 16, 0]]}
      - {id: 25, kind: tee, squares: [[14, 15, 0], [13, 16, 0], [14, 16, 0], [15, 16, 0]]}
      - {id: 26, kind: tee, squares: [[17, 15, 0], [16, 16, 0], [17, 16, 0], [18, 16, 0]]}
      - {id: 27, kind: room-2, squares: [[25, 15, 0], [26, 15, 0], [27, 15, 0], [24, 16, 0], [25, 16, 0], [26, 16, 0], [27, 16, 0], [25, 17, 0], [26, 17, 0], [27, 17, 0], [26, 18, 0]]}
      - {id: 28, kind: tee, squares: [[10, 16, 0], [11, 16, 0], [12, 16, 0], [11, 17, 0]]}
      - {id: 29, kind: straight-5, squares: [[19, 16, 0], [20, 16, 0], [21, 16, 0], [22, 16, 0], [23, 16, 0]]}
      - {id: 30, kind: straight-4, squares: [[26, 19, 0], [26, 20, 0], [26, 21, 0], [26, 22, 0]]}
      - {id: 31, kind: straight-4, squares: [[26, 23, 0], [26, 24, 0], [26, 25, 0], [26, 26, 0]]}
      doors:
      - {kind: door, square: [1, 5, 0]}
      - {kind: door, square: [3, 7, 0]}
      - {kind: door, square: [10, 7, 0]}
      - {kind: door, square: [14, 12, 0]}
      - {kind: door, square: [15, 4, 0]}
      - {kind: door, square: [17, 2, 0]}
      - {kind: door, square: [18, 16, 0]}
      - {kind: door, square: [19, 4, 0]}
      - {kind: door, square: [24, 4, 0]}
      - {kind: door, square: [24, 16, 0]}
      - {kind: door, square: [26, 2, 0]}
      - {kind: door, square: [26, 18, 0]}
      entries:
      - {id: A, side: stealers, square: [7, 10, 0], facing: west, secured: false}
      - {id: B, side: stealers, square: [7, 13, 0], facing: west, secured: false}
      - {id: C, side: stealers, square: [11, 17, 0], facing: south, secured: false}
      - {id: D, side: stealers, square: [17, 12, 0], facing: north, secured: false}
      - {id: E, side: stealers, square: [21, 13, 0], facing: east, secured: false}
      - {id: F, side: stealers, square: [26, 26, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[17, -5, 0], [17, -4, 0], [17, -3, 0], [17, -2, 0], [17, -1, 0]], end: G, facing: north, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[26, -5, 0], [26, -4, 0], [26, -3, 0], [26, -2, 0], [26, -1, 0]], end: H, facing: north, squads: [B]}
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
        cost: 23
        options: [librarian-level]
        models:
        - id: A1
          name: Falco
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
          name: Ulric
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 2
          gear: Storm bolter, force axe
          psi: 20
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: librarian
        - id: A3
          name: Quintus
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
          name: Gratian
          rank: marine
          wargear: [assault-cannon, power-glove]
          profile: assault-cannon
          title: Terminator
          gear: Assault cannon, power glove
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
          miniature: assault-cannon
        - id: A5
          name: Joachim
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Falco
        title: Command squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: B
        type: standard
        cost: 10
        options: []
        models:
        - id: B1
          name: Phineas
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Damaris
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
          name: Berengar
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: B4
          name: Cyprian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Castor
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Phineas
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
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Librarian, "4", "1D6+1", "1D6+1", Terminator, ""], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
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
    twists: []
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
  check: d9b098b557f4
  says:
  - 'Mission 1, Reconnaissance: the Marines won. The scouts came back with proof of what nests in the hulk.'
  - Nobody was killed in play.
  - 'Blips: 9 used, 116 left.'
  - 'Squads resting for the next mission: A and B.'
  - 'To come: Mission 2, Establish a Perimeter.'
  winner: marines
  blips: 9
  changes:
    resources: {blips: -9}
    fought: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
    stage: establish-perimeter
- event: mission
  check: "21366f8a9abb"
  says:
  - 'Mission 2, Establish a Perimeter: sent C and D (10 strong).'
  - 'Torpedoes: 2 used, 2 left.'
  changes:
    resources: {torpedoes: -2}
  orders: {squads: [C, D]}
  squads: [C, D]
  models: [C1, C2, C3, C4, C5, D1, D2, D3, D4, D5]
  mission: |
    format: 1
    version: "0.4.0"
    seed: frozen-establish-perimeter-1
    seeds: {scenario: frozen-establish-perimeter-1, board: frozen-establish-perimeter-1, stealers: frozen-establish-perimeter-1, marines: frozen-establish-perimeter-1, names: frozen-establish-perimeter-1, twists: frozen-establish-perimeter-1}
    options: {}
    scenario: establish-perimeter
    story:
      title: Operation Black Absolution
      hulk: Gate of Wrath
      scenario: Establish a Perimeter
      text: The scouts came home with a name for what lives in the Gate of Wrath, and the name is Genestealers. No grave was needed, and the luck is not spoken of. Quintus has been told to rest, and is doing it standing up. The cutters took half a day to get through the armour, and were answered the whole time. The Marines need only a corner of the stern galleries, but that corner has four ways in. Evening dress hangs in the cabins, laid out for a dinner that was never served.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [C, D], timer_seconds: 180, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Dacian and Xanthus. Their turn lasts 3:00."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 0, per_turn: 2, total: 116, schedule: [], rolled_each_turn: false}
      topic: forces
      text: No blips at the start, then up to 2 a turn, 116 in all.
      title: Genestealers
    - name: secure-nearest
      params: {count: 4, entries: [A, B, C], tied: [D, E], choose: 1}
      topic: objective
      text: 'The Marines must secure the 4 entries nearest their corridors: A, B, C and either D or E. Those tie for distance, so their player names his choice before play. If the corridors are moved, count the steps again.'
    - name: deploy-corridors
      params:
        side: marines
        zones:
        - {id: "1", end: H, squads: [C], squares: 5, overflow: 0}
        - {id: "2", end: I, squads: [D], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Dacian in corridor 1, squad Xanthus in corridor 2. The corridors lie at ends H and I. You may move them to any other letters, and an end left free becomes an entry.
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to G.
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
      params: {resource: torpedoes, used: 2}
      topic: forces
      text: 'Torpedoes: 2 used, 2 left.'
      title: Boarding
    - name: blip-pool
      params: {left: 116}
      topic: special
      text: The 116 blips must last the rest of the campaign, so count those used. Ambush blips are not counted.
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
      - {id: "6", x: 6, y: 5, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
      - {id: "8", x: 6, y: 2, deck: 0, width: 6, height: 3, turns: 2, name: Spinal corridor}
      - {id: "9", x: 7, y: 8, deck: 0, width: 8, height: 3, turns: 0, name: Switch house}
      - {id: "2", x: 12, y: 0, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
      - {id: "5", x: 6, y: 11, deck: 0, width: 6, height: 14, turns: 1, name: Muster room}
      - {id: "1", x: 9, y: 25, deck: 0, width: 8, height: 6, turns: 2, name: Coolant loop}
      - {id: "10", x: 15, y: 8, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
      - {id: "3", x: 0, y: 13, deck: 0, width: 6, height: 15, turns: 3, name: Barracks}
      sections:
      - {id: 1, kind: corner, squares: [[13, 0, 0], [14, 0, 0], [13, 1, 0]]}
      - {id: 2, kind: tee, squares: [[15, 0, 0], [16, 0, 0], [17, 0, 0], [16, 1, 0]]}
      - {id: 3, kind: straight-5, squares: [[18, 0, 0], [19, 0, 0], [20, 0, 0], [21, 0, 0], [22, 0, 0]]}
      - {id: 4, kind: cross, squares: [[7, 2, 0], [6, 3, 0], [7, 3, 0], [8, 3, 0], [7, 4, 0]]}
      - {id: 5, kind: cross, squares: [[13, 2, 0], [12, 3, 0], [13, 3, 0], [14, 3, 0], [13, 4, 0]]}
      - {id: 6, kind: corner, squares: [[16, 2, 0], [15, 3, 0], [16, 3, 0]]}
      - {id: 7, kind: straight-3, squares: [[9, 3, 0], [10, 3, 0], [11, 3, 0]]}
      - {id: 8, kind: cross, squares: [[7, 5, 0], [6, 6, 0], [7, 6, 0], [8, 6, 0], [7, 7, 0]]}
      - {id: 9, kind: cross, squares: [[13, 5, 0], [12, 6, 0], [13, 6, 0], [14, 6, 0], [13, 7, 0]]}
      - {id: 10, kind: straight-3, squares: [[9, 6, 0], [10, 6, 0], [11, 6, 0]]}
      - {id: 11, kind: straight-5, squares: [[1, 8, 0], [1, 9, 0], [1, 10, 0], [1, 11, 0], [1, 12, 0]]}
      - {id: 12, kind: corner, squares: [[7, 8, 0], [7, 9, 0], [8, 9, 0]]}
      - {id: 13, kind: tee, squares: [[13, 8, 0], [12, 9, 0], [13, 9, 0], [14, 9, 0]]}
      - {id: 14, kind: room-2, squares: [[19, 8, 0], [20, 8, 0], [21, 8, 0], [18, 9, 0], [19, 9, 0], [20, 9, 0], [21, 9, 0], [19, 10, 0], [20, 10, 0], [21, 10, 0], [20, 11, 0]]}
      - {id: 15, kind: tee, squares: [[9, 9, 0], [10, 9, 0], [11, 9, 0], [10, 10, 0]]}
      - {id: 16, kind: straight-3, squares: [[15, 9, 0], [16, 9, 0], [17, 9, 0]]}
      - {id: 17, kind: straight-4, squares: [[10, 11, 0], [10, 12, 0], [10, 13, 0], [10, 14, 0]]}
      - {id: 18, kind: room-1, squares: [[20, 12, 0], [19, 13, 0], [20, 13, 0], [21, 13, 0], [19, 14, 0], [20, 14, 0], [21, 14, 0], [19, 15, 0], [20, 15, 0], [21, 15, 0]]}
      - {id: 19, kind: straight-2, squares: [[1, 13, 0], [1, 14, 0]]}
      - {id: 20, kind: room-3, squares: [[1, 15, 0], [0, 16, 0], [1, 16, 0], [2, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0], [3, 17, 0], [0, 18, 0], [1, 18, 0], [2, 18, 0], [1, 19, 0]]}
      - {id: 21, kind: room-3, squares: [[10, 15, 0], [9, 16, 0], [10, 16, 0], [11, 16, 0], [8, 17, 0], [9, 17, 0], [10, 17, 0], [11, 17, 0], [9, 18, 0], [10, 18, 0], [11, 18, 0], [10, 19, 0]]}
      - {id: 22, kind: straight-4, squares: [[4, 17, 0], [5, 17, 0], [6, 17, 0], [7, 17, 0]]}
      - {id: 23, kind: straight-4, squares: [[1, 20, 0], [1, 21, 0], [1, 22, 0], [1, 23, 0]]}
      - {id: 24, kind: straight-5, squares: [[10, 20, 0], [10, 21, 0], [10, 22, 0], [10, 23, 0], [10, 24, 0]]}
      - {id: 25, kind: room-2, squares: [[1, 24, 0], [0, 25, 0], [1, 25, 0], [2, 25, 0], [0, 26, 0], [1, 26, 0], [2, 26, 0], [3, 26, 0], [0, 27, 0], [1, 27, 0], [2, 27, 0]]}
      - {id: 26, kind: tee, squares: [[10, 25, 0], [10, 26, 0], [11, 26, 0], [10, 27, 0]]}
      - {id: 27, kind: straight-2, squares: [[4, 26, 0], [5, 26, 0]]}
      - {id: 28, kind: straight-3, squares: [[12, 26, 0], [13, 26, 0], [14, 26, 0]]}
      - {id: 29, kind: corner, squares: [[15, 26, 0], [16, 26, 0], [16, 27, 0]]}
      - {id: 30, kind: tee, squares: [[10, 28, 0], [9, 29, 0], [10, 29, 0], [11, 29, 0]]}
      - {id: 31, kind: tee, squares: [[16, 28, 0], [15, 29, 0], [16, 29, 0], [16, 30, 0]]}
      - {id: 32, kind: straight-3, squares: [[12, 29, 0], [13, 29, 0], [14, 29, 0]]}
      doors:
      - {kind: door, square: [1, 15, 0]}
      - {kind: door, square: [1, 19, 0]}
      - {kind: door, square: [1, 24, 0]}
      - {kind: door, square: [3, 17, 0]}
      - {kind: door, square: [3, 26, 0]}
      - {kind: door, square: [8, 17, 0]}
      - {kind: door, square: [10, 15, 0]}
      - {kind: door, square: [10, 19, 0]}
      - {kind: door, square: [18, 9, 0]}
      - {kind: door, square: [20, 11, 0]}
      entries:
      - {id: A, side: stealers, square: [14, 6, 0], facing: east, secured: false}
      - {id: B, side: stealers, square: [7, 2, 0], facing: north, secured: false}
      - {id: C, side: stealers, square: [6, 3, 0], facing: west, secured: false}
      - {id: D, side: stealers, square: [6, 6, 0], facing: west, secured: false}
      - {id: E, side: stealers, square: [5, 26, 0], facing: east, secured: false}
      - {id: F, side: stealers, square: [9, 29, 0], facing: west, secured: false}
      - {id: G, side: stealers, square: [16, 30, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[22, 0, 0], [21, 0, 0], [20, 0, 0], [19, 0, 0], [18, 0, 0]], end: H, facing: east, squads: [C]}
      - {id: "2", kind: deployment, side: marines, squares: [[1, 8, 0], [1, 9, 0], [1, 10, 0], [1, 11, 0], [1, 12, 0]], end: I, facing: north, squads: [D]}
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
          name: Decimus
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
          name: Achor
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C4
          name: Lucan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C5
          name: Theron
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
        type: standard
        cost: 10
        options: []
        models:
        - id: D1
          name: Xanthus
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: D2
          name: Silas
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: D3
          name: Nestor
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: D4
          name: Osric
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: D5
          name: Roderic
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Xanthus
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
        total: 116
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
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "10", 'move, overwatch, sustained +3'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "10", all in arc]]}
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
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
    victory:
    - {when: secure, count: 4, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [C, D]}
    - {side: stealers, at: entries}
    twists: []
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
undone: []
end: "7800e9099a7e"
