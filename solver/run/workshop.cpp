#include "solver/run/workshop.hpp"

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <optional>
#include <set>

#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/run/build_cache.hpp"

namespace tilesmith::run {
namespace {

namespace fs = std::filesystem;

/// Deep enough for a header that is included by a path such as "../../testlib.h".
constexpr std::string_view source_folder = "s/o/u/r/c/e/";
constexpr std::string_view program_stem = "tilesmith_main";
// What a step's products hold besides its files.
const std::string attempt_that_worked = "/attempt";
const std::string objections = "/objections";

/// The files outside the workshop, which alone have absolute paths, in a rule for make.
std::vector<std::string> files_outside(std::string rule) {
    constexpr std::string_view escaped_space{"\0", 1};
    for (const auto& [escape, meaning] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"\\\n", " "}, {"\\ ", escaped_space}, {"\\#", "#"}, {"$$", "$"}})
        boost::algorithm::replace_all(rule, escape, meaning);
    std::vector<std::string> files;
    for (std::string_view rest = rule, word; !(word = take_token(rest)).empty();)
        if (word.starts_with('/')) std::ranges::replace(files.emplace_back(word), '\0', ' ');
    return files;
}

/// Adds the places where the compiler looked for each file before it found it, since a new file there would be read in
/// its place. Its introduction lists the folders that it searches, each after a space.
std::vector<std::string> with_earlier_places(const std::vector<std::string>& files, std::string_view introduction) {
    introduction = introduction.substr(0, introduction.find("End of search list"));
    std::vector<fs::path> folders;
    for (const std::string_view line :
         split_lines(introduction.substr(std::min(introduction.find("search starts here"), introduction.size()))))
        if (line.starts_with(" /")) folders.push_back(fs::path(line.substr(1)).lexically_normal());
    std::set<std::string> places(files.begin(), files.end());
    for (const std::string& file : files) {
        for (auto folder = folders.begin(); folder != folders.end(); ++folder) {
            const fs::path name = fs::path(file).lexically_normal().lexically_relative(*folder);
            for (auto earlier = folders.begin(); earlier != folder && *name.begin() != ".."; ++earlier)
                places.insert(*earlier / name);
        }
    }
    return {places.begin(), places.end()};
}

}  // namespace

std::string Workshop::locate(const Tool& tool) const {
    std::string path = run::locate(tool, source.file);
    if (!tool.names_itself) return path;
    std::string_view introduction = introduction_of(tool, path, options.stop);
    return std::string(take_until(introduction, '\n'));
}

void Workshop::add(const std::string& name, std::string_view content) {
    files_->write(name, content);
    contents_.add(name).add(content);
}

void Workshop::add_assets(std::string_view name) {
    const std::string asset = fmt::format("solver/run/assets/{}", name);
    if (embedded_files().contains(asset)) return add(std::string(name), embedded_file(asset));
    for (const auto& [file, text] : embedded_folder(asset)) add(fs::path(name) / file, text);
}

std::string Workshop::add_source(std::string_view extension, std::string_view text) {
    for (const auto& [name, sibling] : source.siblings) {
        const fs::path place = (fs::path(source_folder) / name).lexically_normal();
        if (place.is_absolute() || *place.begin() == "..")
            throw InputError("{}: the path {} leads too far", source.file, name);
        add(place, sibling);
    }
    std::string name = fmt::format("{}{}{}", source_folder, program_stem, extension);
    add(name, text);
    return name;
}

Files Workshop::attempt(const std::string& tool, const Step& step) const {
    std::optional<std::string> first_messages;
    for (std::size_t index = 0; index < step.attempts.size(); ++index) {
        fs::create_directory(path(out));
        try {
            run_tool(*files_, joined({tool}, step.attempts[index]), options.stop);
        } catch (const CompilerOverrun&) {
            throw;
        } catch (const CompileError& error) {
            if (!first_messages) first_messages = error.what();
            continue;
        }
        Files products{{attempt_that_worked, std::to_string(index)}};
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path(out)))
            if (entry.is_regular_file())
                products[entry.path().lexically_relative(files_->path())] = read_whole_file(entry);
        return products;
    }
    return {{objections, first_messages.value()}};
}

std::size_t Workshop::make(const Step& step) {
    const std::string tool = locate(step.tool);
    const fs::path real_tool = fs::canonical(tool);
    Hash key = contents_;
    key.add(real_tool.string()).add(std::to_string(fs::last_write_time(real_tool).time_since_epoch().count()));
    const std::string& introduction = introduction_of(step.tool, run::locate(step.tool, source.file), options.stop);
    key.add(introduction);
    for (const Words& words : step.attempts)
        for (const std::string& word : words) key.add(word);

    const auto refuse = [&](const Files& products) {
        return CompileError(with_own_names(products.at(objections), *files_, fs::path(source.file).filename()));
    };
    const Files products = cached(key, [&] {
        Compiled compiled{attempt(tool, step)};
        const bool lists_files = fs::exists(path(dependencies));
        if (compiled.products.contains(objections) && !(step.remembers_failure && lists_files))
            throw refuse(compiled.products);
        if (lists_files)
            compiled.files_read = with_earlier_places(files_outside(read_whole_file(path(dependencies))), introduction);
        fs::remove(path(dependencies));
        return compiled;
    });
    if (products.contains(objections)) throw refuse(products);
    contents_.add(key.text());
    for (const auto& [name, bytes] : products)
        if (name != attempt_that_worked) add(name, bytes);
    return std::stoul(products.at(attempt_that_worked));
}

std::string with_own_names(std::string messages, const Scratch& workshop, const std::string& name) {
    boost::algorithm::erase_all(messages, workshop.path().string() + '/');
    boost::algorithm::erase_all(messages, source_folder);
    for (std::size_t at = 0; (at = messages.find(std::string(program_stem) + '.', at)) != std::string::npos;
         at += name.size()) {
        const std::size_t end = messages.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + program_stem.size() + 1);
        messages.replace(at, end - at, name);
    }
    return messages;
}

}  // namespace tilesmith::run
