# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
name: Traitor Terminators
side: Traitors
summary: Chaos Terminators with combi-weapons, autocannons and Dreadnoughts.
wargear: [terminator, extended]
rules: [command-points]
extended_rules: [surrounded, marine-turn]
names: traitors
points: 22 house
max_bid: 50 house
most_time: 4 house
timer: {rule: leaders}
command: true
marines: true
limits:
  - {count: rank, of: [captain], most: 1}

usual: {rank: marine, ap: 4, target: terminator, front: 1d}
actions: {forward: 1, back: 2, turn: 1, about: 2 inferred, door: 1, assault: 1, overwatch: 2}

models:
  captain:
    title: Traitor Captain
    rank: captain
    leader: true
    command: 2
    front: 1d+2
    wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
  librarian:
    title: Traitor Librarian
    rank: librarian
    psi: 10 house
    front: 1d+1
    wargear: [storm-bolter, force-axe]
  sergeant:
    title: Traitor Sergeant
    rank: sergeant
    leader: true
    front: 1d+1
    wargear: [storm-bolter, power-glove]
  storm-bolter: {title: Traitor, wargear: [storm-bolter, power-glove]}
  combi-flamer: {title: Traitor, wargear: [combi-bolter, combi-flamer, power-glove]}
  flamer: {title: Traitor, wargear: [flamer, power-glove]}
  assault-cannon: {title: Traitor, wargear: [assault-cannon, power-glove]}
  autocannon: {title: Traitor, wargear: [autocannon, power-glove]}
  reaper: {title: Traitor, wargear: [reaper-autocannon, power-glove]}
  chain-fist: {title: Traitor, wargear: [storm-bolter, chain-fist]}
  lightning-claws: {title: Traitor, wargear: [lightning-claws]}
  dreadnought:
    title: Dreadnought
    rank: dreadnought
    target: monster
    front: 3d+2 house
    side: 1d+1 house
    wargear: [twin-heavy-bolters, mounted-cannon, mounted-flamer]
    rules: [dreadnought, volley]
    large: true
  long-dreadnought:
    title: Long-legged Dreadnought
    rank: dreadnought
    ap: 6
    target: monster
    front: 3d+2 house
    side: 1d+1 house
    wargear: [twin-heavy-bolters, mounted-cannon, mounted-flamer]
    rules: [dreadnought, volley]
    miniature: dreadnought
    large: true

squads:
  standard:
    title: Traitor squad
    cost: 10 house
    models: [sergeant, autocannon, 3 storm-bolter]
    options:
      [extra-traitor, captain, flamer, assault-cannon, reaper, second-flamer, second-cannon,
       combi-flamer, chain-fist, lightning-claws, flamer-reload, cannon-reload, blind-grenades]
    weight: 25
    suits: [numbers]
  retinue:
    title: Retinue
    cost: 4 house
    models: [sergeant, 2 storm-bolter]
    options: [extra-traitor, captain, combi-flamer, chain-fist, lightning-claws, blind-grenades]
    weight: 6
    suits: [speed, assault]
  havocs:
    title: Havocs
    cost: 6 house
    models: [autocannon, storm-bolter]
    options:
      [extra-traitor, reaper, flamer, assault-cannon, flamer-reload, cannon-reload, blind-grenades]
    weight: 8
    suits: [firepower]
  librarian:
    title: Librarian
    cost: 4 house
    models: [librarian]
    options: [librarian-level]
    weight: 3
    suits: [assault]
  dreadnought:
    title: Dreadnought
    cost: 18 house
    models: [dreadnought]
    options: [long-legs, four-mounts]
    suits: [firepower]

options:
  extra-traitor: {title: Another Traitor, cost: 1 house, adds: [storm-bolter], most: 2 house, weight: 4}
  captain:
    {title: A Captain in place of the Sergeant, cost: 3 house, model: [sergeant], becomes: captain}
  flamer:
    title: A heavy flamer in place of the autocannon
    cost: 0 house
    model: [autocannon]
    becomes: flamer
  assault-cannon:
    title: An assault cannon in place of the autocannon
    cost: 0 house
    model: [autocannon]
    becomes: assault-cannon
  reaper:
    title: A Reaper in place of the autocannon
    cost: 0 house
    model: [autocannon]
    becomes: reaper
  second-flamer:
    title: A second heavy weapon, a flamer
    cost: 4 house
    model: [storm-bolter]
    becomes: flamer
    choice: second-weapon
  second-cannon:
    title: A second heavy weapon, an assault cannon
    cost: 4 house
    model: [storm-bolter]
    becomes: assault-cannon
    choice: second-weapon
  combi-flamer:
    title: A combi bolter-flamer for one Traitor
    cost: 1 house
    model: [storm-bolter]
    becomes: combi-flamer
    most: 2 house
  chain-fist:
    title: A chain fist for one Traitor
    cost: 1 house
    model: [storm-bolter]
    becomes: chain-fist
    weight: 3
  lightning-claws:
    title: Lightning claws for one Traitor
    cost: 0 house
    model: [storm-bolter]
    becomes: lightning-claws
    weight: 4
    suits: [assault]
  flamer-reload: {title: A flamer reload, cost: 2 house, reloads: flamer}
  cannon-reload: {title: A further cannon reload, cost: 1 house, reloads: assault-cannon, most: 2 house}
  librarian-level:
    {title: A further level, cost: 3 house, model: [librarian], level: true, most: 3 house, weight: 4}
  blind-grenades:
    title: Blind grenades for the whole squad
    cost: 1 house
    gives: [blind-grenades]
    everyone: true
    weight: 0
  long-legs: {title: Long legs, cost: 1 house, model: [dreadnought], becomes: long-dreadnought}
  four-mounts:
    title: Two more mounts, with a missile launcher and a heavy plasma gun
    cost: 8 house
    gives: [mounted-missiles, mounted-plasma]

