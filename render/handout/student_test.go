package handout

import (
	"encoding/base64"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clew/internal/testkit"
	"clew/render/handout/internal/notebook"
	"clew/render/internal/worksheet"
	"clew/solvers/queens"
	"clew/solvers/stream"
)

// everything is a file's text, with all that it holds in base 64.
func everything(content string) string {
	var all strings.Builder
	for _, run := range regexp.MustCompile(`[A-Za-z0-9+/]{8,}=*`).FindAllString(content, -1) {
		decoded, _ := base64.StdEncoding.DecodeString(run) // most words are not base 64
		all.Write(decoded)
	}
	return content + all.String()
}

func TestAWorksheetKeepsItsBlanks(t *testing.T) {
	stubAssets(t)
	questions, key, err := worksheet.New(t.Context(), stream.Of(queens.New(4)), worksheet.Usual)
	testkit.Check(t, err)
	path := save(t, nil, code("", shown(questions.Bundle()), shown(key.Bundle())))
	testkit.Contains(t, export(t, Request{Output: "a.html"}, path).content, `"answers":`)
	student := export(t, Request{Output: "a.html", Student: true}, path).content
	testkit.Contains(t, student, "What happens next", "Student edition")
	lacks(t, everything(student), `"answers":`, "Answers: ")
}

func TestStudentsGetRoomToWrite(t *testing.T) {
	path := save(t, nil, tagged("solution", code("a()", printed("1"))), tagged("solution", text("Because.")),
		code("// BEGIN SOLUTION\nb()\n// END SOLUTION"))
	page := export(t, Request{Output: "a.html", Student: true}, path).content
	if strings.Count(page, `class="room"`) != 2 || !strings.Contains(page, "--room:4") {
		t.Error("the page lacks room for three answers")
	}
	var got []string
	for _, cell := range studentNotebook(t, path).Cells {
		got = append(got, cell.Type+":"+string(cell.Source))
	}
	if want := "code: markdown: code:// Your code here."; strings.Join(got, " ") != want {
		t.Errorf("the cells are %q, want %q", got, want)
	}
}

func TestADoubtfulMarkerIsAnError(t *testing.T) {
	for source, want := range map[string]string{
		"a\n// BEGIN SOLUTION\nb":                                   "line 2: BEGIN SOLUTION is never closed",
		"a\n// END SOLUTION":                                        "line 2: END SOLUTION has no BEGIN",
		"// BEGIN SOLUTION\n// BEGIN SOLUTION\n// END SOLUTION":     "line 1: BEGIN SOLUTION is not closed before the next",
		"a() // BEGIN SOLUTION\nb\n// END SOLUTION":                 "line 1: found",
		"// BEGIN SOLUTION\nb\n// END SOLUTOIN":                     "line 3: found",
		"// BEGIN SOLUTION\nb() // END SOLUTION\n// END SOLUTION ":  "line 2: found",
		"// SOLUTION BEGIN\nb":                                      "line 1: BEGIN SOLUTION is never closed",
		"# BEGIN ANSWER\nb\n# END SOLUTION":                         "line 1: BEGIN ANSWER is never closed",
		"// BEGIN SOLUTOIN\nb\n// END SOLUTOIN":                     "line 1: found",
		"// BEGIN SOLUTION to part 2\nb":                            "line 1: found",
		"// BEGIN PART 2 SOLUTION\nb":                               "line 1: found",
		"// BEGIN YOUR SOLUTION\nb":                                 "line 1: BEGIN SOLUTION is never closed",
		"// Model answer:\nb":                                       "line 1: found",
		"a\n// begin my own solution\nb\n// end of my own solution": "line 2: found",
		"### START CODE HERE ###\nb\n### END CODE HERE ###":         "line 1: found",
		"# BEGIN_YOUR_CODE\nb\n# END_YOUR_CODE":                     "line 1: found",
		"# SOLUTION\nb":                                             "line 1: found",
		"a() # Solution\nb() # SOLUTION":                            "line 1: found",
		"b() # Answer: 92":                                          "line 1: found",
		"# Solution to exercise 2\nb":                               "line 1: found",
		"#@title Solution { display-mode: \"form\" }\nb":            "line 1: found",
		"# %load solutions/2.py\nb":                                 "line 1: found",
		"# Count the ways.\n# Solution: 92\nb":                      "line 2: found",
		"# Exercise 2\n# Solution: use a set\nb":                    "line 2: found",
		"b() // Solution":                                           "line 1: found",
		"### BEGIN HIDDEN TESTS\nb":                                 "line 1: BEGIN HIDDEN TEST is never closed",
	} {
		r := Request{Notebooks: []string{save(t, nil, code(source))}, Student: true}
		wantError(t, r.Export(t.Context(), func(string) {}), "cell 1: "+want)
	}
	for want, cell := range map[string]object{
		`its tag "solution-3" may mark`:            tagged("Solution 3", text("b")),
		`its tag "teacher-notes"`:                  tagged("teacher_notes", text("b")),
		`line 3: found "**Solution:** 2"`:          text("Why?\n\n**Solution:** 2"),
		`line 1: found "**Answer.**"`:              text("**Answer.**\n\nBecause."),
		`line 2: found "Answer: 2"`:                text("Why?\nAnswer: 2"),
		`line 1: found "<div><b>Model answer</b>"`: text("<div><b>Model answer</b>\nBecause.</div>"),
		`line 1: found ":::{dropdown} Solution"`:   text(":::{dropdown} Solution\nBecause.\n:::"),
		"line 2: its <details>":                    text("Why?\n<details><summary>Hint and answer</summary>Because.</details>"),
		"line 1: its <details>":                    text("Why? <details><summary>Answer</summary>Because.</details>"),
		"BEGIN SOLUTION is never closed":           raw("# BEGIN SOLUTION"),
	} {
		r := Request{Notebooks: []string{save(t, nil, cell, text("c"))}}
		wantError(t, r.Export(t.Context(), func(string) {}), "cell 1: "+want)
	}
}

