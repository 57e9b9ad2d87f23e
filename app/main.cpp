#include "app/cli/verbs.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList words = QCoreApplication::arguments();
    const QMap<QString, ExitStatus (*)(const QStringList &)> verbs{{"check", checkVerb},
                                                                   {"convert", convertVerb},
                                                                   {"render", renderVerb},
                                                                   {"playtest", playtestVerb},
                                                                   {"replay", verifyVerb}};
    const auto verb = verbs.value(words.value(1));
    if (!verb)
        return WrongCall;
    words.removeAt(1);
    return runCommand([&] { return verb(words); });
}
