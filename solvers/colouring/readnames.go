package colouring

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
)

// A naming gives each vertex's name its index.
type naming struct {
	names []string
	index map[string]int
	spelt map[string]string // by [plain] spelling
}

// plain is the same for two names that are surely one, typed in two ways. Single letters may differ by case alone.
func plain(name string) string {
	if letter := strings.TrimSuffix(name, "."); len(letter) == 1 {
		return letter
	}
	return strings.ToLower(strings.NewReplacer(".", "", " ", "").Replace(norm.NFC.String(name)))
}

var vertexName = lazy.Regexp(`^(?:0|[1-9]\d{0,17}|\pL[\pL\pM\d .'_-]{0,39})$`)

func (n *naming) declare(line int, names []string) error {
	for _, name := range names {
		if err := n.add(line, name); err != nil {
			return err
		}
	}
	return nil
}

func (n *naming) add(line int, name string) error {
	switch _, seen := n.index[name]; {
	case seen:
		return input.Bad(line, input.Quote(name)+" twice", "each vertex once")
	case !vertexName().MatchString(name):
		return input.Bad(line, input.Quote(name), "a vertex: a number from 0 up, or a name")
	case n.spelt[plain(name)] != "":
		return input.Bad(line, input.Quote(name)+" and "+input.Quote(n.spelt[plain(name)]), "one spelling for each vertex")
	case len(n.names) == mostVertices:
		return input.TooMany(line, mostVertices, "vertices")
	case len(n.names) == 0:
		n.index, n.spelt = map[string]int{}, map[string]string{}
	case input.IsNumber(name) != input.IsNumber(n.names[0]):
		return input.Bad(line, input.Quote(name)+" and "+input.Quote(n.names[0]), "vertices that are all numbers, or all names")
	}
	n.spelt[plain(name)] = name
	n.index[name], n.names = len(n.names), append(n.names, name)
	return nil
}

func (n *naming) sort() {
	slices.SortFunc(n.names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	for v, name := range n.names {
		n.index[name] = v
	}
}
