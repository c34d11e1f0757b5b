package source

import "testing"

func TestCodeHasNoCommentsOrStrings(t *testing.T) {
	for _, c := range [][3]string{
		{"python", "a // 2 # it's\nb('#', \"\\\"\")", "a // 2  \nb( ,  )"},
		{"python", "'''one\n\"two'''\nc", " \n\nc"},
		{"c", "#if a /* b\n*/ c('\"', \"//\") // d", "#if a  \n c( ,  )  "},
		{"cpp", "1'000'000 + f(1'000)", "1'000'000 + f(1'000)"},
		{"go", "a(`b\n\"`)", "a( \n)"},
		{"java", "a(\"\"\"\nb\"\"\")", "a( \n)"},
	} {
		if got := Code(c[0], c[1]); got != c[2] {
			t.Errorf("%q became %q", c[1], got)
		}
	}
}
