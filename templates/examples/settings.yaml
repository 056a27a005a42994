# Your standing choices. A flag on the command line wins over any of them.
format: 1
paper: a4        # a4, letter or a3
ink: colour      # colour, or low for line art
# edition: 2009           # the rules of the 2009 or 2014 box, and our guess at its sections; or first
# collection: mine.yaml   # what you own, beside this file; `hulkgen init collection` writes one
#                         # or a box, or several that add up: [box-2009, extra.yaml]
# table: 120x90cm         # or 4x3ft, or 48x36in
