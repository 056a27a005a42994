# The Honour Guard. Only the first squad starts on the board.
army: terminators
squads:
  - name: Amael
    chapter: Blood Angels
    colours: [red, gold]
    names: [Amael]
    models: [sergeant, 4 storm-bolter]
  - name: Benedict
    chapter: Ultramarines
    colours: [blue, gold]
    names: [Benedict]
    models: [sergeant, assault-cannon, 3 storm-bolter]
    reserve: true
  - name: Hezekiah
    chapter: Dark Angels (Deathwing)
    colours: [bone, dark-green]
    names: [Hezekiah]
    models: [sergeant, lightning-claws, thunder-hammer, 2 storm-bolter]
    reserve: true
  - name: Dante
    chapter: Salamanders
    colours: [green, black]
    names: [Dante]
    models: [captain, assault-cannon, flamer, 2 storm-bolter]
    reserve: true
