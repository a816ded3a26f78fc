// Package e2e tests the whole product in a real browser, against the local sandbox.
package e2e
