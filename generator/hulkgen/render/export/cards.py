"""Geotile cards, to deal a board by hand. They share one scale, so their corridors meet."""

from hulkgen.board.geotiles import TileSet, tile_board
from hulkgen.board.supplies import Supplies
from hulkgen.library import Library
from hulkgen.render.drawing.shapes import Box, Drawing, rectangle
from hulkgen.render.drawing.tiles import draw_card
from hulkgen.render.export.paper import Paper, cut_line
from hulkgen.render.export.subject import Printout
from hulkgen.render.options import Printing

SQUARE = 8.0
"""Millimetres. A set with a card too large for the paper at this scale is printed smaller."""
_GAP = 5.0


def cards_pdf(
    tile_set: TileSet, supplies: Supplies, printing: Printing, library: Library
) -> Printout:
    paper = Paper(tile_set.name, printing, library)
    words, page = paper.words, paper.above_foot.grown(-4)
    cards = [
        draw_card(tile_board(tile, tile_set, supplies), printing.ink) for tile in tile_set.tiles
    ]
    square = min(SQUARE, *(min(page.width / c.width, page.height / c.height) for c in cards))
    cards.sort(key=lambda card: -card.height)
    sheets = 0
    while cards:
        sheets += 1
        with paper.sheet():
            top = page.top
            if sheets == 1:
                top = paper.heading(page, tile_set.name, words("cards-facts", count=len(cards)))
                top = paper.paragraph(page.left, top - 1, page.width, words("cards-how")) + 5
            while row := _take_row(cards, page.width, page.bottom - top, square):
                top += _print_row(paper, row, page.left, top, square) + _GAP
            paper.foot(words("cards", number=sheets), words("cards-note", square=f"{square:.3g}"))
    return Printout(paper.finish(), sheets, 0)


def _take_row(cards: list[Drawing], width: float, height: float, square: float) -> list[Drawing]:
    row = []
    for card in list(cards):
        if card.width * square <= width + 1e-6 and card.height * square <= height + 1e-6:
            row.append(card)
            cards.remove(card)
            width -= card.width * square + _GAP
    return row


def _print_row(paper: Paper, row: list[Drawing], x: float, y: float, square: float) -> float:
    """The result is the row's height."""
    for card in row:
        box = Box(x, y, x + card.width * square, y + card.height * square)
        with paper.clipped([box]):
            paper.paint(card, x, y, square)
        paper.draw(cut_line(rectangle(box)))
        x = box.right + _GAP
    return row[0].height * square
