# The sentences that are made from a scenario's `victory` list.

wins: The {{ side }} win as soon as {{ when }}.
prevents: The {{ side }} win if they prevent it.
clock: If nobody has won by the end of turn {{ turn }}, the {{ side }} win.
clock-unset: The {{ side }} also win if {{ twist }} ends the game.
allies: "The {{ sides|listed }} are allies: they never fight each other, and win together. Each has its own turn, and they share no command points."
wins-with: The {{ side }} win if the {{ allies|listed("or") }} do.
draws: If they fall short, it is still a draw provided that {{ when }}.
either: '{{ first }}, or {{ second }}'

# One clause for each `when`.
destroy: >-
  {% if count %}they have destroyed {{ count }} of the {{ feature }} counters
  {%- else %}every {{ feature }} is destroyed{% endif %}
burn: '{{ "every" if several else "the" }} {{ zone }} has been set on fire'
secure: >-
  {% if not count %}every entry is secured
  {%- elif count == 1 %}{{ "the nearest" if nearest else "any" }} entry is secured
  {%- elif nearest %}the {{ count }} nearest entries are secured
  {%- else %}any {{ count }} entries are secured{% endif %}
leave: >-
  {{ count }} of them {{ count|plural("has", "have") }} {{ "left by each exit" if each else "teleported out" if teleports else "left by an exit" }}
withdraw: >-
  they have seen an enemy model and all their survivors have {{ "teleported out" if teleports else "left by an exit" }}
reach: one of their models stands in {{ "any" if several else "the" }} {{ zone }}
gather: >-
  all their survivors stand in {{ "any" if several else "the" }} {{ zone }}{% if count %}, and are {{ count }} or more{% endif %}
kill: they have killed {{ count }}
dead: "{{ count }} of the {{ side }} {{ count|plural('is', 'are') }} dead"
slay: the {{ feature }} is dead
carry: >-
  one of them {% if to %}stands in {{ "any" if several else "the" }} {{ zone }}{% else %}gets away{% endif %}
  with the {{ feature }}{% if burning %} while the {{ burning }} burns{% endif %}
work: >-
  they have worked {% if count %}{{ count }} of the {{ feature }} counters{% elif number == 1 %}the {{ feature }}
  {%- else %}every {{ feature }}{% endif %}{% if times > 1 %} {{ times }} times{% endif %}
  {{- " in one turn" if together }}{% if leave %} and {{ leave }} of them {{ leave|plural("has", "have") }}
  {{ "teleported out" if teleports else "left by an exit" }}{% endif %}
last: turn {{ turns }} has ended with {% if count %}{{ count }} or more{% else %}any{% endif %} of them alive
wipe-out: >-
  {% if reinforced %}the {{ enemies|listed }} have nothing left on the board or still to come
  {%- else %}all the {{ enemies|listed }} are dead{% endif %}

# The rules that go with `work` and `carry`.
title-work: Working {{ "the" if number == 1 else "each" }} {{ feature }}
how-work: >-
  In their own turn, one of the {{ they }} on or next to it spends {{ ap }} AP.
  {% if times > 1 %}It can be worked only once in a turn.{% endif %}
track-work: Times worked
title-carry: The {{ feature }}
how-carry: >-
  {% if number > 1 %}One of {{ number }} marks hides the {{ feature }}. The {{ they }} can search each mark once, for
  {{ ap }} AP, from on or next to it. The first search succeeds on a D6 of
  {% for left in range(number, 1, -1) %}{{ "the next on" if not loop.first }} {{ 7 - (6 // left or 1) }}{{ "+" if left < 4 }}, {% endfor %}
  the last always. A friend next to the bearer takes the {{ feature }} for {{ ap }} AP.
  {% else %}One of the {{ they }} on or next to it, or next to its bearer, takes it for {{ ap }} AP in their
  own turn.{% endif %}
  {% if slows %}Whoever begins a turn with it has {{ slows }} AP less.{% endif %}
  The {{ feature }} stays where a bearer dies.

# What a zone is called.
deployment: deployment {{ kind }}
exit: exit {{ kind }}
objective: objective
corridor: corridor
area: area
