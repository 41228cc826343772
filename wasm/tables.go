//go:build js && wasm

package main

import "syscall/js"

func init() {
	export("storedTables", func([]js.Value) any { return nil })
}
