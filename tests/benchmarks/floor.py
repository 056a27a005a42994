"""The floor: import the five required libraries, and save one page."""

import sys

import click  # noqa: F401
import jinja2  # noqa: F401
import shapely  # noqa: F401
import yaml  # noqa: F401
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas(sys.argv[1])
canvas.drawString(72, 72, "floor")
canvas.save()
