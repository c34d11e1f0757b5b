package marking

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"clew/internal/lazy"
	"clew/solvers/judge/check"
)

// cells lays out a heading and the rows. A result reads "3 of 10", since a spreadsheet takes 3/10 for a date.
func cells(groups []check.Group, rows []Row) [][]string {
	heading := []string{"name", "score"}
	for _, g := range groups {
		heading = append(heading, g.Name)
	}
	all := [][]string{append(heading, "first fault", "feedback")}
	for _, row := range rows {
		line := make([]string, len(heading))
		if line[0] = Printable(row.Name); row.Report != nil {
			line[1] = fmt.Sprint(row.Report.Score())
			for _, g := range row.Report.Groups {
				line[slices.Index(heading, g.Name)] = fmt.Sprintf("%d of %d", g.Passed, g.Inputs)
			}
		}
		all = append(all, append(line, Printable(row.Fault()), Printable(row.Feedback)))
	}
	return all
}

// Printable keeps a name from steering a terminal, or breaking a line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Table lines the marks up for a terminal, with each fault cut to so many characters.
func Table(groups []check.Group, rows []Row, faultWidth int) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, line := range cells(groups, rows) {
		line = line[:len(line)-1]
		if fault := []rune(line[len(line)-1]); len(fault) > faultWidth {
			line[len(line)-1] = string(fault[:faultWidth-1]) + "…"
		}
		fmt.Fprintln(columns, strings.Join(line, "\t"))
	}
	_ = columns.Flush() // into memory
	return regexp.MustCompile(` +\n`).ReplaceAllString(text.String(), "\n")
}

var (
	// notText matches what a spreadsheet would work out, or would change as a number or a date.
	notText     = lazy.Regexp(`^\s*[-=+@＝＋－＠]|^\s*[\d.(][-+\d\s.,:/%()eE]*$|^(?i:true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]?\d{1,4})$`)
	plainNumber = lazy.Regexp(`^(0|[1-9]\d{0,10})$`)
	// laterFormula would start a cell where a spreadsheet divides lines at semicolons.
	laterFormula = lazy.Regexp(`;(["\s]*[-=+@])`)
)

// CSV writes the marks for a spreadsheet.
func CSV(groups []check.Group, rows []Row) []byte {
	table := cells(groups, rows)
	for _, line := range table {
		for i, cell := range line {
			if line[i] = laterFormula().ReplaceAllString(cell, ";'$1"); notText().MatchString(cell) && !plainNumber().MatchString(cell) {
				line[i] = "'" + line[i]
			}
		}
	}
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(table) // into memory
	if bytes.ContainsFunc(text.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), text.Bytes()...) // without which Excel does not read UTF-8
	}
	return text.Bytes()
}

// Gradescope's results.json, as its autograder specification gives it. "text" keeps an output from being read as HTML.
type (
	results struct {
		Score      int    `json:"score"`
		Output     string `json:"output"`
		Format     string `json:"output_format"`
		TestFormat string `json:"test_output_format"`
		NameFormat string `json:"test_name_format"`
		Tests      []test `json:"tests"`
	}
	test struct {
		Name     string `json:"name"`
		Score    int    `json:"score"`
		MaxScore int    `json:"max_score"`
		Status   string `json:"status"`
		Output   string `json:"output"`
	}
)

func status(passed bool) string { return map[bool]string{true: "passed", false: "failed"}[passed] }

// Gradescope writes results.json. For one submission, each group is a test. For several, each submission is,
// and the score is the best of them: on Gradescope they are one student's tries at one task.
func Gradescope(rows ...Row) []byte {
	r := results{Format: "text", TestFormat: "text", NameFormat: "text", Tests: []test{}}
	for _, row := range rows {
		whole := test{Name: Printable(row.Name), MaxScore: 100, Status: status(false), Output: row.Fault()}
		if row.Report != nil {
			whole.Score, whole.Status, whole.Output = row.Report.Score(), status(row.Report.Passed), row.Report.String()
		}
		if r.Score = max(r.Score, whole.Score); len(rows) > 1 || row.Report == nil {
			r.Tests = append(r.Tests, whole)
			continue
		}
		r.Output, r.Tests = whole.Output, groupTests(row.Report.Groups)
	}
	if len(rows) > 1 {
		best := slices.IndexFunc(r.Tests, func(t test) bool { return t.Score == r.Score })
		r.Output = fmt.Sprintf("The score is that of %s, the best of the %d below.", r.Tests[best].Name, len(rows))
	}
	text, _ := json.MarshalIndent(r, "", "  ") // it holds only strings and integers
	return append(text, '\n')
}

func groupTests(groups []check.Group) (tests []test) {
	for _, g := range groups {
		tests = append(tests, test{g.Name, g.Points(), g.Worth, status(g.Passed == g.Inputs), fmt.Sprintf("Passed %d of %d.", g.Passed, g.Inputs)})
	}
	return tests
}
