// The plan of a program's functions and variables. plan.go and shape.go write it,
// and explain each field.
#include <stdint.h>

enum { NOWHERE, FROM_MAIN, FROM_FRAME, FROM_REG0 };
enum { OPAQUE, SIGNED, UNSIGNED, CHARACTER, BOOLEAN, FLOATING, ARRAY, POINTER, VECTOR,
       GNU_BITS, LLVM_BITS, GNU_STRING, LLVM_STRING, GNU_TREE, GNU_HASH, RECORD };
enum { NO_RESULT, IN_REGISTERS, IN_FLOAT_REGISTER, IN_MEMORY, BEHIND_REGISTER };

typedef struct { int64_t first, count; } Span;
typedef struct { int64_t base, loads, offsets[5]; } Place;
typedef struct { int64_t name, shape; Place place; } Variable;
typedef struct { int64_t kind, size, item, count; Place length; Span fields; int64_t name; } Shape;
typedef struct { int64_t start, end, declaration; Span seen, arrays; int64_t where, result; } Function;
typedef struct { int64_t functions, variables, shapes, text; Span globals; } Plan;

// The tables follow the plan in this order.
static const Plan *plan;
static const Function *functions;
static const Variable *variables;
static const Shape *shapes;
static const char *text;
