# Geotiles of your own. Use them with: hulkgen mission --pack FOLDER --tile-set my-tiles
# `hulkgen board cards --pack FOLDER --tile-set my-tiles -o cards.pdf` shows how they were read.
#
#   .  nothing      o  floor      +  door      k  the centre of the key room
#   x  an open end, where another card can join; it must be on the edge of the card
#   a  the open end with the solo in-arrow     z  the one with the out-arrow
#
# The rows, dots and all, are the whole card. Doors are added for you to doorways that have none.
format: 1
kind: tiles
id: my-tiles
name: My geotiles

# This set starts from the built-in ten. A card with one of their ids, 1 to 10, replaces that card,
# and any other id adds one. To type in a whole set, remove this line and give at least eight.
like: deathwing

tiles:
  - id: "11"
    name: Sentry post
    map: |
      ooo..x.
      ooo+ooz
      ooo....
      .+.....
      .o.....
      ao.....
      .x.....
