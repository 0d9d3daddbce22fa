#include <potentia/io/table/watched.hpp>

#include <potentia/io/text/unicode.hpp>

namespace potentia::io::detail {
namespace {

using Effect = Meaning::Effect;

std::size_t role_on_left(const Header& header, std::size_t at) {
    if (header.match.columns.size() < 2 || !header.has(1)) {
        return 0;
    }
    const std::size_t first = header.column(0) < header.column(1) ? 0 : 1;
    return at > header.column(1 - first) ? 1 - first : first;
}

bool has_meaning(const Header& header, std::size_t at, std::size_t role, const Meaning& meaning) {
    // "Non-nettable" is not "nettable".
    const bool is_negated = (meaning.effect == Effect::counts || meaning.effect == Effect::flag) &&
                            has_words(header.names[at], "non/not/dont/never");
    return has_words(header.names[at], meaning.headers) && !is_negated &&
           ((meaning.traits & Meaning::is_by_place) == 0 || role == role_on_left(header, at)) &&
           !has_words(header.heading(role), meaning.unless_headed) &&
           std::ranges::none_of(header.names, [&](const std::string& other) {
               return &other != &header.names[at] && has_words(other, meaning.unless_beside);
           });
}

}  // namespace

Watched::Watched(const RowReader& rows, std::size_t column)
    : at(column), header(rows.header().name(column)), dates(rows.options().date_order) {
    for (const auto& [name, value, is_left_out] : rows.options().rows) {
        if (is_named(header, name)) {
            (is_left_out ? unwanted : wanted).insert(loose_form(value));
        }
    }
    const std::size_t role = rows.header().role_of(at);
    if (rows.header().line > 0 && at >= rows.pinned() && !is_ignored(header, rows.options())) {
        find_senses(rows, role == no_column);
    }
    if (!is_chosen && role != no_column &&
        (rows.role(role).is_number() || rows.role(role).has_names)) {
        senses.clear();
    }
    carries_down = at < rows.header().column(0) || !wanted.empty();
    if (std::ranges::none_of(senses, [](const Sense& it) {
            return it.meaning->refuses_unknown_cells() ||
                   it.meaning->cells.find_first_of("#@01") != std::string::npos;
        })) {
        sieve_.emplace();
        std::ranges::for_each(senses, [&](const Sense& it) { sieve_->add(it.meaning->cells); });
    }
}

bool Watched::needs_a_look() const {
    return carries_down || !sieve_;
}

void Watched::find_senses(const RowReader& rows, bool is_spare) {
    for (std::size_t role = 0; role < rows.role_count(); ++role) {
        if (!rows.has(role) && rows.role(role).is_number()) {
            continue;
        }
        for (const Meaning& meaning : rows.role(role).meanings) {
            const auto chooses_it = [&](const auto& it) {
                return is_named(header, it.second) && fits(header_key(it.first), meaning.name);
            };
            if (std::ranges::any_of(rows.options().columns, chooses_it) &&
                (is_spare || rows.role(rows.header().role_of(at)).name != meaning.name)) {
                senses = {{&meaning, role}};
                is_chosen = true;
                return;
            }
            // A column that serves a role can only mark its rows, or tell them apart.
            if ((is_spare || (!meaning.refuses_unknown_cells() && rows.header().role_of(at) > 1 &&
                              at != rows.header().column(role))) &&
                has_meaning(rows.header(), at, role, meaning)) {
                senses.push_back({&meaning, role});
            }
        }
    }
    // "Per" goes with the column on its left.
    std::ranges::stable_partition(senses, [&](const Sense& it) {
        return rows.role(it.role).is_number() && rows.header().column(it.role) + 1 == at;
    });
}

const Meaning* Watched::strict() const {
    const auto sense =
        std::ranges::find_if(senses, &Meaning::refuses_unknown_cells, &Sense::meaning);
    return sense == senses.end() ? nullptr : sense->meaning;
}

void Watched::look_at(const RowReader& rows) {
    const std::string_view text = rows.stored_cell(at);
    const std::string_view flag = plain_flag(text);
    has_amounts |= is_number_like(text) && flag != "0" && flag != "1" && flag != "-1";
    has_blanks |= is_blank(text);
    carries_down &= text.empty() == rows.goes_on();
    if (strict() != nullptr) {
        dates.note(text);
    }
    if (kinds.size() < 10) {
        kinds.emplace(text);
    }
}

bool Watched::acts(const Meaning& meaning) const {
    const auto has = [&](char sign) { return meaning.cells.find(sign) != std::string::npos; };
    if (meaning.is_date()) {
        return DateReader().note(cell);
    }
    if (is_date(cell)) {
        return has('@');
    }
    if (clock_time(cell)) {
        return has('#') || meaning.is_number();
    }
    if (meaning.is_number()) {
        return is_number_like(split_unit(after_per(cell)).number) || has_words(cell, meaning.cells);
    }
    return is_number_like(split_unit(cell).number) && (has('#') || has_amounts)
               ? has('#')
               : has_words(plain_flag(cell), meaning.cells);
}

Watched::Reading Watched::read() {
    constexpr std::size_t most_remembered = 10'000;
    if (is_blank(cell) || (sieve_ && !sieve_->may_match(cell))) {
        return {};
    }
    if (const auto known = readings_.find(cell); known != readings_.end()) {
        return known->second;
    }
    Reading reading{nullptr, strict() == nullptr};
    for (const Sense& sense : senses) {
        const Meaning& meaning = *sense.meaning;
        const bool is_idle = has_words(plain_flag(cell), meaning.idle);
        if (is_idle || (!meaning.compares_rows() && acts(meaning))) {
            reading = {is_idle ? nullptr : &sense, true};
            understood = understood == nullptr || !is_idle ? &meaning : understood;
            break;
        }
    }
    return readings_.size() < most_remembered ? readings_[cell] = reading : reading;
}

}  // namespace potentia::io::detail
