package handout

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/internal/testkit"
)

// between puts a line of Go between two markers, in a program that can run.
func between(begin, line, end string) object {
	return code("%%\nfmt.Println(1)\n"+begin+"\n"+line+"\n"+end, printed("1\n@"))
}

// hidingPlaces are all the places where a solution can be, each as cells with the secret written @.
// NAME is a name that no other place has. They are real cells: the clew kernel can run them.
func hidingPlaces() map[string][]object {
	const prints, sets = `fmt.Println("@")`, "var NAME = \"not yet\"\n\n"
	const defines = "func NAME() (s string) {\n\t// BEGIN SOLUTION\n\ts = \"@\"\n\t// END SOLUTION\n\treturn s\n}"
	program := func(line string) object { return code("%%\n"+line, printed("@")) }
	nbgrader := func(cell object) object { return with(cell, "nbgrader", object{"solution": true, "grade_id": "@"}) }
	key := stub("gallery", "@")
	key.Data.Answer = true
	pictured := text("Why?\n<!-- BEGIN SOLUTION -->\n## @\n![](attachment:a.svg)[^why]\n\n[^why]: @\n<!-- END SOLUTION -->\n")
	pictured["attachments"] = object{"a.svg": object{"image/svg+xml": "<svg>@</svg>"}}
	named := tagged("solution", program(prints))
	named["id"], named["backup"] = "@", "@"
	return map[string][]object{
		"tagged code":  {named},
		"tagged prose": {tagged("Solution", text("@")), tagged("answers", raw("@"))},
		"unknown type": {tagged("solution", object{"cell_type": "quiz", "source": "@", "metadata": object{}})},
		"marked prose": {pictured},
		"marked code":  {with(between("\t//begin solution\r", prints, "/* END SOLUTION */ "), "backup", "@")},
		"labelled":     {tagged("solution", program("// Solution\n"+prints)), nbgrader(program("// Answer:\n" + prints)), between("// Solution:\n// BEGIN SOLUTION", prints, "// END SOLUTION")},
		"fold": {
			text("Why?\n\n<details>\n<summary><b>Click for the solution</b></summary>\n\n<details><summary>More</summary>a</details>\n\n**Answer:** @\n</details>\n\nNext."),
			text("Prove it.\n\n<details><summary>A short solution</summary>\n@\n</details>"),
			text("> <details><summary>Click to reveal</summary>\n> @"),
		},
		"comment":              {text("Why? <!-- It is\n@ -->\n\n[//]: # (@)")},
		"reversed marker":      {between("// SOLUTION BEGIN", prints, "// SOLUTION END")},
		"answer marker":        {between("// BEGIN ANSWER", prints, "// END ANSWER")},
		"whose marker":         {between("// BEGIN YOUR SOLUTION", prints, "// END YOUR SOLUTION"), between("// Begin your answer here", prints, "// End of your answer")},
		"official marker":      {between("// BEGIN MODEL ANSWER", prints, "// END MODEL ANSWER"), between("// Sample solution starts", prints, "// Sample solution ends")},
		"answer figure":        {code("%queens 1", shown(key.Bundle()))},
		"notes":                {slide("notes", text("@")), slide("notes", program(prints))},
		"skipped":              {slide("skip", text("@")), slide("skip", program(prints))},
		"removed":              {tagged("remove-input", text("@")), tagged("remove-cell", text("@")), code("%handout -o @.pdf")},
		"nbgrader cell":        {nbgrader(text("@")), nbgrader(program(prints))},
		"nbgrader region":      {nbgrader(text("Why?\n\n=== BEGIN SOLUTION ===\n@\n=== END SOLUTION ==="))},
		"nbgrader tests":       {between("// BEGIN HIDDEN TESTS", prints, "// END HIDDEN TESTS")},
		"nbgrader mark scheme": {text("Task\n=== BEGIN MARK SCHEME ===\n@\n=== END MARK SCHEME ===")},
		"otter line":           {program(prints + " // SOLUTION"), program(prints + " // SOLUTION NO PROMPT"), program(prints + " // SEED")},
		"otter ignore":         {between("// BEGIN IGNORE", prints, "// END IGNORE"), code("// IGNORE\n%%\n" + prints)},
		"otter block":          {raw("# BEGIN QUESTION\nname: @"), raw("# BEGIN SOLUTION"), text("@"), program(prints), raw("# END SOLUTION")},
		"otter fenced block":   {text("```otter\n# BEGIN SOLUTION\n```"), text("@"), text("```otter\n# END SOLUTION\n```")},
		"otter tests":          {raw("# BEGIN TESTS"), code("// HIDDEN\n%%\n" + prints), raw("# END TESTS")},
		"otter heading":        {text("**SOLUTION:** @")},
		"computed":             {code(defines), program("fmt.Println(NAME())")},
		"computed at a remove": {code(defines), code("var NAME2 = []func() string{NAME}"), program("fmt.Println(NAME2[0]())")},
		"computed by a method": {
			code("type NAME struct{}\n\nvar NAME2 any = NAME{}"), tagged("solution", code(`func (NAME) String() string { return "@" }`)),
			program("fmt.Println(NAME2)"),
		},
		"computed before main": {code(sets), tagged("solution", code(`func init_NAME() { NAME = "@" }`)), program("fmt.Println(NAME)")},
		"left in a file": {
			code("%%writefile NAME.txt\n// BEGIN SOLUTION\n@\n// END SOLUTION"), code("!cat NAME.txt", printed("@")),
			program("data, _ := os.ReadFile(\"NAME.txt\")\nfmt.Println(string(data))"),
		},
		"left in a Go file": {
			code("%%writefile $GONB_TMP_DIR/NAME_file.go\npackage main\n\n" + defines), program("fmt.Println(NAME())"),
		},
		"printed key": {
			code("var NAME = render.Worksheet(queens.New(4)).Key()"), program("fmt.Println(NAME)"),
			program("fmt.Println(render.Worksheet(queens.New(4)).Key())"),
		},
	}
}

