package knapsack

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

// Parse reads a line "N CAPACITY" and N lines "WEIGHT VALUE"; a table with headings;
// or assignments such as "weights = [5, 4], values = [10, 40], capacity = 8".
func Parse(text string) (*Problem, error) { return read(strings.NewReader(text), puzzle.Options{}) }

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem { return input.Must(Parse(text)) }

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, len(p.items), p.capacity)
	for _, item := range p.items {
		fmt.Fprintln(&text, item.Weight, item.Value)
	}
	return text.String()
}

const mostItems = input.MaxCells

var (
	capacityName     = lazy.Regexp(`(?i)^(?:[wcm]|cap|(?:(?:knapsack|bag|max(?:imum)?)[ _]?)?capacit(?:y|ies)|max(?:imum)?[ _]?weight|weight[ _]?limit|limit)$`)
	mentionsCapacity = lazy.Match(`(?i)capacity.*\d`)
	// labelled matches "Capacity (kg) 10" and "Weights: 5 4 6".
	labelled = lazy.Regexp(`(?i)^(?:the )?(\pL[\pL _]*?)(?: ?\(\pL+\))?(?: is| are)?[\s:=,;"]+(\d.*?)\.?$`)
	markdown = strings.NewReplacer("|", ";", "**", "")
	variants = lazy.Regexp(`(?i)\b(?:unbounded|unlimited|fractional knapsack|fractions?|(?:any number of|multiple|many) times|more than once|twice|copies|quantity|volume)\b`)
	// holds matches the capacity in a sentence, such as "The sack holds 20 kg".
	holds = lazy.Regexp(`(?i)\b(?:holds?|carry|carries) (?:up to |at most )?(\d+)\b`)
)

// A column is numbers that belong together, with the line of each. The zero value stands for none.
type column struct{ lines, numbers []int }

func (c column) given() bool { return c.lines != nil }

// A reader gathers the parts of a puzzle. Each is named or, in the judge's form, known by its place.
type reader struct {
	input.Remarks
	valueFirst                      string // the flag's value
	size, capacity, weights, values column
	// weightAt and valueAt are the places of those cells in a row of so many, once that is known.
	weightAt, valueAt, width int
	headed                   bool // a row of a spreadsheet gave those places
	inset                    int  // the empty cells before its headings
	named, packed            bool // the items came as two lists; a packing has followed them
	totalled                 bool // a row of totals has
	order                    order
	mention                  input.Line     // of the capacity, to blame if none is found
	sentence                 input.Line     // says what the sack holds, which must agree with the capacity
	mayCount                 bool           // the capacity is called m, as the number of items may be
	records                  map[int]record // those that are open, by depth
}

// A record is named values in brackets. Its w is an item's weight if it has a value too, and otherwise the capacity.
type record struct {
	w      input.Line
	valued bool
}

func read(text io.Reader, o puzzle.Options) (*Problem, error) {
	r := reader{Remarks: input.Remarks{Variants: variants()}, valueFirst: o.Value(valueFirstFlag), records: map[int]record{}}
	if err := input.NewScanner(text).Each(r.add); err != nil {
		return nil, err
	}
	return r.problem()
}

func (r *reader) add(row input.Row) error {
	if row.Form == input.Plain && !input.IsRule(row.Text) { // a row of a Markdown table is one of CSV
		row.Text = markdown.Replace(row.Text)
	}
	text := strings.Trim(input.Uncomment(row.Text), " \t,;")
	if r.width == 0 && !r.named && row.Form == input.Plain && !row.Answer {
		r.order.note(row.Line)
	}
	if mentionsCapacity(row.Name + " " + text) {
		r.mention = row.Line
	} else if !row.Answer && holds().MatchString(row.Text) && text != "" {
		r.sentence = row.Line
	}
	switch {
	case row.Form == input.End:
		return r.endRecord(row.Depth)
	case row.Answer:
		return nil
	case row.Form == input.List:
		cells, err := row.Split(',')
		return cmp.Or(err, r.addList(row, input.Trim(cells)))
	case row.Form == input.Value:
		return r.assign(row)
	case input.IsFlags(text) && r.width == 0:
		return input.SetFlags(row.Line, map[string]*string{"--value-first": &r.valueFirst})
	case row.Form == input.String && (row.Depth > 0 || !labelled().MatchString(text)) || input.IsEmpty(text) || input.IsComment(text) || input.IsRule(text):
		return r.Pass(row)
	}
	if match := labelled().FindStringSubmatch(strings.TrimLeft(text, `"`)); match != nil && (r.width < 3 || len(match[1]) > 1) {
		cells, err := input.Line{N: row.N, Text: strings.TrimRight(strings.ReplaceAll(match[2], `","`, ","), `",; `)}.Fields()
		if name := strings.ToLower(match[1]); len(cells) == 1 && (name == "n" || capacityName().MatchString(name)) {
			row.Name, row.Text = name, cells[0]
			return r.assign(row)
		} else if row.Name = name; r.width == 0 && (weightsName().MatchString(name) || valuesName().MatchString(name)) {
			return cmp.Or(err, r.addList(row, cells))
		}
	}
	row.Text = input.Uncomment(row.Text)
	cells, err := r.cellsOf(row.Line)
	return cmp.Or(err, r.addLine(row, cells))
}

