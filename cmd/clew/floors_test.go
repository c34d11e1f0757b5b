package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"clew/internal/testkit"
	"clew/solvers"
)

// floors are the top folders, from the highest down: see docs/architecture.md.
var floors = []string{"cmd", "kernel", "render", "watch", "solvers", "internal"}

// goList returns the lines that go list prints, each cut into words.
func goList(t *testing.T, format string, args ...string) (lines [][]string) {
	t.Helper()
	for line := range strings.Lines(testkit.Output(t, exec.Command("go", append([]string{"list", "-f", format}, args...)...))) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, words)
		}
	}
	if len(lines) == 0 {
		t.Fatalf("go list %v gave nothing", args)
	}
	return lines
}

func TestImportsRunDownward(t *testing.T) {
	floorOf := func(pkg string) int {
		at := slices.Index(floors, strings.Split(pkg, "/")[1])
		if at < 0 {
			t.Fatalf("%s is on no floor", pkg)
		}
		return at
	}
	used := map[int]bool{}
	for _, line := range goList(t, `{{if .GoFiles}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "clew/...") {
		from := floorOf(line[0])
		used[from] = true
		for _, imported := range line[1:] {
			if strings.HasPrefix(imported, "clew/") && floorOf(imported) < from {
				t.Errorf("%s imports %s, which is above it", line[0], imported)
			}
		}
	}
	if len(used) != len(floors) {
		t.Errorf("only %d of the floors %v hold a package", len(used), floors)
	}
}

func TestFiguresKnowNoProblem(t *testing.T) {
	for _, line := range goList(t, "{{.ImportPath}}", "-deps", "clew/render", "clew/watch") {
		if dir, name := path.Split(line[0]); dir == "clew/solvers/" && slices.Contains(solvers.Names(), name) {
			t.Errorf("figures depend on %s", line[0])
		}
	}
}

// Every Go cell links what it imports, so each module here costs every cell time.
func TestCellsLinkFewModules(t *testing.T) {
	allowed := []string{"clew", "github.com/go-echarts/go-echarts/v2", "golang.org/x/sync", "golang.org/x/sys", "golang.org/x/text"}
	for _, line := range goList(t, "{{with .Module}}{{.Path}} {{$.ImportPath}}{{end}}", "-deps", "clew/render", "clew/watch", "clew/solvers") {
		if !slices.Contains(allowed, line[0]) {
			t.Errorf("a cell would link %s", line[1])
		}
		if path.Base(line[1]) == "charts" {
			t.Errorf("a cell would link %s, and the template engine with it", line[1])
		}
	}
}
