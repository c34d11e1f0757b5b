//go:build ignore

// This file joins a traced program, and reports on it as package wire describes.
// It calls none of the program's own code, not even String methods. It shares the
// program's package, so its names begin with clew and so do those of its imports.
package main

import (
	clewbytes "bytes"
	clewfmt "fmt"
	clewos "os"
	clewsignal "os/signal"
	clewreflect "reflect"
	clewruntime "runtime"
	clewsort "sort"
	clewstrconv "strconv"
	clewstrings "strings"
	clewsync "sync"
	clewsyscall "syscall"
)

type clewVariable struct {
	name    string
	address any
}

// A clewFrame is a call that stands.
type clewFrame struct {
	caller    *clewFrame
	name      string
	id, line  int
	variables []clewVariable
}

var (
	clewGlobals    []clewVariable
	clewNumbers    map[string]bool // the names whose int32 and uint8 are no characters
	clewGoroutines bool            // the program starts some
	clew           = clewStart()
)

type clewTracer struct {
	clewsync.Mutex
	top                *clewFrame
	goroutine          string // the one that is followed
	wrote              int    // the line just run, if it may have written
	calls, looks, side int    // how many more are reported in full; the most items of a list
	calm               int
	quiet              map[int]int // each function's quiet returns, or -1 once it is busy
	declared           map[int]bool
	sent               map[string]string
	seen               map[string]bool // in this look
	numbers            bool            // of the value being shown, as in clewNumbers
	reports, value     []byte
	channel, output    *clewos.File
}

func clewStart() *clewTracer {
	limit := func(name string) int {
		n, _ := clewstrconv.Atoi(clewos.Getenv("CLEW_" + name))
		return n
	}
	clewsyscall.CloseOnExec(3)
	t := &clewTracer{calls: limit("CALLS"), looks: limit("LOOKS"), side: limit("SIDE"), calm: limit("CALM"), quiet: map[int]int{},
		declared: map[int]bool{}, sent: map[string]string{}, seen: map[string]bool{},
		channel: clewos.NewFile(3, "reports"), output: clewos.Stdout}
	stop := make(chan clewos.Signal, 1)
	clewsignal.Notify(stop, clewsyscall.SIGTERM)
	go func() {
		<-stop
		t.Lock()
		if t.top != nil {
			t.report("X", t.top.line)
		}
		t.flush()
		clewos.Exit(1)
	}()
	return t
}

// clewFlushing wraps a function that ends the program, so that the reports are sent once
// its arguments have been worked out.
func clewFlushing[F any](exit F) F {
	f := clewreflect.ValueOf(exit)
	return clewreflect.MakeFunc(f.Type(), func(arguments []clewreflect.Value) []clewreflect.Value {
		clew.Lock()
		clew.flush()
		clew.Unlock()
		if f.Type().IsVariadic() {
			return f.CallSlice(arguments)
		}
		return f.Call(arguments)
	}).Interface().(F)
}

func (t *clewTracer) flush() {
	t.channel.Write(t.reports)
	t.reports = t.reports[:0]
}

func (t *clewTracer) report(kind string, fields ...any) {
	t.reports = append(t.reports, kind...)
	for _, field := range fields {
		t.reports = clewfmt.Append(append(t.reports, '\t'), field)
	}
	if t.reports = append(t.reports, '\n'); len(t.reports) > 1<<14 {
		t.flush()
	}
}

func (t *clewTracer) printed() int64 {
	size, _ := t.output.Seek(0, 1)
	return size
}

// follows says whether this is the goroutine being traced. Main may hand the work to another.
func (t *clewTracer) follows(entering bool) bool {
	if !clewGoroutines {
		return true
	}
	var header [32]byte
	id, _, _ := clewbytes.Cut(header[:clewruntime.Stack(header[:], false)], []byte("["))
	if entering && (t.top == nil || t.top.caller == nil) {
		t.goroutine = string(id)
	}
	return t.goroutine == string(id)
}

