"""Naming what a run of gradient descent is doing."""

import numpy as np

CLOSE_ENOUGH = 1e-4  # a cost this near the least counts as the bottom
CRAWL = 0.01  # a step that closes less than this share of the gap is crawling


def diagnose(
    path: np.ndarray, costs: np.ndarray, least: float, rate: float, limits: tuple[float, float]
) -> tuple[str, str]:
    """A headline and a sentence, from the run and from the two limits on the learning rate."""
    (guaranteed, unsettled), gaps, steps = limits, costs - least, len(costs) - 1
    if steps == 0:
        return "At the start.", f"The cost is {costs[0]:.4f}. Add steps, or press play."
    moves, rises = np.diff(path, axis=0), int(np.sum(np.diff(costs) > 1e-9))
    if gaps.min() < -1e-9:
        return "Too low.", f"No weights cost less than {least:.4f}, so look at the cost function."
    if not moves.any():
        return "Standing still.", "The weights never change, so look at the update."
    if rises and rate < guaranteed:
        return "Going uphill.", "At this rate every step must lower the cost: look at the signs."
    # Just above the limit a run can look converged for many steps, so the run alone cannot decide.
    if rate > unsettled:
        return "Bouncing forever.", _bouncing(costs, least, unsettled)
    turns = np.sum(moves[1:] * moves[:-1], axis=1) < -1e-6
    if gaps[-1] < CLOSE_ENOUGH:
        arrival = np.flatnonzero(np.append(True, gaps >= CLOSE_ENOUGH))[-1]
        headline = "Overshooting, but at the bottom." if turns.any() else "At the bottom."
        return (
            headline,
            f"The cost has been within {CLOSE_ENOUGH:g} of the least since step {arrival}.",
        )
    pace = 1 - gaps[-1] / gaps[-2]
    if rises:
        return "Overshooting.", f"Steps jump across the valley: {rises} of them raised the cost."
    if turns.any() and pace >= CRAWL:
        return (
            "Overshooting.",
            "A step jumped past the bottom, but every step has lowered the cost.",
        )
    headline, only = ("Crawling.", "only ") if pace < CRAWL else ("Converging.", "")
    return headline, (
        f"The cost is {gaps[-1]:.4f} above the least, and the last step closed {only}"
        f"{100 * pace:.2g}% of the gap."
    )


def _bouncing(costs: np.ndarray, least: float, unsettled: float) -> str:
    limit, recent = f"above α = {unsettled:.3g} it cannot settle", costs[len(costs) // 2 :]
    if costs[-5:].max() - least < CLOSE_ENOUGH:
        return f"It looks settled, but {limit}: a tiny wobble is growing. Add steps."
    if np.all(np.diff(costs) < 0):
        return f"The cost is falling for now, but {limit}. Add steps."
    return f"The cost has lately ranged from {recent.min():,.4f} to {recent.max():,.4f}: {limit}."
