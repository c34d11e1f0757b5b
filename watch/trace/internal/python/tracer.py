"""Runs a program under sys.settrace, and reports on it as package wire describes.

Usage: tracer.py PATH NAME FOLDER. It calls none of the program's own code, not even __repr__.
"""

from __future__ import annotations

import ast
import atexit
import collections
import contextlib
import dis
import marshal
import os
import signal
import sys
import threading
import traceback
import types
from itertools import islice
from typing import Any

PATH, NAME, FOLDER = sys.argv[1:]
CALLS, LOOKS, SIDE = (int(os.environ.pop("CLEW_" + name)) for name in ("CALLS", "LOOKS", "SIDE"))
SCALARS = {int, float, bool, type(None)}
LISTS = {list, tuple, collections.deque}
SETS = {set, frozenset}
PLAIN: dict[type, Any] = {int: int.__int__, float: float.__float__, str: str.__str__}  # each undoes a subclass
BUILT_IN = {*PLAIN, *LISTS, *SETS, dict}  # a subclass is read with the methods of these, and never with its own
RETURNS = {code for name, code in dis.opmap.items() if name in ("RETURN_VALUE", "RETURN_CONST")}
HEADROOM = 50  # frames for the tracer itself, above the program's recursion limit
FLAG = {name: bit for bit, name in dis.COMPILER_FLAG_NAMES.items()}
SHORT = 9  # items of a set within something else
MOST_KEYS = 100  # of a set or a dictionary: enough for the cells of a crossword

set_real_limit = sys.setrecursionlimit


def fields(value: object) -> dict[str, Any]:
    """The attributes of an instance of one of the program's own classes."""
    if type(value).__module__ != "__main__":
        return {}
    try:
        found: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        slots = vars(type(value)).items()
        found = {}
        for name, slot in slots:
            if isinstance(slot, types.MemberDescriptorType):
                with contextlib.suppress(AttributeError):
                    found[name] = slot.__get__(value)
    return found


def show(value: Any, depth: int = 0) -> str:
    kind = type(value)
    if kind in SCALARS:
        return "…" if kind is int and value.bit_length() > 4000 else repr(value)
    if kind is str:
        return repr(value[:SIDE])
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        return show(value[(slice(SIDE),) * value.ndim].tolist(), depth)
    base: Any = kind if kind in BUILT_IN else next((each for each in BUILT_IN if issubclass(kind, each)), None)
    if base in PLAIN:
        return show(PLAIN[base](value))
    if base in LISTS and depth < 2:
        items, length = list(islice(base.__iter__(value), SIDE)), base.__len__(value)
        inside = repr(items)[1:-1] if is_plain(items) else ", ".join([show(item, depth + 1) for item in items])
        if base is tuple:
            return f"{'' if kind is tuple else kind.__name__}({inside})"
        return f"[{inside}]{length if length > SIDE and not depth else ''}"
    if base in LISTS:
        return "[…]"
    if base in SETS and base.__len__(value) <= (SHORT if depth else MOST_KEYS):
        # Sorted, or strings would differ in order from run to run.
        members = sorted([show(item, depth + 1) for item in base.__iter__(value)])
        return "{" + ", ".join(sorted(members, key=len)) + "}"
    if base is dict and not depth and is_table(value):
        return "{" + ", ".join([f"{show(key, 1)}: {show(item)}" for key, item in dict.items(value)]) + "}"
    if base:
        return "{…}"
    if kind is types.FunctionType:
        return str(value.__name__)
    every = fields(value).values()
    shown = [show(item) for item in every if type(item) in (int, float, str)][:2]
    if len(shown) < len(every) or kind.__module__ != "__main__":
        shown.append("…")
    return f"{kind.__name__}({', '.join(shown)})"


def is_plain(items: list[Any]) -> bool:
    kinds = set(map(type, items))
    return kinds <= SCALARS and (kinds != {int} or max(map(abs, items)).bit_length() < 4000)


def is_table(value: dict[Any, Any]) -> bool:
    """Whether a dictionary is small and plain enough to be a board."""
    return dict.__len__(value) <= MOST_KEYS and set(map(type, dict.values(value))) - SCALARS <= {str}


