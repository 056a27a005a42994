# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
name: Power armour
side: Marines
summary: Tactical, Devastator and assault squads in power armour, with grenades and missiles.
wargear: [power-armour, extended]
rules: [command-points, light-footed, terminus]
extended_rules: [rapid-fire, surrounded, marine-turn]
points: 20 house
max_bid: 40
timer: {rule: leaders, base: 120}
command: true
marines: true

usual: {rank: marine, ap: 4, target: power-armour, front: 1d-2}
actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1, overwatch: 2}

models:
  sergeant: {title: Sergeant, rank: sergeant, leader: true, front: 1d-1, wargear: [bolter]}
  grenadier-sergeant:
    title: Sergeant
    rank: sergeant
    leader: true
    front: 1d-1
    wargear: [bolter, crack-grenades, frag-grenades]
    miniature: sergeant
  bolter: {title: Marine, wargear: [bolter]}
  flamer: {title: Marine, wargear: [flamer]}
  missile-launcher: {title: Marine, wargear: [missile-launcher]}
  grenadier: {title: Marine, wargear: [bolter, crack-grenades, frag-grenades], miniature: bolter}
  grenadier-flamer:
    {title: Marine, wargear: [flamer, crack-grenades, frag-grenades], miniature: flamer}
  tarantula: {title: Tarantula gunner, wargear: [tarantula], fends: 6}

squads:
  tactical:
    title: Tactical squad
    cost: 8
    models: [sergeant, flamer, missile-launcher, 7 bolter]
    options: [grenades, plasma-grenades, melta-bombs, needler, proximity-grenades, field-generator]
    weight: 30
    suits: [numbers]
  devastator:
    title: Devastator squad
    cost: 14
    models: [grenadier-sergeant, 2 grenadier-flamer, 2 missile-launcher, 5 grenadier]
    options: [plasma-grenades, melta-bombs]
    weight: 20
    suits: [firepower]
  heavy-weapons:
    title: Heavy weapons squad
    cost: 4
    models: [2 missile-launcher, 2 bolter]
    weight: 7
    suits: [firepower]
  close-assault:
    title: Close assault squad
    cost: 5
    models: [grenadier-sergeant, 2 flamer, 2 grenadier]
    options: [melta-bombs]
    suits: [assault, speed]
  tarantula:
    title: Tarantula
    cost: 5 house
    models: [tarantula]
    extended: true
    weight: 8
    suits: [firepower]

options:
  grenades:
    title: Crack and frag grenades for the whole squad
    cost: 1
    gives: [crack-grenades, frag-grenades]
    everyone: true
    weight: 40
  plasma-grenades:
    title: Plasma grenades for the Sergeant
    cost: 1
    model: [sergeant, grenadier-sergeant]
    gives: [plasma-grenades]
    choice: bombs
  melta-bombs:
    title: Melta-bombs for the Sergeant
    cost: 1
    model: [sergeant, grenadier-sergeant]
    gives: [melta-bombs]
    choice: bombs
  needler:
    title: A needler-bolter for one Marine
    cost: 1 house
    model: [bolter]
    gives: [needler]
    extended: true
    weight: 4
  proximity-grenades:
    title: Proximity grenades for one Marine
    cost: 1 house
    model: [bolter]
    gives: [proximity-grenades]
    extended: true
    weight: 4
  field-generator:
    title: A power field generator for the Sergeant
    cost: 1 house
    model: [sergeant]
    gives: [power-field-generator]
    extended: true
    weight: 4

armoury:
  rules:
    light-footed:
      title: Turning in power armour
      text: >-
        A 90° turn is free, but never twice running. In the enemy's turn it costs 1 command point,
        and turning about costs 2.
    terminus:
      title: Terminus
      needs: frag-grenades
      primes: frag-grenades
      ap: 2
      text: >-
        For 2 AP a Marine primes a frag grenade, and fights on as usual. If he loses a close assault
        he and his foe both die, and the rest of the section takes a frag hit.
    crack-terminus:
      title: Terminus
      replaces: terminus
      primes: crack-grenades
      text: >-
        For 2 AP a Marine primes a crack grenade, and fights on as usual. If he dies in close assault
        his killer takes a crack grenade hit. If he is shot, it harms nobody else.
    rapid-fire:
      title: Rapid Fire
      needs: bolter
      text: >-
        In his own turn a Marine with a bolter may spend 4 AP on six shots from where he stands. Only
        the first four draw overwatch. He can use no command points afterwards until his next turn.
      names: [bolter]
  items:
    tarantula:
      name: Tarantula
      text: >-
        Gun and gunner fill three squares in a line. Forward 1 AP, back 2, sideways 3; a turn costs 1
        in a clear 3×3, 2 at a crossing, 4 at a tee and 5 at a corner. It shields him from shots in
        its arc, is hit as a Terminator†, and breaks to a 6 in assault. After a barrage it misses the
        next turn. He may blow it up (1 AP, or free when attacked), striking the section as plasma†.
        If he dies or unplugs (2 AP; he has a bolter), it explodes at the end of the next Marine turn
        unless a Marine plugs in (1 AP).
      shots:
        shot: {ap: 2 house, dice: 2 house, score: 2 house, against: {door: auto house}, effects: [wrecks]}
        overwatch:
          name: overwatch
          ap: 2
          range: 12
          dice: 2 house
          score: 4 house
          against: {door: 4 house}
          traits: [overwatch]
          effects: [watch-only, wrecks]
        barrage:
          {name: barrage, ap: 4 house, dice: 3 house, score: 3 house, against: {door: 3 house}, traits: [arc],
           effects: [spends, wrecks]}
      hit_as: terminator
      stows: [bolter]
      overload:
        {ap: 1, dice: 1, score: 4, against: {terminator: 6, power-armour: 4, door: 5}, traits: [section]}
