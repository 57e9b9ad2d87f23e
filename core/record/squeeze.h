#pragma once

#include <QByteArray>

/// Compresses in small blocks, so that no crafted file can make expand() take much memory.
QByteArray squeeze(const QByteArray &bytes);

/// Throws Unreadable if the bytes are damaged or hold more than `most`.
QByteArray expand(QByteArrayView squeezed, qsizetype most);
