package notation

import (
	"slices"
	"strconv"

	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// A Convention says what written moves name.
type Convention string

// The three ways to write a move.
const (
	BlankMoves  Convention = "blank"  // the way the blank goes
	TileMoves   Convention = "tile"   // the way the tile goes
	TileNumbers Convention = "number" // the tile that slides
)

// WriteMoves writes legal moves from a board: "UULDR", "DDRUL" or "6 8 2 1 8".
func WriteMoves(start puzzle.Board, moves puzzle.Moves, convention Convention) string {
	var text []byte
	board, blank := start.Clone(), start.BlankCell()
	for i, move := range moves {
		switch convention {
		case BlankMoves:
			text = append(text, move.String()...)
		case TileMoves:
			text = append(text, move.Opposite().String()...)
		case TileNumbers:
			if i > 0 {
				text = append(text, ' ')
			}
			next, _ := board.Neighbor(blank, move)
			text = strconv.AppendInt(text, int64(board.Tiles[next]), 10)
			board.Tiles[blank], blank = board.Tiles[next], next
		}
	}
	return string(text)
}

// A Replay is written moves, played from a board under one convention.
type Replay struct {
	Convention Convention
	Written    int          // how many moves there are
	Moves      puzzle.Moves // those before the first illegal one
	End        puzzle.Board
	Illegal    *message.Message // nil if all were played
	Solves     bool

	steps int // how many were played
}

// A step is a move as written: a direction, a tile or both.
type step struct {
	move    puzzle.Move
	hasMove bool
	tile    int32 // or noTile
	repeat  int32
}

const noTile = -1

// ReadMoves replays written moves under each convention that fits their form.
// The likeliest comes first: one that ends on a goal, or else the one that gets
// furthest.
func ReadMoves(text string, start puzzle.Board, goals []puzzle.Board) ([]Replay, error) {
	items, err := lexMoves(text)
	if err != nil {
		return nil, err
	}
	scripts, err := scriptsOf(items, start.Cells())
	if err != nil {
		return nil, err
	}
	var replays []Replay
	add := func(steps []step, convention Convention) {
		r := replay(steps, convention, start)
		r.Solves = r.Illegal == nil && slices.ContainsFunc(goals, r.End.Equal)
		at := 0
		for at < len(replays) && replays[at].merit() >= r.merit() {
			at++
		}
		replays = slices.Insert(replays, at, r)
	}
	for _, steps := range scripts {
		switch {
		case !steps[0].hasMove:
			add(steps, TileNumbers)
		case steps[0].tile != noTile:
			add(steps, TileMoves)
			add(steps, BlankMoves)
		default:
			add(steps, BlankMoves)
			add(steps, TileMoves)
		}
	}
	return replays, nil
}

func (r *Replay) merit() int {
	if r.Solves {
		return MaxMoves + 1
	}
	return r.steps
}

// scriptsOf returns what the items can mean. A number beside a direction may
// be a run length, the tile that moves, or the numbering of a list.
func scriptsOf(items []item, cells int) ([][]step, error) {
	if len(items) == 0 {
		return nil, message.New("moves-nothing", nil)
	}
	if !slices.ContainsFunc(items, func(it item) bool { return !it.isNumber }) {
		steps, err := tileSteps(items, cells)
		return [][]step{steps}, err
	}
	runs, err := runSteps(items)
	if len(runs)*2 != len(items) {
		return [][]step{runs}, err
	}
	named, numbered := slices.Clone(runs), slices.Clone(runs)
	isList := len(runs) > 1
	for i, run := range runs {
		named[i].tile, named[i].repeat, numbered[i].repeat = run.repeat, 1, 1
		isList = isList && int(run.repeat) == i+1
	}
	scripts := [][]step{named, runs}
	if err != nil {
		scripts = scripts[:1]
	} else if items[0].attached || items[1].attached {
		slices.Reverse(scripts)
	}
	if isList {
		scripts = append(scripts, numbered)
	}
	return scripts, nil
}

func tileSteps(items []item, cells int) (steps []step, err error) {
	for _, it := range items {
		if cells > 10 || len(items) > 1 {
			steps = append(steps, step{tile: it.value, repeat: 1})
			continue
		}
		if len(it.text) > MaxMoves {
			return nil, tooManyMoves()
		}
		for _, digit := range it.text { // one-digit tiles need nothing between them
			steps = append(steps, step{tile: digit - '0', repeat: 1})
		}
	}
	return steps, nil
}

// runSteps gives each number to a direction as its run length: to the one
// before it, as in R2D, unless the numbers lead, as in 2RD or "up, 2 left".
func runSteps(items []item) (steps []step, err error) {
	side, total := 1, 0
	anyAttached := slices.ContainsFunc(items, func(it item) bool { return it.attached })
	if items[0].isNumber || !items[len(items)-1].isNumber && !anyAttached {
		side = -1
	}
	for i, it := range items {
		if it.isNumber {
			if owner := i - side; owner < 0 || owner == len(items) || items[owner].isNumber {
				return nil, message.New("moves-number", message.Params{"text": excerpt(it.text)})
			}
			continue
		}
		repeat := int32(1)
		if beside := i + side; beside >= 0 && beside < len(items) && items[beside].isNumber {
			repeat = items[beside].value
		}
		steps = append(steps, step{move: it.move, hasMove: true, tile: noTile, repeat: repeat})
		if total += int(repeat); total > MaxMoves {
			err = tooManyMoves()
		}
	}
	return steps, err
}

func replay(steps []step, convention Convention, start puzzle.Board) Replay {
	r := Replay{Convention: convention, End: start.Clone()}
	for _, s := range steps {
		r.Written += int(s.repeat)
	}
	tiles, blank := r.End.Tiles, start.BlankCell()
	for _, s := range steps {
		for range s.repeat {
			move, code := s.resolve(r.End, blank, convention)
			if code != "" {
				r.Illegal = message.New(code, message.Params{
					"index": len(r.Moves) + 1, "move": s.move, "tile": int(s.tile), "convention": string(convention),
				})
				return r
			}
			next, _ := start.Neighbor(blank, move)
			tiles[blank], tiles[next], blank = tiles[next], puzzle.Blank, next
			r.Moves = append(r.Moves, move)
		}
		r.steps++
	}
	return r
}

// resolve returns the way the blank goes, or the code of why it cannot.
func (s step) resolve(board puzzle.Board, blank int, convention Convention) (puzzle.Move, string) {
	want := s.move
	if convention == TileMoves {
		want = want.Opposite()
	}
	if s.tile == noTile {
		if _, ok := board.Neighbor(blank, want); !ok {
			return 0, "moves-off-board"
		}
		return want, ""
	}
	for _, move := range puzzle.AllMoves {
		if next, ok := board.Neighbor(blank, move); ok && int32(board.Tiles[next]) == s.tile {
			if s.hasMove && move != want {
				return 0, "moves-wrong-way"
			}
			return move, ""
		}
	}
	if s.tile == 0 || int(s.tile) >= board.Cells() {
		return 0, "moves-no-tile"
	}
	return 0, "moves-not-beside"
}
