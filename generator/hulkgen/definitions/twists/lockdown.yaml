name: Lockdown
summary: The doors slam shut, and stay stiff.
when: {turn: 2, every: 2}
do:
  - shut-doors: {}
  - stiff-doors: {ap: 2, turns: 2}
clashes: [open-house]
story:
  - The {{ hulk }} has decided that it is [on fire|holed|under quarantine], and keeps shutting every door that it still owns.
  - A [safety|damage-control|quarantine] routine has woken with the boarding, and it wants no door left open behind {{ leader }}.
