package search

import (
	"math"
	"math/bits"
	"slices"

	"slidelab/core/puzzle"
)

// A deepening is the search that keeps only its current path. With h = 0 it is
// iterative deepening, and otherwise IDA*:
//
//	bound = f(start)
//	repeat:
//		visit(start)
//		bound = the least f that was over the bound
//	visit(node):
//		if it is the goal, return its path
//		for each of its children:
//			unless it is a duplicate, or its f is over the bound, visit(child)
//
// The recursion is unrolled onto a stack, so that it can pause. A node's number
// is its depth.
type deepening struct {
	*Search
	path    []frame // has room for a child of the deepest node expanded so far
	depth   int     // of the node in hand, or -1 between iterations
	next    float64 // the least f over the bound so far
	factors []uint64
	effort  int // left in this run
}

// A frame is a node on the path.
type frame struct {
	h     float64
	key   uint64 // kept only under the path rule
	blank int32
	move  puzzle.Move
	todo  uint8 // the exits not yet tried
	undo  uint8 // the exit whose child is dropped for leading back

	hopeless uint8 // exits that a sprint knows to lead far over the bound
}

const frameBytes = 24

func newDeepening(s *Search) *deepening {
	return &deepening{
		Search: s, path: make([]frame, 1, 64), depth: -1, next: s.f(0, s.estimate()), factors: keyFactors(len(s.tiles)),
	}
}

func (d *deepening) run(effort int) {
	sprints := d.maySprint()
	for d.effort = effort; d.effort > 0 && d.status == Running; {
		if sprints && d.depth >= 0 {
			d.sprint()
		}
		switch {
		case d.depth < 0:
			d.startIteration()
		case d.path[d.depth].todo == 0:
			d.goBack()
		default:
			d.makeChild()
		}
	}
}

func (d *deepening) startIteration() {
	if math.IsInf(d.next, 1) {
		d.exhaust()
		return
	}
	d.reached, d.next, d.depth = d.next, math.Inf(1), 0
	blank := d.start.BlankCell()
	d.path[0] = frame{h: d.estimate(), blank: int32(blank), todo: d.exitsOf(blank)}
	d.tell(Event{Kind: Root, Other: NoNode, Parent: NoNode, H: d.path[0].h})
	if d.testsChildren && d.atGoal() {
		d.finish(0)
	} else {
		d.visit()
	}
}

// makeChild makes the next child of the node in hand, and goes down to it if it may.
func (d *deepening) makeChild() {
	depth := d.depth + 1
	parent, child := &d.path[d.depth], &d.path[depth]
	exit := &d.exits[4*int(parent.blank)+bits.TrailingZeros64(uint64(parent.todo))]
	leadsBack := parent.todo&-parent.todo == parent.undo
	parent.todo &= parent.todo - 1
	d.stats.Generated++
	if leadsBack && d.Watch == nil {
		return
	}

	tile := d.tiles[exit.to]
	d.tiles[parent.blank], d.tiles[exit.to] = tile, puzzle.Blank
	child.h = d.estimateAfter(parent.h, int(exit.to), int(parent.blank))
	child.blank, child.move, child.todo, child.undo = exit.to, exit.move, exit.onward, exit.undo
	child.hopeless = 0
	kind, twin := Add, NoNode
	if leadsBack {
		twin = depth - 2
	} else if d.checksPath {
		child.key = parent.key + uint64(tile)*(d.factors[parent.blank]-d.factors[exit.to])
		twin = d.repeatedAncestor(depth)
	}
	if twin != NoNode {
		kind = Drop
	} else if d.stats.Added++; d.f(depth, child.h) > d.reached {
		kind, d.next = OverBound, min(d.next, d.f(depth, child.h))
	}
	if d.Watch != nil {
		d.tell(Event{Kind: kind, Node: depth, Other: twin, Parent: d.depth, Move: exit.move, H: child.h})
	}
	if d.testsChildren && kind != Drop && d.atGoal() {
		d.finish(depth)
	}
	if kind == Add && d.status == Running {
		d.depth = depth
		d.visit()
	} else {
		d.tiles[parent.blank], d.tiles[exit.to] = puzzle.Blank, tile
	}
}

// repeatedAncestor returns the depth at which the path already has the board in hand, or NoNode.
func (d *deepening) repeatedAncestor(depth int) int {
	d.effort -= depth / 32
	for earlier := depth - 2; earlier >= 0; earlier -= 2 { // a board recurs only after an even number of moves
		if d.path[earlier].key != d.path[depth].key {
			continue
		}
		// The key of a large board is only a hash.
		if board, _ := d.start.Play(d.movesTo(earlier)); slices.Equal(board.Tiles, d.tiles) {
			return earlier
		}
	}
	return NoNode
}

// visit selects the node in hand, tests it and starts its expansion.
func (d *deepening) visit() {
	d.effort--
	d.stats.Selected++
	d.stats.MaxOpen = max(d.stats.MaxOpen, d.depth+1)
	d.report(Select, d.depth)
	mayBeGoal := d.path[d.depth].h == 0 || d.heuristic == nil
	if mayBeGoal && !d.testsChildren && d.atGoal() {
		d.finish(d.depth)
	} else if !d.mayExpand(d.depth, d.depth) {
		d.path[d.depth].todo = 0
	} else if len(d.path) == d.depth+1 {
		const copies = 6 // a growing slice leaves its old arrays behind
		if d.path = append(d.path, frame{}); d.bytes() > MemoryLimit/copies {
			d.runOutOfMemory()
		}
	}
}

// goBack leaves the node in hand, all of whose children are done.
func (d *deepening) goBack() {
	d.report(Return, d.depth)
	if d.depth--; d.depth >= 0 {
		from, to := d.path[d.depth+1].blank, d.path[d.depth].blank
		d.tiles[from], d.tiles[to] = d.tiles[to], puzzle.Blank
	}
}

func (d *deepening) movesTo(depth int) puzzle.Moves {
	moves := make(puzzle.Moves, depth)
	for i := range moves {
		moves[i] = d.path[i+1].move
	}
	return moves
}

func (d *deepening) finish(depth int) {
	d.solve(d.movesTo(depth), Event{Kind: Goal, Node: depth, Other: NoNode})
}

func (d *deepening) bytes() int { return cap(d.path) * frameBytes }
