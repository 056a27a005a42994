name: Relief Column
summary: Help is ten turns away, and the enemy knows it.
when: {turn: 1}
do:
  - flow: {blips: 1}
  - win: {side: us, after: 10}
only: [defend-perimeter]
story:
  - A second wave of torpedoes is [on its way|already launched|ten turns out], and the {{ them }} mean to be through before it lands.
  - "{{ leader }} has been promised relief, and the whole {{ hulk }} seems to have [overheard|been told|felt it coming]."
