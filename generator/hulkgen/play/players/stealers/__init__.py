"""The Genestealer players."""
