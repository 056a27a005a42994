name: Every Last One
summary: Terminators against Traitors, 30 points a side, with eight stores to search.
named: true
draws: true
board: every-last-one
finds: [proximity-grenades, power-field-generator]
sides:
  - id: marines
    army: terminators
    points: 30
    only: true
    leaders: [Lawickium]
    rules: [surrounded]
    limits:
      - {count: rank, of: [captain], least: 1, most: 1}
      - {count: rank, of: [librarian], most: 0}
  - id: traitors
    name: Traitors
    army: traitors
    points: 30
    only: true
    limits:
      - {count: rank, of: [captain], least: 1, most: 1}
      - {count: rank, of: [librarian, dreadnought], most: 0}
story:
  - >-
    Two Chapters have ground each other down across the {{ hulk }}, and one unexplored sector lies between
    what is left of them. Captain Lawickium of Chapter Pi does not want the hulk any more. He wants there
    to be no more Chapter Theta.
victory:
  - {side: marines, when: wipe-out}
  - {side: traitors, when: wipe-out}
  - {side: traitors, when: leave, count: 1, draw: true}
rules:
  - name: kill-them-all
    topic: objective
    text: Each side must wipe out the other. The Traitors may settle for getting away.
  - name: choose-entries
    topic: deployment
    title: Both sides
    text: >-
      One side comes in by entries {{ sides.marines.entries|listed }} and moves first. The other comes in
      by {{ sides.traitors.entries|listed }}. The map suggests which is which: agree on it, or toss a
      coin. Each side shares its models between its two entries, but a loyal squad stays together.
  - name: hot-cannons
    title: Hot barrels
    text: Assault cannons can malfunction from their first shot.
  - name: search-rooms
    title: The stores
    with: {ap: 4, rooms: 8, flamer_reloads: 1, cannon_reloads: 2}
    text: >-
      Each of the {{ objectives|length }} marked rooms can be searched once, for {{ ap }} AP, by a Marine of
      either side who is in it. He cannot search with an enemy in the room or in sight, under fire, or
      amid flames or smoke. His opponent puts the find on a square of the room. Taking it from the square
      in front costs 1 AP; a reload needs the right weapon, and room to carry it
      ({{ flamer_reloads }} for a flamer, {{ cannon_reloads }} for a cannon).
    table:
      title: What a search finds
      columns: [D6, Find]
      rows:
        - [1-2, Nothing]
        - ["3", Five proximity plasma grenades]
        - ["4", A power field generator]
        - ["5", An assault cannon reload]
        - ["6", A heavy flamer reload]
    track: {label: Rooms searched, boxes: 8}
  - name: retreat
    title: Retreat
    with: {survivors: 3, ap: 1}
    text: >-
      Once {{ survivors }} or fewer Traitors are left, any of them may dive down the disposal chute for
      {{ ap }} AP. Nobody follows.
  - name: none-escape
    topic: victory
    text: >-
      The Marines win by killing every Traitor, and the Traitors by killing every Marine. If one or more
      Traitors escape and the rest die, it is a draw.
  - name: entry-points
