package search

import (
	"math/bits"
	"slices"

	"slidelab/core/puzzle"
)

// A node is one way to reach a board. It holds no pointers, so the collector
// never looks at it.
type node struct {
	key      uint64
	h        float64
	parent   int32
	g        int32
	blank    uint16
	move     puzzle.Move // from the parent
	exits    uint8       // of the blank's cell
	undo     uint8       // the exit that leads back to the parent
	list     list
	indexed  bool // the index finds its board here
	backward bool // it grew from the goal
}

const nodeBytes = 32

// A list is where a node is.
type list uint8

const (
	inOpen list = iota
	inClosed
	inNeither // replaced, reopened or forgotten
)

// A board's key is the sum of tile × keyFactors[cell], so a move changes it by
// one product. Up to maxPackedCells the key is the board itself, four bits a
// tile. Past that it is a hash.
const maxPackedCells = 16

func keyFactors(cells int) []uint64 {
	factors := make([]uint64, cells)
	random := puzzle.NewRandom(0)
	for cell := range factors {
		if factors[cell] = 1 << (4 * cell); cells > maxPackedCells {
			factors[cell] = random.Uint64()
		}
	}
	return factors
}

// Nodes come in chunks, so that a growing search never copies them and a small
// one allocates little.
const chunkSize = 256

// A store holds the nodes of a search, numbered from 0.
type store struct {
	chunks  []*[chunkSize]node
	count   int
	factors []uint64

	// A board too large for its key is packed into words of its own.
	tileBits, words int
	boards          [][]uint64 // by chunk
	scratch         []uint64
}

func newStore(cells int) store {
	st := store{factors: keyFactors(cells)}
	if cells > maxPackedCells {
		st.tileBits = bits.Len(uint(cells - 1))
		perWord := 64 / st.tileBits
		st.words = (cells + perWord - 1) / perWord
		st.scratch = make([]uint64, st.words)
	}
	return st
}

func (st *store) at(id int) *node { return &st.chunks[uint(id)/chunkSize][uint(id)%chunkSize] }

func (st *store) board(id int) []uint64 {
	return st.boards[id/chunkSize][id%chunkSize*st.words:][:st.words]
}

func (st *store) keyOf(tiles []puzzle.Tile) (key uint64) {
	for cell, tile := range tiles {
		key += uint64(tile) * st.factors[cell]
	}
	return key
}

// childKey returns the key of a node's board after the tile in a cell slides into the blank.
func (st *store) childKey(n *node, cell int32, tile puzzle.Tile) uint64 {
	return n.key + uint64(tile)*(st.factors[n.blank]-st.factors[cell])
}

// add makes room for a node with the given board, for the caller to fill in.
func (st *store) add(tiles []puzzle.Tile) (id int) {
	if id = st.count; uint(id)%chunkSize == 0 {
		st.chunks = append(st.chunks, new([chunkSize]node))
		st.boards = append(st.boards, make([]uint64, chunkSize*st.words))
	}
	if st.count++; st.words > 0 {
		st.pack(tiles, st.board(id))
	}
	return id
}

func (st *store) pack(tiles []puzzle.Tile, words []uint64) {
	clear(words)
	word, shift := 0, 0
	for _, tile := range tiles {
		words[word] |= uint64(tile) << shift
		if shift += st.tileBits; shift+st.tileBits > 64 {
			word, shift = word+1, 0
		}
	}
}

// unpack fills tiles with a node's board.
func (st *store) unpack(id int, tiles []puzzle.Tile) {
	if st.words == 0 {
		key := st.at(id).key
		for cell := range tiles {
			tiles[cell], key = puzzle.Tile(key&15), key>>4
		}
		return
	}
	words, word, shift := st.board(id), 0, 0
	for cell := range tiles {
		tiles[cell] = puzzle.Tile(words[word] >> shift & (1<<st.tileBits - 1))
		if shift += st.tileBits; shift+st.tileBits > 64 {
			word, shift = word+1, 0
		}
	}
}

// holds reports whether a node has the board with that key and those tiles.
func (st *store) holds(id int, key uint64, tiles []puzzle.Tile) bool {
	if st.at(id).key != key {
		return false
	}
	if st.words == 0 {
		return true
	}
	st.pack(tiles, st.scratch)
	return slices.Equal(st.scratch, st.board(id))
}

// movesTo returns the moves from a node's root to the node.
func (st *store) movesTo(id int) puzzle.Moves {
	n := st.at(id)
	moves := make(puzzle.Moves, n.g)
	for ; n.g > 0; n = st.at(int(n.parent)) {
		moves[n.g-1] = n.move
	}
	return moves
}
