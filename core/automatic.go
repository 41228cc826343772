package core

import (
	"time"

	"slidelab/core/fast"
	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// largeBoardLimit is the default TimeLimit where a proof may take hours.
const largeBoardLimit = 2 * time.Second

// automatic is the engine for a request with no Rules. It solves for each
// goal that the board can reach, of which only the ring has several.
type automatic struct {
	searches []*fast.Search
	proven   int
	began    time.Time
}

func (s *Solver) newAutomatic(job *Job, known puzzle.Moves) (engine, error) {
	reachable := puzzle.Reachable(job.start, job.goals)
	if len(reachable) == 0 {
		return unsolvable{job.start, job.goals[0]}, nil
	}
	knownGoal, isRight := replay(job.start, known, reachable)
	if len(known) > 0 && !isRight {
		return nil, message.New("improve-wrong", nil)
	}
	var deadline time.Time
	if job.limit != NoLimit {
		deadline = job.began.Add(job.limit)
	}
	a := &automatic{began: job.began}
	for _, goal := range reachable {
		search := s.Library().NewSearch(job.start, goal, deadline)
		if isRight && goal.Equal(knownGoal) {
			search.Offer(known)
		}
		a.searches = append(a.searches, search)
	}
	return a, nil
}

func (a *automatic) current() *fast.Search { return a.searches[min(a.proven, len(a.searches)-1)] }

func (a *automatic) Step() bool {
	if a.proven < len(a.searches) && a.current().Step() {
		a.proven++
	}
	return a.proven == len(a.searches)
}

func (a *automatic) Report() Result {
	result := Result{Status: Solved, TableBytes: a.current().TableBytes(), ProofNodes: a.current().ProofNodes()}
	for i, search := range a.searches {
		if moves := search.Best(); i == 0 || len(moves) < len(result.Moves) {
			result.Moves = moves
		}
		if i == 0 || search.LowerBound() < result.LowerBound {
			result.LowerBound = search.LowerBound()
		}
		counts := search.Counts()
		result.Stats.Expanded += counts.Expanded
		result.Stats.Generated += counts.Generated
	}
	// The automaton never makes a duplicate to drop.
	result.Stats.Selected, result.Stats.Added = result.Stats.Expanded, result.Stats.Generated
	result.Bound, result.Optimal = result.LowerBound, len(result.Moves) == result.LowerBound
	if result.ProofNodes > 0 {
		result.ProofSeconds = result.ProofNodes / float64(result.Stats.Generated) * time.Since(a.began).Seconds()
	}
	return result
}

// Search returns the automatic solver's search, through which a host brings
// tables and helpers to it. It is nil for any other job.
func (j *Job) Search() *fast.Search {
	if a, ok := j.engine.(*automatic); ok {
		return a.current()
	}
	return nil
}

// unsolvable is the engine for a board that parity has already settled.
type unsolvable struct{ start, goal puzzle.Board }

func (unsolvable) Step() bool { return true }

func (u unsolvable) Report() Result {
	return Result{Status: Unsolvable, Reason: puzzle.Explain(u.start, u.goal)}
}
