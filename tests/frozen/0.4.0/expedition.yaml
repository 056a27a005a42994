# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
format: 1
events:
- event: start
  check: "76c79143b56c"
  says:
  - Expedition begins, with seed 9.
  - 'The force is 20 strong. Its squads: A, B, C and D.'
  - The heart of the Inheritance of Grief is 6 missions away, and Longshanks leads the Genestealers there. A party is 4 to 10 strong.
  - 'To come: mission 1 of 6, in the Torpedo Scar, the Ossuary or the Vox Spire.'
  version: "0.4.0"
  seed: "9"
  hulk: Inheritance of Grief
  solo: false
  campaign:
    id: expedition
    name: Expedition
    summary: A new hulk for every seed. Choose a way from the breach to its heart, where a leader waits.
    stages:
    - id: torpedo-scar
      name: Torpedo Scar
      outcomes:
        marines: {text: "", then: cold-hold, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: cold-hold, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: regroup
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: ossuary
      name: Ossuary
      outcomes:
        marines: {text: "", then: armoury, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: armoury, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: needle
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: vox-spire
      name: Vox Spire
      outcomes:
        marines: {text: "", then: armoury, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: armoury, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: download
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: cold-hold
      name: Cold Hold
      outcomes:
        marines: {text: "", then: pilgrim-deck, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: pilgrim-deck, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: raid
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: armoury
      name: Armoury
      outcomes:
        marines: {text: "", then: pilgrim-deck, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: pilgrim-deck, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: retrieval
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
    - id: pilgrim-deck
      name: Pilgrim Deck
      outcomes:
        marines: {text: "", then: bridge, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: bridge, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: two-roads
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: cisterns
      name: Cisterns
      outcomes:
        marines: {text: "", then: reactor-well, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: reactor-well, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: establish-perimeter
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: choir-loft
      name: Choir Loft
      outcomes:
        marines: {text: "", then: reactor-well, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: reactor-well, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: escape
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: bridge
      name: The Bridge
      outcomes:
        marines: {text: "", then: switch-house, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: switch-house, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: breakthrough
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: reactor-well
      name: Reactor Well
      outcomes:
        marines: {text: "", then: switch-house, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: switch-house, ends: "", flags: [], forfeit: false, no_survivors: false}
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
        marines: {text: "", then: gene-bank, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: gene-bank, ends: "", flags: [], forfeit: false, no_survivors: false}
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
        marines: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: blackout
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: gene-bank
      name: Gene Bank
      outcomes:
        marines: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: seal-the-breaches
      briefing: ""
      story: ""
      muster: ""
      repeat: 1
      rules: []
      sides: []
    - id: sleep-vault
      name: Sleep Vault
      outcomes:
        marines: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
        stealers: {text: "", then: heart, ends: "", flags: [], forfeit: false, no_survivors: false}
      scenario: two-keys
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
        name: Abdiel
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
        name: Lothar
        rank: librarian
        wargear: [storm-bolter, force-axe]
        profile: librarian
        title: Librarian, level 1
        gear: Storm bolter, force axe
        psi: 10
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: librarian
      - id: A3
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
      - id: A4
        name: Orsino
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
        name: Kenan
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Abdiel
      title: Command squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: B
      type: standard
      cost: 14
      options: [second-flamer]
      models:
      - id: B1
        name: Joachim
        rank: sergeant
        wargear: [storm-bolter, power-glove]
        profile: sergeant
        title: Sergeant
        gear: Storm bolter, power glove
        leader: true
        odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
        miniature: sergeant
      - id: B2
        name: Leofric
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
        name: Reuben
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
        name: Urban
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: B5
        name: Adriel
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Joachim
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
        name: Ulric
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
        wargear: [flamer, power-glove]
        profile: flamer
        title: Terminator
        gear: Heavy flamer, power glove
        supplies:
        - {wargear: flamer, label: Heavy flamer, load: 6}
        odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
        miniature: flamer
      - id: C3
        name: Lucan
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C4
        name: Jericho
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: C5
        name: Decimus
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Ulric
      title: Standard squad
      house: true
      named: false
      reserve: false
      chapter: ""
      colours: []
    - id: D
      type: close-assault
      cost: 7
      options: []
      models:
      - id: D1
        name: Gallus
        rank: sergeant
        wargear: [storm-bolter, power-sword]
        profile: sword-sergeant
        title: Sergeant
        gear: Storm bolter, power sword
        leader: true
        odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
        miniature: sergeant
      - id: D2
        name: Ignatius
        rank: marine
        wargear: [lightning-claws]
        profile: lightning-claws
        title: Terminator
        gear: Lightning claws
        odds: {win: "5604/7776", lose: "1100/7776"}
        miniature: lightning-claws
      - id: D3
        name: Justus
        rank: marine
        wargear: [thunder-hammer, storm-shield]
        profile: thunder-hammer
        title: Terminator
        gear: Thunder hammer, storm shield
        odds: {win: "5010/7776", lose: "1692/7776"}
        miniature: thunder-hammer
      - id: D4
        name: Ardan
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      - id: D5
        name: Florian
        rank: marine
        wargear: [storm-bolter, power-glove]
        profile: storm-bolter
        title: Terminator
        gear: Storm bolter, power glove
        odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
        miniature: storm-bolter
      name: Gallus
      title: Close assault squad
      house: false
      named: false
      reserve: false
      chapter: ""
      colours: []
  expedition:
    sectors:
    - id: torpedo-scar
      name: Torpedo Scar
      depth: 1
      lane: 0
      onward: [cold-hold, armoury]
      scenario: regroup
      objective: Regroup
      task: Scattered by the teleporter, the force must gather in one room.
      twist: head-start
      twist_name: Head Start
      twist_text: A fast opening, paid for later.
      prize: recruits
      danger: low
      aim: 63
      story: A torpedo of the first wave had gone astray there, and somebody inside it was still knocking.
    - id: ossuary
      name: Ossuary
      depth: 1
      lane: 2
      onward: [armoury, brig]
      scenario: needle
      objective: The Needle
      task: Search three rooms for a relic, and teleport out with it.
      twist: sleepers
      twist_name: Sleepers
      twist_text: A nest wakes when the Marines come near.
      prize: relic
      relic: {name: The Saint's Eye, role: gun, aim: 1}
      aim: 58
      story: Nine hundred years of officers lay there in drawers, and one of them had been buried armed.
    - id: vox-spire
      name: Vox Spire
      depth: 1
      lane: 4
      onward: [armoury, brig]
      scenario: download
      objective: The Download
      task: Reach a console, and keep a Marine working it for four turns.
      twist: broken-vox
      twist_name: Broken Vox
      twist_text: Few command points get through.
      prize: relay
      danger: high
      aim: 53
      story: From its mast a whisper would carry to every deck.
    - id: cold-hold
      name: Cold Hold
      depth: 2
      lane: 0
      onward: [pilgrim-deck, cisterns]
      scenario: raid
      objective: Raid
      task: Fight through to the control room and destroy the cryogenic tanks.
      twist: faulty-airlock
      twist_name: Faulty Airlock
      twist_text: One section on the way is opened to space, again and again.
      prize: nest
      leader: true
      danger: high
      aim: 52
      story: The manifest said grain, but the frost on the crates had been clawed from the inside.
    - id: armoury
      name: Armoury
      depth: 2
      lane: 2
      onward: [pilgrim-deck, cisterns]
      scenario: retrieval
      objective: Retrieval
      task: Fetch a relic from a vault, and carry it back to where you landed.
      twist: nerve-gas
      twist_name: Nerve Gas
      twist_text: A valve slows and weakens the enemy for a few turns.
      prize: relic
      relic: {name: Widowmaker, assault: 2, parries: 1}
      leader: true
      aim: 57
      story: The racks had been stripped in the last hour of the ship, but nobody had found the key to the master's case.
    - id: brig
      name: The Brig
      depth: 2
      lane: 4
      onward: [cisterns, choir-loft]
      scenario: descent
      objective: The Descent
      task: Climb down to another deck, and put one Marine in its shrine.
      twist: vengeance
      twist_name: Vengeance
      twist_text: Losses make the survivors terrible.
      prize: recruits
      leader: true
      danger: low
      aim: 62
      story: A lost patrol had locked itself into the cells, since those were the best doors on the ship.
    - id: pilgrim-deck
      name: Pilgrim Deck
      depth: 3
      lane: 0
      onward: [bridge, reactor-well]
      scenario: two-roads
      objective: Two Roads
      task: Get two Marines out by each of two exits.
      twist: cave-in
      twist_name: Cave-in
      twist_text: The ceiling comes down on the way ahead.
      prize: surgery
      danger: low
      aim: 62
      story: Ten thousand sick had been travelling to a cure, and the hospice that nursed them was still stocked.
    - id: cisterns
      name: Cisterns
      depth: 3
      lane: 2
      onward: [reactor-well, apothecarion]
      scenario: establish-perimeter
      objective: Establish a Perimeter
      task: Secure the four entries nearest to where the Marines land.
      twist: second-wave
      twist_name: Second Wave
      twist_text: A crowd of blips arrives at once.
      prize: nest
      danger: high
      aim: 52
      story: The tanks had been drained, and what filled them now moved when a lamp was turned on it.
    - id: choir-loft
      name: Choir Loft
      depth: 3
      lane: 4
      onward: [reactor-well, apothecarion]
      scenario: escape
      objective: Escape
      task: Reach the control room and teleport half the force to safety.
      twist: coolant-fog
      twist_name: Coolant Fog
      twist_text: Fog hides stretches of the way.
      prize: relay
      danger: high
      aim: 52
      story: The astropaths were long dead, but their wires still sang, and drowned every order.
    - id: bridge
      name: The Bridge
      depth: 4
      lane: 0
      onward: [switch-house, gene-bank]
      scenario: breakthrough
      objective: Breakthrough
      task: Cross the whole board, and get half the force out at the far side.
      twist: brownouts
      twist_name: Brownouts
      twist_text: Two turns in three are fought almost blind.
      prize: news
      aim: 56
      story: The ship's eyes had watched every corridor since the day it fell, with nobody to tell.
    - id: reactor-well
      name: Reactor Well
      depth: 4
      lane: 2
      onward: [switch-house, gene-bank]
      scenario: demolition
      objective: Demolition
      task: Set two charges, and get two Marines out.
      twist: from-behind
      twist_name: From Behind
      twist_text: Blips break in behind the advance.
      prize: nest
      leader: true
      danger: high
      aim: 51
      story: It was the warmest place on the deck, and the enemy lay round the casing in heaps.
    - id: apothecarion
      name: Apothecarion
      depth: 4
      lane: 4
      onward: [gene-bank, sleep-vault]
      scenario: stretcher
      objective: Stretcher Party
      task: Carry a wounded brother across the board. He slows whoever bears him.
      twist: blood-scent
      twist_name: Blood Scent
      twist_text: The first death sends the enemy into a frenzy.
      prize: surgery
      danger: low
      aim: 61
      story: The surgical engines had kept their knives clean, and turned hopefully toward any footstep.
    - id: switch-house
      name: Switch House
      depth: 5
      lane: 0
      onward: [heart]
      scenario: blackout
      objective: Blackout
      task: Wreck two of three generators, in different rooms.
      twist: targeting-relay
      twist_name: Targeting Relay
      twist_text: A console sharpens their aim, and gives them away.
      prize: relay
      danger: high
      aim: 51
      story: Every signal aboard passed through that room, and most of them stopped there.
    - id: gene-bank
      name: Gene Bank
      depth: 5
      lane: 2
      onward: [heart]
      scenario: seal-the-breaches
      objective: Seal the Breaches
      task: Close any three of four pressure seals, scattered in dead ends.
      twist: power-surge
      twist_name: Power Surge
      twist_text: Targeters and the vox fail every other turn.
      prize: surgery
      leader: true
      danger: low
      aim: 61
      story: Behind three frozen doors was blood enough for a regiment.
    - id: sleep-vault
      name: Sleep Vault
      depth: 5
      lane: 4
      onward: [heart]
      scenario: two-keys
      objective: Two Keys
      task: Work two consoles, far apart, in the same turn.
      twist: failing-lights
      twist_name: Failing Lights
      twist_text: Sight closes in to a few squares.
      prize: recruits
      danger: low
      aim: 61
      story: One row of caskets still had power, and the sleepers in them wore the company's own colours.
    - id: heart
      name: The Heart
      depth: 6
      lane: 2
      scenario: the-hunt
      objective: The Hunt
      task: Corner and kill the brood's leader, which runs from you.
      twist: death-cry
      twist_name: Death Cry
      twist_text: Killing them calls more.
      leader: true
      aim: 56
      story: Every duct and cable in the hulk led to one chamber, and it was warm.
    enemy: genestealers
    enemy_is_bought: false
    leader: {name: Longshanks, story: No picture had ever caught the whole of it., ap: 8, dice: 3}
    leader_twist: the-old-one
    party: 10
    least: 4
    contest: [38, 64]
    leeway: 8
    spare_names: [Nahum, Obed, Matthias, Gratian, Godric, Arvid, Evander, Jovian, Varro, Nestor, Stellan, Boaz, Priscus, Eadric, Severin, Horatio, Caleb, Leander, Tancred, Phineas]
    miniatures: {}
    prologue: In the year that the Inheritance of Grief came to Calder's Reach, it could be seen there by daylight. Captain Abdiel took a company of twenty aboard, to find what ruled there and end it. Its name was Longshanks. No picture had ever caught the whole of it.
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
  check: "6edae43dc77a"
  says:
  - 'Mission 1, Torpedo Scar: sent A and B (10 strong).'
  - 'Passed by: Ossuary. The price is Stolen relic (the leader has +1 assault die).'
  - 'Passed by: Vox Spire. The price is Static (−1 command point, for one mission).'
  changes:
    stage: torpedo-scar
    progress:
      fortunes:
      - {name: Stolen relic, lasts: leader, leader_dice: 1}
      - {name: Static, lasts: mission, command: -1}
  orders: {choose: torpedo-scar}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "9-torpedo-scar-1"
    seeds: {scenario: "9-torpedo-scar-1", board: "9-torpedo-scar-1", stealers: "9-torpedo-scar-1", marines: "9-torpedo-scar-1", names: "9-torpedo-scar-1", twists: "9-torpedo-scar-1"}
    options: {tile_set: wide}
    scenario: regroup
    story:
      title: The Ashen Covenant
      hulk: Inheritance of Grief
      scenario: Regroup
      text: The old charts showed a treasure at the Ossuary, which would be seen again in the wrong hands. But the boats had backed away and there was time for only one road, so Abdiel led on toward the Torpedo Scar. A torpedo of the first wave had gone astray there, and somebody inside it was still knocking. The way in parted the squads, and they had first to find each other. They would burn their reserves of power for a fast start, and limp afterward.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [A, B], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Abdiel and Joachim. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 2, per_turn: 2, total: null, schedule: [[9, 3]], rolled_each_turn: false}
      topic: forces
      text: "2 blips at the start, then up to 2 a turn. From turn 9 they get 3 a turn."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines start apart. All who are alive must gather in the rally point, and they must be half the force or more.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: M, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: N, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Abdiel in corridor 1, squad Joachim in corridor 2.'
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I, J, K, L], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to L.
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
      text: The Marines win as soon as all their survivors stand in the rally point, and are 5 or more. The Genestealers win as soon as they have killed 6.
    - name: expedition
      params: {sector: torpedo-scar, command: -1, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'If the Marines win: a fresh squad joins.'
      title: Torpedo Scar
    - name: twist
      params: {id: head-start}
      topic: twist
      text: In turns 1 and 2, the Marines have 2 AP more each. From turn 6 on, the Marines have 1 AP less each.
      title: Head Start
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
      - {id: "16", x: 6, y: 13, deck: 0, width: 6, height: 11, turns: 1, name: Bypass}
      - {id: "26", x: 6, y: 24, deck: 0, width: 6, height: 6, turns: 2, name: Stepped crossing}
      - {id: "25", x: 6, y: 30, deck: 0, width: 6, height: 3, turns: 0, name: Points}
      - {id: "6", x: 3, y: 24, deck: 0, width: 3, height: 9, turns: 1, name: Great crossing}
      - {id: "9", x: 0, y: 25, deck: 0, width: 3, height: 8, turns: 1, name: Switch house}
      - {id: "51", x: 0, y: 12, deck: 0, width: 6, height: 9, turns: 3, name: Signal room}
      - {id: "4", x: 0, y: 0, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
      sections:
      - {id: 1, kind: room-2, squares: [[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [3, 1, 0], [0, 2, 0], [1, 2, 0], [2, 2, 0], [1, 3, 0]]}
      - {id: 2, kind: straight-4, squares: [[4, 1, 0], [5, 1, 0], [6, 1, 0], [7, 1, 0]]}
      - {id: 3, kind: straight-4, squares: [[8, 1, 0], [9, 1, 0], [10, 1, 0], [11, 1, 0]]}
      - {id: 4, kind: straight-5, squares: [[12, 1, 0], [13, 1, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0]]}
      - {id: 5, kind: straight-5, squares: [[1, 4, 0], [1, 5, 0], [1, 6, 0], [1, 7, 0], [1, 8, 0]]}
      - {id: 6, kind: tee, squares: [[1, 9, 0], [0, 10, 0], [1, 10, 0], [1, 11, 0]]}
      - {id: 7, kind: straight-2, squares: [[1, 12, 0], [1, 13, 0]]}
      - {id: 8, kind: straight-2, squares: [[7, 13, 0], [7, 14, 0]]}
      - {id: 9, kind: room-3, squares: [[1, 14, 0], [0, 15, 0], [1, 15, 0], [2, 15, 0], [0, 16, 0], [1, 16, 0], [2, 16, 0], [3, 16, 0], [0, 17, 0], [1, 17, 0], [2, 17, 0], [1, 18, 0]]}
      - {id: 10, kind: cross, squares: [[7, 15, 0], [6, 16, 0], [7, 16, 0], [8, 16, 0], [7, 17, 0]]}
      - {id: 11, kind: straight-2, squares: [[4, 16, 0], [5, 16, 0]]}
      - {id: 12, kind: corner, squares: [[9, 16, 0], [10, 16, 0], [10, 17, 0]]}
      - {id: 13, kind: straight-3, squares: [[7, 18, 0], [7, 19, 0], [7, 20, 0]]}
      - {id: 14, kind: straight-3, squares: [[10, 18, 0], [10, 19, 0], [10, 20, 0]]}
      - {id: 15, kind: straight-2, squares: [[1, 19, 0], [1, 20, 0]]}
      - {id: 16, kind: tee, squares: [[7, 21, 0], [7, 22, 0], [8, 22, 0], [7, 23, 0]]}
      - {id: 17, kind: tee, squares: [[10, 21, 0], [9, 22, 0], [10, 22, 0], [11, 22, 0]]}
      - {id: 18, kind: straight-5, squares: [[12, 22, 0], [13, 22, 0], [14, 22, 0], [15, 22, 0], [16, 22, 0]]}
      - {id: 19, kind: cross, squares: [[4, 24, 0], [3, 25, 0], [4, 25, 0], [5, 25, 0], [4, 26, 0]]}
      - {id: 20, kind: cross, squares: [[7, 24, 0], [6, 25, 0], [7, 25, 0], [8, 25, 0], [7, 26, 0]]}
      - {id: 21, kind: corner, squares: [[1, 25, 0], [2, 25, 0], [1, 26, 0]]}
      - {id: 22, kind: tee, squares: [[9, 25, 0], [10, 25, 0], [11, 25, 0], [10, 26, 0]]}
      - {id: 23, kind: tee, squares: [[1, 27, 0], [0, 28, 0], [1, 28, 0], [1, 29, 0]]}
      - {id: 24, kind: straight-3, squares: [[4, 27, 0], [4, 28, 0], [4, 29, 0]]}
      - {id: 25, kind: straight-3, squares: [[7, 27, 0], [7, 28, 0], [7, 29, 0]]}
      - {id: 26, kind: tee, squares: [[10, 27, 0], [10, 28, 0], [11, 28, 0], [10, 29, 0]]}
      - {id: 27, kind: tee, squares: [[1, 30, 0], [1, 31, 0], [2, 31, 0], [1, 32, 0]]}
      - {id: 28, kind: cross, squares: [[4, 30, 0], [3, 31, 0], [4, 31, 0], [5, 31, 0], [4, 32, 0]]}
      - {id: 29, kind: cross, squares: [[7, 30, 0], [6, 31, 0], [7, 31, 0], [8, 31, 0], [7, 32, 0]]}
      - {id: 30, kind: cross, squares: [[10, 30, 0], [9, 31, 0], [10, 31, 0], [11, 31, 0], [10, 32, 0]]}
      doors:
      - {kind: door, square: [1, 3, 0]}
      - {kind: door, square: [1, 14, 0]}
      - {kind: door, square: [1, 18, 0]}
      - {kind: door, square: [3, 1, 0]}
      - {kind: door, square: [3, 16, 0]}
      - {kind: door, square: [7, 23, 0]}
      - {kind: door, square: [8, 16, 0]}
      entries:
      - {id: A, side: stealers, square: [4, 24, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [11, 25, 0], facing: east, secured: false}
      - {id: C, side: stealers, square: [7, 13, 0], facing: north, secured: false}
      - {id: D, side: stealers, square: [11, 28, 0], facing: east, secured: false}
      - {id: E, side: stealers, square: [7, 32, 0], facing: south, secured: false}
      - {id: F, side: stealers, square: [0, 28, 0], facing: west, secured: false}
      - {id: G, side: stealers, square: [11, 31, 0], facing: east, secured: false}
      - {id: H, side: stealers, square: [4, 32, 0], facing: south, secured: false}
      - {id: I, side: stealers, square: [10, 32, 0], facing: south, secured: false}
      - {id: J, side: stealers, square: [0, 10, 0], facing: west, secured: false}
      - {id: K, side: stealers, square: [1, 20, 0], facing: south, secured: false}
      - {id: L, side: stealers, square: [1, 32, 0], facing: south, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[16, 22, 0], [15, 22, 0], [14, 22, 0], [13, 22, 0], [12, 22, 0]], end: M, facing: east, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[16, 1, 0], [15, 1, 0], [14, 1, 0], [13, 1, 0], [12, 1, 0]], end: N, facing: east, squads: [B]}
      - {id: "3", kind: objective, side: null, squares: [[0, 15, 0], [0, 16, 0], [0, 17, 0], [1, 15, 0], [1, 16, 0], [1, 17, 0], [2, 15, 0], [2, 16, 0], [2, 17, 0]], label: Rally point}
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
          name: Abdiel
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
          name: Lothar
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 10
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: librarian
        - id: A3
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
        - id: A4
          name: Orsino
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
          name: Kenan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Abdiel
        title: Command squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: B
        type: standard
        cost: 14
        options: [second-flamer]
        models:
        - id: B1
          name: Joachim
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Leofric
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
          name: Reuben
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
          name: Urban
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Adriel
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Joachim
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - {id: fortunes, title: Fortunes, text: These sheets already count Static.}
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
        ambush: 2
        schedule:
        - {from_turn: 9, per_turn: 3}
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
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    victory:
    - {when: gather, zones: objective, count: 5, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [A, B]}
    - {side: stealers, at: entries}
    twists:
    - id: head-start
      name: Head Start
      when: {turn: 1}
      do:
      - pace: {side: us, ap: 2, turns: 2}
      - pace: {side: us, ap: -1, after: 5}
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
  check: e7121dd9867f
  says:
  - 'Mission 1, Torpedo Scar: the Marines won.'
  - Nobody died.
  - 'Wounded, until they sit out a mission: Silas (A3) and Leofric (B2).'
  - 'Kills: 7, making 7 in all.'
  - 'By Marine: 4 to Abdiel (A1) and 3 to Urban (B4).'
  - 'Blooded, for three kills: Abdiel (A1) and Urban (B4).'
  - 'Spear Tip, for the most kills in a victory: Abdiel (A1).'
  - 'Squad E joins: Nahum (E1), Obed (E2), Matthias (E3), Gratian (E4) and Godric (E5).'
  - 'Abdiel (A1) advances, as Blooded: Brawler (+1 assault die).'
  - 'Abdiel (A1) advances, as Spear Tip: Watchful (overwatch costs 1 AP less).'
  - 'Urban (B4) advances, as Blooded: Watchful (overwatch costs 1 AP less).'
  - 'To come: mission 2 of 6, in the Cold Hold or the Armoury.'
  winner: marines
  changes:
    kills: 7
    kills_by: {A1: 4, B4: 3}
    fought: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
    stage: cold-hold
    progress:
      marks:
        A3:
          wound:
            name: Wrenched back
            assault: -1
            actions: {back: 1}
        B2:
          wound:
            name: Wrenched back
            assault: -1
            actions: {back: 1}
        A1:
          advances:
          - {name: Brawler, dice: 1}
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
        B4:
          advances:
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
      recruits:
        id: E
        type: close-assault
        cost: 7
        options: []
        models:
        - id: E1
          name: Nahum
          rank: sergeant
          wargear: [storm-bolter, power-sword]
          profile: sword-sergeant
          title: Sergeant
          gear: Storm bolter, power sword
          leader: true
          odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
          miniature: sergeant
        - id: E2
          name: Obed
          rank: marine
          wargear: [lightning-claws]
          profile: lightning-claws
          title: Terminator
          gear: Lightning claws
          odds: {win: "5604/7776", lose: "1100/7776"}
          miniature: lightning-claws
        - id: E3
          name: Matthias
          rank: marine
          wargear: [thunder-hammer, storm-shield]
          profile: thunder-hammer
          title: Terminator
          gear: Thunder hammer, storm shield
          odds: {win: "5010/7776", lose: "1692/7776"}
          miniature: thunder-hammer
        - id: E4
          name: Gratian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: E5
          name: Godric
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Nahum
        title: Close assault squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      fates: {A3: 6, B2: 6}
      tale:
      - They found each other by the sound of the guns. Afterward the Torpedo Scar was so quiet that they lowered their voices. Four of the enemy fell to Abdiel. There was still breath in Silas and Leofric, though not much.
      - The company was one squad stronger, and Nahum had debts of his own to collect.
- event: mission
  check: a2d77afc29af
  says:
  - 'Mission 2, Armoury: sent A and B (10 strong).'
  - 'Passed by: Cold Hold. The price is Open nest (+1 enemy blip, for good).'
  changes:
    stage: armoury
    progress:
      fortunes:
      - {name: Open nest, blips: 1}
  orders: {choose: armoury}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "9-armoury-1-3"
    seeds: {scenario: "9-armoury-1-3", board: "9-armoury-1-3", stealers: "9-armoury-1-3", marines: "9-armoury-1-3", names: "9-armoury-1-3", twists: "9-armoury-1-3"}
    options: {tile_set: wide}
    scenario: retrieval
    story:
      title: The Long Carry
      hulk: Inheritance of Grief
      scenario: Retrieval
      text: 'The Genestealers were gathering in the Cold Hold, and would go on gathering unless it was sealed. It was put to one vote, which was that of Abdiel, and it went to the Armoury. The racks had been stripped in the last hour of the ship, but nobody had found the key to the master''s case. One case in one vault would open the place to them, and it had to be carried back by hand. Someone had once piped poison to that deck, and the valve might still turn. One signal on the scanner was larger than the rest, and the company had a name for it already: Longshanks.'
    rules:
    - name: how-to-carry
      params: {}
      topic: special
      text: One of the Marines on or next to it, or next to its bearer, takes it for 1 AP in their own turn. It drops where its bearer dies.
      title: The relic
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [A, B], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Abdiel and Joachim. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 3, per_turn: 3, total: null, schedule: [[9, 4]], rolled_each_turn: false}
      topic: forces
      text: "3 blips at the start, then up to 3 a turn. From turn 9 they get 4 a turn."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must fetch the relic from the vault, and carry it back to either of their corridors.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: L, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: M, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Abdiel in corridor 1, squad Joachim in corridor 2.'
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I, J, K], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A to K.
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
      params: {sector: armoury, command: 0, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'If the Marines win: Widowmaker (+2 in close assault, +1 parry). If Longshanks is killed, note it: the leader gets away, but is hurt for good.'
      title: Armoury
    - name: twist
      params: {id: the-old-one}
      topic: twist
      text: At the start of turn 3, a leader of the Genestealers appears on or next to the Lair, with 8 AP and 4 dice in close assault.
      title: Longshanks
    - name: twist
      params: {id: nerve-gas}
      topic: twist
      text: Once, in their own turn, one of the Marines on or next to the Valve may spend 1 AP to use it. At the start of the next turn, for 3 turns the Genestealers and their blips have 2 AP less each and the Genestealers fight other models at −2 in close assault.
      title: Nerve Gas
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
    board:
      tiles:
      - {id: "25", x: 17, y: 10, deck: 0, width: 3, height: 6, turns: 3, name: Points}
      - {id: "28", x: 20, y: 10, deck: 0, width: 8, height: 4, turns: 0, name: Sick bay}
      - {id: "30", x: 17, y: 6, deck: 0, width: 11, height: 4, turns: 1, name: Crew quarters}
      - {id: "7", x: 21, y: 14, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "16", x: 21, y: 0, deck: 0, width: 11, height: 6, turns: 2, name: Bypass}
      - {id: "51", x: 12, y: 0, deck: 0, width: 9, height: 6, turns: 0, name: Signal room}
      - {id: "4", x: 0, y: 0, deck: 0, width: 12, height: 12, turns: 2, name: Chart room}
      sections:
      - {id: 1, kind: straight-5, squares: [[28, -5, 0], [28, -4, 0], [28, -3, 0], [28, -2, 0], [28, -1, 0]]}
      - {id: 2, kind: tee, squares: [[10, 0, 0], [10, 1, 0], [11, 1, 0], [10, 2, 0]]}
      - {id: 3, kind: room-3, squares: [[15, 0, 0], [16, 0, 0], [17, 0, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0], [17, 1, 0], [18, 1, 0], [15, 2, 0], [16, 2, 0], [17, 2, 0], [16, 3, 0]]}
      - {id: 4, kind: cross, squares: [[28, 0, 0], [27, 1, 0], [28, 1, 0], [29, 1, 0], [28, 2, 0]]}
      - {id: 5, kind: straight-2, squares: [[12, 1, 0], [13, 1, 0]]}
      - {id: 6, kind: straight-2, squares: [[19, 1, 0], [20, 1, 0]]}
      - {id: 7, kind: tee, squares: [[21, 1, 0], [22, 1, 0], [23, 1, 0], [22, 2, 0]]}
      - {id: 8, kind: straight-3, squares: [[24, 1, 0], [25, 1, 0], [26, 1, 0]]}
      - {id: 9, kind: straight-2, squares: [[30, 1, 0], [31, 1, 0]]}
      - {id: 10, kind: straight-5, squares: [[32, 1, 0], [33, 1, 0], [34, 1, 0], [35, 1, 0], [36, 1, 0]]}
      - {id: 11, kind: straight-5, squares: [[10, 3, 0], [10, 4, 0], [10, 5, 0], [10, 6, 0], [10, 7, 0]]}
      - {id: 12, kind: tee, squares: [[22, 3, 0], [22, 4, 0], [23, 4, 0], [22, 5, 0]]}
      - {id: 13, kind: corner, squares: [[28, 3, 0], [27, 4, 0], [28, 4, 0]]}
      - {id: 14, kind: straight-2, squares: [[16, 4, 0], [16, 5, 0]]}
      - {id: 15, kind: straight-3, squares: [[24, 4, 0], [25, 4, 0], [26, 4, 0]]}
      - {id: 16, kind: room-2, squares: [[17, 6, 0], [18, 6, 0], [19, 6, 0], [17, 7, 0], [18, 7, 0], [19, 7, 0], [20, 7, 0], [17, 8, 0], [18, 8, 0], [19, 8, 0], [18, 9, 0]]}
      - {id: 17, kind: tee, squares: [[22, 6, 0], [21, 7, 0], [22, 7, 0], [23, 7, 0]]}
      - {id: 18, kind: room-2, squares: [[25, 6, 0], [26, 6, 0], [27, 6, 0], [24, 7, 0], [25, 7, 0], [26, 7, 0], [27, 7, 0], [25, 8, 0], [26, 8, 0], [27, 8, 0], [26, 9, 0]]}
      - {id: 19, kind: room-2, squares: [[10, 8, 0], [9, 9, 0], [10, 9, 0], [11, 9, 0], [8, 10, 0], [9, 10, 0], [10, 10, 0], [11, 10, 0], [9, 11, 0], [10, 11, 0], [11, 11, 0]]}
      - {id: 20, kind: straight-4, squares: [[0, 10, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0]]}
      - {id: 21, kind: straight-4, squares: [[4, 10, 0], [5, 10, 0], [6, 10, 0], [7, 10, 0]]}
      - {id: 22, kind: cross, squares: [[18, 10, 0], [17, 11, 0], [18, 11, 0], [19, 11, 0], [18, 12, 0]]}
      - {id: 23, kind: room-3, squares: [[21, 10, 0], [22, 10, 0], [23, 10, 0], [20, 11, 0], [21, 11, 0], [22, 11, 0], [23, 11, 0], [24, 11, 0], [21, 12, 0], [22, 12, 0], [23, 12, 0], [22, 13, 0]]}
      - {id: 24, kind: tee, squares: [[26, 10, 0], [25, 11, 0], [26, 11, 0], [27, 11, 0]]}
      - {id: 25, kind: cross, squares: [[18, 13, 0], [17, 14, 0], [18, 14, 0], [19, 14, 0], [18, 15, 0]]}
      - {id: 26, kind: cross, squares: [[22, 14, 0], [21, 15, 0], [22, 15, 0], [23, 15, 0], [22, 16, 0]]}
      - {id: 27, kind: straight-3, squares: [[24, 15, 0], [25, 15, 0], [26, 15, 0]]}
      - {id: 28, kind: corner, squares: [[27, 15, 0], [28, 15, 0], [28, 16, 0]]}
      doors:
      - {kind: door, square: [8, 10, 0]}
      - {kind: door, square: [10, 8, 0]}
      - {kind: door, square: [14, 1, 0]}
      - {kind: door, square: [16, 3, 0]}
      - {kind: door, square: [18, 1, 0]}
      - {kind: door, square: [18, 9, 0]}
      - {kind: door, square: [20, 7, 0]}
      - {kind: door, square: [20, 11, 0]}
      - {kind: door, square: [22, 13, 0]}
      - {kind: door, square: [24, 7, 0]}
      - {kind: door, square: [24, 11, 0]}
      - {kind: door, square: [26, 9, 0]}
      - {kind: door, square: [27, 1, 0]}
      entries:
      - {id: A, side: stealers, square: [16, 5, 0], facing: south, secured: false}
      - {id: B, side: stealers, square: [10, 0, 0], facing: north, secured: false}
      - {id: C, side: stealers, square: [17, 11, 0], facing: west, secured: false}
      - {id: D, side: stealers, square: [27, 11, 0], facing: east, secured: false}
      - {id: E, side: stealers, square: [17, 14, 0], facing: west, secured: false}
      - {id: F, side: stealers, square: [19, 14, 0], facing: east, secured: false}
      - {id: G, side: stealers, square: [18, 15, 0], facing: south, secured: false}
      - {id: H, side: stealers, square: [21, 15, 0], facing: west, secured: false}
      - {id: I, side: stealers, square: [22, 16, 0], facing: south, secured: false}
      - {id: J, side: stealers, square: [28, 16, 0], facing: south, secured: false}
      - {id: K, side: stealers, square: [0, 10, 0], facing: west, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[28, -5, 0], [28, -4, 0], [28, -3, 0], [28, -2, 0], [28, -1, 0]], end: L, facing: north, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[36, 1, 0], [35, 1, 0], [34, 1, 0], [33, 1, 0], [32, 1, 0]], end: M, facing: east, squads: [B]}
      - {id: "3", kind: objective, side: null, squares: [[15, 0, 0], [15, 1, 0], [15, 2, 0], [16, 0, 0], [16, 1, 0], [16, 2, 0], [17, 0, 0], [17, 1, 0], [17, 2, 0]], label: Vault}
      features:
      - {kind: relic, square: [16, 1, 0]}
      - {kind: twist-vent, square: [22, 4, 0], label: Lair}
      - {kind: twist-switch, square: [24, 1, 0], label: Valve}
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
        - id: A1
          name: Abdiel
          rank: captain
          wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
          profile: captain-a1
          title: Captain
          gear: Storm bolter, power sword, power glove, grenade launcher
          traits: [Brawler (+1 assault die), Watchful (overwatch costs 1 AP less)]
          leader: true
          command: 2
          supplies:
          - {wargear: grenade-launcher, label: Grenade launcher, load: 10}
          odds: {win: "38970/46656", lose: "3732/46656", shot: "11/36"}
          miniature: captain
        - id: A2
          name: Lothar
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 10
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: librarian
        - id: A3
          name: Silas
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer-a3
          title: Terminator
          gear: Heavy flamer, power glove
          traits:
          - Wrenched back (−1 in close assault, a step back costs 1 AP more)
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "100/1296", lose: "1071/1296", shot: "5/6"}
          miniature: flamer
        - id: A4
          name: Orsino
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
          name: Kenan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Abdiel
        title: Command squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: B
        type: standard
        cost: 14
        options: [second-flamer]
        models:
        - id: B1
          name: Joachim
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Leofric
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer-b2
          title: Terminator
          gear: Heavy flamer, power glove
          traits:
          - Wrenched back (−1 in close assault, a step back costs 1 AP more)
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "100/1296", lose: "1071/1296", shot: "5/6"}
          miniature: flamer
        - id: B3
          name: Reuben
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
          name: Urban
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter-b4
          title: Terminator
          gear: Storm bolter, power glove
          traits: [Watchful (overwatch costs 1 AP less)]
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Adriel
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Joachim
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Stolen relic and Open nest.
      - id: traits
        title: Marks of the expedition
        text: What stands under a model's wargear changes the figures of the reference sheet. His odds and tick boxes already count it. A 6 that would have killed still does.
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 3
        per_turn: 3
        total: null
        ambush: 2
        schedule:
        - {from_turn: 9, per_turn: 4}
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
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    victory:
    - {when: carry, prize: relic, to: deployment, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [A, B]}
    - {side: stealers, at: entries}
    twists:
    - id: the-old-one
      name: Longshanks
      when: {turn: 3}
      do:
      - leader: {ap: 8}
      mark: {kind: vent, label: Lair, place: aside, along: 75}
    - id: nerve-gas
      name: Nerve Gas
      when: {switch: 1}
      do:
      - pace: {side: them, ap: -2, after: 1, turns: 3}
      - assault: {side: them, bonus: -2, after: 1, turns: 3}
      mark: {kind: switch, label: Valve, place: route, along: 45}
    terrain:
      relic: {is_goal: true}
      twist-switch: {}
      twist-vent: {}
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
        - kind: captain-a1
          title: Captain
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 2, parries: 1}
          side: {dice: 2, bonus: 2}
          rear: {dice: 2, bonus: 2}
          wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
          actions: {overwatch: 1}
        - kind: flamer-a3
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1, bonus: -1}
          side: {dice: 1, bonus: -1}
          rear: {dice: 1, bonus: -1}
          wargear: [flamer, power-glove]
          actions: {back: 3}
        - kind: flamer-b2
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1, bonus: -1}
          side: {dice: 1, bonus: -1}
          rear: {dice: 1, bonus: -1}
          wargear: [flamer, power-glove]
          actions: {back: 3}
        - kind: storm-bolter-b4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, power-glove]
          actions: {overwatch: 1}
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
  check: b5829e315cf7
  says:
  - 'Mission 2, Armoury: the Marines won.'
  - Nobody died.
  - 'Wounded, until they sit out a mission: Kenan (A5).'
  - 'Kills: 7, making 14 in all.'
  - 'By Marine: 7 to Orsino (A4).'
  - 'Blooded, for three kills: Orsino (A4).'
  - 'Reaper, for seven kills in one mission: Orsino (A4).'
  - 'Spear Tip, for the most kills in a victory: Orsino (A4).'
  - Orsino (A4) now bears Widowmaker (+2 in close assault, +1 parry).
  - 'Orsino (A4) advances, as Blooded: Brawler (+1 assault die).'
  - 'Orsino (A4) advances, as Reaper: Belt Hoarder (+1 reload).'
  - 'Longshanks is hurt, and will come back changed: Maimed (the leader has −1 assault die; −1 enemy blip in each fight with the leader).'
  - 'The Genestealers have an answer to the company''s heavy guns: Scattering (−1 to shooting dice for heavy guns, for good).'
  - 'To come: mission 3 of 6, in the Pilgrim Deck or the Cisterns.'
  winner: marines
  note: By a hair.
  changes:
    kills: 7
    kills_by: {A4: 7}
    fought: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
    stage: pilgrim-deck
    progress:
      fortunes:
      - {name: Maimed, lasts: leader, blips: -1, leader_dice: -1}
      - name: Scattering
        blunts: {name: Scattering, role: heavy, aim: -1}
      marks:
        A5:
          wound: {name: Limping, ap: -1}
        A4:
          advances:
          - {name: Brawler, dice: 1}
          - {name: Belt Hoarder, role: heavy, reloads: 1}
          relics:
          - {name: Widowmaker, assault: 2, parries: 1}
      fates: {A5: 4}
      meeting: hurt
      scar: Maimed
      tale:
      - The case came out of the vault, and was not put down until it was safe. It was done, and the Armoury was marked on the map in ink. Orsino accounted for seven, and said that it was the corridor that did it. It took a cutting torch to get Kenan out alive.
      - Orsino wiped the dust from Widowmaker, and it woke as though it knew him. Longshanks went down under their fire, but when they came for the body there was only a trail. The Genestealers knew the sound of the heavy guns by now, and no longer came at them in file.
- event: mission
  check: "811bbdc9b348"
  says:
  - 'Mission 3, Pilgrim Deck: sent A and B (10 strong).'
  - 'Passed by: Cisterns. The price is Open nest (+1 enemy blip, for good).'
  changes:
    stage: pilgrim-deck
    progress:
      fortunes:
      - {name: Open nest, blips: 1}
  orders: {choose: pilgrim-deck}
  squads: [A, B]
  models: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "9-pilgrim-deck-1"
    seeds: {scenario: "9-pilgrim-deck-1", board: "9-pilgrim-deck-1", stealers: "9-pilgrim-deck-1", marines: "9-pilgrim-deck-1", names: "9-pilgrim-deck-1", twists: "9-pilgrim-deck-1"}
    options: {tile_set: wide}
    scenario: two-roads
    story:
      title: The Fork
      hulk: Inheritance of Grief
      scenario: Two Roads
      text: To leave the Cisterns open was to have enemies at their backs from then on. Abdiel stood for a full minute at the turning, and then walked on to the Pilgrim Deck. Ten thousand sick had been travelling to a cure, and the hospice that nursed them was still stocked. It could be taken only from both ends, so the party would have to divide. The ceiling had been groaning since they came near it.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [A, B], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Abdiel and Joachim. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 2, per_turn: 2, total: null, schedule: [], rolled_each_turn: false}
      topic: forces
      text: "2 blips at the start, then up to 2 a turn, without end."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must split up, and get two of their number out by each exit.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: D, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: E, squads: [B], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Abdiel in corridor 1, squad Joachim in corridor 2.'
      title: Marines
    - name: enter
      params: {side: stealers, entries: [A, B, C], blips: true, instead: ""}
      topic: deployment
      text: Blips arrive at entries A, B and C.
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
      text: The Marines win as soon as 2 of them have left by each exit. The Genestealers win as soon as they have killed 7.
    - name: expedition
      params: {sector: pilgrim-deck, command: 0, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'If the Marines win: all wounds heal; +1 to the rolls of the fallen, for good.'
      title: Pilgrim Deck
    - name: twist
      params: {id: cave-in}
      topic: twist
      text: At the start of turn 2, each model and blip in the sections marked Fall dies on a D6 of 5+, and rubble falls on each square marked Fall.
      title: Cave-in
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
    - name: rubble
      params: {}
      topic: reference
      text: 'Entering it costs 1 more AP. It does not block sight, and cannot be cleared. When a storm bolter or cannon hits a target in or behind rubble, roll a D6 for each such square: a 5 or 6 stops the shot. Rubble passed on a diagonal counts only if the other side is blocked too.'
      title: Rubble
    board:
      tiles:
      - {id: "5", x: 12, y: 0, deck: 0, width: 6, height: 14, turns: 1, name: Muster room}
      - {id: "7", x: 15, y: 14, deck: 0, width: 3, height: 8, turns: 1, name: Cable gallery}
      - {id: "6", x: 12, y: 14, deck: 0, width: 3, height: 9, turns: 1, name: Great crossing}
      - {id: "17", x: 6, y: 14, deck: 0, width: 6, height: 9, turns: 3, name: Figure of eight}
      - {id: "50", x: 6, y: 8, deck: 0, width: 6, height: 6, turns: 1, name: Chapel}
      - {id: "24", x: 5, y: 23, deck: 0, width: 5, height: 9, turns: 2, name: Signal mast}
      - {id: "34", x: 0, y: 1, deck: 0, width: 6, height: 10, turns: 1, name: Stowage}
      sections:
      - {id: 1, kind: straight-4, squares: [[16, 0, 0], [16, 1, 0], [16, 2, 0], [16, 3, 0]]}
      - {id: 2, kind: room-1, squares: [[3, 1, 0], [4, 1, 0], [5, 1, 0], [3, 2, 0], [4, 2, 0], [5, 2, 0], [3, 3, 0], [4, 3, 0], [5, 3, 0], [4, 4, 0]]}
      - {id: 3, kind: room-3, squares: [[16, 4, 0], [15, 5, 0], [16, 5, 0], [17, 5, 0], [14, 6, 0], [15, 6, 0], [16, 6, 0], [17, 6, 0], [15, 7, 0], [16, 7, 0], [17, 7, 0], [16, 8, 0]]}
      - {id: 4, kind: corner, squares: [[4, 5, 0], [3, 6, 0], [4, 6, 0]]}
      - {id: 5, kind: corner, squares: [[1, 6, 0], [2, 6, 0], [1, 7, 0]]}
      - {id: 6, kind: straight-2, squares: [[12, 6, 0], [13, 6, 0]]}
      - {id: 7, kind: cross, squares: [[1, 8, 0], [0, 9, 0], [1, 9, 0], [2, 9, 0], [1, 10, 0]]}
      - {id: 8, kind: room-2, squares: [[9, 8, 0], [10, 8, 0], [11, 8, 0], [8, 9, 0], [9, 9, 0], [10, 9, 0], [11, 9, 0], [9, 10, 0], [10, 10, 0], [11, 10, 0], [10, 11, 0]]}
      - {id: 9, kind: straight-5, squares: [[-5, 9, 0], [-4, 9, 0], [-3, 9, 0], [-2, 9, 0], [-1, 9, 0]]}
      - {id: 10, kind: straight-3, squares: [[3, 9, 0], [4, 9, 0], [5, 9, 0]]}
      - {id: 11, kind: straight-2, squares: [[6, 9, 0], [7, 9, 0]]}
      - {id: 12, kind: straight-5, squares: [[16, 9, 0], [16, 10, 0], [16, 11, 0], [16, 12, 0], [16, 13, 0]]}
      - {id: 13, kind: straight-2, squares: [[10, 12, 0], [10, 13, 0]]}
      - {id: 14, kind: cross, squares: [[10, 14, 0], [9, 15, 0], [10, 15, 0], [11, 15, 0], [10, 16, 0]]}
      - {id: 15, kind: cross, squares: [[13, 14, 0], [12, 15, 0], [13, 15, 0], [14, 15, 0], [13, 16, 0]]}
      - {id: 16, kind: cross, squares: [[16, 14, 0], [15, 15, 0], [16, 15, 0], [17, 15, 0], [16, 16, 0]]}
      - {id: 17, kind: corner, squares: [[7, 15, 0], [8, 15, 0], [7, 16, 0]]}
      - {id: 18, kind: cross, squares: [[7, 17, 0], [6, 18, 0], [7, 18, 0], [8, 18, 0], [7, 19, 0]]}
      - {id: 19, kind: tee, squares: [[10, 17, 0], [9, 18, 0], [10, 18, 0], [10, 19, 0]]}
      - {id: 20, kind: straight-3, squares: [[13, 17, 0], [13, 18, 0], [13, 19, 0]]}
      - {id: 21, kind: straight-3, squares: [[16, 17, 0], [16, 18, 0], [16, 19, 0]]}
      - {id: 22, kind: tee, squares: [[7, 20, 0], [7, 21, 0], [8, 21, 0], [7, 22, 0]]}
      - {id: 23, kind: tee, squares: [[10, 20, 0], [9, 21, 0], [10, 21, 0], [11, 21, 0]]}
      - {id: 24, kind: cross, squares: [[13, 20, 0], [12, 21, 0], [13, 21, 0], [14, 21, 0], [13, 22, 0]]}
      - {id: 25, kind: corner, squares: [[16, 20, 0], [15, 21, 0], [16, 21, 0]]}
      - {id: 26, kind: straight-5, squares: [[7, 23, 0], [7, 24, 0], [7, 25, 0], [7, 26, 0], [7, 27, 0]]}
      - {id: 27, kind: room-3, squares: [[7, 28, 0], [6, 29, 0], [7, 29, 0], [8, 29, 0], [5, 30, 0], [6, 30, 0], [7, 30, 0], [8, 30, 0], [9, 30, 0], [6, 31, 0], [7, 31, 0], [8, 31, 0]]}
      - {id: 28, kind: straight-5, squares: [[0, 30, 0], [1, 30, 0], [2, 30, 0], [3, 30, 0], [4, 30, 0]]}
      doors:
      - {kind: door, square: [4, 4, 0]}
      - {kind: door, square: [5, 30, 0]}
      - {kind: door, square: [7, 28, 0]}
      - {kind: door, square: [8, 9, 0]}
      - {kind: door, square: [10, 11, 0]}
      - {kind: door, square: [10, 19, 0]}
      - {kind: door, square: [11, 15, 0]}
      - {kind: door, square: [14, 6, 0]}
      - {kind: door, square: [15, 21, 0]}
      - {kind: door, square: [16, 4, 0]}
      - {kind: door, square: [16, 8, 0]}
      entries:
      - {id: A, side: stealers, square: [13, 22, 0], facing: south, secured: false}
      - {id: B, side: stealers, square: [12, 6, 0], facing: west, secured: false}
      - {id: C, side: stealers, square: [16, 0, 0], facing: north, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[-5, 9, 0], [-4, 9, 0], [-3, 9, 0], [-2, 9, 0], [-1, 9, 0]], end: D, facing: west, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[0, 30, 0], [1, 30, 0], [2, 30, 0], [3, 30, 0], [4, 30, 0]], end: E, facing: west, squads: [B]}
      - {id: "3", kind: exit, side: marines, squares: [[6, 18, 0]], label: Exit, end: F, facing: west}
      - {id: "4", kind: exit, side: marines, squares: [[17, 15, 0]], label: Exit, end: G, facing: east}
      features:
      - {kind: twist-hazard, square: [7, 27, 0], label: Fall}
      - {kind: twist-hazard, square: [7, 23, 0], label: Fall}
      - {kind: twist-hazard, square: [7, 20, 0], label: Fall}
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
        - id: A1
          name: Abdiel
          rank: captain
          wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
          profile: captain-a1
          title: Captain
          gear: Storm bolter, power sword, power glove, grenade launcher
          traits: [Brawler (+1 assault die), Watchful (overwatch costs 1 AP less)]
          leader: true
          command: 2
          supplies:
          - {wargear: grenade-launcher, label: Grenade launcher, load: 10}
          odds: {win: "38970/46656", lose: "3732/46656", shot: "11/36"}
          miniature: captain
        - id: A2
          name: Lothar
          rank: librarian
          wargear: [storm-bolter, force-axe]
          profile: librarian
          title: Librarian, level 1
          gear: Storm bolter, force axe
          psi: 10
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: librarian
        - id: A3
          name: Silas
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer-a3
          title: Terminator
          gear: Heavy flamer, power glove
          traits:
          - Wrenched back (−1 in close assault, a step back costs 1 AP more)
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "100/1296", lose: "1071/1296", shot: "5/6"}
          miniature: flamer
        - id: A4
          name: Orsino
          rank: marine
          wargear: [assault-cannon-a4, power-glove]
          profile: assault-cannon-a4
          title: Terminator
          gear: Assault cannon, power glove
          traits: [Brawler (+1 assault die), Belt Hoarder (+1 reload), 'Widowmaker (+2 in close assault, +1 parry)', Scattering (−1 to shooting dice)]
          supplies:
          - {wargear: assault-cannon-a4, label: Assault cannon, load: 10, reloads: 2}
          odds: {win: "38970/46656", lose: "3732/46656", shot: "91/216"}
          miniature: assault-cannon
        - id: A5
          name: Kenan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter-a5
          title: Terminator
          gear: Storm bolter, power glove
          traits: [Limping (−1 AP)]
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Abdiel
        title: Command squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: B
        type: standard
        cost: 14
        options: [second-flamer]
        models:
        - id: B1
          name: Joachim
          rank: sergeant
          wargear: [storm-bolter, power-glove]
          profile: sergeant
          title: Sergeant
          gear: Storm bolter, power glove
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: B2
          name: Leofric
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer-b2
          title: Terminator
          gear: Heavy flamer, power glove
          traits:
          - Wrenched back (−1 in close assault, a step back costs 1 AP more)
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "100/1296", lose: "1071/1296", shot: "5/6"}
          miniature: flamer
        - id: B3
          name: Reuben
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
          name: Urban
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter-b4
          title: Terminator
          gear: Storm bolter, power glove
          traits: [Watchful (overwatch costs 1 AP less)]
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: B5
          name: Adriel
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Joachim
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Open nest and Scattering.
      - id: traits
        title: Marks of the expedition
        text: What stands under a model's wargear changes the figures of the reference sheet. His odds and tick boxes already count it. A 6 that would have killed still does.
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
      - id: force-axe
        title: Force axe
        text: When facing his foe, the Librarian may spend psi points before the roll, each for +1. They do not come back during the mission.
    victory:
    - {when: leave, count: 2, each: true, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [A, B]}
    - {side: stealers, at: entries}
    twists:
    - id: cave-in
      name: Cave-in
      when: {turn: 2}
      do:
      - purge: {score: 5}
      - rubble: {}
      mark: {kind: hazard, label: Fall, place: route, along: 35, count: 3}
    terrain:
      twist-hazard: {}
      rubble: {extra_ap: 1, cover: 5}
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
        - kind: captain-a1
          title: Captain
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 2, parries: 1}
          side: {dice: 2, bonus: 2}
          rear: {dice: 2, bonus: 2}
          wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
          actions: {overwatch: 1}
        - kind: flamer-a3
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1, bonus: -1}
          side: {dice: 1, bonus: -1}
          rear: {dice: 1, bonus: -1}
          wargear: [flamer, power-glove]
          actions: {back: 3}
        - kind: assault-cannon-a4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 2, parries: 1}
          side: {dice: 2, bonus: 2}
          rear: {dice: 2, bonus: 2}
          wargear: [assault-cannon-a4, power-glove]
        - kind: storm-bolter-a5
          title: Terminator
          ap: 3
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, power-glove]
        - kind: flamer-b2
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1, bonus: -1}
          side: {dice: 1, bonus: -1}
          rear: {dice: 1, bonus: -1}
          wargear: [flamer, power-glove]
          actions: {back: 3}
        - kind: storm-bolter-b4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, power-glove]
          actions: {overwatch: 1}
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
  check: b970e791b7f8
  says:
  - 'Mission 3, Pilgrim Deck: the Genestealers won.'
  - 'Dead: Lothar (A2), Kenan (A5), Reuben (B3) and Adriel (B5).'
  - 'Wounded, until they sit out a mission: Abdiel (A1), Silas (A3), Orsino (A4), Joachim (B1), Leofric (B2) and Urban (B4).'
  - 'Kills: 5, making 19 in all.'
  - 'Veteran, for three missions survived: Abdiel (A1), Silas (A3), Orsino (A4), Joachim (B1), Leofric (B2) and Urban (B4).'
  - The prize is lost, and the defeat costs Lost ground (+1 enemy blip, for good).
  - 'Silas (A3) advances, as Veteran: Brawler (+1 assault die).'
  - 'Joachim (B1) advances, as Veteran: Watchful (overwatch costs 1 AP less).'
  - 'Leofric (B2) advances, as Veteran: Swift (+1 AP).'
  - 'Urban (B4) advances, as Veteran: Swift (+1 AP).'
  - 'To come: mission 4 of 6, in the Bridge or the Reactor Well.'
  winner: stealers
  changes:
    dead: {A2: battle, A5: battle, B3: battle, B5: battle}
    kills: 5
    fought: [A1, A2, A3, A4, A5, B1, B2, B3, B4, B5]
    stage: bridge
    progress:
      fortunes:
      - {name: Lost ground, blips: 1}
      marks:
        A1:
          advances:
          - {name: Brawler, dice: 1}
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
          wound: {name: Limping, ap: -1}
        A3:
          advances:
          - {name: Brawler, dice: 1}
          wound: {name: Limping, ap: -1}
        A4:
          advances:
          - {name: Brawler, dice: 1}
          - {name: Belt Hoarder, role: heavy, reloads: 1}
          relics:
          - {name: Widowmaker, assault: 2, parries: 1}
          wound: {name: Broken arm, assault: -2}
        B1:
          advances:
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
          wound: {name: Limping, ap: -1}
        B2:
          advances:
          - {name: Swift, ap: 1}
          wound:
            name: Wrenched back
            assault: -1
            actions: {back: 1}
        B4:
          advances:
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
          - {name: Swift, ap: 1}
          wound: {name: Limping, ap: -1}
      fates: {A1: 6, A2: 2, A3: 4, A4: 5, A5: 1, B1: 4, B2: 6, B3: 1, B4: 5, B5: 2}
      tale:
      - They had divided to take two roads, and had not been enough for both. They were thrown out of the Pilgrim Deck, and had to cut a way round it. The roll was shorter by four names, and the first of them was Lothar. Six lay wounded along the wall that night, and Abdiel kept them awake with talk.
      - They had gone for dressings, and come back needing more.
