"""Where the logreg-course command starts."""

import sys


def start() -> None:
    try:
        # Imported here so that Ctrl-C is also handled during the second that Jupyter takes to load.
        from logreg_course.publishing.command import main

        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Nothing is lost: run the same command to go on.")


if __name__ == "__main__":
    start()
