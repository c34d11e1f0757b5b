package gopls

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"strconv"
	"sync"
	"sync/atomic"
)

// A conn is the client's end of JSON-RPC, as the Language Server Protocol frames it.
type conn struct {
	out     io.Writer
	lastID  atomic.Int64
	waiting sync.Map      // id → chan message
	closed  chan struct{} // when nothing more will arrive
}

type message struct {
	ID     json.RawMessage
	Method string
	Result json.RawMessage
	Error  *struct{ Message string }
}

func newConn(out io.Writer) *conn { return &conn{out: out, closed: make(chan struct{})} }

// send leaves a broken pipe for listen to find.
func (c *conn) send(m object) {
	m["jsonrpc"] = "2.0"
	if body, err := json.Marshal(m); err == nil {
		_, _ = fmt.Fprintf(c.out, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
}

func (c *conn) notify(method string, params object) {
	c.send(object{"method": method, "params": params})
}

// call waits for the result. If ctx ends first, the server's work goes on, and speeds the next call.
func (c *conn) call(ctx context.Context, method string, params object, result any) error {
	id, answer := c.lastID.Add(1), make(chan message, 1)
	c.waiting.Store(fmt.Sprint(id), answer)
	defer c.waiting.Delete(fmt.Sprint(id))
	c.send(object{"id": id, "method": method, "params": params})
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-c.closed:
		return errors.New("gopls stopped")
	case m := <-answer:
		if m.Error != nil {
			return errors.New(m.Error.Message)
		}
		return json.Unmarshal(m.Result, result)
	}
}

// listen hands out results until in ends. With the capabilities that we claim, gopls asks us nothing.
func (c *conn) listen(in io.Reader) {
	defer close(c.closed)
	for r := bufio.NewReader(in); ; {
		header, err := textproto.NewReader(r).ReadMIMEHeader()
		if err != nil {
			return
		}
		size, _ := strconv.ParseUint(header.Get("Content-Length"), 10, 28)
		body := make([]byte, size)
		var m message
		if _, err := io.ReadFull(r, body); err != nil || json.Unmarshal(body, &m) != nil {
			return
		}
		if answer, ok := c.waiting.LoadAndDelete(string(m.ID)); ok && m.Method == "" {
			answer.(chan message) <- m
		}
	}
}
