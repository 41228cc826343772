//go:build js && wasm

package main

import (
	"time"

	"slidelab/core/lab"
	"slidelab/core/puzzle"
	"slidelab/core/search"
)

func init() {
	operations["exercise"] = exercise
	operations["review"] = review
	operations["inquire"] = inquire
}

// A lesson is a board, its goals and a textbook search with a built-in heuristic.
type lesson struct {
	start puzzle.Board
	goals []puzzle.Board
	rules search.Rules
}

// lesson reads the last of an operation's arguments, and returns the first mistake in any.
func (f *fields) lesson() (l lesson, err error) {
	var goal puzzle.Goal
	l.start, goal = f.problem()
	l.rules = f.textbookRules()
	if l.rules.Custom != nil {
		f.text("heuristic", "") // refuses it by name
	}
	if err = f.done(); err == nil {
		l.goals, err = goal.Boards(l.start.Shape)
	}
	return l, err
}

// claim reads a lesson, and the student's text about it.
func (f *fields) claim() (lesson, lab.Claim, error) {
	text := f.text("text", "")
	l, err := f.lesson()
	if err != nil {
		return l, lab.Claim{}, err
	}
	claim, err := lab.ReadClaim(text, l.start.Shape)
	return l, claim, err
}

func exercise(args *fields) (any, error) {
	ask, seed := args.choice("ask", lab.AskBoth, lab.Asks), args.seed(1)
	count := args.integer("questions", 10, 1, lab.MaxQuestions)
	l, err := args.lesson()
	if err != nil {
		return nil, err
	}
	questions, err := lab.Exercise(l.start, l.goals, l.rules, ask, count, seed)
	var converted []object
	for _, q := range questions {
		var choices, slips []object
		for _, c := range q.Choices {
			choices = append(choices, object{
				"number": c.Number, "parent": c.Parent, "board": c.Board, "moved": c.Moved,
				"g": c.G, "h": c.H, "f": c.F, "reason": c.Reason,
			})
		}
		for _, slip := range q.Slips {
			slips = append(slips, object{"h": slip.H, "heuristic": slip.Heuristic, "countBlank": slip.CountBlank})
		}
		converted = append(converted, object{
			"ask": q.Ask, "step": q.Step, "open": q.Open, "choices": choices, "answer": q.Answer, "slips": slips,
			"working": object{"goal": q.Working.Goal, "shares": q.Working.Shares, "extras": q.Working.Extras},
		})
	}
	return converted, err
}

func review(args *fields) (any, error) {
	l, claim, err := args.claim()
	if err != nil {
		return nil, err
	}
	job, err := lab.NewReview(l.start, l.goals, l.rules, claim)
	if err != nil {
		return nil, err
	}
	return &task{step: job.Step, result: func() (any, error) {
		verdict := job.Result()
		var difference any
		if d := verdict.Difference; d != nil {
			difference = object{
				"index": d.Index, "step": d.Step, "given": claim.Boards[d.Index], "expected": d.Expected, "reason": d.Reason,
			}
		}
		return object{
			"agrees": verdict.Agrees, "boards": len(claim.Boards), "difference": difference,
			"readings": readingObjects(verdict.Readings), "stopped": verdict.Stopped,
		}, nil
	}}, nil
}

func inquire(args *fields) (any, error) {
	const patience = 5 * time.Second
	args.require("suspect")
	suspect := args.choice("suspect", "", search.Algorithms)
	l, claim, err := args.claim()
	if err != nil {
		return nil, err
	}
	job, err := lab.NewInquiry(l.start, l.goals, l.rules, suspect, claim, patience)
	if err != nil {
		return nil, err
	}
	return &task{step: job.Step, result: func() (any, error) {
		found := job.Result()
		var matches []object
		for _, m := range found.Matches {
			matches = append(matches, object{
				"rules": rulesObject(m.Rules), "changes": m.Changes, "orders": m.Orders, "readings": readingObjects(m.Readings),
			})
		}
		return object{"matches": matches, "tried": found.Tried, "expired": found.Expired}, nil
	}}, nil
}

func readingObjects(readings []lab.Reading) (converted []object) {
	for _, r := range readings {
		converted = append(converted, object{
			"name": r.Name, "value": r.Value, "counter": r.Counter, "withStart": r.WithStart, "actual": r.Actual,
		})
	}
	return converted
}
