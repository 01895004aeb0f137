#pragma once

#include "core/model/row.h"
#include "core/project/project.h"
#include "core/task/progress.h"

#include <functional>
#include <span>

namespace gleaner {

/// A model's reading of a text, by name. Without a domain it says "out of domain".
struct Reading {
    Meaning guess;
    double confidence = 0;
    double slotConfidence = 1;
};

struct PredictRequest {
    QString file;
    std::string format{};
    std::size_t readings = 1;
};

/// Trains on all labels, and hands over each row of the file in order with its readings, the most confident first.
Result<void> predictFile(const Project& project, const PredictRequest& request,
                         const std::function<void(const Row&, std::span<const Reading>)>& consume, Progress& progress);

} // namespace gleaner
