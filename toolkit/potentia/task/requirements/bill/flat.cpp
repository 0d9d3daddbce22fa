// A bill with an arc on each row.

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

namespace potentia::io::detail {
namespace {

using namespace bill_role;

class FlatReader {
public:
    FlatReader(RowReader& rows, ItemBook& book, TableBuilder& table)
        : rows_(rows), book_(book), table_(table) {}

    void read(const std::string& only_product) {
        LineReader lines(rows_, book_, table_);
        while (rows_.step()) {
            table_.move_to(rows_.line());
            if (!rows_.counts()) {
                unread_product_ = rows_.goes_on()
                                      ? unread_product_
                                      : rows_.stored_cell(rows_.header().column(product));
                lines.leave_out(unread_product_);
                continue;
            }
            rows_.require_clear();
            const std::uint32_t next_part = table_.expect(rows_.coming(material));
            const std::uint32_t next_whole = table_.expect(rows_.coming(product));
            const Vertex part = table_.vertex(lines.material());
            const Vertex whole = rows_.has(product) ? take_product() : table_.vertex(only_product);
            Line line = lines.read(part);
            if (lines.has_yields()) {
                lines.read_yield(line, whole);
            }
            add_line(part, whole, line, table_);
            if (rows_.has_meanings() && rows_.says("kit")) {
                lines.items().take_phantom(table_.graph().names[whole], whole);
            }
            require_one_recipe(whole);
            lines.items().foresee(table_.foresee(next_part));
            table_.foresee(next_whole);
        }
        if (table_.graph().arcs.empty() && !rows_.is_of_attributes()) {
            table_.fail(book_.left_out.empty() ? "there are no rows below the header"
                                               : "every row is left out");
        }
    }

private:
    /// A blank is the product above, unless the file repeats its products: then it may be a total.
    Vertex take_product() {
        const std::vector<Ends>& arcs = table_.graph().arcs;
        if (rows_.goes_on() && !unread_product_.empty()) {
            return table_.vertex(unread_product_);
        }
        unread_product_.clear();
        if (!arcs.empty() && is_ditto(rows_.text(product))) {
            return arcs.back().to;
        }
        const bool is_blank = rows_.goes_on() && !arcs.empty() && !repeats_;
        blank_line_ = is_blank && blank_line_ == 0 ? rows_.line() : blank_line_;
        const Vertex whole =
            is_blank ? arcs.back().to : table_.vertex(rows_.required_text(product));
        if (!is_blank && !repeats_) {
            repeats_ = !named_.insert(whole).second;
        }
        if (repeats_ && blank_line_ > 0) {
            table_.fail(blank_line_,
                        say("the row has no product, though line {} names {} a second time; "
                            "name the product on every row, or each product once",
                            rows_.line(), excerpt(rows_.text(product))));
        }
        return whole;
    }

    void require_one_recipe(Vertex whole) {
        const std::string_view name = rows_.text(recipe);
        if (name.empty()) {
            return;
        }
        const auto leaving_out = [&] {
            return Setting{"rows", text_of("{}!={}", rows_.heading(recipe), name)};
        };
        const std::string& first = recipes_.try_emplace(whole, name).first->second;
        if (first != name) {
            rows_.fail(say(
                "{} has two recipes, {} and {}; leave one out, as in {}, or give {} to choose",
                name_of(whole), excerpt(first), excerpt(name), leaving_out(), Setting{"cheapest"}));
        }
        const Vertex made = products_.try_emplace(first, whole).first->second;
        if (made != whole && !is_version_ && !is_common_label(name)) {
            rows_.fail(
                say("the recipe {} makes both {} and {}, and only {} plans co-products; give that, "
                    "leave one out, as in {}, or give {} if each has its own materials",
                    excerpt(name), name_of(made), name_of(whole), Setting{"cheapest"},
                    Setting{"rows",
                            text_of("{}!={}", rows_.heading(product), table_.graph().name(whole))},
                    rows_.ignoring(rows_.header().column(recipe))));
        }
    }

    std::string name_of(Vertex item) const { return excerpt(table_.graph().name(item)); }

