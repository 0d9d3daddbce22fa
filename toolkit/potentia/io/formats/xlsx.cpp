// The sheets of an Office Open XML workbook (ECMA-376), on libzip and pugixml.

#include <potentia/io/formats/number_format.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/formats/xml.hpp>
#include <potentia/io/text/dates.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <unicode/unistr.h>
#include <zip.h>

#include <algorithm>
#include <filesystem>
#include <list>
#include <map>

namespace potentia::io::detail {
namespace {

constexpr std::uint64_t most_unpacked = std::uint64_t{256} << 20;
constexpr std::size_t most_sheets = 1'000;
/// Twice what a spreadsheet program allows.
constexpr std::size_t most_styles = 131'072;
constexpr std::string_view compound_document = "\xD0\xCF\x11\xE0";

[[noreturn]] void refuse_size(const std::string& file) {
    throw InputError(file, 0,
                     say("unpacked, the workbook is larger than the limit of {} MiB; save the "
                         "sheet as CSV",
                         most_unpacked >> 20));
}

std::string replaced(std::string text, char from, char to) {
    std::ranges::replace(text, from, to);
    return text;
}

/// The parts of the archive, as XML that lives as long as this.
class Package {
public:
    explicit Package(const Source& bytes) : file_(bytes.name) {
        zip_source_t* source =
            zip_source_buffer_create(bytes.text.data(), bytes.text.size(), 0, nullptr);
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!archive_) {
            zip_source_free(source);
            fail("the workbook is cut short or damaged; copy or save it again");
        }
    }

    /// The outermost element.
    pugi::xml_node load(const std::string& path) {
        zip_stat_t part;
        // Some writers on Windows part the folders with backslashes.
        if (zip_stat(archive_.get(), path.c_str(), ZIP_FL_NOCASE, &part) != 0 &&
            zip_stat(archive_.get(), replaced(path, '/', '\\').c_str(), ZIP_FL_NOCASE, &part) !=
                0) {
            fail("the archive has no part " + excerpt(path) +
                 ", so it is no XLSX workbook; save the sheet as XLSX or CSV");
        }
        if (part.encryption_method != ZIP_EM_NONE) {
            fail("the workbook has a password; save it without one");
        }
        if (part.size > std::exchange(room_, room_ - part.size)) {
            refuse_size(file_);
        }
        // Asking for a byte more than is promised finds a false promise, and has the checksum
        // tested.
        std::string& text = texts_.emplace_back(part.size + 1, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(
            zip_fopen_index(archive_.get(), part.index, 0), zip_fclose);
        pugi::xml_document& document = documents_.emplace_back();
        if (!stream || zip_fread(stream.get(), text.data(), text.size()) != std::ssize(text) - 1 ||
            zip_fread(stream.get(), &text.back(), 1) != 0 ||
            !document.load_buffer_inplace(text.data(), part.size,
                                          pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            fail("the workbook's part " + excerpt(path) + " is damaged; copy or save it again");
        }
        return document.document_element();
    }

    /// The paths to which a part refers, both by id and by the last word of their type.
    std::map<std::string, std::string> links_of(const std::filesystem::path& part) {
        const std::filesystem::path folder = part.parent_path();
        std::map<std::string, std::string> links;
        for (const pugi::xml_node link : load(folder / "_rels" / (part.filename() += ".rels"))) {
            const std::string type = link.attribute("Type").value();
            links[link.attribute("Id").value()] = links[type.substr(type.rfind('/') + 1)] =
                (folder / replaced(link.attribute("Target").value(), '\\', '/'))
                    .lexically_normal()
                    .relative_path();
        }
        return links;
    }

    [[noreturn]] void fail(const Message& message) const { throw InputError(file_, 0, message); }

private:
    std::string file_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
    std::uint64_t room_ = most_unpacked;
    std::list<std::string> texts_;
    std::list<pugi::xml_document> documents_;
};

/// Of a font, or of the properties of a run of text.
bool strikes(pugi::xml_node font) {
    const pugi::xml_node strike = child_named(font, "strike");
    return !strike.empty() && strike.attribute("val").as_bool(true);
}

std::string unescaped(const std::string& text) {
    // A letter that XML cannot hold stands as _x000D_, and the first of such letters as _x005F_.
    // Half of a surrogate pair is no letter, and stays as it is spelt.
    std::string plain;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = find_escape(text, std::max(at, done))) != std::string::npos;
         ++at) {
        if (const int code = std::stoi(text.substr(at + 2, 4), nullptr, 16);
            code < 0xD800 || code > 0xDFFF) {
            icu::UnicodeString(code).toUTF8String(plain.append(text, done, at - done));
            done = at + 7;
        }
    }
    return done == 0 ? text : plain.append(text, done);
}

struct Cell {
    std::string text;
    Rows::Kind kind = Rows::Kind::text;
    bool is_struck = false;
    std::size_t indent = 0;
};

/// A shared or an inline string, which may be in runs. Those that are struck through give way to
/// the rest.
Cell string_in(pugi::xml_node holder) {
    std::string text;
    std::string struck;
    for (const pugi::xml_node child : holder) {
        if (tag_of(child) == "t") {
            text += text_in(child);
        } else if (tag_of(child) == "r") {
            (strikes(child_named(child, "rPr")) ? struck : text) +=
                text_in(child_named(child, "t"));
        }
    }
    const bool is_struck = !struck.empty() && trim(text).empty();
    return {unescaped(is_struck ? struck : text), Rows::Kind::text, is_struck};
}

/// The row and the column of a reference such as AB12, both from 1; 0 for what it lacks.
using Place = std::pair<std::size_t, std::size_t>;

Place place_of(std::string_view reference) {
    std::size_t column = 0;
    for (;
         !reference.empty() && reference[0] >= 'A' && reference[0] <= 'Z' && column <= most_columns;
         reference.remove_prefix(1)) {
        column = column * 26 + (reference[0] - 'A' + 1);
    }
    return {parse_whole(reference).value_or(0), column};
}

struct Worksheet {
    explicit Worksheet(pugi::xml_node root)
        : rows(child_named(root, "sheetData")),
          is_filtered(!child_named(child_named(root, "autoFilter"), "filterColumn").empty() ||
                      child_named(root, "sheetPr").attribute("filterMode").as_bool()) {
        for (const pugi::xml_node merge : child_named(root, "mergeCells")) {
            const std::string_view range = merge.attribute("ref").value();
            const std::size_t colon = range.find(':');
            merges[place_of(range.substr(0, colon))] = place_of(range.substr(colon + 1));
        }
    }

