from campaigning import read_once

__all__ = ["read_once"]
