package cli

import "io"

// onOneThread changes nothing here: a read of standard input would block that thread.
func onOneThread(in io.ReadCloser) io.ReadCloser { return in }
