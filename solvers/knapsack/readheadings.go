package knapsack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
)

const (
	weightWords = `(?:w|wts?|weights?|mass(?:es)?)`
	valueWords  = `(?:v|p|vals?|values?|profits?|prices?|worth|benefits?|gains?|utility|rewards?)`
	unit        = `(?: ?\(.*\)| ?\[.*\]|[ _](?:in )?(?:kg|g|lbs?|usd|eur|gbp))?`
	// between and last are the signs round the names of columns, as in "(v_i, w_i):".
	between = suffix + `[^\pL\d]+`
	last    = suffix + `(?: pairs?| per line| on each line)?[^\pL\d]*$`
	suffix  = `(?:_?i|\[i\])?(?: ?\([^()]*\)| in \pL+)?`
)

var (
	weightsName  = lazy.Regexp(`(?i)^(?:item[ _]?)?` + weightWords + `(?:_?i)?` + unit + `$`)
	valuesName   = lazy.Regexp(`(?i)^(?:item[ _]?)?` + valueWords + `(?:_?i)?` + unit + `$`)
	quantityName = lazy.Regexp(`(?i)^(?:qty|count|pieces?|piece\(s\)|stock|available|amount)$`)
	totalName    = lazy.Regexp(`(?i)^\W*(?:(?:grand |sub-?)?totals?|sum|overall|all items|average|mean)(?: weights?| values?| of .*| ?\(.*\))?\W*$`)

	// aim matches the words of a remark that is about the problem, and not its columns.
	aim             = lazy.Regexp(`(?i)\b(?:max|best|most|total|limit|problem)`)
	saysValueFirst  = lazy.Regexp(`(?i)\b` + valueWords + `(?:` + between + `(?:then (?:its |the )?)?` + weightWords + last + `| (?:comes? )?first\b)`)
	saysWeightFirst = lazy.Regexp(`(?i)\b` + weightWords + `(?:` + between + `(?:then (?:its |the )?)?` + valueWords + last + `| (?:comes? )?first\b)`)
	// halfHeading matches two words, of which the first names the values or the second the weights.
	halfHeading     = lazy.Regexp(`(?i)^\W*(?:` + valueWords + between + `\pL+|\pL\pL+` + between + `(?:wts?|weights?))` + last)
	hintsValueFirst = lazy.Regexp(`(?i)\b` + valueWords + between + `(?:(?:and|then|its|the|a) )*` + weightWords + `(?:_?i)?\b`)
)

// An order is what the remarks above the items say of their two columns.
type order struct {
	stated, valueFirst bool
	doubt              input.Line // it may mean that the value comes first
}

// note reads a line that may describe the columns, as "# value weight" does.
func (o *order) note(line input.Line) {
	switch {
	case saysValueFirst().MatchString(line.Text):
		o.stated, o.valueFirst = true, true
	case saysWeightFirst().MatchString(line.Text):
		o.stated, o.valueFirst = true, false
	case !aim().MatchString(line.Text) && (hintsValueFirst().MatchString(line.Text) || halfHeading().MatchString(line.Text)):
		o.doubt = line
	}
}

// noteTitle doubts two cells just above the items that may be headings, unless one shows that the weight is first.
func (o *order) noteTitle(line input.Line, cells []string) {
	if len(cells) == 2 && !weightsName().MatchString(cells[0]) && !valuesName().MatchString(cells[1]) && line.Separator() != 0 {
		o.doubt = line
	}
}

// addHeadings takes a row that names the columns of weights and values.
func (r *reader) addHeadings(row input.Row, cells []string) error {
	if input.Count(cells, weightsName().MatchString)+input.Count(cells, valuesName().MatchString) > 2 {
		return row.Bad("one column of weights and one of values")
	} else if at := slices.IndexFunc(cells, quantityName().MatchString); at >= 0 {
		return several(row.N, cells[at])
	}
	r.weightAt, r.valueAt, r.width = slices.IndexFunc(cells, weightsName().MatchString), slices.IndexFunc(cells, valuesName().MatchString), len(cells)
	r.inset = slices.Index(spreadsheetCells(row.Line), cells[0])
	r.headed = r.inset >= 0
	return r.Pass(row)
}

