"""Go cells: their imports, figures, errors, values, limits and input."""

from harness import FIGURE, KernelCase


class Figures(KernelCase):
    def test_our_packages_need_no_import(self):
        self.ok(
            "%%\n_ = []any{render.Chart, colouring.Parse, knapsack.Parse, search.Totals{}, board.Cell{}, queens.New,\n"
            "maze.Parse, crossword.Parse, sudoku.Parse, subsetsum.Parse, charts.NewBar, opts.Title{}, bufio.NewReader}"
            "\n_ = watch.New(queens.New(4))"
        )

    def test_the_users_names_win(self):
        self.fresh()
        self.ok(
            "var board = struct{ Cell int }{1}\nfunc search() int { return 2 }\n"
            "type maze int\nconst watch, debug = 3, 4"
        )
        result = self.ok(
            "%%\nos := 5\nfmt.Println(board.Cell, search(), maze(0), watch, debug, os)\n"
            "render.Solutions(queens.New(4)).Show()"
        )
        self.assertEqual((result.stream("stdout"), len(result.figures)), ("1 2 0 3 4 5\n", 1))

    def test_a_figure_has_three_forms_and_its_place_among_the_prints(self):
        result = self.ok("%%\nfor i := range 25 {\nfmt.Print(i)\nrender.Solutions(queens.New(6)).Show()\n}")
        self.assertEqual(
            [m["content"].get("text") for m in result.outputs], [x for i in range(25) for x in (str(i), None)]
        )
        for figure in result.figures:
            self.assertEqual(set(figure), {FIGURE, "image/svg+xml", "text/plain"})
            self.assertEqual(figure[FIGURE]["version"], 1)

    def test_no_figure_is_lost_to_an_early_exit(self):
        for _ in range(5):
            self.assertEqual(len(self.ok("%%\nrender.Player(queens.New(6)).Show()\nos.Exit(0)").figures), 1)
        self.assertEqual(len(self.fails("%%\nrender.Solutions(queens.New(4)).Show()\npanic(1)").figures), 1)

    def test_nor_is_a_display_of_gonbs(self):
        for _ in range(5):
            self.assertEqual(len(self.ok('%%\ngonbui.DisplayHTML(strings.Repeat("a", 1<<20))').of("display_data")), 1)

    def test_declarations_last_and_values_do_not(self):
        self.ok("var start = 1\n%%\nstart++\nlocal := 1\n_ = local")
        self.prints("%%\nfmt.Println(start)", "1\n")
        self.fails("%%\nfmt.Println(local)", "undefined: local")

    def test_a_raw_string_may_hold_lines_like_directives(self):
        self.prints("%%\r\nfmt.Print(`a\r\n%%%\r\n!b`)", "a\n%%%\n!b")


class Errors(KernelCase):
    def test_labels_name_the_cells_that_the_user_sees(self):
        self.fresh()
        self.ok("%queens 4")
        self.ok("!true", store_history=False)
        self.ok("\nfunc first(a []int) int {\n\treturn a[0]\n}")
        self.fails("%nonsense")
        self.ok("%queens 4")
        panic = self.fails(
            "%%\nfirst(nil)", "index out of range", "Cell [2], line 3, in first", "Cell [5], line 2, in main"
        )
        self.assertEqual(len(panic.outputs), 1)
        slip = self.fails(
            '%%\nfmt.Println()\n\tfmt.Printn("é")',
            'Cell [6], line 3: undefined: fmt.Printn\n    fmt.Printn("é")\n        ^',
        )
        self.assertEqual(len(slip.outputs), 1)

    def test_an_exit_status_is_an_error_and_stderr_is_kept(self):
        self.assertIn("why\n", self.fails('%%\nlog.Fatal("why")', "exit status 1").stream("stderr"))

    def test_a_program_may_print_what_looks_like_a_crash(self):
        self.assertEqual(self.ok('%%\nprintln("panic: not really")').stream("stderr"), "panic: not really\n")

    def test_a_deadlock_is_reported(self):
        self.fails("%%\n<-make(chan int)", "deadlock", "line 2")

    def test_runaway_recursion(self):
        result = self.fails("func down(n int) int { return 1 + down(n-1) }\n%%\ndown(1)", "in down", "base case")
        self.assertEqual(len(result.outputs), 1)
        self.assertLess(len(result.reply["traceback"]), 12)
        self.prints("%%\nfmt.Println(debug.SetMaxStack(1<<30) >> 20)", "64\n")

    def test_a_figure_that_fails(self):
        failed = self.fails(
            '%%\nrender.Player(queens.New(4)).Note(999, "").Show()\nfmt.Print("on")', "Figure error", "999"
        )
        self.assertEqual(failed.stream("stdout"), "on")
        self.fails('render.Tree(queens.New(4)).Save("x.png")', "Figure error", "x.png")


class Values(KernelCase):
    def test_the_last_line_shows_its_value(self):
        for code, want in (
            ("1 + 2 // three", "3\n"),
            ("func double(n int) int { return 2 * n }\ndouble(\n4,\n)", "8\n"),
            ('%%\na := []string{"é"}\nappend(a, "b")', "[é b]\n"),
            ('strconv.Atoi("7")', "7\n"),
            ("double(1);", ""),
            ('fmt.Println("once")', "once\n"),
            ("!echo once\n%%\na := []int{2, 1}\ndefer fmt.Println(a)\nsort.Ints(a)", "once\n[1 2]\n"),
        ):
            with self.subTest(code):
                self.prints(code, want)
        self.fails("func wrong() int { return dubble(1) }\n  1 + tripple(2)", "tripple\n    1 + tripple(2)\n        ^")

    def test_or_its_figure(self):
        for code in ("render.Solutions(queens.New(4))", "%%\nf := render.Tree(queens.New(4))\nf"):
            result = self.ok(code)
            self.assertEqual((len(result.outputs), len(result.figures)), (1, 1))


