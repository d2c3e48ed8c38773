"""The project's own pytest settings must fail a notebook that has gone wrong."""

import re
import shutil
import subprocess
import sys

from nbformat.v4 import new_code_cell, new_output

# What a cell was saved as printing, what it prints now, and the verdict that this must get.
CASES = [
    ("cost 0.693", "cost 0.693", "PASSED"),
    ("cost 0.693", "cost 0.694", "FAILED"),
    ("Time: 12.3 ms, 4 ms, 45 times", "Time:  1,234.5 ms, 10 ms, 7 times", "PASSED"),
    ("Time for 100 steps: 12.3 ms", "Time for 101 steps: 12.3 ms", "FAILED"),
    ("Time: 12.3 ms, quicker", "Time: 12.3 ms, slower", "FAILED"),
    ("Time: 1 ms\nwrong 45 times", "Time: 1 ms\nwrong 46 times", "FAILED"),
    ('<img alt="up" src="base64,AAAA">', '<img alt="up" src="base64,B+/=">', "PASSED"),
    ('<img src="base64,AAAA" alt="up">', '<img src="base64,AAAA" alt="down">', "FAILED"),
]


def test_plain_pytest_fails_a_changed_output_or_a_broken_cell(write_notebook, tmp_path, request):
    for folder in ("tests", "notebooks"):
        (tmp_path / folder).mkdir()
    for name in ("pyproject.toml", "conftest.py", "tests/nbval-sanitize.cfg"):
        shutil.copy(request.config.rootpath / name, tmp_path / name)
    cells = [
        new_code_cell(
            f"print({now!r})", execution_count=1, outputs=[new_output("stream", text=saved + "\n")]
        )
        for saved, now, _ in CASES
    ]
    write_notebook(*cells, new_code_cell("1 / 0", execution_count=1), name="notebooks/a.ipynb")

    result = subprocess.run(
        [sys.executable, "-m", "pytest", "--verbose", "--color=no"],
        cwd=tmp_path,
        capture_output=True,
    )

    verdicts = re.findall(r"::Cell \d+ (PASSED|FAILED)", result.stdout.decode(errors="replace"))
    assert verdicts == [verdict for *_, verdict in CASES] + ["FAILED"]
    assert result.returncode == 1
