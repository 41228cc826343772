package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"slidelab/core"
	"slidelab/core/fast"
	"slidelab/core/internal/testkit"
	"slidelab/core/puzzle"
)

var solver core.Solver

func ExampleSolver_Solve() {
	board, _ := puzzle.NewBoard(puzzle.Shape{Rows: 3, Cols: 3}, []int{2, 8, 3, 1, 6, 4, 7, 0, 5})
	var solver core.Solver
	result, _ := solver.Solve(core.Request{Board: board, Goal: puzzle.Goal{Preset: puzzle.Spiral}}, nil)
	fmt.Println(result.Status, result.Moves, result.Optimal)
	// Output: solved UULDR true
}

func TestTheRingIsTheNearestOfItsBoards(t *testing.T) {
	ring := puzzle.Goal{Preset: puzzle.Ring}
	shape := puzzle.Shape{Rows: 3, Cols: 3}
	census := testkit.Census(testkit.Must(ring.Boards(shape))...)
	for i := 0; i < census.Len(); i += 499 {
		board := census.Board(i)
		result := testkit.Must(solver.Solve(core.Request{Board: board, Goal: ring}, nil))
		if !result.Optimal || len(result.Moves) != census.Distance(board.Tiles) || !testkit.Solves(board, result.Moves, result.Goal) {
			t.Fatalf("%v: %+v", board, result)
		}
	}
}

func TestUnsolvableAndSolvedBoardsDiffer(t *testing.T) {
	for text, want := range map[string]core.Status{
		"1 2 3/4 5 6/8 7 0": core.Unsolvable, "2 1 3 0": core.Unsolvable, "1 2/3 0": core.Solved, "0": core.Solved, "0 1 2": core.Solved,
	} {
		result := testkit.Must(solver.Solve(core.Request{Board: testkit.Board(text)}, nil))
		if result.Status != want || result.Optimal != (want == core.Solved) || (result.Reason != nil) != (want == core.Unsolvable) {
			t.Errorf("%s: %+v", text, result)
		}
	}
}

func TestALimitLeavesASolutionThatIsNotCalledOptimal(t *testing.T) {
	board := puzzle.Shuffle(testkit.Goal(puzzle.BlankLast, 6, 6), puzzle.NewRandom(1))
	first := testkit.Must(solver.Solve(core.Request{Board: board, TimeLimit: 50 * time.Millisecond}, nil))
	if first.Status != core.Solved || first.Optimal || first.Reason.Code != "time-limit" || first.LowerBound >= len(first.Moves) {
		t.Fatalf("%+v", first)
	}
	again := testkit.Must(solver.Solve(core.Request{Board: board, TimeLimit: 1, Improve: first.Moves}, nil))
	if len(again.Moves) > len(first.Moves) {
		t.Errorf("improving %d moves gave %d", len(first.Moves), len(again.Moves))
	}
	if _, err := solver.Solve(core.Request{Board: board, Improve: first.Moves[1:]}, nil); err == nil {
		t.Error("moves that do not solve the board were taken")
	}
}

func TestProgressCanStopASearch(t *testing.T) {
	board := puzzle.Shuffle(testkit.Goal(puzzle.BlankLast, 8, 8), puzzle.NewRandom(1))
	result := testkit.Must(solver.Solve(core.Request{Board: board, TimeLimit: core.NoLimit}, func(core.Result) bool { return false }))
	if result.Optimal || !testkit.Solves(board, result.Moves, result.Goal) {
		t.Errorf("%+v", result)
	}
}

func TestPrincetonsLargeBoardsAreProven(t *testing.T) {
	solver := core.NewSolver(fast.NewLibrary(0, false)) // with no tables
	checked := 0
	for _, line := range testkit.SharedLines(t, "inputs/EXPECTED.tsv") {
		name, _, _ := strings.Cut(line, "\t")
		if !strings.HasPrefix(name, "princeton/") {
			continue
		}
		numbers := testkit.Numbers(strings.Join(testkit.SharedLines(t, "inputs/"+name), " "))
		if side := numbers[0]; side > 4 {
			board := testkit.Must(puzzle.NewBoard(shape(side, side), numbers[1:]))
			result := testkit.Must(solver.Solve(core.Request{Board: board, TimeLimit: core.NoLimit}, nil))
			if checked++; !result.Optimal || !strings.HasSuffix(line, fmt.Sprint("\t", len(result.Moves))) {
				t.Errorf("%s: %d moves", line, len(result.Moves))
			}
		}
	}
	if checked == 0 {
		t.Error("no board was checked")
	}
}

func TestInspectOffersASwapAndOtherGoals(t *testing.T) {
	found := testkit.Must(core.Inspect(testkit.Board("2 8 3/1 6 4/7 0 5"), puzzle.Goal{}))
	if found.Solvable || found.Solved || len(found.Swap) != 2 || !slices.Equal(found.Presets, []string{puzzle.Spiral, puzzle.Ring}) {
		t.Errorf("%+v", found)
	}
}
