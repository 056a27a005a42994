"""Geotile cards, to deal a board by hand. They share one scale, so their corridors meet."""

from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.geotiles import TileSet
from hulkgen.board.sections.of_cards import tile_board
from hulkgen.library import Library
from hulkgen.render.drawing.maps.tiles import draw_card
from hulkgen.render.drawing.shapes import Box, Drawing, rectangle
from hulkgen.render.export.paper import Paper, cut_line
from hulkgen.render.export.subject import Printout
from hulkgen.render.options import Printing

_SQUARES = (8, 7.5, 7, 6.5)
"""Millimetres: the largest that saves paper. A very large card makes them smaller still."""
_GAP = 4.0
_INTRODUCTION = 40.0

Laid = list[list[tuple[Drawing, Box]]]


def cards_pdf(
    tile_set: TileSet, supplies: Supplies, printing: Printing, library: Library
) -> Printout:
    paper = Paper(tile_set.name, printing, library)
    words, page = paper.words, paper.above_foot.grown(-3)
    boards = [tile_board(tile, tile_set, supplies) for tile in tile_set.tiles]
    cards = [draw_card(board, printing.ink) for board in boards]
    room = page.height - _INTRODUCTION
    largest = min(min(page.width / card.width, room / card.height) for card in cards)
    sheets = min((_in_rows(cards, page, min(size, largest)) for size in _SQUARES), key=len)
    for number, sheet in enumerate(sheets, 1):
        with paper.sheet():
            if number == 1:
                top = paper.heading(page, tile_set.name, words("cards-facts", count=len(cards)))
                paper.paragraph(page.left, top - 2, page.width, words("cards-how"), 9)
            for card, box in sheet:
                with paper.clipped([box]):
                    paper.paint(card, box.left, box.top, box.width / card.width)
                paper.draw(cut_line(rectangle(box.grown(0.1))))
            paper.foot(words("cards", number=number), words("cards-note", total=len(sheets)))
    return Printout(paper.finish(), len(sheets))


def _in_rows(cards: list[Drawing], page: Box, square: float) -> Laid:
    """The cards on each sheet. Each row takes the tallest that are left and that fit."""
    left = sorted(cards, key=lambda card: -card.height)
    sheets: Laid = [[]]
    top = page.top + _INTRODUCTION
    while left:
        x, row = page.left, []
        for card in list(left):
            box = Box(x, top, x + card.width * square, top + card.height * square)
            if box.right <= page.right + 1e-6 and box.bottom <= page.bottom + 1e-6:
                row.append((card, box))
                left.remove(card)
                x = box.right + _GAP
        sheets[-1] += row
        top = row[0][1].bottom + _GAP if row else page.top
        if not row:
            sheets.append([])
    return sheets