    pugi::xml_node rows;
    bool is_filtered;
    /// By its first cell, the last of each merged range.
    std::map<Place, Place> merges;
};

struct Workbook {
    struct Style {
        NumberFormat format;
        bool is_struck;
        std::size_t indent = 0;
    };

    Workbook(const Source& bytes, const std::string& chosen) : file(bytes.name), package(bytes) {
        const std::string path = package.links_of("")["officeDocument"];
        const pugi::xml_node root = package.load(path);
        auto links = package.links_of(path);
        const bool is_1904 = child_named(root, "workbookPr").attribute("date1904").as_bool();
        day_zero = (is_1904 ? 1462 : 0) - serial_of_day_zero;
        is_uncalculated = child_named(root, "calcPr").attribute("fullCalcOnLoad").as_bool();
        load_sheets(child_named(root, "sheets"), links, chosen);
        if (links.contains("sharedStrings")) {
            for (const pugi::xml_node item : package.load(links["sharedStrings"])) {
                strings.push_back(string_in(item));
            }
        }
        if (links.contains("styles")) {
            load_styles(package.load(links["styles"]));
        }
    }

    void load_sheets(pugi::xml_node list, std::map<std::string, std::string>& links,
                     const std::string& chosen) {
        std::vector<std::string> all;
        for (const pugi::xml_node sheet : list) {
            all.emplace_back(sheet.attribute("name").value());
            if (all.size() > most_sheets) {
                package.fail(say("there are more sheets than the limit of {}", most_sheets));
            }
            if (!chosen.empty() && loose_form(chosen) != loose_form(all.back())) {
                continue;
            }
            const auto id = sheet.find_attribute(
                [](auto attribute) { return std::string_view(attribute.name()).ends_with(":id"); });
            // A module of macros is listed as a sheet, and has no part.
            if (*id.value() == '\0') {
                continue;
            }
            if (Worksheet own(package.load(links[id.value()])); !own.rows.first_child().empty()) {
                tabs.push_back(all.back());
                sheets.push_back(std::move(own));
            }
        }
        if (tabs.empty()) {
            package.fail(chosen.empty()
                             ? "the workbook is empty"
                             : say("there is no sheet {} with any cells; the sheets are {}",
                                   excerpt(chosen), list_of(all)));
        }
    }

