package pdb

import "slidelab/core/puzzle"

// A grid moves whole sets of cells at once.
type grid struct {
	all, firstCol, lastCol Cells
	dark                   Cells     // one colour of a chessboard
	steps                  [4]uint64 // what each move adds to a cell, wrapping round
}

func newGrid(shape puzzle.Shape) grid {
	cols := uint64(shape.Cols)
	g := grid{all: 1<<shape.Cells() - 1}
	g.steps = [4]uint64{puzzle.Up: -cols, puzzle.Down: cols, puzzle.Left: ^uint64(0), puzzle.Right: 1}
	for cell := range shape.Cells() {
		if cell%shape.Cols == 0 {
			g.firstCol |= 1 << cell
		}
		g.dark |= Cells(shape.Distance(0, cell)&1) << cell
	}
	g.lastCol = g.firstCol << (cols - 1)
	return g
}

// around returns the cells that each move leads to from a set. Some may be below the board.
func (g *grid) around(set Cells) [4]Cells {
	cols := g.steps[puzzle.Down] & 63
	return [4]Cells{set >> cols, set << cols, set &^ g.firstCol >> 1, set &^ g.lastCol << 1}
}

// flood grows a region over every free cell connected to it.
func (g *grid) flood(region, free Cells) Cells {
	for {
		next := g.around(region)
		grown := region | (next[0]|next[1]|next[2]|next[3])&free
		if grown == region {
			return region
		}
		region = grown
	}
}
