"""Run every benchmark, or those named, each in a process of its own."""

import subprocess
import sys

for name in sys.argv[1:] or ["sliders", "fit", "tables", "lessons"]:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