- event: mission
  check: "0cf5338539b5"
  says:
  - 'Mission 4, Reactor Well: sent C and D (10 strong).'
  - 'Passed by: The Bridge. The price is Cold trail (+1 enemy blip in each fight with the leader).'
  changes:
    stage: reactor-well
    progress:
      fortunes:
      - {name: Cold trail, lasts: leader, blips: 1}
  orders: {choose: reactor-well}
  squads: [C, D]
  models: [C1, C2, C3, C4, C5, D1, D2, D3, D4, D5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "9-reactor-well-1-3"
    seeds: {scenario: "9-reactor-well-1-3", board: "9-reactor-well-1-3", stealers: "9-reactor-well-1-3", marines: "9-reactor-well-1-3", names: "9-reactor-well-1-3", twists: "9-reactor-well-1-3"}
    options: {tile_set: wide}
    scenario: demolition
    story:
      title: Black Lament
      hulk: Inheritance of Grief
      scenario: Demolition
      text: There was much to be learned of Longshanks at the Bridge, for anyone with a day to spare. But Abdiel had the map, and put a finger on the Reactor Well. It was the warmest place on the deck, and the enemy lay round the casing in heaps. Two charges would settle the matter, if anyone could get clear of them. There was a hatch that they would have to leave at their backs. They knew Longshanks by the scars, having made them at the Armoury.
    rules:
    - name: how-to-work
      params: {}
      topic: special
      text: In their own turn, one of the Marines on or next to it spends 2 AP.
      title: Working each charge
    - name: force
      params: {side: marines, points: null, spent: null, models: 10, squads: [C, D], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "10 models in squads Ulric and Gallus. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 1, per_turn: 1, total: null, schedule: [[3, 2]], rolled_each_turn: false}
      topic: forces
      text: "1 blip at the start, then 1 a turn. From turn 3 they get 2 a turn."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must work the charge in each magazine to arm it, and get two of their number out by the exit.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: I, squads: [C], squares: 5, overflow: 0}
        - {id: "2", end: J, squads: [D], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Ulric in corridor 1, squad Gallus in corridor 2.'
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
      text: The Marines win as soon as they have worked every charge and 2 of them have left by an exit. The Genestealers win if they prevent it.
    - name: expedition
      params: {sector: reactor-well, command: 0, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'If the Marines win: −2 enemy blips, for good. If Longshanks is killed, note it: the leader gets away, but is hurt for good.'
      title: Reactor Well
    - name: twist
      params: {id: the-old-one}
      topic: twist
      text: At the start of turn 3, a leader of the Genestealers appears on or next to the Lair, with 8 AP and 3 dice in close assault.
      title: Longshanks
    - name: twist
      params: {id: from-behind}
      topic: twist
      text: At the start of turn 4, 3 extra blips appear on or next to the Hatch.
      title: From Behind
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
      - {id: "9", x: 3, y: 4, deck: 0, width: 3, height: 8, turns: 3, name: Switch house}
      - {id: "7", x: 0, y: 5, deck: 0, width: 3, height: 8, turns: 3, name: Cable gallery}
      - {id: "25", x: 6, y: 7, deck: 0, width: 6, height: 3, turns: 2, name: Points}
      - {id: "26", x: 6, y: 10, deck: 0, width: 6, height: 6, turns: 1, name: Stepped crossing}
      - {id: "29", x: 12, y: 10, deck: 0, width: 8, height: 6, turns: 1, name: Armoury}
      - {id: "15", x: 12, y: 3, deck: 0, width: 11, height: 7, turns: 2, name: Watch room}
      - {id: "30", x: 23, y: 0, deck: 0, width: 4, height: 11, turns: 0, name: Crew quarters}
      sections:
      - {id: 1, kind: room-2, squares: [[23, 0, 0], [24, 0, 0], [25, 0, 0], [23, 1, 0], [24, 1, 0], [25, 1, 0], [26, 1, 0], [23, 2, 0], [24, 2, 0], [25, 2, 0], [24, 3, 0]]}
      - {id: 2, kind: straight-5, squares: [[7, 2, 0], [7, 3, 0], [7, 4, 0], [7, 5, 0], [7, 6, 0]]}
      - {id: 3, kind: straight-5, squares: [[10, 2, 0], [10, 3, 0], [10, 4, 0], [10, 5, 0], [10, 6, 0]]}
      - {id: 4, kind: room-3, squares: [[17, 3, 0], [16, 4, 0], [17, 4, 0], [18, 4, 0], [15, 5, 0], [16, 5, 0], [17, 5, 0], [18, 5, 0], [19, 5, 0], [16, 6, 0], [17, 6, 0], [18, 6, 0]]}
      - {id: 5, kind: tee, squares: [[4, 4, 0], [3, 5, 0], [4, 5, 0], [4, 6, 0]]}
      - {id: 6, kind: tee, squares: [[24, 4, 0], [23, 5, 0], [24, 5, 0], [24, 6, 0]]}
      - {id: 7, kind: corner, squares: [[1, 5, 0], [2, 5, 0], [1, 6, 0]]}
      - {id: 8, kind: corner, squares: [[13, 5, 0], [14, 5, 0], [13, 6, 0]]}
      - {id: 9, kind: tee, squares: [[20, 5, 0], [21, 5, 0], [22, 5, 0], [21, 6, 0]]}
      - {id: 10, kind: straight-3, squares: [[1, 7, 0], [1, 8, 0], [1, 9, 0]]}
      - {id: 11, kind: tee, squares: [[4, 7, 0], [4, 8, 0], [5, 8, 0], [4, 9, 0]]}
      - {id: 12, kind: cross, squares: [[7, 7, 0], [6, 8, 0], [7, 8, 0], [8, 8, 0], [7, 9, 0]]}
      - {id: 13, kind: cross, squares: [[10, 7, 0], [9, 8, 0], [10, 8, 0], [11, 8, 0], [10, 9, 0]]}
      - {id: 14, kind: cross, squares: [[13, 7, 0], [12, 8, 0], [13, 8, 0], [14, 8, 0], [13, 9, 0]]}
      - {id: 15, kind: corner, squares: [[21, 7, 0], [20, 8, 0], [21, 8, 0]]}
      - {id: 16, kind: room-2, squares: [[24, 7, 0], [23, 8, 0], [24, 8, 0], [25, 8, 0], [23, 9, 0], [24, 9, 0], [25, 9, 0], [26, 9, 0], [23, 10, 0], [24, 10, 0], [25, 10, 0]]}
      - {id: 17, kind: straight-5, squares: [[15, 8, 0], [16, 8, 0], [17, 8, 0], [18, 8, 0], [19, 8, 0]]}
      - {id: 18, kind: cross, squares: [[1, 10, 0], [0, 11, 0], [1, 11, 0], [2, 11, 0], [1, 12, 0]]}
      - {id: 19, kind: corner, squares: [[4, 10, 0], [3, 11, 0], [4, 11, 0]]}
      - {id: 20, kind: tee, squares: [[7, 10, 0], [7, 11, 0], [8, 11, 0], [7, 12, 0]]}
      - {id: 21, kind: tee, squares: [[10, 10, 0], [9, 11, 0], [10, 11, 0], [11, 11, 0]]}
      - {id: 22, kind: cross, squares: [[13, 10, 0], [12, 11, 0], [13, 11, 0], [14, 11, 0], [13, 12, 0]]}
      - {id: 23, kind: room-long, squares: [[16, 10, 0], [17, 10, 0], [18, 10, 0], [19, 10, 0], [15, 11, 0], [16, 11, 0], [17, 11, 0], [18, 11, 0], [19, 11, 0], [16, 12, 0], [17, 12, 0], [18, 12, 0], [19, 12, 0]]}
      - {id: 24, kind: cross, squares: [[7, 13, 0], [6, 14, 0], [7, 14, 0], [8, 14, 0], [7, 15, 0]]}
      - {id: 25, kind: tee, squares: [[13, 13, 0], [12, 14, 0], [13, 14, 0], [13, 15, 0]]}
      - {id: 26, kind: straight-3, squares: [[9, 14, 0], [10, 14, 0], [11, 14, 0]]}
      doors:
      - {kind: door, square: [7, 9, 0]}
      - {kind: door, square: [12, 14, 0]}
      - {kind: door, square: [15, 5, 0]}
      - {kind: door, square: [15, 11, 0]}
      - {kind: door, square: [19, 5, 0]}
      - {kind: door, square: [24, 3, 0]}
      - {kind: door, square: [24, 7, 0]}
      entries:
      - {id: A, side: stealers, square: [4, 4, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [6, 14, 0], facing: west, secured: false}
      - {id: C, side: stealers, square: [7, 15, 0], facing: south, secured: false}
      - {id: D, side: stealers, square: [0, 11, 0], facing: west, secured: false}
      - {id: E, side: stealers, square: [1, 12, 0], facing: south, secured: false}
      - {id: F, side: stealers, square: [13, 15, 0], facing: south, secured: false}
      - {id: G, side: stealers, square: [17, 3, 0], facing: north, secured: false}
      - {id: H, side: stealers, square: [26, 9, 0], facing: east, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[10, 2, 0], [10, 3, 0], [10, 4, 0], [10, 5, 0], [10, 6, 0]], end: I, facing: north, squads: [C]}
      - {id: "2", kind: deployment, side: marines, squares: [[7, 2, 0], [7, 3, 0], [7, 4, 0], [7, 5, 0], [7, 6, 0]], end: J, facing: north, squads: [D]}
      - {id: "3", kind: objective, side: null, squares: [[16, 4, 0], [16, 5, 0], [16, 6, 0], [17, 4, 0], [17, 5, 0], [17, 6, 0], [18, 4, 0], [18, 5, 0], [18, 6, 0]], label: Magazine}
      - {id: "4", kind: objective, side: null, squares: [[16, 10, 0], [16, 11, 0], [16, 12, 0], [17, 10, 0], [17, 11, 0], [17, 12, 0], [18, 10, 0], [18, 11, 0], [18, 12, 0], [19, 10, 0], [19, 11, 0], [19, 12, 0]], label: Magazine}
      - {id: "5", kind: exit, side: marines, squares: [[26, 1, 0]], label: Exit, end: K, facing: east}
      features:
      - {kind: charge, square: [17, 5, 0]}
      - {kind: charge, square: [17, 11, 0]}
      - {kind: twist-vent, square: [13, 9, 0], label: Lair}
      - {kind: twist-vent, square: [13, 6, 0], label: Hatch}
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
      - id: C
        type: standard
        cost: 10
        options: []
        models:
        - id: C1
          name: Ulric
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
          wargear: [flamer, power-glove]
          profile: flamer
          title: Terminator
          gear: Heavy flamer, power glove
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "225/1296", lose: "855/1296", shot: "5/6"}
          miniature: flamer
        - id: C3
          name: Lucan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C4
          name: Jericho
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C5
          name: Decimus
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Ulric
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      - id: D
        type: close-assault
        cost: 7
        options: []
        models:
        - id: D1
          name: Gallus
          rank: sergeant
          wargear: [storm-bolter, power-sword]
          profile: sword-sergeant
          title: Sergeant
          gear: Storm bolter, power sword
          leader: true
          odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36"}
          miniature: sergeant
        - id: D2
          name: Ignatius
          rank: marine
          wargear: [lightning-claws]
          profile: lightning-claws
          title: Terminator
          gear: Lightning claws
          odds: {win: "5604/7776", lose: "1100/7776"}
          miniature: lightning-claws
        - id: D3
          name: Justus
          rank: marine
          wargear: [thunder-hammer, storm-shield]
          profile: thunder-hammer
          title: Terminator
          gear: Thunder hammer, storm shield
          odds: {win: "5010/7776", lose: "1692/7776"}
          miniature: thunder-hammer
        - id: D4
          name: Ardan
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: D5
          name: Florian
          rank: marine
          wargear: [storm-bolter, power-glove]
          profile: storm-bolter
          title: Terminator
          gear: Storm bolter, power glove
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Gallus
        title: Close assault squad
        house: false
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Stolen relic, Open nest, Maimed, Scattering, Lost ground and Cold trail.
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
        - {from_turn: 3, per_turn: 2}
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
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as], rows: [[Sergeant, "4", "1D6+1", "1D6+1", Terminator], ['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator], [Terminator, "4", "1D6", "1D6", Terminator], ['Terminator, lightning claws', "4", "2D6+2", "1D6+2", Terminator], ['Terminator, thunder hammer, storm shield', "4", "1D6+2, parry", "1D6", Terminator], [Genestealer, "6", "3D6", "2D6", Stealer]]}
      - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2"], [Genestealers, "1", "2", "0", "1", "1", "1", "–"]]}
      - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "", 'move, overwatch, jams, sustained +3'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, "6", section]]}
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
      - id: thunder-hammer
        title: Thunder hammer
        text: For 1 AP he can overload it, removing every model, blip and door in his section, himself included; bulkheads go on 5+. Against an attacker that he can see, he may do so for free before the dice are rolled.
      - {id: storm-shield, title: Storm shield, text: It parries to the left as well as to the front.}
    victory:
    - {when: work, features: charge, leave: 2, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [C, D]}
    - {side: stealers, at: entries}
    twists:
    - id: the-old-one
      name: Longshanks
      when: {turn: 3}
      do:
      - leader: {ap: 8, dice: 3}
      mark: {kind: vent, label: Lair, place: aside, along: 75}
    - id: from-behind
      name: From Behind
      when: {turn: 4}
      do:
      - spawn: {blips: 3}
      mark: {kind: vent, label: Hatch, place: route, along: 25}
    terrain:
      charge: {is_goal: true}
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
        - kind: sword-sergeant
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 1, parries: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [storm-bolter, power-sword]
        - kind: lightning-claws
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 2}
          side: {dice: 1, bonus: 2}
          rear: {dice: 1, bonus: 2}
          wargear: [lightning-claws]
        - kind: thunder-hammer
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 2, parries: 1}
          side: {dice: 1}
          rear: {dice: 1}
          left: {dice: 1, parries: 1}
          wargear: [thunder-hammer, storm-shield]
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
          power-sword: {name: Power sword}
          lightning-claws: {name: Lightning claws}
          thunder-hammer:
            name: Thunder hammer
            overload:
              ap: 1
              dice: 1
              scores: {genestealer: 0, terminator: 0, door: 0}
          storm-shield: {name: Storm shield}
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
    debrief: {ledger: "", heading: 'Expedition, mission 4', winners: [marines, stealers], asks: [dead, kills, leader, note]}
    command: hulkgen campaign next
