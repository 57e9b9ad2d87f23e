#include "core/play/squeeze.h"

#include "core/sim/archive.h"

#include <QtEndian>

namespace {

constexpr qsizetype blockSize = 32768;

} // namespace

QByteArray squeeze(const QByteArray &bytes)
{
    QByteArray squeezed;
    archive::Writer writer(squeezed);
    for (qsizetype start = 0; start < bytes.size(); start += blockSize)
        writer.bytes(qCompress(bytes.mid(start, blockSize)), 0);
    return squeezed;
}

QByteArray expand(const QByteArray &squeezed, qsizetype most)
{
    constexpr qsizetype largestBlock = blockSize + 256; // What zlib makes of bytes that it cannot shrink.
    QByteArray bytes;
    for (archive::Reader reader(squeezed); !reader.atEnd();) {
        QByteArray block;
        reader.bytes(block, largestBlock);
        reader.require(block.size() > 4);
        const qsizetype promised = qFromBigEndian<quint32>(block.constData());
        reader.require(promised > 0 && promised <= blockSize && bytes.size() + promised <= most);
        block = qUncompress(block);
        reader.require(block.size() == promised);
        bytes += block;
    }
    return bytes;
}