def fingerprint(value: Any) -> object:
    """Something that changes when a list does, and is much quicker to make than its text."""
    if type(value) is list:
        small = len(value) <= SIDE and not (value and type(value[0]) is list and len(value[0]) > SIDE)
        try:
            corner = value if small else [len(value), [v[:SIDE] if type(v) is list else v for v in value[:SIDE]]]
            return marshal.dumps(corner, 2)
        except ValueError:  # it holds objects
            pass
    elif type(value) in SETS and len(value) <= MOST_KEYS or issubclass(type(value), dict) and is_table(value):
        with contextlib.suppress(ValueError):
            return marshal.dumps(list(value if type(value) in SETS else dict.items(value)), 2)
    return show(value)


def may_write(node: ast.AST, shared: set[str]) -> bool:
    """Whether a piece of syntax may change a list, even by a method such as append, or add to a shared count."""
    if isinstance(node, (ast.Subscript, ast.Attribute)):
        return not isinstance(node.ctx, ast.Load)
    if isinstance(node, ast.AugAssign):
        extends = isinstance(node.value, (ast.List, ast.Tuple, ast.Set, ast.Dict))
        return extends or getattr(node.target, "id", "") in shared
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)


class Source:
    """What the syntax tree says about the program."""

    def __init__(self, tree: ast.AST, code: types.CodeType) -> None:
        self.writing: set[int] = set()  # lines that may change a list
        self.giving: set[int] = set()  # lines that return a value, even if that is None
        self.lambdas: dict[int, str] = {}
        self.names = global_names(code)
        self.uses: dict[str, set[str]] = collections.defaultdict(set)  # the names that each function mentions
        shared = {name for n in ast.walk(tree) if isinstance(n, (ast.Global, ast.Nonlocal)) for name in n.names}
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self.uses[node.name] |= {getattr(n, "id", getattr(n, "attr", "")) for n in ast.walk(node)}
            if isinstance(node, (ast.expr, ast.stmt)) and may_write(node, shared):
                self.writing.add(node.lineno)
            elif isinstance(node, ast.Return) and node.value:
                self.giving.add(node.lineno)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.lambdas[node.value.lineno] = getattr(node.targets[0], "id", "lambda")

    def may_recurse(self, name: str) -> bool:
        reached: set[str] = set()
        fresh = self.uses[name]
        while fresh:
            reached |= fresh
            fresh = {used for each in fresh for used in self.uses[each]} - reached
        return name in reached or name == "__iter__"  # which a loop calls without naming it


class Function:
    def __init__(self, number: int, code: types.CodeType, source: Source) -> None:
        self.number = number
        self.name = source.lambdas.get(code.co_firstlineno, "lambda") if code.co_name == "<lambda>" else code.co_name
        starred = bool(code.co_flags & FLAG["VARARGS"]) + bool(code.co_flags & FLAG["VARKEYWORDS"])
        arguments = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        self.parameters = [name for name in arguments if name not in ("self", "cls")]
        # A generator that searches still stands while it yields. One that only lists the choices ends at its first.
        self.outlasts_yield = bool(code.co_flags & FLAG["GENERATOR"]) and source.may_recurse(self.name)
        self.locals = arguments + code.co_freevars
        self.globals = [name for name in source.names if name not in self.locals]
        self.assigns = any(step.opname in ("STORE_GLOBAL", "STORE_DEREF") for step in dis.get_instructions(code))
        self.writes = any(line in source.writing for _, line in dis.findlinestarts(code))


