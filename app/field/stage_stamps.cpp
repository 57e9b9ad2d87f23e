#include "app/field/stage_stamps.h"

#include "core/art/part_art.h"
#include "core/sim/goals.h"

namespace {

constexpr int faint = 45;

class StagePainter
{
public:
    StagePainter(const Game &game, const BrickMotion &motion, FieldArt &art, Stamps &stamps)
        : m_game(game), m_stage(game.stage()), m_motion(motion), m_art(art), m_stamps(stamps)
    {
    }

    void object(int index, double lag)
    {
        const Object &object = m_stage.script->object(index);
        const Actor &actor = m_stage.actors[index];
        const Pose &now = m_stage.poses[index];
        const Pose &before = m_stage.posesBefore[index];
        const Pose pose(now.at + (before.at - now.at) * lag, now.degrees + (before.degrees - now.degrees) * lag);
        // What a switch has opened for a while leaves a trace, which grows before it is back.
        const int opacity = actor.present                              ? 255
                            : actor.openUntil == Actor::forGood        ? 0
                            : !object.isIn(m_stage.phase())            ? 0
                            : actor.openUntil - clock() < ticksIn(1.5) ? 2 * faint
                                                                       : faint;
        if (opacity == 0)
            return;
        if (object.part == Part::Group) {
            bricks(index, pose, opacity);
            return;
        }
        const bool lit = object.part == Part::Switch ? actor.openUntil > clock() : wasJustHit(actor.lastHit);
        const bool turns = object.part == Part::Plate || object.part == Part::Wind;
        const QImage image = m_art.sprites().part(object, lit, pixels(object.extent().size()));
        put(pose.at, turns ? m_art.sprites().turned(image, pose.degrees) : image, opacity);
        if (object.part == Part::Portal) {
            put(object.to, image, opacity);
            dots(pose.at, object.to, 18, colourOf(Part::Portal), opacity / 2);
        }
        if (object.part == Part::Switch && !lit)
            wires(object, pose.at);
    }

    void foe(const Foe &foe)
    {
        const EnemyKind &kind = kindOf(foe.kind);
        const bool warns = foe.step == Foe::Step::Warning;
        if (warns || foe.step == Foe::Step::Diving) {
            const QRgb colour = kind.attack == Attack::Build ? kind.colour : ink::danger;
            const int closing = warns ? std::min(8, (foe.stepEnds - clock()) / ticksIn(0.12)) : 0;
            const Vec mark = foe.aim - Vec{0, kind.attack == Attack::Build ? 0.0 : 8.0};
            put(mark, m_art.ring(13 + 2 * closing, colour, true), 200);
            put(mark, m_art.ring(15 + 2 * closing, ink::text, false));
            if (warns)
                dots(foe.position, mark, 14, mix(colour, Qt::white, 0.55F).rgb(), 255);
        }
        put(foe.position, m_art.dot(1.3 * kind.radius, ink::night), 215); // Or it would be lost against bricks.
        put(foe.position,
            m_art.sprites().enemy(foe.kind, warns || wasJustHit(foe.lastHit), pixels(Vec{2.2, 2.2} * kind.radius)));
    }

    void put(Vec at, const QImage &image, int opacity = 255)
    {
        m_stamps.push_back(stampAt(m_art.viewport().toPixels(at), image, opacity));
    }

    void dots(Vec from, Vec to, double spacing, QRgb colour, int opacity)
    {
        const int count = int(length(to - from) / spacing);
        const QImage dot = m_art.dot(1.4, colour);
        for (int i = 1; i < count; ++i)
            put(from + (to - from) * (double(i) / count), dot, opacity);
    }

private:
    int clock() const { return m_game.board().clock; }
    bool wasJustHit(int lastHit) const { return lastHit > 0 && clock() - lastHit < ticksIn(0.12); }
    QSize pixels(Vec size) const { return (QSizeF(size.x, size.y) * m_art.viewport().scale).toSize(); }

