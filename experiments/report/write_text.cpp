// Plain text and Markdown: both are tables padded into columns.

#include <report/tables.hpp>
#include <report/text.hpp>

#include <algorithm>
#include <ostream>

namespace potentia::report {
namespace {

/// The header and the lines, escaped, with each column of one width.
std::vector<Table::Line> padded(const Table& table, std::string (*escape)(std::string_view)) {
    std::vector<Table::Line> lines{table.header};
    lines.insert(lines.end(), table.lines.begin(), table.lines.end());
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        std::size_t width = 3;
        for (Table::Line& line : lines) {
            line[column] = escape(line[column]);
            width = std::max(width, length(line[column]));
        }
        for (Table::Line& line : lines) {
            std::string& text = line[column];
            text.insert(column < table.word_columns ? text.size() : 0, width - length(text), ' ');
        }
    }
    return lines;
}

}  // namespace

void write_text(std::ostream& out, const Summary& summary) {
    for (const Section& section : summary.sections) {
        for (const Table& table : tables(section, summary.measure)) {
            out << printable(section.title) << ": " << table.title << '\n'
                << table.caption << "\n\n";
            for (const Table::Line& line : padded(table, printable)) {
                std::string text;
                for (const std::string& field : line) {
                    text.append("  ") += field;
                }
                out << text.erase(text.find_last_not_of(' ') + 1) << '\n';
            }
            out << '\n';
        }
    }
    for (const std::string& note : summary.notes) {
        out << printable(note) << '\n';
    }
}

void write_markdown(std::ostream& out, const Summary& summary) {
    const auto write_line = [&](const Table::Line& line) {
        for (const std::string& field : line) {
            out << "| " << field << ' ';
        }
        out << "|\n";
    };
    for (const Section& section : summary.sections) {
        out << "## " << escape_markdown(section.title) << "\n\n";
        for (const Table& table : tables(section, summary.measure)) {
            out << "### " << table.title << "\n\n" << escape_markdown(table.caption) << "\n\n";
            std::vector<Table::Line> lines = padded(table, escape_markdown);
            Table::Line rule;
            for (const std::string& field : lines.front()) {
                rule.push_back(std::string(length(field) - 1, '-') +
                               (rule.size() < table.word_columns ? '-' : ':'));
            }
            lines.insert(lines.begin() + 1, rule);
            std::ranges::for_each(lines, write_line);
            out << '\n';
        }
    }
    for (const std::string& note : summary.notes) {
        out << "- " << escape_markdown(note) << '\n';
    }
}

}  // namespace potentia::report
