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
         "The {{ adjective }} Passage"]
story:
  - >-
    A dead friend's beacon is still calling from the depths of the {{ hulk }}, and Cloud Runner has come to
    bring him home. The Patriarch is dead, but something has risen to hold the brood together. It is a
    long way in.
  - >-
    Cloud Runner counts his brothers, counts his shells, and opens the door. Nobody has spoken about the
    way back.
  - >-
    The walls here are scored to shoulder height, and the marks are fresh. The old songs say that a
    warrior should choose the ground he dies on. This is not it.
  - >-
    The beacon is faint, and the {{ hulk }} is full of echoes. Cloud Runner stands still until he is sure
    of the direction. It is, of course, the one that the scratching comes from.
  - >-
    On the plains there would be wind, and a horizon, and time to see an enemy coming. Here there are
    three paces of lamplight. The squad closes up and walks into them.
  - >-
    Somewhere ahead a mind is holding the brood together, and it knows where they are. Every door that it
    leaves open is an invitation. Cloud Runner accepts.
  - >-
    They painted their armour white for this, the colour of men who are already dead. It makes the
    arithmetic simple. All that is left to count is the enemy.
  - >-
    There are bones in this corridor, and some wear beads that Cloud Runner knows. He says their names as
    he passes, and does not slow down.
  - >-
    The Genestealers took his people, and he cannot undo that. He can walk to the heart of the {{ hulk }}
    and kill the thing that leads them, and he has started walking.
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
