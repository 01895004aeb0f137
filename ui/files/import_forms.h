#pragma once

#include "ui/files/import_check.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace gleaner::ui {

/// Some of an import's settings. Those that do not apply to the files are hidden.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    virtual void fill(ImportRequest& request) const = 0;
    virtual void fitTo(const ImportOutlook& outlook) = 0;

Q_SIGNALS:
    void changed();
};

/// What the rows are for.
class PurposeForm : public ImportForm {
    Q_OBJECT

public:
    explicit PurposeForm(const ImportRequest& request);

    void fill(ImportRequest& request) const override;
    /// For a log it chooses the pool, unless the user has chosen.
    void fitTo(const ImportOutlook& outlook) override;

private:
    void showRole();
    void showHelp(const QString& text);
    void offerBots(const std::vector<KnownBot>& bots);

    QFormLayout* m_form;
    QComboBox* m_role;
    QLabel* m_help;
    QLineEdit* m_annotator;
    QLineEdit* m_domain;
    QComboBox* m_language = nullptr;
    QComboBox* m_split = nullptr;
    QComboBox* m_bot = nullptr;
    QString m_path;
    bool m_isRoleChosen = false;
};

/// How the files are read: format, encoding, sheet and columns.
class ReadingForm : public ImportForm {
    Q_OBJECT

public:
    explicit ReadingForm(const ReadOptions& options);

    void fill(ImportRequest& request) const override;
    void fitTo(const ImportOutlook& outlook) override;

private:
    void showRecognised(const ImportOutlook& outlook);
    void showColumns(const ImportOutlook& outlook);

    QFormLayout* m_form;
    QComboBox* m_format;
    QComboBox* m_encoding;
    QComboBox* m_sheet;
    QLabel* m_columnsTitle;
    std::vector<QComboBox*> m_columns;
    ReadOptions m_chosen; ///< Its sheet and columns, as far as the user has named them.
};

/// What is replaced by stand-ins.
class MaskForm : public ImportForm {
    Q_OBJECT

public:
    explicit MaskForm(const MaskRequest& request);

    void fill(ImportRequest& request) const override;
    void fitTo(const ImportOutlook& outlook) override;

private:
    QCheckBox* m_switch;
    QCheckBox* m_emails;
    QCheckBox* m_phones;
    QCheckBox* m_cards;
    QPlainTextEdit* m_patterns;
    std::optional<bool> m_isOn; ///< Once the user has said so.
};

} // namespace gleaner::ui
