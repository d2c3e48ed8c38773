"""The logreg-course command."""

import argparse
import os
import sys
from pathlib import Path

from logreg_course.publishing import lab
from logreg_course.publishing.editions import PRACTICE, WORKED, lesson_paths
from logreg_course.publishing.handout import copy_missing, folder_for

OWN_FLAGS = ("-h", "--help", "--worked", "--copy-only")


def parse(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """This command's arguments, and the options that are JupyterLab's."""
    parser = argparse.ArgumentParser(
        prog="logreg-course",
        description="Copy the lessons into a folder and open the first one in JupyterLab. "
        "Run it again to go on: it adds missing lessons and never replaces a file.",
        epilog="Other options, such as --port 9999 or --no-browser, go to JupyterLab.",
    )
    parser.add_argument(
        "folder", nargs="?", default="my-course", metavar="FOLDER", help="default: %(default)s"
    )
    parser.add_argument("--worked", action="store_true", help="the edition with the solutions")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")

    # argparse alone would take the 9999 of --port 9999 for the folder.
    own, handed_on = [], []
    words = iter(arguments)
    for word in words:
        name, equals, value = word.lstrip("-").partition("=")
        if word in OWN_FLAGS or not word.startswith("-"):
            own.append(word)
        elif name in lab.FOLDER_OPTIONS:
            parser.error(f"give the folder as FOLDER, without --{name}")
        elif lab.is_flag(name):
            handed_on.append(word)
        elif lab.takes_value(name):
            value = value if equals else next(words, "--")
            if value.startswith("--"):
                parser.error(f"{word} needs a value")
            handed_on.append(f"--{name}={value}")
        else:
            parser.error(f"neither this command nor JupyterLab has the option {word}")
    return parser.parse_args(own), handed_on


def hand_out(edition: str, wanted: Path) -> Path:
    """Copy an edition, say what was done, and return the first lesson's copy."""
    lessons = lesson_paths()
    if not lessons:
        sys.exit("This installation has no lessons. Install the course again.")
    folder = folder_for(edition, wanted, lessons)
    if folder != wanted:
        print(f"{wanted} holds the other edition, so the {edition} edition has its own folder.")
    try:
        copied = len(copy_missing(edition, folder, lessons))
    except OSError as error:
        in_the_way = [path for path in (folder, *folder.parents) if os.path.isfile(path)]
        reason = f"{in_the_way[0]} is a file, not a folder" if in_the_way else error.strerror
        sys.exit(
            f"Cannot keep the lessons in {folder}: {reason}.\n"
            "None of your files was changed. Name another folder: logreg-course FOLDER"
        )
    kept = len(lessons) - copied
    print(f"The {edition} edition is in {folder} (lessons copied: {copied}, kept: {kept}).")
    return folder / lessons[0].name


def main(arguments: list[str]) -> None:
    chosen, lab_options = parse(arguments)
    folder = Path(os.path.abspath(os.path.expanduser(chosen.folder)))
    first_lesson = hand_out(WORKED if chosen.worked else PRACTICE, folder)
    if not chosen.copy_only:
        lab.serve(first_lesson, lab_options)
        print(f"The course has stopped. Your notebooks are in {first_lesson.parent}.")
