# The words of the companion page. Blanks are plain names; the page fills most of them itself.
# A key that ends in -one is the singular of the key before it.

language: en-GB
no-script: >-
  This viewer does not run scripts, so only the briefing and the map are shown.
  For the timer and the rest, open the file in a web browser. An iPhone or iPad cannot: start the
  hulkgen app on your computer, turn sharing on, and scan its code.
not-in-play: >-
  This mission has not begun, so there is only its briefing and its map. Once it has, open its page
  again to play.
not-saved: This browser will not let the page save. Play on, but a reload will lose the game.

# The frame
play: Play
map: Map
forces: Forces
briefing: Briefing
debrief: Debrief
set-up: Setting up
board-of: "Board {{ number }} of {{ count }}"
turn: "Turn {{ turn }}"
turn-of: "Turn {{ turn }}/{{ limit }}"
last-turn: This is the last turn.
past-last-turn: The last turn is over.
to-debrief: Go to the debrief
start-game: Start the game
end-turn: End turn
end-and-draw: End turn and draw
fewer: "{{ name }}: one fewer"
more: "{{ name }}: one more"

# Setting up
objective: Objective
read-briefing: Read the briefing
ask-first: Who moves first?
ask-secured: "Pick the {{ count }} entries that begin secured."
ask-secured-one: Pick the entry that begins secured.
ask-ties: "These entries are equally near. Pick the {{ count }} that count."
ask-ties-one: These entries are equally near. Pick the one that counts.

# The timer
start-timer: Start the timer
pause-timer: Pause the timer
clock-ready: Ready
clock-running: Running
clock-late: Hurry
clock-paused: Paused
clock-over: Time is up
allow-sound: The timer is still running. Tap anywhere, so that it can sound.
may-sleep: >-
  This page cannot keep the screen awake, and a sleeping phone does not sound. Lengthen its auto-lock.
timer-fixed: The turn is the same length all game.
timer-leaders: "Each leader who dies or leaves takes {{ each }} off the turn, down to {{ least }}."
timer-numbers: >-
  The turn goes by the models on the board as it begins: {{ steps }}, and {{ longest }} for more.
  A Captain adds {{ each }}, and each squad with no leader takes off {{ each }}, down to {{ least }}.
timer-step: "{{ time }} for up to {{ most }}"

# Command points
ask-commanders: They have points only with one of these on the board.
ask-commanders-one: They have points only with one on the board.
command-points: "Command points: {{ side }}"
points-left: left
points-spent: spent
peek: Peek
spend: Spend one
draw-again: Draw again
drawn-again: This is the second draw, and it stands.
no-points: No command points are left.
secret-roll: "A secret D6{{ added }}."
rolled: "Rolled {{ roll }}."
last-points: "Last turn: had {{ points }}, spent {{ spent }}."

# Blips
reinforcements: Reinforcements
starting-blips: Blips at the start
blips-taken: Blips taken
extra-blips: "That is {{ count }} more than this turn allows."
extra-draws: Extra blips
take-ambush: Take an ambush blip
blips-left: Blips left
blips-used: Blips used
ambushes-left: Ambushes left
ambushes-used: Ambushes used
lord-come: The {{ name }} has come
lord-due: Once in the game, a blip of {{ size }} may turn into the {{ name }} alone.
lord-first: The first blip of {{ size }} turns into the {{ name }} alone.
real-ambushes: Real ambushes
real-ambushes-count: Each one counts toward the total of blips.
lair-blips: "{{ count }} more start on their marked squares."
lair-blips-one: One more starts on its marked square.
all-secured: Every entry is secured, so no blip comes.
blips-gone: No blips are left.
twist-now: "Now: {{ what }}."
twist-still: "Still in force: {{ what }}."
twist-happens: It happens in this turn
twist-happened: It first happened in turn {{ turn }}.
jettison: Jettison
do-jettison: "Jettison ({{ ap }} AP)"
jettison-effect: From then on, no blip comes.
jettisoned: The jettison has stopped the blips.

