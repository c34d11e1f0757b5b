package lab

import (
	"bytes"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/renameio/v2"

	"clew/internal/home"
	"clew/internal/lazy"
	"clew/render/handout"
)

// An Edition is the course for students, or the lecturer's, with the solutions.
type Edition struct {
	Folder     string // in the user's home, unless they name another
	installed  func(home.Dir) string
	folderMode fs.FileMode
	fileMode   fs.FileMode
}

// The editions. Only its owner can read a key, in the installation and in a copy.
var (
	Student = Edition{"clew-course", home.Dir.Notebooks, 0o755, 0o644}
	Key     = Edition{"clew-course-key", home.Dir.Key, 0o700, 0o600}
)

// write puts a file of the edition into dir, whole or not at all.
func (e Edition) write(dir, name string, content []byte) error {
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), e.folderMode); err != nil {
		return err
	}
	return renameio.WriteFile(file, content, e.fileMode, renameio.WithTempDir(filepath.Dir(file)))
}

// Install lays down both editions of the course in the folder source, if there is one.
func Install(source string, into home.Dir) error {
	student, key := Student.installed(into), Key.installed(into)
	if err := errors.Join(os.MkdirAll(student, Student.folderMode), os.MkdirAll(key, Key.folderMode)); err != nil {
		return err
	}
	notebooks, others, err := courseFiles(source)
	if err != nil {
		return err
	}
	var allKeys, allHandedOut []byte
	for _, name := range notebooks {
		handedOut, whole, err := handout.Editions(filepath.Join(source, name))
		if err != nil {
			return err
		}
		if err := errors.Join(Student.write(student, name, handedOut), Key.write(key, name, whole)); err != nil {
			return err
		}
		allKeys, allHandedOut = append(allKeys, whole...), append(allHandedOut, handedOut...)
	}
	for _, name := range others {
		content, err := os.ReadFile(filepath.Join(source, name))
		if err == nil {
			err = Key.write(key, name, content)
		}
		if err == nil && isPublic(name, content, allHandedOut, allKeys) {
			err = Student.write(student, name, content)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var (
	// privateName knows keys, and the sheets and seeds of a class, which exports leave beside the notebooks.
	privateName = lazy.Match(`(?i)(?:^|[^a-z])(?:keys?(?:-slides)?[./]|(?:solution|answer)s?[^a-z])|(?:^|[./])sheets[./]`)
	// privateContent knows a program with its markers in it, and a page that is a key.
	privateContent = lazy.Regexp(`BEGIN SOLUTION|class="edition">Key`)
)

// isPublic reports whether students get a file that lies beside the notebooks. They do not get one that only solutions
// name, such as the picture of an answer, nor one that a cell wrote with more in it than students' cells have.
func isPublic(name string, content, handedOut, keys []byte) bool {
	written, _ := regexp.Match(`%%writefile\b.*?[ /"]`+regexp.QuoteMeta(path.Base(name))+`[\\"]`, keys) // the pattern is sound
	if written && !quotesAll(handedOut, content) || privateContent().Match(content) {
		return false
	}
	return mentions(handedOut, name) || !mentions(keys, name) && !privateName(name)
}

// quotesAll reports whether each line of a file begins a line of the notebooks' JSON.
func quotesAll(notebooks, content []byte) bool {
	for line := range strings.Lines(string(content)) {
		opening := strings.TrimSuffix(strconv.Quote(strings.TrimSuffix(line, "\n")), `"`)
		if !bytes.Contains(notebooks, []byte(opening)) {
			return false
		}
	}
	return true
}

func mentions(notebooks []byte, file string) bool {
	name := path.Base(file)
	return bytes.Contains(notebooks, []byte(name)) || bytes.Contains(notebooks, []byte(url.PathEscape(name)))
}

// courseFiles leaves out the course's tests and Jupyter's checkpoints.
func courseFiles(source string) (notebooks, others []string, err error) {
	if _, err := os.Stat(source); errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	err = fs.WalkDir(os.DirFS(source), ".", func(name string, entry fs.DirEntry, err error) error {
		unwanted := err == nil && name != "." &&
			(strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata" || strings.HasSuffix(name, "_test.go"))
		switch {
		case unwanted && entry.IsDir():
			return fs.SkipDir
		case err != nil || unwanted || entry.IsDir():
		case strings.EqualFold(path.Ext(name), ".ipynb"):
			notebooks = append(notebooks, name)
		default:
			others = append(others, name)
		}
		return err
	})
	return notebooks, others, err
}
