# The Terminator list of Deathwing. A figure is published unless `inferred` or `house` follows it.
name: Terminators
side: Marines
summary: Space Marines in Terminator armour, from the Deathwing force list.
wargear: [terminator, extended]
rules: [command-points]
extended_rules: [surrounded, marine-turn]
points: 22 house
max_bid: 50
campaign_bid: 125
most_time: 4
timer: {rule: leaders}
command: true
marines: true
corridor: 5
limits:
  - {count: rank, of: [sergeant, captain], least: 1}
  - {count: rank, of: [captain], most: 1}
  - {count: model, of: [grey-knight-adviser], most: 2, unless: [grey-knight-sergeant]}
stand_ins: {hammer-sergeant: sergeant}

usual: {rank: marine, ap: 4, target: terminator, front: 1d}
actions: {forward: 1, back: 2, turn: 1, about: 2 inferred, door: 1, assault: 1, overwatch: 2}

models:
  captain:
    title: Captain
    rank: captain
    leader: true
    command: 2
    front: 1d+2
    wargear: [storm-bolter, power-sword, power-glove, grenade-launcher]
  librarian:
    {title: Librarian, rank: librarian, psi: 10, front: 1d+1, wargear: [storm-bolter, force-axe]}
  sergeant:
    title: Sergeant
    rank: sergeant
    leader: true
    front: 1d+1
    wargear: [storm-bolter, power-glove]
  sword-sergeant:
    title: Sergeant
    rank: sergeant
    leader: true
    front: 1d+1
    wargear: [storm-bolter, power-sword]
    miniature: sergeant
  storm-bolter: {title: Terminator, wargear: [storm-bolter, power-glove]}
  flamer: {title: Terminator, wargear: [flamer, power-glove]}
  assault-cannon: {title: Terminator, wargear: [assault-cannon, power-glove]}
  chain-fist: {title: Terminator, wargear: [storm-bolter, chain-fist]}
  lightning-claws: {title: Terminator, wargear: [lightning-claws]}
  thunder-hammer: {title: Terminator, wargear: [thunder-hammer, storm-shield]}
  cyclone: {title: Terminator, wargear: [cyclone, storm-bolter]}
  grey-knight-sergeant:
    title: Grey Knight Sergeant
    rank: sergeant
    leader: true
    command: 2
    front: 1d+2 house
    wargear: [storm-bolter, nemesis-sword]
    rules: [psychic-blast]
    miniature: grey-knight
    cards: true
  grey-knight:
    title: Grey Knight
    front: 1d+1 house
    wargear: [storm-bolter, nemesis-halberd]
    rules: [psychic-blast]
    cards: true
  grey-knight-adviser:
    title: Grey Knight
    front: 1d+1 house
    wargear: [storm-bolter, nemesis-halberd]
    rules: [psychic-blast]
    miniature: grey-knight
    cards: true

squads:
  command:
    title: Command squad
    cost: 20
    models: [captain, librarian, flamer, assault-cannon, storm-bolter]
    options: [librarian-level, flamer-reload, cannon-reload, blind-grenades]
    weight: 5
  standard:
    title: Standard squad
    cost: 10 inferred
    models: [sergeant, flamer, 3 storm-bolter]
    options:
      - assault-cannon
      - cyclone
      - captain
      - power-sword
      - second-flamer
      - second-cannon
      - chain-fist
      - lightning-claws
      - thunder-hammer
      - flamer-reload
      - cannon-reload
      - blind-grenades
    weight: 30
    suits: [firepower, flame]
  close-assault:
    title: Close assault squad
    cost: 7
    models: [sword-sergeant, lightning-claws, thunder-hammer, 2 storm-bolter]
    options: [flamer, chain-fist, flamer-reload, blind-grenades]
    suits: [assault, speed]
  heavy-weapon:
    title: Heavy weapon squad
    cost: 6
    models: [flamer, storm-bolter]
    options: [assault-cannon, cyclone, flamer-reload, cannon-reload, blind-grenades]
    weight: 6
    suits: [firepower, flame]
  scout:
    title: Scout squad
    cost: 4
    models: [sergeant, 2 storm-bolter]
    options: [power-sword, lightning-claws, thunder-hammer, blind-grenades]
    weight: 5
    suits: [speed, numbers]
  grey-knights:
    title: Grey Knight squad
    cost: 16 house
    models: [grey-knight-sergeant, 2 grey-knight]
    options: [extra-knight]
    extended: true
    suits: [assault]
  grey-knight-advisers:
    title: Grey Knight adviser
    cost: 5 house
    models: [grey-knight-adviser]
    options: [second-adviser]
    extended: true
    suits: [assault]

options:
  captain:
    title: A Captain in place of the Sergeant
    cost: 3 inferred
    model: [sergeant]
    becomes: captain
    suits: [speed]
  power-sword:
    title: A power sword for the Sergeant
    cost: 1
    model: [sergeant]
    becomes: sword-sergeant
    suits: [assault]
  librarian-level:
    {title: A further level for the Librarian, cost: 3, model: [librarian], level: true, most: 3}
  assault-cannon:
    title: An assault cannon in place of the flamer
    cost: 0
    model: [flamer]
    becomes: assault-cannon
    weight: 15
    suits: [firepower, speed]
  flamer:
    title: A flamer for one Terminator
    cost: 4
    model: [storm-bolter]
    becomes: flamer
    weight: 20
    suits: [firepower, flame]
  second-flamer:
    title: A second heavy weapon, a flamer
    cost: 4
    model: [storm-bolter]
    becomes: flamer
    choice: second-weapon
    suits: [firepower, flame]
  second-cannon:
    title: A second heavy weapon, an assault cannon
    cost: 4
    model: [storm-bolter]
    becomes: assault-cannon
    choice: second-weapon
    suits: [firepower]
  chain-fist:
    title: A chain fist for one Terminator
    cost: 1
    model: [storm-bolter]
    becomes: chain-fist
    weight: 4
    suits: [speed]
  lightning-claws:
    title: Lightning claws for one Terminator
    cost: 0
    model: [storm-bolter]
    becomes: lightning-claws
    choice: assault-weapon
    weight: 3
    suits: [assault]
  thunder-hammer:
    title: Thunder hammer and storm shield for one Terminator
    cost: 0
    model: [storm-bolter]
    becomes: thunder-hammer
    choice: assault-weapon
    weight: 3
    suits: [assault]
  flamer-reload:
    {title: A flamer reload, cost: 2, reloads: flamer, weight: 20, suits: [firepower]}
  cannon-reload:
    {title: A further cannon reload, cost: 1, reloads: assault-cannon, most: 2, weight: 6}
  cyclone:
    title: A Cyclone in place of the flamer
    cost: 0 house
    model: [flamer]
    becomes: cyclone
    extended: true
    suits: [firepower]
  blind-grenades:
    title: Blind grenades for the whole squad
    cost: 1 house
    gives: [blind-grenades]
    everyone: true
    extended: true
    weight: 0
  extra-knight:
    {title: Another Grey Knight, cost: 5 house, adds: [grey-knight], most: 2, extended: true}
  second-adviser:
    {title: A second Grey Knight, cost: 5 house, adds: [grey-knight-adviser], extended: true}
