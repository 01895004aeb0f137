#pragma once

#include "core/formats/logs/mask_numbers.h"

#include <functional>
#include <optional>

namespace gleaner {

/// Gives a text's replacement, if it needs one.
using FieldMask = std::function<std::optional<std::string>(std::string_view, NumberSetting)>;

/// As its key suggests.
void maskField(std::string_view key, std::string& value, const FieldMask& mask);
/// Masks the values of stored JSON at any depth, each as its key suggests. All other bytes stay. `usual` is the setting
/// under a key that suggests none.
void maskFields(std::string& json, NumberSetting usual, const FieldMask& mask);

} // namespace gleaner
