#include "generator/suite/guided_cases.hpp"

#include <algorithm>
#include <array>

#include "generator/custom/packing.hpp"
#include "generator/custom/random_instance.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/suite/borrowed_boards.hpp"
#include "generator/suite/guided_choice.hpp"
#include "solver/base/in_order.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

Packing packing_for(const Prospect& lead, std::size_t index, const Designer& designer) {
    constexpr std::array in_turn{Packing::mixed, Packing::rising, Packing::falling};
    if (lead.purpose == most_work) return Packing::heavy;
    // Some small files stay small, so that they can be debugged by eye.
    return is_small(lead.probe, designer) && index % 2 == 0 ? Packing::few : in_turn[index % in_turn.size()];
}

/// The board with as many queries as there may be, if it is the one that stands for that limit.
Instance at_query_limit(const Prospect& prospect, Random& random) {
    Instance instance = prospect.probe;
    const Problem& problem = *prospect.probe.problem;
    if (prospect.purpose == most_queries || prospect.purpose == most_work)
        top_up_queries(problem.input, instance, Range::unbounded, random);
    return instance;
}

class CaseMaker {
public:
    CaseMaker(const GuidedSearch& search, const std::vector<Prospect>& prospects)
        : search_(search), problem_(*search.scope.problem) {
        for (const Prospect& prospect : prospects)
            if (prospect.is_weighed) stock_.push_back(prospect.probe);
    }

    Candidate make(const Prospect& lead, std::size_t index) const {
        Random random(search_.seed, ~index);
        std::vector<Record> file{first_board(lead, random)};
        if (problem_.input.several && !stock_.empty()) {
            const std::vector<Record> packed =
                pack_file(lead.probe, stock_, packing_for(lead, index, *search_.scope.designer), random);
            file.insert(file.end(), packed.begin() + 1, packed.end());
        }
        // A validator may have a limit on the whole file.
        while (file.size() > 1 && is_refused(input_text(file))) file.resize(file.size() / 2);
        confirm(file);
        const std::string more = file.size() > 1 ? fmt::format(", and then {} more", file.size() - 1) : "";
        TestCase test{Case(std::move(file)), false, lead.purpose + more};
        test.set_origin(search_.origin);
        if (test.records().size() == 1 && is_as_weighed(test.first(), lead))
            return {std::move(test), Role::filler, lead.catches};
        Catches catches = catches_of(test.records());
        return {std::move(test), Role::filler, std::move(catches)};
    }

private:
    static bool is_as_weighed(const Instance& instance, const Prospect& lead) {
        return lead.is_weighed && instance.queries == lead.probe.queries;
    }
    bool is_refused(const std::string& input) const {
        return problem_.find_refusal(input, search_.scope.constraints.group).has_value();
    }

    Record first_board(const Prospect& lead, Random& random) const {
        const Instance fuller = at_query_limit(lead, random);
        Record record =
            make_record(problem_, is_refused(input_text(problem_.input, fuller)) ? Instance(lead.probe) : fuller);
        record.score = lead.probe.score;
        if (!is_as_weighed(record, lead)) rate({&record, 1});
        if (search_.scope.constraints.hold_for(record)) return record;
        return lead.probe;
    }

    const GuidedSearch& search_;
    const Problem& problem_;
    std::vector<Probe> stock_;
};

}  // namespace

std::vector<Candidate> find_guided_cases(const GuidedSearch& search, const Coverage& coverage, const Task& task) {
    std::vector<Instance> seeds = borrow_boards(search.scope, search.seed, task);
    for (const TestCase& known : search.known)
        seeds.insert(seeds.end(), known.records().begin(), known.records().end());
    const std::size_t known_boards = seeds.size();
    std::vector<Prospect> prospects = explore(search.scope, std::move(seeds), search.effort, search.seed, task,
                                              search.cases + static_cast<int>(known_boards));
    std::erase_if(prospects,
                  [&](const Prospect& prospect) { return !search.scope.constraints.hold_for(prospect.probe); });

    const CaseMaker maker(search, prospects);
    const std::vector<Prospect> chosen = choose_prospects(std::move(prospects), coverage, search.cases);
    std::vector<Candidate> cases;
    Progress progress(task, "cases", std::ssize(chosen));
    InOrder<Candidate> work(task.jobs, [&](Candidate candidate) {
        cases.push_back(std::move(candidate));
        progress.advance();
    });
    for (std::size_t index = 0; index < chosen.size(); ++index)
        work.submit([&, index] { return maker.make(chosen[index], index); });
    work.finish();
    return cases;
}

}  // namespace tilesmith