- event: result
  check: "6a4b90b2027c"
  says:
  - 'Mission 4, Reactor Well: the Marines won.'
  - Nobody died.
  - 'Kills: 5, making 24 in all.'
  - 'Healed: Abdiel (A1), Silas (A3), Orsino (A4), Joachim (B1), Leofric (B2) and Urban (B4).'
  - 'Won: Sealed nest (−2 enemy blips, for good).'
  - 'Longshanks is driven off, and will come back changed: Enraged (the leader has +1 assault die; −1 enemy blip in each fight with the leader).'
  - 'The Genestealers have an answer to the company''s plain guns: Hugging shadows (range 8 for plain guns, for good).'
  - 'To come: mission 5 of 6, in the Switch House or the Gene Bank.'
  winner: marines
  changes:
    kills: 5
    fought: [C1, C2, C3, C4, C5, D1, D2, D3, D4, D5]
    stage: switch-house
    progress:
      fortunes:
      - {name: Sealed nest, blips: -2}
      - {name: Enraged, lasts: leader, blips: -1, leader_dice: 1}
      - name: Hugging shadows
        blunts: {name: Hugging shadows, role: gun, range: 8}
      marks:
        A1:
          advances:
          - {name: Brawler, dice: 1}
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
        A3:
          advances:
          - {name: Brawler, dice: 1}
        A4:
          advances:
          - {name: Brawler, dice: 1}
          - {name: Belt Hoarder, role: heavy, reloads: 1}
          relics:
          - {name: Widowmaker, assault: 2, parries: 1}
        B1:
          advances:
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
        B2:
          advances:
          - {name: Swift, ap: 1}
        B4:
          advances:
          - name: Watchful
            role: gun
            actions: {overwatch: -1}
          - {name: Swift, ap: 1}
      meeting: driven-off
      scar: Enraged
      tale:
      - The charges went off behind them, and the deck jumped under their boots. They took the Reactor Well, and stood a while listening to the guns cool. Everyone who went in walked out.
      - They sealed it, and the hammering behind the seal grew fainter all night. Longshanks gave ground for the first time in an age, and did not forgive it. The Genestealers had learned how far a gun could see, and kept just beyond it.
