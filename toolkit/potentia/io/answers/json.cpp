// The fields of an answer, to JSON and back.

#include <potentia/io/answers/json_record.hpp>
#include <potentia/io/answers/writers.hpp>
#include <potentia/io/fields.hpp>
#include <potentia/io/text/text_writer.hpp>
#include <potentia/io/text/words.hpp>

#include <nlohmann/json.hpp>

namespace potentia::io {
namespace {

struct JsonValue {
    detail::TextWriter& out;

    void operator()(std::monostate /*nothing*/) const { out << "null"; }
    void operator()(bool truth) const { out << (truth ? "true" : "false"); }
    /// A fraction, or an integer past 2^53, is a string.
    void operator()(const Number& number) const {
        if (number.is_integer() && abs(number) <= std::int64_t{1} << 53) {
            out << number;
        } else {
            out << "\"" << number.str() << "\"";
        }
    }
    void operator()(const std::string& text) const {
        out << nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    void operator()(const Diagnostic& diagnostic) const {
        out << "\n    {\"severity\": \"" << diagnostic.severity_name() << "\", \"file\": ";
        (*this)(diagnostic.file);
        out << ", \"line\": " << diagnostic.line << ", \"message\": ";
        (*this)(diagnostic.message.str());
        out << "}";
    }
    void operator()(const std::ranges::range auto& values) const {
        std::string_view separator;
        out << "[";
        for (const auto& value : values) {
            out << std::exchange(separator, ", ");
            (*this)(value);
        }
        out << "]";
    }
};

}  // namespace

void detail::write_json(std::ostream& stream, std::span<const AnswerField> fields,
                        std::span<const Diagnostic> diagnostics) {
    TextWriter out(stream);
    std::string_view separator = "{\n";
    for (const AnswerField& field : fields) {
        out << std::exchange(separator, ",\n") << "  \"" << field.key << "\": ";
        std::visit(JsonValue{out}, field.value);
    }
    if (!diagnostics.empty()) {
        out << ",\n  \"diagnostics\": ";
        JsonValue{out}(diagnostics);
    }
    out << "\n}\n";
    out.flush();
}

bool Fields::has(const std::string& key, bool is_written) const {
    return is_reading() ? json_->has(key) : is_written;
}

void Fields::single(const std::string& key, bool& value) {
    if (is_reading()) {
        value = json_->holds(key, true);
    } else {
        gathered_.push_back({key, value});
    }
}

bool Fields::is_asked(const std::string& key, bool is_asked, const std::string& option) const {
    if (has(key) && !is_asked) {
        fail(say("its '{}' cannot be judged without {}; give that again", key, Setting{option}));
    }
    return is_asked;
}

void Fields::fail(const Message& message) const {
    json_->fail(message);
}

Number Fields::number(const std::string& key) const {
    return json_->number(key);
}

std::vector<Number> Fields::numbers(const std::string& key) const {
    return json_->numbers(key);
}

std::int64_t Fields::whole(const std::string& key, const Number& given, std::int64_t least,
                           std::int64_t most) const {
    if (!given.is_integer() || given < least || given > most) {
        fail(say("'{}' holds {}, and must hold a whole number from {} to {}", key,
                 detail::excerpt(given.str()), least, most));
    }
    return *given.to_int64();
}

}  // namespace potentia::io
