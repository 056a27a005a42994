"""The one drawing of a board, and the painters that put it in a PDF or an SVG."""