// plant saves a notebook with a secret in each of the places, after a cell that is no secret.
func plant(t *testing.T, places []string) string {
	t.Helper()
	cells, all := []object{code("%%\nfmt.Println(\"pub\" + \"lic\")", printed("public"))}, hidingPlaces()
	for _, place := range places {
		stored, err := json.Marshal(all[place])
		testkit.Check(t, err)
		name := strings.ReplaceAll(place, " ", "_")
		var planted []object
		testkit.Check(t, json.Unmarshal([]byte(strings.NewReplacer("@", "SECRET_"+name, "NAME", "my_"+name).Replace(string(stored))), &planted))
		cells = append(cells, planted...)
	}
	return save(t, object{"widgets": object{"state": "SECRET_state"}}, cells...)
}

var secret = regexp.MustCompile(`SECRET_\w+|Answers: `)

func leaks(content string) []string {
	return slices.Compact(secret.FindAllString(everything(content), -1))
}

func allPlaces() []string { return slices.Sorted(maps.Keys(hidingPlaces())) }

func TestNoSecretReachesAStudent(t *testing.T) {
	stubAssets(t)
	check := func(t *testing.T, places []string) (found []string) {
		path := plant(t, places)
		// A key that is exported again must keep its secrets too.
		for _, from := range []string{path, export(t, Request{Output: "key.ipynb"}, path).path} {
			for _, r := range []Request{{Output: "a.html"}, {Output: "a.html", Slides: true}, {Output: "a.ipynb"}} {
				r.Student = true
				got := export(t, r, from).content
				testkit.Contains(t, got, "public")
				found = append(found, leaks(got)...)
			}
		}
		return found
	}
	for _, place := range allPlaces() { // alone, so that no place hides behind the caution that another causes
		if found := check(t, []string{place}); found != nil {
			t.Errorf("leaked %q", found)
		}
		if key := export(t, Request{Output: "a.ipynb"}, plant(t, []string{place})); place != "removed" {
			testkit.Contains(t, key.content, "SECRET_"+strings.ReplaceAll(place, " ", "_"), "Key: with solutions")
		}
	}
	for seed := range 25 {
		places := rapid.SliceOfNDistinct(rapid.SampledFrom(allPlaces()), 2, 12, rapid.ID).Example(seed)
		if found := check(t, places); found != nil {
			t.Errorf("%q leaked %q", places, found)
		}
	}
}

func TestNoSecretIsPrinted(t *testing.T) {
	installed(t)
	path := plant(t, allPlaces())
	for _, slides := range []bool{false, true} {
		words := pdfText(t, export(t, Request{Output: "a.pdf", Student: true, Slides: slides}, path))
		if testkit.Contains(t, words, "public"); leaks(words) != nil {
			t.Errorf("leaked %q", leaks(words))
		}
	}
}

// run returns the path of a notebook after Run All.
func run(t *testing.T, path string) string {
	t.Helper()
	ran := strings.TrimSuffix(path, ".ipynb") + "-ran.ipynb"
	testkit.Output(t, testkit.Jupyter(t, "nbconvert", "--to", "notebook", "--execute", "--ExecutePreprocessor.kernel_name=clew", "--output", ran, path))
	return ran
}

func TestRunAllBringsBackWorksheetsAndNoKey(t *testing.T) {
	installed(t)
	const asks = "%%\nrender.Worksheet(queens.New(4))"
	worksheets := run(t, save(t, object{},
		code("var four = 4\n\n"+asks+".Seed(7001).Show()"), tagged("remove-input", code(asks+".Seed(7002).Practice().Show()")),
		code("%%\nrender.Worksheet(queens.New(four)).Practice().Show()"), code("%sudoku --personal --size 4")))
	if n := strings.Count(testkit.Read(t, worksheets), `"answer": true`); n != 4 {
		t.Fatalf("the lecturer's notebook has %d keys, want 4", n)
	}
	handedOut := export(t, Request{Output: "a.ipynb", Student: true}, worksheets)
	lacks(t, handedOut.content, "7001", "7002")
	ran := testkit.Read(t, run(t, handedOut.path))
	lacks(t, ran, `"answer": true`, "Answers: ")
	if n := strings.Count(ran, `"kind": "worksheet"`); n != 3 {
		t.Errorf("%d worksheets are left after Run All, want 3", n)
	}
}

