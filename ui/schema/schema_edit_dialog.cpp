#include "ui/schema/schema_edit_dialog.h"

#include "core/task/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"

#include <QLineEdit>

namespace gleaner::ui {

SchemaEditDialog::SchemaEditDialog(QWidget* parent, Session& session, SchemaEdit::Kind kind, NameId name)
    : QDialog(parent), m_session(session), m_edit{.kind = kind, .name = name},
      m_name(session.vocabulary().fullName(name)), m_impact(plainLabel()), m_samples(clipped(hintLabel())) {
    setWindowTitle(QStringList{tr("Rename"), tr("Merge"), tr("Move"), tr("Delete")}.at(kind));
    auto* column = new QVBoxLayout(this);
    column->addWidget(clipped(headingLabel(
        QStringList{tr("Rename “%1” to"), tr("Merge “%1” into"), tr("Move “%1” to"), tr("Delete “%1”")}.at(kind).arg(
            m_name))));
    const int em = fontMetrics().height();
    m_edit.seenName = session.vocabulary().schema().entries(name.kind).at(name.id).name;
    if (kind == SchemaEdit::rename) {
        m_newName = new QLineEdit(qt(m_edit.seenName));
        m_newName->setObjectName(QStringLiteral("newName"));
        m_newName->setAccessibleName(tr("The new name"));
        m_newName->selectAll();
        column->addWidget(m_newName);
        connect(m_newName, &QLineEdit::textChanged, this, &SchemaEditDialog::preview);
    } else if (kind != SchemaEdit::remove) {
        m_picker = new Picker("picker", "choices", tr("Names"));
        m_picker->setPlaceholder(tr("Type a few letters"));
        m_picker->setMinimumHeight(12 * em);
        column->addWidget(m_picker, 1);
        connect(m_picker, &Picker::queryChanged, this, &SchemaEditDialog::showTargets);
        connect(m_picker, &Picker::highlightChanged, this, &SchemaEditDialog::preview);
        connect(m_picker, &Picker::chosen, this,
                [this](int line) { m_targets.at(line).id == m_edit.target ? m_proceed->click() : preview(); });
    }
    m_impact->setObjectName(QStringLiteral("impact"));
    m_impact->setWordWrap(true);
    m_impact->setMinimumSize(32 * em, 3 * em);
    m_samples->setMinimumHeight(6 * em);
    for (QLabel* label : {m_impact, m_samples}) {
        label->setAlignment(Qt::AlignTop);
        column->addWidget(label);
    }
    m_proceed = addDialogButtons(this, windowTitle());
    connect(this, &QDialog::accepted, this, &SchemaEditDialog::apply);
    m_picker != nullptr ? showTargets() : preview();
}

void SchemaEditDialog::showTargets() {
    const Vocabulary& vocabulary = m_session.vocabulary();
    const NameKind kind = m_edit.kind == SchemaEdit::move ? NameKind::domain : m_edit.name.kind;
    const Schema::Entry* own = vocabulary.schema().find(m_edit.name);
    const PickerQuery query = m_picker->query();
    std::map<std::pair<int, QString>, NameId> ranked;
    for (const auto& [id, entry] : vocabulary.schema().entries(kind)) {
        const NameId name{kind, id};
        const bool isOwn =
            name == m_edit.name || (m_edit.kind == SchemaEdit::move && own != nullptr && id == own->domain);
        if (const std::optional<int> score = query.fit(vocabulary.fullName(name)); score && !isOwn) {
            ranked[{-*score, vocabulary.fullName(name)}] = name;
        }
    }
    m_targets.clear();
    std::vector<PickerLine> lines;
    for (const auto& [rank, name] : ranked) {
        m_targets.push_back(name);
        lines.push_back({.title = rank.second, .swatch = vocabulary.colourOf(name)});
    }
    m_picker->setLines(std::move(lines), query.text.isEmpty() ? -1 : 0);
}

void SchemaEditDialog::preview() {
    m_edit.newName = m_newName != nullptr ? m_newName->text().toStdString() : std::string();
    m_edit.target =
        m_picker != nullptr && m_picker->highlighted() >= 0 ? m_targets.at(m_picker->highlighted()).id : noId;
    m_proceed->setEnabled(false);
    m_session.run(
        m_previewJob,
        [edit = m_edit](const Project& project, Progress& progress) { return impactOf(project, edit, progress); },
        [this](const Result<Impact>& impact) {
            if (impact) {
                showImpact(*impact);
            } else {
                m_impact->setText(impact.error().message);
                m_samples->clear();
            }
        });
}

void SchemaEditDialog::showImpact(const Impact& impact) {
    const auto count = [](std::int64_t number) { return static_cast<int>(number); };
    QStringList sentences{tr("This touches %Ln training row(s)", nullptr, count(impact.rows.train)) + u' ' +
                          tr("and %Ln test row(s).", nullptr, count(impact.rows.test))};
    const bool removes = m_edit.kind == SchemaEdit::remove;
    if (impact.intents > 0) {
        sentences << (removes ? tr("It deletes %Ln intent(s).", nullptr, count(impact.intents))
                              : tr("It moves %Ln intent(s), and merges any with the same name.", nullptr,
                                   count(impact.intents)));
    }
    if (impact.spans > 0) {
        sentences << (removes ? tr("It removes %Ln span(s).", nullptr, count(impact.spans))
                              : tr("It changes %Ln span(s).", nullptr, count(impact.spans)));
    }
    if (impact.losingLabel > 0) {
        sentences << tr("It returns %Ln row(s) to the pool, without a label.", nullptr, count(impact.losingLabel));
    }
    m_impact->setText((sentences << tr("You can undo it.")).join(u' '));
    QStringList samples;
    std::ranges::transform(impact.samples, std::back_inserter(samples), oneLine);
    m_samples->setText(samples.join(u'\n'));
    m_proceed->setEnabled(true);
    if (removes) {
        m_proceed->setFocus();
    }
}

void SchemaEditDialog::apply() {
    const QString title =
        QStringList{tr("renaming “%1”"), tr("merging “%1”"), tr("moving “%1”"), tr("deleting “%1”")}.at(m_edit.kind);
    m_session.edit(title.arg(m_name), [edit = m_edit](const Project& project, Progress& progress) {
        return editSchema(project, edit, progress);
    });
}

} // namespace gleaner::ui
