// Command bcwebmcp connects desktop MCP clients to the Business Central pages that are open in the browser.
package main

import (
	"os"

	"bcwebmcp/host/cli"
)

func main() {
	os.Exit(cli.Main())
}
