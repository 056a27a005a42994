"""Checking a PDF as a proofreader would."""

import pypdfium2
from pypdfium2 import raw

MARGIN = 8 * 72 / 25.4
"""What a home printer cannot reach."""


def layout_faults(source):
    """Whatever lies in a margin, and each piece of text that lies over another."""
    faults = []
    for number, page in enumerate(pypdfium2.PdfDocument(source), 1):
        width, height = page.get_size()
        texts = []
        for item in page.get_objects(max_depth=1):
            left, bottom, right, top = box = item.get_bounds()
            is_text = item.type == raw.FPDF_PAGEOBJ_TEXT
            if is_text and min(left, bottom, width - right, height - top) < MARGIN:
                faults.append(f"page {number}: text in the margin at {box}")
            texts += [box] * is_text
        faults += [f"page {number}: text at {a} meets {b}" for a, b in _overlaps(texts)]
        if _inked_margin(page):
            faults.append(f"page {number}: ink in the margin")
    return faults


def shares_filled(source):
    """How far down each page its content reaches, as a share of the room inside the frame."""
    side, head, foot = 33, 36, 60
    shares = []
    for page in pypdfium2.PdfDocument(source):
        width, height = page.get_size()
        boxes = (item.get_bounds() for item in page.get_objects(max_depth=1))
        lowest = min(b for a, b, c, _ in boxes if b > foot and side < a and c < width - side)
        shares.append((height - head - lowest) / (height - head - foot))
    return shares


def _overlaps(boxes):
    boxes = sorted(boxes, key=lambda box: box[1])
    for place, a in enumerate(boxes):
        for b in boxes[place + 1 :]:
            if b[1] > a[3] - 0.5:
                break
            if min(a[2], b[2]) - max(a[0], b[0]) > 0.5:
                yield a, b


def _inked_margin(page):
    scale = 0.25
    picture = page.render(scale, grayscale=True).to_pil()
    edge = int(MARGIN * scale)
    picture.paste(255, (edge, edge, picture.width - edge, picture.height - edge))
    return picture.getextrema()[0] < 255
