package lab_test

import (
	"fmt"
	"time"

	"slidelab/core"
	"slidelab/core/heuristic"
	"slidelab/core/lab"
	"slidelab/core/puzzle"
	"slidelab/core/search"
)

// Manhattan distance stops being admissible when the blank is counted.
func Example() {
	subject := lab.Subject{Name: heuristic.Manhattan, CountBlank: true}
	audit, _ := lab.NewAudit(new(core.Solver), subject, puzzle.Shape{Rows: 2, Cols: 3}, puzzle.Goal{}, 0, 0)
	for !audit.Step() {
	}
	found, _ := audit.Result()
	fmt.Println(found.Boards, "boards; admissible:", found.Overestimates == 0)
	// Output: 360 boards; admissible: false
}

// A lecture says that breadth-first search visits 115 nodes. Under which rules?
func ExampleInquiry() {
	start, _ := puzzle.NewBoard(puzzle.Shape{Rows: 3, Cols: 3}, []int{2, 8, 3, 1, 6, 4, 7, 0, 5})
	goals, _ := puzzle.Goal{Preset: puzzle.Spiral}.Boards(start.Shape)
	claim, _ := lab.ReadClaim("115 nodes visited", start.Shape)
	inquiry, _ := lab.NewInquiry(start, goals, search.Rules{Algorithm: search.BFS}, search.BFS, claim, time.Minute)
	for !inquiry.Step() {
	}
	for _, match := range inquiry.Result().Matches {
		fmt.Println(match.Changes, match.Rules.Duplicates, match.Readings[0].Counter)
	}
	// Output: [duplicates] none selected
}
