# What each kind of feature does. The keys are explained in board/terrain.py, and the words that a
# player reads are in templates/rules/terrain.yaml. A kind that is not listed is only a mark.

crate: {blocks_step: yes, blocks_sight: yes, destructible: yes, attacked_as: crate, leaves: rubble}
rubble: {extra_ap: 1, cover: 5}
bulkhead: {blocks_step: yes, blocks_sight: yes, destructible: yes, attacked_as: bulkhead, is_door: yes}
cryo-tank: {blocks_step: yes, blocks_sight: yes, destructible: yes, attacked_as: door, wreck_blocks: yes}

ladder: {destructible: yes, attacked_as: door, bulletproof: yes, climb_ap: 2}
pitfall: {keep_clear: yes, climb_ap: 3, marines_fall: 1}
chute: {keep_clear: yes, destructible: yes, attacked_as: door, is_goal: yes}
acid-cell: {keep_clear: yes}

# Only a vortex destroys an idol, and takes its square off the board.
idol: {blocks_step: yes, blocks_sight: yes, destructible: yes, wreck_blocks: yes, is_goal: yes}
generator:
  {blocks_step: yes, blocks_sight: yes, destructible: yes, attacked_as: door, wreck_blocks: yes, is_goal: yes}
cache: {blocks_step: yes, is_goal: yes}
controls: {destructible: yes, attacked_as: door, is_goal: yes}
relic: {is_goal: yes}
leader: {is_model: yes, is_goal: yes}
blip: {is_model: yes}
console: {is_goal: yes}
charge: {is_goal: yes}
seal: {is_goal: yes}
casualty: {is_goal: yes}
