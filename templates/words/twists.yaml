# The sentences that are made from a twist's `when` and `do`. `us` is the first side, `them` its
# enemy, `they` the side that an effect is about, and `mark` the twist's name on the map. `who` names
# that side, and is empty if the clause before has just done so.

always: Throughout the game, {{ what }}.
from-turn: From turn {{ first }} on, {{ what }}.
in-turns: >-
  In {% if last == first %}turn {{ first }}{% else %}turns {{ first }} {{ "and" if last == first + 1 else "to" }}
  {{ last }}{% endif %}, {{ what }}.
during: In turns {{ turns|join(", ") ~ " and so on" if endless else turns|listed }}, {{ what }}.
as-begins: >-
  At the start of {{ turns|length|plural("turn") }}
  {{ turns|join(", ") ~ " and so on" if endless else turns|listed }}, {{ what }}.
as-begins-each: At the start of each turn{% if first > 1 %} from turn {{ first }}{% endif %}, {{ what }}.
then: "{{ when }}, {{ what }}."
warning: "{{ when }}, a countdown starts."
at-once: If he does, {{ what }}.
later: Then, {{ count }} turns later, {{ what }}.
later-one: At the start of the next turn, {{ what }}.
afterwards: In the turn after those, {{ what }}.
next-turns: For the {{ count }} turns after this one, {{ what }}.
next-turns-one: In the next turn, {{ what }}.
next-turn-on: From the next turn on, {{ what }}.
again: >-
  This repeats {{ "in each turn" if every == 1 else "every " ~ every ~ " turns" }}
  {%- if times %}, {{ times }} times in all{% endif %}.

when-losses: When a turn first begins with {% if losses == 1 %}any{% else %}{{ losses }} or more{% endif %} of the {{ us }} dead
when-kills: When a turn first begins with {{ kills }} or more of the {{ them }} killed
when-near: >-
  When a turn first begins with one of the {{ us }} within {{ near|counted("square") }} of
  {{ "the" if marks == 1 else "any" }} {{ mark }}
when-switch: >-
  Once, in their own turn, one of the {{ us }} on or next to {{ "the" if marks == 1 else "any" }}
  {{ mark }} may spend {{ switch }} AP to use it.

both: "{{ first }}, and {{ second }}"
for-turns: "{{ what }} for {{ count }} turns"
for-turns-one: "{{ what }} for that turn"
for-good: "{{ what }} from then on"

who: the {{ they }}
who-with-blips: the {{ they }} and their blips

# One clause for each effect.
reinforce: >-
  the {{ them }} get {{ blips }} more reinforcement {{ blips|plural("blip") }}{{ ", on top of their total" if has_total }}
spawn: >-
  {{ blips|counted("extra blip") }} {{ blips|plural("appears", "appear") }} on or next to
  {{ "the" if marks == 1 else "each" }} {{ mark }}{{ ", on top of the total" if has_total }}
leader: >-
  a leader of the {{ them }} appears on or next to the {{ mark }}, with {{ ap }} AP and {{ dice }} dice
  in close assault
open-doors: every door opens
shut-doors: every door with nothing in it shuts
purge: >-
  each model and blip in the {{ marks|plural("section") }} marked {{ mark }} dies
  {%- if score > 1 %} on a D6 of {{ score }}{{ "+" if score < 6 }}{% endif %}
smoke: smoke blocks sight through the {{ marks|plural("section") }} marked {{ mark }} until that turn ends
rubble: rubble falls on {{ "the" if marks == 1 else "each" }} square marked {{ mark }}
win: the game ends, and the {{ they }} win
sight: nobody can see or shoot further than {{ squares }} squares
stiff-doors: it costs {{ ap }} more AP to open or shut a door
flow: the {{ them }} get {{ blips|abs }} {{ "more" if blips > 0 else "fewer" }} {{ blips|abs|plural("blip") }} a turn
no-flow: the {{ them }} get none of their usual blips
command: >-
  {{ who }} have {{ points|abs }} {{ "more" if points > 0 else "fewer" }} command {{ points|abs|plural("point") }}
pace: >-
  {{ who }} have {{ ap|abs }} AP {{ "more" if ap > 0 else "less" }}
aim: "{{ who }} add {{ bonus }} to their dice with bolters and cannons"
assault: >-
  {{ who }} fight at {{ "+" if bonus > 0 else "−" }}{{ bonus|abs }} in close assault (not against doors)
no-overwatch: "{{ who }} cannot use overwatch"

track-turns: Turns
track-times: Times
track-lasting: Tick when it starts, then each turn
track-later: Tick as each later turn begins
track-cycle: Tick when it starts, then each turn. It happens on “Now”
track-now: Now
