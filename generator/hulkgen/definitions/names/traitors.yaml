models:
  [Abraxis, Ashkelon, Azgor, Baalgar, Belphor, Blightus, Cankerin, Carrion, Charnak, Corvax,
   Crucor, Dolor, Drekk, Ebonar, Excrul, Festerak, Fulgor, Gangrel, Ghorvus, Grimvald, Hakkon,
   Hexar, Ichor, Iskarel, Karnath, Kruor, Lazrek, Leprax, Maledon, Malgrath, Morbus, Mordrek,
   Necrom, Noxus, Obliquor, Ossuar, Phage, Pustulus, Quell, Rancor, Ravik, Rotgar, Sarkon,
   Scabrus, Sepsis, Skarn, Tabes, Thrax, Torgul, Ulcerus, Urgath, Vexil, Virulan, Vorgath, Wrack,
   Xerath, Zagrath, Zymos]
