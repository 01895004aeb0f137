#include "ui/browser/row_dialog.h"

#include "core/project/tagging.h"
#include "core/text/tokenizer.h"
#include "ui/browser/rows_model.h"
#include "ui/editor/annotation_editor.h"
#include "ui/editor/guide_panel.h"
#include "ui/editor/offers.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QSplitter>

namespace gleaner::ui {

RowDialog::RowDialog(QWidget* parent, Session& session, const ListedRow& row)
    : RowDialog(parent, session, row, {}, [&session, row](const Annotation& answer) {
          const auto store = [&](const Project& project, Progress&) {
              return annotate(project, {.id = session.idFor(row.utterance, answer),
                                        .utterance = row.utterance,
                                        .annotation = answer,
                                        .seenAt = session.seenAt(row.seenAt)})
                  .map([](Revision revision) { return Edited{.revision = revision, .rows = 1}; });
          };
          return (annotationOf(row) == answer && !row.isDisputed) || session.editNow(tr("the edit of a row"), store);
      }) {}

RowDialog::RowDialog(QWidget* parent, Session& session, const ListedRow& row, std::span<const Annotation> rivals,
                     const Save& store)
    : QDialog(parent) {
    setWindowTitle(tr("Edit a row"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* editor = m_editor = new AnnotationEditor(session);
    auto* guide = new GuidePanel(session);
    auto* guideCard = new QFrame;
    makeCard(guideCard)->addWidget(guide);
    QPushButton* cancel = button("cancel", tr("Cancel  (Esc)"));
    QPushButton* save = button("save", tr("Save  (Enter)"), Emphasis::primary);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(editor->action("unsupported")));
    buttons->addWidget(buttonFor(editor->action("junk")));
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->addWidget(splitter("rowSplit", Qt::Horizontal, {editor, 5}, {guideCard, 2}), 1);
    column->addLayout(buttons);
    resize(parent->window()->size() * 0.92);

    const Batch batch{.domain = row.row.meaning.domain.empty() ? defaultDomain : row.row.meaning.domain,
                      .mode = {.isBlind = labelRoleOf(session.project(), row.utterance) == Role::test}};
    const BatchItem item{.utterance = row.utterance,
                         .twin = twinKeyOf(row.row.text),
                         .text = row.row.text,
                         .metadata = row.row.metadata,
                         .annotation = annotationOf(row),
                         .accepted = row.row.meaning};
    session.advice().refresh();
    editor->setOffersShown(!batch.mode.isBlind || !rivals.empty());
    editor->edit(!rivals.empty() ? sheetFor(item.text, rivals)
                                 : sheetFor(item, batch, session.advice().adviser(), session.vocabulary()),
                 batch.domain);
    editor->setFocus();
    guide->prepareFor({&item, 1});
    guide->showSubject({row.utterance, row.row.text, row.row.metadata, batch.mode.isBlind}, editor->labelInView());

    session.keys().add(this, "undo", [this] { m_edits.turn(Turn::undo); });
    session.keys().add(this, "redo", [this] { m_edits.turn(Turn::redo); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, editor->action("save"), &QAction::trigger);
    connect(editor, &AnnotationEditor::labelInViewChanged, guide, [=] { guide->showLabel(editor->labelInView()); });
    connect(editor, &AnnotationEditor::edited, this, [this, editor, batch](const Sheet& before) {
        m_edits.push({.title = {}, .turn = [=, after = editor->sheet()](Turn way, const UndoStep::Finished& finished) {
                          editor->edit(way == Turn::undo ? before : after, batch.domain);
                          finished(true);
                      }});
    });
    connect(editor, &AnnotationEditor::submitted, this,
            [this, store](const Annotation& answer) { store(answer) ? accept() : void(); });
}

void RowDialog::reject() {
    if (m_editor->sheet().isEdited()) {
        confirm(this, tr("Leave this row without saving your changes?"), tr("Drop the changes"),
                [this] { done(Rejected); });
    } else {
        QDialog::reject();
    }
}

} // namespace gleaner::ui