    void load_styles(pugi::xml_node root) {
        std::map<unsigned, NumberFormat> own;
        for (const pugi::xml_node format : child_named(root, "numFmts")) {
            own[format.attribute("numFmtId").as_uint()] =
                NumberFormat(format.attribute("formatCode").value());
        }
        std::vector<bool> is_struck;
        for (const pugi::xml_node font : child_named(root, "fonts")) {
            is_struck.push_back(strikes(font));
        }
        for (const pugi::xml_node style : child_named(root, "cellXfs")) {
            if (styles.size() == most_styles) {
                package.fail(say("there are more styles than the limit of {}", most_styles));
            }
            const unsigned id = style.attribute("numFmtId").as_uint();
            const unsigned font = style.attribute("fontId").as_uint();
            styles.push_back({own.contains(id) ? own[id] : NumberFormat(id),
                              font < is_struck.size() && is_struck[font],
                              child_named(style, "alignment").attribute("indent").as_uint()});
        }
    }

    std::string file;
    Package package;
    std::vector<std::string> tabs;
    std::vector<Worksheet> sheets;
    std::vector<Cell> strings;
    std::vector<Style> styles;
    Day day_zero;
    /// Its writer has left the formulas to the next program, and may have stored 0 for each.
    bool is_uncalculated;
};

class WorkbookRows final : public Rows {
public:
    WorkbookRows(const Workbook& book, std::size_t tab)
        : book_(book), sheet_(book.sheets[tab]), element_(sheet_.rows.first_child()) {}

    Step next() override {
        row_.begin(line());
        for (; size() == 0 && !element_.empty(); element_ = element_.next_sibling()) {
            row_.begin(element_.attribute("r").as_ullong(line() + 1));
            kinds_.clear();
            covered_.clear();
            is_hidden_ = element_.attribute("hidden").as_bool() &&
                         (sheet_.is_filtered || element_.attribute("outlineLevel").as_uint() == 0);
            take_own_cells();
            if (!sheet_.merges.empty() && !cells_.empty()) {
                spread_merged_cells();
            }
            for (const auto& [column, cell] : cells_) {
                add(column, cell);
            }
        }
        return size() == 0 ? Step::end : Step::row;
    }

    Kind kind(std::size_t index) const override {
        return index < size() ? kinds_[index] : Kind::text;
    }
    bool is_hidden() const override { return is_hidden_; }
    bool is_from_above(std::size_t index) const override { return covered_.contains(index); }
    std::size_t indent(std::size_t index) const override {
        const auto own = std::ranges::find(cells_, index, &Placed::first);
        return own == cells_.end() ? 0 : own->second.indent;
    }

private:
    /// With its column, from 0.
    using Placed = std::pair<std::size_t, Cell>;

    void take_own_cells() {
        cells_.clear();
        std::size_t next = 0;
        for (const pugi::xml_node element : element_) {
            const std::size_t given = place_of(element.attribute("r").value()).second;
            const std::size_t column = given == 0 ? next : given - 1;
            if (column < std::exchange(next, column + 1) || column >= most_columns) {
                fail_as_damaged();
            }
            if (Cell cell = content_of(element); !trim(cell.text).empty()) {
                unpack(cell.text.size());
                cells_.emplace_back(column, std::move(cell));
            }
        }
    }

    /// A value holds for each row that its cell covers. Sideways it holds only under the cells of a
    /// fuller row, so that a title stays one cell, and a wide header one column.
    void spread_merged_cells() {
        std::erase_if(merged_, [&](const auto& it) { return it.second.first.first < line(); });
        for (const auto& [column, cell] : cells_) {
            if (const auto merge = sheet_.merges.find({line(), column + 1});
                merge != sheet_.merges.end()) {
                merged_[column] = {merge->second, cell};
            }
        }
        std::map<std::size_t, Cell> all(cells_.begin(), cells_.end());
        for (const auto& [column, merge] : merged_) {
            unpack(merge.second.text.size());
            if (all.insert_or_assign(column, merge.second).second) {
                covered_.insert(column);
            }
        }
        if (all.size() >= fullest_.size()) {
            fullest_.clear();
            std::ranges::for_each(all, [&](const auto& it) { fullest_.insert(it.first); });
        } else if (all.size() > 1) {
            for (const auto& [first, merge] : merged_) {
                for (auto column = fullest_.upper_bound(first);
                     column != fullest_.end() && *column < merge.first.second; ++column) {
                    unpack(merge.second.text.size());
                    all[*column] = merge.second;
                }
            }
        }
        cells_.assign(all.begin(), all.end());
    }

