#pragma once

#include "app/pages/menu_button.h"

#include <QWidget>

struct MenuEntry {
    QString text;
    std::function<void()> act;
    MenuButton::Weight weight = MenuButton::Weight::Usual;
    const char *glyph = nullptr;
    QString note;
};

MenuEntry entryFor(QAction *action, MenuButton::Weight weight = MenuButton::Weight::Usual, const char *glyph = nullptr,
                   const QString &note = {});

/// A line for a name in the score table.
struct NameField {
    QString label;
    QString name;
    std::function<void(const QString &)> rename;
};

/// A line of a score table.
struct ScoreLine {
    QString name;
    QString score;
    bool isNew = false;
};

struct MenuPage {
    QString id;    ///< A page that replaces one of the same id keeps the focus where it was.
    QString title; ///< Empty: the logo.
    QString text;
    QList<NameField> names;
    QList<QList<MenuEntry>> rows;
    QList<ScoreLine> table;
    /// What Enter does in the last name, if any name was typed. Else it presses the first button.
    std::function<void()> namesGiven;
    bool belowCard = false; ///< Only its buttons, under the field's result card.
    QString prompt;         ///< For the status bar.
};

/// The menus that lie over the field. It scales with the field, and arrows, Enter and Space work it.
class MenuPanel : public QWidget
{
    Q_OBJECT

public:
    explicit MenuPanel(QWidget *parent);

    void showPage(const MenuPage &page);
    void restoreFocus();
    const MenuPage &page() const { return m_page; }
    /// `scale` is in widget units for each field unit.
    void place(QPointF centre, double scale, bool overField);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();
    void paintTable(QPainter &painter) const;
    void leaveName(QWidget *name);
    QList<QWidget *> focusable() const;

    MenuPage m_page;
    QList<QList<QWidget *>> m_rows;
    QWidget *m_focused = nullptr; ///< The last of them to have had the focus.
    QPointF m_centre;
    double m_scale = 1;
    bool m_overField = true;
    QRect m_titleBox;
    QRect m_textBox;
    QRect m_tableBox;
    bool m_nameTyped = false;
    bool m_keyPressedAfresh = false;       ///< Since the panel appeared.
    std::pair<int, quint64> m_lastRelease; ///< The key, and its timestamp.
    QImage m_logo;
};
