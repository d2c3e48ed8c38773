import ast
import sys
from pathlib import Path

from logreg_course import core


def test_core_imports_only_numpy_and_the_standard_library():
    imported = set()
    for path in Path(core.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module or ".")
    outside = {name.split(".")[0] for name in imported if not name.startswith(core.__name__)}
    assert outside - sys.stdlib_module_names == {"numpy"}
