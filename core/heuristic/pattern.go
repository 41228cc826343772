package heuristic

import (
	"slices"
	"sync"

	"slidelab/core/pdb"
	"slidelab/core/puzzle"
)

// The pattern-database heuristic reads the goal row by row and puts its tiles
// in groups of four, the last perhaps smaller: 1–4 and 5–8 on the usual 3×3
// goal. Each group has a table of the moves that its own tiles need, and the
// tables add up (Korf and Felner, 2002). Past pdb.MaxCells each tile is a
// group by itself, which comes to Manhattan distance.
const groupSize = 4

type group struct {
	tiles []int
	table *pdb.Exact
}

var patternTables = struct {
	sync.Mutex
	byPattern map[pdb.Pattern]*pdb.Exact
}{byPattern: map[pdb.Pattern]*pdb.Exact{}}

func (t *target) makeGroups() {
	if t.goal.Cells() > pdb.MaxCells || t.goal.IsLine() {
		return
	}
	patternTables.Lock()
	defer patternTables.Unlock()
	t.homes = t.goal.CellsByTile()
	var tiles []int
	for _, tile := range t.goal.Tiles {
		if tile != puzzle.Blank {
			tiles = append(tiles, int(tile))
		}
	}
	for members := range slices.Chunk(tiles, groupSize) {
		pattern := pdb.Pattern{Shape: t.goal.Shape, Blank: t.homes[puzzle.Blank]}
		for _, tile := range members {
			pattern.Homes |= 1 << t.homes[tile]
		}
		if patternTables.byPattern[pattern] == nil {
			patternTables.byPattern[pattern] = pdb.NewExact(pattern)
		}
		t.groups = append(t.groups, group{members, patternTables.byPattern[pattern]})
	}
}

func (t *target) patterns(tiles []puzzle.Tile) int {
	if t.groups == nil {
		return t.sum(tiles)
	}
	var room [pdb.MaxCells]puzzle.Tile
	homes := t.homesOf(tiles, room[:])
	total := 0
	for _, g := range t.groups {
		moves := g.table.Distance(homes)
		if moves < 0 { // only on an unsolvable board
			moves = t.groupSum(g, tiles)
		}
		total += moves
	}
	return total
}

// homesOf writes a board as the tables read it: each tile as its cell in the goal.
func (t *target) homesOf(tiles, room []puzzle.Tile) []puzzle.Tile {
	for cell, tile := range tiles {
		room[cell] = puzzle.Tile(t.homes[tile])
	}
	return room[:len(tiles)]
}

// groupSum is the Manhattan distance of a group's tiles.
func (t *target) groupSum(g group, tiles []puzzle.Tile) int {
	total := 0
	for _, tile := range g.tiles {
		total += t.share(puzzle.Tile(tile), slices.Index(tiles, puzzle.Tile(tile)))
	}
	return total
}
