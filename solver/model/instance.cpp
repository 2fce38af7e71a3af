#include "solver/model/instance.hpp"

#include <fmt/format.h>

#include "solver/base/text.hpp"

namespace tilesmith {

std::string describe_size(const Instance& instance) {
    if (instance.board.area() > 0 || !instance.text)
        return fmt::format("{}×{}", instance.board.rows(), instance.board.cols());
    return counted(std::ssize(instance.text->bytes), "byte");
}

}  // namespace tilesmith
