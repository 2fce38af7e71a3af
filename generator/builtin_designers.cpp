#include "generator/builtin_designers.hpp"

#include <map>

#include "generator/custom/described_designer.hpp"
#include "generator/games/block4/designer.hpp"
#include "generator/games/shisen/designer.hpp"
#include "generator/games/sichuan/designer.hpp"

namespace tilesmith {

const Designer& designer_of(const Problem& problem) {
    static const std::map<std::string, Designer> designers{{"block4", games::block4::make_designer()},
                                                           {"sichuan", games::sichuan::make_designer()},
                                                           {"shisen", games::shisen::make_designer()}};
    static const Designer for_any_problem = make_described_designer();
    const auto found = designers.find(problem.name);
    return found == designers.end() ? for_any_problem : found->second;
}

}  // namespace tilesmith
