# The rules that a scenario can name. `with` lists the figures that it may set, and `also` the notes
# that go with a rule on the reference sheet. `us` is the first side, `them` the last, and `they`
# the side that a rule is about. A squad goes by its name, since a letter is an end on the map.

# Forces

force:
  topic: forces
  title: "{{ they }}"
  text: >-
    {{ models|counted("model") }} in
    {% if squads|length > 4 %}{{ squads|length }} squads
    {%- else %}{{ squads|length|plural("squad") }} {{ squads|called(squad_names) }}{% endif %}
    {%- if points and spent and spent < points %}, bought for {{ spent }} of {{ points }} points
    {%- elif points %}, bought for {{ points }} points{% endif %}.
    {% if timer == "marine-against-marine" %}Their turn goes by how many are on the board:
    {{ timer_seconds|clock }} {{ "at the start" if reserves else "with all of them" }}.
    {% elif timer_seconds %}Their turn lasts {{ timer_seconds|clock }}.{% endif %}

reinforcements:
  topic: forces
  title: "{{ they }}"
  text: >-
    {% if rolled_each_turn %}A D6 decides each turn's reinforcements
    {%- else %}{{ start or "No" }} {{ start|plural("blip") }} at the start, then
    {{ "up to" if per_turn > 1 and not solo }} {{ per_turn }} a turn{% endif %}
    {%- if total is not none %}, {{ total }} in all{% elif not schedule %}, without end{% endif %}.
    {% for turn, count in schedule %}From turn {{ turn }} they get {{ count ~ " a turn" if count else "no more" }}.
    {% endfor %}{% if flow_twists %}{{ flow_twists|listed }} {{ flow_twists|length|plural("changes", "change") }} the rate.{% endif %}

learner:
  topic: forces
  title: Who plays what
  text: >-
    The learner leads the {{ us }}, and the teacher the {{ them }}.

# Deployment

deploy-corridors:
  topic: deployment
  title: "{{ they }}"
  text: >-
    {{ "Set up first and move first." if goes_first }} Each squad stays together in one corridor,
    filling it from the far end.
    {% for zone in zones if zone.squads %}{{ "We suggest" if loop.first }} {{ zone.squads|length|plural("squad") }}
    {{ zone.squads|called(squad_names) }} in corridor {{ zone.id }}{{ "." if loop.last else "," }}
    {% endfor %}
    {% for zone in zones if zone.overflow %}Corridor {{ zone.id }} is full, so {{ zone.overflow }} {{ zone.overflow|plural("model") }} must stand on
    the marked {{ zone.overflow|plural("square") }} in front of it. {% endfor %}
    {% if zones[0].end %}{{ "The corridors lie at ends" if zones|length > 1 else "The corridor lies at end" }}
    {{ zones|map(attribute="end")|listed }}. You may move {{ "them to any other letters" if zones|length > 1 else "it to any other letter" }}, and an end left free becomes an entry.{% endif %}

deploy-fixed:
  topic: deployment
  title: "{{ they }}"
  text: >-
    {{ "Set up first and move first." if goes_first }} Fill each corridor from its far end
    {%- for zone in zones if zone.squads %}{{ ":" if loop.first else "," }} {{ zone.squads|length|plural("squad") }}
    {{ zone.squads|called(squad_names) }} in corridor {{ zone.id }}{% endfor %}.
    {% for zone in zones if zone.overflow %}Corridor {{ zone.id }} is full, so {{ zone.overflow }} {{ zone.overflow|plural("model") }} must stand on
    the marked {{ zone.overflow|plural("square") }} in front of it. {% endfor %}

deploy-anywhere:
  topic: deployment
  title: "{{ they }}"
  text: >-
    {{ "Set up first, on any squares of the board, and move first." if goes_first else "Set up on any free squares." }}
    {% if zones[0].end and not fixed %}{{ "The corridors lie at ends" if zones|length > 1 else "The corridor lies at end" }}
    {{ zones|map(attribute="end")|listed }}. You may move {{ "them to any other letters" if zones|length > 1 else "it to any other letter" }}, and an end left free becomes an entry.{% endif %}