class Tracer:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.functions: dict[types.CodeType, Function | None] = {}
        self.stack: list[tuple[types.FrameType, Function, int]] = []  # the last is Python's own depth
        self.thread = threading.get_ident()
        self.sent: dict[str, object] = {}
        self.lines: list[str] = []
        self.calls, self.looks = CALLS, LOOKS  # how many more are reported in full
        self.wrote = 0  # the line just run, if it may have changed a list
        self.stale = False  # the caller's variables may differ from those last sent
        self.limit = sys.getrecursionlimit()
        self.pipe = open(3, "wb")  # noqa: SIM115 - it stays open until the process ends
        os.set_inheritable(3, False)
        self.output = os.dup(1)

    def flush(self) -> None:
        lines, self.lines = self.lines, []
        self.pipe.write("".join(lines).encode(errors="replace"))
        self.pipe.flush()

    def look(self, frame: types.FrameType, function: Function, line: int) -> None:
        """Reports the variables that have changed."""
        self.looks -= 1
        self.wrote = 0
        own, shared, sent = frame.f_locals, frame.f_globals, self.sent
        seen = {name: own[name] for name in function.locals if name in own}
        for name in function.globals:
            value = shared.get(name)
            if value is not None and not callable(value) and type(value) is not types.ModuleType:
                seen[name] = value
        for name, value in list(seen.items()):
            if type(value).__module__ == "__main__":
                for field, item in fields(value).items():
                    if name == "self" or type(item) not in SCALARS:
                        seen.setdefault(field, item)
        for name, value in seen.items():
            mark = value if type(value) is int else fingerprint(value)
            if sent.get(name) != mark:
                sent[name] = mark
                printed = os.lseek(self.output, 0, 1) if line and type(value) not in SCALARS else 0
                self.lines.append(f"V\t{line}\t{printed}\t{name}\t{show(value)}\n")
                self.stale = self.stale or type(value) not in SCALARS

    def learn(self, code: types.CodeType) -> Function | None:
        function = None
        is_function = code.co_flags & FLAG["OPTIMIZED"] and (code.co_name[0] != "<" or code.co_name == "<lambda>")
        if is_function and code.co_filename == PATH:
            function = Function(len(self.functions), code, self.source)
            facts = ["F", str(function.number), str(code.co_firstlineno), function.name, *function.parameters]
            self.lines.append("\t".join(facts) + "\n")
        self.functions[code] = function
        return function

    def on_call(self, frame: types.FrameType, event: str, arg: object) -> Any:
        code = frame.f_code
        if code.co_filename != PATH or frame.f_trace:  # the latter is a generator that resumes
            return frame.f_trace
        function = self.functions[code] if code in self.functions else self.learn(code)
        stack = self.stack
        if len(stack) <= 1 and function:  # main may hand the work to a thread with a larger stack
            self.thread = threading.get_ident()
        if not function or self.thread != threading.get_ident():
            return None
        depth = self.depth_of(frame)
        if self.calls > 0 and self.looks > 0:
            self.calls -= 1
            if self.wrote and stack:
                self.look(*stack[-1][:2], self.wrote)
            self.stale = function.writes or function.assigns
            self.look(frame, function, 0)
            self.lines.append(f"C\t{function.number}\t{line_in(frame.f_back)}\t{os.lseek(self.output, 0, 1)}\n")
            frame.f_trace_lines = function.writes
        else:
            self.looks = 0
            self.lines.append(f"C\t{function.number}\n")
            frame.f_trace_lines = False
        stack.append((frame, function, depth))
        if len(self.lines) > 1000:
            self.flush()
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, arg: object) -> Any:
        stack = self.stack
        if self.wrote and self.looks > 0 and stack:
            self.look(*stack[-1][:2], self.wrote)
        if event == "line":
            if frame.f_lineno in self.source.writing:
                self.wrote = frame.f_lineno
        elif event == "return":
            returned = frame.f_code.co_code[frame.f_lasti] in RETURNS
            if returned or not frame.f_code.co_flags & FLAG["GENERATOR"]:
                self.leave(frame, returned, arg)
            elif stack and stack[-1][0] is frame and not stack[-1][1].outlasts_yield:
                self.leave(frame, True, None)
        return self.on_event

    def leave(self, frame: types.FrameType, returned: bool, result: object) -> None:
        stack = self.stack
        if not (stack and stack[-1][0] is frame or any(standing is frame for standing, _, _ in stack)):
            return
        while stack[-1][0] is not frame:  # generators that were left unfinished
            self.leave(stack[-1][0], returned, None)
        _, callee, _ = stack.pop()
        if self.looks > 0 and callee.assigns:
            self.look(frame, callee, frame.f_lineno)
        kind = "R" if returned else "U"
        if self.looks <= 0:
            self.lines.append(kind + "\n")
            return
        line = frame.f_lineno
        value = "\t" + show(result) if result is not None or returned and line in self.source.giving else ""
        self.lines.append(f"{kind}\t{line}\t{os.lseek(self.output, 0, 1)}{value}\n")
        if stack and returned:
            caller, function, _ = stack[-1]
            if self.stale:
                self.look(caller, function, caller.f_lineno)
            self.stale = True  # only a call that made no others can be known to have changed nothing
            if caller.f_lineno in self.source.writing:  # the rest of the line is still to run
                self.wrote = caller.f_lineno

    def depth_of(self, frame: types.FrameType) -> int:
        """Raises RecursionError at the very call where Python would, with no tracer in the way."""
        top = self.stack[-1][0] if self.stack else None
        depth, below = 1, frame.f_back
        while below and below is not top and below.f_code is not main.__code__:
            depth, below = depth + 1, below.f_back
        if top and below is top:
            depth += self.stack[-1][2]
        if depth > self.limit:
            sys.setprofile(self.resume)  # an exception from a trace function turns tracing off
            raise RecursionError("maximum recursion depth exceeded")
        return depth

    def resume(self, frame: types.FrameType, event: str, arg: object) -> None:
        sys.setprofile(None)
        sys.settrace(self.on_call)

    def set_limit(self, limit: int) -> None:
        set_real_limit(min(limit + HEADROOM, 2**31 - 1))
        self.limit = limit

    def on_exception(self, error: BaseException) -> None:
        every = traceback.extract_tb(error.__traceback__)
        frames = [entry for entry in every if entry.filename != __file__]
        if isinstance(error, RecursionError) and every[-1].filename == __file__:
            del frames[-1:]  # depth_of raised it within a call that Python would not have begun
        lines = [entry.lineno for entry in frames if entry.filename == PATH]
        words = traceback.format_exception_only(type(error), error)
        self.lines.append(f"X\t{lines[-1] if lines else 0}\t{' '.join(words[-1].split())[:500]}\n")
        print("Traceback (most recent call last):\n", *traceback.format_list(frames), *words, sep="", file=sys.stderr)

    def on_stop(self, number: int, frame: types.FrameType | None) -> None:
        self.lines.append(f"X\t{line_in(frame)}\n")
        self.exit(1)

    def exit(self, status: int, real_exit: Any = os._exit) -> None:
        with contextlib.suppress(RuntimeError):  # a signal came in the middle of a flush
            self.flush()
        real_exit(status)


