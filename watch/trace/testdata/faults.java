// The input names what to do.
import java.util.*;

class Main {
    static String what = new Scanner(System.in).next();
    static List<byte[]> hoard = new ArrayList<>();

    static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    static boolean even(int n) { return n == 0 || odd(n - 1); }
    static boolean odd(int n) { return n != 0 && even(n - 1); }
    static int walk(int x) { return 1 + walk(1 - x); }

    static class Node { int value = 5; Node next; }
    static void values(java.awt.Point point, Node node, BitSet bits) {}

    static void dive(int n) throws Exception {
        System.out.println(n);
        if (n > 0) dive(n - 1);
        if (what.equals("crash") || what.equals("caught")) throw new Exception("no room"); // crashes
        if (what.equals("exit")) System.exit(7);
        while (what.equals("loop")) n = 0; // loops
        while (what.equals("flood")) System.out.print("x".repeat(10000));
        while (what.equals("memory")) hoard.add(new byte[Integer.MAX_VALUE / 2]);
    }

    public static void main(String[] args) throws Exception {
        switch (what) {
            case "fib": System.out.println(fib(4)); break;
            case "million": System.out.println(fib(29)); break;
            case "mutual": System.out.println(even(5)); break;
            case "overflow": walk(0); break;
            case "values": values(new java.awt.Point(1, 2), new Node(), new BitSet()); break;
            case "caught":
                try {
                    dive(2);
                } catch (Exception e) {
                    fib(2);
                }
                break;
            default: dive(2);
        }
    }
}
