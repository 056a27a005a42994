# The words of a replay. A phrase named after an event's `do` is its line in the log.
# The page's script fills in those of the log, so they can have plain blanks and nothing else.
language: en
title: "Replay: {{ mission }}"
about: "A simulated game, seed {{ seed }}: {{ marines }} {{ us }} against {{ stealers }} {{ them }}"
needs-script: This page needs JavaScript. On an iPhone, open it from a web address and not as a file.
leave: Back to the mission
deck: Deck {{ number }}
map: The board
log: Log
key: Key
goal-and-key: Goal and key
another-game: Another game
roster: The force
keys: "Space plays and pauses. ← → go by one action, and Page Up and Page Down by one phase. + and − zoom."

play: Play
pause: Pause
back: Back one action
forward: Forward one action
phase-back: Back one phase
phase-forward: Forward one phase
position: Place in the game
speed: Speed
zoom-in: Zoom in
zoom-out: Zoom out
zoom-fit: Whole map
turn-label: Turn
versus: v

key-side: "{{ side }}, each pointing the way he faces"
key-other-side: "{{ side }}"
key-overwatch: On overwatch
key-jammed: Jammed
key-prone: Prone
key-guard: On guard
key-gun: Has a gun
key-leader: Their leader
key-blob: Acid blob
key-big-gun: Tarantula
key-body: Fallen, but may rise
key-mine: Proximity grenade
key-field: Power field
key-find: Something found
key-blip: Blip. Its number is only a name
key-ambush: Ambush blip
key-queue: Waiting at an entry
key-secured: Secured entry
key-open-door: Open door
key-wrecked-door: Destroyed door
key-flames: Flames
key-smoke: Smoke
key-fallen: Where one of the {{ side }} died

north: north
east: east
south: south
west: west
name-blip: Blip {{ number }}
name-ambush: Ambush blip {{ number }}
name-leader: The leader
name-blob: Acid blob {{ number }}
name-gun: The Tarantula
name-theirs: "{{ named }} ({{ side }})"
a-field: the power field
a-door: the door
a-feature: the {{ feature }}
a-square: an empty square

phase: "Turn {{ turn }}: {{ side }}"
phase-command: "Turn {{ turn }}: {{ side }}, with {{ count }} command points"
phase-command-one: "Turn {{ turn }}: {{ side }}, with 1 command point"
redraw: The {{ side }} draw their command points again.
redraw-command: "The {{ side }} draw again: {{ count }} command points."
redraw-command-one: "The {{ side }} draw again: 1 command point."
deploy: The {{ side }} deploy.
declare: The entries to secure are {{ entries }}.
place: "{{ who }} appears."
wait: "{{ who }} arrives at entry {{ entry }}."
walk: "{{ who }} moves {{ count }} squares."
walk-one: "{{ who }} moves 1 square."
turn: "{{ who }} turns to face {{ facing }}."
answer-walk: "{{ who }} spends command points to move {{ count }} squares."
answer-walk-one: "{{ who }} spends command points to move 1 square."
answer-turn: "{{ who }} spends command points to face {{ facing }}."
move-on: "{{ who }} comes on at entry {{ entry }}."
move-climb: "{{ who }} climbs to another deck."
move-jump: "{{ who }} jumps down."
move-fall: "{{ who }} falls to the deck below."
move-pushed: "{{ who }} is pushed aside."
move-face: "{{ who }} turns on the attacker."
open: "{{ who }} opens a door."
shut: "{{ who }} shuts a door."
overwatch: "{{ who }} goes on overwatch."
guard: "{{ who }} goes on guard."
stand-down: "{{ side }}: overwatch is lifted."
burn: "{{ who }} is in the flames."
clear: "{{ who }} clears the jam."
reload: "{{ who }} reloads."
shoot: "{{ who }} fires at {{ target }} with the {{ weapon }}."
shoot-overwatch: "{{ who }} fires on overwatch at {{ target }}."
assault: "{{ who }} attacks {{ target }}."
assault-guard: The defender is on guard, and has rolled again.
assault-psi: "{{ count }} psi points are added."
assault-psi-one: 1 psi point is added.
cut: "{{ who }} cuts through {{ target }}."
jam: The weapon jams.
prone: "{{ who }} is prone."
stand: "{{ who }} stands up."
prime: "{{ who }} primes a grenade."
overload: "{{ who }} overloads his weapon."
explode: "{{ who }}'s weapon explodes."
jettison: "{{ who }} works the controls: no more blips will come."
take: "{{ who }} takes a reload from the cache."
twist: "Twist: {{ twist }}."
twist-ends: "{{ twist }} wears off."
switch: "{{ who }} uses the switch."
work: "{{ who }} works {{ target }}."
grab: "{{ who }} takes the {{ prize }}."
search-found: "{{ who }} searches, and finds the {{ prize }}."
search-empty: "{{ who }} searches, and finds nothing."
drop: The {{ prize }} drops.
doors: The doors move.
rubble: Rubble falls.
roll-purge: Someone is caught in it.
destroy: That destroys {{ target }}.
secure: Entry {{ entry }} is secured.
lift: The flames and smoke clear.
remove-killed: "{{ who }} is killed."
remove-revealed: "{{ who }} is turned over."
remove-left: "{{ who }} gets away."
remove-secured: "{{ who }} is shut out."
remove-lost: "{{ who }} is lost."
blip-revealed: "{{ who }} is turned over: {{ count }} models."
blip-revealed-one: "{{ who }} is turned over: 1 model."
blip-lord: "{{ who }} is turned over: it is the {{ lord }}."
blip-killed: "{{ who }} is killed: {{ count }} models."
blip-killed-one: "{{ who }} is killed: 1 model."
false-alarm: "{{ who }} was a false alarm."
roll: "A roll: {{ why }}."
roll-pitfall: A roll to cross the pitfall.
roll-landing: A roll for the landing.
roll-grenade: A roll to see if the grenade drops through the hole.
roll-alarm: A roll for the alarm.
roll-reinforcements: A roll for reinforcements.
roll-ambush: A roll for the turns until the next ambush.
ambush-real: An ambush blip is drawn, and is real.
ambush-false: An ambush blip is drawn, and is a false alarm.
decided: The {{ side }} have won, but play goes on until nobody is left to get out.
end: The {{ side }} win.
end-draw: The game is drawn.
end-unfinished: The game is stopped, unfinished.

