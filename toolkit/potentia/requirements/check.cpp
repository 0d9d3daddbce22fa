#include <potentia/requirements/check.hpp>

#include <algorithm>

namespace potentia::requirements {
namespace {

using Amount = std::optional<Number>;

/// Holds each value against what its equation needs, and keeps the first flaw.
class Audit {
public:
    Audit(const Problem& problem, const Solution& solution, Number tolerance)
        : problem_(problem),
          solution_(solution),
          graph_(problem.graph),
          tolerance_(std::move(tolerance)),
          is_made_(graph_.vertex_count) {
        for (const Ends& arc : graph_.arcs) {
            is_made_[arc.to] = true;
        }
        for (const Vertex item : problem.stop_at) {
            is_made_[item] = false;
        }
    }

    void equations() {
        if (!has_size(solution_.buy, "buy") || !has_size(solution_.gross, "gross") ||
            !has_size(solution_.runs, "runs")) {
            return;
        }
        plan();
        if (!problem_.prices.empty() && has_size(solution_.unit_costs, "unit_costs")) {
            costs();
        }
        if (problem_.where_used && has_size(solution_.uses, "uses")) {
            uses();
        }
    }

    /// Positive worths that every recipe increases bound the loops' spectral radius below 1.
    void loops() {
        const std::vector<Vertex>& components = solution_.components;
        if (!has_size(components, "components") || !has_size(solution_.worths, "worths")) {
            return;
        }
        std::vector<Number> used_up(graph_.vertex_count);
        for_each_input([&](Vertex material, Vertex product, const Number& usage) {
            if (components[material] > components[product]) {
                refuse(material, "is in a later component than " + graph_.name(product));
            } else if (components[material] == components[product]) {
                used_up[product] += usage * solution_.worths[material];
            }
        });
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            const Number& worth = solution_.worths[item];
            if (worth.sign() <= 0 || used_up[item] >= worth * problem_.yield(item)) {
                refuse(item, "is worth no more than the materials that it takes from its loop");
            }
        }
    }

    const std::optional<Flaw>& flaw() const { return flaw_; }
    const Number& worst() const { return worst_; }

private:
    void plan() {
        std::vector<Number> needed = problem_.demand;
        for (ArcIndex arc = 0; arc < graph_.arc_count(); ++arc) {
            // The ends of a large bill's arcs are all over memory.
            const Ends ahead = graph_.arcs[std::min(arc + 32, graph_.arc_count() - 1)];
            __builtin_prefetch(&needed[ahead.from]);
            __builtin_prefetch(&solution_.runs[ahead.to]);
            const auto [material, product] = graph_.arcs[arc];
            needed[material] += problem_.usage(arc) * solution_.runs[product];
        }
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            const Number& gross = needed[item];
            const Number net = std::max(Number(), gross - problem_.on_hand(item));
            expect(item, "gross", solution_.gross[item], gross, gross);
            if (!is_made_[item]) {
                expect(item, "runs", solution_.runs[item], 0, 0);
                expect(item, "buy", solution_.buy[item], net, gross);
                continue;
            }
            const Number runs = net / problem_.yield(item);
            if (problem_.whole_batches) {
                expect(item, "runs", solution_.runs[item], ceil(runs), 0);
            } else {
                expect(item, "runs", solution_.runs[item], runs, gross / problem_.yield(item));
            }
            expect(item, "buy", solution_.buy[item], 0, 0);
        }
    }

