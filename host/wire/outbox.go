package wire

import "sync"

// maxBacklog is how many unsent bytes show that a peer has stopped reading.
const maxBacklog = 64 << 20

// An Outbox sends messages in order without ever blocking its callers, so one stuck peer holds up nobody else.
type Outbox struct {
	write  func([]byte) error
	hangUp func()

	mu      sync.Mutex
	queue   [][]byte
	backlog int
	writing bool
	failed  bool
}

// NewOutbox returns an Outbox that calls write from one goroutine at a time. If a write fails or the peer stops
// reading, it calls hangUp once and drops all later messages.
func NewOutbox(write func([]byte) error, hangUp func()) *Outbox {
	return &Outbox{write: write, hangUp: hangUp}
}

// Send queues a message, which must not be changed afterwards.
func (o *Outbox) Send(message []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.backlog > maxBacklog {
		o.fail()
	}
	if o.failed {
		return
	}
	o.queue = append(o.queue, message)
	o.backlog += len(message)
	if !o.writing {
		o.writing = true
		go o.drain()
	}
}

func (o *Outbox) drain() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.queue) > 0 {
		message := o.queue[0]
		o.queue[0] = nil
		o.queue = o.queue[1:]
		o.backlog -= len(message)
		o.mu.Unlock()
		err := o.write(message)
		o.mu.Lock()
		if err != nil {
			o.fail()
		}
	}
	o.writing = false
}

func (o *Outbox) fail() {
	if !o.failed {
		o.failed, o.queue = true, nil
		go o.hangUp()
	}
}
