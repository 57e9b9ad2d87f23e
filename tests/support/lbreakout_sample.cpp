#include "tests/support/lbreakout_sample.h"

namespace {

QByteArray gridOf(const QByteArrayList &rows)
{
    QByteArray text;
    for (int row = 0; row < 18; ++row)
        text += rows.value(row).leftJustified(14, '.') + '\n';
    return text;
}

} // namespace

QByteArray lbreakoutLevel(const QByteArray &title, const QByteArrayList &bricks, const QByteArrayList &bonuses)
{
    return "Level:\nAuthor\n" + title + "\nBricks:\n" + gridOf(bricks) + "Bonus:\n" + gridOf(bonuses);
}
