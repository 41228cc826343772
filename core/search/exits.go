package search

import "slidelab/core/puzzle"

// An exit is a move from one cell. A cell has four in Search.exits, in the
// order that children are made. Sets of them are bits in that same order.
type exit struct {
	to     int32 // the blank's next cell
	move   puzzle.Move
	onward uint8 // the exits that the next cell has
	undo   uint8 // the one among them that leads back, unless duplicates are kept
}

// maxTabulatedCells is the largest board that gets a changeTable.
const maxTabulatedCells = 64

// A changeTable says what h gains when the blank takes an exit, by the exit's
// index and the tile that slides.
type changeTable [4 * maxTabulatedCells][maxTabulatedCells]int8

// noChanges is the table of a blind search, on a board of any size.
var noChanges changeTable

func (t *changeTable) of(way uint64, tile puzzle.Tile) int {
	return int(t[way%(4*maxTabulatedCells)][uint64(tile)%maxTabulatedCells])
}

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
		s.changes = new(changeTable)
	} else if !s.rules.Informed() {
		s.changes = &noChanges
	}
	s.exits = make([]exit, 4*cells, 4*max(cells, maxTabulatedCells)) // a sprint sees it as an array
	for i := range s.exits {
		cell, move := i/4, s.order[i%4]
		to, ok := s.start.Neighbor(cell, move)
		if !ok {
			continue
		}
		s.exits[i] = exit{to: int32(to), move: move, onward: s.exitsOf(to), undo: undo[move]}
		if tabulate {
			for tile := range puzzle.Tile(cells) {
				s.changes[i][tile] = int8(s.heuristic.Change(tile, to, cell))
			}
		}
	}
}