# Kills
kills: Kills
kills-of: "Kills: {{ side }}"
tap-killer: Tap the model that made a kill.
kill-by: "A kill by {{ id }} {{ name }} ({{ count }} so far)"
kills-by: "{{ id }} kills"
who-killed: Who made the kills
credit-kills: Change who made them
credited: "{{ id }} {{ name }} ({{ count }})"
uncredited: "{{ count }} kills are credited to nobody."
uncredited-one: 1 kill is credited to nobody.
kills-needed: "{{ goal }} win the game: {{ count }} to go."
kills-enough: "{{ goal }} win the game. Go to the debrief."
run-kills: "Kills in the whole run: {{ count }}"
campaign-kills: "Kills in the whole campaign: {{ count }}"

# Models still to come on, and tracks
waiting: "Still to come on: {{ side }}"
tap-arrivals: Tap each model as it steps onto the board.
tap-arrivals-most: "Tap each model as it steps onto the board, up to {{ count }} a turn."
comes-on: "{{ id }} has come on"
mark-out: Mark each one off the board, under Forces.
box: "{{ label }}, box {{ number }} {{ caption }}"

# The solo draw
nothing-arrives: Nothing comes this turn.
models: "{{ count }} models"
models-one: 1 model
see-tables: See the briefing for what it is
at-entry: "Entry {{ id }}, {{ count }} squares away"
at-entry-one: "Entry {{ id }}, 1 square away"
or-entries: "{{ place }} (or {{ ties }}, as near)"
on-deck: "{{ place }} on deck {{ number }}"
on-decks: "{{ place }} (decks {{ numbers }})"
on-decks-one: "{{ place }} (deck {{ numbers }})"
in-lair: On its marked square
nearest-entry: At the nearest free entry
blip-lost: "Lost: no entry is free"
none-marked: Mark your models on the map, and the page will say where each one arrives.
some-marked: "Only {{ count }} of your {{ present }} models are marked on the map."
some-marked-one: "Only 1 of your {{ present }} models is marked on the map."
ambush: Ambush!
ambush-rule: One model, just 6 squares from your nearest and out of sight
ambush-squares: "One model, on one of the {{ count }} red diamonds on the map"
ambush-squares-one: One model, on the red diamond on the map
ambush-lost: "Lost: no hidden square is just 6 away"
false-alarm: False alarm
false-alarm-cost: One command point fewer next turn

# Forces
squad: "Squad {{ id }}"
bring-on: "Bring squad {{ id }} onto the board"
is-in: In play
is-away: Off board
is-dead: Dead
a-turn: Next turn
mark-away: "{{ id }} is off the board"
mark-dead: "{{ id }} is dead"
psi: Psi points
reload: "Reload ({{ count }} left)"
reloads: Reloads carried
reload-what: "Reload {{ name }} ({{ count }} left)"
reloads-of: "{{ name }} reloads"

# The map
zoom-in: Zoom in
zoom-out: Zoom out
zoom-fit: Show the whole map
deck: "Deck {{ number }}"
tap-doors: Tap a door to open or shut it.
tap-entries: Tap a door to open or shut it, or an entry to secure it.
barrier-door: "Door {{ number }} open"
barrier-crate: "Crate {{ number }} destroyed"
barrier-bulkhead: "Bulkhead {{ number }} broken"
entry-secured: "Entry {{ id }} secured"
cannot-secure: "Entry {{ id }} cannot be secured in this mission."
stays-secured: "Entry {{ id }} stays secured."
enough-secured: "Only {{ count }} can be secured. Tap one of them to free it."
in-the-way: "{{ id }} is standing there."
way-cleared: "{{ name }}. Tap again to put {{ id }} there."
tap-alone: Pick a model to place him. Tap a door to open it.
tap-alone-entries: Pick a model to place him. Tap a door to open it, an entry to secure it.
tap-square: "Tap {{ id }}'s square, and set his facing."
map-key: "◇: a square for an ambush."
mark: "Mark {{ id }}"
deploy: Mark all as deployed
done: Done
face: "Face {{ facing }}"
marine-facing: "{{ id }}, facing {{ facing }}"
north: up
east: right
south: down
west: left

# The briefing
aboard: "Aboard the space hulk {{ hulk }}"
topic-objective: Objectives
topic-forces: Forces
topic-deployment: Deployment
topic-twist: The twist
topic-special: Special rules
topic-victory: Victory
topic-timer: The timer
topic-solo: Playing alone
topic-reference: Rules reference
legend: Key to the map
keyboard: Keyboard
keys-anywhere: Tab and Enter reach everything. T starts and pauses the timer, N ends the turn, U undoes and R redoes.
keys-map: "+ and − zoom the map and 0 shows all of it. With the map in focus, the arrows move it."
keys-marking: >-
  With a model picked, the arrows choose a square and Enter puts him there.
  Shift and an arrow turns him, and Escape puts him down.
