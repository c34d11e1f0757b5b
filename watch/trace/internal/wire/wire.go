// Package wire is how a traced program reports on itself, whatever its language.
// It writes lines to descriptor 3, with tabs between their fields:
//
//	F id line name parameter…    a function, before its first call
//	V line printed name value    a variable's value differs from the last one sent
//	C id line printed            a call from that line; V lines have given its arguments
//	R line printed [value]       the latest call returns
//	U line printed               the latest call is ended by an exception
//	X line message               the program is dying; the message may be empty
//
// printed is the size of standard output so far; a V line needs it only where a line
// has changed a list, a set or a dictionary. A value is written much as Python
// would: 5, 'Q', "text", [[0, 1], [1, 0]], {1, 3}, {0: 2}. A list is cut at [Side] items,
// and its length then follows its closing bracket. A set or a dictionary is whole, or else {…}.
// An object gives its first two plain fields, and an ellipsis if it has more: Node(5, …).
//
// Variables are known by name alone. They are the
// arguments of the latest call, the fields of those, and what it can see of globals
// and enclosing variables. An adapter looks at them as a call begins, after a line that
// may write to memory, and on coming back to a caller.
//
// Looking is most of the cost, and most lines are those of a helper such as isSafe. So a
// function that has returned [Calm] times, with no call made and no list changed, is no
// longer looked into. Whatever it does change is seen on coming back to its caller.
//
// After so many calls, or [Looks] looks, it only counts: it sends "C id", "R" and "U".
package wire

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
)

// How much an adapter reports in full.
const (
	Looks = 6_000_000
	Calm  = 50
	Side  = 81 // items of a list, or characters of a string: enough for a sudoku in one line
)

// Environment hands those limits to an adapter, with the number of calls to report in full.
func Environment(calls int) []string {
	return []string{fmt.Sprint("CLEW_CALLS=", calls), fmt.Sprint("CLEW_LOOKS=", Looks), fmt.Sprint("CLEW_CALM=", Calm), fmt.Sprint("CLEW_SIDE=", Side)}
}

// A Report is the fields of one line. It is valid until the next is read.
type Report [][]byte

// Text returns field i, or "" if there is none.
func (r Report) Text(i int) string {
	if i >= len(r) {
		return ""
	}
	return string(r[i])
}

// Int returns field i, or 0 if that is no number.
func (r Report) Int(i int) int32 {
	n, _ := strconv.ParseInt(r.Text(i), 10, 32)
	return int32(n)
}

// Read calls take for each whole line, until the program closes the pipe or is killed.
func Read(pipe io.Reader, take func(kind byte, fields Report)) {
	lines := bufio.NewReaderSize(pipe, 1<<20)
	var fields Report
	for {
		line, err := lines.ReadSlice('\n')
		for err == bufio.ErrBufferFull { //nolint:errorlint // bufio does not wrap it
			_, err = lines.ReadSlice('\n')
			line = nil // too long to be of use
		}
		if err != nil {
			return
		}
		if len(line) < 2 {
			continue
		}
		fields = fields[:0]
		for field := range bytes.SplitSeq(line[:len(line)-1], []byte{'\t'}) {
			fields = append(fields, field)
		}
		take(line[0], fields[1:])
	}
}
