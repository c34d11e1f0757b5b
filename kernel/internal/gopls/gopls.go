// Package gopls asks Go's language server about code that is being typed.
package gopls

import (
	"context"
	"encoding/json"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"unicode/utf16"
)

type object = map[string]any

// A Server is one gopls process. It takes one question at a time.
type Server struct {
	conn    *conn
	cmd     *exec.Cmd
	ready   chan struct{} // closed after the greeting
	exited  chan struct{}
	files   map[string]string // as it last heard them, by name
	version int
}

// Start runs cmd, which is gopls, on the module in cmd.Dir. It does not wait for an answer.
// gopls ends with its standard input, so it cannot outlive this process.
func Start(cmd *exec.Cmd) (*Server, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of Jupyter's interrupts
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s := &Server{conn: newConn(in), cmd: cmd, ready: make(chan struct{}), exited: make(chan struct{}), files: map[string]string{}}
	go func() {
		s.conn.listen(out)
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // and any "go list" of its own
		_ = cmd.Wait()
		close(s.exited)
	}()
	go s.greet()
	return s, nil
}

// greet leaves a failure for the first question to find.
func (s *Server) greet() {
	defer close(s.ready)
	_ = s.conn.call(context.Background(), "initialize", object{
		"rootUri":      s.uri(""),
		"capabilities": object{"textDocument": object{"hover": object{"contentFormat": []string{"markdown"}}}},
		"initializationOptions": object{
			"linksInHover": false, "deepCompletion": false, "matcher": "CaseInsensitive", "diagnosticsTrigger": "Save",
		},
	}, new(json.RawMessage))
	s.conn.notify("initialized", object{})
}

// Alive reports whether the process is still there.
func (s *Server) Alive() bool {
	select {
	case <-s.exited:
		return false
	default:
		return true
	}
}

// Stop ends the process.
func (s *Server) Stop() {
	_ = s.cmd.Process.Kill()
	<-s.exited
}

// A Question is about one place in a package. Its files stand in for those on disk.
type Question struct {
	Files  map[string]string // by name
	File   string
	Offset int // in bytes
}

// Complete lists the names that may finish the word that ends at the place, best first.
func (s *Server) Complete(ctx context.Context, q Question) (names []string, err error) {
	var list struct{ Items []struct{ Label string } }
	err = s.ask(ctx, "textDocument/completion", q, &list)
	for _, item := range list.Items {
		names = append(names, item.Label)
	}
	return names, err
}

// Hover explains the name at the place, in Markdown.
func (s *Server) Hover(ctx context.Context, q Question) (string, error) {
	var hover struct{ Contents struct{ Value string } }
	err := s.ask(ctx, "textDocument/hover", q, &hover)
	return hover.Contents.Value, err
}

func (s *Server) ask(ctx context.Context, method string, q Question, answer any) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-s.ready:
	}
	for name, text := range q.Files {
		s.update(name, text)
	}
	lines := strings.Split(q.Files[q.File][:q.Offset], "\n")
	position := object{"line": len(lines) - 1, "character": len(utf16.Encode([]rune(lines[len(lines)-1])))}
	return s.conn.call(ctx, method, object{"textDocument": object{"uri": s.uri(q.File)}, "position": position}, answer)
}

func (s *Server) update(name, text string) {
	s.version++
	document := object{"uri": s.uri(name), "version": s.version}
	if old, open := s.files[name]; !open {
		document["languageId"], document["text"] = "go", text
		s.conn.notify("textDocument/didOpen", object{"textDocument": document})
	} else if old != text {
		s.conn.notify("textDocument/didChange", object{"textDocument": document, "contentChanges": []object{{"text": text}}})
	}
	s.files[name] = text
}

func (s *Server) uri(name string) string {
	return (&url.URL{Scheme: "file", Path: filepath.Join(s.cmd.Dir, name)}).String()
}
