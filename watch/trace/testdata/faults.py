"""The input names what to do."""

import collections
import sys
from fractions import Fraction

what = input()
hoard = []


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def even(n):
    return n == 0 or odd(n - 1)


def odd(n):
    return n != 0 and even(n - 1)


def walk(x):
    return 1 + walk(1 - x)


def deepest(n):
    try:
        return deepest(n + 1)
    except RecursionError:
        return n


class Stack(list):
    def __iter__(self):
        raise AssertionError("the tracer called the program's own code")


class Node:
    def __init__(self):
        self.value, self.next = 5, None


def values(named, own, counts, node, other):
    pass


def dive(n):
    print(n)
    if n > 0:
        return dive(n - 1)
    if what in ("crash", "caught"):
        raise ValueError("no room")  # crashes
    if what == "exit":
        sys.exit(7)
    while what == "loop": n = 0  # loops  # noqa: E701  # fmt: skip
    while what == "flood":
        print("x" * 10000)
    while what == "memory":
        hoard.append(bytes(1 << 28))


if what == "fib":
    print(fib(4))
elif what == "million":
    print(fib(29))
elif what == "mutual":
    print(even(5))
elif what == "overflow":
    walk(0)
elif what == "values":
    position = collections.namedtuple("Pos", "r c")
    values(position(1, 2), Stack([3]), collections.Counter("aa"), Node(), Fraction(1, 2))
elif what == "deepest":
    print(deepest(0), sys.getrecursionlimit())
    sys.setrecursionlimit(3000)
    print(deepest(0), fib(4))
elif what == "caught":
    try:
        dive(2)
    except ValueError:
        fib(2)
else:
    dive(2)
