package notation_test

import (
	"fmt"

	"slidelab/core/notation"
	"slidelab/core/puzzle"
)

func Example() {
	entry, _ := notation.ReadOne("start = [[2, 8, 3], [1, 6, 4], [7, None, 5]]\ngoal: 123 8x4 765", 0)
	fmt.Println(entry.Board, entry.Goal.Board)

	replays, _ := notation.ReadMoves("D2 R U L", entry.Board, []puzzle.Board{entry.Goal.Board})
	best := replays[0]
	fmt.Println(best.Convention, best.Solves, notation.WriteMoves(entry.Board, best.Moves, notation.TileNumbers))
	// Output:
	// 2,8,3/1,6,4/7,0,5 1,2,3/8,0,4/7,6,5
	// tile true 6 8 2 1 8
}
