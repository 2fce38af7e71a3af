#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include "rest_of_file.hpp"

// How each judge calls a checker and takes its verdict.
namespace tilesmith_judge {

enum class Protocol {
    testlib,  // checker INPUT OUTPUT ANSWER. Exits with 0 if right, 1 if wrong and 3 for a judge's error.
    hustoj,   // checker INPUT ANSWER OUTPUT, with the same statuses. QingdaoU OJ leaves out ANSWER.
    kattis,   // checker INPUT ANSWER FOLDER < OUTPUT. Exits with 42 if right and 43 if wrong.
    cms,      // checker INPUT ANSWER OUTPUT. Prints the share of the points, and fails only for a judge's error.
    polygon   // testlib's in Polygon itself, but each importer of its packages has its own.
};

enum class Verdict { right, wrong, judge_error };

// The paths that the judge gives. The others are empty.
struct Call {
    Protocol protocol;
    std::string input;
    std::string output;
    std::string answer;
    std::string folder;
};

inline bool read_file(const std::string& path, std::string& text) {
    std::FILE* const file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) return false;
    text = rest_of(file);
    return std::fclose(file) == 0;
}

inline bool write_file(const std::string& path, const std::string& text) {
    std::FILE* const file = std::fopen(path.c_str(), "wb");
    if (file == nullptr) return false;
    const bool is_whole = std::fwrite(text.data(), 1, text.size(), file) == text.size();
    return std::fclose(file) == 0 && is_whole;
}

// CMS shows the first line to the contestant. It fails on control codes and on some letters outside ASCII.
inline void report_to_cms(bool is_right, std::string text) {
    for (char& each : text)
        if (each < ' ' || each > '~') each = ' ';
    std::puts(is_right ? "1.0" : "0.0");
    std::fprintf(stderr, "translate:%s\nADMIN_MESSAGE: %s\n", is_right ? "success" : "wrong", text.c_str());
}

[[noreturn]] inline void report(const Call& call, Verdict verdict, const std::string& text) {
    const bool is_right = verdict == Verdict::right;
    int status = is_right ? 0 : 1;
    if (verdict == Verdict::judge_error) {
        status = 3;
        std::fprintf(stderr, "FAIL %s\n", text.c_str());
        if (!call.folder.empty()) write_file(call.folder + "/judgeerror.txt", text + '\n');
    } else if (call.protocol == Protocol::kattis) {
        status = is_right ? 42 : 43;
    } else if (call.protocol == Protocol::cms) {
        status = 0;
        report_to_cms(is_right, text);
    } else {
        const std::string opening = is_right ? "ok " : "wrong answer ";
        std::fprintf(stderr, "%s%s\n", text.rfind(opening, 0) == 0 ? "" : opening.c_str(), text.c_str());
    }
    if (!call.folder.empty()) write_file(call.folder + "/judgemessage.txt", text + '\n');
    std::fflush(stdout);
    std::fflush(stderr);
    std::_Exit(status);
}

// CMS's importer defines a macro, and DOMjudge gives a folder. Polygon itself runs on Windows.
inline Protocol protocol_of_importer(const std::string& third_argument) {
    std::string nothing;
    Protocol protocol = read_file(third_argument + "/.", nothing) ? Protocol::kattis : Protocol::testlib;
#if defined(CMS)
    protocol = Protocol::cms;
#elif defined(_WIN32)
    protocol = Protocol::testlib;
#endif
    return protocol;
}

inline Call read_call(int argc, char** argv) {
    Protocol protocol{/*{{protocol}}*/};
    if (protocol == Protocol::hustoj && argc == 3) return {protocol, argv[1], argv[2], "", ""};
    if (argc < 4) report({protocol, "", "", "", ""}, Verdict::judge_error, "the checker needs three arguments");
    if (protocol == Protocol::polygon) protocol = protocol_of_importer(argv[3]);
    if (protocol == Protocol::testlib) return {protocol, argv[1], argv[2], argv[3], ""};
    if (protocol == Protocol::kattis) return {protocol, argv[1], "", argv[2], argv[3]};
    return {protocol, argv[1], argv[3], argv[2], ""};
}

}  // namespace tilesmith_judge
