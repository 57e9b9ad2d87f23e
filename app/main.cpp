#include "app/cli/verbs.h"
#include "app/launch.h"
#include "app/window/main_window.h"
#include "core/language.h"
#include "editor/editor_dialog.h"

#include <QApplication>

namespace {

/// Runs a verb and throws Exit, or reads what the window is to show. No display is needed for either.
Launch readCommandLine(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    useLanguage({});
    const QStringList words = QCoreApplication::arguments();
    const QMap<QString, ExitStatus (*)(const QStringList &)> verbs{{"check", checkVerb},
                                                                   {"convert", convertVerb},
                                                                   {"render", renderVerb},
                                                                   {"playtest", playtestVerb},
                                                                   {"replay", verifyVerb}};
    const auto verb = verbs.value(words.value(1));
    if (!verb)
        return Launch::fromWords(words);
    const QStringList rest = words.first(1) + words.sliced(2);
    if (verb == verifyVerb && !replayArguments(rest).has("verify"))
        return Launch::ofReplay(rest);
    throw Exit{verb(rest)};
}

int runWindow(const Launch &launch, int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Brickbat");
    QApplication::setDesktopFileName("org.brickbat.Brickbat");
    QApplication::setWindowIcon(QIcon(":/icons/brickbat.png"));

    MainWindow window;
    window.begin(launch);
    window.show();
    if (EditorDialog::hasCrashDraft())
        window.editor().open();
    if (launch.edit)
        launch.startOn(window.editor().open());
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    return runCommand([&] { return runWindow(readCommandLine(argc, argv), argc, argv); });
}
