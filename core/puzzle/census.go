package puzzle

// MaxCensusCells is the largest board on which a Census is taken: 1,814,400
// boards can reach a 2×5 goal.
const MaxCensusCells = 10

// A Census is a breadth-first search back from the goal that finds the exact
// distance of every board. Call Step until it returns true.
type Census struct {
	shape     Shape
	neighbors [][4]int
	distances []uint8  // by Rank, plus one; zero for a board not met
	boards    []uint64 // four bits a cell, nearest the goal first
	layers    []int    // where each distance starts in boards
	expanded  int
}

// NewCensus starts a census of the boards that can reach any of the goals,
// which have at most MaxCensusCells cells.
func NewCensus(goals []Board) *Census {
	shape := goals[0].Shape
	all := Factorial(shape.Cells())
	c := &Census{
		shape: shape, neighbors: shape.Neighbors(),
		distances: make([]uint8, all), boards: make([]uint64, 0, all/2+1), layers: []int{0},
	}
	for _, goal := range goals {
		var packed uint64
		for cell, tile := range goal.Tiles {
			packed |= uint64(tile) << (4 * cell)
		}
		c.distances[Rank(goal.Tiles)] = 1
		c.boards = append(c.boards, packed)
	}
	c.layers = append(c.layers, len(c.boards))
	return c
}

// Step does about a millisecond of work, and reports whether the census is complete.
func (c *Census) Step() bool {
	const boardsPerStep = 4096
	tiles := make([]Tile, c.shape.Cells())
	for range boardsPerStep {
		if c.expanded == len(c.boards) {
			return true
		}
		if c.expanded == c.layers[len(c.layers)-1] {
			c.layers = append(c.layers, len(c.boards))
		}
		c.expand(c.boards[c.expanded], tiles)
		c.expanded++
	}
	return false
}

func (c *Census) expand(packed uint64, tiles []Tile) {
	blank := unpack(packed, tiles)
	for _, next := range c.neighbors[blank] {
		if next < 0 {
			continue
		}
		tile := tiles[next]
		tiles[blank], tiles[next] = tile, Blank
		if rank := Rank(tiles); c.distances[rank] == 0 {
			c.distances[rank] = uint8(len(c.layers))
			c.boards = append(c.boards, packed^uint64(tile)<<(4*blank)^uint64(tile)<<(4*next))
		}
		tiles[blank], tiles[next] = Blank, tile
	}
}

func unpack(packed uint64, tiles []Tile) (blank int) {
	for cell := range tiles {
		tiles[cell] = Tile(packed & 15)
		packed >>= 4
		if tiles[cell] == Blank {
			blank = cell
		}
	}
	return blank
}

// Len returns the number of boards found so far.
func (c *Census) Len() int { return len(c.boards) }

// Farthest returns the greatest distance of any board.
func (c *Census) Farthest() int { return len(c.layers) - 2 }

// Layer returns the indexes, first to end-1, of the boards at a distance no
// greater than Farthest.
func (c *Census) Layer(distance int) (first, end int) {
	return c.layers[distance], c.layers[distance+1]
}

// Board returns the board with the given index.
func (c *Census) Board(index int) Board {
	board := Board{c.shape, make([]Tile, c.shape.Cells())}
	c.Fill(index, board.Tiles)
	return board
}

// Fill is Board without the allocation. It returns the blank's cell.
func (c *Census) Fill(index int, tiles []Tile) (blank int) { return unpack(c.boards[index], tiles) }

// Distance returns the length of a shortest solution, or -1 if there is none.
func (c *Census) Distance(tiles []Tile) int { return int(c.distances[Rank(tiles)]) - 1 }
