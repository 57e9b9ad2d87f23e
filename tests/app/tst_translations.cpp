#include "core/language.h"
#include "core/text.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace {

struct Message {
    QString source;
    /// One text, or one for each plural form.
    QStringList forms;
    bool finished = false;
};

QDir sourceFolder()
{
    return {BRICKBAT_SOURCE_DIR "/translations", "brickbat_*.ts"};
}

/// Nothing, if the file cannot be read.
QList<Message> messagesOf(const QString &code)
{
    QFile file(sourceFolder().filePath("brickbat_" + code + ".ts"));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QList<Message> messages;
    bool plural = false;
    QXmlStreamReader xml(&file);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            messages.emplaceBack();
            plural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.last().source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages.last().finished = !xml.attributes().hasAttribute("type");
            if (!plural)
                messages.last().forms << xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            messages.last().forms << xml.readElementText();
        }
    }
    return xml.hasError() ? QList<Message>() : messages;
}

/// What a translation must keep: placeholders, the modified mark, file patterns, options, JSON keys, the map example
/// and the mnemonic's ampersand.
QStringList fixedParts(const QString &text)
{
    static const QRegularExpression part(R"(%L?[1-9n]|\[\*\]|\(\*[.a-z]*\)|--[a-z]+|"[a-z]+"|RRRR\|BBBB|&)");
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    return parts;
}

void addLanguageRows()
{
    QTest::addColumn<QString>("code");
    for (const QFileInfo &file : sourceFolder().entryInfoList()) {
        const QString code = file.baseName().section('_', 1);
        QTest::newRow(qPrintable(code)) << code;
    }
}

} // namespace

class Translations : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFileIsBuiltIn_data() { addLanguageRows(); }
    void everyFileIsBuiltIn()
    {
        QFETCH(const QString, code);
        QVERIFY(languageCodes().contains(code));
    }

    void everyMessageIsFinishedAndKeepsItsFixedParts_data() { addLanguageRows(); }
    void everyMessageIsFinishedAndKeepsItsFixedParts()
    {
        QFETCH(const QString, code);
        const QList<Message> messages = messagesOf(code);
        QVERIFY(!messages.isEmpty());
        for (const Message &message : messages) {
            QVERIFY2(message.finished && !message.forms.isEmpty(), qPrintable(message.source));
            for (const QString &form : message.forms) {
                QVERIFY2(!form.isEmpty() && fixedParts(form) == fixedParts(message.source),
                         qPrintable(message.source + " -> " + form));
            }
        }
    }

    void aLanguageBringsItsPluralsAndQtsButtons_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("two");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("de") << "de" << "1 Stein" << "2 Steine" << "Abbrechen";
        QTest::newRow("es") << "es" << "1 ladrillo" << "2 ladrillos" << "Cancelar";
        QTest::newRow("fr") << "fr" << "1 brique" << "2 briques" << "Annuler";
        QTest::newRow("ja") << "ja" << "ブロック 1 個" << "ブロック 2 個" << "キャンセル";
        QTest::newRow("zh_CN") << "zh_CN" << "1 块砖" << "2 块砖" << "取消";
        QTest::newRow("en") << "en" << "1 brick" << "2 bricks" << "Cancel";
    }
    void aLanguageBringsItsPluralsAndQtsButtons()
    {
        QFETCH(const QString, code);
        useLanguage(code);
        QTEST(Text::tr("%n brick(s)", nullptr, 1), "one");
        QTEST(Text::tr("%n brick(s)", nullptr, 2), "two");
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QTEST(buttons.button(QDialogButtonBox::Cancel)->text().remove('&'), "cancel");
    }
};

QTEST_MAIN(Translations)
#include "tst_translations.moc"
