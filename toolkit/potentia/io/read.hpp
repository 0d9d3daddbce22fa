#pragma once

// read<Problem>(source, options), for each of our problems.

#include <potentia/task/periods/input.hpp>
#include <potentia/task/pipeline/input.hpp>
#include <potentia/task/rank/input.hpp>
#include <potentia/task/requirements/input.hpp>
