#include <stdexcept>

#include "../judge.hpp"
#include "parts.hpp"

#ifdef USES_TESTLIB
std::string whole_text(InStream& stream) {
    std::string text;
    while (!stream.eof()) text += stream.readChar();
    return text;
}

int main(int argc, char** argv) {
    registerTestlibCmd(argc, argv);
    const Grid grid = grid_of(whole_text(inf));
    const std::string mistake = find_mistake(grid, words_of(whole_text(ans)), words_of(whole_text(ouf)));
    if (!mistake.empty()) quitf(_wa, "%s", mistake.c_str());
    quitf(_ok, "the answer is right");
}
#else
std::string text_of(const std::string& path) {
    std::string text;
    if (!tilesmith_judge::read_file(path, text)) throw std::runtime_error("cannot read " + path);
    return text;
}

std::string find_mistake_in(const tilesmith_judge::Call& call) {
    const std::string input = text_of(call.input);
    const std::string given = words_of(call.output.empty() ? tilesmith_judge::rest_of(stdin) : text_of(call.output));
    /*{{#may_lack_answer}}*/
    if (call.answer.empty()) return find_mistake_unaided(input, given);
    /*{{/may_lack_answer}}*/
    return find_mistake(grid_of(input), words_of(text_of(call.answer)), given);
}

int main(int argc, char** argv) {
    using tilesmith_judge::Verdict;
    const tilesmith_judge::Call call = tilesmith_judge::read_call(argc, argv);
    try {
        const std::string mistake = find_mistake_in(call);
        if (!mistake.empty()) report(call, Verdict::wrong, mistake);
        report(call, Verdict::right, "the answer is right");
    } catch (const std::exception& error) {
        report(call, Verdict::judge_error, error.what());
    }
}
#endif