    /// A long string that many cells share, or cells far to the right, unpack a second time.
    void unpack(std::size_t bytes) {
        unpacked_ += bytes;
        if (unpacked_ > most_unpacked) {
            refuse_size(book_.file);
        }
    }

    void add(std::size_t column, const Cell& cell) {
        unpack(column - width());
        while (width() < column) {
            row_.add("");
        }
        row_.add(trim(cell.text));
        kinds_.resize(column, Kind::text);
        kinds_.push_back(cell.kind);
        is_hidden_ |= cell.is_struck;
    }

    Cell content_of(pugi::xml_node element) const {
        static const Workbook::Style plain{};
        const std::size_t index = element.attribute("s").as_uint();
        const Workbook::Style& style = index < book_.styles.size() ? book_.styles[index] : plain;
        Cell cell = value_of(element, style.format);
        cell.is_struck |= style.is_struck;
        cell.indent =
            2 * style.indent + std::min(cell.text.find_first_not_of(' '), cell.text.size());
        return cell;
    }

    Cell value_of(pugi::xml_node cell, const NumberFormat& format) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const std::string value = text_in(child_named(cell, "v"));
        if (type == "inlineStr") {
            return string_in(child_named(cell, "is"));
        }
        if (value.empty() || (book_.is_uncalculated && value == "0" && type == "n")) {
            if (const pugi::xml_node formula = child_named(cell, "f");
                !formula.empty() && type != "str") {
                return {'=' + text_in(formula), Kind::fault};
            }
        }
        if (type == "s" && !value.empty()) {
            const std::size_t index = parse_whole(value).value_or(none);
            if (index >= book_.strings.size()) {
                fail_as_damaged();
            }
            return book_.strings[index];
        }
        if (type == "n") {
            return {format.spelt(value, book_.day_zero), Kind::number};
        }
        return {type != "b" || value.empty() ? value
                : value == "0"               ? "FALSE"
                                             : "TRUE",
                type == "e" ? Kind::fault : Kind::text};
    }

    [[noreturn]] void fail_as_damaged() const {
        throw InputError(book_.file, line(), "the row is damaged; save the workbook again");
    }

    const Workbook& book_;
    const Worksheet& sheet_;
    pugi::xml_node element_;
    /// Of the row in hand.
    std::vector<Placed> cells_;
    std::vector<Kind> kinds_;
    std::set<std::size_t> covered_;
    bool is_hidden_ = false;
    /// By its first column, the last cell and the value of each merged range that reaches the row.
    std::map<std::size_t, std::pair<Place, Cell>> merged_;
    /// The columns of the fullest row so far.
    std::set<std::size_t> fullest_;
    std::uint64_t unpacked_ = 0;
};

}  // namespace

std::size_t find_escape(std::string_view text, std::size_t at) {
    while ((at = text.find("_x", at)) != std::string_view::npos &&
           !(text.substr(at, 7).find_first_not_of("0123456789ABCDEFabcdef", 2) == 6 &&
             text[at + 6] == '_')) {
        ++at;
    }
    return at;
}

bool is_workbook(const Source& bytes) {
    return bytes.text.starts_with("PK\x03\x04") || bytes.text.starts_with(compound_document);
}

Sheet open_xlsx(const Source& bytes, const ReadOptions& options) {
    if (bytes.text.starts_with(compound_document)) {
        throw InputError(bytes.name, 0,
                         "the workbook has a password, or is in the old .xls format; save it as "
                         "XLSX without a password");
    }
    if (!is_workbook(bytes)) {
        throw InputError(
            bytes.name, 0,
            say("this is no workbook; if it is text, give {}", Setting{"from", "csv"}));
    }
    const auto book = std::make_shared<const Workbook>(bytes, options.sheet);
    return {.file = bytes.name,
            .open = [book](std::size_t tab) { return std::make_unique<WorkbookRows>(*book, tab); },
            .tabs = book->tabs,
            .tab_prefix = options.prefix('=')};
}

}  // namespace potentia::io::detail
