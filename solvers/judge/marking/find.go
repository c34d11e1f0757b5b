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
	"clew/internal/lazy"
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

// uploaded splits the name that Canvas or Moodle gives a file into the student's part, and the name that it had.
var uploaded = lazy.Regexp(`^(?:(.+?_\d{3,})_\d{4,}|(.+_\d+)_assignsubmission_file)_(.+)$`)

// isUpload reports whether Canvas or Moodle named a file. Canvas gives each file a number
// of its own, so cs_101_2025_ann.c beside cs_101_2025_bo.c was named by a course's rule.
func isUpload(name string, beside []fs.DirEntry) bool {
	parts := uploaded().FindStringSubmatch(name)
	return parts != nil && (parts[2] != "" || !slices.ContainsFunc(beside, func(other fs.DirEntry) bool {
		return other.Name() != name && strings.HasPrefix(other.Name(), strings.TrimSuffix(name, parts[3]))
	}))
}

// Find lists the submissions in dir, by name. It passes over the paths to skip, and what an operating system leaves there.
func Find(dir string, skip ...string) ([]Submission, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, exit.Usage(err)
	}
	var all []Submission
	byStudent := map[string][]string{}
	for _, entry := range entries {
		name, at := entry.Name(), filepath.Join(dir, entry.Name())
		if isLitter(name) || slices.ContainsFunc(skip, func(other string) bool { return sameFile(at, other) }) {
			continue
		}
		if isUpload(name, entries) && entry.Type().IsRegular() && isSource(name) {
			parts := uploaded().FindStringSubmatch(name)
			byStudent[parts[1]+parts[2]] = append(byStudent[parts[1]+parts[2]], name)
			continue
		}
		all = append(all, Submission{name, func() (files, error) { return readEntry(dir, entry) }})
	}
	for _, names := range byStudent {
		all = append(all, uploads(dir, names)...)
	}
	if len(all) == 0 {
		return nil, exit.Usagef("%s has no submissions", dir)
	}
	return sorted(all), nil
}

// Whole takes dir itself as a submission if it holds just one program, as Gradescope's folder does.
// Of those found in it, any with a stray source may be another student's, and is kept too.
func Whole(dir string, found []Submission) []Submission {
	all, err := readTree(os.DirFS(dir))
	programs := all.programs("")
	if err != nil || len(programs) != 1 {
		return found
	}
	holds := func(s Submission, name string) bool { return strings.HasPrefix(name+"/", s.Name+"/") }
	whole, strays := Submission{path.Base(programs[0]), func() (files, error) { return all, nil }}, all.strays(programs)
	var others []Submission
	name := whole.Name
	for _, s := range found {
		if holds(s, programs[0]) {
			name = s.Name
		} else if slices.ContainsFunc(strays, func(stray string) bool { return holds(s, stray) }) {
			others = append(others, s)
		}
	}
	if len(others) > 0 {
		whole.Name = name
	}
	return sorted(append(others, whole))
}

func sorted(all []Submission) []Submission {
	return slices.SortedFunc(slices.Values(all), func(a, b Submission) int { return strings.Compare(a.Name, b.Name) })
}

// uploads makes a submission of each program among one student's files, and gives it the files that are not programs.
// A stray source is a submission too, since the names may only look like one student's.
func uploads(dir string, names []string) (all []Submission) {
	own, onDisk := files{}, map[string]string{}
	for _, name := range names {
		text, err := readSource(os.DirFS(dir), name)
		if former := uploaded().FindStringSubmatch(name)[3]; err == nil && onDisk[former] == "" {
			own[former], onDisk[former] = text, name
		} else {
			all = append(all, Submission{name, func() (files, error) { return files{name: text}, err }})
		}
	}
	programs := own.programs("")
	for _, name := range programs {
		all = append(all, Submission{onDisk[name], func() (files, error) {
			return own.without(func(other string) bool { return other != name && slices.Contains(programs, other) }), nil
		}})
	}
	for _, name := range own.strays(programs) {
		all = append(all, Submission{onDisk[name], func() (files, error) {
			return own.without(func(other string) bool { return other != name && languageOf(other) != "" }), nil
		}})
	}
	if len(all) == 0 {
		return []Submission{{names[0], func() (files, error) { return own, nil }}}
	}
	return all
}

func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{
		"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "node_modules", "venv", "CMakeFiles",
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
