package search_test

import (
	"cmp"
	"math"
	"slices"

	"slidelab/core/heuristic"
	"slidelab/core/internal/testkit"
	"slidelab/core/puzzle"
	"slidelab/core/search"
)

// A reference is the searches written as plainly as can be, with lists that
// are scanned and sorted. It shares nothing with the engine but the heuristics.
type reference struct {
	search.Rules
	goals []puzzle.Board
	h     func(puzzle.Board) float64

	status search.Status
	moves  puzzle.Moves
	stats  search.Stats
	opens  [][]string // OPEN before each selection, but in an iterative search
}

type plainNode struct {
	board  puzzle.Board
	parent *plainNode
	moves  puzzle.Moves
	h, f   float64
}

func runReference(start puzzle.Board, goals []puzzle.Board, rules search.Rules) *reference {
	r := &reference{Rules: testkit.Must(rules.Complete()), goals: puzzle.Reachable(start, goals)}
	builtIn := testkit.Must(heuristic.New(r.Heuristic, r.goals, r.CountBlank))
	r.h = func(b puzzle.Board) float64 {
		switch {
		case !r.Informed():
			return 0
		case r.Custom != nil:
			return testkit.Must(r.Custom(b.Tiles))
		}
		return float64(builtIn.Estimate(b.Tiles))
	}
	root := r.node(start, nil, nil)
	switch {
	case r.Iterative():
		r.deepen(root)
	case r.Algorithm == search.Bidirectional:
		r.fromBothEnds(root)
	default:
		r.fromStart(root)
	}
	return r
}

func (r *reference) node(board puzzle.Board, parent *plainNode, moves puzzle.Moves) *plainNode {
	g, h := float64(len(moves)), r.h(board)
	f := 1000 * (g + h)
	switch {
	case r.Algorithm == search.Greedy:
		f = 1000 * h
	case r.Informed() && r.Alpha != nil:
		f = 1000*h + math.Round(1000**r.Alpha)*g
	case r.Informed() && r.Weight != nil:
		f = 1000*g + math.Round(1000**r.Weight)*h
	}
	return &plainNode{board, parent, moves, h, f}
}

func (r *reference) children(n *plainNode) (children []*plainNode) {
	for _, move := range testkit.Must(puzzle.MovesOf(r.Order)) {
		if board, played := n.board.Play(puzzle.Moves{move}); played == 1 {
			children = append(children, r.node(board, n, append(slices.Clone(n.moves), move)))
		}
	}
	return children
}

// solves tests a node, if this is the time to.
func (r *reference) solves(n *plainNode, when string) bool {
	if r.GoalTest == when && slices.ContainsFunc(r.goals, n.board.Equal) {
		r.status, r.moves = search.Solved, n.moves
	}
	return r.status == search.Solved
}

func (r *reference) expands(n *plainNode) bool {
	if r.DepthLimit != nil && len(n.moves) >= *r.DepthLimit {
		return false
	}
	if r.stats.Expanded == *r.MaxExpanded {
		r.status = search.Stopped
		return false
	}
	r.stats.Expanded++
	return true
}

func (r *reference) repeats(n *plainNode) bool {
	if r.Duplicates == search.Parent {
		return n.parent.parent != nil && n.parent.parent.board.Equal(n.board)
	}
	for above := n.parent; above != nil && r.Duplicates == search.Path; above = above.parent {
		if above.board.Equal(n.board) {
			return true
		}
	}
	return false
}

type lists struct{ open, closed []*plainNode }

func sameBoard(n *plainNode) func(*plainNode) bool {
	return func(other *plainNode) bool { return other.board.Equal(n.board) }
}

func (l *lists) find(n *plainNode) *plainNode {
	for _, list := range [][]*plainNode{l.closed, l.open} {
		if i := slices.IndexFunc(list, sameBoard(n)); i >= 0 {
			return list[i]
		}
	}
	return nil
}

func (r *reference) keeps(l *lists, child *plainNode) bool {
	r.stats.Generated++
	if rival := l.find(child); r.Duplicates == search.Graph && rival != nil {
		if !r.BestFirst() || child.f >= rival.f {
			return false
		}
		l.open, l.closed = slices.DeleteFunc(l.open, sameBoard(child)), slices.DeleteFunc(l.closed, sameBoard(child))
	} else if r.repeats(child) {
		return false
	}
	r.stats.Added++
	return true
}

