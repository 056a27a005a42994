"""Moved to `app.settings`."""

from hulkgen.app.settings import load_settings

__all__ = ["load_settings"]
