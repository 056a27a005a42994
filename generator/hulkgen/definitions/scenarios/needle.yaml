name: The Needle
summary: Search three rooms for a relic, and teleport out with it.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Store, place: room, count: 3, steps: [14, 36], apart: 7}
  features:
    - {kind: relic, room: Store, place: centre}
  limits: {rooms: [3, 5]}
sides:
  - {id: marines, army: terminators, favours: [speed, numbers]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 2, ambush: 2}}
victory:
  - {side: marines, when: carry, prize: relic}
rules:
  - name: orders
    topic: objective
    text: >-
      The relic is in one of the three stores. The {{ us }} must find it, and teleport out with it.
  - name: deploy-fixed
  - name: enter
  - {name: teleport-out}
  - name: secure-entries
  - name: ambush
titles: [One Room in Three, Hide and Seek, The Wrong Door, Ransack, A Shell Game,
         "The {{ adjective }} Inventory"]
story: ["{{ @objectives.needle-why }} {{ @objectives.needle-task }}"]
