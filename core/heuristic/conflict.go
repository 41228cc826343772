package heuristic

import (
	"math/bits"

	"slidelab/core/puzzle"
)

// Tiles in their home line cannot pass each other without leaving it. The most
// that can stay are the longest run, gaps allowed, that is already in order.
// Each of the others steps out and back: two moves that Manhattan distance
// does not count (Hansson, Mayer and Yung, 1992). Charging two for every pair
// out of order would overestimate, since one tile that leaves can free several.
const detour = 2

// conflicts returns the moves that conflicts add over all lines.
func (a *axis) conflicts(tiles []puzzle.Tile) int {
	total := 0
	for line := range a.lines {
		total += detour * a.mustLeave(tiles, line)
	}
	return total
}

// mustLeave returns how many of the tiles at home in a line must step out of it.
func (a *axis) mustLeave(tiles []puzzle.Tile, line int) int {
	// Patience sorting: the nth bit set in ends is the least home place at
	// which an ordered run of n tiles can end.
	var ends uint64
	atHome := 0
	for i, cell := 0, line*a.across; i < a.width; i, cell = i+1, cell+a.along {
		if tile := tiles[cell]; tile != puzzle.Blank && int(a.homeLine[tile]) == line {
			place := uint64(1) << (a.homePlace[tile] & 63)
			later := ends & -place
			ends = ends&^(later&-later) | place
			atHome++
		}
	}
	return atHome - bits.OnesCount64(ends)
}

// conflictChange returns what linear conflict gained when a tile slid between
// two cells. Only the tile's home line can differ, and only if it came or left.
func (t *target) conflictChange(tiles []puzzle.Tile, from, to int) int {
	a := &t.axes[0]
	if a.line[from] == a.line[to] {
		a = &t.axes[1]
	}
	tile := tiles[to]
	was, is := a.away(tile, from), a.away(tile, to)
	if was != 0 && is != 0 {
		return is - was
	}
	home := int(a.homeLine[tile])
	after := a.mustLeave(tiles, home)
	tiles[from], tiles[to] = tile, puzzle.Blank
	before := a.mustLeave(tiles, home)
	tiles[from], tiles[to] = puzzle.Blank, tile
	return is - was + detour*(after-before)
}
