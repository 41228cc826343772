package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"slidelab/core/internal/testkit"
	"slidelab/core/message"
	"slidelab/core/notation"
	"slidelab/core/puzzle"
)

// verdict writes the likeliest reading of moves on the lecture board.
func verdict(text string) string {
	replays, err := notation.ReadMoves(text, testkit.Board(lecture), []puzzle.Board{testkit.Board(spiral)})
	if err != nil {
		return faultSummary(err.(*message.Message))
	}
	best := replays[0]
	if best.Illegal != nil {
		return fmt.Sprint(best.Convention, " ", best.Illegal.Code, "@", best.Illegal.Params["index"])
	}
	return fmt.Sprint(best.Convention, " ", best.Moves, " ", best.Solves)
}

func TestMoveForms(t *testing.T) {
	forms := map[string][]string{
		"blank UULDR true": {
			"UULDR", "uuldr", "U U L D R", "U2LDR", "U^2 L D R", "u2 l1 d1 r1", "2ULDR", "U x2, L, D, R", "ＵＵＬＤＲ", "↑↑←↓→",
			"⬆️⬆️⬅️⬇️➡️", "^^<v>",
			"上上左下右", "向上，向上，向左，向下，向右", "空格上移 空格上移 空格左移 空格下移 空格右移", "第1步：上\n第2步：上\n第3步：左\n第4步：下\n第5步：右",
			"up, up, left, down, right", "['Up', 'Up', 'Left', 'Down', 'Right']", "north north west south east",
			"UpUpLeftDownRight",
			"U -> U -> L -> D -> R", "Up → Up → Left → Down → Right", "U-U-L-D-R", "Solution: UULDR (5 moves)",
			"Length: 5\nUULDR",
			"1. Up\n2. Up\n3. Left\n4. Down\n5. Right", "1 U\n2 U\n3 L\n4 D\n5 R",
			"Step 1: move blank up\nStep 2: U\nStep 3: L\nStep 4: D\nStep 5: R",
			"path_to_goal: ['Up', 'Up', 'Left', 'Down', 'Right']\ncost_of_path: 5\nrunning_time: 0.0018",
			"UU # twice\nLDR", "5\nUULDR",
			"MOVE_UP MOVE_UP MOVE_LEFT MOVE_DOWN MOVE_RIGHT", "up 2, left 1, down 1, right 1",
			"1) U 2) U 3) L 4) D 5) R",
		},
		"tile UULDR true": {
			"DDRUL", "D2RUL", "↓↓→↑←", "6 down, 8 down, 2 right, 1 up, 8 left", "6D 8D 2R 1U 8L", "D6 D8 R2 U1 L8",
			"Move tile 6 down\nMove tile 8 down\nMove tile 2 right\nMove tile 1 up\nMove tile 8 left", "6下 8下 2右 1上 8左",
		},
		"number UULDR true": {
			"6 8 2 1 8", "6,8,2,1,8", "68218", "[6, 8, 2, 1, 8]", "6 → 8 → 2 → 1 → 8", "6-8-2-1-8", "Moves: 6 8 2 1 8",
			"1. 6\n2. 8\n3. 2\n4. 1\n5. 8", "Move 1: 6\nMove 2: 8\nMove 3: 2\nMove 4: 1\nMove 5: 8",
			"6, 8, 2, 1, 8 (5 moves)",
		},
		"blank UUL false":           {"UUL"},
		"blank moves-off-board@3":   {"UUULDR", "U3"},
		"tile moves-off-board@4":    {"DDRR"},
		"tile moves-wrong-way@2":    {"6 down, 8 left"},
		"number moves-not-beside@2": {"6 2 8"},
		"number moves-no-tile@2":    {"6 12"},
		"moves-word@2":              {"UU\nLQR", "up\nsideways"},
		"moves-word@1":              {"(UL)2", "(UL)x2"},
		"moves-number":              {"U 2 3 L"},
		"moves-nothing":             {"", " ,\n"},
		"moves-too-many":            {"LR999999999999", strings.Repeat("LR", notation.MaxMoves)},
	}
	for want, texts := range forms {
		for _, text := range texts {
			if got := verdict(text); got != want {
				t.Errorf("%.80q reads as %s, want %s", text, got, want)
			}
		}
	}
}

func TestWrittenMovesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := testkit.DrawBoard(t, testkit.DrawShape(t, 200))
		moves := puzzle.Walk(start, rapid.IntRange(1, 60).Draw(t, "count"), puzzle.NewRandom(rapid.Uint64().Draw(t, "seed")))
		end, _ := start.Play(moves)
		for _, convention := range []notation.Convention{notation.BlankMoves, notation.TileMoves, notation.TileNumbers} {
			if len(moves) == 0 {
				continue
			}
			text := notation.WriteMoves(start, moves, convention)
			found := false
			for _, r := range testkit.Must(notation.ReadMoves(text, start, []puzzle.Board{end})) {
				found = found || r.Convention == convention && r.Solves && r.Moves.String() == moves.String()
			}
			if !found {
				t.Fatalf("%q does not read back as %s moves %v from %v", text, convention, moves, start)
			}
		}
	})
}

func FuzzMoves(f *testing.F) {
	for _, text := range []string{"R2D3", "6 down, 8 down", "1. Up\n2. Left", "第1步：上", "↑↑←↓→", "Length: 5\n68218"} {
		f.Add(text)
	}
	start, goal := testkit.Board(lecture), testkit.Board(spiral)
	f.Fuzz(func(t *testing.T, text string) {
		replays, err := notation.ReadMoves(text, start, []puzzle.Board{goal})
		if (err == nil) == (len(replays) == 0) {
			t.Fatalf("%d replays and error %v", len(replays), err)
		}
		for _, r := range replays {
			complete := len(r.Moves) == r.Written
			if !testkit.Solves(start, r.Moves, r.End) || complete != (r.Illegal == nil) ||
				r.Solves != (complete && r.End.Equal(goal)) {
				t.Fatalf("inconsistent replay %+v", r)
			}
		}
	})
}
