#pragma once

class QWidget;

namespace gleaner::ui {

class JobKeeper;

/// A card with the open job's texts, validators, quality checks and limits.
QWidget* makeTaskSettings(JobKeeper& keeper);

} // namespace gleaner::ui
