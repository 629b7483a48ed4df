#include "style.h"

#include "theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

#include <map>

namespace wallsnap {
namespace {

/// Whether it, or a widget round it, has a name that ends so.
bool liesIn(const QWidget* widget, const char* name) {
    while (widget != nullptr && !widget->objectName().endsWith(QLatin1String(name)))
        widget = widget->parentWidget();
    return widget != nullptr;
}

QColor fillOf(const QWidget* button) {
    return button != nullptr ? button->property(kFillProperty).value<QColor>() : QColor();
}

/// On each side of a tool button's icon and text.
QSize paddingOf(const QWidget* button) {
    if (fillOf(button).isValid())
        return {11, 4};
    if (liesIn(button, "Dock"))
        return {2, 3};
    return liesIn(button, "toolBar") ? QSize(4, 2) : QSize(4, 4);
}

void paintToolButtonPanel(const QStyleOption& option, const QColor& fill, QPainter& painter) {
    const bool isDown = option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken);
    const bool isUnderMouse = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::NoBrush);
    if (fill.isValid()) {
        painter.setBrush(isUnderMouse ? fill.lighter(115) : fill);
    } else if (isDown) {
        painter.setPen(QColor(61, 139, 253, 150));
        painter.setBrush(QColor(61, 139, 253, 72));
    } else if (isUnderMouse) {
        painter.setBrush(QColor(128, 138, 156, 56));
    }
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter.setPen(option.palette.color(QPalette::Highlight));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.restore();
}

} // namespace

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, data);
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    const std::map<StandardPixmap, const char*> own{
        {SP_TitleBarCloseButton, "close"},  {SP_DockWidgetCloseButton, "close"}, {SP_LineEditClearButton, "close"},
        {SP_TitleBarNormalButton, "float"}, {SP_MessageBoxInformation, "note"},  {SP_MessageBoxQuestion, "question"},
        {SP_MessageBoxWarning, "warning"},  {SP_MessageBoxCritical, "error"}};
    const auto found = own.find(which);
    return found != own.end() ? icon(found->second) : QProxyStyle::standardIcon(which, option, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_ToolBarItemSpacing)
        return liesIn(widget, "toolBar") ? 0 : 2;
    if (metric == PM_ToolBarItemMargin)
        return liesIn(widget, "toolOptions") ? 0 : 3;
    static const std::map<PixelMetric, int> kOwn{{PM_ToolBarFrameWidth, 0},         {PM_MenuButtonIndicator, 0},
                                                 {PM_TabBarTabHSpace, 14},          {PM_TabBarTabVSpace, 8},
                                                 {PM_DockWidgetSeparatorExtent, 4}, {PM_MessageBoxIconSize, 40}};
    const auto found = kOwn.find(metric);
    return found != kOwn.end() ? found->second : QProxyStyle::pixelMetric(metric, option, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    if (element == PE_FrameStatusBarItem)
        return;
    if (element == PE_IndicatorTabClose) {
        icon("close").paint(painter, option->rect);
        return;
    }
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

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    return type == CT_ToolButton ? size + 2 * paddingOf(widget) + QSize(3, 3)
                                 : QProxyStyle::sizeFromContents(type, option, size, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    if (element == CE_ToolBar)
        painter->fillRect(option->rect, option->palette.window());
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (control != CC_ToolButton || button == nullptr) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    paintToolButtonPanel(*button, fillOf(widget), *painter);
    QStyleOptionToolButton label = *button;
    const QSize padding = paddingOf(widget);
    if (label.toolButtonStyle != Qt::ToolButtonIconOnly)
        label.rect.adjust(padding.width(), padding.height(), -padding.width(), -padding.height());
    if (fillOf(widget).isValid())
        label.palette.setColor(QPalette::ButtonText, Qt::white);
    drawControl(CE_ToolButtonLabel, &label, painter, widget);
}

} // namespace wallsnap
