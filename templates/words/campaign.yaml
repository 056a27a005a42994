# What a campaign says: at the terminal, on a mission's sheets, and in the ledger's own story.
# `status` is quick only while these have plain blanks, with no filters or conditions.

# Where it stands
heading: "Mission {{ number }}, {{ stage }}"
heading-again: "Mission {{ number }}, {{ stage }} (attempt {{ attempt }})"
heading-of: "Mission {{ number }}, {{ stage }} ({{ attempt }} of {{ repeat }})"
title: "{{ campaign }}, seed {{ seed }}"
title-solo: "{{ campaign }}, solo, seed {{ seed }}"
next-stage: "To come: {{ heading }}."
next-stage-fresh: "To come: {{ heading }}, for {{ muster }}."
in-play: "In play: {{ heading }}."
awaiting-attack: "{{ heading }}: the squads have been chosen in secret."
resource: "{{ resource }}: {{ left }} of {{ total }} left."
kills-so-far: "Kills: {{ kills }}."
psi: "Psi: {{ left }}"
squad: Squad {{ id }}
squad-named: "Squad {{ id }}, {{ name }}"
could-regroup: "A squad could be shared among those with losses: `hulkgen campaign regroup --help`."
squad-line: "{{ squad }} ({{ type }}) is {{ state }}: {{ why }}."
squad-at-end: "{{ squad }} ({{ type }})"
squad-dead: "Dead: {{ models }}"
missions-fought: "{{ count }} missions"
missions-fought-one: 1 mission
kills-made: "{{ count }} kills"
kills-made-one: 1 kill
state-ready: ready
state-deployed: deployed
state-resting: resting
state-garrison: in garrison
state-lost: lost
state-disbanded: disbanded
why-ready: it can be sent
why-deployed: it is on the mission in play
why-resting: a member fought in the last scenario
why-garrison: it garrisons the perimeter for good
why-lost: it has no Marines left
why-disbanded: its survivors joined other squads
why-stranded: nothing is left that can carry it

# What to do next
step-send: "Next, send any of {{ ready }} (--preview shows the board first):"
step-send-or-stay: >-
  Next, send any of {{ ready }} (--preview shows the new board first; as a house rule, --same-board
  keeps the last):
step-send-or-replay: >-
  Next, send any of {{ ready }} (--preview shows the new board first, and --same-board keeps the last):
step-choose: >-
  Next, choose a sector and send any of {{ ready }} (--preview shows its board and their chance):
step-seal: >-
  Next, choose in secret from {{ ready }} (at a terminal, leave out --squads for a hidden prompt):
step-attack: "If the {{ side }} attack:"
step-no-attack: "If the {{ side }} hold back:"
step-fresh: "Next, print the mission with a rolled force (or add --force FILE for your own):"
step-see-force: "To see the rolled force:"
step-drop: "Next, print the mission, naming who is removed (add --force FILE for your own force):"
step-go: "Next, print the mission:"
step-record: "After the game, record it with the flags that apply (SIDE is {{ winners }}):"
step-debrief: "Or be asked for each answer:"
step-print: "To print the campaign's record:"
step-booklet: "To print every board now, as one booklet:"

# Starting
started: "{{ campaign }} begins, with seed {{ seed }}."
force: "The force is {{ models }} strong. Its squads: {{ squads }}."
risk-one-squad: >-
  a squad must rest after it fights, so a force of one squad is broken after its first mission.

# Sending
launched: "{{ heading }}: sent {{ squads }} ({{ models }} strong)."
reprinted: This is the mission already in play, as it was first printed.
previewed: "This is a preview: nothing is committed, and no dice have been shown."
sealed: "{{ heading }}: the squads are chosen, and stay secret until the attack or its refusal."
solo-attack: "The attack die† shows {{ roll }} ({{ needed }} or more attacks): they are coming."
solo-no-attack: "The attack die† shows {{ roll }} ({{ needed }} or more attacks)."
second-thoughts: Other squads were sent first, and taken back after the dice had been seen.
risk-no-squad: >-
  this leaves no squad for the next stage, so the force will be broken and the campaign lost.
risk-no-squad-if-lost: >-
  if this mission is lost, no squad will be left for the next, and the campaign is lost with it.
risk-no-squad-if-quiet: >-
  if no attack comes, these squads stay in garrison. Too few would be left to take turns at the
  missions after it, and the campaign would be lost.
risk-no-craft: >-
  this uses the last of the {{ resource }}: if this mission is lost, the campaign is lost with it.

# Long odds
long-odds: "these squads win only {{ percent }}% of simulated games."
long-odds-better: "Sending {{ squads }} would win about {{ percent }}%."
long-odds-anyway: No other choice that was tried does much better.

# On a mission's sheets
booklet-board: Board {{ number }} of {{ count }}
debrief-heading: "{{ campaign }}, mission {{ number }}"
debrief-number: Mission {{ number }}
preview-title: Preview
preview: This shows the ground ahead. The sheets to play from come once squads are sent.
preview-secret: >-
  This shows the ground ahead. The squads are chosen in secret, and the sheets to play from
  come once the attack is declared.
call-off-title: Calling off the attack†
call-off: >-
  At the end of any turn the {{ them }} may call off the attack. The {{ us }} then win, and every blip
  drawn so far is spent.
dropped-title: Left behind
dropped: "Removed from the force: {{ models }}."
teleport-title: Teleporting in
teleport-safe: Each Marine rolled 2D6 to teleport in, and all arrived safely.
teleport-deaths: "Killed teleporting in: {{ models }}. That does not count toward this scenario."
transport-title: Boarding
pool-title: Campaign blips
pool: >-
  The {{ left }} blips must last the rest of the campaign, so count those used. Ambush blips are
  not counted.
