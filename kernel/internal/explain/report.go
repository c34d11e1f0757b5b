// Package explain turns the failures of Go cells into errors that a beginner can act on,
// and that read the same on every run.
package explain

import (
	"html"
	"regexp"
	"strconv"
	"strings"
)

// A Report is the lines of a compiler's output, or of a stack trace, as GoNB has
// traced them to cells. Only its HTML form has that for every line.
type Report []finding

type finding struct {
	message    string
	location   string // in main.go, as "main.go:12" or "main.go:12:5"; empty if none
	cell, line int    // line is 0 if the Go is from no cell
	source     string // the line in main.go
}

var (
	reportLine = regexp.MustCompile(`(?s)^\s*<span class="gonb-err-hover-area">` +
		`(?:<span class="gonb-cell-line-info">Cell\[(\d+)\]: Line (\d+)</span> )?.*?` +
		`<span class="gonb-err-location">(.*?)</span></span>(.*?)<div class="gonb-err-context">`)
	reportSource  = regexp.MustCompile(`<div class="gonb-err-line">(.*)`)
	mainLocation  = regexp.MustCompile(`main(?:_test)?\.go:\d+(?::(\d+))?`)
	missingModule = regexp.MustCompile(`(?:no required module provides|missing go.sum entry for module providing) package ([^\s;:]+)`)
)

// ParseReport returns nil if page is not one of GoNB's error reports.
func ParseReport(page string) (r Report) {
	if !strings.HasPrefix(page, "\n<style>\n.gonb-err-location") {
		return nil
	}
	r = Report{}
	for _, part := range strings.Split(page, `<div style="white-space: pre-wrap;">`)[1:] {
		r = append(r, parseFinding(part))
	}
	return r
}

func parseFinding(part string) finding {
	found := reportLine.FindStringSubmatch(part)
	if found == nil {
		line, _, _ := strings.Cut(part, "\n")
		return finding{message: strings.TrimSuffix(strings.TrimPrefix(line, " "), "</div>")}
	}
	f := finding{message: found[4], location: mainLocation.FindString(found[3])}
	f.cell, _ = strconv.Atoi(found[1])
	f.line, _ = strconv.Atoi(found[2])
	if source := reportSource.FindStringSubmatch(part); source != nil {
		f.source = html.UnescapeString(source[1])
	}
	return f
}

// column counts bytes of source from 1, and is 0 if unknown.
func (f finding) column() (n int) {
	if found := mainLocation.FindStringSubmatch(f.location); found != nil {
		n, _ = strconv.Atoi(found[1])
	}
	return n
}

// MissingPackage returns a package that "go get" may supply, or "".
func (r Report) MissingPackage() string {
	for _, f := range r {
		if found := missingModule.FindStringSubmatch(f.message); found != nil {
			return found[1]
		}
	}
	return ""
}
