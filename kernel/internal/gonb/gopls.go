package gonb

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"time"
)

// A gopls answers GoNB's greeting in the place of the language server, and starts
// the real one only at the first question. So a notebook pays for gopls when
// someone presses Tab. Until GoNB connects, 12 s after its start, it answers
// questions with nothing, and at once.
type gopls struct {
	connected atomic.Bool
	cancel    context.CancelFunc
	done      chan struct{}
}

func serveGopls(module, program string, env []string) *gopls {
	ctx, cancel := context.WithCancel(context.Background())
	g := &gopls{cancel: cancel, done: make(chan struct{})}
	cmd := exec.CommandContext(ctx, program)
	cmd.Dir, cmd.Env = module, env
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of Jupyter's interrupts
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	go func() {
		defer close(g.done)
		defer g.connected.Store(false)
		_ = g.serve(ctx, filepath.Join(module, "gopls_socket"), cmd) // without it, completion offers the notebook's words
	}()
	return g
}

func (g *gopls) stop() {
	g.cancel()
	<-g.done
}

func (g *gopls) serve(ctx context.Context, socket string, cmd *exec.Cmd) error {
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(3 * time.Second): // GoNB removes the socket when the stub that it started ends
	}
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	client, err := listener.Accept()
	if err != nil {
		return err
	}
	defer func() { _ = client.Close() }()
	context.AfterFunc(ctx, func() { _ = client.Close() })

	questions := bufio.NewReader(client)
	initialize, id, err := readLSP(questions)
	if err != nil {
		return err
	}
	writeLSP(client, fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"result":{"capabilities":{}}}`, id))
	initialized, _, err := readLSP(questions)
	if err != nil {
		return err
	}
	g.connected.Store(true)
	if _, err := questions.Peek(1); err != nil {
		return err
	}
	return relayLSP(cmd, initialize, initialized, questions, client)
}

// relayLSP starts gopls, greets it as GoNB greeted us, and joins the two.
// It ends with its standard input, so it cannot outlive the kernel.
func relayLSP(cmd *exec.Cmd, initialize, initialized []byte, questions io.Reader, client io.Writer) error {
	server, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	answers := bufio.NewReader(stdout)
	writeLSP(server, initialize)
	for id := ""; id == "" && err == nil; {
		_, id, err = readLSP(answers)
	}
	writeLSP(server, initialized)
	go func() {
		_, _ = io.Copy(server, questions)
		_ = server.Close()
	}()
	_, _ = io.Copy(client, answers)
	return cmd.Wait()
}

// readLSP reads one message of the Language Server Protocol. A notification has no id.
func readLSP(r *bufio.Reader) (body []byte, id string, err error) {
	header, err := textproto.NewReader(r).ReadMIMEHeader()
	if err != nil {
		return nil, "", err
	}
	size, err := strconv.ParseUint(header.Get("Content-Length"), 10, 24)
	if err != nil {
		return nil, "", err
	}
	body = make([]byte, size)
	if _, err := io.ReadFull(r, body); err != nil {
		return nil, "", err
	}
	var message struct{ ID json.RawMessage }
	err = json.Unmarshal(body, &message)
	return body, string(message.ID), err
}

// writeLSP leaves a broken connection for the next read to find.
func writeLSP(w io.Writer, body []byte) {
	_, _ = fmt.Fprintf(w, "Content-Length: %d\r\n\r\n%s", len(body), body)
}
