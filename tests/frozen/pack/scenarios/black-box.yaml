# A scenario of your own. Play it with: hulkgen mission black-box --pack THE_FOLDER
format: 1
kind: scenario
id: black-box
name: The Black Box
summary: Fetch the ship's log from the bridge, and carry it back.
# like: raid        # start from another scenario, and give only what differs

# What the board must have. Or name ours: `board: deathwing`.
board:
  cards: 7
  deployment:
    - {place: corridor, side: marines, count: 2}
  objectives:
    - {place: room, label: Bridge, steps: [15, 35]}    # the walk from the corridors
  features:
    - {kind: relic, room: Bridge, place: centre}

# --army, --points and --force choose the first side, and --enemy the second.
sides:
  - id: marines
    army: terminators
    points: 24
    favours: [speed]                                   # or firepower, assault, numbers
    limits:
      - {count: rank, of: [librarian], most: 0}
  - id: stealers
    army: genestealers
    blips: {start: 1, per_turn: 2, total: 24, ambush: 2}   # `rolled: true` uses the D6 table

# One title and one story line are drawn. {{ us }} and {{ them }} are the two sides.
titles: [Last Words, "The {{ adjective }} Log"]
story:
  - The last captain of the {{ hulk }} wrote down where he had been. The {{ us }} are to fetch it.

# Name a built-in rule (`hulkgen list rules`), or give your own a topic and a text.
rules:
  - name: fetch-the-log
    topic: objective
    text: The {{ us }} must carry the log from the {{ objective }} to either corridor.
  - name: deploy-corridors
  - name: enter
  - name: secure-entries
  - name: ambush
  - name: carrying
    title: The log
    with: {ap: 1}                                      # saved with the mission, as data
    text: Picking it up or handing it on costs {{ ap }} AP. It drops where its bearer dies.
  - name: goal-or-loss
    with: {goal: the log is in a corridor}
