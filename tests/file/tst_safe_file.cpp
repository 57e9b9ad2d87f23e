#include "core/file/folders.h"
#include "core/file/json_file.h"
#include "core/file/safe_file.h"
#include "core/store/pack_library.h"
#include "tests/support/sandbox.h"

#include <QScopeGuard>
#include <QTest>
#include <QtConcurrentRun>

#ifdef Q_OS_UNIX
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>
#endif

class TestSafeFile : public QObject
{
    Q_OBJECT

#ifdef Q_OS_UNIX
    static constexpr int nobody = 65534;

    /// Root may write anywhere.
    static auto asOrdinaryUser(const Sandbox &sandbox)
    {
        const uid_t user = geteuid();
        if (user == 0 && (chmod(qPrintable(sandbox.path(".")), 0777) != 0 || seteuid(nobody) != 0))
            qFatal("Cannot give up root's rights");
        return qScopeGuard([user] { std::ignore = seteuid(user); });
    }
#endif

private Q_SLOTS:
    void onlyAFileOfTheSameKindIsReplaced()
    {
        const Sandbox sandbox;
        const QList<QByteArray> kinds{
            contentsOf(fixture("pack-format-1.json")),   contentsOf(fixture("records-1.json")),
            contentsOf(fixture("format-1-duel.replay")), "\x89PNG\r\n",
            contentsOf(fixture("lbreakout-set")),        "RRRR|BBBB"};
        for (const QByteArray &old : kinds) {
            for (const QByteArray &written : kinds.first(4)) {
                const QString path = sandbox.write("file", old);
                const QString error = writeFile(path, written + ' ').error();
                QCOMPARE(error.contains("is not written over"), old != written);
                QCOMPARE(contentsOf(path), old == written ? written + ' ' : old);
            }
        }
    }

    void anEmptyFileOrAnyPackMakesWayForAPack()
    {
        const Sandbox sandbox;
        const QByteArray late = "{\"author\": \"" + QByteArray(50000, 'x') + "\", \"bricks\": \"R\"}";
        for (const QByteArray &old : {QByteArray(), QByteArray("\xef\xbb\xbf\n{\"bricks\": \"cut"), late})
            QCOMPARE(writeFile(sandbox.write("file", old), R"({"bricks": "G"})").error(), "");
    }

    void anEmptyHomeIsNoHome()
    {
        qunsetenv("BRICKBAT_HOME");
        const QString usual = userDataPath("saves");
        qputenv("BRICKBAT_HOME", "");
        QCOMPARE(userDataPath("saves"), usual);
    }

#ifdef Q_OS_UNIX
    void aPipeOrADeviceIsWrittenThrough()
    {
        const Sandbox sandbox;
        const QString pipe = sandbox.path("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QFuture<QByteArray> read = QtConcurrent::run(contentsOf, pipe);
        QCOMPARE(writeFile(pipe, "through").error(), "");
        QCOMPARE(read.result(), "through");
        QVERIFY(!QFileInfo(pipe).isFile());
        QVERIFY(QFile::link("/dev/null", sandbox.path("null")));
        QCOMPARE(writeFile(sandbox.path("null"), "gone").error(), "");
    }

    void groupAndModeAreKept()
    {
        const Sandbox sandbox;
        std::array<gid_t, 64> groups{};
        const int count = getgroups(groups.size(), groups.data());
        const gid_t group = geteuid() == 0 ? nobody : groups[std::max(0, count - 1)];
        const QByteArray path = sandbox.write("shared.json", "{}").toLocal8Bit();
        QVERIFY(chown(path, uid_t(-1), group) == 0 && chmod(path, 0660) == 0);
        QCOMPARE(writeFile(path, "{ }").error(), "");
        struct stat now = {};
        QCOMPARE(stat(path, &now), 0);
        QCOMPARE(now.st_gid, group);
        QCOMPARE(now.st_mode & 0777, 0660U);
    }

    void aReadOnlyDataFolderIsNamedAsTheCause()
    {
        const Sandbox sandbox;
        QCOMPARE(mkdir(qPrintable(sandbox.path("home")), 0555), 0);
        const auto ordinary = asOrdinaryUser(sandbox);
        QVERIFY(writeUserFile(userDataPath("saves/a"), "BRICKBAT").error().contains("Permission denied"));
        QVERIFY(JsonFile{userDataPath("records.json")}.merge({}, {}).error().endsWith("the folder is read-only"));
    }
#endif

#ifdef Q_OS_LINUX
    void aNameThatIsNotUtf8IsNamedAsTheCause()
    {
        const Sandbox sandbox;
        const QByteArray name = QFile::encodeName(userDataPath("packs")) + "/Br\xfc"
                                                                           "cke.json";
        QVERIFY(makeFolderFor(userDataPath("packs/any")));
        std::ofstream(name.toStdString()) << "RR";
        QVERIFY(readFile(QFile::decodeName(name)).error().contains("not valid UTF-8"));
        QVERIFY(writeFile(QFile::decodeName(name), "{}").error().contains("not valid UTF-8"));
        QString listed;
        scanPacks([&](const ShelvedPack &pack) {
            listed = pack.error;
            return pack.origin == ShelvedPack::Origin::BuiltIn;
        });
        QVERIFY(listed.contains("not valid UTF-8"));
        QCOMPARE(unlink(name), 0);
    }
#endif
};

QTEST_GUILESS_MAIN(TestSafeFile)
#include "tst_safe_file.moc"
