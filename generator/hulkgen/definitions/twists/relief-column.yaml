name: Relief Column
summary: In a defence, help is ten turns away, and the enemy knows it.
when: {turn: 1}
do:
  - flow: {blips: 1}
  - win: {side: us, after: 10}
only: [defend-perimeter]
story:
  - The relief squads are [on their way|already launched|almost in sight], and the {{ them }} mean to be past {{ leader }} before they land.
  - "{{ leader }} has been promised relief, and the whole {{ hulk }} seems to have [overheard|been told|felt it coming]."
