#include "ui/results/result_flows.h"

#include "core/project/other_models.h"
#include "core/project/test_set.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"
#include "ui/charts/html_report.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QDesktopServices>
#include <QFormLayout>
#include <QSpinBox>

#include <cmath>

namespace gleaner::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::ResultFlows)
};

QString withFirstRows(const Error& error) {
    constexpr std::size_t most = 5;
    QStringList lines{error.message};
    for (const BadRow& row : std::span(error.badRows.listed).first(std::min(most, error.badRows.listed.size()))) {
        lines << describe(row);
    }
    return lines.join(QStringLiteral("\n\n"));
}

void importAs(Session& session, const PredictionImport& request, const std::function<void(const QString&)>& imported) {
    if (!session.mayWrite()) {
        return;
    }
    session.run(
        session.editJob(),
        [request](const Project& project, Progress& progress) { return importPredictions(project, request, progress); },
        [&session, imported](const Result<ImportedPredictions>& result) {
            if (session.succeeded(
                    result.map_error([](const Error& error) { return Error{withFirstRows(error), error.kind}; }))) {
                session.refresh();
                imported(qt(result->model.name));
                Q_EMIT session.noticed({.text = result->sentence()});
            }
        });
}

} // namespace

void askForTestSet(QWidget* parent, Session& session, std::function<void(BatchId)> tag) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Words::tr("Build a test set"));
    QSpinBox* size = spinBox("testSetSize", TestSetRequest::smallestSize, TestSetRequest::largestSize);
    QLabel* precision = hintLabel();
    auto* form = new QFormLayout(dialog);
    form->addRow(hintLabel(Words::tr(
        "This samples all traffic, labelled or not, with more of the rare domains and of what the model is "
        "unsure about. "
        "The batch is tagged blind, and its rows are weighted back, so the results estimate live traffic. "
        "A sampled text that you have labelled before is tagged again, and the measured model never sees it.")));
    form->addRow(Words::tr("&Utterances"), size);
    form->addRow(precision);
    addDialogButtons(dialog, Words::tr("Draw the sample"));
    dialog->setMinimumWidth(32 * dialog->fontMetrics().height());
    QObject::connect(size, &QSpinBox::valueChanged, precision, [precision](int rows) {
        const double margin = 100 * errorsFor95 * std::sqrt(0.1 * 0.9 / rows);
        precision->setText(
            Words::tr("An error rate near a tenth is then known to about ±%L1 points.").arg(margin, 0, 'f', 1));
    });
    size->setValue(static_cast<int>(TestSetRequest().size));
    QObject::connect(dialog, &QDialog::accepted, parent, [&session, size, tag = std::move(tag)] {
        const TestSetRequest request{.size = size->value()};
        session.edit(
            Words::tr("the test set"),
            [request](const Project& project, Progress& progress) { return buildTestSet(project, request, progress); },
            [&session, tag](const Edited& built) {
                Q_EMIT session.noticed({.text = aboutTestSet(built),
                                        .action = built.batch != 0 ? Words::tr("Tag it now") : QString(),
                                        .act = [tag, built] { tag(built.batch); }});
            });
    });
    dialog->open();
}

void askForPredictions(QWidget* parent, Session& session, std::function<void(const QString&)> imported) {
    const auto name = [parent, &session, imported = std::move(imported)](const QStringList& files) {
        askForText(
            parent, Words::tr("Another model"), Words::tr("The model’s name, which every figure of it will bear"),
            qt(modelNameFor(files.front())), Words::tr("Import"), [=, &session](const QString& typed) {
                const bool isTaken = std::ranges::count(otherModelNames(session.project()),
                                                        twinKeyOf(typed.toStdString()), twinKeyOf) > 0;
                const auto proceed = [=, &session] {
                    importAs(session, {.files = files, .name = typed.toStdString(), .replaces = isTaken}, imported);
                };
                isTaken ? confirm(parent, Words::tr("Replace the predictions of “%1”?").arg(typed),
                                  Words::tr("Replace"), proceed)
                        : proceed();
            });
    };
    QFileDialog* dialog = fileDialog(
        parent,
        Words::tr("Predictions: a table of truth, predicted and confidence, rows, or Rasa’s intent_errors.json"),
        {Words::tr("Predictions (*.csv *.tsv *.jsonl *.json *.gz)"), Words::tr("All files (*)")}, name);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void askToRemovePredictions(QWidget* parent, Session& session, const std::string& name) {
    confirm(parent, Words::tr("Remove the predictions of “%1” from the project?").arg(qt(name)), Words::tr("Remove"),
            [&session, name] {
                session.edit({}, [name](const Project& project, Progress&) {
                    return removeOtherModel(project, name).map([] { return Edited(); });
                });
            });
}

void askForReport(QWidget* parent, Session& session, Job& job, ReportRequest request,
                  std::optional<Section> simulation) {
    const auto write = [&session, &job, request = std::move(request),
                        simulation = std::move(simulation)](const QString& path) {
        const auto operation = [=](const Project& project, Progress& progress) {
            return checkReportPath(path)
                .and_then([&] { return reportOn(project, request, progress); })
                .and_then([&](Report report) {
                    if (simulation) {
                        report.sections.push_back(*simulation);
                    }
                    return writeHtml(report, path);
                });
        };
        session.run(job, operation, [&session, path](const Result<void>& result) {
            if (session.succeeded(result)) {
                Q_EMIT session.noticed({.text = Words::tr("Wrote %1.").arg(QDir::toNativeSeparators(path)),
                                        .action = Words::tr("Open it"),
                                        .act = [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }});
            }
        });
    };
    saveDialog(parent, Words::tr("Write a report"), {Words::tr("Web page (*.html)")},
               titleOfProject(session.project().path()) + Words::tr("-report"), write)
        ->open();
}

} // namespace gleaner::ui
