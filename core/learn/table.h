#pragma once

#include "core/learn/row_kernels.h"

#include <Eigen/Core>

namespace gleaner {

/// Rows of floats whose width is padded for the row kernels.
using Table = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline rows::Input input(const Table& table) {
    return {.data = table.data(), .width = table.cols(), .stride = table.cols()};
}

inline rows::Output output(Table& table) {
    return {.data = table.data(), .width = table.cols(), .stride = table.cols()};
}

/// For scratch space: the contents are lost, but it only ever allocates to grow.
inline void makeRoom(Table& table, Eigen::Index height, Eigen::Index width) {
    if (table.rows() < height || table.cols() != width) {
        table.resize(2 * height, width);
    }
}

} // namespace gleaner
