#include <potentia/io/read.hpp>

#include <potentia/io/detail/plain.hpp>

namespace potentia::io {

template <>
Input<requirements::Problem> read(const Source& source) {
    detail::Table table = detail::read_plain(source, {"quantity", true});
    std::vector<Number> demand(table.graph.vertex_count);
    demand.back() = 1;
    return {{std::move(table.graph), std::move(table.values), std::move(demand)},
            std::move(table.origin)};
}

template <>
Input<rank::Problem> read(const Source& source) {
    detail::Table table = detail::read_plain(source, {"weight", false});
    return {{std::move(table.graph), std::move(table.values)}, std::move(table.origin)};
}

template <>
Input<periods::Problem> read(const Source& source) {
    detail::Table table = detail::read_plain(source, {"duration", false});
    return {{std::move(table.graph), std::move(table.values)}, std::move(table.origin)};
}

}  // namespace potentia::io
