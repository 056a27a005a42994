"""The pages of a PDF as pixels."""

from threading import Lock
from typing import cast

import pypdfium2
from PIL.Image import Image

_pdfium = Lock()
"""PDFium may be used by only one thread at a time, even for different documents."""


def page_count(pdf: bytes) -> int:
    with _pdfium:
        document = pypdfium2.PdfDocument(pdf)
        try:
            return len(document)
        finally:
            document.close()


def page_image(pdf: bytes, page: int = 0, scale: float = 1) -> Image:
    """One page, counted from 0, at `scale` pixels a point."""
    with _pdfium:
        document = pypdfium2.PdfDocument(pdf)
        try:
            bitmap = document[page].render(scale=scale, rev_byteorder=True)
            image = cast(Image, bitmap.to_pil().copy())
            bitmap.close()
            return image
        finally:
            document.close()
