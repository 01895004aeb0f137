#include "ui/files/write_back_dialog.h"

#include "core/task/tr.h"
#include "ui/charts/colours.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>
#include <QTabWidget>

namespace gleaner::ui {
namespace {

// So that the window lays them out without a pause.
constexpr qsizetype mostLines = 5000;
constexpr std::size_t mostBytesInLine = 2000;

/// The marks at the lines' starts say the same as the colours.
class DiffColours : public QSyntaxHighlighter {
public:
    explicit DiffColours(QPlainTextEdit* view) : QSyntaxHighlighter(view->document()), m_view(view) {}

protected:
    void highlightBlock(const QString& line) override {
        const QPalette& palette = m_view->palette();
        QTextCharFormat format;
        if (line.startsWith(u"--- ") || line.startsWith(u"+++ ")) {
            format.setFontWeight(QFont::Bold);
        } else if (line.startsWith(u'+') || line.startsWith(u'-')) {
            const QColor tint = colourOf(line.startsWith(u'+') ? accentTone : faultTone, palette);
            format.setBackground(mixed(palette.color(QPalette::Base), tint, 0.25));
        } else if (!line.startsWith(u' ')) {
            format.setForeground(quietText(palette));
        }
        setFormat(0, static_cast<int>(line.size()), format);
    }

private:
    QPlainTextEdit* m_view;
};

QPlainTextEdit* textView(const char* name, const QString& accessibleName) {
    auto* view = new QPlainTextEdit;
    view->setObjectName(QLatin1String(name));
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    return view;
}

QString shownPart(std::string_view diff) {
    QStringList lines;
    while (!diff.empty() && lines.size() < mostLines) {
        const std::string_view line = diff.substr(0, diff.find('\n'));
        diff.remove_prefix(std::min(diff.size(), line.size() + 1));
        lines << drawable(qt(line.substr(0, mostBytesInLine))) +
                     (line.size() > mostBytesInLine ? QStringLiteral("…") : QString());
    }
    if (!diff.empty()) {
        lines
            << WriteBackDialog::tr("These are the first %L1 lines. The command write-back prints all.").arg(mostLines);
    }
    return lines.join(u'\n');
}

QString listOf(std::span<const BotChange> changes) {
    QStringList lines;
    for (const BotChange& change : changes.first(std::min<std::size_t>(changes.size(), mostLines))) {
        lines << drawable(sentenceOf(change).left(mostBytesInLine)) +
                     (change.isOverruled ? u' ' + WriteBackDialog::tr("It was changed in Gleaner too.") : QString());
    }
    return lines.join(u'\n');
}

} // namespace

WriteBackDialog::WriteBackDialog(QWidget* parent, std::span<const KnownBot> bots)
    : QDialog(parent), m_summary(headingLabel()), m_remarks(hintLabel()), m_failure(warningLabel("writeBackFailure")),
      m_generated(checkBox("withGenerated", tr("Add generated rows too"))), m_tabs(new QTabWidget),
      m_diff(textView("diff", tr("Diff"))), m_changedInBot(textView("changedInBot", tr("Changed in the bot"))) {
    setWindowTitle(tr("Write back"));
    auto* column = new QVBoxLayout(this);
    auto* choices = new QHBoxLayout;
    column->addLayout(choices);
    m_bots = addComboBox(choices, "bot", tr("Bot"));
    m_bots->setMinimumContentsLength(40);
    for (const KnownBot& bot : bots) {
        m_bots->addItem(drawable(QDir::toNativeSeparators(bot.path)), static_cast<qlonglong>(bot.id));
    }
    m_domains = addComboBox(choices, "otherDomains", tr("Other domains"));
    setLabelledVisible(m_domains, false);
    choices->addWidget(m_generated);
    choices->addStretch();
    m_generated->hide();

    m_summary->setObjectName(QStringLiteral("writeBackSummary"));
    m_remarks->setObjectName(QStringLiteral("writeBackRemarks"));
    m_diff->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    new DiffColours(m_diff);
    m_tabs->addTab(m_diff, tr("Diff"));
    m_tabs->addTab(m_changedInBot, tr("Changed in the bot"));
    m_tabs->setTabBarAutoHide(true);
    m_tabs->setAccessibleName(tr("Changes"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_failure, m_remarks}) {
        column->addWidget(widget);
    }
    column->addWidget(m_tabs, 1);
    m_write = addDialogButtons(this, tr("Write to the bot"));
    // This cannot be undone, so Enter does not do it.
    m_write->setDefault(false);
    m_write->setAutoDefault(false);
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->setDefault(true);
    resize(920, 640);

    connect(m_bots, &QComboBox::activated, this, [this] {
        m_domains->clear();
        Q_EMIT requestChanged();
    });
    connect(m_domains, &QComboBox::activated, this, &WriteBackDialog::requestChanged);
    connect(m_generated, &QCheckBox::toggled, this, &WriteBackDialog::requestChanged);
}

WriteBackRequest WriteBackDialog::request() const {
    WriteBackRequest request{.bot = m_bots->currentData().toLongLong(), .withGenerated = m_generated->isChecked()};
    for (const QString& domain : m_domains->currentData().toStringList()) {
        request.domains.push_back(domain.toStdString());
    }
    return request;
}

void WriteBackDialog::showWaiting() {
    m_write->setEnabled(false);
    m_summary->setText(tr("Comparing…"));
    showOrHide(m_failure, {});
    showOrHide(m_remarks, {});
    m_diff->clear();
    m_tabs->removeTab(1);
}

void WriteBackDialog::showPlan(const WriteBackPlan& plan) {
    m_summary->setText(plan.summary());
    showOrHide(m_remarks, plan.remarks().join(u'\n'));
    m_diff->setPlainText(shownPart(plan.diff));
    if (!plan.changedInBot.empty()) {
        m_changedInBot->setPlainText(listOf(plan.changedInBot));
        m_tabs->addTab(m_changedInBot, tr("Changed in the bot"));
    }
    m_generated->setVisible(m_generated->isChecked() || plan.leftOut.generated > 0);
    offerDomains(plan);
    m_write->setEnabled(!plan.files.empty());
}

void WriteBackDialog::showFailure(const QString& message) {
    m_summary->setText(tr("This cannot be written back."));
    showOrHide(m_failure, message);
}

/// From the bot's first plan, since a later one no longer lists those that were chosen.
void WriteBackDialog::offerDomains(const WriteBackPlan& plan) {
    if (m_domains->count() > 0) {
        return;
    }
    m_domains->addItem(tr("Leave out"));
    QStringList all;
    for (const auto& [domain, rows] : plan.leftOut.otherDomains) {
        all << qt(domain);
        m_domains->addItem(tr("Add %1").arg(oneLine(domain)), QStringList{qt(domain)});
    }
    if (all.size() > 1) {
        m_domains->insertItem(1, tr("Add all"), all);
    }
    setLabelledVisible(m_domains, !all.isEmpty());
}

} // namespace gleaner::ui
