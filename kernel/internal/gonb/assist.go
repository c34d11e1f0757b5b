package gonb

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"clew/kernel/internal/cell"
	"clew/kernel/internal/wire"
)

var (
	identifier  = regexp.MustCompile(`[\pL_][\pL\pN_]*`)
	lastWord    = regexp.MustCompile(`[\pL\pN_]*$`)
	restOfWord  = regexp.MustCompile(`^[\pL\pN_]*`)
	nonASCII    = regexp.MustCompile(`[^[:ascii:]]`)
	declaration = regexp.MustCompile(`(?m)^(func|type|var|const|import)\b`)
)

// Complete returns what may replace the code from start to cursor. Both count bytes.
func (s *Session) Complete(ctx context.Context, code string, cursor int) (matches []string, start int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	word := lastWord.FindString(code[:cursor])
	code = code[:cursor] + restOfWord.ReplaceAllString(code[cursor:], "") // GoNB completes only at a word's end
	var reply struct{ Matches []string }
	if !s.consult(ctx, "complete_request", code, cursor, &reply) {
		reply.Matches = wordsStarting(word, code[:cursor-len(word)]+" "+code[cursor:]+"\n"+s.journal.text())
	}
	return reply.Matches, cursor - len(word)
}

// wordsStarting is the completion that needs no gopls.
func wordsStarting(prefix, text string) []string {
	if prefix == "" {
		return nil
	}
	words := identifier.FindAllString(text, -1)
	for _, p := range packages {
		words = append(words, path.Base(p))
	}
	words = slices.DeleteFunc(words, func(w string) bool { return !strings.HasPrefix(w, prefix) })
	slices.Sort(words)
	return slices.Compact(words)
}

// Inspect explains the name at cursor, by media type. It returns nil if it cannot.
func (s *Session) Inspect(ctx context.Context, code string, cursor int) map[string]any {
	s.mu.Lock()
	defer s.mu.Unlock()
	var reply struct {
		Data struct {
			Markdown string `json:"text/markdown"` // what comes as plain text is an error
		}
	}
	if !s.consult(ctx, "inspect_request", code, cursor, &reply) || reply.Data.Markdown == "" {
		return nil
	}
	return map[string]any{"text/markdown": reply.Data.Markdown, "text/plain": reply.Data.Markdown}
}

// consult puts a question to gopls through GoNB, and reports whether it was answered.
func (s *Session) consult(ctx context.Context, kind, code string, cursor int, reply any) bool {
	c, err := s.ready(ctx)
	if err != nil || !c.gopls.connected.Load() {
		return false
	}
	before, after := askable(code, cursor)
	question := wire.Object{"code": before + after, "cursor_pos": len(utf16.Encode([]rune(before))), "detail_level": 0}
	answer, err := c.finish(ctx, kind, question, nil)
	var result struct{ Status string }
	return err == nil && answer.Decode(&result) == nil && result.Status == "ok" && answer.Decode(reply) == nil
}

// askable returns the code before and after the cursor as GoNB can take it.
func askable(code string, cursor int) (before, after string) {
	const here = "\x00"
	c := cell.Parse(code[:cursor] + here + code[cursor:])
	text := c.Only("%%", "%main")
	before, after, _ = strings.Cut(text, here)
	// GoNB gives gopls a column in bytes, where UTF-16 is expected.
	line := strings.LastIndex(before, "\n") + 1
	before = before[:line] + nonASCII.ReplaceAllString(before[line:], "_")
	if !c.Has("%%", "%main") && !declaration.MatchString(text) {
		before = "%%\n" + before
	}
	// GoNB adds imports only to a cell that parses, which one being typed seldom does.
	for _, word := range identifier.FindAllStringIndex(text, -1) {
		i := slices.IndexFunc(packages, func(p string) bool { return strings.HasPrefix(text[word[0]:], path.Base(p)+".") })
		if i >= 0 && !strings.Contains(before, strconv.Quote(packages[i])) {
			before = "import " + strconv.Quote(packages[i]) + "\n" + before
		}
	}
	return before, after + "\n"
}
