"""Names for the states of a ledger, and what has happened to it since one of them."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct, json
from msgspec.structs import replace

from hulkgen.campaign.events import Event, Sealed
from hulkgen.campaign.ledger.codec import Ledger


class Since(Struct, frozen=True):
    """With neither, the campaign has taken another course, or has come back to the same one."""

    added: tuple[Event, ...] = ()
    taken_back: tuple[Event, ...] = ()


def revision_of(ledger: Ledger) -> str:
    """A name for this state, from which no secret order can be worked out."""
    return f"{len(ledger.events)}-{_digest(ledger.events)}-{_digest(ledger.undone)}"


def since(ledger: Ledger, revision: str) -> Since:
    """The events that have come or gone since the ledger had that name."""
    every, now = ledger.events + ledger.undone, len(ledger.events)
    for then in range(1, len(every) + 1):
        if revision.startswith(f"{then}-") and revision.startswith(
            f"{then}-{_digest(every[:then])}"
        ):
            return Since(added=every[then:now], taken_back=every[now:then])
    return Since()


def _digest(events: Sequence[Event]) -> str:
    public = [replace(e, squads=(), seal="") if isinstance(e, Sealed) else e for e in events]
    return sha256(json.encode(public, enc_hook=str.__str__)).hexdigest()[:12]
