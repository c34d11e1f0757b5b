package clew;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Runs a rewritten program, and reports on it as package wire describes.
 * It calls none of the program's own code, not even toString.
 */
public final class Clew {
    static final int SIDE = limit("SIDE"), CALM = limit("CALM");
    /** How many more are reported in full. */
    static int calls = limit("CALLS"), looks = limit("LOOKS");

    static int limit(String name) { return Integer.parseInt(System.getenv("CLEW_" + name)); }

    /** A call that stands. */
    static final class Frame {
        Frame caller;
        int id, depth, line;
        String[] names;
        Object self, result;
        Object[] values;
        boolean gave, thrown;
    }

    static Frame top;
    static Thread thread; // the one that is followed
    static int wrote; // the line just run, if it may have written
    static final Map<Integer, String[]> declared = new HashMap<>();
    /** Each function's quiet returns, or -1 once it is busy. */
    static final Map<Integer, Integer> quiet = new HashMap<>();
    static final Map<String, Long> sent = new HashMap<>();
    /** The static fields of the classes whose methods have run, which are thus initialised. */
    static final Set<Class<?>> classes = new LinkedHashSet<>();
    static final StringBuilder reports = new StringBuilder();
    static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    static OutputStream channel;
    static long printed;
    /** The traced source. The lines of the program's other files mean nothing in it. */
    static String file;

