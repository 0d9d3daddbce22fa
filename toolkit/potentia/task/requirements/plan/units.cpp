#include <potentia/task/requirements/plan/items.hpp>

#include <potentia/io/text/unicode.hpp>

#include <array>

namespace potentia::io::detail {
namespace {

struct Known {
    std::string_view measure;
    std::string_view size;
    /// Each between spaces, in the singular.
    std::string_view spellings;
};

// The inch and the pound are those of 1959. A ton, and a gallon that is not said to be US or
// imperial, have no one size.
constexpr auto known_units = std::to_array<Known>({
    {"count", "1", " ea each pc pce piece unit no nr number st stk stück e x off item "},
    {"count", "2", " pr pair "},
    {"count", "12", " dz doz dozen "},
    {"count", "100", " c hundred "},
    {"count", "1000", " thousand "},
    {"mass", "0.000001", " μg ug mcg microgram "},
    {"mass", "0.001", " mg milligram "},
    {"mass", "1", " g gm gram gramme "},
    {"mass", "1000", " kg kgm kilo kilogram "},
    {"mass", "1000000", " t tonne "},
    {"mass", "28.349523125", " oz ounce "},
    {"mass", "453.59237", " lb pound "},
    {"length", "0.001", " mm millimeter millimetre "},
    {"length", "0.01", " cm centimeter centimetre "},
    {"length", "0.1", " dm "},
    {"length", "1", " m mtr meter metre "},
    {"length", "1000", " km kilometer kilometre "},
    {"length", "0.0254", " in inch inches "},
    {"length", "0.3048", " ft foot feet lf "},
    {"length", "0.9144", " yd yard "},
    {"area", "0.000001", " mm2 sqmm "},
    {"area", "0.0001", " cm2 sqcm "},
    {"area", "1", " m2 sqm squaremeter squaremetre "},
    {"area", "10000", " ha hectare "},
    {"area", "0.00064516", " in2 sqin sqi "},
    {"area", "0.09290304", " ft2 sqft sqf sf squarefoot squarefeet "},
    {"area", "0.83612736", " yd2 sqyd "},
    {"volume", "0.000001", " mm3 μl ul microliter microlitre "},
    {"volume", "0.001", " ml cc cm3 milliliter millilitre "},
    {"volume", "0.01", " cl "},
    {"volume", "0.1", " dl "},
    {"volume", "1", " l ltr liter litre dm3 "},
    {"volume", "100", " hl "},
    {"volume", "1000", " m3 cbm cubicmeter cubicmetre "},
    {"volume", "0.016387064", " in3 cuin "},
    {"volume", "28.316846592", " ft3 cuft "},
    {"volume", "3.785411784", " usgal galus "},
    {"volume", "4.54609", " impgal ukgal galuk "},
    {"gallons", "1/8", " pt pint "},
    {"gallons", "1/4", " qt quart "},
    {"gallons", "1", " gal gallon "},
    {"time", "1", " sec second "},
    {"time", "60", " min minute "},
    {"time", "3600", " h hr hour "},
});

/// What stands before and after "per" or a slash.
std::pair<std::string_view, std::string_view> split_at_per(std::string_view text) {
    std::string spaced = ' ' + lower_case(text);
    std::ranges::replace(spaced, '_', ' ');
    for (const char* word : {" pro ", " por ", " pour ", " je "}) {
        if (const std::size_t at = spaced.rfind(word);
            at != std::string::npos && is_foreign(text)) {
            return {trim(text.substr(0, at)),
                    trim(text.substr(at + std::string_view(word).size() - 1))};
        }
    }
    const std::size_t per = spaced.rfind(" per ");
    const std::size_t at = per != std::string::npos ? per : text.rfind('/');
    return at == std::string::npos
               ? std::pair(trim(text), std::string_view())
               : std::pair(trim(text.substr(0, at)), trim(text.substr(at + (at == per ? 4 : 1))));
}

/// A unit other than one piece.
bool is_telling(std::string_view word) {
    const Unit unit = unit_named(word);
    return unit.is_physical() || unit.size != 1 || has_words(word, words::pack);
}

}  // namespace

std::string without_groups(std::string_view number) {
    std::string digits;
    for (std::size_t at = 0; at < number.size(); ++at) {
        const std::size_t end =
            std::min(number.find_first_not_of("0123456789", at + 1), number.size());
        if (is_digit(number[at]) || end - at != 4 || number[0] == '0') {
            digits += number[at] == ',' ? '.' : number[at];
        }
    }
    return digits;
}

Unit unit_named(std::string_view spelling) {
    std::string key = spelling == "Mg" ? "t" : loose_form(spelling);
    std::erase_if(key,
                  [](char c) { return std::string_view("().^").find(c) != std::string::npos; });
    // In ms the s is no plural.
    if (key.size() > 2 && key.ends_with('s') && !key.ends_with("us") && key != "inches") {
        key.resize(key.size() - (key.ends_with("xes") ? 2 : 1));
    }
    for (const auto& [measure, size, spellings] : known_units) {
        if (spellings.find(' ' + key + ' ') != std::string_view::npos) {
            return {std::string(spelling), std::string(measure), *Number::parse(size)};
        }
    }
    return {std::string(spelling), '?' + key};
}

Qualifier qualifier_of(std::string_view header, bool is_money) {
    const std::size_t open = std::min(header.find_first_of("(["), header.size());
    const std::string_view inside =
        header.substr(open, header.find_last_of(")]") - open).substr(open < header.size() ? 1 : 0);
    auto [own, per] = split_at_per(inside);
    const auto [before, outer_per] = split_at_per(trim(header.substr(0, open)));
    per = per.empty() ? outer_per : per;
    Qualifier said;
    const auto [count, word] = split_unit(per);
    const std::optional<Number> how_many = count.size() < 20 && is_number_like(count)
                                               ? parse_local(without_groups(count), '.')
                                               : std::nullopt;
    if (how_many > 0) {
        said.scale /= *how_many;
        per = word;
    }
    if (!is_money && has_words(per, "=dozen/doz/hundred/thousand")) {
        said.scale /= unit_named(std::exchange(per, "")).size;
    }
    said.for_unit = is_telling(per) ? per : "";
    const std::string_view last = before.substr(before.find_last_of(" _") + 1);
    // The last word of 'Stock min' or 'Qty in' is no unit.
    own = !own.empty()                                                  ? own
          : last == before || has_words(last, "min/in/c/case/pack/box") ? ""
                                                                        : last;
    if (has_words(own, "000/thousand*/k|x 1000|=1000/1000s") && !has_words(own, "per")) {
        said.scale *= 1000;
        own = own.substr(own.find_last_of(" 0") + 1);
        own = unit_named(own).is_physical() ? own : "";
    }
    if (!is_money) {
        said.unit = is_telling(own) ? own : "";
        return said;
    }
    const bool is_code =
        own.size() == 3 && std::ranges::all_of(own, [](char c) { return c >= 'A' && c <= 'Z'; });
    said.currency =
        is_code || own == "$" || !is_ascii(own) || has_words(own, "=cents/cent/ct/pence/p") ? own
                                                                                            : "";
    said.unit = !said.for_unit.empty()                     ? std::exchange(said.for_unit, "")
                : said.currency.empty() && is_telling(own) ? own
                                                           : "";
    return said;
}

}  // namespace potentia::io::detail
