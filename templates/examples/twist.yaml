# A twist of your own. Play it with: hulkgen mission raid --twist brood-pit --pack THE_FOLDER
# Its printed rule, its mark on the map and what the simulator plays all come from this file.
format: 1
kind: twist
id: brood-pit
name: The Brood Pit
summary: Blips climb out of a pit, and the Marines' nerve is tested.

# One of: turn, losses, kills, near (squares from the mark), switch (the AP to use the mark).
# With `every`, it happens again after so many turns, `times` in all.
when: {near: 6, every: 2, times: 3}

# A vent, hazard or switch, on the Marines' `route` or `aside` from it, so many per cent `along`.
mark: {kind: vent, label: Pit, place: aside, along: 60}

# Up to four effects. docs/twists.md lists them. `after` delays one, and `turns` ends one that lasts.
do:
  - spawn: {blips: 1}
  - command: {side: us, points: -1, turns: 1}

# The twists and scenarios that it cannot go with. Two with the same effect never go together.
clashes: [reconnaissance]

# One line is told in the briefing.
story:
  - The way leads past a [pit|shaft], and something in it is climbing.
