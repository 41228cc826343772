//go:build js && wasm

// Command wasm lets a worker call package core. It converts arguments, calls
// core and reports back; it holds no logic of its own.
//
// The worker sets globalThis.slidelab to an object with the callback send, by
// which it hears of progress, results, and tables and helpers that are wanted.
// This program adds the functions start, advance and drop, and those of tables.go.
package main

import (
	"syscall/js"
	"time"

	"slidelab/core"
	"slidelab/core/message"
)

// An operation reads its arguments and returns a value that send can take,
// or a *task. Each file registers its own.
type operation func(args *fields) (any, error)

var operations = map[string]operation{}

// A task is work that outlasts one call. Every field may be left out.
type task struct {
	// step does at most a few milliseconds of work, and reports whether the task is done.
	step func() bool
	// waiting reports that step can do nothing until a message arrives.
	waiting func() bool
	// sliced is called after each slice of steps.
	sliced func(id int)
	// progress is sent about ten times a second.
	progress func() any
	// result is sent when the task is done.
	result func() (any, error)
	// methods can be called until the task is dropped. A task that the client
	// opens as a session is not dropped when it is done, but when it is closed.
	methods map[string]operation

	reportAt time.Time
}

// What start and advance tell the worker about a task.
const (
	done = iota
	running
	waiting
)

var (
	host  = js.Global().Get("slidelab")
	tasks = map[int]*task{}
)

func main() {
	// Both take a task's id, a budget in ms, and whether to keep the task when it is done.
	work := func(args []js.Value) any {
		id := args[0].Int()
		state := advance(id, time.Duration(args[1].Float()*float64(time.Millisecond)))
		if state == done && !args[2].Bool() {
			delete(tasks, id)
		}
		return state
	}
	export("advance", work)
	export("start", func(args []js.Value) any {
		if start(args[0].Int(), args[3].Int(), args[4].String(), args[5]) == done {
			return done
		}
		return work(args)
	})
	export("drop", func(args []js.Value) any {
		delete(tasks, args[0].Int())
		return nil
	})
	select {}
}

func export(name string, function func(args []js.Value) any) {
	host.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return function(args) }))
}

// start calls an operation, or a method of the task whose id is target.
func start(id, target int, name string, args js.Value) int {
	call := operations[name]
	if target != 0 {
		owner, ok := tasks[target]
		if !ok {
			return settle(id, nil, message.New("session-closed", nil))
		}
		call = owner.methods[name]
	}
	if call == nil {
		return settle(id, nil, message.New("internal", message.Params{"detail": name}))
	}
	value, err := call(newFields("request", args))
	if t, ok := value.(*task); ok && err == nil {
		tasks[id] = t
		return running
	}
	return settle(id, value, err)
}

// advance steps a task for about as long as the budget, and reports on it.
func advance(id int, budget time.Duration) int {
	t := tasks[id]
	state := t.run(budget)
	if t.sliced != nil {
		t.sliced(id)
	}
	if state == done && t.result == nil {
		return settle(id, nil, nil)
	} else if state == done {
		value, err := t.result()
		return settle(id, value, err)
	}
	if now := time.Now(); t.progress != nil && now.After(t.reportAt) {
		t.reportAt = now.Add(core.ProgressInterval)
		send("progress", id, t.progress())
	}
	return state
}

func (t *task) run(budget time.Duration) int {
	for began := time.Now(); t.step != nil && !t.step(); {
		if t.waiting != nil && t.waiting() {
			return waiting
		}
		if time.Since(began) >= budget {
			return running
		}
	}
	return done
}

func settle(id int, value any, err error) int {
	if err != nil {
		send("reject", id, err)
	} else {
		send("resolve", id, value)
	}
	return done
}
