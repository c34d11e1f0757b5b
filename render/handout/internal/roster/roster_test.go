package roster

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"clew/internal/testkit"
)

func read(t *testing.T, text string) ([]Student, error) {
	t.Helper()
	return Read(testkit.Write(t, filepath.Join(t.TempDir(), "class.csv"), text))
}

func TestEveryFormOfRoster(t *testing.T) {
	const spreadsheet = "Name,Student ID\nZoë One,11\nKim Two,22\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(spreadsheet, ",", "\t"))
	testkit.Check(t, err)
	numbered, byEmail := []Student{{"Zoë One", "11"}, {"Kim Two", "22"}}, []Student{{"Zoë One", "z@example.org"}, {"Kim Two", "k@example.org"}}
	for text, want := range map[string][]Student{
		spreadsheet: numbered, utf16: numbered, strings.ReplaceAll(spreadsheet, "\n", "\r"): numbered,
		"Class list;;\r\n\r\n SURNAME ;First_Name;ID\r\nOne;Zoe\u0308;11\r\n;;\r\nTwo ; \"Kim\";22\r\nTwo;Kim;22": numbered,
		"Name,Surname,ID\nZoë,One,11\nKim,Two,22\n":                                                               numbered,
		"```\nName,ID\n-,-\nZoë One,11.0\nKim Two,22.0\nTotal,33\n```\n":                                          numbered,
		"Students,,\nName,ID,Email\nZoë One,11,z\nKim Two,22,k\n":                                                 numbered,
		"Students,2\nAutumn term,\nName,ID\nZoë One,11\nName,ID\nKim Two,22\n":                                    numbered,
		"Students;\n;\nName;Year\nZoë One;First\n":                                                                {{"Zoë One", ""}},
		"Name,Year,Role\nZoë One,First,Student\n":                                                                 {{"Zoë One", ""}},
		"Student ID #,Name\n11,Zoë One\n22,Kim Two\n":                                                             numbered,
		"Student #,Name\n11,Zoë One\n22,Kim Two\n":                                                                numbered,
		"name,canvas_user_id,user_id,login_id,group_name\nZoë One,11,,z,A\nKim Two,22,,k,A\n":                     numbered,
		"name\nZoë One\n": {{"Zoë One", ""}},
		// Canvas, with its rows that are no students, in both its layouts.
		"\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10.00\n" +
			"\"One, Zoë\",11,U1,z,A,9\n\"=\"\"=Two\"\"\",22,,k,A,\n\"Student, Test\",99,,f00,A,\n": {{"One, Zoë", "11"}, {"=Two", "22"}},
		"LastName;FirstName;ID;SIS Login ID;Section\n    Points Possible;;;;\nOne;Zoë;11;z;A\nTwo;Kim;22;k;A\nStudent;Test;99;f00;A\n": numbered,
		// Moodle's grades, and its grading worksheet.
		"\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\"\nZoë,One,,,z@example.org\nKim,Two,7,,k@example.org\n":                         byEmail,
		"\ufeffIdentifier,\"Full name\",\"Email address\",Status\n\"Participant 5\",\"Zoë One\",z@example.org,\n\"Participant 6\",\"Kim Two\",k@example.org,\n": byEmail,
	} {
		got, err := read(t, text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "no row of headings",
		"Zoë One,11\n":              "no row of headings",
		"Name,ID\n":                 "no students",
		"Name\nZo\xeb\n":            "CSV UTF-8",
		"Name\nKim\nkim\n":          `line 3: "kim" cannot be told from the student on line 2`,
		"Name,ID\nKim,1\nZoë,1\n":   "line 3",
		"Name,ID\nOne, Zoë,11\n":    "line 2: it has 3 fields",
		"Name,ID\n\"Kim,1\nZoë,2\n": "line 2",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAFileNameStaysInItsFolder(t *testing.T) {
	if got := (Student{"../O'Né, 李", "a/b"}).FileName(); got != "O-Né-李-a-b" {
		t.Errorf("got %q", got)
	}
}
