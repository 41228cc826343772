package pdb

import (
	"math/bits"

	"slidelab/core/puzzle"
)

// A Layout numbers the entries of every pattern with a given shape and number of tiles.
type Layout struct {
	orders
	grid
	// The rank of a set of cells, times the number of cells, is the sum of an
	// entry for its low half and one for its high half.
	lowRanks, highRanks []uint32
	lowBits, lowMask    uint64
	rows                []uint32 // by rank and blank's cell: the first index of that place
	places              []place
}

// A place is the cells that the tiles hold, and the cells that the blank can
// reach without moving one of them.
type place struct{ held, region uint32 }

// NewLayout returns the layout for patterns of that many tiles.
func NewLayout(shape puzzle.Shape, tiles int) *Layout {
	cells := shape.Cells()
	l := &Layout{orders: newOrders(tiles), grid: newGrid(shape), lowBits: uint64(cells / 2)}
	l.lowMask = 1<<l.lowBits - 1
	l.lowRanks = partialRanks(0, cells/2, cells, func(int) int { return 0 })
	l.highRanks = partialRanks(cells/2, cells, cells, func(count int) int { return tiles - count })
	l.rows = make([]uint32, choose(cells, tiles)*cells)
	for held := Cells(1)<<tiles - 1; held <= l.all; held = nextSet(held) {
		l.addPlaces(held)
	}
	return l
}

func (l *Layout) addPlaces(held Cells) {
	rows := l.rows[l.rank(held):]
	for free := l.all &^ held; free != 0; {
		region := l.flood(free&-free, free)
		free &^= region
		row := uint32(len(l.places) * l.words * wordBits)
		l.places = append(l.places, place{uint32(held), uint32(region)})
		for ; region != 0; region &= region - 1 {
			rows[bits.TrailingZeros64(region)] = row
		}
	}
}

// Bytes returns the size of a table.
func (l *Layout) Bytes() int { return len(l.places) * l.words * wordBits / 8 }

// Row returns the first index of the place with those cells held and the blank on that cell.
func (l *Layout) Row(held Cells, blank uint64) uint64 { return l.RowAt(l.Site(held, blank)) }

// Site and RowAt are the halves of Row: the one computes, and the other reads a large table.
func (l *Layout) Site(held Cells, blank uint64) uint64 { return l.rank(held) + blank }

// RowAt returns the row of a Site.
func (l *Layout) RowAt(site uint64) uint64 { return uint64(l.rows[site]) }

func (l *Layout) rank(held Cells) uint64 {
	return uint64(l.lowRanks[held&l.lowMask]) + uint64(l.highRanks[held>>(l.lowBits&63)])
}

func (l *Layout) placeOf(held Cells, blank int) place {
	return l.places[l.Row(held, uint64(blank))/uint64(l.words*wordBits)]
}

// A slide is the move of a pattern tile into the blank's region.
type slide struct {
	held     Cells  // after the move
	blank    uint64 // the cell that the tile left
	from, to uint64 // the tile's slot among the held cells, before and after
}

const maxSlides = 4 * MaxTiles

// slides lists the moves out of a place.
func (l *Layout) slides(p place, buffer *[maxSlides]slide) []slide {
	held, count := Cells(p.held), 0
	for m, sources := range l.around(Cells(p.region)) {
		for sources &= held; sources != 0; sources &= sources - 1 {
			source := uint64(bits.TrailingZeros64(sources))
			target := source - l.steps[m]
			after := held ^ 1<<(source&63) ^ 1<<(target&63)
			buffer[count] = slide{after, source, Slot(held, source), Slot(after, target)}
			count++
		}
	}
	return buffer[:count]
}

// partialRanks tabulates, for each set of the cells from first to end-1, its
// share of a combinatorial rank. Its cells follow before(count) others.
func partialRanks(first, end, scale int, before func(count int) int) []uint32 {
	ranks := make([]uint32, 1<<(end-first))
	for set := range ranks {
		slot := before(bits.OnesCount(uint(set)))
		for rest := uint(set); rest != 0 && slot >= 0; rest &= rest - 1 {
			slot++
			ranks[set] += uint32(scale * choose(first+bits.TrailingZeros(rest), slot))
		}
	}
	return ranks
}

func choose(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// nextSet returns the next greater number with as many bits set.
func nextSet(set Cells) Cells {
	carried := set + set&-set
	return carried | (set^carried)>>2>>bits.TrailingZeros64(set)
}
