#pragma once

#include "core/model/job_design.h"

#include <QString>

/// A job's design as JSON, as `docs/crowd.md` describes it.
namespace gleaner {

/// Only a project's own copy has the ids of its names.
enum class DesignFor : std::uint8_t { person, project };

std::string jsonOf(const JobDesign& job, DesignFor reader);

/// What the JSON leaves out is as in `defaults`. Fails with the `source`, the key and the cause.
JobDesign designIn(std::string_view json, const QString& source, DesignFor writer, JobDesign defaults = {});
JobDesign readDesign(const QString& path, JobDesign defaults);

} // namespace gleaner
