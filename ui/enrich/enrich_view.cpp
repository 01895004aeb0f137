#include "ui/enrich/enrich_view.h"

#include "core/project/enrichment_effect.h"
#include "ui/enrich/enrich_form.h"
#include "ui/enrich/generated_rows_view.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>

namespace gleaner::ui {

EnrichView::EnrichView(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_form(new EnrichForm),
      m_preview(button("previewRows", tr("&Preview"), Emphasis::primary)), m_about(hintLabel()),
      m_rows(new GeneratedRowsView), m_finding(plainLabel()),
      m_effect(new TextTableView("enrichEffect", tr("Effect on the slot error rate"))),
      m_keep(button("keepRows", tr("&Keep these rows"), Emphasis::primary)),
      m_keptTable(new TextTableView("enrichments", tr("Kept enrichments"), 4)),
      m_remove(button("removeEnrichment", tr("&Remove its rows"))) {
    setObjectName(QStringLiteral("enrichView"));
    auto* settings = new QFrame;
    QVBoxLayout* left = makeCard(settings);
    QScrollArea* form = scrolling(m_form);
    form->setMinimumWidth(m_form->minimumSizeHint().width() + gap);
    left->addWidget(form, 1);
    left->addWidget(m_preview);
    auto* results = new QWidget;
    auto* right = new QVBoxLayout(results);
    right->setContentsMargins({});
    right->setSpacing(gap);
    addPreviewCard(right);
    addKeptCard(right);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter("enrichSplit", Qt::Horizontal, {settings, 1}, {results, 3}));
    setFocusProxy(m_form);

    const auto offerNames = [this] { m_form->offer(m_session.vocabulary().schema()); };
    connect(m_form, &EnrichForm::changed, this, &EnrichView::dropPreview);
    connect(m_preview, &QPushButton::clicked, this, &EnrichView::preview);
    connect(m_keep, &QPushButton::clicked, this, &EnrichView::keep);
    connect(m_remove, &QPushButton::clicked, this, &EnrichView::removeKept);
    connect(m_keptTable, &QTreeWidget::currentItemChanged, this, &EnrichView::showState);
    connect(&m_work, &Job::runningChanged, this, &EnrichView::showState);
    connect(&session.editJob(), &Job::runningChanged, this, &EnrichView::showState);
    connect(&session, &Session::vocabularyChanged, this, offerNames);
    connect(&session, &Session::statusChanged, this, &EnrichView::loadKept);
    connect(&session, &Session::edited, this, &EnrichView::dropPreview);
    connect(&session, &Session::purged, this, &EnrichView::dropPreview);
    offerNames();
    dropPreview();
}

void EnrichView::addPreviewCard(QBoxLayout* column) {
    m_about->setObjectName(QStringLiteral("aboutPreview"));
    m_finding->setObjectName(QStringLiteral("enrichFinding"));
    m_finding->setWordWrap(true);
    m_effect->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* card = addCard(column, 1);
    card->addWidget(headingLabel(tr("Generated rows")));
    card->addWidget(m_about);
    card->addWidget(m_rows, 1);
    card->addStretch();
    card->addWidget(new JobBar(m_work, "enrichJob", tr("Enriching")));
    card->addWidget(m_effect);
    auto* decision = new QHBoxLayout;
    decision->addWidget(m_finding, 1);
    decision->addWidget(m_keep, 0, Qt::AlignBottom);
    card->addLayout(decision);
}

void EnrichView::addKeptCard(QBoxLayout* column) {
    m_keptTable->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* card = addCard(column);
    auto* title = new QHBoxLayout;
    title->addWidget(headingLabel(tr("Kept")), 1);
    title->addWidget(m_remove);
    card->addLayout(title);
    card->addWidget(m_keptTable);
    m_keptCard = card->parentWidget();
}

void EnrichView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    loadKept();
}

