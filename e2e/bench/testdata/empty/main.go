// Command empty is the least that a Go WASM module can be.
package main

func main() {}
