#pragma once

#include "core/record/unreadable.h"
#include "core/sim/modes.h"

#include <QCborArray>
#include <QCborMap>

// One function lists a record's fields by name, with their ranges. Given a TagWriter it stores them in a CBOR map;
// given a TagReader it loads and checks them.

namespace tagged {

template <typename Value>
QCborValue stored(Value value)
{
    if constexpr (std::is_same_v<Value, bool> || std::is_floating_point_v<Value>)
        return value;
    else
        return qint64(value);
}

template <typename Value>
Value loaded(const QCborValue &stored, Value low, Value high)
{
    if constexpr (std::is_same_v<Value, bool>) {
        require(stored.isBool());
        return stored.toBool();
    } else if constexpr (std::is_floating_point_v<Value>) {
        require((stored.isDouble() || stored.isInteger()) && stored.toDouble() >= low && stored.toDouble() <= high);
        return stored.toDouble();
    } else {
        constexpr bool anyBits = std::is_unsigned_v<Value> && sizeof(Value) == 8;
        require(stored.isInteger() &&
                (anyBits || (stored.toInteger() >= qint64(low) && stored.toInteger() <= qint64(high))));
        return Value(stored.toInteger());
    }
}

/// A Brick or a Drop.
template <typename Id>
Id fromSymbol(QChar symbol)
{
    std::optional<Id> id;
    if constexpr (std::is_same_v<Id, Brick>)
        id = brickFromSymbol(symbol);
    else
        id = dropFromSymbol(symbol);
    if (!id)
        throw newer();
    return *id;
}

inline QByteArray bytesOf(const QCborMap &map)
{
    return map.toCborValue().toCbor(QCborValue::UseFloat16); // Only where no bit is lost.
}

inline QCborMap mapOf(QByteArrayView bytes)
{
    QCborParserError error;
    const QCborValue value = QCborValue::fromCbor(bytes.data(), bytes.size(), &error);
    require(error.error == QCborError::NoError && error.offset == bytes.size() && value.isMap());
    return value.toMap();
}

} // namespace tagged

class TagWriter
{
public:
    static constexpr bool reads = false;

    template <typename Store>
    static QCborMap write(Store store)
    {
        TagWriter writer;
        store(writer);
        return writer.m_map;
    }

    template <typename Value>
    void field(const char *name, const Value &value, std::type_identity_t<Value> = {}, std::type_identity_t<Value> = {})
    {
        put(name, tagged::stored(value));
    }
    void text(const char *name, const QString &value) { put(name, value); }
    void bytes(const char *name, const QByteArray &value) { put(name, value); }
    void point(const char *name, Vec value, const Box & /*range*/) { put(name, QCborArray{value.x, value.y}); }
    template <typename Id>
    void symbol(const char *name, const Id &id)
    {
        symbols(name, std::vector{id});
    }
    template <typename Id>
    void symbols(const char *name, const std::vector<Id> &ids)
    {
        QString text;
        for (const Id id : ids)
            text += QLatin1Char(kindOf(id).symbol);
        put(name, text);
    }
    /// One number for each key.
    template <typename Keys, typename Value, typename Place>
    void column(const char *name, const Keys &keys, Value /*low*/, Value /*high*/, Place place)
    {
        QCborArray values;
        for (const auto &key : keys)
            values << tagged::stored(place(key));
        put(name, values);
    }
    template <typename Store>
    void group(const char *name, Store store)
    {
        put(name, write(store));
    }
    template <typename List, typename Store>
    void list(const char *name, List &items, qsizetype /*least*/, qsizetype /*most*/, Store store)
    {
        QCborArray array;
        for (auto &item : items)
            array << write([&](TagWriter &inner) { store(inner, item); });
        put(name, array);
    }

private:
    void put(const char *name, const QCborValue &value) { m_map.insert(QLatin1String(name), value); }

    QCborMap m_map;
};

/// A field that is missing keeps the value that it has. Throws Unreadable at the first that is out of range, and if
/// there is one that nobody asked for.
class TagReader
{
public:
    static constexpr bool reads = true;

    template <typename Store>
    static void read(const QCborValue &map, Store store)
    {
        require(map.isMap());
        TagReader reader(map.toMap());
        store(reader);
        if (reader.m_taken != reader.m_map.size())
            throw newer();
    }

    /// For values whose whole range is valid.
    template <typename Value>
    void field(const char *name, Value &value)
    {
        field(name, value, std::numeric_limits<Value>::lowest(), std::numeric_limits<Value>::max());
    }
    template <typename Value>
    void field(const char *name, Value &value, std::type_identity_t<Value> low, std::type_identity_t<Value> high)
    {
        value = tagged::loaded(take(name).value_or(tagged::stored(value)), low, high);
    }
    void text(const char *name, QString &value)
    {
        const QCborValue stored = take(name).value_or(value);
        require(stored.isString());
        value = stored.toString();
    }
    void bytes(const char *name, QByteArray &value)
    {
        const QCborValue stored = take(name).value_or(value);
        require(stored.isByteArray());
        value = stored.toByteArray();
    }
    void point(const char *name, Vec &value, const Box &range)
    {
        if (const std::optional<QCborValue> pair = take(name))
            value = {tagged::loaded((*pair)[0], range.left, range.right),
                     tagged::loaded((*pair)[1], range.top, range.bottom)};
    }
    template <typename Id>
    void symbol(const char *name, Id &id)
    {
        std::vector ids{id};
        symbols(name, ids);
        require(ids.size() == 1 && ids[0] != Id::None);
        id = ids[0];
    }
    template <typename Id>
    void symbols(const char *name, std::vector<Id> &ids)
    {
        constexpr int most = 256;
        const std::optional<QCborValue> stored = take(name);
        if (!stored)
            return;
        require(stored->isString() && stored->toString().size() <= most);
        ids.clear();
        for (const QChar symbol : stored->toString())
            require(ids.emplace_back(tagged::fromSymbol<Id>(symbol)) != Id::None);
    }
    template <typename Keys, typename Value, typename Place>
    void column(const char *name, const Keys &keys, Value low, Value high, Place place)
    {
        const std::optional<QCborValue> values = take(name);
        for (std::size_t i = 0; values && i < keys.size(); ++i)
            place(keys[i]) = tagged::loaded((*values)[qint64(i)], low, high);
    }
    template <typename Store>
    void group(const char *name, Store store)
    {
        read(take(name).value_or(QCborMap()), store);
    }
    template <typename List, typename Store>
    void list(const char *name, List &items, qsizetype least, qsizetype most, Store store)
    {
        const std::optional<QCborValue> stored = take(name);
        if (!stored)
            return;
        const QCborArray array = stored->toArray();
        require(stored->isArray() && array.size() >= least && array.size() <= most);
        items.resize(array.size());
        for (qsizetype i = 0; i < array.size(); ++i)
            read(array[i], [&](TagReader &inner) { store(inner, items[i]); });
    }

private:
    explicit TagReader(const QCborMap &map) : m_map(map) {}

    std::optional<QCborValue> take(const char *name)
    {
        const auto found = m_map.constFind(QLatin1String(name));
        if (found == m_map.constEnd())
            return std::nullopt;
        ++m_taken;
        return QCborValue(found.value());
    }

    QCborMap m_map;
    qsizetype m_taken = 0;
};

template <typename Tags>
void storeMode(Tags &tags, Mode &mode)
{
    QString key = kindOf(mode).key;
    tags.text("mode", key);
    if (!modeFromKey(key))
        throw newer();
    mode = *modeFromKey(key);
}
