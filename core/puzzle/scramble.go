package puzzle

import (
	"math/rand/v2"
	"slices"
)

// NewRandom returns the generator for a seed. Links hold seeds, so its
// sequence must never change.
func NewRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x51de1ab)) }

// Shuffle draws uniformly from the boards that can reach goal.
func Shuffle(goal Board, random *rand.Rand) Board {
	board := goal.Clone()
	if goal.IsLine() {
		blank := goal.BlankCell()
		board.Tiles = slices.Insert(slices.Delete(board.Tiles, blank, blank+1), random.IntN(goal.Cells()), Blank)
		return board
	}
	for {
		random.Shuffle(goal.Cells(), func(a, b int) { board.Tiles[a], board.Tiles[b] = board.Tiles[b], board.Tiles[a] })
		if Solvable(board, goal) {
			return board
		}
	}
}

// Walk returns count random moves from a board. A move undoes the one before
// it only at the end of a line, and a 1×1 board has no moves at all.
func Walk(from Board, count int, random *rand.Rand) Moves {
	if from.Cells() == 1 {
		return nil
	}
	moves := make(Moves, count)
	blank := from.BlankCell()
	choices := make(Moves, 0, len(AllMoves))
	for i := range moves {
		choices = choices[:0]
		for _, m := range AllMoves {
			if _, ok := from.Neighbor(blank, m); ok && (i == 0 || m != moves[i-1].Opposite()) {
				choices = append(choices, m)
			}
		}
		if len(choices) == 0 {
			choices = append(choices, moves[i-1].Opposite())
		}
		moves[i] = choices[random.IntN(len(choices))]
		blank, _ = from.Neighbor(blank, moves[i])
	}
	return moves
}
