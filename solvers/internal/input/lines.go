package input

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Line is one line of text, without its line end.
type Line struct {
	N    int // from 1
	Text string
}

// Bad returns the error that the line is not what was expected.
func (l Line) Bad(expected string) *Error {
	return Bad(l.N, Quote(strings.TrimSpace(l.Text)), expected)
}

// Decode gives as UTF-8 a text that is in UTF-8 or, after a byte order mark, UTF-16.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, encoding.BOMOverride(transform.Nop))
}

// A Scanner reads text as it comes.
type Scanner struct {
	Names bool // in source code, a quoted word in a list is one cell, and not a row of letters

	lines    *bufio.Scanner
	n        int
	spent    int  // bytes since the last puzzle
	pieces   int  // lines, lists and named values since then
	searched int  // bytes of the next line that are known to hold no line end
	afterCR  bool // a line feed here ends no line
}

// NewScanner returns a scanner of r.
func NewScanner(r io.Reader) *Scanner {
	s := &Scanner{lines: bufio.NewScanner(Decode(r))}
	s.lines.Buffer(nil, MaxText)
	s.lines.Split(s.split)
	return s
}

// NextPuzzle starts the counts towards [MaxText] and [MaxLines] again.
func (s *Scanner) NextPuzzle() { s.spent, s.pieces = 0, 0 }

func (s *Scanner) countPiece() error {
	if s.pieces++; s.pieces > MaxLines {
		return TooMany(s.n, MaxLines, "lines, lists and named values for one puzzle")
	}
	return nil
}

// EachLine calls use with every line, in plain characters. It stops at the first error.
func (s *Scanner) EachLine(use func(Line) error) error {
	for s.lines.Scan() {
		text := s.lines.Text()
		s.n++
		if s.spent += len(text) + 1; s.spent > MaxText {
			return TooMany(s.n, MaxText>>20, "MiB of text for one puzzle")
		} else if strings.IndexByte(text, 0) >= 0 {
			return Bad(s.n, "a NUL byte", "text").Advise(saveAsText)
		} else if length(text) < len(text) { // it is not all ASCII
			text = plainSigns.Replace(strings.Map(plain, text))
		}
		if err := cmp.Or(s.countPiece(), use(Line{s.n, text})); err != nil {
			return err
		}
	}
	if errors.Is(s.lines.Err(), bufio.ErrTooLong) {
		return TooMany(s.n+1, MaxText>>20, "MiB in one line")
	}
	return s.lines.Err()
}

// split ends a line at LF, CR or CRLF.
func (s *Scanner) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		advance, data = 1, data[1:]
	}
	for ; s.searched < len(data); s.searched = min(s.searched+256, len(data)) { // in steps, or a file of CRs would be searched for LF again and again
		part := data[s.searched:min(s.searched+256, len(data))]
		if end := min(uint(bytes.IndexByte(part, '\n')), uint(bytes.IndexByte(part, '\r'))); int(end) >= 0 {
			line, s.afterCR, s.searched = data[:s.searched+int(end)], part[end] == '\r', 0
			return advance + len(line) + 1, line, nil
		}
	}
	if atEOF && len(data) > 0 {
		return advance + len(data), data, bufio.ErrFinalToken
	}
	return 0, nil, nil
}

// plainSigns and plain undo what word processors and web pages do to signs, quotes and spaces.
var plainSigns = strings.NewReplacer("−", "-", "–", "-", "“", `"`, "”", `"`, "‘", "'", "’", "'", "…", "...")

func plain(r rune) rune {
	switch {
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Cf, r): // invisible
		return -1
	case '！' <= r && r <= '～': // full width
		return r - '！' + '!'
	}
	return r
}
