#pragma once

#include "core/result.h"
#include "core/text.h"

#include <QDataStream>
#include <QIODevice>

/// One function lists a record's fields with their ranges; given a Writer it stores them, given a Reader it loads
/// and checks them. Numbers are big-endian.
namespace archive {

inline Failure damaged()
{
    return {Text::tr("the file is damaged: it is cut short or holds an impossible value")};
}

inline void require(bool holds)
{
    if (!holds)
        throw damaged();
}

template <typename Value>
auto storedForm(Value value)
{
    if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, bool>)
        return quint8(value);
    else if constexpr (std::is_integral_v<Value> && sizeof(Value) == 8)
        return std::conditional_t<std::is_signed_v<Value>, qint64, quint64>(value);
    else
        return value;
}

class Writer
{
public:
    static constexpr bool reads = false;

    explicit Writer(QByteArray &bytes) : m_stream(&bytes, QIODevice::WriteOnly | QIODevice::Append) {}

    template <typename Value>
    void field(const Value &value, std::type_identity_t<Value> = {}, std::type_identity_t<Value> = {})
    {
        m_stream << storedForm(value);
    }
    void bytes(const QByteArray &value, qsizetype /*most*/)
    {
        m_stream << quint32(value.size());
        m_stream.writeRawData(value.constData(), int(value.size()));
    }
    template <typename List, typename Each>
    void list(List &items, int /*most*/, Each each)
    {
        m_stream << quint32(items.size());
        for (auto &item : items)
            each(item);
    }
    void require(bool) {}

private:
    QDataStream m_stream;
};

/// Throws Failure at the first value that is missing or out of range.
class Reader
{
public:
    static constexpr bool reads = true;

    explicit Reader(const QByteArray &bytes) : m_stream(bytes) {}

    /// For values whose whole range is valid.
    template <typename Value>
    void field(Value &value)
    {
        field(value, std::numeric_limits<Value>::lowest(), std::numeric_limits<Value>::max());
    }
    template <typename Value>
    void field(Value &value, std::type_identity_t<Value> low, std::type_identity_t<Value> high)
    {
        decltype(storedForm(value)) stored{};
        m_stream >> stored;
        require(m_stream.status() == QDataStream::Ok && stored >= storedForm(low) && stored <= storedForm(high));
        value = Value(stored);
    }
    void bytes(QByteArray &value, qsizetype most)
    {
        quint32 size = 0;
        field(size, 0, quint32(std::min<qint64>(most, m_stream.device()->bytesAvailable())));
        value = m_stream.device()->read(size);
        require(value.size() == qsizetype(size));
    }
    template <typename List, typename Each>
    void list(List &items, int most, Each each)
    {
        quint32 size = 0;
        field(size, 0, quint32(most));
        items.clear();
        while (quint32(items.size()) < size)
            each(items.emplace_back());
    }
    void require(bool holds) { archive::require(holds); }
    bool atEnd() const { return m_stream.atEnd(); }

private:
    QDataStream m_stream;
};

} // namespace archive
