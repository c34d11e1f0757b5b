// Package roster reads the list of a class, from a CSV file as Canvas, Moodle or a spreadsheet saves it. Start at [Read].
package roster

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"clew/internal/lazy"
)

// The limits of a roster.
const maxSize, maxStudents = 16 << 20, 5000

// A Student is one row of a roster.
type Student struct {
	Name string
	ID   string // what tells them from a namesake; empty if the roster has nothing of the kind
}

// Identity is the same for a student in every version of a roster.
func (s Student) Identity() string { return strings.ToLower(cmp.Or(s.ID, s.Name)) }

var unfitInName = lazy.Regexp(`[^\pL\pM\pN]+`)

// FileName is the student's name and id, in signs that every file system takes.
func (s Student) FileName() string {
	plain := func(text string) string { return fmt.Sprintf("%.30s", unfitInName().ReplaceAllString(text, "-")) }
	if s.ID == s.Name {
		return strings.Trim(plain(s.Name), "-")
	}
	return strings.Trim(plain(s.Name)+"-"+plain(s.ID), "-")
}

// Read returns the students in a file, in its order. An error names the file and, where it can, the line.
func Read(path string) ([]Student, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, encoding.BOMOverride(transform.Nop)), maxSize+1))
	if err != nil {
		return nil, err
	}
	students, err := parse(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return students, nil
}

func parse(text string) ([]Student, error) {
	switch {
	case len(text) > maxSize:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxSize>>20)
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		return nil, errors.New(`it is not text in UTF-8: save it from the spreadsheet as "CSV UTF-8"`)
	}
	text = norm.NFC.String(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text))
	rows, found, err := open(text)
	if err != nil {
		return nil, err
	}
	class := class{lines: map[string]int{}}
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		line, _ := rows.FieldPos(0)
		student, err := found.student(row)
		if err == nil && student.Name != "" {
			err = class.add(student, line)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
	if len(class.students) == 0 {
		return nil, errors.New("it has no students below its headings")
	}
	return class.students, nil
}

// open reads up to the row of headings, which decides the separator. A title may stand above it.
func open(text string) (*csv.Reader, columns, error) {
	var best *csv.Reader
	var found columns
	for _, separator := range ",;\t" {
		c := headings(reader(text, separator))
		if cmp.Or(c.count()-found.count(), c.row-found.row) > 0 {
			best, found = reader(text, separator), c
		}
	}
	if best == nil {
		return nil, found, errors.New(`it has no row of headings: name a column "Name", or two "First name" and "Last name", and any other "ID" or "Email"`)
	}
	for range found.row {
		_, _ = best.Read() // a title need not be CSV
	}
	return best, found, nil
}

func reader(text string, separator rune) *csv.Reader {
	rows := csv.NewReader(strings.NewReader(text))
	rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace = separator, -1, separator != '\t'
	return rows
}

// headings finds the first row that has some. One that stands alone, such as "Students", is a title if a better row follows.
func headings(rows *csv.Reader) (found columns) {
	const titleRows = 10
	between := false // a row that may be a student's has followed the one that was found
	for n := range titleRows {
		row, err := rows.Read()
		c, worded := columnsOf(row), 0
		for _, field := range row {
			if strings.ContainsFunc(field, unicode.IsLetter) {
				worded++
			}
		}
		if err != nil || c.count() == 0 || found.row > 0 && c.count() == 1 && (between || len(c.whole) == 0) {
			between = between || found.row > 0 && worded > 0
			continue
		}
		c.row = n + 1
		if found = c; worded > 1 {
			break
		}
	}
	return found
}

// The headings that are understood, in lower case and without spaces or signs; the most trusted first.
var (
	givenNames  = []string{"firstname", "givenname", "givennames", "forename", "forenames", "first"}
	familyNames = []string{"lastname", "surname", "familyname", "last"}
	wholeNames  = []string{"fullname", "studentname", "name", "student", "names", "students"}
	// Moodle's "Identifier" is last, since it differs from one assignment to the next.
	identifiers = []string{"id", "studentid", "studentnumber", "studentno", "sid", "userid", "sisuserid", "emailaddress", "email",
		"idnumber", "username", "sisloginid", "canvasuserid", "loginid", "sisid", "login", "netid",
		"matriculationnumber", "registrationnumber", "candidatenumber", "rollnumber", "rollno", "identifier"}
)

