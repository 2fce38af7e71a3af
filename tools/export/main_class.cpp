#include "tools/export/main_class.hpp"

#include <filesystem>

#include "solver/run/source_code.hpp"

namespace tilesmith {

std::string with_main_class(const Submission& submission) {
    // A Java submission is named after its main class.
    const std::filesystem::path file = submission.file_name;
    if (file.extension() != ".java" || file.stem() == "Main") return submission.source;
    return fmt::format(
        "{}\nclass Main {{\n    public static void main(String[] arguments) throws Throwable {{\n"
        "        {}.main(arguments);\n    }}\n}}\n",
        run::standalone_java(run::SourceCode(submission.source, run::CommentStyle::c)), file.stem().string());
}

}  // namespace tilesmith