armoury:
  items:
    combi-bolter:
      name: Combi-bolter
      shots:
        shot:
          ap: 1
          dice: 1
          score: 6
          against: {hybrid: 4 inferred, terminator: 6 inferred, door: none}
          sustained: 2
          traits: [move, overwatch]
    combi-flamer:
      name: Combi-flamer
      load: 6
      rules: [fire]
      text: >-
        Say which barrel fires. The flamer cannot be reloaded.
      shots:
        shot:
          ap: 2
          range: 12
          dice: 1
          score: 4
          against: {terminator: 5 house, power-armour: 2, door: none}
          traits: [section]
          leaves: flames
      text_is_data: true
    autocannon:
      name: Autocannon
      shots:
        shot:
          ap: 1 house
          dice: 1 inferred
          score: 3 inferred
          against: {hybrid: auto inferred, terminator: 4 inferred, door: 2 inferred}
          sustained: 3 house
          traits: [move]
    reaper-autocannon:
      name: Reaper autocannon
      shots:
        shot:
          ap: 2 house
          dice: 3 house
          score: 3 house
          against: {door: 3 house}
          traits: [move]
    twin-heavy-bolters:
      name: Twin heavy bolters
      text: >-
        They also fire with a turn. Roll two dice for each gun: a double on either jams both, and
        nothing fires until it is cleared.
      shots:
        shot:
          ap: 1
          dice: 4 inferred
          score: 6 inferred
          against: {hybrid: 4 inferred, terminator: 6 inferred, door: 6 inferred}
          sustained: 3 house
          traits: [move, overwatch, jams]
          effects: [paired]
      text_is_data: true
    mounted-cannon:
      name: Mounted assault cannon
      shots:
        burst:
          name: burst
          ap: 1
          dice: 3
          score: 5
          against: {hybrid: 3 inferred, terminator: 5 inferred, door: 5, bulkhead: 6}
          sustained: 3
        full-auto:
          name: full auto
          ap: 2
          dice: 3
          score: 3 inferred
          against: {hybrid: auto inferred, terminator: 3 inferred, door: 3 inferred, bulkhead: none}
          traits: [arc]
          effects: [wrecks]
    mounted-flamer:
      name: Mounted heavy flamer
      rules: [fire]
      shots:
        shot:
          ap: 2
          range: 12
          dice: 1
          score: 2
          against: {terminator: 3, power-armour: 2 house, hybrid: auto inferred, crate: 6}
          traits: [section]
          leaves: flames
          effects: [wrecks]
    mounted-missiles:
      name: Mounted missiles
      shots:
        crack: {name: crack, ap: 2, dice: 1, score: 2, against: {door: auto}, effects: [wrecks]}
        plasma:
          name: plasma
          ap: 2
          dice: 1
          score: 4
          against: {terminator: 6, power-armour: 4, door: 5}
          traits: [section]
    mounted-plasma:
      name: Mounted plasma gun
      text: >-
        One maximal shot a turn.
      shots:
        low-power:
          name: low power
          ap: 2 house
          dice: 2 house
          score: 4 house
          against: {door: 5 house}
        maximal:
          name: maximal
          ap: 3
          dice: 1 house
          score: 2 house
          against: {terminator: 3 house, door: 3 house}
          traits: [section]
          effects: [once]
      text_is_data: true
  rules:
    dreadnought:
      title: Dreadnought
      text: >-
        It covers four squares, so it keeps to rooms and wide corridors, and pays 2† AP to turn
        90°. It is never prone, and leaves four squares of rubble. With only Dreadnoughts left
        there are no command points. Mounted weapons fire only while halted, and never run dry or
        blow up.
    volley:
      title: Volley
      text: >-
        Halted, it pays the AP of the dearest weapon that it fires. Every other weapon then fires
        as often as those AP would allow, at any targets.
