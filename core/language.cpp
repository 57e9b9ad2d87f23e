#include "core/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace {

QString systemLanguage()
{
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        for (const QString &code : languageCodes()) {
            if (QLocale(code).language() == QLocale(wanted).language())
                return code;
        }
    }
    return "en";
}

} // namespace

QStringList languageCodes()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(":/translations").entryInfoList(QDir::Files))
        codes << file.baseName().section('_', 1);
    return codes;
}

void useLanguage(const QString &code)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>("language"));
    const bool chosen = languageCodes().contains(code);
    const QString language = chosen ? code : systemLanguage();
    QLocale::setDefault(chosen ? QLocale(code) : QLocale::system());
    for (const QString &file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/brickbat_")}) {
        auto *translator = new QTranslator(application);
        translator->setObjectName("language");
        if (translator->load(file + language))
            QCoreApplication::installTranslator(translator);
    }
}