class Limits(KernelCase):
    def test_large_prints_keep_their_characters(self):
        want = "a" + "♛é😀" * 30000
        go = '%%\ns := "a" + strings.Repeat("♛é😀", 30000)\nos.WriteFile("big", []byte(s), 0o600)\n'
        for code, stream in (
            (go + "fmt.Print(s)", "stdout"),
            (go + "fmt.Fprint(os.Stderr, s)", "stderr"),
            ("!cat big", "stdout"),
            ("%%bash\ncat big >&2", "stderr"),
            ("%%script cat big", "stdout"),
        ):
            got = self.ok(code).stream(stream)
            self.assertEqual((got.count("\ufffd"), len(got)), (0, len(want)), code)

    def test_much_text_is_cut_and_figures_still_show(self):
        self.fresh()
        code = "%%\nfor i := range 3000 { fmt.Println(i) }\nrender.Solutions(queens.New(4)).Show()"
        result = self.ok(code)
        self.assertEqual(result.stream("stdout"), "".join(f"{i}\n" for i in range(1000)))
        self.assertRegex(result.stream("stderr"), "at most 1000 lines.*%env CLEW_MAX_LINES 10000")
        self.assertEqual(len(result.figures), 1)
        self.fails("%env CLEW_MAX_LINES many", "takes a whole number")
        self.ok("%env CLEW_MAX_LINES 10000")
        self.prints(code, "".join(f"{i}\n" for i in range(3000)))

    def test_magics_see_a_variable(self):
        self.fresh()
        self.ok("%env JAVAC /no/javac=9")
        self.assertIn("/no/javac=9", self.ok("%%trace Main.java\nclass Main {}").stream("stderr"))

    def test_endless_output_is_stopped(self):
        for code in ('%%\nfor { fmt.Println(strings.Repeat("a", 9999)) }', "!yes"):
            self.assertLessEqual(len(self.fails(code, "Too much output").stream("stdout")), 120_000)
        result = self.fails("%%\nfor { render.Solutions(queens.New(1)).Show() }", "more than 1000 figures")
        self.assertEqual(len(result.figures), 100)
        self.assertIn("%env CLEW_MAX_FIGURES 1000", result.stream("stderr"))
        for process in (self.kernel.process, *self.kernel.family("gonb")):
            self.assertLess(process.memory_info().rss, 400 << 20)

    def test_memory(self):
        self.fresh(env={"CLEW_MAX_MEMORY_MIB": "50"})
        hold = '%%\ns := strings.Repeat("a", 80<<20)\ntime.Sleep(WAIT)\nfmt.Print(len(s)>>20)'
        self.fails(
            "const kept = 1\n" + hold.replace("WAIT", "time.Hour"), "than 50 MiB", "%env CLEW_MAX_MEMORY_MIB 100"
        )
        self.fails("!(head -c 80000000 /dev/zero; sleep 1000) | tail -n 1", "Out of memory")
        self.ok("%env CLEW_MAX_MEMORY_MIB=200")
        self.prints(hold.replace("WAIT", "kept * time.Second / 2"), "80")


class Input(KernelCase):
    SUM = """%%
sum := 0
for in := bufio.NewScanner(os.Stdin); in.Scan(); {
    n, _ := strconv.Atoi(in.Text())
    sum += n
}
fmt.Println(sum)"""

    def test_reading_asks_the_user(self):
        self.prints(self.SUM, "42\n", answers=["40", "2", ""])

    def test_only_a_read_asks(self):
        self.assertEqual(self.ok("%%\ntime.Sleep(time.Second)\n_ = os.Stdin").prompts, [])

    def test_without_a_user_the_input_is_empty(self):
        result = self.ok(self.SUM, allow_stdin=False)
        self.assertEqual((result.stream("stdout"), result.prompts), ("0\n", []))
        self.assertIn("reads standard input", result.stream("stderr"))
        self.prints("!cat; echo end", "end\n")
        self.fails("%with_inputs\n!read -r a", "cannot give any", allow_stdin=False)

    def test_gonbs_prompts(self):
        result = self.ok(
            '%%\ngonbui.RequestInput("Word?", true)\nvar s string\nfmt.Scan(&s)\nfmt.Println(s)', answers=["clew"]
        )
        self.assertEqual((result.stream("stdout"), result.prompts), ("clew\n", [{"prompt": "Word?", "password": True}]))
        self.prints('%with_inputs\n!read -r a; echo "$a$a"', "abab\n", answers=["ab"])

    def test_an_interrupt_ends_the_wait(self):
        request = self.kernel.client.execute(self.SUM)
        self.kernel.until(request, lambda r: r.prompts)
        self.kernel.manager.interrupt_kernel()
        self.assertEqual(self.kernel.wait(request).reply["ename"], "Interrupted")
        self.prints(self.SUM, "1\n", answers=["1", ""])
