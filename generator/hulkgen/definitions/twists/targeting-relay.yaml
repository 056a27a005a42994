name: Targeting Relay
summary: A console sharpens their aim, and gives them away.
when: {switch: 2}
mark: {kind: switch, label: Relay, place: route, along: 30}
do:
  - aim: {side: us, bonus: 1}
  - reinforce: {blips: 3}
story:
  - A [fire-control|gunnery|sensor] relay on the route could guide every gun that {{ leader }} has, but it will be heard starting up.
  - The old [targeting|ranging|sentry] net of the {{ hulk }} still works, and so does the siren that is wired to it.
