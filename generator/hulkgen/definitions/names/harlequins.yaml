models:
  [Aelindra, Amarith, Brightjest, Caelorin, Cindermask, Dawnstep, Duskveil, Elarith, Emberlaugh,
   Faelith, Fleetsorrow, Gloamdancer, Halfmoon, Ilyrien, Ithariel, Jaelith, Kethrien, Lastbow,
   Lirael, Mirrorwit, Moonjape, Naerith, Nightmotley, Oriel, Palesmile, Quickgrief, Riddlesong,
   Saelith, Shardstep, Silverjibe, Starfall, Taelorin, Twicetold, Ulthariel, Veilwing,
   Whisperjest, Yllarien, Zephyrin]
