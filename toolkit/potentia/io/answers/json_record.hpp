#pragma once

// A JSON answer is one object whose values are scalars or lists of scalars. This reads that shape
// with no tree in memory, and no number through a double.

#include <potentia/graph/message.hpp>
#include <potentia/io/answer_value.hpp>
#include <potentia/io/source.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace potentia::io::detail {

/// Every accessor throws InputError if the key is missing or holds something else.
class JsonRecord {
public:
    explicit JsonRecord(const Source& source);

    bool has(const std::string& key) const { return fields_.contains(key); }
    std::string text(const std::string& key) const;
    std::vector<std::string> texts(const std::string& key) const;
    Number number(const std::string& key) const;
    std::vector<Number> numbers(const std::string& key) const;
    /// Whether the key holds that value.
    bool holds(const std::string& key, const AnswerValue& value) const;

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
