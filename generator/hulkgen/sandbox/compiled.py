"""Compiled templates, kept in the player's cache folder as the compiled engine is."""

import hashlib
from contextlib import suppress
from pathlib import Path

from jinja2 import FileSystemBytecodeCache, compiler
from jinja2.bccache import Bucket

from hulkgen.files.cache import cache_folder


class Compiled(FileSystemBytecodeCache):
    """A template that cannot be read from here, or kept, is compiled as if there were no cache."""

    def __init__(self, escape: bool) -> None:
        # What an older sandbox compiled may not keep to this one's limits.
        makers = [*sorted(Path(__file__).parent.glob("*.py")), Path(compiler.__file__)]
        made_by = hashlib.sha256(b"".join(file.read_bytes() for file in makers)).hexdigest()[:16]
        folder = cache_folder("templates", made_by)
        super().__init__(str(folder), "html-%s" if escape else "text-%s")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # A damaged file can raise anything.
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)
