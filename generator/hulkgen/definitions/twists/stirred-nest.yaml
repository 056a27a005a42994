name: Stirred Nest
summary: In a sweep, the whole brood comes at once, against guns that are loaded for it.
when: {turn: 1}
do:
  - flow: {blips: 3}
  - aim: {side: us, bonus: 1}
only: [search-and-destroy]
story:
  - Rather than search every [duct|hold|crawlway], {{ leader }} has sounded the alarm of the {{ hulk }}, and issued the best ammunition for what answers.
  - The [lures|beacons|noise-makers] that {{ leader }} set have worked, so the {{ them }} will all come soon, and the bolters have been blessed for it.
