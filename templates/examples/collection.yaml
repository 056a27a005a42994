# What you own. Use it with: hulkgen mission --collection FILE
# Every key is optional. These counts are the core box: the least that a first-edition box holds.
# `hulkgen list sections -o sections.pdf` prints a picture of each kind, to count yours against.
format: 1

sections:
  straight-2: 4
  straight-3: 6
  straight-4: 4
  straight-5: 4
  corner: 5
  tee: 8
  cross: 6
  room-1: 1           # 3 x 3, one doorway
  room-2: 3           # two doorways, on sides that meet
  room-3: 2
  room-long: 1        # 3 x 4, one doorway
  # Shapes from other boxes:
  straight-1: 0
  room-2-through: 0   # two doorways, facing each other
  room-4: 0

# You own none of a kind that is not listed above. With `unlisted: box-2009`, `box-1996` or
# `core-box`, such a kind keeps that box's count, so that you need list only what differs.
unlisted: none
# boxes: 2            # you own all of this twice

doors: 19
square: 30mm          # the side of one square; 1.25in and 3cm work too

# Rolled forces use only the miniatures listed. Leave this out to set no limit
# or, under the 2009 edition, to use that box's twelve.
# miniatures:
#   sergeant: 2
#   flamer: 2
#   storm-bolter: 6
#   captain: 1
#   librarian: 1
#   assault-cannon: 1
#   chain-fist: 1
#   lightning-claws: 1
#   thunder-hammer: 1
