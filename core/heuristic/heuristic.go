// Package heuristic estimates how many moves a board is from its goal.
package heuristic

import (
	"math"
	"slices"

	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// The names of the built-in heuristics.
const (
	Manhattan       = "manhattan"
	Misplaced       = "misplaced"
	LinearConflict  = "linear-conflict"
	WalkingDistance = "walking-distance"
	PatternDatabase = "pattern-database"
)

// Names lists the built-in heuristics, the default first.
var Names = []string{Manhattan, Misplaced, LinearConflict, WalkingDistance, PatternDatabase}

// A kind is an index in Names, which is quicker to test than a name.
type kind uint8

const (
	manhattan kind = iota
	misplaced
	linearConflict
	walkingDistance
	patternDatabase
)

// A Heuristic is a built-in estimate, made for a goal. It is zero on the goal
// and nowhere else.
type Heuristic struct {
	kind    kind
	targets []target
}

// New makes the named heuristic. Given several goals it takes the least
// estimate, so pass only those that the boards can reach. Only Manhattan and
// Misplaced heed countBlank.
//
// New is cheap: the tables that some heuristics need are built once and kept.
func New(name string, goals []puzzle.Board, countBlank bool) (*Heuristic, error) {
	if !slices.Contains(Names, name) {
		return nil, message.NotOneOf("heuristic", name, Names)
	}
	h := &Heuristic{kind(slices.Index(Names, name)), make([]target, len(goals))}
	for i, goal := range goals {
		t := &h.targets[i]
		*t = newTarget(goal)
		t.flat = h.kind == misplaced
		t.countBlank = countBlank && h.sumsTiles()
		if h.kind == walkingDistance {
			t.walks = [2]*walkTable{walkTableFor(&t.axes[0]), walkTableFor(&t.axes[1])}
		} else if h.kind == patternDatabase {
			t.makeGroups()
		}
	}
	return h, nil
}

func (h *Heuristic) sumsTiles() bool { return h.kind == manhattan || h.kind == misplaced }

// Admissible reports whether the heuristic never overestimates.
func (h *Heuristic) Admissible() bool { return !h.targets[0].countBlank }

// Estimate returns the heuristic's value for a board of the goal's shape.
func (h *Heuristic) Estimate(tiles []puzzle.Tile) int {
	least := math.MaxInt
	for i := range h.targets {
		least = min(least, h.estimate(&h.targets[i], tiles))
	}
	return least
}

func (h *Heuristic) estimate(t *target, tiles []puzzle.Tile) int {
	switch h.kind {
	case linearConflict:
		return t.sum(tiles) + t.axes[0].conflicts(tiles) + t.axes[1].conflicts(tiles)
	case walkingDistance:
		return t.walks[0].moves(&t.axes[0], tiles) + t.walks[1].moves(&t.axes[1], tiles)
	case patternDatabase:
		return t.patterns(tiles)
	}
	return t.sum(tiles)
}

// After returns the estimate of tiles, in which a tile has just slid between
// two cells, given the estimate before that. It is quicker than Estimate.
func (h *Heuristic) After(tiles []puzzle.Tile, before, from, to int) int {
	t := &h.targets[0]
	switch {
	case len(h.targets) == 1 && h.kind == linearConflict:
		return before + t.conflictChange(tiles, from, to)
	case h.TileByTile():
		return before + h.Change(tiles[to], from, to)
	}
	return h.Estimate(tiles)
}

// TileByTile reports whether the estimate is a sum in which each tile's share
// depends on nothing but its own cell.
func (h *Heuristic) TileByTile() bool { return len(h.targets) == 1 && h.sumsTiles() }

// Change returns what a TileByTile heuristic gains when a tile slides between two cells.
func (h *Heuristic) Change(tile puzzle.Tile, from, to int) int {
	t := &h.targets[0]
	return t.share(tile, to) - t.share(tile, from) + t.share(puzzle.Blank, from) - t.share(puzzle.Blank, to)
}

// A Func is a heuristic of the user's own. It must not keep or change tiles.
type Func func(tiles []puzzle.Tile) (float64, error)

// Estimate calls f, and refuses anything but a finite number that is not negative.
func (f Func) Estimate(board puzzle.Board) (float64, error) {
	value, err := f(board.Tiles)
	if err == nil && !(value >= 0 && value <= math.MaxFloat64) {
		err = message.New("heuristic-value", message.Params{"value": value, "tiles": slices.Clone(board.Tiles)})
	}
	return value, err
}
