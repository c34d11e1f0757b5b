// The files of this program whose names start with 0 are compiled into every
// cell, ahead of the user's code. Their names, imports too, start with "clew",
// so as not to meet the user's. This file only stands in for the cell.
package main

func main() {}
