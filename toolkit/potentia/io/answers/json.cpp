// The fields of an answer as JSON.

#include <potentia/io/answers/writers.hpp>
#include <potentia/io/text/text_writer.hpp>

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

}  // namespace potentia::io
