#pragma once

#include "core/model/cost_model.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QPushButton;

namespace gleaner::ui {

/// Chooses, edits and saves cost models. An edit applies at once, and is stored only under a name.
class CostEditor : public QWidget {
    Q_OBJECT

public:
    explicit CostEditor(Session& session);

    /// Without a name while it differs from the stored one.
    [[nodiscard]] const CostModel& current() const { return m_current; }
    [[nodiscard]] const std::vector<CostModel>& all() const { return m_all; }

    /// Reads the project's cost models again.
    void reload();

Q_SIGNALS:
    void changed();

private:
    void choose(CostModel model);
    void edit(CostModel model);
    void showCurrent();
    void askToSave();
    void askToRemove();
    [[nodiscard]] bool isOwn() const;

    Session& m_session;
    std::vector<CostModel> m_all;
    CostModel m_chosen; ///< As it is stored.
    CostModel m_current;
    QComboBox* m_models = nullptr;
    QDoubleSpinBox* m_incorrect;
    QDoubleSpinBox* m_unknown;
    QPushButton* m_byIntent;
    QPushButton* m_remove;
};

} // namespace gleaner::ui
