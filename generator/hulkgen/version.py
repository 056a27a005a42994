"""The release, and the format of the files that it saves."""

VERSION = "0.12.0"
FORMAT = 1
