package exam

import (
	"fmt"
	"math/rand/v2"

	"clew/solvers/board"
	"clew/solvers/queens"
)

const mostQueens = 10

func queensExam() Exam {
	cases := []Case{{"the sample", "4\n"}}
	for n := 1; n <= mostQueens; n++ {
		cases = append(cases, Case{fmt.Sprint("N = ", n), fmt.Sprintln(n)})
	}
	return Exam{
		Kind: queens.Kind(), Trivial: "1\n", Cases: cases, Lists: true,
		Random:  func(r *rand.Rand) string { return fmt.Sprintln(1 + r.IntN(mostQueens)) },
		Smaller: fewerQueens,
		explain: listing{"solution", queensFault}.explain,
	}
}

func fewerQueens(input string) (smaller []string) {
	for n := range queens.MustParse(input).Size() - 1 {
		smaller = append(smaller, fmt.Sprintln(n+1))
	}
	return smaller
}

func queensFault(b board.Board, ones []board.Cell) string {
	p := queens.New(b.Rows)
	for _, c := range ones {
		p.Do(c)
	}
	copy(b.Squares, p.Board().Squares)
	return fmt.Sprint(queens.New(b.Rows).Verify(b))
}
