#include "app/field/particles.h"

#include "core/art/part_art.h"
#include "core/play/game_names.h"
#include "core/sim/goals.h"
#include "core/sim/perk_kinds.h"
#include "core/text.h"

#include <QLocale>

#include <numbers>

namespace {

constexpr double giveSeconds = 0.16;
constexpr double gravity = 620;
constexpr double wordsRise = 34;

} // namespace

QRgb ballColour(const Game &game)
{
    if (game.rally.pulling)
        return ink::pull;
    if (game.running(Drop::Energy))
        return ink::cool;
    if (game.running(Drop::Bomb))
        return kindOf(Brick::Orange).colour;
    return game.running(Drop::Weak) ? kindOf(Brick::Silver).colour : ink::text;
}

double Particles::give(int paddle) const
{
    return 3.5 * std::sin(std::numbers::pi * m_give[paddle] / giveSeconds);
}

void Particles::add(const Particle &particle)
{
    using Kind = Particle::Kind;
    // Limits for each kind keep a full-board chain cheap, and readable.
    const int most = particle.kind == Kind::Shard                                    ? 220
                     : particle.kind == Kind::Piece                                  ? 48
                     : particle.kind == Kind::Trail || particle.kind == Kind::Streak ? 80
                                                                                     : 14;
    const bool moves = particle.kind == Kind::Trail || particle.kind == Kind::Shard || particle.kind == Kind::Ring ||
                       particle.kind == Kind::Blast || particle.kind == Kind::Piece;
    if ((moves && m_motion.reduced) || (particle.kind == Kind::Flash && m_motion.noFlashing))
        return;
    if (std::ranges::count(m_particles, particle.kind, &Particle::kind) < most)
        m_particles.push_back(particle);
}

void Particles::burst(Vec at, Vec spread, QRgb colour, int count, double speed)
{
    for (int i = 0; i < count; ++i) {
        const double angle = m_random.between(0, 2 * std::numbers::pi);
        const Vec away = Vec{std::cos(angle), std::sin(angle)} * m_random.between(0.3, 1);
        const double size = m_random.between(2, 5);
        add({Particle::Kind::Shard,
             at + Vec{away.x * spread.x, away.y * spread.y},
             away * speed - Vec{0, 50},
             {size, size * 0.7},
             mix(colour, Qt::white, float(m_random.between(0, 0.4))).rgb(),
             m_random.between(0.3, 0.45) + speed / 1000});
    }
}

void Particles::shatter(const Event &event, Vec cell)
{
    constexpr std::array<Vec, FieldArt::piecesPerBrick> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    for (int i = 0; i < FieldArt::piecesPerBrick; ++i) {
        const Vec way = corners[i];
        add({.kind = Particle::Kind::Piece,
             .position = event.at + Vec{way.x * cell.x, way.y * cell.y} * 0.24,
             .velocity = {way.x * m_random.between(20, 75), way.y * 35 - m_random.between(30, 90)},
             .size = cell,
             .life = m_random.between(0.35, 0.5),
             .tile = {event.brick, Drop::None, event.mark},
             .index = i});
    }
}

void Particles::arc(Vec from, Vec to)
{
    const int pieces = 2 + int(length(to - from) / 30);
    Vec corner = from;
    for (int i = 1; i <= pieces; ++i) {
        const Vec jitter = i == pieces ? Vec() : Vec{m_random.between(-8, 8), m_random.between(-8, 8)};
        const Vec next = from + (to - from) * (double(i) / pieces) + jitter;
        add({Particle::Kind::Streak, (corner + next) * 0.5, {}, next - corner, ink::cool, 0.45});
        corner = next;
    }
}

void Particles::say(Vec at, const QString &words, QRgb colour, double size, double life)
{
    if (std::ranges::count(m_particles, words, &Particle::words) > 0)
        return;
    at.y = std::max(at.y, size + wordsRise * life);
    // Words that would cover others go beside them.
    const auto covers = [&](const Particle &other) {
        return other.kind == Particle::Kind::Words &&
               std::abs(other.position.x - at.x) < 0.4 * size * double(words.size() + other.words.size()) &&
               std::abs(other.position.y - at.y) < 1.2 * size;
    };
    const double step = at.y < field::height / 2 ? size : -size;
    while (std::ranges::any_of(m_particles, covers))
        at.y += step;
    add({Particle::Kind::Words, at, {0, m_motion.reduced ? 0 : -wordsRise}, {size, size}, colour, life, words});
}

