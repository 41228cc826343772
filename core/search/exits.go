package search

import "slidelab/core/puzzle"

// An exit is a move from one cell. A cell has four in Search.exits, in the
// order that children are made. Sets of them are bits in that same order.
type exit struct {
	to      int32 // the blank's next cell
	changes int32 // Search.changes[changes+tile] is what h gains when that tile slides
	move    puzzle.Move
	onward  uint8 // the exits that the next cell has
	undo    uint8 // the one among them that leads back, unless duplicates are kept
}

// maxTabulatedCells is the largest board on which every change of h is worked
// out beforehand. The table grows as the square of this.
const maxTabulatedCells = 64

// exitsOf returns the set of exits that stay on the board.
func (s *Search) exitsOf(cell int) (set uint8) {
	for i, move := range s.order {
		if _, ok := s.start.Neighbor(cell, move); ok {
			set |= 1 << i
		}
	}
	return set
}

func (s *Search) tabulateExits() {
	cells := len(s.tiles)
	var undo [4]uint8
	for i, move := range s.order {
		if s.dropsUndo {
			undo[move.Opposite()] = 1 << i
		}
	}
	tabulate := s.heuristic != nil && s.heuristic.TileByTile() && cells <= maxTabulatedCells
	if tabulate {
		s.changes = make([]int8, 0, 4*cells*cells)
	} else if !s.rules.Informed() {
		s.changes = make([]int8, cells)
	}
	s.exits = make([]exit, 4*cells)
	for i := range s.exits {
		cell, move := i/4, s.order[i%4]
		to, ok := s.start.Neighbor(cell, move)
		if !ok {
			continue
		}
		s.exits[i] = exit{to: int32(to), move: move, onward: s.exitsOf(to), undo: undo[move]}
		if tabulate {
			s.exits[i].changes = int32(len(s.changes))
			for tile := range puzzle.Tile(cells) {
				s.changes = append(s.changes, int8(s.heuristic.Change(tile, to, cell)))
			}
		}
	}
}
