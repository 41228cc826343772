package fast

import "slidelab/core/puzzle"

// A symmetry flips a board's rows or columns, and may then transpose it.
type symmetry struct{ flipRows, flipCols, transpose bool }

// symmetries lists all eight, the identity first and the transposition second.
var symmetries = [8]symmetry{
	{}, {transpose: true},
	{flipCols: true}, {flipRows: true}, {true, true, false},
	{true, true, true}, {true, false, true}, {false, true, true},
}

func (s symmetry) shape(shape puzzle.Shape) puzzle.Shape {
	if s.transpose {
		return puzzle.Shape{Rows: shape.Cols, Cols: shape.Rows}
	}
	return shape
}

func (s symmetry) cell(shape puzzle.Shape, cell int) int {
	row, col := cell/shape.Cols, cell%shape.Cols
	if s.flipRows {
		row = shape.Rows - 1 - row
	}
	if s.flipCols {
		col = shape.Cols - 1 - col
	}
	if s.transpose {
		return col*shape.Rows + row
	}
	return row*shape.Cols + col
}

func (s symmetry) move(m puzzle.Move) puzzle.Move {
	if isVertical := m == puzzle.Up || m == puzzle.Down; isVertical && s.flipRows || !isVertical && s.flipCols {
		m = m.Opposite()
	}
	if s.transpose {
		m ^= puzzle.Up ^ puzzle.Left
	}
	return m
}

// apply turns moves by the symmetry.
func (s symmetry) apply(moves puzzle.Moves) puzzle.Moves {
	turned := make(puzzle.Moves, len(moves))
	for i, m := range moves {
		turned[i] = s.move(m)
	}
	return turned
}

// inverse returns the symmetry that undoes s.
func (s symmetry) inverse() symmetry {
	if s.transpose {
		return symmetry{s.flipCols, s.flipRows, true}
	}
	return s
}

// A class is all that a table needs to know of a goal.
type class struct {
	puzzle.Shape
	blankHome int
}

// A position is a board with each tile named by its cell in the goal. It is
// solved when homes counts 0, 1, 2 and so on.
type position struct {
	class
	homes []puzzle.Tile // by cell
	blank int
}

func newPosition(start, goal puzzle.Board) position {
	cells := goal.CellsByTile()
	p := position{class{start.Shape, cells[puzzle.Blank]}, make([]puzzle.Tile, len(cells)), start.BlankCell()}
	for cell, tile := range start.Tiles {
		p.homes[cell] = puzzle.Tile(cells[tile])
	}
	return p
}

// standardSymmetry turns a class into the one that stands for all its turns
// and flips, so that they share tables: no wider than tall, with the blank's
// home as early as it can be.
func standardSymmetry(c class) symmetry {
	best, bestHome := symmetry{}, c.Cells()
	for _, s := range symmetries {
		if turned := c.turned(s); turned.Cols <= turned.Rows && turned.blankHome < bestHome {
			best, bestHome = s, turned.blankHome
		}
	}
	return best
}

func (c class) turned(s symmetry) class { return class{s.shape(c.Shape), s.cell(c.Shape, c.blankHome)} }

// mirror returns a symmetry that leaves the class as it is, if there is one
// besides the identity. Only then is a mirrored board as far from the same goal.
func (c class) mirror() (symmetry, bool) {
	for _, s := range symmetries[1:] {
		if c.turned(s) == c {
			return s, true
		}
	}
	return symmetry{}, false
}

func (p position) turned(s symmetry) position {
	turned := position{p.class.turned(s), make([]puzzle.Tile, len(p.homes)), s.cell(p.Shape, p.blank)}
	for cell, home := range p.homes {
		turned.homes[s.cell(p.Shape, cell)] = puzzle.Tile(s.cell(p.Shape, int(home)))
	}
	return turned
}

// boards returns the position as a start and a goal.
func (p position) boards() (start, goal puzzle.Board) {
	goal = puzzle.Board{Shape: p.Shape, Tiles: make([]puzzle.Tile, len(p.homes))}
	for cell := range goal.Tiles {
		goal.Tiles[cell] = puzzle.Tile(cell)
	}
	goal = goal.Swapped(0, p.blankHome)
	start = goal.Clone()
	for cell, home := range p.homes {
		start.Tiles[cell] = goal.Tiles[home]
	}
	return start, goal
}

// after returns the position that legal moves lead to.
func (p position) after(moves puzzle.Moves) position {
	start, goal := p.boards()
	start, _ = start.Play(moves)
	return newPosition(start, goal)
}

// manhattan returns the sum of the tiles' distances from home.
func (p position) manhattan() int {
	sum := 0
	for cell, home := range p.homes {
		if cell != p.blank {
			sum += p.Distance(cell, int(home))
		}
	}
	return sum
}
