name: Rising Tide
summary: The longer it takes, the more of them come.
when: {turn: 4}
do:
  - flow: {blips: 1}
story:
  - The [decks|holds|nests] of the {{ hulk }} are waking, so a slow fight will be a large one.
  - The [hatcheries|deep holds|cold decks] are stirring, and {{ leader }} would like to be finished before they empty.
