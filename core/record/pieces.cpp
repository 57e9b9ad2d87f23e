#include "core/record/pieces.h"

#include "core/record/bytes.h"
#include "core/record/tags.h"

#include <QCborStreamReader>
#include <QCryptographicHash>

namespace {

constexpr qsizetype frameSize = Piece::frontSize + Piece::backSize;

/// Parsed, a small value takes fifty times its size, so a large piece may hold only a few.
void checkBulk(QByteArrayView cbor)
{
    constexpr int mostValues = 1 << 14;
    QCborStreamReader reader(cbor.data(), cbor.size());
    for (int values = 0; cbor.size() > mostValues && (values == 0 || reader.containerDepth() > 0); ++values) {
        require(values < mostValues && reader.lastError() == QCborError::NoError);
        require(!reader.hasNext()      ? reader.leaveContainer()
                : reader.isContainer() ? reader.enterContainer()
                                       : reader.next());
    }
}

} // namespace

QByteArray checksumOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).first(checksumSize);
}

QByteArray Piece::toBytes(const char *kind, const QCborValue &contents)
{
    const QByteArray block = blockOf(tagged::bytesOf({{QLatin1String(kind), contents}}));
    return block + checksumOf(block) + block.first(frontSize);
}

std::optional<Piece> Piece::first(QByteArrayView bytes)
{
    if (bytes.size() < frameSize || ByteReader(bytes).number<quint32>() > bytes.size() - frameSize)
        return std::nullopt;
    ByteReader reader(bytes);
    const QByteArrayView cbor = reader.block();
    if (reader.take(checksumSize) != checksumOf(bytes.first(frontSize + cbor.size())) ||
        reader.number<quint32>() != cbor.size())
        return std::nullopt;
    checkBulk(cbor);
    const QCborMap map = tagged::mapOf(cbor);
    require(map.size() == 1);
    return Piece{map.constBegin().key().toString(), map.constBegin().value(), cbor.size() + frameSize};
}

std::optional<Piece> Piece::last(QByteArrayView bytes)
{
    if (bytes.size() < frameSize)
        return std::nullopt;
    const qint64 size = ByteReader(bytes.last(frontSize)).number<quint32>() + qint64(frameSize);
    return size <= bytes.size() ? first(bytes.last(size)) : std::nullopt;
}
