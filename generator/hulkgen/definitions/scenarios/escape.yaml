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
titles: [Cut Off, The Long Way Home, One Clear Signal, No Way Back, "The {{ adjective }} Road"]
story:
  - The {{ us }} went too deep, and the way back has fallen in. The ship can find their signal in only one room.
  - A leaking reactor has blinded the teleporters. One shielded control room is still clear, and the {{ them }} are already in the corridors between.
  - The mission is over, and it failed. What is left is to bring home as many {{ us }} as can walk to the one place where a teleport lock will hold.
  - The recall has sounded, but a mile of metal is drowning the homing beacons. The {{ us }} must reach thinner hull, or stay for ever.
