package search

import (
	"math/bits"

	"slidelab/core/puzzle"
)

// Nearly all that IDA* does is uneventful: a child is over the bound, or it is
// within the bound and plainly not the goal. A sprint runs through such
// stretches of a deepening's path in one loop with no calls, which Go's wasm
// makes dear. It stops short of anything else and leaves that to makeChild, so
// the goal, the limits and the bounds are still decided in one place.

func (d *deepening) maySprint() bool {
	return d.Watch == nil && d.heuristic != nil && d.changes != nil && !d.checksPath && !d.testsChildren
}

func (d *deepening) sprint() {
	const nodesPerEffort = 8
	allowed := min(nodesPerEffort*d.effort, d.maxExpanded-d.stats.Expanded)
	left, made, dropped := allowed, 0, 0

	// Masks that fit the arrays spare the bounds checks.
	const cellMask = maxTabulatedCells - 1
	var tiles [maxTabulatedCells]puzzle.Tile
	copy(tiles[:], d.tiles)
	path, exits, changes := d.path[:min(d.stats.MaxOpen, d.depthLimit, len(d.path)-1)+1], d.exits, d.changes
	depth, deepest := d.depth, len(path)-2
	gWeight, hWeight, next := d.gWeight, d.hWeight, d.next-d.reached
	slack := d.reached - gWeight*float64(depth+1) // what a child's h may weigh

	top := &path[depth]
	for {
		todo := uint64(top.todo)
		back := todo & -todo & uint64(top.undo)
		dropped += bits.OnesCount64(back)
		todo ^= back
		blank := uint64(top.blank)
		if todo == 0 {
			if depth == 0 {
				top.todo = 0
				break
			}
			depth--
			slack += gWeight
			top = &path[depth]
			tiles[blank&cellMask], tiles[top.blank&cellMask] = tiles[top.blank&cellMask], puzzle.Blank
			continue
		}
		exit := &exits[4*blank+uint64(bits.TrailingZeros64(todo))]
		tile := tiles[exit.to&cellMask]
		h := top.h + float64(changes[int(exit.changes)+int(tile)])
		top.todo = uint8(todo & (todo - 1))
		made++
		if over := hWeight*h - slack; over > 0 {
			if over < next {
				next = over
			}
			continue
		}
		if h == 0 || depth >= deepest || left == 0 {
			top.todo = uint8(todo)
			made--
			break
		}
		tiles[blank&cellMask], tiles[exit.to&cellMask] = tile, puzzle.Blank
		left--
		depth++
		slack -= gWeight
		top = &path[depth]
		top.h, top.blank, top.move, top.todo, top.undo = h, exit.to, exit.move, exit.onward, exit.undo
	}

	copy(d.tiles, tiles[:])
	d.depth, d.next = depth, d.reached+next
	d.effort -= (allowed - left) / nodesPerEffort
	d.stats.Selected += allowed - left
	d.stats.Expanded += allowed - left
	d.stats.Generated += made + dropped
	d.stats.Added += made
}