    void costs() {
        const std::vector<Amount>& costs = solution_.unit_costs;
        std::vector<Amount> of_run(graph_.vertex_count, Number());
        for_each_input([&](Vertex material, Vertex product, const Number& usage) {
            Amount& sum = of_run[product];
            sum = sum && costs[material] ? Amount(*sum + usage * *costs[material]) : std::nullopt;
        });
        Number spend;
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            const Amount& cost = is_made_[item] ? of_run[item] : problem_.prices[item];
            if (cost.has_value() != costs[item].has_value()) {
                refuse(item, cost ? "lacks its unit cost" : "has a unit cost without prices");
            } else if (cost) {
                const Number each = is_made_[item] ? *cost / problem_.yield(item) : *cost;
                expect(item, "unit cost", *costs[item], each, each);
                spend += solution_.buy[item] * each;
            } else if (solution_.buy[item] != 0) {
                refuse(item, "is bought without a price");
            }
        }
        if (!agrees(solution_.spend, spend, spend) && !flaw_) {
            flaw_ = Flaw{"the spend is " + solution_.spend.decimal() +
                         ", but what is bought costs " + spend.decimal()};
        }
    }

    void uses() {
        std::vector<Number> of_run(graph_.vertex_count);
        for_each_input([&](Vertex material, Vertex product, const Number& usage) {
            of_run[product] += usage * solution_.uses[material];
        });
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            const Number each =
                of_run[item] / problem_.yield(item) + (item == problem_.where_used ? 1 : 0);
            expect(item, "uses", solution_.uses[item], each, each);
        }
    }

    /// The arcs by which something is taken.
    template <class Visit>
    void for_each_input(Visit visit) const {
        for (ArcIndex arc = 0; arc < graph_.arc_count(); ++arc) {
            const auto [material, product] = graph_.arcs[arc];
            if (is_made_[product] && problem_.quantities[arc] != 0) {
                visit(material, product, problem_.usage(arc));
            }
        }
    }

    template <class Value>
    bool has_size(const std::vector<Value>& values, const std::string& what) {
        if (values.size() != graph_.vertex_count && !flaw_) {
            flaw_ = Flaw{what + " needs one value for each of the " +
                         std::to_string(graph_.vertex_count) + " items"};
        }
        return values.size() == graph_.vertex_count;
    }

    /// The error counts as a share of `scale`. Where that is 0, any error is the whole.
    bool agrees(const Number& is, const Number& should, const Number& scale) {
        if (is == should) {
            return true;
        }
        const Number share = scale.sign() > 0 && is.sign() >= 0
                                 ? std::min(Number(1), abs(is - should) / scale)
                                 : Number(1);
        worst_ = std::max(worst_, share);
        return share <= tolerance_;
    }

    void expect(Vertex item, const char* what, const Number& is, const Number& should,
                const Number& scale) {
        if (is != should && !agrees(is, should, scale) && !flaw_) {
            refuse(item, std::string("has ") + what + " " + is.decimal() +
                             ", but its balance needs " + should.decimal());
        }
    }

    void refuse(Vertex item, const std::string& reason) {
        if (!flaw_) {
            flaw_ = Flaw{.message = "item " + graph_.name(item) + " " + reason, .vertex = item};
        }
    }

    const Problem& problem_;
    const Solution& solution_;
    const Digraph& graph_;
    Number tolerance_;
    std::vector<bool> is_made_;
    Number worst_;
    std::optional<Flaw> flaw_;
};

}  // namespace

Number residual_limit() {
    return Number(1) / 1'000'000'000;
}

std::optional<Flaw> check(const Problem& problem, const Solution& solution) {
    validate(problem);
    const Number tolerance = solution.residual.value_or(0);
    if (tolerance.sign() < 0 || tolerance > residual_limit()) {
        return Flaw{"the stated residual is " + tolerance.decimal() + "; it must be from 0 to " +
                    residual_limit().decimal()};
    }
    Audit audit(problem, solution, tolerance);
    audit.equations();
    if (solution.residual) {
        audit.loops();
    }
    return audit.flaw();
}

Number residual(const Problem& problem, const Solution& solution) {
    validate(problem);
    Audit audit(problem, solution, 1);
    audit.equations();
    if (audit.flaw()) {
        throw Error(audit.flaw()->message);
    }
    return audit.worst();
}

}  // namespace potentia::requirements
