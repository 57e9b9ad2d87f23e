#pragma once

#include <QByteArrayList>

/// One level of an LBreakout set. The rows given are the top ones, and are filled up with dots.
QByteArray lbreakoutLevel(const QByteArray &title, const QByteArrayList &bricks, const QByteArrayList &bonuses = {});