deploy-marked:
  topic: deployment
  title: "{{ they }}"
  with: {first: true}
  text: >-
    Set up by squads in {{ zones|length|plural("area") }} {{ zones|map(attribute="id")|listed }}
    {{- ", and move first" if first and goes_first }}.
    {% for zone in zones if zone.squads and zones|length > 1 %}{{ "We suggest" if loop.first }}
    {{ zone.squads|length|plural("squad") }} {{ zone.squads|called(squad_names) }} in area {{ zone.id }}{{ "." if loop.last else "," }}
    {% endfor %}
    {% for zone in zones if zone.overflow %}Area {{ zone.id }} is full, so {{ zone.overflow }} {{ zone.overflow|plural("model") }} must stand on
    the marked {{ zone.overflow|plural("square") }} in front of it. {% endfor %}

enter:
  topic: deployment
  title: "{{ they }}"
  also: [entry-points]
  text: >-
    {% if blips %}Blips arrive at {{ entries|length|plural("entry") }} {{ entries|lettered }}.
    {% else %}Start off the board, and step on for 1 AP at any of the entries {{ entries|lettered }}.
    {{ instead }}{% endif %}

start-secured:
  topic: deployment
  title: Secured entries
  with: {count: 4}
  text: >-
    {% if entries %}{{ entries|listed }} are still secured, and nothing comes through them.
    {% else %}Before play, the {{ us }} choose {{ count|counted("entry") }} to begin
    secured. Nothing comes through those.{% endif %}
    No other entry can be secured.

# Objectives

sight-and-leave:
  topic: objective
  text: The {{ us }} must lay eyes on the {{ them }}, and then teleport away.

secure-nearest:
  topic: objective
  with: {count: 4}
  text: >-
    The {{ us }} must secure the {{ count }} entries nearest their corridors:
    {% if not tied %}{{ entries|listed }}.
    {% else %}{{ entries|join(", ") }} {{ "and" if entries }}
    {% if tied|length == 2 %}either {{ tied|listed("or") }}{% else %}any {{ choose }} of {{ tied|listed }}{% endif %}.
    Those tie for distance, so their player names his choice before play.{% endif %}
    If the corridors are moved, count the steps again.

hold-corridors:
  topic: objective
  text: >-
    The {{ us }} must keep the {{ them }} out of both deployment corridors, which the map marks as
    goals.

destroy-tanks:
  topic: objective
  text: The {{ us }} must reach the {{ objective }} and destroy the cryogenic tanks in it.

save-half:
  topic: objective
  text: The {{ us }} must reach the {{ objective }}, and teleport at least {{ needed }} of their {{ models }} out.

secure-all:
  topic: objective
  text: The {{ us }} must secure every entry ({{ entries|lettered }}), or kill all the {{ them }}.

# Special rules

secure-entries:
  topic: special
  title: Securing
  also: [securing-entries]
  text: The {{ us }} can secure an entry by walking up to it. Nothing more comes through.

no-securing:
  topic: special
  title: Securing
  text: No entry can be secured.

ambush:
  topic: special
  title: Ambushes
  also: [ambush-blips]
  with: {counted: false}
  text: >-
    {% if most %}The {{ they }} may use up to {{ most|counted("ambush blip") }}
    {{- ", not counted in their total" if sides[side].has_total and not counted }}.
    {% else %}The {{ they }} may use ambush blips, one a turn.{% endif %}
    {% if counted and sides[side].has_total %}One counts toward their total only if it turns out to be real.{% endif %}

no-ambush:
  topic: special
  title: Ambushes
  text: The {{ they }} have no ambush blips.

