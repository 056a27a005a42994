name: Lull and Flood
summary: No blips for a while, and then too many.
when: {turn: 1}
do:
  - flow: {blips: -3, turns: 2}
  - flow: {blips: 2, after: 3}
story:
  - The {{ them }} are [sluggish|half asleep|far off] for now, and every step that {{ leader }} gains before they gather will be needed.
  - It is [very|much too|perfectly] quiet aboard the {{ hulk }}, in the way of a shore when the sea has drawn back.