func (r *reader) assign(row input.Row) error {
	// One item has a record of its own, or else a line such as "Item 1: weight = 5, value = 10". "Total weight: 9" is no item's.
	ofItem := row.Depth > 0 || r.width == 0 && !r.named && !strings.Contains(row.Label, " ")
	switch open := r.records[row.Depth]; {
	case row.Name == "w" && row.Depth > 0 && open.w.N == 0:
		r.records[row.Depth] = record{row.Line, open.valued}
		return nil
	case quantityName().MatchString(row.Name) && row.Depth > 1 && row.Text != "1":
		return several(row.N, row.Name)
	case row.Name == "m" && input.HasWord(row.Text, ""): // m = len(weights)
		return nil
	case capacityName().MatchString(row.Name), capacityName().MatchString(strings.TrimRight(row.Label, ":=")):
		r.mayCount = row.Name == "m"
		return r.capacity.set(row.N, "capacity", strings.TrimSpace(row.Text))
	case row.Name == "n" && !input.HasWord(row.Text, ""):
		return r.size.set(row.N, "number of items", strings.TrimSpace(row.Text))
	case weightsName().MatchString(row.Name) && ofItem:
		return r.weights.add(row.N, row.Text)
	case valuesName().MatchString(row.Name) && ofItem:
		r.records[row.Depth] = record{open.w, true}
		return r.values.add(row.N, row.Text)
	case weightsName().MatchString(row.Name) || valuesName().MatchString(row.Name):
		return input.Bad(row.N, input.Quote(row.Label+row.Text), "the weights and values of the items").Advise(input.IfRemark)
	}
	return r.Pass(row)
}

func (r *reader) endRecord(depth int) error {
	ended := r.records[depth]
	switch delete(r.records, depth); {
	case ended.w.N == 0:
		return nil
	case ended.valued && len(r.weights.numbers) < len(r.values.numbers):
		return r.weights.add(ended.w.N, ended.w.Text)
	}
	return r.capacity.set(ended.w.N, "capacity", strings.TrimSpace(ended.w.Text))
}

func (r *reader) addList(row input.Row, cells []string) error {
	switch r.named = true; {
	case weightsName().MatchString(row.Name):
		return r.weights.set(row.N, "list of weights", cells...)
	case valuesName().MatchString(row.Name):
		return r.values.set(row.N, "list of values", cells...)
	case capacityName().MatchString(row.Name) && len(cells) == 1:
		return r.capacity.set(row.N, "capacity", cells...)
	case row.Form == input.List && row.Text != "" && !strings.ContainsAny(row.Text, "0123456789"): // the items' names
		return nil
	}
	return input.Bad(row.N, "the list "+input.Quote(cmp.Or(row.Name, row.Text)), "one list named weights and one named values")
}

func (c *column) set(line int, what string, cells ...string) (err error) {
	if c.given() {
		return input.Bad(line, "a second "+what, "one").Advise("give one puzzle at a time")
	}
	c.lines = []int{}
	for i := 0; i < len(cells) && err == nil; i++ {
		err = c.add(line, cells[i])
	}
	return err
}

func (c *column) add(line int, cell string) error {
	n, err := input.Int(line, amount(cell))
	switch {
	case err != nil:
		return err
	case n < 0:
		return input.Bad(line, cell, "a number that is not negative")
	case len(c.numbers) == mostItems:
		return input.TooMany(line, mostItems, "items")
	}
	c.lines, c.numbers = append(c.lines, line), append(c.numbers, int(n))
	return nil
}

