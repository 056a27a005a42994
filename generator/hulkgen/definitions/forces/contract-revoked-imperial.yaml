# The Honour Guard. Only the first squad starts on the board.
army: terminators
squads:
  - {name: Amael, names: [Amael], models: [sergeant, 4 storm-bolter]}
  - name: Benedict
    names: [Benedict]
    models: [sergeant, assault-cannon, 3 storm-bolter]
    reserve: true
  - name: Hezekiah
    names: [Hezekiah]
    models: [sergeant, lightning-claws, thunder-hammer, 2 storm-bolter]
    reserve: true
  - name: Dante
    names: [Dante]
    models: [captain, assault-cannon, flamer, 2 storm-bolter]
    reserve: true