pool-empty: >-
  The blips are used up, and there are no ambushes either. This mission need not be set up: just
  record its result.
alarm: >-
  When {{ when }}, roll a D6. On {{ risk }} or less (under the {{ squads }} squads sent), {{ loss }}
  and the mission is lost.
alarm-safe: >-
  When {{ when }}, a D6 under the number of squads sent would mean that {{ loss }}. With one squad,
  that cannot happen.
alarm-sure: >-
  When {{ when }}, roll a D6. With {{ squads }} squads sent, any roll means that {{ loss }} and the
  mission is lost.
alarm-unknown: >-
  When {{ when }}, roll a D6. If it is under the number of squads sent, {{ loss }} and the mission
  is lost.
risk-alarm: with so many squads the die cannot be beaten, and this mission will be lost.
withdrawal-title: Getting out
withdrawal: >-
  Won or lost, play goes on until every Marine is dead or has teleported out, which costs 4 AP and
  can be done only from a deployment area. Only one† can go in a turn.
carried-title: What carries on
carried: Survivors, ammunition and psi points go on to the next board as they are.

# Results
won: the {{ side }} won.
drawn: a draw.
killed: "Killed: {{ models }}."
nobody-killed: Nobody was killed in play.
forfeited: "Squad {{ squad }} is lost behind the line: {{ models }}."
resource-used: "{{ resource }}: {{ used }} used, {{ left }} left."
kills: "Kills: {{ kills }}, making {{ total }} in all."
kills-by: "By Marine: {{ tally }}."
kills-of: "{{ kills }} to {{ name }} ({{ id }})"
honoured: "{{ honour }}, for {{ text }}: {{ models }}."
secured: "Entries that stay secured: {{ entries }}."
ammo-left: "{{ model }}, {{ label }}: {{ left }} left."
psi-left: "{{ model }}, psi points: {{ left }} left."
letters-lost: "Lettered blips taken out of the cup: {{ letters }}."
resting: "Squads resting for the next mission: {{ squads }}."
no-attack: "{{ heading }}: no attack came."
garrisoned: "Squads garrisoning the perimeter for good: {{ squads }}."
campaign-won: The {{ side }} have won the campaign.
campaign-drawn: The campaign is drawn.
grade: "Grade, for {{ kills }} kills: {{ grade }}."
broken-all-dead: Not one of the force is left alive.
broken-none-ready: No squad can be sent, so the force is broken.
broken-no-craft: Too few {{ resource }} are left to carry a squad aboard.

# Why the casualties rule a result out
because-too-many-killed: "{{ number }} Marines killed in play is a loss"
because-too-many-killed-one: a Marine killed in play is a loss
because-too-few-killed: they must kill {{ number }} Marines in play, or leave none alive
because-too-few-killed-one: they must kill a Marine in play
because-some-live: they must kill every Marine who was sent
because-too-few-out: "{{ number }} Marines must get out"
because-too-few-out-one: a Marine must get out
because-too-few-alive: "{{ number }} or more must be left alive"
because-enough-live: they must leave fewer than {{ number }} alive
because-enough-live-one: they must leave nobody alive
because-nobody-back: nobody came back to report
because-nobody-left: nobody was left alive to win it
number-2: two
number-3: three
number-4: four
number-5: five

# Regrouping, renaming and corrections
renamed: "{{ old }} ({{ id }}) is now called {{ name }}."
renamed-squad: Squad {{ id }} is now called {{ name }}.
came-back: "Back from mission {{ number }}:"
renamed-in-play: Print the mission in play again to see the new name on its sheets.
disbanded: "Disbanded: {{ squads }}."
joined: "Joining squad {{ squad }}: {{ models }}."
now-resting: "Now resting too, because a new member has just fought: {{ squads }}."
corrected: A correction.
corrected-dead: "Dead after all: {{ models }}."
corrected-alive: "Alive after all: {{ model }}, in squad {{ squad }}."
corrected-blips: "Blips: {{ change }}, which leaves {{ left }}."
corrected-in-play: The mission in play stays as it was printed.
reopened: The force was not broken after all, so the campaign goes on.
note: "Note: {{ note }}"
undone: "Took back event {{ number }}. {{ says }}"
redone: "Restored event {{ number }}. {{ says }}"
log-undone: "Events taken back, which `campaign redo` can restore: {{ count }}."

# Questions at a terminal
ask-squads: Squads to send, from {{ ready }}
ask-secret: Squads to stand guard, from {{ ready }} (hidden; the other player looks away)
ask-go-on: Send them anyway?
ask-drop: Who is removed ({{ count }})
ask-winner: Who won ({{ winners }})
ask-dead: Who was killed, of {{ models }}
ask-blips: Blips used, not counting ambushes ({{ left }} remained)
ask-kills: Kills (a total, or by Marine as in A1=3,B2=1)
ask-secured: The {{ count }} entries secured
ask-forfeit: The squad lost behind the line, of {{ squads }}
ask-ammo: "{{ model }}, {{ label }} left"
ask-psi: "{{ model }}, psi points left"
ask-note: A note for the record

# The story so far
before-the-first: Before the first mission
sent: "Sent: {{ squads }}."
squad-sent: "Squad {{ name }} ({{ id }})"
quiet-watch: The squads stood to their guns, but nothing came out of the dark.
verdict-in-play: in play
verdict-no-attack: no attack
