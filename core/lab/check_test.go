package lab

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"slidelab/core/heuristic"
	"slidelab/core/internal/testkit"
	"slidelab/core/message"
	"slidelab/core/puzzle"
	"slidelab/core/search"
)

var (
	lecture = testkit.Board("2 8 3/1 6 4/7 0 5")
	spiral  = []puzzle.Board{testkit.Goal(puzzle.Spiral, 3, 3)}
)

func drawProblem(t *rapid.T) (puzzle.Board, []puzzle.Board) {
	shape := rapid.SampledFrom([]puzzle.Shape{{Rows: 3, Cols: 3}, {Rows: 2, Cols: 4}}).Draw(t, "shape")
	goal := testkit.DrawBoard(t, shape)
	random := puzzle.NewRandom(rapid.Uint64().Draw(t, "walk seed"))
	start, _ := goal.Play(puzzle.Walk(goal, 4+random.IntN(9), random))
	return start, []puzzle.Board{goal}
}

func drawRules(t *rapid.T, algorithms ...string) search.Rules {
	random := puzzle.NewRandom(rapid.Uint64().Draw(t, "rules seed")) // evenly, where rapid favours the defaults
	pick := func(choices []string) string { return choices[random.IntN(len(choices))] }
	rules := search.Rules{
		Algorithm: pick(algorithms), Heuristic: pick(heuristic.Names), CountBlank: random.IntN(2) == 0,
		Order: pick(orders()), TieBreak: pick(search.TieBreaks), Duplicates: pick(search.DuplicateRules),
		GoalTest: pick(search.GoalTests),
	}
	if rules.Iterative() && rules.Duplicates == search.Graph {
		rules.Duplicates = search.Path
	}
	if rules.Algorithm == search.DFS && random.IntN(2) == 0 {
		rules.DepthLimit = new(2 + random.IntN(12))
	}
	if random.IntN(4) == 0 {
		rules.Weight = new(2.0)
	}
	return rules
}

// listing returns the first boards that a search selects or expands.
func listing(start puzzle.Board, goals []puzzle.Board, rules search.Rules, kind search.Kind, most int) []puzzle.Board {
	var boards []puzzle.Board
	rules.MaxExpanded = &most
	trace := testkit.Finish(testkit.Must(search.NewTrace(start, goals, rules)))
	for _, step := range trace.Steps {
		if step.Kind == kind && len(boards) < most {
			boards = append(boards, trace.Board(step.Node))
		}
	}
	return boards
}

func reviewed(start puzzle.Board, goals []puzzle.Board, rules search.Rules, claim Claim) Verdict {
	return testkit.Finish(testkit.Must(NewReview(start, goals, rules, claim))).Result()
}

func inquired(start puzzle.Board, goals []puzzle.Board, stated search.Rules, algorithm string, claim Claim) Explanations {
	return testkit.Finish(testkit.Must(NewInquiry(start, goals, stated, algorithm, claim, time.Hour))).Result()
}

func TestTracesUnderHiddenRulesAreExplained(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, goals := drawProblem(t)
		hidden := drawRules(t, search.Algorithms...)
		kind := rapid.SampledFrom([]search.Kind{search.Select, search.Expand}).Draw(t, "listed")
		claim := Claim{Boards: listing(start, goals, hidden, kind, 40)}
		if claim.Boards == nil {
			t.Skip()
		}
		lists := func(rules search.Rules, boards []puzzle.Board) bool {
			return slices.ContainsFunc([]search.Kind{search.Select, search.Expand}, func(kind search.Kind) bool {
				own := append(listing(start, goals, rules, kind, len(boards)), goals[0])
				return slices.EqualFunc(own[:min(len(own), len(boards))], boards, puzzle.Board.Equal)
			})
		}

		stated := search.Rules{Algorithm: rapid.SampledFrom(search.Algorithms).Draw(t, "stated")}
		verdict := reviewed(start, goals, stated, claim)
		if d := verdict.Difference; d == nil && !lists(stated, claim.Boards) {
			t.Fatal("a difference was missed")
		} else if d != nil && (!lists(stated, claim.Boards[:d.Index]) || lists(stated, claim.Boards[:d.Index+1])) {
			t.Fatalf("board %d is not the first to differ", d.Index)
		}

		found := inquired(start, goals, stated, hidden.Algorithm, claim)
		if len(found.Matches) == 0 {
			t.Fatalf("none of %d sets explains %+v", found.Tried, hidden)
		}
		for _, match := range found.Matches {
			for _, match.Rules.Order = range match.Orders {
				if !lists(match.Rules, claim.Boards) {
					t.Fatalf("%+v does not give the trace", match.Rules)
				}
			}
		}
	})
}

