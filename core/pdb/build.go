package pdb

import (
	"encoding/binary"
	"math/bits"

	"slidelab/core/puzzle"
)

// A Builder fills a table by a breadth-first search back from the goal, a
// whole place at a time. Call Step until it returns true. It needs the
// table's size once more while it runs.
//
// Moves alternate between places of even and of odd distance. So the search
// needs no frontier: it spreads everything seen in the places of one parity
// into the others, where only what is new can stick.
type Builder struct {
	table  *Table
	seen   []uint64
	counts []int32 // by place: the entries seen when it was last settled
	states []state // by place
	shifts [MaxTiles][MaxTiles]*wordShift
	twists map[uint32]*twist

	distance     int
	active, next []int32 // the places to settle at this distance, and at the next
	later        []int32 // those at the one after
	settled      int
	found        int
	foundBefore  int

	exact []uint8 // every distance in full, for NewExact alone
}

type state uint8

const (
	untouched state = iota
	open
	complete
)

// NewBuilder starts the table of a pattern. The layout is that of the pattern's shape and tiles.
func NewBuilder(pattern Pattern, layout *Layout) *Builder {
	b := &Builder{
		table:  &Table{pattern, *layout, make([]byte, layout.Bytes(), layout.Bytes()+SpareBytes)},
		seen:   make([]uint64, layout.Bytes()/8),
		counts: make([]int32, len(layout.places)),
		states: make([]state, len(layout.places)),
		twists: map[uint32]*twist{},
	}
	goal := int(layout.Row(pattern.Homes, uint64(pattern.Blank)) / wordBits)
	b.seen[goal] = 1
	b.states[goal/layout.words] = open
	b.active = []int32{int32(goal / layout.words)}
	return b
}

// SpareBytes is the room left after a table's bits, so that a checksum can be appended without a copy.
const SpareBytes = 8

// Table returns the table, which is whole once Step has returned true.
func (b *Builder) Table() *Table { return b.table }

// Progress returns the share of the entries that have been found.
func (b *Builder) Progress() float64 {
	return float64(b.found) / float64(len(b.counts)) / float64(puzzle.Factorial(b.table.Tiles()))
}

// Step does about a millisecond of work, and reports whether the table is whole.
func (b *Builder) Step() bool {
	const wordsPerStep = 1 << 15
	entries := int32(puzzle.Factorial(b.table.Tiles()))
	for range wordsPerStep / (b.table.words + 20) {
		if b.settled == len(b.active) {
			if b.found == b.foundBefore {
				return true
			}
			b.active, b.next, b.later = b.next, b.later, b.active[:0]
			b.distance, b.settled, b.foundBefore = b.distance+1, 0, b.found
			continue
		}
		place := b.active[b.settled]
		b.settled++
		count := b.settle(int(place))
		if count > b.counts[place] {
			b.found += int(count - b.counts[place])
			b.counts[place] = count
			b.spread(int(place))
		}
		if count == entries {
			b.states[place] = complete
		} else {
			b.later = append(b.later, place)
		}
	}
	return false
}

// settle writes the bits of a place, and counts its entries seen. An entry not
// yet seen gets the bit it would have two moves later, when this place comes
// round again; so one that has just been seen is already right.
func (b *Builder) settle(place int) int32 {
	words := b.table.words
	seen := b.seen[place*words:][:words]
	row := b.table.Bits[place*words*8:][:words*8]
	var first uint64
	if b.counts[place] == 0 && b.distance&2 != 0 {
		first = ^first
	}
	count := 0
	for i, word := range seen {
		count += bits.OnesCount64(word)
		stored := row[8*i:][:8]
		binary.LittleEndian.PutUint64(stored, binary.LittleEndian.Uint64(stored)^first^^word)
	}
	if b.exact != nil {
		b.recordExact(place*words, seen)
	}
	return int32(count)
}

// spread marks as seen every entry one move from those seen in a place.
func (b *Builder) spread(place int) {
	layout, words := &b.table.Layout, b.table.words
	source := b.seen[place*words:][:words]
	var buffer [maxSlides]slide
	for _, s := range layout.slides(layout.places[place], &buffer) {
		start := uint32(layout.Row(s.held, s.blank) / wordBits)
		neighbor := start / uint32(words)
		switch b.states[neighbor] {
		case complete:
			continue
		case untouched:
			b.states[neighbor] = open
			b.next = append(b.next, int32(neighbor))
		}
		target := b.seen[start:][:words]
		if s.from == s.to {
			merge(target, source)
			continue
		}
		if b.shifts[s.from][s.to] == nil {
			b.shifts[s.from][s.to] = b.newWordShift(s.from, s.to)
		}
		b.shifts[s.from][s.to].merge(target, source)
	}
}
