// The runtime of a traced C or C++ program: it reports as package wire describes.
// It takes nothing from the program's heap and runs on a stack of its own, so even
// a program that reads memory which it never set behaves as it would alone.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __APPLE__
#define __fpending(file) ((file)->_p - (file)->_bf._base)
#else
#include <stdio_ext.h>
#endif
#if defined __APPLE__ && defined __aarch64__
#define APPLE_ARM 1
#else
#define APPLE_ARM 0
#endif
#ifdef CLEW_COUT
long clew_cout_holds(void);
void clew_cout_flush(void);
#else
#define clew_cout_holds() 0
#define clew_cout_flush()
#endif

#include "plan.h"
#include "memory.h"
#include "value.h"

enum { BEGIN = 1, READY = 2, WRITES = 4, RETURN = 8 }; // as in assembly.go

static int channel, output; // descriptors
static pid_t process;
static pthread_t thread; // the one that is followed
static long calls, looks; // how many more are reported in full
static size_t whole;      // how much of reports is whole lines
static uint64_t *sent;    // the hash of each name's last value
static char *declared;    // for each function
static int *quiet, calm;  // for each function, its quiet returns, or -1 once it is busy; see package wire
static int wrote;         // the line just run, if it may have written
static int returned;      // a call has just come back
static sigjmp_buf *guard; // set while memory is read that may not be there
static volatile int flushing, stopping;

static void on_signal(int number, siginfo_t *info, void *context);

static void flush(void) {
  flushing = 1;
  for (size_t done = 0; done < whole && getpid() == process;) {
    ssize_t count = write(channel, reports + done, whole - done);
    if (count < 0 && errno != EINTR) break;
    if (count > 0) done += count;
  }
  written = whole = flushing = 0;
  if (stopping == 1) on_signal(SIGTERM, 0, 0);
}

static void end_line(void) {
  reports[written++] = '\n';
  whole = written;
  if (written > 1 << 14) flush();
}

static void put_field(long n) { put("\t", 1), put_unsigned(n < 0 ? 0 : n); }

// Output is not flushed to measure it, since that could change its order.
static long printed(void) { return lseek(output, 0, SEEK_CUR) + __fpending(stdout) + clew_cout_holds(); }

static void put_position(int line) { put_field(line), put_field(printed()); }

// put_guarded writes a variable, or else what is at an address, even if its pointers lead nowhere.
static void put_guarded(const Shape *shape, const Place *place, Address at, const Frame *frame) {
  sigjmp_buf here;
  size_t start = written;
  if (sigsetjmp(here, 0)) {
    written = start, looks -= 100; // a signal is slow
    put_text("?");
  } else {
    guard = &here;
    put_value(shape, place ? locate(place, frame) : at, frame, 0);
  }
  guard = 0;
}

static int *quiet_of(const Frame *frame) {
  return &quiet[frame->function ? frame->function - functions : plan->functions];
}

// look reports the variables that have changed.
static void look(const Frame *frame, int line) {
  wrote = returned = 0;
  if (looks <= 0 || !frame->function || !frame->ready) return;
  const Variable *v = variables + frame->function->seen.first;
  for (int64_t left = frame->function->seen.count; left--; v++) {
    hashing = 1, hash = 1;
    put_guarded(&shapes[v->shape], &v->place, 0, frame);
    hashing = 0;
    if (sent[v->name] == hash) continue;
    sent[v->name] = hash;
    if (line && !is_scalar(&shapes[v->shape])) *quiet_of(frame) = -1;
    put("V", 1), put_field(line), put_field(line && !is_scalar(&shapes[v->shape]) ? printed() : 0);
    put("\t", 1), put_text(text + v->name), put("\t", 1);
    put_guarded(&shapes[v->shape], &v->place, 0, frame);
    end_line();
  }
  looks -= 1 + hashed / 1024, hashed = 0;
}

// line_below is where the program stands, in the frames below some depth.
static int line_below(int limit) {
  while (limit > 0 && !frames[limit - 1].line) limit--;
  return limit ? frames[limit - 1].line : 0;
}

static void report_call(const Frame *frame) {
  long id = frame->function - functions;
  if (!declared[id]) {
    declared[id] = 1;
    put("F", 1), put_field(id), put("\t", 1), put_text(text + frame->function->declaration), end_line();
  }
  if (calls-- <= 0) looks = 0;
  if (depth > 1) *quiet_of(frame - 1) = -1;
  look(frame, 0);
  put("C", 1), put_field(id);
  if (looks > 0) put_position(line_below(depth - 1));
  end_line();
}

// pop ends the latest call. registers and floats are null if an exception ended it.
static void pop(const Address *registers, Address floats) {
  const Frame *frame = &frames[depth - 1];
  const Function *f = frame->function;
  if (f && frame->ready) {
    put(registers ? "R" : "U", 1);
    if (looks > 0) put_position(frame->line);
    if (looks > 0 && registers && f->where != NO_RESULT) {
      Address places[] = {0, (Address)registers, floats, frame->arguments[RESULT_ADDRESS], registers[0]};
      put("\t", 1), put_guarded(&shapes[f->result], 0, places[f->where], frame);
    }
    end_line();
    *quiet_of(frame) += *quiet_of(frame) >= 0;
  }
  depth--, wrote = 0, returned = 1;
}

