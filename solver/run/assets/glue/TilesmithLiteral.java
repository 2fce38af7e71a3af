/** Reads a value such as [[1, 2], [3, 4]] or "AB" as the type that a function declares. Commas may be left out. */
final class TilesmithLiteral {
    private final CharSequence text;
    private int at;
    private boolean isInString;

    TilesmithLiteral(CharSequence text) {
        this.text = text;
    }

    /** Throws an IllegalArgumentException if it does not fit. A string counts as a list of its characters. */
    Object read(java.lang.reflect.Type type) {
        if (type instanceof java.lang.reflect.ParameterizedType) {
            return readList(((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0]);
        }
        final Class<?> plain = type instanceof Class ? (Class<?>) type : String.class;
        if (plain.isArray()) {
            final java.util.List<Object> items = readList(plain.getComponentType());
            final Object array = java.lang.reflect.Array.newInstance(plain.getComponentType(), items.size());
            for (int place = 0; place < items.size(); place++) {
                java.lang.reflect.Array.set(array, place, items.get(place));
            }
            return array;
        }
        return plain.isAssignableFrom(java.util.ArrayList.class) && peek() == '[' ? readList(String.class)
                : convert(readItem(), plain.getSimpleName().toLowerCase(java.util.Locale.ROOT));
    }

    private static Object convert(String item, String type) {
        switch (type) {
            case "int": case "integer": return Integer.valueOf(item);
            case "long": return Long.valueOf(item);
            case "short": return Short.valueOf(item);
            case "byte": return Byte.valueOf(item);
            case "double": return Double.valueOf(item);
            case "boolean": return "true".equals(item) || !"false".equals(item) && Long.parseLong(item) != 0;
            case "char": case "character": return item.charAt(0);
            case "string": case "charsequence": case "object": return item;
            default: throw new IllegalArgumentException("no value can be passed as " + type);
        }
    }

    private char peek() {
        while (!isInString && at < text.length() && (text.charAt(at) == ',' || text.charAt(at) == ' ')) {
            at++;
        }
        return text.charAt(at);
    }

    private java.util.List<Object> readList(java.lang.reflect.Type itemType) {
        if (isInString || peek() != '[' && peek() != '"') {
            throw new IllegalArgumentException("the function takes a list where it is given " + readItem());
        }
        isInString = text.charAt(at++) == '"';
        final char closing = isInString ? '"' : ']';
        final java.util.List<Object> items = new java.util.ArrayList<>();
        while (peek() != closing) {
            items.add(read(itemType));
        }
        at++;
        isInString = false;
        return items;
    }

    /** A list comes with spaces between its items. */
    private String readItem() {
        final char first = peek();
        final int start = at;
        if (isInString) {
            at += first == '\\' ? 2 : 1;
            return String.valueOf(text.charAt(at - 1));
        }
        if (first == '[') {
            return String.join(" ", readList(String.class).toArray(new String[0]));
        }
        if (first == '"') {
            final StringBuilder item = new StringBuilder();
            for (at++; text.charAt(at) != '"'; at++) {
                item.append(text.charAt(text.charAt(at) == '\\' ? ++at : at));
            }
            at++;
            return item.toString();
        }
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        return text.subSequence(start, at).toString();
    }
}
