#include "db/stored_solver.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>

#include "db/findings.hpp"
#include "db/opening.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith::db {
namespace {

class StoredSolver {
public:
    StoredSolver(const Problem& problem, const std::string& path)
        : problem_(problem), path_(std::filesystem::absolute(path)) {}

    Play play(const Instance& instance) {
        const Record record{instance, &problem_};
        return {.frames = look_up(read_frames, record, "the catalog has no frames of this board, and playing it")};
    }

    std::string answer_file(FileView file) { return look_up(read_file_answer, file, "solving a file"); }

    std::vector<FaultModel> faults() {
        std::vector<FaultModel> models = look_up(read_faults, problem_, "making the fault models");
        for (int model = 0; model < std::ssize(models); ++model)
            models[model].answers = [this, model](std::span<const FileView> files) {
                std::vector<Printed> given;
                for (const auto& printed : answer_faults(files, {&model, 1}).printed) given.push_back(printed.front());
                return given;
            };
        return models;
    }

    /// A model's whole output is not kept, so any failure reads as a crash.
    FaultAnswers answer_faults(std::span<const FileView> files, std::span<const int> models) {
        problem_.fault_models();  // Their look-up takes the lock, so it must not happen within another one.
        FaultAnswers answers;
        for (const FileView file : files) {
            const Catches caught =
                look_up(read_fault_findings, file, "finding what a case catches that no suite made").catches;
            std::vector<Printed>& printed = answers.printed.emplace_back();
            for (const int model : models)
                printed.emplace_back(std::ranges::binary_search(caught, model) ? crashes : not_tried);
        }
        return answers;
    }

private:
    template <class Found, class Parameter, class Subject>
    Found look_up(std::optional<Found> (*read)(Connection&, Parameter), const Subject& subject, std::string_view work) {
        const std::scoped_lock lock(mutex_);
        if (!connection_) connection_ = open_current(path_, Access::read, {});
        std::optional<Found> found = read(*connection_, subject);
        if (!found) throw NeedsTrust(problem_, work);
        return std::move(*found);
    }

    const Problem& problem_;
    std::string path_;
    std::mutex mutex_;
    std::unique_ptr<Connection> connection_;
};

}  // namespace

void answer_from_catalog(Problem& problem, const std::string& path) {
    const auto stored = std::make_shared<StoredSolver>(problem, path);
    problem.solver.play = std::bind_front(&StoredSolver::play, stored);
    problem.solver.answer_file = std::bind_front(&StoredSolver::answer_file, stored);
    problem.solver.answer_faults = std::bind_front(&StoredSolver::answer_faults, stored);
    problem.faults = FaultModels([stored] { return stored->faults(); });
}

}  // namespace tilesmith::db
