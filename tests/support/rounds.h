#pragma once

#include "tests/support/sandbox.h"

#include <map>

namespace gleaner::test {

/// A project of synthetic traffic in which cinema is new, and an annotator who knows every answer.
struct NewDomain : Sandbox {
    explicit NewDomain(bool hasTestRows = true);

    /// The first so many of its rows, each in ten seconds. Noise is unsupported.
    void tag(BatchId id, std::size_t rows = std::numeric_limits<std::size_t>::max());
    /// Selects a batch for cinema, and tags it.
    BatchId round(std::int64_t size = 30);

    std::map<std::string, Meaning> truths;
};

} // namespace gleaner::test
