package colouring

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
)

const numberWords = `one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`

var (
	// howMany matches "3", "at most three" and "3 (red, green, blue)".
	howMany = lazy.Regexp(`^(?:(?:at most|up to|no more than|max(?:imum)?(?: of)?|<=|≤) ?)?([-+]?\d+|` + numberWords + `)` +
		`(?: colou?rs?)?(?: at most| or fewer| or less)?(?: ?\([\pL ,]*\))?$`)
	betweenColours = lazy.Regexp(`\s*[,;/]\s*(?:(?:and|or) )?|\s+(?:and|or|&)\s+`)
	usualColour    = lazy.Regexp(`^(?:\pL|red|green|blue|yellow|orange|purple|violet|pink|brown|black|white|gr[ae]y|cyan|magenta)$`)
	colourName     = lazy.Regexp(`^\pL[\pL\d-]*(?: \pL+)?$`)
	noColourName   = lazy.Regexp(`\b(?:n/a|etc|more|fewer|fewest|less|least|most|minimum|any|` + numberWords + `)\b`)
)

// setColours takes what is said of the colours: how many there are, or their names.
func (r *reader) setColours(line int, text string) error {
	said := strings.ToLower(strings.Trim(strings.ReplaceAll(text, `"`, ""), " \t"))
	if !strings.HasSuffix(said, "..") {
		said = strings.TrimSuffix(said, ".")
	}
	if match := howMany().FindStringSubmatch(said); match != nil {
		if at := slices.Index(strings.Split(numberWords, "|"), match[1]); at >= 0 {
			match[1] = strconv.Itoa(at + 1)
		}
		return r.colours.set(line, match[1])
	}
	if !strings.ContainsFunc(said, unicode.IsLetter) {
		return r.colours.set(line, text)
	}
	names := betweenColours().Split(said, -1)
	sure := strings.ContainsAny(said, ",;/") && input.Count(names, colourName().MatchString) == len(names)
	if words := strings.Fields(strings.Join(names, " ")); input.Count(words, usualColour().MatchString) == len(words) && !sure {
		names, sure = words, len(words) > 1 || len(said) > 1
	}
	if !sure || noColourName().MatchString(said) || len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		return input.Bad(line, "the colours "+input.Quote(text), "their number, or their names with commas between")
	}
	return r.colours.set(line, strconv.Itoa(len(names)))
}
