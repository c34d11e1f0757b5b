package check

import (
	"context"
	"slices"
	"strings"
	"unicode"
)

// This file finds the answer in an output that was written for a person, such as "The best value is 7."
// Such an output fails all the same. But its author needs to know whether the search is at fault.

// mostInRemark is how many values a remark among solutions may have, as "Found 2 of 2 on 4 rows" has.
const mostInRemark = 3

// readings lists what the output may mean, as lines of bare values. A line with words in it may be
// a remark or may hold the answer, so the readings keep none of those, all, the first, and the last.
func (j *judge) readings(ctx context.Context, got []string) (all [][]string) {
	known := j.answerWords(ctx)
	var bare []string
	var worded []int
	for _, line := range got {
		label := strings.LastIndexAny(line, ":?>") + 1 // as in "Case 2: 7"
		values, hasWords := valuesIn(line[label:], known)
		if len(values) == 0 {
			continue
		}
		isListed := j.exam.Lists && len(values) > mostInRemark // as in "Path: 1 0 1 1"
		if (hasWords || label > 0) && !isListed {
			worded = append(worded, len(bare))
		}
		bare = append(bare, strings.Join(values, " "))
	}
	for _, remarks := range [][]int{worded, nil, worded[min(len(worded), 1):], worded[:max(len(worded)-1, 0)]} {
		var reading []string
		for i, line := range bare {
			if _, isRemark := slices.BinarySearch(remarks, i); !isRemark {
				reading = append(reading, line)
			}
		}
		all = append(all, reading)
	}
	return all
}

// valuesIn drops punctuation, and any word that no answer has. A crossword's row is a value.
func valuesIn(text string, known []string) (values []string, hasWords bool) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;[]()'"!=`, r) }
	for _, field := range strings.FieldsFunc(text, isGap) {
		switch field = strings.TrimSuffix(strings.TrimSuffix(field, "."), ".0"); {
		case slices.Contains(known, strings.ToLower(field)):
			values = append(values, strings.ToLower(field))
		case strings.ContainsFunc(field, unicode.IsLower):
			hasWords = true
		default:
			values = append(values, field)
		}
	}
	return values, hasWords
}

// answerWords are those that the exam's own answers have, such as "true" and "false".
func (r *Request) answerWords(ctx context.Context) []string {
	return once(&r.cache, "words", func() (words []string) {
		for _, c := range r.exam.Cases {
			text, _ := r.exam.Answer(ctx, c.Input) // it fails only once the check is interrupted
			if strings.ContainsFunc(text, unicode.IsLower) {
				words = append(words, strings.Fields(text)...)
			}
		}
		return words
	})
}

// meant returns the right answer that an output holds, as it should have been printed, if it holds one.
func (j *judge) meant(ctx context.Context, t trial) (answer []string, isRight bool) {
	if j.exam == nil || j.call != nil {
		return nil, false
	}
	squeezed := func(lines []string) string { return strings.ReplaceAll(strings.Join(lines, ""), " ", "") }
	for _, reading := range j.readings(ctx, t.got) {
		if squeezed(reading) == squeezed(t.want) {
			return t.want, true
		}
		if line := []string{strings.Join(reading, " ")}; j.exam.Agrees(t.input, t.want, line) {
			return line, true
		}
	}
	return nil, false
}

// bare returns a wrong output without its words, if it then has as many lines as the right one, or as it had.
func (j *judge) bare(ctx context.Context, t trial) []string {
	readings := j.readings(ctx, t.got)
	for _, count := range []int{len(t.want), len(t.got)} {
		if i := slices.IndexFunc(readings, func(reading []string) bool { return len(reading) == count }); i >= 0 {
			return readings[i]
		}
	}
	return t.got
}
