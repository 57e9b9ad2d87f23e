#pragma once

#include "app/game_host.h"
#include "app/pages/page.h"

class QTabWidget;
class WorldView;

/// The campaign's home: a tab for each world, and one for the bonus rounds and the boss rush.
class MapPage : public Page
{
    Q_OBJECT

public:
    /// It opens at this level, or else where the player is.
    MapPage(GameHost &host, const std::optional<LevelTry> &at);

    void takeFocus() override;

private:
    void addLevel(WorldView &world, const LevelTry &level, const QString &caption);
    void addExtras();
    void describe(QWidget &node, const QString &text);
    void showWorld(int index);
    void rescale() override;

    GameHost &m_host;
    Journey m_journey;
    LevelTry m_first;
    QWidget *m_firstNode = nullptr;
    QTabWidget *m_tabs;
    QLabel *m_note;
};
