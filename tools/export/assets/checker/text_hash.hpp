#pragma once

#include <cstdint>
#include <string>

// FNV-1a. It skips carriage returns, because judges change the ends of lines.
inline std::uint64_t text_hash(const std::string& text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char each : text)
        if (each != '\r') hash = (hash ^ static_cast<unsigned char>(each)) * 0x100000001b3;
    return hash;
}
