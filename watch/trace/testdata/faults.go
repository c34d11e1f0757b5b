// The input names what to do.
package main

import (
	"fmt"
	"os"
	"strings"
)

var (
	what  string
	hoard [][]byte
)

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func even(n int) bool { return n == 0 || odd(n-1) }
func odd(n int) bool  { return n != 0 && even(n-1) }
func walk(x int) int  { return 1 + walk(1-x) }

type node struct {
	value int
	next  *node
}

// delete hides a built-in function.
func delete(numbers []int32, letters []rune, small uint8, n *node) []int32 { return numbers }

func keyed(table map[int]int, set map[node]struct{}) {}

func dive(n int) {
	fmt.Println(n)
	if n > 0 {
		dive(n - 1)
	}
	if what == "crash" || what == "caught" {
		panic("no room") // crashes
	}
	if what == "exit" {
		os.Exit(7)
	}
	for what == "loop" { // loops
	}
	for what == "flood" {
		fmt.Print(strings.Repeat("x", 10000))
	}
	for what == "memory" {
		hoard = append(hoard, make([]byte, 1<<28))
	}
}

func main() {
	switch fmt.Scan(&what); what {
	case "fib":
		fmt.Println(fib(4))
	case "million":
		fmt.Println(fib(29))
	case "mutual":
		fmt.Println(even(5))
	case "overflow":
		walk(0)
	case "values":
		keyed(map[int]int{2: 8, 1: 7}, map[node]struct{}{{value: 5}: {}})
		os.Exit(len(delete([]int32{65}, []rune{65}, 65, &node{value: 5})))
	case "caught":
		func() {
			defer func() { recover() }()
			dive(2)
		}()
		fib(2)
	default:
		dive(2)
	}
}
