name: Blast Shutters
summary: A lever holds the blips back, until they break through.
when: {switch: 1}
mark: {kind: switch, label: Lever, place: route, along: 30}
do:
  - flow: {blips: -3, turns: 3}
  - reinforce: {blips: 3, after: 3}
story:
  - One lever drops the [blast|storm|fire] shutters all through the {{ hulk }}, and the {{ them }} will pile up behind them until they give.
  - "{{ leader }} can buy a little peace by closing the outer shutters, and will pay for it [with interest|all at once|when they buckle]."
