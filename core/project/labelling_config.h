#pragma once

#include "core/model/schema.h"

#include <QString>

namespace gleaner {

/// The XML that sets up a Label Studio project for a batch that is sent there, with the schema's intents and slots.
QString labelStudioConfig(const Schema& schema, bool hasJudgments);

} // namespace gleaner
