#pragma once

#include "app/field/field_art.h"
#include "app/field/motion.h"
#include "app/field/stamps.h"
#include "core/sim/game.h"

/// Shards, blasts, trails and floating scores. They have their own randomness, and never touch the game.
class Particles
{
public:
    void advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion);
    void stamp(FieldArt &art, Stamps &stamps) const;
    void clear() { *this = {}; }

    bool active() const { return !m_particles.empty() || m_fireworksLeft > 0 || m_give != std::array<double, 2>{}; }
    Motion motion() const { return m_motion; }
    /// How far a paddle is pushed back by the ball that hit it, in field units.
    double give(int paddle) const;

private:
    struct Particle {
        enum class Kind : std::uint8_t { Trail, Shard, Piece, Flash, Ring, Blast, Bolt, Streak, Words };

        Kind kind;
        Vec position;
        Vec velocity;
        Vec size;
        QRgb colour = ink::text;
        double life = 0; ///< Seconds.
        QString words;
        int points = 0;
        double age = 0;
        Tile tile; ///< Of a piece.
        int index = 0;
    };

    void react(const Game &game, const Event &event);
    void add(const Particle &particle);
    void burst(Vec at, Vec spread, QRgb colour, int count, double speed);
    void shatter(const Event &event, Vec cell);
    void arc(Vec from, Vec to);
    void showPoints(Vec at, int points, QRgb colour);
    void say(Vec at, const QString &words, QRgb colour, double size, double life);

    std::vector<Particle> m_particles;
    Motion m_motion;
    Random m_random;
    std::array<double, 2> m_give{}; ///< Seconds left.
    double m_fireworksLeft = 0;
    int m_fireworks = 0;
    Vec m_lastBlow{field::width / 2, 0};
};

/// White, or the colour of the effect that changes the ball.
QRgb ballColour(const Game &game);
