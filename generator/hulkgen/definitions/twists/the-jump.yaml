name: The Jump
summary: The ship is about to leave, with whoever is still aboard.
when: {turn: 1}
do:
  - command: {side: us, points: 1}
  - win: {side: them, after: 9}
clashes: [defend-perimeter, hold-out, needle, raid, reconnaissance, search-and-destroy, the-hunt]
story:
  - The engines of the {{ hulk }} are [spinning up|waking|howling] for a jump, and nobody needs {{ leader }} to tell them to hurry.
  - Warp light is [crawling|gathering|seeping] along the hull, and whoever has not finished when it closes will go wherever the {{ hulk }} goes.
