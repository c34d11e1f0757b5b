package subsetsum_test

import (
	"context"
	"fmt"

	"clew/solvers/subsetsum"
)

func Example() {
	fmt.Println(subsetsum.New([]int{2, 4, 4, 3, 1}, 6).Count(context.Background()))
	fmt.Println(subsetsum.MustParse("nums = [3, 0, 0], target = 3").Count(context.Background()))
	// Output:
	// 3 <nil>
	// 4 <nil>
}
