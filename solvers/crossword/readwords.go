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
	numbering   = lazy.Regexp(`(?i)^ *(?:\d+[.)] |•|={3,}|[\w\[\]<> -]*(?:word|letter)[\w\[\] ]*[:=])`) // "1.", a bullet, a rule or "Word bank:"
	punctuation = lazy.Regexp(`[- '"\[\]{}]`)
)

func partsWords(r rune) bool { return r == ';' || r == ',' || r == '\t' }

// wordsIn returns the words, and each as it was written.
func wordsIn(lines []line) (words []string, entries []input.Line, _ error) {
	for _, l := range lines {
		for entry := range strings.FieldsFuncSeq(numbering().ReplaceAllString(input.Uncomment(l.Text), ""), partsWords) {
			if word, err := wordOf(l.N, entry); err != nil {
				return nil, nil, err
			} else if word != "" && len(words) == maxWords {
				return nil, nil, input.TooMany(l.N, maxWords, "words")
			} else if word != "" {
				words, entries = append(words, word), append(entries, input.Line{N: l.N, Text: strings.Trim(entry, ` "`)})
			}
		}
	}
	return words, entries, nil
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
// as "Across" was then a heading, and "CAT DOG" probably two words or a remark.
func (p *Problem) reviewWords(entries []input.Line) error {
	room := map[int]int{}
	for _, s := range p.slots {
		room[s.Length]++
	}
	for _, word := range p.words {
		room[utf8.RuneCountInString(word)]--
	}
	for i, entry := range slices.Backward(entries) {
		alone := (i == 0 || entries[i-1].N < entry.N) && (i == len(entries)-1 || entry.N < entries[i+1].N)
		if length := utf8.RuneCountInString(p.words[i]); room[length] < 0 && alone && heading().MatchString(entry.Text) && len(p.words) > 1 {
			p.words, entries = slices.Delete(p.words, i, i+1), slices.Delete(entries, i, i+1)
			room[length]++
		}
	}
	for i, entry := range entries {
		if room[utf8.RuneCountInString(p.words[i])] < 0 && strings.Contains(entry.Text, " ") {
			return entry.Bad("a word that fits the grid, once its spaces are dropped").Advise("if these are several words, put ; between them; " + input.IfRemark)
		}
	}
	return nil
}
