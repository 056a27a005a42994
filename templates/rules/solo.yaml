# The solo procedure, in the order of a turn. solo-armed.yaml and solo-bought.yaml replace steps of it.

solo:
  topic: solo
  title: Playing alone
  text: >-
    You lead the {{ us }}, with no timer. These rules override the two-player ones. In each enemy turn work
    down this sheet: {{ "ambush, " if enemy.ambushes }}reinforce, then move. Count all distances in squares walked. Where two
    choices tie, you pick.

solo-ambush-timing:
  topic: solo
  title: When an ambush comes
  text: >-
    {% if not rolled_each_turn %}Before your first turn, roll a D6: the first ambush blip
    comes on that turn. After each one, roll again for the turns until the next{% if most %},
    up to {{ most }} in the game{% endif %}. It takes the place of one of that turn's reinforcements.{% endif %}

solo-ambush:
  topic: solo
  title: Ambush
  with: {one_in: 3}
  text: >-
    Draw an ambush blip and look at it; 1 in {{ one_in }}† is real. If it is, put
    {{ "a Genestealer" if ambusher == "genestealer" else "one rank-and-file model†" }} exactly
    6 squares from the nearest of the {{ us }}, where none of them can see it. With no such square free, it is lost.
    {{ "A false alarm costs you 1 command point next turn, though never below 0." if commanded }} Put the blip back.

solo-reinforce:
  topic: solo
  title: Reinforce
  text: >-
    Draw this turn's blips unseen. Put one at the entry nearest to any of the {{ us }}, the next at the
    second nearest, and so on, passing over secured entries. Blips beyond the number of entries are
    lost. They never wait outside, however close you are.

solo-convert:
  topic: solo
  title: Convert
  text: >-
    Turn the blips over at once, in the order they were placed, swap them for models
    {{- " (a D6 on its table says which)" if enemy.rolls_blips }} and put them back in the cup. If the models run out, the rest are lost and do not count as kills.

solo-move:
  topic: solo
  title: Move and attack
  text: >-
    Move the {{ them }} one at a time, the one nearest to any of the {{ us }} first. Each takes the
    shortest way to the nearest of them, stops beside him, and attacks.
  table:
    title: What each one does
    columns: [If, Then]
    rows:
      - [It can reach its prey and attack this turn, "It charges, through overwatch if it must."]
      - [It starts in sight or comes on at an entry that is in sight, "It advances as far as it can, even with no attack."]
      - [Neither, "It gets as close as it can without being seen, and stops."]
