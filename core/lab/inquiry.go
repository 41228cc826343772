package lab

import (
	"slices"
	"time"

	"slidelab/core/heuristic"
	"slidelab/core/puzzle"
	"slidelab/core/search"
)

// An Inquiry looks for the rules under which one algorithm does what a claim
// says. It tries every change of one rule, then of two, and so on, and ends
// with the fewest changes that explain the claim.
type Inquiry struct {
	start puzzle.Board
	goals []puzzle.Board
	claim Claim
	base  search.Rules // the stated rules, with the algorithm in question
	given []string     // the rules in which those differ
	dials []dial
	limit time.Duration

	changes int // in each of the rule sets now being tried
	attempt *attempt
	spent   time.Duration
	found   Explanations
	keys    []string // of each match: all about it but its order
}

// Explanations are what an Inquiry found.
type Explanations struct {
	Matches []Match
	Tried   int  // sets of rules
	Expired bool // time ran out before every set was tried
}

// A Match is a set of rules that explains a claim.
type Match struct {
	Rules    search.Rules
	Changes  []string // the rules that differ from the stated ones, named as in a request
	Readings []Reading
	Orders   []string // every order of the children that does as well, the rest being the same
}

// A dial is a rule and the values that it may take, the stated one first.
// A nil value is no depth limit.
type dial struct {
	option string
	values []any
	at     int
}

// NewInquiry readies an inquiry into an algorithm, which need not be the stated
// one. It gives up once it has searched for as long as the limit.
func NewInquiry(
	start puzzle.Board, goals []puzzle.Board, stated search.Rules, algorithm string, claim Claim, limit time.Duration,
) (q *Inquiry, err error) {
	claim, _ = claim.fromStart(start)
	q = &Inquiry{start: start, goals: goals, claim: claim, base: stated, limit: limit}
	if algorithm != stated.Algorithm {
		q.base.Algorithm, q.given = algorithm, []string{"algorithm"}
		if q.base.Iterative() && stated.Duplicates == search.Graph {
			q.base.Duplicates = ""
		}
	}
	q.base, err = q.base.Complete()
	q.dials = dialsFor(q.base, start.Shape)
	return q, err
}

func dialsFor(stated search.Rules, shape puzzle.Shape) []dial {
	dials := []dial{
		namedDial("duplicates", stated.Duplicates, search.DuplicateRules),
		namedDial("goalTest", stated.GoalTest, search.GoalTests),
	}
	if stated.BestFirst() {
		dials = append(dials, namedDial("tieBreak", stated.TieBreak, search.TieBreaks))
	}
	if stated.Informed() {
		names := heuristic.Names
		if shape.Cells() > puzzle.MaxCensusCells {
			names = []string{heuristic.Manhattan, heuristic.Misplaced, heuristic.LinearConflict} // these need no tables
		}
		dials = append(dials,
			newDial("countBlank", stated.CountBlank, false, true),
			namedDial("heuristic", stated.Heuristic, names))
	}
	dials = append(dials, namedDial("order", stated.Order, orders()))

	if stated.Informed() && stated.Algorithm != search.Greedy {
		var weight any = 1.0
		if stated.Weight != nil {
			weight = *stated.Weight
		} else if stated.Alpha != nil {
			weight = nil
		}
		dials = append(dials, newDial("weight", weight, 1.0, 1.5, 2.0, 3.0, 5.0))
	}
	var depthLimit any
	if stated.DepthLimit != nil {
		depthLimit = *stated.DepthLimit
	}
	limits := []any{nil}
	const deepest = 31 // the farthest that a 3×3 board can be
	for limit := 1; limit <= deepest && stated.Algorithm == search.DFS; limit++ {
		limits = append(limits, limit)
	}
	return append(dials, newDial("depthLimit", depthLimit, limits...))
}

func newDial(option string, stated any, values ...any) dial {
	d := dial{option: option, values: []any{stated}}
	for _, value := range values {
		if value != stated {
			d.values = append(d.values, value)
		}
	}
	return d
}

func namedDial(option, stated string, names []string) dial {
	values := make([]any, len(names))
	for i, name := range names {
		values[i] = name
	}
	return newDial(option, stated, values...)
}

// orders returns the 24 orders in which children can be made.
func orders() []string {
	all := make([]string, puzzle.Factorial(len(puzzle.AllMoves)))
	places := make([]puzzle.Tile, len(puzzle.AllMoves))
	for rank := range all {
		puzzle.Unrank(uint64(rank), places)
		for _, place := range places {
			all[rank] += puzzle.AllMoves[place].String()
		}
	}
	return all
}

// Step does about a millisecond of work, and reports whether the inquiry is over.
func (q *Inquiry) Step() bool {
	began := time.Now()
	if q.attempt == nil {
		// Rules that do not go together, such as graph with ids, give no attempt.
		rules, _ := q.dialled()
		q.attempt, _ = newAttempt(q.start, q.goals, rules, q.claim, q.claim.effort())
	}
	if q.attempt == nil || q.attempt.Step() {
		q.judge()
		if !q.advance() {
			return true
		}
	}
	q.spent += time.Since(began)
	q.found.Expired = q.spent >= q.limit
	return q.found.Expired
}

func (q *Inquiry) judge() {
	if q.attempt == nil {
		return
	}
	q.found.Tried++
	readings, agree := q.attempt.readings()
	agree = agree && q.attempt.boardsAgree()
	if q.attempt = nil; !agree {
		return
	}
	rules, changes := q.dialled()
	var key []byte
	for _, d := range q.dials {
		if d.option == "order" {
			d.at = min(d.at, 1)
		}
		key = append(key, byte(d.at))
	}
	for _, reading := range readings {
		key = append(append(key, reading.Counter...), byte(oneIf(reading.WithStart)))
	}
	if !slices.Contains(q.keys, string(key)) {
		q.keys = append(q.keys, string(key))
		q.found.Matches = append(q.found.Matches, Match{Rules: rules, Changes: changes, Readings: readings})
	}
	match := &q.found.Matches[slices.Index(q.keys, string(key))]
	match.Orders = append(match.Orders, rules.Order)
}

// advance turns the dials, as an odometer does, to the next set of rules worth trying.
func (q *Inquiry) advance() bool {
	for {
		carried, changes := true, 0
		for i := range q.dials {
			d := &q.dials[i]
			if carried {
				d.at = (d.at + 1) % len(d.values)
				carried = d.at == 0
			}
			changes += oneIf(d.at > 0)
		}
		if carried {
			if q.changes++; q.found.Matches != nil || q.changes > len(q.dials) {
				return false
			}
		} else if changes == q.changes {
			return true
		}
	}
}

// dialled returns the rules that the dials show, and the names of those that are not as stated.
func (q *Inquiry) dialled() (rules search.Rules, changes []string) {
	rules, changes = q.base, slices.Clone(q.given)
	options := []string{"duplicates", "goalTest", "tieBreak", "heuristic", "order"}
	fields := []*string{&rules.Duplicates, &rules.GoalTest, &rules.TieBreak, &rules.Heuristic, &rules.Order}
	for _, d := range q.dials {
		if d.at == 0 {
			continue
		}
		changes = append(changes, d.option)
		switch value := d.values[d.at].(type) {
		case string:
			*fields[slices.Index(options, d.option)] = value
		case bool:
			rules.CountBlank = value
		case float64:
			rules.Alpha, rules.Weight = nil, &value
		case int:
			rules.DepthLimit = &value
		case nil:
			rules.DepthLimit = nil
		}
	}
	return rules, changes
}

// Result returns what has been found so far.
func (q *Inquiry) Result() Explanations { return q.found }
