# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.

items:
  fleshborer:
    name: Fleshborer
    shots:
      shot:
        ap: 1 house
        range: 12 house
        dice: 1 house
        score: 6 house
        sustained: 2 house
        traits: [move, bio]
  devourer:
    name: Devourer
    shots:
      shot:
        ap: 1 house
        range: 12 house
        dice: 2 house
        score: 6 house
        sustained: 3 house
        traits: [move, bio]
  spike-rifle:
    name: Spike rifle
    text: >-
      After a shot it regrows through the whole of its next turn.
    shots:
      shot: {ap: 2 house, dice: 1 house, score: 3 house, against: {door: 5 house}, effects: [recharges]}
    text_is_data: true
  strangleweb:
    name: Strangleweb
    text: >-
      A hit does not kill. The victim falls prone and is helpless until his next turn, when 4 AP
      cut him free. Once a turn†.
    shots:
      shot: {ap: 2 house, range: 8 house, dice: 1 house, score: 3 house, traits: [bio],
         effects: [webs, once]}
    text_is_data: true
  deathspitter:
    name: Deathspitter
    text: >-
      Once a turn†. It cannot harm the brood.
    shots:
      shot:
        ap: 2 house
        range: 12 house
        dice: 1 house
        score: 4 house
        against: {terminator: 6 house, power-armour: 4 house, door: 5 house}
        traits: [section, bio]
        effects: [once]
    text_is_data: true
  barbed-strangler:
    name: Barbed strangler
    text: >-
      Once a turn. It cannot harm the brood.
    shots:
      shot: {ap: 2 house, range: 12 house, dice: 1 house, score: 2 house, traits: [bio], effects: [once]}
    text_is_data: true
  venom-cannon:
    name: Venom cannon
    text: >-
      A hit, or a shot at an empty square, shatters over the section. It can kill the firer's
      own kind.
    shots:
      hit: {name: hit, ap: 2 house, dice: 1 house, score: 3 house, against: {door: 3 house},
         effects: [shatters]}
      shatter:
        name: shatter
        ap: 0
        dice: 1 house
        score: 6 house
        against: {terminator: none house, power-armour: 4 house}
        traits: [section]
        effects: [follows]
    text_is_data: true
  bioplasma:
    name: Bioplasma bolt
    text: >-
      Once a turn.
    shots:
      shot:
        ap: 2 house
        range: 12 house
        dice: 1 house
        score: 2 house
        against: {door: auto house}
        effects: [once]
    text_is_data: true
  boneswords: {name: Boneswords}
  bonesword: {name: Bonesword}
  scything-talons: {name: Scything talons, front: +1 house}
  small-talons: {name: Small scything talons, front: +1 house}
  lash-whip:
    name: Lash whip
    text: >-
      A tied assault, whoever began it, leaves the foe prone.

rules:
  hive-mind:
    title: Hive Mind
    text: "It can spend command points, if its side has any."
  tyranid-turn:
    title: Tyranid turn
    text: "In order:"
    clauses:
      [brood-command, blips, squigs, brood-cards, actions, vortices, flames, powers, markers]