func TestPublishedCountsAreExplained(t *testing.T) {
	for _, c := range []struct {
		text           string
		stated         search.Rules
		changes, order string
		isTheSourceOf  func(search.Rules) bool
	}{
		{"115 nodes visited", search.Rules{Algorithm: search.BFS}, "duplicates", "UDLR",
			func(r search.Rules) bool { return r.Duplicates == search.None }},
		{"expanded 26, generated 46", search.Rules{Algorithm: search.BFS}, "goalTest order", "LURD",
			func(r search.Rules) bool { return r.GoalTest == search.OnGenerate }},
		{"298 visited, length 5", search.Rules{Algorithm: search.DFS, Duplicates: search.Path}, "order depthLimit", "RLDU",
			func(r search.Rules) bool { return *r.DepthLimit == 8 }},
	} {
		claim := testkit.Must(ReadClaim(c.text, lecture.Shape))
		if reviewed(lecture, spiral, c.stated, claim).Agrees {
			t.Errorf("%q agrees with the stated rules", c.text)
		}
		matches := inquired(lecture, spiral, c.stated, c.stated.Algorithm, claim).Matches
		if !slices.ContainsFunc(matches, func(m Match) bool {
			return strings.Join(m.Changes, " ") == c.changes && slices.Contains(m.Orders, c.order) && c.isTheSourceOf(m.Rules)
		}) {
			t.Errorf("%q gave %+v", c.text, matches)
		}
	}
}

func TestCountsThatNoRulesGive(t *testing.T) {
	found := inquired(lecture, spiral, search.Rules{Algorithm: search.BFS}, search.BFS, Claim{Counts: []Count{{"visited", 3}}})
	if found.Matches != nil || found.Expired || found.Tried != 24*4*2 {
		t.Errorf("got %+v", found)
	}
}

func TestReasonsForTheFirstDifference(t *testing.T) {
	after := func(paths ...string) (boards []puzzle.Board) {
		for _, path := range paths {
			board, _ := lecture.Play(testkit.Must(puzzle.MovesOf(path)))
			boards = append(boards, board)
		}
		return boards
	}
	astar := search.Rules{Algorithm: search.AStar}
	for _, c := range []struct {
		rules  search.Rules
		boards []puzzle.Board
		index  int
		want   string
	}{
		{astar, after("UU", "U"), 0, "differs-start"},
		{astar, after("", "L"), 1, "before-f"},
		{astar, after("U", "UL"), 1, "before-f"}, // the start may be left out
		{search.Rules{Algorithm: search.BFS}, after("", "L"), 1, "before-queue"},
		{search.Rules{Algorithm: search.DFS}, after("", "R"), 1, "before-sibling"},
		{search.Rules{Algorithm: search.AStar, Heuristic: heuristic.Misplaced}, after("", "U", "UL"), 2, "before-oldest"},
		{astar, after("", "U", ""), 2, "differs-closed"},
		{astar, after("", "UU"), 1, "differs-unmade"},
		{astar, after("", "U", "UU", "UUL", "UULD", "UULDR", "L"), 6, "differs-ended"},
		{search.Rules{Algorithm: search.AStar, GoalTest: search.OnGenerate},
			after("", "U", "UU", "UUL", "UULD", "L"), 5, "differs-goal-generated"},
		{search.Rules{Algorithm: search.AStar, MaxOpen: new(1)}, after("", "L"), 1, "differs-forgotten"},
		{search.Rules{Algorithm: search.IDAStar, Order: "LURD"}, after("", "L"), 1, "differs-over-bound"},
		{search.Rules{Algorithm: search.AStar, MaxExpanded: new(1)}, after("", "U", "UU"), 2, "differs-ended"},
	} {
		found := reviewed(lecture, spiral, c.rules, Claim{Boards: c.boards}).Difference
		reason := found.Reason
		if cause, ok := reason.Params["cause"].(*message.Message); ok {
			reason = cause
		}
		if found.Index != c.index || reason.Code != c.want {
			t.Errorf("got %s at %d, want %s at %d", reason.Code, found.Index, c.want, c.index)
		}
	}
}