- event: rename
  check: "0cb7280f3729"
  says: [Joachim (B1) is now called Old Gideon., Squad B is now called Old Gideon.]
  changes:
    names: {B1: Old Gideon, B: Old Gideon}
undone:
- event: mission
  check: "8d2eebd1e381"
  says:
  - 'Mission 5, Switch House: sent A and C (8 strong).'
  - 'Passed by: Gene Bank. The price is No dressings (−1 to the rolls of the fallen, for one mission).'
  changes:
    stage: switch-house
    progress:
      fortunes:
      - {name: No dressings, lasts: mission, saves: -1}
  orders: {choose: switch-house}
  squads: [A, C]
  models: [A1, A3, A4, C1, C2, C3, C4, C5]
  mission: |
    format: 1
    version: "0.4.0"
    edition: first
    seed: "9-switch-house-1"
    seeds: {scenario: "9-switch-house-1", board: "9-switch-house-1", stealers: "9-switch-house-1", marines: "9-switch-house-1", names: "9-switch-house-1", twists: "9-switch-house-1"}
    options: {tile_set: wide}
    scenario: blackout
    story:
      title: Dead Current
      hulk: Inheritance of Grief
      scenario: Blackout
      text: The surgeon asked for the Gene Bank, where there were dressings that had not been used before. Abdiel had that way welded shut, and turned toward the Switch House. Every signal aboard passed through that room, and most of them stopped there. Three generators kept its doors shut, and two would have to be wrecked. An old relay could sharpen their aim, and would tell the whole deck where they stood.
    rules:
    - name: force
      params: {side: marines, points: null, spent: null, models: 8, squads: [A, C], timer_seconds: 150, timer: leaders, reserves: []}
      topic: forces
      text: "8 models in squads Abdiel and Ulric. Their turn lasts 2:30."
      title: Marines
    - name: reinforcements
      params: {side: stealers, start: 3, per_turn: 3, total: null, schedule: [[9, 4]], rolled_each_turn: false}
      topic: forces
      text: "3 blips at the start, then up to 3 a turn. From turn 9 they get 4 a turn."
      title: Genestealers
    - name: orders
      params: {}
      topic: objective
      text: The Marines must destroy any two of the three generators. Attack one as you would a door; whole or wrecked, it blocks movement and sight.
    - name: deploy-fixed
      params:
        side: marines
        zones:
        - {id: "1", end: I, squads: [A], squares: 5, overflow: 0}
        - {id: "2", end: J, squads: [C], squares: 5, overflow: 0}
        fixed: false
      topic: deployment
      text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Abdiel in corridor 1, squad Ulric in corridor 2.'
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
      text: The Marines win as soon as they have destroyed 2 of the generator counters. The Genestealers win if they prevent it.
    - name: expedition
      params: {sector: switch-house, command: 0, seconds: 0, points: 0, letters: []}
      topic: special
      text: 'If the Marines win: +1 command point, for good.'
      title: Switch House
    - name: twist
      params: {id: targeting-relay}
      topic: twist
      text: Once, in their own turn, one of the Marines on or next to the Relay may spend 2 AP to use it. If he does, the Genestealers get 3 more reinforcement blips, on top of any total, and from then on the Marines add 1 to their dice with bolters and cannons.
      title: Targeting Relay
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
      - {id: "2", x: 11, y: 10, deck: 0, width: 5, height: 6, turns: 0, name: Pump ring}
      - {id: "14", x: 5, y: 7, deck: 0, width: 6, height: 6, turns: 2, name: Bilge crossing}
      - {id: "7", x: 11, y: 7, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
      - {id: "6", x: 5, y: 4, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
      - {id: "35", x: 0, y: 0, deck: 0, width: 5, height: 6, turns: 0, name: Reactor control}
      - {id: "33", x: 2, y: 13, deck: 0, width: 9, height: 5, turns: 2, name: Officers' suite}
      - {id: "3", x: 0, y: 18, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
      sections:
      - {id: 1, kind: straight-5, squares: [[12, -1, 0], [12, 0, 0], [12, 1, 0], [12, 2, 0], [12, 3, 0]]}
      - {id: 2, kind: room-1, squares: [[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [0, 2, 0], [1, 2, 0], [2, 2, 0], [1, 3, 0]]}
      - {id: 3, kind: corner, squares: [[1, 4, 0], [1, 5, 0], [2, 5, 0]]}
      - {id: 4, kind: cross, squares: [[6, 4, 0], [5, 5, 0], [6, 5, 0], [7, 5, 0], [6, 6, 0]]}
      - {id: 5, kind: cross, squares: [[12, 4, 0], [11, 5, 0], [12, 5, 0], [13, 5, 0], [12, 6, 0]]}
      - {id: 6, kind: straight-2, squares: [[3, 5, 0], [4, 5, 0]]}
      - {id: 7, kind: straight-3, squares: [[8, 5, 0], [9, 5, 0], [10, 5, 0]]}
      - {id: 8, kind: straight-5, squares: [[14, 5, 0], [15, 5, 0], [16, 5, 0], [17, 5, 0], [18, 5, 0]]}
      - {id: 9, kind: cross, squares: [[6, 7, 0], [5, 8, 0], [6, 8, 0], [7, 8, 0], [6, 9, 0]]}
      - {id: 10, kind: cross, squares: [[12, 7, 0], [11, 8, 0], [12, 8, 0], [13, 8, 0], [12, 9, 0]]}
      - {id: 11, kind: tee, squares: [[8, 8, 0], [9, 8, 0], [10, 8, 0], [9, 9, 0]]}
      - {id: 12, kind: straight-3, squares: [[14, 8, 0], [15, 8, 0], [16, 8, 0]]}
      - {id: 13, kind: corner, squares: [[17, 8, 0], [18, 8, 0], [18, 9, 0]]}
      - {id: 14, kind: tee, squares: [[6, 10, 0], [5, 11, 0], [6, 11, 0], [7, 11, 0]]}
      - {id: 15, kind: cross, squares: [[9, 10, 0], [8, 11, 0], [9, 11, 0], [10, 11, 0], [9, 12, 0]]}
      - {id: 16, kind: cross, squares: [[12, 10, 0], [11, 11, 0], [12, 11, 0], [13, 11, 0], [12, 12, 0]]}
      - {id: 17, kind: corner, squares: [[14, 11, 0], [15, 11, 0], [15, 12, 0]]}
      - {id: 18, kind: room-2, squares: [[9, 13, 0], [8, 14, 0], [9, 14, 0], [10, 14, 0], [7, 15, 0], [8, 15, 0], [9, 15, 0], [10, 15, 0], [8, 16, 0], [9, 16, 0], [10, 16, 0]]}
      - {id: 19, kind: corner, squares: [[12, 13, 0], [12, 14, 0], [13, 14, 0]]}
      - {id: 20, kind: tee, squares: [[15, 13, 0], [14, 14, 0], [15, 14, 0], [15, 15, 0]]}
      - {id: 21, kind: room-3, squares: [[3, 14, 0], [4, 14, 0], [5, 14, 0], [2, 15, 0], [3, 15, 0], [4, 15, 0], [5, 15, 0], [6, 15, 0], [3, 16, 0], [4, 16, 0], [5, 16, 0], [4, 17, 0]]}
      - {id: 22, kind: straight-2, squares: [[4, 18, 0], [4, 19, 0]]}
      - {id: 23, kind: straight-2, squares: [[13, 18, 0], [13, 19, 0]]}
      - {id: 24, kind: room-3, squares: [[4, 20, 0], [3, 21, 0], [4, 21, 0], [5, 21, 0], [2, 22, 0], [3, 22, 0], [4, 22, 0], [5, 22, 0], [6, 22, 0], [3, 23, 0], [4, 23, 0], [5, 23, 0]]}
      - {id: 25, kind: room-2, squares: [[13, 20, 0], [12, 21, 0], [13, 21, 0], [14, 21, 0], [11, 22, 0], [12, 22, 0], [13, 22, 0], [14, 22, 0], [12, 23, 0], [13, 23, 0], [14, 23, 0]]}
      - {id: 26, kind: straight-2, squares: [[0, 22, 0], [1, 22, 0]]}
      - {id: 27, kind: straight-4, squares: [[7, 22, 0], [8, 22, 0], [9, 22, 0], [10, 22, 0]]}
      doors:
      - {kind: door, square: [1, 3, 0]}
      - {kind: door, square: [2, 22, 0]}
      - {kind: door, square: [4, 17, 0]}
      - {kind: door, square: [4, 20, 0]}
      - {kind: door, square: [6, 9, 0]}
      - {kind: door, square: [6, 15, 0]}
      - {kind: door, square: [6, 22, 0]}
      - {kind: door, square: [9, 13, 0]}
      - {kind: door, square: [10, 8, 0]}
      - {kind: door, square: [11, 22, 0]}
      - {kind: door, square: [13, 20, 0]}
      - {kind: door, square: [15, 13, 0]}
      entries:
      - {id: A, side: stealers, square: [6, 4, 0], facing: north, secured: false}
      - {id: B, side: stealers, square: [5, 8, 0], facing: west, secured: false}
      - {id: C, side: stealers, square: [18, 9, 0], facing: south, secured: false}
      - {id: D, side: stealers, square: [5, 11, 0], facing: west, secured: false}
      - {id: E, side: stealers, square: [15, 15, 0], facing: south, secured: false}
      - {id: F, side: stealers, square: [2, 15, 0], facing: west, secured: false}
      - {id: G, side: stealers, square: [0, 22, 0], facing: west, secured: false}
      - {id: H, side: stealers, square: [13, 18, 0], facing: north, secured: false}
      zones:
      - {id: "1", kind: deployment, side: marines, squares: [[18, 5, 0], [17, 5, 0], [16, 5, 0], [15, 5, 0], [14, 5, 0]], end: I, facing: east, squads: [A]}
      - {id: "2", kind: deployment, side: marines, squares: [[12, -1, 0], [12, 0, 0], [12, 1, 0], [12, 2, 0], [12, 3, 0]], end: J, facing: north, squads: [C]}
      - {id: "3", kind: objective, side: null, squares: [[0, 0, 0], [0, 1, 0], [0, 2, 0], [1, 0, 0], [1, 1, 0], [1, 2, 0], [2, 0, 0], [2, 1, 0], [2, 2, 0]], label: Engine room}
      - {id: "4", kind: objective, side: null, squares: [[12, 21, 0], [12, 22, 0], [12, 23, 0], [13, 21, 0], [13, 22, 0], [13, 23, 0], [14, 21, 0], [14, 22, 0], [14, 23, 0]], label: Engine room}
      - {id: "5", kind: objective, side: null, squares: [[3, 14, 0], [3, 15, 0], [3, 16, 0], [4, 14, 0], [4, 15, 0], [4, 16, 0], [5, 14, 0], [5, 15, 0], [5, 16, 0]], label: Engine room}
      features:
      - {kind: generator, square: [0, 0, 0]}
      - {kind: generator, square: [14, 23, 0]}
      - {kind: generator, square: [3, 14, 0]}
      - {kind: twist-switch, square: [8, 5, 0], label: Relay}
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
        - id: A1
          name: Abdiel
          rank: captain
          wargear: [storm-bolter-a1, power-sword, power-glove, grenade-launcher]
          profile: captain-a1
          title: Captain
          gear: Storm bolter, power sword, power glove, grenade launcher
          traits: [Brawler (+1 assault die), Watchful (overwatch costs 1 AP less), Hugging shadows (range 8)]
          leader: true
          command: 2
          supplies:
          - {wargear: grenade-launcher, label: Grenade launcher, load: 10}
          odds: {win: "38970/46656", lose: "3732/46656", shot: "11/36"}
          miniature: captain
        - id: A3
          name: Silas
          rank: marine
          wargear: [flamer, power-glove]
          profile: flamer-a3
          title: Terminator
          gear: Heavy flamer, power glove
          traits: [Brawler (+1 assault die)]
          supplies:
          - {wargear: flamer, label: Heavy flamer, load: 6}
          odds: {win: "2183/7776", lose: "3667/7776", shot: "5/6"}
          miniature: flamer
        - id: A4
          name: Orsino
          rank: marine
          wargear: [assault-cannon-a4, power-glove]
          profile: assault-cannon-a4
          title: Terminator
          gear: Assault cannon, power glove
          traits: [Brawler (+1 assault die), Belt Hoarder (+1 reload), 'Widowmaker (+2 in close assault, +1 parry)', Scattering (−1 to shooting dice)]
          supplies:
          - {wargear: assault-cannon-a4, label: Assault cannon, load: 10, reloads: 2}
          odds: {win: "38970/46656", lose: "3732/46656", shot: "91/216"}
          miniature: assault-cannon
        name: Abdiel
        title: Command squad
        house: false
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
          name: Ulric
          rank: sergeant
          wargear: [storm-bolter-c1, power-glove]
          profile: sergeant-c1
          title: Sergeant
          gear: Storm bolter, power glove
          traits: [Hugging shadows (range 8)]
          leader: true
          odds: {win: "441/1296", lose: "640/1296", shot: "11/36"}
          miniature: sergeant
        - id: C2
          name: Zadok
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
          name: Lucan
          rank: marine
          wargear: [storm-bolter-c3, power-glove]
          profile: storm-bolter-c3
          title: Terminator
          gear: Storm bolter, power glove
          traits: [Hugging shadows (range 8)]
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C4
          name: Jericho
          rank: marine
          wargear: [storm-bolter-c4, power-glove]
          profile: storm-bolter-c4
          title: Terminator
          gear: Storm bolter, power glove
          traits: [Hugging shadows (range 8)]
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        - id: C5
          name: Decimus
          rank: marine
          wargear: [storm-bolter-c5, power-glove]
          profile: storm-bolter-c5
          title: Terminator
          gear: Storm bolter, power glove
          traits: [Hugging shadows (range 8)]
          odds: {win: "225/1296", lose: "855/1296", shot: "11/36"}
          miniature: storm-bolter
        name: Ulric
        title: Standard squad
        house: true
        named: false
        reserve: false
        chapter: ""
        colours: []
      notes:
      - id: fortunes
        title: Fortunes
        text: These sheets already count Open nest, Scattering, Lost ground, Sealed nest, Hugging shadows and No dressings.
      - id: traits
        title: Marks of the expedition
        text: What stands under a model's wargear changes the figures of the reference sheet. His odds and tick boxes already count it. A 6 that would have killed still does.
    - id: stealers
      army: genestealers
      name: Genestealers
      army_name: Genestealers
      points: null
      spent: null
      timer_seconds: null
      blips:
        start: 3
        per_turn: 3
        total: null
        ambush: 2
        schedule:
        - {from_turn: 9, per_turn: 4}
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
      - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Captain, power sword', "4", "1D6+2, parry", "1D6+2", Terminator, "+2 command points"], [Sergeant, "4", "1D6+1", "1D6+1", Terminator, ""], [Terminator, "4", "1D6", "1D6", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""]]}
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
    victory:
    - {when: destroy, features: generator, count: 2, side: marines}
    arrivals:
    - {side: marines, at: deployment, squads: [A, C]}
    - {side: stealers, at: entries}
    twists:
    - id: targeting-relay
      name: Targeting Relay
      when: {switch: 2}
      do:
      - aim: {side: us, bonus: 1}
      - reinforce: {blips: 3}
      mark: {kind: switch, label: Relay, place: route, along: 30}
    terrain:
      generator: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true, is_goal: true}
      twist-switch: {}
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
        - kind: sergeant
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [storm-bolter, power-glove]
        - kind: storm-bolter
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter, power-glove]
        - kind: captain-a1
          title: Captain
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 2, parries: 1}
          side: {dice: 2, bonus: 2}
          rear: {dice: 2, bonus: 2}
          wargear: [storm-bolter-a1, power-sword, power-glove, grenade-launcher]
          actions: {overwatch: 1}
        - kind: flamer-a3
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2}
          side: {dice: 2}
          rear: {dice: 2}
          wargear: [flamer, power-glove]
        - kind: assault-cannon-a4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 2, bonus: 2, parries: 1}
          side: {dice: 2, bonus: 2}
          rear: {dice: 2, bonus: 2}
          wargear: [assault-cannon-a4, power-glove]
        - kind: sergeant-c1
          title: Sergeant
          ap: 4
          target: terminator
          front: {dice: 1, bonus: 1}
          side: {dice: 1, bonus: 1}
          rear: {dice: 1, bonus: 1}
          wargear: [storm-bolter-c1, power-glove]
        - kind: storm-bolter-c3
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-c3, power-glove]
        - kind: storm-bolter-c4
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-c4, power-glove]
        - kind: storm-bolter-c5
          title: Terminator
          ap: 4
          target: terminator
          front: {dice: 1}
          side: {dice: 1}
          rear: {dice: 1}
          wargear: [storm-bolter-c5, power-glove]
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
          storm-bolter-a1:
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
          storm-bolter-c1:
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
          storm-bolter-c3:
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
          storm-bolter-c4:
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
          storm-bolter-c5:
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
end: "785b8de36cbc"