func clewEnter(id, line int, name string, arguments int, variables []clewVariable) *clewFrame {
	t := clew
	t.Lock()
	defer t.Unlock()
	if !t.follows(true) {
		return nil
	}
	if !t.declared[id] {
		t.declared[id] = true
		facts := []any{id, line, name}
		for _, v := range variables[:arguments] {
			facts = append(facts, v.name)
		}
		t.report("F", facts...)
	}
	frame := &clewFrame{caller: t.top, name: name, id: id, line: line, variables: variables}
	if t.calls--; t.calls < 0 {
		t.looks = 0
	}
	if t.looks > 0 {
		if t.wrote > 0 {
			t.look(t.top, t.wrote)
		}
		t.look(frame, 0)
		from := 0
		if t.top != nil {
			t.quiet[t.top.id] = -1
			_, _, from, _ = clewruntime.Caller(2)
		}
		t.report("C", id, from, t.printed())
		t.flush() // nothing runs after a fatal error, such as lack of memory
	} else {
		t.report("C", id)
	}
	t.top = frame
	return frame
}

func clewAt(line int, writes bool) {
	t := clew
	t.Lock()
	defer t.Unlock()
	if t.top == nil || !t.follows(false) {
		return
	}
	// What main does before the search may take long, and shows at its first call.
	if t.wrote > 0 && t.top.caller != nil {
		t.look(t.top, t.wrote)
	}
	t.top.line, t.wrote = line, 0
	if writes && t.quiet[t.top.id] < t.calm {
		t.wrote = line
	}
}

func clewLeave(frame *clewFrame, results ...any) {
	if frame == nil {
		return
	}
	t := clew
	t.Lock()
	defer t.Unlock()
	if t.wrote > 0 {
		t.look(frame, t.wrote)
	}
	if t.top = frame.caller; t.quiet[frame.id] >= 0 {
		t.quiet[frame.id]++
	}
	switch {
	case clewPanicking():
		t.report("U", frame.line, t.printed())
		t.flush()
		return
	case t.looks <= 0:
		t.report("R")
	default:
		fields := []any{frame.line, t.printed()}
		var values []string
		t.numbers = clewNumbers[frame.name]
		for _, result := range results {
			values = append(values, string(t.show(nil, clewreflect.ValueOf(result).Elem(), 0)))
		}
		if values != nil {
			fields = append(fields, clewstrings.Join(values, ", "))
		}
		t.report("R", fields...)
	}
	if t.top == nil {
		t.flush()
	} else if t.top.caller != nil {
		t.look(t.top, t.top.line)
		t.wrote = t.top.line
	}
}

// clewPanicking says whether a panic made the deferred call, without recovering from it.
func clewPanicking() bool {
	var callers [2]uintptr
	clewruntime.Callers(3, callers[:])
	return clewruntime.FuncForPC(callers[0]-1).Name() == "runtime.gopanic"
}

// look reports the variables that have changed.
func (t *clewTracer) look(frame *clewFrame, line int) {
	if t.wrote = 0; frame == nil || t.looks <= 0 {
		return
	}
	t.looks--
	for name := range t.seen {
		delete(t.seen, name)
	}
	var structs []clewreflect.Value
	see := func(name string, value clewreflect.Value) {
		if t.seen[name] {
			return
		}
		t.numbers = clewNumbers[name]
		t.seen[name], t.value = true, t.show(t.value[:0], value, 0)
		t.looks -= len(t.value) / 512
		if t.sent[name] != string(t.value) {
			t.sent[name] = string(t.value)
			var printed int64
			if line > 0 && (t.value[0] == '[' || t.value[0] == '{') {
				t.quiet[frame.id], printed = -1, t.printed()
			}
			t.report("V", line, printed, name, t.sent[name])
		}
	}
	for _, list := range [][]clewVariable{frame.variables, clewGlobals} {
		for _, v := range list {
			value := clewreflect.ValueOf(v.address).Elem()
			see(v.name, value)
			if value = clewreflect.Indirect(value); value.Kind() == clewreflect.Struct && value.Type().PkgPath() == "main" {
				structs = append(structs, value)
			}
		}
	}
	for _, value := range structs {
		for i := 0; i < value.NumField(); i++ {
			field := value.Field(i) // reached anew by its address, since reflect copies nothing out of an unexported map
			see(value.Type().Field(i).Name, clewreflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem())
		}
	}
}

