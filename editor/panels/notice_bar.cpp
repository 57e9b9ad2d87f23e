#include "editor/panels/notice_bar.h"

#include "editor/widgets/messages.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace editor {

NoticeBar::NoticeBar() : m_text(plainLabel()), m_reload(new QPushButton(tr("&Reload")))
{
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::ToolTipBase);
    setAutoFillBackground(true);
    m_text->setForegroundRole(QPalette::ToolTipText);
    m_text->setWordWrap(true);
    auto *dismiss = new QPushButton(tr("Dismiss"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 3, 3);
    layout->addWidget(m_text, 1);
    for (QPushButton *button : {m_reload, dismiss}) {
        button->setAutoDefault(false); // Enter belongs to the fields.
        layout->addWidget(button);
    }
    connect(m_reload, &QPushButton::clicked, this, &NoticeBar::reloadRequested);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void NoticeBar::showNotice(const QString &text, bool offersReload)
{
    m_text->setText(text);
    m_reload->setVisible(offersReload);
    setVisible(!text.isEmpty());
}

} // namespace editor
