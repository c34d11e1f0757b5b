package wire

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net"
	"sync"

	"github.com/go-zeromq/zmq4"
)

// A Router is a ROUTER socket: the first frame of a message is its peer's identity.
type Router struct {
	peers sync.Map // identity → *Peer
}

// Serve calls handle with each message, in order for any one peer, until l is closed.
func (r *Router) Serve(l net.Listener, handle func(frames [][]byte)) {
	accept(l, zmq4.Router, func(p *Peer) {
		identity := cmp.Or(p.conn.Peer.Meta["Identity"], rand.Text())
		r.peers.Store(identity, p)
		defer r.peers.CompareAndDelete(identity, p)
		p.Each(func(frames [][]byte) { handle(append([][]byte{[]byte(identity)}, frames...)) })
	})
}

// Send sends a message to the peer that its first frame names.
func (r *Router) Send(frames [][]byte) error {
	found, _ := r.peers.Load(string(frames[0]))
	p, ok := found.(*Peer)
	if !ok {
		return errors.New("the front end is not connected")
	}
	return p.Send(frames[1:])
}

// Echo answers heartbeats until l is closed.
func Echo(l net.Listener) {
	accept(l, zmq4.Rep, func(p *Peer) {
		p.Each(func(frames [][]byte) { _ = p.Send(frames) })
	})
}
