#include "ui/browser/filter_bar.h"

#include "core/task/tr.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace gleaner::ui {
namespace {

using Options = QList<std::pair<QString, QVariant>>;

struct StatusOption {
    const char* title;
    std::set<RowStatus> statuses;
    bool onlyFlagged = false;
    bool onlyGold = false;
};

std::vector<StatusOption> statusOptions() {
    using enum RowStatus;
    return {{QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Any status"), {}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Pool"), {open}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Waiting in a batch"), {waiting}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Training"), {train}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Test"), {test}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Negatives"), {negative, unsupported, junk}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Unsupported"), {unsupported}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Junk"), {junk}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Skipped"), {skipped}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Flagged"), {}, true},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Pending votes"), {pending}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Disputed"), {disputed}},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Gold"), {}, false, true},
            {QT_TRANSLATE_NOOP("gleaner::ui::FilterBar", "Deleted"), {deleted}}};
}

QVariant keyOf(NameId name) {
    return QPoint(static_cast<int>(name.kind), name.id);
}

void fill(QComboBox* box, const QString& any, const Options& options) {
    const QVariant chosen = box->currentData();
    box->clear();
    box->addItem(any);
    for (const auto& [title, key] : options) {
        box->addItem(title, key);
    }
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

} // namespace

FilterBar::FilterBar()
    : m_search(new QLineEdit), m_status(new QComboBox), m_label(new QComboBox), m_batch(new QComboBox),
      m_annotator(new QComboBox) {
    m_search->setObjectName(QStringLiteral("search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search for words, or a “whole phrase” in quotes"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaxLength(1000);
    m_search->setTextMargins(4, 3, 4, 3);
    setFocusProxy(m_search);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gap / 2);
    row->addWidget(m_search, 5);
    for (const auto& [box, name, title, stretch] : {std::tuple(m_status, "statusFilter", tr("Status"), 2),
                                                    {m_label, "labelFilter", tr("Label"), 3},
                                                    {m_batch, "batchFilter", tr("Batch"), 1},
                                                    {m_annotator, "annotatorFilter", tr("Annotator"), 2}}) {
        box->setObjectName(QLatin1String(name));
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        row->addWidget(box, stretch);
        connect(box, &QComboBox::activated, this, &FilterBar::changed);
    }
    for (const StatusOption& option : statusOptions()) {
        m_status->addItem(tr(option.title));
    }
    connect(m_search, &QLineEdit::textChanged, this, &FilterBar::changed);
}

void FilterBar::offer(const Catalogue& catalogue, const Vocabulary& vocabulary) {
    offerLabels(vocabulary);
    Options batches;
    for (const BatchId batch : catalogue.batches()) {
        batches.prepend({tr("Batch %1").arg(batch), static_cast<qlonglong>(batch)});
    }
    fill(m_batch, tr("Any batch"), batches);
    Options annotators;
    for (const std::string& name : catalogue.annotators()) {
        annotators.append({qt(name), qt(name)});
    }
    fill(m_annotator, tr("Any annotator"), annotators);
    Q_EMIT changed();
}

void FilterBar::offerLabels(const Vocabulary& vocabulary) {
    Options labels;
    for (const NameKind kind : allNameKinds) {
        for (const auto& [id, entry] : vocabulary.schema().entries(kind)) {
            const QString name = vocabulary.fullName({kind, id});
            labels.append({kind == NameKind::slot ? tr("%1 (slot)").arg(name) : name, keyOf({kind, id})});
        }
    }
    std::ranges::sort(labels, {}, [](const auto& label) {
        return std::pair(label.second.toPoint().x() == static_cast<int>(NameKind::slot), label.first);
    });
    fill(m_label, tr("Any label"), labels);
}

void FilterBar::showOnly(NameId label, const Vocabulary& vocabulary) {
    offerLabels(vocabulary);
    for (QComboBox* box : {m_status, m_batch, m_annotator}) {
        box->setCurrentIndex(0);
    }
    m_label->setCurrentIndex(std::max(0, m_label->findData(keyOf(label))));
    m_search->clear();
    Q_EMIT changed();
}

RowFilter FilterBar::filter() const {
    const StatusOption status = statusOptions().at(m_status->currentIndex());
    RowFilter filter{.query = m_search->text().trimmed().toStdString(),
                     .statuses = status.statuses,
                     .onlyFlagged = status.onlyFlagged,
                     .onlyGold = status.onlyGold,
                     .batch = m_batch->currentData().toLongLong(),
                     .annotator = m_annotator->currentData().toString().toStdString()};
    if (m_label->currentIndex() > 0) {
        const QPoint key = m_label->currentData().toPoint();
        filter.label = {static_cast<NameKind>(key.x()), key.y()};
    }
    return filter;
}

} // namespace gleaner::ui