static const Function *function_at(Address pc) {
  int64_t at = pc - (Address)main, low = 0, high = plan->functions;
  while (low < high) {
    int64_t middle = (low + high) / 2;
    if (at < functions[middle].start) high = middle;
    else if (at >= functions[middle].end) low = middle + 1;
    else return &functions[middle];
  }
  return 0;
}

static void on_signal(int number, siginfo_t *info, void *context) {
  if (guard && (number == SIGSEGV || number == SIGBUS)) siglongjmp(*guard, 1);
  if (number == SIGTERM && flushing) { // flush calls again
    stopping = 1;
    return;
  }
  stopping = 2, written = whole, hashing = 0;
  // A fault just below the last frame means that the stack is full.
  Address fault = number == SIGSEGV || number == SIGBUS ? info->si_addr : 0;
  int overflow = depth > 100 && fault < frames[depth - 1].top && fault > frames[depth - 1].top - (1 << 20);
  if (wrote && depth && !overflow) look(&frames[depth - 1], wrote);
  put("X", 1), put_field(line_below(depth)), put_text(overflow ? "\tstack overflow" : ""), end_line();
  flush();
  signal(number, SIG_DFL);
  clew_cout_flush();
  fflush(stdout); // a terminal would have shown it
  raise(number);
}

static void *pages(size_t size, int file) {
  void *start = mmap(0, size, PROT_READ | PROT_WRITE, file < 0 ? MAP_PRIVATE | MAP_ANON : MAP_PRIVATE, file, 0);
  if (start == MAP_FAILED) perror("clew"), _exit(1);
  return start;
}

static void start(void) {
  int file = open(getenv("CLEW_PLAN"), O_RDONLY);
  plan = pages(lseek(file, 0, SEEK_END), file);
  close(file);
  functions = (const Function *)(plan + 1);
  variables = (const Variable *)(functions + plan->functions);
  shapes = (const Shape *)(variables + plan->variables);
  text = (const char *)(shapes + plan->shapes);
  sent = pages(plan->text * sizeof *sent, -1), declared = pages(plan->functions + 1, -1);
  quiet = pages((plan->functions + 1) * sizeof *quiet, -1), calm = atoi(getenv("CLEW_CALM"));
  calls = atol(getenv("CLEW_CALLS")), looks = atol(getenv("CLEW_LOOKS")), side = atoi(getenv("CLEW_SIDE"));
  channel = fcntl(3, F_DUPFD_CLOEXEC, 100), output = fcntl(1, F_DUPFD_CLOEXEC, 100), process = getpid();
  close(3);

  stack_t spare = {.ss_sp = pages(1 << 18, -1), .ss_size = 1 << 18};
  sigaltstack(&spare, 0);
  struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM};
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, 0);
}

__attribute__((destructor)) static void finish(void) {
  if (wrote && depth) look(&frames[depth - 1], wrote);
  flush();
}

void clew_exit(int status) __asm__("clew_exit");
void clew_exit(int status) { finish(), _exit(status); }

static void visit(long site, Address pc, const Address *registers, Address floats) {
  Address sp = registers[SP];
#ifdef __x86_64__
  if (site & (BEGIN | RETURN)) sp += 8; // the return address
#endif
  if (!plan) start();
  if (!pthread_equal(thread, pthread_self())) {
    if (depth > 1) return;
    thread = pthread_self(); // main may hand the work to a thread with a larger stack
    if (depth) frames[0].top = (Address)UINTPTR_MAX;
  }
  if (site & RETURN) {
    if (depth && frames[depth - 1].top == sp) pop(registers, floats);
    return;
  }
  while (depth && frames[depth - 1].top <= sp) pop(0, 0); // by an exception, or longjmp
  // What main does before the search may take long, and shows at its first call.
  if (depth > 1 && (wrote || returned)) look(&frames[depth - 1], wrote ? wrote : frames[depth - 1].line);
  if (site & BEGIN) {
    if (depth == MOST_FRAMES) return;
    Frame *frame = &frames[depth++];
    *frame = (Frame){function_at(pc), sp, .sp = sp};
    memcpy(frame->arguments, registers, sizeof frame->arguments);
    return;
  }
  if (!depth) return;
  Frame *frame = &frames[depth - 1];
  if (site >> 4) frame->line = site >> 4;
  if (site & READY && !frame->ready) { // a loop may come back here
    frame->ready = 1, frame->fp = registers[FP], frame->sp = sp;
    if (frame->function) report_call(frame);
  }
  wrote = site & WRITES && *quiet_of(frame) < calm ? frame->line : 0;
}

// hook.S calls this, with the program's registers in the order of their DWARF numbers.
void clew_visit(long site, Address pc, const Address *registers, Address floats) __asm__("clew_visit");
void clew_visit(long site, Address pc, const Address *registers, Address floats) {
  int error = errno;
  visit(site, pc, registers, floats);
  errno = error;
}
