// Writes a value as package wire describes, or only hashes it, which is much quicker
// and tells whether it has changed.

static int side; // the most items of a list
static char reports[1 << 20];
static size_t written;
static int hashing;
static uint64_t hash, hashed; // the latter counts bytes

static void put(const void *bytes, size_t count) {
  if (!hashing) {
    if (written + count >= sizeof reports) return;
    memcpy(reports + written, bytes, count);
    written += count;
    return;
  }
  const char *at = bytes;
  uint64_t h = hash + count, word;
  for (hashed += count; count >= 8; count -= 8, at += 8) {
    memcpy(&word, at, 8);
    h = ((h << 23 | h >> 41) ^ word) * 0x9E3779B97F4A7C15u;
  }
  for (word = 0; count--;) word = word << 8 | (unsigned char)*at++;
  hash = ((h << 23 | h >> 41) ^ word) * 0x9E3779B97F4A7C15u;
}

static void put_text(const char *s) { put(s, strlen(s)); }

static void put_unsigned(uint64_t n) {
  char digits[20], *first = digits + sizeof digits;
  do *--first = '0' + n % 10;
  while (n /= 10);
  put(first, digits + sizeof digits - first);
}

static void put_quoted(const char *s, int64_t count, char quote) {
  if (count < 0) count = 0;
  if (count > side) count = side;
  put(&quote, 1);
  if (hashing) put(s, count);
  for (; !hashing && count--; s++) {
    unsigned char c = *s;
    char escape[] = {'\\', 'x', "0123456789abcdef"[c >> 4], "0123456789abcdef"[c & 15]};
    if (c == quote || c == '\\') put("\\", 1);
    if (c < ' ' || c == 127 || (c > 127 && quote == '\'')) put(escape, 4);
    else put(s, 1);
  }
  put(&quote, 1);
}

static void put_scalar(const Shape *shape, Address at) {
  if (hashing) return put(at, shape->size);
  uint64_t bits = 0;
  memcpy(&bits, at, shape->size);
  int unused = 64 - 8 * shape->size;
  int64_t number = (int64_t)(bits << unused) >> unused;
  char digits[32];
  if (shape->kind == BOOLEAN) put_text(bits ? "true" : "false");
  else if (shape->kind == CHARACTER && bits >= ' ') put_quoted(at, 1, '\'');
  else if (shape->kind == FLOATING)
    put(digits, snprintf(digits, sizeof digits, "%g", shape->size == 4 ? *(const float *)at : *(const double *)at));
  else if (shape->kind == SIGNED && number < 0) put("-", 1), put_unsigned(-(uint64_t)number);
  else put_unsigned(bits);
}

static int is_scalar(const Shape *shape) { return shape->kind >= SIGNED && shape->kind <= FLOATING; }

static void put_value(const Shape *shape, Address at, const Frame *frame, int nesting);

static void put_list(const Shape *item, Address at, int64_t count, const Frame *frame, int nesting) {
  if (nesting >= 2) return put_text("[…]");
  int64_t size = size_of(item, frame);
  int64_t length = count;
  if (count > side) count = side;
  put("[", 1);
  if (hashing && is_scalar(item) && count > 0) put(at, count * size);
  else
    for (int64_t i = 0; i < count; i++) {
      if (i) put(", ", 2);
      put_value(item, at + i * size, frame, nesting + 1);
    }
  put("]", 1);
  if (length > count && !nesting) put_unsigned(length);
}

// Says whether an array of char holds small numbers, and no text. One that is all zeros
// is taken to be what it last was.
static int holds_numbers(const char *s, int64_t count) {
  static Address known[61];
  Address *slot = &known[(uintptr_t)s % 61];
  unsigned char bits = 0;
  for (int64_t i = 0; i < count && bits < ' '; i++) bits |= s[i];
  if (bits && bits < ' ') *slot = s;
  else if (bits && *slot == s) *slot = 0;
  return *slot == s;
}

// Says whether an array of char has only text and zeros, unlike memory that was never set.
static int is_clean(const char *s, int64_t count) {
  while (count-- > 0)
    if (s[count] && (s[count] < ' ' || s[count] > '~')) return 0;
  return 1;
}

// An array of char is a string if it starts like one. If not, or if it is a whole row of a grid, zeros may be empty cells.
// A row is always quoted, so that its zeros read the same whatever is written beside them.
static void put_characters(const Shape *item, const char *s, int64_t count, int nesting, int whole) {
  int64_t shown = count > side ? side : count, length = strnlen(s, shown);
  int numbers = holds_numbers(s, shown);
  if (numbers && !nesting) return put_list(item, s, count, 0, 0);
  int row = nesting && whole, least = row ? 2 : 0; // a shorter row would be read as one cell
  if (numbers || length < 2 || (row && is_clean(s, shown)))
    for (length = shown; length > least && !s[length - 1];) length--;
  put_quoted(s, length, '"');
}

