package search

import (
	"cmp"
	"math"
	"slices"

	"slidelab/core/heuristic"
	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// The algorithms.
const (
	BFS           = "bfs"
	DFS           = "dfs"
	IDS           = "ids"
	UCS           = "ucs"
	Greedy        = "greedy"
	AStar         = "astar"
	IDAStar       = "idastar"
	Bidirectional = "bidirectional"
)

// Which of the nodes with equal f is taken first.
const (
	FIFO = "fifo"  // the oldest
	LIFO = "lifo"  // the newest
	LowH = "low-h" // the one with the lowest h, then the oldest
)

// Which children are dropped as duplicates.
const (
	Graph  = "graph"  // those already in OPEN or CLOSED
	Path   = "path"   // those on their own path
	Parent = "parent" // those that undo their parent's move
	None   = "none"
)

// When a node is tested against the goal.
const (
	OnSelect   = "select"
	OnGenerate = "generate"
)

// The choices for each rule. Algorithms has no default; the others' is first.
var (
	Algorithms     = []string{BFS, DFS, IDS, UCS, Greedy, AStar, IDAStar, Bidirectional}
	TieBreaks      = []string{FIFO, LIFO, LowH}
	DuplicateRules = []string{Graph, Path, Parent, None}
	GoalTests      = []string{OnSelect, OnGenerate}
)

// The greatest values of Alpha and Weight, and of the three limits.
const (
	MaxWeight = 1000
	MaxLimit  = 1_000_000_000_000_000
)

// Rules determine a search exactly. Only Algorithm must be set. A rule that the
// algorithm has no use for is checked and then has no effect.
type Rules struct {
	Algorithm  string
	Heuristic  string         // one of heuristic.Names
	Custom     heuristic.Func // used in place of Heuristic
	CountBlank bool
	Alpha      *float64 // f = h + alpha·g
	Weight     *float64 // f = g + weight·h
	Order      string   // of the children: a permutation of "UDLR"
	TieBreak   string
	Duplicates string // IDS and IDAStar default to Parent, and refuse Graph
	GoalTest   string

	DepthLimit  *int // nodes at this depth are selected and tested, not expanded
	MaxOpen     *int // after each expansion, OPEN keeps only this many nodes
	MaxExpanded *int // the search stops when it would need one expansion more

	IgnoreParity bool // search even if the board is unsolvable, to watch that fail
}

// Iterative reports whether the algorithm searches depth-first under a rising bound.
func (r Rules) Iterative() bool { return r.Algorithm == IDS || r.Algorithm == IDAStar }

// Informed reports whether the algorithm uses a heuristic.
func (r Rules) Informed() bool { return r.Algorithm == Greedy || r.weighted() }

// BestFirst reports whether the algorithm keeps OPEN in order of f.
func (r Rules) BestFirst() bool {
	return r.Algorithm == UCS || r.Algorithm == Greedy || r.Algorithm == AStar
}

func (r Rules) weighted() bool { return r.Algorithm == AStar || r.Algorithm == IDAStar }

// Complete checks the rules, and fills in the default of each named choice.
func (r Rules) Complete() (Rules, error) {
	duplicates := DuplicateRules
	if r.Iterative() {
		if r.Duplicates == Graph {
			return r, message.New("rules-graph-iterative", message.Params{"algorithm": r.Algorithm})
		}
		duplicates = []string{Parent, Path, None}
	}
	if !slices.Contains(Algorithms, r.Algorithm) {
		return r, message.NotOneOf("algorithm", r.Algorithm, Algorithms)
	}
	if r.Alpha != nil && r.Weight != nil {
		return r, message.New("rules-alpha-and-weight", nil)
	}
	r.Order = cmp.Or(r.Order, "UDLR")
	letters := []byte(r.Order)
	if slices.Sort(letters); string(letters) != "DLRU" {
		return r, message.New("rules-order", message.Params{"option": "order", "value": r.Order})
	}
	err := cmp.Or(
		choose("heuristic", &r.Heuristic, heuristic.Names),
		choose("tieBreak", &r.TieBreak, TieBreaks),
		choose("duplicates", &r.Duplicates, duplicates),
		choose("goalTest", &r.GoalTest, GoalTests),
		checkWeight("alpha", r.Alpha),
		checkWeight("weight", r.Weight),
		checkLimit("depthLimit", r.DepthLimit, 0),
		checkLimit("maxOpen", r.MaxOpen, 1),
		checkLimit("maxExpanded", r.MaxExpanded, 0),
	)
	return r, err
}

func choose(option string, value *string, choices []string) error {
	if *value = cmp.Or(*value, choices[0]); !slices.Contains(choices, *value) {
		return message.NotOneOf(option, *value, choices)
	}
	return nil
}

func checkWeight(option string, value *float64) error {
	switch {
	case value == nil:
		return nil
	case !(*value >= 0 && *value <= MaxWeight):
		return message.OutOfRange(option, *value, 0, MaxWeight)
	case math.Abs(*value*scale-thousandths(value)) > 1e-6: // lets 0.1+0.2 pass for 0.3
		return message.New("rules-decimals", message.Params{"option": option, "value": *value})
	}
	return nil
}

func checkLimit(option string, value *int, least int) error {
	if value != nil && (*value < least || *value > MaxLimit) {
		return message.OutOfRange(option, *value, least, MaxLimit)
	}
	return nil
}

// Inside a search f is multiplied by scale. With a built-in heuristic it is
// then a whole number, so ties are exact.
const scale = 1000

func thousandths(weight *float64) float64 {
	if weight == nil {
		return scale
	}
	return math.Round(*weight * scale)
}

func limit(value *int) int {
	if value == nil {
		return math.MaxInt
	}
	return *value
}

// A plan is a complete set of rules, in the form that inner loops test.
type plan struct {
	order                            puzzle.Moves
	gWeight, hWeight                 float64
	dropsUndo, checksPath, graph     bool
	testsChildren, bestFirst         bool
	depthLimit, maxOpen, maxExpanded int
}

func (r Rules) plan() plan {
	order, _ := puzzle.MovesOf(r.Order) // Complete has checked it
	p := plan{
		order: order, gWeight: scale,
		dropsUndo: r.Duplicates != None, checksPath: r.Duplicates == Path, graph: r.Duplicates == Graph,
		testsChildren: r.GoalTest == OnGenerate || r.Algorithm == Bidirectional, bestFirst: r.BestFirst(),
		depthLimit: limit(r.DepthLimit), maxOpen: limit(r.MaxOpen), maxExpanded: limit(r.MaxExpanded),
	}
	if r.weighted() {
		p.gWeight, p.hWeight = thousandths(r.Alpha), thousandths(r.Weight)
	} else if r.Algorithm == Greedy {
		p.gWeight, p.hWeight = 0, scale
	}
	return p
}

// f rounds each product, so that no platform fuses them and breaks a tie its own way.
func (p *plan) f(g int, h float64) float64 {
	return float64(p.gWeight*float64(g)) + float64(p.hWeight*h)
}
