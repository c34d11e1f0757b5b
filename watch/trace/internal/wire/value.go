package wire

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/internal/lazy"
)

// isColour says whether a quoted word is one cell of a colouring, and not a row of letters.
var isColour = lazy.Match(`(?i)^.(red|green|blue|yellow|orange|purple|violet|pink|black|white|brown|cyan|magenta|gr[ae]y|none).$`)

// Cells reads a value as a grid. A list of lists, strings or objects gives its rows;
// a list of plain values gives one row, and is flat. Anything else is not ok.
func Cells(value string) (rows [][]string, flat, ok bool) {
	if !strings.HasPrefix(value, "[") && !strings.HasPrefix(value, "(") {
		return nil, false, false
	}
	list := items(value)
	flat = true
	for _, item := range list {
		flat = flat && !hasFields(item) && (!isQuoted(item) || utf8.RuneCountInString(unquote(item)) <= 1 || isColour(item))
	}
	if flat {
		row, ok := plain(list)
		return [][]string{row}, true, ok
	}
	rows = make([][]string, len(list))
	for i, item := range list {
		if isQuoted(item) {
			rows[i] = strings.Split(unquote(item), "")
			for j, cell := range rows[i] {
				rows[i][j] = legible(cell)
			}
		} else if fields, has := fieldsOf(item); has { // or else a null row, which has no cells
			if rows[i], ok = plain(fields); !ok {
				return nil, false, false
			}
		}
	}
	return rows, false, true
}

// Length returns the number of items of a list, even of one that was cut short.
func Length(value string) (length int, isList bool) {
	if !strings.HasPrefix(value, "[") {
		return 0, false
	}
	if length, err := strconv.Atoi(value[strings.LastIndexByte(value, ']')+1:]); err == nil {
		return length, true
	}
	return len(items(value)), true
}

// Corner keeps count items of a list, from first on, as far as its text shows them.
// The text may have been cut short. Rows are left out, since they are cropped too.
func Corner(value string, first, count int) string {
	if len(value) < 2 || value[0] != '[' {
		return value
	}
	list := items(value)
	switch list = list[min(first, len(list)):]; {
	case len(list) == 0 || isList(list[0]) || list[0][0] == '"':
		return "[…]"
	case len(list) < count:
		return "[" + strings.Join(list, ", ") + "…"
	}
	return "[" + strings.Join(list[:count], ", ") + "]"
}

// plain unquotes a row in place. It is not ok if any cell is a list or an object.
func plain(row []string) (_ []string, ok bool) {
	for i, cell := range row {
		if cell != "" && isQuoted(cell) {
			row[i] = cmp.Or(legible(unquote(cell)), " ")
		} else if strings.ContainsAny(cell, "[({") {
			return nil, false
		}
	}
	return row, true
}

// legible turns a char that holds a small number into that number, and zero into no cell.
func legible(cell string) string {
	switch {
	case cell == "\x00":
		return ""
	case len(cell) == 1 && cell[0] < ' ':
		return strconv.Itoa(int(cell[0]))
	}
	return cell
}

func isList(item string) bool   { return item[0] == '[' || item[0] == '(' }
func isQuoted(item string) bool { return item[0] == '"' || item[0] == '\'' }

// hasFields reports whether an item is a list, or an object such as Queen(1, 2) or Queen{1, 2}.
func hasFields(item string) bool {
	return item != "" && !isQuoted(item) && item[0] != '{' && strings.ContainsAny(item, "[({")
}

// fieldsOf returns the items of a list, or those fields of an object that are shown.
func fieldsOf(item string) (fields []string, has bool) {
	if !hasFields(item) {
		return nil, false
	}
	fields = items(item[strings.IndexAny(item, "[({"):])
	if last := len(fields) - 1; item[0] != '[' && last >= 0 && fields[last] == "…" {
		fields = fields[:last]
	}
	return fields, true
}

// items splits a list at its own commas. No item is empty.
func items(list string) []string {
	found := make([]string, 0, min(len(list)/3, Side))
	depth, start := 0, 1
	add := func(end int) {
		if item := strings.TrimSpace(list[start:end]); item != "" {
			found = append(found, item)
		}
		start = end + 1
	}
	for i := 0; i < len(list); i++ {
		switch c := list[i]; c {
		case '"', '\'':
			for i++; i < len(list) && list[i] != c; i++ {
				if list[i] == '\\' {
					i++
				}
			}
		case '[', '(', '{':
			depth++
		case ']', ')', '}':
			if depth--; depth == 0 {
				add(i)
				return found
			}
		case ',':
			if depth == 1 {
				add(i)
			}
		}
	}
	return found
}

func unquote(quoted string) string {
	rest := strings.TrimSuffix(quoted[1:], quoted[:1])
	if !strings.Contains(rest, `\`) {
		return rest
	}
	var text strings.Builder
	for rest != "" {
		r, _, tail, err := strconv.UnquoteChar(rest, quoted[0])
		if err != nil {
			return text.String() + rest
		}
		text.WriteRune(r)
		rest = tail
	}
	return text.String()
}