// addLine takes the sizes, the headings, an item or a title.
func (r *reader) addLine(row input.Row, cells []string) error {
	numbers := input.Count(cells, func(cell string) bool { return strings.ContainsAny(cell, "0123456789") })
	weightAt, valueAt := slices.IndexFunc(cells, weightsName().MatchString), slices.IndexFunc(cells, valuesName().MatchString)
	whole := r.size.given() && len(r.weights.numbers) == r.size.numbers[0]
	switch {
	case numbers == 0 && min(weightAt, valueAt) >= 0 && (len(cells) <= 4 || row.Separator() != 0) && !r.weights.given():
		return r.addHeadings(row, cells)
	case r.isSummary(cells):
		return r.checkTotal(row, cells)
	case input.HasWord(row.Text, "") && (r.width == 0 && !r.size.given() && !input.IsNumber(cells[0]) || numbers == 0 && (whole || strings.HasSuffix(row.Text, ":"))):
		if numbers == 0 && (r.capacity.given() || r.size.given()) {
			r.order.noteTitle(row.Line, cells)
		}
		return r.Pass(row)
	case r.named && (r.capacity.given() || len(cells) > 1):
		return row.Bad("nothing more, since the items are listed above")
	case r.named, r.size.given() && !r.capacity.given() && len(cells) == 1:
		return r.capacity.set(row.N, "capacity", cells...)
	case r.size.given() && whole:
		return r.addPacking(row, cells)
	case r.width == 0 && !r.size.given() && len(cells) == 1:
		return r.size.set(row.N, "number of items", cells...)
	case r.width == 0 && !r.size.given() && !r.capacity.given() && len(cells) == 2:
		return cmp.Or(r.size.set(row.N, "number of items", cells[0]), r.capacity.set(row.N, "capacity", cells[1]))
	case r.width == 0 && !r.size.given() && !r.capacity.given():
		return row.Bad("two numbers: how many items there are, and the capacity")
	}
	return r.addItem(row, cells)
}

func (r *reader) addItem(row input.Row, cells []string) error {
	if r.width == 0 {
		if err := r.placeColumns(row, cells); err != nil {
			return err
		}
	}
	if len(cells) != r.width {
		return row.Bad(fmt.Sprintf("an item: %d cells, with its weight and its value", r.width))
	}
	return cmp.Or(r.weights.add(row.N, cells[r.weightAt]), r.values.add(row.N, cells[r.valueAt]))
}

// addPacking takes the row of 0 and 1 with which published sets end. It is
// no part of the puzzle, but if it does not fit, the columns were misread.
func (r *reader) addPacking(row input.Row, cells []string) error {
	if r.packed || len(cells) != len(r.weights.numbers) || len(cells) < 3 || !r.capacity.given() ||
		slices.ContainsFunc(cells, func(cell string) bool { return cell != "0" && cell != "1" }) {
		return row.Bad(fmt.Sprintf("only %s, as line %d says", input.Plural(r.size.numbers[0], "item"), r.size.lines[0]))
	}
	r.packed = true
	room := r.capacity.numbers[0]
	for i, cell := range cells {
		if cell == "1" && room >= 0 {
			room -= r.weights.numbers[i]
		}
	}
	if room < 0 {
		return input.Bad(row.N, "a packing that is too heavy", "one that fits").Advise("--value-first reads each item as VALUE WEIGHT, and without it the weight comes first")
	}
	return nil
}

func (r *reader) problem() (*Problem, error) {
	n := len(r.weights.numbers)
	switch {
	case !r.capacity.given() && !r.weights.given() && !r.values.given():
		return nil, r.Nothing(`a line "N CAPACITY" and N lines "WEIGHT VALUE"`)
	case !r.capacity.given() && r.mention.N > 0:
		return nil, r.mention.Bad(`a line "capacity = C", with a whole number and no unit`)
	case !r.capacity.given():
		return nil, input.Bad(0, "items with no capacity", `a line "capacity = C" with them`)
	case r.sentence.N > 0 && holds().FindStringSubmatch(r.sentence.Text)[1] != fmt.Sprint(r.capacity.numbers[0]):
		return nil, r.sentence.Bad(fmt.Sprintf("the capacity of line %d, which is %d", r.capacity.lines[0], r.capacity.numbers[0])).Advise(input.IfRemark)
	case len(r.values.numbers) != n:
		return nil, input.Bad(slices.Max(slices.Concat(r.weights.lines, r.values.lines)), input.Plural(n, "weight")+" and "+input.Plural(len(r.values.numbers), "value"), "as many of each")
	case r.size.given() && r.size.numbers[0] != n:
		return nil, input.Bad(r.size.lines[0], input.Plural(n, "item"), fmt.Sprint(r.size.numbers[0], ", as this line says"))
	case !r.size.given() && r.mayCount && r.capacity.numbers[0] == n:
		return nil, input.Bad(r.capacity.lines[0], fmt.Sprint("m = ", n, ", which may count the items"), `a line "capacity = C"`)
	case !r.size.given() && !r.weights.given():
		return nil, input.Bad(r.capacity.lines[0], "a capacity with no items", "their weights and values with it")
	}
	if err := r.doubtLast(); err != nil {
		return nil, err
	}
	items, total := make([]Item, n), Item{}
	for i := range items {
		if items[i] = (Item{Weight: r.weights.numbers[i], Value: r.values.numbers[i]}); !add(&total, items[i]) {
			return nil, input.Bad(r.weights.lines[i], "an item that takes the weights or the values past their limit", fmt.Sprint("totals of at most ", mostTotal))
		}
	}
	return New(items, r.capacity.numbers[0]), nil
}
