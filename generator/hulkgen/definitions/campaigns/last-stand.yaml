name: Cloud Runner's Last Stand
summary: Solo. One squad fights across ten boards to kill the brood's new leader.
story: >-
  The Patriarch is dead, but a new leader holds the brood together. Cloud Runner and the best of his
  warriors go in after it, through nine sectors of the wreck to its lair in the tenth. They have
  only what they can carry, and they do not expect to come back.
names: {marines: Marines, stealers: Genestealers}
solo: true

force: {id: marines, army: terminators, force: cloud-runner, only: true}
max_bid: 20
rules:
  - {rule: boards-in-advance}
  - {rule: carry-supplies, spare_loads: {flamer: 1, assault-cannon: 3}}

stages:
  - id: passage
    name: The Way In
    scenario: last-stand-passage
    repeat: 9
    outcomes:
      marines: {text: The survivors reached the far corridor and pressed on.}
      stealers: {text: The squad went no further., no_survivors: true, ends: stealers}

  - id: lair
    name: The Leader's Lair
    scenario: last-stand-leader
    outcomes:
      marines:
        text: The leader is dead, and the brood's will has died with it. The plains are free.
        ends: marines
      stealers:
        text: The squad fell within reach of its prey.
        no_survivors: true
        ends: stealers

grades:
  - kills: 0
    name: Disgrace
    text: The Chapter will not speak of this squad again.
  - kills: 21
    name: A poor showing
    text: The tale will be told, but only as a warning to the young.
  - kills: 51
    name: Duty done
    text: They fought as well as was asked of them, and no better.
  - kills: 76
    name: An honourable death
    text: They failed, but the brood will be long in making good its losses.
  - kills: 100
    name: Legend
    text: Their names will be sung at every fire on the plains.
