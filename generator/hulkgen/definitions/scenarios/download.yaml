name: The Download
summary: Reach a console, and keep a Marine working it for four turns.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Archive, place: key-room, steps: [15, 26]}
  features:
    - {kind: console, room: Archive, place: centre}
sides:
  - {id: marines, army: terminators, favours: [firepower]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 2, ambush: 2}}
victory:
  - {side: marines, when: work, features: console, times: 4, ap: 2}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must reach the {{ objective }}, and hold it while they work its console in four
      different turns.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Ninety-Nine Parts in a Hundred, The Slow Machine, A Long Memory, Hold for Transmission,
         The Last Entry, "The {{ adjective }} Archive"]
story: ["{{ @objectives.download-why }} {{ @objectives.download-task }}"]
