#pragma once

#include <potentia/graph/error.hpp>

namespace potentia::io {

using potentia::InputError;

}  // namespace potentia::io
