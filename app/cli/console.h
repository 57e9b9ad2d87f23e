#pragma once

#include <QCommandLineParser>
#include <QJsonObject>

enum ExitStatus { Fine = 0, Refused = 1, WrongCall = 2 };

void printLine(const QString &text);
void printJson(const QJsonObject &object);
/// To standard error. Gives `status`.
ExitStatus complain(const QString &text, ExitStatus status = Refused);

/// Ends a call early, having said why. `runCommand` catches it.
struct Exit {
    ExitStatus status;
};

/// QCommandLineParser, with checked values and the exit status of a wrong call.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const QString &description, const QString &operandSyntax, const QString &operandHelp,
              const QList<QCommandLineOption> &options);

    /// Handles --help and --version too. `most` may be -1 for any number of operands.
    void parse(const QStringList &words, int least, int most);

    QStringList operands() const { return m_parser->positionalArguments(); }
    bool has(const QString &option) const { return m_parser->isSet(option); }
    QString text(const QString &option) const { return m_parser->value(option); }
    int number(const QString &option, int fallback, int low, int high) const;
    std::optional<quint64> seed() const;
    /// The index of the value among `choices`.
    std::optional<int> choice(const QString &option, const QStringList &choices) const;
    /// The index that --level names, in a pack of so many levels.
    int level(qsizetype count) const;

    [[noreturn]] static void reject(const QString &cause);

private:
    std::unique_ptr<QCommandLineParser> m_parser = std::make_unique<QCommandLineParser>();
};

/// The exit status of `command`, which is a failure too if what it printed could not be written.
int runCommand(const std::function<int()> &command);

/// The value, or an end to the call with its error.
template <typename Outcome>
auto orExit(Outcome result)
{
    if (!result)
        throw Exit{complain(result.error())};
    return *std::move(result);
}
