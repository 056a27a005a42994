# What goes on the sheet of counters, besides the board's own doors and the mission's blips.

# The hidden side of each ambush blip, and how many there are. One in three is real: a house figure.
ambush: {Real: 2, False alarm: 4}

# Each side that has command points gets counters from 1 to this, to keep its roll secret.
command_points: 6

# A mission gets `each` of a marker, up to `most`:
#   for every model with a weapon that has one of the `traits`, `leaves` one of those things,
#     or is one of the `wargear`, and for every model whose army has one of the `actions`;
#   for every one of the `features` on the board;
#   for every entry, if the mission has one of the `rules`.
# The pictures are sight, jam, flame, cloud, swirl, blast, shield, drop and star.
markers:
  - {id: overwatch, name: Overwatch, picture: sight, most: 10, traits: [overwatch]}
  - {id: guard, name: Guard, picture: star, most: 6, actions: [guard]}
  - {id: jam, name: Jammed, picture: jam, most: 4, traits: [jams]}
  - {id: flame, name: Flames, picture: flame, each: 2, most: 6, leaves: [flames]}
  - {id: blast, name: Blast, picture: blast, each: 2, most: 4, leaves: [smoke, melt]}
  - {id: proximity, name: Proximity, picture: star, each: 2, most: 4, wargear: [proximity-grenades]}
  - {id: blind, name: Blind, picture: cloud, most: 4, wargear: [blind-grenades]}
  - {id: vortex, name: Vortex, picture: swirl, most: 5, wargear: [vortex-grenades]}
  - {id: acid-blob, name: Acid blob, picture: drop, each: 3, most: 3, features: [acid-cell]}
  - {id: secured, name: Secured, picture: shield, most: 13, rules: [secure-entries, secure-nearest, secure-all, start-secured]}
