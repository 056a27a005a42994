# Part of a pack: use it with `--pack FOLDER`. It changes only what it names, so any one figure of an
# army can be replaced. Your figures print with a †; write `published` after one that is in a book.
kind: army
id: terminators # a new id, with `like: terminators`, makes a new army and leaves this one alone

squads:
  standard:
    cost: 11 # one figure replaced
  # A new squad, of models that the army already has.
  breachers:
    title: Breacher squad
    cost: 7
    models: [sergeant, 2 chain-fist, thunder-hammer]
    options: [power-sword]

options:
  captain:
    cost: 4

models:
  librarian:
    front: 1d+2 # close assault: dice, bonus and parries, such as `2d+1, 1 parry`

# Weapons that several armies share are in files of their own. To change one, add a second file:
#
#   kind: wargear
#   id: terminator
#   items:
#     storm-bolter:
#       shots:
#         shot:
#           against: {power-armour: 4}
