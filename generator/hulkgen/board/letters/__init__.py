"""Maps typed in letters, in which boards, geotiles and sections are all drawn."""
