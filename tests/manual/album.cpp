#include "tests/manual/album.h"

#include <QApplication>
#include <QTabBar>

#include <map>

namespace gleaner::test {
namespace {

int distanceBetween(QRgb one, QRgb other) {
    return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
           std::abs(qBlue(one) - qBlue(other));
}

/// Each next colour is the one whose pixels are furthest off so far, so flat areas keep theirs exactly.
QList<QRgb> paletteOf(const QImage& image) {
    struct Use {
        std::int64_t pixels = 0;
        std::int64_t distance = 1000;
    };
    std::map<QRgb, Use> uses;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            ++uses[image.pixel(x, y)].pixels;
        }
    }
    const auto errorIn = [](const auto& entry) { return entry.second.pixels * entry.second.distance; };
    QList<QRgb> palette;
    while (palette.size() < 256) {
        palette << std::ranges::max_element(uses, {}, errorIn)->first;
        for (auto& [colour, use] : uses) {
            use.distance = std::min<std::int64_t>(use.distance, distanceBetween(colour, palette.back()));
        }
    }
    return palette;
}

} // namespace

void Album::take(const char* name, QWidget& widget) const {
    QImage image;
    WindowDriver::waitFor([&] {
        QTest::qWait(1000);
        const QImage before = std::exchange(image, widget.grab().toImage());
        return image == before;
    });
    save(name, image);
}

void Album::takeDialog(const char* name, QSize size) const {
    QWidget& dialog = *QApplication::activeModalWidget();
    dialog.resize(size);
    take(name, dialog);
}

void Album::save(const char* name, const QImage& image) const {
    const QImage opaque = image.convertToFormat(QImage::Format_RGB32);
    const QString path = m_folder.filePath(qt(name) + qt(".png"));
    if (!opaque.convertToFormat(QImage::Format_Indexed8, paletteOf(opaque)).save(path, "PNG", 0)) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

Sitter::Sitter(const Project& project) : WindowDriver(project.path()) {
    window().resize(windowSize);
}

Sitter::Sitter(const Project& project, const char* person) : Sitter(project) {
    find("person");
    choose(person);
    find("user");
}

void Sitter::showTab(const char* bar, int tab) {
    find<QTabBar>(bar)->setCurrentIndex(tab);
}

void Sitter::typeInto(const char* field, const char* text) {
    find(field)->setFocus();
    type(text);
}

} // namespace gleaner::test
