package search

import (
	"cmp"
	"math"
	"slices"

	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// A trace stops its search at MaxTraceNodes nodes, or sooner if their boards
// come to more than maxTraceTiles tiles.
const (
	MaxTraceNodes = 300_000
	maxTraceTiles = 25 * MaxTraceNodes
)

// Never is the step of something that does not happen.
const Never = math.MaxInt32

// A Trace is a Search that records everything it does, so that it can be shown
// as it stood at any step. Step it as any Search.
type Trace struct {
	*Search
	Nodes []Node // every root and child, dropped ones too, in the order they were made
	Steps []Step // empty if parity settled the board

	tiles    []puzzle.Tile // of each node in turn
	byID     []int32       // from the search's numbers to indexes in Nodes
	lastRoot int
}

// A Node is a node of a Trace. It is in OPEN from step Made until Closed, in
// CLOSED from then, and in neither from Gone. In an iterative search OPEN is
// the current path, and CLOSED what this iteration is done with.
type Node struct {
	Parent   int32
	Move     puzzle.Move // from the parent
	Backward bool        // it grew from the goal
	G        int32
	H, F     float64

	Made, Selected, Closed, Gone int32 // steps, or Never
}

// A Step is one Event of a Trace, with the counts just after it.
type Step struct {
	Kind        Kind
	Node, Other int32 // indexes in Nodes, or NoNode

	Selected, Expanded, Generated, Added, MaxOpen int32
	Bound                                         float64
}

// NewTrace is New for a search that is recorded.
func NewTrace(start puzzle.Board, goals []puzzle.Board, rules Rules) (*Trace, error) {
	s, err := New(start, goals, rules)
	if err != nil {
		return nil, err
	}
	t := &Trace{Search: s}
	s.Watch = t.record
	return t, nil
}

// Step does about a millisecond of work, and reports whether the trace is complete.
func (t *Trace) Step() bool {
	done := t.Search.Step()
	if last := len(t.Steps) - 1; done && last >= 0 && t.status != Solved && t.Steps[last].Kind != End {
		t.record(Event{Kind: End, Node: NoNode, Other: NoNode})
	}
	return done
}

func (t *Trace) record(e Event) {
	now := int32(len(t.Steps))
	step := Step{Kind: e.Kind, Other: t.lookUp(e.Other), Bound: t.Bound()}
	if e.Kind.Makes() {
		step.Node = t.addNode(e, now)
	} else {
		step.Node = t.lookUp(e.Node)
	}
	switch e.Kind {
	case Replace, Reopen:
		t.Nodes[step.Other].Gone = now
	case Drop, OverBound, Forget:
		t.Nodes[step.Node].Gone = now
	case Select:
		t.Nodes[step.Node].Selected = now
	}
	if e.Kind == Return || e.Kind == Select && !t.rules.Iterative() {
		t.Nodes[step.Node].Closed = now
	}
	step.Selected, step.Expanded = int32(t.stats.Selected), int32(t.stats.Expanded)
	step.Generated, step.Added, step.MaxOpen = int32(t.stats.Generated), int32(t.stats.Added), int32(t.stats.MaxOpen)
	t.Steps = append(t.Steps, step)
}

func (t *Trace) lookUp(id int) int32 {
	if id == NoNode {
		return NoNode
	}
	return t.byID[id]
}

func (t *Trace) addNode(e Event, now int32) int32 {
	index := len(t.Nodes)
	n := Node{Parent: t.lookUp(e.Parent), Move: e.Move, H: e.H, Made: now, Selected: Never, Closed: Never, Gone: Never}
	if n.Parent != NoNode {
		n.G, n.Backward = t.Nodes[n.Parent].G+1, t.Nodes[n.Parent].Backward
	} else if t.rules.Iterative() {
		for i := t.lastRoot; i < index; i++ {
			t.Nodes[i].Gone = min(t.Nodes[i].Gone, now)
		}
		t.lastRoot = index
	} else {
		n.Backward = index > 0
	}
	n.F = t.f(int(n.G), n.H) / scale
	t.Nodes, t.tiles = append(t.Nodes, n), append(t.tiles, e.Tiles...)
	if e.Node != NoNode {
		t.byID = append(t.byID[:e.Node], int32(index))
	}
	if len(t.Nodes) >= MaxTraceNodes || len(t.tiles) >= maxTraceTiles {
		t.Stop(message.New("trace-limit", message.Params{"nodes": len(t.Nodes)}))
	}
	return int32(index)
}

// Board returns the board of a node.
func (t *Trace) Board(node int32) puzzle.Board {
	return puzzle.Board{Shape: t.start.Shape, Tiles: t.Tiles(int(node), int(node)+1)}
}

// Tiles returns the tiles of the nodes from first to end-1, one board after another.
func (t *Trace) Tiles(first, end int) []puzzle.Tile {
	cells := t.start.Cells()
	return t.tiles[first*cells : end*cells : end*cells]
}

// Open returns OPEN just after a step, in the order it will be taken. A
// bidirectional search lists its forward side first.
func (t *Trace) Open(step int) []int32 {
	return t.list(func(n *Node) bool { return int(n.Made) <= step && step < int(min(n.Closed, n.Gone)) })
}

// Turns returns every node that is ever in OPEN, in such an order that OPEN at
// any step is this list with the absent ones left out.
func (t *Trace) Turns() []int32 {
	return t.list(func(n *Node) bool { return n.Gone > n.Made })
}

func (t *Trace) list(belongs func(*Node) bool) []int32 {
	var nodes []int32
	for i := range t.Nodes {
		if belongs(&t.Nodes[i]) {
			nodes = append(nodes, int32(i))
		}
	}
	slices.SortFunc(nodes, t.byTurn)
	return nodes
}

// byTurn is negative if node a would leave OPEN before node b.
func (t *Trace) byTurn(a, b int32) int {
	m, n := &t.Nodes[a], &t.Nodes[b]
	oldestFirst := int(a - b)
	switch {
	case m.Backward != n.Backward:
		if m.Backward {
			return 1
		}
		return -1
	case t.bestFirst && m.F != n.F:
		return cmp.Compare(m.F, n.F)
	case t.bestFirst && m.H != n.H && t.rules.TieBreak == LowH:
		return cmp.Compare(m.H, n.H)
	case t.bestFirst && t.rules.TieBreak == LIFO, t.rules.Algorithm == DFS && m.Parent != n.Parent, t.rules.Iterative():
		return -oldestFirst
	}
	return oldestFirst
}

// Path returns the nodes of the solution from the start to the goal, or nil.
// The board at which a bidirectional search met is there twice.
func (t *Trace) Path() []int32 {
	if t.status != Solved {
		return nil
	}
	last := t.Steps[len(t.Steps)-1]
	forward, backward := last.Node, last.Other
	if t.Nodes[forward].Backward {
		forward, backward = backward, forward
	}
	var path []int32
	for ; forward != NoNode; forward = t.Nodes[forward].Parent {
		path = append(path, forward)
	}
	for slices.Reverse(path); backward != NoNode; backward = t.Nodes[backward].Parent {
		path = append(path, backward)
	}
	return path
}
