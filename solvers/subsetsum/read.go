package subsetsum

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

// Parse reads one case: a line "N K" and a line of N values, or assignments
// such as "nums = [2, 4, 3], target = 6".
func Parse(text string) (*Problem, error) {
	return input.One(read(strings.NewReader(text), puzzle.Options{}))
}

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem { return input.Must(Parse(text)) }

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	return fmt.Sprintf("%d %d\n%s\n", len(p.values), p.target, strings.Trim(fmt.Sprint(p.values), "[]"))
}

var (
	listName   = lazy.Regexp(`^(?:arr|array|nums|numbers|values|elements|set|list|weights?|candidates)$`)
	targetName = lazy.Regexp(`^(?:sum|target|[kxstcdmw]|total|goal|capacity|amount|wanted|target_?(?:sum|value))$`)
	// labelled matches "Values: 2 4 3" and "The target is 6".
	labelled = lazy.Regexp(`(?i)^[\s"]*(?:enter )?(?:the )?(\pL+)(?: sum| value)?(?:\[\])?(?: is| are)?[\s:=,;"]+([-+]?\d.*)$`)
	variants = lazy.Regexp(`(?i)\b(?:unlimited|(?:any number of|multiple|many) times|more than once|twice|reus\w+|repe[at]\w+|unique (?:comb|subs)\w+|distinct subsets|` +
		`contiguous|consecutive|subarrays?|non-?empty subsets?|modulo|pairs?|triplets?|of (?:size|length) \d+)\b`)
)

// A numbers is what one line holds. The zero value stands for no line.
type numbers struct {
	line   int
	values []int64
}

// first returns 0 if there is no number.
func (n numbers) first() int64 { return cmp.Or(n.values[:min(len(n.values), 1)]...) }

func (n numbers) sum() (sum int64) {
	for _, v := range n.values {
		sum += v
	}
	return sum
}

// A reader gathers one case after another. Each part of a case is named or, in
// a judge's form, known by its place: "N K, values", or "N, values, K".
type reader struct {
	input.Remarks
	emit     func(*Problem) error
	top      []numbers // the first lines, until it is known whether they start with a count of cases
	placed   bool      // that is known
	promised numbers   // the count of cases
	cases    int64

	size, target, list numbers
	previous           *Problem
	answer             numbers // the last line of the answer to it

	// A case in code is held back, since the rest of its line may show that it was misread.
	held     *Problem
	heldLine int
}

func read(text io.Reader, _ puzzle.Options) iter.Seq2[*Problem, error] {
	return input.Stream(func(emit func(*Problem) error) error {
		scanner := input.NewScanner(text)
		r := reader{Remarks: input.Remarks{Variants: variants()}, emit: func(p *Problem) error {
			scanner.NextPuzzle()
			return emit(p)
		}}
		err := scanner.Each(r.add)
		if err == nil {
			err = r.end()
		}
		if bad, ok := errors.AsType[*input.Error](err); ok && (bad.Line == r.heldLine || bad.Advice == input.IfRemark) {
			return err
		}
		return cmp.Or(r.release(), err)
	})
}

func (r *reader) begun() bool { return r.size.line+r.target.line+r.list.line > 0 }

func (r *reader) release() error {
	p := r.held
	if r.held = nil; p == nil {
		return nil
	}
	return r.emit(p)
}

func (r *reader) add(row input.Row) error {
	if row.Form == input.Plain && !row.Answer && strings.ContainsFunc(row.Text, unicode.IsLetter) {
		row = unlabelled(row)
	}
	text := strings.Trim(row.Text, " \t\",;")
	switch {
	case row.Answer:
		return cmp.Or(r.settleTop(true), r.passAnswer(row))
	case row.Form == input.End:
		return nil
	case row.Form == input.Value, row.Form == input.Plain && row.Name != "" && targetName().MatchString(row.Name):
		return r.assign(row)
	case row.Form == input.Plain && (strings.Trim(text, "NKnk \t\",;") == "" || input.IsComment(text) || input.IsRule(text)),
		row.Form == input.Plain && input.HasWord(text, "") && !input.IsNumber(text[:1]) && (r.size.line == 0 || strings.HasSuffix(text, ":")):
		return r.Pass(row)
	}
	line, err := numbersIn(row)
	switch {
	case err != nil:
		return err
	case row.Form == input.List || row.Name != "":
		return r.take(&r.list, line)
	case !r.placed && !r.begun():
		r.top = append(r.top, line)
		return r.settleTop(false)
	}
	return r.place(line)
}

