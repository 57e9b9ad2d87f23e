#include "core/record/format_one.h"

#include "core/record/bytes.h"
#include "core/record/pieces.h"
#include "core/record/recording_file.h"
#include "core/record/snapshot.h"
#include "core/record/squeeze.h"
#include "core/record/stored_rules.h"
#include "core/record/tags.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

constexpr std::array modeKeys{"classic", "campaign", "duel"};
constexpr int duelNumber = 2;
constexpr int planeCount = 5;

const QJsonDocument &releaseFacts()
{
    static const QJsonDocument facts = [] {
        QFile file(":/release-1.0.json");
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
    }();
    return facts;
}

QCborMap rulesOf(const QString &mode, int difficulty)
{
    QCborMap rules = QCborMap::fromJsonObject(releaseFacts()[u"rules"].toObject());
    const QJsonValue own = releaseFacts()[mode];
    for (const auto &[key, value] : QCborMap::fromJsonObject((own.isArray() ? own[difficulty] : own).toObject()))
        rules.insert(key, value);
    return rules;
}

/// Gives each of a snapshot's values the name that it has in later formats.
class Namer
{
public:
    explicit Namer(QByteArrayView snapshot) : m_bytes(snapshot) {}

    QCborMap setup()
    {
        const int mode = m_bytes.number<quint8>();
        require(mode < int(modeKeys.size()));
        m_isDuel = mode == duelNumber;
        QCborMap setup = fields("i:firstLevel l:seed e:difficulty i:players b:assists e:opponent");
        setup.insert(QLatin1String("mode"), QLatin1String(modeKeys[mode]));
        m_players = setup.value(QLatin1String("players")).toInteger();
        return setup;
    }

    /// It follows the setup.
    QCborMap world()
    {
        QCborMap world =
            fields("l:random l:inputDigest i:tick e:phase i:phaseTicks i:turn b:firing b:practice b:usedPractice");
        QCborArray players;
        require(m_players <= maxPlayers);
        while (players.size() < (m_isDuel ? 2 : m_players)) {
            QCborMap player =
                fields("l:score i:spareBalls i:level b:finished b:won b:brokeOrange b:brokeRed b:brokeTopRow "
                       "l:startScore i:bricksBroken i:bestMultiplier i:ballsLost i:assists x:squares i:clock");
            addList(player, "fuses", "i:square i:due");
            addList(player, "heals", "i:square i:due");
            players << player;
        }
        world.insert(QLatin1String("players"), players);
        addList(world, "paddles", "d:position d:length d:velocity i:stillTicks", m_isDuel ? 2 : 1);
        addList(world, "balls", "p:at p:direction d:speed e:hold d:offset i:idleTicks");
        addList(world, "capsules", "p:at s:drop");
        addList(world, "shots", "p:at");
        addList(world, "effects", "s:drop i:end");
        world = fields("i:returns i:lastReturn i:lastHit i:nextShot i:nextAssist i:combo i:assistsInARow p:servePlace",
                       world);
        require(m_bytes.atEnd());
        return world;
    }

private:
    QCborValue value(char type)
    {
        switch (type) {
        case 'b':
            return m_bytes.number<quint8>() != 0;
        case 'e':
            return m_bytes.number<quint8>();
        case 'i':
            return m_bytes.number<qint32>();
        case 'l':
            return m_bytes.number<qint64>();
        case 'd':
            return m_bytes.number<double>();
        case 'p':
            return QCborArray{value('d'), value('d')};
        case 's':
            return QString::fromLatin1(m_bytes.take(1));
        default:
            return m_bytes.block().toByteArray();
        }
    }

    /// Each word of `layout` is a type and a name. The types are bool, enumeration, int, long, double, point, symbol
    /// and x for a block.
    QCborMap fields(const char *layout, QCborMap map = {})
    {
        for (const QLatin1String word : QLatin1String(layout).tokenize(QLatin1Char(' ')))
            map.insert(word.sliced(2), value(word[0].toLatin1()));
        return map;
    }

    void addList(QCborMap &map, const char *name, const char *layout, std::optional<qint64> knownCount = {})
    {
        QCborArray items;
        for (const qint64 count = knownCount ? *knownCount : m_bytes.number<quint32>(); items.size() < count;)
            items << fields(layout);
        map.insert(QLatin1String(name), items);
    }

    ByteReader m_bytes;
    bool m_isDuel = false;
    qint64 m_players = 0;
};

