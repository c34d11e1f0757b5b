package check

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"clew/internal/exit"
	"clew/internal/testkit"
)

// Each file of the archive is "PROBLEM NAME", and begins with lines "want: TEXT" and "flaw: OLD => NEW => TEXT".
// It must earn each TEXT: as it is, or with OLD replaced.
func TestSources(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/sources.txtar")
	testkit.Check(t, err)
	for _, file := range archive.Files {
		problem, name, _ := strings.Cut(file.Name, " ")
		head, source, _ := strings.Cut(string(file.Data), "\n\n")
		for line := range strings.Lines(head) {
			kind, want, _ := strings.Cut(strings.TrimSpace(line), ": ")
			text := source
			if kind == "flaw" {
				parts := strings.Split(want, " => ")
				if text, want = strings.Replace(source, parts[0], strings.ReplaceAll(parts[1], `\n`, "\n"), 1), parts[2]; text == source {
					t.Fatalf("%s has no %q", file.Name, parts[0])
				}
			}
			t.Run(file.Name, func(t *testing.T) {
				t.Parallel()
				request, err := requested("", "--random 3 "+problem+" "+name)
				testkit.Check(t, err)
				report, err := request.Check(t.Context(), Source{Name: name, Text: text})
				wantReport(t, report, err, strings.Split(strings.ReplaceAll(want, `\n`, "\n"), " && ")...)
				if report.Passed != strings.HasPrefix(want, "Passed") || strings.Contains(strings.ToLower(report.String()), "driver") {
					t.Errorf("wanted %q, and got:\n%s", want, report)
				}
			})
		}
	}
}

func TestEveryGroupIsMarked(t *testing.T) {
	t.Parallel()
	request, err := requested("", "--random 0 queens q.py")
	testkit.Check(t, err)
	// It is right where there is no solution, and for one queen.
	report, err := request.Mark(t.Context(), Source{Name: "q.py", Text: "if input() == '1': print(1)"})
	wantReport(t, report, err, "Wrong answer")
	if want := []Group{{samples, 0, 1, 50}, {edgeCases, 3, 10, 50}}; !reflect.DeepEqual(report.Groups, want) || report.Score() != 15 {
		t.Errorf("got %v and %d points", report.Groups, report.Score())
	}
	report, err = request.Mark(t.Context(), Source{Name: "q.py", Text: "print(1)"})
	if wantReport(t, report, err, "ignores its input"); report.Score() != 0 {
		t.Errorf("luck earned %d points", report.Score())
	}
}

func TestOwnCases(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"sets/2.in": "\ufeff1\r\n", "sets/2.out": "\r\n1\r\n", "sets/10.in": "2", "sets/10.ans": "\r1\r2\r1 2", "sets/notes.txt": "",
		"odd/big.in": "no queens at all\n", "odd/big.out": "0\n", "lone/1.in": "",
	} {
		testkit.Write(t, filepath.Join(dir, name), text)
	}
	const emptyLast = `read n; echo 1; [ $n = 2 ] && printf '1 2\n2\n'; echo`
	for _, c := range [][]string{
		{"--cases sets --any-order", emptyLast, "Passed all 2 inputs."},
		{"subsets --cases sets", emptyLast, "Right answers in the wrong order on input 1 of 2 (2.in)."},
		{"--cases sets --any-order", strings.TrimSuffix(emptyLast, "echo") + "true", `Wrong answer on input 1 of 2 (2.in).`},
		{"--cases sets --any-order", `read n; echo; echo 1`, `(10.in).` + "\n" + `The line "2" is missing.`},
		{"queens --random 0 --cases odd", `read n; case $n in no*) echo 1;; *) echo $n | "$0" queens;; esac`, `(big.in).` + "\n" + `Line 1 should be "0", not "1".`},
	} {
		report, err := judged(t.Context(), dir, c[0]+" --", "sh", "-c", c[1], student)
		wantReport(t, report, err, c[2])
	}
	for cases, message := range map[string]string{"lone": "1.in has no partner", ".": "has no cases", "absent": "needs a folder"} {
		if _, err := requested(dir, "--cases "+cases+" a.py"); exit.Status(err) != exit.BadInput || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: got %v", cases, err)
		}
	}
}

func TestCasesInOneText(t *testing.T) {
	got, err := ParseCases("\n--- input\n---\n--- output\n\nA\n--- Input: none at all\n--- output\n1")
	if want := []Case{{"case 1", "---\n", "\nA\n"}, {"none at all", "", "1\n"}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, text := range []string{"", "5\n120\n", "--- input\n5\n", "--- input\n--- input\n--- output\n", "--- input\n--- output\n--- output\n"} {
		if _, err := ParseCases(text); exit.Status(err) != exit.BadInput {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
