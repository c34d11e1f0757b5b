"""The driver for Python. Package driver describes its input and output."""

from __future__ import annotations

import builtins
import importlib
import inspect
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

# The sites import these modules, and their names, for every solution.
MODULES = "collections copy itertools functools heapq bisect math typing string operator sys"


def provide() -> None:
    for name in MODULES.split():
        module = importlib.import_module(name)
        vars(builtins).setdefault(name, module)
        for member in getattr(module, "__all__", dir(module)):
            if not member.startswith("_"):
                vars(builtins).setdefault(member, getattr(module, member))
    vars(builtins)["clew_drive"] = drive


def read_argument(words: Iterator[str]) -> object:
    rank, kind = int(next(words)), next(words)
    rows: list[Any] = []
    for _ in range(int(next(words))):
        row = [int(next(words)) for _ in range(int(next(words)))]
        text = "".join(map(chr, row)) if kind in "cs" else ""
        rows.append({"c": list(text), "s": text}.get(kind, row))
    return rows if rank == 2 else rows[0] if rank == 1 else rows[0][0]


def find(scope: dict[str, Any], name: str, count: int) -> Callable[..., object] | None:
    """Finds a method of Solution, or a lone function, that takes so many arguments."""
    solution = scope.get("Solution")
    for function in (getattr(solution(), name, None) if solution else None, scope.get(name)):
        try:
            if function is not None and inspect.signature(function).bind(*range(count)):
                return function  # type: ignore[no-any-return]
        except TypeError:
            continue
    return None


def plain(value: Any) -> object:
    """NumPy's numbers and arrays stand for Python's own."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def drive(scope: dict[str, Any]) -> None:
    words = iter(sys.stdin.read().split())
    _, name, count = next(words), next(words), int(next(words))
    arguments = [read_argument(words) for _ in range(count)]
    function = find(scope, name, count)
    answer = json.dumps([function(*arguments), arguments[0]], default=plain) if function else ""
    print("\n#clew#" + answer, end="")


provide()
