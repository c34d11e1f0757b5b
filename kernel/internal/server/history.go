package server

import (
	"regexp"
	"slices"
	"strings"

	"clew/kernel/internal/wire"
)

// recall answers a history request from the cells of this session, which is number 1.
func (s *server) recall(m wire.Message) (wire.Object, error) {
	var q struct {
		Access               string `json:"hist_access_type"`
		Output, Unique       bool
		Session, Start, Stop int
		N                    int
		Pattern              string
	}
	if err := m.Decode(&q); err != nil {
		return nil, err
	}
	glob := strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(q.Pattern))
	pattern, err := regexp.Compile("(?s)^" + glob + "$")
	if err != nil {
		return nil, err
	}
	entries := [][]any{}
	for i, code := range s.history {
		number := i + 1
		switch {
		case q.Access == "range" && (q.Session < 0 || q.Session > 1 || number < q.Start || q.Stop > 0 && number >= q.Stop):
		case q.Access == "search" && (!pattern.MatchString(code) || q.Unique && slices.Contains(s.history[number:], code)):
		case q.Output:
			entries = append(entries, []any{1, number, []any{code, nil}}) // a Go cell has no value
		default:
			entries = append(entries, []any{1, number, code})
		}
	}
	if q.Access != "range" && q.N > 0 {
		entries = entries[max(0, len(entries)-q.N):]
	}
	return wire.Object{"history": entries}, nil
}
