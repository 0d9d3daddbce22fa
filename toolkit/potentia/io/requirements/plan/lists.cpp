// The lists that go with a bill of materials: demand, stock and prices.

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/requirements_read.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/names.hpp>
#include <potentia/io/text/words.hpp>

namespace potentia::io {
namespace {

enum : std::size_t { item_column, amount_column };

/// Calls `take(rows, item, amount)` for each row.
template <class Take>
void read_list(const Source& source, const Digraph& items, const ReadOptions& options,
               const detail::Role& amount, Take take) {
    const ReadOptions own = options.for_side_file();
    detail::RowReader rows(detail::open_table(source, own), {detail::known_role("item"), amount},
                           own);
    const detail::VertexFinder finder(items, "item");
    while (rows.next()) {
        const Vertex item = finder.at(rows.required_text(item_column), source.name, rows.line());
        const Number value = rows.required_number(amount_column);
        if (value.sign() < 0) {
            rows.fail(say("the {} of {} is {}; make it 0 or more",
                          amount.name == "price" ? "price" : "quantity",
                          detail::excerpt(items.name(item)), value));
        }
        take(rows, item, value);
    }
}

std::vector<Number> read_sums(const Source& source, const Digraph& items,
                              const ReadOptions& options, const detail::Role& amount) {
    std::vector<Number> sums(items.vertex_count);
    read_list(source, items, options, amount,
              [&](const auto&, Vertex item, const Number& value) { sums[item] += value; });
    return sums;
}

}  // namespace

std::vector<Number> read_demand(const Source& source, const Digraph& items,
                                const ReadOptions& options) {
    return read_sums(source, items, options, detail::known_role("demand"));
}

std::vector<Number> read_stock(const Source& source, const Digraph& items,
                               const ReadOptions& options) {
    return read_sums(source, items, options, detail::known_role("stock"));
}

std::vector<std::optional<Number>> read_prices(const Source& source, const Digraph& items,
                                               const ReadOptions& options) {
    std::vector<std::optional<Number>> prices(items.vertex_count);
    std::vector<std::size_t> lines(items.vertex_count);
    read_list(source, items, options, detail::known_role("price"),
              [&](const detail::RowReader& rows, Vertex item, const Number& price) {
                  if (prices[item] && *prices[item] != price) {
                      rows.fail(say("the price of {} is {} here but {} on line {}; keep one",
                                    detail::excerpt(items.name(item)), price, *prices[item],
                                    lines[item]));
                  }
                  prices[item] = price;
                  lines[item] = rows.line();
              });
    return prices;
}

}  // namespace potentia::io
