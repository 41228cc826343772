package core

import (
	"math/rand/v2"
	"time"

	"slidelab/core/fast"
	"slidelab/core/heuristic"
	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// A climb finds boards at an exact distance where there are too many boards
// for a census. It changes a board at random, solves it, and keeps the change
// unless that leaves the board further from the distance wanted. It looks only
// at lengths, never at the solutions, so the tables at hand do not affect the boards.
type climb struct {
	library   *fast.Library
	goal      puzzle.Board
	wanted    int
	random    *rand.Rand
	manhattan *heuristic.Heuristic

	board     puzzle.Board
	gap       int // between the board's distance and the one wanted
	failures  int // changes since the gap last shrank
	candidate puzzle.Board
	search    *fast.Search
}

// farthestFromCorner is the greatest distance from a goal with the blank in a
// corner, by the shorter side and the longer (Korf, 2008).
var farthestFromCorner = map[[2]int]int{{2, 6}: 80, {3, 4}: 53, {2, 7}: 108, {3, 5}: 84, {2, 8}: 140, {4, 4}: 80}

// provableDistance is as far as a larger board can be proven in about a minute.
const provableDistance = 70

func newClimb(library *fast.Library, goal puzzle.Board, wanted int, random *rand.Rand) (*climb, error) {
	blank, last := goal.BlankCell(), goal.Cells()-1
	limit, isKnown := farthestFromCorner[[2]int{min(goal.Rows, goal.Cols), max(goal.Rows, goal.Cols)}]
	isExact := isKnown && (blank == 0 || blank == goal.Cols-1 || blank == last || blank == last-goal.Cols+1)
	if goal.IsLine() {
		limit, isExact = max(blank, last-blank), true
	} else if !isKnown {
		limit = provableDistance
	}
	if wanted > limit && isExact {
		return nil, tooFar(goal.Shape, wanted, limit)
	} else if wanted > limit {
		return nil, message.New("distance-unprovable", message.Params{"distance": wanted, "shape": goal.Shape, "limit": limit})
	}
	manhattan, err := heuristic.New(heuristic.Manhattan, []puzzle.Board{goal}, false)
	return &climb{library: library, goal: goal, wanted: wanted, random: random, manhattan: manhattan, board: goal, gap: wanted}, err
}

func tooFar(shape puzzle.Shape, distance, farthest int) error {
	return message.New("distance-too-far", message.Params{"distance": distance, "shape": shape, "farthest": farthest})
}

// step does a little work, and returns a board when it has found one.
func (c *climb) step() (puzzle.Board, bool) {
	if c.search == nil {
		c.candidate = c.change()
		c.search = c.library.NewSearch(c.candidate, c.goal, time.Time{})
	}
	// A board that is already proven too far need not be solved.
	if !c.search.Step() && c.search.LowerBound() <= c.wanted+c.gap {
		return puzzle.Board{}, false
	}
	distance := c.search.LowerBound()
	gap := max(distance-c.wanted, c.wanted-distance)
	c.search = nil
	if c.failures++; gap < c.gap {
		c.failures = 0
	}
	if gap <= c.gap {
		c.board, c.gap = c.candidate, gap
	}
	if gap == 0 {
		c.board, c.gap = c.goal, c.wanted
	}
	return c.candidate, gap == 0
}

// change returns a random relative of the board. Walking on soon finds no way
// further from the goal, and then it moves three tiles at once.
func (c *climb) change() puzzle.Board {
	const patience = 8
	if c.failures < patience || c.failures%2 == 0 || c.goal.IsLine() || c.goal.Cells() > fast.QuickCells {
		// A narrow board has so few short walks that it can need longer ones to get anywhere.
		detour := 2 * c.random.IntN(1+min(c.failures/patience, 4))
		board, _ := c.board.Play(puzzle.Walk(c.board, c.gap+detour, c.random))
		return board
	}
	best := c.rotateThree()
	for range patience {
		if other := c.rotateThree(); c.manhattan.Estimate(other.Tiles) > c.manhattan.Estimate(best.Tiles) {
			best = other
		}
	}
	return best
}

// rotateThree makes two exchanges of tiles, which keeps the board solvable.
func (c *climb) rotateThree() puzzle.Board {
	cells, tiles := c.board.CellsByTile()[1:], c.random.Perm(c.board.Cells()-1)
	return c.board.Swapped(cells[tiles[0]], cells[tiles[1]]).Swapped(cells[tiles[1]], cells[tiles[2]])
}
