package tilesmith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Rewrites the classes of a folder so that they call Probe: Instrumenter FOLDER [mutants]. It adds no jump, so the
 * classes' frames stay valid. Mutant N is line N of FOLDER/mutations: its kind, its line in the source, and its words.
 */
public final class Instrumenter implements Opcodes {
    private final boolean makesMutants;
    private final List<String> mutations = new ArrayList<>();
    private int branches;

    private Instrumenter(boolean makesMutants) {
        this.makesMutants = makesMutants;
    }

    public static void main(String[] words) throws IOException {
        final Path folder = Path.of(words[0]);
        final Instrumenter instrumenter = new Instrumenter(words.length > 1);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted().toArray(Path[]::new)) {
                if (file.toString().endsWith(".class") && !file.startsWith(folder.resolve("tilesmith"))) {
                    Files.write(file, instrumenter.rewrite(Files.readAllBytes(file)));
                }
            }
        }
        Files.write(folder.resolve("mutations"), instrumenter.mutations);
    }

    private byte[] rewrite(byte[] original) {
        final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original).accept(new ClassVisitor(ASM9, writer) {
            private boolean isOfMainFile;

            @Override
            public void visitSource(String source, String debug) {
                isOfMainFile = source.startsWith("tilesmith_main.");
                super.visitSource(source, debug);
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new Rewriter(super.visitMethod(access, name, type, generic, thrown),
                        makesMutants && isOfMainFile);
            }
        }, 0);
        return writer.toByteArray();
    }

    private final class Rewriter extends MethodVisitor {
        private final boolean mutates;
        private int line;

        Rewriter(MethodVisitor next, boolean mutates) {
            super(ASM9, next);
            this.mutates = mutates;
        }

        private void call(String name, String type, int lastArgument) {
            mv.visitLdcInsn(lastArgument);
            mv.visitMethodInsn(INVOKESTATIC, "tilesmith/Probe", name, type, false);
        }

        private void count() {
            call("count", "(I)V", branches++ % Probe.COUNTS.length);
        }

        private void mutate(String name, String type, String kind, String... changes) {
            call(name, type, mutations.size() + 1);
            for (String change : changes) {
                mutations.add(kind + " " + line + " " + change);
            }
        }

        private void mutateConstant(int value) {
            if (mutates) {
                mutate("moved", "(II)I", "constant", "has " + (value + 1) + " for " + value,
                        "has " + (value - 1) + " for " + value);
            }
        }

        @Override
        public void visitCode() {
            super.visitCode();
            count();
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            super.visitLineNumber(number, start);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            count();
            if (mutates && opcode >= IFEQ && opcode <= IF_ICMPLE) {
                if (opcode <= IFLE) {
                    mv.visitInsn(ICONST_0);
                }
                mv.visitLdcInsn((opcode - IFEQ) % (IF_ICMPEQ - IFEQ));
                mutate("compare", "(IIII)Z", "comparison", "has a comparison that is off by one",
                        "has a condition that always fails", "has a condition that always holds");
                mv.visitJumpInsn(IFNE, target);
            } else {
                mv.visitJumpInsn(opcode, target);
            }
            if (opcode != GOTO) {
                count();
            }
        }

        @Override
        public void visitInsn(int opcode) {
            if (mutates && (opcode == IASTORE || opcode == BASTORE || opcode == CASTORE)) {
                mutate("store", "(Ljava/lang/Object;III)V", "statement", "does not store into an array");
                return;
            }
            final boolean isLong = opcode == LADD || opcode == LSUB;
            if (mutates && (isLong || opcode == IADD || opcode == ISUB)) {
                mutate("negated", isLong ? "(JI)J" : "(II)I", "operator", "has + and - mixed up", "lacks a term");
            }
            mv.visitInsn(opcode);
            if (mutates && (isLong || opcode == LMUL)) {
                mutate("narrowed", "(JI)J", "type", "is worked out in 32 bits");
            }
            if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
                mutateConstant(opcode - ICONST_0);
            }
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            mv.visitIntInsn(opcode, operand);
            if (opcode != NEWARRAY) {
                mutateConstant(operand);
            }
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String type) {
            if ("java/io/FileDescriptor".equals(owner) && !"err".equals(name)) {
                mv.visitMethodInsn(INVOKESTATIC, "tilesmith/Descriptors", name, "()" + type, false);
            } else {
                mv.visitFieldInsn(opcode, owner, name, type);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isOfInterface) {
            final String method = owner + "." + name + type;
            if (mutates && method.matches("java/lang/Math\\.(min|max)\\(II\\)I")) {
                mv.visitLdcInsn("min".equals(name));
                mutate("extreme", "(IIZI)I", "operator", "has min and max mixed up");
            } else {
                final boolean exits = "java/lang/System.exit(I)V".equals(method);
                mv.visitMethodInsn(opcode, exits ? "tilesmith/Probe" : owner, name, type, isOfInterface);
            }
        }
    }
}
