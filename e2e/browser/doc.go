// Package browser tests the whole product in a real browser, against the local sandbox.
package browser
