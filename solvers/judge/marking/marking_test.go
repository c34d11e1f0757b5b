package marking

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/pflag"

	"clew/internal/job"
	"clew/internal/program/source"
	"clew/internal/testkit"
	"clew/solvers/judge/check"
)

func zipped(t *testing.T, name, text string) string {
	var all bytes.Buffer
	archive := zip.NewWriter(&all)
	file, err := archive.Create(name)
	testkit.Check(t, err)
	_, err = file.Write([]byte(text))
	testkit.Check(t, errors.Join(err, archive.Close()))
	return all.String()
}

func TestEachStudentsProgramIsFound(t *testing.T) {
	const main = "int main() {}"
	dir := t.TempDir()
	for name, text := range map[string]string{
		"ann.cpp": main, ".DS_Store": "", "__MACOSX/._ann.cpp": "", "marks.csv": "", "essay.pdf": "",
		"Bo Li_71_assignsubmission_file/src/a.cpp": main, "Bo Li_71_assignsubmission_file/src/b.cpp": "// int main()",
		"Bo Li_71_assignsubmission_file/include/b.h": "", "Cy_72_assignsubmission_file_/hw.zip": zipped(t, "hw/Main.java", "void main(String[] a)"),
		"Di_73_assignsubmission_file_q.c": main, "Di_73_assignsubmission_file_q.h": "",
		"eve_LATE_1234_56789_run.py": "import board", "eve_LATE_1234_56790_board.py": "pass",
		"cs_2024_1001_fay.c": main, "cs_2024_1002_gus.c": main,
		"hal/NQueens.py": "pass", "hal/sudoku.py": "pass", "ida/one.py": "pass", "ida/two.c": main,
		"jo.zip": "not a zip", "kim/long.c": strings.Repeat(" ", source.Most+1), "lee.zip": zipped(t, "../../out.py", "pass"),
	} {
		testkit.Write(t, filepath.Join(dir, name), text)
	}
	testkit.Check(t, os.Symlink("ann.cpp", filepath.Join(dir, "link.cpp")))
	testkit.Check(t, os.Mkdir(filepath.Join(dir, "max"), 0o700))
	testkit.Check(t, os.Symlink("../ann.cpp", filepath.Join(dir, "max", "mine.cpp")))
	submissions, err := Find(dir, filepath.Join(dir, "marks.csv"))
	testkit.Check(t, err)
	var got []string
	for _, s := range submissions {
		var source check.Source
		all, err := s.read()
		if err == nil {
			source, err = all.unpack("queens", t.TempDir())
		}
		beside, _ := filepath.Glob(source.Dir + "/*.*")
		if err != nil {
			got = append(got, fmt.Sprint(s.Name, ": ", err))
		} else {
			got = append(got, fmt.Sprint(s.Name, ": ", source.Name, " ", source.With, " ", len(beside)))
		}
	}
	const none = "it holds no program in C, C++, Python, Java or Go"
	want := []string{
		"Bo Li_71_assignsubmission_file: a.cpp [b.cpp] 2", "Cy_72_assignsubmission_file_: Main.java [] 0", "Di_73_assignsubmission_file_q.c: q.c [] 1",
		"ann.cpp: ann.cpp [] 0", "cs_2024_1001_fay.c: fay.c [] 0", "cs_2024_1002_gus.c: gus.c [] 0", "essay.pdf: " + none,
		"eve_LATE_1234_56789_run.py: run.py [] 2", "hal: NQueens.py [] 2", "ida: it holds several programs, one.py, two.c; remove all but one",
		"jo.zip: jo.zip: zip: not a valid zip file", "kim: long.c is longer than the limit of 1 MiB", "lee.zip: out.py [] 1",
		"link.cpp: it is a link or a device, and not a file", "max: " + none,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNoStudentIsLostAndNoHelperIsOne(t *testing.T) {
	const (
		main    = "int main() { scanf(); max(1, 2); }"
		site    = "int max(int a, int b) {} int knapSack() { if (1) {} }"
		caller  = "int knapSack(); int main() { knapSack(); }"
		reader  = "import sys\nif __name__ == '__main__': input()"
		tryOut  = "from knapsack import best\nassert best([]) == 0"
		javaApp = "class Main { void main(String[] a) { Sack.best(System.in); } }"
	)
	for _, c := range []struct {
		files files
		whole bool
		want  string // each row's name, program and companions
	}{
		{files{"ann/knapsack.py": reader, "ann/test_knapsack.py": tryOut, "ann/tests/more.py": tryOut, "ann/demo.py": tryOut}, false, "ann knapsack.py []"},
		{files{"ann/knapsack.py": reader, "ann/check.py": "import unittest, knapsack"}, false, "ann knapsack.py []"},
		{files{"ann/knapsack.py": "pass", "ann/test.py": "import knapsack\ninput()"}, false, "ann test.py []"},
		{files{"ann/knapsack.py": reader, "ann/knapsack_old.py": reader}, false, "ann knapsack.py []"},
		{files{"ann/a.py": reader, "ann/setup.py": "pass", "ann/env/pyvenv.cfg": "", "ann/env/bin/activate.py": "pass"}, false, "ann a.py []"},
		{files{"ann/knapsack_demo/run.py": "import sack", "ann/knapsack_demo/sack.py": "input()"}, false, "ann run.py []"},
		{files{"ann/a.c": caller, "ann/b.c": site, "ann/test_b.c": caller}, false, "ann a.c [b.c]"},
		{files{"ann/Main.java": javaApp, "ann/Sack.java": "class Sack {}", "ann/SackTest.java": "import org.junit.Test;"}, false, "ann Main.java [Sack.java]"},
		{files{"al_123_5678_knapsack.py": reader, "al_123_5679_test_knapsack.py": tryOut}, false, "al_123_5678_knapsack.py knapsack.py []"},
		{files{"al_123_5678_a.c": caller, "al_123_5679_b.c": site}, false, "al_123_5678_a.c a.c [b.c]"},
		{files{"cs_101_2025_al.c": caller, "cs_101_2025_bo.c": site}, false, "cs_101_2025_al.c cs_101_2025_al.c []; cs_101_2025_bo.c cs_101_2025_bo.c []"},
		{files{"cs_101_1001_al.cpp": main, "cs_101_1002_bo.cpp": site}, false, "cs_101_1001_al.cpp al.cpp [bo.cpp]; cs_101_1002_bo.cpp bo.cpp []"},
		{files{"al.c": main, "bo.c": site, "cy.go": "func knapSack() {}"}, true, "al.c al.c [bo.c]; bo.c bo.c []; cy.go cy.go []"},
		{files{"al/a.c": caller, "al/b.c": site, "bo.py": ""}, true, "al a.c [b.c]; bo.py bo.py []"},
		{files{"a.py": reader, "b.py": reader}, true, "a.py a.py []; b.py b.py []"},
		{files{"src/a.c": caller, "lib/b.c": site, "README.md": ""}, true, "a.c a.c [b.c]"},
		{files{"Main.java": javaApp, "Sack.java": "class Sack {}"}, true, "Main.java Main.java [Sack.java]"},
		{files{"a.c": caller, "old.c": caller, "b.c": site}, true, "a.c a.c [b.c]; b.c b.c []; old.c old.c [b.c]"},
		{files{"a.py": "import sack", "old.py": reader, "sack.py": "input()"}, true, "a.py a.py []; old.py old.py []"},
		{files{"al.c": main, "bo.c": site, "cy.pdf": ""}, true, "al.c al.c [bo.c]; bo.c bo.c []; cy.pdf  []"},
		{files{"al_123_5678_a.c": main, "bo_124_5679_b.pdf": ""}, true, "al_123_5678_a.c a.c []; bo_124_5679_b.pdf  []"},
		{files{"cs_101_1001_al.c": main, "cs_101_1002_bo.pdf": ""}, false, "cs_101_1001_al.c al.c []; cs_101_1002_bo.pdf  []"},
		{files{"al_123_5678_a.c": main, "al_123_5679_a.pdf": "", "Bo_7_assignsubmission_file/b.c": main, "Bo_7_assignsubmission_onlinetext/c.html": ""},
			false, "Bo_7_assignsubmission_file b.c []; al_123_5678_a.c a.c []"},
		{files{"cs_101_1001_al.c": main, "cs_101_1002_bo.pdf": "", "cs_101_1003_cy.c": main, "CS_101_1004_di.c": main},
			false, "CS_101_1004_di.c di.c []; cs_101_1001_al.c al.c []; cs_101_1002_bo.pdf  []; cs_101_1003_cy.c cy.c []"},
		{files{"a.c": caller, "b.c": site, "Screenshot_20250101_120000_Chrome.jpg": ""}, true, "a.c a.c [b.c]"},
		{files{"al_123_5678_run-2.py": "import sack", "al_123_5679_sack-1.py": "input()"}, false, "al_123_5678_run-2.py run.py []"},
		{files{"al_123_5678_App.java": javaApp, "al_123_5679_Sack.java": "class Sack { void main(String[] a) {} }"}, false, "al_123_5678_App.java App.java [Sack.java]"},
		{files{"ann/Main.java": "class Main { void main(String[] a) { Sack.best(); } }", "ann/Sack.java": "class Sack { void main(String[] a) { System.in.read(); } }"}, false, "ann Sack.java []"},
		{files{"knapsack.py": reader, "test_knapsack.py": tryOut}, true, "knapsack.py knapsack.py []"},
	} {
		dir := t.TempDir()
		for name, text := range c.files {
			testkit.Write(t, filepath.Join(dir, name), text)
		}
		submissions, err := Find(dir)
		if testkit.Check(t, err); c.whole {
			submissions = Whole(dir, submissions)
		}
		var rows []string
		for _, s := range submissions {
			all, err := s.read()
			testkit.Check(t, err)
			chosen, _ := all.unpack("knapsack", t.TempDir()) // a row with no program names none
			rows = append(rows, fmt.Sprint(s.Name, " ", chosen.Name, " ", chosen.With))
		}
		if got := strings.Join(rows, "; "); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestTwoUploadsEarnOneScore(t *testing.T) {
	row := func(passed int) Row {
		return Row{Report: &check.Report{Groups: []check.Group{{Passed: passed, Inputs: 10, Worth: 100}}}}
	}
	testkit.Contains(t, string(Gradescope(row(7), row(9), row(2))), "{\n  \"score\": 90,", "the best of the 3")
}

func TestTextStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", " +1": "' +1", "-a": "'-a", "@a": "'@a", "a;=1": "a;'=1", "007": "'007", "1e5": "'1e5", "3-4": "'3-4", "may-12": "'may-12",
		"123456789012345678": "'123456789012345678", "20241234": "20241234", `O'Neil, "Zoë"`: `O'Neil, "Zoë"`, "a\n\x1b": "a\ufffd\ufffd", "3d": "3d",
	} {
		text := CSV(nil, []Row{{Name: name, Obstacle: errors.New("no")}})
		marked := bytes.HasPrefix(text, []byte("\ufeff"))
		table, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
		if err != nil || table[1][0] != want || table[1][1] != "" || marked != strings.ContainsAny(want, "ë\ufffd") {
			t.Errorf("%q became %q, %v", name, text, err)
		}
	}
}

func TestFileNamesNeverCollide(t *testing.T) {
	got := FileNames([]Submission{{Name: "ann.c"}, {Name: "Ann.py"}, {Name: "ann"}, {Name: `a:"b".c`}})
	if diff := cmp.Diff(map[string]string{"ann.c": "ann", "Ann.py": "Ann.py-2", "ann": "ann-2", `a:"b".c`: "a__b_"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnInterruptKeepsTheFinishedRows(t *testing.T) {
	dir, request, flags := t.TempDir(), new(check.Request), pflag.NewFlagSet("", pflag.ContinueOnError)
	for _, name := range []string{"a.py", "b.py", "c.py"} {
		testkit.Write(t, filepath.Join(dir, name), "def f(:")
	}
	request.AddFlags(flags)
	testkit.Check(t, errors.Join(flags.Parse([]string{"queens", dir}), request.Take(flags)))
	submissions, err := Find(dir)
	testkit.Check(t, err)
	ctx, interrupt := context.WithCancel(job.With(t.Context(), job.Settings{Threads: 1}))
	defer interrupt()
	rows := Class{Request: request, Marked: func(context.Context, *Row) { interrupt() }}.Mark(ctx, submissions)
	if len(rows) != 1 || !strings.HasPrefix(rows[0].Fault(), "a.py does not compile") {
		t.Errorf("got %+v", rows)
	}
}