teleport-out:
  topic: special
  title: Teleporting
  also: [teleporting]
  with: {after_models: 0, from: anywhere, a_turn: 1}
  text: >-
    The {{ us }} can teleport out, for 4 AP each,
    {{ {"objective": "only from a square of the " ~ objective, "deployment": "only from a deployment area"}.get(from, "from any square") }}
    {%- if after_models %}, but not until the {{ them }} have placed {{ after_models }} models on the board{% endif %}.
    {% if a_turn == 1 %}Only one† can go in a turn.{% else %}Up to {{ a_turn }} can go in a turn.{% endif %}

turn-limit:
  topic: victory
  with: {turns: 15, draw_after: 0}
  text: >-
    The {{ us }} win if any of them is alive when turn {{ turns }} has ended.
    {% if draw_after %}It is a draw if the last of them sees out turn {{ draw_after }}. If none does,
    {% else %}If none is,{% endif %} the {{ them }} win.

# Victory. Where a scenario has a `victory` list, the sentence is made from that instead.

victory:
  topic: victory
  text: "{{ victory }}"

goal-or-loss:
  topic: victory
  with: {goal: they reach their objective}
  text: The {{ us }} win as soon as {{ goal }}. The {{ them }} win if they prevent it.

lose-few:
  topic: victory
  with: {most_dead: 1}
  text: >-
    The {{ us }} win if they have seen an enemy model and all their survivors teleport out, with no
    more than {{ most_dead }} dead. The {{ them }} win as soon as they have killed {{ most_dead + 1 }}.

corridors-held:
  topic: victory
  text: >-
    The {{ them }} win as soon as one of their models stands in a deployment corridor. The {{ us }}
    win once the {{ them }} have nothing left on the board or still to come.

half-saved:
  topic: victory
  text: >-
    The {{ us }} win as soon as {{ needed }} of them have teleported out. The {{ them }} win as soon as
    they have killed {{ models - needed + 1 }}.

cleared-or-dead:
  topic: victory
  text: >-
    The {{ us }} win when every entry is secured, or when the {{ them }} have nothing left on the board
    or still to come. The {{ them }} win by killing all the {{ us }}.

# Notes for the reference sheet

securing-entries:
  topic: reference
  title: Securing entries
  text: >-
    An entry is secured, at no AP cost, when one of the {{ us }} steps next to its last square and can
    see that square. Mark it: it stays secured for the whole game.
    {% if enemy.models %}It works on the {{ them }} as on blips†, but those still outside are lost only with
    their last entry, and do not count as kills.
    {% else %}Anything waiting outside is removed, and does not count as a kill.{% endif %}

ambush-blips:
  topic: reference
  title: Ambush blips
  with: {one_in: 3}
  text: >-
    {% if not solo %}One a turn may be taken in place of a reinforcement, with two in play at most. At the
    end of the turn, put it on an empty square out of sight and 6 or more squares from every enemy.
    It moves as a blip, may walk into sight, and is turned over only when seen or next to an enemy.
    A real one (1 in {{ one_in }}†) becomes {{ "a Genestealer" if ambusher == "genestealer" else "one rank-and-file model†" }}
    with the AP it has left. A false alarm is removed, but
    overwatch still fires at it and can jam.{% endif %}

teleporting:
  topic: reference
  title: Teleporting
  text: >-
    It costs 4 AP, and can be done only in the model's own turn. The model is safe and cannot come
    back. {% if timed or commanded %}A leader who leaves no longer counts {{ "for the timer" if timed }}
    {{- " or " if timed and commanded }}{{ "for command points" if commanded }}.{% endif %}

entry-points:
  topic: reference
  title: Coming onto the board
  text: >-
    {% if enemy.models_a_turn %}Models wait off the board, squads mixed as their player likes, and each
    picks an open entry as it comes on†. Nothing ever forces them to wait.
    {% else %}Models line up outside an entry in the order they will come on, and may wait there as long as the
    mission allows.{% endif %}
    Stepping on costs 1 AP, and can be a move and fire.
    {% if not secures %}No enemy may stand on an entry's last square, and no entry can be secured.{% endif %}
