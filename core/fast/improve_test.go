package fast

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"slidelab/core/internal/testkit"
	"slidelab/core/puzzle"
)

func drawShuffled(t *rapid.T, maxCells int) (start, goal puzzle.Board) {
	goal = testkit.DrawBoard(t, testkit.DrawShape(t, maxCells))
	return puzzle.Shuffle(goal, puzzle.NewRandom(rapid.Uint64().Draw(t, "shuffle seed"))), goal
}

func TestReductionSolvesAnyShapeAndGoal(t *testing.T) {
	for _, maxCells := range []int{9, 16, 36, 1024} {
		rapid.Check(t, func(t *rapid.T) {
			start, goal := drawShuffled(t, maxCells)
			if moves := reduce(newPosition(start, goal)); !testkit.Solves(start, moves, goal) {
				t.Fatalf("%v does not take %v to %v", moves, start, goal)
			}
		})
	}
}

func TestAWindowIsAPuzzleThatItsMovesSolve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, goal := drawShuffled(t, 200)
		p := newPosition(start, goal)
		solution := reduce(p)
		w := randomWindow(p, solution, puzzle.NewRandom(rapid.Uint64().Draw(t, "window seed")))
		if from, to := w.boards(); !testkit.Solves(from, solution[w.first:w.end], to) {
			t.Fatalf("moves %d to %d do not solve their window", w.first, w.end)
		}
		if !testkit.Solves(start, w.replace(solution, reduce(w.position)), goal) {
			t.Fatal("another solution of the window spoils the whole")
		}
	})
}

// The score is kept by changes, so they must cancel round any loop of boards.
func TestTheJudgesScoreDependsOnlyOnTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, goal := drawShuffled(t, 40)
		if start.IsLine() {
			return
		}
		p := newPosition(start, goal)
		away := puzzle.Walk(start, 60, puzzle.NewRandom(1))
		loop := append(append(away, reduce(p.after(away))...), reduce(p).Inverse()...)
		s, blank, total := newLayer(p, 0), p.blank, int32(0)
		for _, m := range loop {
			for _, slide := range s.slides[blank] {
				if slide.move == m {
					total += s.change(&slide, s.tiles)
					s.tiles[blank], s.tiles[slide.source], blank = s.tiles[slide.source], s.tiles[blank], slide.source
				}
			}
		}
		if total != 0 {
			t.Fatalf("the score changed by %d", total)
		}
	})
}

func TestImproverShortensLargeBoards(t *testing.T) {
	for _, c := range []struct {
		rows, cols int
		share      float64 // of the reduction's length
	}{{5, 5, 0.55}, {7, 7, 0.55}, {3, 12, 0.6}, {18, 18, 0.9}} {
		goal := testkit.Goal(puzzle.BlankLast, c.rows, c.cols)
		start := puzzle.Shuffle(goal, puzzle.NewRandom(3))
		s := shared.NewSearch(start, goal, time.Time{})
		first := len(s.Best())
		for s.Counts().Generated < 4e6 && !s.Step() {
		}
		if best := s.Best(); !testkit.Solves(start, best, goal) || float64(len(best)) > c.share*float64(first) {
			t.Errorf("%d×%d: %d moves, from %d", c.rows, c.cols, len(best), first)
		}
	}
}

func TestABeamComesCloseToShortest(t *testing.T) {
	for seed := range uint64(10) {
		start := puzzle.Shuffle(fifteen, puzzle.NewRandom(seed))
		b := newBeam(newLayer(newPosition(start, fifteen), 100), 2000)
		b.step(1 << 40)
		moves, shortest := b.path(), solve(shared, start, fifteen).LowerBound()
		if !testkit.Solves(start, moves, fifteen) || len(moves) > shortest+4 {
			t.Errorf("%v: %d moves, and the shortest has %d", start, len(moves), shortest)
		}
	}
}