def line_in(frame: types.FrameType | None) -> int:
    """The line of the program at which frame stands, or the nearest of its callers."""
    while frame and frame.f_code.co_filename != PATH:
        frame = frame.f_back
    return frame.f_lineno or 0 if frame else 0


def global_names(code: types.CodeType) -> dict[str, None]:
    names = {step.argval: None for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            names.update(global_names(inner))
    return names


def main() -> None:
    with open(PATH, "rb") as file:
        tree = ast.parse(file.read(), PATH)
    code = compile(tree, PATH, "exec", dont_inherit=True)
    tracer = Tracer(Source(tree, code))

    module = types.ModuleType("__main__")
    vars(module)["__file__"] = os.path.abspath(NAME)
    tracer_module = sys.modules["__main__"]  # noqa: F841 - keeps this module alive
    sys.modules["__main__"], sys.argv, sys.path[0] = module, [NAME], FOLDER
    tracer.set_limit(tracer.limit)
    vars(sys).update(setrecursionlimit=tracer.set_limit, getrecursionlimit=lambda: tracer.limit)
    vars(os)["_exit"] = tracer.exit
    signal.signal(signal.SIGTERM, tracer.on_stop)
    atexit.register(tracer.flush)
    threading.excepthook = lambda failure: tracer.on_exception(failure.exc_value or SystemExit())
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        exec(code, vars(module))
    except Exception as error:
        sys.settrace(None)
        tracer.on_exception(error)
        sys.exit(1)


main()
