package tilesmith;

/** What an instrumented program calls: it counts branches, and switches one mutant on. */
public final class Probe {
    static final int[] COUNTS = new int[1 << 12];
    /** For each relation, one that differs from it only on one side or at its bound. */
    private static final int[] NEAR_RELATIONS = {5, 4, 5, 4, 3, 2};
    static long steps;
    static long stepLimit;
    static int mutant;

    /** Ends a run early. It has no stack trace, since that takes longer than most runs. */
    static final class Ending extends Error {
        private static final long serialVersionUID = 1;
        final int status;

        Ending(int status) {
            super(null, null, false, false);
            this.status = status;
        }
    }

    private Probe() { }

    public static void count(int branch) {
        COUNTS[branch]++;
        if (++steps > stepLimit) {
            throw new Ending(1);
        }
    }

    public static void exit(int status) {
        throw new Ending(status);
    }

    // In each of these, `first` is the number of the first mutant of this place. Instrumenter lists them.

    /** The relations are ==, !=, <, >=, > and <=, in the order of the machine's instructions. */
    public static boolean compare(int left, int right, int relation, int first) {
        if (mutant == first + 1 || mutant == first + 2) {
            return mutant == first + 1;
        }
        switch (mutant == first ? NEAR_RELATIONS[relation] : relation) {
            case 0: return left == right;
            case 1: return left != right;
            case 2: return left < right;
            case 3: return left >= right;
            case 4: return left > right;
            default: return left <= right;
        }
    }

    public static int negated(int operand, int first) {
        return mutant == first ? -operand : mutant == first + 1 ? 0 : operand;
    }

    public static long negated(long operand, int first) {
        return mutant == first ? -operand : mutant == first + 1 ? 0 : operand;
    }

    public static long narrowed(long result, int first) {
        return mutant == first ? (int) result : result;
    }

    public static int moved(int constant, int first) {
        return mutant == first ? constant + 1 : mutant == first + 1 ? constant - 1 : constant;
    }

    public static int extreme(int left, int right, boolean isMinimum, int first) {
        return isMinimum != (mutant == first) ? Math.min(left, right) : Math.max(left, right);
    }

    public static void store(Object array, int index, int value, int first) {
        if (mutant == first) {
            return;
        }
        if (array instanceof int[]) {
            ((int[]) array)[index] = value;
        } else if (array instanceof char[]) {
            ((char[]) array)[index] = (char) value;
        } else if (array instanceof byte[]) {
            ((byte[]) array)[index] = (byte) value;
        } else {
            ((boolean[]) array)[index] = (value & 1) != 0;
        }
    }
}
