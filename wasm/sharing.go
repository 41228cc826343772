//go:build js && wasm

package main

import (
	"math"

	"slidelab/core/fast"
	"slidelab/core/message"
)

func init() {
	operations["equip"] = func(args *fields) (any, error) {
		return preparationTask(library.Equip(args.text("tables", ""))), nil
	}
	operations["errand"] = errand
}

// acceptHelpers has a task ask for helpers once its search is large enough,
// and gives it the method by which the client trades loans.
func acceptHelpers(t *task, current func() *fast.Search) {
	sliced, hasAsked := t.sliced, false
	t.sliced = func(id int) {
		sliced(id)
		if !hasAsked && current().Tables() != "" {
			hasAsked = true
			send("share", id, nil)
		}
	}
	t.waiting = func() bool { return current().Waiting() }
	t.methods = map[string]operation{"trade": func(args *fields) (any, error) { return trade(current(), args), nil }}
}

// trade takes a loan back, and gives a new one if the helper has the right tables.
func trade(search *fast.Search, args *fields) object {
	if id := args.integer("loan", 0, 1, math.MaxInt32); args.has("report") {
		search.Repay(id, args.bytes("report"))
	} else if id != 0 {
		search.Repay(id, nil)
	}
	tables := search.Tables()
	answer := object{"tables": tables}
	if tables != "" && tables == args.text("equipped", "") {
		if loan := search.Lend(); loan.Work != nil {
			answer["loan"], answer["work"] = loan.ID, loan.Work
		}
	}
	return answer
}

func errand(args *fields) (any, error) {
	e := library.Errand(args.text("tables", ""), args.bytes("work"))
	if e == nil {
		return nil, message.New("internal", object{"detail": "tables"})
	}
	return &task{step: e.Step, result: func() (any, error) { return e.Report(), nil }}, nil
}
