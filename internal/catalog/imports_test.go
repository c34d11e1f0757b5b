package catalog_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"clew/internal/catalog"
	"clew/internal/testkit"
)

// The rules of docs/architecture.md.
func TestImportsRunOneWay(t *testing.T) {
	problems := strings.Join(catalog.Names(), "|")
	for _, rule := range []struct{ packages, never string }{
		{"clew/solvers/search clew/solvers/board", `^clew/internal|^\w+\.\w+/`},
		{"clew/solvers/" + strings.Join(catalog.Names(), " clew/solvers/"), `^clew/(render|kernel|internal/(view|figure))`},
		{"clew/render clew/watch", `^clew/solvers/(` + problems + `)`},
		{"clew/render clew/watch clew/internal/catalog", `^clew/kernel|zmq|chromedp|goldmark|chroma|cobra`},
	} {
		list := exec.Command("go", append([]string{"list", "-deps"}, strings.Fields(rule.packages)...)...)
		never := regexp.MustCompile(rule.never)
		for imported := range strings.FieldsSeq(testkit.Output(t, list)) {
			if never.MatchString(imported) {
				t.Errorf("%s must not depend on %s", rule.packages, imported)
			}
		}
	}
}
