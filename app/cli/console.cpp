#include "app/cli/console.h"

#include <QJsonDocument>

#include <cstdio>

namespace {

/// Names from files must not steer the terminal.
void print(std::FILE *stream, QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control && c != '\n')
            c = ' ';
    }
    std::fputs((text + '\n').toLocal8Bit().constData(), stream);
}

} // namespace

void printLine(const QString &text)
{
    print(stdout, text);
}

void printJson(const QJsonObject &object)
{
    std::fputs(QJsonDocument(object).toJson().constData(), stdout);
}

ExitStatus complain(const QString &text, ExitStatus status)
{
    std::fflush(stdout);
    print(stderr, "brickbat: " + text);
    return status;
}

int runCommand(const std::function<int()> &command)
{
    int status = Fine;
    try {
        status = command();
    } catch (const Exit &exit) {
        status = exit.status;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return complain(Arguments::tr("the output cannot be written (%1)").arg(qt_error_string(errno)));
    return status;
}

Arguments::Arguments(const QString &description, const QString &operandSyntax, const QString &operandHelp,
                     const QList<QCommandLineOption> &options)
{
    m_parser->setApplicationDescription(description);
    m_parser->addPositionalArgument("FILE", operandHelp, operandSyntax);
    m_parser->addOptions(options);
    m_parser->addOptions({{{"h", "help"}, tr("Show this help.")}, {"version", tr("Show the version.")}});
}

void Arguments::parse(const QStringList &words, int least, int most)
{
    if (!m_parser->parse(words))
        reject(m_parser->errorText());
    if (has("help") || has("version")) {
        printLine(has("help") ? m_parser->helpText().trimmed() : "Brickbat " BRICKBAT_VERSION);
        throw Exit{Fine};
    }
    if (operands().size() < least)
        reject(tr("A file name is missing."));
    if (most >= 0 && operands().size() > most)
        reject(tr("\"%1\" is one argument too many.").arg(operands()[most]));
}

void Arguments::reject(const QString &cause)
{
    throw Exit{complain(cause + '\n' + tr("Add --help to see how to call it."), WrongCall)};
}

int Arguments::number(const QString &option, int fallback, int low, int high) const
{
    bool valid = true;
    const int value = has(option) ? text(option).toInt(&valid) : fallback;
    if (!valid || value < low || value > high)
        reject(tr("--%1 takes a whole number from %2 to %3.").arg(option).arg(low).arg(high));
    return value;
}

std::optional<quint64> Arguments::seed() const
{
    if (!has("seed"))
        return std::nullopt;
    bool valid = false;
    const quint64 value = text("seed").toULongLong(&valid);
    if (!valid)
        reject(tr("--seed takes a whole number, 0 or more."));
    return value;
}

std::optional<int> Arguments::choice(const QString &option, const QStringList &choices) const
{
    if (!has(option))
        return std::nullopt;
    const qsizetype index = choices.indexOf(text(option).toLower());
    if (index < 0)
        reject(tr("--%1 takes one of: %2.").arg(option, choices.join(", ")));
    return int(index);
}

int Arguments::level(qsizetype count) const
{
    return number("level", 1, 1, int(count)) - 1;
}