static void put_bits(const uint64_t *words, int64_t count) {
  put("[", 1);
  for (int64_t i = 0; i < count && i < side; i++) put_text(&(words[i / 64] >> i % 64 & 1 ? ", true" : ", false")[i ? 0 : 2]);
  put("]", 1);
}

static void put_pointer(const Shape *item, Address at, const Frame *frame, int nesting) {
  if (!at) return put_text("NULL");
  if (item->kind == OPAQUE || item->kind == RECORD) return put_value(item, at, frame, nesting);
  Extent extent = extent_of(at, item);
  int64_t size = size_of(item, frame), count = size > 0 ? extent.bytes / size : 0;
  if (extent.array && shapes[extent.array->item].kind == ARRAY && (is_scalar(item) || size <= 0) && !nesting)
    put_value(extent.array, at, extent.frame, nesting); // a whole grid, passed with no width
  else if (item->kind == CHARACTER)
    put_characters(item, at, count > 0 ? count : (int64_t)strnlen(at, side), nesting, block_at(at)->start == at);
  else if (count > 0) put_list(item, at, count, frame, nesting);
  else if (item->kind == ARRAY) put_list(item, at, count_of(item, frame), frame, nesting); // take it to be square
  else if (nesting) put_text("NULL"); // a row that has not been made yet
  else put("&", is_scalar(item)), put_value(item, at, frame, nesting);
}

// LLVM's library keeps a short string in place of its pointer, size and capacity.
static void put_llvm_string(Address at) {
  const Address *words = (const Address *)at;
  unsigned char tag = at[APPLE_ARM ? 23 : 0];
  if (APPLE_ARM ? tag & 128 : tag & 1) put_quoted(words[APPLE_ARM ? 0 : 2], (int64_t)words[1], '"');
  else put_quoted(at + !APPLE_ARM, APPLE_ARM ? tag : tag >> 1, '"');
}

typedef const struct Node { int colour; const struct Node *parent, *left, *right; } Node;

// after returns the next node of a tree, in order. A tree that is not yet made may hold a loop, so the walk is bounded.
static Node *after(Node *node) {
  int steps = side;
  if (node->right) {
    for (node = node->right; node->left && steps--;) node = node->left;
    return node;
  }
  while (node == node->parent->right && steps--) node = node->parent;
  return node->parent;
}

// put_keyed writes a set or a map of GCC's library.
static void put_keyed(const Shape *shape, const Address *words, const Frame *frame, int nesting) {
  int tree = shape->kind == GNU_TREE;
  uint64_t count = (uint64_t)words[tree ? 5 : 3];
  Address node = words[tree ? 3 : 2];
  if (nesting || count > (uint64_t)side) return put_text("{…}");
  put("{", 1);
  for (uint64_t i = 0; i < count; i++) {
    if (i) node = tree ? (Address)after((Node *)node) : *(const Address *)node;
    if (i && !hashing) put(", ", 2);
    for (int part = 0; part < shape->fields.count; part++) {
      const Variable *field = &variables[shape->fields.first + part];
      if (part) put(": ", 2);
      put_value(&shapes[field->shape], node + field->place.offsets[0], frame, 1);
    }
  }
  put("}", 1);
}

static void put_value(const Shape *shape, Address at, const Frame *frame, int nesting) {
  const Shape *item = &shapes[shape->item];
  const Address *words = (const Address *)at;
  switch (at ? shape->kind : OPAQUE) {
  case OPAQUE: return put_text(at ? text + shape->name : "…");
  case ARRAY:
    if (item->kind == CHARACTER) return put_characters(item, at, count_of(shape, frame), nesting, 1);
    return put_list(item, at, count_of(shape, frame), frame, nesting);
  case POINTER: return put_pointer(item, words[0], frame, nesting);
  case VECTOR: {
    int64_t size = size_of(item, frame);
    return put_list(item, words[0], size ? (words[1] - words[0]) / size : 0, frame, nesting);
  }
  case GNU_BITS: return put_bits((const uint64_t *)words[0], (words[2] - words[0]) * 8 + *(const unsigned *)&words[3]);
  case LLVM_BITS: return put_bits((const uint64_t *)words[0], (int64_t)words[1]);
  case GNU_STRING: return put_quoted(words[0], (int64_t)words[1], '"');
  case LLVM_STRING: return put_llvm_string(at);
  case GNU_TREE:
  case GNU_HASH: return put_keyed(shape, words, frame, nesting);
  case RECORD:
    put_text(text + shape->name), put("(", 1);
    for (int i = 0; i < shape->fields.count; i++) {
      const Variable *field = &variables[shape->fields.first + i];
      if (i) put(", ", 2);
      put_value(&shapes[field->shape], at + field->place.offsets[0], frame, nesting + 1);
    }
    return put(")", 1);
  default: return put_scalar(shape, at);
  }
}
