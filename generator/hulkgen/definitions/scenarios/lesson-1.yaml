name: First Blood
summary: The first teaching game. Walk, shoot and fight, with five storm bolters and no timer.
named: true
board:
  tile_set: wide
  cards: 3
  deployment:
    - {side: marines, place: corridor}
  entries:
    - {side: stealers, count: 2, steps: 12}
sides:
  - {id: marines, army: terminators, only: true, force: lesson-1, rules: [first-lesson]}
  - id: stealers
    army: genestealers
    only: true
    rules: [first-lesson]
    blips: {per_turn: 1, total: 6}
victory:
  - {side: marines, when: kill, count: 4}
rules:
  - name: orders
    topic: objective
    text: The {{ us }} must kill four {{ them }} before they are all dead themselves.
  - name: learner
  - name: deploy-fixed
  - name: enter
story:
  - >-
    The boarding torpedo has bitten into a quiet deck of the {{ hulk }}. Brother {{ leader }} has
    four others with him, and none of them has walked a hulk before. He tells them to watch the long
    corridors and to keep their distance. Something in the dark has heard them land.
