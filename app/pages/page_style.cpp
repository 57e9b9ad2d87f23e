#include "app/pages/page_style.h"

#include "core/art/theme.h"

#include <QRegularExpression>

QString pageStyle(double unit)
{
    // Lengths are in units, and colours have names.
    QString sheet =
        "* { font-size: 12u; color: $text; outline: 0; }"
        "#title { font-size: 24u; font-weight: bold; }"
        "#note { color: $dim; font-size: 11u; }"
        "#small, KeyButton { font-size: 10u; }"
        "MenuButton { font-weight: bold; }"
        "QTabWidget::pane { border: 0; margin-top: 8u; }"
        "QTabBar { qproperty-drawBase: 0; }"
        "QTabBar::tab { color: $dim; font-weight: bold; padding: 5u 12u; margin-right: 3u; border-radius: 5u; }"
        "QTabBar::tab:hover { background: $veil; }"
        "QTabBar::tab:selected { color: $accent; background: $veil; }"
        "QTabBar::tab:selected:focus { color: $night; background: $accent; }"
        "QAbstractItemView, QLineEdit { background: $plate; border: 1u solid $veil; border-radius: 6u; padding: 4u; }"
        "QAbstractItemView { alternate-background-color: $stripe; selection-background-color: transparent; }"
        "QAbstractItemView:focus, QLineEdit:focus { border-color: $accent; }"
        "QLineEdit { selection-background-color: $accent; selection-color: $night; }"
        "QAbstractItemView::item { padding: 3u 0; border: 0; }"
        "#prose::item { padding: 7u 0; }"
        "QAbstractItemView::item:selected { background: $veil; color: $accent; }"
        "QAbstractItemView::item:selected:active { background: $chosen; }"
        "QHeaderView, QHeaderView::section { background: transparent; border: 0; padding: 0; border-radius: 0; }"
        "QHeaderView::section { color: $accent; font-size: 10u; font-weight: bold; padding: 4u 2u; }"
        "QScrollBar:vertical { background: transparent; width: 7u; }"
        "QScrollBar::handle:vertical { background: $handle; border-radius: 3u; min-height: 24u; }"
        "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: none; }"
        "QSlider { min-height: 20u; }"
        "QSlider::groove { height: 6u; border-radius: 2u; background: $handle; }"
        "QSlider::sub-page { border-radius: 2u; background: $accent; }"
        "QSlider::handle { width: 12u; margin: -5u 0; border-radius: 4u; background: $text; }";
    const std::pair<const char *, QColor> colours[] = {{"$text", ink::text},
                                                       {"$dim", ink::dimText},
                                                       {"$accent", ink::accent},
                                                       {"$night", ink::night},
                                                       {"$plate", withAlpha(ink::night, 170)},
                                                       {"$stripe", withAlpha(ink::dimText, 12)},
                                                       {"$veil", withAlpha(ink::dimText, 40)},
                                                       {"$handle", withAlpha(ink::dimText, 80)},
                                                       {"$chosen", QColor(44, 92, 190)}};
    for (const auto &[name, colour] : colours)
        sheet.replace(name, colour.name(QColor::HexArgb));
    static const QRegularExpression length("([0-9]+)u");
    for (QRegularExpressionMatch match = length.match(sheet); match.hasMatch(); match = length.match(sheet))
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString("%1px").arg(std::max(1, qRound(match.captured(1).toInt() * unit))));
    return sheet;
}
