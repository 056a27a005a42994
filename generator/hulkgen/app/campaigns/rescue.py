"""Getting a damaged ledger back from the copy beside it."""

from pathlib import Path

from hulkgen.app.campaigns.opening import Opened, Overtaken
from hulkgen.app.done import job
from hulkgen.app.home.folder import Folder, stamp_of
from hulkgen.campaign.ledger.codec import ledger_text, parse_ledger
from hulkgen.campaign.ledger.read import sound_spare
from hulkgen.campaign.ledger.storage import locked
from hulkgen.errors import Refusal
from hulkgen.files.loader import NewerFile
from hulkgen.files.text import read_text


def is_damaged(path: Path) -> bool:
    """Whether a ledger is damaged. One from a newer release does not count as damaged."""
    try:
        parse_ledger(read_text(path), str(path))
    except Refusal as refusal:
        return not isinstance(refusal, NewerFile)
    return False


@job
def rescue(folder: Folder, path: Path) -> Opened:
    """The campaign in its last good state. The damaged file goes to the folder's bin."""
    with locked(path):
        if not is_damaged(path):
            raise Overtaken("this ledger is not damaged, so it was left as it is")
        if not (spare := sound_spare(path)):
            raise Refusal("no sound copy lies beside this ledger", "Use a backup of your own.")
        folder.rewrite(path, ledger_text(spare.ledger), stamp_of(path))
    return Opened(path, spare.ledger)
