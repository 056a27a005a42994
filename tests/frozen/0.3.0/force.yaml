# A force. Edit it freely: `hulkgen force check` says whether it is still legal.
format: 1
army: terminators
points: 30
time: 3
squads:
- {type: close-assault, options: [], names: [Xanthus, Cadmus, Torvald, Jovian, Ulric]}
- {type: close-assault, options: [], names: [Ignatius, Barnabas, Eadric, Matthias, Priscus]}
- {type: scout, options: [power-sword, lightning-claws], names: [Florian, Decimus, Ivo]}
- {type: heavy-weapon, options: [flamer-reload], names: [Kenan, Thaddeus]}
