#include "theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <map>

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

/// Fusion, with our icons, plain dialog buttons, and check boxes that show on a dark ground.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        const std::map<StandardPixmap, const char*> own{
            {SP_TitleBarCloseButton, "close"},  {SP_DockWidgetCloseButton, "close"},
            {SP_LineEditClearButton, "close"},  {SP_TitleBarNormalButton, "float"},
            {SP_MessageBoxInformation, "note"}, {SP_MessageBoxQuestion, "question"},
            {SP_MessageBoxWarning, "warning"},  {SP_MessageBoxCritical, "error"}};
        const auto found = own.find(which);
        return found != own.end() ? icon(found->second) : QProxyStyle::standardIcon(which, option, widget);
    }
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const std::map<PixelMetric, int> own{{PM_TabBarTabHSpace, 14},
                                             {PM_TabBarTabVSpace, 8},
                                             {PM_DockWidgetSeparatorExtent, 4},
                                             {PM_MessageBoxIconSize, 40}};
        const auto found = own.find(metric);
        return found != own.end() ? found->second : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) || !isDark(option->palette))
            return;
        const bool focused = option->state.testFlag(State_HasFocus);
        const QRectF frame = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorRadioButton ? frame.width() / 2 : 1;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(focused ? QPalette::Link : QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(frame, radius, radius);
        painter->restore();
    }
};

constexpr const char* kStyleSheet = R"(
QToolBar { border: none; spacing: 2px; padding: 3px; background: palette(window); }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
QToolButton:hover { background: rgba(128, 138, 156, 56); }
QToolButton:focus { border-color: palette(highlight); }
QToolButton:checked, QToolButton:pressed { background: rgba(61, 139, 253, 72); border-color: rgba(61, 139, 253, 150); }
QToolButton::menu-indicator { image: none; }
QToolButton#playButton { background: #17824f; color: white; font-weight: bold; padding: 3px 10px; }
QToolButton#playButton:hover { background: #1b965c; }
QToolButton#playButton[playing="true"] { background: #c2364b; }
#toolOptions QToolBar { padding: 0; margin: 0; }
    QToolBar#toolBar { spacing: 0; }
QToolBar#toolBar QToolButton { padding: 1px 3px; }
QTabBar::close-button { image: url(:/icons/close.svg); }
QDockWidget QToolButton { padding: 2px 1px; }
#welcome QListWidget { background: transparent; border: none; }
#welcome QListWidget::item { padding: 5px; border-radius: 5px; }
#welcome QListWidget::item:hover, #welcome QListWidget::item:selected { background: rgba(128, 138, 156, 56); color: palette(text); }
#welcome QPushButton { padding: 8px 18px; }
QStatusBar::item { border: none; }
QFrame#banner { background: rgba(255, 176, 32, 56); }
)";

} // namespace

Themes::Themes() {
    QApplication::setStyle(new Style);
    system_ = QApplication::palette();
}

void Themes::apply(Theme theme) const {
    const bool dark = theme == Theme::System ? isDark(system_) : theme == Theme::Dark;
    QApplication::setPalette(dark ? paletteOf(0x2a2e37, 0x1f2229, 0x363b46, 0xe4e7ed, 0x8b93a3)
                                  : paletteOf(0xeff1f4, 0xffffff, 0xf7f8fa, 0x232830, 0x757d8b));
    qApp->setStyleSheet(kStyleSheet); // Again each time: a style sheet keeps the palette it was set with.
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QIcon icon(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new InkedIcon(name));
}

} // namespace wallsnap
