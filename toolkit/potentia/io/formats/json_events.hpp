#pragma once

#include <nlohmann/json.hpp>

namespace potentia::io::detail {

/// The events of nlohmann/json's parser, with each scalar as it is spelt, so that no number goes
/// through a double.
class JsonEvents : public nlohmann::json::json_sax_t {
public:
    bool boolean(bool value) final { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) final { return add(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) final { return add(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) final { return add(text); }
    bool string(std::string& value) final { return add(value); }
    bool binary(binary_t& /*value*/) final { return false; }
    bool start_object(std::size_t /*size*/) final { return open(false); }
    bool start_array(std::size_t /*size*/) final { return open(true); }
    bool end_object() final { return --depth_ >= 0; }
    bool end_array() final { return --depth_ >= 0; }

protected:
    static constexpr int deepest_nesting = 64;

    virtual bool add(std::string_view spelling) = 0;
    /// Must add 1 to depth_.
    virtual bool open(bool is_list) = 0;

    int depth_ = 0;
};

}  // namespace potentia::io::detail
