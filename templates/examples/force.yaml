# A force. Check it with `hulkgen force check FILE`, and play it with `hulkgen mission --force FILE`.
# `hulkgen force print --army terminators` prints every squad and option, with its id and price.
army: terminators
points: 30 # the winning bid
time: 2 # points spent on the timer: 0:30 each, 4 at most
chapter: Ashen Wardens # optional; a squad can have its own
colours: [dark red, bone] # optional: the armour and its trim, by name or as 7d1226

squads:
  # Squad types: command 20, standard 10, close-assault 7, heavy-weapon 6, scout 4.
  - type: standard
    name: Amael # optional
    names: [Amael, Tobias, Enoch, Castor, Linus] # optional; the leader comes first
    options: [captain, assault-cannon, cannon-reload] # list an option twice to take it twice
  - type: close-assault
    options: [flamer, flamer-reload]
