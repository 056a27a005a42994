# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
name: Necrons
side: Necrons
summary: Slow machines that repair themselves, and vanish when too few are left.
wargear: [extended]
rules: [necron-turn, self-repair, surrounded]
names: necrons
points: 20 house
max_bid: 50 house
phase_out: 25
limits:
  # House: a force with nothing that counts for Phase Out would vanish at once.
  - {count: squad, of: [warriors, flayed-ones, immortals], least: 1}
  - {count: model, of: [lord], most: 1}

usual: {rank: necron, ap: 4, target: light, front: 1d-1 house}
actions: {forward: 1 house, back: 2 house, turn: 1 house, about: 2 house, door: 1 house, assault: 1 house, overwatch: 2 house}

models:
  lord:
    title: Necron Lord
    rank: lord
    ap: 6
    target: tough
    repair: 3
    front: 2d house
    side: 1d house
    wargear: [warscythe]
    repairs_alone: true
  necron-warrior: {title: Necron Warrior, repair: 4, wargear: [gauss-flayer]}
  flayed-one:
    {title: Flayed One, repair: 4, front: 2d house, side: 1d house, wargear: [talons], rules: [gruesome]}
  immortal: {title: Immortal, target: armoured, repair: 3, front: 1d house, wargear: [gauss-blaster]}
  wraith:
    title: Wraith
    ap: 6
    target: nimble
    repair: 3
    front: 3d house
    side: 2d house
    wargear: [talons]
    rules: [phase-shift, ghostly]
  pariah: {title: Pariah, target: armoured, front: 1d house, wargear: [warscythe], rules: [pariah]}
  destroyer:
    title: Destroyer
    ap: 6
    target: skimmer
    repair: 3
    wargear: [gauss-cannon]
    rules: [skimmer]
    large: true
  heavy-destroyer:
    title: Heavy Destroyer
    ap: 6
    target: skimmer
    repair: 3
    wargear: [heavy-gauss-cannon]
    rules: [skimmer]
    large: true

squads:
  lord:
    title: Necron Lord
    cost: 9 house
    models: [lord]
    options: [resurrection-orb, phase-shifter, nightmare-shroud, veil-of-darkness]
    weight: 8
  warriors:
    title: Warrior squad
    cost: 6 house
    models: [4 necron-warrior]
    options: [extra-warriors, disruption-fields]
    weight: 25
    suits: [numbers, firepower]
  flayed-ones:
    title: Flayed One squad
    cost: 6 house
    models: [4 flayed-one]
    options: [extra-flayed-ones, disruption-fields]
    suits: [assault, numbers]
  immortals:
    title: Immortal squad
    cost: 6 house
    models: [2 immortal]
    options: [extra-immortal, disruption-fields]
    suits: [firepower]
  wraiths:
    title: Wraiths
    cost: 8 house
    models: [2 wraith]
    options: [extra-wraith]
    weight: 6
    suits: [assault, speed]
  pariahs: {title: Pariah, cost: 4 house, models: [pariah], options: [extra-pariah], weight: 3}
  destroyer:
    title: Destroyer
    cost: 8 house
    models: [destroyer]
    options: [heavy-gauss-cannon]
    suits: [firepower]

options:
  extra-warriors: {title: Two more Warriors, cost: 3 house, adds: [2 necron-warrior], most: 3 house}
  extra-flayed-ones: {title: Two more Flayed Ones, cost: 3 house, adds: [2 flayed-one], most: 3 house}
  extra-immortal: {title: Another Immortal, cost: 3 house, adds: [immortal], most: 3 house}
  extra-wraith: {title: A third Wraith, cost: 4 house, adds: [wraith]}
  extra-pariah: {title: Another Pariah, cost: 4 house, adds: [pariah], most: 3 house}
  heavy-gauss-cannon:
    title: A Heavy Destroyer in its place
    cost: 0 house
    model: [destroyer]
    becomes: heavy-destroyer
  disruption-fields:
    title: Disruption fields for the whole squad
    cost: 1 house
    gives: [disruption-field]
    everyone: true
    weight: 6
  resurrection-orb:
    title: A Resurrection Orb
    cost: 1 house
    gives: [resurrection-orb]
  phase-shifter:
    title: A Phase Shifter
    cost: 1 house
    gives: [phase-shifter]
  nightmare-shroud:
    title: A Nightmare Shroud
    cost: 1 house
    gives: [nightmare-shroud]
  veil-of-darkness:
    title: A Veil of Darkness
    cost: 1 house
    gives: [veil-of-darkness]

