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
	path    []frame // has room for one more than the deepest node so far
	depth   int     // of the node in hand, or -1 between iterations
	next    float64 // the least f over the bound so far
	factors []uint64
	effort  int // left in this run

	// plain is true when nobody watches and a child needs no more thought than
	// descend gives it.
	plain bool
	skips uint8 // all exits if a move back is dropped unseen, and else none
}

// A frame is a node on the path.
type frame struct {
	h     float64
	key   uint64 // kept only under the path rule
	blank int32
	move  puzzle.Move
	todo  uint8 // the exits not yet tried
	skip  uint8 // the exit to drop unseen
}

const frameBytes = 24

func newDeepening(s *Search) *deepening {
	d := &deepening{
		Search: s, path: make([]frame, 2, 64), depth: -1, next: s.f(0, s.estimate()),
		factors: keyFactors(len(s.tiles)),
		plain:   s.Watch == nil && s.changes != nil && !s.checksPath && !s.testsChildren,
	}
	if s.dropsUndo && s.Watch == nil {
		d.skips = 0b1111
	}
	return d
}

func (d *deepening) run(effort int) {
	if d.effort = effort; d.plain {
		d.effort *= 8
	}
	for d.effort > 0 && d.status == Running {
		if d.depth < 0 {
			d.startIteration()
		} else if d.descend() {
			d.visit()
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

// descend is the hot loop. It makes children one at a time, goes down to those
// within the bound and comes back up. It returns true when it has gone down to
// a node that needs a visit: one that may be the goal or may meet a limit.
func (d *deepening) descend() bool {
	s, path, depth := d.Search, d.path, d.depth
	tiles, exits, changes := s.tiles, s.exits, s.changes
	visitDepth := min(s.stats.MaxOpen, s.depthLimit)
	unvisited := min(d.effort, s.maxExpanded-s.stats.Expanded) // nodes that may be expanded with no visit
	if s.Watch != nil || s.rules.Custom != nil {
		unvisited = 0
	}
	for top := &path[depth]; ; {
		todo := uint64(top.todo)
		skipped := todo & -todo & uint64(top.skip)
		s.stats.Generated += bits.OnesCount64(skipped)
		if todo ^= skipped; todo == 0 {
			if s.Watch != nil || depth == 0 {
				d.depth = depth
				d.goBack()
				return false
			}
			depth--
			blank := top.blank
			top = &path[depth]
			tiles[blank], tiles[top.blank] = tiles[top.blank], puzzle.Blank
			continue
		}
		top.todo = uint8(todo & (todo - 1))
		exit := &exits[4*int(top.blank)+bits.TrailingZeros64(todo)]
		tile := tiles[exit.to]
		s.stats.Generated++

		var h float64
		if d.plain {
			h = top.h + float64(changes[int(exit.changes)+int(tile)])
			s.stats.Added++
		} else if d.depth = depth; d.consider(exit) {
			h = path[depth+1].h
		} else if s.status == Running {
			continue
		} else {
			return false
		}
		if f := s.f(depth+1, h); f > s.reached {
			if f < d.next {
				d.next = f
			}
			continue
		}

		tiles[top.blank], tiles[exit.to] = tile, puzzle.Blank
		depth++
		top = &path[depth]
		top.h, top.blank, top.move, top.todo, top.skip = h, exit.to, exit.move, exit.onward, exit.undo&d.skips
		if h == 0 || depth >= visitDepth || unvisited <= 0 {
			d.depth = depth
			return true
		}
		s.stats.Selected++
		s.stats.Expanded++
		unvisited--
		d.effort--
	}
}

// consider estimates a child of the node in hand, applies the rules that
// descend leaves out, and reports whether the search goes on with that child.
func (d *deepening) consider(exit *exit) bool {
	depth := d.depth + 1
	parent, child := &d.path[d.depth], &d.path[depth]
	tile := d.tiles[exit.to]
	d.tiles[parent.blank], d.tiles[exit.to] = tile, puzzle.Blank
	child.h, child.move = d.estimateAfter(parent.h, int(exit.to), int(parent.blank)), exit.move

	twin := NoNode
	if d.dropsUndo && depth > 1 && exit.move == parent.move.Opposite() {
		twin = depth - 2
	} else if d.checksPath {
		child.key = parent.key + uint64(tile)*(d.factors[parent.blank]-d.factors[exit.to])
		twin = d.repeatedAncestor(depth)
	}
	if twin == NoNode {
		d.stats.Added++
	}
	if d.Watch != nil {
		kind := Add
		if twin != NoNode {
			kind = Drop
		} else if d.f(depth, child.h) > d.reached {
			kind = OverBound
		}
		d.tell(Event{Kind: kind, Node: depth, Other: twin, Parent: d.depth, Move: exit.move, H: child.h})
	}
	if d.testsChildren && twin == NoNode && d.atGoal() {
		d.finish(depth)
	}
	d.tiles[parent.blank], d.tiles[exit.to] = puzzle.Blank, tile
	return twin == NoNode && d.status == Running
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
	if !d.testsChildren && d.atGoal() {
		d.finish(d.depth)
	} else if !d.mayExpand(d.depth, d.depth) {
		d.path[d.depth].todo = 0
	} else if len(d.path) == d.depth+1 {
		d.path = append(d.path, frame{})
	}
	const copies = 4 // a growing slice leaves its old arrays behind
	if d.bytes() > MemoryLimit/copies {
		d.runOutOfMemory()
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
