package notebook

import (
	"cmp"
	"strings"
)

// Language is that of the code cells, in lower case and without a version, as in C++17.
// A notebook that does not say is clew's, and so Go.
func (nb *Notebook) Language() string {
	kernel := Get[Object](nb.Metadata, "kernelspec")
	name := cmp.Or(kernel.Text("name"), "clew")
	if name == "clew" || name == "gonb" {
		name = "go"
	}
	name = cmp.Or(kernel.Text("language"), Get[Object](nb.Metadata, "language_info").Text("name"), name)
	return strings.TrimRight(strings.ToLower(name), "0123456789 ")
}

// Lines returns the lines of the source, without their newlines.
func (c Cell) Lines() []string { return strings.Split(string(c.Source), "\n") }

// Magic returns the name of the magic that opens a code cell below any comments, if one does, and the rest of its line.
func (c Cell) Magic() (name, args string) {
	var first string
	for line := range strings.Lines(string(c.Source)) {
		if first = strings.TrimSpace(line); first != "" && !strings.HasPrefix(first, "//") {
			break
		}
	}
	if c.Type != Code || !strings.HasPrefix(first, "%") {
		return "", ""
	}
	name, args, _ = strings.Cut(strings.ReplaceAll(strings.TrimLeft(first, "%"), "\t", " "), " ")
	return strings.TrimSpace(name), strings.TrimSpace(args)
}

// StartsMain reports whether a line of a Go cell is the one after which the body of main begins.
func StartsMain(line string) bool {
	words := strings.Fields(line)
	return len(words) > 0 && (words[0] == "%%" || words[0] == "%main")
}
