#include "ui/crowd/results_import.h"

#include "core/task/tr.h"
#include "ui/files/bad_rows_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>

namespace gleaner::ui {
namespace {

std::string choiceIn(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

/// The preview shows the mapped columns first, since a platform's file has dozens of others.
class ColumnsDialog : public QDialog {
public:
    ColumnsDialog(QWidget* parent, ResultPreview preview, const JobDesign& job)
        : QDialog(parent), m_preview(std::move(preview)),
          m_table(new TextTableView("resultRows", Tr::tr("The file’s first rows"))), m_answerForm(new QFormLayout) {
        m_worker = columnBox("workerColumn", Tr::tr("Worker"), m_preview.guessed.worker);
        m_seconds = columnBox("secondsColumn", Tr::tr("Seconds taken"), m_preview.guessed.seconds);
        m_intent = columnBox("intentColumn", Tr::tr("Intent"), m_preview.guessed.intent);
        m_usualIntent = new QComboBox;
        m_usualIntent->setObjectName(QStringLiteral("usualIntent"));
        m_usualIntent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_usualIntent->addItem(dash());
        for (const IntentDesign& intent : job.intents) {
            if (intent.isUsed) {
                m_usualIntent->addItem(oneLine(intent.name), qt(intent.name));
            }
        }
        auto* form = new QFormLayout;
        for (QComboBox* box : {m_worker, m_seconds, m_intent}) {
            form->addRow(box->accessibleName(), box);
        }
        form->addRow(Tr::tr("Or else the intent"), m_usualIntent);
        QPushButton* more = button("addAnswer", Tr::tr("Another &answer"));
        auto* top = new QHBoxLayout;
        addCard(top, 2)->addLayout(form);
        auto* answers = new QFrame;
        answers->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        QVBoxLayout* inside = makeScrollingCard(answers);
        inside->addLayout(m_answerForm);
        inside->addWidget(more, 0, Qt::AlignRight);
        inside->addStretch();
        top->addWidget(answers, 3);
        auto* column = new QVBoxLayout(this);
        column->addWidget(
            hintLabel(Tr::tr("Which column holds what? An answer is a phrasing or a judgment, and its task "
                             "is the one that Gleaner exported. A phrasing without a task needs an intent.")));
        column->addLayout(top);
        column->addWidget(m_table, 1);
        m_import = addDialogButtons(this, Tr::tr("Import"));
        resize(58 * fontMetrics().height(), 32 * fontMetrics().height());

        std::ranges::for_each(m_preview.guessed.answers, std::bind_front(&ColumnsDialog::addAnswer, this));
        if (m_answers.empty()) {
            addAnswer({});
        }
        connect(more, &QPushButton::clicked, this, [this] { addAnswer({}); });
        showRows();
    }

    [[nodiscard]] ResultImport requestFor(const QString& file) const {
        return {.file = file, .columns = columns(), .intent = choiceIn(m_usualIntent)};
    }

private:
    QComboBox* columnBox(const char* name, const QString& title, const std::string& guess) {
        auto* box = new QComboBox;
        box->setObjectName(QLatin1String(name));
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
        box->addItem(dash());
        for (const std::string& column : m_preview.names) {
            box->addItem(oneLine(column), qt(column));
        }
        box->setCurrentIndex(std::max(0, box->findData(qt(guess))));
        connect(box, &QComboBox::activated, this, &ColumnsDialog::showRows);
        return box;
    }

    void addAnswer(const ResultColumns::Answer& guess) {
        const auto& [answer, task] = m_answers.emplace_back(columnBox("answerColumn", Tr::tr("Answer"), guess.answer),
                                                            columnBox("taskColumn", Tr::tr("Task"), guess.task));
        auto* row = new QHBoxLayout;
        row->addWidget(answer, 1);
        row->addWidget(plainLabel(Tr::tr("to the task")));
        row->addWidget(task, 1);
        m_answerForm->addRow(plainLabel(Tr::tr("Answer")), row);
    }

    [[nodiscard]] ResultColumns columns() const {
        ResultColumns mapped{
            .worker = choiceIn(m_worker), .intent = choiceIn(m_intent), .seconds = choiceIn(m_seconds)};
        for (const auto& [answer, task] : m_answers) {
            if (answer->currentIndex() > 0) {
                mapped.answers.push_back({.answer = choiceIn(answer), .task = choiceIn(task)});
            }
        }
        return mapped;
    }

    void showRows() {
        const int widestCell = 20 * fontMetrics().height();
        TextTable table(m_preview.rows.size() + 1);
        std::set<std::size_t> shown;
        const auto add = [&](std::size_t column, const QString& role) {
            const QString name = oneLine(m_preview.names.at(column));
            table.front() << (role.isEmpty() ? name : Tr::tr("%1: %2").arg(role, name));
            for (std::size_t line = 1; const std::vector<std::string>& row : m_preview.rows) {
                table[line++] << (column < row.size()
                                      ? fontMetrics().elidedText(oneLine(row[column]), Qt::ElideRight, widestCell)
                                      : QString());
            }
            shown.insert(column);
        };
        std::vector<const QComboBox*> boxes{m_worker};
        for (const auto& [answer, task] : m_answers) {
            boxes.insert(boxes.end(), {answer, task});
        }
        boxes.insert(boxes.end(), {m_intent, m_seconds});
        for (const QComboBox* box : boxes) {
            if (box->currentIndex() > 0) {
                add(box->currentIndex() - 1, box->accessibleName());
            }
        }
        for (std::size_t column = 0; column < m_preview.names.size(); ++column) {
            shown.contains(column) ? void() : add(column, {});
        }
        m_table->setWordColumns(static_cast<int>(table.front().size()));
        m_table->setTable(table);
        m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_import->setEnabled(m_worker->currentIndex() > 0 && !columns().answers.empty());
    }

    ResultPreview m_preview;
    TextTableView* m_table;
    QFormLayout* m_answerForm;
    QComboBox* m_worker = nullptr;
    QComboBox* m_seconds = nullptr;
    QComboBox* m_intent = nullptr;
    QComboBox* m_usualIntent = nullptr;
    std::vector<std::pair<QComboBox*, QComboBox*>> m_answers;
    QPushButton* m_import = nullptr;
};

} // namespace

ResultsImport::ResultsImport(JobKeeper& keeper, QWidget* page) : m_keeper(keeper), m_page(page) {}

void ResultsImport::askForFile() {
    QFileDialog* dialog = fileDialog(m_page, tr("Import results"), {tr("Tables (*.csv *.tsv)"), tr("All files (*)")},
                                     [this](const QStringList& files) { preview(files.front()); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void ResultsImport::preview(const QString& file) {
    m_job.start([file](Progress&) { return previewResults(file); },
                [this, file](Result<ResultPreview> preview) {
                    if (m_keeper.session().succeeded(preview)) {
                        auto* dialog = new ColumnsDialog(m_page, std::move(*preview), m_keeper.design());
                        dialog->setWindowTitle(tr("Import %1").arg(QFileInfo(file).fileName()));
                        connect(dialog, &QDialog::accepted, this,
                                [this, dialog, file] { start(dialog->requestFor(file)); });
                        dialog->open();
                    }
                });
}

void ResultsImport::start(const ResultImport& request) {
    m_keeper.run([request](const Project& project, JobId job,
                           Progress& progress) { return importResults(project, job, request, progress); },
                 std::bind_front(&ResultsImport::finish, this, request));
}

void ResultsImport::finish(ResultImport request, const Result<ImportedResults>& result) {
    if (!result && result.error().kind == Error::Kind::badRows && !request.skipsBad) {
        auto* dialog = new BadRowsDialog(m_page, tr("Bad rows"), result.error().message, result.error().badRows,
                                         tr("Import the other rows"));
        request.skipsBad = true;
        connect(dialog, &QDialog::accepted, this, [this, request] { start(request); });
        dialog->open();
    } else if (m_keeper.session().succeeded(result)) {
        Q_EMIT m_keeper.session().noticed(
            {.text = result->sentence(),
             .action = result->refused.count > 0 ? tr("Show the refused") : QString(),
             .act = [page = m_page, rows = result->refused] {
                 (new BadRowsDialog(page, tr("Refused answers"), tr("These answers were not taken."), rows))->open();
             }});
    }
}

} // namespace gleaner::ui
