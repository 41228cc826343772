package pdb

import (
	"math/bits"

	"slidelab/core/puzzle"
)

// An Exact table keeps a whole byte an entry, so any board can be looked up
// directly. That suits small patterns, and searches that jump between boards.
type Exact struct {
	Pattern
	layout    *Layout
	distances []uint8 // plus one; zero for an entry that cannot reach the goal
}

// NewExact builds the table of a pattern in one go: about ten milliseconds
// for five tiles of a 4×4 board.
func NewExact(pattern Pattern) *Exact {
	layout := NewLayout(pattern.Shape, pattern.Tiles())
	builder := NewBuilder(pattern, layout)
	builder.exact = make([]uint8, layout.Bytes()*8)
	for !builder.Step() {
	}
	return &Exact{pattern, layout, builder.exact}
}

// Distance looks up a board, given as for Locate. It is -1 if the pattern's
// tiles cannot reach the goal.
func (e *Exact) Distance(homes []puzzle.Tile) int {
	return int(e.distances[e.layout.Index(e.Locate(homes))]) - 1
}

func (b *Builder) recordExact(firstWord int, seen []uint64) {
	for i, word := range seen {
		for ; word != 0; word &= word - 1 {
			if entry := &b.exact[(firstWord+i)*wordBits+bits.TrailingZeros64(word)]; *entry == 0 {
				*entry = uint8(b.distance + 1)
			}
		}
	}
}
