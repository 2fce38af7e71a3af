import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Runs your solution on cases.tsv. In this folder: javac Solution.java SolutionTest.java; java SolutionTest. */
public final class SolutionTest {
    private static final String NAME = /*{{name}}*/ /*{{! */ "solution" /*}}*/;
    /** The argument that holds the result, if one does. */
    private static final int CHANGED = /*{{changed}}*/ /*{{! */ -1 /*}}*/;

    private SolutionTest() {
    }

    /** Null if the answer is right. */
    private static String wrongAnswerTo(final String[] cells) throws ReflectiveOperationException {
        final Class<?> type = Class.forName("Solution");
        final Method solution = Arrays.stream(type.getDeclaredMethods())
                .filter(each -> NAME.equals(each.getName()) && each.getParameterCount() == cells.length - 1)
                .min(Comparator.comparing(each -> !Modifier.isPublic(each.getModifiers())))
                .orElseThrow(() -> new NoSuchMethodException(NAME));
        final Object[] values = new Object[cells.length - 1];
        Arrays.setAll(values, at -> new TilesmithLiteral(cells[at]).read(solution.getGenericParameterTypes()[at]));
        final Object returned = solution.invoke(type.getDeclaredConstructor().newInstance(), values);
        final Object[] actual = {CHANGED < 0 ? returned : values[CHANGED]};
        final Object[] expected = {new TilesmithLiteral(cells[values.length])
                .read(CHANGED < 0 ? solution.getGenericReturnType() : solution.getGenericParameterTypes()[CHANGED])};
        return Arrays.deepEquals(actual, expected) ? null : Arrays.deepToString(actual).replaceAll("^.|.$", "");
    }

    /** Prints each case that fails, and exits with 1 if there is one. */
    public static void main(final String[] args) throws IOException, ReflectiveOperationException {
        final List<String> lines = Files.readAllLines(Paths.get("cases.tsv"));
        final int count = lines.size() - 1;
        int passed = 0;
        for (int number = 1; number <= count; number++) {
            final String[] cells = lines.get(number).split("\t");
            final String expected = cells[cells.length - 1];
            final String actual = wrongAnswerTo(cells);
            if (actual == null) {
                passed++;
            } else {
                System.out.println("case " + number + ": expected " + expected + ", got " + actual);
            }
        }
        System.out.println(passed + " of " + count + " cases passed");
        System.exit(passed == count ? 0 : 1);
    }
}
