"""Interrupts, crashes and what is left behind."""

import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
from harness import PATIENCE, KernelCase, eventually, running

LOOP = '%%\nfmt.Println("started")\nfor {}'


class Interrupts(KernelCase):
    def setUp(self):
        self.ok("const kept = 7")

    def check_interrupted(self, request):
        self.kernel.manager.interrupt_kernel()
        result = self.kernel.wait(request)
        self.assertEqual([e["ename"] for e in result.of("error")], ["Interrupted"])
        self.prints("%%\nfmt.Println(kept)", "7\n")
        return result

    def test_a_running_cell(self):
        self.check_interrupted(self.kernel.start("const own = 8\n" + LOOP, "started"))
        self.prints("%%\nfmt.Println(own)", "8\n")

    def test_by_message(self):
        self.fresh(interrupt_mode="message")
        self.setUp()
        self.check_interrupted(self.kernel.start(LOOP, "started"))

    def test_a_compile(self):
        self.ok("%goflags -a")  # which rebuilds the standard library, and so takes long
        request = self.kernel.client.execute(LOOP)
        eventually("the compiler", lambda: self.kernel.family("compile"))
        self.kernel.manager.interrupt_kernel()
        self.assertEqual([m["content"].get("ename") for m in self.kernel.wait(request).outputs], ["Interrupted"])
        self.ok('%goflags ""')
        self.prints("%%\nfmt.Println(kept)", "7\n")

    def test_a_cell_that_has_only_just_begun(self):
        for _ in range(3):
            request = self.kernel.client.execute(LOOP)
            self.kernel.until(request, lambda r: r.messages)
            self.check_interrupted(request)

    def test_a_cell_that_ignores_it(self):
        self.check_interrupted(self.kernel.start(LOOP.replace("%%", "%%\nsignal.Ignore(os.Interrupt)"), "started"))

    def test_a_shell_command_and_its_children(self):
        self.check_interrupted(self.kernel.start("!sleep 1000 & echo started; sleep 1000", "started"))
        self.assertEqual(self.kernel.family("sleep"), [])

    def test_a_magic(self):
        request = self.kernel.client.execute("%queens 24 --count --threads 1")
        self.kernel.until(request, lambda r: r.of("update_display_data") or r.reply)
        self.check_interrupted(request)

    def test_with_nothing_running(self):
        self.kernel.manager.interrupt_kernel()
        time.sleep(1)  # a signal has no reply, and a message that follows at once can overtake it
        self.prints("%%\nfmt.Println(kept)", "7\n")


class Crashes(KernelCase):
    def test_what_would_crash_gonb(self):
        self.ok("!true")
        before = self.kernel.family("gonb")
        for code in ("% ", "! ", "!*", "%\t\n!true"):
            self.ok(code)
        self.fails("%%script", "needs a program")
        self.fails("%%\n%%\nf()", "only one %%")
        self.kernel.complete("% ")
        self.assertEqual(self.kernel.family("gonb"), before)

    def test_definitions_come_back_and_nothing_runs_again(self):
        kernel = self.fresh()
        self.ok(
            "!echo shell >> log\nfunc note(s string) int {\n"
            'f, _ := os.OpenFile("log", os.O_APPEND|os.O_WRONLY, 0)\nfmt.Fprintln(f, s)\nreturn 1\n}\n%%\nnote("main")'
        )
        self.ok('var once = note("initialiser")\nfunc main() { note("func main") }')
        self.ok("%rm once\nconst gone = 1\nfunc half(n int) int {\nreturn 2 / n\n}")
        self.ok("%rm gone")
        self.fails("const late = 3\n%%\npanic(1)")
        self.fails("func half() { broken }")
        self.ok("%queens 5 --name p")
        self.ok("%%writefile $GONB_TMP_DIR/own.go\npackage main\nconst own = 4")
        self.ok("!mkdir below\n%cd below\n%env COLOUR red")
        with open(os.path.join(kernel.dir, "log")) as log:
            logged = log.read()
            request = kernel.start(LOOP, "started")
            family = [p for p in kernel.family() if p.name().startswith("gonb")]
            kernel.family("gonb")[0].kill()
            self.assertIn("GoNB stopped", kernel.wait(request).error)
            eventually("the cell to end", lambda: not any(map(running, family)))

            self.prints(
                '%%\n_ = p\ndir, _ := os.Getwd()\nfmt.Println(half(1), late, own, os.Getenv("COLOUR"), path.Base(dir))',
                "2 3 4 red below\n",
            )
            self.fails("%%\nhalf(0)", "Cell [3], line 4, in half")
            self.fails("%%\n_ = gone", "undefined: gone")
            self.assertEqual((logged.split(), log.read()), (["shell", "main", "initialiser", "func", "main"], ""))
        self.assertFalse(os.path.exists(os.path.join(kernel.dir, "below", "log")))

    def test_a_death_between_cells_goes_unnoticed(self):
        self.ok("const dropped = 1")
        self.ok("%reset\nconst kept = 2")
        for _ in range(2):
            (gonb,) = self.kernel.family("gonb")
            gonb.kill()
            eventually("GoNB to be reaped", lambda: not self.kernel.family("gonb"))
            self.prints("%%\nfmt.Println(kept)", "2\n")
        self.fails("%%\n_ = dropped", "undefined: dropped")


