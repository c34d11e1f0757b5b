package crossword

import (
	"bytes"
	"encoding/binary"

	"clew/solvers/internal/input"
)

// The layout of an Across Lite .puz file. After the header come the solution
// and the player's grid, a byte a cell; then strings that end in NUL; then sections.
const (
	puzMagic     = "ACROSS&DOWN\x00" // after two bytes of checksum
	puzWidth     = 0x2C
	puzHeight    = 0x2D
	puzClues     = 0x2E
	puzScrambled = 0x32
	puzHeader    = 0x34
)

func readPuz(data []byte) (*Problem, error) {
	cutShort := input.Bad(0, "a .puz file that is cut short", "a whole one")
	if len(data) < puzHeader {
		return nil, cutShort
	}
	rows, cols := int(data[puzHeight]), int(data[puzWidth])
	if binary.LittleEndian.Uint16(data[puzScrambled:]) != 0 {
		return nil, input.Bad(0, "a scrambled (locked) .puz file", "one whose answers can be read").Advise("unlock it and save it again")
	}
	const otherStrings = 3 // title, author and copyright; some programs leave out the notes
	rest := data[min(puzHeader+2*rows*cols, len(data)):]
	// The section that marks rebus cells has its name, its length, two bytes of checksum, and a byte a cell.
	_, rebus, hasRebus := bytes.Cut(rest, binary.LittleEndian.AppendUint16([]byte("GRBS"), uint16(rows*cols)))
	if bytes.Count(rest, []byte{0}) < int(binary.LittleEndian.Uint16(data[puzClues:]))+otherStrings || hasRebus && len(rebus) < 2+rows*cols {
		return nil, cutShort
	}
	if hasRebus && len(bytes.Trim(rebus[2:][:rows*cols], "\x00")) > 0 {
		return nil, input.Bad(0, "a rebus puzzle, with several letters in one cell", "one letter a cell")
	}
	answers := make([][]string, rows)
	for i, b := range data[puzHeader:][:rows*cols] {
		if b == '.' || b == ':' {
			b = '#'
		}
		answers[i/cols] = append(answers[i/cols], string(rune(b))) // ISO 8859-1 is the start of Unicode
	}
	return fromAnswers(answers, nil, false)
}
