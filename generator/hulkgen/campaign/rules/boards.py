"""Which board a mission is played on: a new one, one laid in advance, or the last one again."""

from collections.abc import Collection
from itertools import takewhile

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.board.drawn.fit_scenario import fit_board
from hulkgen.board.drawn.reader import DrawnBoard
from hulkgen.board.loading import load_supplies, tile_set_for
from hulkgen.board.model import KEY_ROOM, Board
from hulkgen.board.pieces.collection import Collection as Owned
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.geotiles import TileSet
from hulkgen.board.placement.deployment import deploy
from hulkgen.campaign.definition import SameBoard, StandingBoard
from hulkgen.campaign.events import Choices, Orders
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.state import State, fold
from hulkgen.errors import Refusal, warn
from hulkgen.files.loader import parse_document
from hulkgen.library import Library
from hulkgen.missions.making.suitability import KEPT, is_marked_alike, warn_if_unsuited
from hulkgen.missions.scenario import Scenario, load_needs, load_scenario
from hulkgen.values import Square


def supplies_of(library: Library, choices: Choices) -> Supplies:
    text = choices.collection
    owned = parse_document(text, "the ledger's collection").value(Owned) if text else None
    return load_supplies(library, owned, choices.table, choices.allow_missing)


def settled_board(
    library: Library, state: State, scenario: Scenario, orders: Orders, supplies: Supplies
) -> Board | None:
    """The board to use as it is, or None if one is to be laid."""
    if state.rule(SameBoard) and state.last:
        if orders.board == "new" or orders.board_file or orders.deploy:
            raise Refusal(
                f"{state.stage.name} is played on the same board as the last mission",
                advice("Leave out {new_board}, {board} and {deploy}."),
            )
        return _cleared(mission_of(state.last).board, state, supplies, state.secured)
    if orders.board == "same":
        board = _left_standing(library, state, scenario, supplies)
        if not orders.deploy:
            warn_if_unsuited(library, (scenario, *sequels(library, state)), board, KEPT)
        return board
    text = state.start.boards.get(state.slot)
    if text and not orders.board_file and orders.board != "new":
        if state.choices.layout != fold(state.start).choices.layout:
            warn(advice("this board was laid at the start; {new_board} lays one for your choices."))
        return parse_document(text, "the ledger's board").value(Board)
    return None


def sequels(library: Library, state: State) -> tuple[Scenario, ...]:
    """The scenarios of the stages that follow on this mission's board."""
    campaign = state.campaign
    later = campaign.stages[campaign.stages.index(state.stage) + 1 :]
    on_this_board = takewhile(lambda stage: campaign.rules_of(stage, SameBoard), later)
    return tuple(load_scenario(library, stage.scenario_id) for stage in on_this_board)


def _cleared(
    board: Board, state: State, supplies: Supplies, secured: Collection[str] = ()
) -> Board:
    """A played board, with its models taken off and only these entries still secured."""
    entries = tuple(replace(entry, secured=entry.id in secured) for entry in board.entries)
    return deploy(replace(board, entries=entries), state.campaign.side, {}, supplies)


def _left_standing(library: Library, state: State, scenario: Scenario, supplies: Supplies) -> Board:
    way_out = advice("Leave out {same_board}.")
    if not state.rule(StandingBoard):
        raise Refusal("each mission of this campaign has its own board", way_out)
    if not state.last:
        raise Refusal("there is no earlier board to leave standing", way_out)
    last = mission_of(state.last)
    board = _cleared(last.board, state, supplies)
    needs = load_needs(library, scenario)
    if is_marked_alike(needs, load_needs(library, load_scenario(library, last.scenario))):
        return board
    # The floor, doors and corridors stay. The objectives are set out afresh, as on a drawn map.
    zones = tuple(zone for zone in board.zones if zone.kind == "deployment")
    tile_set = tile_set_for(library, state.choices.tile_set, needs.tile_set, supplies)
    marks = {KEY_ROOM: _key_squares(board, tile_set)}
    bare = DrawnBoard(replace(board, zones=zones, features=()), (), marks)
    try:
        return fit_board(bare, needs, supplies, state.dice("objectives"))
    except Refusal as refusal:
        cause = advice("the last board cannot be left standing: {why}", why=refusal.cause)
        raise Refusal(cause, way_out) from None


def _key_squares(board: Board, tile_set: TileSet) -> tuple[Square, ...]:
    """The centre of the control room, if its card is on the table."""
    return tuple(
        (laid.x + x, laid.y + y, laid.deck)
        for laid in board.tiles
        for tile in tile_set.tiles
        if tile.id == laid.id
        for x, y in tile.turned(laid.turns).marks.get(KEY_ROOM, ())
    )
