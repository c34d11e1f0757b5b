package knapsack

import (
	"math/rand/v2"
	"slices"
	"testing"

	"clew/solvers/internal/input"
	"clew/solvers/internal/input/inputtest"
)

const clean = "3 8\n5 10\n4 40\n6 30\n"

var (
	reads    = inputtest.Reader[*Problem](input.Single(read))
	writings = map[string]string{
		"clean":                  clean,
		"a judge's page":         "Sample Input 1\n" + clean + "Sample Output 1\n40\n",
		"comments":               "Camping trip\n3 8 # items and capacity\n\n5 10\n4\t40\n6 30 // a tent\n",
		"CSV":                    "3,8\n5,10\n4,40\n6,30\n",
		"headings":               "n,capacity\n3,8\nvalue,weight\n10,5\n40,4\n30,6\n",
		"a table":                "capacity,8,\nitem,Weight (kg),Value\nmap,5,10\nwater bottle,4,40\nC,6,30\n",
		"Markdown":               "Capacity: 8\n\n| item | value | weight |\n|---|---|---|\n| 1 | 10 | 5 |\n| 2 | 40 | 4 |\n| 3 | 30 | 6 |\n",
		"labels":                 "Weights: 5 4 6\nValues: 10, 40, 30\nThe capacity is 8.\n",
		"a practice site":        "Input: W = 8, val[] = [10, 40, 30], wt[] = [5, 4, 6]\nOutput: 40\n",
		"C":                      "int profit[] = {10, 40, 30};\nint weight[] = {5, 4, 6};\nint W = 8;\nint n = 3;\n",
		"JSON":                   `{"capacity": 8, "weights": [5, 4, 6], "values": [10, 40, 30]}`,
		"JSON of items":          `{"capacity": 8, "items": [{"weight": 5, "value": 10}, {"value": 40, "weight": 4}, {"weight": 6, "value": 30}]}`,
		"other headings":         "capacity = 8\nbenefit,weight_kg\n10,5\n40,4\n30,6\n",
		"half a heading":         "capacity = 8\nweight,cost\n5,10\n4,40\n6,30\n",
		"a comment's headings":   "3 8\n# value weight\n10 5\n40 4\n30 6\n",
		"a comment on top":       "// N W, then each line: (v_i, w_i)\n3 8\n10 5\n40 4\n30 6\n",
		"a comment beside":       "3 8\n10 5 # profit, weight\n40 4\n30 6\n",
		"a title's headings":     "Capacity: 8\nThe items, as value then weight:\n10 5\n40 4\n30 6\n",
		"a comment on the aim":   "# The best value within the weight limit\n" + clean,
		"a comment with units":   "3 8\n# value in pounds, weight in kg\n10 5\n40 4\n30 6\n",
		"a comment with indexes": "3 8\n# v[i] w[i]\n10 5\n40 4\n30 6\n",
		"comments on limits":     "# maximise value, weight at most 8\n# max weight\n" + clean,
		"quoted CSV":             `"capacity = 8"` + "\n" + `"value","weight"` + "\n10,5\n40,4\n30,6\n",
		"totals of items":        "capacity = 8\nitem,value,weight\nmap,10,5\ntent,40,4\nstove,30,6\nTOTAL (3 items),80,15\n",
		"totals":                 "capacity = 8\nitem,value,weight\nmap,10,5\nTotal Recall,40,4\nstove,30,6\nTotal,80,15\n",
		"totals with no name":    "capacity = 8\nitem,value,weight\nmap,10,5\ntent,40,4\nstove,30,6\n,80,15\n",
		"one total":              "capacity = 8\nitem,value,weight\nmap,10,5\ntent,40,4\n,30,6\nTotal,,15\n",
		"a data frame":           "W = 8\n,w_i,v_i\n0,5,10\n1,4,40\n2,6,30\n",
		"tabs and spaces":        "Capacity (kg)\t8\nNo\tItem\tKind\tWeight (kg)\tValue\n1\tOld map\tx\t5\t$10\n2\ttent\tx\t4\t$40\n3\tstove\ty\t6\t$30\n",
		"Markdown, across":       "| **Item** | 1 | 2 | 3 |\n|---|---|---|---|\n| **Weight** | 5 | 4 | 6 |\n| **Value** | 10 | 40 | 30 |\nM = 8\n",
		"a line for each":        "Maximum weight: 8\nItem 1: weight = 5, value = 10\nItem 2: weight = 4, value = 40\nItem 3: weight = 6, value = 30\n",
		"a list of names":        "items = ['A', 'B', 'C']\nweights = [[5, 4, 6]]\nvalues = [10, 40, 30]\ncapacities = [8]\n",
		"a block comment":        "/* value weight */\n3 8\n10 5\n40 4\n30 6\n",
		"all in quotes":          `"capacity","8",""` + "\nitem,weight,value\na,5,10\nb,4,40\nc,6,30\n",
		"short names":            `{"W": 8, "items": [{"w": 5, "v": 10}, {"v": 40, "w": 4}, {"w": 6, "v": 30}]}`,
		"a nested capacity":      `{"sack": {"W": 8, "wt": [5, 4, 6], "val": [10, 40, 30]}}`,
		"a sentence that agrees": "A thief can carry 8 kg.\n" + clean,
		"m for a length":         "W = 8\nw = [5, 4, 6]\nv = [10, 40, 30]\nm = len(w)\n",
		"capacity last":          "3\n5 10\n4 40\n6 30\n8\n",
		"with its packing":       clean + "0 1 0\n",
		"a published set":        "--value-first\n3\n8\n\n10 5\n40 4\n30 6\n0 1 0\n",
	}
)

