name: Against the Clock
summary: The third teaching game. It is a whole game on a small board, with two squads and the timer.
named: true
board:
  tile_set: wide
  cards: 5
  deployment:
    - {side: marines, place: corridor, count: 2}
  exits:
    - {side: marines, label: Exit, place: end, steps: [20, 30]}
  entries:
    - {side: stealers, count: 4, steps: 10, from_exits: 8}
sides:
  - id: marines
    army: terminators
    only: true
    force: lesson-3
    timer_seconds: 180
  - {id: stealers, army: genestealers, only: true, blips: {per_turn: 1, total: 10}}
victory:
  - {side: marines, when: leave, count: 2}
rules:
  - name: orders
    topic: objective
    text: The {{ us }} must cross the board, and get two of their number out by the exit.
  - name: learner
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
story:
  - >-
    The smoke has woken the whole of the {{ hulk }}. Two squads are still
    aboard, and somebody must carry the warning out. Sergeant {{ leader }} has taught them all that there was
    time to teach. Now there is no time at all.
