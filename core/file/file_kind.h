#pragma once

#include <QString>

/// What a file is, by its content. A file is only ever replaced by one of its own kind.
enum class FileKind { Pack, OtherJson, LBreakoutSet, Recording, Png, Other };

constexpr QByteArrayView recordingMagic = "BRICKBAT";

/// A damaged file still has its kind. A bare map is Other: Brickbat writes none.
FileKind kindOfFile(QByteArrayView bytes);

/// Such as "a PNG picture".
QString nameOf(FileKind kind);
