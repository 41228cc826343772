package search

// A bidirectional search is two breadth-first searches that share one index,
// and take turns by whole layers. When a child first meets the other side,
// every shorter way would have met before, so its path is a shortest one.

func (f *frontier) otherSide() *openList {
	if f.open == &f.sides[0] {
		return &f.sides[1]
	}
	return &f.sides[0]
}

// takeTurns passes the turn when a layer is done, before a node is selected.
func (f *frontier) takeTurns() {
	if f.open.count > 0 && f.nodes.at(f.open.oldest()).g == f.layer {
		return
	}
	if f.open = f.otherSide(); f.open == &f.sides[0] {
		f.layer++
	}
}

// meet joins the paths of two nodes with the same board, one from each side.
func (f *frontier) meet(child, other int) {
	forward, backward := child, other
	if f.nodes.at(child).backward {
		forward, backward = other, child
	}
	moves := append(f.nodes.movesTo(forward), f.nodes.movesTo(backward).Inverse()...)
	f.solve(moves, Event{Kind: Meet, Node: child, Other: other})
}
