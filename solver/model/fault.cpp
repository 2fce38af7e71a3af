#include "solver/model/fault.hpp"

#include <algorithm>

namespace tilesmith {

FaultModel::Answers board_by_board(std::function<Printed(const Record&)> answer) {
    return [answer = std::move(answer)](std::span<const FileView> files) {
        const auto answer_file = [&](FileView file) -> Printed {
            std::string lines;
            for (const Record& record : file) {
                Printed next = answer(record);
                if (file.size() == 1 || !next.is_answer()) return next;
                lines += (lines.empty() ? "" : "\n") + next.text;
            }
            return lines;
        };
        std::vector<Printed> printed;
        printed.reserve(files.size());
        std::ranges::transform(files, std::back_inserter(printed), answer_file);
        return printed;
    };
}

}  // namespace tilesmith
