// Package desktop tests the desktop path from end to end: a real client process, gateway, browser, extension and
// add-in, and the shipped AL in the local sandbox. WebMCP is off unless a test says otherwise.
package desktop
