models:
  [Ahmek, Akhetor, Amunek, Ankhetep, Bakhet, Djoseth, Dukhet, Hapukh, Hekhmet, Horakh, Ibekh,
   Imsetek, Itharak, Kamekh, Khafrekh, Khepar, Khetys, Khonsek, Mentekh, Merekh, Nakhtet, Nebukh,
   Neferek, Nekhbar, Oshmet, Pakhet, Ptahek, Qebek, Rakhotep, Ramekh, Sahtek, Sebekh, Sekhmar,
   Senekh, Setekh, Takhelot, Tefnak, Thutekh, Udjet, Unakh, Userek, Wadjek, Xekhet, Yakhmet,
   Zakhet, Zoserek]
