package core

import (
	"time"

	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// An engine is a search that a Job can run: the automatic solver or a textbook one.
type engine interface {
	// Step does a little work, and reports whether the search has ended.
	Step() bool
	// Report says where the search stands. Its Status is Stopped until the
	// search has a solution or has ended.
	Report() Result
}

// A Solver answers requests, and keeps its tables from one to the next.
// It is not safe for concurrent use.
type Solver struct{}

// A Job is a request being solved.
type Job struct {
	start   puzzle.Board
	goals   []puzzle.Board
	engine  engine
	began   time.Time
	limit   time.Duration
	expired bool
}

// Start checks a request and returns its job. Call Step until it returns
// true, then Result.
func (s *Solver) Start(request Request) (*Job, error) {
	goals, err := request.Goal.Boards(request.Board.Shape)
	if err != nil {
		return nil, err
	}
	job := &Job{start: request.Board, goals: goals, began: time.Now(), limit: request.TimeLimit}
	if job.limit == 0 {
		job.limit = NoLimit
	}
	if request.Rules != nil {
		job.engine, err = newTextbook(request.Board, goals, *request.Rules)
		return job, err
	}
	job.engine = unsolvable{request.Board, goals[0]}
	if len(puzzle.Reachable(request.Board, goals)) > 0 {
		return nil, message.New("internal", message.Params{"detail": "no engine"})
	}
	return job, nil
}

// Step does at most a few milliseconds of work, and reports whether the job has ended.
func (j *Job) Step() bool {
	if j.engine.Step() {
		return true
	}
	j.expired = time.Since(j.began) >= j.limit
	return j.expired
}

// Progress returns the counters and the best solution so far.
func (j *Job) Progress() Result {
	result := j.engine.Report()
	result.Stats.Elapsed = time.Since(j.began)
	if result.Goal.Tiles == nil {
		result.Goal = j.goals[0]
	}
	return result
}

// Result returns the answer of a job that has ended. It replays the solution,
// so that a fault in a search is an error and never a wrong answer.
func (j *Job) Result() (Result, error) {
	if t, ok := j.engine.(textbook); ok && t.Err() != nil {
		return Result{}, t.Err()
	}
	result := j.Progress()
	if j.expired && !result.Optimal {
		result.Reason = message.New("time-limit", message.Params{"ms": j.limit.Milliseconds()})
	}
	if result.Status != Solved {
		return result, nil
	}
	reached, ok := replay(j.start, result.Moves, j.goals)
	if !ok {
		return Result{}, message.New("internal", message.Params{"detail": "replay"})
	}
	result.Goal = reached
	return result, nil
}

// replay returns the board that the moves reach, and whether it is a goal.
func replay(start puzzle.Board, moves puzzle.Moves, goals []puzzle.Board) (puzzle.Board, bool) {
	reached, played := start.Play(moves)
	for _, goal := range goals {
		if played == len(moves) && reached.Equal(goal) {
			return reached, true
		}
	}
	return reached, false
}

// unsolvable is the engine for a board that parity has already settled.
type unsolvable struct{ start, goal puzzle.Board }

func (unsolvable) Step() bool { return true }

func (u unsolvable) Report() Result {
	return Result{Status: Unsolvable, Reason: puzzle.Explain(u.start, u.goal)}
}
