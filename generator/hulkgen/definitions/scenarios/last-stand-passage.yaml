name: Cloud Runner's Last Stand
summary: "Solo, boards 1 to 9: cross the board to the exit corridor."
named: true
solo: true
board: last-stand-passage
sides:
  - {id: marines, army: terminators, force: cloud-runner, points: 20, only: true}
  - id: stealers
    army: genestealers
    only: true
    blips:
      per_turn: 3
      ambush: null
      die: [{}, {ambush: 1}, {blips: 1}, {blips: 1}, {blips: 2}, {blips: 3}]
titles: [Deeper In, The Long Walk, A Brother's Beacon, For the Plains People, Lamplight, White Armour,
         No Horizon, The Death Song, Tracks in Iron, Far from the Fires, A Hunter's Patience,
         "The {{ adjective }} Passage"]
story: ["{{ @last-stand.passage }}"]
victory:
  - {side: marines, when: gather, zones: exit}
rules:
  - name: reach-exit-corridor
    topic: objective
    text: Bring every surviving Marine across the board and into the exit corridor.
  - name: deploy-marked
  - name: enter
  - name: secure-entries
  - name: ambush
    text: An ambush blip comes only when the reinforcement die says so.
  - name: cache
    title: Ammunition cache
    with: {ap: 4, flamer_reloads: 1, cannon_reloads: 3}
    text: >-
      {% if "cache" in features %}A Marine who faces it can take a reload for his own weapon, for {{ ap }} AP
      each. He can load it at once, or carry up to {{ flamer_reloads }} for a flamer or {{ cannon_reloads }} for a
      cannon.{% endif %}
  - name: all-in-exit
    topic: victory
    text: >-
      The board is won as soon as all the survivors stand in the exit corridor. If the last Marine dies, the
      run is over. Keep count of your kills.
