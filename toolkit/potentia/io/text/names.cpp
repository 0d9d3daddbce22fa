#include <potentia/io/text/names.hpp>

#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace potentia::io::detail {
namespace {

std::uint32_t hash_of(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

/// Levenshtein's, over the first bytes only, so that a long name costs no more than a short one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    constexpr std::size_t most_compared = 100;
    a = a.substr(0, most_compared);
    b = b.substr(0, most_compared);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

/// The one of `names` that `typed` most likely means, if any is near enough.
std::optional<std::size_t> nearest_name(const std::vector<std::string>& names,
                                        std::string_view typed) {
    const std::string wanted = loose_form(typed);
    // To be part of a name, as a part number is, counts as two slips.
    constexpr std::size_t slips_for_a_part = 2;
    std::size_t least = std::max<std::size_t>(slips_for_a_part, wanted.size() / 2) + 1;
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string name = loose_form(names[index]);
        std::size_t slips = edit_distance(wanted, name);
        if (wanted.size() > 2 && name.find(wanted) != std::string::npos) {
            slips = std::min(slips, slips_for_a_part);
        }
        if (slips < least && slips < std::max(wanted.size(), name.size())) {
            least = slips;
            nearest = index;
        }
    }
    return nearest;
}

/// The hashes of the name's bare form, and of that without each letter in turn. Numbers that differ
/// by a digit are no slip: they are the next part.
std::vector<std::size_t> forms_of(std::string_view name) {
    constexpr std::size_t shortest = 4;
    constexpr std::size_t longest = 40;
    std::string bare = loose_form(name);
    std::erase_if(bare, [](unsigned char c) { return std::ispunct(c) != 0; });
    bare.erase(0, bare.find_first_not_of('0'));
    std::vector<std::size_t> forms{std::hash<std::string>()(bare)};
    for (std::size_t at = 0; bare.size() >= shortest && at < std::min(bare.size(), longest); ++at) {
        if (!is_digit(bare[at])) {
            forms.push_back(std::hash<std::string>()(std::string(bare).erase(at, 1)));
        }
    }
    return forms;
}

}  // namespace

NearNames::NearNames(const std::vector<std::string>& names) {
    for (Vertex vertex = 0; vertex < names.size(); ++vertex) {
        for (const std::size_t form : forms_of(names[vertex])) {
            forms_.emplace_back(form, vertex);
        }
    }
    std::ranges::sort(forms_);
}

std::optional<Vertex> NearNames::find(std::string_view name) const {
    for (const std::size_t form : forms_of(name)) {
        const auto found = std::ranges::lower_bound(forms_, std::pair(form, Vertex{0}));
        if (found != forms_.end() && found->first == form) {
            return found->second;
        }
    }
    return std::nullopt;
}

std::size_t NameIndex::probe(std::uint32_t hash, auto is_wanted) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
        const Slot& slot = slots_[at];
        if (slot.vertex == none || (slot.hash == hash && is_wanted(slot.vertex))) {
            return at;
        }
    }
}

Vertex NameIndex::find(const std::vector<std::string>& names, std::string_view name) const {
    return slots_[probe(hash_of(name), [&](Vertex it) { return names[it] == name; })].vertex;
}

std::uint32_t NameIndex::expect(std::string_view name) const {
    const std::uint32_t hash = hash_of(name);
    __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
    return hash;
}

Vertex NameIndex::foresee(const std::vector<std::string>& names, std::uint32_t hash) const {
    const Vertex vertex = slots_[probe(hash, [](Vertex /*candidate*/) { return true; })].vertex;
    __builtin_prefetch(names.data() + (vertex == none ? 0 : vertex));
    return vertex;
}

void NameIndex::add(const std::vector<std::string>& names, Vertex vertex) {
    if (2 * ++count_ > slots_.size()) {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.vertex != none) {
                place(slot);
            }
        }
    }
    place({hash_of(names[vertex]), vertex});
}

void NameIndex::place(Slot slot) {
    slots_[probe(slot.hash, [](Vertex /*candidate*/) { return false; })] = slot;
}

Vertex NameIndex::find_or_add(std::vector<std::string>& names, std::string_view name) {
    Vertex vertex = find(names, name);
    if (vertex == none) {
        vertex = static_cast<Vertex>(names.size());
        names.emplace_back(name);
        add(names, vertex);
    }
    return vertex;
}

VertexFinder::VertexFinder(const Digraph& graph, std::string noun)
    : graph_(graph), noun_(std::move(noun)) {
    for (Vertex vertex = 0; vertex < graph.names.size(); ++vertex) {
        index_.add(graph.names, vertex);
    }
}

std::optional<Vertex> VertexFinder::find(std::string_view name) const {
    if (graph_.names.empty()) {
        const std::optional<Vertex> number = parse_whole(name);
        const bool is_vertex = number && *number >= graph_.first_number &&
                               *number - graph_.first_number < graph_.vertex_count;
        return is_vertex ? std::optional(*number - graph_.first_number) : std::nullopt;
    }
    Vertex vertex = index_.find(graph_.names, name);
    if (vertex == none) {
        const std::string clean = composed(trim(name)).value_or("");
        vertex = clean.empty() ? none : index_.find(graph_.names, clean);
        if (vertex == none && clean.starts_with('\'')) {
            vertex = index_.find(graph_.names, std::string_view(clean).substr(1));
        }
    }
    return vertex == none ? std::nullopt : std::optional(vertex);
}

std::optional<Vertex> VertexFinder::find_cell(std::string_view name) const {
    // Our CSV has put one more apostrophe before a name that begins like a formula.
    const std::size_t first = name.find_first_not_of('\'');
    const bool is_guarded = first > 0 && first < name.size() &&
                            std::string_view("=+-@").find(name[first]) != std::string_view::npos;
    const std::optional<Vertex> vertex = is_guarded ? find(name.substr(1)) : std::nullopt;
    return vertex ? vertex : find(name);
}

Vertex VertexFinder::at(std::string_view name, const std::string& file, std::size_t line) const {
    const std::optional<Vertex> vertex = find_cell(name);
    return vertex ? *vertex : throw InputError(file, line, complaint(name));
}

Vertex VertexFinder::at(std::string_view name, const Setting& option) const {
    const std::optional<Vertex> vertex = find(name);
    return vertex ? *vertex : throw InputError(say("{}: {}", option, complaint(name)));
}

std::string VertexFinder::complaint(std::string_view name) const {
    std::string advice = "spell it as the input does";
    if (graph_.names.empty()) {
        advice =
            "they are numbered " + graph_.name(0) + " to " + graph_.name(graph_.vertex_count - 1);
    } else if (const auto nearest = nearest_name(graph_.names, name)) {
        advice = "did you mean " + excerpt(graph_.names[*nearest]) + "?";
    }
    return text_of("there is no {} {}; {}", noun_, excerpt(name), advice);
}

}  // namespace potentia::io::detail
