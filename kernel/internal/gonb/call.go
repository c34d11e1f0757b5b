package gonb

import (
	"context"
	"errors"
	"strings"
	"syscall"
	"time"

	"clew/kernel/internal/output"
	"clew/kernel/internal/wire"
)

const (
	// GoNB forgets an interrupt that comes between two steps of a cell, so it is repeated.
	interruptEvery = 100 * time.Millisecond
	// What ignores interrupts for this long is killed, with GoNB.
	interruptGrace = 700 * time.Millisecond
)

// A call is the request that the child is working on.
type call struct {
	id       string
	messages chan wire.Message
	done     chan struct{}
}

func (c *child) receive(frames [][]byte) {
	m, err := c.session.Parse(frames)
	if err != nil {
		return
	}
	if call := c.current.Load(); call != nil && call.id == m.ParentID {
		select {
		case call.messages <- m:
			return
		case <-call.done:
		}
	}
	c.stray(m)
}

// send sends the child a message of another's making.
func (c *child) send(to *wire.Peer, m wire.Message) {
	m.Route = nil
	_ = to.Send(c.session.Frames(m)) // a call learns of the child's death from IOPub
}

// ask sends a request, passes its side effects to handle, which may be nil, and returns its reply.
func (c *child) ask(ctx context.Context, kind string, content any, handle func(wire.Message)) (wire.Message, error) {
	request, err := c.session.New(wire.Message{}, kind, content)
	if err != nil {
		return wire.Message{}, err
	}
	call := &call{request.ID, make(chan wire.Message), make(chan struct{})}
	c.current.Store(call)
	defer close(call.done)
	c.send(c.shell, request)

	var reply wire.Message
	for idle := false; !idle || reply.ID == ""; {
		select {
		case <-ctx.Done():
			return reply, ctx.Err()
		case <-c.silent:
			return reply, c.death()
		case m := <-call.messages:
			switch {
			case m.Type == "status":
				idle = strings.Contains(string(m.Content), `"idle"`)
			case strings.HasSuffix(m.Type, "_reply"):
				reply = m
			case handle != nil:
				handle(m)
			}
		}
	}
	return reply, nil
}

// finish is like ask, but if ctx ends it stops the work, so the child is left idle or dead.
func (c *child) finish(ctx context.Context, kind string, content any, handle func(wire.Message)) (wire.Message, error) {
	if ctx.Err() != nil {
		return wire.Message{}, context.Cause(ctx)
	}
	finished, calm := make(chan struct{}), make(chan struct{})
	spare := context.AfterFunc(ctx, func() {
		defer close(calm)
		c.interrupt(finished)
	})
	reply, err := c.ask(context.WithoutCancel(ctx), kind, content, handle)
	close(finished)
	if !spare() {
		<-calm
		return reply, context.Cause(ctx)
	}
	return reply, err
}

func (c *child) interrupt(finished <-chan struct{}) {
	for range interruptGrace / interruptEvery {
		c.signal(syscall.SIGINT)
		time.Sleep(interruptEvery) // in full: a signal that arrived late would cancel the next cell
		select {
		case <-finished:
			return
		default:
		}
	}
	c.stop()
}

// execute runs code under the child's present count. A cell's failure is an [*output.Error].
func (c *child) execute(ctx context.Context, code string, handle func(wire.Message)) error {
	reply, err := c.finish(ctx, "execute_request", executeRequest(code, false), handle)
	if err != nil {
		return err
	}
	var result struct{ Status, Evalue string }
	if err := reply.Decode(&result); err != nil || result.Status == "ok" {
		return err
	}
	return output.NewError("Error", strings.TrimPrefix(result.Evalue, "executing special commands in cell: "))
}

// executeRequest has every field without which GoNB would crash.
func executeRequest(code string, counted bool) wire.Object {
	return wire.Object{"code": code, "silent": true, "store_history": counted, "allow_stdin": true}
}

// countTo makes n the label of the cells to come.
func (c *child) countTo(n int) error {
	for ; c.count < n; c.count++ {
		if _, err := c.ask(context.Background(), "execute_request", executeRequest("", true), nil); err != nil {
			return err
		}
	}
	return nil
}

// tell runs directives whose output is of no interest.
func (c *child) tell(ctx context.Context, directives ...string) error {
	var err error
	for _, d := range directives {
		err = errors.Join(err, c.execute(ctx, d, nil))
	}
	return err
}
