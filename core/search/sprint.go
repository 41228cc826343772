package search

import (
	"math/bits"

	"slidelab/core/puzzle"
)

// Nearly all that IDA* does is uneventful: a child is over the bound, or it is
// within the bound and plainly not the goal. A sprint runs through such
// stretches of a deepening's path in one loop, with no calls and few jumps,
// both of which Go's wasm makes dear. It stops short of anything else and
// leaves that to makeChild, so the goal, the limits and the bounds are still
// decided in one place.

func (d *deepening) maySprint() bool {
	return d.Watch == nil && d.heuristic != nil && d.changes != nil && !d.checksPath && !d.testsChildren
}

func (d *deepening) sprint() {
	const nodesPerEffort = 8
	allowed := min(nodesPerEffort*d.effort, d.maxExpanded-d.stats.Expanded)
	left, generated, dropped := allowed, 0, 0

	// Arrays with masks to fit them spare the bounds checks.
	const cellMask = maxTabulatedCells - 1
	var tiles [maxTabulatedCells]puzzle.Tile
	copy(tiles[:], d.tiles)
	exits, changes := (*[4 * maxTabulatedCells]exit)(d.exits[:4*maxTabulatedCells]), d.changes

	// With a built-in heuristic, every f is a whole number.
	gWeight, hWeight, bound, next := int(d.gWeight), int(d.hWeight), int(d.reached), int(min(d.next, 1<<60))
	path, depth := d.path, d.depth
	deepest := min(d.stats.MaxOpen, d.depthLimit, len(path)-1) - 1
	top := &path[depth]
	for {
		// Count the children up to the first that has to be looked at.
		todo, blank := uint64(top.todo), uint64(top.blank)&cellMask
		hopeful := todo &^ uint64(top.undo|top.hopeless)
		passed := todo & (hopeful ^ (hopeful - 1))
		generated += bits.OnesCount64(passed)
		dropped += bits.OnesCount64(passed & uint64(top.undo))
		if hopeful == 0 {
			if depth == 0 {
				top.todo = 0
				break
			}
			depth--
			top = &path[depth]
			tiles[blank], tiles[top.blank&cellMask] = tiles[top.blank&cellMask], puzzle.Blank
			continue
		}

		way := 4*blank + uint64(bits.TrailingZeros64(hopeful))&3
		exit := &exits[way]
		to := uint64(exit.to) & cellMask
		tile := tiles[to]
		h := int(top.h) + changes.of(way, tile)
		f := gWeight*(depth+1) + hWeight*h
		if f > bound || h == 0 || depth >= deepest || left == 0 {
			top.todo = uint8(todo&^passed | hopeful&-hopeful)
			generated--
			break
		}
		top.todo = uint8(todo &^ passed)
		tiles[blank], tiles[to] = tile, puzzle.Blank
		left--
		depth++
		top = &path[depth]
		top.h, top.blank, top.move, top.todo, top.undo = float64(h), exit.to, exit.move, exit.onward, exit.undo

		// A child whose f is no less than the next bound matters only to the
		// counts. A sign bit marks each such child, with no jump.
		room, first := next-1-f-gWeight, 4*to
		top.hopeless = uint8(
			uint64(room-hWeight*changes.of(first, tiles[exits[first].to&cellMask]))>>63 |
				uint64(room-hWeight*changes.of(first+1, tiles[exits[first+1].to&cellMask]))>>63<<1 |
				uint64(room-hWeight*changes.of(first+2, tiles[exits[first+2].to&cellMask]))>>63<<2 |
				uint64(room-hWeight*changes.of(first+3, tiles[exits[first+3].to&cellMask]))>>63<<3)
	}

	copy(d.tiles, tiles[:])
	d.depth = depth
	d.effort -= (allowed - left) / nodesPerEffort
	d.stats.Selected += allowed - left
	d.stats.Expanded += allowed - left
	d.stats.Generated += generated
	d.stats.Added += generated - dropped
}
