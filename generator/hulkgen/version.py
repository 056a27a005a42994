"""The release, and the format of the files that it saves."""

VERSION = "0.10.1"
FORMAT = 1
