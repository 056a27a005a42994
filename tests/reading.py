"""Reading back what the product wrote."""

import pypdfium2


def pdf_pages(source):
    """The text of each page of a PDF (a path or bytes), with single spaces between words."""
    document = pypdfium2.PdfDocument(source)
    try:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    finally:
        document.close()


def pdf_text(source):
    return " ".join(pdf_pages(source))
