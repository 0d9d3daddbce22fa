#pragma once

// A JSON answer is one object whose values are scalars or lists of scalars. These two classes write
// and read that shape a value at a time, with no tree in memory and no number through a double.

#include <potentia/graph/message.hpp>
#include <potentia/io/answer_value.hpp>
#include <potentia/io/source.hpp>
#include <potentia/io/text/text_writer.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace potentia::io::detail {

class JsonWriter {
public:
    explicit JsonWriter(TextWriter& out) : out_(&out) {}
    /// Writes nothing, but keeps the value of that key for picked().
    explicit JsonWriter(std::string_view wanted) : wanted_(wanted) {}

    template <class Value>
    void field(std::string_view key, const Value& value) {
        if (out_ != nullptr) {
            begin(key);
            put(value);
        } else if (key == wanted_) {
            using Scalar = std::conditional_t<std::convertible_to<Value, std::string_view>,
                                              std::string, Number>;
            picked_.emplace<std::conditional_t<std::same_as<Value, bool>, bool, Scalar>>(value);
        }
    }

    /// A list of `spell` of each value, which gives a string or a number.
    template <class Value, class Spell = std::identity>
    void field(std::string_view key, const std::vector<Value>& values, Spell spell = {}) {
        if (out_ != nullptr) {
            begin(key);
            *out_ << "[";
            std::string_view separator;
            for (const Value& value : values) {
                *out_ << std::exchange(separator, ", ");
                put(spell(value));
            }
            *out_ << "]";
        } else if (key == wanted_) {
            using Item = std::conditional_t<std::same_as<Value, std::string>, Value, Number>;
            auto& list = picked_.emplace<std::vector<Item>>(values.size());
            std::ranges::transform(values, list.begin(), spell);
        }
    }

    void close() { *out_ << "\n}\n"; }
    AnswerValue picked() && { return std::move(picked_); }

private:
    void begin(std::string_view key);
    /// A fraction, or an integer past 2^53, is a string.
    void put(const Number& number);
    void put(std::string_view text);
    void put(std::same_as<bool> auto truth) { *out_ << (truth ? "true" : "false"); }

    TextWriter* out_ = nullptr;
    std::string_view separator_ = "{\n";
    std::string_view wanted_;
    AnswerValue picked_;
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
