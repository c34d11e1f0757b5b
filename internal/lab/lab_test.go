package lab

import (
	"path/filepath"
	"strings"
	"testing"

	"clew/internal/testkit"
)

func TestArguments(t *testing.T) {
	awkward := machine{root: true, noScreen: true, confined: true}
	for _, c := range []struct {
		machine       machine
		start         string
		options, want string
	}{
		{machine{}, "", "--port 9000", "--port 9000"},
		{machine{}, "a b.ipynb", "", "--LabApp.default_url=/lab/tree/a%20b.ipynb"},
		{awkward, "", "", "--allow-root --no-browser --ServerApp.use_redirect_file=False"},
		{awkward, "", "--browser=firefox --allow-root", "--browser=firefox --allow-root --ServerApp.use_redirect_file=False"},
	} {
		got := strings.Join(arguments(Course{Dir: "/c", Start: c.start}, c.machine, strings.Fields(c.options)), " ")
		if want := c.want + " --ServerApp.root_dir=/c"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLabDrawsFigures(t *testing.T) {
	dir := t.TempDir()
	testkit.WriteNotebook(t, filepath.Join(dir, "a course", "mine.ipynb"), testkit.FigureCells...)
	testkit.Write(t, filepath.Join(dir, "random.py"), "raise SystemExit('a student wrote this')")
	cmd := testkit.Command(t, testkit.Clew(t), "lab", "a course", "--", "--ServerApp.base_url=/given/")
	cmd.Dir = dir
	cmd.Env = append(cmd.Env, "JUPYTER_PATH=", "BROWSER=true")
	server := testkit.Serve(t, cmd)
	testkit.Contains(t, server.URL, "/given/")

	b := testkit.NewBrowser(t)
	server.Open(b, "mine.ipynb")
	b.RunFigureCells("lab")
	for _, e := range b.Errors() {
		// JupyterLab's debugger throws this after each cell of a kernel that has no debugger.
		if !strings.Contains(e, "No active debugger session") {
			t.Errorf("in the console: %s", e)
		}
	}
}
