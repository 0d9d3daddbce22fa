#include <report/tables.hpp>
#include <report/text.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <map>
#include <ostream>

namespace potentia::report {
namespace {

/// A float cannot break across pages, so a longer table goes on in another.
constexpr std::size_t lines_per_float = 36;

std::string escape_latex(std::string_view text) {
    // Some are commands, some are missing from the default font, and [ or * would extend a \\.
    static const std::map<char, std::string_view> spellings{
        {'\\', "\\textbackslash{}"},
        {'^', "\\textasciicircum{}"},
        {'~', "$\\sim$"},
        {'<', "$<$"},
        {'>', "$>$"},
        {'|', "\\textbar{}"},
        {'`', "\\textasciigrave{}"},
        {'"', "\\texttt{\\char34}"},
        {'[', "{[}"},
        {'*', "{*}"},
    };
    std::string result;
    for (const char letter : printable(text)) {
        if (const auto found = spellings.find(letter); found != spellings.end()) {
            result += found->second;
        } else if (std::string_view("{}$&#%_").find(letter) != std::string_view::npos) {
            result += {'\\', letter};
        } else {
            // Two hyphens would join into a dash.
            result.append(letter == '-' && result.ends_with('-') ? "{}" : "") += letter;
        }
    }
    // As text, it would come from a bitmap font.
    return boost::replace_all_copy(result, "±", "$\\pm$");
}

/// `index` is the line's place in the table, or any other number for the header.
void write_latex_line(std::ostream& out, const Table& table, const Table::Line& line,
                      std::size_t index) {
    for (std::size_t column = 0; column < line.size(); ++column) {
        const std::string text = escape_latex(line[column]);
        out << (column == 0 ? "" : " & ")
            << (table.best.contains({index, column}) ? "\\textbf{" + text + '}' : text);
    }
    out << " \\\\\n";
}

void write_float(std::ostream& out, const Section& section, const Table& table, std::size_t first) {
    out << "\n\\begin{table}[htbp]\n\\centering\n\\caption{"
        << escape_latex(section.title + ": " + table.title +
                        (first == 0 ? ". " + table.caption : ", continued."))
        << "}\n\\smallskip\n\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{"
           "%\n\\begin{tabular}{"
        << std::string(table.word_columns, 'l')
        << std::string(table.header.size() - table.word_columns, 'r') << "}\n\\toprule\n";
    write_latex_line(out, table, table.header, table.lines.size());
    out << "\\midrule\n";
    for (std::size_t index = first; index < std::min(first + lines_per_float, table.lines.size());
         ++index) {
        write_latex_line(out, table, table.lines[index], index);
    }
    out << "\\bottomrule\n\\end{tabular}}\n\\end{table}\n";
}

}  // namespace

void write_latex(std::ostream& out, const Summary& summary) {
    out << "% Needs \\usepackage{booktabs,graphicx}\n";
    for (const auto* lines : {&summary.notes, &summary.commands}) {
        for (const std::string& line : *lines) {
            out << "% " << printable(line) << '\n';
        }
    }
    for (const Section& section : summary.sections) {
        for (const Table& table : tables(section, summary.measure)) {
            for (std::size_t first = 0; first < table.lines.size(); first += lines_per_float) {
                write_float(out, section, table, first);
            }
        }
    }
}

}  // namespace potentia::report
