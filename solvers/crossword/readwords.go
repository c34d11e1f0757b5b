package crossword

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
)

var (
	numbering   = lazy.Regexp(`^ *\d+[.)] `) // the "1." before a word in a list
	punctuation = lazy.Regexp(`[- '"\[\]]`)
)

func partsWords(r rune) bool { return r == ';' || r == ',' || r == '\t' }

func wordsIn(lines []line) ([]string, error) {
	var words []string
	for _, l := range lines {
		for entry := range strings.FieldsFuncSeq(numbering().ReplaceAllString(input.Uncomment(l.Text), ""), partsWords) {
			word, err := wordOf(l.N, entry)
			if err != nil {
				return nil, err
			} else if word == "" {
				continue
			} else if words = append(words, word); len(words) > maxWords {
				return nil, input.TooMany(l.N, maxWords, "words")
			}
		}
	}
	return words, nil
}

// wordOf drops the spaces, hyphens and quotes from an entry, as a crossword does.
func wordOf(line int, entry string) (string, error) {
	word := capitals(punctuation().ReplaceAllString(entry, ""))
	if word == "" && strings.Contains(entry, "-") {
		return "", input.Bad(line, input.Quote(entry), "a word, since the grid has ended")
	}
	for _, r := range word {
		if unicode.IsMark(r) {
			return "", input.Bad(line, input.Quote(entry), "a word whose accents and letters make one character a cell")
		} else if !unicode.IsLetter(r) {
			return "", input.Bad(line, input.Quote(strings.TrimSpace(entry)), "a word, of letters only")
		}
	}
	return word, nil
}

// reviewWords looks again at entries for which the grid has no room. A line such
// as "Across" was then a heading, and a lone "CAT DOG" probably two words.
func (p *Problem) reviewWords(lines []line) error {
	room := map[int]int{}
	for _, s := range p.slots {
		room[s.Length]++
	}
	for _, word := range p.words {
		room[utf8.RuneCountInString(word)]--
	}
	for _, l := range lines {
		entry := strings.Trim(l.Text, " \t,;\"")
		word, _ := wordOf(l.N, entry)
		switch length := utf8.RuneCountInString(word); {
		case room[length] >= 0:
		case heading().MatchString(entry) && len(p.words) > 1:
			at := slices.Index(p.words, word)
			p.words = slices.Delete(p.words, at, at+1)
			room[length]++
		case len(p.words) == 1 && strings.Contains(entry, " "):
			return l.Bad("a word that fits the grid, once its spaces are dropped").Advise("if these are several words, put ; between them")
		}
	}
	return nil
}
