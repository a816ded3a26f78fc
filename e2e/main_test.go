// Package e2e tests the whole product in a real browser, against the local sandbox.
package e2e

import (
	"testing"

	"bcwebmcp/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
