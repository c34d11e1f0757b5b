package kernel

import (
	"context"
	"encoding/json"
	"strings"

	"clew/internal/home"
	"clew/kernel/internal/cell"
	"clew/kernel/internal/gonb"
	"clew/kernel/internal/output"
)

// Try runs one Go cell in a new GoNB, just as a kernel would. It returns what the
// cell printed, with each figure in its text form.
func Try(ctx context.Context, dir home.Dir, code string) (string, error) {
	session := gonb.NewSession(gonb.Config{Home: dir})
	defer session.Close()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	var text strings.Builder
	out := output.New(func(_ string, content any) { text.WriteString(plainText(content)) }, stop)
	err := session.Execute(ctx, gonb.Request{Cell: cell.Parse(code), Count: 1, Output: out})
	out.Close()
	return text.String(), err
}

// plainText returns the text of a stream or a display.
func plainText(content any) string {
	var message struct {
		Text string
		Data struct {
			Text string `json:"text/plain"`
		}
	}
	if data, err := json.Marshal(content); err != nil || json.Unmarshal(data, &message) != nil {
		return ""
	}
	if message.Data.Text != "" {
		return strings.TrimSuffix(message.Data.Text, "\n") + "\n"
	}
	return message.Text
}
