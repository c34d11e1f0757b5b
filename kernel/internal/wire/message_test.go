package wire

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryPartIsSigned(t *testing.T) {
	s := NewSession("key")
	sent, err := s.New(Message{Route: [][]byte{[]byte("peer")}}, "stream", Object{"text": "a"})
	if err != nil {
		t.Fatal(err)
	}
	if got, err := s.Parse(s.Frames(sent)); err != nil || got.ID != sent.ID || string(got.Route[0]) != "peer" {
		t.Fatalf("got %+v, %v", got, err)
	}
	for i := 1; i < len(s.Frames(sent)); i++ {
		frames := s.Frames(sent)
		frames[i] = append(bytes.Clone(frames[i]), ' ')
		if _, err := s.Parse(frames); err == nil {
			t.Errorf("frame %d was changed, and the message accepted", i)
		}
	}
}

func TestReadConnection(t *testing.T) {
	const ports = `"shell_port":1,"control_port":2,"stdin_port":3,"iopub_port":4,"hb_port":5`
	for text, want := range map[string]string{
		``:                                  "not a connection file",
		`{}`:                                "five ports",
		`{"transport":"udp",` + ports + `}`: "udp",
		`{"key":"k","signature_scheme":"hmac-md5",` + ports + `}`: "hmac-md5",
	} {
		path := filepath.Join(t.TempDir(), "kernel.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadConnection(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("id\n<IDS|MSG>\n\n" + `{"msg_id":"1","msg_type":"a"}` + "\n{}\n{}\n{}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := NewSession("")
		if m, err := s.Parse(bytes.Split(data, []byte("\n"))); err == nil {
			if _, err := s.Parse(s.Frames(m)); err != nil {
				t.Errorf("a message that was accepted cannot be passed on: %v", err)
			}
		}
	})
}