func TestRunAllBringsBackNoSecret(t *testing.T) {
	installed(t)
	places := slices.DeleteFunc(allPlaces(), func(place string) bool { return place == "unknown type" })
	ran := testkit.Read(t, run(t, export(t, Request{Output: "a.ipynb", Student: true}, plant(t, places)).path))
	if testkit.Contains(t, ran, "public", "No key"); leaks(ran) != nil {
		t.Errorf("Run All brought back %q", leaks(ran))
	}
}

func TestOutputsAreKeptOnlyIfNoSolutionCanReachThem(t *testing.T) {
	counted := func(count int, cell object) object { cell["execution_count"] = count; return cell }
	shows := func(source string, n int) object { return code(source, printed(fmt.Sprint("out", n))) }
	goSolution, pySolution := func() object { return tagged("solution", code("func f() int { return 1 }")) }, func() object { return tagged("solution", code("f = 1")) }
	for name, test := range map[string]struct {
		metadata object
		cells    []object
		want     string
	}{
		"Go follows names": {nil, []object{
			shows("%%\nf()", 1), goSolution(), shows("%%\ng()", 2), shows("%%\nf()", 3), shows("%queens 4", 4), shows("!ls", 5),
			tagged("keep-output", shows("%%\nf()", 6)), shows("%%trace a.cpp\nint main() {}", 7),
		}, "out1 out2 out4 out6 out7"},
		"Go among magics": {nil, []object{
			goSolution(), shows("%%cases a\n--- input\n5", 1), shows("// A maze\n%%maze\n1 1", 2), shows("g()", 3), shows("f()", 4), shows("%%gx\na b", 5),
			shows("package main\nfunc main() { g() }", 6), shows("%queens 4\n%check queens a.py", 7), code("%handout"), shows("%%\ng()", 8),
		}, "out1 out2 out3 out6 out8"},
		"Go beside files": {nil, []object{
			tagged("solution", code("%%writefile queens.py\na")), tagged("solution", code("%%trace main.cpp\nb")),
			shows("%%\nqueens.New(4)", 1), shows("%%trace a.py\nimport queens", 2), shows("%%trace main.cpp\nint main() {}", 3),
		}, "out1 out3"},
		"Go with hidden cases": {nil, []object{tagged("solution", shows("%%cases a\n--- input\n5", 1)), shows("%check a a.py", 2), shows("%%\ng()", 3)}, "out3"},
		"Go with other keys": {nil, []object{
			text("# Worksheet 3"), shows("%%\nprint(p.Key, q.Key())", 1), code("var w = render.Worksheet(p)"), shows("%%\nprint(w, p.Key)", 2),
			shows("%%\nprint(w.Key())", 3), shows("%%\nkey := w.Key\nprint(key())", 4),
		}, "out1 out2"},
		"Go run out of order":     {nil, []object{counted(1, shows("%%\ng()", 1)), counted(5, shows("%%\nf()", 2)), counted(6, goSolution())}, "out1"},
		"Python shares all":       {pythonKernel, []object{shows("a", 1), pySolution(), shows("b", 2)}, "out1"},
		"Python run again":        {pythonKernel, []object{counted(1, shows("a", 1)), counted(4, shows("b", 2)), counted(3, pySolution())}, "out1"},
		"Python run twice over":   {pythonKernel, []object{counted(4, shows("a", 1)), counted(5, shows("f", 2)), counted(6, pySolution())}, "out1"},
		"Python with no solution": {pythonKernel, []object{counted(9, shows("a", 1)), counted(2, shows("b", 2))}, "out1 out2"},
	} {
		got := export(t, Request{Output: "a.ipynb", Student: true}, save(t, test.metadata, test.cells...)).content
		if kept := strings.Join(matches(`"(out\d)"`, got), " "); kept != test.want {
			t.Errorf("%s: kept %q, want %q", name, kept, test.want)
		}
	}
}

func TestAnErrorThatQuotesASolutionIsDropped(t *testing.T) {
	failure := object{"output_type": "error", "ename": "E", "evalue": "", "traceback": []string{"\x1b[31mtotal +=\x1b[0m SECRET_line"}}
	got := export(t, Request{Output: "a.ipynb", Student: true},
		save(t, nil, code("func f() {\n// BEGIN SOLUTION\ntotal += SECRET_line\n// END SOLUTION\n}"), code("%%\ng()", failure)))
	testkit.Contains(t, got.warnings, "cell 2: an output quotes a solution")
	lacks(t, got.content, "SECRET")
}
