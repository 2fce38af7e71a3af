#pragma once

#include <pugixml.hpp>

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "tools/export/package.hpp"

namespace tilesmith {

using XmlAttributes = std::vector<std::pair<const char*, std::string>>;

inline pugi::xml_node add_element(pugi::xml_node parent, const char* name, const XmlAttributes& attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) element.append_attribute(key) = package_text(value).c_str();
    return element;
}

inline void add_text_element(pugi::xml_node parent, const char* name, const std::string& text,
                             const XmlAttributes& attributes = {}) {
    add_element(parent, name, attributes).text() = package_text(text).c_str();
}

inline std::string xml_text(const pugi::xml_document& document) {
    std::ostringstream xml;
    xml << R"(<?xml version="1.0" encoding="utf-8" standalone="no"?>)" << '\n';
    document.save(xml, "  ", pugi::format_default | pugi::format_no_declaration);
    return std::move(xml).str();
}

}  // namespace tilesmith
