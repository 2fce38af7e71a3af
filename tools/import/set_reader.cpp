#include "tools/import/set_reader.hpp"

#include <algorithm>
#include <filesystem>

#include "solver/base/text.hpp"
#include "solver/custom/reports.hpp"
#include "solver/format/call_text.hpp"
#include "solver/model/trust.hpp"
#include "tools/import/foreign_set.hpp"
#include "tools/import/manifest.hpp"
#include "tools/import/manifest_reader.hpp"

namespace tilesmith {
namespace {

/// A case's boards are held until all are known to have an answer.
constexpr std::int64_t max_case_bytes = 64 << 20;

Case as_stored(const InputFile& file, const std::vector<StoredBoard>& stored) {
    std::string answer = custom::as_answer(file.stated_answer.value_or(""), file.problem->input.alphabet);
    std::vector<Record> records;
    for (std::size_t index = 0; index < stored.size(); ++index) {
        records.push_back({file.instances[index], file.problem, stored[index].outcome, stored[index].score});
        const std::optional<InputText::Part> part = stored[index].answer_bytes;
        if (!part) continue;
        const std::size_t end = part->start + part->size;
        if (end > answer.size() || (stored.size() == 1 && end != answer.size()))
            throw InputError("{} is not as the manifest lists it; {}", file.answer_file, how_to_run(*file.problem));
        records.back().outcome.answer = answer.substr(part->start, part->size);
    }
    return {std::move(records), std::move(answer)};
}

}  // namespace

std::string ListedCase::name() const {
    return std::filesystem::path(input).stem().string();
}

TestCase ListedCase::solve(InputBoard board) const {
    const bool is_as_listed = !id.empty() && id == id_text(board_id(*board.problem, board));
    if (is_as_listed && !board.stated_answer && answer) {
        board.stated_answer = answer;
        board.answer_file = "the manifest";
    }
    TestCase test_case{record_to_keep(std::move(board)), sample, purpose, group, by_hand};
    if (is_as_listed && !origin.empty()) test_case.set_origin(origin, origin_version);
    return test_case;
}

SetListing::SetListing(FileTree tree, const ReadOptions& options) : files(std::move(tree)), warn(options.warn) {
    unfold_data_archives(files);
    ForeignSet found;
    if (std::optional<Manifest> manifest = read_manifest(files, options)) {
        if (options.problem) options.check_agrees_with(*manifest->head.problem, manifest->name);
        has_settings = true;
        holds_judge_text = manifest->format != function_style_format;
        head = std::move(manifest->head);
        // Cases that were put beside an exported set's own come after them.
        std::vector<std::string_view> exported = files_of_cases(manifest->cases);
        exported.insert(exported.end(), manifest->other_files.begin(), manifest->other_files.end());
        found = {find_cases(files, std::move(exported), head.problem)};
        const bool is_as_exported = found.cases.empty() && found.left_out.empty();
        std::ranges::move(found.cases, std::back_inserter(manifest->cases));
        found.cases = std::move(manifest->cases);
        if (!is_as_exported) tell_of_files(files, found, options);
    } else if (options.problem) {
        head = TestSet::of(*options.problem);
        found = read_foreign_set(files, head, options);
        has_settings = !found.settings_file.empty();
        package = found.package;
        tell_of_files(files, found, options);
    } else {
        throw UsageError("{} has no manifest that names its game; add --game", files.name());
    }
    head.limits.max_side = options.max_side.value_or(head.limits.max_side);
    cases = std::move(found.cases);
    stray_answers = std::move(found.stray_answers);
    if (cases.empty())
        throw InputError("{}: found no cases; expected files such as 01.in, input01.txt or tests/01", files.name());
}

void SetListing::read_case(const ListedCase& listed, const BoardSink& sink) const {
    ReadOptions options = ReadOptions::only(*head.problem, head.limits.max_side);
    options.warn = warn;
    if (listed.answer_file.empty()) return read_boards(files.open(listed.input), options, sink);

    std::vector<InputBoard> boards;
    std::int64_t held_bytes = 0;
    const auto hold = [&](InputBoard board) {
        if ((held_bytes += board.board.area() + std::int64_t{sizeof board}) > max_case_bytes)
            throw InputError("{}: too many boards for one case; the limit is {} MiB", *board.file,
                             max_case_bytes >> 20);
        boards.push_back(std::move(board));
    };
    read_boards(files.open(listed.input), options, {.take = hold});
    add_answers(listed, boards);
    for (InputBoard& board : boards) sink.take(std::move(board));
}

void SetListing::add_answers(const ListedCase& listed, std::vector<InputBoard>& boards) const {
    const std::string answer_file = files.full_name(listed.answer_file);
    const std::vector<std::string> answers = read_answers(files.open(listed.answer_file), *head.problem);
    if (boards.size() != answers.size())
        throw InputError("{} has {}, but {} has {}", files.full_name(listed.input),
                         counted(std::ssize(boards), "board"), answer_file, counted(std::ssize(answers), "answer"));
    for (std::size_t index = 0; index < boards.size(); ++index) {
        boards[index].stated_answer = answers[index];
        boards[index].answer_file = answer_file;
    }
}

std::vector<InputFile> SetListing::read_files(const ListedCase& listed) const {
    std::vector<InputFile> read;
    read_input_files(files.open(listed.input), ReadOptions::only(*head.problem, head.limits.max_side),
                     [&](InputFile file) { read.push_back(std::move(file)); });
    if (listed.answer_file.empty() || read.size() != 1) return read;
    read.front().answer_file = files.full_name(listed.answer_file);
    const std::string answer = read_whole_text(files.open(listed.answer_file));
    read.front().stated_answer = head.problem->call && (read.front().is_call || !holds_judge_text)
                                     ? answer_of_literals(answer, *head.problem->call)
                                     : answer;
    return read;
}

TestCase SetListing::solve_file(const ListedCase& listed, const InputFile& file) const {
    const Problem& problem = *head.problem;
    const auto id_of = [&](const Instance& instance) { return id_text(board_id(problem, instance)); };
    const bool is_as_listed = std::ranges::equal(file.instances, listed.stored, {}, id_of, &StoredBoard::id);
    if (!can_run(problem) && (!is_as_listed || !file.stated_answer))
        throw InputError("{} is not as the manifest lists it, so only the problem's own code can answer it; {}",
                         file.name, how_to_run(problem));
    TestCase test{can_run(problem) ? file.solve() : as_stored(file, listed.stored), listed.sample, listed.purpose,
                  listed.group, listed.by_hand};
    test.set_origin(is_as_listed && !listed.origin.empty() ? listed.origin : file.name, listed.origin_version);
    return test;
}

}  // namespace tilesmith
