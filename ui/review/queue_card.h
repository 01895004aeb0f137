#pragma once

#include "core/model/label.h"
#include "core/project/project.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QListView;

namespace gleaner::ui {

/// The rows that wait for the lead, by their texts, under a choice of which ones and above their count.
class QueueCard : public QFrame {
    Q_OBJECT

public:
    struct Name {
        const char* object = "";
        QString spoken{};
    };
    struct Names {
        Name choice;
        Name list;
        const char* count = "";
    };

    QueueCard(const Project& project, const Names& names, const QStringList& choices);

    [[nodiscard]] QComboBox& choice() const { return *m_choice; }
    [[nodiscard]] QListView& list() const { return *m_list; }

    /// Goes to that place, or to the first if there is none, and always emits `currentChanged`.
    void showRows(std::vector<UtteranceId> rows, int place, const QString& count);
    [[nodiscard]] const std::vector<UtteranceId>& rows() const;
    /// -1 without rows.
    [[nodiscard]] int place() const;
    /// 0 without rows.
    [[nodiscard]] UtteranceId current() const;

Q_SIGNALS:
    void currentChanged();

private:
    class Model;

    QComboBox* m_choice;
    QListView* m_list;
    QLabel* m_count;
    Model* m_model;
};

} // namespace gleaner::ui
