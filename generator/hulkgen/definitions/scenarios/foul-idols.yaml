name: Destroy Those Foul Idols
summary: Harlequins with vortex grenades against five idols and their Traitor guards.
named: true
board: foul-idols
sides:
  - id: harlequins
    army: harlequins
    points: 30
    only: true
    limits: [{count: wargear, of: [vortex-grenades], least: 3}]
    rolled_limits:
      - {count: model, most: 9}   # The story has them outnumbered.
      - {count: wargear, of: [vortex-grenades], least: 5}   # With three pairs, one death can end it.
  - id: traitors
    name: Traitors
    army: traitors
    points: 35
    only: true
    limits:
      - {count: rank, of: [sergeant, captain], least: 1}
      - {count: rank, of: [captain], most: 1}
      - {count: rank, of: [sergeant], most: 3}
    rolled_limits: [{count: model, least: 11}]
deployment:
  traitors: {split: true}
story:
  - >-
    Five idols of Chaos are passing through the system aboard the {{ hulk }}, and a Harlequin troupe has
    decided that they will not leave it. The troupe is outnumbered, and has rehearsed for that. The
    performance has five acts, and each ends with a hole in the world.
victory:
  - {side: harlequins, when: destroy, features: idol}
  - {side: traitors, when: wipe-out}
rules:
  - name: destroy-idols
    topic: objective
    with: {idols: 5}
    text: The Harlequins must destroy all {{ idols }} idols. The Traitors must kill them first.
  - name: deploy-leaders-apart
    topic: deployment
    title: Traitors
    with: {side: traitors}
    text: >-
      Set up first, anywhere in rooms {{ sides.traitors.zones|listed }}. No two leaders may share a room.
  - name: enter-six-a-turn
    topic: deployment
    title: Harlequins
    with: {side: harlequins, least: 6}
    text: >-
      Line up outside entries {{ sides.harlequins.entries|listed }}, shared as their player likes, and move
      first. At least {{ least }} must come on each turn until all are aboard: if fewer do, every one still
      outside is lost. No model of either side can leave the board.
  - name: idols
    title: The idols
    text: >-
      No model can enter a shrine. Only a vortex destroys an idol, and it always does: take that square
      off the board.
    track: {label: Idols destroyed, boxes: 5}
  - name: soul-price
    title: The price
    text: >-
      As an idol falls, the nearest Traitor model is removed, whatever it is, and nothing can save it. The
      Harlequin player settles ties.
  - name: idols-fallen
    topic: victory
    text: >-
      The Harlequins win as the fifth idol falls. The Traitors win by killing every Harlequin while an
      idol still stands.
  - name: entry-points
