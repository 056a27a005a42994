# The definitions are written for this edition, so nothing is laid over them.
name: first edition
also: ["1", 1st, "1989"]
collection: core-box
