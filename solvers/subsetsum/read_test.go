package subsetsum

import (
	"math/rand/v2"
	"slices"
	"testing"

	"clew/solvers/internal/input/inputtest"
)

var reading = inputtest.Reader[*Problem](read)

const oneCase = "3 6\n2 -4 10\n"

var caseForms = map[string]string{
	"counted":          "1\n3 6\n2 -4 10\n",
	"wrapped":          "1\n3 6\n2 -4\n10\n",
	"titled":           "Sample Input 1:\n1\n\nN K\n3\t6 # N and K\n\n2\t−4\t+10\n",
	"spreadsheet":      "Week 3;;\n3;6;\n2;-4;10\n;;\n",
	"array":            "arr[] = {2, -4, 10}, sum = 6",
	"list":             "Example 1:\nInput: nums = [2,-4,10], target = 6\nOutput: 0\nExplanation: -4 + 10 = 6, and 1 = 1.\n",
	"target first":     "K = 6\nvalues = [\n  2,\n  -4,\n  10,\n]\n",
	"with n":           "N = 3, arr[] = {2, -4, 10}, sum = 6",
	"n last":           "nums = [2, -4, 10]\ntarget = 6\nn = len(nums)\n",
	"m for a length":   "nums = [2, -4, 10]\ntarget = 6\nm = len(nums)\n",
	"C":                "int set[] = { 2, -4, 10 };\nint sum = 6;\nint n = 3;\n",
	"Go":               "nums := []int{2, -4, 10}\ntarget := 6\n",
	"JSON":             `{"nums": [2.0, "-4", 10], "target": 6}`,
	"a judge's page":   "Sample Input 1:\n1\n3 6\n2 -4 10\nSample Output 1:\n1\nExplanation:\n-4 10\n",
	"a console":        "nums =\n[2,-4,10]\ntarget =\n6\n",
	"no names":         "[2,-4,10]\n6\n",
	"no brackets":      "arr = 2, -4, 10\nsum = 6.\n",
	"sizeof":           "long a[] = {2L, -4L, 10L};\nlong sum = 6L;\nint n = sizeof(a)/sizeof(a[0]);\n",
	"a function":       "List<Integer> nums = Arrays.asList(2, -4, 10);\nint target = 6;\nSystem.out.println(count(nums, target));\n",
	"one on each line": "3 6\n2\n-4\n10\n",
	"a textbook":       "A = {2, -4, 10} and d = 6",
	"prompts":          "Enter the elements: 2 -4 10\nEnter the sum: 6",
	"typed Python":     "nums: list[int] = [2, -4, 10]\ntarget: int = 6",
	"C++":              "std::vector<int> v{2, -4, 10};\nint k = 6;",
	"labelled":         "Values: 2, -4, 10\nTarget: 6\n",
}

func TestReadForms(t *testing.T) {
	reading.Same(t, oneCase, caseForms)
	reading.Same(t, oneCase+"0 0\n\n1 5\n5\n", map[string]string{
		"counted":  "3\n" + oneCase + "0 0\n1 5\n5\n",
		"assigned": "a = [2,-4,10], k = 6\na = [], k = 0\na = [5], k = 5\n",
		"JSON":     `[{"target": 6, "nums": [2,-4,10]}, {"nums": [], "target": 0}, {"nums": [5], "target": 5}]`,
	})
}