// spreadsheetCells returns every cell of a line that has separators, the empty ones too; or else nil.
func spreadsheetCells(line input.Line) (cells []string) {
	if separator := line.Separator(); separator != 0 {
		cells, _ = line.Split(separator) // its fault is reported with the line's fields
	}
	return cells
}

// cellsOf cuts a line by the places of the headings where it can, so that a name may be
// missing or have spaces, and a column of numbers on the left may have no heading.
func (r *reader) cellsOf(line input.Line) ([]string, error) {
	all, end := spreadsheetCells(line), r.inset+r.width
	switch {
	case r.headed && len(all) >= end && len(input.Trim(all[end:])) == 0 && all[r.inset+r.weightAt]+all[r.inset+r.valueAt] != "":
		return all[r.inset:end], nil
	case r.width == 0 && slices.ContainsFunc(all, weightsName().MatchString) && slices.ContainsFunc(all, valuesName().MatchString):
		return input.Trim(all), nil
	}
	cells, err := line.Fields()
	return input.Trim(cells), err
}

func several(line int, name string) error {
	return input.Bad(line, "the quantity "+input.Quote(name), "one of each item").Advise("list an item once for each copy")
}

// placeColumns settles the order of an item's two cells, where no headings do.
func (r *reader) placeColumns(row input.Row, cells []string) error {
	// The published sets that give these on two lines put each value first.
	apart := r.size.given() && r.capacity.given() && r.size.lines[0] != r.capacity.lines[0]
	switch r.weightAt, r.valueAt, r.width = 0, 1, 2; {
	case r.valueFirst != "" || r.order.valueFirst:
		r.weightAt, r.valueAt = 1, 0
	case r.order.stated || len(cells) != 2:
	case r.order.doubt.N > 0:
		return r.order.doubt.Bad("a sign of which column is the weight").Advise(`put the headings "weight value" or "value weight" above the items`)
	case apart:
		return row.Bad("a sign of which is the weight").Advise(`write "N CAPACITY" on one line if it comes first, or else give --value-first`)
	}
	return nil
}

// checkTotal passes over the row in which a spreadsheet adds up the items, and refuses any other summary.
func (r *reader) checkTotal(row input.Row, cells []string) error {
	weight, value := fmt.Sprint(sum(r.weights.numbers)), fmt.Sprint(sum(r.values.numbers))
	if cmp.Or(amount(cells[r.weightAt]), weight) != weight || cmp.Or(amount(cells[r.valueAt]), value) != value || r.totalled {
		return row.Bad(fmt.Sprintf("an item, or one row of totals: weight %s and value %s", weight, value)).Advise("take the row out, or name the item")
	}
	r.totalled = true
	return nil
}

// isSummary reports whether a row of a table is called a total, or has sums where the items above have names.
func (r *reader) isSummary(cells []string) bool {
	if r.width < 3 || len(cells) != r.width {
		return false
	}
	rest := slices.Clone(cells)
	rest[r.weightAt], rest[r.valueAt] = "", ""
	return slices.ContainsFunc(rest, totalName().MatchString) || len(input.Trim(rest)) == 0 && isSum(r.weights.numbers, cells[r.weightAt]) && isSum(r.values.numbers, cells[r.valueAt])
}

func isSum(above []int, cell string) bool {
	return len(above) > 1 && amount(cell) == fmt.Sprint(sum(above))
}

// doubtLast refuses a last item that is the sum of three or more above it, unless the items were counted.
func (r *reader) doubtLast() error {
	last := len(r.weights.numbers) - 1
	if last < 3 || r.width == 0 || r.size.given() || r.totalled ||
		r.weights.numbers[last] != sum(r.weights.numbers[:last]) || r.values.numbers[last] != sum(r.values.numbers[:last]) {
		return nil
	}
	return input.Bad(r.weights.lines[last], "the sums of the rows above", "an item").
		Advise(fmt.Sprintf(`take the row out or, if it is an item, put "n = %d" above the table`, last+1))
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// amount drops a currency's sign from a cell.
func amount(cell string) string { return strings.Trim(cell, "$£€ ") }
