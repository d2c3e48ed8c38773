"""A line of progress that appears only once the work has run for a while."""

from time import monotonic

QUIET_SECONDS = 2.0


class Progress:
    """Counts steps on one line, which is wiped when the work ends."""

    def __init__(self) -> None:
        self._started = monotonic()
        self._width = 0

    def show(self, text: str) -> None:
        """Says what is being done now."""
        if monotonic() - self._started >= QUIET_SECONDS:
            self._width = max(self._width, len(text))
            print(f"\r{text:<{self._width}}", end="", flush=True)

    def close(self) -> None:
        """Wipes the line."""
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", flush=True)
