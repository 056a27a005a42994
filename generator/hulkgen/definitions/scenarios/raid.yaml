name: Raid
summary: Fight through to the control room and destroy the cryogenic tanks.
board: deathwing-cryo-tanks
sides:
  - {id: marines, army: terminators, favours: [speed, assault]}
  - {id: stealers, army: genestealers, blips: {rolled: true, ambush: 4}}
victory:
  - {side: marines, when: destroy, features: cryo-tank}
rules:
  - name: destroy-tanks
  - name: deploy-corridors
  - name: enter
  - name: secure-entries
  - name: ambush
  - {name: goal-or-loss, with: {goal: the tanks are destroyed}}
titles: [Let Them Not Wake, Cold Sleep, The Sleepers, Break the Glass, "The {{ adjective }} Cradle"]
story:
  - The enemy's Magi lie frozen in a control room far inside, and the frost on their tanks has begun to run. The {{ us }} must get there first.
  - One room on this deck still draws power. In it sleep the minds that will lead the {{ them }}, unless the {{ us }} see that they never wake.
  - The {{ them }} are dangerous enough without leaders. Those leaders are in cold sleep, behind a few inches of glass.
  - A waking cycle has started in the cryogenic tanks, and it cannot be stopped from outside. The {{ us }} will stop it by hand.
