"""A kernel as a Jupyter client sees it, for the tests and the benchmark."""

import contextlib
import os
import queue
import shutil
import tempfile
import time
import unittest
from dataclasses import dataclass, field

import psutil
from jupyter_client.manager import KernelManager

# Bounds every wait. It is generous, so that a busy machine fails no test.
PATIENCE = 240
FIGURE = "application/vnd.clew.figure+json"


def eventually(what, probe):
    """Returns the first true value of probe."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


@dataclass
class Result:
    """All that one request brought about."""

    reply: dict = field(default_factory=dict)
    messages: list = field(default_factory=list)
    prompts: list = field(default_factory=list)

    def of(self, kind):
        return [m["content"] for m in self.messages if m["msg_type"] == kind]

    def stream(self, name):
        return "".join(c["text"] for c in self.of("stream") if c["name"] == name)

    @property
    def outputs(self):
        return [m for m in self.messages if m["msg_type"] not in ("status", "execute_input")]

    @property
    def figures(self):
        return [c["data"] for c in self.of("display_data") if FIGURE in c["data"]]

    @property
    def error(self):
        return "\n".join(self.reply.get("traceback", []))


class Kernel:
    """A running kernel with folders of its own. A variable set to None is left out of its environment."""

    def __init__(self, name="clew", env=None, transport="tcp", **spec):
        self.root = os.path.realpath(tempfile.mkdtemp(prefix="k", dir="/tmp"))
        self.dir, self.tmp = os.path.join(self.root, "my work"), os.path.join(self.root, "tmp")
        os.mkdir(self.dir)
        os.mkdir(self.tmp)
        self.id = "0123abcd-0000-4000-8000-0123456789ab"
        self.manager = KernelManager(
            kernel_name=name, transport=transport, connection_file=os.path.join(self.root, f"kernel-{self.id}.json")
        )
        for key, value in spec.items():
            setattr(self.manager.kernel_spec, key, value)
        merged = {**os.environ, "TMPDIR": self.tmp, **(env or {})}
        self.manager.start_kernel(cwd=self.dir, env={k: v for k, v in merged.items() if v is not None})
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(PATIENCE)
        self.results = {}

    def close(self):
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel()
        shutil.rmtree(self.root, ignore_errors=True)

    def send(self, kind, content):
        message = self.client.session.msg(kind, content)
        self.client.shell_channel.send(message)
        return message["msg_id"]

    def result(self, request):
        return self.results.setdefault(request, Result())

    def until(self, request, done, answers=()):
        """Reads every channel until done(result), and gives the answers to prompts."""
        result, answers = self.result(request), list(answers)
        deadline = time.monotonic() + PATIENCE
        while not done(result):
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting: {str(result)[-2000:]}")
            with contextlib.suppress(queue.Empty):
                message = self.client.get_iopub_msg(timeout=0.002)
                self.result(message["parent_header"].get("msg_id")).messages.append(message)
            with contextlib.suppress(queue.Empty):
                message = self.client.get_shell_msg(timeout=0)
                self.result(message["parent_header"]["msg_id"]).reply = message["content"]
            with contextlib.suppress(queue.Empty):
                result.prompts.append(self.client.get_stdin_msg(timeout=0)["content"])
                if answers:
                    self.client.input(answers.pop(0))
        return result

    def wait(self, request, answers=()):
        return self.until(request, lambda r: r.reply and {"execution_state": "idle"} in r.of("status"), answers)

    def run(self, code, answers=(), **options):
        return self.wait(self.client.execute(code, **options), answers)

    def start(self, code, printed):
        """Starts a cell, and returns once it has printed something."""
        request = self.client.execute(code)
        self.until(request, lambda r: printed in r.stream("stdout") or r.reply)
        return request

    def complete(self, code):
        """Returns each completion at the mark ‸, or else at the end, as the code up to there."""
        before, _, after = code.partition("‸")
        reply = self.wait(self.client.complete(before + after, len(before))).reply
        return [before[: reply["cursor_start"]] + match for match in reply["matches"]]

    def inspect(self, code):
        before, _, after = code.partition("‸")
        return self.wait(self.client.inspect(before + after, len(before))).reply["data"].get("text/plain", "")

    @property
    def process(self):
        return psutil.Process(self.manager.provisioner.pid)

    def family(self, name=None):
        """Returns the kernel's descendants, or those with one name."""
        found = []
        for process in self.process.children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                if name in (None, process.name()):
                    found.append(process)
        return found


class KernelCase(unittest.TestCase):
    """Its tests share one kernel, and its definitions."""

    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.kernel = Kernel()
        cls.addClassCleanup(cls.kernel.close)

    def fresh(self, **options):
        """Gives this test a kernel of its own."""
        self.kernel = Kernel(**options)
        self.addCleanup(self.kernel.close)
        return self.kernel

    def ok(self, code, **options):
        result = self.kernel.run(code, **options)
        self.assertEqual(result.reply["status"], "ok", result.error)
        return result

    def prints(self, code, want, **options):
        self.assertEqual(self.ok(code, **options).stream("stdout"), want)

    def fails(self, code, *wanted, **options):
        """Checks that the cell gives one error, which holds all that is wanted."""
        result = self.kernel.run(code, **options)
        self.assertEqual(result.reply["status"], "error", result)
        self.assertEqual([e["traceback"] for e in result.of("error")], [result.reply["traceback"]])
        for text in wanted:
            self.assertIn(text, result.error)
        return result
