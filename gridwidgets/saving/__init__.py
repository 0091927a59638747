"""Where work is kept (docs/saving.md). Nothing here needs Jupyter."""

from gridwidgets.saving.bookmarks import Bookmark
from gridwidgets.saving.folder import (
    aside_folder,
    decode,
    encode,
    fingerprint,
    newest_first,
    path_of,
    peek,
    set_aside,
    work_folder,
    write_atomically,
)
from gridwidgets.saving.save import Save, unsaved_work

__all__ = [
    "Bookmark",
    "Save",
    "aside_folder",
    "decode",
    "encode",
    "fingerprint",
    "newest_first",
    "path_of",
    "peek",
    "set_aside",
    "unsaved_work",
    "work_folder",
    "write_atomically",
]
