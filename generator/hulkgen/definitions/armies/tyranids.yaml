# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
like: genestealers
name: Tyranids
side: Tyranids
summary: Genestealers, with Gaunts, Warriors and monsters behind the lettered blips.
wargear: [bioweapons, extended]
rules: [tyranid-turn, flanked, surrounded]

actions:
  {forward: 1 house, back: 2 house, turn: 0 house, about: 1 house, door: 1 house, assault: 1 house}

models:
  termagant:
    title: Termagant
    target: gaunt
    front: 1d-1 house
    wargear: [fleshborer]
  termagant-devourer:
    title: Termagant
    target: gaunt
    front: 1d-1 house
    wargear: [devourer]
  termagant-spike-rifle:
    title: Termagant
    target: gaunt
    front: 1d-1 house
    wargear: [spike-rifle]
  termagant-strangleweb:
    title: Termagant
    target: gaunt
    front: 1d-1 house
    wargear: [strangleweb]
  hormagaunt:
    title: Hormagaunt
    target: gaunt
    front: 2d-1 house
    side: 1d-1 house
    wargear: [small-talons]
    rules: [gaunt-leap]
  squigs:
    title: Squig base
    target: gaunt
    front: 1d-3
    rules: [squigs]
  warrior-boneswords:
    title: Bonesword Warrior
    target: tough
    front: "3d+3, 2 parries house"
    side: 2d+2, 1 parry house
    wargear: [boneswords]
    rules: [hive-mind]
  warrior-talons:
    title: Tyranid Warrior
    target: tough
    front: 3d+1 house
    side: 2d house
    wargear: [scything-talons, lash-whip]
    rules: [hive-mind]
  warrior-deathspitter:
    title: Tyranid Warrior
    target: tough
    front: 2d+1 house
    side: 2d house
    wargear: [deathspitter]
    rules: [hive-mind]
  warrior-devourer:
    title: Tyranid Warrior
    target: tough
    front: 2d+1 house
    side: 2d house
    wargear: [devourer]
    rules: [hive-mind]
  warrior-strangler:
    title: Tyranid Warrior
    target: tough
    front: 2d+1 house
    side: 2d house
    wargear: [barbed-strangler]
    rules: [hive-mind]
  warrior-venom-cannon:
    title: Tyranid Warrior
    target: tough
    front: 2d+1 house
    side: 2d house
    wargear: [venom-cannon]
    rules: [hive-mind]
  lictor:
    title: Lictor
    target: tough
    front: 4d+1 house
    rules: [lictor, hive-mind]
  zoanthrope:
    title: Zoanthrope
    target: tough
    front: 2d house
    side: 1d house
    rules: [zoanthrope, zoanthrope-powers, hive-mind]
    cards: true
  carnifex:
    title: Carnifex
    target: monster
    front: 4d+3 house
    side: 3d+2 house
    rear: 2d house
    wargear: [bioplasma]
    rules: [carnifex, terror, sweeping-blows, hive-mind]
    large: true
  hive-tyrant:
    title: Hive Tyrant
    ap: 9
    target: tough
    front: "4d+2, 1 parry house"
    side: 3d+1 house
    rear: 2d house
    wargear: [venom-cannon, bonesword, lash-whip]
    rules: [hive-tyrant, terror, sweeping-blows]
    side_command: 2

blips:
  cup: expanded
  broods:
    - {models: [3 termagant], weight: 20}
    - {models: [2 termagant-devourer]}
    - {models: [termagant-spike-rifle, termagant], weight: 6}
    - {models: [termagant-strangleweb, termagant], weight: 6}
    - {models: [3 hormagaunt], weight: 20}
    - {models: [5 hormagaunt], weight: 5}
    - {models: [squigs], weight: 8}
    - {models: [warrior-boneswords], weight: 8}
    - {models: [warrior-talons], weight: 4}
    - {models: [warrior-deathspitter], weight: 6}
    - {models: [warrior-devourer], weight: 3}
    - {models: [warrior-strangler], weight: 3}
    - {models: [warrior-venom-cannon], weight: 3}
    - {models: [lictor], weight: 5, once: true}
    - {models: [zoanthrope], weight: 15, once: true}
    - {models: [carnifex], weight: 6, once: true}
    - {models: [hive-tyrant], weight: 4, once: true}
  letters:
    slow-the-swarm:
      A: termagant-devourer
      B: termagant-devourer
      C: termagant-devourer
      D: 2 hormagaunt
      E: 2 hormagaunt
      F: 2 hormagaunt
      G: 3 termagant
      H: 3 termagant
      I: 3 termagant
      J: 3 termagant

armoury:
  rules:
    gaunt-leap:
      title: Hormagaunt Leap
      text: >-
        For 2 AP it jumps the square ahead, over friends, crates or rubble but not foes or flames,
        to an empty square. Overwatch fires only as it lands.
    squigs:
      title: Squigs
      text: >-
        They face every way, block neither sight nor shots, let the brood pass, eat the rubble
        that they cross, and stop after a kill. Only a section effect destroys them: otherwise
        they regrow for a turn, then knock any model on them prone into a free square, or eat it.
        They need not be killed to win.
    lictor:
      title: Lictor
      text: >-
        It turns to face any attacker before the dice are rolled. If both players agree, a
        revealed ambush blip is a Lictor on a D6 roll of 1.
    zoanthrope:
      title: Zoanthrope
      text: >-
        A level 4 psyker with one free Force card against each psychic attack. It has four cards,
        or shares the Hybrids' hand.
    zoanthrope-powers:
      title: Four powers
      text: >-
        Each lasts until the next Tyranid turn. The Horror (6 AP): a Gaunt, Squig or Warrior in
        sight within 12 strikes Terror. Psychic Scream (8 AP, 4 cards; not two turns running):
        enemy psykers can use nothing. Warp Field (4 AP, the whole hand): it is proof against all
        powers, and uses none. Warp Blast (4 AP, 3 cards) is instant: everything in a section in
        sight within 8 dies on 3+†.
    carnifex:
      title: Carnifex
      text: >-
        It covers four squares (one on a hive ship), so it keeps to rooms and wide corridors. It
        cannot climb, and is never prone.
    sweeping-blows:
      title: Sweeping blows
      text: >-
        It kills a beaten attacker at either side, but does not then turn.
    hive-tyrant:
      title: Hive Tyrant
      text: >-
        While it is on the board its side has D6+2 command points. If there is already a hand of
        Psychic Attack Cards it adds two, and may play one a turn at level 4.
