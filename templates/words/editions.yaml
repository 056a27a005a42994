# What a sheet says of the rules that it follows, by the edition's id.
first: For the first edition of Space Hulk, with Deathwing.
"2009": For the 2009 and 2014 editions of Space Hulk. Where your rulebook differs, it decides.
several: For more than one edition of Space Hulk. Each mission's pages name its own.
