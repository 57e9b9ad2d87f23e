#include "core/file/json_text.h"

#include "core/file/safe_file.h"
#include "core/text.h"

#include <QJsonArray>
#include <QSet>

namespace {

/// What one pass over the text finds that Qt's parser does not report. Places are offsets; -1 is none.
struct Survey {
    qsizetype firstStray = -1; ///< The start of a comment, a fence or a wrong quotation mark.
    qsizetype repeatedKey = -1;
    QByteArray repeatedName;
};

Failure failureAt(const QByteArray &json, qsizetype offset, const QString &cause)
{
    const QByteArrayView before = QByteArrayView(json).first(offset);
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size();
    return {Text::tr("line %1, column %2: %3")
                .arg(QString::number(before.count('\n') + 1), QString::number(column + 1), cause)};
}

QByteArray unescaped(const QByteArray &text)
{
    return text.contains('\\') ? QJsonDocument::fromJson("[\"" + text + "\"]")[0].toString().toUtf8() : text;
}

/// Parsed, a tiny value takes fifty times its size and a text five times, so this comes first and measures them.
Result<Survey> survey(const QByteArray &json)
{
    Survey found;
    qsizetype values = 0;     // Errs on the high side.
    qsizetype containers = 0; // Each costs far more memory than a plain value.
    std::vector<QSet<QByteArray>> keys;
    QByteArrayView lastText;
    for (qsizetype i = 0; i < json.size(); ++i) {
        const char c = json[i];
        if (c == '"') {
            const qsizetype start = ++i;
            while (i < json.size() && json[i] != '"')
                i += json[i] == '\\' ? 2 : 1;
            if (i - start > maxFileBytes)
                return Failure{Text::tr("a text is past the limit of %1 MiB").arg(maxFileBytes >> 20)};
            lastText = QByteArrayView(json).sliced(start, std::min(i, json.size()) - start);
        } else if (c == ':' && !keys.empty() && !lastText.isNull() && found.repeatedKey < 0) {
            const QByteArray key = unescaped(QByteArray::fromRawData(lastText.data(), lastText.size()));
            if (keys.back().contains(key))
                found = {found.firstStray, lastText.data() - json.constData() - 1, key};
            keys.back() << key;
            lastText = {};
        } else if (c == '{') {
            keys.emplace_back();
        } else if (c == '}' && !keys.empty()) {
            keys.pop_back();
        } else if (found.firstStray < 0 && (c == '/' || c == '#' || c == '`' || c == '\'' || uchar(c) >= 0x80)) {
            found.firstStray = i;
        }
        values += int(c == ',');
        containers += int(c == '[' || c == '{');
        if (values + containers > maxJsonValues || containers > maxJsonContainers ||
            (!keys.empty() && keys.back().size() > maxJsonValues))
            return Failure{Text::tr("the file is past the limit of %L1 JSON values, or of %L2 arrays and objects")
                               .arg(maxJsonValues)
                               .arg(maxJsonContainers)};
    }
    return found;
}

bool hasCurlyQuote(const QString &text)
{
    return std::ranges::any_of(text, [](QChar c) { return QStringView(u"“”„‘’«»").contains(c); });
}

/// Qt's words for the common slips point away from them.
QString causeAt(const QByteArray &json, qsizetype offset, const QJsonParseError &error)
{
    const QByteArrayView before = QByteArrayView(json).first(offset);
    const QString rest = QString::fromUtf8(json.mid(offset, 4));
    if (rest.startsWith('/') || rest.startsWith('#'))
        return Text::tr("a comment, which JSON does not allow");
    if (rest.startsWith('`'))
        return Text::tr("a code fence; remove the lines with backticks");
    if (rest.startsWith('\''))
        return Text::tr("single quotes; use double ones");
    if (before.trimmed().endsWith(',') && (rest.startsWith('}') || rest.startsWith(']')))
        return Text::tr("a comma before a closing bracket");
    if (!rest.isEmpty() && rest[0].isSpace() && rest[0].unicode() >= 0x80)
        return Text::tr("a no-break or wide space; use a plain one");
    // A text that a curly quote fails to close runs on to the next straight one.
    const qsizetype opening = before.first(std::max<qsizetype>(0, before.lastIndexOf('"'))).lastIndexOf('"') + 1;
    if (hasCurlyQuote(QString::fromUtf8(before.sliced(opening)) + rest.left(1)))
        return Text::tr("curly quotes; use straight ones");
    if (error.offset >= json.trimmed().size() && error.error != QJsonParseError::DeepNesting &&
        !json.trimmed().endsWith('}'))
        return Text::tr("the text ends before its quotes and brackets are closed");
    switch (error.error) {
    case QJsonParseError::UnterminatedObject:
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::MissingObject:
    case QJsonParseError::MissingValueSeparator:
        return before.trimmed().endsWith('{') || before.trimmed().endsWith(',')
                   ? Text::tr("a key without quotes")
                   : Text::tr("a comma or a bracket is missing, or a quote inside a text lacks its backslash");
    case QJsonParseError::IllegalNumber:
    case QJsonParseError::IllegalValue:
        return Text::tr("a value that is neither a number, a text in quotes, true nor false");
    default:
        return error.errorString();
    }
}

} // namespace

Result<QJsonDocument> parseJson(const QByteArray &json)
{
    const Result<Survey> found = survey(json);
    if (!found)
        return found.failure();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        qsizetype offset = std::clamp<qsizetype>(error.offset - 1, 0, json.size());
        if (found->firstStray >= 0 && found->firstStray <= error.offset)
            offset = found->firstStray;
        return failureAt(json, offset, Text::tr("this is not valid JSON (%1)").arg(causeAt(json, offset, error)));
    }
    if (found->repeatedKey >= 0)
        return failureAt(json, found->repeatedKey,
                         Text::tr("the key \"%1\" stands twice in one object, so one of its values would be lost")
                             .arg(QString::fromUtf8(found->repeatedName.left(100))));
    return document;
}
