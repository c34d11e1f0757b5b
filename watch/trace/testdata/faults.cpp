// The input names what to do.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

string what;
vector<vector<char>> hoard;

int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
bool odd(int n);
bool even(int n) { return n == 0 || odd(n - 1); }
bool odd(int n) { return n != 0 && even(n - 1); }
int walk(int x) { return 1 + walk(1 - x); }

void dive(int n) {
  printf("%d\n", n);
  if (n > 0) return dive(n - 1);
  if (what == "crash") *(volatile int *)8 = 1; // crashes
  if (what == "uncaught" || what == "caught") throw runtime_error("no room"); // throws
  if (what == "exit") exit(7);
  while (what == "loop") n = 0; // loops
  while (what == "flood") cout << string(10000, 'x');
  while (what == "memory") hoard.emplace_back().reserve(1 << 28);
}

struct Node {
  int value;
  Node *next;
};
string words(string s, char c, double x, Node *node) { return s + c; }
double half(float x) { return x / 2; }
pair<int, int> both(unsigned long long big, int small) { return {1, small}; }
void bytes(unsigned char *wide, char *narrow, char rows[2][4]) {}
void keyed(const map<int, long> &sorted, unordered_set<int> hashed, char gaps[1][4]) {}
vector<int> list(int *count) { return {1, 2}; }

// unset reads memory that it never set, on the heap and on the stack.
int unset(int n) {
  int *heap = new int[100], stack[2000], sum = 0;
  for (int i = 0; i < 100; i++) sum |= heap[i];
  for (int i = 0; n == 0 && i < 100; i++) sum |= stack[i];
  return n ? sum | unset(n - 1) : sum;
}

int main() {
  cin >> what;
  if (what == "fib") cout << fib(4) << "\n";
  else if (what == "million") cout << fib(29) << "\n";
  else if (what == "mutual") cout << even(5) << "\n";
  else if (what == "overflow") walk(0);
  else if (what == "unset") cout << unset(5) << "\n";
  else if (what == "values") {
    Node node = {5, nullptr};
    int count = 3;
    unsigned char wide[] = {200, 65, 0, 4};
    char narrow[] = {1, 1, 0, 1}, rows[2][4] = {{1, 2, 0, 4}};
    words("a\t\"<b>", '\'', 1.5, &node), half(3), both(-1, -2), list(&count), bytes(wide, narrow, rows);
    char gaps[1][4] = {{'a', 'b', 0, 'c'}};
    keyed({{3, 9}, {1, 7}, {2, 8}, {-4, 6}}, {5}, gaps);
  } else if (what == "buffers") {
    ios::sync_with_stdio(false);
    cout << "first\n";
    dive(1);
    cout << "last\n" << flush;
  } else if (what == "caught") {
    try {
      dive(2);
    } catch (const exception &) {
      fib(2);
    }
  } else dive(2);
}
