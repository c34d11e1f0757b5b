package marking

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"clew/internal/exit"
	"clew/internal/program/source"
)

// A Submission is a file, a folder or a zip that one student handed in.
type Submission struct {
	Name string // as it is on disk
	read func() (files, error)
}

// The limits of one submission.
const (
	mostEntries = 5000 // of any kind
	mostSources = 100
)

// Find lists the submissions in dir, by name. It passes over the paths to skip, and what an operating system leaves there.
func Find(dir string, skip ...string) ([]Submission, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, exit.Usage(err)
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		at := filepath.Join(dir, entry.Name())
		return isLitter(entry.Name()) || slices.ContainsFunc(skip, func(other string) bool { return sameFile(at, other) })
	})
	var all []Submission
	byStudent := map[string][]string{}
	for _, entry := range entries {
		name := entry.Name()
		if student, _ := uploaded(name); isUpload(name, entries) && entry.Type().IsRegular() && isSource(name) {
			byStudent[student] = append(byStudent[student], name)
		} else {
			all = append(all, Submission{name, func() (files, error) { return readEntry(dir, entry) }})
		}
	}
	for _, names := range byStudent {
		all = append(all, uploads(dir, names)...)
	}
	if len(all) == 0 {
		return nil, exit.Usagef("%s has no submissions", dir)
	}
	return sorted(withoutAttachments(all)), nil
}

func sorted(all []Submission) []Submission {
	return slices.SortedFunc(slices.Values(all), func(a, b Submission) int { return strings.Compare(a.Name, b.Name) })
}

// lacksSource reports whether a submission is plainly no program, such as a PDF.
func (s Submission) lacksSource() bool {
	all, err := s.read()
	return err == nil && len(all) == 0
}

func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{
		"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "node_modules", "venv", "CMakeFiles",
		"submission_metadata.yml", // in Gradescope's export of a class
	}, name)
}

func isVirtualEnv(tree fs.FS, dir string) bool {
	_, err := fs.Stat(tree, path.Join(dir, "pyvenv.cfg"))
	return err == nil
}

func sameFile(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return err1 == nil && err2 == nil && os.SameFile(first, second)
}

// readEntry follows no link, which could lead to the lecturer's files or another student's.
func readEntry(dir string, entry fs.DirEntry) (files, error) {
	switch {
	case entry.IsDir():
		return readTree(os.DirFS(filepath.Join(dir, entry.Name())))
	case !entry.Type().IsRegular():
		return nil, errors.New("it is a link or a device, and not a file")
	}
	all := files{}
	return all, all.add(os.DirFS(dir), entry.Name(), true)
}

func readTree(tree fs.FS) (files, error) {
	all := files{}
	return all, all.addTree(tree, "", true)
}

func (f files) addTree(tree fs.FS, under string, unzip bool) error {
	found, entries := files{}, 0
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case err != nil:
			return err
		case entries > mostEntries || len(f)+len(found) > mostSources:
			return fmt.Errorf("it has more than %d files, or more than %d of source", mostEntries, mostSources)
		case name != "." && entry.IsDir() && (isLitter(entry.Name()) || isVirtualEnv(tree, name)):
			return fs.SkipDir
		case isLitter(entry.Name()) || !entry.Type().IsRegular():
			return nil
		}
		return found.add(tree, name, unzip)
	})
	for name, text := range found {
		f[path.Join(under, name)] = text
	}
	return err
}

// add takes a file if it is source, or the sources in it if it is a zip. A zip within a zip is left shut.
func (f files) add(tree fs.FS, name string, unzip bool) (err error) {
	if isSource(name) {
		f[name], err = readSource(tree, name)
		return err
	}
	if !unzip || !strings.EqualFold(path.Ext(name), ".zip") {
		return nil
	}
	file, err := tree.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(file.(io.ReaderAt), info.Size())
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return f.addTree(archive, name, false)
}

func readSource(tree fs.FS, name string) (string, error) {
	file, err := tree.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return source.Read(file, name, source.Most)
}
