# What an expedition says. `us` and `them` are the sides, and `nemesis` is the enemy's leader.

# Figures. `change` has its sign.
named: "{{ name }} ({{ effect }})"
times: "{{ name }} ×{{ times }}"
no-effect: no effect
ap: "{{ change }} AP"
assault: "{{ change }} in close assault"
dice: "{{ change }} assault dice"
dice-one: "{{ change }} assault die"
parries: "{{ change }} parries"
parries-one: "{{ change }} parry"
aim: "{{ change }} to shooting dice"
range: range {{ range }}
reloads: "{{ change }} reloads"
reloads-one: "{{ change }} reload"
command: "{{ change }} command points"
command-one: "{{ change }} command point"
drive: "{{ change }} AP for the party's first model"
costs-more: "{{ action }} costs {{ count }} AP more"
costs-less: "{{ action }} costs {{ count }} AP less"
action-overwatch: overwatch
action-back: a step back
action-door: a door
action-turn: a turn
action-about: an about-turn
blips: "{{ change }} enemy blips"
blips-one: "{{ change }} enemy blip"
points: "{{ change }} enemy points"
points-one: "{{ change }} enemy point"
saves: "{{ change }} to the rolls of the fallen"
blunts: "{{ effect }} for {{ who }}"
role-any: everyone
role-leader: leaders
role-gun: plain guns
role-heavy: heavy guns
role-fire: flamers
role-blade: blades
lasts-campaign: "{{ effect }}, for good"
lasts-mission: "{{ effect }}, for one mission"
lasts-leader: "{{ effect }} in each fight with the leader"
leader-has: the leader has {{ effect }}

# A sector
gain-recruits: a fresh squad joins
gain-relic: a survivor bears it from then on
gain-heals: all wounds heal
prize: "{{ name }}: {{ gain }}"
last-prize: The campaign
sentence: "{{ text }}."
danger-low: Low danger
danger-usual: Usual danger
danger-high: High danger
label-objective: Objective
label-twist: Twist
label-leader: Leader
label-prize: Prize
label-price: If passed by
objective: "{{ name }}. {{ task }}"
leader-here: "{{ nemesis }} is here."
breach: The Breach

# Where it stands
to-come: "To come: mission {{ number }} of {{ length }}, in {{ sectors }}."
to-come-last: "To come: the last mission, in {{ sectors }}."
begun: >-
  The heart of the {{ hulk }} is {{ length }} missions away, and {{ nemesis }} leads the {{ them }}
  there. A party is {{ least }} to {{ party }} strong.
map-key: "# won   x lost   @ in play   ? on offer   o ahead   . passed by   ! the leader is there"
choice: "{{ name }} (--choose {{ id }}). {{ danger }}."
blips-meant: >-
  A blip in a prize or a price is about one more or fewer over a whole mission. Where blips are
  endless, +1 makes their flow rise about a turn sooner, and −1 a turn later. The sheets work it in,
  as far as the game stays a contest.
passed: "Passed by: {{ sector }}. The price is {{ price }}."

# On a mission's sheets
stakes: "If the {{ us }} win: {{ gain }}."
stakes-leader: "If {{ nemesis }} is killed, note it: the leader gets away, but is hurt for good."
stakes-last: This mission decides the campaign. The leader is {{ nemesis }}.
fortunes-title: Fortunes
fortunes-text: "These sheets already count {{ fortunes }}."
fortunes-blips: Blips won or lost are in the enemy's rate of arrival, so add or remove none.
champion: Leader
traits-title: Marks of the expedition
traits-text: >-
  What stands under a model's wargear changes the figures of the reference sheet. His odds and tick
  boxes already count it. A 6 that would have killed still does.

# After a mission
dead: "Dead: {{ models }}."
nobody-dead: Nobody died.
rolled: "The fallen rolled a D6 to survive: {{ rolls }}."
roll: "{{ roll }} for {{ model }}"
all-live: They all live.
wounded: "Wounded, until they sit out a mission: {{ models }}."
healed: "Healed: {{ models }}."
gained: "Won: {{ fortune }}."
defeated: "The prize is lost, and the defeat costs {{ fortune }}."
relic-found: "{{ model }} now bears {{ relic }}."
relic-passed: "{{ model }} takes up {{ relic }}."
relic-lost: "{{ relic }} is lost with {{ model }}."
relic-unused: Nobody who came back can use {{ relic }}.
recruited: "Squad {{ squad }} joins: {{ models }}."
mourned: "{{ new }} takes command, with {{ oath }}. The loss of {{ old }} brings {{ fortune }}."
advanced: "{{ model }} advances, as {{ honour }}: {{ advance }}."
leader-hurt: "{{ nemesis }} is hurt, and will come back changed: {{ fortune }}."
leader-driven-off: "{{ nemesis }} is driven off, and will come back changed: {{ fortune }}."
leader-triumphant: "{{ nemesis }} holds the field, and will come back changed: {{ fortune }}."
answered: "The {{ them }} have an answer to the company's {{ who }}: {{ fortune }}."
broken: Fewer than {{ least }} are left.
ask-leader: Was {{ nemesis }} killed in play (hurt or unhurt)

# The record
cover-strap: The expedition against {{ nemesis }}
map-title: The way in
key-title: Key
key-danger: Danger, from one to three
price: "If passed by: {{ effect }}."
key-won: Won
key-lost: Lost
key-leader: The leader is there
prizes-title: Prizes
won-title: Prizes won
lost-title: Prizes lost
enemy-title: The enemy
commanders-title: In command
commander-fell: Fell at {{ sector }}.
commander-lives: "{{ title }} in squad {{ squad }}."
summary-dead: "Dead: {{ names }}."
summary-wounded: "Wounded: {{ names }}."
summary-kills: "Kills: {{ kills }}."
summary-advances: "Advances: {{ names }}."
summary-advance: "{{ name }} ({{ advances }})"
summary-fortunes: "Fortunes: {{ names }}."
meeting-hurt: Cut down
meeting-driven-off: Driven off
meeting-triumphant: Held the field
meeting-slain: Slain
meeting: "{{ end }}."
meeting-changed: "{{ end }}, and was {{ change }} from then on."
