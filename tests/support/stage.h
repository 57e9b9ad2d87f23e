#pragma once

#include "core/sim/game.h"

// Sets up one moment of a game, and plays on from there.

constexpr Input pressFire{{PaddleInput{PaddleInput::stay, true}}};
inline Input paddleAt(double position, bool fire = false)
{
    return {{PaddleInput::at(position, fire)}};
}

/// Lets time run with the ball resting on the paddle.
void park(Game &game);
/// A parked game of one level, whose cells are 40 x 20: the first row of `bricks` is filled up to 14 columns, and a
/// brick is added far from the others so that the level does not end.
Game staged(const QString &bricks, const QString &drops = ".");

/// Makes this the only ball, in flight.
Ball &throwBall(Game &game, Vec from, Vec direction, double speed = 270);
/// Throws the ball at the underside of a brick for one tick, then parks it. Gives the direction in which it left.
Vec knock(Game &game, Cell cell);
/// Lets the only ball fall out of the field.
void dropBall(Game &game);
/// Lets a capsule fall on the paddle. It takes one tick.
void catchCapsule(Game &game, Drop drop);

Square squareAt(const Game &game, Cell cell);

/// Gives all that happened.
std::vector<Event> runTicks(Game &game, int ticks, const Input &input = {});
/// Stops after the tick that brings such an event; false if none comes.
bool runUntil(Game &game, Event::Kind kind, int mostTicks = ticksIn(10), const Input &input = {});
int countOf(const std::vector<Event> &events, Event::Kind kind);