// unlabelled makes a name of the label in "Target 6" or "Values: 2 4 3". "Set 1" is a title.
func unlabelled(row input.Row) input.Row {
	if match := labelled().FindStringSubmatch(row.Text); match != nil {
		name, text := strings.ToLower(match[1]), strings.TrimRight(match[2], " \t,;.")
		if targetName().MatchString(name) || listName().MatchString(name) && (strings.Contains(row.Text, ":") || !input.IsNumber(text)) {
			row.Name, row.Text = name, text
		}
	}
	return row
}

func numbersIn(row input.Row) (numbers, error) {
	fields, err := input.Line{N: row.N, Text: input.Uncomment(row.Text)}.Fields()
	if row.Form != input.List {
		fields = input.Trim(fields)
	}
	values := make([]int64, len(fields))
	for i := 0; i < len(fields) && err == nil; i++ {
		values[i], err = input.Int(row.N, fields[i])
	}
	return numbers{row.N, values}, err
}

// settleTop decides whether a lone first number counts cases or values, as soon as the lines below it tell.
func (r *reader) settleTop(ended bool) error {
	top := r.top
	if len(top) > 0 && len(top[0].values) == 1 {
		mayBeValues := len(top) > 1 && int64(len(top[1].values)) == top[0].first()
		mayBeOne := mayBeValues && len(top) > 2 && len(top[1].values) <= 2 && top[1].first() == 1 && len(top[2].values) == 1 // or a case of one value
		if !ended && (len(top) == 1 || len(top) == 2 && mayBeValues || len(top) < 5 && mayBeOne) {
			return nil
		}
		if !mayBeValues || len(top) > 2 && len(top[1].values) <= 2 && len(top[2].values) > 1 || mayBeOne && (len(top) == 4 || len(top) > 4 && len(top[3].values) > 1) {
			if r.promised, top, r.cases = top[0], top[1:], 0; r.promised.first() < 1 {
				return input.Bad(r.promised.line, fmt.Sprint(r.promised.first()), "a count of cases, 1 or more")
			}
		}
	}
	r.top, r.placed = nil, r.placed || len(r.top) > 0
	for _, line := range top {
		if err := r.place(line); err != nil {
			return err
		}
	}
	return nil
}

// place takes a line of bare numbers as the part of the case that is due.
func (r *reader) place(line numbers) error {
	switch n := len(line.values); {
	case r.isShort() && (r.cases+1 == r.promised.first() || n != 2 && len(r.size.values) == 2): // or it could begin the next case
		line.values, r.list = append(r.list.values, line.values...), numbers{}
		return r.take(&r.list, line)
	case r.list.line > 0 && n == 1 && !r.isShort():
		return r.take(&r.target, line)
	case r.begun(), n > 2 && r.promised.line == 0:
		return r.take(&r.list, line)
	case n > 2 || n == 0:
		return input.Bad(line.line, input.Plural(n, "number"), "two: how many values there are, and the target")
	case line.first() < 0 || line.first() > input.MaxCells:
		return input.Bad(line.line, fmt.Sprint(line.first()), fmt.Sprint("a number of values from 0 to ", input.MaxCells))
	case line.first() == 0:
		r.list = numbers{line: line.line}
	}
	if r.size = line; len(line.values) == 1 {
		return nil
	}
	return r.take(&r.target, numbers{line.line, line.values[1:]})
}

