# What a sheet says of the rules that it follows, by the edition's id.
first: For the first edition of Space Hulk, with Deathwing.
"2009": For the 2009 and 2014 editions of Space Hulk. Where your rulebook differs, it decides.
