#pragma once

#include "app/game_host.h"
#include "app/pages/page.h"

/// Before a run: its tier, and the collection of perks, with the deeds that open the rest.
class RunPage : public Page
{
    Q_OBJECT

public:
    explicit RunPage(GameHost &host);

    void takeFocus() override { m_start->setFocus(); }

private:
    QWidget *newCollection(const RunRecord &runs);
    void rescale() override;

    QLabel *m_note;
    MenuButton *m_start = nullptr;
};
