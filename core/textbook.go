package core

import (
	"slidelab/core/heuristic"
	"slidelab/core/puzzle"
	"slidelab/core/search"
)

// textbook is the engine for a request that has Rules.
type textbook struct {
	search *search.Search
	step   func() bool
}

func (s *Solver) newTextbook(start puzzle.Board, goals []puzzle.Board, rules search.Rules) (textbook, error) {
	found, err := search.New(start, goals, rules)
	step := func() bool {
		// A large search and the largest tables would not fit one worker, and tables can be had again.
		if bytes := found.Bytes(); bytes > search.MemoryLimit/4 {
			s.Library().MakeRoom(bytes)
		}
		return found.Step()
	}
	return textbook{found, step}, err
}

func (t textbook) Step() bool { return t.step() }

func (t textbook) Report() Result {
	found, _ := t.search.Result() // Job.Result asks for the error
	status := Stopped
	if found.Status != search.Running {
		status = Status(found.Status.String())
	}
	stats := found.Stats
	return Result{
		Status: status, Moves: found.Moves, Goal: found.Goal, Reason: found.Reason,
		Optimal: found.Optimal, LowerBound: found.LowerBound, Bound: int(min(t.search.Bound(), search.MaxLimit)),
		Stats: Stats{
			Selected: int64(stats.Selected), Expanded: int64(stats.Expanded), Generated: int64(stats.Generated),
			Added: int64(stats.Added), MaxOpen: int64(stats.MaxOpen),
		},
	}
}

// Err returns the error with which the user's own heuristic failed.
func (t textbook) Err() error {
	_, err := t.search.Result()
	return err
}

// A TraceJob is a Job whose search is recorded.
type TraceJob struct {
	*Job
	Trace *search.Trace
}

// StartTrace is Start for a request that has Rules, with the search recorded.
func (s *Solver) StartTrace(request Request) (*TraceJob, error) {
	job, err := s.Start(request)
	if err != nil {
		return nil, err
	}
	trace, err := search.NewTrace(job.start, job.goals, *request.Rules)
	if err != nil {
		return nil, err
	}
	job.engine = textbook{trace.Search, trace.Step}
	return &TraceJob{job, trace}, nil
}

// Result returns the answer of a job that has ended, and completes its Trace.
func (j *TraceJob) Result() (Result, error) {
	result, err := j.Job.Result()
	j.Trace.Stop(result.Reason) // the search does not know of the time limit
	j.Trace.Step()
	return result, err
}

// ExplainEstimate accounts, tile by tile, for the h that a search gives a board.
func ExplainEstimate(board puzzle.Board, goal puzzle.Goal, name string, countBlank bool) (heuristic.Explanation, error) {
	goals, err := goal.Boards(board.Shape)
	if err != nil {
		return heuristic.Explanation{}, err
	}
	if reachable := puzzle.Reachable(board, goals); len(reachable) > 0 {
		goals = reachable
	}
	h, err := heuristic.New(name, goals, countBlank)
	if err != nil {
		return heuristic.Explanation{}, err
	}
	return h.Explain(board.Tiles), nil
}
