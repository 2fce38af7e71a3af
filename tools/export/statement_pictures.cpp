#include "tools/export/statement_pictures.hpp"

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <climits>
#include <filesystem>

#include "solver/base/error.hpp"
#include "solver/base/markdown.hpp"
#include "solver/base/text.hpp"
#include "tools/export/formula_html.hpp"

namespace tilesmith {
namespace {

std::string packaged_picture_name(const WrittenStatement& statement, const std::string& path) {
    return fmt::format("picture{}{}", std::distance(statement.pictures.begin(), statement.pictures.find(path)) + 1,
                       lower_case(std::filesystem::path(path).extension().string()));
}

bool has_file_ending(const Package& package, std::string_view ending) {
    return std::ranges::any_of(package.files, [&](const auto& file) { return file.first.ends_with(ending); });
}

}  // namespace

std::string data_address(std::string_view type, std::string_view bytes) {
    using namespace boost::archive::iterators;
    using Digit = base64_from_binary<transform_width<const char*, 6, CHAR_BIT>>;
    std::string digits(Digit(bytes.data()), Digit(bytes.data() + bytes.size()));
    digits.resize((digits.size() + 3) / 4 * 4, '=');
    return fmt::format("data:{};base64,{}", type, digits);
}

std::string with_packaged_pictures(const WrittenStatement& statement, const Package& package, Markup markup) {
    return with_pictures_relinked(package_text(statement.text), [&](const std::string& path) {
        if (!statement.pictures.contains(path))
            throw InputError("the statement shows {}, but has no such picture", path);
        if (markup == Markup::html) return data_address(picture_type(path), statement.pictures.at(path));
        return package.picture_link + packaged_picture_name(statement, path);
    });
}

void add_pictures(Package& package, std::string_view folder) {
    const WrittenStatement* const statement = package.written_statement();
    if (!statement) return;
    OutputFiles added;
    for (const auto& [path, bytes] : statement->pictures) {
        const std::string name = packaged_picture_name(*statement, path);
        for (const auto& [file, content] : package.files)
            if ((file.ends_with(".tex") || file.ends_with(".md")) && content.text.find(name) != std::string::npos)
                added[folder.empty() ? std::filesystem::path(file).replace_filename(name).string()
                                     : std::string(folder) + name] = bytes;
        if (!tex_can_show(path) && has_file_ending(package, ".tex"))
            throw InputError("this judge's statement is in LaTeX, which cannot show {}; convert it to PNG or JPEG",
                             path);
    }
    package.files.merge(added);
    if (!has_file_ending(package, ".html")) return;
    for (const MarkdownPiece& piece : split_markdown(statement->text))
        if (piece.is_formula() && !formula_html(piece.tex()))
            package.warn(
                "the formula {} stays as TeX in the HTML statement, so only a page with MathJax or KaTeX shows it well",
                excerpt(piece.text));
}

}  // namespace tilesmith
