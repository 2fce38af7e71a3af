package tilesmith;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the compiled solution for tilesmith: Driver function | reload | program | programs [ARGUMENT...]. The second and
 * the last load it anew for each request. solver/run/protocol.hpp describes what it reads and writes.
 */
public final class Driver {
    private static final File CLASSES = new File(System.getProperty("java.class.path"));
    private static final int FRAMES_SHOWN = 3;

    private final boolean isFunction;
    private final boolean reloads;
    private final String[] arguments;
    private final List<String> classNames = new ArrayList<>();
    private final OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    private Method entry;

    private Driver(String[] words) throws IOException {
        isFunction = !words[0].startsWith("program");
        reloads = "reload".equals(words[0]) || "programs".equals(words[0]);
        arguments = Arrays.copyOfRange(words, 1, words.length);
        listClasses(CLASSES, "");
    }

    /** Answers requests until they end or the solution throws. */
    public static void main(String[] words) throws IOException, InterruptedException {
        final PrintStream errors = System.err;
        try {
            new Driver(words).serve();
        } catch (ReflectiveOperationException | LinkageError failure) {
            Throwable cause = failure;
            while (cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError) {
                cause = cause.getCause();
            }
            errors.println("Exception in thread \"main\" " + cause);
            Arrays.stream(cause.getStackTrace())
                    .filter(frame -> frame.getModuleName() == null && !"Driver.java".equals(frame.getFileName()))
                    .limit(FRAMES_SHOWN).forEach(frame -> errors.println("    at " + frame));
            System.exit(1);
        }
    }

    private void serve() throws IOException, InterruptedException, ReflectiveOperationException {
        if (isFunction) {
            System.setOut(new Silence());
            System.setErr(new Silence());
        }
        load();
        try (InputStream requests = new BufferedInputStream(new FileInputStream("/proc/self/fd/3"))) {
            reply("ready", new byte[0]);
            for (byte[] input = nextInput(requests); input != null; input = nextInput(requests)) {
                if (isFunction) {
                    call(parse(new String(input, StandardCharsets.ISO_8859_1)));
                } else if (reloads) {
                    capture(input);
                } else {
                    runMain();
                    return;
                }
                if (reloads) {
                    load();
                }
            }
        }
    }

    /** Null once the requests end. */
    private static byte[] nextInput(InputStream requests) throws IOException {
        final StringBuilder line = new StringBuilder();
        for (int next = requests.read(); next != '\n'; next = requests.read()) {
            if (next < 0) {
                return null;
            }
            line.append((char) next);
        }
        return requests.readNBytes(Integer.parseInt(line.substring(0, line.indexOf(" "))));
    }

    private void reply(String kind, byte[] bytes) throws IOException {
        final ByteArrayOutputStream message = new ByteArrayOutputStream();
        message.write((bytes.length + " " + kind + "\n").getBytes(StandardCharsets.UTF_8));
        message.write(bytes);
        message.writeTo(replies);
    }

    private static String[] parse(String request) {
        final String[] words = request.split(" ");
        final String[] board = new String[Integer.parseInt(words[0])];
        final int cols = Integer.parseInt(words[1]);
        for (int row = 0; row < board.length; row++) {
            board[row] = words[2].substring(row * cols, (row + 1) * cols);
        }
        return board;
    }

    private void listClasses(File folder, String prefix) {
        final String[] names = folder.list();
        Arrays.sort(names);
        for (String name : names) {
            if (name.endsWith(".class")) {
                classNames.add(prefix + name.substring(0, name.lastIndexOf('.')));
            } else if (!"tilesmith".equals(prefix + name)) {
                listClasses(new File(folder, name), prefix + name + ".");
            }
        }
    }

    /** Finds the method to call, in classes whose static fields start afresh. */
    private void load() throws IOException, ReflectiveOperationException {
        final ClassLoader own = Driver.class.getClassLoader();
        final ClassLoader loader =
                reloads ? new URLClassLoader(new URL[] {CLASSES.toURI().toURL()}, own.getParent()) : own;
        entry = null;
        for (String name : classNames) {
            for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
                if (rank(method) > (entry == null ? 0 : rank(entry))) {
                    entry = method;
                }
            }
        }
        if (entry == null) {
            throw new NoSuchMethodException(isFunction ? "solution(int, int, String[])" : "main(String[])");
        }
        entry.setAccessible(true);
    }

    /** 0 for a method that cannot be the one to call; the more it is like a judge's template, the higher. */
    private int rank(Method method) {
        final Class<?>[] types = method.getParameterTypes();
        final boolean fits = isFunction
                ? "solution".equals(method.getName()) && types.length == 3 && convert(new String[0], types[2]) != null
                : "main".equals(method.getName()) && types.length == 1 && types[0] == String[].class;
        if (!fits || Modifier.isAbstract(method.getModifiers())) {
            return 0;
        }
        final String className = method.getDeclaringClass().getSimpleName();
        return (types[types.length - 1] == String[].class ? 3 : 1)
                + (className.equals(isFunction ? "Solution" : "Main") ? 1 : 0);
    }

    /** The board as `type`, or null if that is no type for a board. */
    private static Object convert(String[] board, Class<?> type) {
        if (type == String[].class) {
            return board;
        }
        if (type == char[][].class) {
            return Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
        }
        return type.isAssignableFrom(ArrayList.class) ? new ArrayList<>(Arrays.asList(board)) : null;
    }

    private Object receiver() throws ReflectiveOperationException {
        return Modifier.isStatic(entry.getModifiers()) ? null : instantiate(entry.getDeclaringClass());
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        final boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        final Constructor<?> constructor =
                isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(type.getEnclosingClass())) : constructor.newInstance();
    }

    private void call(String[] board) throws IOException, ReflectiveOperationException {
        final Object answer =
                entry.invoke(receiver(), board.length, board[0].length(), convert(board, entry.getParameterTypes()[2]));
        final String kind = answer instanceof Number ? "number" : "other";
        reply(answer instanceof CharSequence ? "string" : kind,
                String.valueOf(answer).getBytes(StandardCharsets.UTF_8));
    }

    private void runMain() throws ReflectiveOperationException {
        entry.invoke(receiver(), (Object) arguments.clone());
    }

    private void capture(byte[] input) throws IOException, InterruptedException, ReflectiveOperationException {
        final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(printed));
        runMain();
        // A program that needs a large stack does its work in a thread.
        final Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
            }
        }
        reply("exited", printed.toByteArray());
    }

    /** Makes debug prints cost next to nothing. */
    private static final class Silence extends PrintStream {
        Silence() {
            super(OutputStream.nullOutputStream());
        }

        @Override
        public void print(char value) { }

        @Override
        public void print(int value) { }

        @Override
        public void print(String value) { }

        @Override
        public void print(Object value) { }

        @Override
        public void println() { }

        @Override
        public void println(char[] value) { }

        @Override
        public void println(String value) { }

        @Override
        public void println(Object value) { }

        @Override
        public PrintStream format(String format, Object... values) {
            return this;
        }
    }
}
