// Command watched is bcwebmcp with a socket beside it, named by its process id, that tells its goroutines and heap.
package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"bcwebmcp/host/cli"
)

func main() {
	listener, err := net.Listen("unix", filepath.Join(os.Getenv("VITALS_FOLDER"), strconv.Itoa(os.Getpid())))
	if err != nil {
		panic(err)
	}
	go report(listener)
	os.Exit(cli.Main())
}

func report(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // The first only moves what sync.Pools hold.
		runtime.ReadMemStats(&memory)
		fmt.Fprintln(conn, os.Args[1], runtime.NumGoroutine(), memory.HeapAlloc)
		conn.Close()
	}
}
