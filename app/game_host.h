#pragma once

#include "app/preferences.h"
#include "core/bot/run_maker.h"
#include "core/play/game_loop.h"
#include "core/store/journey.h"
#include "core/store/save_keeper.h"

#include <QFutureWatcher>

/// What the player asks to play. The preferences and a fresh seed supply the rest.
struct GameChoice {
    Mode mode = Mode::Campaign;
    std::optional<Pack> pack; ///< None: the mode's own.
    QString packKey;          ///< Empty: made from the pack's maps.
    int level = 0;
    Purpose purpose = Purpose::Play;
    Opponent opponent = Opponent::Easy;
    std::optional<quint64> seed;
    RunChoice run;
};

/// Decides which game is on and what becomes of the last one. It has no widgets; there is always a game, since
/// the autopilot plays behind the start screen.
class GameHost : public QObject
{
    Q_OBJECT

public:
    enum class Screen { Start, Playing, Paused, Ended, Choosing };

    GameHost();

    /// What a mode plays when it is given no pack.
    static Pack ownPack(Mode mode, const Preferences &preferences);

    Screen screen() const;
    const Session &session() const { return *loop.session(); }
    const Game &game() const { return session().game(); }
    /// Whether a person moves a paddle now.
    bool takesInput() const { return screen() == Screen::Playing && !session().isWatched(); }
    /// As they were when this game began.
    const RunRecord &runsBefore() const { return m_runsBefore; }
    /// The best of this game's table or of the level tried, or its own score if that is better.
    qint64 highScore() const;

    /// Of the level that is on, in ticks. None if it has no medals, or while the bots are finding it.
    std::optional<int> par();

    Journey journey() const { return Journey(scores.records()); }
    /// None unless the game that is on is such a try.
    const std::optional<LevelTry> &levelTry() const { return m_try; }

    /// Each of these saves the game that it replaces.
    void play(const GameChoice &choice);
    /// Players in turn go on through the pack from there instead.
    void tryLevel(const LevelTry &level);
    void playBossRush();
    void watch(Session session);
    Status continueSaved(const QString &path);
    void showStart();
    /// The same choice again, with another seed.
    void playAgain(std::optional<int> fromLevel = {});

    bool canRetry() const;
    /// The level that is on, as a new game. A game that has come further than one level stays saved.
    void retry();

    void pause();
    void resume();
    /// The game ends here, and its score counts.
    void giveUp();
    /// The start screen's autopilot and the music rest while nobody is there.
    void setAttended(bool attended);
    bool attended() const { return m_attended; }
    /// Waits until all is on the disk.
    Status saveForQuitting();

    BackgroundWriter writer;
    Settings settings{writer};
    ScoreKeeper scores{writer};
    SaveKeeper saves{writer, scores};
    GameLoop loop;

Q_SIGNALS:
    void sessionStarted();
    /// The screen, the loop's state or the settings.
    void changed();
    void notice(const QString &text);

private:
    void begin(Session session, bool attracting);
    void finish();
    void applySpeed();

    QFutureWatcher<int> m_parSearch;
    std::optional<LevelTry> m_try;
    QString m_triedId;
    bool m_attracting = false;
    bool m_attended = true;
    bool m_givenUp = false;
    bool m_choosing = false;
    RunRecord m_runsBefore;
};
