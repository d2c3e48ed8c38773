"""Copying an edition into a learner's folder without ever replacing their files."""

import errno
import json
import os
from pathlib import Path

from logreg_course.publishing.editions import EDITIONS, METADATA_KEY, notebook_bytes, read_notebook
from logreg_course.publishing.files import write_atomically


def edition_in(folder: Path, lessons: list[Path]) -> str | None:
    """The edition of the first lesson in a folder that names one."""
    for lesson in lessons:
        try:
            notebook = json.loads((folder / lesson.name).read_text(encoding="utf-8"))
            return notebook["metadata"][METADATA_KEY]["edition"]
        except (OSError, ValueError, LookupError, TypeError):
            continue  # missing, damaged or the learner's own: the next lesson may tell
    return None


def folder_for(edition: str, folder: Path, lessons: list[Path]) -> Path:
    """The folder itself or, if the other edition is there, a folder inside it."""
    while edition_in(folder, lessons) not in (edition, None):
        folder = folder / edition
    return folder


def copy_missing(edition: str, folder: Path, lessons: list[Path]) -> list[Path]:
    """Copy the lessons that the folder lacks, and return them."""
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):  # even with nothing to copy: no work could be saved
        raise PermissionError(errno.EACCES, "the folder is read-only")
    missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
    for lesson in missing:
        notebook = EDITIONS[edition](read_notebook(lesson))
        write_atomically(folder / lesson.name, notebook_bytes(notebook))
    return missing
