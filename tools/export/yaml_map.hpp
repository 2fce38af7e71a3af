#pragma once

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/stlemitter.h>

#include <string>
#include <vector>

namespace tilesmith {

/// A YAML document that is one map, written key by key in order.
class YamlMap {
public:
    YamlMap() { out_ << YAML::BeginMap; }

    /// Takes keys, values and yaml-cpp's manipulators.
    template <class Item>
    YamlMap& operator<<(const Item& item) {
        out_ << item;
        return *this;
    }

    /// Adds text in quotes, so that no reader takes a title such as "no" or "1e3" for anything else.
    YamlMap& text(const std::string& key, const std::string& value) {
        return *this << key << YAML::DoubleQuoted << value;
    }

    YamlMap& texts(const std::string& key, const std::vector<std::string>& values) {
        return *this << key << YAML::Flow << YAML::DoubleQuoted << values;
    }

    std::string finish() {
        out_ << YAML::EndMap;
        return std::string(out_.c_str()) + '\n';
    }

private:
    YAML::Emitter out_;
};

}  // namespace tilesmith
