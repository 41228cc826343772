//go:build js && wasm

package main

import (
	"cmp"
	"slices"
	"time"

	"slidelab/core/heuristic"
	"slidelab/core/lab"
	"slidelab/core/message"
	"slidelab/core/puzzle"
	"slidelab/core/search"
)

func init() {
	operations["trial"] = trial
	operations["audit"] = audit
}

// textbookRules reads an algorithm other than auto, and its rules.
func (f *fields) textbookRules() search.Rules {
	f.require("algorithm")
	return f.rulesFor(f.choice("algorithm", "", search.Algorithms))
}

// trial measures one search, on a board or on seeded boards at a distance.
func trial(args *fields) (any, error) {
	const patience, mostBoards, farthest = 30 * time.Second, 10_000, 1000
	var board puzzle.Board
	var goal puzzle.Goal
	var sample *lab.Sample
	if args.has("distance") {
		board.Shape, goal = args.target(3)
		distance, count := args.integer("distance", 0, 0, farthest), args.integer("boards", 100, 1, mostBoards)
		sample = lab.NewSample(solver, board.Shape, goal, distance, distance, count, args.seed(1))
	} else {
		board, goal = args.problem()
		sample = lab.SampleOf(board)
	}
	rules, limit := args.textbookRules(), cmp.Or(args.timeLimit(), patience)
	if err := args.done(); err != nil {
		return nil, err
	}
	goals, err := goal.Boards(board.Shape)
	if err != nil {
		return nil, err
	}
	job := lab.NewTrial(sample, goals, rules, limit)
	return &task{step: job.Step, sliced: askForTables(sample.Search), result: func() (any, error) {
		o, err := job.Result()
		return object{
			"boards": o.Boards, "solved": o.Solved, "shortest": o.Shortest, "proven": o.Proven, "stopped": o.Stopped,
			"length": o.Length, "branching": o.Branching, "selected": o.Selected, "expanded": o.Expanded,
			"generated": o.Generated, "added": o.Added, "maxOpen": o.MaxOpen, "bytes": o.Bytes, "ms": o.Milliseconds,
			"reason": o.Reason,
		}, err
	}}, nil
}

func audit(args *fields) (any, error) {
	const mostBoards = 1000
	shape, goal := args.target(3)
	subject := lab.Subject{CountBlank: args.boolean("countBlank", false)}
	subject.Name, subject.Custom = args.heuristic()
	for _, rival := range args.list("rivals") {
		if name := rival.String(); !slices.Contains(heuristic.Names, name) {
			args.fail(message.NotOneOf("rivals", name, heuristic.Names))
		} else if subject.Rivals = append(subject.Rivals, name); len(subject.Rivals) > len(heuristic.Names) {
			args.fail(message.OutOfRange("rivals.length", len(subject.Rivals), 0, len(heuristic.Names)))
		}
	}
	each, seed := args.integer("boards", 25, 1, mostBoards), args.seed(1)
	if err := args.done(); err != nil {
		return nil, err
	}
	job, err := lab.NewAudit(solver, subject, shape, goal, each, seed)
	if err != nil {
		return nil, err
	}
	return &task{
		step: job.Step, sliced: askForTables(job.Sample.Search),
		progress: func() any {
			found, _ := job.Result()
			return object{"boards": found.Boards}
		},
		result: func() (any, error) {
			found, err := job.Result()
			return auditObject(found), err
		},
	}, nil
}

func auditObject(found lab.Findings) object {
	var over, jump any
	if c := found.WorstOverestimate; c.Excess > 0 {
		over = object{"board": c.Board, "distance": c.Distance, "estimate": c.Estimate}
	}
	if c := found.WorstInconsistency; c.Excess > 0 {
		jump = object{"board": c.Board, "estimate": c.Estimate, "next": c.Next, "nextEstimate": c.NextEstimate}
	}
	var layers, heuristics []object
	for distance, l := range found.Layers {
		layers = append(layers, object{
			"distance": distance, "boards": l.Boards, "least": l.Least, "mean": l.Mean, "greatest": l.Greatest, "counts": l.Counts,
		})
	}
	for i, mean := range found.Means {
		heuristics = append(heuristics, object{"mean": mean, "higher": found.Higher[i], "dominates": found.Dominated(i)})
	}
	return object{
		"boards": found.Boards, "sampled": found.Sampled, "overestimates": found.Overestimates,
		"inconsistent": found.Inconsistent, "exact": found.Exact, "meanDistance": found.MeanDistance,
		"worstOverestimate": over, "worstInconsistency": jump, "layers": layers, "heuristics": heuristics,
	}
}
