package wire

// The desktop path's limits. Past one, that call or page alone is refused and every link stays up.
const (
	// MaxArguments is the size in bytes of a call's arguments. Even fully escaped they stay under the megabyte past
	// which a browser would close its native messaging port.
	MaxArguments = 128 << 10
	// MaxMessage is the size in bytes of one message from a page.
	MaxMessage = 4 << 20
	// MaxDepth is how deeply the JSON in a message may nest.
	MaxDepth = 64
	// MaxPages is the number of pages that one gateway holds.
	MaxPages = 256
	// MaxTools is the number of tools that one page offers.
	MaxTools = 128
	// MaxCalls is the number of unanswered calls from one process to one gateway.
	MaxCalls = 1024
)
