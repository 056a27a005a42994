name: Contract Revoked
summary: Fifteen Traitor Terminators raid a Librarium that twenty Imperials guard.
named: true
aboard_hulk: false
board: contract-revoked
sides:
  - id: marines
    name: Imperials
    army: terminators
    only: true
    force: contract-revoked-imperial
    wargear: [blind-grenades]
  - id: traitors
    name: Traitors
    army: traitors
    only: true
    force: contract-revoked-traitors
    wargear: [blind-grenades]
deployment:
  marines: {squads: [A]}
  traitors: {split: true}
story:
  - >-
    Brother Jacques was a scribe here until he sold his soul, and he hid the contract in one of the
    Inquisition's own books. His daemon now offers to let him off, if he can fetch it, burn the rest and
    get out alive. Jacques expects a few old copyists. Nobody has told him about the Honour Guard.
victory:
  - {side: traitors, when: carry, prize: book, burning: objective}
rules:
  - name: recover-burn-escape
    topic: objective
    text: >-
      Jacques must find the book in the Librarium. Then the Traitors must set the room alight, and
      Jacques must escape. The Imperials must stop any one of the three.
  - name: deploy-split
    topic: deployment
    title: Traitors
    with: {side: traitors}
    text: >-
      Set up first, in corridors {{ sides.traitors.zones|listed }}, in any order. Squads may be split.
  - name: deploy-guard
    topic: deployment
    title: Imperials
    with: {side: marines, squad: A}
    text: >-
      Squad {{ squad_names[squad] }} then sets up anywhere in the concourse, facing any way, and may begin on
      overwatch for free. Toss a coin for the first turn.
  - name: arrival-turns
    topic: deployment
    title: Relief squads
    with: {side: marines, turns_by_d6: [5, 5, 6, 6, 7, 7]}
    text: >-
      Before play the Imperial player gives each of his other three squads one pair of entries:
      {% for pair in sides.marines.groups %}{{ pair|listed }}{{ "." if loop.last else ";" }} {% endfor %}
      The Traitor player rolls a D6 for each squad's arrival.
    table:
      title: Arrival
      columns: [D6, 1-2, 3-4, 5-6]
      rows: [[Imperial turn, "5", "6", "7"]]
    track: {label: Turn, boxes: 12}
  - name: locked-doors
    title: Locked doors
    with: {opened_by: marines}
    text: Only Imperials can open or shut a door, for the usual 1 AP. Traitors must destroy it.
  - name: search-track
    title: The book
    with: {ap: 4, scores: [6, 5, 4, 3, 1], side: traitors, squad: C}
    text: >-
      Jacques can search from any square of the Librarium that is beside a wall, for {{ ap }} AP a try, as
      often as he can pay. Each try needs the next score on the track. Once he has the book it is no
      burden, and cannot be dropped, harmed or taken.
    track: {label: Score to find it, boxes: ["6", "5+", "4+", "3+", Found]}
  - name: fire
    title: Fire
    text: >-
      A flamer shot into, out of or through the Librarium sets it alight, and so does a plasma grenade
      fired into it. It burns for the rest of the game and blocks sight, but hurts nobody and bars no
      way once the weapon's own effect has passed. An Imperial refuses such a shot, and loses the AP.
  - name: all-three-or-loss
    topic: victory
    text: >-
      The Traitors win when Jacques, with the book found and the Librarium burning, leaves by one of
      their four corridors. Anything else is an Imperial win: at once, if the fire starts before the book
      is found or the Traitors have nothing left to light it with.
  - name: entry-points
