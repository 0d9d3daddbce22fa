#include <potentia/io/answers/json_record.hpp>

#include <potentia/io/formats/json_events.hpp>
#include <potentia/io/input_error.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

using Json = nlohmann::json;

class Collector final : public JsonEvents {
public:
    Collector(const Source& source, std::map<std::string, JsonRecord::Field>& fields)
        : source_(source), fields_(fields) {}

    bool null() override { return add("null"); }

    bool key(std::string& key) override {
        if (depth_ == 1) {
            const auto [place, is_new] = fields_.try_emplace(key);
            if (!is_new) {
                throw InputError(source_.name, 0, "the key " + excerpt(key) + " comes twice");
            }
            field_ = &place->second;
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const Json::exception& /*error*/) override {
        const std::string_view before = std::string_view(source_.text).substr(0, position - 1);
        throw InputError(
            source_.name, 1 + static_cast<std::size_t>(std::ranges::count(before, '\n')),
            position > source_.text.size() ? "the JSON is cut short"
                                           : "the JSON is not valid at " + excerpt(token));
    }

private:
    JsonRecord::Field& field() const {
        if (field_ == nullptr) {
            throw InputError(source_.name, 1, "a JSON answer must be an object");
        }
        return *field_;
    }

    bool add(std::string_view spelling) override {
        field().spelling += spelling;
        field().ends.push_back(field().spelling.size());
        return true;
    }

    bool open(bool is_list) override {
        if (++depth_ > deepest_nesting) {
            throw InputError(source_.name, 0,
                             say("the JSON nests deeper than the limit of {}", deepest_nesting));
        }
        if (depth_ > 1 || is_list) {
            (depth_ == 2 && is_list ? field().is_list : field().is_nested) = true;
        }
        return true;
    }

    const Source& source_;
    std::map<std::string, JsonRecord::Field>& fields_;
    JsonRecord::Field* field_ = nullptr;
};

}  // namespace

JsonRecord::JsonRecord(const Source& source) : file_(source.name) {
    Collector collector(source, fields_);
    Json::sax_parse(source.text, &collector);
}

void JsonRecord::fail(const Message& message) const {
    throw InputError(file_, 0, message);
}

std::vector<std::string_view> JsonRecord::scalars(const std::string& key, bool is_list) const {
    if (!has(key)) {
        fail("the key '" + key + "' is missing");
    }
    const Field& field = fields_.at(key);
    if (field.is_nested || field.is_list != is_list) {
        fail("'" + key + "' must be " + (is_list ? "a flat list" : "a single value"));
    }
    std::vector<std::string_view> values;
    values.reserve(field.ends.size());
    std::size_t start = 0;
    for (const std::size_t end : field.ends) {
        values.push_back(std::string_view(field.spelling).substr(start, end - start));
        start = end;
    }
    return values;
}

std::string JsonRecord::text(const std::string& key) const {
    return std::string(scalars(key, false).front());
}

std::vector<std::string> JsonRecord::texts(const std::string& key) const {
    const std::vector<std::string_view> values = scalars(key, true);
    return {values.begin(), values.end()};
}

Number JsonRecord::number(const std::string& key) const {
    return parse_number(text(key), key, file_, 0);
}

std::vector<Number> JsonRecord::numbers(const std::string& key) const {
    const std::string what = "value in '" + key + "'";
    std::vector<Number> values;
    for (const std::string_view spelling : scalars(key, true)) {
        values.push_back(parse_number(spelling, what, file_, 0));
    }
    return values;
}

bool JsonRecord::holds(const std::string& key, const AnswerValue& value) const {
    if (const bool* truth = std::get_if<bool>(&value)) {
        if (text(key) != "true" && text(key) != "false") {
            fail("'" + key + "' must be true or false");
        }
        return (text(key) == "true") == *truth;
    }
    return std::holds_alternative<Number>(value) ? value == AnswerValue(number(key))
                                                 : value == AnswerValue(texts(key));
}

}  // namespace potentia::io::detail
