package cell

import (
	"fmt"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for _, test := range []struct{ code, directives, declarations string }{
		{"func f() {}\n%% -n 3\nf()", `1 %% "-n 3";`, "func f() {}"},
		{"!echo a \\\r\nb\r\n//gonb:% env A b\r\nconst c = 1", `0 ! "echo a  b";2 %env "A b";`, "\n\n\nconst c = 1"},
		{"var s = `\n%%\n!`\n%main", `3 %main "";`, "var s = `\n`+`%%\n`+`!`"},
		{"// `\nvar c = '`' /* ` */\n!echo `\n%ls", "2 ! \"echo `\";3 %ls \"\";", "// `\nvar c = '`' /* ` */"},
		{"/*\n!rm a\n%%\n//gonb:%ls\npackage */\n%%", `5 %% "";`, "/*\n !rm a\n %%\n //gonb:%ls\n package */"},
		{"!ls /*\n// /*\n%ls", `0 ! "ls /*";2 %ls "";`, "\n// /*"},
		{"%%bash\n%ls\nfunc f() {}", `0 %%bash "";`, ""},
		{"% \n%\n", `0 % "";`, "\n%"},
	} {
		c := Parse(test.code)
		got := ""
		for _, d := range c.Directives {
			got += fmt.Sprintf("%d %s %q;", d.Line, d.Name(), d.Rest())
		}
		if got != test.directives || c.Declarations() != test.declarations {
			t.Errorf("%q: got %s and %q, want %s and %q", test.code, got, c.Declarations(), test.directives, test.declarations)
		}
	}
}

func TestLocals(t *testing.T) {
	c := Parse("var top int\n%%\na := 1\nvar b int\nfor c, d := range x {}\nfor e := range 3 {}\nfor top = range 3 {}\nfor range 3 { top = 1 }")
	if got := strings.Join(c.Locals(), " "); got != "a b c d e" {
		t.Errorf("got %q", got)
	}
}

func TestTheLastExpression(t *testing.T) {
	for code, want := range map[string]string{
		"%%\nx := 1\nx + 1 // two\n\n":        "x + 1",
		"%%\nx := 1; x":                       "x",
		"%%\nf(1).\n\tg(func() {\nh()\n})":    "f(1).\n\tg(func() {\nh()\n})",
		"func f() int { return 1 }\n!ls\nf()": "f()",
		"%%\nf();":                            "",
		"%%\nif x := f(); ok { g() }":         "",
		"%%\nfor {\nf()":                      "",
		"f()\n%%":                             "",
		"func main() {}\nf()":                 "",
		"var x = 1 +\n2":                      "",
		"%%bash\nls":                          "",
	} {
		c, got := Parse(code), ""
		if c.Shown() != nil {
			got = c.Only()[c.last.from:c.last.to]
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", code, got, want)
		}
	}
}

// Error labels count lines, so a rewrite must keep every one.
func FuzzLinesKeepTheirNumbers(f *testing.F) {
	f.Add("!a \\\nb\n%%\nf(`\n%x`)\n% \\")
	f.Add("const a = 1\n a +\n1 // b")
	f.Fuzz(func(t *testing.T, code string) {
		c := Parse(code)
		c.Completeness()
		for i, line := range c.Enclose("f(", ")").lines[:len(c.lines)] {
			if typed, _ := AsTyped(line, 1); typed != c.lines[i] && !strings.Contains(code, addedFrom) {
				t.Errorf("%q came back as %q", c.lines[i], typed)
			}
		}
		if got := c.Only("%%", "!"); strings.Count(got, "\n") != strings.Count(code, "\n") {
			t.Errorf("%q became %q", code, got)
		}
	})
}
