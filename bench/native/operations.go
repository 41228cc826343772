package main

import (
	"time"

	"slidelab/core"
	"slidelab/core/lab"
	"slidelab/core/notation"
)

var solver core.Solver

// Each operation returns the same figure as its twin in features.js, which shows that both did the same work.
var operations = map[string]func(request) int{
	"prepare": func(r request) int {
		return finish(solver.Library().Prepare(r.goals(r.square())[0])).Bytes()
	},
	"solve": func(r request) int {
		return len(must(solver.Solve(core.Request{Board: r.Board.Board, Goal: r.goal()}, nil)).Moves)
	},
	"search": func(r request) int {
		return int(must(solver.Solve(r.textbook(), nil)).Stats.Generated)
	},
	"trace": func(r request) int {
		job := finish(must(solver.StartTrace(r.textbook())))
		must(job.Result())
		job.Trace.Turns()
		return len(job.Trace.Nodes)
	},
	"parse": func(r request) int {
		return len(must(notation.Read(r.Text, 0)).Entries)
	},
	"readMoves": func(r request) int {
		replays := must(notation.ReadMoves(r.Moves, r.Board.Board, r.goals(r.Board.Shape)))
		for _, replay := range replays {
			notation.WriteMoves(r.Board.Board, replay.Moves, replay.Convention)
		}
		return replays[0].Written
	},
	"scrambles": func(r request) int {
		job := must(solver.Scramble(core.ScrambleRequest{
			Shape: r.square(), Goal: r.goal(), Seed: r.Seed, Count: r.Count, Walk: r.Walk, Distance: r.Distance,
		}))
		return len(must(finish(job).Result()))
	},
	"audit": func(r request) int {
		job := must(lab.NewAudit(&solver, lab.Subject{Name: r.Heuristic}, r.square(), r.goal(), r.Boards, r.Seed))
		return must(finish(job).Result()).Boards
	},
	"trial": func(r request) int {
		sample := lab.NewSample(&solver, r.square(), r.goal(), *r.Distance, *r.Distance, r.Boards, r.Seed)
		return int(must(finish(lab.NewTrial(sample, r.goals(r.square()), r.Rules, time.Minute)).Result()).Generated)
	},
	"review": func(r request) int {
		job := must(lab.NewReview(r.Board.Board, r.goals(r.Board.Shape), r.Rules, r.claim()))
		return finish(job).Result().Readings[0].Actual
	},
	"inquire": func(r request) int {
		job := must(lab.NewInquiry(r.Board.Board, r.goals(r.Board.Shape), r.Rules, r.Suspect, r.claim(), time.Minute))
		return finish(job).Result().Tried
	},
}

func (r request) textbook() core.Request {
	return core.Request{Board: r.Board.Board, Goal: r.goal(), Rules: &r.Rules}
}

func (r request) claim() lab.Claim { return must(lab.ReadClaim(r.Text, r.Board.Shape)) }

func finish[Job interface{ Step() bool }](job Job) Job {
	for !job.Step() {
	}
	return job
}
