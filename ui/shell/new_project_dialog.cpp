#include "ui/shell/new_project_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardPaths>

namespace gleaner::ui {
namespace {

void addLanguages(QComboBox* box) {
    QMap<QString, QString> codes;
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        if (locale.language() != QLocale::C) {
            codes.insert(QLocale::languageToString(locale.language()), QLocale::languageToCode(locale.language()));
        }
    }
    for (const auto& [name, code] : codes.asKeyValueRange()) {
        box->addItem(name, code);
    }
    const int own = box->findData(QLocale::languageToCode(QLocale().language()));
    box->setCurrentIndex(own >= 0 ? own : box->findData(QStringLiteral("en")));
}

} // namespace

NewProjectDialog::NewProjectDialog(QWidget* parent, std::function<void(Project)> created)
    : QDialog(parent), m_created(std::move(created)), m_name(new QLineEdit(tr("My assistant"))),
      m_folder(new QLineEdit), m_language(new QComboBox) {
    setWindowTitle(tr("New project"));
    m_name->setObjectName(QStringLiteral("name"));
    m_name->selectAll();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    m_folder->setText(QFileInfo::exists(documents) ? documents : QDir::homePath());
    m_folder->setObjectName(QStringLiteral("folder"));
    m_folder->setMinimumWidth(320);
    addLanguages(m_language);
    QPushButton* browse = button("browse", tr("&Browse…"));
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(m_folder);
    folderRow->addWidget(browse);
    auto* folderLabel = new QLabel(tr("&Folder"));
    folderLabel->setBuddy(m_folder);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), m_name);
    form->addRow(folderLabel, folderRow);
    form->addRow(tr("&Language"), m_language);
    form->addRow(hintLabel(tr("A project is one file, with a cache folder beside it.")));
    QPushButton* create = addDialogButtons(this, tr("Create"));
    connect(m_name, &QLineEdit::textChanged, create,
            [create](const QString& name) { create->setEnabled(!name.trimmed().isEmpty()); });
    connect(browse, &QPushButton::clicked, this, [this] {
        QFileDialog* dialog = fileDialog(this, tr("Folder"), {},
                                         [this](const QStringList& folders) { m_folder->setText(folders.front()); });
        dialog->setFileMode(QFileDialog::Directory);
        dialog->open();
    });
}

void NewProjectDialog::accept() {
    const QString suffix = QStringLiteral(".gleaner");
    const QString name = m_name->text().trimmed();
    Result<Project> project =
        Project::create(QDir(m_folder->text()).filePath(name.endsWith(suffix) ? name : name + suffix),
                        m_language->currentData().toString());
    if (!project) {
        showError(this, project.error().message);
        return;
    }
    QDialog::accept();
    m_created(std::move(*project));
}

} // namespace gleaner::ui
