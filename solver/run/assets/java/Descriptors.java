package tilesmith;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that stand in for FileDescriptor.in and FileDescriptor.out, which cannot be set anew for each run. */
public final class Descriptors {
    private static final Path INPUT = Path.of("tilesmith.in");
    private static final Path OUTPUT = Path.of("tilesmith.out");

    private static byte[] input;
    private static FileInputStream reader;
    private static FileOutputStream writer;

    private Descriptors() { }

    public static FileDescriptor in() throws IOException {
        if (reader == null) {
            reader = new FileInputStream(Files.write(INPUT, input).toFile());
        }
        return reader.getFD();
    }

    public static FileDescriptor out() throws IOException {
        if (writer == null) {
            writer = new FileOutputStream(OUTPUT.toFile());
        }
        return writer.getFD();
    }

    static void beginRun(byte[] bytes) {
        input = bytes;
        reader = null;
        writer = null;
    }

    /** Adds what the run has written to `printed`. */
    static void endRun(OutputStream printed) throws IOException {
        if (reader != null) {
            reader.close();
        }
        if (writer != null) {
            writer.close();
            Files.copy(OUTPUT, printed);
        }
    }
}
