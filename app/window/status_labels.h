#pragma once

#include "app/game_host.h"

#include <QLabel>

class QStatusBar;

/// The status bar: spare balls, what to press next, level, score and high score.
class StatusLabels : public QObject
{
    Q_OBJECT

public:
    StatusLabels(QStatusBar &bar, const GameHost &host);

    /// A tall window is seen from further away.
    void fitTo(int windowHeight);
    /// What the menu or the page that is shown wants said; empty if there is none.
    void setPrompt(const QString &prompt);

private:
    void measureAnew();
    void sync();
    void showSpareBalls(int count);
    QString message() const;

    const GameHost &m_host;
    QLabel *m_balls;
    QLabel *m_message;
    QLabel *m_level;
    QLabel *m_score;
    QLabel *m_highScore;
    QString m_prompt;
    int m_shownBalls = -1;
    /// All that a frame can change of what is shown; most frames change none of it.
    std::tuple<Phase, int, int, int, qint64, qint64, bool, bool, bool, bool> m_shownState;
};
