name: Power Surge
summary: Targeters fail every other turn.
when: {turn: 3, every: 2}
do:
  - no-overwatch: {side: us, turns: 1}
story:
  - A [pulse|wave of static|discharge] rolls through the {{ hulk }} at steady intervals, and blanks every targeter that it meets.
  - "{{ leader }} has timed the surges from the [reactor|engine decks|broken shield]; while one lasts, no gun will fire by itself."
