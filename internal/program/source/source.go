// Package source reads a student's program as text, with no compiler. Start at [Read] and [Code].
package source

import (
	"io"
	"strings"

	"clew/internal/exit"
	"clew/internal/lazy"
)

// Most bounds a source file, in bytes.
const Most = 1 << 20

// Read reads a source or an input, and refuses one of more than most bytes, a whole number of MiB.
func Read(from io.Reader, name string, most int64) (string, error) {
	text, err := io.ReadAll(io.LimitReader(from, most+1))
	if int64(len(text)) > most {
		return "", exit.Usagef("%s is longer than the limit of %d MiB", name, most>>20)
	}
	return string(text), exit.Usage(err)
}

const quoted = `"(\\.|[^"\\\n])*"`

var (
	pythonProse = lazy.Regexp(`#.*|(?s:""".*?"""|'''.*?''')|'(\\.|[^'\\\n])*'|` + quoted)
	otherProse  = lazy.Regexp("//.*|(?s:/\\*.*?\\*/|\"\"\".*?\"\"\")|`[^`]*`|" + `'(\\.|[^'\\\n])'|` + quoted)
)

// Code blanks the comments and strings of a source in the language of that ID. Every line stays where it was.
func Code(language, text string) string {
	prose := otherProse
	if language == "python" {
		prose = pythonProse
	}
	return prose().ReplaceAllStringFunc(text, func(words string) string {
		return " " + strings.Repeat("\n", strings.Count(words, "\n"))
	})
}

// JavaPackage matches the line that names a Java file's package. Its group is the name.
var JavaPackage = lazy.Regexp(`(?m)^[ \t]*package[ \t]+([\w.]+)[ \t]*;`)
