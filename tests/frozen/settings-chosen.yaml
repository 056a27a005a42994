# Your standing choices. A flag on the command line wins over any of them.
format: 1
paper: letter
ink: low
collection: collection.yaml
table: 150x120cm
