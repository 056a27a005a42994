# The fixed words of the mission PDF, the force sheets and the army menu.
# A key that ends in -one is the singular of the key before it.

# Every page
continued: "{{ part }}, continued"
dagger: "† Not in the rulebooks: a figure inferred from published ones, or a house figure. A pack can replace it."
cut: cut here

# Amounts
blips: "{{ count }} blips"
blips-one: 1 blip
ambush-blips: "{{ count }} ambush blips"
ambush-blips-one: 1 ambush blip
decks: "{{ count }} decks"
models: "{{ count }} models"
models-one: 1 model
points: "{{ count }} points"
points-one: 1 point
squads: "in {{ count }} squads"
squads-one: in 1 squad
turns: "{{ count }} turns"
turns-one: 1 turn
space-cm: "{{ across }} × {{ down }} cm"
space-inches: "{{ across }} × {{ down }} in"

# Briefing
briefing: Briefing
aboard: "Aboard the space hulk {{ hulk }}"
timer-for: "for the {{ sides }}"
aboard-hive: "Aboard the hive ship {{ hulk }}"
length: Length
table: Table space
see-maps: each has its own map
deck: "Deck {{ number }}"
rate: "up to {{ count }} a turn"
rate-fixed: "{{ count }} a turn"
rate-changes: "{{ count }} a turn at first"
before-twists: before twists
see-twists: "but see {{ twists|listed }}"
rate-rolled: rolled each turn
start-short: "{{ count }} at the start"
unopposed: Nothing to set up
topic-objective: Objectives
topic-forces: Forces
topic-deployment: Deployment
twist: "Twist: {{ name }}"
topic-special: Special rules
topic-victory: Victory

# Map
map: Map
deck-map: "Map: deck {{ number }} of {{ count }}"
space: "Table space {{ metric }} ({{ imperial }})"
legend: Legend
squad-key: "Squad {{ name }}"

# Force sheets
force-sheet: Force sheet
force: Force
cost: Points
spent: "{{ spent }} of {{ points }}"
time-bought: "{{ count }} spent on time"
timer: Turn timer
timer-falls: "as leaders fall: {{ steps }}"
timer-each: "{{ each }} less for each leader lost, down to {{ least }}"
timer-fixed: in every turn
timer-by-table: "by models on the board: see the reference"
command: Command points
command-die: "D6{{ bonus }}"
command-bonus: "{{ bonus }} while {{ model }} is in play"
command-again: one redraw with a Sergeant†
command-secret: each turn, in secret
squad: "Squad {{ id }}"
reserve: arrives later
column-id: ""
column-name: Name
column-wargear: Wargear and ammunition
column-shot: Shot
column-win: Win
column-lose: Lose
column-kills: Kills
column-dead: Dead
psi: Psi points
reload: Reload
too-many: "{{ count }} left"
odds-on-guard: The small figures are on guard†.
odds-note: >-
  Odds are against one {{ foe }}. Shot is the chance to kill with one shot. Win and Lose are for one
  close assault, face to face; the rest are ties.
usual-foe: Genestealer
at-start: At the start
each-turn: Each turn
each-turn-most: Each turn, at most
in-all: In all
ambushes: Ambush blips
endless: No limit
endless-blips: Endless blips
roll: Roll a D6
from-turn: "{{ count }} from turn {{ turn }}"
none-from-turn: "none from turn {{ turn }}"
blip-track: Blips
blip-track-note: Tick one as each is drawn
ambush-track: Ambush
ambush-track-note: One a turn
turn-track: Turns
turn-track-note: Tick one as each turn begins
reinforcements: Reinforcements
die-face: "Roll {{ face }}"
nothing: Nothing
cup: The cup
cup-note: Draw blips unseen
cup-chosen: Their player picks which kind
blip-shows: Blip shows
counters: Counters
lettered: Lettered blips

# Reference, solo sheet and menu
reference: Reference
reference-strap: A reminder. Mission rules come first.
notes: Rules
notes-wargear: Wargear
notes-mission: This mission
diagram-arcs: Sight and fire
diagram-fire: Sees and shoots
diagram-sight: Only sees
diagram-steps: AP for a step
diagram-steps-note: Facing is kept
diagram-forward: Fwd
diagram-back: Back
diagram-assault: Close assault
diagram-assault-note: Kills only ahead
diagram-front: Front
diagram-side: Side
diagram-rear: Rear
solo: Playing alone
solo-strap: How the other side plays itself
every-mission: For every mission
menu: Before the game
menu-strap: What this army can field, and its rules.

# Debrief
debrief: Debrief
debrief-strap: Fill this in before you clear the table.
debrief-strap-unopposed: Nobody stands in their way.
debrief-note-unopposed: Put commas between letters, as in A,B. Leave out a flag that has nothing to report.
debrief-command: Then record it
debrief-note: Put commas between ids, as in A1,A3. Kills are a total, or by Marine, as in A1=3,B2=1. Leave out a flag that has nothing to report.
winner-draw: A draw
ask-winner: Winner
ask-dead: Dead
ask-blips: Blips used
ask-kills: Kills
ask-leader: Leader (hurt, if killed)
ask-secured: Entries secured
ask-forfeit: Squad lost, if beaten
ask-ammo: Shots left
ask-psi: Psi points left
ask-note: For the record

# Set-up
setup: Set-up
setup-strap: Find all of this before the first turn.
parts: Parts list
sections-note: "{{ count }} sections in all"
to-print: "{{ count }} to print"
file: FILE.mission.yaml
missing-title: Some pieces are not in your collection.
missing-text: "This prints them at true scale, from the file saved with this mission:"
poster-title: A hive ship has no card sections.
poster-text: "This prints the whole board at true scale, from the file saved with this mission:"
corridors: Deployment corridors
corridors-note: As the map shows them
lengthened: "Corridor {{ zone }} is lengthened from {{ usual }} squares to {{ count }}."
overflow: "Corridor {{ zone }} is full and no straight is left, so {{ count }} models stand on the marked squares in front of it."
overflow-one: "Corridor {{ zone }} is full and no straight is left, so 1 model stands on the marked square in front of it."
miniatures: Miniatures
blip-miniatures: Every model, and the blips
genestealers: Genestealers
deathwing-counters: Counters.
deathwing-counters-text: "For any ambush blips or terrain that your box lacks:"
stand-ins: Stand-ins.
stand-in-terminators: The box's Terminators can play {{ "ten of " if some }}the {{ side }}.
stand-in-genestealers: The box's Genestealers can play the {{ side }}.
stand-in-letters: A Genestealer standing on its lettered blip can play what that blip turns into.
stand-in-or-counters: "Or print a counter for each model, with its weapon and facing:"
stand-in-briefly: "For counters:"
stand-in-counters: "This prints a counter for each model, with its weapon and facing:"
geotiles: How the geotiles lie
geotiles-note: Each number points to the top edge of its card
geotiles-ours: hulkgen's own cards, not Deathwing's. Each number points to a top edge
card: Card
card-name: Name
card-turn: Turned
turns-0: upright
turns-1: ¼ right
turns-2: half
turns-3: ¼ left
