army: power-armour
chapter: Ultramarines
colours: [blue, gold]
points: 20
squads:
  - {type: tactical, options: [grenades, plasma-grenades]}
  - {type: tactical, options: [grenades, melta-bombs]}