/// The parts of a file, still compressed.
struct Parts {
    explicit Parts(QByteArrayView bytes)
    {
        ByteReader reader(bytes);
        reader.take(recordingHeader().size());
        require(reader.number<qint32>() == 1); // The version of the rules.
        label.id = reader.number<quint64>();
        label.packKey = QString::fromUtf8(reader.block());
        label.speedPercent = reader.number<qint32>();
        label.ranked = reader.number<quint8>() != 0;
        levels = reader.block();
        for (const qint64 count = reader.number<quint32>(); chapters.size() < count;)
            require(!chapters.emplace_back(reader.block()).isEmpty());
        reader.take(checksumSize);
        require(reader.atEnd() && !chapters.isEmpty() && label.packKey.size() <= 1024);
        require(label.speedPercent >= 10 && label.speedPercent <= 400);
    }

    GameLabel label;
    QByteArrayView levels;
    QList<QByteArrayView> chapters; ///< Each has the state at its start, then inputs. The last has no inputs.
};

struct OldChapter {
    explicit OldChapter(QByteArrayView packed)
    {
        const QByteArray bytes = expand(packed, largestSnapshot / 2);
        ByteReader reader(bytes);
        Namer namer(reader.block());
        setup = namer.setup();
        world = namer.world();
        planes = reader.block().toByteArray();
        require(reader.atEnd());
    }

    QCborMap setup;
    QCborMap world;
    QByteArray planes;
};

Setup setupOf(QCborMap tags, const Pack &pack)
{
    const int difficulty = int(tags.value(QLatin1String("difficulty")).toInteger());
    tags.insert(QLatin1String("rules"), rulesOf(tags.value(QLatin1String("mode")).toString(), difficulty));
    return setupFromTags(tags, std::make_shared<const Pack>(pack));
}

/// The pack's keys are sorted, so its name stands in the last block or two.
QString packNameOf(QByteArrayView levels)
{
    std::array<const char *, 2> starts{levels.data(), levels.data()};
    for (ByteReader reader(levels); !reader.atEnd();)
        starts = {starts[1], reader.block().data() - sizeof(quint32)};
    const QByteArray end = expand({starts[0], levels.data() + levels.size()}, maxRecordingBytes);
    const qsizetype key = end.lastIndexOf("\n    \"name\": ");
    return key < 0 ? QString() : QJsonDocument::fromJson('{' + end.sliced(key))[u"name"].toString();
}

} // namespace

Recording migrateFormatOne(QByteArrayView bytes)
{
    const Parts parts(bytes);
    require(checksumOf(bytes.chopped(checksumSize)) == bytes.last(checksumSize));
    const QCborMap setup = OldChapter(parts.chapters[0]).setup;
    QList<Chapter> chapters;
    std::vector<Input> inputs;
    for (const QByteArrayView packed : parts.chapters) {
        const OldChapter old(packed);
        require(old.setup == setup);
        chapters << Chapter::of(chapters.isEmpty() ? 0 : chapters.last().endTick(), inputs, tagged::bytesOf(old.world));
        inputs = inputsOfPlanes(old.planes, int(old.planes.size() / planeCount));
    }
    require(inputs.empty());
    Recording recording = checkedRecording(setupOf(setup, unpackLevels(parts.levels)), chapters);
    recording.label = parts.label;
    return recording;
}

GameSummary summaryOfFormatOne(QByteArrayView bytes)
{
    const Parts parts(bytes);
    const OldChapter last(parts.chapters.last());
    const auto number = [](const QCborValue &map, const char *key) { return map[QLatin1String(key)].toInteger(); };
    GameSummary summary{parts.label, *modeFromKey(last.setup.value(QLatin1String("mode")).toString()),
                        packNameOf(parts.levels)};
    summary.grade = kindOf(summary.mode)
                        .gradeOf({.difficulty = Difficulty(number(last.setup, "difficulty")),
                                  .opponent = Opponent(number(last.setup, "opponent"))});
    summary.tick = int(number(last.world, "tick"));
    summary.turn = int(number(last.world, "turn"));
    for (const QCborValue player : last.world.value(QLatin1String("players")).toArray())
        summary.players << GameSummary::Standing{number(player, "score"), int(number(player, "level")),
                                                 player[QLatin1String("won")].toBool()};
    return GameSummary::fromTags(summary.toTags()); // Which checks the ranges.
}

QStringList formatOneCampaign()
{
    return releaseFacts()[u"campaignLevels"].toVariant().toStringList();
}
