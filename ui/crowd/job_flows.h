#pragma once

#include "core/project/job_exchange.h"

class QWidget;

/// The questions that stand between a command and the open job.
namespace gleaner::ui {

class JobKeeper;
class Serving;

void askForNewJob(QWidget* parent, JobKeeper& keeper);
void askToCopyJob(QWidget* parent, JobKeeper& keeper);
void askToRenameJob(QWidget* parent, JobKeeper& keeper);
void askToRemoveJob(QWidget* parent, JobKeeper& keeper);

void startOpenJob(JobKeeper& keeper, std::int64_t pilot);
void askForPilot(QWidget* parent, JobKeeper& keeper);
void pauseOpenJob(JobKeeper& keeper);
void askToCloseJob(QWidget* parent, JobKeeper& keeper);

void askForInvitations(QWidget* parent, JobKeeper& keeper, const Serving& serving);
void askForCode(QWidget* parent, JobKeeper& keeper);
void askToExport(QWidget* parent, JobKeeper& keeper, JobPart part);

} // namespace gleaner::ui
