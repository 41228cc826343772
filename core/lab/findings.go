package lab

import (
	"math"

	"slidelab/core/puzzle"
)

// slack forgives the rounding in a heuristic that is not a whole number.
const slack = 1e-9

// MaxPlotted is the greatest estimate that a Layer counts by itself.
const MaxPlotted = 250

// Findings are what an Audit found.
type Findings struct {
	Boards        int
	Sampled       bool // they are not all the solvable boards
	Overestimates int  // boards whose estimate is above their distance
	Inconsistent  int  // boards from which one move lowers the estimate by more than 1
	Exact         int  // boards whose estimate is their distance

	// The worst of each fault. Among equals it is the one nearest the goal.
	WorstOverestimate, WorstInconsistency Counterexample

	Layers       []Layer // by distance
	MeanDistance float64

	// These list the subject first, and then its rivals.
	Means  []float64
	Higher [][]int // Higher[i][j] counts the boards on which i estimates more than j
}

// Dominated returns the heuristics that one is never lower than, and sometimes higher.
func (f Findings) Dominated(by int) (others []int) {
	for other, higher := range f.Higher[by] {
		if higher > 0 && f.Higher[other][by] == 0 {
			others = append(others, other)
		}
	}
	return others
}

// A Counterexample is a board on which a heuristic is at fault, if Excess is above zero.
type Counterexample struct {
	Known
	Estimate float64
	Excess   float64

	// For an inconsistency: the board one move on, and its estimate.
	Next         puzzle.Board
	NextEstimate float64
}

// A Layer sums up the estimates of the boards at one distance.
type Layer struct {
	Boards                int
	Least, Mean, Greatest float64
	// Counts are by estimate, rounded up so that every overestimate stays one.
	Counts []int
}

func (f *Findings) plot(distance int, h float64) {
	for len(f.Layers) <= distance {
		f.Layers = append(f.Layers, Layer{})
	}
	layer := &f.Layers[distance]
	if layer.Boards++; h < layer.Least || layer.Boards == 1 {
		layer.Least = h
	}
	if h > layer.Greatest {
		layer.Greatest = h
	}
	layer.Mean += (h - layer.Mean) / float64(layer.Boards)
	bin := MaxPlotted
	if h < MaxPlotted {
		bin = int(math.Ceil(h - slack))
	}
	for len(layer.Counts) <= bin {
		layer.Counts = append(layer.Counts, 0)
	}
	layer.Counts[bin]++
}

// compare takes a board's estimates: the subject's, and then its rivals'.
func (f *Findings) compare(estimates []float64) {
	for i, own := range estimates {
		f.Means[i] += (own - f.Means[i]) / float64(f.Boards) // a sum could overflow
		for j, other := range estimates {
			if own > other+slack {
				f.Higher[i][j]++
			}
		}
	}
}
