orders: |
  The {{ us }} must [open|unseal] the vault before {{ @rival }}.
rival:
  - when: [them-genestealers]
    weight: 2
    lines: the brood nests in it
  - unless: [them-genestealers]
    lines: it is looted
