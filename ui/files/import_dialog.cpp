#include "ui/files/import_dialog.h"

#include "core/task/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace gleaner::ui {
namespace {

// The choices that are no role.
constexpr int automatic = 100;
constexpr int work = 101;
constexpr int outOfScope = 102;

} // namespace

ImportDialog::ImportDialog(QWidget* parent, ImportRequest request, const QString& doubt)
    : QDialog(parent), m_request(std::move(request)), m_roles(new QButtonGroup(this)),
      m_domain(new QLineEdit(qt(m_request.domain))), m_annotator(new QLineEdit) {
    setWindowTitle(tr("Import"));
    const QString first = QFileInfo(m_request.files.front()).fileName();
    const auto others = static_cast<int>(m_request.files.size() - 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(gap);
    column->addWidget(headingLabel(others == 0 ? first : tr("%1 and %n more file(s)", nullptr, others).arg(first)));
    column->addWidget(hintLabel(doubt.isEmpty() ? tr("What are these rows for?") : doubt));

    auto* form = new QFormLayout;
    column->addLayout(form);
    const auto addRole = [&](int id, const char* name, const QString& title, const QString& help) {
        auto* choice = new QRadioButton(title);
        choice->setObjectName(QLatin1String(name));
        m_roles->addButton(choice, id);
        QLabel* hint = hintLabel(help);
        hint->setWordWrap(false);
        form->addRow(choice, hint);
    };
    if (doubt.isEmpty()) {
        addRole(automatic, "automatic", tr("&Automatic"), tr("Labelled rows train, and the others join the pool."));
    }
    addRole(static_cast<int>(Role::pool), "pool", tr("&Pool"),
            tr("To select from. Any labels are kept as another model's guesses."));
    addRole(static_cast<int>(Role::train), "train", tr("&Training"), tr("Labelled rows that you trust."));
    addRole(static_cast<int>(Role::test), "test", tr("T&est"),
            tr("Labelled rows to measure on. They are never selected."));
    addRole(outOfScope, "outOfScope", tr("&Out of scope"),
            tr("Test rows that fit no intent, which the bot should turn down."));
    addRole(static_cast<int>(Role::negatives), "negatives", tr("&Negatives"),
            tr("Unsupported requests and fragments."));
    addRole(work, "work", tr("People's &work"), tr("Annotations, or judgments with a vote. They count as votes."));
    m_roles->buttons().front()->setChecked(true);
    m_domain->setPlaceholderText(tr("Optional: for labelled rows that name none"));
    form->addRow(tr("&Domain"), m_domain);
    m_annotator->setObjectName(QStringLiteral("annotator"));
    m_annotator->setPlaceholderText(tr("Whose work it is, unless the rows say"));
    m_annotator->setEnabled(false);
    form->addRow(tr("Annotato&r"), m_annotator);
    connect(m_roles->button(work), &QAbstractButton::toggled, m_annotator, &QWidget::setEnabled);
    addDialogButtons(this, tr("Import"));
}

ImportRequest ImportDialog::request() const {
    ImportRequest request = m_request;
    request.role =
        m_roles->checkedId() >= automatic ? std::nullopt : std::optional(static_cast<Role>(m_roles->checkedId()));
    request.isOutOfScope = m_roles->checkedId() == outOfScope;
    if (request.isOutOfScope) {
        request.role = Role::test;
    }
    if (m_roles->checkedId() == work) {
        request.work = WorkKind::annotations;
        request.annotator = m_annotator->text().trimmed().toStdString();
    }
    request.domain = m_domain->text().toStdString();
    return request;
}

} // namespace gleaner::ui