func TestReadTellsACountOfCasesFromACountOfValues(t *testing.T) {
	for text, want := range map[string]string{
		"2\n1 3\n4":                       "2 4\n1 3\n",
		"2\n3 1\n4":                       "2 4\n3 1\n",
		"1\n1\n5":                         "1 5\n1\n",
		"1\n1\n5\n6":                      "1 6\n5\n",
		"1\n1\n5\n2\n7 8\n9":              "1 5\n1\n2 9\n7 8\n",
		"2\n1 3\n4\n2\n7 8\n9":            "2 4\n1 3\n2 9\n7 8\n",
		"2\n1 3\n4\n2 9\n7 8":             "1 3\n4\n2 9\n7 8\n",
		"2\n1 3\n4\n0 9":                  "1 3\n4\n0 9\n\n",
		"2\n1 3\n4\nOutput:\n1\n\n1 9\n7": "2 4\n1 3\n1 9\n7\n",
		"Constraints: few\n\n1\n1 3\n4":   "1 3\n4\n",
	} {
		if got, err := reading.All(text); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	reading.Refused(t, map[string]string{
		"":                             "no input",
		"0\n":                          "a count of cases",
		"2\n2 5\n5 1\n":                "line 1: found 1 case, expected 2",
		"1\n1 5\n5\n1 5\n5\n":          "line 4: found case 2, expected only 1",
		"2\n4 3\n1 2\n2 5\n1 4\n":      "line 3: found 2 values, expected 4, as line 2 says",
		"2 3\n1 2 3\n":                 "found 3 values, expected 2",
		"2 3\n":                        "found 0 values",
		"-1 3\n":                       "a number of values",
		"2 3\n1 two\n":                 `line 2: found "two"`,
		"2 3\n1.000 2\n":               `"1.000"`,
		"2 3\n1,000 2\n":               `"000 2"`,
		"3 3\n1,,2\n":                  "an empty cell",
		"a = [1,000, 2], sum = 3":      "mark thousands",
		"a = [1,000,2], sum = 3":       "thousands separator",
		"2 3\n1.23E+09 2\n":            `"1.23E+09"`,
		"2 3\n1.5E+00 2\n":             `"1.5"`,
		"a = [1, 2], sum = 1,000":      `"000" after a value`,
		"a = [1, 2], sum = 1e9":        `"1e9"`,
		"a = [1, 2], sum = 2 + 1":      "after a value",
		"a = [1, null], sum = 2":       "an empty cell",
		"a = [1, 2]":                   "a list with no target",
		"a = [1], b = [2], sum = 3":    "a list with no target",
		"sum = 3":                      "a target with no list",
		"n = 3, a = [1, 2], sum = 3":   "found 2 values, expected 3",
		"1 1\n9223372036854775808\n":   "64 bits",
		"2 1\n9223372036854775807 1\n": "line 2: found values whose sum with the target would overflow",
	})
	reading.Limited(t, "a = [", "1,\n")
}

func TestReadGivesNoCaseThatItMisread(t *testing.T) {
	for _, text := range []string{
		"nums = [1500, 2], target = 1,502", "nums = [1,500, 2], target = 1502", "nums = [2, 4], target = 2 * 3", "nums = [2, 4], target = 6 - x",
		"nums = [2, 4], k = 2, target = 6", "nums = [0] * 5\ntarget = 0", "nums = range(5)\ntarget = 5", "a = list(range(1, 5)), target = 5",
		"nums = [2, 4], target = 6\nEach may be used twice",
	} {
		if got, err := reading.All(text); got != "" || err == nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	if got, err := reading.All("a = [2, -4, 10], k = 6\na = [1.5], k = 1"); got != oneCase || err == nil {
		t.Errorf("a good case before a bad one: got %q, %v", got, err)
	}
}

func TestReadStreams(t *testing.T) {
	reading.Streams(t, oneCase)
	reading.Streams(t, "a = [1], k = 1\n")
}

func TestParseWantsOneCase(t *testing.T) {
	if p, err := Parse(oneCase + oneCase); err == nil {
		t.Errorf("got %v", p)
	}
}

func sameCase(a, b *Problem) bool { return slices.Equal(a.values, b.values) && a.target == b.target }

func TestReadNoticesDamage(t *testing.T) {
	reading.NoticesDamage(t, "2 3\n1 2\n2 5\n4 1\n1 7\n7\n", "2,3\n1,2\n2,5\n4,1\n")
}

func TestReadRoundTrips(t *testing.T) {
	reading.RoundTrips(t, func(r *rand.Rand) *Problem {
		values := make([]int, r.IntN(6))
		for i := range values {
			values[i] = r.IntN(1<<r.IntN(30)) - 3
		}
		return New(values, r.IntN(20)-5)
	}, sameCase)
}

func FuzzRead(f *testing.F) { reading.Fuzz(f, sameCase, caseForms) }