func TestForms(t *testing.T) { reads.Same(t, clean, writings) }

func TestRefusals(t *testing.T) {
	reads.Refused(t, map[string]string{
		"":                                              "no input",
		"3 8\n5 10\n4 40\n":                             "line 1: found 2 items, expected 3",
		clean + "1 1\n":                                 "line 5: found \"1 1\", expected only 3 items",
		"2 8\n5 10 2\n4 40 1\n":                         "line 2",
		"2 8\n5 10\n4 4.5\n":                            "a whole number",
		"2 8\n-5 10\n4 4\n":                             "not negative",
		"3 8\n10 5\n40 4\n30 6\n0 1 0\n":                "--value-first",
		"2\n8\n10 5\n40 4\n":                            "--value-first",
		"The sack holds 20 kg.\n" + clean:               "the capacity of line 2, which is 8",
		"m = 2\nw = [1, 2]\nv = [3, 4]":                 "may count the items",
		"Unbounded knapsack\n" + clean:                  "the condition",
		"weight,value,quantity\n5,10,2\n":               "the condition",
		"weights = [1, 2]\nvalues = [3]":                "no capacity",
		"Capacity: 8 kg\nweight,value\n5,10":            "a whole number and no unit",
		"w = [1, 2]\nv = [3]\nc = 4":                    "2 weights and 1 value",
		"items = [(5, 10), (4, 40)]\nW=8":               "named weights",
		"2 8\n1 9000000000000000\n1 1\n":                "line 3",
		"c = 8\nWert,Gewicht\n10,5\n":                   "line 2: found \"Wert,Gewicht\", expected a sign of which column",
		"c = 8\ncost weight\n10 5\n":                    "which column is the weight",
		"3 8\n# profit size\n10 5\n":                    "which column is the weight",
		"Worth,Load\nc = 8\n10,5\n":                     "which column is the weight",
		"# values and weights\n" + clean:                "which column is the weight",
		"c = 8\nitem,w,v\na,5,10\nb,1,2\nMean,3,6":      "totals: weight 6 and value 12",
		"c = 8\nweight,value,qty\n5,10,2\n":             "one of each item",
		"c = 8\nweight,price,profit\n5,10,2\n":          "one column of weights and one of values",
		"c = 8\nw,v\n5,10\n1,2\n2,4\n8,16":              "line 6: found the sums of the rows above",
		"c = 8\n,w,v\n0,5,10\n1,4,":                     "line 4: found an empty cell",
		"c = 8\nweight = 5, value = 1\nTotal weight: 5": "line 3",
		"capacity = 3\ncapacity = 4":                    "a second capacity",
		"w = [1]\nw = [2]\nv = [3]\nc = 4":              "a second list",
	})
	reads.NoticesDamage(t, clean, "3,8\n5,10\n4,40\n6,30\n")
	reads.Limited(t, "capacity = 5\nweight value\n", "1 1\n")
}

func same(a, b *Problem) bool { return a.capacity == b.capacity && slices.Equal(a.items, b.items) }

func TestRoundTrips(t *testing.T) {
	reads.RoundTrips(t, func(r *rand.Rand) *Problem {
		items := make([]Item, r.IntN(5))
		for i := range items {
			items[i] = Item{Weight: r.IntN(3), Value: r.IntN(3)}
		}
		return New(items, r.IntN(4))
	}, same)
}

func FuzzRead(f *testing.F) { reads.Fuzz(f, same, writings) }
