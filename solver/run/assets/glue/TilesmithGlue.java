/**
 * Written by tilesmith: reads the input, calls the solution's function, and prints only what that returns. It imports
 * nothing, since it may share a file with classes of any name.
 */
public final class TilesmithGlue {
    private static final String[] CLASSES = {/*{{classes}}*/};
    private static final String NAME = /*{{name}}*/ /*{{! */ "solution" /*}}*/;
    private static final String WANTED = /*{{wanted}}*/ /*{{! */ "number" /*}}*/;
    private static final int WANTED_DEPTH = /*{{wanted_depth}}*/ /*{{! */ 0 /*}}*/;
    private static final String REMARK = /*{{remark}}*/ /*{{! */ "" /*}}*/;
    private static final int KEEPS_BLANKS = /*{{keeps_blanks}}*/ /*{{! */ 0 /*}}*/;
    private static final int CHANGED = /*{{changed}}*/ /*{{! */ -1 /*}}*/;
    private static final int REST = -1;
    private static final int NUMBERS = 0;
    private static final int STRINGS = 1;
    private static final int MIXED = 2;
    private static final int JOINED = 3;

    private final String[][] slots = new String[/*{{slots}}*/ /*{{! */ 1 /*}}*/][];
    private final StringBuilder[] arguments = new StringBuilder[/*{{arguments}}*/ /*{{! */ 1 /*}}*/];
    private final java.util.List<java.lang.reflect.Method> methods = new java.util.ArrayList<>();
    private final java.io.BufferedReader input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    private final StringBuilder answer = new StringBuilder();
    private String nextLine = input.readLine();
    private String line;

    private TilesmithGlue() throws java.io.IOException, ClassNotFoundException {
        for (int place = 0; place < arguments.length; place++) {
            arguments[place] = new StringBuilder();
        }
        for (String name : CLASSES) {
            findMethods(Class.forName(name, false, TilesmithGlue.class.getClassLoader()));
        }
    }

    /** The answer is never empty, so that a function which exits can be told from one which returns an empty list. */
    public static void main(String[] words) throws Throwable {
        final java.io.PrintStream output = System.out;
        final java.io.PrintStream errors = System.err;
        final TilesmithGlue glue = new TilesmithGlue();
        System.setOut(new Silence());
        final String wantsReports = System.getenv("TILESMITH");
        System.setErr(wantsReports == null || wantsReports.isEmpty() ? new Silence() : errors);
        try {
            glue.readCalls();
        } catch (java.lang.reflect.InvocationTargetException failure) {
            throw failure.getCause();
        } finally {
            System.setErr(errors);
        }
        output.print(glue.answer.length() > 0 ? glue.answer : "\n");
        output.flush();
    }

    private void readCalls() throws java.io.IOException, ReflectiveOperationException {
        /*{{reading}}*/
    }

    private void advance() throws java.io.IOException {
        line = nextLine;
        nextLine = input.readLine();
    }

    private boolean continues(String closing) throws java.io.IOException {
        if ("eof".equals(closing) || !closing.equals(nextLine)) {
            return nextLine != null;
        }
        if (!closing.isEmpty()) {
            advance();
        }
        return false;
    }

    private void take(int slot, long count, String between) {
        final String[] items = line.isEmpty() ? new String[0] : between.isEmpty() ? characters() : line.split(between);
        slots[slot] = count == REST ? items : java.util.Arrays.copyOf(items, (int) count);
        if (count > 0) {
            line = line.substring(Math.min(String.join(between, slots[slot]).length() + 1, line.length()));
        }
    }

    private String[] characters() {
        final String[] items = new String[line.length()];
        for (int at = 0; at < items.length; at++) {
            items[at] = line.substring(at, at + 1);
        }
        return items;
    }

    private long number(int slot) {
        return Long.parseLong(slots[slot][0]);
    }

    private long length(int slot) {
        return slots[slot].length;
    }

    private void store(int slot, long value) {
        slots[slot] = new String[] {Long.toString(value)};
    }

    private static long calculate(char sign, long a, long b) {
        if (sign == '<' || sign == '>') {
            return sign == '<' ? Math.min(a, b) : Math.max(a, b);
        }
        return sign == '^' ? (long) Math.pow(a, b) : b == 0 ? 0 : sign == '/' ? a / b : a % b;
    }

    private void begin(int argument) {
        arguments[argument].append('[');
    }

    private void end(int argument) {
        arguments[argument].append(']');
    }

    /** Whatever the function declares can be made from a string, so only numbers that stay numbers have no quotes. */
    private void put(int argument, int slot, int passing) {
        for (String item : passing == JOINED ? new String[] {String.join("", slots[slot])} : slots[slot]) {
            if (passing == NUMBERS) {
                arguments[argument].append(item).append(',');
            } else {
                arguments[argument].append('"').append(item.replace("\\", "\\\\").replace("\"", "\\\"")).append('"');
            }
        }
    }

