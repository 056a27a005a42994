name: Deathwing campaign
summary: One Terminator force clears a hulk in five linked scenarios, against 125 blips in all.
story: >-
  A hulk has drifted out of the warp, and it is not empty. One force of Terminators must scout it,
  win a foothold, hold that foothold, strike at the sleeping Magi and then scour the decks. No
  relief is coming: whoever falls is gone for good.
names: {marines: Marines, stealers: Genestealers}

# With no bid, the force has 100 points (house).
force: {id: marines, army: terminators, points: 100, only: true}
max_bid: 125
resources: {blips: 125, torpedoes: 4}
rules:
  - {rule: choose-squads}
  - {rule: rest}
  - {rule: regroup, up_to: 5}
  - {rule: blip-pool, per_turn: 2}
  - {rule: standing-board}  # house

flags:
  - id: magi-awake
    name: The Magi are awake
    text: >-
      The Marines have 3 fewer command points a turn (never under 0), 30 seconds less on the timer
      (never under 0:30) and half their psi points.
    command: -3
    seconds: -30
    psi_percent: 50

stages:
  - id: reconnaissance
    name: Reconnaissance
    story: The first Terminators went in by teleport, with orders to look and to come home.
    rules:
      - {rule: teleport-in, dies_on: 2}
    outcomes:
      marines: {text: The scouts came back with proof of what nests in the hulk.}
      stealers: {text: The silence of the scouts told the fleet all that it needed to know.}

  - id: establish-perimeter
    name: Establish a Perimeter
    story: Boarding torpedoes bit into the hull. Those inside had to shut every way to the breach.
    rules:
      - {rule: transport, resource: torpedoes, carries: 5}
      - {rule: keep-secured}
      - {rule: standing-board, published_for_replay: true}
    outcomes:
      marines: {text: 'Four ways in were sealed, and the Marines had their foothold.'}
      stealers:
        text: The boarding party was thrown back before it could seal the breach.
        then: establish-perimeter

  - id: defend-perimeter
    name: Defend the Perimeter
    story: The welds were still warm when the watch was set. Nobody knew if the brood would come.
    rules:
      - {rule: same-board}
      - {rule: secret-orders, solo_attack_on: 4, call_off: true}  # both are house rules
    outcomes:
      marines: {text: 'The brood spent itself against the line, and the line held.'}
      stealers:
        text: The brood broke through, and fell on the squads behind the line.
        forfeit: true

  - id: raid
    name: Raid
    story: Deep in the hulk the Magi lay frozen, and their tanks had begun to thaw.
    rules:
      - rule: alarm
        title: The Magi stir
        when: a Marine first sees the cryogenic tanks
        loss: the Magi are already gone
      - {rule: withdrawal}
    outcomes:
      marines: {text: The Magi died in their tanks without ever waking.}
      stealers:
        text: The raid came too late. Cold minds now press on every Marine aboard.
        flags: [magi-awake]

  - id: search-and-destroy
    name: Search and Destroy
    story: Nothing remained but to go deck by deck, until one side had nobody left.
    outcomes:
      marines: {text: The last deck fell silent. The hulk is cleansed., ends: marines}
      stealers:
        text: The sweep was swallowed whole, and another must follow it.
        then: search-and-destroy