dagger: "† Not in the rulebooks: a figure inferred from published ones, or a house figure."
made-by: "To make this mission again:"

# The debrief
result: Result
ask-winner: Who won?
a-draw: A draw
ask-forfeit: The defeat costs a squad that stayed behind. Which?
ask-leader: And the enemy's leader?
leader-unhurt: Not killed
leader-hurt: Killed in play
ask-kept: "Which {{ count }} entries won it?"
ask-kept-one: Which entry won it?
are-tied: "These are equally near: {{ ids }}."
not-nearest: "These are not the {{ count }} nearest the printed corridors. That is right only if you moved them."
ruled-out: "{{ name }}? Not with these casualties: {{ because }}."
check-casualties: Mark the dead under Forces.
no-survivors: This result means that the whole force is dead.
after-turns: "After {{ count }} turns"
after-turns-one: After 1 turn
casualties: "{{ side }} lost {{ names }}."
no-casualties: "{{ side }} lost nobody."
note: A note for the campaign's record, if you like
need-winner: Say who won, and this game can be recorded.
need-possible: The result does not fit the casualties. Correct one of them.
need-entries: Pick the entries that won it, no more and no fewer.
need-forfeit: Pick the squad that is lost.
run-command: "Run this in the folder where you made this page:"
copy: Copy the command
copied: Copied.
copy-by-hand: The command is selected. Copy it from your browser's menu.
restart: Start a new game
restarted: A new game has begun. Undo brings back the old one.

# Sending the debrief to the app. A sent- phrase is its answer; a kept- one is for a debrief that waits.
send: Send to the ledger
ready-to-send: You will see what follows from this result before it is recorded.
confirm: Record it
not-yet: Not yet
call-back: Do not send it
try-again: Try again
to-campaign: On to the campaign
summary: "Result: {{ winner }}. Dead: {{ dead }}."
nobody: nobody
sent-asking: Asking the ledger…
sent-preview: Record this result?
sent-unreachable: The app cannot be reached. Record this result as soon as it can?
sent-shut-out: The app does not know this phone. Record this result once you have scanned its code again?
sent-recorded: The result is in the ledger.
sent-withdrawn: The result is no longer in the ledger.
sent-refused: The ledger refused this result.
sent-overtaken: The campaign has moved on, so this result was not recorded.
kept-sending: Sending…
kept-unreachable: Not sent yet. Keep this page open, and it will go when the app can be reached.
kept-shut-out: Not sent yet. Turn sharing on in the app, and scan its code again.
changed-since: The game has changed since you confirmed it. To send it as it is now, call this back first.
changed-after: The game here has changed since. To correct the ledger, undo the result in the app and send it again.

# Undo, and the name of each kind of tap
undo: Undo
undo-what: "Undo: {{ what }}"
undone: "Undone: {{ what }}"
redo: Redo
redone: "Redone: {{ what }}"
tap-restart: new game
tap-first: who moves first
tap-next: next turn
tap-start: timer started
tap-pause: timer paused
tap-spend: command point spent
tap-redraw: second draw
tap-lord: the {{ name }}
tap-draw: blips taken
tap-extra: extra blips
tap-used: blips used
tap-real: real ambushes
tap-jettison: the jettison
tap-commander: "{{ id }} on the board"
tap-kills: kills
tap-kill: "kill by {{ id }}"
tap-credit: "kills by {{ id }}"
tap-keep: "choice of entry {{ id }}"
tap-status: "change to {{ ids }}"
tap-psi: "{{ id }} psi points"
tap-shots: "{{ name }}"
tap-reloads: "{{ name }} reloads"
tap-reload: "{{ name }} reloaded"
tap-barrier: "{{ name }}"
tap-secure: "entry {{ id }}"
tap-twist: "{{ name }}"
tap-tick: "{{ name }}"
tap-tie: "choice of entry {{ id }}"
tap-stand: "{{ id }} moved"
tap-deploy: deployment
tap-winner: the result
tap-forfeit: "loss of squad {{ id }}"
tap-leader: the leader's fate
tap-note: the note
