"""The companion: one page, for a phone or a laptop, that keeps the books of a game."""

from hulkgen.render.companion.page import companion_html

__all__ = ["companion_html"]
