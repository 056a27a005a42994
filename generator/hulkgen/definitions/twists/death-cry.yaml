name: Death Cry
summary: Killing them calls more.
when: {kills: 5, every: 2, times: 3}
do:
  - reinforce: {blips: 2}
story:
  - The {{ them }} of the {{ hulk }} [scream|call|sing] as they die, and their kin come to see why.
  - "{{ leader }} has asked for no more killing than is needed, because this brood [counts|hears|answers for] its dead."
