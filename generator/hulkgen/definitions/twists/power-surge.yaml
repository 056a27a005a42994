name: Power Surge
summary: Targeters and the vox fail every other turn.
when: {turn: 3, every: 2}
do:
  - no-overwatch: {side: us, turns: 1}
  - command: {side: us, points: -3, turns: 1}
clashes: [defend-perimeter, hold-out]
story:
  - A [pulse|wave of static|discharge] rolls through the {{ hulk }} at steady intervals, and blanks every targeter and vox that it meets.
  - "{{ leader }} has timed the surges from the [reactor|engine decks|broken shield]; while one lasts, no gun will fire by itself."
