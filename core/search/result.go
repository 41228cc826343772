package search

import (
	"math"

	"slidelab/core/heuristic"
	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// A Status says how a search ended.
type Status uint8

// The statuses.
const (
	Running    Status = iota
	Solved            // the goal was reached
	Unsolvable        // no moves can reach it
	Stopped           // a limit came first
	Exhausted         // a depth limit or pruning left nothing to search
)

func (s Status) String() string {
	return [...]string{"running", "solved", "unsolvable", "stopped", "exhausted"}[s]
}

// A Result is what a search found.
type Result struct {
	Status     Status
	Moves      puzzle.Moves
	Goal       puzzle.Board // the one reached, or else the first that can be
	Optimal    bool         // proven shortest
	LowerBound int          // proven: no solution is shorter
	Stats      Stats
	Reason     *message.Message // why there is no solution, or why it is not proven shortest
}

// Result returns the outcome, or the error with which a Custom heuristic failed.
func (s *Search) Result() (Result, error) {
	result := Result{Status: s.status, Goal: s.goals[0], LowerBound: s.LowerBound(), Stats: s.stats, Reason: s.reason}
	if s.status == Solved {
		result.Moves, result.Reason = s.moves, s.doubt()
		result.Goal, _ = s.start.Play(s.moves)
		result.Optimal = result.Reason == nil
	}
	return result, s.err
}

// doubt names the rule that loses the guarantee of a shortest solution, if any does.
//
// Testing children as they are made does not lose it here, as it would where
// moves differ in cost. The goal's parent was selected, so it is no deeper than
// a shortest solution is long; and all solutions of a board have the same parity.
func (s *Search) doubt() *message.Message {
	var code string
	switch {
	case s.rules.Algorithm == DFS || s.rules.Algorithm == Greedy:
		code = "unproven-algorithm"
	case s.rules.Informed() && s.heuristic == nil:
		code = "unproven-custom"
	case s.rules.Informed() && !s.heuristic.Admissible():
		code = "unproven-count-blank"
	case s.hWeight > s.gWeight:
		code = "unproven-weight"
	case s.pruned:
		code = "unproven-pruned"
	default:
		return nil
	}
	return message.New(code, message.Params{"algorithm": s.rules.Algorithm})
}

// LowerBound returns a length that no solution is shorter than, as proven so far.
func (s *Search) LowerBound() int {
	if !s.solvable {
		return 0
	}
	manhattan, _ := heuristic.New(heuristic.Manhattan, s.goals, false)
	bound := manhattan.Estimate(s.start.Tiles)
	if s.doubt() != nil {
		return bound
	}
	if s.status == Solved {
		return len(s.moves)
	}
	proven := int(math.Ceil(s.reached / s.gWeight))
	if proven > s.depthLimit || s.status == Exhausted && s.rules.DepthLimit != nil {
		proven = s.depthLimit + 1 // nothing deeper was looked at
	}
	return max(bound, proven)
}

// end keeps the first ending that it is given.
func (s *Search) end(status Status, reason *message.Message) {
	if s.status == Running {
		s.status, s.reason = status, reason
	}
}

func (s *Search) solve(moves puzzle.Moves, e Event) {
	if s.status == Running {
		s.status, s.moves = Solved, moves
		s.tell(e)
	}
}

// exhaust ends a search that has nothing left to look at.
func (s *Search) exhaust() {
	switch {
	case !s.solvable:
		s.end(Unsolvable, puzzle.Explain(s.start, s.goals[0]))
	case s.pruned:
		s.end(Exhausted, message.New("search-pruned", message.Params{"limit": s.maxOpen}))
	default:
		missable := s.graph && (s.rules.Algorithm == DFS || s.gWeight == 0)
		s.end(Exhausted, message.New("search-depth-limit", message.Params{"limit": s.depthLimit, "missable": missable}))
	}
}

func (s *Search) runOutOfMemory() {
	s.Stop(message.New("search-memory", message.Params{
		"megabytes": MemoryLimit >> 20, "algorithm": s.rules.Algorithm, "duplicates": s.rules.Duplicates,
	}))
}
