"""The Marine players."""
