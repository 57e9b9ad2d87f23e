#pragma once

#include <QCborValue>

#include <optional>

/// A recording's file is a series of these, each with a checksum, so that it can grow and survive a torn end.
struct Piece {
    /// What each side of the contents adds to them.
    static constexpr qsizetype frontSize = 4;
    static constexpr qsizetype backSize = 12;

    QString kind;
    QCborValue contents;
    qsizetype size = 0; ///< In the file.

    static QByteArray toBytes(const char *kind, const QCborValue &contents);
    /// None if the bytes do not start, or end, with a whole piece. Throws Unreadable if that makes no sense.
    static std::optional<Piece> first(QByteArrayView bytes);
    static std::optional<Piece> last(QByteArrayView bytes);
};

/// It finds damage, not forgery.
QByteArray checksumOf(QByteArrayView bytes);
constexpr qsizetype checksumSize = 8;
