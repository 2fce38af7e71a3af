package tilesmith;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs an instrumented program, or its mutants, on many inputs. solver/run/protocol.hpp describes the messages. */
public final class Tracer {
    // The places of a request's words.
    private static final int SIZE = 0;
    private static final int VARIANT = 1;
    private static final int STEP_LIMIT = 2;
    private static final int ERRORS_KEPT = 5;
    private static final int WITH_BRANCHES = 7;

    private final Map<String, byte[]> classes = new TreeMap<>();
    private final OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    private final PrintStream errors = System.err;
    private final String mainClass;
    private volatile Throwable failure;

    /** Gives each run classes whose static fields start afresh. */
    private final class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            final byte[] code = classes.get(name);
            return code == null ? Class.forName(name) : defineClass(name, code, 0, code.length);
        }
    }

    private Tracer() throws IOException, ReflectiveOperationException {
        final Path folder = Path.of(System.getProperty("java.class.path"));
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toArray(Path[]::new)) {
                final String name = folder.relativize(file).toString().replace('/', '.');
                if (name.endsWith(".class") && !name.startsWith("tilesmith.")) {
                    classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file));
                }
            }
        }
        String found = classes.containsKey("TilesmithGlue") ? "TilesmithGlue" : "Main";
        for (String name : classes.keySet()) {
            final Method[] methods = Class.forName(name, false, new FreshLoader()).getDeclaredMethods();
            if (!classes.containsKey(found) && Arrays.stream(methods).anyMatch(each -> "main".equals(each.getName()))) {
                found = name;
            }
        }
        mainClass = found;
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> failure = thrown);
    }

    public static void main(String[] words) throws IOException, InterruptedException, ReflectiveOperationException {
        final Tracer tracer = new Tracer();
        try (InputStream requests = new BufferedInputStream(new FileInputStream("/proc/self/fd/3"))) {
            tracer.replies.write("0 ready\n".getBytes(StandardCharsets.UTF_8));
            final StringBuilder line = new StringBuilder();
            for (int next = requests.read(); next >= 0; next = requests.read()) {
                if (next != '\n') {
                    line.append((char) next);
                    continue;
                }
                final long[] request = Arrays.stream(line.toString().split(" ")).mapToLong(Long::parseLong).toArray();
                tracer.answer(request, requests.readNBytes((int) request[SIZE]), words);
                line.setLength(0);
            }
        }
    }

    private void run(String[] arguments) throws InterruptedException {
        try {
            final Method main = new FreshLoader().loadClass(mainClass).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments.clone());
        } catch (ReflectiveOperationException | LinkageError | Probe.Ending thrown) {
            failure = thrown.getCause() == null ? thrown : thrown.getCause();
        }
        // A program that needs a large stack does its work in a thread.
        final Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
            }
        }
    }

    private void answer(long[] request, byte[] input, String[] arguments) throws IOException, InterruptedException {
        final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(printed));
        System.setErr(request[ERRORS_KEPT] > 0 ? errors : new PrintStream(OutputStream.nullOutputStream()));
        Arrays.fill(Probe.COUNTS, 0);
        Probe.steps = 0;
        Probe.stepLimit = request[STEP_LIMIT] > 0 ? request[STEP_LIMIT] : Long.MAX_VALUE;
        Probe.mutant = (int) request[VARIANT];
        failure = null;
        Descriptors.beginRun(input);
        run(arguments);
        Descriptors.endRun(printed);

        final byte[] branches = request[WITH_BRANCHES] > 0 ? branches() : new byte[0];
        final String kind = Probe.steps > Probe.stepLimit ? "over_steps 0"
                : failure instanceof Probe.Ending ? "exited " + ((Probe.Ending) failure).status
                : failure == null ? "exited 0" : "raised 1";
        final ByteArrayOutputStream message = new ByteArrayOutputStream();
        message.write((printed.size() + branches.length + " " + kind + " " + Probe.steps + " 0 " + branches.length
                + "\n").getBytes(StandardCharsets.UTF_8));
        printed.writeTo(message);
        message.write(branches);
        message.writeTo(replies);
    }

    private static byte[] branches() {
        final int taken = (int) Arrays.stream(Probe.COUNTS).filter(count -> count != 0).count();
        final ByteBuffer pairs = ByteBuffer.allocate(2 * Integer.BYTES * taken).order(ByteOrder.nativeOrder());
        for (int branch = 0; pairs.hasRemaining(); branch++) {
            if (Probe.COUNTS[branch] != 0) {
                pairs.putInt(branch).putInt(Probe.COUNTS[branch]);
            }
        }
        return pairs.array();
    }
}
