# What `hulkgen simulate` says, in a terminal and in its report.
method: "{{ count }} games, seed {{ seed }}: {{ marines }} {{ us }} against {{ stealers }} {{ them }}"
method-one: "1 game, seed {{ seed }}: {{ marines }} {{ us }} against {{ stealers }} {{ them }}"
caveat: These are simulated games, not people's. The timer, bluffing and mistakes are not modelled.

chance: "{{ side }} win"
interval: "95% interval: {{ low }} to {{ high }}"
length: Length
turns: "{{ count }} turns"
turns-one: 1 turn
killed: "{{ side }} lost"
kills: Killed by the {{ side }}
of: "{{ some }} of {{ all }}"
usually: usually {{ low }} to {{ high }}
steady: in most games
fair-bid: Fair bid
points: "{{ count }} points"
none: none
rolled-forces-win: rolled forces win {{ chance }}
nearest-bid: "nearest: {{ chance }} at {{ points }} points"
no-hope: no bid up to {{ points }} wins a game
no-bid: this force is not bid for

others-win: "The {{ side }} win {{ chance }}."
liveliness: >-
  The {{ side }} stand idle in {{ idle }} of their turns, {{ used }} of the floor is used, and {{ early }} of
  games end by turn 3.
dull-shut-out: >-
  This mission is dull: {{ early }} of its games end by turn 3, mostly because the {{ side }} secure every entry.
  Even the furthest, {{ entry }}, is only {{ steps|counted("step") }} from where they deploy. Put one much further off.
dull-no-enemy: >-
  This mission is dull: {{ early }} of its games end by turn 3, mostly because the {{ enemy }} have nothing
  left. Give them more {{ "blips, at the start or in each turn" if blips else "points" }}.
dull-won-early: >-
  This mission is dull: {{ early }} of its games end by turn 3, and most of those are won, so the goal
  lies too near the {{ side }}. Move it further off, or put an entry on the way.
dull-lost-early: >-
  This mission is dull: {{ early }} of its games end by turn 3, before the {{ side }} can do much.
  {% if entry %}In those games the deadliest entry is {{ entry }}, {{ steps|counted("step") }} from where they
  deploy. Move it further off{{ ", or start with fewer blips" if blips }}.{% else %}Start the enemy further off.{% endif %}
dull-too-few: >-
  This mission is dull: {{ early }} of its games end by turn 3. In those games the deadliest entry is {{ entry }},
  a full {{ steps|counted("step") }} away, so give the {{ side }} a stronger force.
dull-ill-equipped: >-
  This mission is no contest: the {{ side }} start without the models or weapons that their goal needs.
  Give them more points, or another force.
dull-unfinished: >-
  This mission is dull: {{ unfinished }} of its games never end, as neither side gains by breaking
  cover. Give it a turn limit, or shorten its longest corridors.
dull-outmatched: >-
  This mission is no contest: the {{ side }} win {{ chance }} of its games
  {%- if entry %}, and the deadliest entry is {{ entry }}{% endif %}. Give them a stronger force, or
  {{ "make it again as an easy game, which has fewer blips" if blips else "give the enemy fewer points" }}.
dull-unfair-bid: >-
  This mission is no contest: with {{ points|counted("point") }}, the {{ side }} win {{ chance }} of its games.
  The fair bid is about {{ fair_bid }}.
dull-walkover: >-
  This mission is no contest: the {{ side }} win {{ chance }} of its games. Give them a weaker force, or
  {{ "put an entry on their way" if blips else "give the enemy more points" }}.
dull-hemmed-in: >-
  This mission is no contest: the {{ side }} win {{ chance }} of its games. Entry {{ entry }} is only
  {{ steps|counted("step") }} from where they deploy. Move it further off
  {%- if as_near %}, and {{ as_near|listed }} too{% endif %}.
dull-idle: >-
  This mission is dull: the {{ side }} spend most of its {{ turns }} turns waiting
  {%- if entry %} for what comes from entry {{ entry }}{% endif %}. A raid or an escape would keep them
  moving{{ ", and a twist can shorten the wait" if not has_twists }}.
dull-queue: >-
  This mission is dull: the {{ side }} spend most of its {{ turns }} turns where they deploy, waiting for the enemy
  to show itself and then for their turn to leave. A raid or an escape would keep them moving.
dull-long: >-
  This mission is dull: a game lasts about {{ turns }} turns. Give {{ "it a twist or" if not has_twists }} its scenario a turn limit, or
  {{ "bring the blips on sooner and make them fewer" if blips else "start the sides nearer each other" }}.

endings: How the games end
ending-goal: "{{ winner }} win: {{ goal }}"
ending-goal-with: "{{ winner }} win, and the {{ allies }} with them: {{ goal }}"
ending-wiped-out: "{{ winner }} win: the {{ loser }} have nobody left to stop them"
ending-hopeless: "{{ winner }} win: the {{ loser }} have lost the models or weapons that they need"
ending-alarm: "{{ winner }} win: the {{ loser }} came too late"
ending-clock: "{{ winner }} win: the {{ loser }} run out of time"
ending-called-off: "{{ winner }} win: the {{ loser }} call off their attack"
ending-draw: A draw
ending-unfinished: Unfinished after {{ turns }} turns

# The report
title: Simulated play
report-title: "Simulated play: {{ mission }}"
deck: Deck {{ number }}
deaths: Where the {{ side }} die
deaths-note: Deaths on each square, per 100 games
secured-note: An entry with a dashed ring and a cross began secured in every game.
no-deaths: None died in these games.
entries: Deadly entries
entries-note: "{{ side }} killed by what came through each, as a share of all their dead."
other-entries: Others
no-entry: No entry
none-by-an-entry: No killer came by an entry.
no-entry-note: No entry means an ambush, a model that began on the board, or an accident, such as a cannon that explodes.
bids: Chance against the bid
bids-note: >-
  Each dot is the chance with forces rolled for those points, and its line the 95% interval. The band
  is {{ low }} to {{ high }}, and the diamond this mission's own force.
lengths: Length of a game
lengths-note: The share of games that end in each turn.
