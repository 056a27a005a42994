# A force with a chapter and colours, and a squad with its own.
army: terminators
points: 20
chapter: Ashen Wardens
colours: [dark green, bone]
squads:
  - {type: standard, name: Amael}
  - {type: standard, chapter: Red Lanterns, colours: ["#7d1226", gold]}
