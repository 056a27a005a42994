# The company is the box.
force:
  points: 30
  limits: [{count: squad, least: 4}]