func (t *clewTracer) show(text []byte, v clewreflect.Value, nesting int) []byte {
	switch kind := v.Kind(); {
	case kind == clewreflect.Bool:
		return clewstrconv.AppendBool(text, v.Bool())
	case kind == clewreflect.Uint8 && !t.numbers && v.Uint() >= ' ' && v.Uint() < 127:
		return clewstrconv.AppendQuoteRune(text, rune(v.Uint()))
	case kind == clewreflect.Int32 && !t.numbers && nesting > 0 && v.Int() >= ' ' && v.Int() < 127:
		return clewstrconv.AppendQuoteRune(text, rune(v.Int()))
	case v.CanInt():
		return clewstrconv.AppendInt(text, v.Int(), 10)
	case v.CanUint():
		return clewstrconv.AppendUint(text, v.Uint(), 10)
	case v.CanFloat():
		return clewstrconv.AppendFloat(text, v.Float(), 'g', 6, 64)
	case kind == clewreflect.String:
		s := v.String()
		if len(s) > t.side {
			s = s[:t.side]
		}
		return clewstrconv.AppendQuote(text, s)
	case kind == clewreflect.Slice || kind == clewreflect.Array:
		if nesting >= 2 {
			return append(text, "[…]"...)
		}
		text = append(text, '[')
		for i := 0; i < v.Len() && i < t.side; i++ {
			if i > 0 {
				text = append(text, ", "...)
			}
			text = t.show(text, v.Index(i), nesting+1)
		}
		if text = append(text, ']'); v.Len() > t.side && nesting == 0 {
			return clewstrconv.AppendInt(text, int64(v.Len()), 10)
		}
		return text
	// To read a map while another goroutine writes to it would end the program.
	case kind == clewreflect.Map && nesting == 0 && v.Len() <= t.side && !clewGoroutines:
		return t.showMap(text, v)
	case kind == clewreflect.Pointer || kind == clewreflect.Interface:
		if v.IsNil() {
			return append(text, "nil"...)
		}
		if inner := v.Elem().Kind(); inner != clewreflect.Pointer {
			return t.show(text, v.Elem(), nesting)
		}
	case kind == clewreflect.Struct:
		text = append(append(text, v.Type().Name()...), '{')
		shown := 0
		for i := 0; i < v.NumField() && shown < 2; i++ {
			if field := v.Field(i); field.CanInt() || field.Kind() == clewreflect.String {
				text = append(t.show(text, field, 0), ", "...)
				shown++
			}
		}
		if shown < v.NumField() {
			text = append(text, "…"...)
		}
		return append(clewbytes.TrimSuffix(text, []byte(", ")), '}')
	}
	return append(text, "{…}"...)
}

// showMap writes a map's entries in order. It runs after most lines, so it allocates little.
func (t *clewTracer) showMap(text []byte, v clewreflect.Value) []byte {
	t.looks -= v.Len() / 8 // a map is slow to read
	key, item := clewreflect.New(v.Type().Key()).Elem(), clewreflect.New(v.Type().Elem()).Elem()
	entries, all := make([]string, 0, v.Len()), clewstrings.Builder{}
	all.Grow(12 * v.Len())
	start := len(text)
	for each := v.MapRange(); each.Next(); {
		key.SetIterKey(each)
		item.SetIterValue(each)
		if text = t.show(text[:start], key, 1); item.Type().Size() > 0 { // or else it is a set
			text = t.show(append(text, ": "...), item, 2)
		}
		all.Write(text[start:])
		entries = append(entries, all.String()[all.Len()-len(text[start:]):])
	}
	clewsort.Strings(entries)
	return append(append(append(text[:start], '{'), clewstrings.Join(entries, ", ")...), '}')
}