    public static void main(String[] args) throws Throwable {
        file = args[1];
        channel = new FileOutputStream("/dev/fd/3");
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out) {
            @Override public void write(int b) throws IOException { write(new byte[] {(byte) b}, 0, 1); }
            @Override public void write(byte[] bytes, int start, int count) throws IOException {
                super.write(bytes, start, count);
                printed += count;
            }
        }, true, StandardCharsets.UTF_8));
        Thread.setDefaultUncaughtExceptionHandler((where, error) -> died(error));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Frame frame = top;
            StackTraceElement[] stack = thread == null ? new StackTraceElement[0] : thread.getStackTrace();
            report("X\t" + (frame == null ? 0 : ownLine(stack)));
            flush();
        }));
        Class<?> type = Class.forName(args[0], false, Clew.class.getClassLoader());
        Method main = Arrays.stream(type.getDeclaredMethods()).filter(m -> m.getName().equals("main"))
                .max(Comparator.comparing(m -> Arrays.equals(m.getParameterTypes(), new Class<?>[] {String[].class}))).get();
        main.setAccessible(true);
        Object self = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            self = constructor.newInstance();
        }
        try {
            main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    static boolean isOwn(StackTraceElement frame) {
        return frame.getModuleName() == null && !frame.getClassName().startsWith("clew.");
    }

    static int ownLine(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) if (file.equals(frame.getFileName())) return Math.max(frame.getLineNumber(), 0);
        return 0;
    }

    static void died(Throwable error) {
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) error = error.getCause();
        String message = error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage());
        report("X\t" + ownLine(error.getStackTrace()) + "\t" + message.replaceAll("\\s+", " "));
        System.err.println(error);
        Arrays.stream(error.getStackTrace()).filter(Clew::isOwn).limit(20).forEach(at -> System.err.println("\tat " + at));
    }

    static synchronized void report(String line) { reports.append(line + "\n"); }

    static synchronized void flush() {
        try {
            channel.write(reports.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException nobodyListens) {
            looks = 0;
        }
        reports.setLength(0);
    }

    public static Object enter(int id, int line, String name, String names, int arguments, Object self, Object[] values) {
        if (top == null || top.depth == 0) thread = Thread.currentThread(); // main may hand the work to another
        if (thread != Thread.currentThread()) return null;
        Frame frame = new Frame();
        frame.caller = top;
        frame.depth = top == null ? 0 : top.depth + 1;
        frame.id = id;
        frame.line = line;
        frame.self = self;
        frame.values = values;
        frame.names = declared.get(id);
        if (frame.names == null) {
            frame.names = names.split(" ");
            classes.add(WALKER.getCallerClass());
            StringJoiner facts = new StringJoiner("\t", "F\t" + id + "\t" + line + "\t", "").add(name);
            for (int i = 0; i < arguments; i++) facts.add(frame.names[i]);
            report(facts.toString());
            declared.put(id, frame.names);
        }
        if (reports.length() > 1 << 14) flush();
        if (calls <= 0) looks = 0;
        if (looks > 0) {
            calls--;
            if (top != null) quiet.put(top.id, -1);
            if (wrote > 0) look(top, wrote);
            look(frame, 0);
            report("C\t" + id + "\t" + callingLine() + "\t" + printed);
        } else {
            report("C\t" + id);
        }
        top = frame;
        return frame;
    }

    /** The line in the caller of the method that called enter. */
    static int callingLine() {
        return WALKER.walk(stack -> stack.filter(at -> at.getDeclaringClass().getClassLoader() == Clew.class.getClassLoader()
                && at.getDeclaringClass() != Clew.class).skip(1).filter(at -> file.equals(at.getFileName())).findFirst())
                .map(at -> at.getLineNumber()).orElse(0);
    }

    public static void at(int line, boolean writes) {
        Frame frame = top;
        if (looks <= 0 || frame == null || thread != Thread.currentThread()) return;
        // What main does before the search may take long, and shows at its first call.
        if (wrote > 0 && frame.depth > 0) look(frame, wrote);
        frame.line = line;
        wrote = writes && quiet.getOrDefault(frame.id, 0) < CALM ? line : 0;
    }

    public static <T> T result(T value) {
        if (top != null && thread == Thread.currentThread()) {
            top.result = value;
            top.gave = true;
        }
        return value;
    }

    public static void thrown(Object call) { if (call != null) ((Frame) call).thrown = true; }

    public static void leave(Object call) {
        Frame frame = (Frame) call;
        if (frame == null) return;
        while (top != frame && top != null) { // a full stack kept these from reporting their own ends
            report("U\t0\t" + printed);
            top = top.caller;
        }
        if (wrote > 0 && !frame.thrown) look(frame, wrote);
        String kind = frame.thrown ? "U" : "R";
        report(looks <= 0 ? kind : kind + "\t" + frame.line + "\t" + printed + (frame.gave ? "\t" + show(frame.result) : ""));
        quiet.merge(frame.id, 1, (count, one) -> count < 0 ? count : count + one);
        top = frame.caller;
        if (top != null && top.depth > 0 && !frame.thrown) look(top, top.line);
        wrote = top == null || frame.thrown ? 0 : top.line;
    }

    /** Reports the variables that have changed. */
    static void look(Frame frame, int line) {
        wrote = 0;
        if (frame == null || looks <= 0) return;
        looks--;
        Map<String, Object> seen = new LinkedHashMap<>();
        for (int i = 0; i < frame.values.length; i++) seen.put(frame.names[i], frame.values[i]);
        if (frame.self != null) {
            seen.put("this", frame.self); // it tells the nodes of a tree apart
            addFields(seen, frame.self.getClass(), frame.self, true);
        }
        for (Class<?> type : classes) addFields(seen, type, null, true);
        for (Object value : seen.values().toArray()) if (value != null) addFields(seen, value.getClass(), value, false);
        seen.forEach((name, value) -> {
            Long hash = hash(value, 0);
            if (hash.equals(sent.get(name))) return;
            report("V\t" + line + "\t" + printed + "\t" + name + "\t" + show(value));
            sent.put(name, hash);
            if (line > 0 && items(value) != null) quiet.put(frame.id, -1);
        });
    }

    /** The fields of a class, with those that it inherits. Of the library's, only public ones such as a Point's x. */
    static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (; type != null && !type.isHidden() && !type.isEnum(); type = type.getSuperclass()) {
                boolean own = type.getClassLoader() == Clew.class.getClassLoader();
                for (Field field : type.getDeclaredFields()) {
                    boolean open = own || Modifier.isPublic(field.getModifiers()) && !Modifier.isStatic(field.getModifiers());
                    if (open && !field.getName().startsWith("$") && field.trySetAccessible()) fields.add(field);
                }
            }
            return fields;
        }
    };

    /** How many fields an instance has, whether or not they can be read. */
    static final ClassValue<Long> FIELD_COUNT = new ClassValue<>() {
        @Override protected Long computeValue(Class<?> type) {
            long own = Arrays.stream(type.getDeclaredFields()).filter(f -> !f.isSynthetic() && !Modifier.isStatic(f.getModifiers())).count();
            return own + (type.getSuperclass() == null ? 0 : get(type.getSuperclass()));
        }
    };

    /** Adds an object's fields, or with none the static ones. An anonymous class keeps a captured x as val$x. */
    static void addFields(Map<String, Object> seen, Class<?> type, Object object, boolean numbers) {
        for (Field field : FIELDS.get(type)) {
            if (Modifier.isStatic(field.getModifiers()) != (object == null) || !numbers && field.getType().isPrimitive()) continue;
            String name = field.getName().startsWith("val$") ? field.getName().substring(4) : field.getName();
            if (!seen.containsKey(name)) seen.put(name, get(field, object));
        }
    }

    static Object get(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    /** The first items of an array or of one of the library's collections or maps, or null for anything else. */
    static List<Object> items(Object value) {
        List<Object> items = new ArrayList<>();
        if (value != null && value.getClass().isArray()) {
            for (int i = 0, n = Math.min(Array.getLength(value), SIDE); i < n; i++) items.add(Array.get(value, i));
        } else if (value instanceof Map && value.getClass().getClassLoader() == null) {
            return items(((Map<?, ?>) value).entrySet());
        } else if (value instanceof Collection && value.getClass().getClassLoader() == null) {
            try {
                for (Iterator<?> all = ((Collection<?>) value).iterator(); all.hasNext() && items.size() < SIDE;) items.add(all.next());
            } catch (RuntimeException staleView) {
                return null;
            }
        } else {
            return null;
        }
        return items;
    }

    static int length(Object list) {
        if (list instanceof Map) return ((Map<?, ?>) list).size();
        return list instanceof Collection ? ((Collection<?>) list).size() : Array.getLength(list);
    }

    /** Says whether a value is one of the library's maps or sets, and too large to show. */
    static boolean isCrowded(Object value) {
        return (value instanceof Map || value instanceof Set) && value.getClass().getClassLoader() == null && length(value) > SIDE;
    }

    /** Changes when a value does, and is much quicker to make than its text. */
    static long hash(Object value, int nesting) {
        final long spread = 0x9E3779B97F4A7C15L;
        long hash = 1;
        if (value instanceof Integer) return (Integer) value;
        if (value instanceof int[]) { // the commonest row
            int[] row = (int[]) value;
            for (int i = 0; i < row.length && i < SIDE; i++) hash = (Long.rotateLeft(hash, 23) ^ row[i]) * spread;
            return hash + spread;
        }
        List<Object> items = nesting < 2 && !isCrowded(value) ? items(value) : null;
        if (items != null) {
            for (Object item : items) hash = (Long.rotateLeft(hash, 23) ^ hash(item, nesting + 1)) * spread;
            if (nesting == 0) looks -= items.size() / 16;
            hash += length(value);
        } else {
            String text = show(value, nesting);
            for (int i = 0; i < text.length(); i++) hash = (Long.rotateLeft(hash, 23) ^ text.charAt(i)) * spread;
        }
        return hash + spread;
    }

    static String show(Object value) { return show(value, 0); }

    static String show(Object value, int nesting) {
        if (value == null) return "null";
        Class<?> type = value.getClass();
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof Character) return quote(value.toString(), '\'');
        if (type.getClassLoader() == null) {
            if (value instanceof Number || value instanceof Boolean) return value.toString();
            if (value instanceof CharSequence) return quote((CharSequence) value, '"');
            if (value instanceof Map.Entry && nesting < 2) {
                return show(((Map.Entry<?, ?>) value).getKey(), 1) + ": " + show(((Map.Entry<?, ?>) value).getValue(), 2);
            }
        }
        if (isCrowded(value) || value instanceof Map && nesting > 0) return "{…}";
        List<Object> items = items(value);
        if (items != null) {
            boolean keyed = value instanceof Set || value instanceof Map;
            StringJoiner list = keyed ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", "[", "]");
            if (nesting >= 2) return list.add("…").toString();
            for (Object item : items) list.add(show(item, nesting + 1));
            return list + (nesting == 0 && length(value) > SIDE ? "" + length(value) : "");
        }
        StringJoiner brief = new StringJoiner(", ", (type.isHidden() ? "lambda" : type.getSimpleName()) + "(", ")");
        int shown = 0;
        for (Field field : FIELDS.get(type)) {
            boolean plain = field.getType().isPrimitive() || field.getType() == String.class;
            if (plain && !Modifier.isStatic(field.getModifiers()) && shown++ < 2) brief.add(show(get(field, value), 2));
        }
        if (Math.min(shown, 2) < FIELD_COUNT.get(type)) brief.add("…");
        return brief.toString();
    }

    static String quote(CharSequence text, char mark) {
        StringBuilder quoted = new StringBuilder().append(mark);
        for (int i = 0; i < text.length() && i < SIDE; i++) {
            char c = text.charAt(i);
            if (c < ' ') quoted.append(c < 16 ? "\\x0" : "\\x").append(Integer.toHexString(c));
            else quoted.append(c == mark || c == '\\' ? "\\" : "").append(c);
        }
        return quoted.append(mark).toString();
    }
}
