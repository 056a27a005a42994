name: Stand and Watch
summary: The second teaching game. It adds overwatch, command points and the flamer.
named: true
board:
  tile_set: wide
  cards: 3
  deployment:
    - {side: marines, label: Room, place: room}
  entries:
    - {side: stealers, count: 3, steps: 10}
sides:
  - {id: marines, army: terminators, only: true, force: lesson-2, rules: [second-lesson]}
  - id: stealers
    army: genestealers
    only: true
    rules: [second-lesson]
    blips: {per_turn: 1, total: 6}
victory:
  - {side: marines, when: last, turns: 6}
rules:
  - name: orders
    topic: objective
    text: The {{ us }} must hold out, with at least one alive, to the end of turn 6.
  - name: learner
  - name: deploy-marked
  - name: enter
story:
  - >-
    The noise has carried a long way through the {{ hulk }}. Relief is six minutes off, and Sergeant
    {{ leader }} has one room to wait in. He has been sent a heavy flamer, with fuel for six shots. He
    tells each brother where to aim, and not to blink.
