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
 * Runs the compiled program for tilesmith: Driver once | again | reload [ARGUMENT...]. The first lets it use the real
 * streams, and the last loads it anew for each request. solver/run/protocol.hpp describes what it reads and writes.
 */
public final class Driver {
    private static final File CLASSES = new File(System.getProperty("java.class.path"));
    private static final List<String> OWN_FILES = List.of("Driver.java", "TilesmithGlue.java");
    private static final int FRAMES_SHOWN = 3;

    private final boolean runsOnce;
    private final boolean reloads;
    private final String[] arguments;
    private final List<String> classNames = new ArrayList<>();
    private final OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    private Method entry;

    private Driver(String[] words) throws IOException {
        runsOnce = "once".equals(words[0]);
        reloads = "reload".equals(words[0]);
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
                    .filter(frame -> frame.getModuleName() == null && !OWN_FILES.contains(frame.getFileName() + ""))
                    .limit(FRAMES_SHOWN).forEach(frame -> errors.println("    at " + frame));
            System.exit(1);
        }
    }

    private void serve() throws IOException, InterruptedException, ReflectiveOperationException {
        load();
        try (InputStream requests = new BufferedInputStream(new FileInputStream("/proc/self/fd/3"))) {
            reply("ready", new byte[0]);
            for (byte[] input = nextInput(requests); input != null; input = nextInput(requests)) {
                if (runsOnce) {
                    runMain();
                    return;
                }
                capture(input);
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
            throw new NoSuchMethodException("main(String[])");
        }
        entry.setAccessible(true);
    }

    /** 0 for a method that cannot be the one to call; the more it is like a judge's template, the higher. */
    private int rank(Method method) {
        final Class<?>[] types = method.getParameterTypes();
        if (!"main".equals(method.getName()) || !Arrays.equals(types, new Class<?>[] {String[].class})
                || Modifier.isAbstract(method.getModifiers())) {
            return 0;
        }
        return 2 + List.of("Main", "TilesmithGlue").indexOf(method.getDeclaringClass().getSimpleName());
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
}