    void bricks(int group, const Pose &pose, int opacity)
    {
        const Board &board = m_stage.boards[group];
        if (m_game.running(Drop::Darkness) && m_game.phase == Phase::Playing)
            return;
        // The middle is rounded first, so that the bricks do not tremble against one another.
        const Viewport own{m_art.viewport().toPixels(pose.at).toPoint(), m_art.viewport().scale};
        const QSize size = pixels(board.layout().cellSize);
        const double reach = length(board.layout().cellSize) / 2;
        QHash<int, QImage> images; // The sprites' own cache may be too small for one frame's.
        for (int i = 0; i < int(board.squares().size()); ++i) {
            const Square &square = board[i];
            if (square.brick == Brick::None || square.hidden ||
                !Box{0, 0, field::width, field::height}.overlaps(pose.toField(board.box(i).centre()), reach))
                continue;
            QImage &image = images[int(square.mark) << 16 | int(square.brick) << 8 | square.hitsLeft];
            if (image.isNull())
                image = m_art.sprites().turned(m_art.sprites().brick(square.brick, square.hitsLeft, size, square.mark),
                                               pose.degrees);
            const Vec place = pose.turned(board.box(i).centre());
            const auto shift =
                m_motion.shiftOf(Stage::numberOf(group, i), pose.at + place).value_or(BrickMotion::Shift());
            m_stamps.push_back(stampAt(own.toPixels(place + shift.offset), image, opacity * shift.opacity / 255));
        }
    }

    void wires(const Object &button, Vec from)
    {
        for (std::size_t i = 0; i < m_stage.actors.size() && !button.opens.isEmpty(); ++i) {
            if (m_stage.actors[i].present && m_stage.script->object(i).name == button.opens)
                dots(from, m_stage.poses[i].at, 14, colourOf(Part::Switch), 110);
        }
    }

    const Game &m_game;
    const Stage &m_stage;
    const BrickMotion &m_motion;
    FieldArt &m_art;
    Stamps &m_stamps;
};

void stampHealth(const Stage &stage, const Viewport &viewport, Stamps &stamps)
{
    constexpr Box bar{130, 5, field::width - 130, 11};
    const auto xAt = [&](double share) { return bar.left + bar.size().x * share; };
    for (const auto &[rim, colour] : {std::pair(4.0, ink::night), {2.5, ink::text}, {1.5, ink::night}})
        stamps.push_back({viewport.toPixels(Box::around(bar.centre(), bar.size() * 0.5 + Vec{rim, rim})), {}, colour});
    stamps.push_back({viewport.toPixels(bar), {}, mix(ink::night, ink::danger, 0.25F).rgb()});
    const double health = double(stage.bossHealth()) / stage.script->bossHealth;
    stamps.push_back({viewport.toPixels(Box{bar.left, bar.top, xAt(health), bar.bottom}), {}, ink::danger});
    for (const double share : stage.script->phaseShares)
        stamps.push_back({viewport.toPixels(Box::around({xAt(share), bar.centre().y}, {0.7, 4.5})), {}, ink::text});
}

} // namespace

void stampStage(const Game &game, double lag, const BrickMotion &motion, FieldArt &art, Stamps &stamps)
{
    const Stage &stage = game.stage();
    if (!stage.script)
        return;
    art.sprites().setBackdrop(stage.script->settings.backdrop);
    StagePainter painter(game, motion, art, stamps);
    if (goalOf(game) == Goal::Top)
        stamps.push_back({art.viewport().toPixels(Box{0, 0, field::width, 3}), {}, ink::accent});
    if (stage.script->hasWall) {
        constexpr Vec left{0, field::laneTop};
        painter.dots(left, left + Vec{field::width, 0}, 8, ink::danger, 255);
    }
    for (const bool solid : {false, true}) {
        for (int i = 0; i < int(stage.actors.size()); ++i) {
            if (kindOf(stage.script->object(i).part).solid == solid)
                painter.object(i, game.phase == Phase::Playing ? lag : 0);
        }
    }
    for (const Foe &foe : game.rally.foes)
        painter.foe(foe);
    for (const Bolt &bolt : game.rally.bolts)
        painter.put(bolt.position, art.ring(Bolt::radius + 2.5, ink::danger, true));
}

void stampBossHealth(const Game &game, FieldArt &art, Stamps &stamps)
{
    if (const Stage &stage = game.stage(); stage.script && stage.script->bossHealth > 0)
        stampHealth(stage, art.viewport(), stamps);
}