    /** The more a method is like a site's template, the earlier it comes. */
    private void findMethods(Class<?> type) {
        for (java.lang.reflect.Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(NAME) && method.getParameterCount() == arguments.length
                    && !java.lang.reflect.Modifier.isAbstract(method.getModifiers())) {
                int place = 0;
                while (place < methods.size() && rank(methods.get(place)) >= rank(method)) {
                    place++;
                }
                methods.add(place, method);
            }
        }
        for (Class<?> inner : type.getDeclaredClasses()) {
            findMethods(inner);
        }
    }

    private static int rank(java.lang.reflect.Method method) {
        return (java.util.Arrays.asList(method.getParameterTypes()).contains(String[].class) ? 4 : 0)
                + ("Solution".equals(method.getDeclaringClass().getSimpleName()) ? 2 : 0)
                + (java.lang.reflect.Modifier.isPublic(method.getModifiers()) ? 1 : 0);
    }

    private void call() throws ReflectiveOperationException {
        final Object[] values = new Object[arguments.length];
        final java.lang.reflect.Method method = firstThatFits(values);
        method.setAccessible(true);
        final boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
        final Object result = method.invoke(isStatic ? null : instantiate(method.getDeclaringClass()), values);
        for (StringBuilder argument : arguments) {
            argument.setLength(0);
        }
        if (!write(CHANGED < 0 ? result : values[CHANGED], 0) && !WANTED.isEmpty()) {
            answer.append(REMARK).append('\n');
        }
    }

    private java.lang.reflect.Method firstThatFits(Object[] values) throws NoSuchMethodException {
        String objection = "it has no such method with " + values.length + " parameters";
        for (java.lang.reflect.Method method : methods) {
            final java.lang.reflect.Type[] types = method.getGenericParameterTypes();
            try {
                for (int place = 0; place < values.length; place++) {
                    values[place] = new TilesmithLiteral(arguments[place]).read(types[place]);
                }
                return method;
            } catch (IllegalArgumentException misfit) {
                objection = "an argument does not fit its type: " + misfit.getMessage();
            }
        }
        throw new NoSuchMethodException(NAME + ": " + objection);
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        final boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        final java.lang.reflect.Constructor<?> constructor =
                isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(type.getEnclosingClass())) : constructor.newInstance();
    }

    private static boolean isText(Object value) {
        return value instanceof CharSequence || value instanceof Character;
    }

    /** Null unless it is an array or a collection. */
    private static Object[] itemsOf(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value instanceof java.util.Collection ? ((java.util.Collection<?>) value).toArray() : null;
        }
        final Object[] items = new Object[java.lang.reflect.Array.getLength(value)];
        for (int place = 0; place < items.length; place++) {
            items[place] = java.lang.reflect.Array.get(value, place);
        }
        return items;
    }

    /** Under a declared type, a string is put in quotes wherever a comparison of words would lose some of it. */
    private static String textOf(Object item, boolean sharesLine) {
        if ((item instanceof Double || item instanceof Float) && Double.isFinite(((Number) item).doubleValue())) {
            return new java.math.BigDecimal(((Number) item).doubleValue())
                    .setScale(12, java.math.RoundingMode.HALF_EVEN).stripTrailingZeros().toPlainString();
        }
        final String text = String.valueOf(item);
        final boolean isPlain = !text.isEmpty() && text.charAt(0) != '"' && text.equals(text.trim())
                && !"[]".equals(text) && !text.contains(sharesLine ? " " : "  ") && !text.contains("\n");
        return isPlain || KEEPS_BLANKS == 0 ? text
                : '"' + text.replaceAll("[\\\\\"]", "\\\\$0").replace(" ", "\\s").replace("\n", "\\n") + '"';
    }

    private static boolean isWanted(Object item, int depth) {
        if ("char".equals(WANTED)) {
            return isText(item) && (depth == WANTED_DEPTH || depth == 1);
        }
        final String type = item instanceof Number ? "number" : item instanceof Boolean ? "bool" : "other";
        return WANTED.equals(isText(item) ? "string" : type) && depth == WANTED_DEPTH;
    }

    /**
     * A list within a list is one line, with spaces between its items unless they are all characters. Returns whether
     * the value is of the wanted type.
     */
    private boolean write(Object value, int depth) {
        final Object[] items = itemsOf(value);
        if (items == null) {
            answer.append(textOf(value, false)).append('\n');
            return isWanted(value, depth);
        }
        boolean fits = depth < WANTED_DEPTH;
        if (depth == 0 || items.length > 0 && itemsOf(items[0]) != null) {
            for (Object item : items) {
                fits &= write(item, depth + 1);
            }
            return fits;
        }
        final java.util.StringJoiner words = new java.util.StringJoiner(" ").setEmptyValue("[]");
        final StringBuilder characters = new StringBuilder();
        boolean arePacked = WANTED.isEmpty() || "char".equals(WANTED);
        for (Object item : items) {
            words.add(textOf(item, true));
            arePacked = arePacked && isText(item) && item.toString().length() == 1 && item.toString().charAt(0) < 128;
            characters.append(arePacked ? item : "");
            fits &= isWanted(item, depth + 1);
        }
        answer.append(arePacked ? textOf(characters, false) : words).append('\n');
        return fits;
    }

    /** Makes debug prints cost next to nothing. */
    private static final class Silence extends java.io.PrintStream {
        Silence() {
            super(new java.io.ByteArrayOutputStream());
            close();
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
        public java.io.PrintStream format(String format, Object... values) {
            return this;
        }
    }
}
