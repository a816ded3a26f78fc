package browser

import (
	"testing"

	"bcwebmcp/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