void EnrichView::preview() {
    dropPreview();
    const auto work = [request = m_form->request()](const Project& project, Progress& progress) {
        return previewEnrichment(project, request, progress);
    };
    m_session.run(m_work, work, [this](Result<Enrichment> made) {
        if (!m_session.succeeded(made)) {
            return;
        }
        m_enrichment = std::make_shared<const Enrichment>(std::move(*made));
        m_rows->showRows(*m_enrichment);
        QStringList sentences{tr("Made %Ln row(s).", nullptr, static_cast<int>(m_enrichment->rows.size()))};
        if (m_enrichment->rows.size() > GeneratedRowsView::mostShown) {
            sentences << tr("These are the first %1.").arg(GeneratedRowsView::mostShown);
        }
        m_about->setText((sentences << m_enrichment->notes).join(u' '));
        measure();
        showState();
    });
}

void EnrichView::measure() {
    m_finding->setText(tr("Measuring their effect on the slot error rate…"));
    const auto work = [enrichment = m_enrichment](const Project& project, Progress& progress) {
        return measureEffect(project, *enrichment, progress);
    };
    m_session.run(m_work, work, [this](const Result<EnrichmentEffect>& effect) {
        if (!effect) {
            const bool wasCancelled = effect.error().kind == Error::Kind::cancelled;
            m_finding->setText(
                tr("The effect is not measured. %1").arg(wasCancelled ? QString() : effect.error().message));
            return;
        }
        m_finding->setText(effect->sentences());
        m_effect->setTable(effect->table());
        m_effect->setLinesShown(std::min(4, m_effect->topLevelItemCount()));
        m_effect->show();
    });
}

void EnrichView::keep() {
    m_session.edit(
        tr("Keep generated rows"),
        [enrichment = m_enrichment](const Project& project, Progress& progress) {
            return keepEnrichment(project, *enrichment, progress);
        },
        [session = &m_session](const Edited& kept) {
            session->offerUndo(
                tr("Added %Ln generated row(s) to the training data.", nullptr, static_cast<int>(kept.rows)));
        });
}

void EnrichView::dropPreview() {
    m_work.abandon();
    discardLater(std::exchange(m_enrichment, {}));
    m_rows->clearRows();
    m_finding->clear();
    m_effect->hide();
    m_about->setText(tr("Enrichment makes more training rows from those that you have, or from a grammar. Press "
                        "Preview to see them, and what they do to the slot error rate. Nothing is stored until you "
                        "keep them."));
    showState();
}

void EnrichView::loadKept() {
    if (!isVisible()) {
        return;
    }
    const auto work = [](const Project& project, Progress&) { return listEnrichments(project); };
    m_session.run(m_lister, work, [this](Result<std::vector<KeptEnrichment>> kept) {
        if (!m_session.succeeded(kept)) {
            return;
        }
        m_kept = std::move(*kept);
        m_keptTable->setTable(tableOf(m_kept));
        m_keptTable->setLinesShown(std::min(3, m_keptTable->topLevelItemCount()));
        constexpr int recipeColumn = 3;
        m_keptTable->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        m_keptTable->header()->setSectionResizeMode(recipeColumn, QHeaderView::Stretch);
        if (m_keptTable->currentLine() < 0) {
            m_keptTable->setCurrentItem(m_keptTable->topLevelItem(m_keptTable->topLevelItemCount() - 1));
        }
        showState();
    });
}

void EnrichView::removeKept() {
    m_session.edit(
        tr("Remove generated rows"),
        [id = m_kept.at(m_keptTable->currentLine()).id](const Project& project, Progress& progress) {
            return removeEnrichment(project, id, progress);
        },
        [session = &m_session](const Edited& removed) {
            session->offerUndo(tr("Removed %Ln generated row(s).", nullptr, static_cast<int>(removed.rows)));
        });
}

void EnrichView::showState() {
    const bool mayEdit = m_session.user().isLead && !m_session.editJob().isRunning();
    m_rows->setVisible(m_enrichment != nullptr);
    m_keep->setVisible(m_enrichment != nullptr);
    m_keep->setEnabled(mayEdit && !m_work.isRunning());
    m_keptCard->setVisible(!m_kept.empty());
    m_remove->setEnabled(mayEdit && m_keptTable->currentLine() >= 0);
}

} // namespace gleaner::ui
