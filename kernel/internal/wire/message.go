// Package wire speaks Jupyter's messaging protocol over ZeroMQ.
package wire

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Version is the version of the protocol.
const Version = "5.4"

var delimiter = []byte("<IDS|MSG>")

// An Object is the content of a message on its way out.
type Object = map[string]any

// A Message is one Jupyter message. Its four parts stay JSON, so that fields
// unknown to us pass through unchanged.
type Message struct {
	ID, Type, ParentID string

	Route                             [][]byte // identities on a router, the topic on IOPub
	Header, Parent, Metadata, Content json.RawMessage
	Buffers                           [][]byte
}

// Decode reads the content into v, whose fields hold the defaults.
func (m Message) Decode(v any) error { return json.Unmarshal(m.Content, v) }

// A Session makes, signs and checks the messages of one end of a connection.
type Session struct {
	id  string
	key []byte
}

// NewSession returns a session that signs with key, or not at all if it is empty.
func NewSession(key string) Session { return Session{rand.Text(), []byte(key)} }

// New makes a message in answer to parent, which may be the zero Message.
func (s Session) New(parent Message, kind string, content any) (Message, error) {
	m := Message{ID: rand.Text(), Type: kind, ParentID: parent.ID, Route: parent.Route, Parent: parent.Header}
	var headerErr, contentErr error
	m.Header, headerErr = json.Marshal(Object{
		"msg_id": m.ID, "msg_type": kind, "session": s.id, "username": "clew", "version": Version,
		"date": time.Now().UTC().Format("2006-01-02T15:04:05.000000Z"),
	})
	m.Content, contentErr = json.Marshal(content)
	return m, errors.Join(headerErr, contentErr)
}

// Frames returns m, signed, as it is sent.
func (s Session) Frames(m Message) [][]byte {
	parts := [][]byte{m.Header, m.Parent, m.Metadata, m.Content}
	for i, part := range parts {
		if part == nil {
			parts[i] = []byte("{}")
		}
	}
	return slices.Concat(m.Route, [][]byte{delimiter, s.sign(parts)}, parts, m.Buffers)
}

// Parse checks the signature and shape of the frames that were received.
func (s Session) Parse(frames [][]byte) (Message, error) {
	at := slices.IndexFunc(frames, func(f []byte) bool { return bytes.Equal(f, delimiter) })
	if at < 0 || len(frames) < at+6 {
		return Message{}, errors.New("frames are missing")
	}
	parts := frames[at+2 : at+6]
	if len(s.key) > 0 && !hmac.Equal(frames[at+1], s.sign(parts)) {
		return Message{}, errors.New("the signature is wrong")
	}
	var header, parent struct {
		ID   string `json:"msg_id"`
		Type string `json:"msg_type"`
	}
	var metadata, content struct{}
	for i, v := range []any{&header, &parent, &metadata, &content} {
		if err := json.Unmarshal(parts[i], v); err != nil {
			return Message{}, fmt.Errorf("part %d: %w", i+1, err)
		}
	}
	if header.ID == "" || header.Type == "" {
		return Message{}, errors.New("the header lacks an id or a type")
	}
	return Message{
		ID: header.ID, Type: header.Type, ParentID: parent.ID, Route: frames[:at],
		Header: parts[0], Parent: parts[1], Metadata: parts[2], Content: parts[3], Buffers: frames[at+6:],
	}, nil
}

func (s Session) sign(parts [][]byte) []byte {
	if len(s.key) == 0 {
		return nil
	}
	mac := hmac.New(sha256.New, s.key)
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}
