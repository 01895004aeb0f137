#pragma once

#include "app/cli/command.h"
#include "core/project/turn_filter.h"

namespace gleaner::cli {

/// The options that limit a command to some turns of the logs.
class LimitOptions {
public:
    void declare(const Command& command);
    /// Fails for a time that cannot be read.
    [[nodiscard]] TurnFilter filter() const;

private:
    TurnFilter m_filter;
    std::string m_since;
    std::string m_until;
};

} // namespace gleaner::cli
