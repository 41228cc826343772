package heuristic

import "slidelab/core/puzzle"

// An axis sees the board as a stack of lines: its rows, or its columns. Every
// move crosses from one line to the next on just one axis, so what is counted
// on the two axes adds up.
type axis struct {
	lines, width int
	across       int     // cells from one line to the next
	along        int     // cells from one place in a line to the next
	line         []uint8 // by cell
	homeLine     []uint8 // by tile
	homePlace    []uint8 // by tile: where in its home line it belongs
}

// A target is one goal board, arranged for estimating.
type target struct {
	goal       puzzle.Board
	axes       [2]axis // rows, then columns
	flat       bool    // a tile away from home counts one, however far it is
	countBlank bool

	walks  [2]*walkTable // for walking distance
	groups []group       // for pattern databases
	homes  []int         // by tile, for the same
}

func newTarget(goal puzzle.Board) target {
	n := goal.Cells()
	room := make([]uint8, 4*n)
	row, col, homeRow, homeCol := room[:n], room[n:2*n], room[2*n:3*n], room[3*n:]
	for cell, tile := range goal.Tiles {
		row[cell], col[cell] = uint8(cell/goal.Cols), uint8(cell%goal.Cols)
		homeRow[tile], homeCol[tile] = row[cell], col[cell]
	}
	return target{goal: goal, axes: [2]axis{
		{lines: goal.Rows, width: goal.Cols, across: goal.Cols, along: 1, line: row, homeLine: homeRow, homePlace: homeCol},
		{lines: goal.Cols, width: goal.Rows, across: 1, along: goal.Cols, line: col, homeLine: homeCol, homePlace: homeRow},
	}}
}

// away returns how many lines a tile in a cell is from its home line.
func (a *axis) away(tile puzzle.Tile, cell int) int {
	lines := int(a.line[cell]) - int(a.homeLine[tile])
	return max(lines, -lines)
}

// sum is the part of the Manhattan distance that lies along this axis.
func (a *axis) sum(tiles []puzzle.Tile) int {
	total := 0
	for cell, tile := range tiles {
		if tile != puzzle.Blank {
			total += a.away(tile, cell)
		}
	}
	return total
}

// share returns what a tile in a cell counts by itself.
func (t *target) share(tile puzzle.Tile, cell int) int {
	if tile == puzzle.Blank && !t.countBlank {
		return 0
	}
	distance := t.axes[0].away(tile, cell) + t.axes[1].away(tile, cell)
	if t.flat {
		return min(distance, 1)
	}
	return distance
}

// sum is the Manhattan distance or, for a flat target, the misplaced tiles.
func (t *target) sum(tiles []puzzle.Tile) int {
	total := 0
	for cell, tile := range tiles {
		total += t.share(tile, cell)
	}
	return total
}
