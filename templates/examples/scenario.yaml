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

# The simulator judges by this list, and the briefing's rules for carrying are made from it.
victory:
  - {side: marines, when: carry, prize: relic, to: deployment}

# Name a built-in rule (`hulkgen list rules`), or give your own a topic and a text.
rules:
  - name: fetch-the-log
    topic: objective
    text: The {{ us }} must carry the log, marked as a relic, from the {{ objective }} to either corridor.
  - name: deploy-corridors
  - name: enter
  - name: secure-entries
  - name: ambush
