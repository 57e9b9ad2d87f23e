#include "app/window/page_stack.h"

PageStack::PageStack(QWidget *playfield)
{
    addWidget(playfield);
}

void PageStack::open(Page *page)
{
    Page *before = std::exchange(m_page, page);
    connect(page, &Page::closeRequested, this, &PageStack::closePage);
    addWidget(page);
    setCurrentWidget(page);
    page->takeFocus();
    discard(before);
    Q_EMIT changed();
}

void PageStack::closePage()
{
    if (!m_page)
        return;
    setCurrentIndex(0);
    discard(std::exchange(m_page, nullptr));
    Q_EMIT changed();
}

void PageStack::discard(Page *page)
{
    if (!page)
        return;
    removeWidget(page);
    page->disconnect(this);
    page->deleteLater(); // The click that closed it is still being handled.
}
