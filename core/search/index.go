package search

import (
	"math/bits"

	"slidelab/core/puzzle"
)

// An index finds the node that stands for a board.
//
// It begins as a small hash table with linear probing. Where a slot for every
// permutation fits in memory, a search that grows moves to a table indexed by
// the board's rank, a perfect hash.
type index struct {
	nodes  *store
	slots  []slot
	shift  uint // drops the bits of a hash that do not choose a slot
	byRank bool
	room   int // how many nodes the store may have before the table must grow

	fetched slot

	// A grown table is refilled a little at a time, from this node on.
	refillFrom int
	refilling  bool
}

// A slot is zero, or a node's number plus one. Its top byte is a tag from the
// hash, which spares a look at most nodes that do not match.
type slot uint32

const (
	tagMask        slot = 0xff << 24
	maxRankedCells      = 10
	firstSlots          = 1 << 9
)

func (s slot) node() int { return int(s&^tagMask) - 1 }

func (x *index) allocate(slots int) {
	x.slots, x.shift, x.room = make([]slot, slots), uint(65-bits.Len(uint(slots))), slots/2
}

func hashOf(key uint64) uint64 {
	return (key ^ key>>31) * 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
}

// outgrewCache reports whether a look in the hash table is likely to wait for memory.
func (x *index) outgrewCache() bool { return !x.byRank && len(x.slots) >= 1<<18 }

// fetch starts to bring a key's slot into the cache. Go has no prefetch, so it
// reads the slot into a field that nothing waits for.
func (x *index) fetch(key uint64) { x.fetched = x.slots[hashOf(key)>>(x.shift&63)] }

// find returns the slot for a board, and the tag that goes in it. The slot's
// node is NoNode if the board is new.
func (x *index) find(key uint64, tiles []puzzle.Tile) (*slot, slot) {
	if x.byRank {
		return &x.slots[puzzle.Rank(tiles)], 0
	}
	hash := hashOf(key)
	tag := slot(hash) & tagMask
	for i := hash >> (x.shift & 63); ; i = (i + 1) & uint64(len(x.slots)-1) {
		s := &x.slots[i]
		if *s == 0 || *s&tagMask == tag && x.nodes.holds(s.node(), key, tiles) {
			return s, tag
		}
	}
}

// put makes a node stand for its board, given what find returned.
func (x *index) put(s *slot, tag slot, id int) {
	if *s != 0 {
		x.nodes.at(s.node()).indexed = false
	}
	*s = tag | slot(id+1)
	x.nodes.at(id).indexed = true
}

// grow does part of the move to a larger table, and reports whether that is
// complete. Until then the index must not be used. It overwrites tiles.
func (x *index) grow(tiles []puzzle.Tile, effort int) bool {
	if !x.refilling {
		x.refilling, x.refillFrom = true, 0
		// Clearing a table is so much quicker than filling one that the move
		// to ranks pays long before the hash table would be as large.
		if len(tiles) <= maxRankedCells && puzzle.Factorial(len(tiles)) < uint64(64*len(x.slots)) {
			x.slots, x.byRank = make([]slot, puzzle.Factorial(len(tiles))), true
		} else {
			x.allocate(8 * len(x.slots))
		}
	}
	end := min(x.refillFrom+8*effort, x.nodes.count)
	for id := x.refillFrom; id < end; id++ {
		if n := x.nodes.at(id); n.indexed {
			if x.byRank || x.nodes.words > 0 {
				x.nodes.unpack(id, tiles)
			}
			s, tag := x.find(n.key, tiles)
			*s = tag | slot(id+1)
		}
	}
	x.refillFrom, x.refilling = end, end < x.nodes.count
	return !x.refilling
}

// crowded reports whether grow must be called before the index is used again.
func (x *index) crowded() bool { return x.refilling || !x.byRank && x.nodes.count > x.room }
