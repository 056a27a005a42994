# What you own. Use it with: hulkgen mission --collection FILE
# These counts are the 2009 or 2014 box. How its corridors and rooms divide is our guess, so check
# those first. `hulkgen list sections -o sections.pdf` prints a picture of each kind.
format: 1

sections:
  straight-1: 3
  straight-2: 6
  straight-3: 7
  straight-4: 4
  straight-5: 4
  room-1: 2           # 3 x 3, one doorway
  room-2: 3           # two doorways, on sides that meet
  room-2-through: 1   # two doorways, facing each other
  room-3: 2
  room-4: 1
  room-long: 1        # 3 x 4, one doorway

# Whatever is not listed is as in this box: its junctions, dead ends, doors and miniatures.
unlisted: box-2009
# boxes: 2            # you own all of this twice
# doors: 20
# miniatures: {flamer: 2, storm-bolter: 8}
