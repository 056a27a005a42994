# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.

items:
  bolt-pistol:
    name: Bolt pistol
    shots:
      shot:
        ap: 1 house
        range: 12 inferred
        dice: 1 inferred
        score: 6 inferred
        against: {hybrid: 4 inferred, terminator: 6 inferred, door: none inferred}
        sustained: 2 house
        traits: [move, overwatch]
  laspistol:
    name: Laspistol
    shots:
      shot:
        ap: 1 house
        range: 12 inferred
        dice: 1 inferred
        score: 6 inferred
        against: {hybrid: 4 inferred, terminator: 6 inferred, door: none inferred}
        traits: [move]
  lasgun:
    name: Lasgun
    shots:
      shot:
        ap: 1 house
        dice: 1 inferred
        score: 6 inferred
        against: {hybrid: 4 inferred, terminator: 6 inferred, door: none inferred}
        sustained: 2 house
        traits: [move, overwatch]
  plasma-pistol:
    name: Plasma pistol
    text: >-
      After a shot it recharges through the whole of its next turn.
    shots:
      shot:
        ap: 1 house
        range: 6 house
        dice: 1 inferred
        score: 5 inferred
        against: {hybrid: 2 inferred, terminator: 4 inferred, door: 5 inferred}
        traits: [move]
        effects: [recharges]
    text_is_data: true
  plasma-gun:
    name: Plasma gun
    text: >-
      After a shot it recharges through the whole of its next turn†.
    shots:
      shot:
        ap: 1 house
        range: 12 house
        dice: 1 inferred
        score: 4 inferred
        against: {hybrid: 2 inferred, terminator: 3 inferred, door: 5 inferred}
        effects: [recharges]
    text_is_data: true
  heavy-bolter:
    name: Heavy bolter
    shots:
      shot:
        ap: 1 house
        dice: 2 inferred
        score: 6 inferred
        against: {hybrid: 4 inferred, terminator: 6 inferred, door: 6 inferred}
        sustained: 3 house
        traits: [overwatch, jams]
  hellfire-shell:
    name: Hellfire shell
    load: 1
    text: >-
      Fired from a heavy bolter or a shotgun, while halted and never on overwatch.
    shots:
      shot: {ap: 2, dice: 1 house, score: 2 house, against: {door: 5 house}}
    text_is_data: true
  hybrid-autocannon:
    name: Hybrid autocannon
    shots:
      shot:
        ap: 2 house
        dice: 1 inferred
        score: 3 inferred
        against: {hybrid: auto inferred, terminator: 5 inferred, door: 3 inferred}
        sustained: 3 house
  las-cannon:
    name: Las-cannon
    shots:
      shot:
        ap: 2 house
        dice: 1 inferred
        score: 2 inferred
        against: {hybrid: auto inferred, terminator: 2 inferred, door: auto inferred}
        effects: [wrecks]
  conversion-beamer:
    name: Conversion beamer
    shots:
      shot:
        ap: 4 house
        dice: 1 house
        score: 2 house
        against: {terminator: 3 house, door: 3 house}
        traits: [section]
  heavy-plasma-gun:
    name: Heavy plasma gun
    text: >-
      After a maximal shot it recharges through the whole of its next turn†.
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
        effects: [recharges]
    text_is_data: true
  chain-sword: {name: Chain sword, front: +1 house}
  power-axe: {name: Power axe, front: +2 house}