class Leftovers(KernelCase):
    def busy_kernel(self):
        kernel = self.fresh()
        kernel.start("!sleep 1000 >/dev/null 2>&1 &\n" + LOOP, "started")
        return kernel, [kernel.process, *kernel.family()]

    def check_gone(self, processes, tmp):
        self.assertGreaterEqual(len(processes), 3)
        eventually("every process to end", lambda: not any(map(running, processes)))
        self.assertEqual(os.listdir(tmp), [])

    def test_shutdown(self):
        kernel, family = self.busy_kernel()
        kernel.client.shutdown()
        self.check_gone(family, kernel.tmp)

    def test_a_cell_is_told_of_a_shutdown(self):
        kernel = self.fresh()
        request = kernel.start("!echo started; sleep 1000", "started")
        kernel.client.shutdown()
        self.assertIn("the kernel was shut down", kernel.until(request, lambda r: r.reply).error)

    def test_termination(self):
        kernel, family = self.busy_kernel()
        kernel.process.terminate()
        self.check_gone(family, kernel.tmp)

    def test_kill_with_gopls_running(self):
        kernel = self.fresh()
        eventually("gopls", lambda: kernel.complete("%%\nqueens.New(4)."))
        kernel.start(LOOP, "started")
        family = kernel.family()
        self.assertIn("gopls", [p.name() for p in family])
        kernel.manager.signal_kernel(signal.SIGKILL)
        self.check_gone(family, kernel.tmp)

    def test_death_of_jupyter(self):
        script = (
            f"from harness import *\nk = Kernel()\nk.start({LOOP!r}, 'started')\nprint(k.root, flush=True)\ninput()"
        )
        with subprocess.Popen(
            [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as jupyter:
            root = jupyter.stdout.readline().strip()
            self.addCleanup(shutil.rmtree, root)
            family = psutil.Process(jupyter.pid).children(recursive=True)
            jupyter.kill()
            self.check_gone(family, os.path.join(root, "tmp"))

    def test_stale_folders_are_swept_and_live_ones_are_not(self):
        dead = self.fresh()
        self.ok("!true")
        (stale,) = os.listdir(dead.tmp)
        self.fresh(env={"TMPDIR": dead.tmp})
        self.ok("!true")
        before = set(os.listdir(dead.tmp))
        self.assertEqual(len(before), 2)
        watchdog = [p for p in dead.family() if "clew-watchdog" in p.cmdline()]
        for process in (*watchdog, *dead.family("gonb"), dead.process):
            process.kill()
        dead.manager.provisioner.process.wait(PATIENCE)
        self.fresh(env={"TMPDIR": dead.tmp})
        self.ok("!true")
        self.assertEqual(before - set(os.listdir(dead.tmp)), {stale})
