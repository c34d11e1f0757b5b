package marking

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"clew/internal/lazy"
)

// This file knows how Canvas, Moodle and Gradescope deliver a student's files.

var uploadName = lazy.Regexp(`^(?:(.+?_\d{3,})_\d{4,}_|(.+_\d+)_assignsubmission_[a-z]+_?)(.*)$`)

// uploaded splits the name that Canvas or Moodle gives a file into the student's part, and the name that it had.
// Both are empty for any other name.
func uploaded(name string) (student, former string) {
	if parts := uploadName().FindStringSubmatch(name); parts != nil {
		return parts[1] + parts[2], parts[3]
	}
	return "", ""
}

// isUpload reports whether Canvas or Moodle named a file. Canvas gives each file a number
// of its own, so cs_101_2025_ann.c beside cs_101_2025_bo.c was named by a course's rule.
func isUpload(name string, beside []fs.DirEntry) bool {
	_, former := uploaded(name)
	return former != "" && (strings.Contains(name, "_assignsubmission_") || !slices.ContainsFunc(beside, func(other fs.DirEntry) bool {
		return other.Name() != name && strings.HasPrefix(other.Name(), strings.TrimSuffix(name, former))
	}))
}

// uploads makes a submission of each program among one student's files, and gives it the files that are not programs.
// A stray source is a submission too, since the names may only look like one student's.
func uploads(dir string, names []string) (all []Submission) {
	own, onDisk := files{}, map[string]string{}
	for _, name := range names {
		text, err := readSource(os.DirFS(dir), name)
		if _, former := uploaded(name); err == nil && onDisk[former] == "" {
			own[former], onDisk[former] = text, name
		} else {
			all = append(all, Submission{name, func() (files, error) { return files{name: text}, err }})
		}
	}
	for _, name := range names {
		_, former := uploaded(name)
		if first := resubmitted().ReplaceAllString(former, "$1"); onDisk[former] == name && onDisk[first] == "" && !own.isPart(former) {
			own[first], onDisk[first] = own[former], name
			delete(own, former)
		}
	}
	programs := own.programs("")
	for _, name := range programs {
		all = append(all, Submission{onDisk[name], func() (files, error) { return own.around(name), nil }})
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

// resubmitted matches the number by which Canvas makes board-1.py of a board.py that is handed in again.
var resubmitted = lazy.Regexp(`-\d+(\.[^.]+)$`)

// withoutAttachments drops the report or the comment of a student who has also handed in a program.
// By a course's own rule, cs_101_1001_ann.c and cs_101_1002_bo.pdf only look like one student's.
// Such a "student" is the only one, or has several programs.
func withoutAttachments(all []Submission) []Submission {
	students, programs, isAttachment := map[string]bool{}, map[string]int{}, map[string]bool{}
	for _, s := range all {
		if student, _ := uploaded(s.Name); student != "" {
			students[student] = true
			if isAttachment[s.Name] = s.lacksSource(); !isAttachment[s.Name] {
				programs[student]++
			}
		}
	}
	if len(students) == 1 {
		return all
	}
	return slices.DeleteFunc(all, func(s Submission) bool {
		student, _ := uploaded(s.Name)
		return isAttachment[s.Name] && programs[student] == 1
	})
}

// Whole is for a folder that may be one student's, as Gradescope's is. If it holds just one
// program, it is one submission. If it holds several, they share the modules that lie beside them.
func Whole(dir string, found []Submission) []Submission {
	all, err := readTree(os.DirFS(dir))
	isClass := slices.ContainsFunc(found, func(s Submission) bool { return uploadName().MatchString(s.Name) && !s.lacksSource() })
	if err != nil || isClass {
		return found
	}
	programs := all.programs("")
	if len(programs) != 1 {
		return sharing(all.without(func(name string) bool { return strings.Contains(name, "/") }), found)
	}
	holds := func(s Submission, name string) bool { return strings.HasPrefix(name+"/", s.Name+"/") }
	whole, strays := Submission{path.Base(programs[0]), func() (files, error) { return all, nil }}, all.strays(programs)
	var others, unread []Submission
	name := whole.Name
	for _, s := range found {
		switch {
		case holds(s, programs[0]):
			name = s.Name
		case slices.ContainsFunc(strays, func(stray string) bool { return holds(s, stray) }): // perhaps another student's
			others = append(others, s)
		case s.lacksSource():
			unread = append(unread, s)
		}
	}
	if len(others) == 0 {
		return []Submission{whole}
	}
	whole.Name = name
	return sorted(slices.Concat(others, unread, []Submission{whole}))
}

// sharing gives each program among the loose files those that are used, and drops the row of one that is included or imported.
func sharing(loose files, found []Submission) (all []Submission) {
	programs := loose.programs("")
	strays := loose.strays(programs)
	used := loose.without(func(name string) bool { return slices.Contains(strays, name) })
	for _, s := range found {
		_, isLoose := loose[s.Name]
		if slices.Contains(programs, s.Name) {
			s.read = func() (files, error) { return used.around(s.Name), nil }
		} else if isLoose && loose.isPart(s.Name) {
			continue
		}
		all = append(all, s)
	}
	return all
}
