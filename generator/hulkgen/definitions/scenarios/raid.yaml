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
titles: [Let Them Not Wake, Cold Sleep, The Sleepers, Break the Glass, Before the Thaw,
         No Morning for Them, Ice and Hammer, The Cold Room, Smother the Cradle, Hard Frost,
         "The {{ adjective }} Cradle"]
story: ["{{ @raid.reason }} {{ @raid.task }}"]