// columns holds the places of the headings of each kind.
type columns struct {
	given, family, whole, ids []int
	names                     []string // of all the columns
	row                       int      // their place among the rows, from 1
}

func columnsOf(row []string) columns {
	headings := make([]string, len(row))
	for i, heading := range row {
		headings[i] = strings.ToLower(unfitInName().ReplaceAllString(heading, ""))
		if strings.Contains(heading, "#") && !slices.Contains(identifiers, headings[i]) { // "Student #", unlike "Student ID #"
			headings[i] += "no"
		}
	}
	places := func(wanted []string) (found []int) {
		for _, heading := range wanted {
			if at := slices.Index(headings, heading); at >= 0 {
				found = append(found, at)
			}
		}
		return found
	}
	return columns{places(givenNames), places(familyNames), places(wholeNames), places(identifiers), slices.Clone(row), 0}
}

func (c columns) count() int { return len(c.given) + len(c.family) + len(c.whole) + len(c.ids) }

// student returns the student in a row, or one with no name if the row is not a student's.
func (c columns) student(row []string) (Student, error) {
	if slices.Equal(row, c.names) { // as above each group
		return Student{}, nil
	}
	if width := len(c.names); len(row) > width && strings.TrimSpace(strings.Join(row[width:], "")) != "" {
		return Student{}, fmt.Errorf("it has %d fields, and the headings %d: put quotes round a name with a comma in it", len(row), width)
	}
	first := func(places []int) string {
		for _, at := range places {
			if at < len(row) && tidy(row[at]) != "" {
				return tidy(row[at])
			}
		}
		return ""
	}
	given, family, whole, id := first(c.given), first(c.family), first(c.whole), first(c.ids)
	if len(c.given) == 0 || len(c.family) == 0 { // "Name, Surname" is a pair, and so is "First name, Name"
		given, family, whole = cmp.Or(given, whole), cmp.Or(family, whole), ""
		if given == family {
			family = ""
		}
	}
	id = withPoint().ReplaceAllString(id, "$1")
	s := Student{cmp.Or(strings.TrimSpace(given+" "+family), whole, id), id}
	if s.FileName() == "" || isNobody(s.Name) { // the former has only dashes or the like
		return Student{}, nil
	}
	return s, nil
}

var (
	withPoint = lazy.Regexp(`^(\d+)[.,]0+$`) // a whole number, as a spreadsheet may write it
	// isNobody knows the rows that Canvas adds, and those that sum up a column.
	isNobody = lazy.Match(`(?i)^(points possible|student, test|test student|(grand |overall |class )?(total|average)s?\b[\d .,:]*)$`)
)

// tidy makes a field one line, and unwraps the ="…" in which Canvas and Excel keep text from being a formula.
func tidy(field string) string {
	if strings.HasPrefix(field, `="`) && strings.HasSuffix(field[2:], `"`) {
		field = field[2 : len(field)-1]
	}
	return strings.Join(strings.FieldsFunc(field, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// A class is the students so far, each of whom can be told from the others.
type class struct {
	students []Student
	lines    map[string]int // by identity, by file name, and by whole row
}

func (c *class) add(s Student, line int) error {
	identity, file, row := "identity "+s.Identity(), "file "+strings.ToLower(s.FileName()), "row "+s.ID+"\n"+s.Name
	switch earlier := cmp.Or(c.lines[identity], c.lines[file]); {
	case s.ID != "" && c.lines[row] > 0:
		return nil // listed once for each of their groups
	case earlier > 0:
		return fmt.Errorf("%q cannot be told from the student on line %d: give each their own ID or Email", s.Name, earlier)
	case len(c.students) == maxStudents:
		return fmt.Errorf("the limit is %d students", maxStudents)
	}
	c.students, c.lines[identity], c.lines[file], c.lines[row] = append(c.students, s), line, line, line
	return nil
}
