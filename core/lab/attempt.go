package lab

import (
	"slices"
	"strings"

	"slidelab/core/puzzle"
	"slidelab/core/search"
)

// An attempt runs a search beside a claim, for no longer than they agree.
type attempt struct {
	*search.Search
	claim Claim

	// Programs list a node when they select it, or only when they expand it.
	// The two differ at a depth limit, so both are followed.
	selections, expansions follower
}

// A follower checks off the claimed boards, one for each event that it is given.
type follower struct {
	agreed   int
	differs  bool
	expected puzzle.Board // what the search had in place of the next board
	selected int          // how many nodes it had selected by then
	atGoal   bool         // it had just generated the goal
}

// newAttempt allows the search no more expansions than effort.
func newAttempt(start puzzle.Board, goals []puzzle.Board, rules search.Rules, claim Claim, effort int) (*attempt, error) {
	if rules.MaxExpanded == nil || *rules.MaxExpanded > effort {
		rules.MaxExpanded = &effort
	}
	s, err := search.New(start, goals, rules)
	if err != nil {
		return nil, err
	}
	a := &attempt{Search: s, claim: claim}
	if claim.Boards != nil {
		s.Watch = a.watch
	}
	return a, nil
}

func (a *attempt) watch(e search.Event) {
	rules := a.Rules()
	generatedGoal := e.Kind == search.Goal && rules.GoalTest == search.OnGenerate
	if e.Kind == search.Select || generatedGoal {
		a.follow(&a.selections, e.Tiles, generatedGoal)
	}
	if e.Kind == search.Expand || e.Kind == search.Goal {
		a.follow(&a.expansions, e.Tiles, generatedGoal)
	}
	if a.selections.differs && a.expansions.differs || a.boardsAgree() && a.claim.Counts == nil {
		a.Stop(nil)
	}
}

func (a *attempt) follow(f *follower, tiles []puzzle.Tile, atGoal bool) {
	switch {
	case f.differs || f.agreed == len(a.claim.Boards):
	case slices.Equal(tiles, a.claim.Boards[f.agreed].Tiles):
		f.agreed++
	default:
		board := puzzle.Board{Shape: a.claim.Boards[0].Shape, Tiles: tiles}
		f.differs, f.expected, f.selected, f.atGoal = true, board.Clone(), a.Stats().Selected, atGoal
	}
}

// best returns the follower that got further.
func (a *attempt) best() *follower {
	if a.expansions.agreed > a.selections.agreed {
		return &a.expansions
	}
	return &a.selections
}

func (a *attempt) boardsAgree() bool { return a.best().agreed == len(a.claim.Boards) }

// A Reading sets a claimed count beside the search's own.
type Reading struct {
	Count
	Counter   string // the one that agrees with the count, or else the likeliest
	WithStart bool   // one is added for the start
	Actual    int
}

// readings returns one for each count, and whether the search ended with all of them.
func (a *attempt) readings() (readings []Reading, agree bool) {
	result, _ := a.Result() // only a Custom heuristic can fail
	stats := result.Stats
	counters := []string{"selected", "expanded", "generated", "added", "maxOpen", "length"}
	values := []int{stats.Selected, stats.Expanded, stats.Generated, stats.Added, stats.MaxOpen, len(result.Moves)}
	agree = true
	for _, count := range a.claim.Counts {
		var reading Reading
		for _, term := range terms {
			for meaning := range strings.SplitSeq(term.meanings, " ") {
				counter, withStart := strings.CutSuffix(meaning, "+1")
				actual := values[slices.Index(counters, counter)] + oneIf(withStart)
				if term.name == count.Name && (reading.Counter == "" || actual == count.Value && reading.Actual != actual) {
					reading = Reading{count, counter, withStart, actual}
				}
			}
		}
		readings = append(readings, reading)
		agree = agree && reading.Actual == count.Value && result.Status != search.Stopped
	}
	return readings, agree
}

// effort returns more expansions than a search that fits the claim can make.
func (c Claim) effort() int {
	const unknown, spare = 100_000, 100 // each iteration expands its root again
	if c.Counts == nil {
		return len(c.Boards) + spare
	}
	least := search.MaxLimit
	for _, count := range c.Counts {
		if count.Name != "length" && count.Name != "maxOpen" {
			least = min(least, count.Value)
		}
	}
	if least == search.MaxLimit {
		return unknown
	}
	return min(least+spare, search.MaxLimit)
}

// fromStart puts the start before boards that begin with one of its children,
// as some programs leave it out. It also returns how many boards it added.
func (c Claim) fromStart(start puzzle.Board) (Claim, int) {
	for _, move := range puzzle.AllMoves {
		if child, played := start.Play(puzzle.Moves{move}); played == 1 && c.Boards != nil && child.Equal(c.Boards[0]) {
			c.Boards = append([]puzzle.Board{start}, c.Boards...)
			return c, 1
		}
	}
	return c, 0
}
