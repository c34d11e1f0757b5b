package gonb

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/kernel/internal/output"
	"clew/kernel/internal/wire"
)

// A report is the lines of a compiler's output, or of a stack trace, as GoNB has
// traced them to cells. Only its HTML form has that for every line.
type report []finding

type finding struct {
	message  string
	location string // in main.go, as "main.go:12" or "main.go:12:5"; empty if none
	label    string // "Cell [3], line 2"; empty if the line is from no cell
	source   string // the line of Go
}

var (
	reportLine = regexp.MustCompile(`(?s)^\s*<span class="gonb-err-hover-area">` +
		`(?:<span class="gonb-cell-line-info">Cell\[(\d+)\]: Line (\d+)</span> )?.*?` +
		`<span class="gonb-err-location">(.*?)</span></span>(.*?)<div class="gonb-err-context">`)
	reportSource = regexp.MustCompile(`<div class="gonb-err-line">(.*)`)
	mainLocation = regexp.MustCompile(`main(?:_test)?\.go:\d+(?::(\d+))?`)
)

func parseReport(m wire.Message) (report, bool) {
	var content struct {
		Data struct {
			HTML string `json:"text/html"`
		}
	}
	if m.Decode(&content) != nil || !strings.HasPrefix(content.Data.HTML, "\n<style>\n.gonb-err-location") {
		return nil, false
	}
	var r report
	for _, part := range strings.Split(content.Data.HTML, `<div style="white-space: pre-wrap;">`)[1:] {
		r = append(r, parseFinding(part))
	}
	return r, true
}

func parseFinding(part string) finding {
	found := reportLine.FindStringSubmatch(part)
	if found == nil {
		line, _, _ := strings.Cut(part, "\n")
		return finding{message: strings.TrimSuffix(strings.TrimPrefix(line, " "), "</div>")}
	}
	f := finding{message: found[4], location: mainLocation.FindString(found[3])}
	if found[1] != "" {
		f.label = fmt.Sprintf("Cell [%s], line %s", found[1], found[2])
	}
	if source := reportSource.FindStringSubmatch(part); source != nil {
		f.source = html.UnescapeString(source[1])
	}
	return f
}

// quote returns the line of Go, and under it a caret at the column, if that is known.
func (f finding) quote() []string {
	const indent = "    "
	line := strings.TrimLeft(f.source, " \t")
	if f.label == "" || line == "" {
		return nil
	}
	lines := []string{indent + strings.ReplaceAll(line, "\t", " ")}
	if found := mainLocation.FindStringSubmatch(f.location); found != nil {
		column, _ := strconv.Atoi(found[1])
		if at := column - 1 - (len(f.source) - len(line)); at >= 0 && at <= len(line) {
			lines = append(lines, indent+strings.Repeat(" ", utf8.RuneCountInString(line[:at]))+"^")
		}
	}
	return lines
}

// hints explain the mistakes that come of the notebook, and not of Go.
var hints = []struct{ symptom, hint string }{
	{"expected declaration, found", "Statements go after a line that holds only %%. Before it, a cell takes func, type, var and const."},
	{"undefined: ", "Only func, type, var and const at the top of a cell last to later cells. What follows %% does not."},
	{"redeclared in this block", "To give a name to another kind of thing, first forget the old one with %rm NAME."},
}

func (r report) compileError() error {
	var lines []string
	for _, f := range r {
		switch {
		case f.label != "":
			lines = append(append(lines, f.label+": "+f.message), f.quote()...)
		case strings.TrimSpace(f.message) != "" && !strings.HasPrefix(f.message, "# gonb_"):
			lines = append(lines, f.message)
		}
	}
	if len(lines) == 0 {
		lines = []string{"the build failed"}
	}
	for _, h := range hints {
		// An unknown member of a package is a slip of another kind.
		if _, rest, found := strings.Cut(lines[0], h.symptom); found && !strings.Contains(rest, ".") {
			lines = append(lines, "", h.hint)
		}
	}
	return output.NewError("Compile error", lines[0], lines[1:]...)
}

var missingModule = regexp.MustCompile(`(?:no required module provides|missing go.sum entry for module providing) package ([^\s;:]+)`)

// missingPackage returns a package that "go get" may supply, or "".
func (r report) missingPackage() string {
	for _, f := range r {
		if found := missingModule.FindStringSubmatch(f.message); found != nil {
			return found[1]
		}
	}
	return ""
}
