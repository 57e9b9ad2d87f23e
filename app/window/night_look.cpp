#include "app/window/night_look.h"

#include "core/art/theme.h"

#include <QApplication>
#include <QStyle>
#include <QToolTip>

void useNightLook()
{
    if (QApplication::style()->name() != u"fusion") // A desktop's own style may ignore the palette.
        QApplication::setStyle("fusion");
    const auto raised = [](float share) { return mix(ink::panel, ink::dimText, share); };
    QPalette palette(raised(0.14F), raised(0.03F));
    palette.setColor(QPalette::Base, ink::night);
    palette.setColor(QPalette::AlternateBase, ink::panel);
    palette.setColor(QPalette::Mid, raised(0.3F));
    palette.setColor(QPalette::Highlight, QColor(44, 104, 204));
    palette.setColor(QPalette::ToolTipBase, raised(0.24F));
    palette.setColor(QPalette::PlaceholderText, raised(0.7F));
    palette.setColor(QPalette::Link, ink::cool);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, ink::text);
        palette.setColor(QPalette::Disabled, role, raised(0.5F));
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}
