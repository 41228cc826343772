package search

import "slidelab/core/puzzle"

// A Kind is one of the things that a search does.
type Kind uint8

// The kinds of event. Those up to OverBound make a new node.
const (
	Root      Kind = iota // the search, an iteration or the backward side starts here
	Add                   // a child joins OPEN
	Replace               // a child takes the place of Other, which was in OPEN with a higher f
	Reopen                // a child joins OPEN though Other is in CLOSED, with a higher f
	Drop                  // a child is dropped as a duplicate of Other
	OverBound             // a child of an iterative search is over the bound
	Select                // the node is taken from OPEN
	Expand                // its children are about to be made
	Cutoff                // it is at the depth limit
	Forget                // it is pruned from OPEN
	Return                // an iterative search is done with it
	Goal                  // it is the goal
	Meet                  // it has the same board as Other, from the other side
	End                   // the last step of a Trace that finds no solution
)

// KindNames names each Kind.
var KindNames = []string{
	"root", "add", "replace", "reopen", "drop", "over-bound",
	"select", "expand", "cutoff", "forget", "return", "goal", "meet", "end",
}

func (k Kind) String() string { return KindNames[k] }

// Makes reports whether an event of this kind makes a new node.
func (k Kind) Makes() bool { return k <= OverBound }

// NoNode stands where there is no node to name.
const NoNode = -1

// An Event is one thing that a search did. Nodes are named by numbers that the
// search uses again once it is done with them; a Trace gives lasting ones.
type Event struct {
	Kind        Kind
	Node, Other int
	Tiles       []puzzle.Tile // of Node, but for Forget; valid only during the call

	// These describe a node that the event makes.
	Parent int
	Move   puzzle.Move
	H      float64
}

// report tells the watcher about a node that exists already.
func (s *Search) report(kind Kind, id int) {
	if s.Watch != nil {
		s.tell(Event{Kind: kind, Node: id, Other: NoNode})
	}
}

func (s *Search) tell(e Event) {
	if s.Watch != nil {
		e.Tiles = s.tiles
		s.Watch(e)
	}
}
