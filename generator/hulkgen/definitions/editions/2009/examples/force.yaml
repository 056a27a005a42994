# A force. Check it with `hulkgen force check FILE`, and play it with `hulkgen mission --force FILE`.
# `hulkgen force print --edition 2009` prints every squad and option, with its id and price.
army: terminators
edition: 2009
points: 24 # the winning bid
chapter: Ashen Wardens # optional; a squad can have its own
colours: [dark red, bone] # optional: the armour and its trim, by name or as 7d1226

squads:
  # Squad types: standard 11, close-assault 7, librarian 7, heavy-weapon 6, scout 4.
  - type: standard
    name: Amael # optional
    names: [Amael, Tobias, Enoch, Castor, Linus] # optional; the leader comes first
  - type: close-assault
    options: [cannon]
