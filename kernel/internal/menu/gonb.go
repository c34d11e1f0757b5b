package menu

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"clew/kernel/internal/cell"
	"clew/kernel/internal/output"
	"clew/kernel/internal/spell"
)

// gonbMagics says what each of GoNB's magics does.
var gonbMagics = map[string]string{
	"%%":             "Runs the rest of the cell as the body of main.",
	"%main":          "Runs the rest of the cell as the body of main.",
	"%args":          "%args WORD… gives the cell's program its arguments.",
	"%exec":          "%exec FUNCTION calls one function as the cell's program.",
	"%test":          "Runs the cell's tests and benchmarks with go test.",
	"%wasm":          "Not available: GoNB cannot do this with the present Go.",
	"%capture":       "%capture [-a] FILE copies the cell's output to a file.",
	"%cd":            "%cd DIR changes the working directory.",
	"%env":           "%env NAME VALUE sets an environment variable.",
	"%goflags":       "%goflags FLAG… sets the flags of go build, such as -race.",
	"%autoget":       "Runs go get before every cell.",
	"%noautoget":     "Never runs go get, not even for a missing package.",
	"%goworkfix":     "Copies the modules of go.work into go.mod.",
	"%list":          "Lists the definitions.",
	"%ls":            "Lists the definitions.",
	"%remove":        "%remove NAME… forgets definitions.",
	"%rm":            "%rm NAME… forgets definitions.",
	"%reset":         "Forgets every definition and fetched module; \"%reset go.mod\" only the modules.",
	"%track":         "Makes completion read local Go files again.",
	"%untrack":       "%untrack PATH undoes %track.",
	"%widgets":       "Connects widgets to the front end.",
	"%widgets_hb":    "Checks the widgets' connection.",
	"%with_inputs":   "Lets the next ! command ask for input.",
	"%with_password": "Lets the next ! command ask for a password.",
	"%version":       "Shows GoNB's version.",
	"%help":          "Explains every magic; \"%help NAME\" explains one.",
	"%%writefile":    "%%writefile [-a] FILE saves the rest of the cell.",
	"%%script":       "%%script PROGRAM gives the rest of the cell to a program as its input.",
	"%%bash":         "Runs the rest of the cell with bash.",
	"%%sh":           "Runs the rest of the cell with sh.",
	"%%gx":           "Runs the rest of the cell as GX, if GoNB was built with it.",
}

// names lists every magic, ours first.
func (m Menu) names() (names []string) {
	for _, g := range m {
		names = append(names, spelling(g))
	}
	return append(names, slices.Sorted(maps.Keys(gonbMagics))...)
}

// Check refuses a cell for GoNB whose magics GoNB could not follow.
func (m Menu) Check(c cell.Cell) error {
	mains := 0
	for _, d := range c.Directives {
		name := d.Name()
		if name == "%%" || name == "%main" || name == "%exec" {
			if mains++; mains > 1 { // it would crash GoNB
				return fmt.Errorf("line %d: a cell has only one %%%%, and all that follows it is run", d.Line+1)
			}
		}
		if _, ours := m.find(name); ours {
			return fmt.Errorf("line %d: %s must start a cell of its own", d.Line+1, name)
		}
		if name != "!" && name != "%" && gonbMagics[name] == "" {
			return m.unknown(name)
		}
	}
	return nil
}

func (m Menu) unknown(name string) error {
	advice := "%help lists them all."
	if best := spell.Nearest(name, m.names()); best != "" {
		advice = "Did you mean " + best + "?"
	} else if strings.HasPrefix(name, "%%") && strings.ContainsAny(name, ".(:=") {
		advice = "Go code starts on the line after %%."
	}
	return output.NewError("Unknown magic", fmt.Sprintf("there is no %.40s. %s", name, advice))
}
