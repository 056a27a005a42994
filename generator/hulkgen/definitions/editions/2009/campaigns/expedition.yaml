# The company is the box twice over, since half of it goes on a mission.
force:
  points: 60
  limits: [{count: squad, least: 4}]
