#pragma once

#include "core/project/lead_report.h"
#include "ui/session/session.h"

/// The results page's commands, from their first question to their last notice.
namespace gleaner::ui {

/// `tag` is called if the user goes on to the batch.
void askForTestSet(QWidget* parent, Session& session, std::function<void(BatchId)> tag);

void askForPredictions(QWidget* parent, Session& session, std::function<void(const QString& name)> imported);
void askToRemovePredictions(QWidget* parent, Session& session, const std::string& name);

void askForReport(QWidget* parent, Session& session, Job& job, ReportRequest request,
                  std::optional<Section> simulation);

} // namespace gleaner::ui
