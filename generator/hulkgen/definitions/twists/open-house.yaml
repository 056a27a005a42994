name: Open House
summary: Every door opens, and the enemy comes through them faster.
when: {turn: 2}
do:
  - open-doors: {}
  - pace: {side: them, ap: 2, turns: 3}
story:
  - Something with [claws|too many arms|patience] has found the master door switch of the {{ hulk }}, and the rest are waiting to run.
  - Every lock on the deck is about to [fail|let go|spring] at once, and {{ leader }} can hear the {{ them }} lining up behind them.
