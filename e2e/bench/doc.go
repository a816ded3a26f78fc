// Package bench measures the product against its targets, beside two other WebMCP relays. go run ./build bench runs it,
// and docs/contributing.md explains the method. Its one test holds the targets that are counts.
package bench
