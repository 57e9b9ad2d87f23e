#include "app/window/status_labels.h"

#include "app/field/field_art.h"
#include "core/play/game_names.h"
#include "core/text.h"

#include <QPainter>
#include <QScreen>
#include <QStatusBar>

namespace {

/// Shortens its text to fit, and never makes the window wider.
class MessageLabel : public QLabel
{
public:
    MessageLabel() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

/// A label of fixed size repaints without laying out the whole window again; it only ever grows.
void showFigure(QLabel *label, const QString &text)
{
    if (label->text() == text)
        return;
    label->setText(text);
    const QFontMetrics metrics = label->fontMetrics();
    if (const int needed = metrics.horizontalAdvance(text) + metrics.averageCharWidth(); needed > label->minimumWidth())
        label->setFixedSize(needed + metrics.averageCharWidth(), metrics.height());
}

bool holdsBall(const Game &game)
{
    return std::ranges::any_of(game.rally.balls, &Ball::held);
}

QString standingsOf(const Game &game, const QStringList &names)
{
    QStringList parts;
    for (int i = 0; i < int(game.players.size()); ++i)
        parts << (i == game.turn ? "▸ " : "") +
                     Text::tr("%1: %2").arg(names[i].left(12), QLocale().toString(qint64(game.players[i].score)));
    return parts.join("   ");
}

} // namespace

StatusLabels::StatusLabels(QStatusBar &bar, const GameHost &host) : m_host(host)
{
    const auto add = [&](QLabel *label, const char *name, int stretch = 0) {
        label->setObjectName(name);
        label->setTextFormat(Qt::PlainText);
        bar.addPermanentWidget(label, stretch);
        return label;
    };
    bar.setSizeGripEnabled(false);
    QPalette quiet;
    quiet.setColor(QPalette::Window, ink::night);
    quiet.setColor(QPalette::WindowText, ink::dimText);
    bar.setPalette(quiet);
    bar.setAutoFillBackground(true);
    m_balls = add(new QLabel, "balls");
    m_message = add(new MessageLabel, "message", 1);
    m_level = add(new QLabel, "level");
    m_score = add(new QLabel, "score");
    m_highScore = add(new QLabel, "highScore");

    connect(&host, &GameHost::changed, this, &StatusLabels::measureAnew);
    connect(&host.loop, &GameLoop::advanced, this, [this] {
        const Game &game = m_host.game();
        const auto state = std::tuple(game.phase, game.turn, game.player().level, game.player().spareBalls,
                                      qint64(game.player().score), qint64(game.players.back().score), game.practice,
                                      m_host.session().ranked(), holdsBall(game), game.running(Drop::Gun));
        if (std::exchange(m_shownState, state) != state)
            sync();
    });
}

void StatusLabels::fitTo(int windowHeight)
{
    QWidget *bar = m_message->parentWidget();
    const QFont font = fieldFont(std::max(QFontInfo(QFont()).pixelSize(), windowHeight / 62), false);
    if (font == bar->font())
        return;
    bar->setFont(font);
    measureAnew();
}

void StatusLabels::setPrompt(const QString &prompt)
{
    m_prompt = prompt;
    m_message->setText(message());
}

void StatusLabels::measureAnew()
{
    m_shownBalls = -1;
    for (QLabel *label : {m_level, m_score, m_highScore}) {
        label->clear();
        label->setFixedSize(0, 0);
    }
    sync();
}

void StatusLabels::sync()
{
    const Game &game = m_host.game();
    const Player &player = game.player();
    const bool start = m_host.screen() == GameHost::Screen::Start;
    const bool duel = game.mode().versus;
    m_message->setText(message());
    showSpareBalls(start || duel ? 0 : player.spareBalls);
    if (duel) {
        showFigure(m_level, m_host.session().isWatched() ? game.mode().name() : nameOf(game.setup.opponent));
        showFigure(m_score, tr("Score %1 : %2").arg(game.players[0].score).arg(game.players[1].score));
        return;
    }
    if (start)
        return;
    const std::optional<LevelTry> &tried = m_host.levelTry();
    showFigure(m_level, tried && tried->isOfCampaign()
                            ? Text::tr("Level %1").arg(Journey::placeOf(tried->level))
                            : tr("Level %1/%2")
                                  .arg((game.phase == Phase::Choosing ? game.build.cleared : game.placeOf(player)) + 1)
                                  .arg(game.placeCount()));
    showFigure(m_score, game.players.size() > 1 ? standingsOf(game, m_host.settings->playerNames())
                                                : tr("Score %L1").arg(player.score));
    showFigure(m_highScore, tr("High score %L1").arg(m_host.highScore()));
}

void StatusLabels::showSpareBalls(int count)
{
    if (std::exchange(m_shownBalls, count) == count)
        return;
    const double ratio = m_balls->devicePixelRatio();
    const double size = m_balls->fontMetrics().height() * 0.7 * ratio;
    const double step = size * (count > 5 ? 0.8 : 1.25);
    QImage balls = paintedImage(QSizeF(count * step + size, size + 2).toSize(), [&](QPainter &painter, const QRectF &) {
        for (int i = 0; i < count; ++i)
            paintBall(painter, {size / 2 + i * step, 1, size, size}, ink::text, Theme::Modern);
    });
    balls.setDevicePixelRatio(ratio);
    m_balls->setPixmap(QPixmap::fromImage(balls));
    m_balls->setAccessibleName(tr("%n spare ball(s)", nullptr, count));
}

QString StatusLabels::message() const
{
    const Session &session = m_host.session();
    const Game &game = session.game();
    const auto key = [&](Command command) { return m_host.settings->keys.keyName(command); };
    if (!m_prompt.isEmpty())
        return m_prompt;
    switch (m_host.screen()) {
    case GameHost::Screen::Start:
    case GameHost::Screen::Choosing:
        return tr("The arrows choose, and Enter starts");
    case GameHost::Screen::Paused:
        return tr("Paused: %1 resumes").arg(key(Command::Pause));
    case GameHost::Screen::Ended:
        return session.purpose() == Purpose::Replay ? tr("End of the replay: Enter shows it again, Esc leaves")
                                                    : QString();
    case GameHost::Screen::Playing:
        break;
    }
    if (session.isWatched())
        return session.purpose() == Purpose::Replay ? tr("Replay: Esc leaves") : tr("Autopilot: Esc leaves");
    if (game.phase == Phase::Cleared)
        return tr("%1 or a click goes on").arg(key(Command::Serve));
    if (game.atRest() || holdsBall(game))
        return tr("%1 or a click serves").arg(key(Command::Serve));
    if (game.running(Drop::Gun))
        return tr("Hold %1 to shoot").arg(key(Command::Serve));
    if (session.purpose() == Purpose::TestPlay)
        return tr("Test play: Esc goes back");
    if (game.practice && session.ranked())
        return tr("Practice: using the floor or %1 forfeits the score").arg(key(Command::Rewind));
    if (game.practice)
        return tr("Practice: %1 rewinds").arg(key(Command::Rewind));
    return session.ranked() ? tr("%1 pauses").arg(key(Command::Pause)) : tr("Practised: no score table");
}
