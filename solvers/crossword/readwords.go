package crossword

import (
	"strings"
	"unicode"

	"clew/internal/input"
)

func partsWords(r rune) bool { return r == ';' || r == ',' || r == '\t' }

func wordsIn(lines []line) ([]string, error) {
	var words []string
	for _, l := range lines {
		if input.IsComment(l.Text) && input.HasWord(l.Text, "") {
			continue
		}
		for entry := range strings.FieldsFuncSeq(l.Text, partsWords) {
			word, err := wordOf(l.N, entry)
			if err != nil {
				return nil, err
			}
			if word != "" {
				words = append(words, word)
			}
			if len(words) > maxWords {
				return nil, input.TooMany(l.N, maxWords, "words")
			}
		}
	}
	return words, nil
}

// wordOf drops the spaces, hyphens and quotes from an entry, as a crossword does.
func wordOf(line int, entry string) (string, error) {
	word := capitals(strings.Map(func(r rune) rune {
		if strings.ContainsRune(` -'"[]`, r) {
			return -1
		}
		return r
	}, entry))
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
