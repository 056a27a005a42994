models:
  [Abdiel, Achor, Adriel, Aldric, Ambrose, Anselm, Ardan, Arvid, Aurel, Balthus, Barnabas,
   Bastian, Berengar, Boaz, Brannoc, Cadmus, Caleb, Cassian, Castor, Cyprian, Dacian, Damaris,
   Decimus, Drustan, Eadric, Eleazar, Emeric, Enoch, Ephraim, Evander, Fabian, Falco, Faustus,
   Florian, Gallus, Garrick, Gervase, Godric, Gratian, Hadrian, Haldor, Hector, Hiram, Horatio,
   Ignatius, Ishmael, Isidor, Ivo, Jareth, Jericho, Joachim, Jovian, Justus, Kaspar, Kenan,
   Konrad, Laban, Leander, Leofric, Linus, Lothar, Lucan, Malachi, Marcian, Matthias, Maurus,
   Micah, Nahum, Nereus, Nestor, Obed, Octavian, Odo, Orsino, Osric, Pascal, Phineas, Priscus,
   Quintus, Radulf, Remus, Reuben, Roderic, Rufus, Sabinus, Seraph, Severin, Silas, Stellan,
   Tancred, Thaddeus, Theron, Tobias, Torvald, Ulric, Urban, Valerian, Varro, Vitus, Wulfram,
   Xanthus, Yorath, Zadok, Zeno]
