# A board drawn by hand. Draw the floor only: hulkgen finds the sections.
#   hulkgen board check FILE          sections, measures and faults
#   hulkgen mission --board FILE      play a scenario on it
#
#   .  nothing      o  floor               +  door        x  open end (an entry)
#   m  Marine deployment                   k  the centre of the key room
#   c  crate        r  rubble              b  bulkhead    t  cryogenic tank
#   l  ladder       p  pitfall             d  disposal chute
#
# A corridor that stops without an x is a dead end. A room is 3 x 3, with a doorway square outside
# the middle of a side.
format: 1
name: The long way round
map: |
  ...........ooo.....x..x.....
  mmmmmooooo+ooo+oooooooooox..
  ......o....ooo.....o........
  ......o.....+......o........
  ......o.....o......+........
  ......o.....o......o........
  ......o.....o......o.....ooo
  mmmmmoooo+oooooooooooooo+oko
  ............o......o.....ooo
  ............o......o........
  ............o......o........
  ............o......+........
  ............o......o........
  ............+......o........
  ...........ooo.....o..x.....
  ...........ooo+oooooooooox..
  ...........ooo.....x........

# Further letters, each one or more marks. Put the letter on the map too.
# legend:
#   e: exit
#   n: traitors deployment
#   y: [deployment, rubble]

# For several decks, give a list of maps in place of `map`, top deck first. A ladder (l) needs
# another on the same square of the next deck.
# decks:
#   - |
#     mmmmmoolo
#   - |
#     ......oloox

# To fix where sections join, add a second map in which touching squares of one letter are one
# section. `board check` prints one to start from. Squares left as . or o are cut for you.
# sections: |
#   .....
#   AABBB