armoury:
  targets:
    skimmer: {name: Skimmer, like: tough, section_like: armoured}
  items:
    gauss-flayer:
      name: Gauss flayer
      shots:
        shot:
          ap: 1 house
          dice: 2 house
          score: 6 house
          against: {door: 6 house, monster: 6 house}
          sustained: 3 house
          traits: [move, overwatch, jams]
    gauss-blaster:
      name: Gauss blaster
      shots:
        shot:
          ap: 1 house
          dice: 2 house
          score: 5 house
          against: {door: 5 house}
          sustained: 3 house
          traits: [move, overwatch]
    gauss-cannon:
      name: Gauss cannon
      shots:
        shot:
          ap: 1 house
          dice: 3 house
          score: 5 house
          against: {door: 5 house}
          sustained: 3 house
          traits: [move, overwatch]
    heavy-gauss-cannon:
      name: Heavy gauss cannon
      shots:
        shot:
          ap: 2 house
          dice: 1 house
          score: 2 house
          against: {door: auto house}
          traits: [overwatch]
    warscythe:
      name: Warscythe
      front: +2 house
      shots:
        shot:
          ap: 1 house
          dice: 2 house
          score: 5 house
          against: {door: 5 house}
          sustained: 3 house
          traits: [move, overwatch]
    talons: {name: Talons}
    disruption-field: {name: Disruption field, front: +1 house}
    resurrection-orb:
      name: Resurrection Orb
      text: >-
        Necrons that fall within 6 squares of the Lord, himself too, may roll to repair whatever
        killed them, except a vortex.
    phase-shifter: {name: Phase Shifter, rules: [phase-shift]}
    nightmare-shroud:
      name: Nightmare Shroud
      rules: [terror]
      text: >-
        For 1 AP the Lord strikes Terror until the end of his own turn.
    veil-of-darkness:
      name: Veil of Darkness
      text: >-
        As his whole turn, the Lord teleports up to 12 squares, through anything.
  rules:
    necron-turn:
      title: Necron turn
      text: >-
        No command points. In order: test for Phase Out; repaired models return; roll Self Repair;
      clauses: [actions, vortices, flames, powers, markers]
    self-repair:
      title: Self Repair
      text: >-
        Lay a fallen Necron face down by its square. Next Necron turn, if one of its kind stands
        within 6 squares (the Lord needs none), roll its score to turn it face up; a turn later it
        returns prone, there or alongside. A section hit destroys it face down, and undoes the
        repair face up. Nothing repairs
        after an automatic kill, nor† after a heavy flamer, full auto, a crack, lance or las-cannon
        shot, a hammer, a chain fist, a force weapon or a monster.
      names:
        [monster, thunder-hammer, chain-fist, force-axe, force-claw, force-spear, nemesis-halberd,
         nemesis-sword]
    gruesome:
      title: Gruesome
      text: >-
        A foe who is not immune to Terror takes −1 in assault against it. Squad leaders,
        characters and the whole brood are immune.
      names:
        [sergeant, captain, librarian, grey-knight, nob, sybarite, succubus, great-harlequin, solitaire,
         shadowseer, death-jester, dreadnought, necron, lord, creature]
    phase-shift:
      title: Phase Shift
      second_chance: true
      text: >-
        A shot or assault that would kill it must be rolled again, at no cost or risk, and succeed
        again. Automatic kills, psychic creatures and force weapons charged with psi need only the
        one roll.
      names: [patriarch, magus, hive-tyrant, zoanthrope]
    ghostly:
      title: Ghostly
      text: >-
        It passes through doors, bulkheads, crates, rubble and fields at no cost, but cannot stop
        inside them, or pass models or flames.
    pariah:
      title: Pariah
      text: >-
        It never repairs. No psychic power or psi point works on it, and it dispels those that it
        walks into. A psyker who first sees it loses his AP, and can only defend himself until his
        next turn.
    skimmer:
      title: Skimmer
      text: >-
        It covers four squares, so it keeps to rooms and wide corridors. Rubble does not slow it.