func TestOrdinaryWordsAreNoMarkers(t *testing.T) {
	const program = "// Start the answer at zero, until the solution ends.\nfound++ // a solution\nseed := 1 // ignore errors\nprint(\"NO SOLUTION\")\n" +
		"// Begin with an empty solution\n// Start your solution here\n// BEGIN YOUR CODE\n\n// END YOUR CODE\nsolution.start()\nrun()\nsolution.end()\n// Solution found: print it\n// answer: a list"
	const prose = "## Solution\nWrite `// BEGIN SOLUTION`, ``END SOLUTION`` or\n`# SOLUTION`\nThe answer begins with 2.\n\n" +
		"- **Solution**: a full board\n\n**Answer:** *Your answer here*\n\n**Answer:**\n\nNext: `<!-- a -->`\n\n<details><summary>Hint</summary>See the solution.</details>"
	const example = "**Solution.** Two.\n<details><summary>Answer</summary>Two.</details>"
	const lecture = "Solution: a full board\n\n**Solution 2.** Prune.\n\n<details><summary>All 92 solutions</summary>Here.</details>"
	const traced = "%%trace a.c\n// Solution: backtracking\nreturn 1; // Solution 1"
	const task = "Write a program that prints\n```\nSolution 1: 2 4 1 3\n```\n<details><summary>Hint (click to reveal)</summary>Rows.</details>\n" +
		"<details><summary>Hint: what is a partial solution?</summary>Rows.</details>"
	nb := studentNotebook(t, save(t, nil, text(lecture), code(traced), text(task), code(program), text(prose), text(example, "keep-cell")))
	if diff := cmp.Diff([]string{lecture, traced, task, program, prose, example}, sources(nb)); diff != "" {
		t.Error(diff)
	}
}

func TestAnAttachmentStaysHoweverItsNameIsEscaped(t *testing.T) {
	cell := text("![](attachment:a,%20(1).png)")
	cell["attachments"] = object{"a, (1).png": object{"image/png": "AAAA"}}
	testkit.Contains(t, export(t, Request{Output: "a.html", Student: true}, save(t, nil, cell)).content, "image/png;base64,AAAA")
}

func TestOttersPromptsAreKept(t *testing.T) {
	nb := studentNotebook(t, save(t, pythonKernel, raw("# BEGIN QUESTION\nname: q1"), raw("# BEGIN SOLUTION"), code(`def cube(x):
    y = x * x # SOLUTION NO PROMPT
    return y * x # SOLUTION
a, b[0] = cube(2), 1 # SOLUTION
c: int = 8 # SOLUTION
def half(x):
    # BEGIN SOLUTION NO PROMPT
    return x / 2
    # END SOLUTION
    """ # BEGIN PROMPT
    pass
    """; # END PROMPT`), raw("# END SOLUTION"), raw("# BEGIN TESTS"), code("cube(1)"), raw("# END TESTS"), raw("# END QUESTION")))
	want := []string{"def cube(x):\n    ...  # Your code here.\na, b[0] = ...  # Your code here.\nc: int = ...  # Your code here.\ndef half(x):\n    pass", "cube(1)"}
	if diff := cmp.Diff(want, sources(nb)); diff != "" {
		t.Error(diff)
	}
}

func studentNotebook(t *testing.T, path string) *notebook.Notebook {
	t.Helper()
	nb, err := notebook.Read(export(t, Request{Output: "a.ipynb", Student: true}, path).path)
	testkit.Check(t, err)
	return nb
}

func sources(nb *notebook.Notebook) (all []string) {
	for _, cell := range nb.Cells {
		all = append(all, string(cell.Source))
	}
	return all
}

func TestJupyterBooksTags(t *testing.T) {
	path := save(t, nil,
		tagged("remove-cell", code("in1", printed("out1"))), tagged("remove-input", code("in2", printed("out2"))),
		tagged("remove-output", code("in3", printed("out3"))), tagged("remove_cell", text("in4")), code("%handout --student", printed("out5")))
	for _, output := range []string{"a.html", "a.ipynb"} {
		if got := strings.Join(matches(`\b((?:in|out)\d|%handout)\b`, export(t, Request{Output: output}, path).content), " "); got != "out2 in3" {
			t.Errorf("%s holds %q, want out2 and in3", output, got)
		}
	}
}

