package wire

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"strconv"
)

// Scheme is the one signature scheme that is spoken.
const Scheme = "hmac-sha256"

// A Connection is the content of a connection file.
type Connection struct {
	Transport string `json:"transport"`
	IP        string `json:"ip"`
	Scheme    string `json:"signature_scheme"`
	Key       string `json:"key"`
	Shell     int    `json:"shell_port"`
	Control   int    `json:"control_port"`
	Stdin     int    `json:"stdin_port"`
	IOPub     int    `json:"iopub_port"`
	Heartbeat int    `json:"hb_port"`
}

// ReadConnection reads the connection file that Jupyter wrote.
func ReadConnection(path string) (Connection, error) {
	c := Connection{Transport: "tcp", IP: "127.0.0.1", Scheme: Scheme}
	data, err := os.ReadFile(path)
	if err != nil {
		return c, err
	}
	switch err := json.Unmarshal(data, &c); {
	case err != nil:
		return c, fmt.Errorf("%s is not a connection file: %w", path, err)
	case c.Transport != "tcp" && c.Transport != "ipc":
		return c, fmt.Errorf("%s: the transport is %q, expected tcp or ipc", path, c.Transport)
	case c.Key != "" && c.Scheme != Scheme:
		return c, fmt.Errorf("%s: the signature scheme is %q, expected %s", path, c.Scheme, Scheme)
	case min(c.Shell, c.Control, c.Stdin, c.IOPub, c.Heartbeat) <= 0:
		return c, fmt.Errorf("%s does not name all five ports", path)
	}
	return c, nil
}

// Listen opens one of the five ports.
func (c Connection) Listen(port int) (net.Listener, error) {
	network, address := c.address(port)
	if network == "unix" {
		_ = os.Remove(address) // a killed kernel leaves its socket to the one that follows
	}
	return net.Listen(network, address)
}

func (c Connection) address(port int) (network, address string) {
	if c.Transport == "ipc" {
		return "unix", fmt.Sprintf("%s-%d", c.IP, port)
	}
	if c.IP == "*" { // ZeroMQ's name for every interface
		c.IP = ""
	}
	return "tcp", net.JoinHostPort(c.IP, strconv.Itoa(port))
}
