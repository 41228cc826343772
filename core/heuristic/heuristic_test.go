package heuristic_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"slidelab/core/heuristic"
	"slidelab/core/internal/testkit"
	"slidelab/core/puzzle"
)

func Example() {
	board, goal := testkit.Board("0 8 7/6 5 4/3 2 1"), testkit.Goal(puzzle.BlankLast, 3, 3)
	for _, name := range []string{heuristic.Misplaced, heuristic.Manhattan, heuristic.LinearConflict} {
		h, _ := heuristic.New(name, []puzzle.Board{goal}, false)
		fmt.Println(name, h.Estimate(board.Tiles))
	}
	// Output:
	// misplaced 7
	// manhattan 20
	// linear-conflict 28
}

func build(name string, goals ...puzzle.Board) *heuristic.Heuristic {
	return testkit.Must(heuristic.New(name, goals, false))
}

func TestAdmissibleOnEveryBoard(t *testing.T) {
	ring := testkit.Must(puzzle.Goal{Preset: puzzle.Ring}.Boards(puzzle.Shape{Rows: 3, Cols: 3}))
	cases := [][]puzzle.Board{puzzle.Reachable(ring[0], ring)}
	for _, goal := range []string{
		"1 2 3/4 5 6/7 8 0", "0 1 2/3 4 5/6 7 8", "1 2 3/8 0 4/7 6 5", "5 0 7/2 8 1/4 3 6",
		"1 2 3 4/5 6 7 0", "3 0 5 1/2 7 4 6", "1 2/0 3/4 5/6 7", "1 2 0 3 4 5 6",
	} {
		cases = append(cases, []puzzle.Board{testkit.Board(goal)})
	}
	for _, goals := range cases {
		census, manhattan := testkit.Census(goals...), build(heuristic.Manhattan, goals...)
		tiles := make([]puzzle.Tile, goals[0].Cells())
		for _, name := range heuristic.Names {
			h := build(name, goals...)
			for i := range census.Len() {
				census.Fill(i, tiles)
				least := manhattan.Estimate(tiles)
				if name == heuristic.Misplaced {
					least = min(least, 1)
				}
				if got, distance := h.Estimate(tiles), census.Distance(tiles); got > distance || got < least {
					t.Fatalf("%s gives %d for %v, want %d to %d", name, got, census.Board(i), least, distance)
				}
			}
		}
	}
}

// pairwise is linear conflict as it is often miswritten: two moves for each pair out of order.
func pairwise(board, goal puzzle.Board) int {
	total, home, cols := build(heuristic.Manhattan, goal).Estimate(board.Tiles), goal.CellsByTile(), goal.Cols
	for b, later := range board.Tiles {
		for a, earlier := range board.Tiles[:b] {
			homeA, homeB := home[earlier], home[later]
			inRow := a/cols == b/cols && a/cols == homeA/cols && a/cols == homeB/cols
			inColumn := a%cols == b%cols && a%cols == homeA%cols && a%cols == homeB%cols
			if earlier != puzzle.Blank && later != puzzle.Blank && (inRow || inColumn) && homeA > homeB {
				total += 2
			}
		}
	}
	return total
}

func TestLinearConflictIsNotCountedPairByPair(t *testing.T) {
	board, goal := testkit.Board("0 8 7/6 5 4/3 2 1"), testkit.Goal(puzzle.BlankLast, 3, 3)
	optimum := testkit.Census(goal).Distance(board.Tiles)
	got := [3]int{pairwise(board, goal), optimum, build(heuristic.LinearConflict, goal).Estimate(board.Tiles)}
	if got != [3]int{32, 28, 28} {
		t.Errorf("pair by pair, optimum and linear conflict are %v, want 32, 28 and 28", got)
	}
}

// Takahashi's tables reach 35 on each axis, for the board turned half round.
func TestWalkingDistanceOfTheTurnedBoard(t *testing.T) {
	board := testkit.Board("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1")
	if got := build(heuristic.WalkingDistance, testkit.Goal(puzzle.BlankLast, 4, 4)).Estimate(board.Tiles); got != 70 {
		t.Errorf("got %d, want 70", got)
	}
}

func TestAfterAndExplainAgreeWithEstimate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		goal := testkit.DrawBoard(t, testkit.DrawShape(t, rapid.SampledFrom([]int{16, 36, 1024}).Draw(t, "cells")))
		for _, name := range heuristic.Names {
			h := testkit.Must(heuristic.New(name, []puzzle.Board{goal}, rapid.Bool().Draw(t, "countBlank")))
			board, before := goal, 0
			for walked, move := range puzzle.Walk(goal, 60, puzzle.NewRandom(1)) {
				to := board.BlankCell()
				board, _ = board.Play(puzzle.Moves{move})
				want := h.Estimate(board.Tiles)
				if got := h.After(board.Tiles, before, board.BlankCell(), to); got != want {
					t.Fatalf("%s: After gives %d for %v, want %d", name, got, board, want)
				}
				if h.Admissible() && want > walked+1 || (want == 0) != board.Equal(goal) {
					t.Fatalf("%s gives %d for %v, after %d moves", name, want, board, walked+1)
				}
				before = want
			}
			e, sum := h.Explain(board.Tiles), 0
			for _, share := range e.Shares {
				sum += share
			}
			for _, extra := range e.Extras {
				sum += extra.Params["moves"].(int)
			}
			if sum != before || e.Value != before {
				t.Fatalf("%s: the parts of %d come to %d", name, before, sum)
			}
		}
	})
}

func BenchmarkEstimate(b *testing.B) {
	board := testkit.Board("6 1 8/4 0 2/7 3 5")
	for _, name := range heuristic.Names {
		h := build(name, testkit.Goal(puzzle.BlankFirst, 3, 3))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h.Estimate(board.Tiles)
			}
		})
	}
}
