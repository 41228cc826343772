//go:build js && wasm

package main

import (
	"encoding/binary"
	"syscall/js"

	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// An object becomes a JavaScript object.
type object = map[string]any

var (
	jsBytes    = js.Global().Get("Uint8Array")
	jsInfinity = js.Global().Get("Infinity")
)

// toJS converts a result, or a parameter of a message. Boards become arrays
// of rows, moves become letters, and slices of sized numbers become typed
// arrays, which cross in one copy.
func toJS(value any) any {
	switch v := value.(type) {
	case object:
		converted := jsObject.New()
		for key, item := range v {
			converted.Set(key, toJS(item))
		}
		return converted
	case []any:
		return listOf(v)
	case []object:
		return listOf(v)
	case []int:
		return listOf(v)
	case []float64:
		return listOf(v)
	case []string:
		return listOf(v)
	case []puzzle.Board:
		return listOf(v)
	case []*message.Message:
		return listOf(v)
	case []byte:
		array := jsBytes.New(len(v))
		js.CopyBytesToJS(array, v)
		return array
	case []uint16:
		data := make([]byte, 0, 2*len(v))
		for _, number := range v {
			data = binary.LittleEndian.AppendUint16(data, number)
		}
		return typedArray("Uint16Array", data)
	case []int32:
		data := make([]byte, 0, 4*len(v))
		for _, number := range v {
			data = binary.LittleEndian.AppendUint32(data, uint32(number))
		}
		return typedArray("Int32Array", data)
	case puzzle.Shape:
		return object{"rows": v.Rows, "cols": v.Cols}
	case puzzle.Board:
		if v.Tiles == nil {
			return nil
		}
		return host.Call("rows", toJS(v.Tiles), v.Cols)
	case puzzle.Move:
		return v.String()
	case puzzle.Moves:
		return v.String()
	case *message.Message:
		if v == nil {
			return nil
		}
		return object{"code": v.Code, "params": toJS(v.Params)}
	case error:
		return toJS(message.New("internal", object{"detail": v.Error()}))
	}
	return value
}

func listOf[T any](items []T) any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = toJS(item)
	}
	return list
}

func typedArray(kind string, data []byte) js.Value {
	return js.Global().Get(kind).New(toJS(data).(js.Value).Get("buffer"))
}
