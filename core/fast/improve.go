package fast

type improver struct{ counts Counts }

func (s *Search) isImproversTurn() bool { return false }
func (s *Search) improve()              {}
