#pragma once

#include "core/record/pieces.h"
#include "core/record/recording_file.h"

/// Takes a recording's file apart, and puts it together with good checksums.
inline QList<Piece> piecesOf(QByteArrayView file)
{
    QList<Piece> pieces;
    file = file.sliced(std::min(file.size(), recordingHeader().size()));
    while (const std::optional<Piece> piece = Piece::first(file))
        file = file.sliced(pieces.emplace_back(*piece).size);
    return pieces;
}

inline QByteArray fileOf(const QList<Piece> &pieces)
{
    QByteArray file = recordingHeader();
    for (const Piece &piece : pieces)
        file += Piece::toBytes(piece.kind.toLatin1(), piece.contents);
    return file;
}
