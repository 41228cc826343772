// Package testkit holds what the tests of several packages share: boards from
// text, generators, the breadth-first oracle and the public benchmark files.
package testkit

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"slidelab/core/puzzle"
)

// Property tests are seeded, so that a run can be repeated. Passing
// -rapid.seed to go test tries other cases.
func init() {
	if err := cmp.Or(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
}

// Board reads a board written as "2 8 3/1 6 4/7 0 5".
func Board(text string) puzzle.Board {
	rows := strings.Count(text, "/") + 1
	numbers := Numbers(strings.NewReplacer("/", " ", ",", " ").Replace(text))
	return Must(puzzle.NewBoard(puzzle.Shape{Rows: rows, Cols: len(numbers) / rows}, numbers))
}

// Numbers reads the whole numbers of a line.
func Numbers(line string) []int {
	var numbers []int
	for field := range strings.FieldsSeq(line) {
		numbers = append(numbers, Must(strconv.Atoi(field)))
	}
	return numbers
}

// Goal returns the first board of a preset goal.
func Goal(preset string, rows, cols int) puzzle.Board {
	return Must(puzzle.Goal{Preset: preset}.Boards(puzzle.Shape{Rows: rows, Cols: cols}))[0]
}

// Must panics on an error in a test's own set-up.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Finish steps a job to its end.
func Finish[Job interface{ Step() bool }](job Job) Job {
	for !job.Step() {
	}
	return job
}

// Census returns the exact distance of every board from the goals.
func Census(goals ...puzzle.Board) *puzzle.Census { return Finish(puzzle.NewCensus(goals)) }

// Solves reports whether the moves are legal and turn start into goal.
func Solves(start puzzle.Board, moves puzzle.Moves, goal puzzle.Board) bool {
	after, played := start.Play(moves)
	return played == len(moves) && after.Equal(goal)
}

// DrawShape draws a shape of at most maxCells cells, lines included.
func DrawShape(t *rapid.T, maxCells int) puzzle.Shape {
	rows := rapid.IntRange(1, min(maxCells/2, puzzle.MaxSide)).Draw(t, "rows")
	cols := rapid.IntRange(1, min(maxCells/rows, puzzle.MaxSide)).Draw(t, "cols")
	return puzzle.Shape{Rows: rows, Cols: cols}
}

// DrawBoard draws any arrangement of a shape's tiles.
func DrawBoard(t *rapid.T, shape puzzle.Shape) puzzle.Board {
	seed := rapid.Uint64().Draw(t, "board seed")
	return Must(puzzle.NewBoard(shape, puzzle.NewRandom(seed).Perm(shape.Cells())))
}

// SharedPath returns the path of a file in the folder of public boards and
// inputs beside the checkout, and skips the test when it is absent.
func SharedPath(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "../../../../shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("../shared/%s is not here", name)
	}
	return path
}

// SharedLines returns the lines of a file found by SharedPath.
func SharedLines(t testing.TB, name string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(string(Must(os.ReadFile(SharedPath(t, name))))), "\n")
}

// SharedBoards reads a file of square boards, each followed by its length.
func SharedBoards(t testing.TB, name string, side int) (boards []puzzle.Board, lengths []int) {
	t.Helper()
	for _, line := range SharedLines(t, "boards/"+name) {
		numbers := Numbers(line)
		boards = append(boards, Must(puzzle.NewBoard(puzzle.Shape{Rows: side, Cols: side}, numbers[:side*side])))
		lengths = append(lengths, numbers[side*side])
	}
	return boards, lengths
}
