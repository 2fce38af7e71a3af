// The scanner that tells a solution's code from its comments and strings.

#include "solver/run/source_code.hpp"
#include "tests/fuzz/fuzzing.hpp"

void fuzz(std::string_view bytes) {
    using namespace tilesmith::run;
    for (const CommentStyle syntax : {CommentStyle::c, CommentStyle::python}) {
        allow_refusal([&] {
            const SourceCode source(bytes, syntax);
            require(source.code().size() == source.text().size(), "everything keeps its place");
            require(!source.may_define("solution", 4) || source.may_define("solution", 3), "fewer parameters will do");
            require(without_comments(bytes, syntax).size() <= bytes.size(), "nothing is added");
            source.row_size_in("solution");
            source.may_read_input();
            standalone_java(source);
        });
    }
}
