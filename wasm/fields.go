//go:build js && wasm

package main

import (
	"math"
	"slices"
	"syscall/js"

	"slidelab/core/message"
)

var (
	jsArray  = js.Global().Get("Array")
	jsObject = js.Global().Get("Object")
)

// fields reads the properties of an argument object by name and type.
// A property that is absent, undefined or null gives the fallback. The first
// mistake is kept for done to return, so that reads need no checks between them.
type fields struct {
	value  js.Value
	given  []string
	unread []string
	err    error
}

func newFields(name string, value js.Value) *fields {
	f := &fields{value: value}
	if value.IsUndefined() {
		return f
	}
	if value.Type() != js.TypeObject || isList(value) {
		f.wrongType(name, "object", value)
		return f
	}
	keys := jsObject.Call("keys", value)
	for i := range keys.Length() {
		f.given = append(f.given, keys.Index(i).String())
	}
	f.unread = slices.Clone(f.given)
	return f
}

// done returns the first mistake, or else refuses a property that nothing has read.
func (f *fields) done() error {
	if f.err == nil && len(f.unread) > 0 {
		return message.New("option-unknown", message.Params{"option": f.unread[0]})
	}
	return f.err
}

// fail keeps err, if it is the first mistake.
func (f *fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *fields) wrongType(name, want string, value js.Value) {
	f.fail(message.New("option-type", message.Params{"option": name, "want": want, "value": value}))
}

// get returns a property of any type, and whether it is there.
func (f *fields) get(name string) (js.Value, bool) {
	if !slices.Contains(f.given, name) {
		return js.Undefined(), false
	}
	f.unread = slices.DeleteFunc(f.unread, func(other string) bool { return other == name })
	value := f.value.Get(name)
	return value, !value.IsUndefined() && !value.IsNull()
}

func (f *fields) has(name string) bool {
	_, ok := f.get(name)
	return ok
}

// require refuses the absence of a property.
func (f *fields) require(name string) {
	if !f.has(name) {
		f.fail(message.New("option-missing", message.Params{"option": name}))
	}
}

func (f *fields) typed(name string, want js.Type) (js.Value, bool) {
	value, ok := f.get(name)
	if ok && value.Type() != want {
		f.wrongType(name, want.String(), value)
		return value, false
	}
	return value, ok
}

func (f *fields) boolean(name string, fallback bool) bool {
	if value, ok := f.typed(name, js.TypeBoolean); ok {
		return value.Bool()
	}
	return fallback
}

func (f *fields) text(name, fallback string) string {
	if value, ok := f.typed(name, js.TypeString); ok {
		return value.String()
	}
	return fallback
}

// choice reads a string that is one of the choices.
func (f *fields) choice(name, fallback string, choices []string) string {
	value := f.text(name, fallback)
	if f.has(name) && !slices.Contains(choices, value) {
		f.fail(message.NotOneOf(name, value, choices))
		return fallback
	}
	return value
}

// number reads a number from low to high. NaN is in no range.
func (f *fields) number(name string, fallback, low, high float64) float64 {
	value, ok := f.typed(name, js.TypeNumber)
	if !ok {
		return fallback
	}
	if number := value.Float(); number >= low && number <= high {
		return number
	}
	f.fail(message.OutOfRange(name, value, low, high))
	return fallback
}

// integer reads a whole number from low to high.
func (f *fields) integer(name string, fallback, low, high int) int {
	number := f.number(name, float64(fallback), float64(low), float64(high))
	if number != math.Floor(number) {
		f.wrongType(name, "integer", js.ValueOf(number))
		return fallback
	}
	return int(number)
}

// seed reads the seed of a random generator: any whole number that JavaScript holds exactly.
func (f *fields) seed(fallback int) uint64 { return uint64(f.integer("seed", fallback, 0, 1<<53-1)) }

// list returns the items of an array.
func (f *fields) list(name string) []js.Value {
	value, ok := f.get(name)
	if !ok {
		return nil
	}
	if !isList(value) {
		f.wrongType(name, "array", value)
		return nil
	}
	items := make([]js.Value, value.Length())
	for i := range items {
		items[i] = value.Index(i)
	}
	return items
}

// bytes copies a Uint8Array.
func (f *fields) bytes(name string) []byte {
	value, ok := f.get(name)
	if !ok || !value.InstanceOf(jsBytes) {
		f.wrongType(name, "array", value)
		return nil
	}
	data := make([]byte, value.Length())
	js.CopyBytesToGo(data, value)
	return data
}

var jsTypedArray = jsObject.Call("getPrototypeOf", jsBytes)

func isList(value js.Value) bool {
	return value.Type() == js.TypeObject && (value.InstanceOf(jsArray) || value.InstanceOf(jsTypedArray))
}