void Particles::showPoints(Vec at, int points, QRgb colour)
{
    // Bricks that go together show one sum.
    const auto recent = std::ranges::find_if(m_particles, [&](const Particle &other) {
        return other.points > 0 && other.age < 0.35 && length(other.position - at) < 70;
    });
    if (recent == m_particles.end()) {
        add({Particle::Kind::Words,
             at,
             {0, m_motion.reduced ? 0 : -wordsRise},
             {0, 10},
             colour,
             0.6,
             QLocale().toString(points),
             points});
        return;
    }
    recent->points += points;
    recent->words = QLocale().toString(recent->points);
    recent->colour = colour;
}

void Particles::react(const Game &game, const Event &event)
{
    using Kind = Event::Kind;
    // The turn may have passed to another level since the event.
    const bool ofBrick = (event.kind == Kind::BrickBroken || event.kind == Kind::BrickHit) &&
                         Stage::objectOf(event.index) < int(game.stage().boards.size());
    const Vec cell = (ofBrick ? game.boardWith(event.index) : game.board()).layout().cellSize;
    if (event.kind == Kind::BrickBroken || event.kind == Kind::CoreHit)
        m_lastBlow = event.at;
    switch (event.kind) {
    case Kind::BrickBroken:
        shatter(event, cell);
        burst(event.at, cell * 0.5, colourOf(event.brick, event.mark), 2, 130);
        if (event.points > 0)
            showPoints(event.at, event.points, game.multiplier() > 1 ? ink::accent : ink::text);
        [[fallthrough]];
    case Kind::BrickHit:
        if (!game.running(Drop::Darkness) || event.kind == Kind::BrickBroken)
            add({Particle::Kind::Flash, event.at, {}, cell * 0.92, ink::text, 0.1});
        break;
    case Kind::Blast:
        add({m_motion.noFlashing ? Particle::Kind::Ring : Particle::Kind::Blast,
             event.at,
             {},
             {std::min(44.0, cell.x * 1.3), 0},
             kindOf(Brick::Orange).colour,
             0.26});
        burst(event.at, {}, ink::accent, 6, 260);
        break;
    case Kind::Lightning:
        add({Particle::Kind::Bolt, event.at - Vec{0, 18}, {}, {0, 56}, ink::cool, 0.5});
        break;
    case Kind::Arc:
        arc(event.from, event.at);
        break;
    case Kind::Feat:
        say(event.at - Vec{0, 22}, nameOf(Feat(event.index)) + " +" + QLocale().toString(event.points), ink::good, 12,
            1.1);
        break;
    case Kind::MultiplierFell:
        say(event.at - Vec{0, 20}, Text::tr("Nothing hit: down to ×%1").arg(event.index), ink::danger, 11, 1.1);
        break;
    case Kind::PerkActed:
        add({Particle::Kind::Ring, event.at, {}, {22, 0}, kindOf(game.rules().perks[event.index].family).colour, 0.25});
        break;
    case Kind::Charged:
        add({Particle::Kind::Ring, event.at, {}, {40, 0}, ink::cool, 0.3});
        break;
    case Kind::PaddleHit:
        m_give[event.index] = m_motion.reduced ? 0 : giveSeconds;
        break;
    case Kind::Caught:
        say(event.at - Vec{0, 26},
            event.points > 0 ? '+' + QLocale().toString(event.points) : kindOf(event.drop).name(),
            kindOf(event.drop).worth == Worth::Bad ? ink::danger : ink::accent, 12, 1);
        break;
    case Kind::Assist:
        add({Particle::Kind::Ring, event.at, {}, {34, 0}, ink::cool, 0.5});
        say(event.at - Vec{0, 24}, kindOf(event.drop).name(), ink::cool, 12, 1.4);
        break;
    case Kind::Teleported:
    case Kind::Bumped:
    case Kind::Switched:
    case Kind::BrickLaid:
        add({Particle::Kind::Ring,
             event.at,
             {},
             {26, 0},
             event.kind == Kind::Teleported ? ink::cool : ink::accent,
             0.3});
        break;
    case Kind::GemTaken:
    case Kind::CoreHit:
    case Kind::FoeBeaten:
        burst(event.at, {8, 8},
              event.kind == Kind::FoeBeaten ? kindOf(Enemy(event.index)).colour
                                            : colourOf(event.kind == Kind::CoreHit ? Part::Core : Part::Gem),
              14, 170);
        if (event.points > 0)
            showPoints(event.at, event.points, ink::accent);
        break;
    case Kind::PhaseBegan:
        add({Particle::Kind::Ring, event.at, {}, {90, 0}, ink::danger, 0.6});
        say(event.at + Vec{0, 60}, Text::tr("Phase %1").arg(event.index + 1), ink::danger, 18, 1.6);
        break;
    case Kind::Stunned:
        say(event.at - Vec{0, 26}, Text::tr("Stunned"), ink::danger, 12, 1);
        break;
    case Kind::GoalMissed:
        if (!game.player().tally.missed) // Or the card says so.
            say(event.at - Vec{0, 40}, Text::tr("Goal missed"), ink::danger, 20, 2);
        break;
    case Kind::BallLost:
    case Kind::Point:
        burst(event.at, {}, ink::danger, 14, 230);
        break;
    case Kind::LevelCleared:
        m_fireworksLeft = 1.2;
        add({Particle::Kind::Ring, m_lastBlow, {}, {70, 0}, ink::text, 0.3});
        burst(m_lastBlow, {10, 10}, ink::accent, goalOf(game) == Goal::Boss ? 120 : 24, 340);
        break;
    case Kind::Won:
        m_fireworksLeft = game.setup.pack->levels.size() > 1 || goalOf(game) == Goal::Boss ? 7 : 1.2;
        break;
    default:
        break;
    }
}