func (r *reference) take(l *lists, all ...*plainNode) *plainNode {
	var open []string
	for _, n := range all {
		open = append(open, n.moves.String())
	}
	r.opens = append(r.opens, open)
	r.stats.Selected++
	n := l.open[0]
	l.open, l.closed = l.open[1:], append(l.closed, n)
	return n
}

func (r *reference) prune(l *lists, elsewhere int) {
	if r.MaxOpen != nil {
		l.open = l.open[:min(len(l.open), *r.MaxOpen)]
	}
	r.stats.MaxOpen = max(r.stats.MaxOpen, len(l.open)+elsewhere)
}

func (r *reference) fromStart(root *plainNode) {
	l := &lists{open: []*plainNode{root}}
	r.stats.MaxOpen = 1
	r.solves(root, search.OnGenerate)
	for r.status == search.Running && len(l.open) > 0 {
		n := r.take(l, l.open...)
		if r.solves(n, search.OnSelect) || !r.expands(n) {
			continue
		}
		kept := 0
		for _, child := range r.children(n) {
			if r.status != search.Running || !r.keeps(l, child) {
				continue
			}
			at := len(l.open)
			if r.Algorithm == search.DFS {
				at = kept
			} else if r.BestFirst() && r.TieBreak == search.LIFO {
				at = 0
			}
			l.open, kept = slices.Insert(l.open, at, child), kept+1
			r.solves(child, search.OnGenerate)
		}
		if r.BestFirst() {
			slices.SortStableFunc(l.open, func(a, b *plainNode) int {
				if a.f == b.f && r.TieBreak == search.LowH {
					return cmp.Compare(a.h, b.h)
				}
				return cmp.Compare(a.f, b.f)
			})
		}
		r.prune(l, 0)
	}
	r.status = cmp.Or(r.status, search.Exhausted)
}

func (r *reference) fromBothEnds(root *plainNode) {
	forward, backward := &lists{open: []*plainNode{root}}, &lists{}
	if r.stats.MaxOpen = 1; r.solves(root, r.GoalTest) {
		return
	}
	for _, goal := range r.goals {
		backward.open = append(backward.open, r.node(goal, nil, nil))
		r.stats.MaxOpen++
	}
	for side, other := forward, backward; r.status == search.Running && len(side.open) > 0; side, other = other, side {
		depth := len(side.open[0].moves)
		for r.status == search.Running && len(side.open) > 0 && len(side.open[0].moves) == depth {
			n := r.take(side, slices.Concat(forward.open, backward.open)...)
			if !r.expands(n) {
				continue
			}
			for _, child := range r.children(n) {
				if r.status != search.Running || !r.keeps(side, child) {
					continue
				}
				side.open = append(side.open, child)
				if met := other.find(child); met != nil {
					if side == backward {
						child, met = met, child
					}
					r.status, r.moves = search.Solved, slices.Concat(child.moves, met.moves.Inverse())
				}
			}
			r.prune(side, len(other.open))
		}
	}
	r.status = cmp.Or(r.status, search.Exhausted)
}

func (r *reference) deepen(root *plainNode) {
	if r.solves(root, search.OnGenerate) {
		return
	}
	for bound := root.f; r.status == search.Running && !math.IsInf(bound, 1); {
		bound = r.visit(root, bound)
	}
	r.status = cmp.Or(r.status, search.Exhausted)
}

// visit returns the least f over the bound.
func (r *reference) visit(n *plainNode, bound float64) float64 {
	next := math.Inf(1)
	r.stats.Selected++
	r.stats.MaxOpen = max(r.stats.MaxOpen, len(n.moves)+1)
	if r.solves(n, search.OnSelect) || !r.expands(n) {
		return next
	}
	for _, child := range r.children(n) {
		if r.status != search.Running || !r.keeps(&lists{}, child) || r.solves(child, search.OnGenerate) {
			continue
		}
		if child.f > bound {
			next = min(next, child.f)
		} else {
			next = min(next, r.visit(child, bound))
		}
	}
	return next
}
