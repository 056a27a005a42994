# The words of the page on which a mission is played. It also uses those of replay.yaml.
# Its script fills most of them in, so they can have plain blanks and nothing else.

# Starting
story: The story
more: Timer and seed
timed: Time each turn, as at the table
seed: Seed
seed-note: The same seed and the same moves give the same dice. Leave it empty for a new one.
seed-used: This game's seed is {{ seed }}.
begin: Start
abandons: Starting ends the game that you are playing now.
level-person: A person
level-novice: Novice computer
level-veteran: Veteran computer
level-master: Master computer
level-solo: The solo rules
saved-damaged: The saved game is damaged, so it cannot be continued. You can start the mission afresh.
saved-elsewhere: >-
  The saved game is from another release of hulkgen, or from before this mission was edited, so it
  cannot be continued here. You can start the mission afresh.
unsaved: This browser is not saving the game, so it will be lost if you close the page.
other-tab: This game has gone on in another tab.
fault: "The game has stopped because of a fault in hulkgen, or a browser that is too old. Your moves so far are saved. Please report this:"
reload-page: Load the saved game
cover: Pass the screen to whoever plays the {{ side }}.
uncover: I have it

# The menu
menu: Menu
resume: Back to the game
finish: Finish my turn for me
finish-game: Play the withdrawal for me
pace: Speed
pace-0.5: Slow
pace-1: Normal
pace-2: Fast
pace-4: Very fast
pace-0: At once
replies: Ask me for a reply
replies-matter: When it matters
replies-always: Every time
replies-computer: Reply for me
placing: Models from a blip
placing-computer: Placed for me
placing-person: Placed by me
briefing: Briefing
new-game: New game
teach: Show the tips again
back: Back to the app
key-squares: >-
  A lit square shows the AP to walk there. A dashed one needs command points too, as in 4+1. Striped
  squares are under overwatch. An orange dot is in range of a blast, such as a flamer's. A dashed frame
  marks an entry that must be secured. A twist has ◇ until it has happened, and then ◆.
play-keys: >-
  Keys: the arrows move a cursor, and Enter taps its square. Shift with an arrow faces that way. 1 to 9
  press the buttons in order. N is the next model, O overwatch, U undo, H hint, E end turn or pass, D the
  next deck and M this menu. + and − zoom.

# Always in view
panel: Your choices
command: Command
kills: Kills
lost: Lost
out: Out
worked: Worked
placed: Seen
twist-due: "◇ {{ name }}"
twist-come: "◆ {{ name }}"
twist-gone: "◆ {{ name }} (over)"
withdraw: The {{ winner }} have won. Now teleport the survivors out from a deployment area.
withdraw-stop: The {{ winner }} have won. Now kill as many {{ side }} as you can before they teleport out.
carries: Has the {{ prize }}
blips-left: Blips
undo: Undo
hint: Hint
next: Next
cancel: Cancel
shots: "{{ count }} shots for the {{ name }}"
shots-one: "1 shot for the {{ name }}"
shots-reloads: "{{ count }} in the {{ name }}, reloads: {{ reloads }}"
psi: "{{ count }} psi"
hides: Hides {{ models }}
counter: "{{ counter }} counter"
waiting: At entry {{ entry }}
held-back: Cannot come on at entry {{ entry }} yet
in-reserve: Off the board
state-frozen: Frozen
state-stance: In a stance
state-stuck: His Kiss is stuck
state-webbed: Webbed
state-shrouded: Shrouded
state-recharging: A weapon is spent
state-running: Running
state-solo: Has the Solo
state-mines: Has proximity grenades
state-generator: Has a power field generator
state-drug-1: "Drugs: no effect"
state-drug-2: "Drugs: speed"
state-drug-3: "Drugs: fury"
state-drug-4: "Drugs: aim"
state-drug-5: "Drugs: dodging"
state-drug-6: "Drugs: a command point"
chip-shots: "▮{{ loaded }}"
chip-overwatch: watch
chip-guard: guard
chip-reserve: off
chip-jammed: JAM
chip-prone: prone
chip-primed: primed
waiting-for: The {{ side }} are moving…
thinking: The {{ side }} are thinking…
hurry: Skip ahead

# What is asked. Each is named after the engine's `ask`.
ask-act: Nobody can do any more.
ask-deploy: "Tap a lit square for {{ who }}: {{ gear }}."
ask-deploy-aimed: Tap it again for {{ who }}, or choose a facing.
ask-secure: Choose an entry that starts secured.
ask-declare: These entries tie for nearest. Choose one that you will secure.
ask-reinforce: "Choose an entry for each blip: {{ count }} to place."
ask-reinforce-blob: "Choose an entry for a blip, or a lit cell for an acid blob: {{ count }} to place."
ask-shot: Does {{ who }} fire now, for no AP?
ask-pick: Which kind of counter is {{ who }}?
ask-reply: "{{ who }} has acted. Does {{ ours }} reply, for command points?"
ask-place: "Stand up the models of {{ who }}: {{ count }} to go."
ask-ambush: Tap a lit square for the ambush blip.
ask-psi: How many psi points does {{ who }} add to this fight?
ask-psi-short: "{{ who }} needs {{ short }} more to win. How many psi points?"
ask-guard: "{{ who }} is on guard. Does he roll again?"
ask-redraw: You have {{ count }} command points. Draw again, and keep the second?
ask-redraw-one: You have 1 command point. Draw again, and keep the second?
ask-lord: Is {{ who }} the {{ lord }}? Only one blip can be.
ask-overload: "{{ who }} is under attack. Does he set off his weapon, and die with it?"
ask-parry: Does {{ who }} parry, so that his foe rolls his best die again?
ask-call-off: Do you call off the attack?
for-me: Choose for me
for-me-deploy: Deploy for me
for-me-reinforce: Place them for me
pass-all: No more this turn
advice: "A veteran would:"
advice-walk: Move {{ count }} squares
advice-walk-one: Move 1 square
take-hint: Do that

