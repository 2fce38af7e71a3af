#include "db/stored_answers.hpp"

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith::db {
namespace {

bool are_known_to_agree(FileView file, std::string_view stored, std::string_view arrived) {
    try {
        return have_same_tokens(stored, arrived) || file.front().problem->accepts(file, arrived, stored);
    } catch (const NeedsTrust&) {
        return false;
    }
}

}  // namespace

void require_same_answer(const Connection& connection, FileView file, std::string_view stored,
                         std::string_view arrived) {
    if (are_known_to_agree(file, stored, arrived)) return;
    const auto [old_answer, new_answer] = quoted_apart(single_spaced(stored), single_spaced(arrived));
    throw InputError(
        "{}board {} has the answer '{}' in {}, but now comes with '{}'; 'tilesmith check --trust' lists the stored "
        "answers that are wrong: take those boards out of their sets and 'tilesmith remove' them, or use another --db",
        file.size() > 1 ? "the case that begins with " : "", id_text(file.front().id()), old_answer, connection.name(),
        new_answer);
}

}  // namespace tilesmith::db
