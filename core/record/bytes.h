#pragma once

#include "core/record/unreadable.h"

#include <QtEndian>

// Numbers are big-endian, and a block is a 32-bit length and that many bytes.

template <typename Number>
QByteArray bytesOf(Number number)
{
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

inline QByteArray blockOf(const QByteArray &bytes)
{
    return bytesOf(quint32(bytes.size())) + bytes;
}

/// Throws Unreadable where the bytes run out.
class ByteReader
{
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.isEmpty(); }

    QByteArrayView take(qint64 size)
    {
        require(size <= m_rest.size());
        return std::exchange(m_rest, m_rest.sliced(size)).first(size);
    }
    template <typename Number>
    Number number()
    {
        return qFromBigEndian<Number>(take(sizeof(Number)).data());
    }
    QByteArrayView block() { return take(number<quint32>()); }

private:
    QByteArrayView m_rest;
};
