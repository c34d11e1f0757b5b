package wire

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
)

const (
	maxFrame = 256 << 20
	// patience is how long a peer may take over a handshake, or over reading one message.
	patience = 30 * time.Second
)

// A Peer is one ZeroMQ connection. The sockets here are built on connections,
// because zmq4's own let one silent peer hold up all the others.
type Peer struct {
	raw     net.Conn
	conn    *zmq4.Conn
	sending sync.Mutex
}

// Dial connects to one of the five ports as a socket of the given type.
func (c Connection) Dial(port int, kind zmq4.SocketType, identity string) (*Peer, error) {
	network, address := c.address(port)
	raw, err := net.Dial(network, address)
	if err != nil {
		return nil, err
	}
	return greet(raw, kind, identity, false)
}

func greet(raw net.Conn, kind zmq4.SocketType, identity string, server bool) (p *Peer, err error) {
	defer func() {
		if fault := recover(); fault != nil { // zmq4 trusts the lengths in a handshake
			err = fmt.Errorf("malformed handshake: %v", fault)
		}
		if err != nil {
			_ = raw.Close()
		}
	}()
	if err := raw.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	const greetingSize = 64
	checked := &checkedConn{Conn: raw, in: bufio.NewReader(raw), left: greetingSize}
	conn, err := zmq4.Open(checked, null.Security(), kind, zmq4.SocketIdentity(identity), server, nil)
	if err != nil {
		return nil, err
	}
	return &Peer{raw: raw, conn: conn}, raw.SetDeadline(time.Time{})
}

// Send sends the frames of one message.
func (p *Peer) Send(frames [][]byte) error {
	p.sending.Lock()
	defer p.sending.Unlock()
	err := p.raw.SetWriteDeadline(time.Now().Add(patience))
	if err == nil {
		err = p.conn.SendMsg(zmq4.NewMsgFrom(frames...))
	}
	if err != nil {
		p.Close() // half a message may have gone
	}
	return err
}

// Each calls handle with every message that arrives, until the connection ends.
func (p *Peer) Each(handle func(frames [][]byte)) {
	defer p.Close()
	for {
		m, err := p.conn.RecvMsg()
		if err != nil {
			return
		}
		if m.Type != zmq4.CmdMsg {
			handle(m.Frames)
		}
	}
}

// Close ends the connection.
func (p *Peer) Close() { _ = p.raw.Close() }

// accept serves each connection to l on a goroutine of its own, until l is closed.
func accept(l net.Listener, kind zmq4.SocketType, serve func(*Peer)) {
	for {
		raw, err := l.Accept()
		if err != nil {
			return
		}
		go func() {
			if p, err := greet(raw, kind, "", true); err == nil {
				serve(p)
			}
		}()
	}
}

// A checkedConn refuses a frame longer than maxFrame before zmq4 allocates it.
type checkedConn struct {
	net.Conn
	in   *bufio.Reader
	left int // bytes before the next frame's header
}

func (c *checkedConn) Read(p []byte) (n int, err error) {
	if c.left == 0 {
		if c.left, err = c.nextSize(); err != nil {
			return 0, err
		}
	}
	n, err = c.in.Read(p[:min(len(p), c.left)])
	c.left -= n
	return n, err
}

// nextSize returns the size of the next frame with its header: a byte of
// flags, and a length of one byte or eight.
func (c *checkedConn) nextSize() (int, error) {
	const long = 0x02
	header, err := c.in.Peek(2)
	if err != nil {
		return 0, err
	}
	if header[0]&long == 0 {
		return len(header) + int(header[1]), nil
	}
	if header, err = c.in.Peek(9); err != nil {
		return 0, err
	}
	size := binary.BigEndian.Uint64(header[1:])
	if size > maxFrame {
		return 0, fmt.Errorf("a frame of %d bytes is too long", size)
	}
	return len(header) + int(size), nil
}
