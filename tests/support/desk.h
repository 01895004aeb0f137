#pragma once

#include "tests/support/window_driver.h"
#include "ui/editor/annotation_editor.h"
#include "ui/editor/utterance_view.h"

namespace gleaner::test {

/// A project with one batch, and the window open on its first utterance.
struct Desk : Sandbox {
    std::vector<std::string> order;
    std::unique_ptr<WindowDriver> user;

    /// The batch holds all the pool. Without labels to learn from, it is blind, in a project with a few names.
    explicit Desk(const std::vector<Row>& pool, const std::vector<Row>& labels = {});

    void reopen();
    [[nodiscard]] ui::AnnotationEditor* editor() const { return user->find<ui::AnnotationEditor>(); }
    [[nodiscard]] ui::UtteranceView* view() const { return user->find<ui::UtteranceView>(); }
    [[nodiscard]] std::string shown() const { return view()->accessibleName().toStdString(); }
    [[nodiscard]] Meaning draft() const { return editor()->draft().annotation().meaning; }
    Meaning lastSaved() { return exported(ExportPart::train).back().meaning; }

    /// The middle of the text between these offsets.
    [[nodiscard]] QPoint pointAt(int start, int end) const;
    void drag(QPoint from, QPoint to) const;
};

} // namespace gleaner::test
