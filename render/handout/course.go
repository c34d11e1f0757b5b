package handout

import (
	"clew/render/handout/internal/edition"
	"clew/render/handout/internal/notebook"
)

// Editions returns a notebook of a course as students get it, and as its lecturer does: whole, and labelled as the key.
func Editions(path string) (student, key []byte, err error) {
	nb, err := notebook.Read(path)
	if err != nil {
		return nil, nil, err
	}
	e, err := edition.Make(path, nb, true)
	if err != nil {
		return nil, nil, err
	}
	handedOut, err := e.Notebook("", func(string) {})
	if err != nil {
		return nil, nil, err
	}
	if student, err = handedOut.Bytes(); err != nil {
		return nil, nil, err
	}
	edition.LabelKey(nb)
	key, err = nb.Bytes()
	return student, key, err
}

// HasSolutions reports whether the file is a notebook that holds something that students are not to get.
func HasSolutions(path string) bool {
	nb, err := notebook.Read(path)
	if err != nil {
		return false
	}
	e, err := edition.Make(path, nb, true)
	return err == nil && e.Withheld > 0
}
