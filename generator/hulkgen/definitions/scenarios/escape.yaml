name: Escape
summary: Reach the control room and teleport half the force to safety.
board: deathwing-control-room
sides:
  - {id: marines, army: terminators, favours: [speed]}
  - {id: stealers, army: genestealers, blips: {rolled: true, per_turn: 1, ambush: 4}}
victory:
  - {side: marines, when: leave, count: half}
rules:
  - name: save-half
  - name: deploy-corridors
  - name: enter
  - {name: teleport-out, with: {from: objective}}
  - name: secure-entries
  - name: ambush
  - name: half-saved
titles: [Cut Off, The Long Way Home, One Clear Signal, No Way Back, Half Shall Live,
         The Narrow Door, Rearguard, Recall, Walk or Stay, The Last Room,
         "The {{ adjective }} Road"]
story: ["{{ @escape.reason }} {{ @escape.task }}"]
