# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
format: 1
events:
- event: start
  check: "014b31d60d14"
  says:
  - Expedition begins, with seed 2.
  - 'The force is 20 strong. Its squads: A, B, C and D.'
  - The heart of the Crown of Malice is 6 missions away, and Knock-Twice leads the Genestealers there. A party is 4 to 10 strong.
  - 'To come: mission 1 of 6, in the Gene Bank, the Reliquary or the Lifeboat Bay.'
  version: "0.4.0"
  seed: "2"
  hulk: Crown of Malice
  solo: false
  campaign:
    id: expedition
    name: Expedition
    summary: A new hulk for every seed. Choose a way from the breach to its heart, where a leader waits.
    stages:
    - id: gene-bank
      name: Gene Bank
      outcomes:
        marines: {text: "", then: scriptorium, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: scriptorium, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: seal-the-breaches
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: reliquary
      name: Reliquary
      outcomes:
        marines: {text: "", then: brig, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: brig, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: retrieval
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: lifeboat-bay
      name: Lifeboat Bay
      outcomes:
        marines: {text: "", then: brig, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: brig, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: hold-out
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: scriptorium
      name: Scriptorium
      outcomes:
        marines: {text: "", then: cisterns, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: cisterns, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: needle
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: brig
      name: The Brig
      outcomes:
        marines: {text: "", then: cisterns, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: cisterns, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: descent
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: gardens
      name: Hanging Gardens
      outcomes:
        marines: {text: "", then: apothecarion, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: apothecarion, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: raid
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: cisterns
      name: Cisterns
      outcomes:
        marines: {text: "", then: choir-loft, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: choir-loft, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: demolition
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: apothecarion
      name: Apothecarion
      outcomes:
        marines: {text: "", then: choir-loft, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: choir-loft, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: stretcher
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: switch-house
      name: Switch House
      outcomes:
        marines: {text: "", then: barricade, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: barricade, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: two-keys
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: choir-loft
      name: Choir Loft
      outcomes:
        marines: {text: "", then: augur-dome, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: augur-dome, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: blackout
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: barricade
      name: The Barricade
      outcomes:
        marines: {text: "", then: augur-dome, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: augur-dome, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: regroup
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: pilgrim-deck
      name: Pilgrim Deck
      outcomes:
        marines: {text: "", then: ossuary, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: ossuary, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: breakthrough
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: augur-dome
      name: Augur Dome
      outcomes:
        marines: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: download
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: ossuary
      name: Ossuary
      outcomes:
        marines: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: escape
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: heart
      name: The Heart
      outcomes:
        marines: {text: "", then: "", ends: marines, flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: "", ends: stealers, flags: [], forfeit: false, no_survivors: false}
      scenario: the-hunt
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    story: One company goes in by the breach, and no other will follow it. There are many ways to the heart of the hulk, and whatever is passed by will be paid for.
    side: marines
    enemy: stealers
    names: {marines: Marines, stealers: Genestealers}
    force:
      id: marines
      army: terminators
      name: ""
      team: ""
      points: 54
      force: ""
      only: false
      limits:
      - {count: squad, of: [], least: 4, most: null, unless: []}
      - {count: rank, of: [captain], least: 1, most: null, unless: []}
      rolled_limits: []
      favours: []
      wargear: []
      timer: null
      timer_seconds: null
      blips: null
      leaders: []
      rules: []
    max_bid: 125
    to_a_miniature: 2
    solo: false
    resources: {}
    rules:
    - {rule: choose-squads}
    - {rule: regroup, up_to: 5}
    flags: []
    grades: []
  force:
    id: marines
    army: terminators
    name: Marines
    army_name: Terminators
    points: 54
    spent: 54
    time: 3
    timer_seconds: 210
    timer: {rule: leaders, base: 90}
    command: 0
    squads:
    - id: A
      type: command
      cost: 20
      options: []
      models:
      - id: A1
        name: Ishmael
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
        name: Severin
        rank: librarian
        wargear: [storm-bolter, force-axe]
        profile: librarian
        title: Librarian, level 1
        gear: Storm bolter, force axe
        psi: 10
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: librarian
      - id: A3
        name: Matthias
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
        name: Obed
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Ishmael
      title: Command squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: B
      type: standard
      cost: 11
      options: [assault-cannon, chain-fist]
      models:
      - id: B1
        name: Haldor
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: B2
        name: Octavian
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: B3
        name: Konrad
        rank: marine
        wargear: [storm-bolter, chain-fist]
        profile: chain-fist
        title: Terminator
        gear: Storm bolter, chain fist
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: chain-fist
      - id: B4
        name: Hiram
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: B5
        name: Kaspar
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Haldor
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: C
      type: standard
      cost: 10
      options: []
      models:
      - id: C1
        name: Odo
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: C2
        name: Jareth
        rank: marine
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        miniature: flamer
      - id: C3
        name: Ardan
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C4
        name: Cyprian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C5
        name: Ignatius
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Odo
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: D
      type: standard
      cost: 10
      options: [assault-cannon]
      models:
      - id: D1
        name: Justus
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: D2
        name: Cadmus
        rank: marine
        wargear: [assault-cannon, power-glove]
        profile: assault-cannon
        title: Terminator
        gear: Assault cannon, power glove
        supplies:
        - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
        odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
        miniature: assault-cannon
      - id: D3
        name: Hadrian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: D4
        name: Falco
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: D5
        name: Valerian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Justus
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
  expedition:
    sectors:
    - id: gene-bank
      name: Gene Bank
      depth: 1
      lane: 0
      onward: [scriptorium, brig]
      scenario: seal-the-breaches
      objective: Seal the Breaches
      task: Close any three of four pressure seals, scattered in dead ends.
      twist: vengeance
      twist_name: Vengeance
      twist_text: Losses make the survivors terrible.
      prize: surgery
      danger: low
      aim: 63
      story: Behind three frozen doors was blood enough for a regiment.
    - id: reliquary
      name: Reliquary
      depth: 1
      lane: 2
      onward: [brig, gardens]
      scenario: retrieval
      objective: Retrieval
      task: Fetch a relic from a vault, and carry it back to where you landed.
      twist: lockdown
      twist_name: Lockdown
      twist_text: The doors slam shut, and stay stiff.
      prize: relic
      relic: {name: The Saint's Eye, role: gun, aim: 1}
      aim: 58
      story: Its lamps had burned without oil since the ship was lost, and one niche was not empty.
    - id: lifeboat-bay
      name: Lifeboat Bay
      depth: 1
      lane: 4
      onward: [brig, gardens]
      scenario: hold-out
      objective: Hold Out
      task: Keep half the force alive until the teleporter is ready.
      twist: head-start
      twist_name: Head Start
      twist_text: A fast opening, paid for later.
      prize: recruits
      danger: low
      aim: 63
      story: A squad from an earlier boarding had held the last boat for years, without the fuel to launch it.
    - id: scriptorium
      name: Scriptorium
      depth: 2
      lane: 0
      onward: [cisterns, apothecarion]
      scenario: needle
      objective: The Needle
      task: Search three rooms for a relic, and teleport out with it.
      twist: faulty-airlock
      twist_name: Faulty Airlock
      twist_text: One section on the way is opened to space, again and again.
      prize: news
      leader: true
      aim: 56
      story: The last clerk alive had written down all that he heard through the wall, with the times.
    - id: brig
      name: The Brig
      depth: 2
      lane: 2
      onward: [cisterns, switch-house]
      scenario: descent
      objective: The Descent
      task: Climb down to another deck, and put one Marine in its shrine.
      twist: blast-shutters
      twist_name: Blast Shutters
      twist_text: A lever holds the blips back, until they break through.
      prize: recruits
      leader: true
      danger: low
      aim: 61
      story: A lost patrol had locked itself into the cells, since those were the best doors on the ship.
    - id: gardens
      name: Hanging Gardens
      depth: 2
      lane: 4
      onward: [apothecarion, switch-house]
      scenario: raid
      objective: Raid
      task: Fight through to the control room and destroy the cryogenic tanks.
      twist: blessed-rounds
      twist_name: Blessed Rounds
      twist_text: The first magazines kill more surely.
      prize: nest
      leader: true
      danger: high
      aim: 51
      story: The vines had outlived the gardeners, and the enemy mustered under the leaves.
    - id: cisterns
      name: Cisterns
      depth: 3
      lane: 0
      onward: [choir-loft, barricade]
      scenario: demolition
      objective: Demolition
      task: Set two charges, and get two Marines out.
      twist: death-cry
      twist_name: Death Cry
      twist_text: Killing them calls more.
      prize: nest
      danger: high
      aim: 50
      story: The tanks had been drained, and what filled them now moved when a lamp was turned on it.
    - id: apothecarion
      name: Apothecarion
      depth: 3
      lane: 2
      onward: [choir-loft, pilgrim-deck]
      scenario: stretcher
      objective: Stretcher Party
      task: Carry a wounded brother across the board. He slows whoever bears him.
      twist: air-ducts
      twist_name: Air Ducts
      twist_text: Blips drop from a duct beside the way.
      prize: surgery
      danger: low
      aim: 60
      story: The surgical engines had kept their knives clean, and turned hopefully toward any footstep.
    - id: switch-house
      name: Switch House
      depth: 3
      lane: 4
      onward: [barricade, pilgrim-deck]
      scenario: two-keys
      objective: Two Keys
      task: Work two consoles, far apart, in the same turn.
      twist: failing-lights
      twist_name: Failing Lights
      twist_text: Sight closes in to a few squares.
      prize: relay
      danger: high
      aim: 50
      story: Every signal aboard passed through that room, and most of them stopped there.
    - id: choir-loft
      name: Choir Loft
      depth: 4
      lane: 0
      onward: [augur-dome]
      scenario: blackout
      objective: Blackout
      task: Wreck two of three generators, in different rooms.
      twist: targeting-relay
      twist_name: Targeting Relay
      twist_text: A console sharpens their aim, and gives them away.
      prize: relay
      danger: high
      aim: 49
      story: The astropaths were long dead, but their wires still sang, and drowned every order.
    - id: barricade
      name: The Barricade
      depth: 4
      lane: 2
      onward: [augur-dome, ossuary]
      scenario: regroup
      objective: Regroup
      task: Scattered by the teleporter, the force must gather in one room.
      twist: rising-tide
      twist_name: Rising Tide
      twist_text: The longer it takes, the more of them come.
      prize: relic
      relic:
        name: The Lamp of Vigil
        role: gun
        aim: 1
        actions: {overwatch: -1}
      aim: 54
      story: An older company had ended there in a ring, facing outward, and its champion was still holding something.
    - id: pilgrim-deck
      name: Pilgrim Deck
      depth: 4
      lane: 4
      onward: [ossuary]
      scenario: breakthrough
      objective: Breakthrough
      task: Cross the whole board, and get half the force out at the far side.
      twist: plasma-leak
      twist_name: Plasma Leak
      twist_text: Coming near a cracked conduit starts a fuse.
      prize: surgery
      leader: true
      danger: low
      aim: 59
      story: Ten thousand sick had been travelling to a cure, and the hospice that nursed them was still stocked.
    - id: augur-dome
      name: Augur Dome
      depth: 5
      lane: 1
      onward: [heart]
      scenario: download
      objective: The Download
      task: Reach a console, and keep a Marine working it for four turns.
      twist: broken-vox
      twist_name: Broken Vox
      twist_text: Few command points get through.
      prize: news
      aim: 53
      story: Its instruments had been built to study stars, and could be turned inward.
    - id: ossuary
      name: Ossuary
      depth: 5
      lane: 3
      onward: [heart]
      scenario: escape
      objective: Escape
      task: Reach the control room and teleport half the force to safety.
      twist: sleepers
      twist_name: Sleepers
      twist_text: A nest wakes when the Marines come near.
      prize: relic
      relic: {name: The Pilgrim's Greaves, ap: 2}
      leader: true
      aim: 53
      story: Nine hundred years of officers lay there in drawers, and one of them had been buried armed.
    - id: heart
      name: The Heart
      depth: 6
      lane: 2
      scenario: the-hunt
      objective: The Hunt
      task: Corner and kill the brood's leader, which runs from you.
      twist: coolant-fog
      twist_name: Coolant Fog
      twist_text: Fog hides stretches of the way.
      leader: true
      aim: 52
      story: Every duct and cable in the hulk led to one chamber, and it was warm.
    enemy: genestealers
    enemy_is_bought: false
    leader:
      name: Knock-Twice
      story: It had learned how a friend asks for a door to be opened.
      ap: 7
    leader_twist: the-old-one
    party: 10
    least: 4
    contest: [38, 62]
    spare_names: [Horatio, Garrick, Reuben, Stellan, Marcian, Ephraim, Ulric, Phineas, Yorath, Lucan]
    prologue: 'In the year that the Crown of Malice came to Threnos, it could be seen there by daylight. One company could be spared: twenty in all, under Ishmael. Against them were the Genestealers, and whatever they did was the will of Knock-Twice. It had learned how a friend asks for a door to be opened.'
    tables:
      dies_on: {won: 1, lost: 2}
      most_advances: 2
      prizes:
        recruits:
          name: Recruits
          price: {name: Unanswered call, lasts: mission, command: -1}
          danger: low
          recruits: true
        relic:
          name: Relic
          price: {name: Stolen relic, lasts: leader, leader_dice: 1}
          relic: true
        nest:
          name: Sealed nest
          price: {name: Open nest, blips: 1}
          danger: high
          gives: {name: Sealed nest, blips: -2}
        news:
          name: Leader's trail
          price: {name: Cold trail, lasts: leader, blips: 1}
          gives: {name: Known habits, lasts: leader, blips: -2, leader_ap: -1}
        surgery:
          name: Surgery
          price: {name: No dressings, lasts: mission, saves: -1}
          danger: low
          gives: {name: Surgeons, saves: 1}
          heals: true
        relay:
          name: Vox relay
          price: {name: Static, lasts: mission, command: -1}
          danger: high
          gives: {name: Clear signal, command: 1}
      advances:
        swift: {name: Swift, ap: 1}
        duellist: {name: Duellist, assault: 1}
        brawler: {name: Brawler, dice: 1}
        fencer: {name: Fencer, role: blade, parries: 1}
        watchful:
          name: Watchful
          role: gun
          actions: {overwatch: -1}
        sure-footed:
          name: Sure-footed
          actions: {back: -1}
        tactician: {name: Tactician, role: leader, command: 1}
        fuel-hoarder: {name: Fuel Hoarder, role: fire, reloads: 1}
        belt-hoarder: {name: Belt Hoarder, role: heavy, reloads: 1}
      wounds:
        limping: {name: Limping, ap: -1}
        broken-arm: {name: Broken arm, assault: -2}
        cracked-spine:
          name: Wrenched back
          assault: -1
          actions: {back: 1}
      defeat: {name: Lost ground, blips: 1}
      mourning: {name: Mourning, lasts: mission, command: -2}
      oath: {name: Oath of Vengeance, assault: 1}
      answers:
        shadows: {name: Hugging shadows, role: gun, range: 8}
        scorched: {name: Fire-hardened, role: fire, aim: -1}
        scattering: {name: Scattering, role: heavy, aim: -1}
        feints: {name: Learned feints, role: blade, assault: -1}
      hurt:
        lamed: {name: Lamed, lasts: leader, blips: -1, leader_ap: -1}
        maimed: {name: Maimed, lasts: leader, blips: -1, leader_dice: -1}
        half-blind: {name: Half-blind, lasts: leader, leader_ap: -1, leader_dice: -1}
      driven_off:
        wary: {name: Wary, lasts: leader, blips: -1, leader_ap: 1}
        enraged: {name: Enraged, lasts: leader, blips: -1, leader_dice: 1}
      triumphant:
        feared: {name: Feared, lasts: leader, command: -1}
        followed: {name: Followed, lasts: leader, blips: 1}
        emboldened: {name: Emboldened, lasts: leader, leader_ap: 1, leader_dice: 1}
  choices: {}
- event: mission
  check: "8d66bd9c9454"
  says:
  - 'Mission 1, Reliquary: sent A and B (10 strong).'
  - 'Passed by: Gene Bank. The price is No dressings (−1 to the rolls of the fallen, for one mission).'
  - 'Passed by: Lifeboat Bay. The price is Unanswered call (−1 command point, for one mission).'
  changes:
    stage: reliquary
    progress:
      fortunes:
      - {name: No dressings, lasts: mission, saves: -1}
      - {name: Unanswered call, lasts: mission, command: -1}
  orders: {choose: reliquary}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "2-reliquary-1"
    seeds: {scenario: "2-reliquary-1", board: "2-reliquary-1", stealers: "2-reliquary-1", marines: "2-reliquary-1", names: "2-reliquary-1", twists: "2-reliquary-1"}
    options: {tile_set: wide}
    scenario: retrieval
    story:
      title: The Long Carry
      hulk: Crown of Malice
      scenario: Retrieval
      text: The breach was still glowing when Ishmael chose the way to the Reliquary. Its lamps had burned without oil since the ship was lost, and one niche was not empty. The key to it all lay in one vault, and had to be carried back by hand. The ship still believed in an emergency, and kept slamming its doors. The medicine in the Gene Bank was left on its shelves.
    rules:
    - name: how-to-carry
      params: {}
      topic: special
      text: One of the Marines on or next to it, or next to its bearer, takes it for 1 AP in their own turn. It drops where its bearer dies.
      title: The relic
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [A, B], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Ishmael and Haldor. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 1, per_turn: 1, total: null, schedule: [[7, 2]], rolled_each_turn: false}
      topic: forces
      text: "1 blip at the start, then 1 a turn. From turn 7 they get 2 a turn."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must fetch the relic from the vault, and carry it back to either of their corridors.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: I, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: J, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Ishmael in corridor 1, squad Haldor in corridor 2.'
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
      params: {counted: false, side: stealers, most: 2}
      topic: special
      text: The Genestealers may use up to 2 ambush blips, on top of their total.
      title: Ambushes
    - name: victory
      params: {}
      topic: victory
      text: The Marines win as soon as one of them stands in any deployment corridor with the relic. The Genestealers win if they prevent it.
    - name: expedition
      params: {sector: reliquary, command: -1, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'The prize is Relic: The Saint''s Eye (+1 to shooting dice).'
      title: Reliquary
    - name: twist
      params: {id: lockdown}
      topic: twist
      text: At the start of turns 2, 4, 6 and so on, every door with nothing in it shuts, and for 2 turns it costs 2 more AP to open or shut a door.
      title: Lockdown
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
      - {id: "5", x: 19, y: 9, deck: 0, width: 14, height: 6, turns: 2, name: Muster room}
      - {id: "17", x: 10, y: 9, deck: 0, width: 9, height: 6, turns: 2, name: Figure of eight}
      - {id: "32", x: 3, y: 8, deck: 0, width: 7, height: 6, turns: 0, name: Air lock}
      - {id: "2", x: 33, y: 10, deck: 0, width: 6, height: 5, turns: 3, name: Pump ring}
      - {id: "33", x: 25, y: 4, deck: 0, width: 9, height: 5, turns: 0, name: Officers' suite}
      - {id: "35", x: 11, y: 4, deck: 0, width: 6, height: 5, turns: 1, name: Reactor control}
      - {id: "23", x: 0, y: 0, deck: 0, width: 5, height: 8, turns: 1, name: Switchback}
      sections:
      - {id: 1, kind: tee, squares: [[1, 0, 0], [0, 1, 0], [1, 1, 0], [1, 2, 0]]}
      - {id: 2, kind: straight-5, squares: [[4, 0, 0], [4, 1, 0], [4, 2, 0], [4, 3, 0], [4, 4, 0]]}
      - {id: 3, kind: straight-2, squares: [[1, 3, 0], [1, 4, 0]]}
      - {id: 4, kind: room-1, squares: [[14, 4, 0], [15, 4, 0], [16, 4, 0], [13, 5, 0], [14, 5, 0], [15, 5, 0], [16, 5, 0], [14, 6, 0], [15, 6, 0], [16, 6, 0]]}
      - {id: 5, kind: room-3, squares: [[31, 4, 0], [30, 5, 0], [31, 5, 0], [32, 5, 0], [29, 6, 0], [30, 6, 0], [31, 6, 0], [32, 6, 0], [33, 6, 0], [30, 7, 0], [31, 7, 0], [32, 7, 0]]}
      - {id: 6, kind: corner, squares: [[1, 5, 0], [1, 6, 0], [2, 6, 0]]}
      - {id: 7, kind: tee, squares: [[4, 5, 0], [3, 6, 0], [4, 6, 0], [4, 7, 0]]}
      - {id: 8, kind: corner, squares: [[11, 5, 0], [12, 5, 0], [11, 6, 0]]}
      - {id: 9, kind: room-2, squares: [[25, 5, 0], [26, 5, 0], [27, 5, 0], [25, 6, 0], [26, 6, 0], [27, 6, 0], [28, 6, 0], [25, 7, 0], [26, 7, 0], [27, 7, 0], [26, 8, 0]]}
      - {id: 10, kind: straight-2, squares: [[11, 7, 0], [11, 8, 0]]}
      - {id: 11, kind: room-2, squares: [[4, 8, 0], [3, 9, 0], [4, 9, 0], [5, 9, 0], [3, 10, 0], [4, 10, 0], [5, 10, 0], [6, 10, 0], [3, 11, 0], [4, 11, 0], [5, 11, 0]]}
      - {id: 12, kind: cross, squares: [[11, 9, 0], [10, 10, 0], [11, 10, 0], [12, 10, 0], [11, 11, 0]]}
      - {id: 13, kind: tee, squares: [[17, 9, 0], [16, 10, 0], [17, 10, 0], [17, 11, 0]]}
      - {id: 14, kind: straight-2, squares: [[26, 9, 0], [26, 10, 0]]}
      - {id: 15, kind: tee, squares: [[7, 10, 0], [8, 10, 0], [9, 10, 0], [8, 11, 0]]}
      - {id: 16, kind: tee, squares: [[13, 10, 0], [14, 10, 0], [15, 10, 0], [14, 11, 0]]}
      - {id: 17, kind: corner, squares: [[34, 10, 0], [35, 10, 0], [34, 11, 0]]}
      - {id: 18, kind: tee, squares: [[36, 10, 0], [37, 10, 0], [38, 10, 0], [37, 11, 0]]}
      - {id: 19, kind: room-3, squares: [[26, 11, 0], [25, 12, 0], [26, 12, 0], [27, 12, 0], [24, 13, 0], [25, 13, 0], [26, 13, 0], [27, 13, 0], [28, 13, 0], [25, 14, 0], [26, 14, 0], [27, 14, 0]]}
      - {id: 20, kind: straight-2, squares: [[8, 12, 0], [8, 13, 0]]}
      - {id: 21, kind: corner, squares: [[11, 12, 0], [11, 13, 0], [12, 13, 0]]}
      - {id: 22, kind: cross, squares: [[14, 12, 0], [13, 13, 0], [14, 13, 0], [15, 13, 0], [14, 14, 0]]}
      - {id: 23, kind: tee, squares: [[17, 12, 0], [16, 13, 0], [17, 13, 0], [18, 13, 0]]}
      - {id: 24, kind: cross, squares: [[34, 12, 0], [33, 13, 0], [34, 13, 0], [35, 13, 0], [34, 14, 0]]}
      - {id: 25, kind: corner, squares: [[37, 12, 0], [36, 13, 0], [37, 13, 0]]}
      - {id: 26, kind: straight-5, squares: [[19, 13, 0], [20, 13, 0], [21, 13, 0], [22, 13, 0], [23, 13, 0]]}
      - {id: 27, kind: straight-4, squares: [[29, 13, 0], [30, 13, 0], [31, 13, 0], [32, 13, 0]]}
      - {id: 28, kind: straight-5, squares: [[8, 14, 0], [8, 15, 0], [8, 16, 0], [8, 17, 0], [8, 18, 0]]}
      - {id: 29, kind: straight-5, squares: [[14, 15, 0], [14, 16, 0], [14, 17, 0], [14, 18, 0], [14, 19, 0]]}
      doors:
      - {kind: door, square: [4, 8, 0]}
      - {kind: door, square: [6, 10, 0]}
      - {kind: door, square: [13, 5, 0]}
      - {kind: door, square: [15, 13, 0]}
      - {kind: door, square: [17, 11, 0]}
      - {kind: door, square: [24, 13, 0]}
      - {kind: door, square: [26, 8, 0]}
      - {kind: door, square: [26, 11, 0]}
      - {kind: door, square: [28, 13, 0]}
      - {kind: door, square: [29, 6, 0]}
      entries:
      - {id: A, side: stealers, square: [17, 9, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [4, 0, 0], facing: north, secured: false}
      - {id: C, side: stealers, square: [1, 0, 0], facing: north, secured: false}
      - {id: D, side: stealers, square: [0, 1, 0], facing: west, secured: false}
      - {id: E, side: stealers, square: [34, 14, 0], facing: south, secured: false}
      - {id: F, side: stealers, square: [31, 4, 0], facing: north, secured: false}
      - {id: G, side: stealers, square: [33, 6, 0], facing: east, secured: false}
      - {id: H, side: stealers, square: [38, 10, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[14, 19, 0], [14, 18, 0], [14, 17, 0], [14, 16, 0], [14, 15, 0]], end: I, facing: south, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[8, 18, 0], [8, 17, 0], [8, 16, 0], [8, 15, 0], [8, 14, 0]], end: J, facing: south, squads: [B]}
      - {id: "3", kind: objective, side: null, squares: [[14, 4, 0], [14, 5, 0], [14, 6, 0], [15, 4, 0], [15, 5, 0], [15, 6, 0], [16, 4, 0], [16, 5, 0], [16, 6, 0]], label: Vault}
      features:
      - {kind: relic, square: [15, 5, 0]}
      style: hulk
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 3
      timer_seconds: 150
      timer: {rule: leaders, base: 90}
      command: -1
      squads:
      - id: A
        type: command
        cost: 20
        options: []
        models:
        - id: A1
          name: Ishmael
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
          name: Severin
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 10
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: librarian
        - id: A3
          name: Matthias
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
          name: Obed
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Ishmael
        title: Command squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: B
        type: standard
        cost: 11
        options: [assault-cannon, chain-fist]
        models:
        - id: B1
          name: Haldor
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Octavian
          rank: marine
          wargear: [assault-cannon, power-glove]
          profile: assault-cannon
          title: Terminator
          gear: Assault cannon, power glove
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
          miniature: assault-cannon
        - id: B3
          name: Konrad
          rank: marine
          wargear: [storm-bolter, chain-fist]
          profile: chain-fist
          title: Terminator
          gear: Storm bolter, chain fist
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: chain-fist
        - id: B4
          name: Hiram
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Kaspar
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Haldor
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count No dressings and Unanswered call.
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 1
        per_turn: 1
        total: null
        ambush: 2
        schedule:
        - {from_turn: 7, per_turn: 2}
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
      - id: turn
        title: A turn
        text: Each side in order draws any command points, takes any new blips, and acts. Finish with one piece before starting the next.
      - id: timer
        title: Out of time
        text: Finish the action in hand†. All other AP are lost, but command points can still be spent in the enemy's turn.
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
      - id: turning-blips
        title: Turning a blip over
        text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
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
      - id: chain-fist
        title: Chain fist
        text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    victory:
    - {when: carry, prize: relic, to: deployment, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [A, B]}
    - {side: stealers, at: entries}
    twists:
    - id: lockdown
      name: Lockdown
      when: {turn: 2, every: 2}
      do:
      - shut-doors: {}
      - stiff-doors: {ap: 2, turns: 2}
    terrain:
      relic: {is_goal: true}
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
        - kind: chain-fist
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, chain-fist]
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
            load: 10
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
                effects: [wrecks]
                leaves: flames
            rules: [fire, reloading]
            load: 6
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
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
          chain-fist:
            name: Chain fist
            cuts: {door: 1, bulkhead: 2}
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
    debrief: {ledger: "", heading: 'Expedition, mission 1', winners: [marines, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "8c1e6198b748"
  says:
  - 'Mission 1, Reliquary: the Marines won.'
  - 'Dead: Ishmael (A1) and Severin (A2).'
  - 'Kills: 11, making 11 in all.'
  - 'By Marine: 7 to Gratian (A4) and 4 to Matthias (A3).'
  - 'Blooded, for three kills: Matthias (A3) and Gratian (A4).'
  - 'Reaper, for seven kills in one mission: Gratian (A4).'
  - 'Spear Tip, for the most kills in a victory: Gratian (A4).'
  - Haldor (B1) takes command, with Oath of Vengeance (+1 in close assault). The loss of Ishmael brings Mourning (−2 command points, for one mission).
  - Obed (A5) now bears The Saint's Eye (+1 to shooting dice).
  - 'Gratian (A4) advances, as Blooded: Brawler (+1 assault die).'
  - 'Gratian (A4) advances, as Reaper: Swift (+1 AP).'
  - 'Matthias (A3) advances, as Blooded: Duellist (+1 in close assault).'
  - 'To come: mission 2 of 6, in the Brig or the Hanging Gardens.'
  winner: marines
  changes:
    dead: {A1: battle, A2: battle}
    kills: 11
    kills_by: {A3: 4, A4: 7}
    fought: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
    stage: brig
    progress:
      fortunes:
      - {name: Mourning, lasts: mission, command: -2}
      marks:
        B1:
          advances:
          - {name: Oath of Vengeance, assault: 1}
        A5:
          relics:
          - {name: The Saint's Eye, role: gun, aim: 1}
        A4:
          advances:
          - {name: Brawler, dice: 1}
          - {name: Swift, ap: 1}
        A3:
          advances:
          - {name: Duellist, assault: 1}
      fates: {A1: 2, A2: 1}
      tale:
      - 'The word came back from the Reliquary at last, and it was the right one. Seven of the enemy fell to Gratian. Two signals went flat: Ishmael and Severin.'
      - Nobody had thought that Ishmael could die. Haldor took the command without a speech, and cut the name of Knock-Twice into his own gauntlet. Obed wiped the dust from the Saint's Eye, and it woke as though it knew him.
- event: mission
  check: "259365c7508e"
  says:
  - 'Mission 2, The Brig: sent B and C (10 strong).'
  - 'Passed by: Hanging Gardens. The price is Open nest (+1 blip, for good).'
  changes:
    stage: brig
    progress:
      fortunes:
      - {name: Open nest, blips: 1}
  orders: {choose: brig}
  squads: [B, C]
  models: [B1, B2, B3, B4, B5, C1, C2, C3, C4, C5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "2-brig-1"
    seeds: {scenario: "2-brig-1", board: "2-brig-1", stealers: "2-brig-1", marines: "2-brig-1", names: "2-brig-1", twists: "2-brig-1"}
    options: {tile_set: wide}
    scenario: descent
    story:
      title: The Threnos Tithe
      hulk: Crown of Malice
      scenario: The Descent
      text: Haldor stood for a full minute at the turning for the Hanging Gardens, and then walked on to the Brig. A lost patrol had locked itself into the cells, since those were the best doors on the ship. The way in was through a shrine on another deck, and one man there would be enough. A lever on the way would drop the outer shutters, and buy a little peace on credit. Behind them, the Hanging Gardens went on filling. The Genestealers had fallen quiet, as they did only when Knock-Twice was near.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [B, C], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Haldor and Odo. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 1, per_turn: 2, total: null, schedule: [], rolled_each_turn: false}
      topic: forces
      text: "1 blip at the start, then up to 2 a turn, without end."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must get any one of their number into the shrine.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: P, squads: [B], squares: 5, overflow: 0}
        - {id: "2", end: Q, squads: [C], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Haldor in corridor 1, squad Odo in corridor 2.'
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to O.
      title: Genestealers
    - name: secure-entries
      params: {}
      topic: special
      text: The Marines can secure an entry by walking up to it. Nothing more comes through.
      title: Securing
    - name: ambush
      params: {counted: false, side: stealers, most: 2}
      topic: special
      text: The Genestealers may use up to 2 ambush blips, on top of their total.
      title: Ambushes
    - name: victory
      params: {}
      topic: victory
      text: The Marines win as soon as one of their models stands in the shrine. The Genestealers win if they prevent it.
    - name: expedition
      params: {sector: brig, command: -2, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'The prize is Recruits: a fresh squad joins. If Knock-Twice is killed, note it: the leader gets away, but is hurt for good.'
      title: The Brig
    - name: twist
      params: {id: the-old-one}
      topic: twist
      text: At the start of turn 3, a leader of the Genestealers appears on or next to the Lair, with 7 AP and 4 dice in close assault.
      title: Knock-Twice
    - name: twist
      params: {id: blast-shutters}
      topic: twist
      text: Once, in their own turn, one of the Marines on or next to the Lever may spend 1 AP to use it. If he does, for 3 turns the Genestealers get none of their usual blips. Then, 3 turns later, the Genestealers get 3 more reinforcement blips, on top of any total.
      title: Blast Shutters
      track: {label: Turns since, boxes: ["0", "1", "2", "3"]}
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
    - name: ladder
      params: {}
      topic: reference
      text: Any model or blip climbs up or down for 2 AP, and then faces as it likes. A ladder blocks neither movement nor sight, and nobody slips on it, but a model may jump down as if it were a pitfall. It can be attacked like a door, though storm bolters and cannons cannot harm it.
      title: Ladders
    - name: pitfall
      params: {}
      topic: reference
      text: A Marine who steps on one falls on a 1, and can never climb one. Genestealers and blips never slip, and climb up for 3 AP. Jumping down is free if declared on stepping in, and otherwise costs 1 AP. A model that lands on another pitfall falls again.
      title: Pitfalls
    - name: decks
      params: {}
      topic: reference
      text: 'A model on a hole sees, and can shoot at, the square at its other end. One beside it also sees the next square straight beyond, unless a model stands in the hole. Overwatch works through it. Flames stay on the deck they hit, and a grenade aimed at a hole drops through on 1-2. Only Genestealers can attack up or down in close assault: a Marine cannot hurt one, but if he lives he may step one square forward or back for free. A blip at a hole may put its models on the other deck. A prone Marine sees nothing, fights at −1 without harming his attacker, and stands up for 2 AP or by winning.'
      title: Between decks
      table:
        title: A Marine falls or jumps
        columns: [Onto, D6, Result]
        rows:
        - - An empty square
          - "1-4"
          - He is prone. On 5-6 he stays upright, facing any way.
        - - A Genestealer
          - "1-2"
          - It is crushed. On 3-6 it steps aside, or dies if it cannot.
        - - A Marine
          - "1-3"
          - The one below dies. On 4-6 he is knocked prone into a free square beside, or dies if there is none.
    board:
      tiles:
      - {id: "32", x: 13, y: 6, deck: 0, width: 7, height: 6, turns: 2, name: Air lock}
      - {id: "26", x: 7, y: 8, deck: 0, width: 6, height: 6, turns: 3, name: Stepped crossing}
      - {id: "49", x: 0, y: 11, deck: 0, width: 7, height: 3, turns: 0, name: Strongroom}
      - {id: "21", x: 5, y: 0, deck: 0, width: 11, height: 6, turns: 2, name: Dog-leg}
      - {id: "33", x: 18, y: 8, deck: 1, width: 9, height: 5, turns: 0, name: Officers' suite}
      - {id: "24", x: 17, y: 3, deck: 1, width: 9, height: 5, turns: 1, name: Signal mast}
      - {id: "17", x: 11, y: -2, deck: 1, width: 6, height: 9, turns: 3, name: Figure of eight}
      - {id: "4", x: -1, y: 1, deck: 1, width: 12, height: 12, turns: 2, name: Chart room}
      sections:
      - {id: 1, kind: cross, squares: [[6, 0, 0], [5, 1, 0], [6, 1, 0], [7, 1, 0], [6, 2, 0]]}
      - {id: 2, kind: corner, squares: [[8, 1, 0], [9, 1, 0], [9, 2, 0]]}
      - {id: 3, kind: straight-3, squares: [[6, 3, 0], [6, 4, 0], [6, 5, 0]]}
      - {id: 4, kind: corner, squares: [[9, 3, 0], [9, 4, 0], [10, 4, 0]]}
      - {id: 5, kind: straight-2, squares: [[11, 4, 0], [12, 4, 0]]}
      - {id: 6, kind: tee, squares: [[13, 4, 0], [14, 4, 0], [15, 4, 0], [14, 5, 0]]}
      - {id: 7, kind: straight-2, squares: [[14, 6, 0], [14, 7, 0]]}
      - {id: 8, kind: cross, squares: [[11, 8, 0], [10, 9, 0], [11, 9, 0], [12, 9, 0], [11, 10, 0]]}
      - {id: 9, kind: tee, squares: [[14, 8, 0], [13, 9, 0], [14, 9, 0], [15, 9, 0]]}
      - {id: 10, kind: room-2, squares: [[17, 8, 0], [18, 8, 0], [19, 8, 0], [16, 9, 0], [17, 9, 0], [18, 9, 0], [19, 9, 0], [17, 10, 0], [18, 10, 0], [19, 10, 0], [18, 11, 0]]}
      - {id: 11, kind: straight-3, squares: [[7, 9, 0], [8, 9, 0], [9, 9, 0]]}
      - {id: 12, kind: room-1, squares: [[0, 11, 0], [1, 11, 0], [2, 11, 0], [0, 12, 0], [1, 12, 0], [2, 12, 0], [3, 12, 0], [0, 13, 0], [1, 13, 0], [2, 13, 0]]}
      - {id: 13, kind: tee, squares: [[11, 11, 0], [10, 12, 0], [11, 12, 0], [11, 13, 0]]}
      - {id: 14, kind: straight-3, squares: [[4, 12, 0], [5, 12, 0], [6, 12, 0]]}
      - {id: 15, kind: tee, squares: [[7, 12, 0], [8, 12, 0], [9, 12, 0], [8, 13, 0]]}
      - {id: 16, kind: straight-5, squares: [[15, -7, 1], [15, -6, 1], [15, -5, 1], [15, -4, 1], [15, -3, 1]]}
      - {id: 17, kind: cross, squares: [[15, -2, 1], [14, -1, 1], [15, -1, 1], [16, -1, 1], [15, 0, 1]]}
      - {id: 18, kind: corner, squares: [[12, -1, 1], [13, -1, 1], [12, 0, 1]]}
      - {id: 19, kind: straight-5, squares: [[17, -1, 1], [18, -1, 1], [19, -1, 1], [20, -1, 1], [21, -1, 1]]}
      - {id: 20, kind: tee, squares: [[9, 1, 1], [9, 2, 1], [10, 2, 1], [9, 3, 1]]}
      - {id: 21, kind: cross, squares: [[12, 1, 1], [11, 2, 1], [12, 2, 1], [13, 2, 1], [12, 3, 1]]}
      - {id: 22, kind: tee, squares: [[15, 1, 1], [14, 2, 1], [15, 2, 1], [15, 3, 1]]}
      - {id: 23, kind: room-3, squares: [[24, 3, 1], [23, 4, 1], [24, 4, 1], [25, 4, 1], [22, 5, 1], [23, 5, 1], [24, 5, 1], [25, 5, 1], [23, 6, 1], [24, 6, 1], [25, 6, 1], [24, 7, 1]]}
      - {id: 24, kind: straight-5, squares: [[9, 4, 1], [9, 5, 1], [9, 6, 1], [9, 7, 1], [9, 8, 1]]}
      - {id: 25, kind: tee, squares: [[12, 4, 1], [12, 5, 1], [13, 5, 1], [12, 6, 1]]}
      - {id: 26, kind: tee, squares: [[15, 4, 1], [14, 5, 1], [15, 5, 1], [16, 5, 1]]}
      - {id: 27, kind: straight-5, squares: [[17, 5, 1], [18, 5, 1], [19, 5, 1], [20, 5, 1], [21, 5, 1]]}
      - {id: 28, kind: room-3, squares: [[24, 8, 1], [23, 9, 1], [24, 9, 1], [25, 9, 1], [22, 10, 1], [23, 10, 1], [24, 10, 1], [25, 10, 1], [26, 10, 1], [23, 11, 1], [24, 11, 1], [25, 11, 1]]}
      - {id: 29, kind: room-2, squares: [[9, 9, 1], [8, 10, 1], [9, 10, 1], [10, 10, 1], [7, 11, 1], [8, 11, 1], [9, 11, 1], [10, 11, 1], [8, 12, 1], [9, 12, 1], [10, 12, 1]]}
      - {id: 30, kind: room-2, squares: [[18, 9, 1], [19, 9, 1], [20, 9, 1], [18, 10, 1], [19, 10, 1], [20, 10, 1], [21, 10, 1], [18, 11, 1], [19, 11, 1], [20, 11, 1], [19, 12, 1]]}
      - {id: 31, kind: straight-4, squares: [[-1, 11, 1], [0, 11, 1], [1, 11, 1], [2, 11, 1]]}
      - {id: 32, kind: straight-4, squares: [[3, 11, 1], [4, 11, 1], [5, 11, 1], [6, 11, 1]]}
      doors:
      - {kind: door, square: [3, 12, 0]}
      - {kind: door, square: [7, 11, 1]}
      - {kind: door, square: [9, 9, 1]}
      - {kind: door, square: [10, 12, 0]}
      - {kind: door, square: [12, 0, 1]}
      - {kind: door, square: [16, 9, 0]}
      - {kind: door, square: [22, 5, 1]}
      - {kind: door, square: [22, 10, 1]}
      - {kind: door, square: [24, 8, 1]}
      entries:
      - {id: A, side: stealers, square: [9, 1, 1], facing: north, secured: false}
      - {id: B, side: stealers, square: [12, 6, 1], facing: south, secured: false}
      - {id: C, side: stealers, square: [24, 3, 1], facing: north, secured: false}
      - {id: D, side: stealers, square: [8, 13, 0], facing: south, secured: false}
      - {id: E, side: stealers, square: [26, 10, 1], facing: east, secured: false}
      - {id: F, side: stealers, square: [11, 13, 0], facing: south, secured: false}
      - {id: G, side: stealers, square: [11, 8, 0], facing: north, secured: false}
      - {id: H, side: stealers, square: [19, 12, 1], facing: south, secured: false}
      - {id: I, side: stealers, square: [-1, 11, 1], facing: west, secured: false}
      - {id: J, side: stealers, square: [7, 9, 0], facing: west, secured: false}
      - {id: K, side: stealers, square: [18, 11, 0], facing: south, secured: false}
      - {id: L, side: stealers, square: [15, 4, 0], facing: east, secured: false}
      - {id: M, side: stealers, square: [6, 0, 0], facing: north, secured: false}
      - {id: N, side: stealers, square: [5, 1, 0], facing: west, secured: false}
      - {id: O, side: stealers, square: [6, 5, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[21, -1, 1], [20, -1, 1], [19, -1, 1], [18, -1, 1], [17, -1, 1]], end: P, facing: east, squads: [B]}
      - {id: "2", kind: deployment, side: marines, squares: [[15, -7, 1], [15, -6, 1], [15, -5, 1], [15, -4, 1], [15, -3, 1]], end: Q, facing: north, squads: [C]}
      - {id: "3", kind: objective, side: null, squares: [[0, 11, 0], [0, 12, 0], [0, 13, 0], [1, 11, 0], [1, 12, 0], [1, 13, 0], [2, 11, 0], [2, 12, 0], [2, 13, 0]], label: Shrine}
      features:
      - {kind: ladder, square: [9, 12, 0], label: a, to: [9, 12, 1]}
      - {kind: ladder, square: [9, 12, 1], label: a, to: [9, 12, 0]}
      - {kind: ladder, square: [18, 9, 0], label: b, to: [18, 9, 1]}
      - {kind: ladder, square: [18, 9, 1], label: b, to: [18, 9, 0]}
      - {kind: pitfall, square: [19, 10, 0], label: c, to: [19, 10, 1]}
      - {kind: twist-vent, square: [11, 9, 0], label: Lair}
      - {kind: twist-switch, square: [11, 2, 1], label: Lever}
      style: hulk
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 3
      timer_seconds: 150
      timer: {rule: leaders, base: 90}
      command: -2
      squads:
      - id: B
        type: standard
        cost: 11
        options: [assault-cannon, chain-fist]
        models:
        - id: B1
          name: Haldor
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant-b1
          title: Sergeant
          gear: Storm bolter, power glove · Oath of Vengeance (+1 in close assault)
          leader: true
          odds: {win: "656/1296", lose: "432/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Octavian
          rank: marine
          wargear: [assault-cannon, power-glove]
          profile: assault-cannon
          title: Terminator
          gear: Assault cannon, power glove
          supplies:
          - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "19/27"}
          miniature: assault-cannon
        - id: B3
          name: Konrad
          rank: marine
          wargear: [storm-bolter, chain-fist]
          profile: chain-fist
          title: Terminator
          gear: Storm bolter, chain fist
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: chain-fist
        - id: B4
          name: Hiram
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Kaspar
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Haldor
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: C
        type: standard
        cost: 10
        options: []
        models:
        - id: C1
          name: Odo
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: C2
          name: Jareth
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: C3
          name: Ardan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C4
          name: Cyprian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C5
          name: Ignatius
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Odo
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Mourning and Open nest.
      - id: traits
        title: Marks of the expedition
        text: What follows a model's wargear changes the figures of the reference sheet. His odds and tick boxes already count it. A 6 that would have killed still does.
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 1
        per_turn: 2
        total: null
        ambush: 2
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
      - id: turn
        title: A turn
        text: Each side in order draws any command points, takes any new blips, and acts. Finish with one piece before starting the next.
      - id: timer
        title: Out of time
        text: Finish the action in hand†. All other AP are lost, but command points can still be spent in the enemy's turn.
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
      - id: turning-blips
        title: Turning a blip over
        text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
      - id: chain-fist
        title: Chain fist
        text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
    victory:
    - {when: reach, zones: objective, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [B, C]}
    - {side: stealers, at: entries}
    twists:
    - id: the-old-one
      name: Knock-Twice
      when: {turn: 3}
      do:
      - leader: {ap: 7}
      mark: {kind: vent, label: Lair, place: aside, along: 75}
    - id: blast-shutters
      name: Blast Shutters
      when: {switch: 1}
      do:
      - flow: {blips: -3, turns: 3}
      - reinforce: {blips: 3, after: 3}
      mark: {kind: switch, label: Lever, place: route, along: 30}
    terrain:
      ladder: {destructible: true, attacked_as: door, bulletproof: true, climb_ap: 2}
      pitfall: {climb_ap: 3, marines_fall: 1, keep_clear: true}
      twist-switch: {}
      twist-vent: {}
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
        - kind: chain-fist
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, chain-fist]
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
        - kind: sergeant-b1
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 2}
          side: {dice: 1, bonus: 2}
          rear: {dice: 1, bonus: 2}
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
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
          chain-fist:
            name: Chain fist
            cuts: {door: 1, bulkhead: 2}
          flamer:
            name: Heavy flamer
            modes:
              shot:
                ap: 2
                dice: 1
                scores: {genestealer: 2, terminator: 3}
                range: 12
                traits: [section]
                effects: [wrecks]
                leaves: flames
            rules: [fire, reloading]
            load: 6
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
    debrief: {ledger: "", heading: 'Expedition, mission 2', winners: [marines, stealers], asks: [dead, kills, leader, note]}
    command: hulkgen campaign next
- event: result
  check: "21eb6d293084"
  says:
  - 'Mission 2, The Brig: the Marines won.'
  - Nobody died.
  - 'Wounded, until they sit out a mission: Haldor (B1) and Octavian (B2).'
  - 'Kills: 11, making 22 in all.'
  - 'By Marine: 7 to Hiram (B4) and 4 to Konrad (B3).'
  - 'Blooded, for three kills: Konrad (B3) and Hiram (B4).'
  - 'Reaper, for seven kills in one mission: Hiram (B4).'
  - 'Spear Tip, for the most kills in a victory: Hiram (B4).'
  - 'Squad E joins: Horatio (E1), Garrick (E2), Reuben (E3), Stellan (E4) and Marcian (E5).'
  - 'Hiram (B4) advances, as Blooded: Duellist (+1 in close assault).'
  - 'Hiram (B4) advances, as Reaper: Brawler (+1 assault die).'
  - 'Konrad (B3) advances, as Blooded: Duellist (+1 in close assault).'
  - 'Knock-Twice is hurt, and will come back changed: Half-blind (the leader has −1 AP and −1 assault die).'
  - 'The Genestealers have an answer to the company''s heavy guns: Scattering (−1 to shooting dice for heavy guns, for good).'
  - 'To come: mission 3 of 6, in the Cisterns or the Switch House.'
  winner: marines
  changes:
    kills: 11
    kills_by: {B3: 4, B4: 7}
    fought: [B1, B2, B3, B4, B5, C1, C2, C3, C4, C5]
    stage: cisterns
    progress:
      fortunes:
      - {name: Half-blind, lasts: leader, leader_ap: -1, leader_dice: -1}
      - name: Scattering
        blunts: {name: Scattering, role: heavy, aim: -1}
      marks:
        B1:
          advances:
          - {name: Oath of Vengeance, assault: 1}
          wound:
            name: Wrenched back
            assault: -1
            actions: {back: 1}
        B2:
          wound: {name: Limping, ap: -1}
        B4:
          advances:
          - {name: Duellist, assault: 1}
          - {name: Brawler, dice: 1}
        B3:
          advances:
          - {name: Duellist, assault: 1}
      recruits:
        id: E
        type: standard
        cost: 10
        options: []
        models:
        - id: E1
          name: Horatio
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
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: E3
          name: Reuben
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: E4
          name: Stellan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: E5
          name: Marcian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Horatio
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      fates: {B1: 4, B2: 5}
      meeting: hurt
      scar: Half-blind
      tale:
      - The Genestealers gave up the Brig one door at a time. For a while Hiram held one junction alone, and left seven dead in it. They had given up Haldor and Octavian for dead, and were wrong.
      - The company was one squad stronger, and Horatio had debts of his own to collect. They saw Knock-Twice fall, and saw the Genestealers die in heaps to drag their master clear. The Genestealers knew the sound of the heavy guns by now, and no longer came at them in file.
- event: mission
  check: "30bf66aa1628"
  says:
  - 'Mission 3, Cisterns: sent C and D (10 strong).'
  - 'Passed by: Switch House. The price is Static (−1 command point, for one mission).'
  changes:
    stage: cisterns
    progress:
      fortunes:
      - {name: Static, lasts: mission, command: -1}
  orders: {choose: cisterns}
  squads: [C, D]
  models: [C1, C2, C3, C4, C5, D1, D2, D3, D4, D5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "2-cisterns-1"
    seeds: {scenario: "2-cisterns-1", board: "2-cisterns-1", stealers: "2-cisterns-1", marines: "2-cisterns-1", names: "2-cisterns-1", twists: "2-cisterns-1"}
    options: {tile_set: wide}
    scenario: demolition
    story:
      title: The Nameless Fuse
      hulk: Crown of Malice
      scenario: Demolition
      text: At the fork Haldor had the way to the Switch House welded shut, and turned toward the Cisterns. The tanks had been drained, and what filled them now moved when a lamp was turned on it. Two charges would settle the matter, if anyone could get clear of them. There, whatever died would be heard dying a long way off. The hiss from the Switch House followed them, and they fell back on hand signs.
    rules:
    - name: how-to-work
      params: {}
      topic: special
      text: In their own turn, one of the Marines on or next to it spends 2 AP.
      title: Working each charge
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [C, D], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Odo and Justus. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 1, per_turn: 1, total: null, schedule: [[5, 2]], rolled_each_turn: false}
      topic: forces
      text: "1 blip at the start, then 1 a turn. From turn 5 they get 2 a turn."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must work the charge in each magazine to arm it, and get two of their number out by the exit.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: G, squads: [C], squares: 5, overflow: 0}
        - {id: "2", end: H, squads: [D], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Odo in corridor 1, squad Justus in corridor 2.'
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to F.
      title: Genestealers
    - name: secure-entries
      params: {}
      topic: special
      text: The Marines can secure an entry by walking up to it. Nothing more comes through.
      title: Securing
    - name: ambush
      params: {counted: false, side: stealers, most: 2}
      topic: special
      text: The Genestealers may use up to 2 ambush blips, on top of their total.
      title: Ambushes
    - name: victory
      params: {}
      topic: victory
      text: The Marines win as soon as they have worked every charge and 2 of them have left by an exit. The Genestealers win if they prevent it.
    - name: expedition
      params: {sector: cisterns, command: -1, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'The prize is Sealed nest: −2 blips, for good.'
      title: Cisterns
    - name: twist
      params: {id: death-cry}
      topic: twist
      text: When a turn first begins with 5 or more of the Genestealers killed, the Genestealers get 2 more reinforcement blips, on top of any total. This repeats every 2 turns, 3 times in all.
      title: Death Cry
      track: {label: Times, boxes: ["1", "2", "3"]}
    - name: twist
      params: {id: tide}
      topic: twist
      text: In turns 4 and 5, the Genestealers get 1 more blip a turn.
      title: The Hulk Stirs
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
      - {id: "50", x: 0, y: 14, deck: 0, width: 6, height: 6, turns: 3, name: Chapel}
      - {id: "9", x: 6, y: 17, deck: 0, width: 8, height: 3, turns: 2, name: Switch house}
      - {id: "33", x: 1, y: 20, deck: 0, width: 9, height: 5, turns: 0, name: Officers' suite}
      - {id: "27", x: 9, y: 11, deck: 0, width: 8, height: 6, turns: 3, name: Service elbow}
      - {id: "10", x: 10, y: 21, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
      - {id: "11", x: 11, y: 5, deck: 0, width: 6, height: 6, turns: 3, name: Turbine ring}
      - {id: "5", x: 0, y: 0, deck: 0, width: 6, height: 14, turns: 3, name: Muster room}
      sections:
      - {id: 1, kind: straight-5, squares: [[1, 0, 0], [1, 1, 0], [1, 2, 0], [1, 3, 0], [1, 4, 0]]}
      - {id: 2, kind: room-3, squares: [[1, 5, 0], [0, 6, 0], [1, 6, 0], [2, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0], [3, 7, 0], [0, 8, 0], [1, 8, 0], [2, 8, 0], [1, 9, 0]]}
      - {id: 3, kind: tee, squares: [[12, 5, 0], [12, 6, 0], [13, 6, 0], [12, 7, 0]]}
      - {id: 4, kind: tee, squares: [[14, 6, 0], [15, 6, 0], [16, 6, 0], [15, 7, 0]]}
      - {id: 5, kind: straight-2, squares: [[4, 7, 0], [5, 7, 0]]}
      - {id: 6, kind: tee, squares: [[12, 8, 0], [11, 9, 0], [12, 9, 0], [13, 9, 0]]}
      - {id: 7, kind: tee, squares: [[15, 8, 0], [14, 9, 0], [15, 9, 0], [15, 10, 0]]}
      - {id: 8, kind: straight-3, squares: [[1, 10, 0], [1, 11, 0], [1, 12, 0]]}
      - {id: 9, kind: tee, squares: [[15, 11, 0], [15, 12, 0], [16, 12, 0], [15, 13, 0]]}
      - {id: 10, kind: straight-5, squares: [[17, 12, 0], [18, 12, 0], [19, 12, 0], [20, 12, 0], [21, 12, 0]]}
      - {id: 11, kind: straight-3, squares: [[1, 13, 0], [1, 14, 0], [1, 15, 0]]}
      - {id: 12, kind: corner, squares: [[15, 14, 0], [14, 15, 0], [15, 15, 0]]}
      - {id: 13, kind: tee, squares: [[9, 15, 0], [10, 15, 0], [11, 15, 0], [10, 16, 0]]}
      - {id: 14, kind: straight-2, squares: [[12, 15, 0], [13, 15, 0]]}
      - {id: 15, kind: room-2, squares: [[1, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0], [0, 18, 0], [1, 18, 0], [2, 18, 0], [3, 18, 0], [0, 19, 0], [1, 19, 0], [2, 19, 0]]}
      - {id: 16, kind: tee, squares: [[10, 17, 0], [9, 18, 0], [10, 18, 0], [11, 18, 0]]}
      - {id: 17, kind: straight-2, squares: [[4, 18, 0], [5, 18, 0]]}
      - {id: 18, kind: tee, squares: [[6, 18, 0], [7, 18, 0], [8, 18, 0], [7, 19, 0]]}
      - {id: 19, kind: corner, squares: [[12, 18, 0], [13, 18, 0], [13, 19, 0]]}
      - {id: 20, kind: room-3, squares: [[7, 20, 0], [6, 21, 0], [7, 21, 0], [8, 21, 0], [5, 22, 0], [6, 22, 0], [7, 22, 0], [8, 22, 0], [9, 22, 0], [6, 23, 0], [7, 23, 0], [8, 23, 0]]}
      - {id: 21, kind: room-2, squares: [[1, 21, 0], [2, 21, 0], [3, 21, 0], [1, 22, 0], [2, 22, 0], [3, 22, 0], [4, 22, 0], [1, 23, 0], [2, 23, 0], [3, 23, 0], [2, 24, 0]]}
      - {id: 22, kind: room-2, squares: [[14, 21, 0], [15, 21, 0], [16, 21, 0], [13, 22, 0], [14, 22, 0], [15, 22, 0], [16, 22, 0], [14, 23, 0], [15, 23, 0], [16, 23, 0], [15, 24, 0]]}
      - {id: 23, kind: straight-3, squares: [[10, 22, 0], [11, 22, 0], [12, 22, 0]]}
      - {id: 24, kind: straight-5, squares: [[2, 25, 0], [2, 26, 0], [2, 27, 0], [2, 28, 0], [2, 29, 0]]}
      - {id: 25, kind: room-1, squares: [[15, 25, 0], [14, 26, 0], [15, 26, 0], [16, 26, 0], [14, 27, 0], [15, 27, 0], [16, 27, 0], [14, 28, 0], [15, 28, 0], [16, 28, 0]]}
      doors:
      - {kind: door, square: [1, 5, 0]}
      - {kind: door, square: [1, 9, 0]}
      - {kind: door, square: [1, 16, 0]}
      - {kind: door, square: [2, 24, 0]}
      - {kind: door, square: [3, 7, 0]}
      - {kind: door, square: [3, 18, 0]}
      - {kind: door, square: [5, 22, 0]}
      - {kind: door, square: [7, 20, 0]}
      - {kind: door, square: [9, 22, 0]}
      - {kind: door, square: [13, 22, 0]}
      - {kind: door, square: [15, 24, 0]}
      entries:
      - {id: A, side: stealers, square: [16, 6, 0], facing: east, secured: false}
      - {id: B, side: stealers, square: [11, 9, 0], facing: west, secured: false}
      - {id: C, side: stealers, square: [9, 15, 0], facing: west, secured: false}
      - {id: D, side: stealers, square: [12, 5, 0], facing: north, secured: false}
      - {id: E, side: stealers, square: [5, 7, 0], facing: east, secured: false}
      - {id: F, side: stealers, square: [1, 0, 0], facing: north, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[21, 12, 0], [20, 12, 0], [19, 12, 0], [18, 12, 0], [17, 12, 0]], end: G, facing: east, squads: [C]}
      - {id: "2", kind: deployment, side: marines, squares: [[2, 29, 0], [2, 28, 0], [2, 27, 0], [2, 26, 0], [2, 25, 0]], end: H, facing: south, squads: [D]}
      - {id: "3", kind: objective, side: null, squares: [[6, 21, 0], [6, 22, 0], [6, 23, 0], [7, 21, 0], [7, 22, 0], [7, 23, 0], [8, 21, 0], [8, 22, 0], [8, 23, 0]], label: Magazine}
      - {id: "4", kind: objective, side: null, squares: [[0, 17, 0], [0, 18, 0], [0, 19, 0], [1, 17, 0], [1, 18, 0], [1, 19, 0], [2, 17, 0], [2, 18, 0], [2, 19, 0]], label: Magazine}
      - {id: "5", kind: exit, side: marines, squares: [[13, 19, 0]], label: Exit, end: I, facing: south}
      features:
      - {kind: charge, square: [7, 22, 0]}
      - {kind: charge, square: [1, 18, 0]}
      style: hulk
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 3
      timer_seconds: 150
      timer: {rule: leaders, base: 90}
      command: -1
      squads:
      - id: C
        type: standard
        cost: 10
        options: []
        models:
        - id: C1
          name: Odo
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: C2
          name: Jareth
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: C3
          name: Ardan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C4
          name: Cyprian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C5
          name: Ignatius
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Odo
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: D
        type: standard
        cost: 10
        options: [assault-cannon]
        models:
        - id: D1
          name: Justus
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: D2
          name: Cadmus
          rank: marine
          wargear: [assault-cannon-d2, power-glove]
          profile: assault-cannon-d2
          title: Terminator
          gear: Assault cannon, power glove · Scattering (−1 to shooting dice)
          supplies:
          - {wargear: assault-cannon-d2, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "91/216"}
          miniature: assault-cannon
        - id: D3
          name: Hadrian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: D4
          name: Falco
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: D5
          name: Valerian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Justus
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Open nest, Scattering and Static.
      - id: traits
        title: Marks of the expedition
        text: What follows a model's wargear changes the figures of the reference sheet. His odds and tick boxes already count it. A 6 that would have killed still does.
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 1
        per_turn: 1
        total: null
        ambush: 2
        schedule:
        - {from_turn: 5, per_turn: 2}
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
      - id: turn
        title: A turn
        text: Each side in order draws any command points, takes any new blips, and acts. Finish with one piece before starting the next.
      - id: timer
        title: Out of time
        text: Finish the action in hand†. All other AP are lost, but command points can still be spent in the enemy's turn.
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
      - id: turning-blips
        title: Turning a blip over
        text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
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
    - {when: work, features: charge, leave: 2, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [C, D]}
    - {side: stealers, at: entries}
    twists:
    - id: death-cry
      name: Death Cry
      when: {kills: 5, every: 2, times: 3}
      do:
      - reinforce: {blips: 2}
    - id: tide
      name: The Hulk Stirs
      when: {turn: 4}
      do:
      - flow: {blips: 1, turns: 2}
    terrain:
      charge: {is_goal: true}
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
        - kind: flamer
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [flamer, power-glove]
        - kind: storm-bolter
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, power-glove]
        - kind: assault-cannon
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [assault-cannon, power-glove]
        - kind: assault-cannon-d2
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [assault-cannon-d2, power-glove]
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
          flamer:
            name: Heavy flamer
            modes:
              shot:
                ap: 2
                dice: 1
                scores: {genestealer: 2, terminator: 3}
                range: 12
                traits: [section]
                effects: [wrecks]
                leaves: flames
            rules: [fire, reloading]
            load: 6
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
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
          assault-cannon-d2:
            name: Assault cannon
            modes:
              burst:
                ap: 1
                dice: 3
                scores: {genestealer: 6, terminator: 6, door: 6}
                sustained: 3
                traits: [move, overwatch]
                bullets: true
              full-auto:
                ap: 2
                dice: 3
                scores: {genestealer: 4, terminator: 4, door: 4}
                rounds: 5
                traits: [arc]
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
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
    debrief: {ledger: "", heading: 'Expedition, mission 3', winners: [marines, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "6cd268c45398"
  says:
  - 'Mission 3, Cisterns: the Genestealers won.'
  - 'Dead: Odo (C1), Ignatius (C5), Cadmus (D2), Falco (D4) and Valerian (D5).'
  - 'Wounded, until they sit out a mission: Jareth (C2), Ardan (C3), Cyprian (C4), Justus (D1) and Hadrian (D3).'
  - 'Kills: 11, making 33 in all.'
  - 'By Marine: 7 to Cyprian (C4) and 4 to Ardan (C3).'
  - 'Blooded, for three kills: Ardan (C3) and Cyprian (C4).'
  - 'Reaper, for seven kills in one mission: Cyprian (C4).'
  - 'Healed: Haldor (B1) and Octavian (B2).'
  - The prize is lost, and the defeat costs Lost ground (+1 blip, for good).
  - 'Cyprian (C4) advances, as Blooded: Duellist (+1 in close assault).'
  - 'Cyprian (C4) advances, as Reaper: Swift (+1 AP).'
  - 'Ardan (C3) advances, as Blooded: Swift (+1 AP).'
  - 'To come: mission 4 of 6, in the Choir Loft or the Barricade.'
  winner: stealers
  changes:
    dead: {C1: battle, C5: battle, D2: battle, D4: battle, D5: battle}
    kills: 11
    kills_by: {C3: 4, C4: 7}
    fought: [C1, C2, C3, C4, C5, D1, D2, D3, D4, D5]
    stage: choir-loft
    progress:
      fortunes:
      - {name: Lost ground, blips: 1}
      marks:
        C2:
          wound:
            name: Wrenched back
            assault: -1
            actions: {back: 1}
        C3:
          advances:
          - {name: Swift, ap: 1}
          wound:
            name: Wrenched back
            assault: -1
            actions: {back: 1}
        C4:
          advances:
          - {name: Duellist, assault: 1}
          - {name: Swift, ap: 1}
          wound:
            name: Wrenched back
            assault: -1
            actions: {back: 1}
        D1:
          wound: {name: Broken arm, assault: -2}
        D3:
          wound: {name: Limping, ap: -1}
        B1:
          advances:
          - {name: Oath of Vengeance, assault: 1}
        B2: {}
      fates: {C1: 1, C2: 5, C3: 3, C4: 5, C5: 1, D1: 5, D2: 1, D3: 4, D4: 2, D5: 1}
      tale:
      - Nobody who was in the Cisterns gives the same account of how it was lost. The tally gave seven to Cyprian, who had not been counting. It took some time to read out the dead, from Odo down to Valerian. The surgeon's list had five names, and Justus asked to be put at the end of it.
- event: mission
  check: "843b0b856c70"
  says:
  - 'Mission 4, Choir Loft: sent A, B and D (10 strong).'
  - 'Passed by: The Barricade. The price is Stolen relic (the leader has +1 assault die).'
  changes:
    stage: choir-loft
    progress:
      fortunes:
      - {name: Stolen relic, lasts: leader, leader_dice: 1}
  orders: {choose: choir-loft}
  squads: [A, B, D]
  models: [A3, A4, A5, B1, B2, B3, B4, B5, D1, D3]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "2-choir-loft-1"
    seeds: {scenario: "2-choir-loft-1", board: "2-choir-loft-1", stealers: "2-choir-loft-1", marines: "2-choir-loft-1", names: "2-choir-loft-1", twists: "2-choir-loft-1"}
    options: {tile_set: wide}
    scenario: blackout
    story:
      title: Operation Blind Offering
      hulk: Crown of Malice
      scenario: Blackout
      text: There were voices for the Barricade, but Haldor had the map, and it was the Choir Loft. The astropaths were long dead, but their wires still sang, and drowned every order. Three generators kept its doors shut, and two would have to be wrecked. An old relay could sharpen their aim, and would tell the whole deck where they stood. What lay in the Barricade was left for Knock-Twice to find.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [A, B, D], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Ishmael, Haldor and Justus. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 1, per_turn: 2, total: null, schedule: [], rolled_each_turn: false}
      topic: forces
      text: "1 blip at the start, then up to 2 a turn, without end."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must destroy any two of the three generators. Attack one as you would a door; whole or wrecked, it blocks movement and sight.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: K, squads: [A, D], squares: 5, overflow: 0}
        - {id: "2", end: L, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squads Ishmael and Justus in corridor 1, squad Haldor in corridor 2.'
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I, J], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to J.
      title: Genestealers
    - name: secure-entries
      params: {}
      topic: special
      text: The Marines can secure an entry by walking up to it. Nothing more comes through.
      title: Securing
    - name: ambush
      params: {counted: false, side: stealers, most: 2}
      topic: special
      text: The Genestealers may use up to 2 ambush blips, on top of their total.
      title: Ambushes
    - name: victory
      params: {}
      topic: victory
      text: The Marines win as soon as they have destroyed 2 of the generator counters. The Genestealers win if they prevent it.
    - name: expedition
      params: {sector: choir-loft, command: 0, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'The prize is Vox relay: +1 command point, for good.'
      title: Choir Loft
    - name: twist
      params: {id: targeting-relay}
      topic: twist
      text: Once, in their own turn, one of the Marines on or next to the Relay may spend 2 AP to use it. If he does, the Genestealers get 3 more reinforcement blips, on top of any total, and from then on the Marines add 1 to their dice with bolters and cannons.
      title: Targeting Relay
    - name: twist
      params: {id: tide}
      topic: twist
      text: In turns 4 to 6, the Genestealers get 1 more blip a turn.
      title: The Hulk Stirs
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
      - {id: "34", x: 16, y: 3, deck: 0, width: 10, height: 6, turns: 2, name: Stowage}
      - {id: "25", x: 13, y: 9, deck: 0, width: 6, height: 3, turns: 0, name: Points}
      - {id: "11", x: 10, y: 3, deck: 0, width: 6, height: 6, turns: 0, name: Turbine ring}
      - {id: "6", x: 10, y: 0, deck: 0, width: 9, height: 3, turns: 0, name: Great crossing}
      - {id: "31", x: 16, y: 12, deck: 0, width: 7, height: 6, turns: 3, name: Galley}
      - {id: "24", x: 8, y: 9, deck: 0, width: 5, height: 9, turns: 0, name: Signal mast}
      - {id: "13", x: 0, y: 5, deck: 0, width: 8, height: 7, turns: 0, name: Twin cabins}
      sections:
      - {id: 1, kind: straight-5, squares: [[11, -5, 0], [11, -4, 0], [11, -3, 0], [11, -2, 0], [11, -1, 0]]}
      - {id: 2, kind: cross, squares: [[11, 0, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0], [11, 2, 0]]}
      - {id: 3, kind: cross, squares: [[17, 0, 0], [16, 1, 0], [17, 1, 0], [18, 1, 0], [17, 2, 0]]}
      - {id: 4, kind: straight-5, squares: [[5, 1, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [9, 1, 0]]}
      - {id: 5, kind: straight-3, squares: [[13, 1, 0], [14, 1, 0], [15, 1, 0]]}
      - {id: 6, kind: tee, squares: [[11, 3, 0], [11, 4, 0], [12, 4, 0], [11, 5, 0]]}
      - {id: 7, kind: cross, squares: [[17, 3, 0], [16, 4, 0], [17, 4, 0], [18, 4, 0], [17, 5, 0]]}
      - {id: 8, kind: tee, squares: [[13, 4, 0], [14, 4, 0], [15, 4, 0], [14, 5, 0]]}
      - {id: 9, kind: corner, squares: [[19, 4, 0], [20, 4, 0], [20, 5, 0]]}
      - {id: 10, kind: room-2, squares: [[0, 5, 0], [1, 5, 0], [2, 5, 0], [0, 6, 0], [1, 6, 0], [2, 6, 0], [3, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0], [1, 8, 0]]}
      - {id: 11, kind: room-2, squares: [[5, 5, 0], [6, 5, 0], [7, 5, 0], [4, 6, 0], [5, 6, 0], [6, 6, 0], [7, 6, 0], [5, 7, 0], [6, 7, 0], [7, 7, 0], [6, 8, 0]]}
      - {id: 12, kind: tee, squares: [[11, 6, 0], [10, 7, 0], [11, 7, 0], [12, 7, 0]]}
      - {id: 13, kind: tee, squares: [[14, 6, 0], [13, 7, 0], [14, 7, 0], [14, 8, 0]]}
      - {id: 14, kind: straight-3, squares: [[17, 6, 0], [17, 7, 0], [17, 8, 0]]}
      - {id: 15, kind: corner, squares: [[20, 6, 0], [20, 7, 0], [21, 7, 0]]}
      - {id: 16, kind: room-1, squares: [[23, 6, 0], [24, 6, 0], [25, 6, 0], [22, 7, 0], [23, 7, 0], [24, 7, 0], [25, 7, 0], [23, 8, 0], [24, 8, 0], [25, 8, 0]]}
      - {id: 17, kind: tee, squares: [[1, 9, 0], [0, 10, 0], [1, 10, 0], [2, 10, 0]]}
      - {id: 18, kind: cross, squares: [[6, 9, 0], [5, 10, 0], [6, 10, 0], [7, 10, 0], [6, 11, 0]]}
      - {id: 19, kind: room-3, squares: [[9, 9, 0], [10, 9, 0], [11, 9, 0], [8, 10, 0], [9, 10, 0], [10, 10, 0], [11, 10, 0], [12, 10, 0], [9, 11, 0], [10, 11, 0], [11, 11, 0], [10, 12, 0]]}
      - {id: 20, kind: cross, squares: [[14, 9, 0], [13, 10, 0], [14, 10, 0], [15, 10, 0], [14, 11, 0]]}
      - {id: 21, kind: cross, squares: [[17, 9, 0], [16, 10, 0], [17, 10, 0], [18, 10, 0], [17, 11, 0]]}
      - {id: 22, kind: straight-2, squares: [[3, 10, 0], [4, 10, 0]]}
      - {id: 23, kind: straight-2, squares: [[17, 12, 0], [17, 13, 0]]}
      - {id: 24, kind: tee, squares: [[21, 12, 0], [21, 13, 0], [22, 13, 0], [21, 14, 0]]}
      - {id: 25, kind: straight-5, squares: [[10, 13, 0], [10, 14, 0], [10, 15, 0], [10, 16, 0], [10, 17, 0]]}
      - {id: 26, kind: room-2, squares: [[17, 14, 0], [16, 15, 0], [17, 15, 0], [18, 15, 0], [16, 16, 0], [17, 16, 0], [18, 16, 0], [19, 16, 0], [16, 17, 0], [17, 17, 0], [18, 17, 0]]}
      - {id: 27, kind: corner, squares: [[21, 15, 0], [20, 16, 0], [21, 16, 0]]}
      doors:
      - {kind: door, square: [1, 8, 0]}
      - {kind: door, square: [3, 6, 0]}
      - {kind: door, square: [6, 8, 0]}
      - {kind: door, square: [8, 10, 0]}
      - {kind: door, square: [10, 12, 0]}
      - {kind: door, square: [12, 10, 0]}
      - {kind: door, square: [17, 14, 0]}
      - {kind: door, square: [19, 16, 0]}
      - {kind: door, square: [22, 7, 0]}
      entries:
      - {id: A, side: stealers, square: [17, 0, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [18, 1, 0], facing: east, secured: false}
      - {id: C, side: stealers, square: [10, 7, 0], facing: west, secured: false}
      - {id: D, side: stealers, square: [14, 11, 0], facing: south, secured: false}
      - {id: E, side: stealers, square: [18, 10, 0], facing: east, secured: false}
      - {id: F, side: stealers, square: [6, 11, 0], facing: south, secured: false}
      - {id: G, side: stealers, square: [10, 17, 0], facing: south, secured: false}
      - {id: H, side: stealers, square: [0, 10, 0], facing: west, secured: false}
      - {id: I, side: stealers, square: [21, 12, 0], facing: north, secured: false}
      - {id: J, side: stealers, square: [22, 13, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[5, 1, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [9, 1, 0]], end: K, facing: west, squads: [A, D]}
      - {id: "2", kind: deployment, side: marines, squares: [[11, -5, 0], [11, -4, 0], [11, -3, 0], [11, -2, 0], [11, -1, 0]], end: L, facing: north, squads: [B]}
      - {id: "3", kind: objective, side: null, squares: [[9, 9, 0], [9, 10, 0], [9, 11, 0], [10, 9, 0], [10, 10, 0], [10, 11, 0], [11, 9, 0], [11, 10, 0], [11, 11, 0]], label: Engine room}
      - {id: "4", kind: objective, side: null, squares: [[23, 6, 0], [23, 7, 0], [23, 8, 0], [24, 6, 0], [24, 7, 0], [24, 8, 0], [25, 6, 0], [25, 7, 0], [25, 8, 0]], label: Engine room}
      - {id: "5", kind: objective, side: null, squares: [[0, 5, 0], [0, 6, 0], [0, 7, 0], [1, 5, 0], [1, 6, 0], [1, 7, 0], [2, 5, 0], [2, 6, 0], [2, 7, 0]], label: Engine room}
      features:
      - {kind: generator, square: [9, 9, 0]}
      - {kind: generator, square: [25, 6, 0]}
      - {kind: generator, square: [0, 5, 0]}
      - {kind: twist-switch, square: [11, 5, 0], label: Relay}
      style: hulk
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 3
      timer_seconds: 150
      timer: {rule: leaders, base: 90}
      command: 0
      squads:
      - id: A
        type: command
        cost: 20
        options: []
        models:
        - id: A3
          name: Matthias
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer-a3
          title: Terminator
          gear: Heavy flamer, power glove · Duellist (+1 in close assault)
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "441/1296", lose: "640/1296", shot: "5/6"}
          miniature: flamer
        - id: A4
          name: Gratian
          rank: marine
          wargear: [assault-cannon-a4, power-glove]
          profile: assault-cannon-a4
          title: Terminator
          gear: Assault cannon, power glove · Brawler (+1 assault die) · Swift (+1 AP) · Scattering (−1 to shooting dice)
          supplies:
          - {wargear: assault-cannon-a4, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "2183/7776", lose: "3667/7776", shot: "91/216"}
          miniature: assault-cannon
        - id: A5
          name: Obed
          rank: marine
          wargear: [storm-bolter-a5, power-glove]
          profile: storm-bolter-a5
          title: Terminator
          gear: Storm bolter, power glove · The Saint's Eye (+1 to shooting dice)
          odds: {win: "225/1296", lose: "855/1296", shot: "5/9"}
          miniature: storm-bolter
        name: Ishmael
        title: Command squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: B
        type: standard
        cost: 11
        options: [assault-cannon, chain-fist]
        models:
        - id: B1
          name: Haldor
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant-b1
          title: Sergeant
          gear: Storm bolter, power glove · Oath of Vengeance (+1 in close assault)
          leader: true
          odds: {win: "656/1296", lose: "432/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Octavian
          rank: marine
          wargear: [assault-cannon-b2, power-glove]
          profile: assault-cannon-b2
          title: Terminator
          gear: Assault cannon, power glove · Scattering (−1 to shooting dice)
          supplies:
          - {wargear: assault-cannon-b2, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "225/1296", lose: "855/1296", shot: "91/216"}
          miniature: assault-cannon
        - id: B3
          name: Konrad
          rank: marine
          wargear: [storm-bolter, chain-fist]
          profile: chain-fist-b3
          title: Terminator
          gear: Storm bolter, chain fist · Duellist (+1 in close assault)
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: chain-fist
        - id: B4
          name: Hiram
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter-b4
          title: Terminator
          gear: Storm bolter, power glove · Duellist (+1 in close assault) · Brawler (+1 assault die)
          odds: {win: "4109/7776", lose: "2172/7776", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Kaspar
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Haldor
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: D
        type: standard
        cost: 10
        options: [assault-cannon]
        models:
        - id: D1
          name: Justus
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant-d1
          title: Sergeant
          gear: Storm bolter, power glove · Broken arm (−2 in close assault)
          leader: true
          odds: {win: "100/1296", lose: "1071/1296", shot: "11/36"}
          miniature: sergeant
        - id: D3
          name: Hadrian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter-d3
          title: Terminator
          gear: Storm bolter, power glove · Limping (−1 AP)
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Justus
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Open nest, Scattering and Lost ground.
      - id: traits
        title: Marks of the expedition
        text: What follows a model's wargear changes the figures of the reference sheet. His odds and tick boxes already count it. A 6 that would have killed still does.
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 1
        per_turn: 2
        total: null
        ambush: 2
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
      - id: turn
        title: A turn
        text: Each side in order draws any command points, takes any new blips, and acts. Finish with one piece before starting the next.
      - id: timer
        title: Out of time
        text: Finish the action in hand†. All other AP are lost, but command points can still be spent in the enemy's turn.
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
      - id: turning-blips
        title: Turning a blip over
        text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
      - id: chain-fist
        title: Chain fist
        text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
    victory:
    - {when: destroy, features: generator, count: 2, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [A, B, D]}
    - {side: stealers, at: entries}
    twists:
    - id: targeting-relay
      name: Targeting Relay
      when: {switch: 2}
      do:
      - aim: {side: us, bonus: 1}
      - reinforce: {blips: 3}
      mark: {kind: switch, label: Relay, place: route, along: 30}
    - id: tide
      name: The Hulk Stirs
      when: {turn: 4}
      do:
      - flow: {blips: 1, turns: 3}
    terrain:
      generator: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true, is_goal: true}
      twist-switch: {}
    troops:
      marines:
        actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2, reloading: 4}
        profiles:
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
        - kind: chain-fist
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, chain-fist]
        - kind: flamer-a3
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [flamer, power-glove]
        - kind: assault-cannon-a4
          title: Terminator
          ap: 5
          target: terminator
          front: {dice: 2}
          side: {dice: 2}
          rear: {dice: 2}
          wargear: [assault-cannon-a4, power-glove]
        - kind: storm-bolter-a5
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-a5, power-glove]
        - kind: sergeant-b1
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 2}
          side: {dice: 1, bonus: 2}
          rear: {dice: 1, bonus: 2}
          wargear: [storm-bolter, power-glove]
        - kind: assault-cannon-b2
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [assault-cannon-b2, power-glove]
        - kind: chain-fist-b3
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [storm-bolter, chain-fist]
        - kind: storm-bolter-b4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 1}
          side: {dice: 2, bonus: 1}
          rear: {dice: 2, bonus: 1}
          wargear: [storm-bolter, power-glove]
        - kind: sergeant-d1
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: -1}
          side: {dice: 1, bonus: -1}
          rear: {dice: 1, bonus: -1}
          wargear: [storm-bolter, power-glove]
        - kind: storm-bolter-d3
          title: Terminator
          ap: 3
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, power-glove]
        weapons:
          flamer:
            name: Heavy flamer
            modes:
              shot:
                ap: 2
                dice: 1
                scores: {genestealer: 2, terminator: 3}
                range: 12
                traits: [section]
                effects: [wrecks]
                leaves: flames
            rules: [fire, reloading]
            load: 6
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
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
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
          chain-fist:
            name: Chain fist
            cuts: {door: 1, bulkhead: 2}
          assault-cannon-a4:
            name: Assault cannon
            modes:
              burst:
                ap: 1
                dice: 3
                scores: {genestealer: 6, terminator: 6, door: 6}
                sustained: 3
                traits: [move, overwatch]
                bullets: true
              full-auto:
                ap: 2
                dice: 3
                scores: {genestealer: 4, terminator: 4, door: 4}
                rounds: 5
                traits: [arc]
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
          storm-bolter-a5:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 5, terminator: 5, door: 5}
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          assault-cannon-b2:
            name: Assault cannon
            modes:
              burst:
                ap: 1
                dice: 3
                scores: {genestealer: 6, terminator: 6, door: 6}
                sustained: 3
                traits: [move, overwatch]
                bullets: true
              full-auto:
                ap: 2
                dice: 3
                scores: {genestealer: 4, terminator: 4, door: 4}
                rounds: 5
                traits: [arc]
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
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
    debrief: {ledger: "", heading: 'Expedition, mission 4', winners: [marines, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
- event: result
  check: "713732d8fa50"
  says:
  - 'Mission 4, Choir Loft: the Marines won.'
  - Nobody died.
  - 'Wounded, until they sit out a mission: Matthias (A3) and Gratian (A4).'
  - 'Kills: 11, making 44 in all.'
  - 'By Marine: 7 to Haldor (B1) and 4 to Obed (A5).'
  - 'Blooded, for three kills: Obed (A5) and Haldor (B1).'
  - 'Reaper, for seven kills in one mission: Haldor (B1).'
  - 'Spear Tip, for the most kills in a victory: Haldor (B1).'
  - 'Veteran, for three missions survived: Haldor (B1), Octavian (B2), Konrad (B3), Hiram (B4) and Kaspar (B5).'
  - 'Healed: Jareth (C2), Ardan (C3) and Cyprian (C4).'
  - 'Won: Clear signal (+1 command point, for good).'
  - 'Haldor (B1) advances, as Blooded: Sure-footed (a step back costs 1 AP less).'
  - 'Obed (A5) advances, as Blooded: Brawler (+1 assault die).'
  - 'Octavian (B2) advances, as Veteran: Brawler (+1 assault die).'
  - 'Konrad (B3) advances, as Veteran: Swift (+1 AP).'
  - 'Kaspar (B5) advances, as Veteran: Swift (+1 AP).'
  - 'The Genestealers have an answer to the company''s plain guns: Hugging shadows (range 8 for plain guns, for good).'
  - 'To come: mission 5 of 6, in the Augur Dome.'
  winner: marines
  changes:
    kills: 11
    kills_by: {A5: 4, B1: 7}
    fought: [A3, A4, A5, B1, B2, B3, B4, B5, D1, D3]
    stage: augur-dome
    progress:
      fortunes:
      - {name: Clear signal, command: 1}
      - name: Hugging shadows
        blunts: {name: Hugging shadows, role: gun, range: 8}
      marks:
        A3:
          advances:
          - {name: Duellist, assault: 1}
          wound: {name: Broken arm, assault: -2}
        A4:
          advances:
          - {name: Brawler, dice: 1}
          - {name: Swift, ap: 1}
          wound: {name: Broken arm, assault: -2}
        C2: {}
        C3:
          advances:
          - {name: Swift, ap: 1}
        C4:
          advances:
          - {name: Duellist, assault: 1}
          - {name: Swift, ap: 1}
        B1:
          advances:
          - {name: Oath of Vengeance, assault: 1}
          - name: Sure-footed
            actions: {back: -1}
        A5:
          advances:
          - {name: Brawler, dice: 1}
          relics:
          - {name: The Saint's Eye, role: gun, aim: 1}
        B2:
          advances:
          - {name: Brawler, dice: 1}
        B3:
          advances:
          - {name: Duellist, assault: 1}
          - {name: Swift, ap: 1}
        B5:
          advances:
          - {name: Swift, ap: 1}
      fates: {A3: 6, A4: 4}
      tale:
      - Afterward the Choir Loft was so quiet that they lowered their voices. The Genestealers had to climb over the seven that Haldor killed. A door was taken off its runners to carry Matthias and Gratian.
      - From then on an order from Haldor reached every helmet at once. The Genestealers had learned how far a gun could see, and kept just beyond it.
- event: rename
  check: "4fe7e83e0e76"
  says: [Haldor (B1) is now called Jörg the Bold., Squad B is now called Jörg the Bold.]
  changes:
    names: {B1: Jörg the Bold, B: Jörg the Bold}
undone:
- event: mission
  check: fbb821706200
  says: ['Mission 5, Augur Dome: sent B and E (10 strong).']
  changes:
    stage: augur-dome
    progress: {}
  orders: {choose: augur-dome}
  squads: [B, E]
  models: [B1, B2, B3, B4, B5, E1, E2, E3, E4, E5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "2-augur-dome-1"
    seeds: {scenario: "2-augur-dome-1", board: "2-augur-dome-1", stealers: "2-augur-dome-1", marines: "2-augur-dome-1", names: "2-augur-dome-1", twists: "2-augur-dome-1"}
    options: {tile_set: wide}
    scenario: download
    story:
      title: Ninety-Nine Parts in a Hundred
      hulk: Crown of Malice
      scenario: The Download
      text: Only one door would open, and behind it lay the Augur Dome. Its instruments had been built to study stars, and could be turned inward. The codes were in a console that gave them up a line at a time, and had to be guarded while it thought. The walls there swallowed half of every order.
    rules:
    - name: how-to-work
      params: {}
      topic: special
      text: In their own turn, one of the Marines on or next to it spends 2 AP. It can be worked only once in a turn.
      title: Working the console
      track: {label: Times worked, boxes: ["1", "2", "3", "4"]}
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [B, E], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Jörg the Bold and Horatio. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 1, per_turn: 2, total: null, schedule: [], rolled_each_turn: false}
      topic: forces
      text: "1 blip at the start, then up to 2 a turn, without end."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must reach the archive, and hold it while they work its console in four different turns.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: I, squads: [B], squares: 5, overflow: 0}
        - {id: "2", end: J, squads: [E], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Jörg the Bold in corridor 1, squad Horatio in corridor 2.'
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
      params: {counted: false, side: stealers, most: 2}
      topic: special
      text: The Genestealers may use up to 2 ambush blips, on top of their total.
      title: Ambushes
    - name: victory
      params: {}
      topic: victory
      text: The Marines win as soon as they have worked the console 4 times. The Genestealers win if they prevent it.
    - name: expedition
      params: {sector: augur-dome, command: 1, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'The prize is Leader''s trail: the leader has −1 AP; −2 blips in each fight with the leader.'
      title: Augur Dome
    - name: twist
      params: {id: broken-vox}
      topic: twist
      text: Throughout the game, the Marines have 2 fewer command points.
      title: Broken Vox
    - name: twist
      params: {id: tide}
      topic: twist
      text: In turns 4 and 5, the Genestealers get 1 more blip a turn.
      title: The Hulk Stirs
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
      - {id: "23", x: 1, y: 12, deck: 0, width: 5, height: 8, turns: 3, name: Switchback}
      - {id: "14", x: 0, y: 20, deck: 0, width: 6, height: 6, turns: 1, name: Bilge crossing}
      - {id: "51", x: 0, y: 3, deck: 0, width: 6, height: 9, turns: 3, name: Signal room}
      - {id: "8", x: 6, y: 3, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
      - {id: "7", x: 0, y: 0, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "11", x: 6, y: 14, deck: 0, width: 6, height: 6, turns: 1, name: Turbine ring}
      - {id: "24", x: 6, y: 9, deck: 0, width: 9, height: 5, turns: 3, name: Signal mast}
      sections:
      - {id: 1, kind: cross, squares: [[1, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [1, 2, 0]]}
      - {id: 2, kind: straight-3, squares: [[3, 1, 0], [4, 1, 0], [5, 1, 0]]}
      - {id: 3, kind: corner, squares: [[6, 1, 0], [7, 1, 0], [7, 2, 0]]}
      - {id: 4, kind: straight-2, squares: [[1, 3, 0], [1, 4, 0]]}
      - {id: 5, kind: straight-3, squares: [[7, 3, 0], [7, 4, 0], [7, 5, 0]]}
      - {id: 6, kind: room-3, squares: [[1, 5, 0], [0, 6, 0], [1, 6, 0], [2, 6, 0], [0, 7, 0], [1, 7, 0], [2, 7, 0], [3, 7, 0], [0, 8, 0], [1, 8, 0], [2, 8, 0], [1, 9, 0]]}
      - {id: 7, kind: cross, squares: [[7, 6, 0], [6, 7, 0], [7, 7, 0], [8, 7, 0], [7, 8, 0]]}
      - {id: 8, kind: straight-2, squares: [[4, 7, 0], [5, 7, 0]]}
      - {id: 9, kind: room-3, squares: [[7, 9, 0], [6, 10, 0], [7, 10, 0], [8, 10, 0], [6, 11, 0], [7, 11, 0], [8, 11, 0], [9, 11, 0], [6, 12, 0], [7, 12, 0], [8, 12, 0], [7, 13, 0]]}
      - {id: 10, kind: straight-2, squares: [[1, 10, 0], [1, 11, 0]]}
      - {id: 11, kind: straight-5, squares: [[10, 11, 0], [11, 11, 0], [12, 11, 0], [13, 11, 0], [14, 11, 0]]}
      - {id: 12, kind: tee, squares: [[1, 12, 0], [1, 13, 0], [2, 13, 0], [1, 14, 0]]}
      - {id: 13, kind: corner, squares: [[3, 13, 0], [4, 13, 0], [4, 14, 0]]}
      - {id: 14, kind: tee, squares: [[7, 14, 0], [7, 15, 0], [8, 15, 0], [7, 16, 0]]}
      - {id: 15, kind: straight-5, squares: [[1, 15, 0], [1, 16, 0], [1, 17, 0], [1, 18, 0], [1, 19, 0]]}
      - {id: 16, kind: straight-2, squares: [[4, 15, 0], [4, 16, 0]]}
      - {id: 17, kind: tee, squares: [[9, 15, 0], [10, 15, 0], [11, 15, 0], [10, 16, 0]]}
      - {id: 18, kind: straight-5, squares: [[12, 15, 0], [13, 15, 0], [14, 15, 0], [15, 15, 0], [16, 15, 0]]}
      - {id: 19, kind: tee, squares: [[4, 17, 0], [4, 18, 0], [5, 18, 0], [4, 19, 0]]}
      - {id: 20, kind: tee, squares: [[7, 17, 0], [6, 18, 0], [7, 18, 0], [8, 18, 0]]}
      - {id: 21, kind: tee, squares: [[10, 17, 0], [9, 18, 0], [10, 18, 0], [10, 19, 0]]}
      - {id: 22, kind: tee, squares: [[1, 20, 0], [1, 21, 0], [2, 21, 0], [1, 22, 0]]}
      - {id: 23, kind: cross, squares: [[4, 20, 0], [3, 21, 0], [4, 21, 0], [5, 21, 0], [4, 22, 0]]}
      - {id: 24, kind: straight-5, squares: [[10, 20, 0], [10, 21, 0], [10, 22, 0], [10, 23, 0], [10, 24, 0]]}
      - {id: 25, kind: cross, squares: [[1, 23, 0], [0, 24, 0], [1, 24, 0], [2, 24, 0], [1, 25, 0]]}
      - {id: 26, kind: tee, squares: [[4, 23, 0], [3, 24, 0], [4, 24, 0], [4, 25, 0]]}
      doors:
      - {kind: door, square: [1, 5, 0]}
      - {kind: door, square: [1, 9, 0]}
      - {kind: door, square: [3, 7, 0]}
      - {kind: door, square: [7, 9, 0]}
      - {kind: door, square: [7, 13, 0]}
      - {kind: door, square: [9, 11, 0]}
      - {kind: door, square: [9, 18, 0]}
      entries:
      - {id: A, side: stealers, square: [5, 21, 0], facing: east, secured: false}
      - {id: B, side: stealers, square: [8, 7, 0], facing: east, secured: false}
      - {id: C, side: stealers, square: [4, 25, 0], facing: south, secured: false}
      - {id: D, side: stealers, square: [14, 11, 0], facing: east, secured: false}
      - {id: E, side: stealers, square: [0, 24, 0], facing: west, secured: false}
      - {id: F, side: stealers, square: [1, 25, 0], facing: south, secured: false}
      - {id: G, side: stealers, square: [1, 0, 0], facing: north, secured: false}
      - {id: H, side: stealers, square: [0, 1, 0], facing: west, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[16, 15, 0], [15, 15, 0], [14, 15, 0], [13, 15, 0], [12, 15, 0]], end: I, facing: east, squads: [B]}
      - {id: "2", kind: deployment, side: marines, squares: [[10, 24, 0], [10, 23, 0], [10, 22, 0], [10, 21, 0], [10, 20, 0]], end: J, facing: south, squads: [E]}
      - {id: "3", kind: objective, side: null, squares: [[0, 6, 0], [0, 7, 0], [0, 8, 0], [1, 6, 0], [1, 7, 0], [1, 8, 0], [2, 6, 0], [2, 7, 0], [2, 8, 0]], label: Archive}
      features:
      - {kind: console, square: [1, 7, 0]}
      style: hulk
      square_mm: 30.0
    sides:
    - id: marines
      army: terminators
      name: Marines
      army_name: Terminators
      points: null
      spent: null
      time: 3
      timer_seconds: 150
      timer: {rule: leaders, base: 90}
      command: 1
      squads:
      - id: B
        type: standard
        cost: 11
        options: [assault-cannon, chain-fist]
        models:
        - id: B1
          name: Jörg the Bold
          rank: sergeant
          wargear: [storm-bolter-b1, power-glove]
          profile: sergeant-b1
          title: Sergeant
          gear: Storm bolter, power glove · Oath of Vengeance (+1 in close assault) · Sure-footed (a step back costs 1 AP less) · Hugging shadows (range 8)
          leader: true
          odds: {win: "656/1296", lose: "432/1296", shot: "11/36"}
          named: true
          miniature: sergeant
        - id: B2
          name: Octavian
          rank: marine
          wargear: [assault-cannon-b2, power-glove]
          profile: assault-cannon-b2
          title: Terminator
          gear: Assault cannon, power glove · Brawler (+1 assault die) · Scattering (−1 to shooting dice)
          supplies:
          - {wargear: assault-cannon-b2, label: Assault cannon, load: 10, reloads: 1}
          odds: {win: "2183/7776", lose: "3667/7776", shot: "91/216"}
          miniature: assault-cannon
        - id: B3
          name: Konrad
          rank: marine
          wargear: [storm-bolter-b3, chain-fist]
          profile: chain-fist-b3
          title: Terminator
          gear: Storm bolter, chain fist · Duellist (+1 in close assault) · Swift (+1 AP) · Hugging shadows (range 8)
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: chain-fist
        - id: B4
          name: Hiram
          rank: marine
          wargear: [storm-bolter-b4, power-glove]
          profile: storm-bolter-b4
          title: Terminator
          gear: Storm bolter, power glove · Duellist (+1 in close assault) · Brawler (+1 assault die) · Hugging shadows (range 8)
          odds: {win: "4109/7776", lose: "2172/7776", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Kaspar
          rank: marine
          wargear: [storm-bolter-b5, power-glove]
          profile: storm-bolter-b5
          title: Terminator
          gear: Storm bolter, power glove · Swift (+1 AP) · Hugging shadows (range 8)
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Jörg the Bold
        title: Standard squad
        house: true
        named: true
        reserve: false
        chapter: ""
        colours: []
      - id: E
        type: standard
        cost: 10
        options: []
        models:
        - id: E1
          name: Horatio
          rank: sergeant
          wargear: [storm-bolter-e1, power-glove]
          profile: sergeant-e1
          title: Sergeant
          gear: Storm bolter, power glove · Hugging shadows (range 8)
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: E2
          name: Garrick
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: E3
          name: Reuben
          rank: marine
          wargear: [storm-bolter-e3, power-glove]
          profile: storm-bolter-e3
          title: Terminator
          gear: Storm bolter, power glove · Hugging shadows (range 8)
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: E4
          name: Stellan
          rank: marine
          wargear: [storm-bolter-e4, power-glove]
          profile: storm-bolter-e4
          title: Terminator
          gear: Storm bolter, power glove · Hugging shadows (range 8)
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: E5
          name: Marcian
          rank: marine
          wargear: [storm-bolter-e5, power-glove]
          profile: storm-bolter-e5
          title: Terminator
          gear: Storm bolter, power glove · Hugging shadows (range 8)
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Horatio
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Open nest, Scattering, Lost ground, Clear signal and Hugging shadows.
      - id: traits
        title: Marks of the expedition
        text: What follows a model's wargear changes the figures of the reference sheet. His odds and tick boxes already count it. A 6 that would have killed still does.
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 1
        per_turn: 2
        total: null
        ambush: 2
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
      - id: turn
        title: A turn
        text: Each side in order draws any command points, takes any new blips, and acts. Finish with one piece before starting the next.
      - id: timer
        title: Out of time
        text: Finish the action in hand†. All other AP are lost, but command points can still be spent in the enemy's turn.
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
      - id: turning-blips
        title: Turning a blip over
        text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
      - id: fire
        title: Flames
        text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move within the section or leave it, but not for another that burns.
      - id: reloading
        title: Reloading
        text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
      - id: assault-cannon
        title: Assault cannon
        text: 'Full auto spends 5 shots and rolls against everything in sight, friends and doors too, and against whatever each kill uncovers. It never jams, but once 10 shots are fired any triple blows it up: the gunner dies, and so does a neighbouring Genestealer or door on 4+, a Marine or bulkhead on 5+.'
      - id: chain-fist
        title: Chain fist
        text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
    victory:
    - {when: work, features: console, times: 4, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [B, E]}
    - {side: stealers, at: entries}
    twists:
    - id: broken-vox
      name: Broken Vox
      when: {turn: 1}
      do:
      - command: {side: us, points: -2}
    - id: tide
      name: The Hulk Stirs
      when: {turn: 4}
      do:
      - flow: {blips: 1, turns: 2}
    terrain:
      console: {is_goal: true}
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
        - kind: chain-fist
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, chain-fist]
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
        - kind: sergeant-b1
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 2}
          side: {dice: 1, bonus: 2}
          rear: {dice: 1, bonus: 2}
          wargear: [storm-bolter-b1, power-glove]
          actions: {back: 1}
        - kind: assault-cannon-b2
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2}
          side: {dice: 2}
          rear: {dice: 2}
          wargear: [assault-cannon-b2, power-glove]
        - kind: chain-fist-b3
          title: Terminator
          ap: 5
          target: terminator
          front: {dice: 1, bonus: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [storm-bolter-b3, chain-fist]
        - kind: storm-bolter-b4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 1}
          side: {dice: 2, bonus: 1}
          rear: {dice: 2, bonus: 1}
          wargear: [storm-bolter-b4, power-glove]
        - kind: storm-bolter-b5
          title: Terminator
          ap: 5
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-b5, power-glove]
        - kind: sergeant-e1
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [storm-bolter-e1, power-glove]
        - kind: storm-bolter-e3
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-e3, power-glove]
        - kind: storm-bolter-e4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-e4, power-glove]
        - kind: storm-bolter-e5
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-e5, power-glove]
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
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
          chain-fist:
            name: Chain fist
            cuts: {door: 1, bulkhead: 2}
          flamer:
            name: Heavy flamer
            modes:
              shot:
                ap: 2
                dice: 1
                scores: {genestealer: 2, terminator: 3}
                range: 12
                traits: [section]
                effects: [wrecks]
                leaves: flames
            rules: [fire, reloading]
            load: 6
          storm-bolter-b1:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          assault-cannon-b2:
            name: Assault cannon
            modes:
              burst:
                ap: 1
                dice: 3
                scores: {genestealer: 6, terminator: 6, door: 6}
                sustained: 3
                traits: [move, overwatch]
                bullets: true
              full-auto:
                ap: 2
                dice: 3
                scores: {genestealer: 4, terminator: 4, door: 4}
                rounds: 5
                traits: [arc]
                effects: [wrecks]
                bullets: true
            overheats: 10
            explosion:
              ap: 0
              dice: 1
              scores: {genestealer: 4, terminator: 5, door: 4}
            rules: [reloading]
            load: 10
          storm-bolter-b3:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          storm-bolter-b4:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          storm-bolter-b5:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          storm-bolter-e1:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          storm-bolter-e3:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          storm-bolter-e4:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
          storm-bolter-e5:
            name: Storm bolter
            modes:
              shot:
                ap: 1
                dice: 2
                scores: {genestealer: 6, terminator: 6, door: 6}
                range: 8
                sustained: 3
                traits: [move, overwatch, jams]
                bullets: true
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
    debrief: {ledger: "", heading: 'Expedition, mission 5', winners: [marines, stealers], asks: [dead, kills, note]}
    command: hulkgen campaign next
end: "84875c2c8570"
