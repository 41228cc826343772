//go:build js && wasm

package main

import (
	"slices"
	"syscall/js"

	"slidelab/core"
	"slidelab/core/fast"
	"slidelab/core/message"
)

// The worker's tables. The client builds, stores and brings the large ones.
var (
	library    = fast.NewLibrary(host.Get("tableBudget").Int(), true)
	solver     = core.NewSolver(library)
	deliveries = map[string]*fast.Delivery{}
)

func init() {
	operations["prepare"] = prepare
	operations["buildTable"] = buildTable
	export("storedTables", func(args []js.Value) any {
		var keys []fast.Key
		for i := range args[0].Length() {
			if key, ok := fast.ParseKey(args[0].Index(i).String()); ok {
				keys = append(keys, key)
			}
		}
		library.SetStored(keys)
		return nil
	})
	export("refuseTable", func(args []js.Value) any {
		library.Refuse(keyOf(args[0].String()))
		return nil
	})
	export("openTable", func(args []js.Value) any {
		deliveries[args[0].String()] = library.Deliver(keyOf(args[0].String()), args[1].Int())
		return nil
	})
	export("writeTable", func(args []js.Value) any {
		deliveries[args[0].String()].Write(args[1].Length(), func(space []byte) { js.CopyBytesToGo(space, args[1]) })
		return nil
	})
	export("closeTable", func(args []js.Value) any {
		defer delete(deliveries, args[0].String())
		return deliveries[args[0].String()].Close()
	})
}

// keyOf reads a key that a library wrote.
func keyOf(text string) fast.Key {
	key, _ := fast.ParseKey(text)
	return key
}

// askForTables tells the client of the tables that the search of the moment wants.
func askForTables(current func() *fast.Search) func(id int) {
	return askFor(func() []fast.Key {
		if search := current(); search != nil {
			return search.Wanted()
		}
		return nil
	})
}

func askFor(wanted func() []fast.Key) func(id int) {
	var asked []fast.Key
	return func(id int) {
		keys := wanted()
		for _, key := range keys {
			if !slices.Contains(asked, key) {
				send("want", id, object{"key": key.String(), "bytes": key.Bytes()})
			}
		}
		asked = keys
	}
}

func prepare(args *fields) (any, error) {
	shape, goal := args.target(4)
	if err := args.done(); err != nil {
		return nil, err
	}
	goals, err := goal.Boards(shape)
	if err != nil {
		return nil, err
	}
	return preparationTask(library.Prepare(goals[0])), nil
}

func preparationTask(p *fast.Preparation) *task {
	return &task{
		step: p.Step, waiting: p.Waiting, sliced: askFor(p.Wanted),
		progress: func() any { return object{} }, // the client adds how the builds stand
		result:   func() (any, error) { return object{"tableBytes": p.Bytes()}, nil },
	}
}

func buildTable(args *fields) (any, error) {
	key, ok := fast.ParseKey(args.text("key", ""))
	if !ok {
		return nil, message.New("internal", object{"detail": "key"})
	}
	build := library.NewBuild(key)
	return &task{
		step:     build.Step,
		progress: func() any { return build.Progress() },
		result:   func() (any, error) { return js.Global().Get("Blob").New([]any{byteArray(build.Save())}), nil },
	}, nil
}
