#include "core/level/properties_json.h"

#include "core/text.h"

#include <QJsonArray>

namespace {

template <typename Owner>
class ValueReader
{
public:
    ValueReader(const Property<Owner> &property, QJsonValue value) : m_property(property), m_value(std::move(value)) {}

    void read(bool &flag) const
    {
        demand(m_value.isBool(), Text::tr("true or false, without quotes"));
        flag = m_value.toBool();
    }
    void read(QString &text) const
    {
        demand(m_value.isString(), Text::tr("text in quotes"));
        text = m_value.toString();
    }
    void read(double &number) const { number = numberOf(m_value, Text::tr("a number from %1 to %2")); }
    void read(int &number) const
    {
        const QString wanted = Text::tr("a whole number from %1 to %2");
        number = int(numberOf(m_value, wanted));
        demand(number == m_value.toDouble(), withRange(wanted));
    }
    void read(Vec &pair) const
    {
        pair = pairOf(m_value, Text::tr("two numbers such as [280, 120], each from %1 to %2"));
    }
    void read(std::optional<Vec> &pair) const { read(pair.emplace()); }
    void read(QList<Vec> &pairs) const
    {
        const QString wanted = Text::tr("a list of places such as [[280, 120]], with numbers from %1 to %2");
        for (const auto &item : items(wanted))
            pairs << pairOf(item, wanted);
    }
    void read(QList<double> &numbers) const
    {
        const QString wanted = Text::tr("a list of numbers from %1 to %2");
        for (const auto &item : items(wanted))
            numbers << numberOf(item, wanted);
    }
    void read(QList<Drop> &drops) const
    {
        const std::optional<QList<Drop>> found = dropsFromSymbols(m_value.toString());
        demand(m_value.isString() && found, Text::tr("the symbols of drops, in quotes"));
        checkCount(found->size());
        drops = *found;
    }
    template <typename Enum>
    void read(Enum &option) const
    {
        option = Enum(optionIn(m_value, m_property.key, optionsOf(option)));
    }

private:
    void demand(bool holds, const QString &wanted) const
    {
        if (!holds)
            throw Failure{Text::tr("\"%1\" must be %2").arg(m_property.key, wanted)};
    }
    QString withRange(const QString &wanted) const { return wanted.arg(m_property.low).arg(m_property.high); }
    void checkCount(qsizetype count) const
    {
        if (count > m_property.most)
            throw Failure{Text::tr("\"%1\" is past the limit of %2 items").arg(m_property.key).arg(m_property.most)};
    }
    double numberOf(const QJsonValue &value, const QString &wanted) const
    {
        if (!value.isDouble() || value.toDouble() < m_property.low || value.toDouble() > m_property.high)
            demand(false, withRange(wanted));
        return value.toDouble();
    }
    Vec pairOf(const QJsonValue &value, const QString &wanted) const
    {
        return {numberOf(value.toArray().size() == 2 ? value[0] : QJsonValue(), wanted), numberOf(value[1], wanted)};
    }
    QJsonArray items(const QString &wanted) const
    {
        demand(m_value.isArray(), withRange(wanted));
        checkCount(m_value.toArray().size());
        return m_value.toArray();
    }

    const Property<Owner> &m_property;
    QJsonValue m_value;
};

template <typename Value>
QJsonValue toJson(const Value &value)
{
    if constexpr (std::is_enum_v<Value>) {
        return optionsOf(value)[int(value)].key;
    } else if constexpr (std::is_same_v<Value, Vec>) {
        return QJsonArray{value.x, value.y};
    } else if constexpr (std::is_same_v<Value, std::optional<Vec>>) {
        return toJson(*value);
    } else if constexpr (std::is_same_v<Value, QList<Drop>>) {
        return symbolsOf(value);
    } else if constexpr (std::is_same_v<Value, QList<Vec>> || std::is_same_v<Value, QList<double>>) {
        QJsonArray items;
        for (const auto &item : value)
            items << toJson(item);
        return items;
    } else {
        return value;
    }
}

template <typename Owner>
void take(QJsonObject &json, const Property<Owner> &property, Owner &owner)
{
    const QJsonValue value = json.take(QLatin1String(property.key));
    if (!value.isUndefined())
        std::visit([&](auto member) { ValueReader(property, value).read(owner.*member); }, property.member);
    else if (property.required)
        throw Failure{Text::tr("\"%1\" is missing").arg(property.key)};
}

template <typename Owner>
void put(QJsonObject &json, const Property<Owner> &property, const Owner &owner, const Owner &usual)
{
    std::visit(
        [&](auto member) {
            if (property.required || owner.*member != usual.*member)
                json.insert(QLatin1String(property.key), toJson(owner.*member));
        },
        property.member);
}

} // namespace

int optionIn(const QJsonValue &value, const char *key, const QList<Option> &options)
{
    QStringList keys;
    for (const Option &option : options)
        keys << option.key;
    const qsizetype index = keys.indexOf(value.toString().trimmed().toLower());
    if (index < 0)
        throw Failure{Text::tr("\"%1\" must be %2").arg(key, Text::tr("one of: %1").arg(keys.join(", ")))};
    return int(index);
}

void takeProperties(QJsonObject &json, Object &object)
{
    for (const Property<Object> &property : objectProperties()) {
        if (property.belongsTo(object.part))
            take(json, property, object);
    }
}

void takeProperties(QJsonObject &json, LevelSettings &settings)
{
    for (const Property<LevelSettings> &property : levelProperties())
        take(json, property, settings);
}

void putProperties(QJsonObject &json, const Object &object)
{
    const Object usual = Object::of(object.part);
    for (const Property<Object> &property : objectProperties()) {
        if (property.belongsTo(object.part))
            put(json, property, object, usual);
    }
}

void putProperties(QJsonObject &json, const LevelSettings &settings)
{
    for (const Property<LevelSettings> &property : levelProperties())
        put(json, property, settings, {});
}
