name: The Hunt
summary: Corner and kill the brood's leader, which runs from you.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Lair, place: room, steps: [26, 40]}
  features:
    - {kind: leader, room: Lair, place: centre}
sides:
  - {id: marines, army: terminators, favours: [speed, firepower]}
  - id: stealers
    army: genestealers
    only: true
    blips: {start: 2, per_turn: 2, ambush: 2}
victory:
  - {side: marines, when: slay, features: leader}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must kill the leader, which starts in the {{ objective }} and has every reason to
      keep away.
  - name: deploy-fixed
  - name: enter
  - name: leader
    title: The leader
    with: {ap: 3, dice: 5}
    text: It starts on its mark, has only {{ ap }} AP, and rolls {{ dice }} dice in close assault.
  - name: secure-entries
  - name: ambush
titles: [Run to Earth, The Old Mother, View Halloo, Nowhere Left, Cut Off the Head,
         "The {{ adjective }} Quarry"]
story: ["{{ @objectives.the-hunt-why }} {{ @objectives.the-hunt-task }}"]
