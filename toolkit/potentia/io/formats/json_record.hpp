#pragma once

// A JSON answer is one object whose values are scalars or lists of scalars. These two classes write
// and read that shape a value at a time, with no tree in memory and no number through a double.

#include <potentia/graph/message.hpp>
#include <potentia/io/source.hpp>
#include <potentia/io/text/text_writer.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace potentia::io::detail {

class JsonWriter {
public:
    explicit JsonWriter(TextWriter& out) : out_(out) {}

    template <class Value>
    void field(std::string_view key, const Value& value) {
        begin(key);
        put(value);
    }

    template <class Value>
    void field(std::string_view key, const std::vector<Value>& values) {
        begin(key);
        out_ << "[";
        std::string_view separator;
        for (const Value& value : values) {
            out_ << std::exchange(separator, ", ");
            put(value);
        }
        out_ << "]";
    }

    void close() { out_ << "\n}\n"; }

private:
    void begin(std::string_view key);
    /// A fraction, or an integer past 2^53, is a string.
    void put(const Number& number);
    void put(std::string_view text);
    void put(std::same_as<bool> auto truth) { out_ << (truth ? "true" : "false"); }

    TextWriter& out_;
    std::string_view separator_ = "{\n";
};

/// Every accessor throws InputError if the key is missing or holds something else.
class JsonRecord {
public:
    explicit JsonRecord(const Source& source);

    bool has(const std::string& key) const { return fields_.contains(key); }
    std::string text(const std::string& key) const;
    std::vector<std::string> texts(const std::string& key) const;
    bool truth(const std::string& key) const;
    Number number(const std::string& key) const;
    std::vector<Number> numbers(const std::string& key) const;
    /// Whole numbers of 32 bits, where -1 stands for `none`.
    std::vector<std::uint32_t> indices(const std::string& key) const;

    [[noreturn]] void fail(const Message& message) const;

    /// The scalars of one key, as they are spelt, end to end.
    struct Field {
        std::string spelling;
        std::vector<std::size_t> ends;
        bool is_list = false;
        bool is_nested = false;
    };

private:
    std::vector<std::string_view> scalars(const std::string& key, bool is_list) const;

    std::string file_;
    std::map<std::string, Field> fields_;
};

}  // namespace potentia::io::detail
