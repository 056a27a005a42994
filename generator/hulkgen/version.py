"""The release, and the format of the files that it saves."""

VERSION = "0.12.1"
FORMAT = 1
