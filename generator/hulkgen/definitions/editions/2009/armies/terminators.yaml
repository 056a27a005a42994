# The twelve Terminators of the box. It has no points list, so they are priced by Deathwing's method:
# 1 a model, +1 for a leader, a sword or a chain fist, +4 for a heavy weapon and +3 for 10 psi points.
replace: true
name: Terminators
side: Marines
summary: The Terminators of the 2009 box, at house prices.
wargear: [terminator]
rules: [command-points, answer-first, brief-overwatch, guard]
points: 24 house
max_bid: 50 house
campaign_bid: 125
timer: {rule: leaders, base: 180, per_leader: 0, house: true}
command: true
corridor: 5
limits:
  - {count: rank, of: [sergeant], least: 1}
stand_ins: {captain: sergeant, thunder-hammer: hammer-sergeant}

usual: {rank: marine, ap: 4, target: terminator, front: 1d}
actions:
  {forward: 1, back: 2, turn: 1, about: 2 inferred, door: 1, assault: 1, overwatch: 2, guard: 2 inferred}

models:
  sword-sergeant:
    title: Sergeant
    rank: sergeant
    leader: true
    front: 1d+1
    wargear: [storm-bolter, power-sword]
    rules: [second-draw]
    miniature: sergeant
  hammer-sergeant:
    title: Sergeant
    rank: sergeant
    leader: true
    front: 1d+1
    wargear: [thunder-hammer, storm-shield]
    rules: [second-draw]
  librarian:
    {title: Librarian, rank: librarian, psi: 20 inferred, front: 1d+1, wargear: [storm-bolter, force-axe]}
  storm-bolter: {title: Terminator, wargear: [storm-bolter, power-glove]}
  flamer: {title: Terminator, wargear: [flamer, power-glove]}
  assault-cannon: {title: Terminator, wargear: [assault-cannon, power-glove]}
  chain-fist: {title: Terminator, wargear: [storm-bolter, chain-fist]}
  lightning-claws: {title: Terminator, wargear: [lightning-claws]}

squads:
  standard:
    title: Standard squad
    cost: 11 house
    models: [sword-sergeant, flamer, 3 storm-bolter]
    options: [assault-cannon, chain-fist, lightning-claws]
    weight: 30
    suits: [firepower, flame]
  close-assault:
    title: Close assault squad
    cost: 7 house
    models: [hammer-sergeant, chain-fist, lightning-claws, 2 storm-bolter]
    options: [flamer, cannon]
    weight: 30
    suits: [assault, speed]
  heavy-weapon:
    title: Heavy weapon squad
    cost: 6 house
    models: [flamer, storm-bolter]
    options: [assault-cannon, chain-fist, lightning-claws]
    weight: 6
    suits: [firepower, flame]
  scout:
    title: Scout squad
    cost: 4 house
    models: [hammer-sergeant, 2 storm-bolter]
    options: [power-sword, chain-fist, lightning-claws]
    suits: [speed, numbers]
  librarian:
    title: Librarian
    cost: 7 house
    models: [librarian]
    options: [bodyguard]
    suits: [assault]

options:
  power-sword:
    title: Storm bolter and power sword for the Sergeant
    cost: 1 house
    model: [hammer-sergeant]
    becomes: sword-sergeant
    suits: [firepower]
  assault-cannon:
    title: An assault cannon in place of the flamer
    cost: 0 house
    model: [flamer]
    becomes: assault-cannon
    weight: 15
    suits: [firepower, speed]
  flamer:
    title: A flamer for one Terminator
    cost: 4 house
    model: [storm-bolter]
    becomes: flamer
    choice: heavy-weapon
    suits: [firepower, flame]
  cannon:
    title: An assault cannon for one Terminator
    cost: 4 house
    model: [storm-bolter]
    becomes: assault-cannon
    choice: heavy-weapon
    suits: [firepower]
  chain-fist:
    title: A chain fist for one Terminator
    cost: 1 house
    model: [storm-bolter]
    becomes: chain-fist
    weight: 4
    suits: [speed]
  lightning-claws:
    title: Lightning claws for one Terminator
    cost: 0 house
    model: [storm-bolter]
    becomes: lightning-claws
    weight: 3
    suits: [assault]
  bodyguard:
    {title: A Terminator to go with him, cost: 1 house, adds: [storm-bolter], most: 2, suits: [numbers]}
