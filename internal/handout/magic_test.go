package handout

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"clew/internal/magic"
	"clew/internal/testkit"
)

func TestMagicLinksFromTheNotebooksFolder(t *testing.T) {
	path := save(t, nil, text("Why?"), tagged("solution", text("Because.")))
	elsewhere := filepath.Dir(testkit.Write(t, filepath.Join(filepath.Dir(path), "out", "x"), ""))
	for args, want := range map[string]string{
		"--student":            `<a href="week%201-student.html">week 1-student.html</a>`,
		"--slides -o a&#.html": `<a href="out/a&amp;%23.html">out/a&amp;#.html</a>`,
	} {
		var link string
		call := magic.Call{Args: strings.Fields(args), Dir: elsewhere, Notebook: path, Stderr: io.Discard}
		call.Display = func(forms object) { link = forms["text/html"].(string) }
		testkit.Check(t, Magic().Run(t.Context(), &call))
		testkit.Contains(t, link, want)
	}
	lacks(t, testkit.Read(t, filepath.Join(filepath.Dir(path), "week 1-student.html")), "Because.")
	testkit.Contains(t, testkit.Read(t, filepath.Join(elsewhere, "a&#.html")), "Because.", `class="deck"`)
}

func TestMagicSaysWhatIsWrong(t *testing.T) {
	for want, call := range map[string]magic.Call{
		"cannot tell which notebook": {},
		"unknown flag: --students":   {Args: []string{"--students"}},
		"a cell of its own":          {Body: "x := 1"},
	} {
		wantError(t, Magic().Run(t.Context(), &call), want)
	}
}
