models:
  [Aezrith, Akhirra, Anveth, Azhrael, Caethis, Cyrrak, Daevyx, Drazhen, Dyrith, Eskhara, Evraine,
   Fyrrith, Ghaleth, Hexith, Iskhar, Ithrax, Jhaelis, Khaeryx, Khyrra, Kraith, Laevyn, Lhyssa,
   Malyth, Morvhen, Myrrax, Naezir, Nyssrin, Oskhael, Phaeryx, Qyrrith, Rhaevyn, Ryzhek, Saethra,
   Skaeth, Sslyra, Syrrin, Taezhar, Thyrix, Ulthaine, Urrith, Vaelyx, Vhessa, Vyrrek, Xaerith,
   Xhyra, Yssrath, Yvrex, Zaekhar, Zhyrra, Zyveth]
