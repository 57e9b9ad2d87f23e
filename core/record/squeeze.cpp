#include "core/record/squeeze.h"

#include "core/record/bytes.h"

namespace {

constexpr qsizetype blockSize = 32768;

} // namespace

QByteArray squeeze(const QByteArray &bytes)
{
    QByteArray squeezed;
    for (qsizetype start = 0; start < bytes.size(); start += blockSize)
        squeezed += blockOf(qCompress(bytes.mid(start, blockSize)));
    return squeezed;
}

QByteArray expand(QByteArrayView squeezed, qsizetype most)
{
    constexpr qsizetype largestBlock = blockSize + 256; // What zlib makes of bytes that it cannot shrink.
    QByteArray bytes;
    for (ByteReader reader(squeezed); !reader.atEnd();) {
        const QByteArrayView block = reader.block();
        const qsizetype promised = ByteReader(block).number<quint32>();
        require(block.size() > 4 && block.size() <= largestBlock);
        require(promised > 0 && promised <= blockSize && bytes.size() + promised <= most);
        const QByteArray expanded = qUncompress(block.toByteArray());
        require(expanded.size() == promised);
        bytes += expanded;
    }
    return bytes;
}
