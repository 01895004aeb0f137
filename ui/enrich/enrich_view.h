#pragma once

#include "core/project/enriching.h"
#include "ui/session/session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace gleaner::ui {

class EnrichForm;
class GeneratedRowsView;
class TextTableView;

/// Generates rows, shows them with their measured effect, and keeps or removes them.
class EnrichView : public QWidget {
    Q_OBJECT

public:
    explicit EnrichView(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addPreviewCard(QBoxLayout* column);
    void addKeptCard(QBoxLayout* column);

    void preview();
    void measure();
    void keep();
    /// What is shown must be what would be kept.
    void dropPreview();
    void loadKept();
    void removeKept();
    void showState();

    Session& m_session;
    std::shared_ptr<const Enrichment> m_enrichment;
    std::vector<KeptEnrichment> m_kept;
    EnrichForm* m_form;
    QPushButton* m_preview;
    QLabel* m_about;
    GeneratedRowsView* m_rows;
    QLabel* m_finding;
    TextTableView* m_effect;
    QPushButton* m_keep;
    QWidget* m_keptCard = nullptr;
    TextTableView* m_keptTable;
    QPushButton* m_remove;
    Job m_work;
    Job m_lister;
};

} // namespace gleaner::ui
