// Native times core without a browser, as the yardstick of the features benchmark.
// It reads workloads as JSON, and answers each with a line of JSON.
package main

import (
	"encoding/json"
	"log"
	"os"
	"runtime"
	"slices"
	"time"

	"slidelab/core/puzzle"
	"slidelab/core/search"
)

// A workload calls one operation once for each request.
type workload struct {
	Operation string
	Requests  []request
}

// A request has the arguments of every operation, named as in the JavaScript API.
type request struct {
	search.Rules
	Board                board
	Goal                 string
	Text, Moves, Suspect string
	Rows, Count, Boards  int
	Walk, Distance       *int
	Seed                 uint64
}

func (r request) goal() puzzle.Goal { return puzzle.Goal{Preset: r.Goal} }

// square is the shape of a request that has no board.
func (r request) square() puzzle.Shape { return puzzle.Shape{Rows: r.Rows, Cols: r.Rows} }

func (r request) goals(shape puzzle.Shape) []puzzle.Board { return must(r.goal().Boards(shape)) }

type board struct{ puzzle.Board }

func (b *board) UnmarshalJSON(data []byte) (err error) {
	var rows [][]int
	if err = json.Unmarshal(data, &rows); err == nil {
		b.Board, err = puzzle.NewBoard(puzzle.Shape{Rows: len(rows), Cols: len(rows[0])}, slices.Concat(rows...))
	}
	return err
}

func main() {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	in.DisallowUnknownFields()
	for in.More() {
		var w workload
		check(in.Decode(&w))
		runtime.GC() // the garbage of decoding is not the workload's
		operation, figure, began := operations[w.Operation], 0, time.Now()
		for _, r := range w.Requests {
			figure += operation(r)
		}
		check(out.Encode(map[string]any{"ms": time.Since(began).Seconds() * 1000, "value": figure}))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
