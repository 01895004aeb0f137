#pragma once

#include "tests/support/window_driver.h"

#include <QDir>

namespace gleaner::test {

constexpr QSize windowSize{1240, 680};

/// The folder of the manual's images.
class Album {
public:
    explicit Album(const QString& folder) : m_folder(folder) {}

    /// Once the widget has stopped changing.
    void take(const char* name, QWidget& widget) const;
    void takeDialog(const char* name, QSize size) const;
    /// In 256 colours, to keep it small.
    void save(const char* name, const QImage& image) const;

private:
    QDir m_folder;
};

/// The window at the size of the manual's images.
struct Sitter : WindowDriver {
    explicit Sitter(const Project& project);
    /// In a project with several people.
    Sitter(const Project& project, const char* person);

    void showTab(const char* bar, int tab);
    void typeInto(const char* field, const char* text);
};

void picturesOfTheCrowd(const Album& album);
void pictureOfTheWorkersPage(const Album& album);

} // namespace gleaner::test
