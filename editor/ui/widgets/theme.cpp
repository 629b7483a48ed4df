#include "theme.h"

#include "style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QWidget>

namespace wallsnap {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& button, const QColor& text,
                   const QColor& faint) {
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(0x2f74d8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, isDark(palette) ? QColor(0x7db4ff) : QColor(0x1d5fc4));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

class InkedIcon : public QIconEngine {
public:
    explicit InkedIcon(QString name) : name_(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new InkedIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink =
            QApplication::palette().color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString key = QString("%1 %2 %3 %4").arg(name_, ink.name()).arg(size.width()).arg(mode);
        QPixmap image;
        if (QPixmapCache::find(key, &image))
            return image;
        image = QPixmap(size);
        image.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly) && !size.isEmpty()) {
            QPainter painter(&image);
            painter.setOpacity(mode == QIcon::Disabled ? 0.32 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, image);
        return image;
    }

private:
    QString name_;
};

} // namespace

Themes::Themes() {
    QApplication::setStyle(new Style);
    system_ = QApplication::palette();
}

void Themes::apply(Theme theme) const {
    const bool dark = theme == Theme::System ? isDark(system_) : theme == Theme::Dark;
    QApplication::setPalette(dark ? paletteOf(0x2a2e37, 0x1f2229, 0x363b46, 0xe4e7ed, 0x8b93a3)
                                  : paletteOf(0xeff1f4, 0xffffff, 0xf7f8fa, 0x232830, 0x757d8b));
    for (QWidget* widget : QApplication::allWidgets()) // A style sheet keeps the palette that it was set with.
        if (!widget->styleSheet().isEmpty())
            widget->setStyleSheet(widget->styleSheet());
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QIcon icon(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new InkedIcon(name));
}

} // namespace wallsnap
