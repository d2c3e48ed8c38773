"""Timing several ways to do one job, in turns, so that a busy machine slows them all alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median
from time import perf_counter


def interleaved(
    contenders: Mapping[str, Callable[[], object]], rounds: int = 3, seconds: float = 0.0
) -> dict[str, float]:
    """Each contender's median seconds per call, over at least `rounds` turns and `seconds`."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    order = list(contenders)
    deadline = perf_counter() + seconds
    while len(times[order[0]]) < rounds or perf_counter() < deadline:
        for name in order:
            started = perf_counter()
            contenders[name]()
            times[name].append(perf_counter() - started)
        order.append(order.pop(0))  # nobody always goes first
    return {name: median(taken) for name, taken in times.items()}


def duration(seconds: float) -> str:
    """A time in the unit that suits it, such as "0.42 ms" or "1.30 s"."""
    text = f"{seconds:.2f} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The rows under their header, as Markdown."""
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
