#pragma once

#include "app/pages/page.h"

#include <QStackedWidget>

/// The window's middle: the playfield, or one page in its place.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    explicit PageStack(QWidget *playfield);

    /// It takes the place of any other.
    void open(Page *page);
    void closePage();
    bool showsPage() const { return m_page != nullptr; }

    QSize minimumSizeHint() const override { return {}; }

Q_SIGNALS:
    void changed();

private:
    void discard(Page *page);

    Page *m_page = nullptr;
};
