army: power-armour
points: 20
squads:
  - {type: tactical, options: [grenades, plasma-grenades]}
  - {type: tactical, options: [grenades, melta-bombs]}
