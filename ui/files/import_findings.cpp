#include "ui/files/import_findings.h"

#include "core/formats/span_text.h"
#include "core/task/tr.h"
#include "ui/files/bad_rows_dialog.h"
#include "ui/files/preview_rows.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QListWidget>
#include <QTabBar>

namespace gleaner::ui {
namespace {

/// Only what sets it apart from the other label, so that the difference is not cut off.
QString labelOf(const std::string& text, const Meaning& meaning, const Meaning& other) {
    QStringList parts;
    if (intentOf(meaning) != intentOf(other) || std::ranges::equal(meaning.spans(), other.spans())) {
        parts << intentOf(meaning);
    }
    for (const Span& span : meaning.spans()) {
        if (std::ranges::count(other.spans(), span) == 0) {
            parts << QStringLiteral("[%1: %2]").arg(qt(span.label), qt(textOf(text, span.start, span.end))) +
                         qt(span.details);
        }
    }
    const QString label = oneLine(parts.join(u' ').toStdString());
    return label.isEmpty() ? dash() : label;
}

} // namespace

ImportFindings::ImportFindings()
    : m_badRows(new TextTableView("badRows", tr("Bad rows"), 3)), m_losses(new QListWidget),
      m_conflicts(new TextTableView("conflicts", tr("Conflicts"), 3)),
      m_changes(new TextTableView("botChanges", tr("Changes in the bot"), 4)),
      m_masked(new TextTableView("masked", tr("What is masked"), 3)) {
    setObjectName(QStringLiteral("findings"));
    setAccessibleName(tr("Findings"));
    tabBar()->setAccessibleName(tr("Findings"));
    tabBar()->setDrawBase(false);
    tabBar()->setExpanding(false);
    setDocumentMode(true);
    makeFlat(m_losses, "losses", tr("Losses"));
    m_losses->setUniformItemSizes(false);
    m_losses->setWordWrap(true);
    m_losses->setFocusPolicy(Qt::StrongFocus);
    for (QWidget* page : QWidgetList{m_badRows, m_changes, m_masked, m_losses, m_conflicts}) {
        addTab(page, QString());
    }
    showReport({});
}

void ImportFindings::showReport(const ImportReport& report) {
    const QWidget* shown = isHidden() ? nullptr : currentWidget();
    const bool hadBadRows = m_badRows->topLevelItemCount() > 0;
    showBadRows(*m_badRows, report.skipped);
    showTab(m_badRows, tr("Bad rows"), report.skipped.count);
    showBadRows(*m_conflicts, report.conflicts);
    showTab(m_conflicts, tr("Conflicts"), report.conflicts.count);
    showLosses(report.losses);
    showChanges(report.bots);
    showMasked(report.masked);

    // Stays on its tab, unless that has gone or bad rows have turned up.
    int wanted = -1;
    for (int tab = 0; tab < count(); ++tab) {
        const bool stays = widget(tab) == shown && (hadBadRows || report.skipped.count == 0);
        wanted = isTabVisible(tab) && (wanted < 0 || stays) ? tab : wanted;
    }
    setCurrentIndex(wanted);
    setHidden(wanted < 0);
}

void ImportFindings::showLosses(const Losses& losses) {
    m_losses->clear();
    for (const Losses::Entry& entry : losses.entries()) {
        const QString file = QFileInfo(entry.file).fileName();
        const QString place =
            entry.line > 0 ? tr("First in %1, line %2.").arg(file, counted(entry.line)) : tr("First in %1.").arg(file);
        m_losses->addItem(file.isEmpty() ? entry.sentence() : entry.sentence() + u' ' + place);
    }
    showTab(m_losses, tr("Losses"), m_losses->count());
}

void ImportFindings::showChanges(const std::vector<BotChanges>& bots) {
    const QStringList kinds{tr("Added"), tr("Relabelled"), tr("Removed")};
    TextTable table{{tr("Text"), tr("Change"), tr("Before"), tr("Now")}};
    std::int64_t total = 0;
    for (const BotChanges& bot : bots) {
        total += std::ssize(bot.changes);
        for (auto change = bot.changes.begin(); change != bot.changes.end() && table.size() <= BadRows::mostListed;
             ++change) {
            const QString& kind = kinds.at(static_cast<int>(change->kind));
            table.push_back({oneLine(change->text), change->isOverruled ? tr("%1; your fix stays").arg(kind) : kind,
                             labelOf(change->text, change->before, change->after),
                             labelOf(change->text, change->after, change->before)});
        }
    }
    m_changes->setTable(table);
    for (const int label : {2, 3}) {
        m_changes->header()->setSectionResizeMode(label, QHeaderView::Interactive);
        m_changes->header()->resizeSection(label, 11 * fontMetrics().height());
    }
    showTab(m_changes, tr("Changed in the bot"), total);
}

void ImportFindings::showMasked(const std::vector<MaskFinding>& findings) {
    const QStringList kinds{tr("E-mail address"), tr("Phone number"), tr("Card number")};
    TextTable table{{tr("Kind"), tr("For example"), tr("Stand-in")}};
    std::int64_t total = 0;
    for (const MaskFinding& finding : findings) {
        total += finding.count;
        for (const MaskFinding::Example& example : finding.examples) {
            table.push_back({kinds.value(static_cast<int>(finding.kind), oneLine(finding.pattern)),
                             oneLine(example.found), oneLine(example.standIn)});
        }
    }
    m_masked->setTable(table);
    m_masked->header()->setSectionResizeMode(QHeaderView::Stretch);
    showTab(m_masked, tr("Masked"), total);
}

void ImportFindings::showTab(QWidget* page, const QString& title, std::int64_t count) {
    const int tab = indexOf(page);
    if (isTabVisible(tab) != (count > 0)) {
        setTabVisible(tab, count > 0);
    }
    setTabText(tab, tr("%1 (%2)").arg(title, counted(count)));
}

bool hasBotChanges(const ImportReport& report) {
    return std::ranges::any_of(report.bots, [](const BotChanges& bot) { return !bot.changes.empty(); });
}

QStringList aboutBots(const ImportReport& report) {
    return ImportReport{.bots = report.bots}.remarks();
}

QStringList otherRemarks(const ImportReport& report) {
    QStringList remarks = report.remarks();
    for (const QString& sentence : aboutBots(report)) {
        remarks.removeOne(sentence);
    }
    return remarks;
}

} // namespace gleaner::ui
