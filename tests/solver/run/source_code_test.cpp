#include "solver/run/source_code.hpp"

#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("source code: without its comments, it keeps its strings, its lines and their indents") {
    using enum run::CommentStyle;
    const auto [syntax, text, kept] = GENERATE(table<run::CommentStyle, std::string, std::string>({
        {c, "// one\nint a;  // two\r\n\n/* three\n*/\nint b;\n", "int a;\nint b;"},
        {c, "int/**/a = f(/*one*/1'000, /* two */ '\"'); // end", "int a = f(1'000, '\"');"},
        {c, "// joins \\\na++;", "// joins \\\na++;"},
        {c, "// ends\ra++;", "// ends\ra++;"},
        {c, "#define A \\\n\nint a;", "#define A \\\n\nint a;"},
        {c, "// one\nint a = __LINE__;", "// one\nint a = __LINE__;"},
        {python, "# coding: latin-1\n# it's dropped\nf\"{s.count(\"#\") + 1}\"",
         "# coding: latin-1\nf\"{s.count(\"#\") + 1}\""},
        {c, "puts(\"// \\\" /*\"); f(R\"(\n\n// in  \n)\");", "puts(\"// \\\" /*\"); f(R\"(\n\n// in  \n)\");"},
        {python, "if a:  # one\n    # two\n    b = a // 2\n", "if a:\n    b = a // 2"},
        {python, "s = '''\n\n# in  \n''' + '#'", "s = '''\n\n# in  \n''' + '#'"},
    }));
    CHECK(run::without_comments(text, syntax) == kept);
}

}  // namespace tilesmith::test