# The other armies, hive ships and the named missions
draw: The {{ side }} gain command points.
draw-command: The {{ side }} gain {{ count }} command points.
draw-command-one: The {{ side }} gain 1 command point.
move-leap: "{{ who }} leaps."
move-dash: "{{ who }} dashes two squares."
move-phase: "{{ who }} phases to another square."
move-veil: "{{ who }} steps through the Veil of Darkness."
move-through: "{{ who }} passes through what is in the way."
move-dance: "{{ who }} dances on."
run: "{{ who }} breaks into a run."
solo: "{{ who }} takes the Solo."
rapid-fire: "{{ who }} braces for rapid fire."
drug: "{{ who }} and his squad take combat drugs."
cheer: "{{ who }} cheers on {{ target }}."
stance: "{{ who }} takes a Defensive Stance."
shroud: "{{ who }} spreads the Nightmare Shroud."
unstick: "{{ who }} pulls the Kiss free."
deathdance: "{{ who }} begins a Deathdance."
loot: "{{ who }} loots a body."
loot-found: "{{ who }} loots a body, and takes its {{ weapon }}."
mine: "{{ who }} lays a proximity grenade."
defuse: "{{ who }} defuses a proximity grenade."
unplug: "{{ who }} unplugs the Tarantula, which will explode."
plug: "{{ who }} plugs the Tarantula in."
rummage-found: "{{ who }} searches, and finds something."
collect: "{{ who }} picks up the find."
field: "{{ who }} throws a power field generator."
batter: "{{ who }} batters the power field."
shield: A power field springs up.
shield-fails: The power field fails.
engulf: "{{ who }} engulfs {{ target }}."
burst: "A blast from the {{ weapon }} of {{ who }}."
gauntlet: "{{ who }} fires the {{ weapon }} at {{ target }}, off the board."
rematch: "{{ who }} shifts phase, and the fight is rolled again."
sweep: The flames and smoke there are swept away.
ablaze: The room is ablaze.
remove-fallen: "{{ who }} falls, but may rise."
repair: "{{ who }} repairs himself, and will rise next turn."
repair-fails: "{{ who }} fails to repair himself."
place-repaired: "{{ who }} rises again."
place-regrown: "{{ who }} grows back."
place-again: "{{ who }} lands."
special-terror: "{{ who }} is frozen with terror."
special-pariah: "{{ who }} is numbed by the Pariah."
special-phase-shift: "{{ who }} shifts phase, and is unharmed."
special-phase-out: The {{ side }} phase out.
special-face-down: "{{ who }} loses his repair."
special-destroyed: "{{ who }} will not rise."
special-harlequins-kiss: "The Kiss of {{ who }} sticks fast."
special-soul-price: "{{ who }} pays for the idol."
roll-toss: A roll for who moves first.
roll-arrival: A roll for when a squad arrives.
roll-salvo: A roll to stay upright after the salvo.
roll-shokk: A roll for where the Gretchin lands.
roll-kiss: A roll to see if the Kiss sticks.
roll-cyclone: A roll to see if the missiles explode.
roll-field: A roll for where the generator lands.
