# The sentences that are made from a scenario's `victory` list.

wins: The {{ side }} win as soon as {{ when }}.
prevents: The {{ side }} win if they prevent it.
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
  {{ count }} of them {{ count|plural("has", "have") }} {{ "teleported out" if teleports else "left by an exit" }}
withdraw: >-
  they have seen an enemy model and all their survivors have {{ "teleported out" if teleports else "left by an exit" }}
reach: one of their models stands in {{ "any" if several else "the" }} {{ zone }}
gather: all their survivors stand in {{ "any" if several else "the" }} {{ zone }}
kill: they have killed {{ count }}
slay: the {{ feature }} is dead
carry: one of them gets away with the {{ prize }}{% if burning %} while the {{ burning }} burns{% endif %}
last: turn {{ turns }} has ended with any of them alive
wipe-out: >-
  {% if reinforced %}the {{ enemies|listed }} have nothing left on the board or still to come
  {%- else %}all the {{ enemies|listed }} are dead{% endif %}

# What a zone is called.
deployment: deployment {{ kind }}
exit: exit {{ kind }}
objective: objective
corridor: corridor
area: area
