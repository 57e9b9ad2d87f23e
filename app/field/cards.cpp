#include "app/field/cards.h"

#include "core/play/game_names.h"
#include "core/sim/finale.h"
#include "core/text.h"

#include <QKeySequence>

namespace {

constexpr double belowBricks = 285;

QString steeringHint(const Game &game, const KeyBindings &keys)
{
    if (game.setup.partner == Partner::Person) {
        const auto name = [&](Command command, int slot) {
            return QKeySequence(keys.key(command, slot)).toString(QKeySequence::NativeText);
        };
        return Text::tr("Blue: the mouse, %1 and %2, or a second controller. Gold: %3 and %4, or a controller.")
            .arg(name(Command::Left, 1), name(Command::Right, 1), name(Command::Left, 0), name(Command::Right, 0));
    }
    if (!game.mode().versus) {
        return Text::tr("Move the mouse, or hold %1 and %2.\nClick or press %3 to serve.")
            .arg(keys.keyName(Command::Left), keys.keyName(Command::Right), keys.keyName(Command::Serve));
    }
    const QString left = keys.keyName(Command::LeftUp) + " / " + keys.keyName(Command::LeftDown);
    const QString right = keys.keyName(Command::RightUp) + " / " + keys.keyName(Command::RightDown);
    return (game.setup.opponent == Opponent::Person ? Text::tr("Left paddle: the mouse, or %1.\nRight paddle: %2.")
                                                    : Text::tr("You are on the left: use the mouse, %1, or %2."))
        .arg(left, right);
}

Card serveCard(GameHost &host)
{
    const Game &game = host.game();
    const Pack &pack = *game.setup.pack;
    const int level = game.player().level;
    const bool fresh = game.board().clock == 0;
    if (game.mode().versus)
        return fresh
                   ? Card{nameOf(game.setup.opponent), Text::tr("First to %1, two clear").arg(game.rules().pointsToWin),
                          host.takesInput() ? steeringHint(game, host.settings->keys) : QString(), 345}
                   : Card();

    const QString turn =
        game.players.size() > 1 ? Text::tr("%1 is next").arg(host.settings->playerNames()[game.turn]) : QString();
    if (!fresh)
        return {{}, turn, goalText(game), belowBricks};
    QStringList overline{turn.isEmpty() ? QString() : game.mode().levelTitle(pack, level).left(40), game.level().world};
    if (overline[1].isEmpty() && game.mode().followsPack && pack.levels.size() > 1)
        overline[1] = pack.name.left(40);
    const std::optional<int> par = host.par();
    QStringList terms{goalText(game), par ? Text::tr("Par %1").arg(clockText(*par)) : QString()};
    terms.removeAll(QString());
    QStringList lines{game.rules().parts ? game.level().settings.hint.simplified().left(200) : QString(),
                      terms.join(" · "),
                      host.session().purpose() == Purpose::TestPlay ? Text::tr("Test play: Esc goes back") : QString()};
    if (!game.mode().followsPack)
        overline << game.mode().name();
    if (game.mode().allowsPartner() && pack.levels.size() > 1)
        overline << Text::tr("Level %1 of %2").arg(game.placeOf(game.player()) + 1).arg(game.placeCount());
    if (!pack.authorOf(level).isEmpty() && pack.authorOf(level) != u"Brickbat")
        lines.prepend(Text::tr("by %1").arg(pack.authorOf(level).left(60)));
    overline.removeAll(QString());
    lines.removeAll(QString());
    return {overline.join(" · "), turn.isEmpty() ? game.mode().levelTitle(pack, level) : turn, lines.join('\n'), 340};
}

QString playHint(const Game &game, const KeyBindings &keys)
{
    constexpr int secondsEach = 5;
    const int slot = game.board().clock / ticksIn(secondsEach);
    QString hint;
    if (slot == 1)
        hint = Text::tr("The nearer to a tip the ball lands, the flatter it leaves.");
    else if (slot == 0 && game.rules().pullMeter > 0 && game.board().clock > ticksIn(1))
        hint = Text::tr("Hold the right button, or %1, to pull the ball toward the paddle.")
                   .arg(keys.keyName(Command::Pull));
    else if (slot == 3 && game.rules().capsules)
        hint = Text::tr("Round capsules help. Spiked ones harm.");
    else if (slot == 5)
        hint = Text::tr("%1 pauses. Hold %2 to fast-forward.")
                   .arg(keys.keyName(Command::Pause), keys.keyName(Command::FastForward));
    return hint;
}

Card practiceWarning(const KeyBindings &keys)
{
    return {Text::tr("Practice is on"),
            {},
            Text::tr("One bounce off the floor, or one rewind,\nkeeps this game out of the score tables.\n%1 turns "
                     "practice off.")
                .arg(keys.keyName(Command::Practice)),
            belowBricks};
}

} // namespace

Card cardFor(GameHost &host)
{
    const Game &game = host.game();
    if (host.screen() != GameHost::Screen::Playing)
        return {};
    if (host.session().showsOnlySnapshots())
        return {Text::tr("Snapshots only"),
                {},
                Text::tr("This Brickbat would play this part differently\nfrom how it was recorded."),
                belowBricks};
    if (host.loop.state() == GameLoop::State::CountingDown)
        return {{}, QString::number(host.loop.countdown()), {}, belowBricks};
    if (constexpr int warningTicks = ticksIn(6);
        game.practice && host.session().ranked() && host.session().practiceTicks() < warningTicks)
        return practiceWarning(host.settings->keys);
    return game.phase == Phase::Serving ? serveCard(host) : Card();
}

QString captionFor(const GameHost &host)
{
    const Game &game = host.game();
    if (game.phase == Phase::Playing && inFinale(game) && game.player().pace.strikes == 0)
        return Text::tr("Last bricks: each return charges a strike");
    const bool firstGame = host.settings->hints && host.takesInput() && !game.mode().versus;
    if ((firstGame || game.setup.partner == Partner::Person) && host.takesInput() && game.phase == Phase::Serving)
        return steeringHint(game, host.settings->keys).replace('\n', ' ');
    return firstGame && game.phase == Phase::Playing && !game.rally.balls.empty() ? playHint(game, host.settings->keys)
                                                                                  : QString();
}
