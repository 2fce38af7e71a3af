#pragma once

#include <cstdio>
#include <string>

namespace tilesmith_judge {

inline std::string rest_of(std::FILE* file) {
    std::string text;
    for (int byte = std::fgetc(file); byte != EOF; byte = std::fgetc(file)) text += static_cast<char>(byte);
    return text;
}

}  // namespace tilesmith_judge
