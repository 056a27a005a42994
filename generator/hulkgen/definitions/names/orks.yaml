models:
  [Badfang, Bogrot, Bonzag, Brug, Dakkrag, Dregnob, Drogg, Fangrot, Fikkit, Gazbog, Gitnik,
   Gobskab, Gorrag, Grabba, Grimgut, Grotnik, Gutzog, Hakkit, Irongob, Klawz, Krumpa, Lugnut,
   Mogrot, Muzgash, Nagrub, Nazgit, Nikkit, Ogbad, Razgut, Rikkit, Ruggob, Shivvit, Skabnik,
   Skarfang, Slugga, Snagrit, Snikkit, Snotrag, Splinta, Stikkit, Thrug, Toofa, Ugrak, Urgob,
   Uzgit, Wazgob, Weezit, Wortnik, Yaggit, Zagbog, Zitnik, Zodgrim, Zogrit, Zugnar]
