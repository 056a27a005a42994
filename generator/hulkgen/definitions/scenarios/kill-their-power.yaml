name: Kill Their Power
summary: Surrounded Terminators against Necrons and their four generators.
named: true
aboard_hulk: false
draws: true
board: kill-their-power
sides:
  - id: marines
    army: terminators
    points: 20
    only: true
    favours: [speed]
    limits: [{count: squad, least: 2}]
  - id: necrons
    army: necrons
    points: 20
    only: true
    favours: [firepower]
    limits:
      - {count: squad, of: [warriors, flayed-ones], least: 1}
      - {count: model, least: 4}   # one for each room
deployment:
  necrons: {split: true}
story:
  - >-
    The tombs were not as dead as the scouts thought, and the Marines are falling back. One party of
    Terminators will not be going with them. Their road passes four generators that are waking the rest of
    the Necrons, and their orders say nothing about what comes after.
victory:
  - {side: marines, when: destroy, features: generator, count: 4}
  - {side: marines, when: wipe-out}
  - {side: marines, when: destroy, features: generator, count: 3, draw: true}
rules:
  - name: destroy-generators
    topic: objective
    with: {generators: 4}
    text: The Marines must destroy all {{ generators }} Gauss generators. The Necrons must kill the Marines.
  - name: deploy-a-squad-in-each
    topic: deployment
    title: Marines
    text: Set up at least one whole squad in each of corridors {{ sides.marines.zones|listed }}, and move first.
  - name: deploy-in-every-room
    topic: deployment
    title: Necrons
    with: {side: necrons}
    text: Set up models in every one of rooms {{ sides.necrons.zones|listed }}. Squads may be split.
  - name: generators
    title: Generators
    with: {squares: 6, bonus: 1}
    text: >-
      Attack one as you would a door. Working or wrecked, it blocks movement. A fallen Necron within
      {{ squares }} squares of a working one adds {{ bonus }} to its Self Repair roll, and needs no model of its own
      kind nearby.
    track: {label: Generators destroyed, boxes: ["1", "2", 3 draw, 4 win]}
  - name: generators-destroyed
    topic: victory
    text: >-
      The Marines win by destroying all {{ win }} generators, or if the Necrons Phase Out while a Marine lives. If the
      Marines all die, it is a draw with {{ draw }} destroyed, and a Necron win with fewer.