void Particles::advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion)
{
    m_motion = motion;
    for (Particle &particle : m_particles) {
        particle.age += seconds;
        particle.position = particle.position + particle.velocity * seconds;
        if (particle.kind == Particle::Kind::Shard || particle.kind == Particle::Kind::Piece)
            particle.velocity.y += gravity * seconds;
    }
    std::erase_if(m_particles, [](const Particle &particle) { return particle.age >= particle.life; });
    for (double &left : m_give)
        left = std::max(0.0, left - seconds);

    m_fireworksLeft = motion.reduced ? 0 : std::max(0.0, m_fireworksLeft - seconds);
    if (const int due = int(m_fireworksLeft * 6); std::exchange(m_fireworks, due) != due) {
        const Vec at{m_random.between(40, field::width - 40), m_random.between(40, 300)};
        burst(at, {}, brickKinds()[m_random.below(9)].colour, 36, 260);
    }
    for (const Event &event : events)
        react(game, event);

    constexpr std::size_t fewBalls = 8;
    for (const Ball &ball : game.rally.balls) {
        if (ball.lastStep != Vec() && seconds > 0 && game.rally.balls.size() <= fewBalls)
            add({Particle::Kind::Trail,
                 ball.position - ball.lastStep * 2,
                 {},
                 {game.board().ballRadius(), 0},
                 ballColour(game),
                 0.13});
    }
}

void Particles::stamp(FieldArt &art, Stamps &stamps) const
{
    const Viewport &viewport = art.viewport();
    Stamps allWords; // Over the debris.
    for (const Particle &particle : m_particles) {
        const double left = 1 - particle.age / particle.life;
        const QPointF at = viewport.toPixels(particle.position);
        const int lateFade = int(255 * std::min(1.0, 2.5 * left));
        // In few steps, since each size is an image.
        const double grown = 1 - 0.7 * std::floor(left * 6) / 6;
        switch (particle.kind) {
        case Particle::Kind::Trail:
            if (art.theme() == Theme::Modern)
                stamps.push_back(
                    stampAt(at, art.dot(particle.size.x * (1.2 - 0.8 * grown), particle.colour), int(80 * left)));
            break;
        case Particle::Kind::Shard:
        case Particle::Kind::Flash:
            stamps.push_back({viewport.toPixels(Box::around(particle.position, particle.size * 0.5)),
                              {},
                              particle.colour,
                              particle.kind == Particle::Kind::Flash ? int(150 * left) : lateFade});
            break;
        case Particle::Kind::Piece:
            stamps.push_back(stampAt(
                at, art.piece(particle.tile, particle.size, particle.index, particle.age * particle.velocity.x * 8),
                int(255 * std::min(1.0, 1.6 * left))));
            break;
        case Particle::Kind::Ring:
        case Particle::Kind::Blast:
            stamps.push_back(
                stampAt(at, art.ring(particle.size.x * grown, particle.colour, particle.kind == Particle::Kind::Blast),
                        int(255 * left)));
            break;
        case Particle::Kind::Bolt:
            stamps.push_back(stampAt(at, art.bolt(particle.size.y), lateFade));
            break;
        case Particle::Kind::Streak:
            stamps.push_back(stampAt(at, art.streak(particle.size, particle.colour), lateFade));
            break;
        case Particle::Kind::Words: {
            Stamp words = stampAt(at, art.text(particle.words, particle.size.y, particle.colour), lateFade);
            const QRect inside = viewport.toPixels(Box{0, 0, field::width, field::height});
            words.box.moveLeft(std::max(inside.left(), std::min(words.box.left(), inside.right() - words.box.width())));
            allWords.push_back(words);
            break;
        }
        }
    }
    stamps.insert(stamps.end(), allWords.begin(), allWords.end());
}