# What can be done. Each is named after the action's `do`, and perhaps the `ask` that it answers.
go: Go
do-end: End turn
really-end: Really end?
do-pass: Pass
do-pass-reinforce: No more
do-pass-parry: Don't parry
do-pass-overload: Fight
do-pass-call-off: Play on
do-pass-guard: Keep the roll
do-pass-redraw: Keep them
do-pass-lord: Not this one
do-again-guard: Roll again
do-again-redraw: Draw again
do-lord: It is the {{ lord }}
do-guard: Guard
do-pass-shot: Hold fire
do-turn: Face {{ facing }}
do-open: Open door
do-shut: Shut door
do-shoot: "{{ weapon }} at {{ target }}"
do-blast: "{{ weapon }} there"
do-fire: Fire at {{ target }}
do-assault: Assault {{ target }}
do-overwatch: Overwatch
do-clear: Clear jam
do-reload: "Reload: {{ weapon }}"
do-take: "Take a reload: {{ weapon }}"
do-cut: Cut through
do-prime: Prime a grenade
do-overload: Overload his weapon
do-teleport: Teleport out
do-leave: Leave the board
do-jettison: Jettison
do-switch: Use the switch
do-work: Work it
do-grab: Search or take it
do-reveal: Turn over
do-climb: Climb {{ facing }}
do-jump: Jump down {{ facing }}
do-stand: Stand up {{ facing }}
do-deploy: Deploy here, facing {{ facing }}
do-place: Stand it here, facing {{ facing }}
do-ambush: Put it here
do-secure: Entry {{ entry }}
do-declare: Entry {{ entry }}
do-reinforce: Entry {{ entry }}
do-take-ambush: An ambush blip
do-psi: "{{ points }} psi"
do-set-off: Set it off
do-parry: Parry
do-call-off: Call it off
do-pick: "{{ counter }}"
do-blob: Start a blob here
do-enter: Come on at {{ entry }}
do-run: Run
do-solo: Take the Solo
do-rapid-fire: Rapid fire
do-drug: Combat drugs
do-cheer: Cheer on {{ target }}
do-stance: Defensive Stance
do-shroud: Nightmare Shroud
do-unstick: Pull the Kiss free
do-loot: Loot the body
do-mine: Lay a grenade
do-defuse: Defuse the grenade
do-unplug: Unplug the gun
do-plug: Plug the gun in
do-rummage: Search the room
do-collect: Pick it up
do-leap: Leap there
do-deathdance: Deathdance at {{ target }}
do-field: Power field there
do-batter: Batter the field
do-engulf: Engulf {{ target }}
cost: "{{ ap }} AP"
cost-free: free
cost-command: "{{ command }} CP"
cost-both: "{{ ap }} AP + {{ command }} CP"
chance: "{{ chance }} to kill"
chance-break: "{{ chance }} to break"
risk: "{{ risk }} to die"
perils: "{{ count }} risky steps"
perils-one: 1 risky step

# Tips for a first game
lesson-done: Got it
lessons-off: No more tips
lesson-walk: Lit squares show their cost in AP. Tap one twice to go, or once to pick a facing.
lesson-order: Finish with one model before the next, or he loses his AP. Command points (CP) can add to anyone's.
lesson-overwatch: On overwatch he fires at each enemy action on the striped squares. End your turn when all are set.
lesson-attack: Tap a ringed enemy to attack, with the chance shown. A die cannot be undone.
lesson-reply: Command points that you kept buy one action each time that he sees the enemy act.
lesson-blips: Only you see what a blip hides. It cannot walk into sight, so turn it over, before it moves, to attack.

# The end
verdict-won: Victory
verdict-lost: Defeat
verdict-side: The {{ side }} win
verdict-draw: A draw
verdict-unfinished: Unfinished
length: It took {{ count }} turns.
length-one: It took 1 turn.
outlook: The outlook gave the {{ side }} {{ chance }}, in about {{ count }} turns.
outlook-upset: This result was against the odds.
outlook-expected: This was the likelier result.
outlook-even: It could have gone either way.
model: Model
fate: Fate
fate-alive: alive
fate-killed: killed
fate-left: got away
fate-lost: lost
fate-secured: shut out
again: Again
another: Another mission
change-sides: Change players
watch: Watch the replay
show-result: See the result
see-board: See the board
download: Save the record
forfeit: This loss also costs a squad that was not sent
agree: Record it
retry: Try again
onward: Back to the campaign
debrief-asking: Asking the ledger…
debrief-preview: This will go into the ledger, once you agree.
debrief-recorded: This is in the ledger.
debrief-refused: The ledger refuses this result.
debrief-overtaken: The ledger has moved on.
debrief-unreachable: The app does not answer. The game is saved, so start the app and try again.
debrief-command: "To put this result in the ledger, run:"
debrief-undecided: The campaign has no such result. Play the mission again.
