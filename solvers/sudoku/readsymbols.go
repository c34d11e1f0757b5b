package sudoku

import (
	"slices"
	"strconv"
	"strings"

	"clew/solvers/internal/input"
)

// usualSymbols holds the symbols for every size, from 0 or from 1.
const usualSymbols = "0123456789ABCDEFGHIJKLMNOP"

// An alphabet holds the symbols that --symbols gave. Without them it works out each puzzle's own.
type alphabet struct{ symbols string }

func (a *alphabet) set(line int, symbols string) error {
	a.symbols = strings.ToUpper(symbols)
	distinct := slices.Compact(slices.Sorted(slices.Values([]byte(a.symbols))))
	if symbols != "" && (len(distinct) != len(a.symbols) || boxHeights[len(distinct)] == 0 || strings.Trim(a.symbols, usualSymbols+"QRSTUVWXYZ") != "") {
		return input.Bad(line, "--symbols "+input.Quote(symbols), "4, 6, 9, 12, 16 or 25 different digits or letters")
	}
	return nil
}

func (a alphabet) has(cell string) bool {
	return len(cell) == 1 && a.symbols != "" && strings.Contains(a.symbols, strings.ToUpper(cell))
}

// isBlank recognises every blank but 0, which may be a value.
func isBlank(cell string) bool {
	return cell == "" || cell == "-1" || len([]rune(cell)) == 1 && strings.ContainsAny(cell, ".Xx_*-·?□")
}

func isLetter(cell string) bool {
	return len(cell) == 1 && strings.Contains(usualSymbols[10:], strings.ToUpper(cell))
}

// problem makes a puzzle of rows that hold size² cells between them.
func (a alphabet) problem(size int, rows []input.Row) (*Problem, error) {
	s := shapeOf(size)
	symbols, err := a.symbolsOf(s, rows)
	if err != nil {
		return nil, err
	}
	digits := make([]uint8, 0, size*size)
	for _, r := range rows {
		for _, cell := range r.Cells {
			if len(cell) == 2 && cell[0] == '0' && input.IsNumber(cell) { // 07 is 7
				cell = cell[1:]
			}
			digit := slices.Index(symbols, strings.ToUpper(cell)) + 1
			if digit == 0 && !isBlank(cell) && cell != "0" {
				return nil, a.badCell(r.N, cell, symbols)
			}
			digits = append(digits, uint8(digit))
		}
	}
	return &Problem{shape: s, symbols: symbols, digits: digits}, nil
}

func (a alphabet) badCell(line int, cell string, symbols []string) error {
	err := input.Bad(line, input.Quote(cell), "a blank or a value from "+symbols[0]+" to "+symbols[len(symbols)-1])
	if a.symbols != "" {
		err.Expected = "a blank or one of " + a.symbols
	} else if input.HasWord(cell+cell, "") && len(cell) == 1 {
		err.Advice = "other symbols need --symbols"
	}
	return err
}

// symbolsOf works out how a puzzle writes its values: in letters or numbers, from 0 or from 1.
func (a alphabet) symbolsOf(s *shape, rows []input.Row) ([]string, error) {
	if a.symbols != "" {
		if len(a.symbols) != s.size {
			return nil, input.Bad(rows[0].N, "a sudoku of size "+strconv.Itoa(s.size), "size "+strconv.Itoa(len(a.symbols))+", as --symbols says")
		}
		return strings.Split(a.symbols, ""), nil
	}
	var zeros, blanks int
	var lettered, hasLast bool
	for _, r := range rows {
		lettered = lettered || r.Packed
		for _, cell := range r.Cells {
			switch {
			case cell == "0" || cell == "00":
				zeros++
			case isBlank(cell):
				blanks++
			default:
				lettered = lettered || s.size > 9 && isLetter(cell)
				hasLast = hasLast || cell == s.numbers[s.size-1] || strings.EqualFold(cell, usualSymbols[s.size:s.size+1])
			}
		}
	}
	fromZero := !hasLast && zeros > 0 && zeros <= s.size && (blanks > 0 || zeros == s.size && s.size > 9)
	switch {
	case s.size <= 9 && fromZero:
		return nil, input.Bad(rows[0].N, "0 beside other blanks, and no "+s.numbers[s.size-1], "one kind of blank").
			Advise("give --symbols " + usualSymbols[:s.size] + " if 0 is a value, or --symbols " + usualSymbols[1:s.size+1])
	case s.size <= 9 || !lettered && !fromZero:
		return s.numbers, nil
	case !lettered:
		return append([]string{"0"}, s.numbers[:s.size-1]...), nil
	case fromZero:
		return strings.Split(usualSymbols[:s.size], ""), nil
	}
	return strings.Split(usualSymbols[1:s.size+1], ""), nil
}
