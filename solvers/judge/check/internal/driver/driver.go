// Package driver makes a whole program of a file that has only the function of a [puzzle.Form].
// Start at [Calls], then [Attach].
//
// No signature is read from the source. One driver holds every call that the file might answer, and the
// compiler or reflection says which of them fit, and what types the arguments need. Its input picks one:
//
//	0 findPath 2     the call's number, the function, and how many arguments follow
//	2 n 2 2 1 0 2 1 1   rank 2, of numbers; two rows, each its length and its values
//	0 n 1 1 2           a lone number is one row of one value
//
// It prints whatever the student's code does, then a mark, then as JSON the result
// and the first argument; or, after the mark, nothing if the call does not fit.
package driver

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"clew/solvers/internal/puzzle"
)

// Mark begins the answer. It stands in each driver's source too.
const Mark = "\n#clew#"

// A Call is one signature of a form.
type Call struct {
	*puzzle.Form
	Parameters []string
	number     int
	shapes     []shape
}

// A shape is as much of an argument's type as all languages share.
type shape struct {
	rank int  // 0 for a value, 1 for a list or a string, 2 for a list of those
	kind byte // n for numbers, b for booleans, c for characters, s for strings
}

func shapeOf(t reflect.Type) shape {
	switch t.Kind() {
	case reflect.Slice:
		inner := shapeOf(t.Elem())
		return shape{inner.rank + 1, inner.kind}
	case reflect.String:
		return shape{1, 's'}
	case reflect.Uint8:
		return shape{0, 'c'}
	case reflect.Bool:
		return shape{0, 'b'}
	}
	return shape{0, 'n'}
}

func (s shape) isText() bool { return s.kind == 'c' || s.kind == 's' }

// Calls lists the calls of all the exam's forms.
func Calls(e *puzzle.Exam) (calls []Call) {
	for i := range e.Forms {
		form := &e.Forms[i]
		arguments := form.Arguments(e.Puzzles(e.Trivial)[0])
		for _, signature := range form.Signatures {
			c := Call{Form: form, Parameters: strings.Fields(signature), number: len(calls)}
			for _, name := range c.Parameters {
				c.shapes = append(c.shapes, shapeOf(reflect.TypeOf(arguments[name])))
			}
			calls = append(calls, c)
		}
	}
	return calls
}

// NamedIn reports whether the source names the function at all.
func (c Call) NamedIn(source string) bool {
	return regexp.MustCompile(`\b` + c.Function + `\s*\(`).MatchString(source)
}

func (c Call) String() string {
	return fmt.Sprintf("%s(%s)", c.Function, strings.Join(c.Parameters, ", "))
}

// Input is what makes the driver call the function on a puzzle.
func (c Call) Input(p puzzle.Puzzle) string {
	var text strings.Builder
	fmt.Fprintln(&text, c.number, c.Function, len(c.Parameters))
	arguments := c.Arguments(p)
	for i, name := range c.Parameters {
		rows := []reflect.Value{reflect.ValueOf(arguments[name])}
		if c.shapes[i].rank == 2 {
			rows = items(rows[0])
		}
		fmt.Fprintf(&text, "%d %c %d", c.shapes[i].rank, c.shapes[i].kind, len(rows))
		for _, row := range rows {
			values := items(row)
			fmt.Fprint(&text, " ", len(values))
			for _, value := range values {
				fmt.Fprint(&text, " ", asNumber.Replace(fmt.Sprint(value)))
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}

var asNumber = strings.NewReplacer("true", "1", "false", "0")

// items returns those of a list or a string, or else the value itself.
func items(v reflect.Value) (all []reflect.Value) {
	if v.Kind() != reflect.Slice && v.Kind() != reflect.String {
		return []reflect.Value{v}
	}
	for i := range v.Len() {
		all = append(all, v.Index(i))
	}
	return all
}

// Shown writes the arguments for a puzzle as the sites' examples do.
func (c Call) Shown(p puzzle.Puzzle) (lines []string) {
	arguments := c.Arguments(p)
	for i, name := range c.Parameters {
		if c.shapes[i].rank < 2 {
			lines = append(lines, name+" = "+encoded(arguments[name]))
			continue
		}
		lines = append(lines, name+" = [")
		for _, row := range Lines(arguments[name]) {
			lines = append(lines, "  "+row+",")
		}
		lines = append(lines, "]")
	}
	return lines
}

// Absent reports whether a driver's output says that the call does not fit the student's function.
func Absent(output string) bool { return strings.HasSuffix(output, Mark) }

// Read finds the answer in a driver's output, as [Lines] writes it. want is the right one.
// It reports false if the function never returned.
func (c Call) Read(output string, want any) (lines []string, returned bool) {
	at := strings.LastIndex(output, Mark)
	if at < 0 {
		return nil, false
	}
	var values [2]any
	decoder := json.NewDecoder(strings.NewReader(output[at+len(Mark):]))
	decoder.UseNumber()
	if decoder.Decode(&values) != nil {
		return []string{output[at+len(Mark):]}, true
	}
	answer := values[0]
	if c.Answer != nil {
		answer = c.Answer(values[0], values[1])
	}
	if _, yesOrNo := want.(bool); yesOrNo { // the sites' own drivers take 0, 1 and None too
		switch fmt.Sprint(answer) {
		case "0", "<nil>":
			answer = false
		case "1":
			answer = true
		}
	}
	return Lines(answer), true
}

// Lines writes a list as a line of JSON for each item, and anything else as one line.
func Lines(value any) (lines []string) {
	v := reflect.ValueOf(value)
	if v.Kind() != reflect.Slice {
		return []string{encoded(value)}
	}
	for _, item := range items(v) {
		lines = append(lines, encoded(item.Interface()))
	}
	return lines
}

func encoded(value any) string {
	if characters, ok := value.([]byte); ok {
		value = strings.Split(string(characters), "")
	}
	text, _ := json.Marshal(value) // only numbers, strings and lists come here
	return string(text)
}