    RowReader& rows_;
    ItemBook& book_;
    TableBuilder& table_;
    /// That of the rows above, if the row that names it is left out.
    std::string unread_product_;
    /// The products so far, until one repeats.
    std::set<Vertex> named_;
    /// By product.
    std::map<Vertex, std::string> recipes_;
    /// By recipe.
    std::map<std::string, Vertex> products_;
    /// The recipes are counted within each product.
    bool is_version_ = header_fits(rows_.heading(recipe), words::version);
    std::size_t blank_line_ = 0;
    bool repeats_ = false;
};

/// By arc, its cells that say where on the product the part goes.
std::vector<std::string> places_of_use(const RowReader& start) {
    std::vector<std::string> places;
    std::vector<std::size_t> columns = start.spare_columns({});
    std::erase_if(columns, [&](std::size_t at) {
        return !has_words(start.header().names[at], words::place_of_use);
    });
    for (RowReader rows = start.again(); rows.next();) {
        std::string& place = places.emplace_back();
        std::ranges::for_each(columns, [&](std::size_t at) { place += rows.stored_cell(at); });
    }
    return places;
}

}  // namespace

void read_flat(RowReader& rows, const std::string& only_product, ItemBook& book,
               TableBuilder& table) {
    FlatReader(rows, book, table).read(only_product);
}

std::vector<bool> repeated_listings(const RowReader& rows, Listings listings, TableBuilder& table) {
    const Digraph& graph = table.graph();
    const auto is_same = [&](ArcIndex a, ArcIndex b) {
        return graph.arcs[a].from == graph.arcs[b].from && table.values()[a] == table.values()[b] &&
               table.extra(bill_extra::fixed, a) == table.extra(bill_extra::fixed, b) &&
               table.extra(bill_extra::scrap, a) == table.extra(bill_extra::scrap, b);
    };
    // Few bills repeat a product's first row, and one pass shows that.
    std::vector<std::pair<Vertex, ArcIndex>> firsts(graph.vertex_count, {none, 0});
    std::set<Vertex> suspects;
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        auto& [part, first] = firsts[graph.arcs[arc].to];
        if (part == none) {
            std::tie(part, first) = std::pair(graph.arcs[arc].from, arc);
        } else if (part == graph.arcs[arc].from && is_same(first, arc)) {
            suspects.insert(graph.arcs[arc].to);
        }
    }
    if (suspects.empty() || listings == Listings::sum || rows.is_of_attributes()) {
        return {};
    }
    const auto parts = potentia::detail::indices_by(graph.vertex_count, graph.arcs, &Ends::to);
    const auto uses = potentia::detail::indices_by(graph.vertex_count, graph.arcs, &Ends::from);
    std::vector<std::string> places;
    std::vector<bool> is_repeat;
    for (const Vertex whole : suspects) {
        const auto own = parts[whole];
        const std::size_t length = std::find_if(own.begin() + 1, own.end(),
                                                [&](ArcIndex it) { return is_same(own[0], it); }) -
                                   own.begin();
        const auto later = own.subspan(length);
        const bool is_one_run = length == 1 && own.back() - own.front() + 1 == own.size();
        if (own.size() % length != 0 || is_one_run ||
            !std::equal(later.begin(), later.end(), own.begin(), is_same)) {
            continue;
        }
        if (places.empty()) {
            places = places_of_use(rows);
        }
        if (places[own[0]] != places[later[0]]) {
            continue;
        }
        if (listings == Listings::unstated && uses[whole].size() * length != own.size()) {
            table.fail(table.origin().line(later[0]),
                       say("the parts of {} are listed again, as from line {}; give {} if that is "
                           "one recipe, or {} if all rows add up",
                           excerpt(graph.name(whole)), table.origin().line(own[0]),
                           Setting{"listings", "once"}, Setting{"listings", "sum"}));
        }
        is_repeat.resize(graph.arc_count());
        std::ranges::for_each(later, [&](ArcIndex arc) { is_repeat[arc] = true; });
    }
    return is_repeat;
}

}  // namespace potentia::io::detail