// isShort reports whether the list has begun, and lacks values that may follow on the next line.
func (r *reader) isShort() bool {
	return r.list.line > 0 && int64(len(r.list.values)) < r.size.first()
}

// passAnswer passes over an answer, until two lines are a case, and not subsets that make the last target.
func (r *reader) passAnswer(row input.Row) error {
	above := r.answer
	line, err := numbersIn(row)
	if r.answer = line; err != nil || r.previous == nil || len(line.values) == 0 {
		r.answer = numbers{}
		return nil
	}
	if r.cases == r.promised.first() {
		r.promised, r.placed = numbers{}, false // another sample may follow
	}
	areSubsets := line.sum() == r.previous.target && (len(above.values) == 1 || above.sum() == line.sum())
	if r.begun() {
		return r.place(line)
	} else if above.first() != int64(len(line.values)) || len(above.values) > 2 || len(above.values)+len(line.values) < 3 || areSubsets {
		return nil
	}
	r.answer = numbers{}
	return cmp.Or(r.place(above), r.place(line))
}

func (r *reader) assign(row input.Row) error {
	isSize := row.Name == "n" || row.Name == "size"
	switch {
	case (isSize || row.Name == "m") && input.HasWord(row.Text, ""): // n = len(nums)
		return nil
	case listName().MatchString(row.Name) && strings.HasSuffix(row.Text, ")"):
		return row.Bad("the values, written out")
	case !isSize && !targetName().MatchString(row.Name):
		return r.Pass(row)
	}
	value, err := input.Int(row.N, strings.TrimSpace(row.Text))
	switch {
	case err != nil:
		return err
	case !isSize:
		return r.take(&r.target, numbers{row.N, []int64{value}})
	case r.target.line+r.list.line > 0 || r.previous == nil || value != int64(len(r.previous.values)): // or else it came after its case
		r.size = numbers{row.N, []int64{value}}
	}
	return nil
}

// take fills in a part of the case, and finishes the case if that was the last.
func (r *reader) take(part *numbers, line numbers) error {
	if part.line > 0 {
		return r.unfinished()
	}
	if *part = line; r.list.line == 0 || r.isShort() {
		return nil
	}
	if r.size.line > 0 && int64(len(r.list.values)) != r.size.first() {
		return r.unfinished()
	} else if r.target.line == 0 {
		return nil
	}
	if r.cases++; r.promised.line > 0 && r.cases > r.promised.first() {
		return input.Bad(r.target.line, fmt.Sprint("case ", r.cases), fmt.Sprintf("only %d, as line %d says", r.promised.first(), r.promised.line))
	}
	p, err := newProblem(r.list.values, r.target.first())
	if err != nil {
		return input.Bad(r.list.line, "values whose sum with the target would overflow", "a sum that fits in 64 bits, signs aside")
	}
	err = r.release()
	r.previous, r.held, r.heldLine = p, p, line.line
	if len(r.size.values) == 2 && err == nil {
		err = r.release() // a judge's case is whole
	}
	r.size, r.target, r.list = numbers{}, numbers{}, numbers{}
	return err
}

func (r *reader) unfinished() error {
	switch {
	case r.size.line > 0 && int64(len(r.list.values)) != r.size.first():
		return input.Bad(max(r.list.line, r.size.line), input.Plural(len(r.list.values), "value"), fmt.Sprintf("%d, as line %d says", r.size.first(), r.size.line))
	case r.list.line > 0:
		return input.Bad(r.list.line, "a list with no target", "sum = K or target = K with it")
	}
	return input.Bad(r.target.line, "a target with no list", "nums = [1, 2, 3] or the like with it")
}

func (r *reader) end() error {
	switch err := r.settleTop(true); {
	case err != nil:
		return err
	case r.begun():
		return r.unfinished()
	case r.cases < r.promised.first():
		return input.Bad(r.promised.line, input.Plural(int(r.cases), "case"), fmt.Sprint(r.promised.first(), ", as this line says"))
	case r.previous == nil:
		return r.Nothing("a line N K and a line of N values")
	}
	return nil
}
