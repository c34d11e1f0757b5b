package trace

import (
	"os/exec"
	"path/filepath"
	"testing"

	"clew/internal/program"
	"clew/internal/testkit"
)

// The search has no main, needs a class from a third file, and keeps its state in a map.
func TestJavaUsesTheFilesBesideIt(t *testing.T) {
	if _, err := exec.LookPath("javac"); err != nil {
		testkit.Missing(t, "javac")
	}
	dir := filepath.Join(t.TempDir(), "my", "app")
	testkit.Write(t, filepath.Join(dir, "Main.java"), "package my.app;\nclass Main { public static void main(String[] a) { new Search().fill(0); } }")
	testkit.Write(t, filepath.Join(dir, "Size.java"), "package my.app;\nclass Size { static int of() { return 3; } }")
	r, err := Record(t.Context(), Request{Name: "Search.java", Dir: dir, Text: `package my.app;
class Search {
    java.util.Map<Integer, Integer> chosen = new java.util.TreeMap<>();
    void fill(int i) {
        if (i == Size.of()) { System.out.print(chosen); return; }
        chosen.put(i, 7 + i);
        fill(i + 1);
        chosen.remove(i);
    }
}`})
	testkit.Check(t, err)
	if f := followed(r); len(f) != 1 || f[0].Calls != 4 || r.Output != "{0=7, 1=8, 2=9}" || r.Board == nil {
		t.Fatalf("followed %+v, printed %q, board %v", f, r.Output, r.Board)
	}
	if got := boardAt(r.Board, 3); got != "789/" || r.Steps[0].Line != 0 || r.Steps[1].Line != 7 {
		t.Errorf("the board is %s, and the calls are %+v", got, r.Steps[:2])
	}
}

func TestPythonFindsItsModulesFromAnyFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testkit.Write(t, filepath.Join(dir, "mine.py"), "print(7)")
	elsewhere := func(p *program.Program, command []string) []string { // as in a sandbox
		if p.Building() {
			return command
		}
		return append([]string{"sh", "-c", `cd /; exec "$@"`, "sh"}, command...)
	}
	r, err := Record(t.Context(), Request{Name: "a.py", Dir: dir, Text: "import mine", Wrap: elsewhere})
	if testkit.Check(t, err); r.Output != "7\n" {
		t.Errorf("got %q, and %+v", r.Output, r.End)
	}
}
