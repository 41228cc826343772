// Package search runs the searches of the textbooks, exact to the node under
// the Rules that a course chooses.
//
// There are two loops. The one in frontier.go keeps OPEN and CLOSED, and is
// breadth-first, depth-first, uniform-cost, greedy, A* and bidirectional
// search, which differ only in the order of OPEN. The one in deepening.go keeps
// a single path, and is iterative deepening and IDA*. A Trace watches the same
// loops that run at full speed.
package search

import (
	"slices"

	"slidelab/core/heuristic"
	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// MemoryLimit is the most bytes that a search may hold. It stops there.
const MemoryLimit = 256 << 20

// Stats are the counts of a search. Iterative searches sum them over the iterations.
type Stats struct {
	Selected  int // taken from OPEN, the goal too
	Expanded  int // had their children made
	Generated int // every child, duplicates too
	Added     int // children kept; a root is not one
	MaxOpen   int // the most nodes in OPEN after an expansion, or on the path of an iterative search
}

// A Search is a search in progress. Call Step until it returns true, then Result.
type Search struct {
	// Watch, if it is set before the first Step, hears of everything that the
	// search does. It may call Stop.
	Watch func(Event)

	plan
	rules     Rules
	start     puzzle.Board
	goals     []puzzle.Board
	solvable  bool
	heuristic *heuristic.Heuristic // nil in a blind search, or with a Custom one
	exits     []exit
	changes   *changeTable // nil unless it gives the whole change of h
	loop      loop
	tiles     []puzzle.Tile // the board in hand

	stats   Stats
	reached float64 // the greatest f selected, or the bound of an iterative search
	pruned  bool    // maxOpen has cut something
	status  Status
	moves   puzzle.Moves
	reason  *message.Message
	err     error
}

// A loop is the algorithm itself.
type loop interface {
	// run does about as much work as expanding that many small boards.
	run(effort int)
	// bytes returns the memory held.
	bytes() int
}

// New checks the rules and readies a search from start to the nearest of the
// goals, which have the same shape. It is cheap, and searches nothing yet.
func New(start puzzle.Board, goals []puzzle.Board, rules Rules) (*Search, error) {
	rules, err := rules.Complete()
	if err != nil {
		return nil, err
	}
	s := &Search{plan: rules.plan(), rules: rules, start: start, goals: goals, tiles: slices.Clone(start.Tiles)}
	if reachable := puzzle.Reachable(start, goals); len(reachable) > 0 {
		s.goals, s.solvable = reachable, true
	} else if !rules.IgnoreParity {
		s.exhaust()
	}
	if rules.Informed() && rules.Custom == nil {
		if s.heuristic, err = heuristic.New(rules.Heuristic, s.goals, rules.CountBlank); err != nil {
			return nil, err
		}
	}
	s.tabulateExits()
	return s, nil
}

// Step does about a millisecond of work, and reports whether the search is over.
func (s *Search) Step() bool {
	if s.status == Running && s.loop == nil {
		if s.rules.Iterative() {
			s.loop = newDeepening(s)
		} else {
			s.loop = newFrontier(s)
		}
	}
	if s.status == Running {
		s.loop.run(s.effort())
	}
	return s.status != Running
}

func (s *Search) effort() int {
	if s.rules.Custom != nil {
		return 16 // each estimate may be slow
	}
	return 1 << 16 / max(len(s.tiles), 16)
}

// Stop ends a search that is still running, for a reason of the caller's own.
func (s *Search) Stop(reason *message.Message) { s.end(Stopped, reason) }

// Rules returns the search's rules, with their defaults filled in.
func (s *Search) Rules() Rules { return s.rules }

// Stats returns the counts so far.
func (s *Search) Stats() Stats { return s.stats }

// Bound returns the bound of an iterative search, and otherwise the greatest f selected.
func (s *Search) Bound() float64 { return s.reached / scale }

// Bytes returns about how much memory the search holds.
func (s *Search) Bytes() int {
	if s.loop == nil {
		return 0
	}
	return s.loop.bytes()
}

func (s *Search) atGoal() bool {
	for _, goal := range s.goals {
		if slices.Equal(s.tiles, goal.Tiles) {
			return true
		}
	}
	return false
}

// estimate returns h of the board in hand. If that fails, it ends the search.
func (s *Search) estimate() float64 {
	if s.heuristic != nil {
		return float64(s.heuristic.Estimate(s.tiles))
	}
	if !s.rules.Informed() || s.err != nil {
		return 0
	}
	h, err := s.rules.Custom.Estimate(puzzle.Board{Shape: s.start.Shape, Tiles: s.tiles})
	if err != nil {
		s.err = err
		s.Stop(nil)
		return 0
	}
	return min(h, 1e300) // so that f stays finite
}

// estimateAfter is estimate for a board in which a tile has just slid between two cells.
func (s *Search) estimateAfter(before float64, from, to int) float64 {
	if s.heuristic != nil {
		return float64(s.heuristic.After(s.tiles, int(before), from, to))
	}
	return s.estimate()
}

// mayExpand applies the limits to a node that has been selected and is not the goal.
func (s *Search) mayExpand(id, g int) bool {
	switch {
	case s.status != Running:
		return false
	case g >= s.depthLimit:
		s.report(Cutoff, id)
		return false
	case s.stats.Expanded >= s.maxExpanded:
		s.Stop(message.New("search-max-expanded", message.Params{"limit": s.maxExpanded}))
		return false
	}
	s.stats.Expanded++
	s.report(Expand, id)
	return true
}
