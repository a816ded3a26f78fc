// Package socket joins gateways to hubs over Unix sockets, which Windows has too.
//
// Each gateway listens in a folder that only the user can enter, then announces the socket's path in a file in the
// home's run folder. Each hub watches that folder and connects to all of them, so there is no daemon, no election and
// no shared port, and either side may start first.
package socket

import (
	"bufio"
	"net"

	"bcwebmcp/host/wire"
)

const (
	runFolder          = "run"
	announcementSuffix = ".gateway"
)

// sender returns a function that sends on conn without blocking.
func sender(conn net.Conn) func(wire.Message) {
	outbox := wire.NewOutbox(func(frame []byte) error {
		_, err := conn.Write(frame)
		return err
	}, func() { conn.Close() })
	return func(m wire.Message) { outbox.Send(m.Encode()) }
}

// receive hands over conn's messages until it ends, and closes it.
func receive(conn net.Conn, handle func(wire.Message)) {
	defer conn.Close()
	reader := bufio.NewReaderSize(conn, 16<<10)
	for {
		m, err := wire.Read(reader)
		if err != nil {
			return
		}
		handle(m)
	}
}
