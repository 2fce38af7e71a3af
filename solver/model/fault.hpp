#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/model/printed.hpp"
#include "solver/model/record.hpp"

namespace tilesmith {

/// What a mutant changes in its program.
struct LineEdit {
    std::string file;
    int line = 0;
    std::string before;
    std::string after;  ///< The same as `before` if only the note tells the change.
    std::string note;
};

/// One way in which people get a problem wrong, as a solver that makes that mistake and no other.
struct FaultModel {
    /// What it prints on each of some files.
    using Answers = std::function<std::vector<Printed>(std::span<const FileView>)>;
    using Needs = std::vector<std::pair<std::string, std::string>>;

    std::string name;
    std::string summary;  ///< Completes "looks like: ".
    Answers answers;
    /// For a fault that small random boards do not expose: a target that leads to it, such as {"rounds", "31.."}.
    /// It is a hint, and boards that miss it may expose the fault too.
    Needs needs;
    /// Whether it was made by machine, so that it may be no fault at all: an equivalent mutant.
    bool may_be_equivalent = false;
    /// For an array that is too short by one: the side at whose limit it crashes. `answers` takes the standard limit.
    int Size::*short_side = nullptr;
    /// For a fault about some tiles: it cannot show unless the alphabet has one of these.
    std::string tiles;
    /// Other ways to write the fault that the summary names. They serve only to recognise it in a solution.
    std::vector<Answers> variants;
    /// Set for a mutant.
    std::optional<LineEdit> edit;

    Printed answer(FileView file) const { return std::move(answers({&file, 1}).front()); }
};

/// For a model that works on one board at a time, and carries nothing from one to the next.
FaultModel::Answers board_by_board(std::function<Printed(const Record&)> answer);

/// The two solutions that are right, but have no room for the most rows or for the most columns.
std::vector<FaultModel> short_array_models();

}  // namespace tilesmith
