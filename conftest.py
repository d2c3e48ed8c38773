"""Settings for the notebooks' run under nbval that pyproject.toml cannot express."""

from pathlib import Path

# Builds the font cache now, so that no lesson's first figure prints a notice about it.
import matplotlib.font_manager  # noqa: F401


def pytest_configure(config):
    # As an option, this path would be relative to wherever pytest is started.
    config.option.nbval_sanitize_with = Path(__file__).parent / "tests" / "nbval-sanitize.cfg"
