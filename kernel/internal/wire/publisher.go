package wire

import (
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-zeromq/zmq4"
)

// A subscriber that falls this far behind is cut off. ZeroMQ connects it again.
const (
	maxBacklog      = 1 << 14
	maxBacklogBytes = 128 << 20
)

// A Publisher is a PUB socket on which no subscriber can hold up another, or the sender.
// It sends everything: a subscriber's own socket filters by topic.
type Publisher struct {
	mu          sync.Mutex
	subscribers map[*subscriber]bool
}

type subscriber struct {
	peer    *Peer
	queue   chan [][]byte
	backlog atomic.Int64 // bytes queued or being sent
}

// Serve admits subscribers until l is closed.
func (p *Publisher) Serve(l net.Listener) {
	accept(l, zmq4.Pub, func(peer *Peer) {
		s := &subscriber{peer: peer, queue: make(chan [][]byte, maxBacklog)}
		go s.deliver()
		peer.Each(func([][]byte) { p.add(s) }) // all that a subscriber sends is subscriptions
		p.remove(s)
	})
}

func (p *Publisher) add(s *subscriber) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.subscribers == nil {
		p.subscribers = map[*subscriber]bool{}
	}
	p.subscribers[s] = true
}

func (p *Publisher) remove(s *subscriber) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.subscribers, s)
	close(s.queue)
}

// Send queues a message for every subscriber.
func (p *Publisher) Send(frames [][]byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for s := range p.subscribers {
		if len(s.queue) == maxBacklog || s.backlog.Load() > maxBacklogBytes {
			s.peer.Close()
			continue
		}
		s.backlog.Add(size(frames))
		s.queue <- frames
	}
}

func (s *subscriber) deliver() {
	for frames := range s.queue {
		_ = s.peer.Send(frames) // a failure closes the peer, which ends the subscription
		s.backlog.Add(-size(frames))
	}
}

// AwaitSubscriber waits, no longer than limit, until someone listens.
func (p *Publisher) AwaitSubscriber(limit time.Duration) {
	p.await(limit, func() bool { return len(p.subscribers) > 0 })
}

// Flush waits, no longer than limit, until all that was queued is sent.
func (p *Publisher) Flush(limit time.Duration) {
	p.await(limit, func() bool {
		for s := range p.subscribers {
			if s.backlog.Load() > 0 {
				return false
			}
		}
		return true
	})
}

func (p *Publisher) await(limit time.Duration, ready func() bool) {
	for end := time.Now().Add(limit); time.Now().Before(end); time.Sleep(2 * time.Millisecond) {
		p.mu.Lock()
		done := ready()
		p.mu.Unlock()
		if done {
			return
		}
	}
}

func size(frames [][]byte) (n int64) {
	for _, f := range frames {
		n += int64(len(f))
	}
	return n
}
