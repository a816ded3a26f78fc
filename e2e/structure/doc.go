// Package structure tests how the extension's AL is arranged, from the references that the sandbox's checker resolves.
package structure
