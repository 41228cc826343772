package fast

import (
	"testing"
	"time"

	"slidelab/core/internal/testkit"
	"slidelab/core/puzzle"
)

// Helpers here are late, out of order and sometimes lost.
func TestSharedProofsAreShortest(t *testing.T) {
	random := puzzle.NewRandom(2)
	lead, helper := NewLibrary(1<<20, false), NewLibrary(1<<20, false)
	helped := int64(0)
	for range 12 {
		start := puzzle.Shuffle(fifteen, random)
		s := lead.NewSearch(start, fifteen, time.Time{})
		var out []Loan
		for !s.Step() {
			if s.Tables() != "" && len(out) < 3 {
				if loan := s.Lend(); loan.Work != nil {
					out = append(out, loan)
				}
			}
			if len(out) == 0 || random.IntN(3) > 0 {
				continue
			}
			i := random.IntN(len(out))
			loan := out[i]
			out = append(out[:i], out[i+1:]...)
			if random.IntN(4) == 0 {
				s.Repay(loan.ID, nil)
				continue
			}
			tables := s.proof.kit.name()
			testkit.Finish(helper.Equip(tables))
			errand := testkit.Finish(helper.Errand(tables, loan.Work))
			helped += errand.counts.Generated
			s.Repay(loan.ID, errand.Report())
		}
		checkShortest(t, s, start, fifteen, solve(shared, start, fifteen).LowerBound())
	}
	if helped == 0 {
		t.Error("nothing was lent")
	}
}

func TestABoundWaitsForEveryLoan(t *testing.T) {
	s := NewLibrary(1<<20, false).NewSearch(hard, fifteen, time.Time{})
	var loan Loan
	for loan.Work == nil {
		if s.Step(); s.Tables() != "" {
			loan = s.Lend()
		}
	}
	bound := s.LowerBound()
	for !s.Waiting() {
		s.Step()
	}
	if s.Step(); s.LowerBound() != bound {
		t.Fatalf("the bound rose from %d to %d with a loan out", bound, s.LowerBound())
	}
	s.Repay(loan.ID, nil)
	checkShortest(t, testkit.Finish(s), hard, fifteen, 59)
}