func TestHiddenInputIsFoldedLeftOffSlidesAndKeptInANotebook(t *testing.T) {
	path := save(t, nil, tagged("hide-input", code("plumbing", printed("picture"))))
	page := export(t, Request{Output: "a.html"}, path).content
	if folded := matches(`(?s)<details class="folded">(.*)</details>`, page); len(folded) != 1 || !strings.Contains(folded[0], "plumbing") || strings.Contains(folded[0], "picture") {
		t.Errorf("folded %q, want the code alone", folded)
	}
	slides := export(t, Request{Output: "b.html", Slides: true}, path).content
	lacks(t, slides, "plumbing")
	testkit.Contains(t, slides, ">picture")
	testkit.Contains(t, export(t, Request{Output: "c.ipynb", Student: true}, path).content, "plumbing")
}

func TestAWorksheetForMarksLosesItsCodeAndSeed(t *testing.T) {
	stubAssets(t)
	const makes, saved = "render.Worksheet(queens.New(n))", "%%saved"
	shows := func(source string) object { return code(source, shown(stub("worksheet", "").Bundle())) }
	for name, test := range map[string]struct {
		cells []object
		want  []string
	}{
		"main":       {[]object{shows("const n = 5\n\n// Seed 7 is hard.\nfunc main() {\n" + makes + ".Seed(7).Show()\n}")}, []string{"const n = 5", saved}},
		"expression": {[]object{shows("const n = 5\n" + makes + ".\nSeed(7)")}, []string{"const n = 5", saved}},
		"variable":   {[]object{shows("var w = " + makes + ".Seed(7)\n%%\nw.Show()"), code("%%\nw := 1\nprint(w)")}, []string{saved, "%%\nw := 1\nprint(w)"}},
		"exec":       {[]object{shows("%exec ask\nfunc ask() { " + makes + ".Seed(7).Show() }")}, []string{saved}},
		"cell above": {
			[]object{code("const n = 5\nconst s = 7\nvar w = " + makes + ".Seed(s)\nfunc ask() { w.Show() }"), tagged("remove-input", shows("%%\nask()"))},
			[]string{"const n = 5", saved},
		},
		"helper": {
			[]object{code("func ask(s int) { " + makes + ".Seed(s).Show() }"), shows("const mySeed = 7\n%%\nask(mySeed)")},
			[]string{"func ask(s int) { render.Questions(queens.New(n)).Seed(s).Show() }", saved},
		},
		"key apart": {[]object{shows("%%\n" + makes + ".Seed(7).Show()"), code("%%\nprint("+makes+".Seed(7).Key())", printed("key"))}, []string{saved}},
	} {
		path := save(t, nil, test.cells...)
		for _, slides := range []bool{false, true} {
			page := export(t, Request{Output: "a.html", Student: true, Slides: slides}, path).content
			testkit.Contains(t, page, `data-kind="worksheet"`)
			lacks(t, strings.Join(matches(`(?s)(<pre class="code.*?</pre>)`, page), ""), "7")
		}
		got := sources(studentNotebook(t, path))
		for i := range got {
			got[i], _, _ = strings.Cut(got[i], " (run this cell")
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	unrun := code("%%\n" + makes + ".Seed(7).Show()")
	unrun["execution_count"] = nil
	for want, cells := range map[string][]object{
		"cell 2 uses s of cell 1": {shows("const s = 7\n%%\n" + makes + ".Seed(s).Show()"), code("%%\nprint(s)")},
		"cell 1 has an exercise":  {shows("%%\nn := 5 // SOLUTION\n" + makes + ".Seed(7).Show()")},
		"add --execute":           {unrun},
	} {
		r := Request{Notebooks: []string{save(t, nil, cells...)}, Output: filepath.Join(t.TempDir(), "a.ipynb")}
		wantError(t, r.Export(t.Context(), func(string) {}), want)
	}
}

func TestFiguresThatStudentsLackHaveNoNumber(t *testing.T) {
	stubAssets(t)
	draws := func(source, caption string) object {
		board := stub("board", caption)
		board.Data.Caption = caption
		return code(source, shown(board.Bundle()))
	}
	path := save(t, nil, tagged("solution", code("func f() {}")), draws("%%\nf()", "computed"), draws("%queens 4", "first"),
		slide("skip", draws("%queens 5", "skipped")), tagged("keep-output", draws("%%\nf()", "second")))
	for _, student := range []bool{false, true} {
		got := matches(`<b>Figure (\d</b> \w+)`, export(t, Request{Output: "a.html", Student: student}, path).content)
		if diff := cmp.Diff([]string{"1</b> first", "2</b> second"}, got); diff != "" {
			t.Errorf("student %v: %s", student, diff)
		}
	}
}
