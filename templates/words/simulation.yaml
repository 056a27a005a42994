# What `hulkgen simulate` says, in a terminal and in its report.
method: "{{ count }} games, seed {{ seed }}: {{ marines }} {{ us }} against {{ stealers }} {{ them }}"
method-one: "1 game, seed {{ seed }}: {{ marines }} {{ us }} against {{ stealers }} {{ them }}"
caveat: These are simulated games, not people's. The timer, bluffing and mistakes are not modelled.

chance: "{{ side }} win"
interval: "95% interval: {{ low }} to {{ high }}"
length: Length
turns: "{{ count }} turns"
turns-one: 1 turn
killed: "{{ side }} lost"
of: "{{ some }} of {{ all }}"
usually: usually {{ low }} to {{ high }}
steady: in most games
fair-bid: Fair bid
points: "{{ count }} points"
none: none
rolled-forces-win: rolled forces win {{ chance }}
nearest-bid: "nearest: {{ chance }} at {{ points }} points"
no-bid: this force is not bid for

endings: How the games end
ending-goal: "{{ winner }} win: {{ goal }}"
ending-wiped-out: "{{ winner }} win: the {{ loser }} have nothing left"
ending-hopeless: "{{ winner }} win: the {{ loser }} can no longer reach their goal"
ending-alarm: "{{ winner }} win: the {{ loser }} came too late"
ending-called-off: "{{ winner }} win: the {{ loser }} call off their attack"
ending-draw: A draw
ending-unfinished: Unfinished after {{ turns }} turns

# The report
title: Simulated play
report-title: "Simulated play: {{ mission }}"
deck: Deck {{ number }}
deaths: Where the {{ side }} die
deaths-note: Deaths on each square, per 100 games
no-deaths: None died in these games.
entries: Deadly entries
entries-note: "{{ side }} killed by what came through each, as a share of all their dead."
other-entries: Others
no-entry: No entry
no-entry-note: No entry means an ambush, a model that began on the board, or an accident.
bids: Chance against the bid
bids-note: >-
  Each dot is the chance with forces rolled for those points, and its line the 95% interval. The band
  is 35% to 65%, and the diamond this mission's own force.
lengths: Length of a game
lengths-note: The share of games that end in each turn.
